#include "pb-game-keys.h"

#include "pb-latin-keys.h"

typedef struct
{
  const PbControl *controls;
  PbHeldKeys held; /* by key code, since Shift may change a key's value before its release */
  PbControlFunc moved;
  gpointer user_data;
} GameKeys;

static gboolean
on_key_pressed (GameKeys *keys,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  const char *name = gdk_keyval_name (
    pb_latin_keys_translate (gtk_event_controller_get_current_event (controller)));
  const PbControl *control = name != NULL ? pb_controls_find (keys->controls, name) : NULL;

  if (control == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (pb_held_keys_press (&keys->held, keycode, control))
    keys->moved (control, TRUE, keys->user_data);
  return GDK_EVENT_STOP;
}

static void
on_key_released (GameKeys *keys, guint keyval, guint keycode)
{
  const PbControl *control = pb_held_keys_release (&keys->held, keycode);

  if (control != NULL)
    keys->moved (control, FALSE, keys->user_data);
}

PbHeldKeys *
pb_game_keys_attach (GtkWidget *widget,
                     const PbControl *controls,
                     PbControlFunc moved,
                     gpointer user_data)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GameKeys *keys = g_new (GameKeys, 1);

  *keys = (GameKeys){ controls, .moved = moved, .user_data = user_data };
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), keys);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), keys);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (pb_held_keys_release_all), &keys->held);
  gtk_widget_add_controller (widget, controller);
  gtk_widget_add_controller (widget, focus);
  g_object_set_data_full (G_OBJECT (widget), "pb-game-keys", keys, g_free);
  return &keys->held;
}
