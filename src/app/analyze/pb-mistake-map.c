#include "pb-mistake-map.h"

#include "pb-draw-text.h"
#include "pb-faded-board.h"
#include "pb-widgets.h"

#define BADGE_RADIUS_PX 9
#define OUTLINE_PX 2
/* The dark of a blocker's badge, under its white number. */
#define BLOCKER_COLOR 0x3d3846

struct _PbMistakeMap
{
  GtkWidget parent_instance;

  PbLevel *level;
  GArray *culprits;
  int highlighted;
};

G_DEFINE_FINAL_TYPE (PbMistakeMap, pb_mistake_map, GTK_TYPE_WIDGET)

static guint activated_signal;

static const PbCulprit *
culprit_at (PbMistakeMap *self, guint index)
{
  return &g_array_index (self->culprits, PbCulprit, index);
}

static GArray *
list_cells (PbMistakeMap *self, PbThing thing)
{
  GArray *cells = pb_cells_new ();

  pb_game_get_analysis (pb_level_get_game (self->level))
    ->mistakes.list_cells (pb_level_get_body (self->level), thing, cells);
  return cells;
}

/* How one thing is marked. */
typedef struct
{
  PbThing thing;
  PbColor outline;
  PbColor badge;
} Mark;

/* The most important is the last, and is drawn on top. */
static GArray *
list_marks (PbMistakeMap *self)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));

  for (guint i = self->culprits->len; i-- > 0;)
    {
      const PbCulprit *culprit = culprit_at (self, i);
      double heat = (double) culprit->mistakes.count
                    / (double) culprit_at (self, 0)->mistakes.count;
      Mark mark = { culprit->thing, pb_heat_color (heat), pb_heat_color (1) };

      for (guint j = 0; (int) i == self->highlighted && j < culprit->blocks->len; j++)
        {
          Mark blocker = { g_array_index (culprit->blocks, PbBlock, j).blocker,
                           pb_get_theme ()->ink, BLOCKER_COLOR };

          g_array_append_val (marks, blocker);
        }
      if (self->highlighted < 0 || (int) i == self->highlighted)
        g_array_append_val (marks, mark);
    }
  return marks;
}

/* On its first cell, where it hides no arrowhead. Only the culprits' kind goes by numbers. */
static void
draw_badge (PbMistakeMap *self, cairo_t *cr, const Mark *mark, double cell_px)
{
  g_autoptr (GArray) cells = list_cells (self, mark->thing);
  g_autofree char *number = g_strdup_printf ("%d", mark->thing.index);

  if (cells->len > 0)
    pb_draw_badge (cr, mark->thing.kind == culprit_at (self, 0)->thing.kind ? number : "×",
                   pb_cell_centre (g_array_index (cells, PbCell, 0)), BADGE_RADIUS_PX / cell_px,
                   mark->badge);
}

static void
draw_marks (PbMistakeMap *self, cairo_t *cr, const Mark *marks, guint n_marks)
{
  double cell_px = pb_faded_board_get_placement (GTK_WIDGET (self), self->level).xx;
  g_autoptr (GArray) all_cells = pb_cells_new ();

  for (guint i = 0; i < n_marks; i++)
    {
      g_autoptr (GArray) cells = list_cells (self, marks[i].thing);

      g_array_append_vals (all_cells, cells->data, cells->len);
    }
  pb_faded_board_reveal (GTK_WIDGET (self), cr, self->level, all_cells);

  for (guint i = 0; i < n_marks; i++)
    {
      g_autoptr (GArray) cells = list_cells (self, marks[i].thing);

      pb_draw_cells (cr, cells, marks[i].outline, OUTLINE_PX / cell_px);
    }
  for (guint i = 0; i < n_marks; i++)
    draw_badge (self, cr, &marks[i], cell_px);
}

static void
pb_mistake_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbMistakeMap *self = PB_MISTAKE_MAP (widget);
  g_autoptr (GArray) marks = NULL;
  g_autoptr (cairo_t) cr = NULL;

  if (self->level == NULL)
    return;

  marks = list_marks (self);
  cr = pb_faded_board_append (widget, snapshot, self->level);
  draw_marks (self, cr, (const Mark *) marks->data, marks->len);
}

static int
pick (PbMistakeMap *self, double x, double y)
{
  PbCell cell;

  if (self->level == NULL)
    return -1;

  cell = pb_faded_board_pick (GTK_WIDGET (self), self->level, x, y);
  for (guint i = 0; i < self->culprits->len; i++)
    {
      g_autoptr (GArray) cells = list_cells (self, culprit_at (self, i)->thing);

      for (guint j = 0; j < cells->len; j++)
        if (pb_cell_equal (g_array_index (cells, PbCell, j), cell))
          return (int) i;
    }
  return -1;
}

static void
on_motion (PbMistakeMap *self, double x, double y)
{
  pb_mistake_map_highlight (self, pick (self, x, y));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->highlighted >= 0 ? "pointer" : NULL);
}

static void
on_leave (PbMistakeMap *self)
{
  pb_mistake_map_highlight (self, -1);
}

static void
on_released (PbMistakeMap *self, int n_press, double x, double y)
{
  if (pick (self, x, y) >= 0)
    g_signal_emit (self, activated_signal, 0, pick (self, x, y));
}

static gboolean
on_key_pressed (PbMistakeMap *self, guint keyval)
{
  int last = self->culprits != NULL ? (int) self->culprits->len - 1 : -1;

  if (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down)
    pb_mistake_map_highlight (self, MIN (self->highlighted + 1, last));
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Up)
    pb_mistake_map_highlight (self, MAX (self->highlighted - 1, -1));
  else if (keyval == GDK_KEY_Return && self->highlighted >= 0)
    g_signal_emit (self, activated_signal, 0, self->highlighted);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
pb_mistake_map_finalize (GObject *object)
{
  g_clear_pointer (&PB_MISTAKE_MAP (object)->level, pb_level_unref);
  g_clear_pointer (&PB_MISTAKE_MAP (object)->culprits, g_array_unref);

  G_OBJECT_CLASS (pb_mistake_map_parent_class)->finalize (object);
}

static void
pb_mistake_map_class_init (PbMistakeMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_mistake_map_finalize;
  widget_class->snapshot = pb_mistake_map_snapshot;

  activated_signal = g_signal_new ("activated", PB_TYPE_MISTAKE_MAP, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_css_name (widget_class, "heatmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pb_mistake_map_init (PbMistakeMap *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->highlighted = -1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  pb_widget_follow_theme (GTK_WIDGET (self));
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
pb_mistake_map_show (PbMistakeMap *self, PbLevel *level, GArray *culprits)
{
  g_autoptr (PbLevel) old_level = self->level;
  g_autoptr (GArray) old_culprits = self->culprits;

  self->level = pb_level_ref (level);
  self->culprits = g_array_ref (culprits);
  self->highlighted = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pb_mistake_map_highlight (PbMistakeMap *self, int index)
{
  if (index == self->highlighted)
    return;

  self->highlighted = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
