/* A PbTimeSeries in the result of "simulate". */

#pragma once

#include "cli-bots.h"

JsonNode *cli_time_series_to_json (const PbGame *game, const PbTimeSeries *series);
/* Reads that back, for a game with gauges. Free the result with g_free(), after a failure too. */
PbTimeSeries *cli_time_series_read (const PbReader *reader, const PbGame *game, gint64 n_runs);
/* A few of its points, a line each. */
void cli_time_series_print (const PbGame *game, const PbTimeSeries *series, gboolean is_endless);
