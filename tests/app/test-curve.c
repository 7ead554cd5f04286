/* Pack's curve in the real window: its measure, its bands and "Target Curve". */

#include "driver.h"
#include "pb-chart-view.h"
#include "pb-document-measure.h"

/* @extra is more members, each with its comma. */
#define RANDOM(id, moves, extra)                                                                   \
  "{'id': '" id "', " extra "'data': {'board': [\"?????\", \"?????\", \"?????\", \"?????\"], "     \
  "'refill': 'random', 'moves': " #moves ", 'goals': [{'tile': 'R', 'count': 9}]}}"

#define BANDED_LEVELS                                                                              \
  RANDOM ("a", 6, "'targetWinRate': [0.7, 0.9], ")                                                 \
  "," RANDOM ("b", 4, "'targetWinRate': [0.4, 0.6], ") "," RANDOM ("c", 2, "")

/* Two, one and three arrows, all of them free. */
#define ARROW(row) "{'points': [[0, " #row "], [1, " #row "]]}"
#define ARROWS(id, paths) "{'id': '" id "', 'data': {'cols': 2, 'rows': 3, 'paths': [" paths "]}}"
#define ARROW_LEVELS                                                                               \
  ARROWS ("two", ARROW (0) "," ARROW (1))                                                          \
  "," ARROWS ("one", ARROW (0)) "," ARROWS ("three", ARROW (0) "," ARROW (1) "," ARROW (2))

#define assert_target(index, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *target = dup_target (index);                                                  \
                                                                                                   \
    g_assert_cmpstr (target, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_sync ();
}

static void
wait_for_results (void)
{
  wait_for_text ("3 levels");
  driver_wait_for (driver_find_text ("not measured") == NULL);
  driver_sync ();
}

static void
open_pack (void)
{
  g_autofree char *path = test_temp_path ("pack.json");

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (!driver_is_in_transition (GTK_WIDGET (driver_window ())));
  wait_for_results ();
}

static void
start (const char *game, const char *levels)
{
  g_autofree char *json = g_strdup_printf ("{'game': '%s', 'levels': [%s]}", game, levels);

  test_write_json ("pack.json", json);
  open_pack ();
}

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

/* In the pack's measure. */
static char *
dup_target (guint index)
{
  PbMeasure measure = pb_document_get_measure (driver_document ());
  PbInterval target;

  return pb_measure_get_target (&measure, level_at (index), &target)
           ? g_strdup_printf ("%g..%g", target.low, target.high)
           : g_strdup ("none");
}

static const PbChart *
get_chart (void)
{
  return pb_chart_view_get_chart (PB_CHART_VIEW (driver_find ("curve")));
}

static void
point_at (guint index, double value)
{
  GtkWidget *view = driver_find ("curve");
  PbRect frame = { 0, 0, gtk_widget_get_width (view), gtk_widget_get_height (view) };

  driver_point_in (view, pb_chart_locate (get_chart (), frame, index, value));
}

static void
hold (guint index, double from, double to)
{
  point_at (index, from);
  driver_hold_pointer ();
  point_at (index, to);
}

static void
drag (guint index, double from, double to)
{
  hold (index, from, to);
  driver_release_pointer ();
}

static void
click_point (guint index)
{
  point_at (index, 0.5);
  driver_hold_pointer ();
  driver_release_pointer ();
}

static const char *
get_cursor (void)
{
  return gdk_cursor_get_name (gtk_widget_get_cursor (driver_find ("curve")));
}

static void
test_drag (void)
{
  start ("match3", BANDED_LEVELS);
  point_at (1, 0.5);
  g_assert_cmpstr (get_cursor (), ==, "grab");
  point_at (1, 0.6);
  g_assert_cmpstr (get_cursor (), ==, "ns-resize");

  hold (1, 0.5, 0.4);
  point_at (1, 0.3);
  assert_target (1, "0.4..0.6");
  driver_release_pointer ();
  assert_target (1, "0.2..0.4");
  assert_target (0, "0.7..0.9");
  wait_for_text ("20–40%");

  driver_keys ("ctrl+z");
  assert_target (1, "0.4..0.6");
  g_assert_false (pb_document_can_undo (driver_document ()));

  drag (1, 0.6, 0.75);
  drag (1, 0.4, 0.5);
  assert_target (1, "0.5..0.75");
  drag (2, 0.3, 0.1);
  assert_target (2, "0.1..0.3");
  driver_finish ();
}

