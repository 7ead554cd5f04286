/* Makes a PbVersionSummary, for pb-summary.c. */

#pragma once

#include "pb-summary.h"

/* An empty one. The caller adds to its runs, reviews and tables, and then finishes it. */
PbVersionSummary *pb_version_summary_new (PbLevel *level);
/* Works out all its figures. @other_rules: a part of the level is not played. */
void pb_version_summary_finish (PbVersionSummary *summary, gboolean other_rules);
void pb_version_summary_free (PbVersionSummary *summary);
