/* Analyze's comparison of two boards, in the real window. */

#include "driver.h"
#include "pb-thumbnail.h"

#define ARROW "{'points': [[0, 0], [1, 0]]}"

static void
start (void)
{
  g_autofree char *path = test_temp_path ("arrows.json");

  test_write_json ("arrows.json",
                   "{'game': 'path', 'levels': ["
                   "{'name': 'One', 'data': {'cols': 6, 'rows': 3, 'paths': [" ARROW "]}}, "
                   "{'name': 'Two', 'data': {'cols': 6, 'rows': 3, 'lives': 5, 'paths': [" ARROW
                   ", {'points': [[0, 2], [3, 2]]}]}}]}");
  driver_start (path);
}

static void
assert_outlined (guint n_cells)
{
  g_autoptr (GPtrArray) pictures = driver_list (driver_find ("PbLevelPair"), PB_TYPE_THUMBNAIL);

  g_assert_cmpuint (pictures->len, ==, 2);
  for (guint i = 0; i < pictures->len; i++)
    g_assert_cmpuint (pb_thumbnail_get_outlined (pictures->pdata[i])->len, ==, n_cells);
}

static void
test_other_level (void)
{
  start ();
  driver_keys ("alt+3");
  driver_wait_for (driver_find_text ("4 cells differ, and are outlined\nLives: 3 → 5") != NULL);
  assert_outlined (4);
  g_assert_null (driver_find_text ("As Saved"));
  driver_finish ();
}

static void
test_saved_version (void)
{
  start ();
  driver_drag_cells ("[3, 1], [5, 1]");
  driver_keys ("alt+3");
  driver_wait_for (driver_find_text ("As Saved") != NULL);
  assert_outlined (3);

  gtk_widget_activate (driver_find ("compare_button"));
  driver_wait_for (driver_find_text ("Bold differences") != NULL);

  driver_save ();
  driver_wait_for (driver_find_text ("As Saved") == NULL);
  g_assert_null (driver_find_text ("Bold differences"));
  assert_outlined (7);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/compare/other-level", test_other_level);
  g_test_add_func ("/window/compare/saved-version", test_saved_version);
  return g_test_run ();
}
