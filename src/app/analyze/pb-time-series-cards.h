/* The charts of Analyze that follow runs over time: gauges, survival and milestones. */

#pragma once

#include "pb-chart-replays.h"

#include <adwaita.h>

#define PB_TYPE_TIME_SERIES_CARDS (pb_time_series_cards_get_type ())
G_DECLARE_FINAL_TYPE (PbTimeSeriesCards, pb_time_series_cards, PB, TIME_SERIES_CARDS, AdwBin)

/* Call once, for a game with gauges. */
void pb_time_series_cards_set_game (PbTimeSeriesCards *self, const PbGame *game);
/* See pb_batch_charts_show(). */
void pb_time_series_cards_show (PbTimeSeriesCards *self,
                                PbLevel *level,
                                GPtrArray *results,
                                guint chosen);
