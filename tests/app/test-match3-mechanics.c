/* Match-3's folded mechanics in the real window: each is drawn, played and exported. */

#include "driver.h"

/* Swapping r4c3 and r4c4 clears the first three cells of row 4. Nothing that refills makes a run.
 */
#define DATA(members)                                                                              \
  "{'board': ['GTVBG', 'TVGTB', 'VGBVT', 'RRTRG'], 'queues': ['BP', 'PB', 'BPT', 'P', 'P'],"       \
  " 'refill': 'random', 'moves': 5, " members "}"
#define COLLECT(count) "'goals': [{'type': 'collect', 'tile': 'R', 'count': " count "}]"

static void
open_level (const char *members)
{
  g_autoptr (JsonNode) pack = test_json (
    "{'format': 'playbench-pack', 'version': 2, 'game': 'match3', 'levels': [{'id': 'one', "
    "'data': " DATA ("%s") "}]}",
    members);
  g_autofree char *text = pb_json_write (pack);
  g_autofree char *path = test_write_file ("mechanics.json", text);

  driver_start (path);
}

static void
assert_state (const char *key, const char *expected)
{
  g_autoptr (JsonNode) state = driver_dup_state ();

  test_assert_json (state, key, expected);
}

static void
paint (const char *entry, int col, int row)
{
  driver_click_text (entry);
  driver_click_cell (col, row, GDK_BUTTON_PRIMARY);
}

/* The focus scrolls a row of the inspector into sight. */
static void
focus (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
  driver_wait_for (driver_is_in_sight (widget));
}

static GtkWidget *
find_around (const char *text, GType type)
{
  driver_wait_for (driver_find_text (text) != NULL);
  return gtk_widget_get_ancestor (driver_find_text (text), type);
}

static void
unfold (const char *title)
{
  focus (find_around (title, GTK_TYPE_LIST_BOX_ROW));
  driver_keys ("Return");
  driver_wait_for (!driver_is_in_transition (driver_find ("rules_form")));
}

static void
type_number (GtkWidget *spin_button, const char *number)
{
  gtk_widget_grab_focus (spin_button);
  driver_keys ("ctrl+a");
  driver_type (number);
  driver_keys ("Return");
}

/* The label with @text in the open list of @drop_down; NULL if there is none. */
static GtkWidget *
find_choice (GtkWidget *drop_down, const char *text)
{
  g_autoptr (GPtrArray) labels = driver_list (drop_down, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text))
      return labels->pdata[i];
  return NULL;
}

static void
choose (const char *shown, const char *wanted)
{
  GtkWidget *drop_down = find_around (shown, GTK_TYPE_DROP_DOWN);

  focus (drop_down);
  driver_click (drop_down);
  driver_wait_for (find_choice (drop_down, wanted) != NULL);
  driver_click (find_choice (drop_down, wanted));
}

/* It comes after the moves. */
static GtkWidget *
find_goal_number (void)
{
  g_autoptr (GPtrArray) numbers = driver_list (driver_find ("rules_form"), GTK_TYPE_SPIN_BUTTON);

  return numbers->pdata[1];
}

static void
play_the_swap (void)
{
  driver_keys ("F5");
  driver_drag_cells ("[2, 3], [3, 3]");
  driver_settle ();
}

static JsonNode *
dup_filled_data (const PbLevel *level)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  return pb_params_fill_defaults (pb_level_get_game (level)->params, data);
}

/* The exported level is the one in the window, with its defaults spelt out. This ends the test. */
static void
assert_exported (void)
{
  g_autofree char *path = test_temp_path ("exported.json");
  g_autoptr (JsonNode) drawn = dup_filled_data (driver_level ());
  g_autoptr (JsonNode) exported = NULL;
  g_autoptr (PbPack) pack = NULL;

  driver_export (path);
  pack = test_load_pack (path, NULL);
  exported = dup_filled_data (pb_pack_get_level (pack, pb_document_get_index (driver_document ())));
  g_assert_true (pb_json_equal (exported, drawn));
  driver_finish ();
}

