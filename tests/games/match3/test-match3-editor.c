#include "match3-palette.h"
#include "pb-cell-tools.h"
#include "support.h"

#define EDITOR pb_game_get_editor (&match3_game)
#define BOARD "['GTTV', 'TGRR', 'RRVR', 'VGTG']"
#define assert_data(session, key, expected)                                                        \
  test_assert_data (pb_edit_session_get_level (session), key, expected)

/* With the blue drop in hand. */
static PbEditSession *
session_new (void)
{
  PbEditSession *session = pb_edit_session_new (EDITOR);

  test_session_commit (
    session, test_level (&match3_game, "{'board': " BOARD ", 'queues': ['RT', 'RR', 'RT', '']}"));
  pb_edit_session_get_options (session)->entry = pb_choices_find (match3_palette, "B");
  return session;
}

static void
test_tools (void)
{
  const struct
  {
    const PbTool *tool;
    const char *drag;
    const char *board;
    const char *queues;
    PbFlip mirror;
  } cases[] = {
    { &pb_brush_tool, "[-3, 0], [1, 0], [1, 1]", "['BBTV', 'TBRR', 'RRVR', 'VGTG']" },
    { &pb_line_tool, "[0, 0], [3, 0], [3, 3]", "['BTTV', 'TBRR', 'RRBR', 'VGTB']" },
    { &pb_rectangle_tool, "[2, 2], [9, 9]", "['GTTV', 'TGRR', 'RRBB', 'VGBB']" },
    { &pb_fill_tool, "[3, 1]", "['GTTV', 'TGBB', 'RRVB', 'VGTG']" },
    { EDITOR->eraser, "[0, 0]", "['?TTV', 'TGRR', 'RRVR', 'VGTG']" },
    { &pb_brush_tool, "[0, 0]", "['BTTB', 'TGRR', 'RRVR', 'BGTB']", NULL,
      PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL },
    { &pb_brush_tool, "[0, -2], [0, -3]", BOARD, "['RBB', 'RR', 'RT', '']" },
    { &pb_brush_tool, "[3, -3]", BOARD, "['RT', 'RR', 'RT', 'B']" },
    { EDITOR->eraser, "[0, -1]", BOARD, "['T', 'RR', 'RT', '']" },
    { &pb_fill_tool, "[0, -1]", BOARD, "['BT', 'BB', 'BT', '']" },
    { &pb_brush_tool, "[0, -1]", BOARD, "['BT', 'RR', 'RT', 'B']",
      PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbEditSession) session = session_new ();

      pb_edit_session_get_options (session)->mirror = cases[i].mirror;
      g_assert_true (test_session_drag (session, cases[i].tool, cases[i].drag));
      assert_data (session, "board", cases[i].board);
      assert_data (session, "queues",
                   cases[i].queues != NULL ? cases[i].queues : "['RT', 'RR', 'RT', '']");
    }
}

static void
test_paste_a_board (void)
{
  static const char *const bad[] = { "", "RT/R", "RYT", "R关T", "RRRRRRRRRRRRRRRRR" };
  g_autoptr (PbEditSession) session = pb_edit_session_new (EDITOR);

  test_session_commit (session, pb_level_new_default (&match3_game));
  test_session_commit (session, pb_edit_session_paste (session, "GTTV/TGRR/RRVR/VGTG", NULL, NULL));
  assert_data (session, "board", BOARD);

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_edit_session_paste (session, bad[i], NULL, &error));
      g_assert_nonnull (error);
    }
}

static void
test_select_move_and_copy (void)
{
  g_autoptr (PbEditSession) session = session_new ();
  g_autofree char *text = NULL;

  g_assert_false (test_session_drag (session, &pb_select_tool, "[0, 0], [1, 1]"));
  text = pb_edit_session_copy (session);
  g_assert_cmpstr (text, ==, "GT\nTG\n");
  test_session_drag (session, &pb_select_tool, "[0, 0], [1, 0]");
  assert_data (session, "board", "['?GTV', '?TGR', 'RRVR', 'VGTG']");
  test_session_commit (session, pb_edit_session_paste (session, text, &(PbCell){ 3, 3 }, NULL));
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_VERTICAL));
  assert_data (session, "board", "['?GTV', '?TGR', 'RRTG', 'VGGT']");
}

