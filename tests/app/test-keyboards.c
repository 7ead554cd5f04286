/* Letter keys in other keyboard layouts than the US one. */

#include "driver.h"

/* X key codes, by what a US keyboard has in their place. */
#define KEY_Q "24"
#define KEY_E "26"
#define KEY_A "38"
#define KEY_H "43"
#define KEY_Z "52"
#define CTRL "37+"
#define SHIFT "50+"

static void
open_in_layout (const char *layout)
{
  g_autofree char *path = test_temp_path ("keys.json");
  g_autofree char *command = g_strconcat ("setxkbmap ", layout, NULL);

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
  test_write_json ("keys.json", "{'game': 'rogue-tetris', 'levels': [{'data': {'sequence': 'OO',"
                                "'fallMs': 999999, 'board': ['##........']}}]}");
  driver_start (path);
}

/* The O comes in the fifth and sixth columns. */
static void
assert_key_moves_left (const char *key)
{
  driver_keys ("F5");
  driver_wait_for (driver_state () != NULL && driver_state ()->time_ms > 0);
  driver_keys (key);
  driver_wait_for (driver_state_has ("pieceCells.0.0", "3"));
}

static void
test_by_position (gconstpointer layout)
{
  open_in_layout (layout);

  driver_keys (SHIFT KEY_H);
  test_assert_data (driver_level (), "board", "['........##']");
  driver_keys (CTRL KEY_Z);
  test_assert_data (driver_level (), "board", "['##........']");
  driver_keys (CTRL SHIFT KEY_Z " " KEY_E);
  driver_click_cell (9, 19, GDK_BUTTON_PRIMARY);
  test_assert_data (driver_level (), "board", "['........#.']");

  /* A text field gets the layout's own letters, and still has its shortcuts. */
  driver_keys ("F2 " KEY_A " " CTRL KEY_A " " KEY_E " " KEY_A " Return");
  g_assert_cmpstr (pb_level_get_title (driver_level ()), ==, "уф");

  assert_key_moves_left (KEY_A);
  driver_finish ();
}

/* A French keyboard has its A where a US one has Q. */
static void
test_by_letter (void)
{
  open_in_layout ("fr");
  assert_key_moves_left (KEY_Q);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/window/keyboards/russian-and-us", "ru,us", test_by_position);
  g_test_add_data_func ("/window/keyboards/russian-alone", "ru", test_by_position);
  g_test_add_func ("/window/keyboards/french", test_by_letter);
  return g_test_run ();
}
