#include "farmix-selection.h"
#include "pb-cell-tools.h"
#include "support.h"

#define BRUSH (farmix_editor.tools[0])
#define ERASER (farmix_editor.eraser)
#define PINNED                                                                                     \
  "'width': 10, 'height': 8, 'numSheep': 1, 'spawns': {'player': [5, 7], 'wolves': [[1, 1]],"      \
  " 'bears': [[9, 0]], 'sheep': [[6, 3]]}"

static PbEditSession *
session_new (const char *data)
{
  PbEditSession *session = pb_edit_session_new (&farmix_editor);

  test_session_commit (session, test_level (&farmix_game, "{%s}", data));
  return session;
}

static FarmixRoster *
roster_of (const PbEditSession *session)
{
  return farmix_roster_new (pb_level_get_body (pb_edit_session_get_level (session)));
}

#define assert_data(session, key, expected)                                                        \
  test_assert_data (pb_edit_session_get_level (session), key, expected)

static gboolean
drag (PbEditSession *session, const PbTool *tool, PbCell from, PbCell to)
{
  g_autofree char *cells = g_strdup_printf ("[%d, %d], [%d, %d]", from.col, from.row, to.col,
                                            to.row);

  return test_session_drag (session, tool, cells);
}

static void
test_paint (void)
{
  g_autoptr (PbEditSession) session = session_new (PINNED);
  gconstpointer body;

  g_assert_true (test_session_drag (session, &pb_rectangle_tool, "[0, 5], [2, 7]"));
  assert_data (session, "field.5", "'###......#'");
  body = pb_level_get_body (pb_edit_session_get_level (session));
  g_assert_cmpint (farmix_editor.count (&farmix_editor, body, FARMIX_ENTRY_CLAIMED), ==, 4);
  g_assert_cmpint (farmix_editor.count (&farmix_editor, body, FARMIX_ENTRY_EMPTY), ==, 44);

  g_assert_true (test_session_drag (session, ERASER, "[0, 5], [2, 5], [2, 6], [0, 6]"));
  assert_data (session, "field", NULL);
}

static void
test_drag (void)
{
  g_autoptr (PbEditSession) session = session_new (PINNED);

  g_assert_true (test_session_drag (session, BRUSH, "[2, 2], [4, 5]"));
  assert_data (session, "spawns.wolves", "[[3, 4]]");
  assert_data (session, "field", NULL);

  /* A bear cannot stand in the open, and takes the nearest claimed cell. */
  g_assert_true (test_session_drag (session, &pb_fill_tool, "[9, 0], [1, 3]"));
  assert_data (session, "spawns.bears", "[[0, 3]]");
  g_assert_true (test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ 0, 1 })));
  assert_data (session, "spawns.bears", "[[0, 4]]");
}

static void
test_click_pins_nothing (void)
{
  g_autoptr (PbEditSession) session = session_new ("");

  g_assert_false (test_session_drag (session, BRUSH, "[24, 26]"));
  g_assert_cmpuint (pb_edit_session_get_selection (session)->len, ==, 1);

  g_assert_true (test_session_drag (session, BRUSH, "[24, 25], [20, 25]"));
  assert_data (session, "spawns", "{'player': [20, 26]}");
  g_assert_true (
    test_session_commit (session, pb_edit_session_run_command (session, farmix_editor.commands)));
  assert_data (session, "spawns", NULL);
}

/* Dragging or erasing any unit of a crowded field leaves all others where they were shown. */
static void
test_others_stay (void)
{
  PbRng rng = { 5 };

  for (int seed = 0; seed < 100; seed++)
    {
      g_autofree char *data = g_strdup_printf (
        "'width': 16, 'height': 12, 'numWolves': 3, 'initialBears': 3, 'numSheep': 12,"
        " 'previewSeed': %d",
        seed);
      g_autoptr (PbEditSession) session = session_new (data);
      g_autofree FarmixRoster *before = roster_of (session);
      g_autofree FarmixRoster *after = NULL;
      FarmixKind taken = pb_rng_below (&rng, FARMIX_N_PLACED_KINDS);
      int index = pb_rng_below (&rng, before->lengths[taken]);
      gboolean erases = taken != FARMIX_PLAYER && seed % 2 == 0;
      PbCell from = before->members[taken][index].cell;
      PbCell to = { pb_rng_below (&rng, 16), pb_rng_below (&rng, 12) };

      drag (session, erases ? ERASER : BRUSH, from, erases ? from : to);
      after = roster_of (session);
      for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
        {
          gboolean has_lost = erases && kind == taken;

          g_assert_cmpint (after->lengths[kind], ==, before->lengths[kind] - has_lost);
          for (int i = 0; i < before->lengths[kind]; i++)
            if (kind != taken || i != index)
              g_assert_true (pb_cell_equal (after->members[kind][i - (has_lost && i > index)].cell,
                                            before->members[kind][i].cell));
        }
    }
}

static void
test_add_and_erase (void)
{
  g_autoptr (PbEditSession) session = session_new (PINNED);

  pb_edit_session_get_options (session)->entry = FARMIX_ENTRY_UNITS + FARMIX_SHEEP;
  g_assert_true (test_session_drag (session, BRUSH, "[2, 5], [4, 5]"));
  assert_data (session, "numSheep", "2");
  assert_data (session, "spawns.sheep", "[[6, 3], [4, 5]]");

  g_assert_true (test_session_drag (session, ERASER, "[6, 3], [6, 2], [1, 2]"));
  assert_data (session, "numSheep", "1");
  assert_data (session, "numWolves", "0");
  assert_data (session, "spawns", "{'player': [5, 7], 'bears': [[9, 0]], 'sheep': [[4, 5]]}");

  g_assert_true (test_session_drag (session, ERASER, "[5, 7]"));
  assert_data (session, "spawns.player", NULL);
}

