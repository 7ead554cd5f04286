#include "match3-figure.h"

#include "match3-pattern.h"

/* A stroke over more than this share of the board is narrowed to a part of it. */
#define WIDEST_STROKE_PERCENT 18
#define NO_CHOICE G_MININT

/* Some cells of a board. */
typedef struct
{
  int n_cells;
  gboolean has[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE];
} Cells;

/* The steps to the neighbours that a stroke heeds. */
typedef struct
{
  int n_steps;
  PbCell steps[8];
} Reach;

static const Reach reaches[] = {
  { 8, { { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } } },
  { 4, { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } } },
  { 2, { { 1, 0 }, { -1, 0 } } },
  { 1, { { 0, 1 } } },
  { 1, { { 0, -1 } } },
};

static const Reach *const all_around = &reaches[0];

static int
get_depth (const Match3Figure *figure, PbCell cell)
{
  return pb_area_contains (figure->board, cell) ? figure->depths[cell.row][cell.col] : 0;
}

static gboolean
is_vacant (const Match3Figure *figure, PbCell cell)
{
  return pb_area_contains (figure->board, cell) && get_depth (figure, cell) == 0
         && figure->rooms[cell.row][cell.col] == MATCH3_ROOM_FREE;
}

/* Whether @cell is a part of the figure that may change. */
static gboolean
is_workable (const Match3Figure *figure, PbCell cell)
{
  return get_depth (figure, cell) > 0 && figure->rooms[cell.row][cell.col] == MATCH3_ROOM_FREE;
}

static void
set_depth (Match3Figure *figure, PbCell cell, int depth)
{
  PbCell twins[PB_N_IMAGES];

  for (int i = pb_twins_list_cells (figure->twins, cell, twins) - 1; i >= 0; i--)
    figure->depths[twins[i].row][twins[i].col] = depth;
}

static void
include (Cells *cells, PbCell cell)
{
  cells->n_cells += !cells->has[cell.row][cell.col];
  cells->has[cell.row][cell.col] = TRUE;
}

/* @cells is not empty. */
static PbCell
pick_cell (const Match3Figure *figure, const Cells *cells, PbRng *rng)
{
  int n_before = pb_rng_below (rng, cells->n_cells);

  PB_FOR_EACH_CELL (cell, figure->board)
    if (cells->has[cell.row][cell.col] && n_before-- == 0)
      return cell;
  g_assert_not_reached ();
}

static Cells
list_cells (const Match3Figure *figure)
{
  Cells cells = { 0 };

  PB_FOR_EACH_CELL (cell, figure->board)
    if (get_depth (figure, cell) > 0)
      include (&cells, cell);
  return cells;
}

int
match3_figure_count_cells (const Match3Figure *figure)
{
  return list_cells (figure).n_cells;
}

/* The depths of the neighbours within @reach, each counted up to @most. */
static int
weigh_neighbours (const Match3Figure *figure, PbCell cell, const Reach *reach, int most)
{
  int weight = 0;

  for (int i = 0; i < reach->n_steps; i++)
    weight += MIN (get_depth (figure, pb_cell_add (cell, reach->steps[i])), most);
  return weight;
}

/* Adds to @cells the motif that @start is part of, without its twins. */
static void
trace_motif (const Match3Figure *figure, PbCell start, Cells *cells)
{
  if (get_depth (figure, start) == 0 || cells->has[start.row][start.col])
    return;

  include (cells, start);
  for (int i = 0; i < all_around->n_steps; i++)
    trace_motif (figure, pb_cell_add (start, all_around->steps[i]), cells);
}

int
match3_figure_count_motifs (const Match3Figure *figure)
{
  Cells seen = { 0 };
  int n_motifs = 0;

  PB_FOR_EACH_CELL (cell, figure->board)
    if (get_depth (figure, cell) > 0 && !seen.has[cell.row][cell.col])
      {
        PbCell twins[PB_N_IMAGES];

        n_motifs++;
        for (int i = pb_twins_list_cells (figure->twins, cell, twins) - 1; i >= 0; i--)
          trace_motif (figure, twins[i], &seen);
      }
  return n_motifs;
}

static int
get_distance (const Match3Figure *figure, Match3Pattern pattern, PbCell cell)
{
  PbArea board = figure->board;

  return match3_pattern_get_distance (pattern, match3_place_locate (board.cols, board.rows, cell),
                                      MIN (board.cols, board.rows));
}

static gboolean
is_too_wide (const Match3Figure *figure, const Cells *cells)
{
  return 100 * cells->n_cells > WIDEST_STROKE_PERCENT * figure->board.cols * figure->board.rows;
}

