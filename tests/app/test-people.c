/* People's results in Analyze, and testers' runs in Play. */

#include "driver.h"
#include "pb-chart-view.h"
#include "pb-tune.h"
#include "pb-widgets.h"
#include "results-driver.h"
#include "testers.h"

#define DATA RESULTS_LEVEL ("1")
#define CLICK_FREE "{'type': 'clickCell', 'col': 4, 'row': 0}"
#define CLICK_BLOCKED "{'type': 'clickCell', 'col': 2, 'row': 1}"
#define THINK(seconds) "{'type': 'wait', 'ms': " #seconds "000}"
#define WIN CLICK_FREE ", " CLICK_BLOCKED
#define LOSE CLICK_BLOCKED

#define MARKUP "<b>Bold</b> & <span foreground='red'>red"

static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_sync ();
}

static PbPack *
get_pack (void)
{
  return pb_document_get_pack (driver_document ());
}

static void
add_results (const PbResults *results)
{
  PbPlaytests *playtests = pb_document_get_playtests (driver_document ());

  pb_playtests_add (playtests, results, NULL);
  driver_wait_for (!pb_playtests_is_pending (playtests));
  driver_sync ();
}

/* Takes @file. */
static void
add_file (JsonNode *file)
{
  g_autoptr (PbResults) results = test_results_read (file, get_pack ());

  add_results (results);
  json_node_unref (file);
}

static void
add_table (const char *text, PbColumns columns)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (PbResults) results = pb_results_read_table (text, "live.csv", &columns, get_pack (),
                                                         NULL, remarks, &error);

  g_assert_no_error (error);
  add_results (results);
}

static JsonNode *
add_run (JsonNode *file, const char *actions)
{
  return test_results_add_run (file, driver_level (),
                               test_json ("{'seed': 1, 'actions': [%s]}", actions));
}

static void
start_in_analyze (void)
{
  g_autofree char *path = test_temp_path ("pack.json");

  test_write_json (
    "pack.json",
    "{'game': 'path', 'levels': [{'id': 'a', 'data': " DATA
    "}, {'id': 'b', 'data': {'cols': 3, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}]}}]}");
  driver_start (path);
  driver_keys ("alt+3");
}

/* One wins at the second attempt, one at the first, and one loses and then gives up. */
static void
add_three_testers (void)
{
  JsonNode *file = test_results_new (get_pack (), 1);

  add_run (file, LOSE);
  add_run (file, THINK (10) ", " WIN);
  test_results_add_review (file, driver_level (), 5, "");
  add_file (file);

  file = test_results_new (get_pack (), 2);
  add_run (file, THINK (30) ", " WIN);
  add_file (file);

  file = test_results_new (get_pack (), 3);
  add_run (file, LOSE);
  pb_json_set (add_run (file, CLICK_FREE ", " THINK (3600)), "gaveUp", pb_json_bool (TRUE));
  test_results_add_review (file, driver_level (), 2, MARKUP);
  add_file (file);
}

/* The value beside @name on the card; NULL if there is no such figure. */
static const char *
get_figure (const char *name)
{
  GtkGrid *figures = GTK_GRID (driver_find ("figures"));

  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (figures)); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    if (g_str_equal (gtk_label_get_text (GTK_LABEL (label)), name))
      return gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (label)));
  return NULL;
}

/* People's charts come before the bots' of the same name. */
static const GArray *
get_items (const char *chart)
{
  return pb_chart_view_get_chart (PB_CHART_VIEW (driver_find (chart)))->items;
}

static const PbChartItem *
get_item (const char *chart, guint index)
{
  g_assert_cmpuint (index, <, get_items (chart)->len);
  return &g_array_index (get_items (chart), PbChartItem, index);
}

static void
activate (const char *chart, const char *keys)
{
  driver_keys ("alt+3");
  driver_park_pointer ();
  gtk_widget_grab_focus (driver_find (chart));
  driver_keys (keys);
}

/* The first shown cell of the list of runs that has @text; NULL if there is none. */
static GtkWidget *
find_cell (const char *text)
{
  g_autoptr (GPtrArray) cells = driver_list (driver_find ("PbRunList"), GTK_TYPE_INSCRIPTION);

  for (guint i = 0; i < cells->len; i++)
    if (g_strcmp0 (gtk_inscription_get_text (cells->pdata[i]), text) == 0)
      return cells->pdata[i];
  return NULL;
}

/* The bots' rows move the list as they come. */
static void
reveal_runs (void)
{
  driver_wait_for (driver_find ("stale_box") == NULL);
  driver_sync ();
  pb_widget_reveal (driver_find ("PbRunList"), GTK_ORIENTATION_VERTICAL, 0,
                    gtk_widget_get_height (driver_find ("PbRunList")));
  driver_sync ();
}

static void
click_run (const char *text)
{
  reveal_runs ();
  driver_click (find_cell (text));
}

