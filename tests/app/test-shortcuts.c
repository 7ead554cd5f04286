/* The shortcuts window lists the keys that the window has, and no others. */

#include "driver.h"

/* Keys are kept as gtk_accelerator_name() spells them. */
static void
add_key (GHashTable *keys, guint keyval, GdkModifierType modifiers)
{
  g_hash_table_add (keys, gtk_accelerator_name (keyval, modifiers));
}

/* In the syntax of GtkShortcutsShortcut:accelerator, as far as it is used. */
static void
add_accelerators (GHashTable *keys, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) ends = g_strsplit (*word, "...", 2);
      GdkModifierType modifiers;
      guint keyval;

      g_assert_true (gtk_accelerator_parse (ends[0], &keyval, &modifiers));
      for (guint last = ends[1] != NULL ? gdk_keyval_from_name (ends[1]) : keyval; keyval <= last;
           keyval++)
        add_key (keys, keyval, modifiers);
    }
}

static void
add_listed (GHashTable *keys, GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (GTK_IS_SHORTCUTS_SHORTCUT (widget))
    g_object_get (widget, "accelerator", &text, NULL);
  if (text != NULL)
    add_accelerators (keys, text);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_listed (keys, child);
}

/* Of alternatives, such as the keypad's, only the first needs to be listed. */
static void
add_trigger (GHashTable *keys, GtkShortcutTrigger *trigger)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    add_trigger (keys, gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)));
  else if (GTK_IS_KEYVAL_TRIGGER (trigger))
    add_key (keys, gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)),
             gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)));
}

static void
add_from_controller (GHashTable *keys, GListModel *controller)
{
  static const char *const gtk_actions[] = { "default.activate", NULL };

  for (guint i = 0; i < g_list_model_get_n_items (controller); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (controller, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (GTK_IS_NAMED_ACTION (action)
          && !g_strv_contains (gtk_actions,
                               gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))))
        add_trigger (keys, gtk_shortcut_get_trigger (shortcut));
    }
}

static void
add_bound (GHashTable *keys, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Pb"))
        add_from_controller (keys, G_LIST_MODEL (controller));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_bound (keys, child);
}

static void
assert_among (GHashTable *some, GHashTable *all, const char *fault)
{
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, some);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (!g_hash_table_contains (all, key))
      {
        g_test_message ("%s %s", (const char *) key, fault);
        g_test_fail ();
      }
}

static void
test_complete (void)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) bound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      driver_start_sample ((*game)->id);
      /* A view is built when it is first shown. */
      driver_keys ("alt+2 alt+3 alt+4");
      driver_wait_for (driver_find ("PbPackView") != NULL);
      add_bound (bound, GTK_WIDGET (driver_window ()));
      driver_finish ();
    }

  driver_start (NULL);
  driver_keys ("ctrl+question");
  driver_wait_for (driver_has_dialog ("GtkShortcutsWindow"));
  add_listed (listed, driver_find ("GtkShortcutsWindow"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();

  /* One entry stands for the four directions. */
  add_accelerators (listed, "<Shift>Left <Shift>Up <Shift>Down");
  assert_among (bound, listed, "is not listed");
  /* The canvas and the charts read these themselves, and F10 is GTK's. */
  add_accelerators (bound, "Left Right Up Down Return <Alt>Return <Shift>Return space F10");
  add_accelerators (bound, "<Control>Up <Control>Down");
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    for (const PbControl *control = pb_game_get_view (*game)->controls.keys;
         control != NULL && control->keys != NULL; control++)
      add_accelerators (bound, control->keys);
  assert_among (listed, bound, "does nothing");
}

static void
assert_shown_in_play (const char *game_id, const char *title, const char *expected)
{
  g_autofree char *keys = NULL;

  driver_start_sample (game_id);
  driver_keys ("F5 ctrl+question");
  driver_wait_for (driver_has_dialog ("GtkShortcutsWindow") && driver_find_text (title) != NULL);
  g_object_get (gtk_widget_get_ancestor (driver_find_text (title), GTK_TYPE_SHORTCUTS_SHORTCUT),
                "accelerator", &keys, NULL);
  g_assert_cmpstr (keys, ==, expected);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

static void
test_game_keys (void)
{
  assert_shown_in_play ("farmix", "Walk up", "w Up");
  assert_shown_in_play ("rogue-tetris", "Hard drop", "space");
  assert_shown_in_play ("thuai6", "Third skill", "m");
  /* It has no keys of its own. */
  assert_shown_in_play ("match3", "Main menu", "F10");
}

static void
test_opens_over_a_pack (void)
{
  driver_start_sample ("path");
  driver_keys ("ctrl+question");
  driver_wait_for (driver_has_dialog ("GtkShortcutsWindow")
                   && driver_find_text ("New pack") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

static void
test_about (void)
{
  driver_start (NULL);
  driver_keys ("F10");
  driver_click_text ("About Playbench");
  driver_wait_for (driver_has_dialog ("AdwAboutWindow"));
  g_assert_cmpstr (adw_about_window_get_version (ADW_ABOUT_WINDOW (driver_find ("AdwAboutWindow"))),
                   ==, PB_VERSION);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/shortcuts/complete", test_complete);
  g_test_add_func ("/window/shortcuts/game-keys", test_game_keys);
  g_test_add_func ("/window/shortcuts/opens-over-a-pack", test_opens_over_a_pack);
  g_test_add_func ("/window/shortcuts/about", test_about);
  return g_test_run ();
}
