#include "match3-rows.h"

#include "match3-level.h"
#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

/* The value in "board" of a Match3Thing that stands in place of a tile is greater by this. */
#define THING_OFFSET (MATCH3_N_TILES - MATCH3_ACORN)

static void
fail_row (const PbReader *row, const char *text, int n_good, int cols)
{
  if (g_utf8_strlen (text, -1) != cols)
    pb_reader_fail (row, _ ("this row has %d tiles, but the first has %d"),
                    (int) g_utf8_strlen (text, -1), cols);
  else
    match3_fail_letter (row, text, n_good, "R T G V B P ? . 1 2 3 4 5 # A X _");
}

#define NAMES(...)                                                                                 \
  .names = (const char *const[]) { NULL, __VA_ARGS__ }

const PbGridLayer match3_grid_layers[] = {
  [MATCH3_LAYER_BOARD] = {
    .key = "board",
    .symbols = MATCH3_TILE_SYMBOLS MATCH3_THING_SYMBOLS,
    .colors = &MATCH3_TILE_SYMBOLS[MATCH3_RED],
    .fail_row = fail_row,
  },
  [MATCH3_LAYER_JELLY] = { .key = "jelly", .symbols = ".12345", NAMES ("jelly-1", "jelly-2", "jelly-3", "jelly-4", "jelly-5"),
     .lies_on = MATCH3_TILE_SYMBOLS "A#12345_", .height = -1, },
  [MATCH3_LAYER_LOCKS] = { .key = "locks", .symbols = ".L", NAMES ("lock"), .lies_on = MATCH3_TILE_SYMBOLS, .height = 1, },
  [MATCH3_LAYER_PLACED] = { .key = "placed", .symbols = ".-|*@", NAMES ("row-clearer", "column-clearer", "bomb", "color-clearer"),
     .directions = "-|-|", .lies_on = MATCH3_TILE_SYMBOLS, },
  [MATCH3_LAYER_SPAWNERS] = { .key = "spawners", .symbols = ".S", NAMES ("spawner"), .height = -2, },
  [MATCH3_LAYER_FUSES] = { .key = "fuses", .symbols = ".F", NAMES ("fuse"), .values = PB_GRID_AMOUNTS, .lies_on = MATCH3_TILE_SYMBOLS, },
  [MATCH3_LAYER_PORTAL_FROM] = { .key = "portal-from", .symbols = ".O", NAMES ("portal"), .values = PB_GRID_LABELS, .height = -2, },
  [MATCH3_LAYER_PORTAL_TO] = { .key = "portal-to", .symbols = ".O", NAMES ("portal"), .values = PB_GRID_LABELS, .height = -2, },
  { NULL },
};

Match3Stack
match3_stack_pack (PbStack stack)
{
  int value = stack.values[MATCH3_LAYER_BOARD];
  gboolean is_tile = value < MATCH3_N_TILES;
  int fuse = is_tile ? stack.values[MATCH3_LAYER_FUSES] : 0;

  if (value == MATCH3_EMPTY_START_VALUE)
    return (Match3Stack){ .cell.jelly = stack.values[MATCH3_LAYER_JELLY] };

  return (Match3Stack){
    .tile = is_tile ? value : MATCH3_EMPTY,
    .cell.thing = is_tile ? stack.values[MATCH3_LAYER_PLACED] : value - THING_OFFSET,
    .cell.jelly = stack.values[MATCH3_LAYER_JELLY],
    .cell.locked = stack.values[MATCH3_LAYER_LOCKS],
    .cell.has_fuse = fuse > 0,
    .cell.fuse = fuse,
  };
}

PbGrid
match3_grid_read (const PbReader *data)
{
  PbGrid grid = pb_grid_read_board (match3_grid_layers, data, MATCH3_MIN_SIDE, MATCH3_MAX_SIDE);
  PbReader placed = pb_reader_member (data, "placed");

  /* Jelly and locks in the wrong place are problems of a level, but this cannot be packed. */
  PB_FOR_EACH_CELL (cell, pb_grid_area (&grid))
    if (pb_grid_get (&grid, MATCH3_LAYER_PLACED, cell) != MATCH3_PLAIN
        && pb_grid_get (&grid, MATCH3_LAYER_BOARD, cell) >= MATCH3_N_TILES)
      {
        PbReader row = pb_reader_element (&placed, cell.row);

        pb_reader_fail (&row, _ ("the special at position %d has no coloured tile under it"),
                        cell.col + 1);
      }
  return grid;
}

void
match3_grid_pack (const PbGrid *grid, Match3Board *board, Match3Layers *layers)
{
  *board = (Match3Board){ .cols = grid->cols, .rows = grid->rows };
  *layers = (Match3Layers){ .rows = grid->rows };
  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    {
      Match3Stack stack = match3_stack_pack (pb_grid_get_stack (grid, cell));

      match3_board_set (board, cell, stack.tile);
      match3_layers_set (layers, cell, stack.cell);
    }
}

void
match3_grid_unpack (PbGrid *grid, const Match3Board *board, const Match3Layers *layers)
{
  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    {
      Match3Cell content = match3_layers_get (layers, cell);
      gboolean is_tile = match3_cell_takes_tile (content);

      pb_grid_set (grid, MATCH3_LAYER_JELLY, cell, content.jelly);
      if (match3_is_vacant (board, layers, cell)
          && pb_grid_get (grid, MATCH3_LAYER_BOARD, cell) == MATCH3_EMPTY_START_VALUE)
        continue;

      pb_grid_set (grid, MATCH3_LAYER_BOARD, cell,
                   is_tile ? (int) match3_board_get (board, cell) : content.thing + THING_OFFSET);
      pb_grid_set (grid, MATCH3_LAYER_PLACED, cell, is_tile ? content.thing : MATCH3_PLAIN);
      pb_grid_set (grid, MATCH3_LAYER_LOCKS, cell, content.locked);
    }
}
