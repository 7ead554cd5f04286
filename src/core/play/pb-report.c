#include "pb-report.h"

#include <glib/gi18n-lib.h>

PbReport *
pb_report_new_untested (const PbLevel *level)
{
  PbReport *report = g_new (PbReport, 1);

  *report = (PbReport){ .problems = pb_level_check (level), .failures = g_ptr_array_new () };
  return report;
}

void
pb_report_set_failures (PbReport *report, GPtrArray *failures)
{
  g_ptr_array_unref (report->failures);
  report->failures = g_ptr_array_ref (failures);
  report->n_failed = 0;
  for (guint i = 0; i < failures->len; i++)
    report->n_failed += failures->pdata[i] != NULL;
}

PbReport *
pb_report_new (PbLevel *level)
{
  g_autoptr (GPtrArray) failures = pb_level_run_tests (level, NULL);
  PbReport *report = pb_report_new_untested (level);

  pb_report_set_failures (report, failures);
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
