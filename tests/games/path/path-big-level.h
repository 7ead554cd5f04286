/* Levels as large as shipped ones: 36x36, with 125 paths and 60 single-use turners. */

#pragma once

#include "pb-level.h"

#define BIG_N_PATHS 125
#define BIG_N_TURNERS 60

/* It is made backwards from a win, so it has one. */
PbLevel *big_level_new (guint64 seed);
/* @level with one turner turned, or with two paths linked. That may or may not cost the win. */
PbLevel *big_level_spoil (const PbLevel *level, PbRng *rng);
