#include "match3-board.h"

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
      guint64 begins_up = match3_column_begins_run (column, 0, 1);
      guint64 begins_across = match3_column_begins_run (column, 1, 0);

      runs->columns[col] = begins_up | begins_up << 4 | begins_up << 8 | begins_across
                           | began_one_back | began_two_back;
      any |= runs->columns[col];
      began_two_back = began_one_back;
      began_one_back = begins_across;
    }
  return any != 0;
}

gboolean
match3_board_completes_run (const Match3Board *board, PbCell cell, Match3Tile tile)
{
  const guint64 *column = &board->columns[MATCH3_PADDING + cell.col];
  guint64 alike[5]; /* where @tile is, from two columns to the left to two to the right */
  guint64 runs;

  for (int i = 0; i < 5; i++)
    alike[i] = ~match3_column_filled (column[i - 2] ^ tile * MATCH3_ONE_BITS) & MATCH3_MARK_BITS;

  runs = (alike[0] & alike[1]) | (alike[1] & alike[3]) | (alike[3] & alike[4])
         | (alike[2] << 8 & alike[2] << 4) | (alike[2] << 4 & alike[2] >> 4)
         | (alike[2] >> 4 & alike[2] >> 8);
  return (runs & match3_board_mark (board, cell)) != 0;
}

int
match3_board_find_swaps (const Match3Board *board, Match3Swaps *swaps)
{
  int count = 0;

  for (int col = 0; col < board->cols; col++)
    {
      const guint64 *column = &board->columns[MATCH3_PADDING + col];
      guint64 tiles = match3_column_filled (*column);
      guint64 across = tiles & match3_column_filled (column[1])
                       & (match3_column_lands_in_run (column, 1, 0)
                          | match3_column_lands_in_run (column + 1, -1, 0));
      guint64 up = tiles & tiles >> 4
                   & (match3_column_lands_in_run (column, 0, 1)
                      | match3_column_lands_in_run (column, 0, -1) >> 4);

      swaps->across.columns[col] = across;
      swaps->up.columns[col] = up;
      count += match3_column_count (across) + match3_column_count (up);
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
static inline gboolean
find_mark (guint64 marks, const Match3Board *board, int *index, int *row)
{
  int count = match3_column_count (marks);

  if (*index >= count)
    {
      *index -= count;
      return FALSE;
    }

  for (int i = 0; i < *index; i++)
    marks &= marks - 1;
  *row = board->rows - 1 - match3_column_shift (marks) / 4;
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

void
match3_swaps_list (const Match3Swaps *swaps, const Match3Board *board, Match3Swap *list)
{
  for (int col = 0; col < board->cols; col++)
    {
      for (guint64 left = swaps->across.columns[col]; left != 0; left &= left - 1)
        {
          PbCell cell = match3_board_cell (board, match3_spot_at (col, left));

          *list++ = (Match3Swap){ cell, { col + 1, cell.row } };
        }
      for (guint64 left = swaps->up.columns[col]; left != 0; left &= left - 1)
        {
          PbCell cell = match3_board_cell (board, match3_spot_at (col, left));

          *list++ = (Match3Swap){ { col, cell.row - 1 }, cell };
        }
    }
}

int
match3_board_collapse (Match3Board *board, const Match3Marks *marks, int col, int *counts)
{
  guint64 column = board->columns[MATCH3_PADDING + col];
  int n_taken = 0;

  /* The marks fall with the tiles. */
  for (guint64 left = marks->columns[col]; left != 0; left = (left & (left - 1)) >> 4)
    {
      int shift = match3_column_shift (left);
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
