/* The first slots of the queue are at [11, 14], [13, 14], [15, 14] and so on. */

#include "pb-cell-tools.h"
#include "support.h"
#include "tetris-queue.h"

#define EDITOR (pb_game_get_editor (&rogue_tetris_game))
#define BRUSH (EDITOR->tools[0])

#define assert_data(session, key, expected)                                                        \
  test_assert_data (pb_edit_session_get_level (session), key, expected)

static PbEditSession *
session_new (const char *data)
{
  PbEditSession *session = pb_edit_session_new (EDITOR);

  test_session_commit (session, test_level (&rogue_tetris_game, "{%s}", data));
  return session;
}

static gboolean
paint (PbEditSession *session, const char *letter, const char *cells)
{
  pb_edit_session_get_options (session)->entry = pb_choices_find (EDITOR->palette, letter);
  return test_session_drag (session, BRUSH, cells);
}

static void
test_well (void)
{
  g_autoptr (PbEditSession) session = session_new ("'sequence': 'O'");

  g_assert_true (paint (session, "#", "[7, 19], [12, 19], [12, 14]"));
  assert_data (session, "board", "['.......###']");
  assert_data (session, "sequence", "'O'");

  /* The wall stops a selection, although the sheet goes on. */
  test_session_drag (session, &pb_select_tool, "[7, 19], [9, 19]");
  g_assert_null (pb_edit_session_nudge (session, (PbCell){ 1, 0 }));
  g_assert_true (
    test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ -1, -1 })));
  assert_data (session, "board", "['......###.', '..........']");
}

static void
test_queue (void)
{
  g_autoptr (PbEditSession) session = session_new ("");

  g_assert_true (paint (session, "I", "[11, 14], [16, 14]"));
  g_assert_true (paint (session, "L", "[23, 18]"));
  g_assert_true (paint (session, "T", "[14, 15]"));
  g_assert_false (paint (session, "#", "[11, 14]"));
  assert_data (session, "sequence", "'ITIL'");

  g_assert_true (paint (session, "Z", "[17, 14], [11, 14]"));
  assert_data (session, "sequence", "'LITI'");
  g_assert_true (test_session_drag (session, EDITOR->eraser, "[13, 14], [16, 14]"));
  assert_data (session, "sequence", "'LI'");
  assert_data (session, "board", NULL);
}

static void
test_queue_selection (void)
{
  g_autoptr (PbEditSession) session = session_new ("'sequence': 'IOTS'");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  test_session_drag (session, &pb_select_tool, "[11, 14], [13, 14]");
  text = pb_edit_session_copy (session);
  g_assert_cmpstr (text, ==, "IO");
  test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ 1, 0 }));
  assert_data (session, "sequence", "'TIOS'");
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  assert_data (session, "sequence", "'TOIS'");
  test_session_commit (session, pb_edit_session_delete (session));
  test_session_commit (session, pb_edit_session_paste (session, "j, l", &(PbCell){ 13, 14 }, NULL));
  assert_data (session, "sequence", "'TJLS'");

  g_assert_null (pb_edit_session_paste (session, "I#", &(PbCell){ 13, 14 }, &error));
  g_assert_nonnull (error);
}

static void
test_paste_from_outside (void)
{
  g_autoptr (PbEditSession) session = session_new (
    "'board': ['#.........', '#.........'], 'sequence': 'I'");

  test_session_commit (session, pb_edit_session_paste (session, ".JJJLLLSSZ\n", NULL, NULL));
  test_session_commit (session, pb_edit_session_paste (session, "OT\n", NULL, NULL));
  assert_data (session, "board", "['.JJJLLLSSZ']");
  assert_data (session, "sequence", "'IOT'");
}

/* The width is counted in cells, however the rows are written. */
static void
test_paste_width (void)
{
  static const char *const cases[][2] = {
    { "\n..#.......\n", "['..#.......']" },
    { ".#......../..#.......", "['.#........', '..#.......']" },
    { ".\t.\t#\t.\t.\t.\t.\t.\t.\t.\r\n", "['..#.......']" },
    { ". . # . . \n", "['.........#', '..#......#']" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbEditSession) session = session_new ("'board': ['.........#', '.........#']");

      test_session_commit (session, pb_edit_session_paste (session, cases[i][0], NULL, NULL));
      assert_data (session, "board", cases[i][1]);
    }
}

static void
test_flip (void)
{
  g_autoptr (PbEditSession) session = session_new (
    "'board': ['J.........', 'JJJ.#.....'], 'sequence': 'SLT'");

  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  assert_data (session, "board", "['.........L', '.....#.LLL']");
  assert_data (session, "sequence", "'ZJT'");
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_VERTICAL));
  assert_data (session, "board", "['.....#.LLL', '.........L']");
}

static void
test_longest_queue (void)
{
  g_autofree char *letters = g_strnfill (TETRIS_MAX_SEQUENCE, 'T');
  g_autofree char *data = g_strdup_printf ("'sequence': '%s'", letters);
  g_autoptr (PbEditSession) session = session_new (data);

  /* A hundred slots in each of a hundred rows, of which the last stays free. */
  g_assert_false (paint (session, "I", "[209, 212]"));
  g_assert_null (pb_edit_session_paste (session, "I", NULL, NULL));
  g_assert_true (paint (session, "I", "[207, 212]"));
  g_assert_cmpint (tetris_queue_get (pb_level_get_body (pb_edit_session_get_level (session)), 9998),
                   ==, TETRIS_I);
}

static void
test_labels (void)
{
  g_autofree char *label = pb_params_dup_label (tetris_params, "lineExp.3");

  g_assert_cmpstr (label, ==, "EXP for lines: 4 lines");
}

static void
test_shown_if (void)
{
  static const PbChoice types[] = { { "score", "Score" }, { "collect", "Collect" }, { NULL } };
  static const char *const collecting[] = { "collect", NULL };
  static const PbParam fields[] = {
    { "type", PB_PARAM_ENUM, .choices = types, .fallback_text = "score" },
    { "count", PB_PARAM_INT, .shown_if = { "type", collecting } },
    { NULL },
  };
  static const PbParam goal = { .type = PB_PARAM_RECORD, .fields = fields };
  static const PbParam schema[] = { { "goals", PB_PARAM_LIST, .item = &goal }, { NULL } };
  g_autoptr (JsonNode) data = test_json ("{'goals': [{}, {'type': 'collect'}]}");
  g_autoptr (GPtrArray) numbers = pb_params_list_numbers (schema, data);

  g_assert_false (pb_params_is_shown (schema, data, "goals.0.count"));
  g_assert_true (pb_params_is_shown (schema, data, "goals.0.type"));
  g_assert_cmpuint (numbers->len, ==, 1);
  g_assert_cmpstr (numbers->pdata[0], ==, "goals.1.count");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tetris/editor/well", test_well);
  g_test_add_func ("/tetris/editor/queue", test_queue);
  g_test_add_func ("/tetris/editor/queue-selection", test_queue_selection);
  g_test_add_func ("/tetris/editor/paste-from-outside", test_paste_from_outside);
  g_test_add_func ("/tetris/editor/paste-width", test_paste_width);
  g_test_add_func ("/tetris/editor/flip", test_flip);
  g_test_add_func ("/tetris/editor/longest-queue", test_longest_queue);
  g_test_add_func ("/tetris/editor/labels", test_labels);
  g_test_add_func ("/tetris/editor/shown-if", test_shown_if);
  return g_test_run ();
}
