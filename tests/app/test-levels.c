/* The level list in the real window. */

#include "driver.h"
#include "pb-widgets.h"

static void
open_pack (void)
{
  g_autofree char *path = test_write_file (
    "abc.json",
    "{\"game\": \"path\", \"levels\": ["
    "{\"id\": \"a\", \"name\": \"Alder\", \"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}},"
    "{\"id\": \"b\", \"name\": \"Birch\", \"tags\": [\"tutorial\"], \"data\": {\"paths\": "
    "[{\"points\": [[0, 0], [2, 0]]}]}},"
    "{\"id\": \"c\", \"name\": \"<b>Cedar\", \"data\": {}}]}");

  driver_start (path);
}

static void
assert_ids (const char *expected)
{
  PbPack *pack = pb_document_get_pack (driver_document ());
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "",
                            pb_level_get_id (pb_pack_get_level (pack, i)));
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_arrange (void)
{
  open_pack ();
  driver_click_text ("Birch");
  driver_keys ("ctrl+d");
  assert_ids ("a b b-2 c");
  driver_keys ("alt+Down");
  assert_ids ("a b c b-2");
  driver_drag (driver_find_text ("Alder"), driver_find_text ("<b>Cedar"));
  driver_wait_for (pb_document_get_index (driver_document ()) == 2);
  assert_ids ("b c a b-2");

  driver_click_text ("<b>Cedar");
  driver_keys ("Delete");
  assert_ids ("b a b-2");
  driver_wait_for (driver_find_text ("“<b>Cedar” deleted") != NULL);
  driver_click (driver_find ("add_button"));
  assert_ids ("b a level-3 b-2");

  driver_keys ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  assert_ids ("a b c");
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_rename (void)
{
  open_pack ();

  /* Letters that are tool keys elsewhere. */
  driver_keys ("F2");
  driver_type ("befl 1");
  driver_keys ("Return");
  g_assert_cmpstr (pb_level_get_title (driver_level ()), ==, "befl 1");

  driver_keys ("ctrl+z");
  g_assert_cmpstr (pb_level_get_title (driver_level ()), ==, "Alder");
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_taken_id (void)
{
  open_pack ();
  driver_keys ("F2 Tab ctrl+a");
  driver_type ("bb");
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "bb");
  driver_keys ("BackSpace Return");
  assert_ids ("a b c");
  driver_wait_for (driver_find_text ("stays “a”") != NULL);
  driver_finish ();
}

static void
test_resize_by_keys (void)
{
  open_pack ();
  driver_keys ("Next ctrl+r");
  driver_wait_for (driver_find_text ("Nothing is cut off") != NULL);
  driver_keys ("2 Tab 3");
  driver_wait_for (driver_find_text ("1 path is shortened") != NULL);
  driver_keys ("Return");
  test_assert_data (driver_level (), "cols", "2");
  test_assert_data (driver_level (), "rows", "3");
  test_assert_data (driver_level (), "paths.0.points", "[[0, 0], [1, 0]]");
  driver_finish ();
}

static void
test_shortcuts_window (void)
{
  open_pack ();
  driver_keys ("ctrl+question");
  driver_wait_for (driver_has_dialog ("GtkShortcutsWindow")
                   && driver_find_text ("New pack") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

static void
test_search (void)
{
  open_pack ();
  driver_keys ("ctrl+f");
  driver_type ("tuto");
  driver_wait_for (driver_find_text ("Alder") == NULL);
  g_assert_nonnull (driver_find_text ("Birch"));

  driver_keys ("ctrl+a");
  driver_type ("error");
  driver_wait_for (driver_find_text ("Birch") == NULL && driver_find_text ("Cedar") != NULL);
  driver_click_text ("Cedar");
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "c");
  driver_finish ();
}

static void
test_copy_between_packs (void)
{
  open_pack ();
  driver_click_text ("Birch");
  driver_keys ("ctrl+c");
  driver_new_pack ("path");
  driver_wait_for (pb_document_get_length (driver_document ()) == 1);
  driver_keys ("ctrl+v");
  driver_wait_for (pb_document_can_undo (driver_document ()));
  assert_ids ("level-1 b");
  test_assert_data (driver_level (), "paths.0.points", "[[0, 0], [2, 0]]");
  driver_finish ();
}

static void
test_empty_pack (void)
{
  driver_start (NULL);
  driver_new_pack ("match3");
  driver_keys ("F5");
  driver_click_text ("level-1");
  driver_keys ("Delete F5 ctrl+a b");
  driver_click_text ("Add a Level");
  assert_ids ("level-1");
  driver_finish ();
}

static void
test_focus_follows_a_move (void)
{
  driver_start_sample ("path");
  driver_click (driver_find ("PbLevelRow"));
  driver_keys ("alt+Down alt+Down Down");
  g_assert_cmpuint (pb_document_get_index (driver_document ()), ==, 3);
  driver_keys ("ctrl+z ctrl+z");
  driver_finish ();
}

/* Each message comes while the one before is still animated. */
static void
test_toasts_in_a_burst (void)
{
  open_pack ();
  driver_click_text ("Birch");
  driver_repeat_key ("ctrl+c", 20);
  driver_wait_for (driver_find_text ("“Birch” copied") != NULL);

  driver_keys ("Delete Delete");
  assert_ids ("a");
  driver_click_text ("Undo");
  assert_ids ("a c");
  driver_wait_for (driver_find_text ("deleted") == NULL);
  driver_finish ();
}

/* A key's click comes a quarter of a second after the key. Until then, the button looks pressed. */
static void
test_button_goes_before_its_click (void)
{
  GtkWidget *button;

  open_pack ();
  driver_keys ("alt+4");
  driver_wait_for ((button = driver_find ("sort_button")) != NULL);
  g_signal_connect (button, "clicked", g_test_fail, NULL);
  g_assert_true (gtk_widget_activate (button));
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.edit", NULL);
  g_assert_true (gtk_widget_has_css_class (button, "keyboard-activating"));
  driver_wait_for (!gtk_widget_has_css_class (button, "keyboard-activating"));
  driver_finish ();
}

/* F6 goes back to where the focus last was in the other pane. */
static void
test_focus_avoids_a_closed_menu (void)
{
  g_autoptr (GPtrArray) buttons = NULL;

  open_pack ();
  buttons = driver_list (gtk_paned_get_start_child (GTK_PANED (driver_find ("paned"))),
                         GTK_TYPE_MENU_BUTTON);
  driver_click (buttons->pdata[buttons->len - 1]);
  driver_wait_for (driver_find ("GtkPopoverMenu") != NULL);
  gtk_popover_popdown (GTK_POPOVER (driver_find ("GtkPopoverMenu")));
  gtk_widget_grab_focus (driver_find ("GtkTextView"));
  driver_sync ();
  driver_keys ("F6 F5");
  g_assert_nonnull (driver_state ());
  driver_finish ();
}

/* GTK's critical for a menu on no monitor would be fatal. */
static void
test_menu_of_a_button_out_of_sight (void)
{
  GtkWidget *button;
  GtkPopover *menu;

  open_pack ();
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), "margin-top", 3000,
                         NULL);
  gtk_box_append (GTK_BOX (gtk_widget_get_ancestor (driver_find ("GtkTextView"), GTK_TYPE_BOX)),
                  button);
  driver_wait_for (gtk_widget_get_width (button) > 0);
  menu = gtk_menu_button_get_popover (GTK_MENU_BUTTON (button));

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (menu)));
  gtk_popover_popdown (menu);
  g_assert_false (gtk_popover_get_pointing_to (menu, &(GdkRectangle){ 0 }));

  /* It stays open on a page that is at rest, and closes when that pushes its button away. */
  gtk_widget_set_margin_top (button, 0);
  driver_sync ();
  pb_widget_reveal (button, GTK_ORIENTATION_VERTICAL, 0, gtk_widget_get_height (button));
  driver_wait_for (driver_is_in_sight (button));
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  driver_sync ();
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (menu)));
  gtk_widget_set_margin_top (button, 3000);
  driver_wait_for (!gtk_widget_get_mapped (GTK_WIDGET (menu)));
  driver_finish ();
}

