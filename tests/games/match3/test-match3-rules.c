#include "match3-rules.h"
#include "support.h"

#define SWAP(a, b) "{'type': 'swap', 'a': '" #a "', 'b': '" #b "'},"
#define SWAP_THEN(a, b, ms)                                                                        \
  "{'type': 'swap', 'a': '" #a "', 'b': '" #b "', 'delayAfterMs': " #ms "},"
#define START "'board': ['GTTV', 'TGRR', 'RRVR', 'VGTG']"
#define END "'board': ['TRTV', 'GTTR', 'TGRV', 'VGTG']"
#define QUEUES "'queues': ['RT', 'RR', 'RT', '']"
#define UNTOUCHED "'status': 'playing', 'movesLeft': 1, 'collected.R': 0, " START ", " QUEUES

static PbLevel *
conservatory (int goal)
{
  return test_level (&match3_game,
                     "{" START ", " QUEUES ", 'moves': 1, 'goals': [{'tile': 'R', 'count': %d}]}",
                     goal);
}

/* r1c3-r2c3 clears the top row and leaves BPB / TGV / TGV, which has no swap. */
static PbLevel *
dead_end (int moves, int goal, const char *params)
{
  return test_level (&match3_game,
                     "{'board': ['RRV', 'TGR', 'TGV'], 'queues': ['B', 'P', 'B'], 'moves': %d,"
                     " 'goals': [{'tile': 'R', 'count': %d}], %s}",
                     moves, goal, params);
}

static void
test_worked_example (void)
{
  g_autoptr (PbLevel) level = conservatory (6);

  test_assert_play (level, SWAP_THEN (r3c3, r3c4, 499),
                    "'board': ['GTTV', 'TGRR', 'RRRV', 'VGTG'], 'collected.R': 0, 'movesLeft': 0");
  test_assert_play (
    level, SWAP_THEN (r3c3, r3c4, 500),
    "'board': ['RRRV', 'GTTR', 'TGRV', 'VGTG'], 'collected.R': 3, 'queues': ['T', 'R', 'T', '']");
  test_assert_play (level, SWAP (r3c4, r3c3), END ", 'collected.R': 6, 'timeMs': 850");
}

static void
test_result_waits_for_the_cascade (void)
{
  g_autoptr (PbLevel) three = conservatory (3);
  g_autoptr (PbLevel) six = conservatory (6);
  g_autoptr (PbLevel) seven = conservatory (7);

  test_assert_play (three, SWAP_THEN (r3c3, r3c4, 849), "'status': 'playing'");
  test_assert_play (six, SWAP_THEN (r3c3, r3c4, 849), "'status': 'playing'");
  test_assert_play (seven, SWAP_THEN (r3c3, r3c4, 849), "'status': 'playing'");
  test_assert_play (six, SWAP_THEN (r3c3, r3c4, 850), "'status': 'won', 'reason': 'goals-met'");
  test_assert_play (seven, SWAP_THEN (r3c3, r3c4, 850),
                    "'status': 'lost', 'reason': 'out-of-moves', 'collected.R': 6");
}

static void
test_bad_swaps_are_free (void)
{
  g_autoptr (PbLevel) level = conservatory (6);

  test_assert_play (level, SWAP (r1c1, r1c2), UNTOUCHED ", 'timeMs': 300");
  test_assert_play (level, SWAP (r3c3, r2c4), UNTOUCHED);
  test_assert_play (level, SWAP (r3c3, r3c3), UNTOUCHED);
}

static void
test_input_is_ignored_while_busy (void)
{
  g_autoptr (PbLevel) level = conservatory (6);

  test_assert_play (level, SWAP_THEN (r1c1, r1c2, 299) SWAP (r3c3, r3c4), UNTOUCHED);
  test_assert_play (level, SWAP_THEN (r1c1, r1c2, 300) SWAP (r3c3, r3c4), "'status': 'won'");
  test_assert_play (level, SWAP_THEN (r3c3, r3c4, 400) SWAP (r1c1, r2c1), END ", 'movesLeft': 0");
}

static void
test_restart (void)
{
  g_autoptr (PbLevel) level = conservatory (7);
  g_autoptr (JsonNode) script = test_json ("{'actions': [" SWAP (r3c3, r3c4) "]}");
  g_autoptr (JsonNode) start = test_json ("{" UNTOUCHED "}");
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_autoptr (JsonNode) state = NULL;
  PbJsonMembers members = pb_json_members (start);
  const char *key;
  JsonNode *value;

  pb_run_restart (run, 1);
  state = pb_run_state_to_json (run);
  while (pb_json_next (&members, &key, &value))
    g_assert_true (pb_json_equal (pb_json_lookup (state, key), value));
  g_assert_true (pb_run_takes_input (run, 0));
}

