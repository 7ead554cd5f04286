/* Opening, closing and exporting in the real window. */

#include "driver.h"

#include <glib/gstdio.h>

#define ONE_PATH                                                                                   \
  "{\"game\": \"path\", \"levels\": [{\"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}]}"

static void
test_bad_file (void)
{
  g_autofree char *path = test_write_file ("cut.json", "{\"game\": \"path\",\n \"levels\": [");

  driver_start (path);
  driver_wait_for (driver_find_text ("cut.json: line 2, column 13: the text ends too early")
                   != NULL);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_null (driver_document ());
  driver_finish ();
}

static void
test_closing_asks (void)
{
  g_autofree char *path = test_write_file ("pack.json", ONE_PATH);
  g_autoptr (PbPack) pack = NULL;

  driver_start (path);
  driver_drag_cells ("[0, 2], [3, 2]");
  driver_keys ("ctrl+w");
  driver_click_text ("Cancel");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_true (pb_document_is_modified (driver_document ()));

  driver_keys ("ctrl+w");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("Return");
  driver_wait_for (driver_count_windows () == 0);
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "paths.1.points", "[[0, 2], [3, 2]]");
}

static void
test_quit_asks_in_turn (void)
{
  driver_start (NULL);
  for (int i = 0; i < 2; i++)
    {
      driver_new_pack ("path");
      driver_drag_cells ("[0, 2], [3, 2]");
    }

  driver_keys ("ctrl+q");
  for (guint n_left = 2; n_left > 0; n_left--)
    {
      driver_wait_for (driver_count_windows () == n_left && driver_has_dialog ("AdwMessageDialog"));
      driver_click_text ("Discard");
    }
  driver_wait_for (driver_count_windows () == 0);
}

static void
test_failed_save (void)
{
  g_autofree char *path = test_write_file ("pack.json", ONE_PATH);

  driver_start (path);
  driver_drag_cells ("[0, 2], [3, 2]");
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_mkdir (path, 0700));

  driver_keys ("ctrl+s");
  driver_wait_for (driver_find_text ("pack.json: cannot be written") != NULL);
  driver_click_text ("Cancel");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_true (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_export_again (void)
{
  g_autofree char *path = test_write_file ("pack.json", ONE_PATH);
  g_autofree char *exported = test_temp_path ("out.json");
  g_autoptr (PbPack) pack = NULL;

  driver_start (path);
  driver_export (exported);
  driver_drag_cells ("[0, 2], [3, 2]");
  driver_keys ("ctrl+shift+e");
  pack = test_load_pack (exported, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "paths.1.points", "[[0, 2], [3, 2]]");

  /* A deadlock stops it, and the dialog says so. */
  driver_drag_cells ("[6, 2], [5, 2]");
  driver_keys ("ctrl+shift+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog") && driver_find_text ("Deadlock") != NULL);
  g_assert_false (gtk_widget_get_sensitive (driver_find ("export_button")));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

static void
test_export_long_pack_again (void)
{
  g_autoptr (GString) json = g_string_new ("{\"game\": \"path\", \"levels\": [");
  g_autofree char *exported = test_temp_path ("out.json");
  g_autofree char *path = NULL;
  g_autoptr (PbPack) pack = NULL;

  for (int i = 0; i < 51; i++)
    g_string_append_printf (json, "%s{\"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}",
                            i > 0 ? "," : "");
  path = test_write_file ("long.json", g_string_append (json, "]}")->str);

  driver_start (path);
  driver_export (exported);
  g_assert_no_errno (g_unlink (exported));
  driver_keys ("ctrl+shift+e");
  driver_wait_for (g_file_test (exported, G_FILE_TEST_EXISTS) && driver_has_dialog ("PbWindow"));
  pack = test_load_pack (exported, NULL);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 51);
  driver_finish ();
}

/* Opens the dialog, and chooses a format by its title. */
static void
choose_export_format (const char *title)
{
  AdwComboRow *row;
  GtkStringList *titles;

  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  row = ADW_COMBO_ROW (driver_find ("format_row"));
  titles = GTK_STRING_LIST (adw_combo_row_get_model (row));
  for (guint i = 0; gtk_string_list_get_string (titles, i) != NULL; i++)
    if (g_str_equal (gtk_string_list_get_string (titles, i), title))
      adw_combo_row_set_selected (row, i);
}

static void
test_contact_sheet (void)
{
  g_autofree char *path = test_write_file ("pack.json",
                                           "{\"game\": \"path\", \"levels\": [{\"data\": {}}]}");
  g_autofree char *sheet_path = test_temp_path ("pack-sheet.pdf");
  g_autofree char *sheet = NULL;

  /* The level is empty, which blocks any other export. */
  driver_start (path);
  choose_export_format ("PDF contact sheet");
  g_assert_null (driver_find ("obstacle_group"));
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  sheet = test_read_file (sheet_path);
  g_assert_true (g_str_has_prefix (sheet, "%PDF-"));
  g_assert_null (pb_document_get_export_target (driver_document ())->format);
  driver_finish ();
}

static void
test_export_opens_on_the_imported_format (void)
{
  g_autofree char *path = test_write_file (
    "raw.json", "{\"row\": 2, \"col\": 2, \"arrows\": [[[0, 0], [1, 0]]]}");
  g_autofree char *folder = test_temp_path ("out");

  driver_start (path);
  driver_export (folder);
  g_assert_cmpstr (pb_document_get_export_target (driver_document ())->format->id, ==, "raw-level");
  g_assert_true (g_file_test (folder, G_FILE_TEST_IS_DIR));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/files/bad-file", test_bad_file);
  g_test_add_func ("/window/files/closing-asks", test_closing_asks);
  g_test_add_func ("/window/files/quit-asks-in-turn", test_quit_asks_in_turn);
  g_test_add_func ("/window/files/failed-save", test_failed_save);
  g_test_add_func ("/window/files/export-again", test_export_again);
  g_test_add_func ("/window/files/export-long-pack-again", test_export_long_pack_again);
  g_test_add_func ("/window/files/export-opens-on-the-imported-format",
                   test_export_opens_on_the_imported_format);
  g_test_add_func ("/window/files/contact-sheet", test_contact_sheet);
  return g_test_run ();
}
