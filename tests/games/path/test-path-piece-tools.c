/* Editing the pieces, links and heads. */

#include "path-level.h"
#include "path-tools.h"
#include "support.h"

#define EDITOR pb_game_get_editor (&path_game)
#define ROWS                                                                                       \
  "{'points': [[0, 0], [1, 0]]}, {'points': [[0, 1], [1, 1]]}, {'points': [[0, 2], [1, 2]]}, "     \
  "{'points': [[0, 3], [1, 3]]}"
#define assert_data(session, key, expected)                                                        \
  test_assert_data (pb_edit_session_get_level (session), key, expected)

static PbEditSession *
session_new (const char *paths)
{
  PbEditSession *session = pb_edit_session_new (EDITOR);

  test_session_commit (session,
                       test_level (&path_game, "{'cols': 7, 'rows': 5, 'paths': [%s]}", paths));
  return session;
}

static gboolean
paint (PbEditSession *session, PathEntry entry, const char *cells)
{
  pb_edit_session_take_entry (session, (int) entry);
  return test_session_drag (session, &path_draw_tool, cells);
}

static int
count (PbEditSession *session, PathEntry entry)
{
  return EDITOR->count (EDITOR, pb_level_get_body (pb_edit_session_get_level (session)),
                        (int) entry);
}

static void
test_turners (void)
{
  g_autoptr (PbEditSession) session = session_new (ROWS);

  g_assert_false (paint (session, PATH_ENTRY_TURNER, "[1, 0], [3, 0]"));
  paint (session, PATH_ENTRY_TURNER, "[3, 2], [3, 0], [4, 0]");
  assert_data (session, "pieces", "[{'type': 'turn', 'cell': [3, 2], 'direction': 'up'}]");
  paint (session, PATH_ENTRY_TURNER, "[3, 2]");
  assert_data (session, "pieces.0.direction", "'right'");
  paint (session, PATH_ENTRY_SINGLE_USE_TURNER, "[3, 2]");
  test_session_drag (session, &path_reverse_tool, "[3, 2]");
  assert_data (session, "pieces",
               "[{'type': 'turn', 'cell': [3, 2], 'direction': 'left', 'once': true}]");

  /* On the rim, a drag cannot point outwards. */
  paint (session, PATH_ENTRY_TURNER, "[4, 4]");
  assert_data (session, "pieces.1.direction", "'down'");
}

static void
test_walls_holes_and_tunnels (void)
{
  g_autoptr (PbEditSession) session = session_new (ROWS);

  paint (session, PATH_ENTRY_WALL, "[1, 0], [3, 0]");
  pb_edit_session_take_entry (session, PATH_ENTRY_OPENING_WALL);
  pb_edit_session_get_options (session)->amount = 2;
  paint (session, PATH_ENTRY_OPENING_WALL, "[3, 0]");
  paint (session, PATH_ENTRY_HOLE, "[6, 4]");
  g_assert_false (paint (session, PATH_ENTRY_TUNNEL, "[4, 1]"));
  g_assert_false (paint (session, PATH_ENTRY_TUNNEL, "[4, 1], [1, 1]"));
  paint (session, PATH_ENTRY_TUNNEL, "[4, 1], [5, 3]");
  assert_data (
    session, "pieces",
    "[{'type': 'wall', 'cell': [2, 0]}, {'type': 'wall', 'cell': [3, 0], 'opensAfter': 2},"
    " {'type': 'hole', 'cell': [6, 4]}, {'type': 'tunnel', 'cell': [4, 1], 'to': [5, 3]}]");
  g_assert_cmpint (count (session, PATH_ENTRY_WALL), ==, 1);
  g_assert_cmpint (count (session, PATH_ENTRY_TURNER), ==, 0);

  pb_edit_session_get_options (session)->amount = 9;
  pb_edit_session_pick (session, (PbCell){ 3, 0 });
  g_assert_cmpint (pb_edit_session_get_options (session)->entry, ==, PATH_ENTRY_OPENING_WALL);
  g_assert_cmpint (pb_edit_session_get_options (session)->amount, ==, 2);

  /* A path is not drawn over a piece, and either end of a tunnel erases it. */
  paint (session, PATH_ENTRY_ANY_COLOR, "[2, 1], [6, 1]");
  assert_data (session, "paths.4.points", "[[2, 1], [3, 1]]");
  test_session_drag (session, &path_eraser_tool, "[5, 3]");
  assert_data (session, "pieces.3", NULL);
}

