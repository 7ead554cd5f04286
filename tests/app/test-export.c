/* Exporting in the real window. */

#include "driver.h"

#include "pb-export.h"
#include "pb-web-page.h"

#include <glib/gstdio.h>
#include <string.h>

#define ARROW "'paths': [{'points': [[0, 0], [1, 0]]}]"
#define ONE_PATH                                                                                   \
  "{\"game\": \"path\", \"levels\": [{\"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}]}"

static void
test_again (void)
{
  g_autofree char *path = test_write_file ("pack.json", ONE_PATH);
  g_autofree char *exported = test_temp_path ("out.json");
  g_autoptr (PbPack) pack = NULL;

  driver_start (path);
  driver_export (exported);
  driver_drag_cells ("[0, 2], [3, 2]");
  g_assert_no_errno (g_unlink (exported));
  driver_keys ("ctrl+shift+e");
  driver_wait_for (g_file_test (exported, G_FILE_TEST_EXISTS) && driver_has_dialog ("PbWindow"));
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
test_long_pack_again (void)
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
test_web_page (void)
{
  g_autofree char *path = test_write_file (
    "raw.json", "{\"row\": 2, \"col\": 2, \"arrows\": [[[0, 0], [1, 0]]]}");
  g_autofree char *page_path = test_temp_path ("raw-playtest.html");
  g_autofree char *page = NULL;

  if (!pb_web_page_is_built (pb_games_find (pb_games, "path")))
    {
      g_test_skip ("This build has no web page");
      return;
    }

  driver_start (path);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.export-page", NULL);
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  page = test_read_file (page_path);
  g_assert_true (g_str_has_prefix (page, "<!doctype html>"));
  g_assert_null (pb_document_get_export_target (driver_document ())->format);
  driver_finish ();
}

static void
test_opens_on_the_imported_format (void)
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

static void
start_on (const char *json)
{
  g_autofree char *path = test_temp_path ("pack.json");

  test_write_json ("pack.json", json);
  driver_start (path);
}

static void
press_export (void)
{
  driver_wait_for (driver_has_dialog ("PbExportDialog")
                   && gtk_widget_get_sensitive (driver_find ("export_button")));
  driver_keys ("alt+e");
}

static void
assert_blocked_by (const char *text)
{
  driver_wait_for (driver_has_dialog ("PbExportDialog") && driver_find_text (text) != NULL);
  g_assert_false (gtk_widget_get_sensitive (driver_find ("export_button")));
}

/* Enter is pressed at once, long before the proof is there. */
static void
test_unwinnable_level (void)
{
  g_autofree char *path = test_case_path ("export/unwinnable.json");
  g_autofree char *exported = test_temp_path ("out.json");

  if (path == NULL)
    return;

  driver_start (path);
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  gtk_editable_set_text (GTK_EDITABLE (driver_find ("destination")), exported);
  driver_keys ("Return");
  assert_blocked_by ("The level cannot be won.");
  g_assert_false (g_file_test (exported, G_FILE_TEST_EXISTS));
  driver_finish ();
}

static void
test_loss_needs_consent (void)
{
  start_on ("{'game': 'path', 'levels': [{'id': 'a', 'data': {'lives': 1, " ARROW "}}]}");
  choose_export_format ("RawLevelJson");
  assert_blocked_by ("It would play differently without “Lives”.");

  driver_keys ("alt+a");
  press_export ();
  driver_wait_for (driver_has_dialog ("PbWindow"));
  test_assert_folder ("pack-raw-level", PB_EXPORT_RECORD " a.json");
  driver_finish ();
}

static void
test_name_by_position (void)
{
  g_autofree char *first = test_temp_path ("pack-raw-level/level-1.json");
  g_autoptr (PbPack) pack = NULL;

  start_on ("{'game': 'path', 'levels': [{'id': 'level-2', 'data': {'cols': 2, " ARROW "}},"
            " {'id': 'level-1', 'data': {'cols': 3, " ARROW "}}]}");
  choose_export_format ("RawLevelJson");
  assert_blocked_by ("The file names give another order");

  driver_keys ("alt+p");
  press_export ();
  driver_wait_for (driver_has_dialog ("PbWindow"));
  pack = test_load_pack (first, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "cols", "2");
  g_assert_cmpstr (pb_document_get_export_target (driver_document ())->names, ==, "level-{number}");
  driver_finish ();
}

static void
test_asks_before_replacing (void)
{
  g_autofree char *path = test_write_file ("pack-raw-level/a.json", "by hand");
  g_autoptr (PbPack) pack = NULL;

  start_on ("{'game': 'path', 'levels': [{'id': 'a', 'data': {" ARROW "}}]}");
  choose_export_format ("RawLevelJson");
  press_export ();
  driver_wait_for (driver_has_dialog ("AdwMessageDialog")
                   && driver_find_text ("a.json: not written by an export") != NULL);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  test_assert_file ("pack-raw-level/a.json", "by hand");

  press_export ();
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("alt+r");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  pack = test_load_pack (path, NULL);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 1);
  driver_finish ();
}