static void
test_four_legal_swaps (void)
{
  g_autoptr (PbLevel) level = conservatory (6);
  g_autoptr (PbRun) run = pb_run_new (level, 1);

  g_assert_cmpint (((const Match3State *) pb_run_get_state (run))->n_swaps, ==, 4);
  test_assert_play (level, SWAP (r1c1, r2c1), "'status': 'lost'");
  test_assert_play (level, SWAP (r2c2, r3c2),
                    "'status': 'halted', 'reason': 'queue-empty', 'column': 4, 'clearStep': 1");
  test_assert_play (level, SWAP (r2c3, r3c3), "'status': 'halted', 'column': 4");
}

static void
test_empty_queue_names_the_leftmost_column (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{" START ", 'queues': ['RT', 'R', 'R'], 'goals': [{'tile': 'R', 'count': 6}]}");

  test_assert_play (level, SWAP (r3c3, r3c4), "'status': 'halted', 'column': 2, 'clearStep': 2");
}

static void
test_crossing_tile_counts_once (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['RTG', 'RGT', 'TRR', 'RVB'], 'queues': ['BPV', 'P', 'V']}");

  test_assert_play (level, SWAP (r4c1, r3c1),
                    "'collected.R': 5, 'board': ['VPV', 'PTG', 'BGT', 'TVB']");
}

static void
test_falling_tiles_do_not_match (void)
{
  /* The T at r1c1 passes the two in row 2 on its way down. */
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['TGV', 'RTT', 'RVG', 'GRB'], 'queues': ['BPB']}");

  test_assert_play (level, SWAP (r4c1, r4c2),
                    "'collected.T': 0, 'board': ['BGV', 'PTT', 'BVG', 'TGB']");
}

static void
test_order_of_final_checks (void)
{
  g_autoptr (PbLevel) met = dead_end (1, 3, "");
  g_autoptr (PbLevel) spent = dead_end (1, 4, "");
  g_autoptr (PbLevel) stuck = dead_end (2, 4, "");
  g_autoptr (PbLevel) two_goals = test_level (
    &match3_game, "{" START ", " QUEUES
                  ", 'moves': 1, 'goals': [{'tile': 'R', 'count': 6}, {'tile': 'T', 'count': 1}]}");

  test_assert_play (met, SWAP (r1c3, r2c3), "'reason': 'goals-met'");
  test_assert_play (spent, SWAP (r1c3, r2c3), "'reason': 'out-of-moves'");
  test_assert_play (stuck, SWAP (r1c3, r2c3),
                    "'status': 'lost', 'reason': 'no-swaps', 'board': ['BPB', 'TGV', 'TGV']");
  test_assert_play (two_goals, SWAP (r3c3, r3c4), "'reason': 'out-of-moves'");
}

static void
test_shuffle (void)
{
  static const char board[] = "'board': ['RTG', 'GRT', 'BPV'], 'moves': 5";
  g_autoptr (PbLevel) hopeless = dead_end (2, 4, "'onStuck': 'shuffle'");
  g_autoptr (PbLevel) stuck = test_level (&match3_game, "{%s}", board);
  g_autoptr (PbLevel) by_default = test_level (
    &match3_game, "{'board': ['RTG', 'VBP', 'RTR'], 'moves': 5, 'refill': 'random'}");
  g_autoptr (PbLevel) by_choice = pb_level_with_param (by_default, "onStuck",
                                                       pb_json_string ("lose"), NULL);
  g_autoptr (PbRun) run = pb_run_new (by_default, 1);
  const Match3State *state = (const Match3State *) pb_run_get_state (run);
  int counts[MATCH3_N_TILES] = { 0 };
  Match3Swaps swaps;
  Match3Marks runs;

  test_assert_play (hopeless, SWAP (r1c3, r2c3),
                    "'reason': 'no-swaps', 'board': ['BPB', 'TGV', 'TGV']");
  test_assert_play (stuck, "", "'reason': 'no-swaps'");
  test_assert_play (by_choice, "", "'reason': 'no-swaps'");
  test_assert_play (by_default, "", "'status': 'playing', 'movesLeft': 5");

  g_assert_false (match3_board_find_runs (&state->board, &runs));
  g_assert_cmpint (match3_board_try_swaps (&state->board, &swaps), >, 0);
  for (int i = 0; i < 9; i++)
    counts[match3_board_get (&state->board, (PbCell){ i % 3, i / 3 })]++;
  g_assert_cmpmem (counts, sizeof counts, ((int[]){ 0, 3, 2, 1, 1, 1, 1 }), sizeof counts);
}

static void
test_endless_cascade (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['RRV', 'TGR', 'TGV'], 'refill': 'random', 'colors': 'R'}");

  test_assert_play (
    level, SWAP (r1c3, r2c3),
    "'status': 'halted', 'reason': 'endless-cascade', 'collected.R': 3000, 'timeMs': 350150");
}

static void
test_random_refill_follows_the_queue (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['RRV', 'TGR', 'TGV'], 'queues': ['', 'P'], 'moves': 1,"
                  " 'refill': 'random', 'colors': 'RB', 'weights': {'R': 0}}");

  test_assert_play (level, SWAP (r1c3, r2c3), "'board': ['BPB', 'TGV', 'TGV']");
}