static void
test_spawners_fuses_and_portals_follow (void)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (EDITOR);
  g_autofree char *text = NULL;
  g_autofree char *cut = NULL;

  test_session_commit (
    session,
    test_level (
      &match3_game,
      "{'board': ['R_GV', 'TGRV', 'RTGB'], 'spawners': ['S...', '....', '....'],"
      " 'fuses': [{'cell': 'r1c1', 'moves': 99}], 'portals': [{'from': 'r2c1', 'to': 'r1c2'}]}"));
  test_session_drag (session, &pb_select_tool, "[0, 0], [1, 1]");
  text = pb_edit_session_copy (session);
  g_assert_cmpstr (
    text, ==,
    "R_\nTG\nspawners:\nS.\n..\nfuses:\nr1c1=99\nportal-from:\nr2c1=1\nportal-to:\nr1c2=1\n");

  test_session_drag (session, &pb_select_tool, "[0, 0], [0, 1]");
  test_session_commit (session, pb_edit_session_paste (session, text, &(PbCell){ 2, 0 }, NULL));
  assert_data (session, "board", "['?\?R_', 'R_TG', 'TGGB']");
  assert_data (session, "portals",
               "[{'from': 'r3c1', 'to': 'r2c2'}, {'from': 'r2c3', 'to': 'r1c4'}]");

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 3, 3,
                                                  (PbCell){ 0, 0 }, &cut));
  test_assert_contains (cut, "1 portal");
  test_session_drag (session, &pb_select_tool, "[0, 0], [2, 2]");
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  assert_data (session, "portals", "[{'from': 'r3c3', 'to': 'r2c2'}]");
  assert_data (session, "spawners", "['S..', '..S', '...']");
  assert_data (session, "fuses", "[{'cell': 'r1c1', 'moves': 99}, {'cell': 'r2c3', 'moves': 99}]");
}

static void
test_own_keys_follow (void)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (EDITOR);
  g_autofree char *cut = NULL;

  test_session_commit (
    session,
    test_level (&match3_game,
                "{'board': " BOARD ", 'fuses': [{'cell': 'r1c1', 'moves': 1, 'skin': 'a'},"
                " {'cell': 'r1c3', 'moves': 2}, {'cell': 'r1c4', 'moves': 3, 'skin': 'c'}],"
                " 'portals': [{'from': 'r4c4', 'to': 'r3c3', 'skin': 'd'},"
                " {'from': 'r4c1', 'to': 'r2c2', 'skin': 'e'}]}"));

  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_VERTICAL));
  assert_data (session, "fuses",
               "[{'cell': 'r4c1', 'moves': 3, 'skin': 'c'}, {'cell': 'r4c2', 'moves': 2},"
               " {'cell': 'r4c4', 'moves': 1, 'skin': 'a'}]");
  assert_data (session, "portals",
               "[{'from': 'r2c2', 'to': 'r1c1', 'skin': 'd'},"
               " {'from': 'r3c3', 'to': 'r1c4', 'skin': 'e'}]");

  /* A fuse that is moved onto another does not take over its keys. */
  test_session_drag (session, &pb_select_tool, "[1, 3], [1, 2], [1, 3]");
  test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ -1, 0 }));
  pb_edit_session_select_none (session);
  test_session_drag (session, &pb_select_tool, "[2, 2], [3, 3]");
  test_session_commit (session, pb_edit_session_nudge (session, (PbCell){ 0, -1 }));
  assert_data (session, "fuses",
               "[{'cell': 'r3c4', 'moves': 1, 'skin': 'a'}, {'cell': 'r4c1', 'moves': 2}]");

  /* This cuts off the first column, and so the first portal. */
  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 3, 4,
                                                  (PbCell){ 2, 0 }, &cut));
  assert_data (session, "fuses", "[{'cell': 'r3c3', 'moves': 1, 'skin': 'a'}]");
  assert_data (session, "portals", "[{'from': 'r2c2', 'to': 'r1c3', 'skin': 'e'}]");

  pb_edit_session_select_none (session);
  pb_edit_session_take_entry (session, MATCH3_ENTRY_FUSE);
  test_session_drag (session, EDITOR->eraser, "[2, 2]");
  test_session_drag (session, &pb_brush_tool, "[2, 2]");
  assert_data (session, "fuses", "[{'cell': 'r3c3', 'moves': 10}]");
}

