/* Match-3's optional mechanics, on boards small enough to follow by eye. Most have no queues, so
 * the game halts after one clear step and shows what that did. */

#include "match3-rules.h"
#include "support.h"

#define SWAP(a, b) "{'type': 'swap', 'a': '" #a "', 'b': '" #b "'},"

/* BOTTOM_RUN makes its lowest row RRR. */
#define SMALL "'board': ['BTG', 'TGR', 'RRV']"
#define BOTTOM_RUN SWAP (r2c3, r3c3)

/* The level of the members @data plays @actions to a state with the members @expected. */
#define assert_play(data, actions, expected) check_play (TEST_HERE, data, actions, expected)

static void
check_play (TestPlace place, const char *data, const char *actions, const char *expected)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{%s}", data);

  test_check_play (place, level, actions, expected);
}

static void
test_holes (void)
{
  assert_play ("'board': ['BTG', '.V.', 'TGR', 'RRV'], 'queues': ['P', 'R', 'P']",
               SWAP (r3c3, r4c3), "'board': ['PRP', '.T.', 'BVG', 'TGV']");
  assert_play ("'board': ['R.RT', 'TGVR', 'GVTG', 'BBPB']", SWAP (r1c4, r2c4) SWAP (r1c1, r1c2),
               "'status': 'playing', 'movesLeft': 20, 'board': ['R.RT', 'TGVR', 'GVTG', 'BBPB']");
}

static void
test_holes_need_no_refill (void)
{
  assert_play ("'board': ['BTG', '.V.', 'TGR', 'RRV'], 'queues': ['P', 'R']", SWAP (r3c3, r4c3),
               "'reason': 'queue-empty', 'column': 3, 'board': ['PR_', '.T.', 'BVG', 'TGV']");
}

static void
test_jelly (void)
{
  assert_play (SMALL ", 'jelly': ['...', '1..', '12.'], 'goals': [{'type': 'jelly'}]", BOTTOM_RUN,
               "'jelly': ['...', '1..', '.1.'], 'needed': [2]");
  assert_play (SMALL ", 'jelly': ['...', '...', '111'], 'goals': [{'type': 'jelly'}],"
                     " 'queues': ['P', 'R', 'P']",
               BOTTOM_RUN, "'status': 'won', 'needed': [0]");
}

static void
test_crates (void)
{
  assert_play ("'board': ['BTG', '21R', 'RRV'], 'jelly': ['...', '11.', '...'],"
               " 'queues': ['P', 'RB', 'P'], 'goals': [{'type': 'crates'}]",
               BOTTOM_RUN,
               "'board': ['PBP', '1RG', 'BTV'], 'jelly': ['...', '11.', '...'], 'needed': [1]");
  assert_play ("'board': ['BTGP', 'TGR1', 'RRVB']", BOTTOM_RUN,
               "'board': ['___P', 'BTG1', 'TGVB']");
}

static void
test_crate_loses_one_point_a_step (void)
{
  assert_play ("'board': ['RBT', 'R3G', 'TRR', 'RGV']", SWAP (r4c1, r3c1),
               "'board': ['___', '_2T', '_BG', 'TGV']");
}

static void
test_locks (void)
{
  assert_play (SMALL ", 'locks': ['...', '...', 'L..'], 'jelly': ['...', '...', '111']", BOTTOM_RUN,
               "'board': ['B__', 'TTG', 'RGV'], 'locks': ['...', '...', '...'],"
               " 'jelly': ['...', '...', '1..'], 'collected.R': 2, 'score': 20");
  assert_play (SMALL ", 'locks': ['...', 'L..', '...']", BOTTOM_RUN,
               "'board': ['___', 'TTG', 'BGV'], 'locks': ['...', 'L..', '...']");
  assert_play ("'board': ['PPV', 'GVP', 'BTG', 'TGR', 'RRV'],"
               " 'locks': ['...', '...', '...', '..L', '...']",
               SWAP (r4c3, r5c3), "'status': 'playing', 'movesLeft': 20, 'timeMs': 300");
}

