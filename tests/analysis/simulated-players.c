#include "simulated-players.h"

#include "pb-pass-rate.h"
#include "support.h"

#include <math.h>

#define MAX_ATTEMPTS 5

double
test_uniform (PbRng *rng)
{
  return ldexp ((double) (pb_rng_next (rng) >> 11) + 0.5, -53);
}

double
test_normal (PbRng *rng)
{
  double radius = sqrt (-2 * log (test_uniform (rng)));

  return radius * cos (2 * G_PI * test_uniform (rng));
}

int
test_choose_count (int quick, int thorough)
{
  return g_test_thorough () ? thorough : quick;
}

void
test_playtest (PbPlayedLevel *level, TestAttempt attempt, gpointer data, int n_players, PbRng *rng)
{
  g_autofree PbAttempts *players = g_new0 (PbAttempts, n_players);
  PbPassRate pass;

  for (PbAttempts *player = players; player < players + n_players; player++)
    {
      double skill = test_normal (rng);

      for (; player->wins == 0 && player->attempts < MAX_ATTEMPTS; player->attempts++)
        player->wins = attempt (data, skill, rng);
    }

  pass = pb_pass_rate_estimate (players, n_players, (PbAttempts){ 0 });
  level->pass_rate = pass.rate;
  level->effective_attempts = pass.effective_attempts;
}

void
test_score_trial (TestScore *score, const TestLevel *levels, int n_fitted, int count)
{
  g_autofree PbPlayedLevel *played = g_new (PbPlayedLevel, n_fitted);
  PbCalibration calibration;

  for (int i = 0; i < n_fitted; i++)
    played[i] = levels[i].played;
  calibration = pb_calibration_fit (played, n_fitted, NULL);

  score->n_trials++;
  if (calibration.status != PB_CALIBRATION_FITTED)
    {
      g_assert_false (pb_calibration_predict (&calibration, &played[0].profile).is_known);
      return;
    }

  score->n_fitted++;
  score->claimed_error += calibration.held_out_error;
  score->error_of_mean += calibration.error_of_mean;
  for (const TestLevel *level = levels + n_fitted; level < levels + count; level++)
    {
      PbReading reading = pb_calibration_predict (&calibration, &level->played.profile);

      g_assert_true (reading.is_known);
      score->n_unseen++;
      score->n_covered += reading.interval.low <= level->truth
                          && level->truth <= reading.interval.high;
      score->error += fabs (reading.value - level->played.pass_rate);
      score->true_error += fabs (reading.value - level->truth);
      score->bot_error += fabs (pb_tally_get_win_rate (&reading.tally) - level->truth);
      score->width += reading.interval.high - reading.interval.low;
    }
}

void
test_score_print (const TestScore *score, const char *name)
{
  double per_fit = 100.0 / MAX (score->n_fitted, 1);
  double per_level = 100.0 / MAX (score->n_unseen, 1);

  g_test_message ("%s: %d of %d fitted; held out %.1f, the mean %.1f; unseen %.1f; from the truth "
                  "%.1f, the casual bot %.1f; %.1f%% covered, %.0f wide",
                  name, score->n_fitted, score->n_trials, per_fit * score->claimed_error,
                  per_fit * score->error_of_mean, per_level * score->error,
                  per_level * score->true_error, per_level * score->bot_error,
                  per_level * score->n_covered, per_level * score->width);
}

TestScore
test_score_sample_pack (const PbGame *game, TestAttempt attempt, int n_fitted, int n_for_truth)
{
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  int count = (int) pb_pack_get_length (pack);
  g_autofree TestLevel *levels = g_new0 (TestLevel, count);
  PbBatch batch = { .seed = 1,
                    .n_runs = test_choose_count (20, pb_bot_profile_usual_batch (game).n_runs) };
  TestScore score = { 0 };
  PbRng rng = { 17 };

  for (int i = 0; i < count; i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autoptr (PbRun) run = pb_run_new (level, 0);

      test_playtest (&levels[i].played, attempt, run, n_for_truth, &rng);
      levels[i].truth = levels[i].played.pass_rate;
      test_playtest (&levels[i].played, attempt, run, 30, &rng);
      levels[i].played.likeness = pb_level_get_likeness (level);
      g_assert_true (pb_bot_profile_play (level, batch, NULL, &levels[i].played.profile, NULL));
    }

  for (int trial = 0; trial < test_choose_count (5, 100); trial++)
    {
      for (int i = 0; i < n_fitted; i++)
        {
          int other = pb_rng_between (&rng, i, count - 1);
          TestLevel drawn = levels[other];

          levels[other] = levels[i];
          levels[i] = drawn;
        }
      test_score_trial (&score, levels, n_fitted, count);
    }
  test_score_print (&score, game->id);
  return score;
}
