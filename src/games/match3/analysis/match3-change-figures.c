/* Changes to the figures on a board: which is changed, by which stroke, and how far. */

#include "match3-change.h"
#include "match3-figure.h"

#define MAX_NEW_MOTIFS 2
#define MAX_NEW_SPECIALS 8
#define MAX_NEW_COLOR_CLEARERS 2
#define MAX_BLOCKED_PERCENT 33

#define PICK(rng, choices) (choices)[pb_rng_below ((rng), G_N_ELEMENTS (choices))]

/* How deep a figure may get if the designer's is no deeper. Format version 1 holds these. */
static const int usual_depths[MATCH3_N_STUFFS] = {
  [MATCH3_STUFF_JELLY] = 2,
  [MATCH3_STUFF_CRATES] = 3,
  [MATCH3_STUFF_SPECIALS] = MATCH3_COLOR_CLEARER,
};

static gboolean
starts_empty (const Match3Level *level, PbCell cell)
{
  return pb_grid_get (&level->grid, MATCH3_LAYER_BOARD, cell) == MATCH3_EMPTY_START_VALUE;
}

/* Whether tiles come in or go out at @cell. */
static gboolean
is_inlet (const Match3Level *level, PbCell cell)
{
  return match3_is_column_end (level, cell, 1)
         || pb_grid_get (&level->grid, MATCH3_LAYER_SPAWNERS, cell) != 0
         || pb_grid_get (&level->grid, MATCH3_LAYER_PORTAL_FROM, cell) != 0
         || pb_grid_get (&level->grid, MATCH3_LAYER_PORTAL_TO, cell) != 0;
}

/* Whether @stuff may come to @cell. */
static gboolean
has_room (const Match3Level *level, Match3Stuff stuff, PbCell cell)
{
  Match3Cell content = match3_layers_get (&level->layers, cell);
  gboolean needs_tile = stuff == MATCH3_STUFF_LOCKS || stuff == MATCH3_STUFF_SPECIALS;
  /* Tiles that are painted among random ones are a picture. */
  gboolean is_pictured = match3_board_get (&level->board, cell) != MATCH3_EMPTY
                         && match3_has_random_cells (level);

  return stuff == MATCH3_STUFF_JELLY
         || (match3_cell_is_bare (content) && !content.has_fuse && !starts_empty (level, cell)
             && !(match3_stuff_is_blocker (stuff) && is_inlet (level, cell))
             && (needs_tile || !is_pictured));
}

static Match3Room
get_room (const Match3Level *level, Match3Stuff stuff, PbCell cell, const PbChangeRequest *request)
{
  PbCell twins[PB_N_IMAGES];
  Match3Thing thing = match3_layers_get (&level->layers, cell).thing;

  if (thing == MATCH3_HOLE || thing == MATCH3_STONE)
    return MATCH3_ROOM_NONE;

  for (int i = pb_twins_list_cells (request->twins[stuff], cell, twins) - 1; i >= 0; i--)
    {
      gboolean is_there = stuff != MATCH3_STUFF_TILES
                          && match3_stuff_get_depth (stuff, level, twins[i]) > 0;

      thing = match3_layers_get (&level->layers, twins[i]).thing;
      if (thing == MATCH3_HOLE || thing == MATCH3_STONE
          || pb_grid_get (request->kept, 0, twins[i]) != 0
          || !(is_there || has_room (level, stuff, twins[i])))
        return MATCH3_ROOM_FIXED;
    }
  return MATCH3_ROOM_FREE;
}

static Match3Figure
read_figure (const Match3Level *level, Match3Stuff stuff, const PbChangeRequest *request)
{
  Match3Figure figure = { .board = pb_grid_area (&level->grid),
                          .twins = request->twins[stuff],
                          .deepest = MAX (1, usual_depths[stuff]) };

  PB_FOR_EACH_CELL (cell, figure.board)
    {
      figure.deepest = MAX (figure.deepest,
                            match3_stuff_get_depth (stuff, request->original, cell));
      figure.depths[cell.row][cell.col] = match3_stuff_get_depth (stuff, level, cell);
      figure.rooms[cell.row][cell.col] = get_room (level, stuff, cell, request);
    }
  return figure;
}

