/* The testers' heat map of one level beside a bot's. A click replays such a moment. */

#pragma once

#include "pb-batch.h"
#include "pb-summary.h"

#include <adwaita.h>

#define PB_TYPE_HEAT_PAIR (pb_heat_pair_get_type ())
G_DECLARE_FINAL_TYPE (PbHeatPair, pb_heat_pair, PB, HEAT_PAIR, AdwBin)

/* Call once. */
void pb_heat_pair_set_game (PbHeatPair *self, const PbGame *game);
/* Hides unless the current version of @summary (may be NULL) has runs. @batches has a PbBatchResult
 * of that version for each bot, or is NULL; the one at @chosen is shown. */
void
pb_heat_pair_show (PbHeatPair *self, PbLevelSummary *summary, GPtrArray *batches, guint chosen);
