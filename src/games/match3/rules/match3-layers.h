/* What a cell holds beside its tile's colour: the optional mechanics.
 *
 * A cell without a coloured tile is MATCH3_EMPTY on the Match3Board, so the search for runs needs
 * to know nothing of holes, crates and acorns.
 */

#pragma once

#include "match3-board.h"

#define MATCH3_MAX_CELLS (MATCH3_MAX_SIDE * MATCH3_MAX_SIDE)
#define MATCH3_MAX_FUSE 250

/* Their order lets one comparison pick a kind out of a whole column. */
typedef enum
{
  MATCH3_PLAIN,
  /* Specials, which ride on a coloured tile */
  MATCH3_ROW_CLEARER,
  MATCH3_COLUMN_CLEARER,
  MATCH3_BOMB,
  MATCH3_COLOR_CLEARER,
  /* In place of a tile */
  MATCH3_ACORN,
  MATCH3_HOLE,
  MATCH3_STONE,
  MATCH3_VINE,
  MATCH3_CRATE_1,
  MATCH3_CRATE_2,
  MATCH3_CRATE_3,
  MATCH3_CRATE_4,
  MATCH3_CRATE_5,
} Match3Thing;

/* The thing and the fuse move with a tile, while jelly and a lock stay. */
typedef struct
{
  guint8 thing; /* Match3Thing */
  guint8 jelly;
  guint8 locked;
  guint8 has_fuse;
  guint8 fuse; /* its moves left */
} Match3Cell;

/* One cell whole. Zeroed, it is vacant, or in a level a random tile. */
typedef struct
{
  Match3Tile tile;
  Match3Cell cell;
} Match3Stack;

/* Empty but for its rows, it holds nothing. */
typedef struct
{
  int rows;
  gboolean has_fuses;              /* or has had any */
  guint64 things[MATCH3_MAX_SIDE]; /* columns of Match3Thing */
  guint64
    covers[MATCH3_MAX_SIDE];      /* columns of the layers of jelly, marked where there is a lock */
  guint8 fuses[MATCH3_MAX_CELLS]; /* by Match3Spot: 1 more than the moves left, or 0 */
} Match3Layers;

/* What is left on a board for the goals to count. */
typedef struct
{
  int jelly; /* layers */
  int jelly_cells;
  int crates; /* vines among them */
  int vines;
  int acorns;
  int locks;
  int specials;
} Match3Census;

/* Single cells */

static inline Match3Cell
match3_layers_get (const Match3Layers *layers, PbCell cell)
{
  int height = layers->rows - 1 - cell.row;
  guint64 cover = layers->covers[cell.col] >> 4 * height;
  int fuse = layers->fuses[MATCH3_MAX_SIDE * cell.col + height];

  return (Match3Cell){
    .thing = layers->things[cell.col] >> 4 * height & 0xf,
    .jelly = cover & 7,
    .locked = cover >> 3 & 1,
    .has_fuse = fuse > 0,
    .fuse = MAX (0, fuse - 1),
  };
}

void match3_layers_set (Match3Layers *layers, PbCell cell, Match3Cell content);

static inline Match3Stack
match3_stack_at (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  return (Match3Stack){ match3_board_get (board, cell), match3_layers_get (layers, cell) };
}

static inline gboolean
match3_is_special (Match3Thing thing)
{
  return thing >= MATCH3_ROW_CLEARER && thing <= MATCH3_COLOR_CLEARER;
}

/* A vine is one too. */
static inline gboolean
match3_is_crate (Match3Thing thing)
{
  return thing >= MATCH3_VINE;
}

/* Whether a coloured tile belongs there. */
static inline gboolean
match3_cell_takes_tile (Match3Cell cell)
{
  return cell.thing < MATCH3_ACORN;
}

/* Whether what is there, if anything, falls and can be swapped. */
static inline gboolean
match3_cell_is_loose (Match3Cell cell)
{
  return cell.thing <= MATCH3_ACORN && !cell.locked;
}

/* Whether it is a place for a tile, without a special or a lock. */
static inline gboolean
match3_cell_is_bare (Match3Cell cell)
{
  return cell.thing == MATCH3_PLAIN && !cell.locked;
}

