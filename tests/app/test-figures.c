/* The window claims no more than was measured. */

#include "driver.h"

#define DEADLOCK                                                                                   \
  "{'cols': 4, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [2, 0]]}]}"

/* Every swap that matches needs a refill, and there is none. */
#define HALTING                                                                                    \
  "{'board': ['GTTV', 'TGRR', 'RRVR', 'VGTG'], 'moves': 3, 'refill': 'queue', "                    \
  "'goals': [{'tile': 'R', 'count': 9}], 'queues': ['', '', '', '']}"

#define RANDOM(moves)                                                                              \
  "{'board': ['?????\?', '?????\?', '?????\?', '?????\?', '?????\?'], 'refill': 'random', "        \
  "'moves': " #moves ", 'goals': [{'tile': 'R', 'count': 30}]}"

static void
start (const char *json)
{
  g_autofree char *path = test_temp_path ("pack.json");

  test_write_json ("pack.json", json);
  driver_start (path);
}

/* And for the frame that lays it out. */
static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_sync ();
}

static PbLevelItem *
item_at (guint index)
{
  return pb_document_get_item_at (driver_document (), index);
}

static const char *
id_at (guint index)
{
  return pb_level_get_id (pb_level_item_get_level (item_at (index)));
}

static gint64
count_runs (guint index)
{
  return pb_level_item_get_analysis (item_at (index))->tally.runs;
}

static void
test_dismiss (void)
{
  start ("{'game': 'path', 'levels': [{'notPlayed': ['portals', 'ice'], 'data': " DEADLOCK "},"
         "{'data': " DEADLOCK "}]}");
  wait_for_text ("Unknown. Not played here: portals");
  wait_for_text ("under other rules) of 1000 runs");
  g_assert_null (driver_find ("fix_button"));
  /* Levels that play alike share their results, but not with this one. */
  driver_wait_for (pb_level_item_get_standing (item_at (1)) == PB_STANDING_IMPOSSIBLE);
  g_assert_cmpint (pb_level_item_get_standing (item_at (0)), ==, PB_STANDING_UNKNOWN);

  driver_click_text ("Dismiss");
  test_assert_json (pb_level_get_field (driver_level (), "notPlayed"), "", "['ice']");
  wait_for_text ("Unknown. Not played here: ice");
  wait_for_text ("2 Problems");
  pb_document_commit_level (driver_document (),
                            pb_level_without_not_played (driver_level (), "ice"), NULL);
  wait_for_text ("Impossible. Deadlock");

  driver_keys ("ctrl+z ctrl+z");
  wait_for_text ("Unknown. Not played here: portals");
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_no_rate_in_the_pack (void)
{
  start ("{'game': 'match3', 'levels': ["
         "{'id': 'hard', 'data': " RANDOM (
           9) "},"
              "{'id': 'halts', 'targetWinRate': [0.4, 0.6], 'data': " HALTING "},"
              "{'id': 'other', 'targetWinRate': [0.9, 1], 'notPlayed': ['fog'], 'data': " RANDOM (
                3) "},"
                   "{'id': 'easy', 'data': " RANDOM (77) "}]}");
  driver_keys ("alt+4");
  wait_for_text ("4 levels · 1 without a known rate · 1 under other rules · 0 of 2 on target");
  wait_for_text ("0–100% (1000 undecided)");
  wait_for_text ("under other rules)");
  g_assert_null (driver_find_text ("Too hard"));

  driver_click (driver_find ("sort_button"));
  wait_for_text ("2 levels kept their places");
  g_assert_cmpstr (id_at (0), ==, "easy");
  g_assert_cmpstr (id_at (1), ==, "halts");
  g_assert_cmpstr (id_at (2), ==, "other");
  g_assert_cmpstr (id_at (3), ==, "hard");
  driver_finish ();
}

/* One free arrow is always won. The interval of 1,000 wins begins at 99.6%. */
static void
test_on_target (void)
{
#define FREE_ARROW "'data': {'cols': 2, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}]}"
  start ("{'game': 'path', 'levels': [{'targetWinRate': [0.9, 1], " FREE_ARROW "},"
         "{'targetWinRate': [0.9, 0.998], " FREE_ARROW "}]}");
  driver_keys ("alt+4");
  wait_for_text ("2 levels · 1 of 2 on target");
  wait_for_text ("Maybe off target");
  driver_finish ();
}

static void
test_survival_fits_the_list (void)
{
  start ("{'game': 'rogue-tetris', 'measure': {'key': 'winRate'}, 'levels': [{'data': {}}]}");
  wait_for_text ("lasts ≥ ");
  g_assert_false (
    pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (driver_find_text ("lasts ≥ ")))));
  driver_finish ();
}

