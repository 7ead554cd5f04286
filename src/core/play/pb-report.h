/* All that is known of a level without searching: its problems and the results of its tests. */

#pragma once

#include "pb-test.h"

typedef struct
{
  PbProblems *problems;
  GPtrArray *failures; /* for each test, its first difference, or NULL if it passes */
  guint n_failed;
} PbReport;

/* It runs the tests, which may take long. */
PbReport *pb_report_new (PbLevel *level);
/* The same in two steps. It has no failures until it is given those of pb_level_run_tests(). */
PbReport *pb_report_new_untested (const PbLevel *level);
void pb_report_set_failures (PbReport *report, GPtrArray *failures);
void pb_report_free (PbReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbReport, pb_report_free)

/* Appends to @obstacles a translated sentence for each error and failing test. */
void pb_report_list_obstacles (const PbReport *report, const PbLevel *level, GPtrArray *obstacles);
