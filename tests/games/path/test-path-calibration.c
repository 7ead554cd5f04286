/* The calibration, on simulated players who share no code with the bots. */

#include "../../analysis/simulated-players.h"
#include "path-rules.h"
#include "pb-tune.h"
#include "support.h"

#include <math.h>

#define MAX_LOOKS 5000

static gboolean
is_free (PbRun *trial, const PbRun *run, PbInput click)
{
  pb_run_set_state (trial, pb_run_get_state (run));
  pb_run_input (trial, 0, click);
  return path_state_is_leaving ((const PathState *) pb_run_get_state (trial));
}

/* The player looks at paths at random, and takes any blocked one for free as readily as another. */
static gboolean
attempt (gpointer run, double skill, PbRng *rng)
{
  g_autoptr (PbRun) trial = pb_run_new (pb_run_get_level (run), 0);
  const PathLevel *level = pb_level_get_body (pb_run_get_level (run));
  const PathState *state = (const PathState *) pb_run_get_state (run);
  double blunder_rate = 0.015 * exp (-0.7 * skill);
  int look_ms = (int) (90 * exp (-0.3 * skill));

  pb_run_restart (run, 0);
  for (int n_looks = 0; state->base.status == PB_STATUS_PLAYING && n_looks < MAX_LOOKS;)
    {
      int line = pb_rng_below (rng, (int) level->lines->len);
      int end = pb_rng_below (rng, path_line_count_heads (path_level_line (level, line)));
      PbInput click = path_input_click_head (level, path_head (line, end));

      if (path_state_is_gone (state, line))
        continue;

      n_looks++;
      pb_run_advance (run, state->base.time_ms + look_ms);
      if (is_free (trial, run, click) || test_uniform (rng) < blunder_rate)
        {
          pb_run_advance (run, state->base.time_ms + 3 * (gint64) look_ms);
          pb_run_input (run, 0, click);
          pb_run_settle (run, 0);
        }
    }
  return state->base.status == PB_STATUS_WON;
}

static void
test_sample_pack (void)
{
  TestScore score = test_score_sample_pack (pb_games_find (pb_games, "path"), attempt, 30,
                                            test_choose_count (100, 1000));

  g_assert_cmpint (score.n_fitted, ==, score.n_trials);
  g_assert_cmpfloat (score.claimed_error, <, 0.6 * score.error_of_mean);
  g_assert_cmpfloat (score.true_error, <, score.bot_error);
  g_assert_cmpfloat (score.n_covered, >, 0.8 * score.n_unseen);
}

static PbBotProfile
play_bots (PbLevel *level, const char *key, double value)
{
  g_autoptr (PbLevel) changed = pb_level_with_number (level, key, value, NULL);
  PbBotProfile profile;

  g_assert_true (pb_bot_profile_play (changed, (PbBatch){ .n_runs = 20 }, NULL, &profile, NULL));
  return profile;
}

static void
test_margins (void)
{
  g_autofree char *path = test_samples_path (pb_games_find (pb_games, "path"));
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  PbBotProfile roomy = play_bots (pb_pack_get_level (pack, 0), "levelTime", 600);
  PbBotProfile tight = play_bots (pb_pack_get_level (pack, 0), "levelTime", 30);

  for (int bot = 0; bot < PB_N_BOTS; bot++)
    g_assert_cmpint (roomy.tallies[bot].wins + tight.tallies[bot].wins, ==, 40);
  g_assert_cmpfloat (tight.worst_margin, >, 0);
  g_assert_cmpfloat (tight.worst_margin, <, roomy.worst_margin);
  g_assert_cmpfloat (tight.best_margin, <, roomy.best_margin);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/calibration/sample-pack", test_sample_pack);
  g_test_add_func ("/path/calibration/margins-where-all-win", test_margins);
  return g_test_run ();
}
