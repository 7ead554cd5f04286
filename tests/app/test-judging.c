/* The document's measure, and what follows it outside Pack. */

#include "driver.h"
#include "pb-document-measure.h"

#define ARROW "'cols': 2, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}]"
#define UNTIMED "{'data': {" ARROW "}}"

static void
start (const char *json)
{
  g_autofree char *path = test_temp_path ("pack.json");

  test_write_json ("pack.json", json);
  driver_start (path);
}

static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
}

static const char *
get_key (void)
{
  PbMeasure measure = pb_document_get_measure (driver_document ());

  return pb_measure_get_key (&measure);
}

static void
choose (const char *key, const char *bot_id)
{
  PbDocument *document = driver_document ();
  PbMeasure measure;

  g_assert_true (pb_pack_find_measure (pb_document_get_pack (document), key, &measure, NULL));
  measure.all_bots = bot_id == NULL;
  pb_document_set_measure (
    document, &measure,
    bot_id != NULL ? pb_bots_find (pb_document_get_game (document), bot_id, NULL) : NULL);
}

static gint64
count_runs (guint index, PbBotIndex bot)
{
  return pb_level_item_get_bot_tally (pb_document_get_item_at (driver_document (), index), bot)
    .runs;
}

static void
test_choice_is_a_step (void)
{
  start ("{'game': 'path', 'levels': [" UNTIMED ", " UNTIMED "]}");
  wait_for_text ("Difficulty: ");
  g_assert_false (pb_document_is_modified (driver_document ()));

  /* A single free arrow cannot be got wrong. */
  choose ("mistakes", "expert");
  wait_for_text ("Mistakes: 0.00 (0.00–0.01) · The expert bot wins 100%");
  test_assert_json (pb_pack_get_field (pb_document_get_pack (driver_document ()), "measure"), "",
                    "{'key': 'mistakes', 'bot': 'expert'}");
  driver_wait_for (count_runs (1, PB_BOT_EXPERT) == 1000);
  g_assert_cmpint (count_runs (1, PB_BOT_NOVICE), ==, 0);

  choose ("winRate", NULL);
  wait_for_text ("The average bot wins 100% (99–100%) of 3000 runs");

  pb_document_undo (driver_document ());
  g_assert_cmpstr (get_key (), ==, "mistakes");
  g_assert_false (
    pb_document_is_measuring (driver_document (), pb_document_get_item (driver_document ())));
  pb_document_undo (driver_document ());
  g_assert_cmpstr (get_key (), ==, "difficulty");
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_inspector_and_list (void)
{
  GtkWidget *target;

  start ("{'game': 'path', 'measure': {'key': 'timeToWinMs'}, 'levels': ["
         "{'targetWinRate': [0.4, 0.6], 'data': {" ARROW "}}]}");
  wait_for_text ("Target: Time to solve");
  target = gtk_widget_get_ancestor (driver_find_text ("Target: Time to solve"), ADW_TYPE_ENTRY_ROW);
  gtk_widget_grab_focus (target);
  driver_type ("20-1:30");
  wait_for_text ("· target 0:20–1:30 ·");
  test_assert_json (pb_level_get_field (driver_level (), "targets"), "",
                    "{'timeToWinMs': [20000, 90000]}");
  driver_wait_for (
    driver_find ("figure") != NULL
    && g_str_has_suffix (gtk_label_get_text (GTK_LABEL (driver_find ("figure"))), " s"));

  choose ("winRate", "casual");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (target)), ==, "40–60%");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find ("figure"))), ==, "100%");
  driver_finish ();
}

static void
set_time_limit (guint index)
{
  pb_document_set_index (driver_document (), index);
  pb_document_commit_level (
    driver_document (), pb_level_with_param (driver_level (), "levelTime", pb_json_int (9), NULL),
    NULL);
}

static void
test_starting_measure_stays (void)
{
  start ("{'game': 'path', 'levels': [" UNTIMED ", " UNTIMED ", " UNTIMED "]}");
  set_time_limit (0);
  set_time_limit (1);
  g_assert_cmpstr (get_key (), ==, "difficulty");
  set_time_limit (2);
  g_assert_cmpstr (get_key (), ==, "winRate");
  driver_finish ();

  /* As when the only target is typed anew. */
  start ("{'game': 'path', 'levels': [{'targetWinRate': [0.9, 1], 'data': {" ARROW "}}]}");
  pb_document_commit_level (driver_document (), pb_targets_clear (driver_level ()), NULL);
  g_assert_cmpstr (get_key (), ==, "winRate");
  driver_finish ();
}

static void
test_own_data_stays (void)
{
  start ("{'game': 'path', 'measure': 'metres', 'levels': ["
         "{'targets': ['wolf'], 'data': {" ARROW "}}]}");
  wait_for_text ("Target: Difficulty");
  g_assert_false (gtk_widget_is_sensitive (driver_find_text ("Target: Difficulty")));

  choose ("mistakes", "novice");
  wait_for_text ("The novice bot wins");
  g_assert_cmpstr (get_key (), ==, "mistakes");
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/judging/choice-is-a-step", test_choice_is_a_step);
  g_test_add_func ("/window/judging/inspector-and-list", test_inspector_and_list);
  g_test_add_func ("/window/judging/starting-measure-stays", test_starting_measure_stays);
  g_test_add_func ("/window/judging/own-data-stays", test_own_data_stays);
  return g_test_run ();
}