static void
test_menu_beyond_the_screen (void)
{
  open_pack ();
  driver_move_window (GTK_WINDOW (driver_window ()), 900, 100);
  driver_keys ("F10");
  driver_wait_for (driver_find ("GtkPopoverMenu") != NULL);
  driver_keys ("Escape");
  driver_finish ();
}

static void
assert_gone (gpointer widget, GObject *parent)
{
  g_assert_null (*(GtkWidget **) widget);
}

/* The click is between icon and label. GTK can crash if what it hits outlives the button. */
static void
test_close_after_a_click_on_a_view (void)
{
  g_autoptr (GPtrArray) boxes = NULL;
  GtkWidget *button;
  GtkWidget *box;

  open_pack ();
  button = driver_find ("AdwViewSwitcherButton");
  boxes = driver_list (button, GTK_TYPE_BOX);
  box = boxes->pdata[0];
  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_can_target (child, FALSE);

  driver_click (box);
  g_object_add_weak_pointer (G_OBJECT (box), (gpointer *) &box);
  g_object_weak_ref (G_OBJECT (button), assert_gone, &box);
  driver_finish ();
}

/* GTK would show it again beside the dialog, on no monitor, with a critical that is fatal. */
static void
test_key_in_a_dialog_under_a_tooltip (void)
{
  g_autoptr (GPtrArray) buttons = NULL;
  GtkWidget *tooltip;
  GtkWindow *dialog;

  open_pack ();
  buttons = driver_list (gtk_paned_get_start_child (GTK_PANED (driver_find ("paned"))),
                         GTK_TYPE_MENU_BUTTON);
  driver_point_at (buttons->pdata[buttons->len - 1]);
  driver_wait_for ((tooltip = driver_find ("GtkTooltipWindow")) != NULL);

  dialog = g_object_new (GTK_TYPE_WINDOW, "transient-for", driver_window (), "default-width", 40,
                         "default-height", 40, NULL);
  gtk_window_present (dialog);
  driver_wait_for (gtk_window_is_active (dialog));
  driver_keys ("x");
  g_assert_false (gtk_widget_get_mapped (tooltip));
  gtk_window_destroy (dialog);
  driver_finish ();
}

