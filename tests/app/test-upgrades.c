/* An endless level's figures and its upgrade report, in the real window. */

#include "driver.h"

/* A piece limit keeps the runs short. With no level-up in reach, More Choices can do nothing, and
 * a score that triples outdoes all else. */
static void
test_report (void)
{
  g_autofree char *path = test_write_file (
    "endless.json", "{\"game\": \"rogue-tetris\", \"levels\": [{\"id\": \"a\", \"data\": {"
                    "\"maxPieces\": 12, \"firstLevelExp\": 999999, "
                    "\"upgrades\": {\"scoreMultiplier\": {\"amount\": 200}}}}]}");

  driver_start (path);
  driver_wait_for (driver_find_text ("The casual bot lasts") != NULL);
  driver_keys ("alt+3");
  driver_wait_for (driver_find_text ("Mean Survival and Score by Bot") != NULL);
  driver_click (driver_find ("measure_button"));
  driver_wait_for (driver_find_text ("More Choices") != NULL);

  driver_click_text ("Survival");
  driver_wait_for (driver_find_text ("Survival ▾") != NULL);
  driver_click_text ("Verdict");
  driver_wait_for (driver_find_text ("Verdict ▾") != NULL);
  g_assert_null (gtk_widget_get_prev_sibling (driver_find_text ("Score Multiplier")));
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find_text ("Dominant"))), ==, "Dominant");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find_text ("Useless"))), ==, "Useless");

  driver_click (driver_find ("PbChartView"));
  driver_wait_for (driver_find_text ("from the start") != NULL && driver_state () != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/upgrades/report", test_report);
  return g_test_run ();
}
