#include "pb-star-histogram.h"

#include "pb-batch-figures.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define MAX_BINS 32
#define GRIP_PX 6
/* The lines' labels stand above the chart. */
#define LABEL_HEIGHT 18
#define STAR_PX 13
#define STAR_COLOR 0xe5a50a

struct _PbStarHistogram
{
  GtkWidget parent_instance;

  PbChartView *view;
  GArray *scores;
  PbStars stars;

  /* Column i has the scores within half a width of first + i * width, which is its label. */
  gint64 first;
  gint64 width;

  int dragged; /* a star, or -1 */
  int score_before_drag;
  int chosen; /* the star that the keyboard moves */
};

G_DEFINE_FINAL_TYPE (PbStarHistogram, pb_star_histogram, GTK_TYPE_WIDGET)

static guint activated_signal;
static guint star_moved_signal;

/* The columns */

static guint
column_of (PbStarHistogram *self, gint64 score)
{
  return (guint) ((score - self->first + self->width / 2) / self->width);
}

static gint64
get_column_start (PbStarHistogram *self, guint column)
{
  return self->first + column * self->width - self->width / 2;
}

/* Takes in the stars too, but none so far off that the scores would shrink to a sliver. */
static guint
fit_columns (PbStarHistogram *self)
{
  gint64 least = g_array_index (self->scores, int, 0);
  gint64 most = g_array_index (self->scores, int, self->scores->len - 1);
  PbSample ends[2] = { { .value = least }, { .value = most } };
  g_autoptr (GArray) bins = NULL;

  for (int i = 0; i < self->stars.length; i++)
    {
      ends[0].value = MIN (ends[0].value, self->stars.scores[i]);
      ends[1].value = MAX (ends[1].value, MIN (self->stars.scores[i], 2 * most));
    }

  bins = pb_histogram (ends, G_N_ELEMENTS (ends), MAX_BINS);
  self->first = g_array_index (bins, PbBin, 0).low;
  self->width = g_array_index (bins, PbBin, 0).high - self->first + 1;
  return bins->len + 1;
}

static void
show_columns (PbStarHistogram *self)
{
  guint n_columns = fit_columns (self);
  PbChart *chart = pb_chart_new (PB_CHART_COLUMNS, FALSE);

  chart->is_plain = TRUE;
  for (guint i = 0; i + 1 < n_columns; i++)
    pb_chart_add (chart, 0, "%" G_GINT64_FORMAT, self->first + i * self->width);
  /* The last has no room for a label. */
  pb_chart_add (chart, 0, "%s", "");
  for (guint i = 0; i < self->scores->len; i++)
    pb_chart_get_item (chart, column_of (self, g_array_index (self->scores, int, i)))->value++;

  for (guint i = 0; i < n_columns; i++)
    {
      PbChartItem *item = pb_chart_get_item (chart, i);

      item->tooltip = g_strdup_printf (
        ngettext ("Scores from %.0f to %.0f: %d win", "Scores from %.0f to %.0f: %d wins",
                  (int) item->value),
        (double) MAX (get_column_start (self, i), 0), (double) get_column_start (self, i + 1) - 1,
        (int) item->value);
    }
  pb_chart_view_set_chart (self->view, chart);
}

static void
on_column_activated (PbStarHistogram *self, guint column)
{
  g_signal_emit (self, activated_signal, 0, (int) MIN (get_column_start (self, column), G_MAXINT),
                 (int) MIN (get_column_start (self, column + 1) - 1, G_MAXINT));
}

/* The lines */

/* Of the column's foot, in the chart. */
static PbPoint
locate (PbStarHistogram *self, guint column)
{
  PbRect frame = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self->view)),
                   gtk_widget_get_height (GTK_WIDGET (self->view)) };

  return pb_chart_locate (pb_chart_view_get_chart (self->view), frame, column, 0);
}

static double
get_px_per_point (PbStarHistogram *self)
{
  return (locate (self, 1).x - locate (self, 0).x) / (double) self->width;
}

