/* Editing in mid-play, in the real window. */

#include "driver.h"

/* Three arrows that point right, one in each row, of which the first two are played. */
static void
start_playing (void)
{
  g_autofree char *path = test_temp_path ("arrows.json");

  test_write_json ("arrows.json",
                   "{'game': 'path', 'levels': [{'data': {'cols': 6, 'rows': 3, 'paths': ["
                   "{'points': [[0, 0], [1, 0]]}, {'points': [[0, 1], [1, 1]]}, "
                   "{'points': [[0, 2], [1, 2]]}]}}]}");
  driver_start (path);
  driver_keys ("F5");
  for (int row = 0; row < 2; row++)
    {
      driver_click_cell (1, row, GDK_BUTTON_PRIMARY);
      driver_settle ();
    }
}

static void
test_kept (void)
{
  start_playing ();
  driver_keys ("Escape alt+2");
  g_assert_true (driver_state_has ("removedPaths", "[0, 1]"));
  g_assert_nonnull (driver_find_text ("as you left it"));
  driver_keys ("alt+4 F5");
  g_assert_true (driver_state_has ("removedPaths", "[0, 1]"));

  driver_click_cell (1, 2, GDK_BUTTON_PRIMARY);
  driver_wait_for (driver_find_text ("Level Won") != NULL);
  driver_keys ("Escape alt+2");
  g_assert_cmpint (driver_state ()->status, ==, PB_STATUS_WON);
  driver_keys ("Escape F5");
  g_assert_true (driver_state_has ("removedPaths", "[]"));
  driver_finish ();
}

static void
test_edited (void)
{
  start_playing ();
  driver_keys ("Escape");
  driver_drag_cells ("[3, 2], [5, 2]");
  driver_keys ("F5");
  g_assert_true (driver_state_has ("removedPaths", "[0, 1]"));
  g_assert_nonnull (driver_find_text ("replayed on the edited level"));

  /* This one bars the second arrow's way. */
  driver_keys ("Escape");
  driver_drag_cells ("[3, 1], [5, 1]");
  driver_keys ("F5");
  g_assert_true (driver_state_has ("removedPaths", "[0]"));
  g_assert_true (driver_state_has ("lives", "3"));
  g_assert_nonnull (driver_find_text ("Replayed 1 of your 2 moves"));

  driver_click_cell (5, 1, GDK_BUTTON_PRIMARY);
  driver_settle ();
  g_assert_true (driver_state_has ("removedPaths", "[0, 4]"));
  g_assert_null (driver_find_text ("Replayed 1 of"));
  driver_keys ("F5");
  g_assert_true (driver_state_has ("removedPaths", "[]"));
  driver_finish ();
}

static void
test_unplayable_between (void)
{
  g_autoptr (PbLevel) broken = test_level (
    pb_games_find (pb_games, "path"), "{'cols': 3, 'rows': 3, 'paths': [{'points': [[0, 0]]}]}");

  start_playing ();
  driver_keys ("Escape");
  pb_document_commit_level (driver_document (), pb_level_with_board_of (driver_level (), broken),
                            NULL);
  driver_keys ("F5");
  g_assert_null (driver_state ());
  driver_keys ("ctrl+z");
  g_assert_true (driver_state_has ("removedPaths", "[0, 1]"));
  driver_finish ();
}

static void
test_real_time (void)
{
  gint64 left_at_ms;

  driver_start_sample ("rogue-tetris");
  driver_keys ("F5 space");
  driver_wait_for (driver_state ()->time_ms > 300);
  driver_keys ("F6");
  left_at_ms = driver_state ()->time_ms;
  driver_keys ("Escape F5");
  g_assert_cmpint (driver_state ()->time_ms, ==, left_at_ms);
  driver_keys ("Left");
  driver_wait_for (driver_state ()->time_ms > left_at_ms);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/resume/kept", test_kept);
  g_test_add_func ("/window/resume/edited", test_edited);
  g_test_add_func ("/window/resume/unplayable-between", test_unplayable_between);
  g_test_add_func ("/window/resume/real-time", test_real_time);
  return g_test_run ();
}
