/* The calibration's arithmetic, and trials on made-up levels. "-m thorough" gives the figures of
 * the manual. */

#include "simulated-players.h"
#include "support.h"

#include <math.h>

#define BOT_RUNS 200
#define N_UNSEEN 30
#define MAX_LEVELS (40 + N_UNSEEN)

/* The regression */

static const PbObservation points[] = { { { -1 }, 0.2, 0.03 },
                                        { { -1 }, 0.4, 0.03 },
                                        { { 1 }, 0.6, 0.03 },
                                        { { 1 }, 0.8, 0.03 } };

static PbRegressionPrior
make_prior (const guint *feature_sets, int n_feature_sets, const double *scatters, int n_scatters)
{
  static const double effect = 0.1;
  PbRegressionPrior prior = { feature_sets, n_feature_sets, &effect, 1, scatters, n_scatters };

  for (int f = 0; f < PB_MAX_FEATURES; f++)
    prior.least_spreads[f] = 1;
  return prior;
}

/* Each point weighs 1 / (0.03 + 0.1²) = 25. The slope's precision is 4 × 25 + 1 / 0.1² = 200, so it
 * is 25 × 0.8 / 200 = 0.1: half of what least squares gives. The intercept is 50 / 100.01. */
static void
test_worked_example (void)
{
  PbRegressionPrior prior = make_prior ((const guint[]){ 1 }, 1, (const double[]){ 0.1 }, 1);
  PbRegression fit = pb_regression_fit (points, G_N_ELEMENTS (points), &prior);
  double variance;
  double value = pb_regression_predict (&fit, (const double[PB_MAX_FEATURES]){ 2 }, &variance);

  g_assert_cmpfloat_with_epsilon (value, 50 / 100.01 + 2 * 0.1, 1e-12);
  g_assert_cmpfloat_with_epsilon (variance, 1 / 100.01 + 4 / 200.0 + 0.01, 1e-12);
}

static double
get_density (double x, double variance)
{
  return exp (-x * x / (2 * variance)) / sqrt (2 * G_PI * variance);
}

/* Bayes's rule, summed over a grid of lines: with and without a slope, at two sizes of scatter. */
static void
test_against_integration (void)
{
  static const PbObservation uneven[] = { { { -1.5 }, 0.1, 0.002 },
                                          { { -0.5 }, 0.5, 0.05 },
                                          { { 0.5 }, 0.4, 0.01 },
                                          { { 1.5 }, 0.7, 0.02 } };
  static const double scatters[] = { 0.1, 0.2 };
  const double step = 0.01;
  PbRegressionPrior prior = make_prior ((const guint[]){ 0, 1 }, 2, scatters, 2);
  PbRegression fit;
  double sums[3] = { 0 }; /* of 1, a new value at x = 3, and its square */
  double variance;
  double value;

  prior.least_spreads[0] = 2;
  for (int s = 0; s < 2; s++)
    for (int a = -100; a <= 200; a++)
      for (int b = -60; b <= 60; b++)
        {
          double weight = scatters[s] / 0.3 * step * get_density (a * step, 100)
                          * (step * get_density (b * step, 0.01) + (b == 0)) / 2;
          double expected = (a + b * 3 / 2.0) * step;

          for (const PbObservation *at = uneven; at < uneven + G_N_ELEMENTS (uneven); at++)
            weight *= get_density (at->value - (a + b * at->features[0] / 2) * step,
                                   at->variance + pow (scatters[s], 2))
                      * sqrt (2 * G_PI);
          sums[0] += weight;
          sums[1] += weight * expected;
          sums[2] += weight * (pow (expected, 2) + pow (scatters[s], 2));
        }

  fit = pb_regression_fit (uneven, G_N_ELEMENTS (uneven), &prior);
  value = pb_regression_predict (&fit, (const double[PB_MAX_FEATURES]){ 3 }, &variance);
  g_assert_cmpfloat_with_epsilon (fit.log_evidence, log (sums[0]), 1e-6);
  g_assert_cmpfloat_with_epsilon (value, sums[1] / sums[0], 1e-6);
  g_assert_cmpfloat_with_epsilon (variance, sums[2] / sums[0] - value * value, 1e-6);
}

/* Made-up levels */

static double
logistic (double x)
{
  return 1 / (1 + exp (-x));
}

static int
count_wins (double rate, int n_runs, PbRng *rng)
{
  int wins = 0;

  for (int i = 0; i < n_runs; i++)
    wins += test_uniform (rng) < rate;
  return wins;
}