static void
test_lock_shields_its_special (void)
{
  assert_play (SMALL ", 'locks': ['...', '...', 'L..'], 'placed': ['...', '...', '|..']",
               BOTTOM_RUN, "'board': ['B__', 'TTG', 'RGV'], 'placed': ['...', '...', '|..']");
}

static void
test_standing_run_without_a_swap (void)
{
  assert_play ("'board': ['RRR', '...', 'T.G'], 'locks': ['LLL', '...', '...']", "",
               "'status': 'lost', 'reason': 'no-swaps'");
}

static void
test_vines (void)
{
  assert_play ("'board': ['#.G', 'TGR', 'RRV'], 'queues': ['P', 'B', 'P'],"
               " 'goals': [{'type': 'crates'}]",
               BOTTOM_RUN, "'board': ['#.P', '#BG', 'TGV'], 'needed': [2]");
  assert_play ("'board': ['#.G', '#GR', 'RRV'], 'queues': ['PT', 'B', 'P']", BOTTOM_RUN,
               "'board': ['#.P', 'TBG', 'PGV']");
  assert_play ("'board': ['#.G', 'TGR', 'RRV'], 'queues': ['P', 'B', 'P'],"
               " 'goals': [{'tile': 'R', 'count': 3}]",
               BOTTOM_RUN, "'status': 'won', 'board': ['#.P', 'PBG', 'TGV']");
}

/* The move leaves GVB over TGG, where r2c1-r3c1 makes a run unless a vine takes r2c1. */
static void
test_vine_takes_the_last_swap (void)
{
  assert_play ("'board': ['..B', 'TGR', 'RRG'], 'queues': ['G', 'V', 'P']", BOTTOM_RUN,
               "'board': ['..P', 'GVB', 'TGG'], 'status': 'playing'");
  assert_play ("'board': ['#.B', 'TGR', 'RRG'], 'queues': ['G', 'V', 'P']", BOTTOM_RUN,
               "'board': ['#.P', '#VB', 'TGG'], 'status': 'lost', 'reason': 'no-swaps'");
}

static void
test_acorns (void)
{
  assert_play ("'board': ['BTG', 'AGR', 'RRV'], 'queues': ['PT', 'R', 'P'],"
               " 'goals': [{'type': 'drop'}]",
               BOTTOM_RUN, "'status': 'won', 'dropped': 1, 'board': ['TRP', 'PTG', 'BGV']");
  assert_play ("'board': ['BTG', 'AGR', 'RRV', '.BP']", BOTTOM_RUN, "'dropped': 1");
  assert_play ("'board': ['AAV', 'GVA', 'BTG', 'TGR', 'RRV']", SWAP (r1c3, r2c3),
               "'status': 'playing', 'movesLeft': 20");
  assert_play ("'board': ['ATG', 'TGR', 'RRV'], 'placed': ['...', '...', '|..']", BOTTOM_RUN,
               "'dropped': 1, 'collected.T': 1, 'score': 40");
}

static void
test_acorn_waits_for_a_crate (void)
{
  assert_play ("'board': ['BTG', 'AGR', 'RRV', '2BP']", BOTTOM_RUN,
               "'dropped': 0, 'board': ['___', 'BTG', 'AGV', '1BP']");
  assert_play ("'board': ['BTG', 'AGR', 'RRV', '1BP']", BOTTOM_RUN,
               "'dropped': 1, 'board': ['___', '_TG', '_GV', 'BBP']");
}

static void
test_acorn_in_its_lowest_cell (void)
{
  assert_play ("'board': ['BTG', 'TGP', 'RRA', 'GVR']", SWAP (r3c3, r4c3),
               "'dropped': 1, 'board': ['___', 'BT_', 'TGG', 'GVP']");
  assert_play ("'board': ['BTGP', 'TGRV', 'RRVA']", "", "'dropped': 0");
  assert_play ("'board': ['BTGP', 'TGRV', 'RRVA']", BOTTOM_RUN, "'dropped': 1");
}

