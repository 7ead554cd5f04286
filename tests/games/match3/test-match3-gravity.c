/* The rules that format version 2 adds to match-3, on boards small enough to follow by eye. */

#include "match3-analysis.h"
#include "match3-rules.h"
#include "support.h"

#define SWAP(a, b) "{'type': 'swap', 'a': '" #a "', 'b': '" #b "'},"
#define WAIT(ms) "{'type': 'wait', 'ms': " #ms "},"

/* RUN makes the lowest row RRR, and LOW_RUN does that on a board of four rows. */
#define SMALL "'board': ['BTG', 'TGR', 'RRV']"
#define RUN SWAP (r2c3, r3c3)
#define LOW_RUN SWAP (r3c3, r4c3)
#define QUEUES "'queues': ['PT', 'B', 'V']"
#define THREE "'goals': [{'tile': 'R', 'count': 3}]"

#define assert_play(data, actions, expected) check_play (TEST_HERE, data, actions, expected)

static void
check_play (TestPlace place, const char *data, const char *actions, const char *expected)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{%s}", data);

  test_check_play (place, level, actions, expected);
}

static void
test_stop_holds_tiles_up (void)
{
  assert_play ("'board': ['BTG', 'GXP', 'TGR', 'RRV'], " QUEUES ", 'gravity': 'stop'", LOW_RUN,
               "'board': ['PTV', 'BXG', 'G_P', 'TGV']");
  assert_play ("'board': ['BTG', 'GXP', 'TGR', 'RRV'], " QUEUES, LOW_RUN,
               "'board': ['PBV', 'BXG', 'GTP', 'TGV']");
}

static void
test_slide_takes_the_upper_left_first (void)
{
  assert_play ("'board': ['BTG', 'GXP', 'TGR', 'RRV'], " QUEUES ", 'gravity': 'slide'", LOW_RUN,
               "'board': ['TTV', 'PXG', 'GBP', 'TGV'], 'timeMs': 500");
}

static void
test_empty_start_waits_for_a_clear (void)
{
  assert_play ("'board': ['BTGP', 'TGR_', 'RRV_']", SWAP (r2c3, r2c4),
               "'movesLeft': 20, 'board': ['BTGP', 'TGR_', 'RRV_']");
  assert_play ("'board': ['BTGP', 'TGR_', 'RRV_'], 'queues': ['P', 'B', 'V', 'RT']", RUN,
               "'board': ['PBVT', 'BTGR', 'TGVP']");
}

static void
test_tiles_enter_only_at_spawners (void)
{
  assert_play (SMALL ", " QUEUES ", 'spawners': ['S..', '...', '..S']", RUN,
               "'board': ['P__', 'BTG', 'TGV']");
}

static void
test_portal_feeds_its_end (void)
{
  assert_play (SMALL ", " QUEUES ", 'portals': [{'from': 'r3c1', 'to': 'r1c2'}]", RUN,
               "'board': ['TTV', 'PTG', 'BGV'], 'queues': ['', 'B', '']");
}

static void
test_acorn_passes_a_portal (void)
{
  assert_play ("'board': ['BTG', 'AGR', 'RRV'], " QUEUES
               ", 'portals': [{'from': 'r3c1', 'to': 'r1c2'}]",
               RUN, "'dropped': 0, 'board.0': 'TAV'");
}

static void
test_slides_through_a_portal_can_be_endless (void)
{
  assert_play (
    "'board': ['P_...', 'X_.GB', '...TR', '..RRV'], 'gravity': 'slide', 'refill': 'random', "
    "'portals': [{'from': 'r2c2', 'to': 'r1c1'}], 'spawners': ['.....', '....S', '.....', '.....']",
    SWAP (r3c5, r4c5), "'status': 'halted', 'reason': 'endless-cascade'");
}

