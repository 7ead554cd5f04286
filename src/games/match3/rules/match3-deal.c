#include "match3-deal.h"

#define MAX_DEALS 20
#define MAX_DEAL_STEPS 20000
#define MAX_SHUFFLES 200

typedef struct
{
  Match3Board board;
  const Match3Level *level;
  PbRng *rng;
  const PbCell *end; /* of the cells to fill */
  int steps_left;
} Deal;

/* Moves a random one of the first @length @tiles to their end, and returns it. */
static Match3Stack
draw_from (Match3Stack *tiles, int length, PbRng *rng)
{
  int index = pb_rng_below (rng, length);
  Match3Stack tile = tiles[index];

  tiles[index] = tiles[length - 1];
  tiles[length - 1] = tile;
  return tile;
}

/* With two colours, or between fixed tiles, a cell can be left no colour; so this backtracks. */
static gboolean
deal_from (Deal *deal, const PbCell *cell)
{
  Match3Stack colors[MATCH3_N_COLORS];

  if (cell == deal->end)
    return TRUE;

  for (int i = 0; i < MATCH3_N_COLORS; i++)
    colors[i] = (Match3Stack){ deal->level->colors[i] };
  for (int n_left = deal->level->n_colors; n_left > 0 && deal->steps_left-- > 0; n_left--)
    {
      Match3Tile tile = draw_from (colors, n_left, deal->rng).tile;

      if (match3_board_completes_run (&deal->board, *cell, tile))
        continue;

      match3_board_set (&deal->board, *cell, tile);
      if (deal_from (deal, cell + 1))
        return TRUE;
      match3_board_set (&deal->board, *cell, MATCH3_EMPTY);
    }
  return FALSE;
}

gboolean
match3_deal (Match3Board *board, const Match3Level *level, PbRng *rng)
{
  const Match3Board fixed = *board;
  gboolean dealt = FALSE;
  PbCell cells[MATCH3_MAX_CELLS];
  int n_cells = 0;
  Match3Swaps swaps;

  PB_FOR_EACH_CELL (cell, match3_board_area (&fixed))
    if (match3_level_is_random (level, cell))
      cells[n_cells++] = cell;
  if (n_cells == 0)
    return TRUE;

  for (int attempt = 0; attempt < MAX_DEALS; attempt++)
    {
      Deal deal = { fixed, level, rng, cells + n_cells, MAX_DEAL_STEPS };

      if (!deal_from (&deal, cells))
        continue;

      *board = deal.board;
      dealt = TRUE;
      if (match3_level_find_swaps (level, board, &level->layers, &swaps) > 0)
        break;
    }

  for (int i = 0; !dealt && i < n_cells; i++)
    match3_board_set (board, cells[i], level->colors[pb_rng_below (rng, level->n_colors)]);
  return dealt;
}

/* Lays out @tiles on @cells in a random order, passing over those that would make a run. That
 * is then their order. */
static gboolean
lay_out (Match3Board *board, const PbCell *cells, Match3Stack *tiles, int n_tiles, PbRng *rng)
{
  for (int n_left = n_tiles; n_left > 0; n_left--)
    {
      PbCell cell = cells[n_left - 1];
      int n_untried = n_left;
      Match3Stack tile;

      do
        {
          if (n_untried == 0)
            return FALSE;
          tile = draw_from (tiles, n_untried--, rng);
        }
      while (match3_board_completes_run (board, cell, tile.tile));

      tiles[n_untried] = tiles[n_left - 1];
      tiles[n_left - 1] = tile;
      match3_board_set (board, cell, tile.tile);
    }
  return TRUE;
}

gboolean
match3_shuffle (Match3Board *board, Match3Layers *layers, PbRng *rng)
{
  Match3Stack tiles[MATCH3_MAX_CELLS] = { 0 };
  PbCell cells[MATCH3_MAX_CELLS];
  Match3Board fixed = *board;
  Match3Swaps swaps;
  int n_tiles = 0;

  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    if (match3_board_get (board, cell) != MATCH3_EMPTY
        && match3_cell_is_bare (match3_layers_get (layers, cell)))
      {
        cells[n_tiles] = cell;
        tiles[n_tiles++] = match3_stack_at (board, layers, cell);
        match3_board_set (&fixed, cell, MATCH3_EMPTY);
      }

  for (int attempt = 0; attempt < MAX_SHUFFLES; attempt++)
    {
      Match3Board shuffled = fixed;

      if (!lay_out (&shuffled, cells, tiles, n_tiles, rng)
          || match3_layers_find_swaps (layers, &shuffled, &swaps) == 0)
        continue;

      *board = shuffled;
      for (int i = 0; i < n_tiles; i++)
        {
          tiles[i].cell.jelly = match3_layers_get (layers, cells[i]).jelly;
          match3_layers_set (layers, cells[i], tiles[i].cell);
        }
      return TRUE;
    }
  return FALSE;
}

gboolean
match3_grow_vine (Match3Board *board, Match3Layers *layers, PbRng *rng, PbCell *cell)
{
  guint64 beside[1 + MATCH3_MAX_SIDE + 1] = { 0 };
  guint64 any = 0;
  PbCell cells[MATCH3_MAX_CELLS];
  int n_cells = 0;

  for (int col = 0; col < board->cols; col++)
    {
      guint64 vines = match3_layers_mark_vines (layers, col);

      beside[col] |= vines;
      beside[col + 1] |= vines << 4 | vines >> 4;
      beside[col + 2] |= vines;
      any |= vines;
    }
  if (any == 0)
    return FALSE;

  PB_FOR_EACH_CELL (each, match3_board_area (board))
    if (beside[1 + each.col] & match3_board_mark (board, each))
      {
        Match3Stack stack = match3_stack_at (board, layers, each);

        if (stack.tile != MATCH3_EMPTY && match3_cell_is_bare (stack.cell) && !stack.cell.has_fuse)
          cells[n_cells++] = each;
      }
  if (n_cells == 0)
    return FALSE;

  *cell = cells[pb_rng_below (rng, n_cells)];
  match3_board_set (board, *cell, MATCH3_EMPTY);
  layers->things[cell->col] |= (guint64) MATCH3_VINE << match3_board_shift (board, cell->row);
  return TRUE;
}