static void
test_count_limit (void)
{
  g_autoptr (PbEditSession) session = session_new ("'initialBears': 16");

  pb_edit_session_get_options (session)->entry = FARMIX_ENTRY_UNITS + FARMIX_BEAR;
  g_assert_false (test_session_drag (session, BRUSH, "[0, 20]"));
}

static void
test_cells_carry_units (void)
{
  g_autoptr (PbEditSession) session = session_new (PINNED);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  test_session_drag (session, BRUSH, "[5, 3]");
  test_session_drag (session, &pb_select_tool, "[5, 3], [7, 3]");
  text = pb_edit_session_copy (session);
  g_assert_cmpstr (text, ==, "#S.\n");

  g_assert_true (test_session_drag (session, &pb_select_tool, "[6, 3], [6, 4]"));
  assert_data (session, "field.4", "'#....#...#'");
  assert_data (session, "spawns.sheep", "[[6, 4]]");

  g_assert_true (
    test_session_commit (session, pb_edit_session_paste (session, text, &(PbCell){ 1, 5 }, NULL)));
  g_assert_true (test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL)));
  assert_data (session, "field.5", "'#..#.....#'");
  assert_data (session, "spawns.sheep", "[[6, 4], [2, 5]]");

  g_assert_true (test_session_commit (session, pb_edit_session_delete (session)));
  assert_data (session, "numSheep", "1");
  g_assert_null (pb_edit_session_paste (session, "..\n.x", NULL, &error));
  test_assert_contains (error->message, "Row 2");
}

static void
test_paste_field (void)
{
  g_autoptr (PbEditSession) session = session_new ("");

  test_session_commit (
    session, pb_edit_session_paste (session, "#####B\n#W..S#\n#..#.#\n#P####\n", NULL, NULL));
  assert_data (session, "",
               "{'width': 6, 'height': 4, 'numWolves': 1, 'initialBears': 1, 'numSheep': 1,"
               " 'field': ['######', '#....#', '#..#.#', '######'], 'spawns': {'player': [1, 3],"
               " 'wolves': [[1, 1]], 'bears': [[5, 0]], 'sheep': [[4, 1]]}}");
}

static void
test_paste_units_alone (void)
{
  g_autoptr (PbEditSession) session = session_new ("'numSheep': 0");

  test_session_commit (
    session, pb_edit_session_paste (session, "#####\n#...#\n#.#.#\n#...#\n#####", NULL, NULL));
  test_session_commit (session, pb_edit_session_paste (session, "___\n___\n__B", NULL, NULL));
  assert_data (session, "field", "['#####', '#...#', '#.#.#', '#...#', '#####']");
  assert_data (session, "initialBears", "2");
  assert_data (session, "spawns.bears.1", "[2, 2]");
}

static void
test_paste_refusals (void)
{
  static const char *const cases[][2] = {
    { "..\n.", "not as long" },
    { " \n", "no cells" },
    { ".w", "neither ground nor a unit" },
    { "......", "do not fit" },
  };
  g_autoptr (PbEditSession) session = session_new ("'width': 5, 'height': 5");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_edit_session_paste (session, cases[i][0], NULL, &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_flip (void)
{
  g_autoptr (PbEditSession) session = session_new (PINNED);

  test_session_drag (session, BRUSH, "[1, 5]");
  g_assert_true (test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL)));
  assert_data (session, "field.5", "'#.......##'");
  assert_data (session, "spawns",
               "{'player': [4, 7], 'wolves': [[7, 1]], 'bears': [[0, 0]], 'sheep': [[3, 3]]}");
}

static void
test_resize (void)
{
  g_autoptr (PbEditSession) session = session_new (PINNED);
  g_autofree char *cut = NULL;

  test_session_commit (session,
                       pb_editor_resize (&farmix_editor, pb_edit_session_get_level (session), 12, 9,
                                         (PbCell){ 0, 0 }, &cut));
  g_assert_null (cut);
  assert_data (session, "field", NULL);

  test_session_commit (session,
                       pb_editor_resize (&farmix_editor, pb_edit_session_get_level (session), 7, 6,
                                         (PbCell){ 0, 0 }, &cut));
  g_assert_cmpstr (cut, ==, "1 spawn is cut off");
  assert_data (session, "spawns", "{'player': [5, 5], 'wolves': [[1, 1]], 'bears': [[6, 0]]}");
  assert_data (session, "numSheep", "1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/farmix/editor/paint", test_paint);
  g_test_add_func ("/farmix/editor/drag", test_drag);
  g_test_add_func ("/farmix/editor/click-pins-nothing", test_click_pins_nothing);
  g_test_add_func ("/farmix/editor/others-stay", test_others_stay);
  g_test_add_func ("/farmix/editor/add-and-erase", test_add_and_erase);
  g_test_add_func ("/farmix/editor/count-limit", test_count_limit);
  g_test_add_func ("/farmix/editor/cells-carry-units", test_cells_carry_units);
  g_test_add_func ("/farmix/editor/paste-field", test_paste_field);
  g_test_add_func ("/farmix/editor/paste-units-alone", test_paste_units_alone);
  g_test_add_func ("/farmix/editor/paste-refusals", test_paste_refusals);
  g_test_add_func ("/farmix/editor/flip", test_flip);
  g_test_add_func ("/farmix/editor/resize", test_resize);
  return g_test_run ();
}
