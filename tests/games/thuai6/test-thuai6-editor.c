#include "pb-cell-tools.h"
#include "support.h"
#include "thuai6-level.h"

#define EDITOR pb_game_get_editor (&thuai6_game)
#define LAST (THUAI6_SIDE - 1)

static const Thuai6Level *
body_of (const PbEditSession *session)
{
  return pb_level_get_body (pb_edit_session_get_level (session));
}

/* Nothing but land, and the five spawns side by side from column 20 of row 20. */
static PbEditSession *
session_new (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  Thuai6Level *body = pb_level_dup_body (level);
  PbEditSession *session = pb_edit_session_new (EDITOR);

  body->map = (Thuai6Map){ 0 };
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    body->map.codes[20][20 + seat] = THUAI6_SPAWN + seat;
  test_session_commit (session, pb_level_with_body (level, body));
  return session;
}

/* @rows are split by spaces. */
static void
assert_cells (const PbEditSession *session, int col, int row, const char *rows)
{
  g_autofree char *found = g_strdup (rows);
  PbCell cell = { col, row };

  for (char *p = found; *p != '\0'; p++, cell.col++)
    if (*p == ' ')
      cell = (PbCell){ col - 1, cell.row + 1 };
    else
      *p = thuai6_palette[thuai6_map_get (&body_of (session)->map, cell)].value[0];
  g_assert_cmpstr (found, ==, rows);

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    g_assert_cmpint (body_of (session)->counts[THUAI6_SPAWN + seat], ==, 1);
}

static void
paste (PbEditSession *session, const char *text, int col, int row)
{
  g_assert_true (test_session_commit (
    session, pb_edit_session_paste (session, text, &(PbCell){ col, row }, NULL)));
}

static void
test_room (void)
{
  g_autoptr (PbEditSession) session = session_new ();

  test_session_drag (session, &pb_room_tool, "[4, 3], [1, 1]");
  assert_cells (session, 0, 0, "000000 066660 060060 066660 000000");
}

static void
test_symmetry (void)
{
  static const struct
  {
    PbFlip mirror;
    int n_turns;
    int n_walls;
    PbCell image;
  } cases[] = {
    { PB_FLIP_HORIZONTAL, 0, 2, { LAST - 3, 1 } }, { PB_FLIP_NONE, 2, 2, { LAST - 3, LAST - 1 } },
    { PB_FLIP_NONE, 4, 4, { LAST - 1, 3 } },       { PB_FLIP_HORIZONTAL, 2, 4, { 3, LAST - 1 } },
    { PB_FLIP_VERTICAL, 4, 8, { 1, 3 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbEditSession) session = session_new ();

      pb_edit_session_get_options (session)->mirror = cases[i].mirror;
      pb_edit_session_get_options (session)->n_turns = cases[i].n_turns;
      test_session_drag (session, &pb_brush_tool, "[3, 1]");
      g_assert_cmpint (body_of (session)->counts[THUAI6_WALL], ==, cases[i].n_walls);
      assert_cells (session, cases[i].image.col, cases[i].image.row, "6");
    }
}

static void
test_stamp (void)
{
  g_autoptr (PbEditSession) session = session_new ();

  g_assert_false (test_session_drag (session, &pb_stamp_tool, "[5, 5]"));
  paste (session, "6B\n7_", 10, 10);
  pb_edit_session_take_tool (session, &pb_stamp_tool);
  pb_edit_session_select_none (session);
  test_session_drag (session, &pb_stamp_tool, "[1, 1], [5, 1]");
  assert_cells (session, 0, 1, "06B6B6B0 07070700");

  pb_edit_session_get_options (session)->n_turns = 4;
  test_session_drag (session, &pb_stamp_tool, "[1, 5]");
  assert_cells (session, LAST - 6, 1, "76 0B");
}

static void
test_spawn_follows_the_pointer (void)
{
  const PbTool *tools[] = { &pb_brush_tool, &pb_line_tool, &pb_rectangle_tool, &pb_room_tool,
                            &pb_fill_tool };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      g_autoptr (PbEditSession) session = session_new ();

      paste (session, "666", 1, 1);
      *pb_edit_session_get_options (session) =
        (PbToolOptions){ .entry = THUAI6_SPAWN, .mirror = PB_FLIP_VERTICAL, .n_turns = 4 };
      test_session_drag (session, tools[i], "[0, 1], [4, 1]");
      assert_cells (session, 0, 1, "06661");
      assert_cells (session, 20, 20, "02345");
    }
}

static void
test_spawn_stays (void)
{
  g_autoptr (PbEditSession) session = session_new ();

  test_session_drag (session, &pb_fill_tool, "[0, 0]");
  test_session_drag (session, &pb_line_tool, "[19, 20], [25, 20]");
  assert_cells (session, 19, 20, "6123456");
  test_session_drag (session, &pb_eraser_tool, "[19, 20], [22, 20]");
  assert_cells (session, 19, 20, "0123456");
  pb_edit_session_select_all (session);
  test_session_commit (session, pb_edit_session_delete (session));
  assert_cells (session, 19, 20, "0123450");

  pb_edit_session_get_options (session)->entry = THUAI6_SPAWN;
  test_session_drag (session, &pb_brush_tool, "[24, 20]");
  assert_cells (session, 20, 20, "52341");
}

