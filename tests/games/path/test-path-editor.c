#include "path-level.h"
#include "path-tools.h"
#include "support.h"

#define EDITOR pb_game_get_editor (&path_game)
#define HOOK "{'points': [[1, 1], [3, 1], [3, 2]]}"
#define assert_data(desk, key, expected) test_assert_data (pb_desk_get_level (desk), key, expected)

static PbDesk *
desk_new (const char *paths)
{
  PbDesk *desk = pb_desk_new (EDITOR);

  test_desk_commit (desk, test_level (&path_game, "{'cols': 6, 'rows': 5, 'paths': [%s]}", paths));
  return desk;
}

static void
test_drawing (void)
{
  static const char *const cases[][3] = {
    /* the drag, then paths 0 and 1 */
    { "[0, 4], [2, 4], [2, 3]", "[[1, 1], [3, 1], [3, 2]]", "[[0, 4], [2, 4], [2, 3]]" },
    { "[0, 4], [4, 4], [2, 4]", "[[1, 1], [3, 1], [3, 2]]", "[[0, 4], [2, 4]]" },
    { "[0, 4], [99, 4]", "[[1, 1], [3, 1], [3, 2]]", "[[0, 4], [5, 4]]" },
    { "[2, 4], [2, 0]", "[[1, 1], [3, 1], [3, 2]]", "[[2, 4], [2, 2]]" },
    { "[0, 4], [2, 4], [0, 4]", "[[1, 1], [3, 1], [3, 2]]" },
    { "[0, 4]", "[[1, 1], [3, 1], [3, 2]]" },
    { "[2, 1], [2, 4]", "[[1, 1], [3, 1], [3, 2]]" },
    { "[3, 2], [3, 4]", "[[1, 1], [3, 1], [3, 4]]" },
    { "[1, 1], [1, 0]", "[[1, 0], [1, 1], [3, 1], [3, 2]]" },
    { "[3, 2], [3, 1], [2, 1]", "[[1, 1], [2, 1]]" },
    { "[1, 1], [3, 1]", "[[3, 1], [3, 2]]" },
    { "[3, 2], [3, 1], [1, 1]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbDesk) desk = desk_new (HOOK);

      test_desk_drag (desk, &path_draw_tool, cases[i][0]);
      assert_data (desk, "paths.0.points", cases[i][1]);
      assert_data (desk, "paths.1.points", cases[i][2]);
    }
}

static void
test_cancel (void)
{
  g_autoptr (PbDesk) desk = desk_new ("");

  pb_desk_begin (desk, (PbCell){ 0, 0 }, PB_GESTURE_PLAIN);
  pb_desk_extend (desk, (PbCell){ 2, 0 });
  assert_data (desk, "paths.0.points", "[[0, 0], [2, 0]]");
  pb_desk_cancel (desk);
  assert_data (desk, "paths", "[]");
  g_assert_null (pb_desk_finish (desk));
}

static void
test_reverse_recolor_erase (void)
{
  g_autoptr (PbDesk) desk = desk_new (HOOK);

  pb_desk_get_options (desk)->entry = 1;
  test_desk_drag (desk, &path_reverse_tool, "[2, 1]");
  test_desk_drag (desk, &path_recolor_tool, "[2, 1]");
  assert_data (desk, "paths", "[{'points': [[3, 2], [3, 1], [1, 1]], 'color': '#e5484d'}]");
  g_assert_false (test_desk_drag (desk, &path_recolor_tool, "[2, 1]"));
  test_desk_drag (desk, &path_eraser_tool, "[0, 1], [5, 1]");
  assert_data (desk, "paths", "[]");
}

static void
test_mirror (void)
{
  g_autoptr (PbDesk) desk = desk_new ("");
  g_autofree char *codes = NULL;

  pb_desk_get_options (desk)->mirror = PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL;
  test_desk_drag (desk, &path_line_tool, "[2, 0], [0, 1]");
  assert_data (desk, "paths.1.points", "[[3, 0], [5, 0]]");
  assert_data (desk, "paths.3.points", "[[3, 4], [5, 4]]");

  /* A stroke across the axis meets its own image. */
  test_desk_drag (desk, &path_draw_tool, "[1, 2], [4, 2]");
  assert_data (desk, "paths.5", NULL);
  codes = test_problem_codes (pb_desk_get_level (desk));
  g_assert_cmpstr (codes, ==, "");
}

static void
test_move_copy_and_flip (void)
{
  g_autoptr (PbDesk) desk = desk_new (HOOK);
  g_autofree char *text = NULL;

  test_desk_drag (desk, &pb_select_tool, "[2, 1], [9, 2]");
  assert_data (desk, "paths.0.points", "[[3, 2], [5, 2], [5, 3]]");
  text = pb_desk_copy (desk);
  test_desk_commit (desk, pb_desk_paste (desk, text, &(PbCell){ 0, 0 }, NULL));
  test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_HORIZONTAL));
  assert_data (desk, "paths",
               "[{'points': [[3, 2], [5, 2], [5, 3]]}, {'points': [[2, 0], [0, 0], [0, 1]]}]");

  test_desk_commit (desk, pb_desk_delete (desk));
  test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_VERTICAL));
  assert_data (desk, "paths", "[{'points': [[3, 2], [5, 2], [5, 1]]}]");
  g_assert_null (pb_desk_paste (desk, "no paths", NULL, NULL));
}

