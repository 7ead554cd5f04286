#include "pb-cell-tools.h"
#include "support.h"
#include "thuai6-level.h"

#define EDITOR pb_game_get_editor (&thuai6_game)
#define LAST (THUAI6_SIDE - 1)

static const Thuai6Level *
body_of (const PbDesk *desk)
{
  return pb_level_get_body (pb_desk_get_level (desk));
}

/* Nothing but land, and the five spawns side by side from column 20 of row 20. */
static PbDesk *
desk_new (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  Thuai6Level *body = pb_level_dup_body (level);
  PbDesk *desk = pb_desk_new (EDITOR);

  body->map = (Thuai6Map){ 0 };
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    body->map.codes[20][20 + seat] = THUAI6_SPAWN + seat;
  test_desk_commit (desk, pb_level_with_body (level, body));
  return desk;
}

/* @rows are split by spaces. */
static void
assert_cells (const PbDesk *desk, int col, int row, const char *rows)
{
  g_autofree char *found = g_strdup (rows);
  PbCell cell = { col, row };

  for (char *p = found; *p != '\0'; p++, cell.col++)
    if (*p == ' ')
      cell = (PbCell){ col - 1, cell.row + 1 };
    else
      *p = thuai6_palette[thuai6_map_get (&body_of (desk)->map, cell)].value[0];
  g_assert_cmpstr (found, ==, rows);

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    g_assert_cmpint (body_of (desk)->counts[THUAI6_SPAWN + seat], ==, 1);
}

static void
paste (PbDesk *desk, const char *text, int col, int row)
{
  g_assert_true (test_desk_commit (desk, pb_desk_paste (desk, text, &(PbCell){ col, row }, NULL)));
}

static void
test_room (void)
{
  g_autoptr (PbDesk) desk = desk_new ();

  test_desk_drag (desk, &pb_room_tool, "[4, 3], [1, 1]");
  assert_cells (desk, 0, 0, "000000 066660 060060 066660 000000");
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
      g_autoptr (PbDesk) desk = desk_new ();

      pb_desk_get_options (desk)->mirror = cases[i].mirror;
      pb_desk_get_options (desk)->n_turns = cases[i].n_turns;
      test_desk_drag (desk, &pb_brush_tool, "[3, 1]");
      g_assert_cmpint (body_of (desk)->counts[THUAI6_WALL], ==, cases[i].n_walls);
      assert_cells (desk, cases[i].image.col, cases[i].image.row, "6");
    }
}

static void
test_stamp (void)
{
  g_autoptr (PbDesk) desk = desk_new ();

  g_assert_false (test_desk_drag (desk, &pb_stamp_tool, "[5, 5]"));
  paste (desk, "6B\n7_", 10, 10);
  pb_desk_take_tool (desk, &pb_stamp_tool);
  pb_desk_select_none (desk);
  test_desk_drag (desk, &pb_stamp_tool, "[1, 1], [5, 1]");
  assert_cells (desk, 0, 1, "06B6B6B0 07070700");

  pb_desk_get_options (desk)->n_turns = 4;
  test_desk_drag (desk, &pb_stamp_tool, "[1, 5]");
  assert_cells (desk, LAST - 6, 1, "76 0B");
}

static void
test_spawn_follows_the_pointer (void)
{
  const PbTool *tools[] = { &pb_brush_tool, &pb_line_tool, &pb_rectangle_tool, &pb_room_tool,
                            &pb_fill_tool };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      g_autoptr (PbDesk) desk = desk_new ();

      paste (desk, "666", 1, 1);
      *pb_desk_get_options (
        desk) = (PbDeskOptions){ .entry = THUAI6_SPAWN, .mirror = PB_FLIP_VERTICAL, .n_turns = 4 };
      test_desk_drag (desk, tools[i], "[0, 1], [4, 1]");
      assert_cells (desk, 0, 1, "06661");
      assert_cells (desk, 20, 20, "02345");
    }
}

