#include "pb-report.h"

#include <glib/gi18n-lib.h>

PbReport *
pb_report_new (PbLevel *level)
{
  PbReport *report = g_new0 (PbReport, 1);
  gboolean playable;

  report->problems = pb_level_check (level);
  report->failures = g_ptr_array_new_with_free_func (g_free);
  playable = pb_problems_severity (report->problems) < PB_SEVERITY_FATAL;

  for (guint i = 0; i < pb_level_count_tests (level); i++)
    {
      char *failure = playable ? pb_test_run (level, pb_level_get_test (level, i))
                               : g_strdup_printf (_ ("the level cannot be played: %s"),
                                                  pb_problems_worst (report->problems)->message);

      g_ptr_array_add (report->failures, failure);
      report->n_failed += failure != NULL;
    }
  return report;
}

void
pb_report_free (PbReport *report)
{
  g_ptr_array_unref (report->problems);
  g_ptr_array_unref (report->failures);
  g_free (report);
}

void
pb_report_list_obstacles (const PbReport *report, const PbLevel *level, GPtrArray *obstacles)
{
  for (guint i = 0; i < report->problems->len; i++)
    {
      const PbProblem *problem = report->problems->pdata[i];

      if (problem->severity >= PB_SEVERITY_ERROR)
        g_ptr_array_add (obstacles, g_strdup (problem->message));
    }

  for (guint i = 0; i < report->failures->len; i++)
    if (report->failures->pdata[i] != NULL)
      {
        g_autofree char *name = pb_level_dup_test_name (level, i);

        g_ptr_array_add (obstacles, g_strdup_printf (_ ("The test “%s” fails: %s"), name,
                                                     (char *) report->failures->pdata[i]));
      }
}
