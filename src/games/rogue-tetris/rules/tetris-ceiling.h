/* What no play of a level exceeds, from its numbers alone. The check holds the goal against it.
 *
 * Unlike tetris-bounds.h it needs no piece limit, and gives figures for messages and fixes. It is
 * looser, as it knows neither which rows the blocks are in nor when an upgrade is offered. */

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
