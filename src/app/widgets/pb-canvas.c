#include "pb-canvas.h"

#include "pb-layer.h"
#include "pb-widgets.h"

#include <math.h>
#include <string.h>

#define NORMAL_CELL_PX 48.0
#define FOLLOWING_CELL_PX 36.0
#define MIN_CELL_PX 2.0
#define MAX_CELL_PX 256.0
#define MAX_FITTED_CELL_PX 96.0
#define FIT_MARGIN_PX 8
#define ZOOM_STEP 1.25
#define SCROLL_STEP_PX 48

typedef enum
{
  DRAG_NONE,
  DRAG_TOOL,
  DRAG_PAN,
} Drag;

struct _PbCanvas
{
  GtkWidget parent_instance;

  PbRect bounds;
  PbArea cursor_area;
  gboolean fitted; /* follows the bounds and the widget's size until the user zooms or pans */
  PbPoint centre;  /* the point in the middle of the widget */
  double cell_px;
  int covered_px;

  gboolean has_pointer;
  PbPoint pointer_px;
  PbCell pointer_cell;
  PbCell cursor;
  gboolean uses_keyboard;
  gboolean space_held;
  const char *pointer_shape; /* interned */

  Drag drag;
  guint drag_button;
  PbPoint drag_start_px;
  PbPoint centre_at_start;
  double cell_px_at_start;
};

G_DEFINE_FINAL_TYPE (PbCanvas, pb_canvas, GTK_TYPE_WIDGET)

enum
{
  SIGNAL_DRAW,
  SIGNAL_POINTER,
  SIGNAL_VIEW_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static PbPoint
middle_px (PbCanvas *self)
{
  return (PbPoint){ gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                    gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };
}

PbPoint
pb_canvas_from_widget (PbCanvas *self, PbPoint px)
{
  PbPoint middle = middle_px (self);

  return (PbPoint){ self->centre.x + (px.x - middle.x) / self->cell_px,
                    self->centre.y + (px.y - middle.y) / self->cell_px };
}

PbPoint
pb_canvas_to_widget (PbCanvas *self, PbPoint point)
{
  PbPoint middle = middle_px (self);

  return (PbPoint){ middle.x + (point.x - self->centre.x) * self->cell_px,
                    middle.y + (point.y - self->centre.y) * self->cell_px };
}

static void
view_changed (PbCanvas *self)
{
  self->pointer_cell = pb_point_cell (pb_canvas_from_widget (self, self->pointer_px));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_VIEW_CHANGED], 0);
}

static void
apply_fit (PbCanvas *self)
{
  PbPoint middle = middle_px (self);
  double cell_px = pb_rect_fit (self->bounds, 2 * (middle.x - FIT_MARGIN_PX),
                                2 * (middle.y - FIT_MARGIN_PX) - self->covered_px);

  /* Whole pixels, so that cells' edges are sharp and views can keep pictures of them. */
  self->cell_px = CLAMP (floor (cell_px), MIN_CELL_PX, MAX_FITTED_CELL_PX);
  self->centre = (PbPoint){ self->bounds.x + self->bounds.width / 2,
                            self->bounds.y + self->bounds.height / 2 };
  self->centre.y += floor (self->covered_px / 2.0) / self->cell_px;
}

void
pb_canvas_set_covered (PbCanvas *self, int px)
{
  if (self->covered_px == px)
    return;

  self->covered_px = px;
  if (self->fitted)
    pb_canvas_fit (self);
}

void
pb_canvas_fit (PbCanvas *self)
{
  self->fitted = TRUE;
  apply_fit (self);
  view_changed (self);
}

/* The middle of the view stays over the level, so that it cannot get lost. */
static void
pan_to (PbCanvas *self, PbPoint centre)
{
  PbRect range = pb_area_rect (self->cursor_area, 1);

  self->fitted = FALSE;
  self->centre.x = CLAMP (centre.x, range.x, range.x + range.width);
  self->centre.y = CLAMP (centre.y, MIN (range.y, self->bounds.y), range.y + range.height);
  view_changed (self);
}

