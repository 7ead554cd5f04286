/* The calibration, on simulated players who share no code with the bots. */

#include "../../analysis/simulated-players.h"
#include "match3-rules.h"
#include "pb-tune.h"
#include "support.h"

#include <math.h>

#define MOVE_MS 2500

/* What the goals would still need after @swap, with imagined tiles falling in. */
static int
imagine (const Match3State *state, const Match3Level *level, Match3Swap swap, PbRng *rng)
{
  Match3State imagined = *state;
  int needed = 0;

  imagined.rng.state = pb_rng_next (rng);
  match3_play_move (&imagined, level, swap);
  for (int i = 0; i < level->n_goals; i++)
    needed += 1000 * match3_state_still_needed (&imagined, level, i) / level->goals[i].count;
  return needed;
}

/* The player notices a few swaps at random, more with more skill, and takes the most promising. */
static gboolean
attempt (gpointer run, double skill, PbRng *rng)
{
  const Match3Level *level = pb_level_get_body (pb_run_get_level (run));
  const Match3State *state = (const Match3State *) pb_run_get_state (run);
  int n_noticed = (int) ceil (2.5 * exp (0.5 * skill));

  pb_run_restart (run, pb_rng_next (rng));
  while (state->base.status == PB_STATUS_PLAYING)
    {
      Match3Swap best = { 0 };
      int least_needed = G_MAXINT;

      for (int i = 0; i < n_noticed; i++)
        {
          Match3Swap swap = match3_swaps_get (&state->swaps, &state->board,
                                              pb_rng_below (rng, state->n_swaps));
          int needed = imagine (state, level, swap, rng);

          if (needed < least_needed)
            {
              best = swap;
              least_needed = needed;
            }
        }
      pb_run_advance (run, state->base.time_ms + MOVE_MS);
      pb_run_input (run, 0, match3_input_swap (best));
      pb_run_settle (run, 0);
    }
  return state->base.status == PB_STATUS_WON;
}

static void
test_sample_pack (void)
{
  TestScore score = test_score_sample_pack (pb_games_find (pb_games, "match3"), attempt, 20,
                                            test_choose_count (20, 1000));

  g_assert_cmpint (score.n_fitted, >, score.n_trials / 2);
  g_assert_cmpfloat (score.true_error, <, 0.7 * score.bot_error);
  g_assert_cmpfloat (score.n_covered, >, 0.7 * score.n_unseen);
}

static void
test_margins (void)
{
  g_autofree char *path = test_samples_path (pb_games_find (pb_games, "match3"));
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbLevel) level = pb_level_with_number (pb_pack_get_level (pack, 0), "goals.0.count",
                                                    200, NULL);
  double before = -1;

  for (int moves = 2; moves <= 8; moves += 3)
    {
      g_autoptr (PbLevel) short_level = pb_level_with_number (level, "moves", moves, NULL);
      PbBotProfile profile;

      g_assert_true (
        pb_bot_profile_play (short_level, (PbBatch){ .n_runs = 20 }, NULL, &profile, NULL));
      g_assert_cmpint (profile.tallies[PB_BOT_EXPERT].wins, ==, 0);
      g_assert_cmpfloat (profile.best_margin, >, before);
      g_assert_cmpfloat (profile.best_margin, <, 0);
      g_assert_cmpfloat (profile.worst_margin, <, profile.best_margin);
      before = profile.best_margin;
    }
}

static PbLikeness
get_likeness (const char *rows, int moves)
{
  g_autoptr (PbLevel) level = test_level (pb_games_find (pb_games, "match3"),
                                          "{'board': [%s], 'moves': %d}", rows, moves);

  return pb_level_get_likeness (level);
}

static void
test_likeness (void)
{
  PbLikeness likeness = get_likeness ("'RGB', 'GRR', 'BGT'", 5);

  g_assert_cmpuint (get_likeness ("'BGR', 'RRG', 'TGB'", 5), ==, likeness);
  g_assert_cmpuint (get_likeness ("'RGB', 'GRR', 'BGT'", 6), !=, likeness);
  g_assert_cmpuint (get_likeness ("'RGB', 'GRR', 'BGG'", 5), !=, likeness);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3/calibration/sample-pack", test_sample_pack);
  g_test_add_func ("/match3/calibration/margins-where-all-lose", test_margins);
  g_test_add_func ("/match3/calibration/likeness", test_likeness);
  return g_test_run ();
}
