#include "pb-second-button.h"

#define ALL_BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

gboolean
pb_second_button_is_down (GdkEvent *event)
{
  guint button = gdk_button_event_get_button (event);
  guint own = button <= GDK_BUTTON_SECONDARY ? GDK_BUTTON1_MASK << (button - 1) : 0;

  return (gdk_event_get_modifier_state (event) & ALL_BUTTONS & ~own) != 0;
}

/* The first button's release counts even while a second one is down. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, guint *first_button)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE)
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_BUTTON_PRESS && !pb_second_button_is_down (event))
    *first_button = gdk_button_event_get_button (event);
  return pb_second_button_is_down (event) && gdk_button_event_get_button (event) != *first_button;
}

void
pb_second_button_ignore (GtkWindow *window)
{
  GtkEventController *buttons = gtk_event_controller_legacy_new ();
  guint *first_button = g_new0 (guint, 1);

  g_object_set_data_full (G_OBJECT (buttons), "pb-first-button", first_button, g_free);
  gtk_event_controller_set_propagation_phase (buttons, GTK_PHASE_CAPTURE);
  g_signal_connect (buttons, "event", G_CALLBACK (on_event), first_button);
  gtk_widget_add_controller (GTK_WIDGET (window), buttons);
}