/* Each bot has its own quirks on a level of a given @ease. Sets their true @rates. */
static TestLevel
make_level (double ease, double *rates, PbRng *rng)
{
  TestLevel level = { .played.likeness = pb_rng_next (rng) };

  for (int bot = 0; bot < PB_N_BOTS; bot++)
    {
      int wins;

      rates[bot] = logistic (ease + 2 * (bot - 1) + 0.7 * test_normal (rng));
      wins = count_wins (rates[bot], BOT_RUNS, rng);
      level.played.profile.tallies[bot] = (PbTally){ BOT_RUNS, wins, BOT_RUNS - wins };
    }
  level.played.profile.best_margin = tanh ((ease + 2) / 12) + 0.04 * test_normal (rng);
  level.played.profile.worst_margin = tanh ((ease - 2) / 12) + 0.04 * test_normal (rng);
  return level;
}

static void
set_truth (TestLevel *level, double truth, int n_attempts, PbRng *rng)
{
  level->truth = CLAMP (truth, 0, 1);
  level->played.effective_attempts = n_attempts;
  level->played.pass_rate = (double) count_wins (level->truth, n_attempts, rng) / n_attempts;
}

static gboolean
attempt_at_ease (gpointer ease, double skill, PbRng *rng)
{
  return test_uniform (rng) < logistic (*(double *) ease + 0.8 * skill);
}

/* The players are weaker than the casual bot, feel a level's ease less, and have quirks too. */
static TestLevel
make_played_level (int n_players, PbRng *rng)
{
  double rates[PB_N_BOTS];
  double ease = 1.6 * test_normal (rng);
  double felt = 0.7 * ease - 0.8 + 0.25 * test_normal (rng);
  TestLevel level = make_level (ease, rates, rng);
  double attempts = 0;
  double wins = 0;

  for (int i = -40; i <= 40; i++)
    {
      double rate = logistic (felt + 0.08 * i);
      double passed = get_density (i / 10.0, 1) * (1 - pow (1 - rate, 5));

      wins += passed;
      attempts += passed / rate;
    }
  level.truth = wins / attempts;
  test_playtest (&level.played, attempt_at_ease, &felt, n_players, rng);
  return level;
}

/* The error that is shown must be the error that new levels then have. */
static void
assert_honest (const TestScore *score)
{
  g_assert_cmpfloat (score->n_covered, >, 0.88 * score->n_unseen);
  g_assert_cmpfloat_with_epsilon (score->claimed_error / score->n_fitted,
                                  score->error / score->n_unseen, 0.02);
}

static void
test_players (void)
{
  static const struct
  {
    int n_levels;
    int n_players;
    double least_fitted;
  } cases[] = { { 30, 30, 0.95 }, { 12, 30, 0.6 }, { 30, 5, 0.6 } };
  PbRng rng = { 1 };

  for (guint c = 0; c < G_N_ELEMENTS (cases); c++)
    {
      g_autofree char *name = g_strdup_printf ("%d levels, %d players", cases[c].n_levels,
                                               cases[c].n_players);
      TestScore score = { 0 };

      while (score.n_trials < test_choose_count (15, 300))
        {
          TestLevel levels[MAX_LEVELS];

          for (int i = 0; i < cases[c].n_levels + N_UNSEEN; i++)
            levels[i] = make_played_level (cases[c].n_players, &rng);
          test_score_trial (&score, levels, cases[c].n_levels, cases[c].n_levels + N_UNSEEN);
        }
      test_score_print (&score, name);
      g_assert_cmpfloat (score.n_fitted, >=, cases[c].least_fitted * score.n_trials);
      g_assert_cmpfloat (score.true_error, <, 0.6 * score.bot_error);
      assert_honest (&score);
    }
}

static double
bend (int shape, double rate)
{
  double logit = log (rate / (1 - rate));
  double shapes[] = { 0.15 + 0.6 * rate, rate * rate, sqrt (rate), logistic (0.6 * logit - 1),
                      logistic (1.5 * logit + 1) };

  return shapes[shape % G_N_ELEMENTS (shapes)];
}

static void
test_function_of_one_bot (void)
{
  TestScore score = { 0 };
  PbRng rng = { 2 };

  for (int trial = 0; trial < test_choose_count (30, 600); trial++)
    {
      int bot = trial % PB_N_BOTS;
      int n_levels = pb_rng_between (&rng, 20, 40);
      TestLevel levels[MAX_LEVELS];

      for (int i = 0; i < n_levels + N_UNSEEN; i++)
        {
          double rates[PB_N_BOTS];

          levels[i] = make_level (1.6 * test_normal (&rng) + 1 - bot, rates, &rng);
          set_truth (&levels[i], bend (trial, rates[bot]) + 0.03 * test_normal (&rng), 200, &rng);
        }
      test_score_trial (&score, levels, n_levels, n_levels + N_UNSEEN);
    }
  test_score_print (&score, "a function of one bot");
  g_assert_cmpint (score.n_fitted, >=, 0.98 * score.n_trials);
  g_assert_cmpfloat (score.true_error / score.n_unseen, <, 0.045);
  assert_honest (&score);
}

