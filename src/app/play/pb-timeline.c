#include "pb-timeline.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MARKS_HEIGHT 10

typedef struct
{
  gint64 time_ms;
  PbTone tone;
} Mark;

struct _PbTimeline
{
  GtkBox parent_instance;

  GtkRange *slider;
  GtkWidget *strip;
  GArray *marks;
};

G_DEFINE_FINAL_TYPE (PbTimeline, pb_timeline, GTK_TYPE_BOX)

static guint seek_signal;

/* A dot is good, a cross is bad, and a stroke is neither. */
static void
draw_mark (cairo_t *cr, const PbTheme *theme, PbTone tone, double x)
{
  if (tone == PB_TONE_GOOD)
    {
      pb_path_circle (cr, (PbPoint){ x, MARKS_HEIGHT / 2.0 }, 3);
      pb_fill (cr, theme->good, 1);
      return;
    }

  for (int side = -1; side <= 1; side += 2)
    {
      double lean = tone == PB_TONE_BAD ? 3.0 * side : 0;

      cairo_move_to (cr, x - lean, 2);
      cairo_line_to (cr, x + lean, MARKS_HEIGHT - 2);
    }
  pb_stroke (cr, tone == PB_TONE_BAD ? theme->error : theme->accent, 1, 2);
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  PbTimeline *self = user_data;
  double end_ms = gtk_adjustment_get_upper (gtk_range_get_adjustment (self->slider));
  double inset = (width - gtk_widget_get_width (GTK_WIDGET (self->slider))) / 2.0;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const Mark *mark = &g_array_index (self->marks, Mark, i);

      draw_mark (cr, pb_get_theme (), mark->tone,
                 inset + (width - 2 * inset) * (double) mark->time_ms / end_ms);
    }
}

static gboolean
on_slider_moved (PbTimeline *self, GtkScrollType scroll, double value)
{
  g_signal_emit (
    self, seek_signal, 0,
    (gint64) CLAMP (value, 0, gtk_adjustment_get_upper (gtk_range_get_adjustment (self->slider))));
  return TRUE;
}

static void
pb_timeline_finalize (GObject *object)
{
  g_array_unref (PB_TIMELINE (object)->marks);

  G_OBJECT_CLASS (pb_timeline_parent_class)->finalize (object);
}

static void
pb_timeline_class_init (PbTimelineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_timeline_finalize;

  seek_signal = g_signal_new ("seek", PB_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT64);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "timeline");
}

static void
pb_timeline_init (PbTimeline *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  self->strip = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", MARKS_HEIGHT, NULL);
  self->slider = g_object_new (GTK_TYPE_SCALE, "adjustment",
                               gtk_adjustment_new (0, 0, 1, 100, 1000, 0), "focus-on-click", FALSE,
                               NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->strip), draw_marks, self, NULL);
  pb_widget_follow_theme (self->strip);
  pb_widget_set_name (GTK_WIDGET (self->slider),
                      _ ("Timeline: drag to rewind, then play to take over"));
  g_signal_connect_swapped (self->slider, "change-value", G_CALLBACK (on_slider_moved), self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->strip);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->slider));
}

void
pb_timeline_show (PbTimeline *self, const PbRecording *recording)
{
  const PbEventType *types =
    pb_level_get_game (pb_run_get_level (pb_recording_get_run (recording)))->event_types;
  const GArray *events = pb_recording_get_events (recording, NULL);

  g_array_set_size (self->marks, 0);
  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);
      Mark mark = { event->time_ms, types[event->type].tone };

      if (mark.tone != PB_TONE_NONE)
        g_array_append_val (self->marks, mark);
    }

  gtk_range_set_range (self->slider, 0, (double) MAX (pb_recording_get_end (recording), 1));
  gtk_range_set_value (self->slider, (double) pb_recording_get_time (recording));
  gtk_widget_queue_draw (self->strip);
}