static int
count_entry (PbEditSession *session, int entry)
{
  return EDITOR->count (EDITOR, pb_level_get_body (pb_edit_session_get_level (session)), entry);
}

static void
test_paint_portals (void)
{
  g_autoptr (PbEditSession) session = session_new ();

  pb_edit_session_take_entry (session, MATCH3_ENTRY_PORTAL);
  g_assert_false (test_session_drag (session, &pb_brush_tool, "[0, 3]"));
  g_assert_false (test_session_drag (session, &pb_brush_tool, "[0, -1], [1, 1]"));
  test_session_drag (session, &pb_fill_tool, "[0, 3], [3, 3], [1, -2]");
  test_session_drag (session, &pb_brush_tool, "[2, 3], [3, 0]");
  assert_data (session, "portals",
               "[{'from': 'r4c1', 'to': 'r1c2'}, {'from': 'r4c3', 'to': 'r1c4'}]");
  g_assert_cmpint (count_entry (session, MATCH3_ENTRY_PORTAL), ==, 2);

  /* A new portal replaces the one whose end it takes. */
  test_session_drag (session, &pb_brush_tool, "[0, 2], [1, 0]");
  assert_data (session, "portals",
               "[{'from': 'r4c3', 'to': 'r1c4'}, {'from': 'r3c1', 'to': 'r1c2'}]");

  pb_edit_session_take_entry (session, MATCH3_ENTRY_RANDOM);
  test_session_drag (session, EDITOR->eraser, "[3, 0]");
  pb_edit_session_pick (session, (PbCell){ 3, 0 });
  g_assert_cmpint (pb_edit_session_get_options (session)->entry, ==, MATCH3_ENTRY_PORTAL);
  test_session_drag (session, EDITOR->eraser, "[1, 0]");
  assert_data (session, "portals", "[{'from': 'r4c3', 'to': 'r1c4'}]");
  assert_data (session, "board.0", "'GTT?'");
}

static void
test_mirror_and_flip_portals (void)
{
  g_autoptr (PbEditSession) session = session_new ();

  pb_edit_session_take_entry (session, MATCH3_ENTRY_PORTAL);
  pb_edit_session_get_options (session)->mirror = PB_FLIP_HORIZONTAL;
  test_session_drag (session, &pb_brush_tool, "[0, 3], [1, 1]");
  assert_data (session, "portals",
               "[{'from': 'r4c1', 'to': 'r2c2'}, {'from': 'r4c4', 'to': 'r2c3'}]");

  /* Upside down, tiles still go from the foot of one part to the head of the other. */
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_VERTICAL));
  assert_data (session, "portals",
               "[{'from': 'r3c2', 'to': 'r1c1'}, {'from': 'r3c3', 'to': 'r1c4'}]");
  test_session_drag (session, &pb_select_tool, "[0, 0], [1, 3]");
  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_VERTICAL));
  assert_data (session, "portals",
               "[{'from': 'r4c1', 'to': 'r2c2'}, {'from': 'r3c3', 'to': 'r1c4'}]");

  /* This is its own image. */
  pb_edit_session_get_options (session)->mirror = PB_FLIP_VERTICAL;
  test_session_drag (session, &pb_brush_tool, "[3, 1], [3, 2]");
  assert_data (session, "portals.2", "{'from': 'r2c4', 'to': 'r3c4'}");
  g_assert_cmpint (count_entry (session, MATCH3_ENTRY_PORTAL), ==, 3);
}

