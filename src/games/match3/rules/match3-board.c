#include "match3-board.h"

#define MARK_BITS G_GUINT64_CONSTANT (0x8888888888888888)
#define TILE_BITS G_GUINT64_CONSTANT (0x7777777777777777)

/* Tiles are below 8, so adding 7 carries into a cell's mark bit unless the cell is 0. In the words
 * that the next two return, only the mark bits mean anything. */
static inline guint64
filled (guint64 column)
{
  return column + TILE_BITS;
}

/* The cells of @column that equal the cell @across columns to the right and @up rows higher. */
static inline guint64
equals (const guint64 *column, int across, int up)
{
  guint64 other = up >= 0 ? column[across] >> 4 * up : column[across] << -4 * up;

  return ~filled (column[0] ^ other);
}

static inline int
count_marks (guint64 marks)
{
  guint64 in_bytes = ((marks >> 3) + (marks >> 7)) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);

  return (int) (in_bytes * G_GUINT64_CONSTANT (0x0101010101010101) >> 56);
}

/* The shift of the lowest marked cell. */
static inline int
lowest_mark (guint64 marks)
{
  return __builtin_ctzll (marks) - 3;
}

void
match3_board_swap (Match3Board *board, Match3Swap swap)
{
  Match3Tile tile = match3_board_get (board, swap.a);

  match3_board_set (board, swap.a, match3_board_get (board, swap.b));
  match3_board_set (board, swap.b, tile);
}

int
match3_board_count (const Match3Board *board, Match3Tile tile)
{
  int count = 0;

  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    count += match3_board_get (board, cell) == tile;
  return count;
}

gboolean
match3_board_find_runs (const Match3Board *board, Match3Marks *runs)
{
  guint64 any = 0;
  guint64 began_one_back = 0;
  guint64 began_two_back = 0;

  for (int col = 0; col < board->cols; col++)
    {
      const guint64 *column = &board->columns[MATCH3_PADDING + col];
      guint64 tiles = filled (*column) & MARK_BITS;
      guint64 begins_up = tiles & equals (column, 0, 1) & equals (column, 0, 2);
      guint64 begins_across = tiles & equals (column, 1, 0) & equals (column, 2, 0);

      runs->columns[col] = begins_up | begins_up << 4 | begins_up << 8 | begins_across
                           | began_one_back | began_two_back;
      any |= runs->columns[col];
      began_two_back = began_one_back;
      began_one_back = begins_across;
    }
  return any != 0;
}

int
match3_board_count_along (const Match3Board *board, PbCell cell, PbCell step, Match3Tile tile)
{
  int count = 0;

  for (cell = pb_cell_add (cell, step);
       pb_area_contains (match3_board_area (board), cell) && match3_board_get (board, cell) == tile;
       cell = pb_cell_add (cell, step))
    count++;
  return count;
}

gboolean
match3_board_completes_run (const Match3Board *board, PbCell cell, Match3Tile tile)
{
  for (int axis = 0; axis < 2; axis++)
    if (match3_board_count_along (board, cell, pb_directions[axis], tile)
          + match3_board_count_along (board, cell, pb_directions[axis + 2], tile)
        >= 2)
      return TRUE;
  return FALSE;
}

/* The cells of @column whose tile would complete a run if it moved one step: with the two ahead of
 * where it lands, the two on either side, or one on each. */
G_ALWAYS_INLINE static inline guint64
lands_in_run (const guint64 *column, int across, int up)
{
  guint64 one_side = equals (column, across + up, up + across);
  guint64 other_side = equals (column, across - up, up - across);

  return (equals (column, 2 * across, 2 * up) & equals (column, 3 * across, 3 * up))
         | (one_side & equals (column, across + 2 * up, up + 2 * across))
         | (other_side & equals (column, across - 2 * up, up - 2 * across))
         | (one_side & other_side);
}

int
match3_board_find_swaps (const Match3Board *board, Match3Swaps *swaps)
{
  int count = 0;

  for (int col = 0; col < board->cols; col++)
    {
      const guint64 *column = &board->columns[MATCH3_PADDING + col];
      guint64 tiles = filled (*column) & MARK_BITS;
      guint64 across = tiles & filled (column[1])
                       & (lands_in_run (column, 1, 0) | lands_in_run (column + 1, -1, 0));
      guint64 up = tiles & tiles >> 4
                   & (lands_in_run (column, 0, 1) | lands_in_run (column, 0, -1) >> 4);

      swaps->across.columns[col] = across;
      swaps->up.columns[col] = up;
      count += count_marks (across) + count_marks (up);
    }
  return count;
}

static gboolean
try_swap (const Match3Board *board, PbCell cell, PbCell other, Match3Marks *legal)
{
  Match3Board trial = *board;
  Match3Marks runs;

  if (!pb_area_contains (match3_board_area (board), other)
      || match3_board_get (board, cell) == MATCH3_EMPTY
      || match3_board_get (board, other) == MATCH3_EMPTY)
    return FALSE;

  match3_board_swap (&trial, (Match3Swap){ cell, other });
  if (!match3_board_find_runs (&trial, &runs))
    return FALSE;

  legal->columns[cell.col] |= (guint64) 8 << match3_board_shift (board, cell.row);
  return TRUE;
}

int
match3_board_try_swaps (const Match3Board *board, Match3Swaps *swaps)
{
  int count = 0;

  *swaps = (Match3Swaps){ 0 };
  for (int col = 0; col < board->cols; col++)
    for (int row = 0; row < board->rows; row++)
      {
        count += try_swap (board, (PbCell){ col, row }, (PbCell){ col + 1, row }, &swaps->across);
        count += try_swap (board, (PbCell){ col, row }, (PbCell){ col, row - 1 }, &swaps->up);
      }
  return count;
}

/* Finds mark number *@index in @marks, or else takes their count off it. */
static gboolean
find_mark (guint64 marks, const Match3Board *board, int *index, int *row)
{
  int count = count_marks (marks);

  if (*index >= count)
    {
      *index -= count;
      return FALSE;
    }

  for (int i = 0; i < *index; i++)
    marks &= marks - 1;
  *row = board->rows - 1 - lowest_mark (marks) / 4;
  return TRUE;
}

Match3Swap
match3_swaps_get (const Match3Swaps *swaps, const Match3Board *board, int index)
{
  int row;

  for (int col = 0; col < board->cols; col++)
    {
      if (find_mark (swaps->across.columns[col], board, &index, &row))
        return (Match3Swap){ { col, row }, { col + 1, row } };
      if (find_mark (swaps->up.columns[col], board, &index, &row))
        return (Match3Swap){ { col, row - 1 }, { col, row } };
    }
  g_assert_not_reached ();
}

int
match3_board_collapse (Match3Board *board, const Match3Marks *marks, int col, int *counts)
{
  guint64 column = board->columns[MATCH3_PADDING + col];
  int n_taken = 0;

  /* The marks fall with the tiles. */
  for (guint64 left = marks->columns[col]; left != 0; left = (left & (left - 1)) >> 4)
    {
      int shift = lowest_mark (left);
      guint64 below = ((guint64) 1 << shift) - 1;

      counts[column >> shift & 0xf]++;
      column = (column & below) | (column >> 4 & ~below);
      n_taken++;
    }

  board->columns[MATCH3_PADDING + col] = column;
  return n_taken;
}

void
match3_marks_list (const Match3Marks *marks, const Match3Board *board, GArray *cells)
{
  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    if (match3_marks_has (marks, board, cell))
      g_array_append_val (cells, cell);
}