static void
test_asks_before_replacing_another_games_pack (void)
{
  static const char old[] = "{\"game\": \"match3\", \"levels\": []}";

  g_free (test_write_file ("pack-export.json", old));
  start_on ("{'game': 'path', 'levels': [{'data': {" ARROW "}}]}");
  driver_keys ("ctrl+e");
  press_export ();
  driver_wait_for (driver_has_dialog ("AdwMessageDialog")
                   && driver_find_text ("a pack of match3 levels is there") != NULL);
  test_assert_file ("pack-export.json", old);

  driver_keys ("alt+r");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  test_assert_file ("pack-export.json~", old);
  driver_finish ();
}

static void
test_asks_at_a_new_place_only (void)
{
  static const char old[] = "{\"game\": \"path\", \"levels\": []}";

  g_free (test_write_file ("pack-export.json", old));
  start_on ("{'game': 'path', 'levels': [{'data': {" ARROW "}}]}");
  driver_keys ("ctrl+e");
  press_export ();
  driver_wait_for (driver_has_dialog ("AdwMessageDialog")
                   && driver_find_text ("a file is there already") != NULL);
  test_assert_file ("pack-export.json", old);
  driver_keys ("alt+r");
  driver_wait_for (driver_has_dialog ("PbWindow"));

  driver_keys ("ctrl+e");
  press_export ();
  driver_wait_for (driver_has_dialog ("PbWindow"));
  test_assert_file ("pack-export.json~", old);
  driver_finish ();
}

static gboolean
record_names (const char *pack_file)
{
  g_autofree char *path = test_temp_path ("out/" PB_EXPORT_RECORD);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, pack_file) != NULL;
}

static void
test_pack_is_known_after_its_first_save (void)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autofree char *saved = test_temp_path ("saved.json");

  driver_start (NULL);
  driver_new_pack ("path");
  driver_drag_cells ("[0, 2], [3, 2]");
  choose_export_format ("RawLevelJson");
  gtk_editable_set_text (GTK_EDITABLE (driver_find ("destination")), folder);
  press_export ();
  driver_wait_for (driver_has_dialog ("PbWindow"));

  driver_keys ("ctrl+s");
  driver_choose_file (saved);
  driver_wait_for (!pb_document_is_modified (driver_document ()) && driver_has_dialog ("PbWindow"));
  driver_drag_cells ("[0, 4], [3, 4]");
  driver_keys ("ctrl+shift+e");
  driver_wait_for (record_names ("saved.json") && driver_has_dialog ("PbWindow"));
  test_assert_folder ("out", PB_EXPORT_RECORD " level-1.json");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/export/again", test_again);
  g_test_add_func ("/window/export/long-pack-again", test_long_pack_again);
  g_test_add_func ("/window/export/contact-sheet", test_contact_sheet);
  g_test_add_func ("/window/export/web-page", test_web_page);
  g_test_add_func ("/window/export/opens-on-the-imported-format",
                   test_opens_on_the_imported_format);
  g_test_add_func ("/window/export/unwinnable-level", test_unwinnable_level);
  g_test_add_func ("/window/export/loss-needs-consent", test_loss_needs_consent);
  g_test_add_func ("/window/export/name-by-position", test_name_by_position);
  g_test_add_func ("/window/export/asks-before-replacing", test_asks_before_replacing);
  g_test_add_func ("/window/export/asks-before-replacing-another-games-pack",
                   test_asks_before_replacing_another_games_pack);
  g_test_add_func ("/window/export/asks-at-a-new-place-only", test_asks_at_a_new_place_only);
  g_test_add_func ("/window/export/pack-is-known-after-its-first-save",
                   test_pack_is_known_after_its_first_save);
  return g_test_run ();
}
