/* The upgrade report, and long and endless runs. */

#include "pb-upgrade-verdict.h"
#include "support.h"

#include <math.h>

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

/* Five looks leave 1% for each. The tables give z = 2.576, and t = 2.756 for 29 degrees of freedom.
 * 1 to 30 have a variance of 77.5. If no pair of 100 differs, the interval ends at z² / (100 + z²).
 */
static void
test_interval_for_looks (void)
{
  PbMoments moments = { 0 };
  PbPairedWins wins = { .count = 100 };

  for (int i = 1; i <= 30; i++)
    pb_moments_add (&moments, i);
  g_assert_cmpfloat_with_epsilon (pb_moments_estimate_for_looks (&moments, 5).high,
                                  15.5 + 2.756 * sqrt (77.5 / 30), 0.003);
  g_assert_cmpfloat_with_epsilon (pb_paired_wins_estimate_for_looks (&wins, 5).high, 0.0622,
                                  0.0001);
  g_assert_cmpint (
    pb_upgrade_plan_count_rounds ((PbUpgradePlan){ .first_pairs = 75, .max_pairs = 1200 }), ==, 5);
}

#define AROUND(mean, reach)                                                                        \
  {                                                                                                \
    (mean), (mean) - (reach), (mean) + (reach)                                                     \
  }

static PbUpgradeReport *
report_new (const char *data, int max_pairs)
{
  g_autofree char *path = write_pack (data);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  return pb_upgrade_report_new (
    pb_pack_get_level (pack, 0),
    (PbUpgradePlan){ pb_game_get_analysis (pb_pack_get_game (pack))->bots, PB_N_BOTS, 1, 0,
                     MIN (20, max_pairs), max_pairs });
}

/* The others' mean gain is under 12.5%, so the bar for dominance is +25%. */
static void
test_rule (void)
{
  static const struct
  {
    PbEstimate score;
    PbEstimate survival;
    PbWorth worth;
    gboolean is_open;
  } cases[] = {
    { AROUND (0.9, 0.2), AROUND (0, 0.1), PB_WORTH_DOMINANT, FALSE },
    { AROUND (0.3, 0.1), AROUND (0, 0), PB_WORTH_HELPS, TRUE },
    { AROUND (0.02, 0.01), AROUND (0, 0.04), PB_WORTH_USELESS, FALSE },
    { AROUND (0, 0.2), AROUND (0, 0), PB_WORTH_UNCLEAR, TRUE },
    { AROUND (0.1, 0.05), AROUND (-0.2, 0.1), PB_WORTH_MIXED, FALSE },
    { AROUND (0, 0), AROUND (-0.2, 0.1), PB_WORTH_HARMS, FALSE },
    { AROUND (-0.22, 0.18), AROUND (0.14, 0.1), PB_WORTH_UNCLEAR, TRUE },
    { AROUND (0.1, 0.05), AROUND (0, 0), PB_WORTH_HELPS, FALSE },
  };
  g_autoptr (PbUpgradeReport) report = report_new ("", 60);
  PbUpgradeCell *small = &report->rows[2].cells[0];

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      report->rows[i].cells[0].n_pairs = 60;
      report->rows[i].cells[0].effects[PB_EFFECT_SCORE].gain = cases[i].score;
      report->rows[i].cells[0].effects[PB_EFFECT_TIME].gain = cases[i].survival;
    }
  pb_upgrade_report_judge (report, 0);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (report->rows[i].cells[0].worth, ==, cases[i].worth);
      g_assert_cmpint (report->rows[i].cells[0].is_open, ==, cases[i].is_open);
    }

  small->n_cut_off = 31;
  pb_upgrade_report_judge (report, 0);
  g_assert_cmpint (small->worth, !=, PB_WORTH_USELESS);
  small->effects[PB_EFFECT_SCORE].gain = (PbEstimate) AROUND (0, 0.01);
  pb_upgrade_report_judge (report, 0);
  g_assert_true (small->is_untested && !small->is_open);
  small->n_cut_off = 0;
  small->n_pairs = 59;
  pb_upgrade_report_judge (report, 0);
  g_assert_cmpint (small->worth, !=, PB_WORTH_USELESS);
}