static int
count_blockers (const Match3Level *level)
{
  int n_cells = 0;

  for (Match3Stuff stuff = 0; stuff < MATCH3_N_STUFFS; stuff++)
    if (match3_stuff_is_blocker (stuff))
      n_cells += match3_stuff_count_cells (stuff, level);
  return n_cells;
}

/* Whether @figure, in the place of that of @level, leaves room to play, and leaves the cells that
 * start empty dammed up. */
static gboolean
blocks_fairly (const Match3Level *level,
               Match3Stuff stuff,
               const Match3Figure *figure,
               const Match3Level *original)
{
  int n_cells = level->grid.cols * level->grid.rows
                - pb_grid_count (&level->grid, MATCH3_LAYER_BOARD, ".X");

  PB_FOR_EACH_CELL (cell, figure->board)
    if (starts_empty (level, (PbCell){ cell.col, cell.row + 1 })
        && match3_stuff_get_depth (stuff, original, cell) > 0
        && figure->depths[cell.row][cell.col] == 0)
      return FALSE;

  return count_blockers (level) - match3_stuff_count_cells (stuff, level)
           + match3_figure_count_cells (figure)
         <= MAX (count_blockers (original) * 5 / 4, n_cells * MAX_BLOCKED_PERCENT / 100);
}

static int
count_color_clearers (const Match3Figure *specials)
{
  int count = 0;

  PB_FOR_EACH_CELL (cell, specials->board)
    count += specials->depths[cell.row][cell.col] == MATCH3_COLOR_CLEARER;
  return count;
}

static int
find_lowest_row (const Match3Figure *figure)
{
  int lowest = 0;

  PB_FOR_EACH_CELL (cell, figure->board)
    if (figure->depths[cell.row][cell.col] > 0)
      lowest = cell.row;
  return lowest;
}

/* Whether @figure is still the one that the designer drew, however many changes it has had. A goal
 * that counts it then still means what it did. */
static gboolean
is_faithful (const Match3Figure *figure, Match3Stuff stuff, const PbChangeRequest *request)
{
  Match3Figure drawn = read_figure (request->original, stuff, request);
  int n_drawn = match3_figure_count_cells (&drawn);
  int n_cells = match3_figure_count_cells (figure);

  if (2 * n_cells < n_drawn)
    return FALSE;
  if (stuff == MATCH3_STUFF_SPECIALS)
    return n_cells <= n_drawn + MAX_NEW_SPECIALS
           && count_color_clearers (figure)
                <= count_color_clearers (&drawn) + MAX_NEW_COLOR_CLEARERS;
  if (stuff == MATCH3_STUFF_ACORNS)
    return find_lowest_row (figure) <= MAX (find_lowest_row (&drawn), figure->board.rows / 2);
  return (stuff != MATCH3_STUFF_JELLY || n_cells <= 2 * n_drawn)
         && match3_figure_count_motifs (figure)
              <= match3_figure_count_motifs (&drawn) + MAX_NEW_MOTIFS;
}

static gboolean
draw (Match3Level *level, Match3Stuff stuff, Match3Stroke stroke, const PbChangeRequest *request)
{
  Match3Figure figure = read_figure (level, stuff, request);

  if (!stroke (&figure, request->rng) || !is_faithful (&figure, stuff, request)
      || (match3_stuff_is_blocker (stuff)
          && !blocks_fairly (level, stuff, &figure, request->original)))
    return FALSE;

  PB_FOR_EACH_CELL (cell, figure.board)
    if (figure.depths[cell.row][cell.col] != match3_stuff_get_depth (stuff, level, cell))
      match3_stuff_set_depth (stuff, level, cell, figure.depths[cell.row][cell.col]);
  return TRUE;
}

