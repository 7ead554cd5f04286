/* Wilson's interval on an effective number of attempts: the attempts over the design effect, which
 * is how much more the rate varies than it would if they were independent. */

#include "pb-pass-rate.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* How alike two attempts by one player are taken to be while there are too few players to tell,
 * and how many players' worth of evidence that assumption counts for. */
#define ASSUMED_CORRELATION 0.4
#define ASSUMPTION_WEIGHT 8.0

static double
square (double value)
{
  return value * value;
}

static double
estimate_design_effect (const PbPassRate *pass,
                        const PbAttempts *players,
                        int n_players,
                        PbAttempts anonymous)
{
  double attempts = (double) pass->attempts;
  double rate = pass->rate;
  double squared_attempts = (double) anonymous.attempts;
  double squared_residuals = (double) anonymous.wins * square (1 - rate)
                             + (double) (anonymous.attempts - anonymous.wins) * square (rate);
  double worst;
  double assumed;
  double n_equal_players;
  double evidence;
  double measured;

  for (int i = 0; i < n_players; i++)
    {
      squared_attempts += square ((double) players[i].attempts);
      squared_residuals += square ((double) players[i].wins - rate * (double) players[i].attempts);
    }

  /* That is the effect if each player always wins or always loses. */
  worst = squared_attempts / attempts;
  assumed = 1 + ASSUMED_CORRELATION * (worst - 1);
  n_equal_players = attempts / worst;
  evidence = MIN (n_equal_players - 1, (double) MIN (pass->wins, pass->attempts - pass->wins));
  if (evidence < 1)
    return assumed;

  measured = squared_residuals / (attempts * rate * (1 - rate)) * n_equal_players
             / (n_equal_players - 1);
  return CLAMP (MAX (measured, (evidence * measured + ASSUMPTION_WEIGHT * assumed)
                                 / (evidence + ASSUMPTION_WEIGHT)),
                1, worst);
}

PbPassRate
pb_pass_rate_estimate (const PbAttempts *players, int n_players, PbAttempts anonymous)
{
  PbPassRate pass = { n_players, anonymous.attempts, anonymous.wins, anonymous.undecided,
                      anonymous.attempts };
  double effective;
  double best_rate;

  for (int i = 0; i < n_players; i++)
    {
      pass.attempts += players[i].attempts;
      pass.wins += players[i].wins;
      pass.undecided += players[i].undecided;
    }
  if (pass.attempts == 0)
    return pass;

  pass.is_known = TRUE;
  pass.rate = (double) pass.wins / (double) pass.attempts;
  best_rate = (double) (pass.wins + pass.undecided) / (double) pass.attempts;
  effective = (double) pass.attempts
              / estimate_design_effect (&pass, players, n_players, anonymous);
  pass.interval = (PbInterval){ pb_wilson_interval (pass.rate * effective, effective).low,
                                pb_wilson_interval (best_rate * effective, effective).high };
  pass.effective_attempts = pass.undecided <= pass.attempts / 10 ? effective : 0;
  return pass;
}

char *
pb_pass_rate_describe (const PbPassRate *rate)
{
  int low = (int) floor (100 * rate->interval.low);
  int high = (int) ceil (100 * rate->interval.high);
  /* "0%" and "100%" are kept for none and all. */
  int percent = CLAMP ((int) lround (100 * rate->rate), rate->wins > 0,
                       100 - (rate->wins < rate->attempts));

  g_return_val_if_fail (rate->is_known, NULL);

  if (rate->effective_attempts == 0)
    return g_strdup_printf (_ ("%d–%d%% (%.0f undecided)"), low, high, (double) rate->undecided);
  return g_strdup_printf (_ ("%d%% (%d–%d%%)"), percent, low, high);
}