static void
test_links (void)
{
  g_autoptr (PbEditSession) session = session_new (ROWS);

  paint (session, PATH_ENTRY_LINK, "[0, 0], [0, 2]");
  paint (session, PATH_ENTRY_LINK, "[1, 1], [1, 3]");
  assert_data (session, "paths.2.link", "1");
  assert_data (session, "paths.1.link", "2");

  paint (session, PATH_ENTRY_LINK, "[1, 0], [1, 1]");
  assert_data (session, "paths.3.link", "1");
  g_assert_cmpint (count (session, PATH_ENTRY_LINK), ==, 4);

  paint (session, PATH_ENTRY_LINK, "[0, 0]");
  paint (session, PATH_ENTRY_LINK, "[0, 1]");
  g_assert_cmpint (count (session, PATH_ENTRY_LINK), ==, 2);
  paint (session, PATH_ENTRY_LINK, "[0, 2]");
  assert_data (session, "paths", "[" ROWS "]");
}

static void
test_heads (void)
{
  g_autoptr (PbEditSession) session = session_new ("{'points': [[1, 1], [3, 1]]}");

  /* Clicks go round, past the way back into the path. */
  paint (session, PATH_ENTRY_TURNED_HEAD, "[3, 1]");
  assert_data (session, "paths.0.direction", "'down'");
  paint (session, PATH_ENTRY_TURNED_HEAD, "[3, 1]");
  assert_data (session, "paths.0.direction", "'up'");
  paint (session, PATH_ENTRY_TURNED_HEAD, "[3, 1]");
  assert_data (session, "paths.0.direction", NULL);

  paint (session, PATH_ENTRY_TURNED_HEAD, "[3, 1], [3, 0]");
  paint (session, PATH_ENTRY_TWO_HEADS, "[2, 1]");
  paint (session, PATH_ENTRY_ANY_COLOR, "[1, 1], [0, 1]");
  assert_data (session, "paths.0",
               "{'points': [[0, 1], [3, 1]], 'direction': 'up', 'twoHeaded': true}");
  paint (session, PATH_ENTRY_ANY_COLOR, "[3, 1], [4, 1]");
  paint (session, PATH_ENTRY_TWO_HEADS, "[2, 1]");
  assert_data (session, "paths.0", "{'points': [[0, 1], [4, 1]]}");

  paint (session, PATH_ENTRY_ONE_CELL, "[3, 3], [1, 3]");
  assert_data (session, "paths.1.points", "[[3, 3]]");
  assert_data (session, "paths.1.direction", "'left'");
  paint (session, PATH_ENTRY_ONE_CELL, "[3, 3]");
  assert_data (session, "paths.1.direction", "'up'");
}

static void
test_mirror (void)
{
  g_autoptr (PbEditSession) session = session_new ("");

  pb_edit_session_get_options (session)->mirror = PB_FLIP_HORIZONTAL;
  paint (session, PATH_ENTRY_TURNER, "[1, 1]");
  paint (session, PATH_ENTRY_TURNER, "[3, 2], [2, 2]");
  paint (session, PATH_ENTRY_TUNNEL, "[0, 3], [6, 3]");
  assert_data (session, "pieces",
               "[{'type': 'turn', 'cell': [1, 1], 'direction': 'right'},"
               " {'type': 'turn', 'cell': [5, 1], 'direction': 'left'},"
               " {'type': 'turn', 'cell': [3, 2], 'direction': 'left'},"
               " {'type': 'tunnel', 'cell': [0, 3], 'to': [6, 3]}]");

  paint (session, PATH_ENTRY_ONE_CELL, "[1, 0], [0, 0]");
  paint (session, PATH_ENTRY_ONE_CELL, "[2, 0]");
  paint (session, PATH_ENTRY_LINK, "[1, 0], [2, 0]");
  assert_data (session, "paths.1.direction", "'right'");
  assert_data (session, "paths.2.link", "1");
  assert_data (session, "paths.3.link", "2");
  g_assert_true (pb_level_check_playable (pb_edit_session_get_level (session), NULL));
}

