/* A PbCourse in the result of "simulate". */

#pragma once

#include "cli-bots.h"

JsonNode *cli_course_to_json (const PbGame *game, const PbCourse *course);
/* Reads that back, for a game with gauges. Free the result with g_free(), after a failure too. */
PbCourse *cli_course_read (const PbReader *reader, const PbGame *game, gint64 n_runs);
/* A few of its points, a line each. */
void cli_course_print (const PbGame *game, const PbCourse *course, gboolean is_endless);
