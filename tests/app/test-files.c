/* Opening, saving and closing in the real window. */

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
test_save_keeps_comments (void)
{
  g_autofree char *path = test_write_file ("pack.json", "// Ask before changing.\n" ONE_PATH);

  driver_start (path);
  for (int row = 2; row <= 3; row++)
    {
      g_autofree char *cells = g_strdup_printf ("[0, %d], [3, %d]", row, row);

      driver_drag_cells (cells);
      driver_save ();
      test_assert_file ("pack.json~", "// Ask before changing.\n" ONE_PATH);
    }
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
  g_test_add_func ("/window/files/save-keeps-comments", test_save_keeps_comments);
  return g_test_run ();
}
