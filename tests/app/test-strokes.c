/* What other input does in the middle of a stroke. */

#include "driver.h"

#define BOARD(first, second) "['" first "', '" second "', 'GTGT']"

/* Paints a red tile, and then leaves the button down in a stroke of two more. */
static void
begin_second_stroke (void)
{
  g_autofree char *path = test_temp_path ("stroke.json");

  test_write_json ("stroke.json", "{'game': 'match3', 'levels': [{'data': {'refill': 'random',"
                                  "'board': " BOARD ("TVTV", "VGVG") "}}]}");
  driver_start (path);
  driver_keys ("1");
  driver_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  driver_hold_cells ("[0, 1], [1, 1]");
}

static void
test_cancel (gconstpointer keys)
{
  begin_second_stroke ();
  driver_keys (keys);
  driver_point_at_cell (3, 1);
  driver_release_pointer ();
  test_assert_data (driver_level (), "board", BOARD ("RVTV", "VGVG"));
  g_assert_false (pb_document_can_redo (driver_document ()));

  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "board", BOARD ("TVTV", "VGVG"));
  driver_finish ();
}

static void
finish_second_stroke (void)
{
  driver_point_at_cell (3, 1);
  driver_release_pointer ();
  test_assert_data (driver_level (), "board", BOARD ("RVTV", "RRRR"));

  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "board", BOARD ("RVTV", "VGVG"));
  driver_finish ();
}

static void
test_other_buttons (void)
{
  begin_second_stroke ();
  driver_click_cell (1, 1, GDK_BUTTON_SECONDARY);
  driver_click_cell (2, 1, GDK_BUTTON_MIDDLE);
  finish_second_stroke ();
}

static void
test_release_beside_the_canvas (void)
{
  begin_second_stroke ();
  driver_click_cell (1, 1, GDK_BUTTON_SECONDARY);
  driver_point_at (driver_find ("PbLevelRow"));
  driver_release_pointer ();
  test_assert_data (driver_level (), "board", BOARD ("RVTV", "RRVG"));
  driver_finish ();
}

static void
test_other_keys (void)
{
  begin_second_stroke ();
  driver_keys ("e 2 Delete shift+h F5 ctrl+shift+n");
  finish_second_stroke ();
}

/* A save that ends, or the file that changes on disk, does this. */
static void
test_change_from_elsewhere (void)
{
  begin_second_stroke ();
  pb_document_commit_level (driver_document (), pb_level_with_text (driver_level (), "name", "New"),
                            NULL);
  finish_second_stroke ();
}

static void
test_keyboard_stroke_is_kept (void)
{
  begin_second_stroke ();
  driver_keys ("Escape");
  driver_release_pointer ();

  /* A line from the cursor, which starts at the pointer. */
  driver_keys ("l Return Right Right F5");
  g_assert_nonnull (driver_state ());
  test_assert_data (driver_level (), "board", BOARD ("RVTV", "VRRR"));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/window/strokes/undo", "ctrl+z", test_cancel);
  g_test_add_data_func ("/window/strokes/escape", "Escape", test_cancel);
  g_test_add_func ("/window/strokes/other-buttons", test_other_buttons);
  g_test_add_func ("/window/strokes/release-beside-the-canvas", test_release_beside_the_canvas);
  g_test_add_func ("/window/strokes/other-keys", test_other_keys);
  g_test_add_func ("/window/strokes/change-from-elsewhere", test_change_from_elsewhere);
  g_test_add_func ("/window/strokes/keyboard-stroke-is-kept", test_keyboard_stroke_is_kept);
  return g_test_run ();
}