static void
test_weights_keep_their_ratio (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game,
                                          "{" START ", 'weights': [2.007, 0.0001, 0, 1]}");
  const Match3Level *body = pb_level_get_body (level);

  g_assert_cmpmem (body->chances, sizeof body->chances, ((int[]){ 0, 2007, 1, 0, 1000, 0, 0 }),
                   sizeof body->chances);
}

static void
assert_deals_without_match (int side, const char *colors)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autofree char *row = g_strnfill (side - 1, '?');
  g_autoptr (PbLevel) level = NULL;

  for (int i = 0; i < side; i++)
    g_string_append_printf (rows, "'%s%s',", i == 1 ? "T" : "?", row);
  level = test_level (&match3_game, "{'board': [%s], 'colors': '%s'}", rows->str, colors);

  for (guint64 seed = 0; seed < 20; seed++)
    {
      g_autoptr (PbRun) run = pb_run_new (level, seed);
      const Match3Board *board = &((const Match3State *) pb_run_get_state (run))->board;
      Match3Marks runs;

      g_assert_false (match3_board_find_runs (board, &runs));
      g_assert_cmpint (pb_run_get_state (run)->status, ==, PB_STATUS_PLAYING);
      g_assert_cmpint (match3_board_get (board, (PbCell){ 0, 1 }), ==, MATCH3_TEAL);
      for (int i = 0; i < side * side; i++)
        test_assert_contains (
          colors, match3_tile_letter (match3_board_get (board, (PbCell){ i % side, i / side })));
    }
}

static void
test_random_cells (void)
{
  static const int sides[] = { 3, 4, 9, 13, 16 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      assert_deals_without_match (sides[i], "RT");
      assert_deals_without_match (sides[i], "TGP");
      assert_deals_without_match (sides[i], "RTGVBP");
    }
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { START ", " QUEUES ", 'goals': [{'count': 9}]", "" },
    { START ", " QUEUES ", 'goals': [{'count': 10}]", "match3-goal-unreachable" },
    { START ", 'refill': 'random', 'goals': [{'tile': 'B'}]", "match3-goal-unreachable" },
    { START ", 'refill': 'random', 'goals': [{'count': 999999}], 'moves': 9999", "" },
    { START ", 'refill': 'random', 'goals': [{'count': 1000000}]", "value-out-of-range" },
    { START ", 'refill': 'random', 'goals': [{}], 'moves': 0", "value-out-of-range" },
    { START ", 'refill': 'random'", "match3-no-goal" },
    { START ", 'goals': [{'count': 3}]", "match3-no-refill" },
    { "'board': ['RRR', 'TGV', 'GVT'], 'refill': 'random', 'goals': [{}]", "match3-initial-match" },
    { "'board': ['RTG', 'GRT', 'BPV'], 'refill': 'random', 'goals': [{}]", "match3-no-swap" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&match3_game, "{%s}", cases[i][0]);
      g_autofree char *codes = test_problem_codes (level);

      g_assert_cmpstr (codes, ==, cases[i][1]);
    }
}

static void
test_text_format (void)
{
  static const char *const texts[] = { "GTTV/TGRR/RRVR/VGTG",
                                       "G T T V\r\nT G R R\r\nR R V R\r\nV G T G\r\n" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (PbPack) pack = test_pack (texts[i], NULL);
      g_autofree char *text = pb_game_get_formats (&match3_game)[0]->write_level (
        pb_pack_get_level (pack, 0), NULL);

      g_assert_cmpstr (text, ==, "GTTV\nTGRR\nRRVR\nVGTG\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-rules/worked-example", test_worked_example);
  g_test_add_func ("/match3-rules/result-waits-for-the-cascade", test_result_waits_for_the_cascade);
  g_test_add_func ("/match3-rules/bad-swaps-are-free", test_bad_swaps_are_free);
  g_test_add_func ("/match3-rules/input-is-ignored-while-busy", test_input_is_ignored_while_busy);
  g_test_add_func ("/match3-rules/restart", test_restart);
  g_test_add_func ("/match3-rules/four-legal-swaps", test_four_legal_swaps);
  g_test_add_func ("/match3-rules/empty-queue-names-the-leftmost-column",
                   test_empty_queue_names_the_leftmost_column);
  g_test_add_func ("/match3-rules/crossing-tile-counts-once", test_crossing_tile_counts_once);
  g_test_add_func ("/match3-rules/falling-tiles-do-not-match", test_falling_tiles_do_not_match);
  g_test_add_func ("/match3-rules/order-of-final-checks", test_order_of_final_checks);
  g_test_add_func ("/match3-rules/shuffle", test_shuffle);
  g_test_add_func ("/match3-rules/endless-cascade", test_endless_cascade);
  g_test_add_func ("/match3-rules/random-refill-follows-the-queue",
                   test_random_refill_follows_the_queue);
  g_test_add_func ("/match3-rules/weights-keep-their-ratio", test_weights_keep_their_ratio);
  g_test_add_func ("/match3-rules/random-cells", test_random_cells);
  g_test_add_func ("/match3-rules/problems", test_problems);
  g_test_add_func ("/match3-rules/text-format", test_text_format);
  return g_test_run ();
}