static void
test_runs_leave_specials (void)
{
  assert_play ("'board': ['BTGP', 'TGRV', 'RRVR']", BOTTOM_RUN,
               "'board': ['____', 'BTGP', 'TGVV']");
  assert_play ("'board': ['BTGP', 'TGRV', 'RRVR'], 'jelly': ['....', '....', '1121'],"
               " 'specials': true",
               BOTTOM_RUN,
               "'board': ['__G_', 'BTVP', 'TGRV'], 'placed': ['....', '....', '..-.'],"
               " 'jelly': ['....', '....', '..1.'], 'collected.R': 4");
  assert_play ("'board': ['RBT', 'RTG', 'GRB', 'RGT'], 'specials': true", SWAP (r3c2, r3c1),
               "'placed': ['...', '...', '...', '|..']");
  assert_play ("'board': ['RBT', 'RPG', 'TRR', 'RGV'], 'specials': true", SWAP (r4c1, r3c1),
               "'placed': ['...', '...', '*..', '...'], 'collected.R': 5");
  assert_play ("'board': ['BTGPB', 'TGRVT', 'RRVRR'], 'specials': true", BOTTOM_RUN,
               "'placed': ['.....', '.....', '..@..']");
}

/* The refill makes the top row PPPP. */
#define CASCADE "'board': ['BTGP', 'TGRV', 'RRVB'], 'queues': ['P', 'P', 'P']"

static void
test_cascade_leaves_a_special (void)
{
  assert_play (CASCADE ", 'specials': true", BOTTOM_RUN,
               "'board': ['P___', 'BTGV', 'TGVB'], 'placed': ['-...', '....', '....']");
}

static void
test_score (void)
{
  assert_play (CASCADE ", 'stars': [100, 110, 111], 'goals': [{'type': 'score', 'count': 200}]",
               BOTTOM_RUN, "'score': 110, 'stars': 2, 'needed': [90]");
  assert_play (SMALL ", 'queues': ['P', 'R', 'P'], 'goals': [{'type': 'score', 'count': 30}]",
               BOTTOM_RUN, "'status': 'won'");
}

/* Jelly lies everywhere, so what is left of it shows the shape of a blast. */
#define assert_blast(placed, jelly)                                                                \
  assert_play ("'board': ['BTGR', 'GVBT', 'TGRV', 'RRVB'], 'placed': [" placed "],"                \
               " 'jelly': ['1111', '1111', '1111', '1111']",                                       \
               SWAP (r3c3, r4c3), "'jelly': [" jelly "]")

static void
test_specials_go_off (void)
{
  assert_blast ("'....', '....', '....', '.-..'", "'1111', '1111', '1111', '....'");
  assert_blast ("'....', '....', '....', '.|..'", "'1.11', '1.11', '1.11', '...1'");
  assert_blast ("'....', '....', '....', '.*..'", "'1111', '1111', '...1', '...1'");
  assert_blast ("'....', '....', '....', '.@..'", "'111.', '1111', '1111', '...1'");
  assert_blast ("'.-..', '....', '....', '.|..'", "'....', '1.11', '1.11', '...1'");
}

static void
test_blast_passes_holes_and_crates (void)
{
  assert_play ("'board': ['BTG', 'G2B', 'T.R', 'RRV'], 'placed': ['...', '...', '...', '.|.']",
               SWAP (r3c3, r4c3), "'board': ['___', 'B1G', 'G.B', 'T_V'], 'collected.T': 1");
}

