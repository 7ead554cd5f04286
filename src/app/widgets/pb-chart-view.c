#include "pb-chart-view-private.h"
#include "pb-measure-text.h"
#include "pb-widgets.h"

#define ROW_HEIGHT 40

G_DEFINE_FINAL_TYPE (PbChartView, pb_chart_view, GTK_TYPE_WIDGET)

static guint activated_signal;

PbRect
pb_chart_view_get_frame (PbChartView *self)
{
  return (PbRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

static int
pick (PbChartView *self, double x, double y)
{
  return self->chart != NULL
           ? pb_chart_pick (self->chart, pb_chart_view_get_frame (self), (PbPoint){ x, y })
           : -1;
}

static const char *
describe (PbChartView *self, int index)
{
  return index >= 0 ? pb_chart_get_item (self->chart, index)->tooltip : NULL;
}

void
pb_chart_view_highlight (PbChartView *self, int index)
{
  if (index == self->highlighted || self->drag != NULL)
    return;

  self->highlighted = index;
  g_clear_pointer (&self->readout, g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  index >= 0 ? describe (self, index) : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (PbChartView *self, double x, double y)
{
  const char *cursor = pb_chart_view_get_grip_cursor (self, (PbPoint){ x, y });

  if (self->drag != NULL)
    return;

  pb_chart_view_highlight (self, pick (self, x, y));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   cursor == NULL && self->highlighted >= 0 ? "pointer" : cursor);
}

static void
on_leave (PbChartView *self)
{
  pb_chart_view_highlight (self, -1);
}

static void
on_released (PbChartView *self, int n_press, double x, double y)
{
  if (pick (self, x, y) >= 0)
    g_signal_emit (self, activated_signal, 0, pick (self, x, y));
}

static gboolean
on_key_pressed (PbChartView *self, guint keyval, guint keycode, GdkModifierType state)
{
  int last = self->chart != NULL ? (int) self->chart->items->len - 1 : -1;

  if (pb_chart_view_press_band_key (self, keyval, state))
    return GDK_EVENT_STOP;

  if (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down)
    pb_chart_view_highlight (self, MIN (self->highlighted + 1, last));
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Up)
    pb_chart_view_highlight (self, MIN (MAX (self->highlighted - 1, 0), last));
  else if (keyval == GDK_KEY_Return && self->highlighted >= 0)
    g_signal_emit (self, activated_signal, 0, self->highlighted);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
pb_chart_view_query_tooltip (GtkWidget *widget,
                             int x,
                             int y,
                             gboolean keyboard_mode,
                             GtkTooltip *tooltip)
{
  PbChartView *self = PB_CHART_VIEW (widget);
  const char *text = describe (self, keyboard_mode ? self->highlighted : pick (self, x, y));

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL && self->readout == NULL;
}

static void
pb_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbChartView *self = PB_CHART_VIEW (widget);
  PbRect frame = pb_chart_view_get_frame (self);
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (cairo_t) cr = NULL;

  if (self->chart == NULL)
    return;

  layout = gtk_widget_create_pango_layout (widget, NULL);
  cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) frame.width, (float) frame.height));
  pb_chart_draw (self->chart, cr, layout, pb_get_theme (), frame, self->highlighted);
  if (self->readout != NULL)
    pb_chart_draw_readout (self->chart, cr, layout, pb_get_theme (), frame, self->highlighted,
                           self->readout);
}

static void
pb_chart_view_finalize (GObject *object)
{
  PbChartView *self = PB_CHART_VIEW (object);

  g_clear_pointer (&self->drag, pb_band_edit_free);
  g_clear_pointer (&self->chart, pb_chart_free);
  g_free (self->readout);

  G_OBJECT_CLASS (pb_chart_view_parent_class)->finalize (object);
}

static void
pb_chart_view_class_init (PbChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_chart_view_finalize;
  widget_class->snapshot = pb_chart_view_snapshot;
  widget_class->query_tooltip = pb_chart_view_query_tooltip;

  activated_signal = g_signal_new ("activated", PB_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  pb_chart_view_class_install_band_signal ();
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pb_chart_view_init (PbChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->highlighted = -1;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  pb_widget_follow_theme (widget);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

const PbChart *
pb_chart_view_get_chart (PbChartView *self)
{
  return self->chart;
}

static gboolean
have_same_band (const PbChartItem *a, const PbChartItem *b)
{
  return a->has_band == b->has_band && a->band_low == b->band_low && a->band_high == b->band_high;
}

void
pb_chart_view_set_chart (PbChartView *self, PbChart *chart)
{
  g_autoptr (PbChart) old = NULL;

  pb_chart_view_cancel_drag (self);
  old = self->chart;
  self->chart = chart;
  if (chart == NULL || self->highlighted >= (int) chart->items->len)
    pb_chart_view_highlight (self, -1);
  /* A key's readout lasts as long as it is true. */
  if (self->readout != NULL
      && !have_same_band (pb_chart_get_item (old, self->highlighted),
                          pb_chart_get_item (chart, self->highlighted)))
    g_clear_pointer (&self->readout, g_free);
  if (self->highlighted >= 0
      && g_strcmp0 (describe (self, self->highlighted),
                    pb_chart_get_item (old, self->highlighted)->tooltip)
           != 0)
    gtk_widget_trigger_tooltip_query (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

PbChart *
pb_chart_new_for_measure (PbChartKind kind, const PbMeasure *measure)
{
  PbChart *chart = pb_chart_new (kind, pb_measure_is_rate (measure));

  chart->shows_times = pb_measure_get_unit (measure) == PB_UNIT_MS;
  chart->shows_percents = pb_measure_get_unit (measure) == PB_UNIT_PERCENT;
  chart->shows_fractions = !chart->shows_times && pb_measure_get_shown_digits (measure, 0) > 0;
  chart->unit = chart->shows_rates ? 1 : 1 / pb_measure_get_shown_scale (measure);
  chart->limit = pb_measure_get_range (measure).high;
  return chart;
}

void
pb_chart_item_set_band (PbChartItem *item, PbInterval band)
{
  item->has_band = TRUE;
  item->band_low = band.low;
  item->band_high = band.high;
}

void
pb_chart_item_set_reading (PbChartItem *item, const PbReading *reading, const PbLevel *level)
{
  const PbTally *tally = &reading->tally;
  /* A win rate that undecided runs leave unknown still has one. */
  gboolean has_interval = reading->is_known
                          || (reading->measure.kind == PB_MEASURE_WIN_RATE && tally->runs > 0
                              && !tally->is_endless);
  PbInterval interval = has_interval ? reading->interval : (PbInterval){ 0 };
  PbInterval target;

  item->is_missing = !reading->is_known;
  item->is_hollow = tally->other_rules;
  item->value = reading->value;
  item->low = interval.low;
  item->high = interval.high;
  if (level != NULL && pb_measure_get_target (&reading->measure, level, &target))
    pb_chart_item_set_band (item, target);
}

void
pb_chart_view_set_rows (PbChartView *self, PbChart *chart)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, ROW_HEIGHT * (int) chart->items->len);
  pb_chart_view_set_chart (self, chart);
}

void
pb_chart_item_set_rate (PbChartItem *item, const PbTally *tally, const PbLevel *level)
{
  PbReading reading = pb_reading_of_tally (tally);

  pb_chart_item_set_reading (item, &reading, level);
}
