/* How good a placement is, by Pierre Dellacherie's six features. */

#pragma once

#include "tetris-board.h"

/* Values are in halves of a feature's unit, since a piece's middle may lie between two rows. */
#define TETRIS_POINT 2

typedef struct
{
  int landing_halves;     /* from the floor to the piece's middle, in half rows */
  int eroded_cells;       /* the lines cleared, times the piece's own cells in them */
  int row_transitions;    /* in all rows, the hidden ones too; the walls are filled */
  int column_transitions; /* the floor is filled, and above the well is nothing */
  int holes;              /* empty cells with a block anywhere above */
  int wells;              /* 1 + 2 + … + n for n empty cells in a column, blocked on both sides */
} TetrisFeatures;

/* A board by columns, with what makes it quick to try many placements on it. */
typedef struct
{
  /* Bit 0 is on the floor. Column c is at c + 1 in each array, between the walls. */
  guint32 columns[TETRIS_COLS + 2];
  int heights[TETRIS_COLS + 2];
  int wells[TETRIS_COLS + 2];
  guint32 full_before[TETRIS_COLS + 2]; /* the rows that are filled from the left wall to here */
  guint32 full_after[TETRIS_COLS + 2];  /* and from here to the right wall */
  int height;
  int holes;
  int value; /* of the four features that describe a board */
} TetrisStack;

/* A piece in one of its turns, by columns, without the empty part of its box. */
typedef struct
{
  TetrisKind kind;
  PbCell corner; /* its bottom left within the box */
  int width;
  int height;
  int perimeter;
  guint32 columns[TETRIS_BOX];
  int bottoms[TETRIS_BOX];
} TetrisOutline;

/* Where the bottom left of an outline is: its column, and the rows under it. */
typedef struct
{
  int col;
  int lift;
} TetrisSpot;

/* How many of its turns differ in more than their place: the first 1, 2 or 4. */
int tetris_kind_count_outlines (TetrisKind kind);
const TetrisOutline *tetris_outline_get (TetrisKind kind, int turns);

static inline TetrisSpot
tetris_outline_locate (const TetrisOutline *outline, TetrisPiece piece)
{
  return (TetrisSpot){ piece.at.col + outline->corner.col,
                       TETRIS_ROWS - 1 - piece.at.row - outline->corner.row };
}

/* Where @outline lands if it falls down @col from above the whole stack. */
static inline TetrisSpot
tetris_stack_drop (const TetrisStack *stack, const TetrisOutline *outline, int col)
{
  int lift = 0;

  for (int i = 0; i < outline->width; i++)
    lift = MAX (lift, stack->heights[col + 1 + i] - outline->bottoms[i]);
  return (TetrisSpot){ col, lift };
}

void tetris_stack_init (TetrisStack *stack, const TetrisBoard *board);
/* Sets a piece down, or a bomb off, and clears lines. Returns the features of the result. */
TetrisFeatures
tetris_stack_place (TetrisStack *stack, const TetrisOutline *outline, TetrisSpot spot);
/* Higher is better. */
int tetris_features_get_value (TetrisFeatures features);
/* The value of what tetris_stack_place() would return, found much faster. */
int tetris_stack_evaluate (const TetrisStack *stack, const TetrisOutline *outline, TetrisSpot spot);
/* A copy of @stack, which has no holes, on which tetris_stack_evaluate() takes the right column for
 * the wall and sees no lines. It is good for nothing else, and not for bombs. */
TetrisStack tetris_stack_narrow (const TetrisStack *stack);
