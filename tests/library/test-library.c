/* libplaybench as a game uses it. The match-3 level and its results are the spec's worked example.
 */

#include <glib.h>
#include <playbench.h>
#include <string.h>

#define WINNING_SWAP "{\"type\": \"swap\", \"a\": \"r3c3\", \"b\": \"r3c4\"}"
#define EXAMPLE_DATA                                                                               \
  "{\"board\": [\"GTTV\", \"TGRR\", \"RRVR\", \"VGTG\"], \"moves\": 1, \"refill\": \"queue\","     \
  " \"goals\": [{\"type\": \"collect\", \"tile\": \"R\", \"count\": 6}],"                          \
  " \"queues\": [\"RT\", \"RR\", \"RT\", \"\"]}"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlaybenchPack, playbench_pack_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlaybenchRun, playbench_run_free)

static PlaybenchPack *
parse (const char *text)
{
  g_autofree char *error = NULL;
  PlaybenchPack *pack = playbench_pack_parse (text, strlen (text), &error);

  g_assert_cmpstr (error, ==, NULL);
  return pack;
}

static PlaybenchPack *
parse_example (void)
{
  return parse ("{\"game\": \"match3\", \"name\": \"Two\", \"levels\": [{\"id\": \"first\", "
                "\"data\": " EXAMPLE_DATA "}, {\"id\": \"second\", \"data\": " EXAMPLE_DATA "}]}");
}

/* The pack is freed before the run. */
static PlaybenchRun *
start_example (void)
{
  g_autoptr (PlaybenchPack) pack = parse_example ();

  return playbench_run_start (pack, 0, 1, NULL);
}

/* Takes @text. */
static void
assert_has (char *text, const char *part)
{
  g_assert_nonnull (text);
  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
  playbench_free (text);
}

static void
test_pack (void)
{
  g_autoptr (PlaybenchPack) pack = parse_example ();

  g_assert_cmpstr (playbench_pack_get_game (pack), ==, "match3");
  g_assert_cmpstr (playbench_pack_get_name (pack), ==, "Two");
  g_assert_cmpint (playbench_pack_count_levels (pack), ==, 2);
  g_assert_cmpint (playbench_pack_find_level (pack, "second"), ==, 1);
  g_assert_cmpint (playbench_pack_find_level (pack, "third"), ==, -1);
  assert_has (playbench_pack_dup_level (pack, 1), "\"id\": \"second\"");
  g_assert_null (playbench_pack_dup_level (pack, 2));
}

static void
test_bad_packs (void)
{
  g_autoptr (PlaybenchPack) pack = parse_example ();
  char *error = NULL;

  g_assert_null (playbench_pack_load ("no-such-pack.json", &error));
  assert_has (error, "no-such-pack.json");
  g_assert_null (playbench_pack_parse ("{\"game\": \"path\"}", 9, &error));
  assert_has (error, "line 1");
  g_assert_null (playbench_pack_parse ("", 0, NULL));
  g_assert_null (playbench_run_start (pack, 2, 1, &error));
  assert_has (error, "index 2");
  g_assert_null (playbench_run_start (pack, -1, 1, NULL));
}

/* The swap takes 150 ms, and each of the two clears 350. */
static void
test_game_loop (void)
{
  g_autoptr (PlaybenchRun) run = start_example ();
  PlaybenchEvent event;
  int n_cleared = 0;

  playbench_run_advance (run, 1000);
  g_assert_true (playbench_run_takes_input (run, 0));
  g_assert_false (playbench_run_takes_input (run, 1));
  g_assert_true (playbench_run_input (run, WINNING_SWAP, NULL));
  g_assert_cmpint (playbench_run_get_time_ms (run), ==, 1000);
  g_assert_false (playbench_run_takes_input (run, 0));

  g_assert_true (playbench_run_next_event (run, &event));
  g_assert_cmpstr (event.type, ==, "swap");
  g_assert_cmpint (event.time_ms, ==, 1000);
  g_assert_cmpint (event.col, ==, 2);
  g_assert_cmpint (event.row, ==, 2);
  g_assert_false (playbench_run_next_event (run, &event));

  for (int frame = 0; frame < 60; frame++)
    {
      playbench_run_advance (run, 17);
      while (playbench_run_next_event (run, &event))
        n_cleared += g_str_equal (event.type, "tile-cleared");
    }
  g_assert_cmpint (n_cleared, ==, 6);
  g_assert_cmpint (playbench_run_get_status (run), ==, PLAYBENCH_WON);
  g_assert_cmpint (playbench_run_get_time_ms (run), ==, 1850);
  assert_has (playbench_run_dup_state (run), "\"reason\": \"goals-met\"");
}