static void
test_paint_fuses (void)
{
  g_autoptr (PbEditSession) session = session_new ();
  PbToolOptions *options = pb_edit_session_get_options (session);

  pb_edit_session_take_entry (session, MATCH3_ENTRY_FUSE);
  test_session_drag (session, &pb_line_tool, "[0, 0], [2, 0]");
  options->amount = 3;
  test_session_drag (session, &pb_brush_tool, "[1, 0]");
  test_session_drag (session, EDITOR->eraser, "[2, 0]");
  assert_data (session, "fuses", "[{'cell': 'r1c1', 'moves': 10}, {'cell': 'r1c2', 'moves': 3}]");
  g_assert_cmpint (count_entry (session, MATCH3_ENTRY_FUSE), ==, 2);

  pb_edit_session_take_entry (session, MATCH3_ENTRY_STONE);
  test_session_drag (session, &pb_brush_tool, "[1, 0]");
  assert_data (session, "fuses", "[{'cell': 'r1c1', 'moves': 10}]");
  pb_edit_session_take_entry (session, MATCH3_ENTRY_FUSE);
  g_assert_cmpint (options->amount, ==, 3);
  pb_edit_session_pick (session, (PbCell){ 0, 0 });
  g_assert_cmpint (options->amount, ==, 10);
}

static void
test_queue_puzzle (void)
{
  g_autoptr (PbLevel) level = pb_level_new (&match3_game,
                                            pb_json_parse (EDITOR->templates[0].data, NULL), NULL);
  const Match3Level *body = pb_level_get_body (level);
  g_autofree char *codes = test_problem_codes (level);

  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (body->gravity, ==, MATCH3_GRAVITY_THROUGH);
  g_assert_cmpint (body->move_bonus, ==, 0);
  g_assert_false (body->makes_specials || body->refills_at_random
                  || match3_has_random_cells (body));
}

static void
test_queues_follow_their_columns (void)
{
  g_autoptr (PbEditSession) session = session_new ();
  g_autofree char *cut = NULL;

  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 6, 5,
                                                  (PbCell){ 1, 2 }, &cut));
  g_assert_null (cut);
  assert_data (session, "board", "['?????\?', '?VTTG?', '?RRGT?', '?RVRR?', '?GTGV?']");
  assert_data (session, "queues", "['', '', 'RT', 'RR', 'RT', '']");

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 3, 4,
                                                  (PbCell){ 2, 2 }, &cut));
  test_assert_contains (cut, "10");
  assert_data (session, "", "{'board': ['TG?', 'GT?', 'RR?', 'GV?'], 'queues': ['RR', 'RT', '']}");
}

static void
test_fix_breaks_up_matches (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game,
                                          "{'board': ['RRRR', 'RRRR', 'RRRR', 'RRRR']}");
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) fixed = pb_editor_fix (EDITOR, level, problems->pdata[0], &label);
  Match3Marks runs;

  g_assert_false (
    match3_board_find_runs (&((const Match3Level *) pb_level_get_body (fixed))->board, &runs));
}

static void
test_unhalt (void)
{
  static const char swap[] = "{'type': 'swap', 'a': 'r2c2', 'b': 'r3c2', 'delayAfterMs': 500}";
  g_autoptr (PbEditSession) session = session_new ();
  g_autoptr (JsonNode) script = test_json ("{'actions': [%s]}", swap);
  g_autoptr (PbRun) run = pb_script_play (pb_edit_session_get_level (session), script,
                                          (PbRunLog){ 0 }, NULL);
  g_autofree char *explanation = pb_run_explain (run);
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) extended = pb_editor_unhalt (EDITOR, pb_edit_session_get_level (session),
                                                   pb_run_get_state (run), &label);

  test_assert_contains (explanation, "column 4");
  test_assert_data (extended, "queues.2", "'RT'");
  test_assert_play (extended, swap,
                    "'queues': ['RT', 'R', 'T', ''], 'collected.R': 3, 'status': 'playing'");
}