static void
test_spawn_stays (void)
{
  g_autoptr (PbDesk) desk = desk_new ();

  test_desk_drag (desk, &pb_fill_tool, "[0, 0]");
  test_desk_drag (desk, &pb_line_tool, "[19, 20], [25, 20]");
  assert_cells (desk, 19, 20, "6123456");
  test_desk_drag (desk, &pb_eraser_tool, "[19, 20], [22, 20]");
  assert_cells (desk, 19, 20, "0123456");
  pb_desk_select_all (desk);
  test_desk_commit (desk, pb_desk_delete (desk));
  assert_cells (desk, 19, 20, "0123450");

  pb_desk_get_options (desk)->entry = THUAI6_SPAWN;
  test_desk_drag (desk, &pb_brush_tool, "[24, 20]");
  assert_cells (desk, 20, 20, "52341");
}

static void
test_spawn_in_a_selection (void)
{
  g_autoptr (PbDesk) desk = desk_new ();

  paste (desk, "612", 19, 21);
  assert_cells (desk, 19, 20, "000345 612000");
  test_desk_commit (desk, pb_desk_nudge (desk, (PbCell){ 1, 0 }));
  assert_cells (desk, 19, 21, "0612");
  test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_HORIZONTAL));
  assert_cells (desk, 19, 21, "0216");
  test_desk_commit (desk, pb_desk_duplicate (desk));
  assert_cells (desk, 19, 21, "0006216");

  pb_desk_get_options (desk)->mirror = PB_FLIP_HORIZONTAL;
  test_desk_drag (desk, &pb_stamp_tool, "[2, 2]");
  assert_cells (desk, 1, 2, "216");
  assert_cells (desk, LAST - 3, 2, "600");
}

static void
test_paste_a_map (void)
{
  g_autoptr (PbDesk) source = pb_desk_new (EDITOR);
  g_autoptr (PbDesk) desk = desk_new ();
  g_autofree char *text = NULL;

  test_desk_commit (source, pb_level_new_default (&thuai6_game));
  pb_desk_select_all (source);
  text = pb_desk_copy (source);
  g_assert_true (test_desk_commit (desk, pb_desk_paste (desk, text, NULL, NULL)));
  g_assert_cmpmem (&body_of (desk)->map, sizeof (Thuai6Map), &body_of (source)->map,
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
  g_autoptr (PbDesk) desk = desk_new ();

  paste (desk, "8899AAAAF6", 1, 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gboolean in_order;
      g_autofree char *text = EDITOR->describe_count (body_of (desk), cases[i].code, &in_order);

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_cmpint (in_order, ==, cases[i].in_order);
    }
}

static void
test_fixes (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  Thuai6Level *body = pb_level_dup_body (level);
  g_autoptr (PbDesk) desk = pb_desk_new (EDITOR);
  g_autofree char *codes = NULL;

  body->map.codes[0][7] = THUAI6_LAND;
  body->map.codes[body->spawns[0].row][body->spawns[0].col] = THUAI6_SPAWN + 1;
  test_desk_commit (desk, pb_level_with_body (level, body));

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_desk_get_level (desk));
      g_autofree char *label = NULL;

      g_assert_true (test_desk_commit (desk, pb_editor_fix (EDITOR, pb_desk_get_level (desk),
                                                            pb_problems_worst (problems), &label)));
    }
  codes = test_problem_codes (pb_desk_get_level (desk));
  g_assert_cmpstr (codes, ==, "");
}

/* One fix each for the chests, the hidden exit, the generators, the gate and the border. */
static void
test_fixes_furnish_a_bare_map (void)
{
  g_autoptr (PbDesk) desk = desk_new ();
  g_autofree char *codes = NULL;

  /* The corner that is farthest from the spawns is out of reach. */
  test_desk_drag (desk, &pb_room_tool, "[35, 35], [49, 49]");
  for (int i = 0; i < 5; i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_desk_get_level (desk));
      g_autofree char *label = NULL;

      g_assert_true (test_desk_commit (desk, pb_editor_fix (EDITOR, pb_desk_get_level (desk),
                                                            pb_problems_worst (problems), &label)));
    }
  codes = test_problem_codes (pb_desk_get_level (desk));
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (body_of (desk)->counts[THUAI6_CHEST], ==, 8);
  g_assert_cmpint (body_of (desk)->counts[THUAI6_EXIT], ==, 3);
  g_assert_cmpint (body_of (desk)->counts[THUAI6_GENERATOR], ==, 10);
  g_assert_cmpint (body_of (desk)->counts[THUAI6_GATE], ==, 1);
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