static void
test_fuse_rides_and_burns (void)
{
  assert_play (SMALL ", " QUEUES
                     ", 'fuses': [{'cell': 'r1c1', 'moves': 1}, {'cell': 'r2c3', 'moves': 1}]",
               RUN, "'reason': 'fuse-burnt', 'fuses': [{'cell': 'r2c1', 'moves': 0}]");
  assert_play (SMALL ", " QUEUES ", 'fuses': [{'cell': 'r1c1', 'moves': 1}], " THREE, RUN,
               "'status': 'won'");
}

static void
test_acorn_supply (void)
{
  assert_play (SMALL ", " QUEUES ", 'acornSupply': {'count': 2, 'percent': 100}", RUN,
               "'board.0': 'AAV', 'acornsToCome': 0, 'queues': ['PT', 'B', '']");
}

static void
test_time_limit (void)
{
  assert_play (SMALL ", 'timeLimit': 2", WAIT (3000),
               "'reason': 'timeout', 'timeMs': 2000, 'timeLeftMs': 0");
  assert_play (SMALL ", " QUEUES ", 'timeLimit': 2, 'moves': 1", WAIT (1900) RUN,
               "'reason': 'timeout', 'timeMs': 2400, 'movesMade': 1");
  assert_play (SMALL ", " QUEUES ", 'timeLimit': 2, 'moveBonus': 100, " THREE, WAIT (1900) RUN,
               "'status': 'won', 'score': 30");
}

static void
test_move_bonus_earns_stars (void)
{
  assert_play (SMALL ", " QUEUES ", 'moves': 5, 'moveBonus': 100, 'stars': [30, 430, 431], " THREE,
               RUN, "'score': 430, 'stars': 2");
}

static void
test_need_counts_cells (void)
{
  assert_play (SMALL ", 'jelly': ['1..', '...', '151'], 'locks': ['.L.', '...', '...'], 'goals': "
                     "[{'type': 'jelly', 'need': 3}, {'type': 'jelly'}, {'type': 'locks'}]",
               RUN, "'needed': [1, 5, 1]");
}

static void
test_specials_goal (void)
{
  assert_play (SMALL
               ", 'placed': ['-..', '...', '|..'], 'goals': [{'type': 'specials', 'count': 3}]",
               RUN, "'needed': [1]");
}

static void
test_what_needs_version_2 (void)
{
  static const char *const cases[] = {
    "'board': ['BXG', 'TGR', 'RRV']",
    "'board': ['B_G', 'TGR', 'RRV']",
    "'board': ['B4G', 'TGR', 'RRV']",
    SMALL ", 'jelly': ['3..', '...', '...']",
    SMALL ", 'spawners': ['S..', '...', '...']",
    SMALL ", 'gravity': 'stop'",
    SMALL ", 'timeLimit': 1",
    SMALL ", 'moveBonus': 1",
    SMALL ", 'acornSupply': {'count': 1}",
    SMALL ", 'fuses': [{'cell': 'r1c1', 'moves': 1, 'own': 1}]",
    SMALL ", 'portals': [{'from': 'r3c1', 'to': 'r1c2', 'own': 1}]",
    SMALL ", 'goals': [{'type': 'locks'}]",
    SMALL ", 'goals': [{'type': 'specials'}]",
    SMALL ", 'goals': [{'type': 'jelly', 'need': 1}]",
  };
  g_autoptr (PbLevel) defaults = test_level (
    &match3_game,
    "{" SMALL
    ", 'gravity': 'through', 'timeLimit': 0, 'fuses': [], 'spawners': ['...', '...', '...']}");

  g_assert_cmpint (pb_level_get_version (defaults), ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *data = g_strdup_printf ("{%s, 'queues': ['', '', '']}", cases[i]);
      g_autoptr (PbLevel) level = test_level (&match3_game, "%s", data);

      g_assert_cmpint (pb_level_get_version (level), ==, 2);
      test_assert_data (level, "", data);
    }
}

