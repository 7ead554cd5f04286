/* Match-3 in the real window, on the board of its rules' worked example. */

#include "driver.h"

#define BOARD "['GTTV', 'TGRR', 'RRVR', 'VGTG']"

static void
assert_state (const char *key, const char *expected)
{
  g_autoptr (JsonNode) state = driver_dup_state ();

  test_assert_json (state, key, expected);
}

static void
open_example (void)
{
  g_autofree char *path = test_source_path ("tests/data/tile-conservatory.json");

  driver_start (path);
}

static void
test_end_to_end (void)
{
  g_autofree char *saved = test_temp_path ("tiles.json");
  g_autofree char *exported = test_temp_path ("tiles-out.json");
  g_autoptr (PbPack) pack = NULL;

  driver_start (NULL);
  driver_new_pack ("match3");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())),
                          "GTTV/TGRR/RRVR/VGTG");
  driver_keys ("ctrl+v");
  driver_wait_for (pb_document_can_undo (driver_document ()));
  test_assert_data (driver_level (), "board", BOARD);

  driver_drag_cells ("[0, -1], [2, -1]");
  driver_click_cell (1, -2, GDK_BUTTON_PRIMARY);
  driver_keys ("2");
  driver_click_cell (0, -2, GDK_BUTTON_PRIMARY);
  driver_click_cell (2, -2, GDK_BUTTON_PRIMARY);
  test_assert_data (driver_level (), "queues", "['RT', 'RR', 'RT', '']");

  /* The first number field is the moves; then come the goals' row, its add button, kind, tile and
   * count. */
  driver_click (gtk_widget_get_first_child (driver_find ("GtkSpinButton")));
  driver_keys ("ctrl+a 1 Tab Tab Tab Tab Tab 6");
  test_assert_data (driver_level (), "moves", "1");
  test_assert_data (driver_level (), "goals.0.count", "6");

  driver_keys ("F5");
  driver_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  driver_click_cell (1, 0, GDK_BUTTON_PRIMARY);
  driver_settle ();
  assert_state ("movesLeft", "1");
  driver_drag_cells ("[2, 2], [3, 2]");
  driver_wait_for (driver_find_text ("Level Won") != NULL);
  assert_state ("board", "['TRTV', 'GTTR', 'TGRV', 'VGTG']");

  driver_keys ("Escape 3 r");
  driver_drag_cells ("[0, 0], [2, 1]");
  driver_wait_for (driver_find_text ("A match stands at r1c1") != NULL);
  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "board", BOARD);
  test_assert_data (driver_level (), "goals.0.count", "6");

  driver_keys ("ctrl+s");
  driver_choose_file (saved);
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  driver_export (exported);
  pack = test_load_pack (exported, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "queues", "['RT', 'RR', 'RT', '']");
  driver_finish ();

  driver_start (NULL);
  driver_click_text ("tiles.json");
  driver_wait_for (driver_document () != NULL);
  test_assert_data (driver_level (), "board", BOARD);
  test_assert_data (driver_level (), "moves", "1");
  driver_finish ();
}

static void
test_stages (void)
{
  open_example ();
  driver_keys ("F5 F6");
  driver_drag_cells ("[2, 2], [3, 2]");

  driver_keys ("F8");
  assert_state ("board", "['GTTV', 'TGRR', 'RRRV', 'VGTG']");
  driver_keys ("F8");
  assert_state ("board", "['RRRV', 'GTTR', 'TGRV', 'VGTG']");
  driver_keys ("F8");
  assert_state ("status", "'won'");
  driver_keys ("F7");
  assert_state ("collected.R", "3");
  /* The card of the first win fades away. */
  driver_wait_for (driver_find_text ("Next Level") == NULL);

  driver_keys ("F6");
  driver_click_text ("Next Level");
  g_assert_cmpstr (pb_level_get_id (driver_level ()), ==, "seven-leaves");
  driver_drag_cells ("[2, 2], [3, 2]");
  driver_wait_for (driver_find_text ("Still needed: 1 × Red leaf.") != NULL);
  driver_click (driver_find ("restart_button"));
  assert_state ("board", BOARD);
  driver_finish ();
}

