/* People's predicted pass rate in the real window, from simulated players. */

#include "driver.h"
#include "live-game.h"
#include "pb-chart-view.h"
#include "pb-document-measure.h"
#include "pb-tune.h"

#include <string.h>

static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_sync ();
}

static PbCalibrator *
get_calibrator (void)
{
  return pb_document_get_calibrator (driver_document ());
}

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

static void
start (void)
{
  g_autofree char *path = test_write_live_pack ("pack.json");

  driver_start (path);
  pb_document_set_index (driver_document (), TEST_LIVE_UNPLAYED);
}

/* Replaces the results. */
static void
set_table (TestLiveTable kind)
{
  g_autofree char *path = test_write_live_table ("live.csv", kind);
  g_autofree char *text = test_read_file (path);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PbResults) results = pb_results_read_table (
    text, "live.csv", &(PbColumns){ { 0, 1, 2, -1 } }, pb_document_get_pack (driver_document ()),
    NULL, remarks, NULL);

  pb_playtests_set_results (pb_document_get_playtests (driver_document ()), results);
}

static void
wait_for_fit (void)
{
  driver_wait_for (!pb_playtests_is_pending (pb_document_get_playtests (driver_document ()))
                   && !pb_calibrator_is_busy (get_calibrator ()));
  driver_sync ();
}

static void
start_with_prediction (const char *view_keys)
{
  start ();
  driver_keys (view_keys);
  set_table (TEST_LIVE_WHOLE);
  wait_for_fit ();
  g_object_set (get_calibrator (), "prefers-prediction", TRUE, NULL);
}

/* The choice is remembered for the next window. */
static void
finish (void)
{
  g_object_set (get_calibrator (), "prefers-prediction", FALSE, NULL);
  driver_finish ();
}

static void
wait_for_measure (const char *label)
{
  driver_wait_for (driver_has_chosen ("measure_choice", label));
  driver_sync ();
}

static void
test_curve (void)
{
  g_autoptr (PbResults) none = NULL;

  start ();
  driver_keys ("alt+4");
  wait_for_measure ("Win rate");
  g_assert_null (driver_find ("calibration_bar"));
  g_assert_null (driver_find_text ("Predicted"));

  set_table (TEST_LIVE_WHOLE);
  wait_for_text ("predicted from 31 levels");
  wait_for_text ("People’s own rate");
  wait_for_text ("People, Predicted");
  g_assert_true (driver_has_chosen ("measure_choice", "Win rate"));

  driver_choose ("measure_choice", "Predicted pass rate");
  driver_wait_for (driver_find_text ("not measured") == NULL);
  for (guint i = 0; i < TEST_LIVE_LEVELS; i++)
    {
      PbReading reading = pb_document_read (driver_document (),
                                            pb_document_get_item_at (driver_document (), i));

      g_assert_true (reading.is_predicted && reading.is_known);
      g_assert_cmpfloat_with_epsilon (reading.value, test_get_live_rate (level_at (i)), 0.12);
    }

  /* The chart's first point is the first level. */
  driver_click (driver_find ("fit_button"));
  wait_for_text ("Predicted from the Other Levels");
  gtk_widget_grab_focus (driver_find ("fit_chart"));
  driver_keys ("Right Return");
  driver_wait_for (pb_document_get_index (driver_document ()) == 0);

  none = pb_results_new (pb_document_get_game (driver_document ()));
  pb_playtests_set_results (pb_document_get_playtests (driver_document ()), none);
  wait_for_measure ("Win rate");
  g_assert_null (driver_find ("calibration_bar"));
  finish ();
}

static void
test_no_fit (void)
{
  start_with_prediction ("alt+4");
  wait_for_measure ("Predicted pass rate");

  set_table (TEST_LIVE_SHUFFLED);
  wait_for_text ("not clearly better than guessing the mean");
  g_assert_true (driver_has_chosen ("measure_choice", "Win rate"));
  g_assert_null (driver_find_text ("People, Predicted"));
  g_assert_nonnull (driver_find ("fit_button"));
  g_assert_false (
    pb_calibrator_predict (get_calibrator (), pb_document_get_item (driver_document ())).is_known);

  set_table (TEST_LIVE_FEW);
  wait_for_text ("and there are 6");
  g_assert_null (driver_find ("fit_button"));
  finish ();
}

/* With 10 moves, the level is on target for people and far too easy for the bot. */
static void
test_target (void)
{
  start_with_prediction ("alt+4");
  pb_document_commit_level (driver_document (), pb_level_with_target (driver_level (), 0.4, 0.6),
                            NULL);
  wait_for_text ("1 of 1 on target");
  driver_keys ("alt+1");
  wait_for_text ("predicted for people: ");

  driver_keys ("alt+4");
  driver_choose ("measure_choice", "Win rate");
  wait_for_text ("0 of 1 on target");
  driver_keys ("alt+1");
  wait_for_text ("target 40–60%");
  g_assert_null (driver_find_text ("predicted for people"));
  finish ();
}

/* The first row of the People card's chart. */
static const PbChartItem *
find_predicted_row (void)
{
  GtkWidget *view = driver_find ("rate_chart");
  const PbChart *chart = view != NULL ? pb_chart_view_get_chart (PB_CHART_VIEW (view)) : NULL;
  const PbChartItem *row = chart != NULL && chart->items->len > 0
                             ? (const PbChartItem *) chart->items->data
                             : NULL;

  return row != NULL && strstr (row->label, "predicted") != NULL ? row : NULL;
}