static gboolean
is_tooltip_due (void)
{
  GSource *timer = g_main_context_find_source_by_user_data (NULL, gdk_display_get_default ());

  return timer != NULL && g_source_get_ready_time (timer) >= 0;
}

/* GTK would look for the pointer in the menu's lost surface, with a critical that is fatal. */
static void
test_menu_goes_before_its_tooltip (void)
{
  g_autoptr (GtkWidget) menu = NULL;

  open_pack ();
  driver_keys ("F10");
  driver_wait_for (driver_find ("GtkPopoverMenu") != NULL);
  menu = g_object_ref (driver_find ("GtkPopoverMenu"));
  driver_point_at (menu);
  driver_finish ();
  driver_wait_for (!is_tooltip_due ());
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/levels/arrange", test_arrange);
  g_test_add_func ("/window/levels/rename", test_rename);
  g_test_add_func ("/window/levels/taken-id", test_taken_id);
  g_test_add_func ("/window/levels/resize-by-keys", test_resize_by_keys);
  g_test_add_func ("/window/levels/shortcuts-window", test_shortcuts_window);
  g_test_add_func ("/window/levels/search", test_search);
  g_test_add_func ("/window/levels/copy-between-packs", test_copy_between_packs);
  g_test_add_func ("/window/levels/empty-pack", test_empty_pack);
  g_test_add_func ("/window/levels/focus-follows-a-move", test_focus_follows_a_move);
  g_test_add_func ("/window/levels/toasts-in-a-burst", test_toasts_in_a_burst);
  g_test_add_func ("/window/levels/button-goes-before-its-click",
                   test_button_goes_before_its_click);
  g_test_add_func ("/window/levels/focus-avoids-a-closed-menu", test_focus_avoids_a_closed_menu);
  g_test_add_func ("/window/levels/menu-of-a-button-out-of-sight",
                   test_menu_of_a_button_out_of_sight);
  g_test_add_func ("/window/levels/menu-beyond-the-screen", test_menu_beyond_the_screen);
  g_test_add_func ("/window/levels/close-after-a-click-on-a-view",
                   test_close_after_a_click_on_a_view);
  g_test_add_func ("/window/levels/key-in-a-dialog-under-a-tooltip",
                   test_key_in_a_dialog_under_a_tooltip);
  g_test_add_func ("/window/levels/menu-goes-before-its-tooltip",
                   test_menu_goes_before_its_tooltip);
  return g_test_run ();
}
