/* The first slots of the queue are at [11, 14], [13, 14], [15, 14] and so on. */

#include "pb-cell-tools.h"
#include "support.h"
#include "tetris-queue.h"

#define EDITOR (pb_game_get_editor (&rogue_tetris_game))
#define BRUSH (EDITOR->tools[0])

#define assert_data(desk, key, expected) test_assert_data (pb_desk_get_level (desk), key, expected)

static PbDesk *
desk_new (const char *data)
{
  PbDesk *desk = pb_desk_new (EDITOR);

  test_desk_commit (desk, test_level (&rogue_tetris_game, "{%s}", data));
  return desk;
}

static gboolean
paint (PbDesk *desk, const char *letter, const char *cells)
{
  pb_desk_get_options (desk)->entry = pb_choices_find (EDITOR->palette, letter);
  return test_desk_drag (desk, BRUSH, cells);
}

static void
test_well (void)
{
  g_autoptr (PbDesk) desk = desk_new ("'sequence': 'O'");

  g_assert_true (paint (desk, "#", "[7, 19], [12, 19], [12, 14]"));
  assert_data (desk, "board", "['.......###']");
  assert_data (desk, "sequence", "'O'");

  /* The wall stops a selection, although the sheet goes on. */
  test_desk_drag (desk, &pb_select_tool, "[7, 19], [9, 19]");
  g_assert_null (pb_desk_nudge (desk, (PbCell){ 1, 0 }));
  g_assert_true (test_desk_commit (desk, pb_desk_nudge (desk, (PbCell){ -1, -1 })));
  assert_data (desk, "board", "['......###.', '..........']");
}

static void
test_queue (void)
{
  g_autoptr (PbDesk) desk = desk_new ("");

  g_assert_true (paint (desk, "I", "[11, 14], [16, 14]"));
  g_assert_true (paint (desk, "L", "[23, 18]"));
  g_assert_true (paint (desk, "T", "[14, 15]"));
  g_assert_false (paint (desk, "#", "[11, 14]"));
  assert_data (desk, "sequence", "'ITIL'");

  g_assert_true (paint (desk, "Z", "[17, 14], [11, 14]"));
  assert_data (desk, "sequence", "'LITI'");
  g_assert_true (test_desk_drag (desk, EDITOR->eraser, "[13, 14], [16, 14]"));
  assert_data (desk, "sequence", "'LI'");
  assert_data (desk, "board", NULL);
}

static void
test_queue_selection (void)
{
  g_autoptr (PbDesk) desk = desk_new ("'sequence': 'IOTS'");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  test_desk_drag (desk, &pb_select_tool, "[11, 14], [13, 14]");
  text = pb_desk_copy (desk);
  g_assert_cmpstr (text, ==, "IO");
  test_desk_commit (desk, pb_desk_nudge (desk, (PbCell){ 1, 0 }));
  assert_data (desk, "sequence", "'TIOS'");
  test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_HORIZONTAL));
  assert_data (desk, "sequence", "'TOIS'");
  test_desk_commit (desk, pb_desk_delete (desk));
  test_desk_commit (desk, pb_desk_paste (desk, "j, l", &(PbCell){ 13, 14 }, NULL));
  assert_data (desk, "sequence", "'TJLS'");

  g_assert_null (pb_desk_paste (desk, "I#", &(PbCell){ 13, 14 }, &error));
  g_assert_nonnull (error);
}

static void
test_paste_from_outside (void)
{
  g_autoptr (PbDesk) desk = desk_new ("'board': ['#.........', '#.........'], 'sequence': 'I'");

  test_desk_commit (desk, pb_desk_paste (desk, ".JJJLLLSSZ\n", NULL, NULL));
  test_desk_commit (desk, pb_desk_paste (desk, "OT\n", NULL, NULL));
  assert_data (desk, "board", "['.JJJLLLSSZ']");
  assert_data (desk, "sequence", "'IOT'");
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
      g_autoptr (PbDesk) desk = desk_new ("'board': ['.........#', '.........#']");

      test_desk_commit (desk, pb_desk_paste (desk, cases[i][0], NULL, NULL));
      assert_data (desk, "board", cases[i][1]);
    }
}

static void
test_flip (void)
{
  g_autoptr (PbDesk) desk = desk_new ("'board': ['J.........', 'JJJ.#.....'], 'sequence': 'SLT'");

  test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_HORIZONTAL));
  assert_data (desk, "board", "['.........L', '.....#.LLL']");
  assert_data (desk, "sequence", "'ZJT'");
  test_desk_commit (desk, pb_desk_flip (desk, PB_FLIP_VERTICAL));
  assert_data (desk, "board", "['.....#.LLL', '.........L']");
}

static void
test_longest_queue (void)
{
  g_autofree char *letters = g_strnfill (TETRIS_MAX_SEQUENCE, 'T');
  g_autofree char *data = g_strdup_printf ("'sequence': '%s'", letters);
  g_autoptr (PbDesk) desk = desk_new (data);

  /* A hundred slots in each of a hundred rows, of which the last stays free. */
  g_assert_false (paint (desk, "I", "[209, 212]"));
  g_assert_null (pb_desk_paste (desk, "I", NULL, NULL));
  g_assert_true (paint (desk, "I", "[207, 212]"));
  g_assert_cmpint (tetris_queue_get (pb_level_get_body (pb_desk_get_level (desk)), 9998), ==,
                   TETRIS_I);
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
