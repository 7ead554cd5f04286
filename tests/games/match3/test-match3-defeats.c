/* Why runs of match-3 are lost. */

#include "forced-match3.h"
#include "match3-rules.h"
#include "pb-batch.h"
#include "pb-script.h"
#include "pb-tune.h"
#include "support.h"

#define N_RUNS 10
#define SWAP "{'type': 'swap', 'a': 'r1c3', 'b': 'r1c4'},"

static PbBatch
get_batch (const char *bot, int n_runs)
{
  return (PbBatch){ pb_bots_find (&match3_game, bot, NULL), 1, 0, n_runs };
}

/* The "whyLost" of N_RUNS runs. */
static JsonNode *
simulate (const char *data)
{
  g_autofree char *pack = g_strdup_printf ("{'game': 'match3', 'levels': [{'data': {%s}}]}", data);
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("pack.json", pack);
  result = test_cli ("simulate", "pack.json", "--runs", G_STRINGIFY (N_RUNS), "--json", NULL);
  g_assert_cmpint (result->status, ==, 0);
  return json_node_ref (pb_json_lookup (result->json, "levels.0.whyLost"));
}

static void
test_goals (void)
{
  g_autoptr (JsonNode) one_move = simulate (FORCED_ROW ", " FORCED_GOALS ", 'moves': 1");
  g_autoptr (TestCliResult) text = test_cli ("simulate", "pack.json", "--runs", "10", NULL);
  g_autoptr (JsonNode) only_red = simulate (
    FORCED_ROW ", 'moves': 2, 'goals': [{'tile': 'R', 'count': 5}, {'tile': 'G', 'count': 3}]");

  test_assert_json (one_move, "goals.0",
                    "{'name': 'Red leaf', 'needed': 6, 'shortRuns': 10, 'aloneRuns': 0, "
                    "'meanShortfall': 3, 'shortfallSum': 30}");
  test_assert_json (one_move, "goals.2",
                    "{'name': 'Jelly', 'needed': 4, 'shortRuns': 10, 'aloneRuns': 0, "
                    "'meanShortfall': 2, 'shortfallSum': 20}");
  test_assert_json (one_move, "survivors", "[[0, 10, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]");
  test_assert_contains (text->out, "goal “Jelly”: short in 10 of 10 losses, by a mean of 2.0 of 4");
  test_assert_contains (text->out, "survived most losses: r1c2 100%\n");
  test_assert_contains (text->out, "+1 0% (0–28%), +2 100% (72–100%)");

  test_assert_json (only_red, "goals.0.aloneRuns", "10");
  test_assert_json (only_red, "goals.0.meanShortfall", "2");
  test_assert_json (only_red, "goals.1.shortRuns", "0");
  test_assert_json (only_red, "goals.1.meanShortfall", "null");
}

/* The crate lies out of reach, and so does the jelly in the fourth cell. */
static void
test_survivors_stand_against_a_goal (void)
{
#define LEFTOVERS                                                                                  \
  "'board': ['RRGR', '....', '1...'], 'queues': ['GR', 'GR', 'RG'], 'moves': 1, "                  \
  "'jelly': ['1..1', '....', '....'], "
  g_autoptr (JsonNode) jelly = simulate (LEFTOVERS "'goals': [{'type': 'jelly'}]");
  g_autoptr (JsonNode) enough_jelly = simulate (
    LEFTOVERS "'goals': [{'type': 'jelly', 'need': 1}, {'tile': 'G', 'count': 3}]");

  test_assert_json (jelly, "survivors", "[[0, 0, 0, 10], [0, 0, 0, 0], [0, 0, 0, 0]]");
  test_assert_json (enough_jelly, "survivors", "[[0, 0, 0, 0], [0, 0, 0, 0], [10, 0, 0, 0]]");
}

static void
test_more_moves (void)
{
  g_autoptr (JsonNode) two_short = simulate (FORCED_ROW ", " FORCED_GOALS ", 'moves': 1");
  g_autoptr (JsonNode) halting = simulate (
    FORCED_BOARD
    ", 'queues': ['GR', 'GR', 'RG'], 'moves': 1, 'goals': [{'tile': 'R', 'count': 9}]");
  g_autoptr (JsonNode) fused = simulate (
    FORCED_ROW ", " FORCED_GOALS ", 'moves': 1, 'fuses': [{'cell': 'r1c3', 'moves': 1}]");
  g_autoptr (JsonNode) timed = simulate (FORCED_ROW ", " FORCED_GOALS ", 'timeLimit': 1");

  test_assert_json (two_short, "moreMoves.0.wins", "0");
  test_assert_json (two_short, "moreMoves.1.wins", "10");
  test_assert_json (two_short, "moreMoves.4.winRate", "1");
  test_assert_json (two_short, "moreMovesPlayed", "20");

  /* The third move finds the queues empty, and might have been anything. */
  test_assert_json (halting, "moreMoves.0.undecided", "0");
  test_assert_json (halting, "moreMoves.1.undecided", "10");
  test_assert_json (halting, "moreMoves.1.winRateRange", "[0, 1]");

  /* No move puts out a fuse that has burnt down. */
  test_assert_json (fused, "moreMoves.4.wins", "0");
  test_assert_json (fused, "moreMovesPlayed", "0");

  test_assert_json (timed, "goals.0.meanShortfall", "6");
  test_assert_json (timed, "moreMoves", NULL);
}

/* On a plain board the casual bot does not look at its moves, so playing on is exactly the level
 * with more. This one is so small that it is often shuffled. */
