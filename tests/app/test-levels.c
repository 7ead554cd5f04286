/* The level list in the real window. */

#include "driver.h"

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

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/levels/arrange", test_arrange);
  g_test_add_func ("/window/levels/rename", test_rename);
  g_test_add_func ("/window/levels/taken-id", test_taken_id);
  g_test_add_func ("/window/levels/resize-by-keys", test_resize_by_keys);
  g_test_add_func ("/window/levels/search", test_search);
  g_test_add_func ("/window/levels/copy-between-packs", test_copy_between_packs);
  g_test_add_func ("/window/levels/empty-pack", test_empty_pack);
  g_test_add_func ("/window/levels/focus-follows-a-move", test_focus_follows_a_move);
  return g_test_run ();
}