/* r1c1 holds something on every layer. */
static PbEditSession *
layered_session_new (const char *entry)
{
  PbEditSession *session = pb_edit_session_new (EDITOR);

  test_session_commit (session, test_level (&match3_game, "{'board': ['RT.G', 'G2AT', 'T#RG'],"
                                                          " 'jelly': ['2...', '.1..', '....'],"
                                                          " 'locks': ['L...', '....', '...L'],"
                                                          " 'placed': ['*...', '....', '..-.']}"));
  pb_edit_session_get_options (session)->entry = pb_choices_find (match3_entries, entry);
  return session;
}

static void
test_paint_layers (void)
{
  const struct
  {
    const char *entry;
    const PbTool *tool;
    const char *drag;
    const char *key;
    const char *expected;
  } cases[] = {
    { "B", &pb_brush_tool, "[0, 0]", "placed", "['*...', '....', '..-.']" },
    { "B", &pb_brush_tool, "[0, 0]", "locks.0", "'L...'" },
    { "3", &pb_brush_tool, "[0, 0]", "board.0", "'3T.G'" },
    { "3", &pb_brush_tool, "[0, 0]", "jelly.0", "'2...'" },
    { "3", &pb_brush_tool, "[0, 0]", "locks.0", "'....'" },
    { "A", &pb_brush_tool, "[0, 0]", "placed.0", "'....'" },
    { ".", &pb_brush_tool, "[0, 0]", "jelly.0", "'....'" },
    { "jelly-1", &pb_rectangle_tool, "[0, 0], [3, 1]", "jelly", "['11.1', '1111', '....']" },
    { "lock", &pb_rectangle_tool, "[0, 0], [3, 2]", "locks", "['LL.L', 'L..L', 'L.LL']" },
    { "color-clearer", &pb_line_tool, "[0, 1], [3, 1]", "placed.1", "'@..@'" },
    { "jelly-2", &pb_fill_tool, "[3, 0]", "jelly", "['2..2', '.1.2', '..22']" },
    { "jelly-2", EDITOR->eraser, "[0, 0], [1, 0]", "jelly.0", "'....'" },
    { "jelly-2", EDITOR->eraser, "[0, 0], [1, 0]", "board.0", "'RT.G'" },
    { "R", EDITOR->eraser, "[0, 0], [2, 0], [0, 0]", "board.0", "'R?\?G'" },
    { "R", EDITOR->eraser, "[0, 0], [2, 0], [0, 0]", "placed.0", "'*...'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbEditSession) session = layered_session_new (cases[i].entry);

      g_assert_true (test_session_drag (session, cases[i].tool, cases[i].drag));
      assert_data (session, cases[i].key, cases[i].expected);
    }
}

static void
test_erase_and_pick_from_the_top (void)
{
  static const char *const tops[] = { "lock", "bomb", "R", "jelly-2", "?" };
  g_autoptr (PbEditSession) session = layered_session_new ("R");

  for (guint i = 0; i < G_N_ELEMENTS (tops); i++)
    {
      int entry = EDITOR->pick (EDITOR, pb_level_get_body (pb_edit_session_get_level (session)),
                                (PbCell){ 0, 0 });

      g_assert_cmpstr (match3_entries[entry].value, ==, tops[i]);
      test_session_drag (session, EDITOR->eraser, "[0, 0]");
    }
}

static void
test_counts (void)
{
  static const int expected[MATCH3_N_ENTRIES] = { 2, 3, 3, 0, 0, 0, 0, 1, 0, 1,
                                                  0, 1, 1, 2, 1, 1, 1, 0, 1, 0 };
  g_autoptr (PbEditSession) session = layered_session_new ("R");

  for (int entry = 0; entry < MATCH3_N_ENTRIES; entry++)
    g_assert_cmpint (
      EDITOR->count (EDITOR, pb_level_get_body (pb_edit_session_get_level (session)), entry), ==,
      expected[entry]);
}

static void
test_layers_follow_their_cells (void)
{
  g_autoptr (PbEditSession) session = layered_session_new ("R");
  g_autofree char *cut = NULL;

  test_session_commit (session, pb_edit_session_flip (session, PB_FLIP_HORIZONTAL));
  test_session_drag (session, &pb_select_tool, "[3, 0]");
  test_session_drag (session, &pb_select_tool, "[3, 0], [2, 1]");
  assert_data (session, "board", "['G.T?', 'TARG', 'GR#T']");
  assert_data (session, "jelly", "['....', '..2.', '....']");
  assert_data (session, "locks", "['....', '..L.', 'L...']");
  assert_data (session, "placed", "['....', '..*.', '.-..']");

  test_session_commit (session, pb_editor_resize (EDITOR, pb_edit_session_get_level (session), 3, 4,
                                                  (PbCell){ 2, 2 }, &cut));
  g_assert_cmpstr (cut, ==, "This cuts off 3 painted tiles and 1 lock");
  assert_data (session, "locks", "['...', '...', '.L.', '...']");
}

static void
test_copy_layers (void)
{
  static const char *const bad[] = { "RT\njelly:\n1", "RT\njelly:\n16", "RT\nlocks:", "jelly:\n1" };
  g_autoptr (PbEditSession) session = layered_session_new ("R");
  g_autofree char *text = NULL;

  test_session_drag (session, &pb_select_tool, "[0, 0], [1, 1]");
  text = pb_edit_session_copy (session);
  g_assert_cmpstr (text, ==, "RT\nG2\njelly:\n2.\n.1\nlocks:\nL.\n..\nplaced:\n*.\n..\n");
  test_session_commit (session, pb_edit_session_paste (session, text, &(PbCell){ 3, 2 }, NULL));
  assert_data (session, "board", "['RT.G', 'G2RT', 'T#G2']");
  assert_data (session, "jelly", "['2...', '.12.', '...1']");
  assert_data (session, "locks", "['L...', '..L.', '....']");
  assert_data (session, "placed", "['*...', '..*.', '....']");

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_edit_session_paste (session, bad[i], NULL, &error));
      g_assert_nonnull (error);
    }

  test_session_commit (
    session, pb_edit_session_paste (session, "R.T/1#A/GGT/jelly:/1../.../..2", NULL, NULL));
  assert_data (session, "board", "['R.T', '1#A', 'GGT']");
  assert_data (session, "jelly", "['1..', '...', '..2']");
  assert_data (session, "locks", NULL);
}

