#include "match3-deal.h"

#include <string.h>

#define MAX_DEALS 20
#define MAX_DEAL_STEPS 20000
#define MAX_SHUFFLES 200

typedef struct
{
  Match3Board board;
  const Match3Level *level;
  PbRng *rng;
  int steps_left;
} Deal;

static PbCell
cell_at (const Match3Board *board, int index)
{
  return (PbCell){ index % board->cols, index / board->cols };
}

/* Moves a random one of the first @length @tiles to their end, and returns it. */
static Match3Tile
draw_from (Match3Tile *tiles, int length, PbRng *rng)
{
  int index = pb_rng_below (rng, length);
  Match3Tile tile = tiles[index];

  tiles[index] = tiles[length - 1];
  tiles[length - 1] = tile;
  return tile;
}

/* With two colours, or between fixed tiles, a cell can be left no colour; so this backtracks. */
static gboolean
deal_from (Deal *deal, int index)
{
  int n_cells = deal->board.cols * deal->board.rows;
  Match3Tile colors[MATCH3_N_COLORS];
  PbCell cell;

  while (index < n_cells
         && !match3_is_vacant (&deal->board, &deal->level->layers, cell_at (&deal->board, index)))
    index++;
  if (index == n_cells)
    return TRUE;

  cell = cell_at (&deal->board, index);
  memcpy (colors, deal->level->colors, sizeof colors);
  for (int n_left = deal->level->n_colors; n_left > 0 && deal->steps_left-- > 0; n_left--)
    {
      Match3Tile tile = draw_from (colors, n_left, deal->rng);

      if (match3_board_completes_run (&deal->board, cell, tile))
        continue;

      match3_board_set (&deal->board, cell, tile);
      if (deal_from (deal, index + 1))
        return TRUE;
      match3_board_set (&deal->board, cell, MATCH3_EMPTY);
    }
  return FALSE;
}

static void
deal_anyhow (Match3Board *board, const Match3Level *level, PbRng *rng)
{
  for (int i = 0; i < board->cols * board->rows; i++)
    if (match3_is_vacant (board, &level->layers, cell_at (board, i)))
      match3_board_set (board, cell_at (board, i),
                        level->colors[pb_rng_below (rng, level->n_colors)]);
}

gboolean
match3_deal (Match3Board *board, const Match3Level *level, PbRng *rng)
{
  const Match3Board fixed = *board;
  gboolean dealt = FALSE;
  Match3Swaps swaps;

  for (int attempt = 0; attempt < MAX_DEALS; attempt++)
    {
      Deal deal = { fixed, level, rng, MAX_DEAL_STEPS };

      if (!deal_from (&deal, 0))
        continue;

      *board = deal.board;
      dealt = TRUE;
      if (deal.steps_left == MAX_DEAL_STEPS
          || match3_level_find_swaps (level, board, &level->layers, &swaps) > 0)
        break;
    }

  if (!dealt)
    deal_anyhow (board, level, rng);
  return dealt;
}

/* Lays out @tiles on @cells in a random order, passing over those that would make a run. */
static gboolean
lay_out (Match3Board *board, const PbCell *cells, Match3Tile *tiles, int n_tiles, PbRng *rng)
{
  for (int n_left = n_tiles; n_left > 0; n_left--)
    {
      PbCell cell = cells[n_left - 1];
      int n_untried = n_left;
      Match3Tile tile;

      do
        {
          if (n_untried == 0)
            return FALSE;
          tile = draw_from (tiles, n_untried--, rng);
        }
      while (match3_board_completes_run (board, cell, tile));

      tiles[n_untried] = tiles[n_left - 1];
      tiles[n_left - 1] = tile;
      match3_board_set (board, cell, tile);
    }
  return TRUE;
}

gboolean
match3_shuffle (Match3Board *board, const Match3Layers *layers, PbRng *rng)
{
  Match3Tile tiles[MATCH3_MAX_CELLS] = { MATCH3_EMPTY };
  PbCell cells[MATCH3_MAX_CELLS];
  Match3Board fixed = *board;
  Match3Swaps swaps;
  int n_tiles = 0;

  for (int i = 0; i < board->cols * board->rows; i++)
    if (match3_cell_is_bare (match3_layers_get (layers, cell_at (board, i))))
      {
        cells[n_tiles] = cell_at (board, i);
        tiles[n_tiles] = match3_board_get (board, cells[n_tiles]);
        match3_board_set (&fixed, cells[n_tiles++], MATCH3_EMPTY);
      }

  for (int attempt = 0; attempt < MAX_SHUFFLES; attempt++)
    {
      Match3Board shuffled = fixed;

      if (lay_out (&shuffled, cells, tiles, n_tiles, rng)
          && match3_layers_find_swaps (layers, &shuffled, &swaps) > 0)
        {
          *board = shuffled;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
is_beside_vine (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  for (guint i = 0; i < G_N_ELEMENTS (pb_directions); i++)
    {
      PbCell beside = pb_cell_add (cell, pb_directions[i]);

      if (pb_area_contains (match3_board_area (board), beside)
          && match3_layers_get (layers, beside).thing == MATCH3_VINE)
        return TRUE;
    }
  return FALSE;
}

gboolean
match3_grow_vine (Match3Board *board, Match3Layers *layers, PbRng *rng, PbCell *cell)
{
  PbCell cells[MATCH3_MAX_CELLS];
  int n_cells = 0;

  for (int i = 0; i < board->cols * board->rows; i++)
    if (match3_cell_is_bare (match3_layers_get (layers, cell_at (board, i)))
        && is_beside_vine (board, layers, cell_at (board, i)))
      cells[n_cells++] = cell_at (board, i);
  if (n_cells == 0)
    return FALSE;

  *cell = cells[pb_rng_below (rng, n_cells)];
  match3_board_set (board, *cell, MATCH3_EMPTY);
  match3_layers_at (layers, *cell)->thing = MATCH3_VINE;
  return TRUE;
}