static void
test_more_moves_are_the_longer_level (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['???\?', '???\?', '???\?', '???\?'], 'colors': 'RTGVB', "
                  "'refill': 'random', 'moves': 8, 'goals': [{'tile': 'R', 'count': 12}]}");
  PbBatch batch = get_batch ("casual", 300);
  g_autoptr (PbBatchResult) result = pb_batch_record (level, batch, &(PbWork){ .n_threads = 3 },
                                                      NULL);

  for (int n_moves = 1; n_moves <= PB_MORE_MOVES; n_moves++)
    {
      g_autoptr (PbLevel) longer = pb_level_with_number (level, "moves", 8 + n_moves, NULL);
      PbTally expected = { 0 };

      pb_batch_tally (longer, batch, NULL, &expected, NULL);
      g_assert_cmpint (expected.wins, >, result->tally.wins);
      g_assert_cmpint (pb_defeats_tally_with_moves (result->defeats, &result->tally, n_moves).wins,
                       ==, expected.wins);
    }
}

/* The expert does look, and its runs must still replay. */
static void
test_replay_with_more_moves (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['????\?', '????\?', '????\?', '????\?', '????\?'], 'specials': true, "
                  "'refill': 'random', 'moves': 3, 'goals': [{'tile': 'R', 'count': 25}]}");
  PbBatch batch = get_batch ("expert", 100);
  g_autoptr (PbBatchResult) result = pb_batch_record (level, batch, NULL, NULL);

  for (int i = 0; i < PB_MORE_MOVES; i++)
    {
      PbCount wins = result->defeats->further[i].wins;
      g_autoptr (PbLevel) longer = pb_level_with_number (level, "moves", 3 + i + 1, NULL);
      g_autoptr (JsonNode) script = NULL;
      g_autoptr (PbRun) run = NULL;

      g_assert_cmpint (wins.count, >, 0);
      script = pb_autoplay_record_played_on (level, batch.bot, batch.seed, wins.first.run,
                                             PB_MORE_MOVES);
      run = pb_script_play (longer, script, (PbRunLog){ 0 }, NULL);
      g_assert_cmpint (pb_run_get_state (run)->status, ==, PB_STATUS_WON);
      g_assert_cmpint (((const Match3State *) pb_run_get_state (run))->moves_left, ==, 0);
    }
}

static void
test_one_loss (void)
{
  static const char *const cases[][3] = {
    { FORCED_ROW ", 'moves': 2", SWAP SWAP,
      "No moves are left. Still needed: 3 × Red leaf and 1 layer of jelly." },
    { FORCED_ROW ", 'timeLimit': 1", SWAP "{'type': 'wait', 'ms': 1000}",
      "Time is up. Still needed: 3 × Red leaf, 3 × Gold sun and 2 layers of jelly." },
    { FORCED_ROW ", 'fuses': [{'cell': 'r1c3', 'moves': 1}]", SWAP,
      "The fuse at r1c4 has burnt down. Still needed: 3 × Red leaf, " },
    { FORCED_BOARD ", 'queues': ['T', 'V', 'B']", SWAP,
      "No swap makes a match. Still needed: 3 × Red leaf, " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&match3_game, "{" FORCED_GOALS ", %s}", cases[i][0]);
      g_autoptr (JsonNode) script = test_json ("{'actions': [%s]}", cases[i][1]);
      g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
      g_autofree char *text = pb_run_explain (run);

      test_assert_contains (text, cases[i][2]);
    }
}

static void
write_shard (const char *name, const char *first_run, const char *const *dropped_keys)
{
  g_autoptr (TestCliResult) result = test_cli ("simulate", "pack.json", "--runs", "5",
                                               "--first-run", first_run, "--json", NULL);
  g_autoptr (JsonNode) json = json_node_ref (result->json);
  g_autofree char *text = NULL;

  for (; dropped_keys != NULL && *dropped_keys != NULL; dropped_keys++)
    {
      g_autoptr (JsonNode) before = json;

      json = pb_json_with (before, *dropped_keys, NULL);
    }
  text = pb_json_write (json);
  g_free (test_write_file (name, text));
}

static void
test_merge (void)
{
  g_autoptr (JsonNode) whole = simulate (FORCED_ROW ", " FORCED_GOALS ", 'moves': 1");
  g_autoptr (TestCliResult) merged = NULL;
  g_autoptr (TestCliResult) with_stored = NULL;

  write_shard ("a.json", "0", NULL);
  write_shard ("b.json", "5", NULL);
  write_shard ("stored.json", "5",
               (const char *const[]){ "levels.0.whyLost", "levels.0.sums.score", NULL });

  merged = test_cli ("merge", "b.json", "a.json", "--json", NULL);
  g_assert_true (pb_json_equal (pb_json_lookup (merged->json, "levels.0.whyLost"), whole));
  test_assert_json (merged->json, "levels.0.means.score", "30");

  /* What an older result lacks is left out, and not halved. */
  with_stored = test_cli ("merge", "a.json", "stored.json", "--json", NULL);
  test_assert_json (with_stored->json, "levels.0.losses", "10");
  test_assert_json (with_stored->json, "levels.0.whyLost", NULL);
  test_assert_json (with_stored->json, "levels.0.means.score", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-defeats/goals", test_goals);
  g_test_add_func ("/match3-defeats/survivors-stand-against-a-goal",
                   test_survivors_stand_against_a_goal);
  g_test_add_func ("/match3-defeats/more-moves", test_more_moves);
  g_test_add_func ("/match3-defeats/more-moves-are-the-longer-level",
                   test_more_moves_are_the_longer_level);
  g_test_add_func ("/match3-defeats/replay-with-more-moves", test_replay_with_more_moves);
  g_test_add_func ("/match3-defeats/one-loss", test_one_loss);
  g_test_add_func ("/match3-defeats/merge", test_merge);
  return g_test_run ();
}
