/* How much is left to do on a board. */

#pragma once

#include "match3-rules.h"

/* What is on a board, as far as the goals care. */
typedef struct
{
  int crate_points;
  int acorn_steps; /* the tiles and blockers that must go before all acorns are collected */
  int specials;    /* their worth, where a plain line clearer has 2 */
} Match3Stock;

Match3Stock match3_take_stock (const Match3Board *board, const Match3Layers *layers);

/* How far @state is from a win. It is a guess that orders positions; nothing is proved by it. */
int match3_guess_distance (const Match3State *state, const Match3Level *level);