/* Whether the cell has room for a tile. */
static inline gboolean
match3_is_vacant (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  return match3_board_get (board, cell) == MATCH3_EMPTY
         && match3_cell_takes_tile (match3_layers_get (layers, cell));
}

/* Sets of the cells of one column */

/* Those with a thing from @first to @last, which is no crate. */
static inline guint64
match3_layers_mark (const Match3Layers *layers, int col, Match3Thing first, Match3Thing last)
{
  return match3_column_at_least (layers->things[col], (int) first)
         & ~match3_column_at_least (layers->things[col], (int) last + 1);
}

static inline guint64
match3_layers_mark_specials (const Match3Layers *layers, int col)
{
  return match3_layers_mark (layers, col, MATCH3_ROW_CLEARER, MATCH3_COLOR_CLEARER);
}

static inline guint64
match3_layers_mark_acorns (const Match3Layers *layers, int col)
{
  return match3_layers_mark (layers, col, MATCH3_ACORN, MATCH3_ACORN);
}

/* And the vines. */
static inline guint64
match3_layers_mark_crates (const Match3Layers *layers, int col)
{
  return layers->things[col] & MATCH3_MARK_BITS;
}

static inline guint64
match3_layers_mark_vines (const Match3Layers *layers, int col)
{
  return match3_layers_mark_crates (layers, col)
         & ~match3_column_filled (layers->things[col] & MATCH3_VALUE_BITS);
}

static inline guint64
match3_layers_mark_locks (const Match3Layers *layers, int col)
{
  return layers->covers[col] & MATCH3_MARK_BITS;
}

static inline guint64
match3_layers_mark_jelly (const Match3Layers *layers, int col)
{
  return match3_column_filled (layers->covers[col] & MATCH3_VALUE_BITS);
}

static inline guint64
match3_layers_mark_loose (const Match3Layers *layers, int col)
{
  return match3_column_all (layers->rows)
         & ~(match3_column_at_least (layers->things[col], MATCH3_HOLE) | layers->covers[col]);
}

/* Crates, vines and locks. */
static inline guint64
match3_layers_mark_breakable (const Match3Layers *layers, int col)
{
  return match3_layers_mark_crates (layers, col) | match3_layers_mark_locks (layers, col);
}

/* Those with room for a tile. */
static inline guint64
match3_layers_mark_vacant (const Match3Layers *layers, const Match3Board *board, int col)
{
  return match3_column_all (board->rows)
         & ~(match3_column_filled (board->columns[MATCH3_PADDING + col])
             | match3_column_at_least (layers->things[col], MATCH3_ACORN));
}

/* The tiles and acorns that have no lock. */
static inline guint64
match3_layers_mark_movable (const Match3Layers *layers, const Match3Board *board, int col)
{
  return (match3_column_filled (board->columns[MATCH3_PADDING + col])
          | match3_layers_mark_acorns (layers, col))
         & ~layers->covers[col];
}

/* Whole boards */

Match3Census match3_layers_count (const Match3Layers *layers, const Match3Board *board);
/* Takes a move off each fuse. */
void match3_layers_shorten_fuses (Match3Layers *layers);
/* Finds the first fuse, row by row, that has no move left. */
gboolean
match3_layers_find_burnt (const Match3Layers *layers, const Match3Board *board, PbCell *cell);

/* Exchanges what two cells hold: tiles with their specials and fuses, or acorns. */
void match3_layers_swap (Match3Layers *layers, Match3Board *board, Match3Swap swap);
/* Whether @swap sets specials off without a run: two of them, or a colour clearer and a tile. */
gboolean
match3_layers_combine (const Match3Layers *layers, const Match3Board *board, Match3Swap swap);
/* Whether both cells hold something that can be moved. */
gboolean
match3_layers_can_swap (const Match3Layers *layers, const Match3Board *board, Match3Swap swap);
/* Finds the legal swaps, and returns how many. A run may be standing. */
int
match3_layers_find_swaps (const Match3Layers *layers, const Match3Board *board, Match3Swaps *swaps);
