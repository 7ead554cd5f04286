#include "pb-game-keys.h"

#include "pb-latin-keys.h"

struct _PbGameKeys
{
  GHashTable *by_keyval;
  GHashTable *down; /* by key code, since Shift may change a key's value before its release */
  guint tapped;
  guint tilt;
  guint last_held;
  gboolean touched;
  PbControlFunc moved;
  gpointer user_data;
};

static gboolean
on_key_pressed (PbGameKeys *keys,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  guint key = pb_latin_keys_translate (gtk_event_controller_get_current_event (controller));
  PbControl *control = g_hash_table_lookup (keys->by_keyval, GUINT_TO_POINTER (key));

  if (control == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (g_hash_table_insert (keys->down, GUINT_TO_POINTER (keycode), control))
    {
      keys->tapped |= control->held;
      keys->moved (control, TRUE, keys->user_data);
    }
  return GDK_EVENT_STOP;
}

static void
on_key_released (PbGameKeys *keys, guint keyval, guint keycode)
{
  gpointer control;

  if (g_hash_table_steal_extended (keys->down, GUINT_TO_POINTER (keycode), NULL, &control))
    keys->moved (control, FALSE, keys->user_data);
}

/* A key that is held while the focus leaves never reports its release. */
static void
on_focus_leave (PbGameKeys *keys)
{
  g_hash_table_remove_all (keys->down);
  pb_game_keys_forget_taps (keys);
}

static void
game_keys_free (gpointer data)
{
  g_autofree PbGameKeys *keys = data;

  g_hash_table_unref (keys->by_keyval);
  g_hash_table_unref (keys->down);
}

PbGameKeys *
pb_game_keys_new (GtkWidget *widget,
                  const PbControl *controls,
                  PbControlFunc moved,
                  gpointer user_data)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  PbGameKeys *keys = g_new (PbGameKeys, 1);

  *keys = (PbGameKeys){ g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL),
                        .moved = moved, .user_data = user_data };
  for (const PbControl *control = controls; control->keys != NULL; control++)
    {
      g_auto (GStrv) names = g_strsplit (control->keys, " ", -1);

      for (char **name = names; *name != NULL; name++)
        g_hash_table_insert (keys->by_keyval, GUINT_TO_POINTER (gdk_keyval_from_name (*name)),
                             (gpointer) control);
    }

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), keys);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), keys);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), keys);
  gtk_widget_add_controller (widget, controller);
  gtk_widget_add_controller (widget, focus);
  g_object_set_data_full (G_OBJECT (widget), "pb-game-keys", keys, game_keys_free);
  return keys;
}

guint
pb_game_keys_poll (PbGameKeys *keys, gboolean *changed)
{
  guint held = keys->tapped | keys->tilt;
  GHashTableIter iter;
  gpointer control;

  g_hash_table_iter_init (&iter, keys->down);
  while (g_hash_table_iter_next (&iter, NULL, &control))
    held |= ((const PbControl *) control)->held;

  *changed = keys->touched || held != keys->last_held;
  keys->touched = FALSE;
  keys->tapped = 0;
  keys->last_held = held;
  return held;
}

void
pb_game_keys_touch (PbGameKeys *keys)
{
  keys->touched = TRUE;
}

void
pb_game_keys_forget_taps (PbGameKeys *keys)
{
  keys->tapped = 0;
}

void
pb_game_keys_set_tilt (PbGameKeys *keys, guint tilt)
{
  keys->tilt = tilt;
}