/* After the O, only an I fills the row. Seed 1 does not bring one. */
static void
test_impossible_for_one_seed (void)
{
  start ("{'game': 'rogue-tetris', 'levels': [{'data': {'board': ['####......'], "
         "'sequence': 'O', 'maxPieces': 2, 'goal': {'lines': 1}}}]}");
  wait_for_text ("A bot won. It depends on chance: seed 1 cannot be won");
  g_assert_null (driver_find_text ("No way of placing"));
  driver_finish ();
}

/* The first letters of the levels' ids, from the table's top. */
static gboolean
has_rows (const char *expected)
{
  g_autoptr (GPtrArray) views = driver_list (driver_find ("PbPackTable"), GTK_TYPE_COLUMN_VIEW);
  GListModel *rows = G_LIST_MODEL (gtk_column_view_get_model (views->pdata[0]));

  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (PbLevelItem) item = g_list_model_get_item (rows, i);

      if (*pb_level_get_id (pb_level_item_get_level (item)) != *expected++)
        return FALSE;
    }
  return *expected == '\0';
}

static void
test_order_after_tuning (void)
{
  start ("{'game': 'match3', 'levels': ["
         "{'id': 'a', 'targetWinRate': [0.4, 0.6], 'data': " RANDOM (
           77) "},"
               "{'id': 'b', 'targetWinRate': [0.8, 0.95], 'data': " RANDOM (
                 3) "},"
                    "{'id': 'c', 'targetWinRate': [0.1, 0.25], 'data': " RANDOM (12) "}]}");
  driver_keys ("alt+4");
  driver_wait_for (driver_find_text ("3 levels") != NULL
                   && driver_find_text ("not measured") == NULL);
  driver_click_text ("Casual Bot Wins");
  driver_wait_for (has_rows ("bca"));

  driver_tune_pack ();
  driver_wait_for (has_rows ("cab"));
  driver_finish ();
}

static void
test_order_after_a_new_column (void)
{
  start ("{'game': 'match3', 'levels': [{'id': 'a', 'data': " RANDOM (
    77) "},"
        "{'id': 'b', 'data': " RANDOM (3) "}]}");
  driver_keys ("alt+4");
  driver_click_text ("Moves");
  driver_wait_for (has_rows ("ba"));

  pb_document_commit_level (
    driver_document (),
    pb_level_with_param (driver_level (), "goals.1", test_json ("{'tile': 'G', 'count': 5}"), NULL),
    NULL);
  wait_for_text ("Goal 2");
  g_assert_true (has_rows ("ba"));

  pb_document_undo (driver_document ());
  driver_wait_for (driver_find_text ("Goal 2") == NULL);
  g_assert_true (has_rows ("ba"));
  driver_finish ();
}

static void
test_one_figure (void)
{
  start ("{'game': 'rogue-tetris', 'levels': [{'data': {'fallMs': 50}}]}");
  driver_keys ("alt+3");
  wait_for_text ("as means of 200 runs");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find ("runs")), 1);
  wait_for_text ("as means of 1000 runs");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find ("runs")), 0);
  wait_for_text ("as means of 200 runs");
  driver_finish ();
}

