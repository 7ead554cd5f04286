#include "path-level.h"
#include "path-tools.h"
#include "support.h"

#define EDITOR pb_game_get_editor (&path_game)
#define HOOK "{'points': [[1, 1], [3, 1], [3, 2]]}"
#define assert_data(session, key, expected)                                                        \
  test_assert_data (pb_edit_session_get_level (session), key, expected)

static PbEditSession *
session_new (const char *paths)
{
  PbEditSession *session = pb_edit_session_new (EDITOR);

  test_session_commit (session,
                       test_level (&path_game, "{'cols': 6, 'rows': 5, 'paths': [%s]}", paths));
  return session;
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
      g_autoptr (PbEditSession) session = session_new (HOOK);

      test_session_drag (session, &path_draw_tool, cases[i][0]);
      assert_data (session, "paths.0.points", cases[i][1]);
      assert_data (session, "paths.1.points", cases[i][2]);
    }
}

static void
test_cancel (void)
{
  g_autoptr (PbEditSession) session = session_new ("");

  pb_edit_session_begin (session, (PbCell){ 0, 0 }, PB_GESTURE_PLAIN);
  pb_edit_session_extend (session, (PbCell){ 2, 0 });
  assert_data (session, "paths.0.points", "[[0, 0], [2, 0]]");
  pb_edit_session_cancel (session);
  assert_data (session, "paths", "[]");
  g_assert_null (pb_edit_session_finish (session));
}

static void
test_reverse_recolor_erase (void)
{
  g_autoptr (PbEditSession) session = session_new (HOOK);

  pb_edit_session_get_options (session)->entry = 1;
  test_session_drag (session, &path_reverse_tool, "[2, 1]");
  test_session_drag (session, &path_recolor_tool, "[2, 1]");
  assert_data (session, "paths", "[{'points': [[3, 2], [3, 1], [1, 1]], 'color': '#e5484d'}]");
  g_assert_false (test_session_drag (session, &path_recolor_tool, "[2, 1]"));
  test_session_drag (session, &path_eraser_tool, "[0, 1], [5, 1]");
  assert_data (session, "paths", "[]");
}

static void
test_mirror (void)
{
  g_autoptr (PbEditSession) session = session_new ("");
  g_autofree char *codes = NULL;

  pb_edit_session_get_options (session)->mirror = PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL;
  test_session_drag (session, &path_line_tool, "[2, 0], [0, 1]");
  assert_data (session, "paths.1.points", "[[3, 0], [5, 0]]");
  assert_data (session, "paths.3.points", "[[3, 4], [5, 4]]");

  /* A stroke across the axis meets its own image. */
  test_session_drag (session, &path_draw_tool, "[1, 2], [4, 2]");
  assert_data (session, "paths.5", NULL);
  codes = test_problem_codes (pb_edit_session_get_level (session));
  g_assert_cmpstr (codes, ==, "");
}

static void
test_move_copy_and_flip (void)
{
  g_autoptr (PbEditSession) session = session_new (HOOK);
  g_autofree char *text = NULL;

  test_session_drag (session, &pb_select_tool, "[2, 1], [9, 2]");
  assert_data (session, "paths.0.points", "[[3, 2], [5, 2], [5, 3]]");
  text = pb_edit_session_copy (session);
  test_session_commit (session, pb_edit_session_paste (session, text, &(PbCell){ 0, 0 }, NULL));
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  assert_data (session, "paths",
               "[{'points': [[3, 2], [5, 2], [5, 3]]}, {'points': [[2, 0], [0, 0], [0, 1]]}]");

  test_session_commit (session, pb_edit_session_delete (session));
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_VERTICAL));
  assert_data (session, "paths", "[{'points': [[3, 2], [5, 2], [5, 1]]}]");
  g_assert_null (pb_edit_session_paste (session, "no paths", NULL, NULL));
}

static void
test_far_points_stay_readable (void)
{
  g_autoptr (PbEditSession) session = session_new ("{'points': [[-1000000, 0], [1, 0]]}");

  g_assert_true (test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL)));
  assert_data (session, "paths.0.points.1", "[4, 0]");
}

static void
test_resize (void)
{
  g_autoptr (PbEditSession) session = session_new (HOOK);
  g_autofree char *cut = NULL;

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 8, 7,
                                                  (PbCell){ 2, 1 }, &cut));
  g_assert_null (cut);
  assert_data (session, "",
               "{'cols': 8, 'rows': 7, 'paths': [{'points': [[3, 2], [5, 2], [5, 3]]}]}");

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 5, 7,
                                                  (PbCell){ 0, 0 }, &cut));
  test_assert_contains (cut, "1 path");
  assert_data (session, "paths.0.points", "[[3, 2], [4, 2]]");
}

static void
test_fix (void)
{
  g_autoptr (PbEditSession) session = session_new (
    "{'points': [[0, 0], [9, 0]]}, {'points': [[0, 2], [1, 3]]}");

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_edit_session_get_level (session));
      g_autofree char *label = NULL;

      g_assert_true (
        test_session_commit (session, pb_editor_fix (EDITOR, pb_edit_session_get_level (session),
                                                     problems->pdata[0], &label)));
    }
  assert_data (session, "paths", "[{'points': [[0, 0], [5, 0]]}]");
}

static void
test_shape (void)
{
  g_autoptr (PbEditSession) session = session_new ("");
  g_autofree char *cut = NULL;

  test_session_drag (session, &path_shape_tool, "[1, 0], [4, 0], [4, 3], [1, 3], [1, 0]");
  assert_data (session, "mask", "['.####.', '.#..#.', '.#..#.', '.####.', '......']");
  test_session_drag (session, &path_fill_shape_tool, "[2, 1]");
  assert_data (session, "mask", "['.####.', '.####.', '.####.', '.####.', '......']");
  test_session_drag (session, &path_shape_tool, "[3, 3], [5, 3]");
  assert_data (session, "mask.3", "'.##...'");

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 4, 5,
                                                  (PbCell){ 0, 0 }, &cut));
  g_assert_cmpstr (cut, ==, "3 cells of the shape are cut off");
  test_session_drag (session, &path_fill_shape_tool, "[2, 1]");
  assert_data (session, "mask", NULL);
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
