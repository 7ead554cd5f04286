/* The bands that a level's measures should lie in. They change nothing in play.
 *
 * The win rate's is saved in the level's field "targetWinRate", and the others in "targets", as
 * {"difficulty": [low, high]}. The pack's field "measure" says which count, as {"key":
 * "difficulty", "bot": "casual"}. Any other value in those two is the game's own data, which means
 * nothing here and is never replaced.
 */

#pragma once

#include "pb-metric.h"
#include "pb-pack.h"

#define PB_TARGETS_KEY "targets"
#define PB_PACK_MEASURE_KEY "measure"
/* No end of a target lies above this. */
#define PB_MAX_TARGET 1e11

/* Returns FALSE, and leaves @low and @high alone, if there is none for the measure @key. */
gboolean pb_targets_get (const PbLevel *level, const char *key, double *low, double *high);
/* These two give the same level if the target has no room. */
PbLevel *pb_targets_set (const PbLevel *level, const char *key, double low, double high);
PbLevel *pb_targets_remove (const PbLevel *level, const char *key);
/* Without any target. */
PbLevel *pb_targets_clear (const PbLevel *level);

/* The object with the targets other than the win rate's, or NULL. */
JsonNode *pb_targets_get_others (const PbLevel *level);
/* Whether "targets" holds the game's own data, so that only a win rate can be aimed at. */
gboolean pb_targets_are_taken (const PbLevel *level);

/* The key of the measure that was chosen for @pack, or NULL. */
const char *pb_targets_get_chosen_key (const PbPack *pack);
