/* What a cell holds beside its tile's colour: the optional mechanics.
 *
 * A cell without a coloured tile is MATCH3_EMPTY on the Match3Board, so the search for runs needs
 * to know nothing of holes, crates and acorns.
 */

#pragma once

#include "match3-board.h"

#define MATCH3_MAX_CELLS (MATCH3_MAX_SIDE * MATCH3_MAX_SIDE)
#define MATCH3_MAX_JELLY 2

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
  MATCH3_VINE,
  MATCH3_CRATE_1,
  MATCH3_CRATE_2,
  MATCH3_CRATE_3,
} Match3Thing;

typedef struct
{
  guint8 thing : 4; /* Match3Thing; it moves with the tile, while the other two stay */
  guint8 jelly : 2;
  guint8 locked : 2;
} Match3Cell;

typedef struct
{
  Match3Cell cells[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE]; /* by column, then row */
} Match3Layers;

/* What is left on a board for the goals to count. */
typedef struct
{
  int jelly;  /* layers */
  int crates; /* vines among them */
  int vines;
  int acorns;
  int locks;
} Match3Census;

static inline Match3Cell
match3_layers_get (const Match3Layers *layers, PbCell cell)
{
  return layers->cells[cell.col][cell.row];
}

static inline Match3Cell *
match3_layers_at (Match3Layers *layers, PbCell cell)
{
  return &layers->cells[cell.col][cell.row];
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

/* Whether what is there falls and can be swapped. */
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

/* Whether the cell waits for a tile. */
static inline gboolean
match3_is_vacant (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  return match3_board_get (board, cell) == MATCH3_EMPTY
         && match3_cell_takes_tile (match3_layers_get (layers, cell));
}

Match3Census match3_layers_count (const Match3Layers *layers, const Match3Board *board);
/* The lowest row of @col that is no hole, where acorns are collected; -1 if there is none. */
int match3_layers_get_floor (const Match3Layers *layers, const Match3Board *board, int col);

/* Exchanges two tiles with their specials, or a tile and an acorn. */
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

/* Lets all that is loose in @col fall, past all that is not, and takes out the acorns that reach
 * its floor. Returns how many those are. If @origins is given, it gets for each row the row that
 * its content has come from, or -1 if it is left vacant. */
int match3_layers_fall (Match3Layers *layers, Match3Board *board, int col, int *origins);
