/* The charts of Analyze: what the bots' runs of one level look like. A click replays such a run. */

#pragma once

#include "pb-batch.h"

#include <adwaita.h>

#define PB_TYPE_BATCH_CHARTS (pb_batch_charts_get_type ())
G_DECLARE_FINAL_TYPE (PbBatchCharts, pb_batch_charts, PB, BATCH_CHARTS, AdwBin)

/* Call once. */
void pb_batch_charts_set_game (PbBatchCharts *self, const PbGame *game);
/* @results has a PbBatchResult of @level for each bot; the one at @chosen is shown in detail. */
void pb_batch_charts_show (PbBatchCharts *self, PbLevel *level, GPtrArray *results, guint chosen);
/* The bot that the level's target win rate is meant for, or NULL. */
void pb_batch_charts_set_target_bot (PbBatchCharts *self, const PbBot *target_bot);
