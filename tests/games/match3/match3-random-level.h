/* Random match-3 levels for tests. Their boards are painted, and hold no run. */

#pragma once

#include "match3-mechanics.h"
#include "pb-json.h"
#include "pb-rng.h"

/* The data of a level with the mechanics @used, of which EXTRA_MECHANIC is placed specials. Without
 * WINNABLE it has goals of all kinds, and one that is never met. It has no portal loop. */
JsonNode *match3_random_level (int cols,
                               int rows,
                               int n_colors,
                               gboolean refills_at_random,
                               Mechanics used,
                               PbRng *rng);
