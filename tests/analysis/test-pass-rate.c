/* People's pass rate with its interval, and their attempts to the first win. */

#include "pb-first-win.h"
#include "pb-pass-rate.h"
#include "simulated-players.h"

#include <math.h>

#define MAX_PLAYERS 200
#define N_FOR_TRUTH 100000

static void
assert_interval (PbPassRate pass, double low, double high)
{
  g_assert_cmpfloat_with_epsilon (pass.interval.low, low, 1e-4);
  g_assert_cmpfloat_with_epsilon (pass.interval.high, high, 1e-4);
}

/* The intervals in these two tests are from statsmodels: proportion_confint (method="wilson"), on
 * the number of attempts that gives the standard error of OLS with cov_type="cluster". */
static void
test_independent (void)
{
  PbAttempts players[40];

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    players[i] = (PbAttempts){ 1, i < 9 };
  assert_interval (pb_pass_rate_estimate (players, 40, (PbAttempts){ 0 }), 0.12316, 0.37503);
  assert_interval (pb_pass_rate_estimate (NULL, 0, (PbAttempts){ 40, 9 }), 0.12316, 0.37503);
}

static void
test_clustered (void)
{
  static const int wins[] = { 0, 0, 0, 0, 1, 1, 2, 5, 8, 9, 10, 10 };
  PbAttempts players[G_N_ELEMENTS (wins)];
  PbPassRate pass;

  for (guint i = 0; i < G_N_ELEMENTS (wins); i++)
    players[i] = (PbAttempts){ 10, wins[i] };
  pass = pb_pass_rate_estimate (players, G_N_ELEMENTS (players), (PbAttempts){ 0 });
  g_assert_cmpfloat (pass.rate, ==, 46.0 / 120);
  g_assert_cmpfloat_with_epsilon (pass.effective_attempts, 15.6277, 1e-3);
  assert_interval (pass, 0.18916, 0.62354);
}

/* Players who are all alike by chance do not make attempts tell more than independent ones. */
static void
test_even_players (void)
{
  PbAttempts players[100];

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    players[i] = (PbAttempts){ 4, 2 };
  g_assert_cmpfloat (
    pb_pass_rate_estimate (players, G_N_ELEMENTS (players), (PbAttempts){ 0 }).effective_attempts,
    ==, 400);
}

/* However often one person plays, that tells little of people. */
static void
test_one_player (void)
{
  PbPassRate mixed = pb_pass_rate_estimate (&(PbAttempts){ 1000, 500 }, 1, (PbAttempts){ 0 });
  PbPassRate all = pb_pass_rate_estimate (&(PbAttempts){ 1000, 1000 }, 1, (PbAttempts){ 0 });
  PbPassRate none = pb_pass_rate_estimate (&(PbAttempts){ 1000, 0 }, 1, (PbAttempts){ 0 });

  g_assert_cmpfloat (mixed.interval.low, <, 0.15);
  g_assert_cmpfloat (mixed.interval.high, >, 0.85);
  g_assert_cmpfloat (all.interval.low, <, 0.4);
  g_assert_cmpfloat (all.interval.high, ==, 1);
  g_assert_cmpfloat (none.interval.low, ==, 0);
  g_assert_cmpfloat (none.interval.high, >, 0.6);
  g_assert_false (pb_pass_rate_estimate (NULL, 0, (PbAttempts){ 0 }).is_known);
}

static void
test_undecided (void)
{
  PbPassRate pass = pb_pass_rate_estimate (NULL, 0, (PbAttempts){ 40, 9, 31 });
  g_autofree char *text = pb_pass_rate_describe (&pass);

  g_assert_cmpfloat (pass.effective_attempts, ==, 0);
  g_assert_cmpstr (text, ==, "12–100% (31 undecided)");
}

typedef struct
{
  double ease;   /* the log-odds of a win for the middling player */
  double spread; /* of the players' log-odds */
  gboolean stops_at_win;
} Audience;

static PbAttempts
play (Audience audience, PbRng *rng)
{
  double chance = 1 / (1 + exp (-audience.ease - audience.spread * test_normal (rng)));
  int patience = pb_rng_between (rng, 1, 12);
  PbAttempts player = { 0 };

  while (player.attempts < patience && !(audience.stops_at_win && player.wins > 0))
    {
      player.attempts++;
      player.wins += test_uniform (rng) < chance;
    }
  return player;
}

