/* Match-3 as docs/match3.md tells it, written to be plainly right. It shares no code with the game.
 * It does not deal, shuffle or decide the result. Members that are left 0 turn a mechanic off. */

#pragma once

#include "pb-geometry.h"
#include "pb-rng.h"

#define REFERENCE_MAX_SIDE 16
#define REFERENCE_VACANT '_'

/* What a comparison can prove to have met. */
typedef enum
{
  SEEN_FALL_PAST_HOLE,
  SEEN_JELLY_CLEARED,
  SEEN_CRATE_DENTED,
  SEEN_CRATE_BROKEN,
  SEEN_FALL_PAST_CRATE,
  SEEN_LOCK_BROKEN,
  SEEN_FALL_PAST_LOCK,
  SEEN_VINE_CLEARED,
  SEEN_VINE_GROWN,
  SEEN_ACORN_SWAPPED,
  SEEN_ACORN_DROPPED,
  SEEN_LINE_MADE,
  SEEN_BOMB_MADE,
  SEEN_COLOR_MADE,
  SEEN_CHAIN,
  SEEN_LINE_AND_LINE,
  SEEN_LINE_AND_BOMB,
  SEEN_BOMB_AND_BOMB,
  SEEN_COLOR_AND_TILE,
  SEEN_COLOR_AND_LINE,
  SEEN_COLOR_AND_BOMB,
  SEEN_COLOR_AND_COLOR,
  N_SEEN,
} ReferenceSeen;

/* The grids are by row, then column. */
typedef struct
{
  int cols;
  int rows;
  char tiles[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE + 1]; /* the letters of "board" */
  char placed[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];    /* one of "-|*@", or 0 */
  char jelly[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];     /* 0 to 2 */
  char locks[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];     /* 0 or 1 */
  const char *queues[REFERENCE_MAX_SIDE];                 /* what is left of each */
  const char *colors; /* of random refill after the queues, evenly; may be NULL */
  gboolean makes_specials;
  PbRng rng;

  int collected[128]; /* by letter, "A" among them */
  int score;
  int clear_step;
  int empty_column; /* from 1; 0 unless a queue has run out */
  int seen[N_SEEN];
} Reference;

gboolean reference_is_in_run (const Reference *game, PbCell cell);
/* @a and @b share an edge, and no run stands. */
gboolean reference_is_legal (const Reference *game, PbCell a, PbCell b);
/* Makes a legal swap, with its whole cascade and the growth of a vine. */
void reference_move (Reference *game, PbCell a, PbCell b);
