/* A board of tiles, in the columns of match3-column.h, and the search for runs and legal swaps. */

#pragma once

#include "match3-column.h"
#include "pb-geometry.h"

#define MATCH3_MIN_SIDE 3
#define MATCH3_MAX_SIDE 16
#define MATCH3_MAX_SWAPS (2 * MATCH3_MAX_SIDE * (MATCH3_MAX_SIDE - 1))
#define MATCH3_N_COLORS 6
/* Empty columns on both sides, so that looking three cells aside needs no test. */
#define MATCH3_PADDING 3

typedef enum
{
  MATCH3_EMPTY,
  MATCH3_RED,
  MATCH3_TEAL,
  MATCH3_GOLD,
  MATCH3_VIOLET,
  MATCH3_BLUE,
  MATCH3_PINK,
} Match3Tile;

typedef struct
{
  int cols;
  int rows;
  guint64 columns[MATCH3_PADDING + MATCH3_MAX_SIDE + MATCH3_PADDING];
} Match3Board;

/* A set of cells, laid out like a board: the highest bit of a cell's four is set if it is in. */
typedef struct
{
  guint64 columns[MATCH3_MAX_SIDE];
} Match3Marks;

/* A cell as an index for tables: MATCH3_MAX_SIDE times its column, plus the rows below it. */
typedef int Match3Spot;

typedef struct
{
  PbCell a;
  PbCell b;
} Match3Swap;

/* Each swap is marked on its left or lower cell. */
typedef struct
{
  Match3Marks across;
  Match3Marks up;
} Match3Swaps;

static inline PbArea
match3_board_area (const Match3Board *board)
{
  return (PbArea){ 0, 0, board->cols, board->rows };
}

static inline int
match3_board_shift (const Match3Board *board, int row)
{
  return 4 * (board->rows - 1 - row);
}

static inline guint64
match3_board_mark (const Match3Board *board, PbCell cell)
{
  return (guint64) 8 << match3_board_shift (board, cell.row);
}

static inline Match3Spot
match3_board_spot (const Match3Board *board, PbCell cell)
{
  return MATCH3_MAX_SIDE * cell.col + board->rows - 1 - cell.row;
}

/* The lowest of the @marks of a column. */
static inline Match3Spot
match3_spot_at (int col, guint64 marks)
{
  return MATCH3_MAX_SIDE * col + (match3_column_shift (marks) >> 2);
}

static inline int
match3_spot_col (Match3Spot spot)
{
  return spot >> 4;
}

static inline guint64
match3_spot_mark (Match3Spot spot)
{
  return (guint64) 8 << 4 * (spot & 0xf);
}

static inline PbCell
match3_board_cell (const Match3Board *board, Match3Spot spot)
{
  return (PbCell){ match3_spot_col (spot), board->rows - 1 - (spot & 0xf) };
}

static inline Match3Tile
match3_board_get (const Match3Board *board, PbCell cell)
{
  return board->columns[MATCH3_PADDING + cell.col] >> match3_board_shift (board, cell.row) & 0xf;
}

static inline void
match3_board_set (Match3Board *board, PbCell cell, Match3Tile tile)
{
  guint64 *column = &board->columns[MATCH3_PADDING + cell.col];
  int shift = match3_board_shift (board, cell.row);

  *column = (*column & ~((guint64) 0xf << shift)) | (guint64) tile << shift;
}

static inline gboolean
match3_marks_has (const Match3Marks *marks, const Match3Board *board, PbCell cell)
{
  return (marks->columns[cell.col] >> match3_board_shift (board, cell.row) & 8) != 0;
}

static inline gboolean
match3_marks_has_spot (const Match3Marks *marks, Match3Spot spot)
{
  return (marks->columns[match3_spot_col (spot)] & match3_spot_mark (spot)) != 0;
}

static inline void
match3_marks_set (Match3Marks *marks, const Match3Board *board, PbCell cell, gboolean is_in)
{
  guint64 bit = match3_board_mark (board, cell);

  marks->columns[cell.col] = is_in ? marks->columns[cell.col] | bit
                                   : marks->columns[cell.col] & ~bit;
}

/* Exchanges two cells of @columns, which are laid out like those of @board. */
static inline void
match3_columns_swap (guint64 *columns, const Match3Board *board, Match3Swap swap)
{
  int a = match3_board_shift (board, swap.a.row);
  int b = match3_board_shift (board, swap.b.row);
  guint64 difference = (columns[swap.a.col] >> a ^ columns[swap.b.col] >> b) & 0xf;

  columns[swap.a.col] ^= difference << a;
  columns[swap.b.col] ^= difference << b;
}

static inline void
match3_board_swap (Match3Board *board, Match3Swap swap)
{
  match3_columns_swap (board->columns + MATCH3_PADDING, board, swap);
}

/* How many cells hold @tile. */
int match3_board_count (const Match3Board *board, Match3Tile tile);

/* Marks every tile in a run of three or more, and returns whether there is any. */
gboolean match3_board_find_runs (const Match3Board *board, Match3Marks *runs);
/* Whether the coloured @tile at @cell would be part of a run. */
gboolean match3_board_completes_run (const Match3Board *board, PbCell cell, Match3Tile tile);

/* Finds the swaps of two tiles that make a run, and returns how many. No run may stand already. */
int match3_board_find_swaps (const Match3Board *board, Match3Swaps *swaps);
/* The same on any board, by trying each swap: one that leaves a run standing is legal too. */
int match3_board_try_swaps (const Match3Board *board, Match3Swaps *swaps);
/* Swap number @index, with the left or upper cell first. */
Match3Swap match3_swaps_get (const Match3Swaps *swaps, const Match3Board *board, int index);
/* Fills @list with them all, in that order. */
void match3_swaps_list (const Match3Swaps *swaps, const Match3Board *board, Match3Swap *list);

/* Takes the tiles in @marks out of a column, lets the others fall, and adds the taken ones to
 * @counts, by tile. Returns how many it took. */
int match3_board_collapse (Match3Board *board, const Match3Marks *marks, int col, int *counts);

/* Appends the marked cells to a GArray of PbCell, row by row. */
void match3_marks_list (const Match3Marks *marks, const Match3Board *board, GArray *cells);
