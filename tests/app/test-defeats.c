/* "Why Players Lose" in Analyze. */

#include "driver.h"
#include "forced-match3.h"
#include "pb-chart-view.h"
#include "pb-document-measure.h"

static void
analyze (const char *game, const char *level)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *json = g_strdup_printf ("{'game': '%s', 'levels': [{%s}]}", game, level);

  test_write_json ("pack.json", json);
  driver_start (path);
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("bot_chart") != NULL && driver_find ("stale_box") == NULL);
}

static const PbChartItem *
get_item (const char *chart, guint index)
{
  return pb_chart_get_item (pb_chart_view_get_chart (PB_CHART_VIEW (driver_find (chart))), index);
}

/* Gives @keys to a figure, and waits for the end of the replay that they open. */
static void
watch (const char *figure, const char *keys)
{
  driver_keys ("alt+3");
  gtk_widget_grab_focus (driver_find (figure));
  driver_keys (keys);
  driver_wait_for (driver_find ("PbResultPanel") != NULL
                   && driver_state ()->status != PB_STATUS_PLAYING);
}

static void
test_match3 (void)
{
  analyze ("match3", "'data': {" FORCED_ROW ", " FORCED_GOALS ", 'moves': 2}");
  g_assert_nonnull (driver_find_text ("Casual bot: 1000 lost runs of 1000."));
  g_assert_cmpstr (get_item ("goal_chart", 0)->label, ==, "Red leaf");
  g_assert_cmpstr (get_item ("goal_chart", 0)->caption, ==, "100% · 3.0 of 6 missing");
  g_assert_cmpstr (get_item ("goal_chart", 1)->caption, ==, "Always met");
  g_assert_cmpstr (get_item ("moves_chart", 0)->caption, ==, "100% (99–100%)");
  g_assert_nonnull (driver_find_text ("The largest disc is 100% of the lost runs."));

  watch ("goal_chart", "Down Return");
  g_assert_nonnull (driver_find_text ("Still needed: 3 × Red leaf and 1 layer of jelly."));
  watch ("moves_chart", "Down Down Return");
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_WON);
  g_assert_nonnull (driver_find_text ("With Moves = 4"));
  watch ("survivor_map", "Down Return");
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_LOST);

  driver_keys ("alt+3");
  pb_document_commit_level (driver_document (),
                            pb_level_with_param (driver_level (), "moves", pb_json_int (3), NULL),
                            NULL);
  driver_wait_for (driver_find_text ("Why Players Lose") == NULL);
  driver_finish ();
}

static void
test_timed_match3 (void)
{
  analyze ("match3", "'data': {" FORCED_ROW ", 'timeLimit': 1, 'goals': [{'count': 6}]}");
  g_assert_cmpstr (get_item ("goal_chart", 0)->caption, ==, "100% · 6.0 of 6 missing");
  g_assert_null (driver_find ("moves_chart"));
  g_assert_null (driver_find ("survivor_map"));
  driver_finish ();
}

/* Path 0 aims at path 1, from afar. With one life, a mistake is a loss. */
static void
test_paths (void)
{
  analyze ("path", "'targetWinRate': [0.4, 0.6], 'targets': {'mistakes': [2, 3]}, "
                   "'data': {'cols': 14, 'rows': 3, 'lives': 1, 'paths': ["
                   "{'points': [[0, 1], [1, 1]]}, {'points': [[13, 2], [13, 1]]}]}");
  g_assert_nonnull (driver_find_text ("Path 0"));
  g_assert_nonnull (driver_find ("PbMistakeMap"));

  gtk_widget_grab_focus (
    gtk_widget_get_ancestor (driver_find_text ("Blocked by Path 1"), GTK_TYPE_LIST_BOX_ROW));
  driver_keys ("Return");
  driver_wait_for (driver_find_text ("No lives are left, with 2 paths still on the board.")
                   != NULL);
  watch ("PbMistakeMap", "Down Return");
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_LOST);

  /* Among the win rates, only that of the pack's bot is framed, and by the target for the win rate.
   */
  driver_keys ("alt+3");
  g_assert_false (get_item ("bot_chart", 0)->has_band);
  g_assert_true (get_item ("bot_chart", 1)->has_band);
  g_assert_cmpfloat (get_item ("bot_chart", 1)->band_high, ==, 0.6);
  pb_document_set_measure (driver_document (), &(PbMeasure){ 0 },
                           pb_bots_find (pb_level_get_game (driver_level ()), "expert", NULL));
  g_assert_false (get_item ("bot_chart", 1)->has_band);
  g_assert_true (get_item ("bot_chart", 2)->has_band);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/defeats/match3", test_match3);
  g_test_add_func ("/window/defeats/timed-match3", test_timed_match3);
  g_test_add_func ("/window/defeats/paths", test_paths);
  return g_test_run ();
}
