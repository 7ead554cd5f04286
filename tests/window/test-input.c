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

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/input/layout-preview", test_layout_preview);
  g_test_add_func ("/window/input/markup-stays-text", test_markup_stays_text);
  return g_test_run ();
}
