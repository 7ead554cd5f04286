/* Trials of the calibration on simulated players, whose true pass rates can be known. */

#pragma once

#include "pb-calibration.h"
#include "pb-run.h"

typedef struct
{
  PbPlayedLevel played;
  double truth; /* the pass rate of very many such players */
} TestLevel;

/* Sums over trials. Starts as zeros. */
typedef struct
{
  int n_trials;
  int n_fitted;
  double claimed_error; /* these two are summed over the fitted trials */
  double error_of_mean;
  int n_unseen; /* levels that were predicted, and not fitted; the rest are sums over these */
  int n_covered;
  double error;      /* against what their players did */
  double true_error; /* against the truth */
  double bot_error;  /* of the casual bot's win rate, against the truth */
  double width;
} TestScore;

double test_uniform (PbRng *rng);
double test_normal (PbRng *rng);
/* A quick count with --mode=quick, the default, and otherwise one that gives steady figures. */
int test_choose_count (int quick, int thorough);

/* Whether a player of @skill, a standard normal number, wins one attempt. */
typedef gboolean (*TestAttempt) (gpointer data, double skill, PbRng *rng);
/* Each of @n_players new players tries until the first win, five times at most. Sets the pass rate
 * and the effective attempts. */
void
test_playtest (PbPlayedLevel *level, TestAttempt attempt, gpointer data, int n_players, PbRng *rng);

/* Fits the first @n_fitted of @count levels, and predicts the rest. */
void test_score_trial (TestScore *score, const TestLevel *levels, int n_fitted, int count);
void test_score_print (const TestScore *score, const char *name);

/* The bots and simulated players play the game's sample pack: @attempt is given a PbRun. Each trial
 * fits @n_fitted levels, drawn at random, and predicts the others. The pass rate of @n_for_truth
 * further players stands for the truth. */
TestScore
test_score_sample_pack (const PbGame *game, TestAttempt attempt, int n_fitted, int n_for_truth);
