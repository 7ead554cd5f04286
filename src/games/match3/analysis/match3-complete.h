/* Lengthening a level's queues until no line of play runs out of them. */

#pragma once

#include "match3-search.h"

/* Follows every line of @search, which must be of @level, adding a tile wherever a queue runs out.
 * Returns FALSE if a line halts even so, or if the budget does not reach. */
gboolean match3_grow_queues (Match3Search *search, Match3Level *level, PbRng *rng);