/* Zooms about the pointer, or about the middle if that is elsewhere. */
static void
pb_canvas_zoom (PbCanvas *self, double factor)
{
  PbPoint fixed = self->has_pointer ? pb_canvas_from_widget (self, self->pointer_px) : self->centre;
  double old_px = self->cell_px;

  self->cell_px = CLAMP (old_px * factor, MIN_CELL_PX, MAX_CELL_PX);
  pan_to (self, pb_point_mix (fixed, self->centre, old_px / self->cell_px));
}

static double
keep_within (double centre, double reach, double start, double length)
{
  return 2 * reach < length ? CLAMP (centre, start + reach, start + length - reach)
                            : start + length / 2;
}

void
pb_canvas_follow (PbCanvas *self, PbPoint point)
{
  PbPoint middle = middle_px (self);

  if (self->fitted)
    self->cell_px = FOLLOWING_CELL_PX;
  point.x = keep_within (point.x, middle.x / self->cell_px, self->bounds.x, self->bounds.width);
  point.y = keep_within (point.y, middle.y / self->cell_px, self->bounds.y, self->bounds.height);
  pan_to (self, point);
}

void
pb_canvas_reveal (PbCanvas *self, PbCell cell)
{
  PbPoint point = pb_cell_centre (cell);
  PbPoint middle = middle_px (self);
  PbPoint reach = { MAX (0, middle.x / self->cell_px - 0.5),
                    MAX (0, middle.y / self->cell_px - 0.5) };

  if (fabs (point.x - self->centre.x) > reach.x || fabs (point.y - self->centre.y) > reach.y)
    pan_to (self, (PbPoint){ CLAMP (self->centre.x, point.x - reach.x, point.x + reach.x),
                             CLAMP (self->centre.y, point.y - reach.y, point.y + reach.y) });
}

void
pb_canvas_set_extent (PbCanvas *self, PbRect bounds, PbArea cursor_area)
{
  if (bounds.x == self->bounds.x && bounds.y == self->bounds.y && bounds.width == self->bounds.width
      && bounds.height == self->bounds.height
      && memcmp (&cursor_area, &self->cursor_area, sizeof cursor_area) == 0)
    return;

  self->bounds = bounds;
  self->cursor_area = cursor_area;
  self->cursor = pb_area_clamp (cursor_area, self->cursor);
  if (self->fitted)
    apply_fit (self);
  view_changed (self);
}

void
pb_canvas_reset (PbCanvas *self)
{
  self->cursor = (PbCell){ 0, 0 };
  pb_canvas_fit (self);
}

int
pb_canvas_get_zoom_percent (PbCanvas *self)
{
  return (int) lround (100 * self->cell_px / NORMAL_CELL_PX);
}

const PbCell *
pb_canvas_get_hover (PbCanvas *self)
{
  if (self->uses_keyboard)
    return &self->cursor;
  return self->has_pointer ? &self->pointer_cell : NULL;
}

PbCell
pb_canvas_get_target (PbCanvas *self)
{
  const PbCell *hover = pb_canvas_get_hover (self);

  return hover != NULL && pb_area_contains (self->cursor_area, *hover) ? *hover : self->cursor;
}

PbScene
pb_canvas_make_scene (PbCanvas *self, const PbLevel *level, PbPurpose purpose)
{
  return (PbScene){
    .level = level,
    .theme = pb_get_theme (),
    .purpose = purpose,
    .cell_px = self->cell_px,
    .hover = pb_canvas_get_hover (self),
  };
}

/* The pointer */

