#include "match3-layers.h"

/* The cells of a column that can take part in a swap. */
typedef struct
{
  guint64 all;
  guint64 tiles;
  guint64 specials;
  guint64 color_clearers;
} Movers;

void
match3_layers_set (Match3Layers *layers, PbCell cell, Match3Cell content)
{
  int height = layers->rows - 1 - cell.row;
  guint64 others = ~((guint64) 0xf << 4 * height);
  guint64 cover = content.jelly + (content.locked ? 8 : 0);

  layers->things[cell.col] = (layers->things[cell.col] & others)
                             | (guint64) content.thing << 4 * height;
  layers->covers[cell.col] = (layers->covers[cell.col] & others) | cover << 4 * height;
  layers->fuses[MATCH3_MAX_SIDE * cell.col + height] = content.has_fuse ? 1 + content.fuse : 0;
  layers->has_fuses |= content.has_fuse;
}

Match3Census
match3_layers_count (const Match3Layers *layers, const Match3Board *board)
{
  Match3Census census = { 0 };

  for (int col = 0; col < board->cols; col++)
    {
      guint64 jelly = match3_layers_mark_jelly (layers, col);

      census.jelly_cells += match3_column_count (jelly);
      for (; jelly != 0; jelly &= jelly - 1)
        census.jelly += match3_column_get (layers->covers[col] & MATCH3_VALUE_BITS, jelly);
      census.crates += match3_column_count (match3_layers_mark_crates (layers, col));
      census.vines += match3_column_count (match3_layers_mark_vines (layers, col));
      census.acorns += match3_column_count (match3_layers_mark_acorns (layers, col));
      census.locks += match3_column_count (match3_layers_mark_locks (layers, col));
      census.specials += match3_column_count (match3_layers_mark_specials (layers, col));
    }
  return census;
}

void
match3_layers_shorten_fuses (Match3Layers *layers)
{
  if (!layers->has_fuses)
    return;

  for (Match3Spot spot = 0; spot < MATCH3_MAX_CELLS; spot++)
    layers->fuses[spot] -= layers->fuses[spot] > 1;
}

gboolean
match3_layers_find_burnt (const Match3Layers *layers, const Match3Board *board, PbCell *cell)
{
  if (!layers->has_fuses)
    return FALSE;

  PB_FOR_EACH_CELL (each, match3_board_area (board))
    if (layers->fuses[match3_board_spot (board, each)] == 1)
      {
        *cell = each;
        return TRUE;
      }
  return FALSE;
}

void
match3_layers_swap (Match3Layers *layers, Match3Board *board, Match3Swap swap)
{
  match3_board_swap (board, swap);
  match3_columns_swap (layers->things, board, swap);
  if (layers->has_fuses)
    {
      guint8 *a = &layers->fuses[match3_board_spot (board, swap.a)];
      guint8 *b = &layers->fuses[match3_board_spot (board, swap.b)];
      guint8 fuse = *a;

      *a = *b;
      *b = fuse;
    }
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
  return (match3_layers_mark_movable (layers, board, swap.a.col)
          & match3_board_mark (board, swap.a))
         && (match3_layers_mark_movable (layers, board, swap.b.col)
             & match3_board_mark (board, swap.b));
}

static inline Movers
find_movers (const Match3Layers *layers, const Match3Board *board, int col)
{
  guint64 tiles;

  if (col == board->cols)
    return (Movers){ 0 };

  tiles = match3_column_filled (board->columns[MATCH3_PADDING + col]) & ~layers->covers[col];
  return (Movers){
    .all = match3_layers_mark_movable (layers, board, col),
    .tiles = tiles,
    .specials = tiles & match3_column_at_least (layers->things[col], MATCH3_ROW_CLEARER),
    .color_clearers = tiles & match3_column_at_least (layers->things[col], MATCH3_COLOR_CLEARER),
  };
}

static inline guint64
mark_combinations (Movers a, Movers b)
{
  return (a.specials & b.specials) | (a.color_clearers & b.tiles) | (a.tiles & b.color_clearers);
}

/* Those of @cells after whose swap with the neighbour in the direction @step a run stands. */
static guint64
try_swaps (const Match3Board *board, int col, guint64 cells, PbCell step)
{
  guint64 legal = 0;

  for (; cells != 0; cells &= cells - 1)
    {
      PbCell cell = match3_board_cell (board, match3_spot_at (col, cells));
      Match3Board trial = *board;
      Match3Marks runs;

      match3_board_swap (&trial, (Match3Swap){ cell, pb_cell_add (cell, step) });
      if (match3_board_find_runs (&trial, &runs))
        legal |= match3_column_lowest (cells);
    }
  return legal;
}

int
match3_layers_find_swaps (const Match3Layers *layers, const Match3Board *board, Match3Swaps *swaps)
{
  Match3Marks runs;
  gboolean run_stands = match3_board_find_runs (board, &runs);
  Movers here = find_movers (layers, board, 0);
  int count = 0;

  for (int col = 0; col < board->cols; col++)
    {
      const guint64 *column = &board->columns[MATCH3_PADDING + col];
      Movers right = find_movers (layers, board, col + 1);
      Movers above = { here.all >> 4, here.tiles >> 4, here.specials >> 4,
                       here.color_clearers >> 4 };
      guint64 across = here.all & right.all;
      guint64 up = here.all & above.all;

      if (run_stands)
        {
          across = try_swaps (board, col, across, (PbCell){ 1, 0 });
          up = try_swaps (board, col, up, (PbCell){ 0, -1 });
        }
      else
        {
          across &= (here.tiles & match3_column_lands_in_run (column, 1, 0))
                    | (right.tiles & match3_column_lands_in_run (column + 1, -1, 0));
          up &= (here.tiles & match3_column_lands_in_run (column, 0, 1))
                | (above.tiles & match3_column_lands_in_run (column, 0, -1) >> 4);
        }

      swaps->across.columns[col] = across | mark_combinations (here, right);
      swaps->up.columns[col] = up | mark_combinations (here, above);
      count += match3_column_count (swaps->across.columns[col])
               + match3_column_count (swaps->up.columns[col]);
      here = right;
    }
  return count;
}
