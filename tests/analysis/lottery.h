/* A game whose win rate is known exactly. */

#pragma once

#include "pb-batch.h"

/* The lottery draws a number from 0 to 99. It is won if that is at least "hurdle" and below
 * 10 × "time", 40 × "tickets" and "points" / 100000. A "hurdle" above 80 is an error, and "luck"
 * does nothing. A draw below "void" halts. */
extern const PbGame lottery;

/* 4000 runs. */
PbBatch lottery_batch (void);
