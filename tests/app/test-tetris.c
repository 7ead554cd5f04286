/* Rogue Tetris in the real window: clear lines, level up, pick cards, and export. */

#include "driver.h"

/* Nothing falls by itself while a test runs. */
#define STILL "'fallMs': 999999"

static void
play (const char *data)
{
  g_autofree char *text = g_strdup_printf ("{'format': 'playbench-pack', 'version': 1, "
                                           "'game': 'rogue-tetris', 'levels': [{'data': {%s}}]}",
                                           data);
  g_autofree char *path = test_write_file ("blocks.json", g_strdelimit (text, "'", '"'));

  driver_start (path);
  driver_keys ("F5");
  driver_wait_for (driver_state () != NULL && driver_state ()->time_ms > 0);
}

#define wait_for_state(key, expected) driver_wait_for (driver_state_has (key, expected))

/* Four lines give 800 points and 80 EXP, and each is a level-up here. */
static void
test_end_to_end (void)
{
  g_autofree char *exported = test_temp_path ("exported.json");
  g_autoptr (PbPack) pack = NULL;

  play (STILL ", 'sequence': 'IIOT', 'firstLevelExp': 80, 'expBase': 80, 'expPerLevel': 0,"
              "'lineExp': [10, 25, 50, 80], 'offers': [['bomb', 'hold', 'slowFall'], ['reshape', "
              "'sweeper', 'bomb']],"
              "'board': ['###.######', '###.######', '###.######', '###.######',"
              "          '######.###', '######.###', '######.###', '######.###']");

  driver_keys_at_once ("Up Left a space");
  wait_for_state ("lines", "4");
  wait_for_state ("score", "800");
  wait_for_state ("level", "2");
  wait_for_state ("choices", "['bomb', 'hold', 'slowFall']");
  driver_keys ("2");
  wait_for_state ("upgrades.hold", "1");

  driver_keys ("w d space");
  wait_for_state ("lines", "8");
  driver_click_cell (5, 6, GDK_BUTTON_PRIMARY);
  wait_for_state ("upgrades.sweeper", "1");
  driver_keys ("c");
  wait_for_state ("held", "'O'");

  driver_keys ("ctrl+t Escape");
  driver_export (exported);
  pack = test_load_pack (exported, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "sequence", "'IIOT'");
  g_assert_cmpuint (pb_level_count_tests (driver_level ()), ==, 1);
  driver_finish ();
}

static void
test_taps_and_repeats (void)
{
  play (STILL ", 'sequence': 'OOOO'");
  driver_keys_at_once ("Left Left space Right Right Right space");
  wait_for_state ("board.19", "'..OO...OO.'");

  driver_hold_key ("Left");
  wait_for_state ("pieceCells.0.0", "0");
  driver_release_key ("Left");

  driver_repeat_key ("space", 8);
  wait_for_state ("board.19", "'OOOO...OO.'");
  g_assert_true (driver_state_has ("pieces", "3"));
  driver_finish ();
}

static void
test_pause (void)
{
  gint64 paused_ms;

  play (STILL ", 'sequence': 'OO'");
  driver_keys ("p");
  paused_ms = driver_state ()->time_ms;
  driver_keys ("Left space");
  g_assert_cmpint (driver_state ()->time_ms, ==, paused_ms);
  g_assert_true (driver_state_has ("pieces", "0"));

  driver_keys ("p");
  driver_wait_for (driver_state ()->time_ms > paused_ms);
  driver_keys ("space");
  wait_for_state ("board.19", "'....OO....'");
  driver_finish ();
}

static void
test_setups (void)
{
  play (STILL);
  driver_click_text ("Set Up");
  driver_click_text ("Grant Upgrade");
  driver_click_text ("Slow Fall");
  wait_for_state ("upgrades.slowFall", "1");

  driver_click_text ("Set Up");
  driver_click_text ("Level Up Now");
  wait_for_state ("level", "2");
  driver_keys ("1");
  wait_for_state ("choices", "[]");
  driver_finish ();
}

static void
test_endless (void)
{
  play (STILL ", 'sequence': 'IOOOOOOOOOOOO', 'board': ['###....###']");
  driver_keys_at_once ("space space space space space space space space space space space space");
  driver_wait_for (driver_find_text ("Final Score: 100") != NULL);

  gtk_widget_activate_action (driver_find ("PbPlayView"), "play.bot", "s", "expert");
  driver_wait_for (driver_state ()->status == PB_STATUS_PLAYING
                   && driver_find_text ("Replaying") != NULL);
  driver_finish ();
}

/* The first in the inspector is that of the starting upgrades. */
static GtkWidget *
find_add_button (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (GTK_IS_BUTTON (widget)
      && g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (widget)), "list-add-symbolic") == 0)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_add_button (child);
  return found;
}

/* Each addition builds the rows anew. */
static void
test_list_keeps_focus (void)
{
  GtkWidget *form;

  play (STILL);
  driver_keys ("Escape");
  driver_wait_for (driver_find ("PbParamForm") != NULL);
  form = driver_find ("PbParamForm");
  gtk_widget_grab_focus (find_add_button (form));

  for (int i = 0; i < 2; i++)
    {
      driver_keys ("Return");
      driver_wait_for (gtk_widget_is_focus (find_add_button (form)));
    }
  test_assert_data (driver_level (), "startUpgrades", "['scoreMultiplier', 'comboBonus']");
  driver_finish ();
}

/* Such rows are a level file too, but in Edit they mean cells. */
static void
test_pasted_rows (void)
{
  static const char *const cases[][2] = {
    { "T.........\n####.#####\n", "['T.........', '####.#####']" },
    { "OO________\nXXXX_GGGGG\n", "['OO........', '####.#####']" },
  };
  g_autofree char *path = test_write_file (
    "blocks.json", "{\"game\": \"rogue-tetris\", \"levels\": [{\"data\": {}}]}");

  driver_start (path);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) before = pb_level_ref (driver_level ());

      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())),
                              cases[i][0]);
      driver_keys ("ctrl+v");
      driver_wait_for (driver_level () != before);
      g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 1);
      test_assert_data (driver_level (), "board", cases[i][1]);
    }
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/tetris/end-to-end", test_end_to_end);
  g_test_add_func ("/window/tetris/taps-and-repeats", test_taps_and_repeats);
  g_test_add_func ("/window/tetris/pasted-rows", test_pasted_rows);
  g_test_add_func ("/window/tetris/pause", test_pause);
  g_test_add_func ("/window/tetris/setups", test_setups);
  g_test_add_func ("/window/tetris/endless", test_endless);
  g_test_add_func ("/window/tetris/list-keeps-focus", test_list_keeps_focus);
  return g_test_run ();
}
