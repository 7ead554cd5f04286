#include "pb-heat-map.h"

#include "pb-batch-figures.h"
#include "pb-draw-text.h"
#include "pb-faded-board.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define RANK_RADIUS_PX 11
#define MIN_DISC_CELL_PX 10

struct _PbHeatMap
{
  GtkWidget parent_instance;

  PbLevel *level;
  gint64 *counts;
  gint64 *ranks; /* their sums, if the events have any; else NULL */
  gint64 most;
  gint64 n_runs;
  gboolean counts_lost_runs; /* each at most once, in place of events */
  int cursor;                /* the keyboard's, as an index into @counts; -1 for none */
};

G_DEFINE_FINAL_TYPE (PbHeatMap, pb_heat_map, GTK_TYPE_WIDGET)

static guint activated_signal;

static PbCell
get_cursor_cell (PbHeatMap *self)
{
  int cols = pb_level_get_board (self->level).cols;

  return (PbCell){ self->cursor % cols, self->cursor / cols };
}

static gint64
count_at (PbHeatMap *self, double x, double y, PbCell *cell)
{
  if (self->level == NULL)
    return 0;

  *cell = pb_faded_board_pick (GTK_WIDGET (self), self->level, x, y);
  return pb_area_contains (pb_level_get_board (self->level), *cell)
           ? self->counts[cell->row * pb_level_get_board (self->level).cols + cell->col]
           : 0;
}

static void
pb_heat_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbHeatMap *self = PB_HEAT_MAP (widget);
  g_autoptr (cairo_t) cr = NULL;
  double cell_px;
  PbArea board;

  if (self->level == NULL)
    return;

  board = pb_level_get_board (self->level);
  cell_px = pb_faded_board_get_placement (widget, self->level).xx;
  cr = pb_faded_board_append (widget, snapshot, self->level);

  for (int i = 0; i < board.cols * board.rows; i++)
    if (self->counts[i] > 0)
      {
        double heat = (double) self->counts[i] / (double) self->most;

        PbPoint centre = pb_cell_centre ((PbCell){ i % board.cols, i / board.cols });

        if (self->ranks != NULL)
          {
            g_autofree char *rank = g_strdup_printf ("%.1f", (double) self->ranks[i]
                                                               / (double) self->counts[i]);

            pb_draw_badge (cr, rank, centre, RANK_RADIUS_PX / cell_px, pb_heat_color (heat));
            continue;
          }

        /* On a large board the discs grow beyond their cells, or they could not be seen. */
        pb_path_circle (cr, centre,
                        (0.08 + 0.38 * sqrt (heat)) * MAX (1, MIN_DISC_CELL_PX / cell_px));
        pb_fill (cr, pb_heat_color (heat), 0.82);
      }

  if (self->cursor >= 0 && gtk_widget_is_focus (widget))
    {
      pb_path_circle (cr, pb_cell_centre (get_cursor_cell (self)),
                      0.55 * MAX (1, MIN_DISC_CELL_PX / cell_px));
      pb_stroke (cr, pb_get_theme ()->accent, 1, 2 / cell_px);
    }
}

static double
per_hundred_runs (PbHeatMap *self, gint64 count)
{
  return 100.0 * (double) count / (double) self->n_runs;
}

static char *
describe (PbHeatMap *self, PbCell cell, gint64 count)
{
  g_autofree char *name = pb_game_name_cell (pb_level_get_game (self->level), cell);

  if (self->counts_lost_runs)
    return g_strdup_printf (_ ("%s: %d%% of the lost runs"), name,
                            pb_round_percent (count, self->n_runs));
  return g_strdup_printf (_ ("%s: %.1f times per 100 runs"), name, per_hundred_runs (self, count));
}