static void
update_pointer_shape (PbCanvas *self)
{
  const char *name = self->space_held ? "grab" : self->pointer_shape;
  GdkCursor *shown = gtk_widget_get_cursor (GTK_WIDGET (self));

  if (g_strcmp0 (name, shown != NULL ? gdk_cursor_get_name (shown) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

void
pb_canvas_set_pointer_shape (PbCanvas *self, const char *name)
{
  self->pointer_shape = g_intern_string (name);
  update_pointer_shape (self);
}

static void
on_motion (PbCanvas *self, double x, double y)
{
  gboolean has_moved = x != self->pointer_px.x || y != self->pointer_px.y;
  PbCell cell = pb_point_cell (pb_canvas_from_widget (self, (PbPoint){ x, y }));
  gboolean is_news = !self->has_pointer || !pb_cell_equal (cell, self->pointer_cell)
                     || (has_moved && self->uses_keyboard);

  self->has_pointer = TRUE;
  self->pointer_px = (PbPoint){ x, y };
  self->uses_keyboard = self->uses_keyboard && !has_moved;
  if (is_news)
    view_changed (self);
}

static void
on_leave (PbCanvas *self)
{
  self->has_pointer = FALSE;
  view_changed (self);
}

static void
emit_drag (PbCanvas *self, GtkGestureDrag *gesture, PbPointerPhase phase, double dx, double dy)
{
  PbCanvasEvent event = {
    .phase = phase,
    .point = pb_canvas_from_widget (
      self, (PbPoint){ self->drag_start_px.x + dx, self->drag_start_px.y + dy }),
    .button = self->drag_button,
    .modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)),
  };

  if (pb_area_contains (self->cursor_area, pb_point_cell (event.point)))
    self->cursor = pb_point_cell (event.point);
  g_signal_emit (self, signals[SIGNAL_POINTER], 0, &event);
}

static void
on_drag_begin (PbCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->uses_keyboard = FALSE;
  self->drag = self->space_held || button == GDK_BUTTON_MIDDLE ? DRAG_PAN : DRAG_TOOL;
  self->drag_button = button;
  self->drag_start_px = (PbPoint){ x, y };
  self->centre_at_start = self->centre;
  if (self->drag == DRAG_TOOL)
    emit_drag (self, gesture, PB_POINTER_PRESS, 0, 0);
}

static void
on_drag_update (PbCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->drag == DRAG_PAN)
    pan_to (self, (PbPoint){ self->centre_at_start.x - dx / self->cell_px,
                             self->centre_at_start.y - dy / self->cell_px });
  else if (self->drag == DRAG_TOOL)
    emit_drag (self, gesture, PB_POINTER_DRAG, dx, dy);
}

static void
on_drag_end (PbCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (self->drag == DRAG_TOOL)
    emit_drag (self, gesture, PB_POINTER_RELEASE, dx, dy);
  self->drag = DRAG_NONE;
}