static void
test_out_of_sight (void)
{
  start_in_analyze ();
  driver_wait_for (driver_find ("stale_box") == NULL);
  g_assert_null (driver_find ("PbPeopleCard"));
  g_assert_null (driver_find ("people_box"));
  g_assert_null (driver_find_text ("What Bots Did"));

  add_three_testers ();
  g_assert_nonnull (driver_find ("PbRunList"));

  pb_document_set_index (driver_document (), 1);
  wait_for_text ("Nobody has played this level");
  g_assert_null (driver_find ("people_box"));
  driver_finish ();
}

static void
test_figures (void)
{
  start_in_analyze ();
  add_three_testers ();
  g_assert_cmpstr (get_figure ("Players"), ==, "3");
  g_assert_cmpstr (get_figure ("Attempts"), ==, "5");
  g_assert_cmpstr (get_figure ("Attempts given up"), ==, "1");
  g_assert_cmpstr (get_figure ("Median attempts to the first win"), ==, "2");
  g_assert_cmpstr (get_figure ("Players who never won"), ==, "1");
  g_assert_cmpstr (get_figure ("Mean rating"), ==, "3.5 of 5");
  /* 10 and 30 s of thought, and 0.6 s of play. */
  g_assert_true (g_str_has_prefix (get_figure ("Median time to win"), "0:2"));

  g_assert_cmpstr (get_item ("rate_chart", 0)->label, ==, "People");
  g_assert_cmpfloat (get_item ("rate_chart", 0)->value, ==, 0.4);
  g_assert_cmpfloat (get_item ("rate_chart", 0)->low, <, 0.2);
  g_assert_cmpfloat (get_item ("rate_chart", 0)->high, >, 0.7);
  driver_wait_for (driver_find ("stale_box") == NULL);
  g_assert_true (g_str_has_prefix (get_item ("rate_chart", 1)->label, "Bot: "));
  g_assert_nonnull (driver_find ("bot_map"));

  g_assert_cmpuint (get_items ("ending_chart")->len, ==, 3);
  g_assert_cmpstr (get_item ("ending_chart", 1)->label, ==, "Lost: No lives are left.");
  g_assert_cmpstr (get_item ("ending_chart", 1)->caption, ==, "2");
  g_assert_cmpstr (get_item ("ending_chart", 2)->label, ==, "Gave up");

  g_assert_cmpfloat (get_item ("first_win_chart", 0)->value, ==, 1);
  g_assert_cmpfloat (get_item ("first_win_chart", 1)->value, ==, 2);
  g_assert_cmpfloat (get_item ("first_win_chart", 1)->good_part, ==, 1);

  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find_text ("Bold"))), ==, MARKUP);
  driver_finish ();
}

/* Within the two minutes that a wait has, only a replay that skips the hour comes to its end. */
static void
test_replays (void)
{
  start_in_analyze ();
  add_three_testers ();

  click_run ("Gave up");
  wait_for_text ("Simulated 3 stopped here");
  g_assert_cmpint (driver_state ()->time_ms / 1000, ==, 3600);
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_PLAYING);

  /* The run is the designer's from their first move. */
  driver_click_cell (2, 1, GDK_BUTTON_PRIMARY);
  wait_for_text ("Level Won");
  g_assert_null (driver_find_text ("Simulated 3"));

  activate ("first_win_chart", "Right Return");
  wait_for_text ("Level Won");
  g_assert_nonnull (driver_find_text ("Played by Simulated 2"));

  activate ("people_map", "Right Return");
  wait_for_text ("Level Lost");
  g_assert_nonnull (driver_find_text ("Played by Simulated 1"));

  activate ("give_up_map", "Right Return");
  wait_for_text ("Simulated 3 stopped here");

  activate ("rate_chart", "Down Down Return");
  g_assert_nonnull (driver_state ());
  g_assert_null (driver_find_text ("Simulated"));
  driver_finish ();
}

/* In a real-time game too, while it waits for a choice. */
static void
test_pause_at_cards (void)
{
  g_autofree char *path = test_temp_path ("pack.json");
  JsonNode *file;

  test_write_json ("pack.json",
                   "{'game': 'rogue-tetris', 'levels': [{'data': {'board': ['###....###'], "
                   "'sequence': 'I', 'firstLevelExp': 10, 'goal': {'lines': 2}}}]}");
  driver_start (path);
  driver_keys ("alt+3");
  file = test_results_new (get_pack (), 1);
  add_run (file,
           "{'type': 'press', 'key': 'hardDrop'}, " THINK (3600) ", {'type': 'pick', 'card': 1}");
  add_file (file);

  activate ("ending_chart", "Down Return");
  wait_for_text ("Simulated 1 stopped here");
  g_assert_cmpint (driver_state ()->time_ms / 1000, ==, 3600);
  g_assert_true (driver_state_has ("choices", "[]"));
  driver_finish ();
}

