/* Verdicts, Analyze, Pack and Generate in the real window. */

#include "driver.h"
#include "pb-document-measure.h"
#include "pb-tune.h"

#define RANDOM_LEVEL(id, moves)                                                                    \
  "{\"id\": \"" id "\", \"data\": {\"board\": [\"??????\", \"??????\", \"??????\", \"??????\", "   \
  "\"??????\"], \"refill\": \"random\", \"moves\": " moves                                         \
  ", \"goals\": [{\"tile\": \"R\", \"count\": 30}]}}"

static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_sync ();
}

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

/* On seeds that nothing in the window has played. */
static double
measure (PbLevel *level)
{
  PbBatch batch = { pb_bots_find (pb_level_get_game (level), "casual", NULL), 4242, 0, 2000 };
  PbTally tally = { 0 };

  pb_batch_tally (level, batch, NULL, &tally, NULL);
  return pb_tally_get_win_rate (&tally);
}

static void
test_path_verdict (void)
{
  driver_start (NULL);
  driver_new_pack ("path");
  wait_for_text ("No bot can win it");
  driver_drag_cells ("[0, 0], [2, 0]");
  wait_for_text ("Proved solvable");
  wait_for_text ("wins 100% (99–100%) of 1000 runs");

  driver_drag_cells ("[6, 0], [4, 0]");
  wait_for_text ("Impossible. Deadlock");
  wait_for_text ("No bot can win it");

  driver_click (driver_find ("fix_button"));
  wait_for_text ("Proved solvable");
  driver_click (driver_find ("watch_button"));
  wait_for_text ("Level Won");
  driver_finish ();
}

/* The first path aims at itself, which is a warning. The other two are in a deadlock. */
static void
test_errors_first (void)
{
  g_autofree char *path = test_write_file (
    "pack.json",
    "{\"game\": \"path\", \"levels\": [{\"data\": {\"cols\": 8, \"rows\": 8, \"paths\": ["
    "{\"points\": [[0, 2], [0, 5], [3, 5], [3, 3], [2, 3]]},"
    "{\"points\": [[0, 0], [2, 0]]}, {\"points\": [[6, 0], [4, 0]]}]}}]}");
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GPtrArray) labels = NULL;

  driver_start (path);
  wait_for_text ("2 Problems");
  rows = driver_list (driver_find ("problems"), GTK_TYPE_LIST_BOX_ROW);
  g_assert_cmpuint (rows->len, ==, 2);
  labels = driver_list (rows->pdata[0], GTK_TYPE_LABEL);
  g_assert_true (g_str_has_prefix (gtk_label_get_text (labels->pdata[0]), "Deadlock"));
  driver_finish ();
}

static void
test_checked_extension (void)
{
  g_autofree char *path = test_source_path ("tests/data/tile-conservatory.json");

  /* Two of the four swaps halt, so the level that asks for seven is neither solved nor impossible.
   */
  driver_start (path);
  driver_keys ("Next");
  wait_for_text ("Unknown");
  wait_for_text ("undecided");

  driver_click_text ("Extend");
  driver_wait_for (
    pb_level_item_get_analysis (pb_document_get_item (driver_document ()))->tally.runs == 1000);
  g_assert_cmpint (
    pb_level_item_get_analysis (pb_document_get_item (driver_document ()))->tally.undecided, ==, 0);
  g_assert_null (driver_find_text ("Unknown"));
  driver_finish ();
}

static void
test_analyze (void)
{
  g_autofree char *path = test_write_file (
    "pack.json", "{\"game\": \"match3\", \"levels\": [" RANDOM_LEVEL ("a", "40") "]}");

  driver_start (path);
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("PbBatchCharts") != NULL
                   && gtk_widget_get_sensitive (driver_find ("PbBatchCharts")));
  /* The other bots follow the chosen one by themselves. */
  driver_wait_for (driver_find ("stale_box") == NULL);

  /* The middle of the chart is a bot's bar. */
  driver_click (driver_find ("bot_chart"));
  wait_for_text ("Replaying");

  driver_keys ("alt+3");
  wait_for_text ("Tune to Target");
  driver_click (driver_find ("tune_button"));
  wait_for_text ("Reaches its target");
  test_assert_data (driver_level (), "moves", "40");
  gtk_widget_activate (driver_find ("apply_button"));
  wait_for_text ("The level is tuned");
  g_assert_cmpfloat_with_epsilon (measure (driver_level ()), 0.6, 0.1);

  driver_wait_for (gtk_widget_get_sensitive (driver_find ("sweep_button")));
  driver_click (driver_find ("sweep_button"));
  wait_for_text ("the same 1000 seeds for each value");
  driver_click (driver_find ("chart"));
  wait_for_text ("With Moves =");

  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "moves", "40");
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_tune_follows_time_limit (void)
{
  g_autofree char *path = test_write_file (
    "pack.json", "{\"game\": \"match3\", \"levels\": [" RANDOM_LEVEL ("a", "40") "]}");

  driver_start (path);
  driver_keys ("alt+3");
  wait_for_text ("Tune to Target");
  pb_document_commit_level (driver_document (),
                            pb_level_with_number (driver_level (), "timeLimit", 20, NULL), NULL);
  driver_wait_for (driver_find ("stale_box") == NULL);
  driver_sync ();

  driver_click (driver_find ("tune_button"));
  wait_for_text ("Reaches its target");
  test_assert_data (driver_level (), "moves", "40");
  gtk_widget_activate (driver_find ("apply_button"));
  wait_for_text ("The level is tuned");
  test_assert_data (driver_level (), "moves", "40");
  g_assert_cmpfloat (pb_level_get_number (driver_level (), "timeLimit"), >, 20);
  driver_finish ();
}

