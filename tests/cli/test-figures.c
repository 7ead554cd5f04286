/* The command line claims no more than was measured. */

#include "support.h"

#include <string.h>

/* Two arrows that face each other, and one that is free. */
#define DEADLOCK                                                                                   \
  "{'cols': 4, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [2, 0]]}]}"
#define FREE "{'cols': 4, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}]}"

/* Every swap that matches needs a refill, and there is none. */
#define HALTING                                                                                    \
  "{'board': ['GTTV', 'TGRR', 'RRVR', 'VGTG'], 'moves': 3, 'refill': 'queue', "                    \
  "'goals': [{'tile': 'R', 'count': 9}], 'queues': ['', '', '', '']}"

static void
write_other_rules (void)
{
  test_write_json ("pack.json", "{'game': 'path', 'levels': ["
                                "{'id': 'free', 'notPlayed': ['portals', 'ice'], 'data': " FREE "},"
                                "{'id': 'stuck', 'notPlayed': ['portals'], 'data': " DEADLOCK "},"
                                "{'id': 'plain', 'data': " FREE "}]}");
}

static void
test_no_verdict_under_other_rules (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_other_rules ();
  result = test_cli ("solve", "pack.json", "--json", NULL);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_json (result->json, "levels.0.verdict", "'unknown'");
  test_assert_json (result->json, "levels.0.actions", "[]");
  test_assert_json (result->json, "levels.0.difficulty", NULL);
  test_assert_contains (pb_json_text (pb_json_lookup (result->json, "levels.0.why")), "portals");
  test_assert_contains (pb_json_text (pb_json_lookup (result->json, "levels.0.why")), "ice");
  test_assert_json (result->json, "levels.1.verdict", "'unknown'");
  test_assert_json (result->json, "levels.2.verdict", "'solved'");
}

static void
test_rates_under_other_rules (void)
{
  static const struct
  {
    const char *words[7];
    const char *flag;
  } cases[] = {
    { { "simulate" }, "levels.0.otherRules" },
    { { "sweep", "--param", "lives", "--values", "2" }, "levels.0.points.0.otherRules" },
    { { "tune", "--param", "lives", "--win-rate", "1", "-o", "tuned.json" },
      "levels.0.otherRules" },
    { { "compare", "--with", "plain" }, "levels.0.otherRules" },
    { { "diff", "empty.json" }, "levels.0.before.otherRules" },
  };

  write_other_rules ();
  test_write_json ("empty.json", "{'game': 'path', 'levels': []}");
  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      const char *const *words = cases[i / 2].words;
      const char *level = i % 2 == 0 ? "free" : "plain";
      g_autoptr (TestCliResult) text = test_cli (words[0], "pack.json", "--level", level, words[1],
                                                 words[2], words[3], words[4], words[5], words[6],
                                                 NULL);
      g_autoptr (TestCliResult) json = test_cli (words[0], "pack.json", "--level", level, "--json",
                                                 words[1], words[2], words[3], words[4], words[5],
                                                 words[6], NULL);

      g_test_message ("%s: %s%s", words[0], text->out, text->err);
      g_assert_cmpint (strstr (text->out, "under other rules") != NULL, ==, i % 2 == 0);
      test_assert_json (json->json, cases[i / 2].flag, i % 2 == 0 ? "true" : "false");
    }
}

static void
test_merge_keeps_other_rules (void)
{
  g_autoptr (TestCliResult) shard = NULL;
  g_autoptr (TestCliResult) merged = NULL;

  write_other_rules ();
  shard = test_cli ("simulate", "pack.json", "--json", NULL);
  g_free (test_write_file ("shard.json", shard->out));
  merged = test_cli ("merge", "shard.json", "--json", NULL);
  test_assert_json (merged->json, "levels.0.otherRules", "true");
  test_assert_json (merged->json, "levels.2.otherRules", "false");
}