static gboolean
has_target (const char *chart_name)
{
  GtkWidget *view = driver_find (chart_name);
  const PbChart *chart = view != NULL ? pb_chart_view_get_chart (PB_CHART_VIEW (view)) : NULL;

  for (guint i = 0; chart != NULL && i < chart->items->len; i++)
    if (g_array_index (chart->items, PbChartItem, i).has_band)
      return TRUE;
  return FALSE;
}

static void
test_analyze (void)
{
  start ();
  driver_keys ("alt+3");
  set_table (TEST_LIVE_WHOLE);
  driver_wait_for (find_predicted_row () != NULL);
  wait_for_text ("predicted from 31 levels");
  g_assert_cmpfloat (find_predicted_row ()->low, <, 0.5);
  g_assert_cmpfloat (find_predicted_row ()->high, >, 0.5);

  pb_document_commit_level (driver_document (),
                            pb_level_with_number (driver_level (), "moves", 3, NULL), NULL);
  driver_wait_for (find_predicted_row () != NULL);
  g_assert_cmpfloat (find_predicted_row ()->value, <, 0.15);

  pb_document_commit_level (driver_document (), pb_level_with_target (driver_level (), 0.4, 0.6),
                            NULL);
  driver_wait_for (find_predicted_row () != NULL);
  g_assert_false (find_predicted_row ()->has_band);
  driver_wait_for (has_target ("bot_chart"));
  driver_click (driver_find ("use_prediction"));
  driver_wait_for (find_predicted_row () != NULL && find_predicted_row ()->has_band);
  g_assert_cmpfloat (find_predicted_row ()->band_high, ==, 0.6);
  g_assert_false (has_target ("bot_chart"));
  finish ();
}

static void
test_tune_card (void)
{
  start_with_prediction ("alt+3");
  wait_for_text ("predicted from 31 levels");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find ("goal")), 70);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (driver_find ("keeps_order")), FALSE);
  gtk_widget_activate (driver_find ("tune_button"));
  wait_for_text ("Reaches its target");
  gtk_widget_activate (driver_find ("apply_button"));
  wait_for_text ("The level is tuned");
  g_assert_cmpfloat_with_epsilon (test_get_live_rate (driver_level ()), 0.7, 0.1);

  gtk_widget_activate (driver_find ("sweep_button"));
  wait_for_text ("People’s predicted pass rate by");
  finish ();
}

/* Tuning leaves few levels as people played them. */
static void
test_fit_outlasts_tuning (void)
{
  double error;

  start_with_prediction ("alt+4");
  error = pb_calibrator_get_calibration (get_calibrator ())->held_out_error;
  driver_click_text ("Target Curve");
  driver_click_text ("Apply to All Levels");
  driver_click (driver_find ("tune_button"));
  driver_wait_for (driver_has_dialog ("PbTuneDialog"));
  wait_for_text ("People’s predicted pass rate");
  driver_choose ("order", "Free in each level");
  driver_apply_tuning ();
  wait_for_fit ();

  /* The curve's default runs from 90% to 35%. */
  for (guint i = 0; i < TEST_LIVE_LEVELS; i++)
    g_assert_cmpfloat_with_epsilon (test_get_live_rate (level_at (i)),
                                    0.9 - 0.55 * i / (TEST_LIVE_LEVELS - 1), 0.15);
  g_assert_true (pb_calibrator_is_in_use (get_calibrator ()));
  g_assert_cmpfloat (pb_calibrator_get_calibration (get_calibrator ())->held_out_error, ==, error);
  driver_click (driver_find ("fit_button"));
  wait_for_text ("levels count in older versions");
  finish ();
}

static void
test_sort (void)
{
  double before = 1;

  start_with_prediction ("alt+4");
  wait_for_measure ("Predicted pass rate");
  driver_wait_for (driver_find_text ("not measured") == NULL);
  driver_click (driver_find ("sort_button"));
  for (guint i = 0; i < TEST_LIVE_LEVELS; i++)
    {
      PbReading reading = pb_calibrator_predict (get_calibrator (),
                                                 pb_document_get_item_at (driver_document (), i));

      g_assert_cmpfloat (reading.value, <=, before);
      before = reading.value;
    }
  finish ();
}

/* driver_finish() checks that nothing keeps the document. */
static void
test_close_while_fitting (void)
{
  start ();
  set_table (TEST_LIVE_WHOLE);
  driver_wait_for (pb_calibrator_is_busy (get_calibrator ()));
  finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/prediction/curve", test_curve);
  g_test_add_func ("/window/prediction/no-fit", test_no_fit);
  g_test_add_func ("/window/prediction/target", test_target);
  g_test_add_func ("/window/prediction/analyze", test_analyze);
  g_test_add_func ("/window/prediction/tune-card", test_tune_card);
  g_test_add_func ("/window/prediction/fit-outlasts-tuning", test_fit_outlasts_tuning);
  g_test_add_func ("/window/prediction/sort", test_sort);
  g_test_add_func ("/window/prediction/close-while-fitting", test_close_while_fitting);
  return g_test_run ();
}