static void
test_pack_table (void)
{
  g_autofree char *path = test_write_file (
    "pack.json",
    "{\"game\": \"match3\", \"levels\": [" RANDOM_LEVEL ("hard", "3") "," RANDOM_LEVEL (
      "easy", "77") "," RANDOM_LEVEL ("fair", "9") "]}");

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find_text ("3 levels") != NULL
                   && driver_find_text ("not measured") == NULL);
  driver_click (driver_find ("sort_button"));
  g_assert_cmpstr (pb_level_get_id (level_at (0)), ==, "easy");
  g_assert_cmpstr (pb_level_get_id (level_at (2)), ==, "hard");
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "hard");
  driver_keys ("ctrl+z");
  g_assert_cmpstr (pb_level_get_id (level_at (0)), ==, "hard");
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "hard");
  driver_keys ("ctrl+y");
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "hard");

  driver_double_click (driver_find_text ("77"));
  driver_type ("41");
  driver_keys ("Return");
  test_assert_data (level_at (0), "moves", "41");

  /* It offers the ends as they are, 41 and 3, so the one between becomes their mean. */
  driver_click_text ("Set or Ramp");
  driver_click_text ("Apply to All Levels");
  test_assert_data (level_at (1), "moves", "22");
  driver_keys ("ctrl+z");
  test_assert_data (level_at (1), "moves", "9");
  driver_finish ();
}

/* From an empty window to an exported pack on a rising curve, as docs/making-a-pack.md tells it. */
static void
test_make_pack (gconstpointer game_id)
{
  const char *count = g_test_slow () ? "100" : "4";
  g_autofree char *exported = test_temp_path ("out.json");
  g_autofree char *add_label = g_strdup_printf ("Add %s Levels", count);
  g_autofree char *summary = g_strdup_printf ("of %s on target", count);
  g_autoptr (PbPack) pack = NULL;

  g_test_timer_start ();
  driver_start (NULL);
  driver_new_pack (game_id);
  driver_keys ("ctrl+g");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
  driver_keys ("ctrl+a");
  driver_type (count);
  wait_for_text ("No. 1,");
  driver_click_text (add_label);
  driver_wait_for (driver_has_dialog ("PbWindow"));

  /* An untimed arrow pack would go by its difficulty, and be tuned by its boards. */
  driver_keys ("alt+4");
  pb_document_set_measure (driver_document (), &(PbMeasure){ PB_MEASURE_WIN_RATE },
                           pb_document_get_bot (driver_document ()));
  driver_click_text ("Target Curve");
  driver_click_text ("Apply to All Levels");
  driver_click (driver_find ("tune_button"));
  driver_wait_for (driver_has_dialog ("PbTuneDialog"));
  driver_click (driver_find ("by_numbers"));
  driver_apply_tuning ();
  driver_wait_for (driver_find_text (summary) != NULL && driver_find_text ("not measured") == NULL);
  g_test_message ("%s", gtk_label_get_text (GTK_LABEL (driver_find_text (summary))));
  driver_export (exported);
  g_test_message ("%s levels took %.0f s", count, g_test_timer_elapsed ());

  /* The curve's default runs from 90% to 35%. */
  pack = test_load_pack (exported, NULL);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, g_ascii_strtoull (count, NULL, 10));
  g_assert_cmpfloat_with_epsilon (measure (pb_pack_get_level (pack, 0)), 0.9, 0.12);
  g_assert_cmpfloat_with_epsilon (measure (pb_pack_get_level (pack, pb_pack_get_length (pack) - 1)),
                                  0.35, 0.12);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/analysis/path-verdict", test_path_verdict);
  g_test_add_func ("/window/analysis/errors-first", test_errors_first);
  g_test_add_func ("/window/analysis/checked-extension", test_checked_extension);
  g_test_add_func ("/window/analysis/analyze", test_analyze);
  g_test_add_func ("/window/analysis/tune-follows-time-limit", test_tune_follows_time_limit);
  g_test_add_func ("/window/analysis/pack-table", test_pack_table);
  g_test_add_data_func ("/window/analysis/make-pack/path", "path", test_make_pack);
  g_test_add_data_func ("/window/analysis/make-pack/match3", "match3", test_make_pack);
  return g_test_run ();
}
