#include "match3-reference.h"

static char
tile_at (const Reference *game, int col, int row)
{
  if (col < 0 || col >= game->cols || row < 0 || row >= game->rows)
    return REFERENCE_HOLE;
  return game->tiles[row][col];
}

gboolean
reference_is_in_run (const Reference *game, PbCell cell)
{
  char tile = tile_at (game, cell.col, cell.row);

  for (int first = -2; first <= 0 && tile != REFERENCE_HOLE; first++)
    {
      int across = 0;
      int down = 0;

      for (int i = first; i < first + 3; i++)
        {
          across += tile_at (game, cell.col + i, cell.row) == tile;
          down += tile_at (game, cell.col, cell.row + i) == tile;
        }
      if (across == 3 || down == 3)
        return TRUE;
    }
  return FALSE;
}

static void
swap (Reference *game, PbCell a, PbCell b)
{
  char tile = game->tiles[a.row][a.col];

  game->tiles[a.row][a.col] = game->tiles[b.row][b.col];
  game->tiles[b.row][b.col] = tile;
}

gboolean
reference_is_legal (const Reference *game, PbCell a, PbCell b)
{
  Reference trial = *game;

  if (tile_at (game, b.col, b.row) == REFERENCE_HOLE)
    return FALSE;

  swap (&trial, a, b);
  return reference_is_in_run (&trial, a) || reference_is_in_run (&trial, b);
}

static gboolean
clear_runs (Reference *game)
{
  const Reference before = *game;
  gboolean cleared = FALSE;

  for (int row = 0; row < game->rows; row++)
    for (int col = 0; col < game->cols; col++)
      if (reference_is_in_run (&before, (PbCell){ col, row }))
        {
          game->collected[(guchar) game->tiles[row][col]]++;
          game->tiles[row][col] = REFERENCE_HOLE;
          cleared = TRUE;
        }
  return cleared;
}

static void
fall_and_refill (Reference *game, int col)
{
  int lowest_hole = game->rows - 1;

  for (int row = game->rows - 1; row >= 0; row--)
    if (game->tiles[row][col] != REFERENCE_HOLE)
      swap (game, (PbCell){ col, row }, (PbCell){ col, lowest_hole-- });

  while (lowest_hole >= 0 && *game->queues[col] != '\0')
    game->tiles[lowest_hole--][col] = *game->queues[col]++;

  if (lowest_hole >= 0 && game->empty_column == 0)
    game->empty_column = col + 1;
}

void
reference_move (Reference *game, PbCell a, PbCell b)
{
  swap (game, a, b);
  for (game->clear_step = 0; game->empty_column == 0 && clear_runs (game); game->clear_step++)
    for (int col = 0; col < game->cols; col++)
      fall_and_refill (game, col);
}
