/* The bands that a level's measures should lie in. They change nothing in play.
 *
 * The win rate's is saved in the field "targetWinRate", and the others in "targets", as
 * {"difficulty": [low, high]}. Any other value there is the game's own data, which sets no target
 * and is never replaced.
 */

#pragma once

#include "pb-level.h"

#define PB_TARGETS_KEY "targets"
#define PB_WIN_RATE_KEY "winRate"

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
