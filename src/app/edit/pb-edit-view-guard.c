/* What other input does to a gesture in progress, which is in no history yet.
 *
 * Esc and Ctrl+Z drop the gesture, and nothing else. While a button is down, other keys do nothing.
 * A gesture of the keyboard has no such end in sight, so other input finishes it first.
 */

#include "pb-edit-view-private.h"
#include "pb-latin-keys.h"
#include "pb-second-button.h"

static gboolean
is_cancel_key (GdkEvent *event)
{
  return gdk_key_event_get_keyval (event) == GDK_KEY_Escape
         || (pb_latin_keys_translate (event) == GDK_KEY_z
             && (gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ())
                  == GDK_CONTROL_MASK);
}

/* After a click of a second button, GTK no longer tells the canvas of a release beside it. */
static gboolean
is_release_elsewhere (PbEditView *self, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE && !pb_second_button_is_down (event)
         && !(gtk_widget_get_state_flags (GTK_WIDGET (self->canvas)) & GTK_STATE_FLAG_PRELIGHT);
}

static gboolean
on_event (PbEditView *self, GdkEvent *event)
{
  gboolean is_key = gdk_event_get_event_type (event) == GDK_KEY_PRESS
                    && !gdk_key_event_is_modifier (event);
  gboolean is_press = gdk_event_get_event_type (event) == GDK_BUTTON_PRESS
                      || gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;

  if (self->level == NULL || !pb_edit_session_is_busy (self->session))
    return GDK_EVENT_PROPAGATE;

  if (is_key && is_cancel_key (event))
    {
      pb_edit_session_cancel (self->session);
      pb_edit_view_refresh (self);
      return GDK_EVENT_STOP;
    }
  if (is_key && !self->keyboard_gesture)
    return GDK_EVENT_STOP;

  if (self->keyboard_gesture ? is_press || (is_key && !pb_canvas_is_cursor_key (event))
                             : is_release_elsewhere (self, event))
    pb_edit_view_commit (self, pb_edit_session_finish (self->session));
  return GDK_EVENT_PROPAGATE;
}

void
pb_edit_view_guard_gestures (PbEditView *self)
{
  GtkEventController *guard = gtk_event_controller_legacy_new ();

  /* The controller that was added last comes first, so this precedes the window's shortcuts. */
  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
  g_signal_connect_object (guard, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), guard);
}