static void
test_empty_queue (void)
{
  open_example ();
  driver_keys ("F5");
  driver_drag_cells ("[1, 1], [1, 2]");
  driver_wait_for (driver_find_text ("column 4 ran out in clear step 1") != NULL);

  driver_click_text ("Extend the Queue");
  driver_settle ();
  assert_state ("status", "'lost'");
  g_assert_true (pb_document_is_modified (driver_document ()));

  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "queues", "['RT', 'RR', 'RT', '']");
  driver_finish ();
}

static void
test_refusal_names_the_field (void)
{
  open_example ();
  driver_wait_for (driver_find_text ("Refill queues") != NULL);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (gtk_widget_get_ancestor (
                                   driver_find_text ("Refill queues"), ADW_TYPE_EXPANDER_ROW)),
                                 TRUE);
  driver_wait_for (driver_find ("GtkEntry") != NULL);
  gtk_widget_grab_focus (driver_find ("GtkEntry"));
  driver_keys ("End X Return");
  driver_wait_for (driver_find_text ("Column 1: “X” at position 3 is not a tile") != NULL);
  test_assert_data (driver_level (), "queues.0", "'RT'");
  driver_finish ();
}

static void
paint (int entry, int col, int row)
{
  GtkWidget *grid = gtk_widget_get_first_child (
    gtk_widget_get_first_child (driver_find ("PbPalette")));
  GtkWidget *button = gtk_widget_get_first_child (grid);

  for (int i = 0; i < entry; i++)
    button = gtk_widget_get_next_sibling (button);
  driver_click (button);
  driver_click_cell (col, row, GDK_BUTTON_PRIMARY);
}

/* The first problem has no fix, so the bar tells of the one that its button mends. */
static void
test_fix_beside_its_problem (void)
{
  g_autofree char *path = test_write_file (
    "two-warnings.json",
    "{\"format\": \"playbench-pack\", \"version\": 1, \"game\": \"match3\", \"levels\": [{\"id\":"
    " \"one\", \"data\": {\"board\": [\"GTTV\", \"TGRR\", \"RRVR\", \"VATG\"], \"moves\": 1,"
    " \"refill\": \"random\", \"goals\": [{\"tile\": \"R\", \"count\": 3}]}}]}");
  GtkLabel *message;

  driver_start (path);
  driver_wait_for (driver_find_text ("Add an Acorn Goal") != NULL);
  message = GTK_LABEL (driver_find ("message"));
  test_assert_contains (gtk_label_get_text (message), "No goal asks for the acorns");
  driver_click_text ("Add an Acorn Goal");
  test_assert_contains (gtk_label_get_text (message), "starts at the foot");
  g_assert_null (driver_find ("fix_button"));
  driver_finish ();
}

static void
test_fix_beside_a_long_verdict (void)
{
  GtkWidget *label;

  open_example ();
  driver_wait_for (driver_find_text ("Extend 1 Queue by 1 Tile") != NULL
                   && driver_find_text ("of 1000 runs") != NULL);
  driver_sync ();
  label = driver_find_text ("Extend 1 Queue by 1 Tile");
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (GTK_LABEL (label))), <=, 2);
  driver_finish ();
}

static void
test_new_acorn_goal (void)
{
  g_autofree char *path = test_write_file (
    "acorns.json",
    "{\"game\": \"match3\", \"levels\": [{\"data\": {\"board\": [\"GATA\", \"TGRR\", \"RRVR\"],"
    " \"goals\": [{\"tile\": \"R\", \"count\": 10}]}}]}");

  driver_start (path);
  driver_wait_for (driver_find_text ("Collect") != NULL);
  gtk_drop_down_set_selected (
    GTK_DROP_DOWN (gtk_widget_get_ancestor (driver_find_text ("Collect"), GTK_TYPE_DROP_DOWN)), 3);
  test_assert_data (driver_level (), "goals.0.type", "'drop'");
  test_assert_data (driver_level (), "goals.0.count", "2");
  driver_keys ("ctrl+z");
  test_assert_data (driver_level (), "goals.0.count", "10");
  driver_finish ();
}

