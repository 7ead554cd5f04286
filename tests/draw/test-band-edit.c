/* Moving a chart's target bands. */

#include "pb-band-edit.h"
#include "support.h"

static const PbRect frame = { 0, 0, 450, 236 };

#define assert_band(chart, index, low, high)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_true (pb_chart_get_item (chart, index)->has_band);                                    \
    g_assert_cmpfloat (pb_chart_get_item (chart, index)->band_low, ==, low);                       \
    g_assert_cmpfloat (pb_chart_get_item (chart, index)->band_high, ==, high);                     \
  }                                                                                                \
  G_STMT_END

static void
add_band (PbChart *chart, double low, double high)
{
  PbChartItem *item = pb_chart_add (chart, low, "level");

  item->has_band = TRUE;
  item->band_low = low;
  item->band_high = high;
}

/* The last item has no band. */
static PbChart *
make_chart (void)
{
  PbChart *chart = pb_chart_new (PB_CHART_LINE, TRUE);

  add_band (chart, 0.8, 0.9);
  add_band (chart, 0.4, 0.6);
  add_band (chart, 0.2, 0.2);
  pb_chart_add (chart, 0.5, "level");
  return chart;
}

/* Returns how many bands have changed. */
static guint
drag (PbChart *chart, guint index, PbGrip grip, double from, double to)
{
  g_autoptr (PbBandEdit) edit = pb_band_edit_new (chart, index, grip, from);
  g_autoptr (GArray) changed = NULL;

  pb_band_edit_move (edit, (from + to) / 2);
  pb_band_edit_move (edit, to);
  changed = pb_band_edit_list_changed (edit);
  return changed->len;
}

static PbGrip
pick (const PbChart *chart, guint index, double value)
{
  return pb_chart_pick_grip (chart, frame, pb_chart_locate (chart, frame, index, value));
}

static void
test_grips (void)
{
  g_autoptr (PbChart) chart = make_chart ();

  g_assert_cmpint (pick (chart, 1, 0.5), ==, PB_GRIP_BAND);
  g_assert_cmpint (pick (chart, 1, 0.6), ==, PB_GRIP_HIGH);
  g_assert_cmpint (pick (chart, 1, 0.4), ==, PB_GRIP_LOW);
  g_assert_cmpint (pick (chart, 1, 0.8), ==, PB_GRIP_NONE);

  /* A single value has edges too. */
  g_assert_cmpint (pick (chart, 2, 0.2), ==, PB_GRIP_BAND);
  g_assert_cmpint (pick (chart, 2, 0.24), ==, PB_GRIP_HIGH);
  g_assert_cmpint (pick (chart, 2, 0.16), ==, PB_GRIP_LOW);

  g_assert_cmpint (pick (chart, 3, 0.1), ==, PB_GRIP_NEW);
  pb_chart_get_item (chart, 3)->refuses_band = TRUE;
  g_assert_cmpint (pick (chart, 3, 0.1), ==, PB_GRIP_NONE);
}

static void
test_move (void)
{
  g_autoptr (PbChart) chart = make_chart ();

  g_assert_cmpuint (drag (chart, 1, PB_GRIP_BAND, 0.5, 0.672), ==, 1);
  assert_band (chart, 1, 0.57, 0.77);
  assert_band (chart, 0, 0.8, 0.9);
  g_assert_cmpuint (drag (chart, 1, PB_GRIP_BAND, 0.6, 0.603), ==, 0);

  drag (chart, 1, PB_GRIP_BAND, 0.6, 2);
  assert_band (chart, 1, 0.8, 1);
  drag (chart, 1, PB_GRIP_BAND, 0.9, -2);
  assert_band (chart, 1, 0, 0.2);
}

static void
test_edges (void)
{
  g_autoptr (PbChart) chart = make_chart ();

  drag (chart, 1, PB_GRIP_HIGH, 0.6, 0.7);
  assert_band (chart, 1, 0.4, 0.7);
  drag (chart, 1, PB_GRIP_LOW, 0.4, 0.35);
  assert_band (chart, 1, 0.35, 0.7);
  drag (chart, 1, PB_GRIP_LOW, 0.35, 0.95);
  assert_band (chart, 1, 0.7, 0.7);
  drag (chart, 3, PB_GRIP_NEW, 0.451, 0.3);
  assert_band (chart, 3, 0.3, 0.45);
}

static void
test_selection (void)
{
  g_autoptr (PbChart) chart = make_chart ();

  for (guint i = 0; i < 4; i++)
    pb_chart_get_item (chart, i)->is_selected = i != 2;

  g_assert_cmpuint (drag (chart, 1, PB_GRIP_BAND, 0.5, 0.7), ==, 2);
  assert_band (chart, 0, 0.9, 1);
  assert_band (chart, 1, 0.6, 0.8);
  assert_band (chart, 2, 0.2, 0.2);
  g_assert_false (pb_chart_get_item (chart, 3)->has_band);

  g_assert_cmpuint (drag (chart, 2, PB_GRIP_BAND, 0.2, 0.1), ==, 1);
  g_assert_cmpuint (drag (chart, 3, PB_GRIP_NEW, 0.2, 0.1), ==, 1);
}

static void
test_revert (void)
{
  g_autoptr (PbChart) chart = make_chart ();
  g_autoptr (PbBandEdit) edit = pb_band_edit_new (chart, 3, PB_GRIP_NEW, 0.5);
  g_autoptr (GArray) changed = NULL;

  pb_band_edit_move (edit, 0.7);
  pb_band_edit_revert (edit);
  changed = pb_band_edit_list_changed (edit);
  g_assert_cmpuint (changed->len, ==, 0);
  g_assert_false (pb_chart_get_item (chart, 3)->has_band);
}

/* Milliseconds move by whole seconds, and the axis waits for the end of the drag. */
static void
test_times (void)
{
  g_autoptr (PbChart) chart = pb_chart_new (PB_CHART_LINE, FALSE);
  PbBandEdit *edit;

  chart->shows_times = TRUE;
  chart->unit = 1000;
  add_band (chart, 30000, 38000);
  edit = pb_band_edit_new (chart, 0, PB_GRIP_BAND, 35000);
  pb_band_edit_move (edit, 55400);
  assert_band (chart, 0, 50000, 58000);
  g_assert_cmpfloat (pb_chart_get_top (chart), ==, 40000);
  pb_band_edit_free (edit);
  g_assert_cmpfloat (pb_chart_get_top (chart), >=, 58000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/band-edit/grips", test_grips);
  g_test_add_func ("/band-edit/move", test_move);
  g_test_add_func ("/band-edit/edges", test_edges);
  g_test_add_func ("/band-edit/selection", test_selection);
  g_test_add_func ("/band-edit/revert", test_revert);
  g_test_add_func ("/band-edit/times", test_times);
  return g_test_run ();
}
