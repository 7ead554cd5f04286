#include "match3-stuff.h"

#include "match3-analysis.h"

#include <string.h>

enum
{
  SHAPE_HOLE,
  SHAPE_CELL,
  /* It sets the columns apart from the rows: tiles fall, so an open square is not its own image
   * under a quarter turn. */
  SHAPE_COLUMN_END,
  SHAPE_STONE,
  SHAPE_EMPTY_START,
};

static const PbGridLayer layout_layers[] = {
  [MATCH3_STUFF_SHAPE] = { .symbols = ".?|X_" },
  [MATCH3_STUFF_JELLY] = { .symbols = ".12345" },
  [MATCH3_STUFF_CRATES] = { .symbols = ".12345" },
  [MATCH3_STUFF_VINES] = { .symbols = ".#" },
  [MATCH3_STUFF_LOCKS] = { .symbols = ".L" },
  [MATCH3_STUFF_ACORNS] = { .symbols = ".A" },
  [MATCH3_STUFF_SPECIALS] = { .symbols = ".-|*@", .directions = "-|-|" },
  [MATCH3_STUFF_TILES] = { .symbols = MATCH3_TILE_SYMBOLS },
  { NULL },
};

gboolean
match3_is_column_end (const Match3Level *level, PbCell cell, int step)
{
  for (cell.row -= step; cell.row >= 0 && cell.row < level->grid.rows; cell.row -= step)
    if (match3_layers_get (&level->layers, cell).thing != MATCH3_HOLE)
      return FALSE;
  return TRUE;
}

static int
get_shape (const Match3Level *level, PbCell cell)
{
  Match3Thing thing = match3_layers_get (&level->layers, cell).thing;

  if (thing == MATCH3_HOLE)
    return SHAPE_HOLE;
  if (thing == MATCH3_STONE)
    return SHAPE_STONE;
  if (match3_marks_has (&level->starts_empty, &level->board, cell))
    return SHAPE_EMPTY_START;
  return match3_is_column_end (level, cell, 1) || match3_is_column_end (level, cell, -1)
           ? SHAPE_COLUMN_END
           : SHAPE_CELL;
}

int
match3_stuff_get_depth (Match3Stuff stuff, const Match3Level *level, PbCell cell)
{
  Match3Cell content = match3_layers_get (&level->layers, cell);

  switch (stuff)
    {
    case MATCH3_STUFF_SHAPE:
      return get_shape (level, cell);
    case MATCH3_STUFF_JELLY:
      return content.jelly;
    case MATCH3_STUFF_CRATES:
      return MAX (0, content.thing - MATCH3_VINE);
    case MATCH3_STUFF_VINES:
      return content.thing == MATCH3_VINE;
    case MATCH3_STUFF_LOCKS:
      return content.locked;
    case MATCH3_STUFF_ACORNS:
      return content.thing == MATCH3_ACORN;
    case MATCH3_STUFF_SPECIALS:
      return match3_is_special (content.thing) ? content.thing : 0;
    case MATCH3_STUFF_TILES:
    default:
      return match3_board_get (&level->board, cell);
    }
}

static void
set_symbol (PbGrid *grid, PbCell cell, char symbol)
{
  const char *symbols = match3_grid_layers[MATCH3_LAYER_BOARD].symbols;

  pb_grid_set (grid, MATCH3_LAYER_BOARD, cell, (int) (strchr (symbols, symbol) - symbols));
}

void
match3_stuff_set_depth (Match3Stuff stuff, Match3Level *level, PbCell cell, int depth)
{
  if (stuff == MATCH3_STUFF_JELLY)
    pb_grid_set (&level->grid, MATCH3_LAYER_JELLY, cell, depth);
  else if (stuff == MATCH3_STUFF_LOCKS)
    pb_grid_set (&level->grid, MATCH3_LAYER_LOCKS, cell, depth);
  else if (stuff == MATCH3_STUFF_SPECIALS)
    pb_grid_set (&level->grid, MATCH3_LAYER_PLACED, cell, depth);
  else if (depth == 0)
    set_symbol (&level->grid, cell, '?');
  else
    set_symbol (&level->grid, cell, layout_layers[stuff].symbols[depth]);
}

int
match3_stuff_count_cells (Match3Stuff stuff, const Match3Level *level)
{
  int n_cells = 0;

  PB_FOR_EACH_CELL (cell, pb_grid_area (&level->grid))
    n_cells += match3_stuff_get_depth (stuff, level, cell) > 0;
  return n_cells;
}

PbGrid
match3_dup_layout (gconstpointer body)
{
  const Match3Level *level = body;
  PbGrid layout = pb_grid_new (layout_layers, level->grid.cols, level->grid.rows);

  for (Match3Stuff stuff = 0; stuff < MATCH3_N_STUFFS; stuff++)
    PB_FOR_EACH_CELL (cell, pb_grid_area (&layout))
      pb_grid_set (&layout, (int) stuff, cell, match3_stuff_get_depth (stuff, level, cell));
  return layout;
}