static void
test_unused_layers_leave_no_trace (void)
{
  g_autoptr (PbEditSession) session = session_new ();
  g_autoptr (JsonNode) before = pb_level_to_json (pb_edit_session_get_level (session));
  g_autoptr (JsonNode) after = NULL;
  g_autofree char *old_text = pb_json_write (before);
  g_autofree char *new_text = NULL;

  for (int entry = MATCH3_ENTRY_HOLE; entry < MATCH3_N_ENTRIES; entry++)
    {
      pb_edit_session_take_entry (session, entry);
      g_assert_false (test_session_drag (session, &pb_brush_tool, "[0, -1], [0, -3]"));
      if (pb_paint_find (match3_grid_layers, match3_entries[entry].value).layer
            == MATCH3_LAYER_BOARD
          || entry == MATCH3_ENTRY_PORTAL)
        continue;
      g_assert_true (test_session_drag (session, &pb_fill_tool, "[0, 0]"));
      g_assert_true (test_session_drag (
        session, EDITOR->eraser, "[0, 0], [3, 0], [3, 1], [0, 1], [0, 2], [3, 2], [3, 3], [0, 3]"));
    }

  after = pb_level_to_json (pb_edit_session_get_level (session));
  new_text = pb_json_write (after);
  g_assert_cmpstr (new_text, ==, old_text);
}