static void
test_bad_lists (void)
{
  static const char *const cases[][2] = {
    { "'fuses': [{'cell': 'r4c1', 'moves': 1}]", "/fuses/0/cell: r4c1 is not on the board" },
    { "'fuses': [{'cell': 'r1c1', 'moves': 0}]", "/fuses/0/moves" },
    { "'fuses': [{'cell': 'r1c1', 'moves': 1}, {'cell': 'r1c1', 'moves': 2}]", "/fuses/1/cell" },
    { "'fuses': [3]", "/fuses/0" },
    { "'portals': [{'from': 'r1c1'}]", "/portals/0/to" },
    { "'portals': [{'from': 'r3c1', 'to': 'r1c2'}, {'from': 'r3c3', 'to': 'r1c2'}]",
      "/portals/1/to" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
        pb_level_new (&match3_game, test_json ("{" SMALL ", %s}", cases[i][0]), &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

/* Of 200 runs. */
static int
count_three_stars (const Match3Level *level, Match3Bot bot)
{
  int n_runs[MATCH3_MAX_STARS + 1] = { 0 };

  for (int seed = 0; seed < 200; seed++)
    {
      PbBotState bot_state = { match3_bots[bot].skill, { pb_seed_derive (seed, 1) } };
      Match3State state = { 0 };

      match3_start (&state.base, level, seed);
      while (state.base.status == PB_STATUS_PLAYING)
        match3_play_move (
          &state, level,
          match3_input_get_swap (match3_decide (&bot_state, &state.base, level, 0).input));
      n_runs[state.base.status == PB_STATUS_WON ? match3_state_count_stars (&state, level) : 0]++;
    }
  g_test_message ("%s: %d, %d, %d and %d runs with 0 to 3 stars", match3_bots[bot].id, n_runs[0],
                  n_runs[1], n_runs[2], n_runs[3]);
  return n_runs[MATCH3_MAX_STARS];
}

static void
test_good_play_earns_stars (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&match3_game);
  int expert = count_three_stars (pb_level_get_body (level), MATCH3_BOT_EXPERT);
  int casual = count_three_stars (pb_level_get_body (level), MATCH3_BOT_CASUAL);
  int novice = count_three_stars (pb_level_get_body (level), MATCH3_BOT_NOVICE);

  g_assert_cmpint (expert, >, 100);
  g_assert_cmpint (expert, >, casual);
  g_assert_cmpint (casual, >, novice);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-gravity/stop-holds-tiles-up", test_stop_holds_tiles_up);
  g_test_add_func ("/match3-gravity/slide-takes-the-upper-left-first",
                   test_slide_takes_the_upper_left_first);
  g_test_add_func ("/match3-gravity/empty-start-waits-for-a-clear",
                   test_empty_start_waits_for_a_clear);
  g_test_add_func ("/match3-gravity/tiles-enter-only-at-spawners",
                   test_tiles_enter_only_at_spawners);
  g_test_add_func ("/match3-gravity/portal-feeds-its-end", test_portal_feeds_its_end);
  g_test_add_func ("/match3-gravity/acorn-passes-a-portal", test_acorn_passes_a_portal);
  g_test_add_func ("/match3-gravity/slides-through-a-portal-can-be-endless",
                   test_slides_through_a_portal_can_be_endless);
  g_test_add_func ("/match3-gravity/fuse-rides-and-burns", test_fuse_rides_and_burns);
  g_test_add_func ("/match3-gravity/acorn-supply", test_acorn_supply);
  g_test_add_func ("/match3-gravity/time-limit", test_time_limit);
  g_test_add_func ("/match3-gravity/move-bonus-earns-stars", test_move_bonus_earns_stars);
  g_test_add_func ("/match3-gravity/need-counts-cells", test_need_counts_cells);
  g_test_add_func ("/match3-gravity/specials-goal", test_specials_goal);
  g_test_add_func ("/match3-gravity/what-needs-version-2", test_what_needs_version_2);
  g_test_add_func ("/match3-gravity/bad-lists", test_bad_lists);
  g_test_add_func ("/match3-gravity/good-play-earns-stars", test_good_play_earns_stars);
  return g_test_run ();
}
