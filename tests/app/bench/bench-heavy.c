/* Levels whose runs or tests are slow: how soon there is a rate, and how long an edit stalls. */

#include "driver.h"
#include "stopwatch.h"

static void
bench_case (gconstpointer name)
{
  g_autofree char *file = g_strdup_printf ("heavy/%s.json", (const char *) name);
  g_autofree char *path = test_case_path (file);
  const char *key;
  PbLevelItem *item;
  double seconds;

  if (path == NULL)
    return;

  g_test_timer_start ();
  driver_start (path);
  driver_wait_for (driver_find_text (" runs") != NULL);
  seconds = g_test_timer_elapsed ();

  item = pb_document_get_item (driver_document ());
  key = pb_level_get_tuned_key (driver_level ());
  stopwatch_forget_turns ();
  gtk_widget_grab_focus (driver_find_spin_button (
    pb_params_find (pb_level_get_game (driver_level ())->params, key)->label));
  driver_keys ("Down");
  g_assert_true (pb_document_is_modified (driver_document ()));
  driver_wait_for (pb_level_item_is_tested (item)
                   && pb_level_item_get_analysis (item)->tally.runs > 0);

  g_test_message ("%s: a first rate %.2f s after opening; an edit stalls for %.0f ms",
                  (const char *) name, seconds, stopwatch_get_longest_turn_ms ());
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/heavy/farmix", "farmix-128-slow", bench_case);
  g_test_add_data_func ("/heavy/match3", "match3-16-slow", bench_case);
  g_test_add_data_func ("/heavy/tests", "long-tests", bench_case);
  return g_test_run ();
}