static void
test_spawn_in_a_selection (void)
{
  g_autoptr (PbEditSession) session = session_new ();

  paste (session, "612", 19, 21);
  assert_cells (session, 19, 20, "000345 612000");
  test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ 1, 0 }));
  assert_cells (session, 19, 21, "0612");
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  assert_cells (session, 19, 21, "0216");
  test_session_commit (session, pb_edit_session_duplicate (session));
  assert_cells (session, 19, 21, "0006216");

  pb_edit_session_get_options (session)->mirror = PB_FLIP_HORIZONTAL;
  test_session_drag (session, &pb_stamp_tool, "[2, 2]");
  assert_cells (session, 1, 2, "216");
  assert_cells (session, LAST - 3, 2, "600");
}

static void
test_paste_a_map (void)
{
  g_autoptr (PbEditSession) source = pb_edit_session_new (EDITOR);
  g_autoptr (PbEditSession) session = session_new ();
  g_autofree char *text = NULL;

  test_session_commit (source, pb_level_new_default (&thuai6_game));
  pb_edit_session_select_all (source);
  text = pb_edit_session_copy (source);
  g_assert_true (test_session_commit (session, pb_edit_session_paste (session, text, NULL, NULL)));
  g_assert_cmpmem (&body_of (session)->map, sizeof (Thuai6Map), &body_of (source)->map,
                   sizeof (Thuai6Map));
}

static void
test_counts (void)
{
  static const struct
  {
    Thuai6Code code;
    gboolean in_order;
    const char *text;
  } cases[] = {
    { THUAI6_SPAWN, TRUE, "1/1" },   { THUAI6_GENERATOR, FALSE, "2/10" },
    { THUAI6_GATE, TRUE, "2/1+" },   { THUAI6_EXIT, TRUE, "4/3–5" },
    { THUAI6_CHEST, FALSE, "1/8+" }, { THUAI6_WALL, TRUE, NULL },
  };
  g_autoptr (PbEditSession) session = session_new ();

  paste (session, "8899AAAAF6", 1, 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gboolean in_order;
      g_autofree char *text = EDITOR->describe_count (body_of (session), cases[i].code, &in_order);

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_cmpint (in_order, ==, cases[i].in_order);
    }
}

static void
test_fixes (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  Thuai6Level *body = pb_level_dup_body (level);
  g_autoptr (PbEditSession) session = pb_edit_session_new (EDITOR);
  g_autofree char *codes = NULL;

  body->map.codes[0][7] = THUAI6_LAND;
  body->map.codes[body->spawns[0].row][body->spawns[0].col] = THUAI6_SPAWN + 1;
  test_session_commit (session, pb_level_with_body (level, body));

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_edit_session_get_level (session));
      g_autofree char *label = NULL;

      g_assert_true (
        test_session_commit (session, pb_editor_fix (EDITOR, pb_edit_session_get_level (session),
                                                     pb_problems_worst (problems), &label)));
    }
  codes = test_problem_codes (pb_edit_session_get_level (session));
  g_assert_cmpstr (codes, ==, "");
}

/* One fix each for the chests, the hidden exit, the generators, the gate and the border. */
static void
test_fixes_furnish_a_bare_map (void)
{
  g_autoptr (PbEditSession) session = session_new ();
  g_autofree char *codes = NULL;

  /* The corner that is farthest from the spawns is out of reach. */
  test_session_drag (session, &pb_room_tool, "[35, 35], [49, 49]");
  for (int i = 0; i < 5; i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_edit_session_get_level (session));
      g_autofree char *label = NULL;

      g_assert_true (
        test_session_commit (session, pb_editor_fix (EDITOR, pb_edit_session_get_level (session),
                                                     pb_problems_worst (problems), &label)));
    }
  codes = test_problem_codes (pb_edit_session_get_level (session));
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (body_of (session)->counts[THUAI6_CHEST], ==, 8);
  g_assert_cmpint (body_of (session)->counts[THUAI6_EXIT], ==, 3);
  g_assert_cmpint (body_of (session)->counts[THUAI6_GENERATOR], ==, 10);
  g_assert_cmpint (body_of (session)->counts[THUAI6_GATE], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thuai6/editor/room", test_room);
  g_test_add_func ("/thuai6/editor/symmetry", test_symmetry);
  g_test_add_func ("/thuai6/editor/stamp", test_stamp);
  g_test_add_func ("/thuai6/editor/spawn-follows-the-pointer", test_spawn_follows_the_pointer);
  g_test_add_func ("/thuai6/editor/spawn-stays", test_spawn_stays);
  g_test_add_func ("/thuai6/editor/spawn-in-a-selection", test_spawn_in_a_selection);
  g_test_add_func ("/thuai6/editor/paste-a-map", test_paste_a_map);
  g_test_add_func ("/thuai6/editor/counts", test_counts);
  g_test_add_func ("/thuai6/editor/fixes", test_fixes);
  g_test_add_func ("/thuai6/editor/fixes-furnish-a-bare-map", test_fixes_furnish_a_bare_map);
  return g_test_run ();
}
