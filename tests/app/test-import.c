/* Files from elsewhere in the real window. */

#include "driver.h"

#define MARKUP "<b>a & b</i>"

static void
test_layout_preview (void)
{
  g_autofree char *path = test_source_path ("tests/fuzz/corpus/arrows-head-first/sample.json");
  GtkWidget *head;

  driver_start (NULL);
  {
    g_autoptr (GFile) file = g_file_new_for_path (path);

    pb_window_open_file (driver_window (), file);
  }
  driver_wait_for (driver_has_dialog ("PbImportDialog"));
  driver_wait_for (driver_find_text ("the level has no errors") != NULL);

  head = gtk_widget_get_ancestor (driver_find_text ("The head is the"), ADW_TYPE_COMBO_ROW);
  adw_combo_row_set_selected (ADW_COMBO_ROW (head), 1);
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("PbWindow") && driver_document () != NULL);
  test_assert_data (driver_level (), "paths.1.points", "[[3, 2], [0, 2]]");
  driver_finish ();
}

/* Markup that does not parse is a warning, and so fatal here. */
static void
test_markup_stays_text (void)
{
  g_autofree char *path = test_write_file (
    "<b>&.json",
    "{\"game\": \"path\", \"name\": \"" MARKUP "\", \"levels\": [{\"id\": \"" MARKUP
    "\", \"name\": \"" MARKUP "\\u001b\","
    " \"notes\": \"" MARKUP "\", \"tags\": [\"" MARKUP "\"], \"data\": {\"lives<\": 1},"
    " \"tests\": [{\"name\": \"" MARKUP "\", \"expect\": {\"" MARKUP "\": 1}}]}]}");

  driver_start (path);
  driver_wait_for (driver_find_text (MARKUP) != NULL);
  driver_wait_for (driver_find_text ("“lives<”") != NULL);
  driver_finish ();
}

static void
open_text (const char *name, const char *text)
{
  g_autofree char *path = test_write_file (name, text);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  pb_window_open_file (driver_window (), file);
}

static void
test_preview_names_what_is_not_played (void)
{
  driver_start (NULL);
  open_text ("comb.json", "{\"topology\": \"hex\", \"width\": 2, \"height\": 1,"
                          " \"arrows\": [[[0, 0], [1, 0]]]}");
  driver_wait_for (driver_has_dialog ("PbImportDialog"));
  driver_wait_for (driver_find_text ("Not played here: hexagonal grid") != NULL);

  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow") && driver_document () != NULL);
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "comb");
  g_assert_cmpuint (pb_level_count_not_played (driver_level ()), ==, 1);
  driver_finish ();
}

static void
test_every_refused_file_is_named (void)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *text = NULL;

  for (int i = 1; i <= 12; i++)
    {
      g_autofree char *name = g_strdup_printf ("level-%d.json", i);
      g_autofree char *path = test_write_file (name, "{\"tiles\": [[1, 1, 1]], \"moves\": }");

      g_ptr_array_add (files, g_file_new_for_path (path));
    }

  driver_start (NULL);
  pb_window_open_files (driver_window (), (GFile **) files->pdata, files->len);
  driver_wait_for (driver_find ("GtkTextView") != NULL);
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (driver_find ("GtkTextView"))), "text",
                &text, NULL);
  for (int i = 1; i <= 12; i++)
    {
      g_autofree char *name = g_strdup_printf ("level-%d.json", i);

      test_assert_contains (text, name);
    }
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

static void
test_preview_follows_stated_directions (void)
{
  AdwComboRow *y;

  driver_start (NULL);
  open_text ("down.json", "{\"width\": 3, \"height\": 3, \"arrows\": ["
                          " {\"path\": [[0, 0], [2, 0]], \"direction\": \"right\"},"
                          " {\"path\": [[0, 1], [0, 2]], \"direction\": \"down\"}]}");
  driver_wait_for (driver_has_dialog ("PbImportDialog"));
  y = ADW_COMBO_ROW (gtk_widget_get_ancestor (driver_find_text ("Rows count"), ADW_TYPE_COMBO_ROW));
  g_assert_cmpuint (adw_combo_row_get_selected (y), ==, 1);

  adw_combo_row_set_selected (y, 0);
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("PbWindow") && driver_document () != NULL);
  test_assert_data (driver_level (), "paths.0.points", "[[0, 2], [2, 2]]");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/import/layout-preview", test_layout_preview);
  g_test_add_func ("/window/import/markup-stays-text", test_markup_stays_text);
  g_test_add_func ("/window/import/preview-names-what-is-not-played",
                   test_preview_names_what_is_not_played);
  g_test_add_func ("/window/import/every-refused-file-is-named", test_every_refused_file_is_named);
  g_test_add_func ("/window/import/preview-follows-stated-directions",
                   test_preview_follows_stated_directions);
  return g_test_run ();
}