/* Swaps the two specials of @pair, a violet one on r4c3 and a blue one on r4c4, either way. */
static void
check_combination (TestPlace place, const char *pair, const char *jelly_left)
{
  g_autofree char *expected = g_strdup_printf ("'movesLeft': 19, 'jelly': [%s]", jelly_left);
  g_autoptr (PbLevel) level = test_level (
    &match3_game,
    "{'board': ['RTGVBRT', 'GVBRTGV', 'BRTGVBR', 'TGVBRTG', 'VBRTGVB', 'RTGVBRT', 'GVBRTGV'],"
    " 'jelly': ['1111111', '1111111', '1111111', '1111111', '1111111', '1111111', '1111111'],"
    " 'placed': ['.......', '.......', '.......', '..%s...', '.......', '.......', '.......']}",
    pair);

  test_check_play (place, level, SWAP (r4c3, r4c4), expected);
  test_check_play (place, level, SWAP (r4c4, r4c3), expected);
}

static void
test_shapes_combine (void)
{
  static const char cross[] =
    "'111.111', '111.111', '111.111', '.......', '111.111', '111.111', '111.111'";
  static const char wide[] =
    "'11...11', '11...11', '.......', '.......', '.......', '11...11', '11...11'";

  check_combination (TEST_HERE, "--", cross);
  check_combination (TEST_HERE, "|-", cross);
  check_combination (TEST_HERE, "||", cross);
  check_combination (TEST_HERE, "-*", wide);
  check_combination (TEST_HERE, "*|", wide);
  check_combination (TEST_HERE, "**",
                     "'1111111', '1.....1', '1.....1', '1.....1', '1.....1', '1.....1', '1111111'");
}

static void
test_color_clearer_combines (void)
{
  check_combination (TEST_HERE, "@.",
                     "'1111.11', '11.1111', '.1111.1', '11..111', '1.1111.', '1111.11', '11.1111'");
  check_combination (TEST_HERE, "@-",
                     "'.......', '1..1..1', '.......', '.......', '.......', '1..1..1', '.......'");
  check_combination (TEST_HERE, "@*",
                     "'1.....1', '.......', '.......', '.......', '.......', '.......', '1.....1'");
  check_combination (TEST_HERE, "@@",
                     "'.......', '.......', '.......', '.......', '.......', '.......', '.......'");
}

static void
test_what_does_not_combine (void)
{
  assert_play (SMALL ", 'placed': ['*..', '...', '...']", SWAP (r1c1, r1c2),
               "'status': 'playing', 'movesLeft': 20");
  assert_play ("'board': ['BAG', 'TGR', 'RRV'], 'placed': ['@..', '...', '...']", SWAP (r1c1, r1c2),
               "'status': 'playing', 'movesLeft': 20");
}

static void
test_no_clear_is_due_before_a_swap (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game,
                                          "{" SMALL ", 'placed': ['*..', '...', '...']}");
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  Match3Clear clear;

  g_assert_false (match3_state_plan_clear ((const Match3State *) pb_run_get_state (run),
                                           pb_level_get_body (level), &clear));
}

static void
test_deal_fills_only_random_cells (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game,
                                          "{'board': ['.???A', '?2??R', '???#?', '????T'],"
                                          " 'locks': ['.....', '..L..', '.....', '.....'],"
                                          " 'placed': ['.....', '.....', '.....', '*....']}");
  const Match3Level *body = pb_level_get_body (level);

  for (guint seed = 0; seed < 50; seed++)
    {
      g_autoptr (PbRun) run = pb_run_new (level, seed);
      const Match3State *state = (const Match3State *) pb_run_get_state (run);
      Match3Marks runs;

      g_assert_cmpmem (&state->layers, sizeof state->layers, &body->layers, sizeof body->layers);
      g_assert_cmpint (match3_board_count (&state->board, MATCH3_EMPTY), ==, 4);
      g_assert_cmpint (match3_state_find_unfilled (state, body), ==, -1);
      g_assert_false (match3_board_find_runs (&state->board, &runs));
      g_assert_cmpint (state->n_swaps, >, 0);
    }
}