static gint64
get_last_score (PbStarHistogram *self)
{
  return get_column_start (self, pb_chart_view_get_chart (self->view)->items->len);
}

double
pb_star_histogram_get_x (PbStarHistogram *self, int score)
{
  return locate (self, 0).x
         + (double) (MIN (score, get_last_score (self)) - self->first) * get_px_per_point (self);
}

static void
draw_lines (PbStarHistogram *self, cairo_t *cr, PangoLayout *layout)
{
  const PbTheme *theme = pb_get_theme ();
  double foot = gtk_widget_get_margin_top (GTK_WIDGET (self->view)) + locate (self, 0).y;
  double next_left = gtk_widget_get_width (GTK_WIDGET (self));

  /* From the right, so that each label can give way to the next. */
  for (int i = self->stars.length; i-- > 0;)
    {
      int score = self->stars.scores[i];
      gint64 n_earning = lround (pb_win_scores_get_share (self->scores, score) * self->scores->len);
      g_autofree char *share = g_strdup_printf (_ ("%d%%"),
                                                pb_round_percent (n_earning, self->scores->len));
      double x = round (pb_star_histogram_get_x (self, score));
      int text_width;
      int text_height;
      double width;
      double left;

      pango_layout_set_text (layout, share, -1);
      pango_layout_get_pixel_size (layout, &text_width, &text_height);
      width = (i + 1) * STAR_PX + 3 + text_width;
      left = MIN (MAX (x - width / 2, i * (width + STAR_PX)), next_left - width);
      next_left = left - STAR_PX;

      for (int star = 0; star <= i; star++)
        pb_path_star (cr, (PbPoint){ left + (star + 0.5) * STAR_PX, LABEL_HEIGHT / 2.0 }, 5,
                      STAR_PX / 2.0, STAR_PX / 4.5);
      pb_fill (cr, STAR_COLOR, 1);
      pb_set_color (cr, theme->ink, 0.9);
      cairo_move_to (cr, left + width - text_width, (LABEL_HEIGHT - text_height) / 2.0);
      pango_cairo_show_layout (cr, layout);

      cairo_move_to (cr, CLAMP (x, left, left + width), LABEL_HEIGHT + 1);
      cairo_line_to (cr, x, LABEL_HEIGHT + 10);
      cairo_line_to (cr, x, foot);
      pb_stroke (cr, theme->ink, 0.85, 2);
      pb_path_circle (cr, (PbPoint){ x, LABEL_HEIGHT + 12 }, i == self->dragged ? 6 : 4.5);
      pb_fill (cr, theme->ink, 1);
      if (i == self->chosen && gtk_widget_is_focus (GTK_WIDGET (self)))
        {
          pb_path_circle (cr, (PbPoint){ x, LABEL_HEIGHT + 12 }, 8);
          pb_stroke (cr, theme->accent, 1, 2);
        }
    }
}

static void
pb_star_histogram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbStarHistogram *self = PB_STAR_HISTOGRAM (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (cairo_t) cr = NULL;

  if (self->scores == NULL)
    return;

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->view), snapshot);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  draw_lines (self, cr, layout);
}

/* Moving the lines */

