/* Painting kept cells, and how they follow the board. */

#include "pb-keep-tool.h"
#include "pb-keep.h"
#include "support.h"

#define BOARD "{'board': ['RGTV', 'GTVR', 'TVRG'], 'moves': 5}"

static PbEditSession *
start (const char *game_id, const char *data)
{
  const PbGame *game = pb_games_find (pb_games, game_id);
  PbEditSession *session = pb_edit_session_new (pb_game_get_editor (game));
  g_autoptr (PbLevel) level = data != NULL ? test_level (game, "%s", data)
                                           : pb_level_new_default (game);

  pb_edit_session_set_level (session, level);
  return session;
}

#define assert_rows(session, rows)                                                                 \
  test_assert_json (pb_level_get_field (pb_edit_session_get_level (session), "keep"), "", rows)

static void
assert_cells (PbEditSession *session, const char *expected)
{
  g_autoptr (GArray) cells = pb_keep_dup_cells (pb_edit_session_get_level (session));
  g_autoptr (JsonNode) json = pb_json_cells (cells);

  test_assert_json (json, "", expected);
}

static void
test_paints_and_releases (void)
{
  g_autoptr (PbEditSession) session = start ("match3", BOARD);
  g_autoptr (PbLevel) before = pb_level_ref (pb_edit_session_get_level (session));

  test_session_drag (session, &pb_keep_tool, "[1, 1], [6, 1]");
  assert_rows (session, "['....', '.###', '....']");

  /* The first cell decides for the whole stroke. */
  test_session_drag (session, &pb_keep_tool, "[2, 0], [2, 2]");
  assert_rows (session, "['..#.', '.###', '..#.']");
  test_session_drag (session, &pb_keep_tool, "[3, 1], [0, 1]");
  assert_rows (session, "['..#.', '....', '..#.']");

  pb_edit_session_begin (session, (PbCell){ 1, 0 }, PB_GESTURE_ERASE);
  pb_edit_session_extend (session, (PbCell){ 2, 0 });
  pb_edit_session_extend (session, (PbCell){ 2, 2 });
  test_session_commit (session, pb_edit_session_finish (session));
  g_assert_true (pb_level_equal (pb_edit_session_get_level (session), before));
  g_assert_false (test_session_drag (session, &pb_keep_tool, "[9, 9], [9, 8]"));
}

static void
test_follows_symmetry (void)
{
  g_autoptr (PbEditSession) mirrored = start ("match3", BOARD);
  g_autoptr (PbEditSession) turned = start ("thuai6", NULL);

  pb_edit_session_get_options (mirrored)->mirror = PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL;
  test_session_drag (mirrored, &pb_keep_tool, "[0, 0]");
  assert_rows (mirrored, "['#..#', '....', '#..#']");

  pb_edit_session_get_options (turned)->n_turns = 4;
  test_session_drag (turned, &pb_keep_tool, "[3, 1]");
  assert_cells (turned, "[[3, 1], [48, 3], [1, 46], [46, 48]]");
}

static void
test_keeps_selection (void)
{
  g_autoptr (PbEditSession) session = start ("match3", BOARD);

  test_session_drag (session, &pb_keep_tool, "[0, 0]");
  test_session_drag (session, &pb_select_tool, "[0, 0], [1, 1]");
  test_session_commit (session, pb_edit_session_toggle_kept (session));
  assert_rows (session, "['##..', '##..', '....']");
  test_session_commit (session, pb_edit_session_toggle_kept (session));
  assert_rows (session, NULL);
}

static void
test_follows_flip (void)
{
  g_autoptr (PbEditSession) board = start ("match3", BOARD);
  g_autoptr (PbEditSession) well = start ("rogue-tetris",
                                          "{'board': ['I.........', 'OO........', 'TTT.......']}");

  test_session_drag (board, &pb_keep_tool, "[0, 0], [1, 0]");
  test_session_commit (board, pb_edit_session_flip (board, PB_FLIP_HORIZONTAL));
  test_session_commit (board, pb_edit_session_flip (board, PB_FLIP_VERTICAL));
  assert_rows (board, "['....', '....', '..##']");

  /* Only the stack is turned over. */
  test_session_drag (well, &pb_keep_tool, "[0, 16], [0, 17]");
  test_session_commit (well, pb_edit_session_flip (well, PB_FLIP_VERTICAL));
  assert_cells (well, "[[0, 16], [0, 19]]");
}

static void
test_follows_size (void)
{
  g_autoptr (PbEditSession) session = start ("match3", BOARD);
  const PbEditor *editor = pb_game_get_editor (pb_games_find (pb_games, "match3"));
  g_autofree char *cut = NULL;

  test_session_drag (session, &pb_keep_tool, "[0, 0], [1, 0]");
  test_session_commit (session, pb_editor_resize (editor, pb_edit_session_get_level (session), 3, 4,
                                                  (PbCell){ 2, 2 }, &cut));
  assert_rows (session, "['...', '#..', '...', '...']");

  test_session_commit (session, pb_edit_session_paste (session, "RGTVR/GTVRG/TVRGT", NULL, NULL));
  assert_rows (session, "['.....', '#....', '.....']");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keep-tool/paints-and-releases", test_paints_and_releases);
  g_test_add_func ("/keep-tool/follows-symmetry", test_follows_symmetry);
  g_test_add_func ("/keep-tool/keeps-selection", test_keeps_selection);
  g_test_add_func ("/keep-tool/follows-flip", test_follows_flip);
  g_test_add_func ("/keep-tool/follows-size", test_follows_size);
  return g_test_run ();
}