static void
test_largest_clear_loses_no_event (void)
{
  g_autoptr (JsonNode) script = test_json ("{'actions': [" SWAP (r1c1, r1c2) "]}");
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  JsonNode *data = test_json ("{'board': [], 'placed': []}");
  g_autoptr (PbLevel) level = NULL;
  int counts[MATCH3_EVENT_MOVE_BONUS + 1] = { 0 };

  for (int row = 0; row < MATCH3_MAX_SIDE; row++)
    {
      pb_json_add (pb_json_get (data, "board"), pb_json_string ("????????????????"));
      pb_json_add (pb_json_get (data, "placed"), pb_json_string ("****************"));
    }
  level = pb_level_new (&match3_game, data, NULL);
  pb_run_free (pb_script_play (level, script, (PbRunLog){ .events = events }, NULL));

  for (guint i = 0; i < events->len; i++)
    counts[g_array_index (events, PbEvent, i).type]++;
  /* The two that are swapped go off as one. */
  g_assert_cmpint (counts[MATCH3_EVENT_BLAST], ==, 255);
  g_assert_cmpint (counts[MATCH3_EVENT_TILE_CLEARED], ==, 256);
}

static void
test_loss_names_the_goal (void)
{
  g_autoptr (JsonNode) script = test_json ("{'actions': [" BOTTOM_RUN "]}");
  g_autoptr (PbLevel) level = test_level (&match3_game,
                                          "{" SMALL ", 'queues': ['P', 'R', 'P'], 'moves': 1,"
                                          " 'goals': [{'type': 'score', 'count': 100}]}");
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_autofree char *text = pb_run_explain (run);

  test_assert_contains (text, "70 points");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-mechanics/holes", test_holes);
  g_test_add_func ("/match3-mechanics/holes-need-no-refill", test_holes_need_no_refill);
  g_test_add_func ("/match3-mechanics/jelly", test_jelly);
  g_test_add_func ("/match3-mechanics/crates", test_crates);
  g_test_add_func ("/match3-mechanics/crate-loses-one-point-a-step",
                   test_crate_loses_one_point_a_step);
  g_test_add_func ("/match3-mechanics/locks", test_locks);
  g_test_add_func ("/match3-mechanics/lock-shields-its-special", test_lock_shields_its_special);
  g_test_add_func ("/match3-mechanics/standing-run-without-a-swap",
                   test_standing_run_without_a_swap);
  g_test_add_func ("/match3-mechanics/vines", test_vines);
  g_test_add_func ("/match3-mechanics/vine-takes-the-last-swap", test_vine_takes_the_last_swap);
  g_test_add_func ("/match3-mechanics/acorns", test_acorns);
  g_test_add_func ("/match3-mechanics/acorn-waits-for-a-crate", test_acorn_waits_for_a_crate);
  g_test_add_func ("/match3-mechanics/acorn-in-its-lowest-cell", test_acorn_in_its_lowest_cell);
  g_test_add_func ("/match3-mechanics/runs-leave-specials", test_runs_leave_specials);
  g_test_add_func ("/match3-mechanics/cascade-leaves-a-special", test_cascade_leaves_a_special);
  g_test_add_func ("/match3-mechanics/score", test_score);
  g_test_add_func ("/match3-mechanics/specials-go-off", test_specials_go_off);
  g_test_add_func ("/match3-mechanics/blast-passes-holes-and-crates",
                   test_blast_passes_holes_and_crates);
  g_test_add_func ("/match3-mechanics/shapes-combine", test_shapes_combine);
  g_test_add_func ("/match3-mechanics/color-clearer-combines", test_color_clearer_combines);
  g_test_add_func ("/match3-mechanics/what-does-not-combine", test_what_does_not_combine);
  g_test_add_func ("/match3-mechanics/no-clear-is-due-before-a-swap",
                   test_no_clear_is_due_before_a_swap);
  g_test_add_func ("/match3-mechanics/deal-fills-only-random-cells",
                   test_deal_fills_only_random_cells);
  g_test_add_func ("/match3-mechanics/largest-clear-loses-no-event",
                   test_largest_clear_loses_no_event);
  g_test_add_func ("/match3-mechanics/loss-names-the-goal", test_loss_names_the_goal);
  return g_test_run ();
}