/* One swap of two specials sends a cross through row 3 and column 3. */
static void
test_mechanics (void)
{
  enum
  {
    HOLE = 7,
    CRATE = 8,
    VINE = 11,
    ACORN,
    LOCK,
    JELLY,
    ROW_CLEARER = 16,
    COLUMN_CLEARER,
  };
  g_autofree char *path = test_write_file (
    "plain.json",
    "{\"format\": \"playbench-pack\", \"version\": 1, \"game\": \"match3\", \"levels\": [{\"id\":"
    " \"one\", \"data\": {\"board\": [\"GTTVR\", \"TGRRT\", \"RRVGV\", \"VGTGT\"], \"moves\": 1,"
    " \"refill\": \"random\", \"stars\": [10], \"goals\": [{\"type\": \"crates\"}]}}]}");

  driver_start (path);
  driver_wait_for (driver_find_text ("has nothing to count") != NULL);
  paint (HOLE, 0, 0);
  paint (CRATE, 4, 2);
  paint (VINE, 2, 0);
  paint (LOCK, 0, 2);
  paint (ROW_CLEARER, 1, 2);
  paint (COLUMN_CLEARER, 2, 2);
  paint (ACORN, 2, 1);
  test_assert_data (driver_level (), "board", "['.T#VR', 'TGART', 'RRVG1', 'VGTGT']");
  test_assert_data (driver_level (), "placed.2", "'.-|..'");
  driver_click_text ("Add an Acorn Goal");
  test_assert_data (driver_level (), "goals.1", "{'type': 'drop', 'count': 1}");
  paint (JELLY, 3, 2);
  test_assert_data (driver_level (), "jelly.2", "'...1.'");
  driver_click_text ("Add a Jelly Goal");
  driver_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  driver_click_cell (1, 1, GDK_BUTTON_SECONDARY);
  test_assert_data (driver_level (), "jelly", "['.....', '.....', '...1.', '.....']");

  driver_keys ("F5");
  driver_wait_for (driver_find_text ("2 left") != NULL);
  driver_drag_cells ("[1, 2], [2, 2]");
  driver_wait_for (driver_find_text ("Level Won") != NULL);
  assert_state ("dropped", "1");
  assert_state ("locks.2", "'.....'");
  assert_state ("stars", "1");
  driver_finish ();
}

/* Levels 3 and 6 cannot be won, and the others can hardly be lost. Only level 3 is meant to be so.
 */
static void
test_intended_spike (void)
{
  g_autoptr (GString) text = g_string_new ("{\"game\": \"match3\", \"levels\": [");
  g_autofree char *path = NULL;

  for (int number = 1; number <= 6; number++)
    g_string_append_printf (
      text,
      "{\"id\": \"l%d\", %s \"data\": {\"board\": [\"GTTV\", \"TGRR\", \"RRVR\", \"VGTG\"],"
      " \"moves\": 1, \"refill\": \"random\", \"goals\": [{\"type\": \"score\", \"count\": "
      "%d}]}}%s",
      number, number == 3 ? "\"targetWinRate\": [0, 0]," : "", number % 3 == 0 ? 999999 : 30,
      number < 6 ? "," : "]}");
  path = test_write_file ("spikes.json", text->str);

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find_text ("6 levels · 1 of 1 on target · 1 spike") != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/match3/mechanics", test_mechanics);
  g_test_add_func ("/window/match3/end-to-end", test_end_to_end);
  g_test_add_func ("/window/match3/fix-beside-a-long-verdict", test_fix_beside_a_long_verdict);
  g_test_add_func ("/window/match3/fix-beside-its-problem", test_fix_beside_its_problem);
  g_test_add_func ("/window/match3/intended-spike", test_intended_spike);
  g_test_add_func ("/window/match3/stages", test_stages);
  g_test_add_func ("/window/match3/refusal-names-the-field", test_refusal_names_the_field);
  g_test_add_func ("/window/match3/empty-queue", test_empty_queue);
  g_test_add_func ("/window/match3/new-acorn-goal", test_new_acorn_goal);
  return g_test_run ();
}
