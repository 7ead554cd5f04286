/* A surface in cell units that zooms, pans and has a cell cursor. What it shows is up to its user.
 *
 * Signals:
 *   "draw" (cairo_t *cr): in cell units, over the backdrop.
 *   "pointer" (const PbCanvasEvent *event): the pointer or the keyboard's cursor did something.
 *   "view-changed": the zoom, or the cell that is pointed at, has changed.
 *
 * Actions: canvas.zoom-in, canvas.zoom-out and canvas.fit.
 */

#pragma once

#include "pb-view.h"

#include <gtk/gtk.h>

#define PB_TYPE_CANVAS (pb_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PbCanvas, pb_canvas, PB, CANVAS, GtkWidget)

typedef struct
{
  PbPointerPhase phase;
  PbPoint point;
  guint button;
  GdkModifierType modifiers;
  /* Enter is a press and an arrow key a drag. The keyboard has no release. */
  gboolean from_keyboard;
} PbCanvasEvent;

/* @bounds is what "fit" shows, and @cursor_area where the cursor can go. */
void pb_canvas_set_extent (PbCanvas *self, PbRect bounds, PbArea cursor_area);
/* Fits the view, and puts the cursor on the board's top left cell. */
void pb_canvas_reset (PbCanvas *self);
void pb_canvas_fit (PbCanvas *self);
/* Makes a fitted view keep clear of something that covers the lowest @px of the widget. */
void pb_canvas_set_covered (PbCanvas *self, int px);
/* Keeps @point in the middle as far as the bounds allow, zooming in first if the view was fitted.
 */
void pb_canvas_follow (PbCanvas *self, PbPoint point);
/* Pans so that @cell can be seen. */
void pb_canvas_reveal (PbCanvas *self, PbCell cell);

/* The name of the GdkCursor to show while Space is not held; NULL for the default. */
void pb_canvas_set_pointer_shape (PbCanvas *self, const char *name);

/* Whether a key @event moves the cell cursor, or presses with it. */
gboolean pb_canvas_is_cursor_key (GdkEvent *event);

int pb_canvas_get_zoom_percent (PbCanvas *self);
/* The cell under the pointer or the cursor, whichever moved last; NULL if there is none. */
const PbCell *pb_canvas_get_hover (PbCanvas *self);
/* That cell, or else the cursor's. */
PbCell pb_canvas_get_target (PbCanvas *self);
/* Where @point is in the widget, in pixels. */
PbPoint pb_canvas_to_widget (PbCanvas *self, PbPoint point);
PbPoint pb_canvas_from_widget (PbCanvas *self, PbPoint px);

/* A scene of @level as this canvas would show it. */
PbScene pb_canvas_make_scene (PbCanvas *self, const PbLevel *level, PbPurpose purpose);
