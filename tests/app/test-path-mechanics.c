/* Drawing, playing and exporting the arrow game's pieces, links and limits in the real window. */

#include "driver.h"

static void
click (int col, int row)
{
  driver_click_cell (col, row, GDK_BUTTON_PRIMARY);
  driver_settle ();
}

/* An entry's own label is the one that is exactly its name. */
static GtkWidget *
find_entry (const char *name)
{
  g_autoptr (GPtrArray) labels = driver_list (driver_find ("palette"), GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), name))
      return labels->pdata[i];
  return NULL;
}

static void
paint (const char *entry, const char *cells)
{
  driver_click (find_entry (entry));
  driver_drag_cells (cells);
}

static void
set_number (const char *label, const char *number)
{
  driver_click (driver_find_spin_button (label));
  driver_keys ("ctrl+a");
  driver_type (number);
}

static void
test_draw_play_and_export (void)
{
  g_autofree char *exported = test_temp_path ("mechanics.json");
  g_autoptr (PbPack) pack = NULL;
  PbLevel *level;

  driver_start (NULL);
  driver_new_pack ("path");
  g_assert_null (find_entry ("Turner"));
  g_assert_null (driver_find_text ("Click limit"));

  driver_drag_cells ("[0, 0], [1, 0]");
  driver_drag_cells ("[0, 4], [1, 4]");
  driver_drag_cells ("[0, 6], [1, 6]");
  driver_drag_cells ("[2, 8], [4, 8]");
  driver_click (find_entry ("More"));

  /* The first goes down at the turner, through the tunnel, and into the hole behind the wall. */
  paint ("Turner", "[3, 0], [3, 1]");
  paint ("Tunnel", "[3, 2], [6, 1]");
  paint ("Opening wall", "[6, 2]");
  paint ("Hole", "[6, 3]");
  paint ("Link", "[0, 4], [0, 6]");
  paint ("Single use", "[4, 4], [4, 3]");
  paint ("Turned head", "[1, 6], [1, 7]");
  paint ("Two heads", "[3, 8]");
  paint ("Wall", "[6, 8]");
  paint ("One cell", "[7, 6], [7, 5]");
  driver_wait_for (driver_find_text ("Proved solvable") != NULL);

  driver_keys ("F5");
  click (1, 0);
  click (4, 8);
  g_assert_true (driver_state_has ("lives", "1"));
  click (1, 6);
  click (2, 8);
  click (1, 0);
  click (7, 6);
  driver_wait_for (driver_find_text ("Level Won") != NULL);
  g_assert_true (driver_state_has ("removedPaths", "[1, 2, 3, 0, 4]"));

  driver_export (exported);
  pack = test_load_pack (exported, NULL);
  level = pb_pack_get_level (pack, 0);
  test_assert_data (level, "pieces",
                    "[{'type': 'turn', 'cell': [3, 0], 'direction': 'down'},"
                    " {'type': 'tunnel', 'cell': [3, 2], 'to': [6, 1]},"
                    " {'type': 'wall', 'cell': [6, 2], 'opensAfter': 3},"
                    " {'type': 'hole', 'cell': [6, 3]},"
                    " {'type': 'turn', 'cell': [4, 4], 'direction': 'up', 'once': true},"
                    " {'type': 'wall', 'cell': [6, 8]}]");
  test_assert_data (level, "paths.1.link", "1");
  test_assert_data (level, "paths.2.link", "1");
  test_assert_data (level, "paths.2.direction", "'down'");
  test_assert_data (level, "paths.3.twoHeaded", "true");
  test_assert_data (level, "paths.4.points", "[[7, 6]]");
  driver_finish ();
}

/* Takes the choice after the present one. */
static void
choose_next (const char *label)
{
  GtkWidget *row = gtk_widget_get_ancestor (driver_find_text (label), GTK_TYPE_LIST_BOX_ROW);
  g_autoptr (GPtrArray) lists = driver_list (row, GTK_TYPE_DROP_DOWN);
  g_autoptr (PbLevel) before = pb_level_ref (driver_level ());

  driver_click (lists->len > 0 ? lists->pdata[0] : row);
  driver_keys ("Down Return");
  driver_wait_for (driver_level () != before);
}

static void
test_rules (void)
{
  g_autofree char *exported = test_temp_path ("rules-out.json");
  g_autofree char *path = test_write_file (
    "rules.json",
    "{\"game\": \"path\", \"levels\": [{\"data\": {\"cols\": 7, \"rows\": 2, "
    "\"mask\": [\"####.##\", \"####.##\"], \"paths\": [{\"points\": [[0, 0], [3, 0]], "
    "\"twoHeaded\": true}, {\"points\": [[6, 0], [5, 0]]}, {\"points\": [[0, 1], [1, 1]]}, "
    "{\"points\": [[3, 1], [2, 1]], \"twoHeaded\": true}]}}]}");
  g_autoptr (PbPack) pack = NULL;

  driver_start (path);
  driver_click_text ("More Rules");
  driver_wait_for (driver_find_text ("Paths leave at") != NULL);
  choose_next ("Paths leave at");
  choose_next ("Click on");
  set_number ("Click limit", "3\r");
  driver_click_text ("Allow 4 Clicks");
  test_assert_data (driver_level (), "maxClicks", "4");

  /* The second crosses no more than the gap. The keys then take the first by its right half. */
  driver_keys ("F5");
  click (6, 0);
  g_assert_true (driver_state_has ("removedPaths", "[1]"));
  click (0, 1);
  driver_park_pointer ();
  driver_keys ("Up Up Left Left Right Right Return");
  driver_settle ();
  g_assert_true (driver_state_has ("removedPaths", "[1, 0]"));
  click (3, 1);
  driver_wait_for (driver_find_text ("The clicks ran out with 1 path left") != NULL);

  driver_export (exported);
  pack = test_load_pack (exported, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "maxClicks", "4");
  test_assert_data (pb_pack_get_level (pack, 0), "exit", "'shape'");
  test_assert_data (pb_pack_get_level (pack, 0), "click", "'body'");
  driver_finish ();
}

static void
test_fix_and_inspect_a_piece (void)
{
  g_autofree char *path = test_write_file (
    "wall.json", "{\"game\": \"path\", \"version\": 2, \"levels\": [{\"data\": {\"cols\": 5, "
                 "\"rows\": 3, \"paths\": [{\"points\": [[0, 0], [1, 0]]}, "
                 "{\"points\": [[0, 2], [1, 2]]}], "
                 "\"pieces\": [{\"type\": \"wall\", \"cell\": [3, 0], \"opensAfter\": 4}]}}]}");

  driver_start (path);
  g_assert_nonnull (find_entry ("Opening wall"));
  driver_click_text ("Open the Wall After 1 Path");
  test_assert_data (driver_level (), "pieces.0.opensAfter", "1");

  driver_keys ("m");
  driver_click_cell (3, 0, GDK_BUTTON_PRIMARY);
  set_number ("Opens after", "0\r");
  driver_wait_for (driver_find_text ("which never opens") != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/path-mechanics/draw-play-and-export", test_draw_play_and_export);
  g_test_add_func ("/window/path-mechanics/rules", test_rules);
  g_test_add_func ("/window/path-mechanics/fix-and-inspect-a-piece", test_fix_and_inspect_a_piece);
  return g_test_run ();
}
