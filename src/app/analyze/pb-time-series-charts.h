/* A PbTimeSeries as charts. Item i is point i, up to where 99% of the runs have ended. */

#pragma once

#include "pb-chart.h"
#include "pb-time-series.h"

/* The median of the game's gauge number @index, in the band of the middle 80% of the runs. */
PbChart *pb_time_series_chart_gauge (const PbTimeSeries *series, const PbGame *game, int index);
/* The share of the runs that are not lost yet, over a band of those that still go on. */
PbChart *pb_time_series_chart_survival (const PbTimeSeries *series);

/* In these two, item i is milestone i, as far as 1% of the runs get. */

/* The median time of the runs that get there, in the band of their middle 80%. */
PbChart *pb_time_series_chart_milestones (const PbTimeSeries *series,
                                          const PbMilestones *milestones);
/* The share of the runs that get there. */
PbChart *pb_time_series_chart_reach (const PbTimeSeries *series, const PbMilestones *milestones);