static void
test_folds (void)
{
  open_level (COLLECT ("3"));
  driver_wait_for (driver_find_text ("More Rules") != NULL);
  g_assert_null (driver_find_text ("Stone"));
  g_assert_null (driver_find_text ("Time limit"));

  driver_click_text ("More");
  paint ("Stone", 4, 0);
  unfold ("More Rules");
  type_number (driver_find_spin_button ("Time limit"), "60");

  /* A new level slides and has a move bonus, which is nothing to unfold for. */
  driver_click_cell (4, 0, GDK_BUTTON_PRIMARY);
  driver_keys ("1 ctrl+shift+n");
  test_assert_data (driver_level (), "gravity", "'slide'");
  driver_wait_for (driver_find_text ("Stone") == NULL && driver_find_text ("Time limit") == NULL);
  driver_keys ("ctrl+z");
  driver_wait_for (driver_find_text ("Stone") != NULL && driver_find_text ("Time limit") != NULL);
  driver_finish ();
}

static void
test_queue_puzzle (void)
{
  driver_start (NULL);
  driver_new_pack ("match3");
  driver_click (driver_find ("templates_button"));
  driver_keys ("Down Return");
  driver_wait_for (driver_find_text ("The shortest win takes 2 moves") != NULL);
  test_assert_data (driver_level (), "gravity", NULL);
  assert_exported ();
}

static void
test_stones_portal_and_sliding (void)
{
  open_level (COLLECT ("3"));
  driver_click_text ("More");
  driver_click_text ("Stone");
  driver_drag_cells ("[0, 2], [1, 2]");
  driver_click_text ("Portal");
  driver_drag_cells ("[0, 1], [0, 3]");
  test_assert_data (driver_level (), "portals", "[{'from': 'r2c1', 'to': 'r4c1'}]");
  driver_wait_for (driver_find_text ("Exit of portal A, from r2c1") != NULL);

  unfold ("More Rules");
  choose ("Fall through", "Stop");
  test_assert_data (driver_level (), "gravity", "'stop'");
  driver_click_text ("Let Tiles Slide Around Blockers");
  type_number (driver_find_spin_button ("Move bonus"), "100");

  play_the_swap ();
  assert_state ("board", "['BTPBG', 'GVBTB', 'XXVVT', 'TGBTG']");
  assert_state ("score", "430");
  driver_wait_for (driver_find_text ("+400") != NULL);
  assert_exported ();
}

static void
test_portal_loop (void)
{
  open_level (COLLECT ("3"));
  driver_click_text ("More");
  driver_click_text ("Portal");
  driver_click_cell (4, 3, GDK_BUTTON_PRIMARY);
  driver_keys ("Return Up Up Return");
  test_assert_data (driver_level (), "portals", "[{'from': 'r4c5', 'to': 'r2c5'}]");
  driver_wait_for (driver_find_text ("they would fall for ever") != NULL);
  driver_click_text ("Remove 1 Portal");
  test_assert_data (driver_level (), "portals", NULL);
  driver_finish ();
}

static void
test_spawners_and_empty_start (void)
{
  open_level (COLLECT ("3"));
  driver_click_text ("More");
  paint ("Starts empty", 4, 0);
  paint ("Spawner", 0, 1);
  driver_drag_cells ("[1, 0], [2, 0]");
  test_assert_data (driver_level (), "spawners", "['.SS..', 'S....', '.....', '.....']");
  driver_click_text ("Add 3 Spawners");
  driver_click_cell (0, 0, GDK_BUTTON_SECONDARY);
  test_assert_data (driver_level (), "spawners", "['.SSSS', 'S....', '.....', '.....']");

  driver_keys ("F5");
  assert_state ("board.0", "'GTVB_'");
  driver_drag_cells ("[2, 3], [3, 3]");
  driver_settle ();
  assert_state ("board", "['_PBBP', 'GTVTB', 'TVGVT', 'VGBTG']");
  assert_exported ();
}

