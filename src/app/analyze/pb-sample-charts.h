/* The charts of Analyze: what the bots' runs of one level look like. A click replays such a run. */

#pragma once

#include "pb-batch.h"

#include <adwaita.h>

#define PB_TYPE_SAMPLE_CHARTS (pb_sample_charts_get_type ())
G_DECLARE_FINAL_TYPE (PbSampleCharts, pb_sample_charts, PB, SAMPLE_CHARTS, AdwBin)

/* Call once. */
void pb_sample_charts_set_game (PbSampleCharts *self, const PbGame *game);
/* @samples has a PbSample of @level for each bot; the one at @chosen is shown in detail. */
void pb_sample_charts_show (PbSampleCharts *self, PbLevel *level, GPtrArray *samples, guint chosen);