static void
test_older_version (void)
{
  JsonNode *file;

  start_in_analyze ();
  add_three_testers ();
  pb_document_commit_level (driver_document (),
                            pb_level_with_number (driver_level (), "lives", 3, NULL), NULL);
  wait_for_text ("Nobody has played this version of the level. 5 attempts at older versions");
  g_assert_null (driver_find ("figures"));
  g_assert_null (driver_find ("PbPeopleCharts"));
  g_assert_null (driver_find ("PbHeatPair"));
  g_assert_nonnull (driver_find_text ("Older version"));

  file = test_results_new (get_pack (), 4);
  add_run (file, WIN);
  add_file (file);
  g_assert_cmpstr (get_figure ("Attempts"), ==, "1");
  g_assert_null (get_figure ("Mean rating"));
  g_assert_cmpfloat (get_item ("rate_chart", 0)->value, ==, 1);
  g_assert_nonnull (driver_find_text ("1 of this version, 5 of older ones"));

  /* With three lives, its one bump would not have lost. */
  click_run ("Older");
  wait_for_text ("Level Lost");
  g_assert_nonnull (driver_find_text ("Played by Simulated 1 · On an older version"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("save_test_button")));

  pb_document_undo (driver_document ());
  driver_keys ("alt+3");
  wait_for_text ("1 attempt at an older version");
  g_assert_cmpstr (get_figure ("Attempts"), ==, "5");
  driver_finish ();
}

/* No bot plays a level with a fatal problem. */
static void
test_without_bots (void)
{
  start_in_analyze ();
  add_three_testers ();
  pb_document_commit_level (driver_document (),
                            pb_level_with_param (driver_level (), "paths",
                                                 test_json ("[{'points': [[0, 0], [2, 2]]}]"),
                                                 NULL),
                            NULL);
  wait_for_text ("Nobody has played this version");
  g_assert_null (driver_find ("PbBatchCharts"));

  click_run ("Older");
  wait_for_text ("Level Lost");
  driver_finish ();
}

static void
test_totals (void)
{
  start_in_analyze ();
  add_table ("level,attempts,wins\na,200,50\n", (PbColumns){ { 0, -1, 2, 1 } });
  g_assert_cmpfloat (get_item ("rate_chart", 0)->value, ==, 0.25);
  g_assert_cmpstr (get_figure ("Attempts"), ==, "200");
  g_assert_cmpstr (get_figure ("Wins"), ==, "50");
  g_assert_null (get_figure ("Players"));
  g_assert_null (get_figure ("Attempts given up"));
  g_assert_null (get_figure ("Median attempts to the first win"));
  g_assert_null (get_figure ("Median time to win"));
  g_assert_null (driver_find ("people_box"));
  driver_finish ();
}

/* GTK makes rows for some hundred items, however many there are. */
static void
test_many_runs (void)
{
  g_autoptr (GPtrArray) cells = NULL;
  JsonNode *file;

  start_in_analyze ();
  file = test_results_new (get_pack (), 1);
  for (int i = 0; i < 4999; i++)
    add_run (file, LOSE);
  add_run (file, WIN);
  add_file (file);
  g_assert_nonnull (driver_find_text ("5000 runs"));
  cells = driver_list (driver_find ("PbRunList"), GTK_TYPE_INSCRIPTION);
  g_assert_cmpuint (cells->len, <, 2000);

  /* Sorted by result, the win comes first. */
  reveal_runs ();
  driver_click_text ("Result");
  click_run ("5000");
  wait_for_text ("Level Won");
  driver_finish ();
}

static void
test_seat (void)
{
  JsonNode *file;

  driver_start_sample ("thuai6");
  driver_keys ("alt+3");
  file = test_results_new (get_pack (), 1);
  pb_json_set (add_run (file, THINK (1)), "seat", pb_json_int (4));
  add_file (file);
  g_assert_cmpstr (get_item ("rate_chart", get_items ("rate_chart")->len - 1)->label, ==,
                   "People as Tricker");

  activate ("ending_chart", "Down Return");
  wait_for_text ("Simulated 1 stopped here");
  g_assert_cmpuint (gtk_drop_down_get_selected (GTK_DROP_DOWN (driver_find ("seat"))), ==, 4);
  g_assert_cmpint (driver_state ()->time_ms, ==, 1000);
  driver_finish ();
}

static void
test_every_game (gconstpointer game)
{
  driver_start_sample (((const PbGame *) game)->id);
  driver_keys ("alt+3");
  add_file (test_results_simulate (get_pack (), 1, 1));
  g_assert_cmpstr (get_figure ("Players"), ==, "1");
  g_assert_nonnull (driver_find ("people_map"));
  g_assert_nonnull (find_cell ("Simulated 1"));

  activate ("ending_chart", "Down Return");
  wait_for_text ("Simulated 1");
  g_assert_nonnull (driver_state ());
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/people/out-of-sight", test_out_of_sight);
  g_test_add_func ("/window/people/figures", test_figures);
  g_test_add_func ("/window/people/replays", test_replays);
  g_test_add_func ("/window/people/pause-at-cards", test_pause_at_cards);
  g_test_add_func ("/window/people/older-version", test_older_version);
  g_test_add_func ("/window/people/without-bots", test_without_bots);
  g_test_add_func ("/window/people/totals", test_totals);
  g_test_add_func ("/window/people/many-runs", test_many_runs);
  g_test_add_func ("/window/people/seat", test_seat);
  test_add_for_games ("/window/people/every-game", test_every_game);
  return g_test_run ();
}
