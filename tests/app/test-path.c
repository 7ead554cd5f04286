/* Arrow paths in the real window. */

#include "driver.h"
#include "pb-file.h"

static void
click_head (int col, int row)
{
  driver_click_cell (col, row, GDK_BUTTON_PRIMARY);
  driver_settle ();
}

static void
test_end_to_end (void)
{
  g_autofree char *saved = test_temp_path ("arrows.json");
  g_autofree char *exported = test_temp_path ("arrows-out.json");
  g_autoptr (PbPack) pack = NULL;

  driver_start (NULL);
  driver_click_text ("New Pack");
  driver_wait_for (driver_find_text ("The level has no paths") != NULL);

  /* The second is drawn too far and dragged back. It blocks the first. */
  driver_drag_cells ("[0, 0], [0, 1], [2, 1]");
  driver_drag_cells ("[4, 0], [4, 5], [4, 2]");
  test_assert_data (driver_level (), "paths.0.points", "[[0, 0], [0, 1], [2, 1]]");
  test_assert_data (driver_level (), "paths.1.points", "[[4, 0], [4, 2]]");

  driver_keys ("F5");
  click_head (2, 1);
  click_head (4, 2);
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_PLAYING);
  click_head (2, 1);
  driver_wait_for (driver_find_text ("Level Won") != NULL);

  driver_click (driver_find ("save_test_button"));
  test_assert_json (
    pb_level_get_test (driver_level (), 0), "expect",
    "{'status': 'won', 'reason': 'all-paths-eliminated', 'lives': 2, 'removedPaths': [1, 0]}");

  /* A third path breaks the stored test, and undo mends it. */
  driver_keys ("Escape");
  driver_drag_cells ("[0, 5], [3, 5]");
  driver_wait_for (driver_find_text ("status: expected \"won\"") != NULL);
  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "paths.2", NULL);
  driver_wait_for (pb_level_item_is_tested (pb_document_get_item (driver_document ())));
  driver_sync ();
  g_assert_null (driver_find_text ("status: expected"));

  driver_keys ("ctrl+s");
  driver_choose_file (saved);
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  driver_export (exported);
  pack = test_load_pack (exported, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "paths.1.points", "[[4, 0], [4, 2]]");
  g_assert_cmpuint (pb_level_count_tests (pb_pack_get_level (pack, 0)), ==, 0);
  driver_finish ();

  driver_start (NULL);
  driver_keys ("ctrl+o");
  driver_choose_file (saved);
  driver_wait_for (driver_document () != NULL);
  test_assert_data (driver_level (), "paths.0.points", "[[0, 0], [0, 1], [2, 1]]");
  g_assert_cmpuint (pb_level_count_tests (driver_level ()), ==, 1);
  driver_finish ();
}

static void
test_tools (void)
{
  g_autoptr (PbLevel) before = NULL;

  driver_start (NULL);
  driver_new_pack ("path");

  /* Without a mouse: the cursor starts at the top left. */
  driver_keys ("Return Right Right Return");
  test_assert_data (driver_level (), "paths.0.points", "[[0, 0], [2, 0]]");

  driver_drag_cells ("[6, 0], [4, 0]");
  driver_wait_for (driver_find_text ("Deadlock: paths 0 and 1") != NULL);
  driver_keys ("r");
  driver_click_cell (5, 0, GDK_BUTTON_PRIMARY);
  test_assert_data (driver_level (), "paths.1.points", "[[4, 0], [6, 0]]");
  g_assert_null (driver_find_text ("Deadlock"));

  driver_keys ("f 7");
  driver_click_cell (5, 0, GDK_BUTTON_PRIMARY);
  test_assert_data (driver_level (), "paths.1.color", "'#3584e4'");

  driver_keys ("m");
  driver_drag_cells ("[5, 0], [5, 3]");
  driver_keys ("shift+Left ctrl+c");
  test_assert_data (driver_level (), "paths.1.points", "[[3, 3], [5, 3]]");

  driver_click_cell (1, 7, GDK_BUTTON_PRIMARY);
  before = pb_level_ref (driver_level ());
  driver_keys ("ctrl+v");
  driver_wait_for (driver_level () != before);
  driver_keys ("shift+h");
  test_assert_data (driver_level (), "paths.2.points", "[[3, 7], [1, 7]]");

  driver_click_cell (1, 0, GDK_BUTTON_SECONDARY);
  test_assert_data (driver_level (), "paths.0.points", "[[3, 3], [5, 3]]");
  driver_finish ();
}

static void
test_rewind_and_take_over (void)
{
  g_autofree char *path = test_write_file (
    "one-life.json",
    "{\"game\": \"path\", \"levels\": [{\"data\": {\"cols\": 5, \"rows\": 3, \"lives\": 1, "
    "\"paths\": [{\"points\": [[0, 1], [2, 1]]}, {\"points\": [[4, 0], [4, 2]]}]}}]}");

  driver_start (path);
  driver_keys ("F5");
  click_head (2, 1);
  driver_wait_for (driver_find_text ("No lives are left") != NULL);

  driver_keys ("F7");
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_PLAYING);
  click_head (4, 2);
  click_head (2, 1);
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_WON);
  driver_finish ();
}

static void
test_raw_level (void)
{
  g_autofree char *sample = test_source_path ("tests/data/arrows-raw-level.json");
  g_autofree char *folder = test_temp_path ("raw");
  g_autofree char *file = g_build_filename (folder, "arrows-raw-level.json", NULL);
  g_autoptr (JsonNode) raw = NULL;

  driver_start (sample);
  g_assert_null (pb_document_get_path (driver_document ()));

  driver_keys ("F5");
  click_head (4, 1);
  click_head (3, 2);
  click_head (2, 1);
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_WON);

  driver_keys ("ctrl+e");
  driver_wait_for (driver_find_text ("Folder") != NULL);
  driver_click (driver_find ("destination"));
  driver_keys ("ctrl+a");
  driver_type (folder);
  driver_click (driver_find ("export_button"));
  driver_wait_for (g_file_test (file, G_FILE_TEST_EXISTS));

  raw = pb_file_read_json (file, NULL);
  test_assert_json (raw, "",
                    "{'name': 7, 'row': 4, 'col': 5, 'levelTime': 30, 'arrows': [[[0, 3], [2, 3], "
                    "[2, 2]], [[0, 1], [3, 1]], [[4, 0], [4, 2]]]}");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/path/end-to-end", test_end_to_end);
  g_test_add_func ("/window/path/tools", test_tools);
  g_test_add_func ("/window/path/rewind-and-take-over", test_rewind_and_take_over);
  g_test_add_func ("/window/path/raw-level", test_raw_level);
  return g_test_run ();
}