static double
find_truth (Audience audience, PbRng *rng)
{
  double attempts = 0;
  double wins = 0;

  for (int i = 0; i < N_FOR_TRUTH; i++)
    {
      PbAttempts player = play (audience, rng);

      attempts += (double) player.attempts;
      wins += (double) player.wins;
    }
  return wins / attempts;
}

/* Returns how often Wilson's interval on the attempts themselves would have held the truth. */
static double
check_coverage (Audience audience, double truth, int n_players, PbRng *rng)
{
  int n_trials = test_choose_count (1000, 20000);
  double covered = 0;
  double covered_naively = 0;

  for (int trial = 0; trial < n_trials; trial++)
    {
      PbAttempts players[MAX_PLAYERS];
      PbPassRate pass;
      PbInterval naive;

      for (int i = 0; i < n_players; i++)
        players[i] = play (audience, rng);
      pass = pb_pass_rate_estimate (players, n_players, (PbAttempts){ 0 });
      naive = pb_wilson_interval ((double) pass.wins, (double) pass.attempts);
      covered += pass.interval.low <= truth && truth <= pass.interval.high;
      covered_naively += naive.low <= truth && truth <= naive.high;
    }

  g_test_message ("rate %.2f, spread %.0f, %s, %3d players: %.3f, naively %.3f", truth,
                  audience.spread, audience.stops_at_win ? "stopping" : "going on", n_players,
                  covered / n_trials, covered_naively / n_trials);
  /* A few players who stop at their first win can look much luckier than they are. */
  g_assert_cmpfloat (covered / n_trials, >=,
                     n_players == MAX_PLAYERS || !audience.stops_at_win ? 0.91
                     : n_players > 1                                    ? 0.84
                                                                        : 0.73);
  if (n_players == MAX_PLAYERS)
    g_assert_cmpfloat (covered / n_trials, <=, 0.985);
  return covered_naively / n_trials;
}

static void
test_coverage (void)
{
  static const int sizes[] = { 1, 3, 10, 30, MAX_PLAYERS };
  PbRng rng = { 1 };
  double worst_naive = 1;

  for (int ease = -2; ease <= 2; ease += 2)
    for (int spread = 0; spread <= 2; spread++)
      for (int stops = 0; stops <= 1; stops++)
        {
          Audience audience = { ease, spread, stops };
          double truth = find_truth (audience, &rng);

          for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
            {
              double naive = check_coverage (audience, truth, sizes[i], &rng);

              worst_naive = MIN (worst_naive, naive);
            }
        }
  g_assert_cmpfloat (worst_naive, <, 0.8);
}

static void
assert_first_win (const PbFirstWin *players, guint count, const char *expected)
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (PbFirstWin));
  g_autofree char *text = pb_first_wins_describe (g_array_append_vals (array, players, count));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_first_win (void)
{
  /* Without a win after 1, 2 and 4 attempts: 7/8, 7/8 × 4/5 = 0.7, and 0.7 × 1/2. The median of
   * the four who won would be 3. */
  assert_first_win (
    (PbFirstWin[]){
      { 5, TRUE }, { 1 }, { 1, TRUE }, { 1 }, { 2 }, { 2, TRUE }, { 3 }, { 4, TRUE } },
    8, "4");
  assert_first_win ((PbFirstWin[]){ { 1, TRUE }, { 2 }, { 3 }, { 3 }, { 3 } }, 5, "more than 3");
  assert_first_win ((PbFirstWin[]){ { 7, TRUE }, { 2, TRUE } }, 2, "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pass-rate/independent", test_independent);
  g_test_add_func ("/pass-rate/clustered", test_clustered);
  g_test_add_func ("/pass-rate/even-players", test_even_players);
  g_test_add_func ("/pass-rate/one-player", test_one_player);
  g_test_add_func ("/pass-rate/undecided", test_undecided);
  g_test_add_func ("/pass-rate/coverage", test_coverage);
  g_test_add_func ("/pass-rate/first-win", test_first_win);
  return g_test_run ();
}
