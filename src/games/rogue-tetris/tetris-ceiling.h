/* What no play of a level exceeds, from its numbers alone. The check holds the goal against it. */

#pragma once

#include "tetris-level.h"

typedef struct
{
  double lines;
  double score;
  double exp;
  int level_ups;
} TetrisCeiling;

TetrisCeiling tetris_level_get_ceiling (const TetrisLevel *level);