/* All runs of the first level would take minutes. */
static void
test_slow_runs (void)
{
  start ("{'game': 'match3', 'levels': [{'data': {'board': ['???????????\?', '???????????\?', "
         "'???????????\?', '???????????\?', '???????????\?', '???????????\?', '???????????\?', "
         "'???????????\?', '???????????\?', '???????????\?', '???????????\?', '???????????\?'], "
         "'refill': 'random', 'moves': 9999, 'goals': [{'tile': 'R', 'count': 999999}]}},"
         "{'data': " RANDOM (9) "}]}");
  wait_for_text ("still playing");
  driver_wait_for (count_runs (1) > 0);
  g_assert_cmpint (count_runs (0), <, 1000);
  driver_finish ();
}

static void
test_tests_follow_an_edit (void)
{
  start ("{'game': 'path', 'levels': [{'data': {'cols': 4, 'rows': 1, "
         "'paths': [{'points': [[0, 0], [1, 0]]}]}, "
         "'tests': [{'name': 'three', 'actions': [], 'expect': {'lives': 3}}]}]}");
  driver_wait_for (pb_level_item_is_tested (item_at (0)));
  g_assert_cmpuint (pb_level_item_get_report (item_at (0))->n_failed, ==, 0);

  /* Only the main loop brings results, so the edit has not waited for them. */
  pb_document_commit_level (driver_document (),
                            pb_level_with_param (driver_level (), "lives", pb_json_int (5), NULL),
                            NULL);
  g_assert_false (pb_level_item_is_tested (item_at (0)));
  wait_for_text ("The test “three” fails");
  driver_wait_for (driver_find_text ("lives: expected 3") != NULL);

  gtk_widget_activate_action (driver_find ("PbTestList"), "tests.accept", "u", 0);
  driver_wait_for (driver_find_text ("lives: expected 3") == NULL
                   && pb_level_item_is_tested (item_at (0)));
  test_assert_json (pb_level_get_test (driver_level (), 0), "expect.lives", "5");
  driver_finish ();
}

static gint64
recall_runs (PbAnalysisCache *cache, const char *key)
{
  PbAnalysisResult *result = pb_analysis_cache_hold (cache, key);
  gint64 runs = result->tally.runs;

  pb_analysis_result_release (result);
  return runs;
}

static void
test_cache_is_bounded (void)
{
  g_autoptr (PbAnalysisCache) cache = pb_analysis_cache_new ();
  PbAnalysisResult *held = pb_analysis_cache_hold (cache, "held");

  held->tally.runs = 7;
  for (char key[] = "a"; *key <= 'd'; ++*key)
    {
      PbAnalysisResult *result = pb_analysis_cache_hold (cache, key);

      result->tally.runs = 1;
      pb_analysis_result_release (result);
    }
  g_assert_cmpint (recall_runs (cache, "a"), ==, 1);

  pb_analysis_cache_trim (cache, 2);
  g_assert_cmpint (recall_runs (cache, "b"), ==, 0);
  g_assert_cmpint (recall_runs (cache, "c"), ==, 0);
  g_assert_cmpint (recall_runs (cache, "d"), ==, 1);
  g_assert_cmpint (recall_runs (cache, "a"), ==, 1);
  g_assert_cmpint (recall_runs (cache, "held"), ==, 7);
  pb_analysis_result_release (held);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/figures/dismiss", test_dismiss);
  g_test_add_func ("/window/figures/no-rate-in-the-pack", test_no_rate_in_the_pack);
  g_test_add_func ("/window/figures/on-target", test_on_target);
  g_test_add_func ("/window/figures/survival-fits-the-list", test_survival_fits_the_list);
  g_test_add_func ("/window/figures/impossible-for-one-seed", test_impossible_for_one_seed);
  g_test_add_func ("/window/figures/order-after-tuning", test_order_after_tuning);
  g_test_add_func ("/window/figures/order-after-a-new-column", test_order_after_a_new_column);
  g_test_add_func ("/window/figures/one-figure", test_one_figure);
  g_test_add_func ("/window/figures/slow-runs", test_slow_runs);
  g_test_add_func ("/window/figures/tests-follow-an-edit", test_tests_follow_an_edit);
  g_test_add_func ("/window/figures/cache-is-bounded", test_cache_is_bounded);
  return g_test_run ();
}