/* Leaves of @cells one row, one pair of columns or one ring. */
static void
narrow (const Match3Figure *figure, Cells *cells, PbRng *rng)
{
  static const Match3Pattern patterns[] = { MATCH3_PATTERN_DIAMOND, MATCH3_PATTERN_SQUARE,
                                            MATCH3_PATTERN_FLOOR, MATCH3_PATTERN_PILLARS };
  Match3Pattern pattern = patterns[pb_rng_below (rng, G_N_ELEMENTS (patterns))];
  int distance = get_distance (figure, pattern, pick_cell (figure, cells, rng));
  Cells part = { 0 };

  PB_FOR_EACH_CELL (cell, figure->board)
    if (cells->has[cell.row][cell.col] && get_distance (figure, pattern, cell) == distance)
      include (&part, cell);
  *cells = part;
}

/* A stroke in the making: the cells with the highest rating so far. */
typedef struct
{
  int rating;
  Cells cells;
} Choice;

static void
offer (Choice *choice, PbCell cell, int rating)
{
  if (rating > choice->rating)
    *choice = (Choice){ .rating = rating };
  if (rating == choice->rating)
    include (&choice->cells, cell);
}

static gboolean
settle (const Match3Figure *figure, Choice *choice, PbRng *rng)
{
  if (choice->cells.n_cells == 0)
    return FALSE;
  if (is_too_wide (figure, &choice->cells) || pb_rng_below (rng, 3) == 0)
    narrow (figure, &choice->cells, rng);
  return TRUE;
}

static void
paint (Match3Figure *figure, const Cells *cells, int depth)
{
  PB_FOR_EACH_CELL (cell, figure->board)
    if (cells->has[cell.row][cell.col])
      set_depth (figure, cell, depth);
}

static const Reach *
pick_reach (PbRng *rng)
{
  return &reaches[pb_rng_below (rng, G_N_ELEMENTS (reaches))];
}

/* The depth of some cell of the figure; 0 if it has none. */
static int
pick_depth (const Match3Figure *figure, PbRng *rng)
{
  Cells cells = list_cells (figure);

  return cells.n_cells > 0 ? get_depth (figure, pick_cell (figure, &cells, rng)) : 0;
}

/* Makes @cells as deep as the thinnest cell beside any of them. */
static void
paint_rim (Match3Figure *figure, const Cells *cells)
{
  int thinnest = figure->deepest;

  PB_FOR_EACH_CELL (cell, figure->board)
    for (int i = 0; i < all_around->n_steps && cells->has[cell.row][cell.col]; i++)
      {
        int depth = get_depth (figure, pb_cell_add (cell, all_around->steps[i]));

        if (depth > 0)
          thinnest = MIN (thinnest, depth);
      }
  paint (figure, cells, thinnest);
}

gboolean
match3_figure_grow (Match3Figure *figure, PbRng *rng)
{
  const Reach *reach = pick_reach (rng);
  Choice choice = { .rating = 1 };

  PB_FOR_EACH_CELL (cell, figure->board)
    if (is_vacant (figure, cell))
      offer (&choice, cell, weigh_neighbours (figure, cell, reach, 1));
  if (!settle (figure, &choice, rng))
    return FALSE;

  paint_rim (figure, &choice.cells);
  return TRUE;
}

gboolean
match3_figure_lengthen (Match3Figure *figure, PbRng *rng)
{
  Choice choice = { 0 };

  PB_FOR_EACH_CELL (tip, figure->board)
    if (get_depth (figure, tip) > 0 && weigh_neighbours (figure, tip, all_around, 1) == 1)
      for (int i = 0; i < all_around->n_steps; i++)
        {
          PbCell beyond = pb_cell_add (tip, all_around->steps[i]);

          if (get_depth (figure, pb_cell_subtract (tip, all_around->steps[i])) > 0
              && is_vacant (figure, beyond))
            offer (&choice, beyond, 0);
        }
  if (!settle (figure, &choice, rng))
    return FALSE;

  paint_rim (figure, &choice.cells);
  return TRUE;
}

static int
count_strays (const Match3Figure *figure)
{
  int n_strays = 0;

  PB_FOR_EACH_CELL (cell, figure->board)
    n_strays += get_depth (figure, cell) > 0 && weigh_neighbours (figure, cell, all_around, 1) == 0;
  return n_strays;
}

gboolean
match3_figure_shrink (Match3Figure *figure, PbRng *rng)
{
  const Reach *reach = pick_reach (rng);
  Choice choice = { .rating = NO_CHOICE };
  int n_strays = count_strays (figure);

  PB_FOR_EACH_CELL (cell, figure->board)
    if (is_workable (figure, cell))
      offer (&choice, cell, -weigh_neighbours (figure, cell, reach, 1));
  if (!settle (figure, &choice, rng))
    return FALSE;

  paint (figure, &choice.cells, 0);
  return count_strays (figure) <= n_strays;
}

