/* People's figures for a level, as JSON and as text. A summary may be NULL: it has no results. */

#pragma once

#include "cli.h"
#include "pb-measure.h"
#include "pb-summary.h"

/* Sets the members of a level's entry in "players --json" that need no fit. */
void cli_people_to_json (const PbLevelSummary *summary, JsonNode *object);

/* The headings of a table, and a level's row in it: GPtrArrays that own their strings. @prediction
 * is NULL in a table without any. */
GPtrArray *cli_people_list_headings (gboolean has_predictions);
GPtrArray *cli_people_list_cells (const PbLevel *level,
                                  const PbLevelSummary *summary,
                                  const PbReading *prediction);
/* What no row has room for: sides, how attempts ended, and comments. It may print nothing. */
void cli_people_print_details (const PbLevelSummary *summary);