static void
test_fuse (void)
{
  open_level (COLLECT ("9"));
  driver_click_text ("More");
  driver_click_text ("Fuse");
  type_number (driver_find ("GtkSpinButton"), "1");
  driver_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  test_assert_data (driver_level (), "fuses", "[{'cell': 'r1c1', 'moves': 1}]");

  play_the_swap ();
  driver_wait_for (driver_find_text ("The fuse at r2c1 has burnt down") != NULL);
  assert_exported ();
}

static void
test_thick_jelly_and_crates (void)
{
  open_level (COLLECT ("3"));
  driver_click_text ("More");
  paint ("Crate, 5 hits", 0, 2);
  paint ("Crate, 4 hits", 1, 2);
  paint ("Jelly, 3 layers", 0, 3);
  paint ("Jelly, 4 layers", 1, 3);
  paint ("Jelly, 5 layers", 2, 3);
  choose ("Collect", "Jelly");
  test_assert_data (driver_level (), "goals.0.type", "'jelly'");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_goal_number ())), ==, "All");
  type_number (find_goal_number (), "2");
  test_assert_data (driver_level (), "goals.0.need", "2");

  play_the_swap ();
  assert_state ("board.2", "'43GVT'");
  assert_state ("jelly.3", "'234..'");
  assert_exported ();
}

static void
test_lock_and_special_goals (void)
{
  open_level ("'locks': ['.....', '.....', '.....', 'L....'],"
              " 'placed': ['.....', '.....', '.....', '.|...'], " COLLECT ("1"));
  choose ("Collect", "Specials");
  test_assert_data (driver_level (), "goals.0.type", "'specials'");
  play_the_swap ();
  driver_wait_for (driver_find_text ("1/1 ✓") != NULL);

  driver_keys ("Escape");
  choose ("Specials", "Locks");
  test_assert_data (driver_level (), "goals.0.type", "'locks'");
  play_the_swap ();
  driver_wait_for (driver_find_text ("0 left ✓") != NULL);
  assert_exported ();
}

static void
test_supply_and_time_limit (void)
{
  open_level (COLLECT ("9"));
  unfold ("More Rules");
  unfold ("Acorn supply");
  type_number (driver_find_spin_button ("Count"), "2");
  type_number (driver_find_spin_button ("Chance"), "100");
  driver_click_text ("Add an Acorn Goal");
  test_assert_data (driver_level (), "goals.1", "{'type': 'drop', 'count': 2}");
  play_the_swap ();
  assert_state ("board.0", "'AABBG'");

  driver_keys ("Escape");
  type_number (driver_find_spin_button ("Time limit"), "0.5");
  driver_keys ("F5 F5");
  driver_wait_for (driver_find_text ("Time is up") != NULL);
  g_assert_nonnull (driver_find_text ("0:00"));
  assert_exported ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/match3-mechanics/folds", test_folds);
  g_test_add_func ("/window/match3-mechanics/queue-puzzle", test_queue_puzzle);
  g_test_add_func ("/window/match3-mechanics/stones-portal-and-sliding",
                   test_stones_portal_and_sliding);
  g_test_add_func ("/window/match3-mechanics/portal-loop", test_portal_loop);
  g_test_add_func ("/window/match3-mechanics/spawners-and-empty-start",
                   test_spawners_and_empty_start);
  g_test_add_func ("/window/match3-mechanics/fuse", test_fuse);
  g_test_add_func ("/window/match3-mechanics/thick-jelly-and-crates", test_thick_jelly_and_crates);
  g_test_add_func ("/window/match3-mechanics/lock-and-special-goals", test_lock_and_special_goals);
  g_test_add_func ("/window/match3-mechanics/supply-and-time-limit", test_supply_and_time_limit);
  return g_test_run ();
}
