/* Faults of GTK and libadwaita that the window must not run into. */

#include "driver.h"
#include "pb-widgets.h"

static void
open_pack (void)
{
  g_autofree char *path = test_temp_path ("abc.json");

  test_write_json ("abc.json",
                   "{'game': 'path', 'levels': ["
                   "{'id': 'a', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}]}},"
                   "{'id': 'b', 'name': 'Birch', 'data': {}}, {'id': 'c', 'data': {}}]}");
  driver_start (path);
}

static const char *
id_at (guint index)
{
  return pb_level_get_id (pb_pack_get_level (pb_document_get_pack (driver_document ()), index));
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
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 1);
  g_assert_cmpstr (id_at (0), ==, "a");
  driver_click_text ("Undo");
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 2);
  g_assert_cmpstr (id_at (0), ==, "a");
  g_assert_cmpstr (id_at (1), ==, "c");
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

/* As when the file is changed on disk meanwhile. */
static void
test_row_goes_with_its_menu_open (void)
{
  g_autofree char *path = test_source_path ("tests/data/tile-conservatory.json");

  driver_start (path);
  driver_wait_for (driver_find_text ("Collect") != NULL);
  gtk_widget_activate (gtk_widget_get_ancestor (driver_find_text ("Collect"), GTK_TYPE_DROP_DOWN));
  driver_wait_for (driver_find ("GtkPopover") != NULL);
  pb_document_commit_level (
    driver_document (),
    test_level (pb_level_get_game (driver_level ()), "{'board': ['GTTV', 'TGRR', 'RRVR', 'VGTG']}"),
    NULL);
  driver_wait_for (driver_find_text ("Collect") == NULL);

  driver_keys ("F5");
  g_assert_nonnull (driver_state ());
  driver_finish ();
}

static gpointer
drop_icon (gpointer icon)
{
  g_object_unref (icon);
  return NULL;
}

static void
note_thread (gpointer thread, GObject *icon)
{
  *(GThread **) thread = g_thread_self ();
}

static void
test_icons_end_in_main_thread (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("icon.svg");
  GtkIconPaintable *icon = gtk_icon_paintable_new_for_file (file, 16, 1);
  GThread *ended_in = NULL;

  g_object_weak_ref (G_OBJECT (icon), note_thread, &ended_in);
  g_thread_join (g_thread_new ("preload", drop_icon, icon));
  driver_wait_for (ended_in != NULL);
  g_assert_true (ended_in == g_thread_self ());
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/toolkit/toasts-in-a-burst", test_toasts_in_a_burst);
  g_test_add_func ("/window/toolkit/button-goes-before-its-click",
                   test_button_goes_before_its_click);
  g_test_add_func ("/window/toolkit/focus-avoids-a-closed-menu", test_focus_avoids_a_closed_menu);
  g_test_add_func ("/window/toolkit/menu-of-a-button-out-of-sight",
                   test_menu_of_a_button_out_of_sight);
  g_test_add_func ("/window/toolkit/menu-beyond-the-screen", test_menu_beyond_the_screen);
  g_test_add_func ("/window/toolkit/close-after-a-click-on-a-view",
                   test_close_after_a_click_on_a_view);
  g_test_add_func ("/window/toolkit/key-in-a-dialog-under-a-tooltip",
                   test_key_in_a_dialog_under_a_tooltip);
  g_test_add_func ("/window/toolkit/menu-goes-before-its-tooltip",
                   test_menu_goes_before_its_tooltip);
  g_test_add_func ("/window/toolkit/row-goes-with-its-menu-open", test_row_goes_with_its_menu_open);
  g_test_add_func ("/window/toolkit/icons-end-in-main-thread", test_icons_end_in_main_thread);
  return g_test_run ();
}