static void
test_copy_flip_and_resize (void)
{
  g_autoptr (PbEditSession) session = session_new (
    "{'points': [[0, 0]], 'direction': 'left', 'link': 1}, {'points': [[0, 1], [1, 1]], 'link': "
    "1}");
  g_autofree char *text = NULL;
  g_autofree char *cut = NULL;

  paint (session, PATH_ENTRY_TURNER, "[1, 0], [2, 0]");
  paint (session, PATH_ENTRY_TUNNEL, "[2, 0], [2, 1]");
  pb_edit_session_select_all (session);
  text = pb_edit_session_copy (session);
  test_session_commit (session, pb_edit_session_paste (session, text, &(PbCell){ 4, 2 }, NULL));
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ 0, 1 }));
  assert_data (session, "paths.2", "{'points': [[6, 3]], 'direction': 'right', 'link': 2}");
  assert_data (session, "paths.3.link", "2");
  assert_data (session, "pieces.2", "{'type': 'turn', 'cell': [5, 3], 'direction': 'left'}");
  assert_data (session, "pieces.3", "{'type': 'tunnel', 'cell': [4, 3], 'to': [4, 4]}");

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 7, 4,
                                                  (PbCell){ 0, 0 }, &cut));
  g_assert_cmpstr (cut, ==, "1 path is shortened or removed; 1 piece is removed");
  assert_data (session, "pieces.3", NULL);
}

static void
test_hover_texts (void)
{
  static const struct
  {
    PbCell cell;
    const char *text;
  } cases[] = {
    { { 0, 0 }, "Path 0 is blocked by the wall at r2c4 and 1" },
    { { 3, 2 }, "This end of path 1 is free" },
    { { 4, 2 }, "This end of path 1 is blocked by a loop in its exit line" },
    { { 0, 4 }, "Path 2 is linked with path 0, which is blocked" },
    { { 3, 0 }, "A turner that sends a path down, once" },
    { { 3, 1 }, "A wall that opens after 2 paths" },
  };
  g_autoptr (PbLevel) level = test_level (
    &path_game,
    "{'cols': 7, 'rows': 5, 'paths': [{'points': [[0, 0], [1, 0]], 'link': 4},"
    " {'points': [[3, 2], [4, 2]], 'twoHeaded': true}, {'points': [[0, 4], [1, 4]], 'link': 4}],"
    " 'pieces': [{'type': 'turn', 'cell': [3, 0], 'direction': 'down', 'once': true},"
    " {'type': 'wall', 'cell': [3, 1], 'opensAfter': 2},"
    " {'type': 'turn', 'cell': [6, 2], 'direction': 'left'}]}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
        pb_game_get_view (&path_game)->describe_cell (pb_level_get_body (level), cases[i].cell);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-piece-tools/turners", test_turners);
  g_test_add_func ("/path-piece-tools/walls-holes-and-tunnels", test_walls_holes_and_tunnels);
  g_test_add_func ("/path-piece-tools/links", test_links);
  g_test_add_func ("/path-piece-tools/heads", test_heads);
  g_test_add_func ("/path-piece-tools/mirror", test_mirror);
  g_test_add_func ("/path-piece-tools/copy-flip-and-resize", test_copy_flip_and_resize);
  g_test_add_func ("/path-piece-tools/hover-texts", test_hover_texts);
  return g_test_run ();
}