static void
test_bots_never_win (void)
{
  TestScore score = { 0 };
  PbRng rng = { 3 };

  while (score.n_trials < test_choose_count (8, 300))
    {
      TestLevel levels[MAX_LEVELS];

      for (int i = 0; i < 20 + N_UNSEEN; i++)
        {
          double rates[PB_N_BOTS];
          double ease = test_normal (&rng);

          levels[i] = make_level (-30, rates, &rng);
          levels[i].played.profile.best_margin = -0.3 + 0.08 * ease + 0.02 * test_normal (&rng);
          set_truth (&levels[i], logistic (ease - 1), 100, &rng);
        }
      test_score_trial (&score, levels, 20, 20 + N_UNSEEN);
    }
  test_score_print (&score, "bots that never win");
  g_assert_cmpint (score.n_fitted, >=, 0.95 * score.n_trials);
  assert_honest (&score);
}

/* People's rate has nothing to do with the level: it is the same everywhere, or anything at all, or
 * another level's. */
static void
test_noise (void)
{
  TestScore score = { 0 };
  PbRng rng = { 4 };

  for (int trial = 0; trial < test_choose_count (60, 3000); trial++)
    {
      int n_levels = pb_rng_between (&rng, 10, 40);
      TestLevel levels[MAX_LEVELS];

      for (int i = 0; i < n_levels; i++)
        {
          levels[i] = make_played_level (10, &rng);
          if (trial % 3 == 0)
            set_truth (&levels[i], 0.4, pb_rng_between (&rng, 3, 200), &rng);
          else if (trial % 3 == 1)
            set_truth (&levels[i], test_uniform (&rng), 200, &rng);
          else
            {
              PbBotProfile *other = &levels[pb_rng_below (&rng, i + 1)].played.profile;
              PbBotProfile own = levels[i].played.profile;

              levels[i].played.profile = *other;
              *other = own;
            }
        }
      test_score_trial (&score, levels, n_levels, n_levels);
    }
  g_test_message ("noise: %d of %d fitted", score.n_fitted, score.n_trials);
  g_assert_cmpint (score.n_fitted, <=, score.n_trials / 50);
}

/* Single fits */

static void
make_played_levels (PbPlayedLevel *levels, int count)
{
  PbRng rng = { 5 };

  for (int i = 0; i < count; i++)
    levels[i] = make_played_level (100, &rng).played;
}

static void
test_too_few (void)
{
  PbPlayedLevel levels[30];
  PbCalibration calibration;
  g_autofree char *text = NULL;

  make_played_levels (levels, 30);
  g_assert_cmpint (pb_calibration_fit (NULL, 0, NULL).status, ==, PB_CALIBRATION_TOO_FEW_LEVELS);
  g_assert_true (pb_calibration_has_enough (levels, 10, &calibration));
  g_assert_false (pb_calibration_has_enough (levels, 9, &calibration));
  text = pb_calibration_describe (&calibration);
  test_assert_contains (text, "there are 9");

  /* Seven each are copies, hardly played, left undecided by a bot, and played under other rules. */
  for (int i = 0; i < 7; i++)
    {
      levels[i].likeness = levels[29].likeness;
      levels[7 + i].effective_attempts = 1;
      levels[14 + i].profile.tallies[PB_BOT_NOVICE].undecided = 50;
      levels[21 + i].profile.tallies[PB_BOT_CASUAL].other_rules = TRUE;
    }
  calibration = pb_calibration_fit (levels, 30, NULL);
  g_assert_cmpint (calibration.status, ==, PB_CALIBRATION_TOO_FEW_LEVELS);
  g_assert_cmpint (calibration.n_ample, ==, 2);
}