/* Adds @step, 1 or -1, to the cells of one depth that have the most or the least around them. */
static gboolean
deepen (Match3Figure *figure, int step, PbRng *rng)
{
  const Reach *reach = pick_reach (rng);
  Choice choice = { .rating = NO_CHOICE };
  int depth = pick_depth (figure, rng);
  gboolean takes_all = pb_rng_below (rng, 3) == 0;

  if (depth == 0 || depth + step == 0 || depth + step > figure->deepest)
    return FALSE;

  PB_FOR_EACH_CELL (cell, figure->board)
    if (is_workable (figure, cell) && get_depth (figure, cell) == depth)
      offer (&choice, cell,
             takes_all ? 0 : step * weigh_neighbours (figure, cell, reach, figure->deepest));
  if (!settle (figure, &choice, rng))
    return FALSE;

  paint (figure, &choice.cells, depth + step);
  return TRUE;
}

gboolean
match3_figure_thicken (Match3Figure *figure, PbRng *rng)
{
  return deepen (figure, 1, rng);
}

gboolean
match3_figure_thin (Match3Figure *figure, PbRng *rng)
{
  return deepen (figure, -1, rng);
}

static gboolean
pick_motif (const Match3Figure *figure, Cells *motif, PbRng *rng)
{
  Cells cells = list_cells (figure);

  if (cells.n_cells > 0)
    trace_motif (figure, pick_cell (figure, &cells, rng), motif);
  return cells.n_cells > 0;
}

static gboolean
shift_motif (Match3Figure *figure, PbCell step, PbRng *rng)
{
  const Match3Figure before = *figure;
  Cells motif = { 0 };

  if (!pick_motif (figure, &motif, rng))
    return FALSE;

  paint (figure, &motif, 0);
  PB_FOR_EACH_CELL (cell, figure->board)
    if (motif.has[cell.row][cell.col])
      {
        PbCell to = pb_cell_add (cell, step);

        /* The cell may have come there already, as the twin of an earlier one. */
        if (!is_vacant (figure, to) && get_depth (figure, to) != get_depth (&before, cell))
          return FALSE;
        set_depth (figure, to, get_depth (&before, cell));
      }
  return match3_figure_count_cells (figure) == match3_figure_count_cells (&before)
         && match3_figure_count_motifs (figure) == match3_figure_count_motifs (&before);
}

gboolean
match3_figure_move (Match3Figure *figure, PbRng *rng)
{
  return shift_motif (figure, pb_directions[pb_rng_below (rng, G_N_ELEMENTS (pb_directions))], rng);
}

gboolean
match3_figure_lower (Match3Figure *figure, PbRng *rng)
{
  return shift_motif (figure, (PbCell){ 0, 1 }, rng);
}

/* Paints @cells if all have room, apart from the figure. */
static gboolean
stamp (Match3Figure *figure, const Cells *cells, PbRng *rng)
{
  PB_FOR_EACH_CELL (cell, figure->board)
    if (cells->has[cell.row][cell.col]
        && (!is_vacant (figure, cell) || weigh_neighbours (figure, cell, all_around, 1) > 0))
      return FALSE;

  paint (figure, cells, pb_rng_between (rng, 1, figure->deepest));
  return cells->n_cells > 0;
}

gboolean
match3_figure_add_motif (Match3Figure *figure, PbRng *rng)
{
  PbArea board = figure->board;
  Match3Pattern pattern = pb_rng_below (rng, MATCH3_N_PATTERNS);
  PbCell through = { pb_rng_below (rng, board.cols), pb_rng_below (rng, board.rows) };
  int distance = get_distance (figure, pattern, through);
  gboolean is_solid = pb_rng_below (rng, 4) == 0;
  /* The motif keeps to the middle of the board, or to its sides. */
  int across = match3_place_locate (board.cols, board.rows, through).across;
  int least_across = pb_rng_below (rng, 3) == 0 ? across : 0;
  int most_across = least_across > 0 ? board.cols : across;
  int n_strays = count_strays (figure);
  Cells motif = { 0 };

  PB_FOR_EACH_CELL (cell, board)
    {
      Match3Place at = match3_place_locate (board.cols, board.rows, cell);
      int own = get_distance (figure, pattern, cell);
      PbCell twins[PB_N_IMAGES];

      if ((own == distance || (is_solid && own < distance)) && at.across >= least_across
          && at.across <= most_across && figure->rooms[cell.row][cell.col] != MATCH3_ROOM_NONE)
        for (int i = pb_twins_list_cells (figure->twins, cell, twins) - 1; i >= 0; i--)
          include (&motif, twins[i]);
    }
  return !is_too_wide (figure, &motif) && stamp (figure, &motif, rng)
         && count_strays (figure) == n_strays;
}

gboolean
match3_figure_add_dot (Match3Figure *figure, PbRng *rng)
{
  Cells dot = { 0 };

  include (&dot, (PbCell){ pb_rng_below (rng, figure->board.cols),
                           pb_rng_below (rng, figure->board.rows) });
  return stamp (figure, &dot, rng);
}

gboolean
match3_figure_remove_motif (Match3Figure *figure, PbRng *rng)
{
  Cells motif = { 0 };

  if (!pick_motif (figure, &motif, rng))
    return FALSE;

  paint (figure, &motif, 0);
  return TRUE;
}