static gboolean
on_scroll (PbCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (
    GTK_EVENT_CONTROLLER (controller));
  double unit_px = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                     ? SCROLL_STEP_PX
                     : 1;
  PbPoint by = modifiers & GDK_SHIFT_MASK ? (PbPoint){ dy, dx } : (PbPoint){ dx, dy };

  if (modifiers & GDK_CONTROL_MASK)
    pb_canvas_zoom (self, pow (ZOOM_STEP, -dy * unit_px / SCROLL_STEP_PX));
  else
    pan_to (self, (PbPoint){ self->centre.x + by.x * unit_px / self->cell_px,
                             self->centre.y + by.y * unit_px / self->cell_px });
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (PbCanvas *self)
{
  self->cell_px_at_start = self->cell_px;
}

static void
on_pinch (PbCanvas *self, double scale)
{
  pb_canvas_zoom (self, self->cell_px_at_start * scale / self->cell_px);
}

/* The keyboard */

static void
set_space_held (PbCanvas *self, gboolean held)
{
  self->space_held = held;
  update_pointer_shape (self);
}

static void
use_cursor (PbCanvas *self, PbCell step, PbPointerPhase phase, GdkModifierType modifiers)
{
  PbCanvasEvent event = {
    .phase = phase, .button = GDK_BUTTON_PRIMARY, .modifiers = modifiers, .from_keyboard = TRUE
  };

  self->cursor = pb_area_clamp (self->cursor_area, pb_cell_add (self->cursor, step));
  self->uses_keyboard = TRUE;
  pb_canvas_reveal (self, self->cursor);

  event.point = pb_cell_centre (self->cursor);
  g_signal_emit (self, signals[SIGNAL_POINTER], 0, &event);
  view_changed (self);
}

/* Whether the key of @event works the cursor. @step gets how far it moves it: Enter does not. */
static gboolean
read_cursor_key (GdkEvent *event, PbCell *step)
{
  /* In the order of pb_directions. */
  static const guint arrows[] = { GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up };
  guint keyval = gdk_key_event_get_keyval (event);

  *step = (PbCell){ 0, 0 };
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (keyval == arrows[i])
      {
        *step = pb_directions[i];
        return !(gdk_event_get_modifier_state (event)
                 & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK));
      }
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

gboolean
pb_canvas_is_cursor_key (GdkEvent *event)
{
  PbCell step;

  return read_cursor_key (event, &step);
}

static gboolean
on_key_pressed (PbCanvas *self,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  PbCell step;

  if (keyval == GDK_KEY_space)
    set_space_held (self, TRUE);
  else if (read_cursor_key (gtk_event_controller_get_current_event (controller), &step))
    use_cursor (self, step, step.col == 0 && step.row == 0 ? PB_POINTER_PRESS : PB_POINTER_DRAG,
                modifiers);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_key_released (PbCanvas *self, guint keyval)
{
  if (keyval == GDK_KEY_space)
    set_space_held (self, FALSE);
}

/* A key that is held while the focus leaves never reports its release. */
static void
on_focus_leave (PbCanvas *self)
{
  set_space_held (self, FALSE);
  self->uses_keyboard = FALSE;
  view_changed (self);
}

/* The widget */

static void
pb_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbCanvas *self = PB_CANVAS (widget);
  const PbTheme *theme = pb_get_theme ();
  PbPoint origin = pb_canvas_to_widget (self, (PbPoint){ 0, 0 });
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                   (float) gtk_widget_get_height (widget)));

  pb_layer_set_scale_factor (gtk_widget_get_scale_factor (widget));
  pb_set_color (cr, theme->backdrop, 1);
  cairo_paint (cr);
  cairo_translate (cr, round (origin.x), round (origin.y));
  cairo_scale (cr, self->cell_px, self->cell_px);
  g_signal_emit (self, signals[SIGNAL_DRAW], 0, cr);

  if (self->uses_keyboard)
    pb_draw_cursor (cr, theme, self->cursor, self->cell_px);
}

static gboolean
announce_fit (gpointer self)
{
  view_changed (self);
  return G_SOURCE_REMOVE;
}

static void
pb_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PbCanvas *self = PB_CANVAS (widget);
  double old_px = self->cell_px;

  if (self->fitted)
    apply_fit (self);

  /* Listeners change labels, which must not happen during an allocation. */
  if (self->cell_px != old_px)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce_fit, g_object_ref (self), g_object_unref);
}

static void
on_zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (g_str_equal (name, "canvas.fit"))
    pb_canvas_fit (PB_CANVAS (widget));
  else
    pb_canvas_zoom (PB_CANVAS (widget),
                    g_str_equal (name, "canvas.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void
pb_canvas_class_init (PbCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = pb_canvas_snapshot;
  widget_class->size_allocate = pb_canvas_size_allocate;

  signals[SIGNAL_DRAW] = g_signal_new ("draw", PB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_POINTER] = g_signal_new ("pointer", PB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_VIEW_CHANGED] = g_signal_new ("view-changed", PB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                               NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "canvas.zoom-in", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "canvas.zoom-out", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "canvas.fit", NULL, on_zoom_action);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
pb_canvas_init (PbCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (
    GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_BUBBLE);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->bounds = (PbRect){ 0, 0, 1, 1 };
  self->cursor_area = (PbArea){ 0, 0, 1, 1 };
  self->cell_px = NORMAL_CELL_PX;
  self->fitted = TRUE;

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  pb_widget_follow_theme (widget);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);

  /* For whichever canvas is shown, wherever the focus is. */
  pb_shortcuts_add (shortcuts, "<Control>plus|<Control>equal|<Control>KP_Add", "canvas.zoom-in");
  pb_shortcuts_add (shortcuts, "<Control>minus|<Control>KP_Subtract", "canvas.zoom-out");
  pb_shortcuts_add (shortcuts, "<Control>0|<Control>KP_0", "canvas.fit");

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, shortcuts);
}
