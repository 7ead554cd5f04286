/* The Generate dialog does what its fields show. */

#include "driver.h"

#include <glib/gstdio.h>

static void
open_dialog (const char *game_id)
{
  driver_start (NULL);
  driver_new_pack (game_id);
  driver_keys ("ctrl+g");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
}

static void
type_into (const char *label, const char *text)
{
  gtk_widget_grab_focus (driver_find_spin_button (label));
  driver_keys ("ctrl+a");
  driver_type (text);
}

static void
test_fields (void)
{
  GtkWidget *columns;

  open_dialog ("path");
  type_into ("Shortest path", "20");
  driver_wait_for (driver_find_text ("longer than the longest (maxLength, 14)") != NULL);
  g_assert_false (gtk_widget_is_sensitive (driver_find ("add_button")));

  columns = driver_find_spin_button ("Columns");
  g_assert_true (gtk_widget_is_sensitive (columns));
  driver_click (driver_find ("GtkSwitch"));
  driver_wait_for (!gtk_widget_is_sensitive (columns));
  /* A new level's. */
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (columns)), ==, 8);
  g_assert_false (gtk_widget_is_sensitive (driver_find_spin_button ("Rows")));

  driver_click (driver_find ("GtkSwitch"));
  driver_wait_for (gtk_widget_is_sensitive (columns));
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (columns)), ==, 12);
  driver_keys ("Escape");
  driver_finish ();
}

static double
get_wolf_speed (guint index)
{
  PbLevel *level = pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  return pb_params_get_number (pb_level_get_game (level)->params, data, "wolfSpeed");
}

static void
test_enter_adds_a_ramp (void)
{
  open_dialog ("farmix");
  driver_type ("3");
  driver_keys ("Tab");
  driver_type ("7");
  driver_keys ("Return");
  driver_wait_for (pb_document_get_length (driver_document ()) == 3);
  g_assert_cmpfloat (get_wolf_speed (0), <, get_wolf_speed (1));
  g_assert_cmpfloat (get_wolf_speed (1), <, get_wolf_speed (2));
  driver_finish ();
}

/* The field corrects its text only when it loses the focus. */
static void
test_closed_while_typing (void)
{
  open_dialog ("path");
  type_into ("Columns", "9999");
  driver_finish ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

static void
choose_folder (const char *name)
{
  g_autofree char *folder = test_temp_path (name);

  g_mkdir (folder, 0700);
  driver_click (driver_find ("folder_button"));
  driver_choose_file (folder);
}

/* A red square on a clear ground. */
static void
save_picture (const char *name)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 32, 32);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autofree char *path = test_temp_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir (folder, 0700);
  cairo_rectangle (cr, 4, 4, 24, 24);
  pb_fill (cr, 0xf03030, 1);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
}

static void
test_folder_of_pictures (void)
{
  g_autofree char *text = NULL;
  const PbPack *pack;

  save_picture ("in/box10.PNG");
  save_picture ("in/box2.png");
  g_free (test_write_file ("in/cut.png", "\x89PNG"));
  g_free (test_write_file ("in/notes.txt", "to do"));

  open_dialog ("path");
  choose_folder ("in");
  driver_wait_for (driver_find_text ("box10, 12×16") != NULL);
  g_assert_nonnull (driver_find_text ("“notes.txt” is no PNG or JPEG picture"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("count")));

  driver_click (driver_find ("add_button"));
  driver_wait_for (driver_find_text ("Some Files Were Left Out") != NULL);
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (driver_find ("GtkTextView"))), "text",
                &text, NULL);
  test_assert_contains (text, "cut.png: this is not a whole PNG or JPEG picture");
  driver_keys ("Escape");
  driver_wait_for (driver_active_window () == GTK_WINDOW (driver_window ()));

  pack = pb_document_get_pack (driver_document ());
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 2);
  g_assert_cmpstr (pb_level_get_title (pb_pack_get_level (pack, 0)), ==, "box2");
  g_assert_cmpstr (pb_level_get_title (pb_pack_get_level (pack, 1)), ==, "box10");
  test_assert_data (pb_pack_get_level (pack, 0), "paths.0.color", "'#f03030'");

  driver_keys ("ctrl+z");
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 1);
  test_assert_data (driver_level (), "paths", "[]");
  driver_finish ();
}

static void
test_empty_folder (void)
{
  open_dialog ("path");
  choose_folder ("empty");
  driver_wait_for (driver_find_text ("the folder holds no PNG or JPEG pictures") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
  g_assert_true (gtk_widget_is_sensitive (driver_find ("count")));
  driver_keys ("Escape");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/generate/fields", test_fields);
  g_test_add_func ("/window/generate/enter-adds-a-ramp", test_enter_adds_a_ramp);
  g_test_add_func ("/window/generate/closed-while-typing", test_closed_while_typing);
  g_test_add_func ("/window/generate/folder-of-pictures", test_folder_of_pictures);
  g_test_add_func ("/window/generate/empty-folder", test_empty_folder);
  return g_test_run ();
}