static void
test_far_points_stay_readable (void)
{
  g_autoptr (PbDesk) desk = desk_new ("{'points': [[-1000000, 0], [1, 0]]}");

  g_assert_true (test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_HORIZONTAL)));
  assert_data (desk, "paths.0.points.1", "[4, 0]");
}

static void
test_resize (void)
{
  g_autoptr (PbDesk) desk = desk_new (HOOK);
  g_autofree char *cut = NULL;

  test_desk_commit (
    desk, pb_editor_resize (EDITOR, pb_desk_get_level (desk), 8, 7, (PbCell){ 2, 1 }, &cut));
  g_assert_null (cut);
  assert_data (desk, "", "{'cols': 8, 'rows': 7, 'paths': [{'points': [[3, 2], [5, 2], [5, 3]]}]}");

  test_desk_commit (
    desk, pb_editor_resize (EDITOR, pb_desk_get_level (desk), 5, 7, (PbCell){ 0, 0 }, &cut));
  test_assert_contains (cut, "1 path");
  assert_data (desk, "paths.0.points", "[[3, 2], [4, 2]]");
}

static void
test_fix (void)
{
  g_autoptr (PbDesk) desk = desk_new ("{'points': [[0, 0], [9, 0]]}, {'points': [[0, 2], [1, 3]]}");

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_desk_get_level (desk));
      g_autofree char *label = NULL;

      g_assert_true (test_desk_commit (
        desk, pb_editor_fix (EDITOR, pb_desk_get_level (desk), problems->pdata[0], &label)));
    }
  assert_data (desk, "paths", "[{'points': [[0, 0], [5, 0]]}]");
}

static void
test_shape (void)
{
  g_autoptr (PbDesk) desk = desk_new ("");
  g_autofree char *cut = NULL;

  test_desk_drag (desk, &path_shape_tool, "[1, 0], [4, 0], [4, 3], [1, 3], [1, 0]");
  assert_data (desk, "mask", "['.####.', '.#..#.', '.#..#.', '.####.', '......']");
  test_desk_drag (desk, &path_fill_shape_tool, "[2, 1]");
  assert_data (desk, "mask", "['.####.', '.####.', '.####.', '.####.', '......']");
  test_desk_drag (desk, &path_shape_tool, "[3, 3], [5, 3]");
  assert_data (desk, "mask.3", "'.##...'");

  test_desk_commit (
    desk, pb_editor_resize (EDITOR, pb_desk_get_level (desk), 4, 5, (PbCell){ 0, 0 }, &cut));
  g_assert_cmpstr (cut, ==, "3 cells of the shape are cut off");
  test_desk_drag (desk, &path_fill_shape_tool, "[2, 1]");
  assert_data (desk, "mask", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-editor/drawing", test_drawing);
  g_test_add_func ("/path-editor/cancel", test_cancel);
  g_test_add_func ("/path-editor/reverse-recolor-erase", test_reverse_recolor_erase);
  g_test_add_func ("/path-editor/mirror", test_mirror);
  g_test_add_func ("/path-editor/move-copy-and-flip", test_move_copy_and_flip);
  g_test_add_func ("/path-editor/far-points-stay-readable", test_far_points_stay_readable);
  g_test_add_func ("/path-editor/resize", test_resize);
  g_test_add_func ("/path-editor/fix", test_fix);
  g_test_add_func ("/path-editor/shape", test_shape);
  return g_test_run ();
}