static void
test_bad_actions (void)
{
  g_autoptr (PlaybenchRun) run = start_example ();
  g_autofree char *before = playbench_run_dup_state (run);
  char *error = NULL;

  g_assert_false (playbench_run_input (run, "{\"type\": \"jump\"}", &error));
  assert_has (error, "no action “jump”");
  g_assert_false (playbench_run_input (run, "{\"type\": \"wait\", \"ms\": 5}", &error));
  assert_has (error, "lasts for a time");
  g_assert_false (playbench_run_play (run, "{\"type\": \"swap\", \"a\": \"r1c1\"}", &error));
  assert_has (error, "/b");
  g_assert_false (playbench_run_play (run, "{\"type\": \"wait\", \"delayAfterMs\": 5}", NULL));
  g_assert_false (playbench_run_play (run, "\xff[", NULL));
  assert_has (playbench_run_dup_state (run), before);
}

static void
test_copy (void)
{
  g_autoptr (PlaybenchRun) run = start_example ();
  g_autoptr (PlaybenchRun) copy = playbench_run_copy (run);

  g_assert_true (
    playbench_run_play (run, "{\"type\": \"swap\", \"a\": \"r1c1\", \"b\": \"r2c1\"}", NULL));
  g_assert_true (playbench_run_play (copy, WINNING_SWAP, NULL));
  g_assert_cmpint (playbench_run_get_status (run), ==, PLAYBENCH_LOST);
  g_assert_cmpint (playbench_run_get_status (copy), ==, PLAYBENCH_WON);
}

static void
test_next_level (void)
{
  g_autoptr (PlaybenchRun) first = start_example ();
  g_autoptr (PlaybenchRun) second = NULL;
  char *error = NULL;

  g_assert_null (playbench_run_start_next (first, 1, &error));
  assert_has (error, "Only a win");

  playbench_run_play (first, WINNING_SWAP, NULL);
  second = playbench_run_start_next (first, 1, NULL);
  g_assert_cmpint (playbench_run_get_status (second), ==, PLAYBENCH_PLAYING);

  playbench_run_play (second, WINNING_SWAP, NULL);
  g_assert_null (playbench_run_start_next (second, 1, &error));
  assert_has (error, "index 2");
}

/* The first field is won by its first cut, and its seven lives go on to the second. */
static void
test_carry (void)
{
  g_autoptr (PlaybenchPack) pack = parse (
    "{\"game\": \"farmix\", \"levels\": [{\"data\": {\"lives\": 7, \"winOccupyRatio\": 0.5,"
    " \"initialBears\": 0, \"wolfSpeed\": 0, \"spawns\": {\"wolves\": [[40, 5]]}}}, {\"data\": "
    "{}}]}");
  g_autoptr (PlaybenchRun) first = playbench_run_start (pack, 0, 1, NULL);
  g_autoptr (PlaybenchRun) second = NULL;

  playbench_run_play (first, "{\"type\": \"move\", \"dir\": \"up\", \"steps\": 26}", NULL);
  playbench_run_advance (first, 5000);
  second = playbench_run_start_next (first, 1, NULL);
  g_assert_nonnull (second);
  assert_has (playbench_run_dup_state (second), "\"lives\": 7");
}

/* The build defines PB_VERSION from the project's version. */
static void
test_version (void)
{
  g_assert_cmpstr (playbench_get_version (), ==, PB_VERSION);
  g_assert_true (g_regex_match_simple ("^\\d+\\.\\d+\\.\\d+$", playbench_get_version (), 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/version", test_version);
  g_test_add_func ("/library/pack", test_pack);
  g_test_add_func ("/library/bad-packs", test_bad_packs);
  g_test_add_func ("/library/game-loop", test_game_loop);
  g_test_add_func ("/library/bad-actions", test_bad_actions);
  g_test_add_func ("/library/copy", test_copy);
  g_test_add_func ("/library/next-level", test_next_level);
  g_test_add_func ("/library/carry", test_carry);
  return g_test_run ();
}
