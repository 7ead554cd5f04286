#include "pb-latin-keys.h"

#include <string.h>

#define NO_LAYOUT (-1)

/* The rows of letters on a US keyboard, by the key codes that X11 and Wayland share. */
static const struct
{
  guint first_keycode;
  const char *keys;
} us_rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

/* @current if it has Latin letters, or else another layout that has. */
static int
find_latin_layout (GdkDisplay *display, int current)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (display, GDK_KEY_a, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == current)
      return current;
  return n_keys > 0 ? keys[0].group : NO_LAYOUT;
}

guint
pb_latin_keys_translate (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  guint keycode = gdk_key_event_get_keycode (event);
  int current = (int) gdk_key_event_get_layout (event);

  for (guint i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode >= us_rows[i].first_keycode
        && keycode - us_rows[i].first_keycode < strlen (us_rows[i].keys))
      {
        int latin = find_latin_layout (display, current);

        if (latin == NO_LAYOUT)
          keyval = (guint) us_rows[i].keys[keycode - us_rows[i].first_keycode];
        else if (latin != current)
          gdk_display_translate_key (display, keycode, 0, latin, &keyval, NULL, NULL, NULL);
      }
  return keyval;
}

static gboolean
activate_in_controller (GListModel *controller, GtkWidget *widget, GtkShortcutTrigger *trigger)
{
  for (guint i = 0; i < g_list_model_get_n_items (controller); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (controller, i);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                           GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                           gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
activate_in_widget (GtkWidget *widget,
                    GtkShortcutScope scope,
                    GtkPropagationPhase phase,
                    GtkShortcutTrigger *trigger)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller)) == scope
          && gtk_event_controller_get_propagation_phase (controller) == phase
          && activate_in_controller (G_LIST_MODEL (controller), widget, trigger))
        return TRUE;
    }
  return FALSE;
}

/* In the order in which GTK would: down to the focus, and up again. */
static gboolean
activate_around_focus (GtkWidget *widget, GtkShortcutTrigger *trigger)
{
  return widget != NULL
         && (activate_in_widget (widget, GTK_SHORTCUT_SCOPE_LOCAL, GTK_PHASE_CAPTURE, trigger)
             || activate_around_focus (gtk_widget_get_focus_child (widget), trigger)
             || activate_in_widget (widget, GTK_SHORTCUT_SCOPE_LOCAL, GTK_PHASE_BUBBLE, trigger));
}

static gboolean
activate_global (GtkWidget *widget, GtkShortcutTrigger *trigger)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (activate_in_widget (widget, GTK_SHORTCUT_SCOPE_GLOBAL, GTK_PHASE_CAPTURE, trigger)
      || activate_in_widget (widget, GTK_SHORTCUT_SCOPE_GLOBAL, GTK_PHASE_BUBBLE, trigger))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (activate_global (child, trigger))
      return TRUE;
  return FALSE;
}

static gboolean
on_unused_key (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  guint latin = pb_latin_keys_translate (gtk_event_controller_get_current_event (controller));
  g_autoptr (GtkShortcutTrigger) trigger = NULL;

  if (latin == gdk_keyval_to_lower (keyval))
    return GDK_EVENT_PROPAGATE;

  trigger = gtk_keyval_trigger_new (latin, state & gtk_accelerator_get_default_mod_mask ());
  return activate_around_focus (window, trigger) || activate_global (window, trigger);
}

void
pb_latin_keys_enable_shortcuts (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_unused_key), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
