#include "match3-layers.h"

Match3Census
match3_layers_count (const Match3Layers *layers, const Match3Board *board)
{
  Match3Census census = { 0 };

  for (int col = 0; col < board->cols; col++)
    for (int row = 0; row < board->rows; row++)
      {
        Match3Cell cell = layers->cells[col][row];

        census.jelly += cell.jelly;
        census.crates += match3_is_crate (cell.thing);
        census.vines += cell.thing == MATCH3_VINE;
        census.acorns += cell.thing == MATCH3_ACORN;
        census.locks += cell.locked;
      }
  return census;
}

int
match3_layers_get_floor (const Match3Layers *layers, const Match3Board *board, int col)
{
  int row = board->rows - 1;

  while (row >= 0 && layers->cells[col][row].thing == MATCH3_HOLE)
    row--;
  return row;
}

void
match3_layers_swap (Match3Layers *layers, Match3Board *board, Match3Swap swap)
{
  Match3Thing thing = match3_layers_get (layers, swap.a).thing;

  match3_layers_at (layers, swap.a)->thing = match3_layers_get (layers, swap.b).thing;
  match3_layers_at (layers, swap.b)->thing = thing;
  match3_board_swap (board, swap);
}

gboolean
match3_layers_combine (const Match3Layers *layers, const Match3Board *board, Match3Swap swap)
{
  Match3Thing a = match3_layers_get (layers, swap.a).thing;
  Match3Thing b = match3_layers_get (layers, swap.b).thing;

  return ((match3_is_special (a) && match3_is_special (b)) || a == MATCH3_COLOR_CLEARER
          || b == MATCH3_COLOR_CLEARER)
         && match3_board_get (board, swap.a) != MATCH3_EMPTY
         && match3_board_get (board, swap.b) != MATCH3_EMPTY;
}

gboolean
match3_layers_can_swap (const Match3Layers *layers, const Match3Board *board, Match3Swap swap)
{
  return match3_cell_is_loose (match3_layers_get (layers, swap.a))
         && match3_cell_is_loose (match3_layers_get (layers, swap.b))
         && !match3_is_vacant (board, layers, swap.a) && !match3_is_vacant (board, layers, swap.b);
}

static gboolean
leaves_run (const Match3Board *board, Match3Swap swap)
{
  Match3Board trial = *board;
  Match3Marks runs;

  match3_board_swap (&trial, swap);
  return match3_board_find_runs (&trial, &runs);
}

/* Sets of cells, laid out as a column of Match3Marks. */
typedef struct
{
  guint64 tiles; /* those that can be swapped; likewise the rest */
  guint64 acorns;
  guint64 specials;
  guint64 color_clearers;
} Movers;

static Movers
find_movers (const Match3Layers *layers, const Match3Board *board, int col)
{
  Movers movers = { 0 };

  for (PbCell cell = { col, 0 }; col < board->cols && cell.row < board->rows; cell.row++)
    {
      Match3Cell content = match3_layers_get (layers, cell);
      guint64 mark = content.locked ? 0 : (guint64) 8 << match3_board_shift (board, cell.row);

      movers.tiles |= match3_board_get (board, cell) != MATCH3_EMPTY ? mark : 0;
      movers.acorns |= content.thing == MATCH3_ACORN ? mark : 0;
      movers.specials |= match3_is_special (content.thing) ? mark : 0;
      movers.color_clearers |= content.thing == MATCH3_COLOR_CLEARER ? mark : 0;
    }
  return movers;
}

/* The swaps of each cell of a column with its neighbour in the direction @step. */
typedef struct
{
  int col;
  PbCell step;
  Movers cells;
  Movers neighbours;
} Pairs;

/* @legal comes with the board's own opinion, which holds for two coloured tiles while no run
 * stands; other swaps are tried. Returns how many are legal. */
static int
judge (const Match3Board *board, const Pairs *pairs, gboolean run_stands, guint64 *legal)
{
  const Movers *a = &pairs->cells;
  const Movers *b = &pairs->neighbours;
  guint64 possible = (a->tiles | a->acorns) & (b->tiles | b->acorns);
  guint64 doubtful = run_stands ? possible : possible & (a->acorns | b->acorns);

  *legal &= possible & ~doubtful;
  *legal |= a->tiles & b->tiles
            & ((a->specials & b->specials) | a->color_clearers | b->color_clearers);

  for (; doubtful != 0; doubtful &= doubtful - 1)
    {
      int bit = __builtin_ctzll (doubtful);
      PbCell cell = { pairs->col, board->rows - 1 - bit / 4 };

      if (leaves_run (board, (Match3Swap){ cell, pb_cell_add (cell, pairs->step) }))
        *legal |= (guint64) 1 << bit;
    }
  return __builtin_popcountll (*legal);
}

int
match3_layers_find_swaps (const Match3Layers *layers, const Match3Board *board, Match3Swaps *swaps)
{
  Match3Marks runs;
  gboolean run_stands = match3_board_find_runs (board, &runs);
  Movers here = find_movers (layers, board, 0);
  int count = 0;

  match3_board_find_swaps (board, swaps);
  for (int col = 0; col < board->cols; col++)
    {
      Movers right = find_movers (layers, board, col + 1);
      Movers above = { here.tiles >> 4, here.acorns >> 4, here.specials >> 4,
                       here.color_clearers >> 4 };

      count += judge (board, &(Pairs){ col, { 1, 0 }, here, right }, run_stands,
                      &swaps->across.columns[col]);
      count += judge (board, &(Pairs){ col, { 0, -1 }, here, above }, run_stands,
                      &swaps->up.columns[col]);
      here = right;
    }
  return count;
}

int
match3_layers_fall (Match3Layers *layers, Match3Board *board, int col, int *origins)
{
  int floor = match3_layers_get_floor (layers, board, col);
  PbCell to = { col, board->rows - 1 };
  int n_acorns = 0;

  for (int row = 0; origins != NULL && row < board->rows; row++)
    origins[row] = match3_cell_is_loose (layers->cells[col][row]) ? -1 : row;

  for (PbCell from = to; from.row >= 0; from.row--)
    {
      if (!match3_cell_is_loose (match3_layers_get (layers, from))
          || match3_is_vacant (board, layers, from))
        continue;

      while (!match3_cell_is_loose (match3_layers_get (layers, to)))
        to.row--;

      if (to.row == floor && match3_layers_get (layers, from).thing == MATCH3_ACORN)
        {
          match3_layers_at (layers, from)->thing = MATCH3_PLAIN;
          n_acorns++;
          continue;
        }

      if (to.row != from.row)
        match3_layers_swap (layers, board, (Match3Swap){ from, to });
      if (origins != NULL)
        origins[to.row] = from.row;
      to.row--;
    }
  return n_acorns;
}
