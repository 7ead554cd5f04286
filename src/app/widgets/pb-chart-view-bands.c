/* Moving a line's target bands with the pointer and the keys. */

#include "pb-chart-view-private.h"

#include <math.h>

/* In pixels. A shorter drag is a click. */
#define MIN_DRAG 3
/* How far a band that a key gives reaches to each side, as a share of the axis. */
#define NEW_BAND_REACH 0.05

static guint bands_edited_signal;

static PbGrip
pick_grip (PbChartView *self, PbPoint point)
{
  if (self->chart == NULL || self->describe_band == NULL)
    return PB_GRIP_NONE;
  return pb_chart_pick_grip (self->chart, pb_chart_view_get_frame (self), point);
}

const char *
pb_chart_view_get_grip_cursor (PbChartView *self, PbPoint point)
{
  static const char *const cursors[] = {
    [PB_GRIP_BAND] = "grab",
    [PB_GRIP_LOW] = "ns-resize",
    [PB_GRIP_HIGH] = "ns-resize",
    [PB_GRIP_NEW] = "crosshair",
  };

  return cursors[pick_grip (self, point)];
}

static void
show_readout (PbChartView *self)
{
  const PbChartItem *item = pb_chart_get_item (self->chart, self->highlighted);

  g_free (self->readout);
  self->readout = self->describe_band ((PbInterval){ item->band_low, item->band_high },
                                       self->describe_data);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->readout, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Takes @edit. */
static void
finish (PbChartView *self, PbBandEdit *edit, gboolean is_by_key)
{
  g_autoptr (GArray) changed = pb_band_edit_list_changed (edit);

  pb_band_edit_free (edit);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, bands_edited_signal, 0, changed, is_by_key);
}

static double
get_value_at (PbChartView *self, double y)
{
  return pb_chart_get_value_at (self->chart, pb_chart_view_get_frame (self), y);
}

static void
on_drag_begin (PbChartView *self, double x, double y)
{
  self->pressed = (PbPoint){ x, y };
  self->grip = pick_grip (self, self->pressed);
}

static void
start_drag (PbChartView *self)
{
  int index = pb_chart_pick (self->chart, pb_chart_view_get_frame (self), self->pressed);

  /* The chart may have been replaced since the button went down. */
  self->grip = pick_grip (self, self->pressed);
  if (self->grip == PB_GRIP_NONE)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  pb_chart_view_highlight (self, index);
  self->drag = pb_band_edit_new (self->chart, index, self->grip,
                                 get_value_at (self, self->pressed.y));
  if (self->grip == PB_GRIP_BAND)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
}

static void
on_drag_update (PbChartView *self, double offset_x, double offset_y, GtkGesture *gesture)
{
  if (self->drag == NULL && self->grip != PB_GRIP_NONE && fabs (offset_y) >= MIN_DRAG)
    start_drag (self);
  if (self->drag == NULL)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  pb_band_edit_move (self->drag, get_value_at (self, self->pressed.y + offset_y));
  show_readout (self);
}

static void
end_drag (PbChartView *self)
{
  self->grip = PB_GRIP_NONE;
  if (self->drag == NULL)
    return;

  g_clear_pointer (&self->readout, g_free);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  finish (self, g_steal_pointer (&self->drag), FALSE);
}

void
pb_chart_view_cancel_drag (PbChartView *self)
{
  if (self->drag == NULL)
    return;

  pb_band_edit_revert (self->drag);
  end_drag (self);
}

gboolean
pb_chart_view_is_dragging (PbChartView *self)
{
  return self->drag != NULL;
}

static int
find_current (const PbChart *chart)
{
  for (guint i = 0; i < chart->items->len; i++)
    if (pb_chart_get_item (chart, i)->is_current)
      return (int) i;
  return -1;
}

static void
nudge (PbChartView *self, PbGrip grip, int n_steps)
{
  int index = self->highlighted >= 0 ? self->highlighted : find_current (self->chart);
  const PbChartItem *item = index >= 0 ? pb_chart_get_item (self->chart, index) : NULL;
  double top = pb_chart_get_top (self->chart);
  PbBandEdit *edit;

  if (item == NULL || item->refuses_band)
    return;

  pb_chart_view_highlight (self, index);
  if (item->has_band)
    {
      edit = pb_band_edit_new (self->chart, index, grip, 0);
      pb_band_edit_move (edit, n_steps * pb_chart_get_band_step (self->chart));
    }
  else
    {
      double middle = item->is_missing ? top / 2 : item->value;

      edit = pb_band_edit_new (self->chart, index, PB_GRIP_NEW, middle - NEW_BAND_REACH * top);
      pb_band_edit_move (edit, middle + NEW_BAND_REACH * top);
    }
  finish (self, edit, TRUE);
  show_readout (self);
}

gboolean
pb_chart_view_press_band_key (PbChartView *self, guint keyval, GdkModifierType state)
{
  PbGrip grip = (state & GDK_SHIFT_MASK) != 0     ? PB_GRIP_HIGH
                : (state & GDK_CONTROL_MASK) != 0 ? PB_GRIP_LOW
                                                  : PB_GRIP_BAND;

  if (self->chart == NULL || self->describe_band == NULL)
    return FALSE;

  if (self->drag != NULL)
    {
      if (keyval == GDK_KEY_Escape)
        pb_chart_view_cancel_drag (self);
    }
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    nudge (self, grip, keyval == GDK_KEY_Up ? 1 : -1);
  else
    return FALSE;
  return TRUE;
}

void
pb_chart_view_class_install_band_signal (void)
{
  bands_edited_signal = g_signal_new ("bands-edited", PB_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_ARRAY,
                                      G_TYPE_BOOLEAN);
}

void
pb_chart_view_edit_bands (PbChartView *self, PbBandDescribeFunc describe, gpointer user_data)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->describe_band = describe;
  self->describe_data = user_data;
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (pb_chart_view_cancel_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
