#include "pb-estimate.h"

#include "pb-tally.h"

#include <math.h>

#define PRECISION 1e-12

void
pb_moments_add (PbMoments *moments, double value)
{
  moments->count++;
  moments->sum += value;
  moments->sum_of_squares += value * value;
}

/* The 97.5th percentile. Beyond the table, the Cornish-Fisher series is within 0.2%. */
static double
student_quantile (int freedom)
{
  static const double table[] = { 12.706, 4.303, 3.182, 2.776, 2.571 };
  const double z = PB_Z_95;

  if (freedom <= (int) G_N_ELEMENTS (table))
    return table[freedom - 1];
  return z + (pow (z, 3) + z) / (4.0 * freedom)
         + (5 * pow (z, 5) + 16 * pow (z, 3) + 3 * z) / (96.0 * freedom * freedom)
         + 2.556 / pow (freedom, 3);
}

PbEstimate
pb_moments_estimate (const PbMoments *moments)
{
  int freedom = MAX (moments->count - 1, 1);
  double mean = moments->sum / moments->count;
  double variance = MAX (0, moments->sum_of_squares - mean * moments->sum) / freedom;
  double reach = student_quantile (freedom) * sqrt (variance / moments->count);

  return (PbEstimate){ mean, mean - reach, mean + reach };
}

void
pb_paired_wins_add (PbPairedWins *wins, double difference)
{
  wins->count++;
  wins->gained += MAX (difference, 0);
  wins->lost += MAX (-difference, 0);
}

/* Whether the score test lets @difference stand as the true one. */
static gboolean
is_plausible (const PbPairedWins *wins, double difference)
{
  double n = wins->count;
  double b = (2 * n - wins->gained + wins->lost) * difference - wins->gained - wins->lost;
  double c = -wins->lost * difference * (1 - difference);
  /* The likeliest share of lost pairs, given that difference. */
  double lost = (sqrt (MAX (0, b * b - 8 * n * c)) - b) / (4 * n);
  double variance = n * (2 * lost + difference * (1 - difference));

  return pow (wins->gained - wins->lost - n * difference, 2) <= PB_Z_95 * PB_Z_95 * variance;
}

static double
find_last_plausible (const PbPairedWins *wins, double inside, double outside)
{
  while (fabs (outside - inside) > PRECISION)
    {
      double middle = (inside + outside) / 2;

      if (is_plausible (wins, middle))
        inside = middle;
      else
        outside = middle;
    }
  return inside;
}

PbEstimate
pb_paired_wins_estimate (const PbPairedWins *wins)
{
  double mean = (wins->gained - wins->lost) / wins->count;

  return (PbEstimate){ mean, find_last_plausible (wins, mean, -1),
                       find_last_plausible (wins, mean, 1) };
}

PbEstimate
pb_estimate_scale (PbEstimate estimate, double factor)
{
  return (PbEstimate){ factor * estimate.mean, factor * estimate.low, factor * estimate.high };
}

char *
pb_estimate_describe (PbEstimate estimate, int decimals, gboolean is_rate)
{
  if (is_rate)
    return g_strdup_printf ("%+.*f (%+.*f…%+.*f)", decimals, estimate.mean, decimals, estimate.low,
                            decimals, estimate.high);
  return g_strdup_printf ("%+.*f ± %.*f", decimals, estimate.mean, decimals,
                          estimate.high - estimate.mean);
}