static int
pick_star (PbStarHistogram *self, double x)
{
  double least = GRIP_PX;
  int nearest = -1;

  for (int i = 0; i < self->stars.length; i++)
    {
      double distance = fabs (pb_star_histogram_get_x (self, self->stars.scores[i]) - x);

      if (distance <= least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

/* Over a line, the pointer is this widget's and not the chart's. */
static void
on_motion (PbStarHistogram *self, double x)
{
  gboolean grips = self->dragged >= 0 || pick_star (self, x) >= 0;

  gtk_widget_set_can_target (GTK_WIDGET (self->view), !grips);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), grips ? "ew-resize" : NULL);
}

static void
on_drag_begin (PbStarHistogram *self, double x, double y, GtkGesture *gesture)
{
  self->dragged = pick_star (self, x);
  if (self->dragged >= 0)
    self->score_before_drag = self->stars.scores[self->dragged];
  gtk_gesture_set_state (gesture, self->dragged >= 0 ? GTK_EVENT_SEQUENCE_CLAIMED
                                                     : GTK_EVENT_SEQUENCE_DENIED);
}

static double
get_step (PbStarHistogram *self)
{
  return (double) MAX (self->width / 10, 1);
}

/* The round score nearest to @score that @star can have, within the chart and its neighbours. */
static int
confine (PbStarHistogram *self, int star, double score)
{
  const int *scores = self->stars.scores;
  double step = get_step (self);
  double least = star > 0 ? scores[star - 1] + step : (double) MAX (get_column_start (self, 0), 0);
  double most = star + 1 < self->stars.length ? scores[star + 1] - step
                                              : (double) MIN (get_last_score (self), G_MAXINT);

  return (int) MAX (least, MIN (most, round (score / step) * step));
}

static void
on_drag_update (PbStarHistogram *self, double offset_x)
{
  int star = self->dragged;
  double start = (double) MIN (self->score_before_drag, get_last_score (self));

  if (star < 0)
    return;

  self->stars.scores[star] = offset_x != 0
                               ? confine (self, star, start + offset_x / get_px_per_point (self))
                               : self->score_before_drag;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (PbStarHistogram *self)
{
  int star = self->dragged;

  self->dragged = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (star >= 0 && self->stars.scores[star] != self->score_before_drag)
    g_signal_emit (self, star_moved_signal, 0, star, self->stars.scores[star]);
}

/* Up and Down choose a star, and Left and Right move it. */
static gboolean
on_key_pressed (PbStarHistogram *self, guint keyval)
{
  int star = self->chosen;

  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || self->stars.length == 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    self->chosen = CLAMP (star + (keyval == GDK_KEY_Up ? 1 : -1), 0, self->stars.length - 1);
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    g_signal_emit (
      self, star_moved_signal, 0, star,
      confine (self, star,
               self->stars.scores[star] + (keyval == GDK_KEY_Right ? 1 : -1) * get_step (self)));
  else
    return GDK_EVENT_PROPAGATE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
pb_star_histogram_dispose (GObject *object)
{
  PbStarHistogram *self = PB_STAR_HISTOGRAM (object);

  if (self->view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->view)));
  g_clear_pointer (&self->scores, g_array_unref);

  G_OBJECT_CLASS (pb_star_histogram_parent_class)->dispose (object);
}

static void
pb_star_histogram_class_init (PbStarHistogramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_star_histogram_dispose;
  widget_class->snapshot = pb_star_histogram_snapshot;

  activated_signal = g_signal_new ("activated", PB_TYPE_STAR_HISTOGRAM, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  star_moved_signal = g_signal_new ("star-moved", PB_TYPE_STAR_HISTOGRAM, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "starhistogram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
pb_star_histogram_init (PbStarHistogram *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->dragged = -1;
  self->view = g_object_new (PB_TYPE_CHART_VIEW, "margin-top", LABEL_HEIGHT + 2, NULL);
  pb_widget_set_label (GTK_WIDGET (self->view), _ ("Won Runs by Score"));
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  pb_widget_set_label (GTK_WIDGET (self), _ ("The Stars’ Lines"));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  pb_widget_follow_theme (GTK_WIDGET (self));

  g_signal_connect_swapped (self->view, "activated", G_CALLBACK (on_column_activated), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

void
pb_star_histogram_show (PbStarHistogram *self, GArray *scores, PbStars stars)
{
  g_autoptr (GArray) old_scores = self->scores;
  PbStars undragged = self->stars;

  self->scores = g_array_ref (scores);
  if (self->dragged >= 0)
    {
      undragged.scores[self->dragged] = self->score_before_drag;
      if (scores == old_scores && pb_stars_equal (stars, undragged))
        return;
    }

  self->stars = stars;
  self->chosen = MIN (self->chosen, MAX (stars.length, 1) - 1);
  self->dragged = -1;
  show_columns (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