/* Picks one of the kinds of stuff from @first to @last that @level has. */
static gboolean
pick_stuff (const Match3Level *level,
            Match3Stuff first,
            Match3Stuff last,
            PbRng *rng,
            Match3Stuff *picked)
{
  int n_kinds = 0;

  for (Match3Stuff stuff = first; stuff <= last; stuff++)
    if (match3_stuff_count_cells (stuff, level) > 0 && pb_rng_below (rng, ++n_kinds) == 0)
      *picked = stuff;
  return n_kinds > 0;
}

gboolean
match3_rework_figure (Match3Level *level, const PbChangeRequest *request)
{
  static const Match3Stroke harder[] = {
    match3_figure_grow,    match3_figure_grow,    match3_figure_lengthen, match3_figure_lengthen,
    match3_figure_thicken, match3_figure_thicken, match3_figure_thicken,  match3_figure_add_motif,
  };
  static const Match3Stroke easier[] = {
    match3_figure_shrink, match3_figure_shrink, match3_figure_shrink,       match3_figure_thin,
    match3_figure_thin,   match3_figure_thin,   match3_figure_remove_motif,
  };
  Match3Stuff stuff = MATCH3_STUFF_JELLY;

  if (!pick_stuff (level, MATCH3_STUFF_JELLY,
                   request->is_harder ? MATCH3_STUFF_LOCKS : MATCH3_STUFF_ACORNS, request->rng,
                   &stuff))
    return FALSE;
  if (stuff == MATCH3_STUFF_ACORNS)
    return draw (level, stuff, match3_figure_lower, request);
  return draw (level, stuff,
               request->is_harder ? PICK (request->rng, harder) : PICK (request->rng, easier),
               request);
}

gboolean
match3_move_motif (Match3Level *level, const PbChangeRequest *request)
{
  Match3Stuff stuff = MATCH3_STUFF_JELLY;

  return pick_stuff (level, MATCH3_STUFF_JELLY, MATCH3_STUFF_SPECIALS, request->rng, &stuff)
         && draw (level, stuff, match3_figure_move, request);
}

/* Paints a motif, or on a board without "?" a few tiles, in a colour that a goal collects. */
static gboolean
paint_goal_tiles (Match3Level *level, const PbChangeRequest *request)
{
  Match3Tile tile = level->goals[pb_rng_below (request->rng, level->n_goals)].tile;
  Match3Figure figure = read_figure (level, MATCH3_STUFF_TILES, request);
  Match3Stroke stroke = match3_has_random_cells (level) ? match3_figure_add_motif
                                                        : match3_figure_add_dot;

  PB_FOR_EACH_CELL (cell, figure.board)
    figure.depths[cell.row][cell.col] = 0;
  if (tile == MATCH3_EMPTY || !stroke (&figure, request->rng))
    return FALSE;

  PB_FOR_EACH_CELL (cell, figure.board)
    if (figure.depths[cell.row][cell.col] > 0)
      match3_stuff_set_depth (MATCH3_STUFF_TILES, level, cell, (int) tile);
  return TRUE;
}

gboolean
match3_bring_figure (Match3Level *level, const PbChangeRequest *request)
{
  const Match3Level *original = request->original;
  gboolean has_specials = match3_stuff_count_cells (MATCH3_STUFF_SPECIALS, level) > 0;
  gboolean takes_other = pb_rng_below (request->rng, 3) == 0;

  if (!request->is_harder)
    return (has_specials || level->makes_specials) && !takes_other
             ? draw (level, MATCH3_STUFF_SPECIALS, match3_figure_add_dot, request)
             : paint_goal_tiles (level, request);

  if (has_specials && pb_rng_below (request->rng, 2) == 0)
    return draw (level, MATCH3_STUFF_SPECIALS, match3_figure_remove_motif, request);
  /* One new mechanic is enough, and a level that has none gets the plainest. */
  return count_blockers (level) == 0
         && draw (level,
                  takes_other && !original->is_plain ? MATCH3_STUFF_LOCKS : MATCH3_STUFF_CRATES,
                  match3_figure_add_motif, request);
}
