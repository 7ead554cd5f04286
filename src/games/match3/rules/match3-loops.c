#include "match3-loops.h"

#include "match3-clear.h"
#include "match3-deal.h"
#include "match3-fall.h"

/* Each trial begins with the level's board, and makes a move for every few of its cells. */
#define N_TRIALS 16
#define CELLS_PER_MOVE 2
/* Some loops take many vacant cells, so a move tries up to this many lines at once. */
#define MAX_LINES 6
/* With specials, one line in so many is a blast across the board. */
#define LINES_PER_BLAST 8

/* A board on which all tiles are red. */
typedef struct
{
  const Match3Level *level;
  gboolean has_specials;
  Match3Board board;
  Match3Layers layers;
  Match3Marks moved; /* the cells that a watched fall has gone through */
} Trial;

/* Falls and slides go down, so nothing else can bring a tile back. */
static gboolean
has_upward_portal (const Match3Routes *routes)
{
  for (int i = 0; i < routes->n_portals; i++)
    if (routes->portals[i].to.row < routes->portals[i].from.row)
      return TRUE;
  return FALSE;
}

static Trial
begin_trial (const Match3Level *level)
{
  Trial trial = { level,
                  level->makes_specials
                    || pb_grid_count (&level->grid, MATCH3_LAYER_PLACED, NULL) > 0,
                  level->board, level->layers };

  PB_FOR_EACH_CELL (cell, match3_board_area (&trial.board))
    if (match3_board_get (&trial.board, cell) != MATCH3_EMPTY
        || match3_level_is_random (level, cell))
      match3_board_set (&trial.board, cell, MATCH3_RED);
  return trial;
}

static gboolean
has_tile (const Trial *trial, PbCell cell)
{
  return pb_area_contains (match3_board_area (&trial->board), cell)
         && match3_board_get (&trial->board, cell) != MATCH3_EMPTY;
}

/* Plans a run of three around @middle, if there are tiles for one. */
static gboolean
plan_run (const Trial *trial, PbCell middle, PbCell way, Match3Clear *clear)
{
  const PbCell cells[] = { pb_cell_subtract (middle, way), middle, pb_cell_add (middle, way) };
  Match3Board run = { .cols = trial->board.cols, .rows = trial->board.rows };

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      if (!has_tile (trial, cells[i]))
        return FALSE;
      match3_board_set (&run, cells[i], MATCH3_RED);
    }
  return match3_clear_plan (clear, &run, &trial->layers, NULL, FALSE);
}

static void
add_blast (const Trial *trial, PbCell origin, PbCell way, Match3Clear *clear)
{
  PB_FOR_EACH_CELL (cell, match3_board_area (&trial->board))
    if (way.row == 0 ? cell.row == origin.row : cell.col == origin.col)
      match3_marks_set (&clear->hit, &trial->board, cell, TRUE);
  clear->columns = (1U << trial->board.cols) - 1;
}

/* Returns FALSE if the line that @rng picks can hold no run. */
static gboolean
clear_line (Trial *trial, PbRng *rng)
{
  PbCell way = pb_directions[pb_rng_below (rng, 2)];
  PbCell middle;
  Match3Clear clear;

  middle.col = pb_rng_below (rng, trial->board.cols);
  middle.row = pb_rng_below (rng, trial->board.rows);
  if (!plan_run (trial, middle, way, &clear))
    return FALSE;

  if (trial->has_specials && pb_rng_below (rng, LINES_PER_BLAST) == 0)
    add_blast (trial, middle, way, &clear);
  match3_clear_apply (&clear, &trial->board, &trial->layers, &(Match3Haul){ 0 });
  return TRUE;
}

static gboolean
draw (int col, Match3Stack *stack, gpointer user_data)
{
  stack->tile = MATCH3_RED;
  return TRUE;
}

static gboolean
falls_for_ever (Trial *trial, const Match3Watcher *watcher)
{
  return match3_fall (&trial->level->routes, &trial->board, &trial->layers, MATCH3_ALL_COLUMNS,
                      &(Match3Source){ draw }, watcher)
    .is_endless;
}

static void
mark_shift (Match3Shift shift, gpointer user_data)
{
  Trial *trial = user_data;
  Match3Spot spot = match3_board_spot (&trial->board, shift.from);
  Match3Spot last = match3_board_spot (&trial->board, shift.to);

  while (spot != last)
    {
      trial->moved.columns[match3_spot_col (spot)] |= match3_spot_mark (spot);
      spot = shift.kind == MATCH3_SHIFT_SLIDE ? last : trial->level->routes.next[spot];
    }
}

/* Returns whether the move ends. */
static gboolean
try_move (Trial *trial, PbRng *rng)
{
  gboolean has_cleared = FALSE;
  PbCell vine;

  for (int n_left = 1 + pb_rng_below (rng, MAX_LINES); n_left > 0; n_left--)
    has_cleared |= clear_line (trial, rng);
  if (!has_cleared)
    return TRUE;
  if (falls_for_ever (trial, NULL))
    return FALSE;

  match3_grow_vine (&trial->board, &trial->layers, rng, &vine);
  return TRUE;
}

gboolean
match3_find_slide_loop (const Match3Level *level, Match3Marks *cells)
{
  int n_moves = level->board.cols * level->board.rows / CELLS_PER_MOVE;
  PbRng rng = { 1 };

  *cells = (Match3Marks){ 0 };
  if (level->gravity != MATCH3_GRAVITY_SLIDE || !has_upward_portal (&level->routes))
    return FALSE;

  for (int i = 0; i < N_TRIALS; i++)
    {
      Trial trial = begin_trial (level);

      /* The fall is watched as it goes on, when all that is not in the loop has come to rest. */
      for (int move = 0; move < n_moves; move++)
        if (!try_move (&trial, &rng)
            && falls_for_ever (&trial, &(Match3Watcher){ mark_shift, &trial }))
          {
            *cells = trial.moved;
            return TRUE;
          }
    }
  return FALSE;
}