static void
test_upgrades_under_other_rules (void)
{
  g_autoptr (TestCliResult) text = NULL;
  g_autoptr (TestCliResult) json = NULL;
  JsonNode *upgrades;

  test_write_json ("pack.json", "{'game': 'rogue-tetris', 'levels': [{'notPlayed': ['garbage'], "
                                "'data': {'goal': {'lines': 2}}}]}");
  text = test_cli ("upgrades", "pack.json", NULL);
  json = test_cli ("upgrades", "pack.json", "--json", NULL);
  test_assert_contains (text->out, "under other rules");
  test_assert_json (json->json, "levels.0.otherRules", "true");

  upgrades = pb_json_lookup (json->json, "levels.0.upgrades");
  g_assert_cmpuint (pb_json_length (upgrades), >, 0);
  for (guint i = 0; i < pb_json_length (upgrades); i++)
    test_assert_json (pb_json_at (upgrades, i), "verdict", "'unclear'");
}

static void
test_halting_runs (void)
{
  g_autoptr (TestCliResult) text = NULL;
  g_autoptr (TestCliResult) json = NULL;
  g_autoptr (TestCliResult) compared = NULL;

  test_write_json ("pack.json", "{'game': 'match3', 'levels': [{'id': 'a', 'data': " HALTING "}]}");
  text = test_cli ("simulate", "pack.json", NULL);
  json = test_cli ("simulate", "pack.json", "--json", NULL);
  compared = test_cli ("compare", "pack.json", "--with", "a", NULL);

  test_assert_contains (text->out, "wins 0–100% (1000 undecided) of 1000 runs");
  test_assert_json (json->json, "levels.0.winRateRange", "[0, 1]");
  test_assert_contains (compared->out, "0–100% (1000 undecided)");
  g_assert_null (strstr (compared->out, "winPercent"));
}

/* The expert never tops out in so few runs, and the novice always does. */
static void
test_survival_at_the_horizon (void)
{
  g_autoptr (TestCliResult) expert = NULL;
  g_autoptr (TestCliResult) novice = NULL;
  g_autoptr (TestCliResult) swept = NULL;

  test_write_json ("pack.json", "{'game': 'rogue-tetris', 'levels': [{'data': {}}]}");
  expert = test_cli ("simulate", "pack.json", "--bot", "expert", "--runs", "2", NULL);
  novice = test_cli ("simulate", "pack.json", "--bot", "novice", "--runs", "2", NULL);
  swept = test_cli ("sweep", "pack.json", "--param", "fallMs", "--values", "100", "--runs", "2",
                    NULL);

  test_assert_contains (expert->out, "lasts at least 20:00, scores at least");
  test_assert_contains (novice->out, "lasts");
  g_assert_null (strstr (novice->out, "at least"));
  test_assert_contains (swept->out, "the casual bot lasts");
}

static void
test_tests_can_be_cancelled (void)
{
  g_autoptr (PbPack) pack = test_pack ("{'game': 'path', 'levels': [{'data': " FREE ", 'tests': ["
                                       "{'actions': [{'type': 'wait', 'ms': 1}], "
                                       "'expect': {'status': 'playing'}}]}]}",
                                       NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) failures = pb_level_run_tests (pb_pack_get_level (pack, 0), cancellable);

  g_assert_cmpuint (failures->len, ==, 1);
  g_assert_null (failures->pdata[0]);

  g_cancellable_cancel (cancellable);
  g_assert_null (pb_level_run_tests (pb_pack_get_level (pack, 0), cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/other-rules/no-verdict", test_no_verdict_under_other_rules);
  g_test_add_func ("/figures/other-rules/rates", test_rates_under_other_rules);
  g_test_add_func ("/figures/other-rules/merge", test_merge_keeps_other_rules);
  g_test_add_func ("/figures/other-rules/upgrades", test_upgrades_under_other_rules);
  g_test_add_func ("/figures/halting-runs", test_halting_runs);
  g_test_add_func ("/figures/survival-at-the-horizon", test_survival_at_the_horizon);
  g_test_add_func ("/figures/tests-can-be-cancelled", test_tests_can_be_cancelled);
  return g_test_run ();
}