static void
test_for_whom (void)
{
  static const struct
  {
    PbWorth worths[PB_N_BOTS];
    const char *overall;
    const char *text;
  } cases[] = {
    { { PB_WORTH_USELESS, PB_WORTH_USELESS, PB_WORTH_USELESS },
      "useless",
      "Useless to all three." },
    { { PB_WORTH_USELESS, PB_WORTH_USELESS, PB_WORTH_DOMINANT },
      "depends",
      "Dominant for Expert. Useless to Novice and Casual." },
    { { PB_WORTH_USELESS, PB_WORTH_UNCLEAR, PB_WORTH_USELESS },
      "depends",
      "Useless to Novice and Expert." },
    { { PB_WORTH_HELPS, PB_WORTH_DOMINANT, PB_WORTH_HELPS },
      "helps",
      "Helps all three. Dominant for Casual." },
    { { PB_WORTH_UNCLEAR, PB_WORTH_UNCLEAR, PB_WORTH_UNCLEAR }, "unclear", "No verdict." },
  };
  g_autoptr (PbUpgradeReport) report = report_new ("", 60);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PbUpgradeRow *row = &report->rows[i];
      g_autofree char *text = NULL;

      for (int column = 0; column < PB_N_BOTS; column++)
        row->cells[column].worth = cases[i].worths[column];
      text = pb_upgrade_row_describe (report, row, " ");
      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_cmpstr (pb_worth_get_code (pb_upgrade_row_get_worth (report, row)), ==,
                       cases[i].overall);
    }
}

static PbUpgradeReport *
report_play (int favourite)
{
  PbUpgradeReport *report = report_new (SHORT_RUN, 100);

  while (!pb_upgrade_report_is_complete (report))
    {
      g_autoptr (PbUpgradeStep) step = pb_upgrade_report_plan_step (report, favourite);

      g_assert_true (pb_upgrade_step_play (step, NULL, NULL));
      pb_upgrade_report_add (report, step);
    }
  return report;
}

/* The rounds have 20, 40, 80 and 100 pairs. More Choices, the 13th, has no offer to widen, and is
 * known to be useless at the first round with 60. */
static void
test_rounds (void)
{
  g_autoptr (PbUpgradeReport) report = report_play (-1);
  g_autoptr (PbUpgradeReport) reordered = report_play (7);

  for (int column = 0; column < PB_N_BOTS; column++)
    {
      g_assert_cmpint (report->rows[12].cells[column].n_pairs, ==, 80);
      g_assert_cmpint (report->rows[12].cells[column].worth, ==, PB_WORTH_USELESS);
      for (int row = 0; row < report->n_rows; row++)
        {
          const PbUpgradeCell *cell = &report->rows[row].cells[column];
          const PbUpgradeCell *other = &reordered->rows[row].cells[column];

          g_assert_true (!cell->is_open || cell->n_pairs == 100);
          g_assert_cmpint (cell->n_pairs, ==, other->n_pairs);
          g_assert_cmpfloat (cell->effects[PB_EFFECT_SCORE].gain.high, ==,
                             other->effects[PB_EFFECT_SCORE].gain.high);
        }
    }
}

/* Rounds go on with the next seeds, so they end with the mean of one long batch. */
static void
test_options (void)
{
  g_autofree char *path = write_pack ("'maxPieces': 6, 'goal': {'lines': 1}");
  g_autoptr (TestCliResult) rounds = test_cli ("upgrades", path, "--max-runs=90", "--json", NULL);
  g_autoptr (TestCliResult) novice = test_cli ("upgrades", path, "--runs=90", "--bot=novice",
                                               "--json", NULL);
  g_autoptr (TestCliResult) both = test_cli ("upgrades", path, "--runs=9", "--max-runs=90", NULL);
  JsonNode *bomb = pb_json_lookup (rounds->json, "levels.0.upgrades.7");
  JsonNode *alone = pb_json_lookup (novice->json, "levels.0.upgrades.7");

  test_assert_json (rounds->json, "bot", "'casual'");
  test_assert_json (rounds->json, "runs", "75");
  test_assert_json (bomb, "bots.novice.runs", "90");
  g_assert_true (
    pb_json_equal (pb_json_get (bomb, "score"), pb_json_lookup (bomb, "bots.casual.score")));
  g_assert_true (pb_json_equal (pb_json_lookup (alone, "score.without"),
                                pb_json_lookup (bomb, "bots.novice.score.without")));
  test_assert_json (novice->json, "bot", "'novice'");
  test_assert_json (alone, "bots", NULL);
  g_assert_cmpint (both->status, ==, 2);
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
  g_test_add_func ("/upgrades/interval-for-looks", test_interval_for_looks);
  g_test_add_func ("/upgrades/rule", test_rule);
  g_test_add_func ("/upgrades/for-whom", test_for_whom);
  g_test_add_func ("/upgrades/rounds", test_rounds);
  g_test_add_func ("/upgrades/options", test_options);
  g_test_add_func ("/upgrades/pairs", test_pairs);
  g_test_add_func ("/upgrades/wins-that-all-agree", test_wins_that_all_agree);
  g_test_add_func ("/upgrades/merge", test_merge);
  g_test_add_func ("/upgrades/horizon", test_horizon);
  return g_test_run ();
}
