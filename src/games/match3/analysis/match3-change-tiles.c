/* Changes to painted tiles. */

#include "match3-change.h"

/* One that is painted on the designer's board, by how common it is there. */
static Match3Tile
pick_color (const PbChangeRequest *request)
{
  const Match3Level *original = request->original;
  Match3Tile picked = original->colors[0];
  int n_tiles = 0;

  PB_FOR_EACH_CELL (cell, match3_board_area (&original->board))
    if (match3_board_get (&original->board, cell) != MATCH3_EMPTY
        && pb_rng_below (request->rng, ++n_tiles) == 0)
      picked = match3_board_get (&original->board, cell);
  return picked;
}

/* Its twins too, as far as they hold tiles. */
static void
paint (Match3Level *level, PbCell cell, Match3Tile tile, const PbChangeRequest *request)
{
  PbCell twins[PB_N_IMAGES];

  for (int i = pb_twins_list_cells (request->twins[MATCH3_STUFF_TILES], cell, twins) - 1; i >= 0;
       i--)
    if (pb_grid_get (&level->grid, MATCH3_LAYER_BOARD, twins[i]) < MATCH3_N_TILES)
      pb_grid_set (&level->grid, MATCH3_LAYER_BOARD, twins[i], (int) tile);
}

gboolean
match3_repaint_tile (Match3Level *level, const PbChangeRequest *request)
{
  PbArea board = match3_board_area (&level->board);
  PbCell cell = { pb_rng_below (request->rng, board.cols),
                  pb_rng_below (request->rng, board.rows) };
  PbCell beside = pb_cell_add (
    cell, pb_directions[pb_rng_below (request->rng, G_N_ELEMENTS (pb_directions))]);
  Match3Tile tile = match3_board_get (&level->board, cell);
  Match3Tile other = pick_color (request);

  if (pb_rng_below (request->rng, 3) == 0 && pb_area_contains (board, beside))
    {
      other = match3_board_get (&level->board, beside);
      paint (level, beside, tile, request);
    }
  paint (level, cell, other, request);
  return tile != MATCH3_EMPTY && other != MATCH3_EMPTY;
}

void
match3_paint_random_cells (Match3Level *level, const PbChangeRequest *request)
{
  PB_FOR_EACH_CELL (cell, pb_grid_area (&level->grid))
    if (pb_grid_get (&level->grid, MATCH3_LAYER_BOARD, cell) == MATCH3_EMPTY)
      paint (level, cell, pick_color (request), request);
}
