/* The upgrade report, and long and endless runs. */

#include "pb-upgrade-report.h"
#include "support.h"

/* With no level-up in reach, no card changes a run. */
#define SHORT_RUN "'maxPieces': 12, 'firstLevelExp': 999999"

static char *
write_pack (const char *data)
{
  g_autoptr (JsonNode) json = test_json (
    "{'game': 'rogue-tetris', 'levels': [{'id': 'a', 'data': {%s}}]}", data);
  g_autofree char *text = pb_json_write (json);

  return test_write_file ("pack.json", text);
}

/* 1 to 7 have a variance of 14/3, and t is 2.447 for six degrees of freedom. */
static void
test_interval (void)
{
  PbMoments moments = { 0 };

  for (int i = 1; i <= 7; i++)
    pb_moments_add (&moments, i);
  g_assert_cmpfloat (pb_moments_estimate (&moments).mean, ==, 4);
  g_assert_cmpfloat_with_epsilon (pb_moments_estimate (&moments).high, 5.998, 0.003);
}

#define AROUND(mean, reach)                                                                        \
  {                                                                                                \
    (mean), (mean) - (reach), (mean) + (reach)                                                     \
  }

static void
test_rule (void)
{
  static const struct
  {
    PbEstimate score;
    PbEstimate survival;
    PbWorth worth;
  } cases[] = {
    { AROUND (0.9, 0.2), AROUND (0, 0.1), PB_WORTH_DOMINANT },
    { AROUND (0.3, 0.1), AROUND (0, 0), PB_WORTH_HELPS },
    { AROUND (0.02, 0.01), AROUND (0, 0.04), PB_WORTH_USELESS },
    { AROUND (0, 0.2), AROUND (0, 0), PB_WORTH_UNCLEAR },
    { AROUND (0.2, 0.1), AROUND (-0.2, 0.1), PB_WORTH_MIXED },
    { AROUND (0, 0), AROUND (-0.2, 0.1), PB_WORTH_HARMS },
    { AROUND (-0.22, 0.18), AROUND (0.14, 0.1), PB_WORTH_UNCLEAR },
  };
  g_autofree PbUpgradeReport *report = g_malloc0 (sizeof *report
                                                  + G_N_ELEMENTS (cases) * sizeof (PbUpgradeRow));

  report->batch.n_runs = 60;
  report->is_endless = TRUE;
  report->n_measures = 2;
  report->n_rows = G_N_ELEMENTS (cases);
  for (int i = 0; i < report->n_rows; i++)
    {
      report->rows[i].effects[PB_MEASURE_SCORE].gain = cases[i].score;
      report->rows[i].effects[PB_MEASURE_TIME].gain = cases[i].survival;
    }
  pb_upgrade_report_judge (report);
  for (int i = 0; i < report->n_rows; i++)
    g_assert_cmpint (report->rows[i].worth, ==, cases[i].worth);

  report->rows[2].n_cut_off = 31;
  pb_upgrade_report_judge (report);
  g_assert_cmpint (report->rows[2].worth, !=, PB_WORTH_USELESS);
  report->rows[2].n_cut_off = 0;
  report->batch.n_runs = 59;
  pb_upgrade_report_judge (report);
  g_assert_cmpint (report->rows[2].worth, !=, PB_WORTH_USELESS);
}

/* The multiplier adds a fifth to the same play. More Choices, the 13th, has no offer to widen. */
static void
test_pairs (void)
{
  g_autofree char *path = write_pack (SHORT_RUN);
  g_autoptr (TestCliResult) one = test_cli ("upgrades", path, "--runs=8", "--json", "--threads=1",
                                            NULL);
  g_autoptr (TestCliResult) three = test_cli ("upgrades", path, "--runs=8", "--json", "--threads=3",
                                              NULL);
  g_autoptr (TestCliResult) single = test_cli ("upgrades", path, "--runs=1", NULL);
  JsonNode *rows = pb_json_lookup (one->json, "levels.0.upgrades");

  g_assert_cmpstr (one->out, ==, three->out);
  g_assert_cmpuint (pb_json_length (rows), ==, 15);
  g_assert_cmpfloat_with_epsilon (json_node_get_double (pb_json_lookup (rows, "0.score.gain.mean")),
                                  0.2, 0.005);
  test_assert_json (rows, "0.timeMs.difference.interval", "[0, 0]");
  test_assert_json (rows, "0.winRate", NULL);
  test_assert_json (rows, "12.score.difference.interval", "[0, 0]");
  test_assert_json (rows, "12.verdict", "'unclear'");
  g_assert_cmpint (single->status, ==, 2);
}

/* Every run reaches a score of 1. For none of 8, Wilson's interval ends at 3.8415 / 11.8415. */
static void
test_wins_that_all_agree (void)
{
  g_autofree char *path = write_pack ("'goal': {'score': 1}");
  g_autoptr (TestCliResult) result = test_cli ("upgrades", path, "--runs=8", NULL);

  test_assert_contains (result->out, "+0 pt (-32…+32)");
  g_assert_null (strstr (result->out, "(+0…+0)"));
}

static void
test_horizon (void)
{
  g_autofree char *path = write_pack ("");
  g_autoptr (TestCliResult) result = test_cli ("simulate", path, "--bot=expert", "--runs=1",
                                               "--json", NULL);

  test_assert_json (result->json, "levels.0.undecided", "1");
  test_assert_json (result->json, "levels.0.means.timeMs", "1200000");
  test_assert_json (result->json, "levels.0.course.stepMs", "16000");
  test_assert_json (result->json, "levels.0.course.milestones.0.number", "2");
  test_assert_json (result->json, "levels.0.course.milestones.0.share", "1");
}

/* Runs of different lengths give the shards different steps. */
static void
test_merge (void)
{
  g_autofree char *path = write_pack ("");
  g_autoptr (TestCliResult) whole = test_cli ("simulate", path, "--runs=5", "--json", NULL);
  g_autoptr (TestCliResult) merged = NULL;

  for (int i = 0; i < 5; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i);
      g_autoptr (TestCliResult) shard = test_cli ("simulate", path, "--runs=1", "--first-run",
                                                  number, "--json", NULL);

      g_free (test_write_file (number, shard->out));
    }
  merged = test_cli ("merge", "3", "0", "4", "2", "1", "--json", NULL);
  g_assert_cmpint (merged->status, ==, 0);
  g_assert_cmpstr (merged->out, ==, whole->out);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/upgrades/interval", test_interval);
  g_test_add_func ("/upgrades/rule", test_rule);
  g_test_add_func ("/upgrades/pairs", test_pairs);
  g_test_add_func ("/upgrades/wins-that-all-agree", test_wins_that_all_agree);
  g_test_add_func ("/upgrades/merge", test_merge);
  g_test_add_func ("/upgrades/horizon", test_horizon);
  return g_test_run ();
}