static void
test_unhalt_passes_over_holes (void)
{
  static const char swap[] = "{'type': 'swap', 'a': 'r2c3', 'b': 'r3c3', 'delayAfterMs': 500}";
  g_autoptr (PbLevel) level = test_level (&match3_game, "{'board': ['.3.', 'GTR', 'RRG']}");
  g_autoptr (JsonNode) script = test_json ("{'actions': [%s]}", swap);
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_autofree char *label = NULL;
  g_autoptr (PbLevel) extended = pb_editor_unhalt (EDITOR, level, pb_run_get_state (run), &label);

  g_assert_cmpstr (label, ==, "Extend the Queues by 3 Tiles");
}

static void
test_import_shaped_text (void)
{
  g_autofree char *path = test_write_file ("shape.txt", "..RA..\n.G12T.\nRT##GR\n");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  test_assert_data (pb_pack_get_level (pack, 0), "board", "['..RA..', '.G12T.', 'RT##GR']");
}

static void
test_time_limit_hides_moves (void)
{
  g_autoptr (JsonNode) untimed = test_json ("{'moves': 12}");
  g_autoptr (JsonNode) timed = test_json ("{'moves': 12, 'timeLimit': 0.5}");

  g_assert_true (pb_params_is_shown (match3_game.params, untimed, "moves"));
  g_assert_true (pb_params_is_shown (match3_game.params, untimed, "moveBonus"));
  g_assert_false (pb_params_is_shown (match3_game.params, timed, "moves"));
  g_assert_false (pb_params_is_shown (match3_game.params, timed, "moveBonus"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-editor/paint-layers", test_paint_layers);
  g_test_add_func ("/match3-editor/erase-and-pick-from-the-top", test_erase_and_pick_from_the_top);
  g_test_add_func ("/match3-editor/counts", test_counts);
  g_test_add_func ("/match3-editor/layers-follow-their-cells", test_layers_follow_their_cells);
  g_test_add_func ("/match3-editor/copy-layers", test_copy_layers);
  g_test_add_func ("/match3-editor/unused-layers-leave-no-trace",
                   test_unused_layers_leave_no_trace);
  g_test_add_func ("/match3-editor/unhalt-passes-over-holes", test_unhalt_passes_over_holes);
  g_test_add_func ("/match3-editor/import-shaped-text", test_import_shaped_text);
  g_test_add_func ("/match3-editor/tools", test_tools);
  g_test_add_func ("/match3-editor/paste-a-board", test_paste_a_board);
  g_test_add_func ("/match3-editor/select-move-and-copy", test_select_move_and_copy);
  g_test_add_func ("/match3-editor/queues-follow-their-columns", test_queues_follow_their_columns);
  g_test_add_func ("/match3-editor/fix-breaks-up-matches", test_fix_breaks_up_matches);
  g_test_add_func ("/match3-editor/unhalt", test_unhalt);
  g_test_add_func ("/match3-editor/spawners-fuses-and-portals-follow",
                   test_spawners_fuses_and_portals_follow);
  g_test_add_func ("/match3-editor/own-keys-follow", test_own_keys_follow);
  g_test_add_func ("/match3-editor/paint-portals", test_paint_portals);
  g_test_add_func ("/match3-editor/mirror-and-flip-portals", test_mirror_and_flip_portals);
  g_test_add_func ("/match3-editor/paint-fuses", test_paint_fuses);
  g_test_add_func ("/match3-editor/queue-puzzle", test_queue_puzzle);
  g_test_add_func ("/match3-editor/time-limit-hides-moves", test_time_limit_hides_moves);
  return g_test_run ();
}