static gboolean
pb_heat_map_query_tooltip (GtkWidget *widget,
                           int x,
                           int y,
                           gboolean keyboard_mode,
                           GtkTooltip *tooltip)
{
  PbCell cell = { 0, 0 };
  gint64 count = count_at (PB_HEAT_MAP (widget), x, y, &cell);
  g_autofree char *text = count > 0 ? describe (PB_HEAT_MAP (widget), cell, count) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* Cells go from the hottest to the coolest, and equals in reading order. */
static gboolean
comes_before (PbHeatMap *self, int a, int b)
{
  return self->counts[a] != self->counts[b] ? self->counts[a] > self->counts[b] : a < b;
}

static void
move_cursor (PbHeatMap *self, gboolean forward)
{
  PbArea board = pb_level_get_board (self->level);
  g_autofree char *text = NULL;
  int next = -1;

  for (int i = 0; i < board.cols * board.rows; i++)
    if (self->counts[i] > 0 && i != self->cursor
        && (self->cursor < 0 || comes_before (self, self->cursor, i) == forward)
        && (next < 0 || comes_before (self, i, next) == forward))
      next = i;
  if (next < 0)
    return;

  self->cursor = next;
  text = describe (self, get_cursor_cell (self), self->counts[next]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (PbHeatMap *self, guint keyval)
{
  if (self->level == NULL)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down)
    move_cursor (self, TRUE);
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Up)
    move_cursor (self, self->cursor < 0);
  else if (keyval == GDK_KEY_Return && self->cursor >= 0)
    g_signal_emit (self, activated_signal, 0, get_cursor_cell (self).col,
                   get_cursor_cell (self).row);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_released (PbHeatMap *self, int n_press, double x, double y)
{
  PbCell cell = { 0, 0 };

  if (count_at (self, x, y, &cell) > 0)
    g_signal_emit (self, activated_signal, 0, cell.col, cell.row);
}

static void
pb_heat_map_finalize (GObject *object)
{
  g_clear_pointer (&PB_HEAT_MAP (object)->level, pb_level_unref);
  g_free (PB_HEAT_MAP (object)->counts);
  g_free (PB_HEAT_MAP (object)->ranks);

  G_OBJECT_CLASS (pb_heat_map_parent_class)->finalize (object);
}

static void
pb_heat_map_class_init (PbHeatMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_heat_map_finalize;
  widget_class->snapshot = pb_heat_map_snapshot;
  widget_class->query_tooltip = pb_heat_map_query_tooltip;

  activated_signal = g_signal_new ("activated", PB_TYPE_HEAT_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "heatmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pb_heat_map_init (PbHeatMap *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cursor = -1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  pb_widget_follow_theme (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
pb_heat_map_show_counts (PbHeatMap *self, PbLevel *level, const gint64 *counts, gint64 n_runs)
{
  g_autoptr (PbLevel) old = self->level;
  int n_cells = pb_level_get_board (level).cols * pb_level_get_board (level).rows;

  g_free (self->counts);
  g_clear_pointer (&self->ranks, g_free);
  self->level = pb_level_ref (level);
  self->counts = g_memdup2 (counts, n_cells * sizeof (gint64));
  self->n_runs = n_runs;
  self->counts_lost_runs = FALSE;
  self->most = 0;
  if (level != old || (self->cursor >= 0 && self->counts[self->cursor] == 0))
    self->cursor = -1;
  for (int i = 0; i < n_cells; i++)
    self->most = MAX (self->most, self->counts[i]);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pb_heat_map_show_lost_runs (PbHeatMap *self, PbLevel *level, const gint64 *counts, gint64 n_lost)
{
  pb_heat_map_show_counts (self, level, counts, n_lost);
  self->counts_lost_runs = TRUE;
}

void
pb_heat_map_show (PbHeatMap *self, PbLevel *level, const PbHeat *heat, int event_type)
{
  pb_heat_map_show_counts (self, level, pb_heat_get_counts (heat, event_type), heat->n_runs);
  if (heat->game->event_types[event_type].has_rank)
    self->ranks = g_memdup2 (pb_heat_get_values (heat, event_type),
                             sizeof (gint64) * heat->board.cols * heat->board.rows);
}

char *
pb_heat_map_dup_caption (PbHeatMap *self)
{
  double most = per_hundred_runs (self, self->most);

  if (self->most == 0)
    return g_strdup (_ ("This never happened."));
  if (self->counts_lost_runs)
    return g_strdup_printf (_ ("The largest disc is %d%% of the lost runs."),
                            pb_round_percent (self->most, self->n_runs));
  if (self->ranks != NULL)
    return g_strdup (_ ("The mean place in the order; redder is more often."));
  return g_strdup_printf (_ ("The largest disc is %.*f times per 100 runs."), most < 10, most);
}

GArray *
pb_drop_down_set_heat_types (GtkDropDown *drop_down, const PbGame *game)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GArray *types = g_array_new (FALSE, FALSE, sizeof (int));

  for (int type = 0; game->event_types[type].label != NULL; type++)
    if (game->event_types[type].heat_label != NULL)
      {
        gtk_string_list_append (labels, _ (game->event_types[type].heat_label));
        g_array_append_val (types, type);
      }
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
  return types;
}
