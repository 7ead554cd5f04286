/* Match-3 with queue refill, written to be plainly right. It shares no code with the game. */

#pragma once

#include "pb-geometry.h"

#define REFERENCE_MAX_SIDE 16
#define REFERENCE_HOLE '_'

typedef struct
{
  int cols;
  int rows;
  char tiles[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE + 1]; /* rows of letters */
  const char *queues[REFERENCE_MAX_SIDE];                 /* what is left of each */
  int collected[128];                                     /* by letter */
  int clear_step;
  int empty_column; /* from 1; 0 unless a queue has run out */
} Reference;

gboolean reference_is_in_run (const Reference *game, PbCell cell);
gboolean reference_is_legal (const Reference *game, PbCell a, PbCell b);
/* Makes a legal swap, with its whole cascade. */
void reference_move (Reference *game, PbCell a, PbCell b);