/* The error is what leaving each level out by hand gives. */
static void
test_held_out_error (void)
{
  PbPlayedLevel levels[16];
  PbCalibration calibration;
  double held_out[16];
  double error = 0;

  make_played_levels (levels, 16);
  for (int i = 0; i < 16; i++)
    levels[i].effective_attempts = 100;
  calibration = pb_calibration_fit (levels, 16, held_out);
  for (int i = 0; i < 16; i++)
    {
      PbPlayedLevel others[15];
      PbCalibration without;
      double predicted;

      for (int j = 0; j < 15; j++)
        others[j] = levels[j + (j >= i)];
      without = pb_calibration_fit (others, 15, NULL);
      predicted = pb_calibration_predict (&without, &levels[i].profile).value;
      g_assert_cmpfloat_with_epsilon (held_out[i], predicted, 1e-9);
      error += fabs (predicted - levels[i].pass_rate) / 16;
    }
  g_assert_cmpfloat_with_epsilon (calibration.held_out_error, error, 1e-9);
}

/* If a copy stayed in while its original was held out, the error would fall. */
static void
test_copies_and_order (void)
{
  PbPlayedLevel levels[24];
  PbPlayedLevel doubled[48];
  PbCalibration once;
  PbCalibration twice;

  make_played_levels (levels, 24);
  for (int i = 0; i < 48; i++)
    {
      doubled[i] = levels[23 - i % 24];
      doubled[i].effective_attempts /= 2;
    }
  once = pb_calibration_fit (levels, 24, NULL);
  twice = pb_calibration_fit (doubled, 48, NULL);
  g_assert_cmpint (twice.n_levels, ==, 48);
  g_assert_cmpfloat_with_epsilon (twice.held_out_error, once.held_out_error, 1e-9);
}

static void
test_weights (void)
{
  PbPlayedLevel levels[21];
  PbCalibration calibration;
  double before;

  make_played_levels (levels, 21);
  calibration = pb_calibration_fit (levels, 20, NULL);
  before = pb_calibration_predict (&calibration, &levels[20].profile).value;

  levels[20].pass_rate = before < 0.5;
  levels[20].effective_attempts = 1;
  calibration = pb_calibration_fit (levels, 21, NULL);
  g_assert_cmpfloat_with_epsilon (pb_calibration_predict (&calibration, &levels[20].profile).value,
                                  before, 0.015);
}

/* The fit follows the casual bot, and has never seen an expert that does badly. */
static void
test_wider_outside (void)
{
  PbPlayedLevel levels[30];
  PbBotProfile profile = { { { 200, 30, 170 }, { 200, 100, 100 }, { 200, 180, 20 } }, 0.16, -0.16 };
  PbCalibration calibration;
  PbInterval inside;
  PbInterval outside;

  make_played_levels (levels, 30);
  for (int i = 0; i < 30; i++)
    {
      levels[i].profile.tallies[PB_BOT_EXPERT] = profile.tallies[PB_BOT_EXPERT];
      levels[i].pass_rate = pb_tally_get_win_rate (&levels[i].profile.tallies[PB_BOT_CASUAL]);
    }
  calibration = pb_calibration_fit (levels, 30, NULL);
  inside = pb_calibration_predict (&calibration, &profile).interval;
  profile.tallies[PB_BOT_EXPERT] = (PbTally){ 200, 80, 120 };
  outside = pb_calibration_predict (&calibration, &profile).interval;
  g_assert_cmpfloat (outside.high - outside.low, >, 2 * (inside.high - inside.low));
}

static void
test_vague (void)
{
  PbReading reading = { .value = 0.5,
                        .ceiling = 0.5,
                        .interval = { 0.3, 0.7 },
                        .is_known = TRUE,
                        .is_won = TRUE,
                        .is_predicted = TRUE };

  g_assert_true (pb_reading_meets_target (&reading, (PbInterval){ 0.45, 0.55 }));
  reading.interval = (PbInterval){ 0.05, 0.95 };
  g_assert_false (pb_reading_meets_target (&reading, (PbInterval){ 0.45, 0.55 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/calibration/worked-example", test_worked_example);
  g_test_add_func ("/calibration/against-integration", test_against_integration);
  g_test_add_func ("/calibration/players", test_players);
  g_test_add_func ("/calibration/function-of-one-bot", test_function_of_one_bot);
  g_test_add_func ("/calibration/bots-never-win", test_bots_never_win);
  g_test_add_func ("/calibration/noise", test_noise);
  g_test_add_func ("/calibration/too-few", test_too_few);
  g_test_add_func ("/calibration/held-out-error", test_held_out_error);
  g_test_add_func ("/calibration/copies-and-order", test_copies_and_order);
  g_test_add_func ("/calibration/weights", test_weights);
  g_test_add_func ("/calibration/wider-outside", test_wider_outside);
  g_test_add_func ("/calibration/vague", test_vague);
  return g_test_run ();
}