static void
test_cancel (void)
{
  start ("match3", BANDED_LEVELS);
  hold (1, 0.5, 0.2);
  g_assert_cmpfloat (pb_chart_get_item (get_chart (), 1)->band_low, ==, 0.1);
  driver_keys ("Escape");
  g_assert_cmpfloat (pb_chart_get_item (get_chart (), 1)->band_low, ==, 0.4);
  point_at (1, 0.3);
  driver_release_pointer ();
  g_assert_false (pb_document_can_undo (driver_document ()));

  /* A click on a band only selects its level. */
  click_point (1);
  g_assert_cmpuint (pb_document_get_index (driver_document ()), ==, 1);
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_levels_move_during_a_drag (void)
{
  start ("match3", BANDED_LEVELS);
  driver_keys ("ctrl+d");
  wait_for_text ("4 levels");
  hold (2, 0.5, 0.2);
  pb_document_undo (driver_document ());
  driver_release_pointer ();
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_leave_during_a_drag (void)
{
  start ("match3", BANDED_LEVELS);
  hold (1, 0.5, 0.2);
  driver_keys ("alt+1 alt+4");
  driver_release_pointer ();
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_wait_for (!driver_is_in_transition (GTK_WIDGET (driver_window ())));
  g_assert_cmpfloat (pb_chart_get_item (get_chart (), 1)->band_low, ==, 0.4);

  hold (1, 0.5, 0.2);
  driver_finish ();
  driver_release_pointer ();
}

/* Each edit and result brings a new chart. */
static void
test_results_during_a_drag (void)
{
  start ("match3", BANDED_LEVELS);
  point_at (1, 0.5);
  driver_hold_pointer ();
  pb_document_set_index (driver_document (), 2);
  point_at (1, 0.4);
  pb_document_set_index (driver_document (), 0);
  point_at (1, 0.3);
  driver_release_pointer ();
  assert_target (1, "0.2..0.4");
  driver_finish ();
}

static void
test_drag_several (void)
{
  start ("match3", BANDED_LEVELS);
  driver_hold_key ("shift");
  click_point (2);
  driver_release_key ("shift");
  drag (1, 0.5, 0.4);
  assert_target (0, "0.6..0.8");
  assert_target (1, "0.3..0.5");
  assert_target (2, "none");

  driver_keys ("ctrl+z");
  g_assert_false (pb_document_can_undo (driver_document ()));

  driver_hold_key ("ctrl");
  click_point (0);
  driver_release_key ("ctrl");
  drag (1, 0.5, 0.4);
  assert_target (0, "0.7..0.9");
  assert_target (1, "0.3..0.5");
  driver_finish ();
}

static void
test_keys (void)
{
  start ("match3", BANDED_LEVELS);
  driver_park_pointer ();
  gtk_widget_grab_focus (driver_find ("curve"));
  driver_keys ("Right Right Up Up shift+Up ctrl+Down");
  assert_target (1, "0.41..0.63");

  driver_keys ("Right Up");
  g_assert_true (pb_chart_get_item (get_chart (), 2)->has_band);
  driver_keys ("ctrl+z");
  assert_target (2, "none");
  driver_keys ("ctrl+z");
  assert_target (1, "0.4..0.6");
  driver_finish ();
}

static void
test_measure (void)
{
  start ("path", ARROW_LEVELS);
  g_assert_true (driver_has_chosen ("measure_choice", "Difficulty"));
  g_assert_null (driver_find ("bot_choice"));

  driver_choose ("measure_choice", "Paths removed");
  wait_for_results ();
  g_assert_cmpfloat (pb_chart_get_item (get_chart (), 2)->value, ==, 3);

  drag (0, 2.5, 3.5);
  wait_for_text ("Too easy");
  drag (2, 1, 2);
  assert_target (2, "1..2");
  wait_for_text ("Spike · Too hard");
  drag (1, 0.5, 1.5);
  wait_for_text ("1 of 3 on target");
  g_assert_null (pb_level_get_field (level_at (1), "targetWinRate"));

  driver_click (driver_find ("sort_button"));
  g_assert_cmpstr (pb_level_get_id (level_at (0)), ==, "one");
  g_assert_cmpstr (pb_level_get_id (level_at (2)), ==, "three");

  driver_choose ("bot_choice", "Expert bot");
  wait_for_text ("Expert Bot Wins");
  driver_save ();
  driver_finish ();

  open_pack ();
  g_assert_true (driver_has_chosen ("measure_choice", "Paths removed"));
  g_assert_true (driver_has_chosen ("bot_choice", "Expert bot"));
  wait_for_text ("1 of 3 on target");
  driver_finish ();
}

static void
test_typed_time (void)
{
  start ("path", ARROW_LEVELS);
  driver_choose ("measure_choice", "Time to solve");
  driver_click_text ("2×3");
  driver_keys ("ctrl+Return Tab");
  driver_type ("50-1:10\r");
  assert_target (0, "50000..70000");
  wait_for_text ("0:50–1:10");
  wait_for_text ("Too easy");
  driver_finish ();
}

static void
test_all_bots (void)
{
  const PbChartItem *point;

  start ("match3", BANDED_LEVELS);
  g_assert_null (driver_find_text ("Mean"));
  driver_choose ("bot_choice", "All three bots");
  wait_for_text ("Mean");
  wait_for_results ();

  g_assert_cmpuint (get_chart ()->n_series, ==, 3);
  point = pb_chart_get_item (get_chart (), 1);
  g_assert_cmpfloat (point->series[PB_BOT_NOVICE], <, point->series[PB_BOT_EXPERT]);
  g_assert_cmpfloat_with_epsilon (3 * point->value,
                                  point->series[0] + point->series[1] + point->series[2], 1e-9);

  driver_keys ("ctrl+z");
  g_assert_true (driver_has_chosen ("bot_choice", "Casual bot"));
  g_assert_cmpuint (get_chart ()->n_series, ==, 0);
  driver_finish ();
}

static void
test_preview (void)
{
  start ("match3", BANDED_LEVELS);
  driver_click_text ("Target Curve");
  g_assert_cmpfloat (pb_chart_get_item (get_chart (), 2)->band_low, ==, 0.28);
  driver_click_text ("Flat");
  g_assert_cmpfloat (pb_chart_get_item (get_chart (), 2)->band_low, ==, 0.43);
  driver_keys ("Escape");
  g_assert_null (driver_find ("target_panel"));
  g_assert_false (pb_chart_get_item (get_chart (), 2)->has_band);
  g_assert_false (pb_document_can_undo (driver_document ()));

  /* The middle level is a quarter of the way up the one tooth, on a line from 90% to 60%. */
  driver_click_text ("Target Curve");
  driver_click_text ("Sawtooth");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find ("target_depth")), 20);
  gtk_widget_grab_focus (driver_find ("target_last"));
  driver_type ("40");
  driver_click_text ("Apply to All Levels");
  assert_target (0, "0.83..0.97");
  assert_target (1, "0.63..0.77");
  assert_target (2, "0.33..0.47");
  g_assert_null (driver_find ("target_panel"));

  driver_keys ("ctrl+z");
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

/* From one arrow to three, and about an eighth of that way to each side. */
static void
test_ends_from_the_levels (void)
{
  start ("path", ARROW_LEVELS);
  driver_choose ("measure_choice", "Paths removed");
  driver_click_text ("Target Curve");
  driver_click_text ("Apply to All Levels");
  assert_target (0, "0.7..1.3");
  assert_target (2, "2.7..3.3");
  wait_for_text ("1 of 3 on target");
  driver_finish ();
}

static void
test_tooltip_follows (void)
{
  PbMeasure measure = { PB_MEASURE_WIN_RATE };

  start ("match3", BANDED_LEVELS);
  pb_document_set_index (driver_document (), 1);
  driver_point_at (driver_find ("PbChartView"));
  driver_wait_for (driver_find_text ("Target: 40–60%") != NULL);
  pb_document_commit_level (
    driver_document (), pb_measure_set_target (&measure, level_at (1), &(PbInterval){ 0.1, 0.2 }),
    NULL);
  driver_wait_for (driver_find_text ("Target: 10–20%") != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/curve/drag", test_drag);
  g_test_add_func ("/window/curve/cancel", test_cancel);
  g_test_add_func ("/window/curve/levels-move-during-a-drag", test_levels_move_during_a_drag);
  g_test_add_func ("/window/curve/results-during-a-drag", test_results_during_a_drag);
  g_test_add_func ("/window/curve/leave-during-a-drag", test_leave_during_a_drag);
  g_test_add_func ("/window/curve/drag-several", test_drag_several);
  g_test_add_func ("/window/curve/keys", test_keys);
  g_test_add_func ("/window/curve/measure", test_measure);
  g_test_add_func ("/window/curve/typed-time", test_typed_time);
  g_test_add_func ("/window/curve/all-bots", test_all_bots);
  g_test_add_func ("/window/curve/tooltip-follows", test_tooltip_follows);
  g_test_add_func ("/window/curve/preview", test_preview);
  g_test_add_func ("/window/curve/ends-from-the-levels", test_ends_from_the_levels);
  return g_test_run ();
}
