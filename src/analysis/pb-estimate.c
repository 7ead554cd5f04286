#include "pb-estimate.h"

#include "pb-tally.h"

#include <math.h>

#define PRECISION 1e-12
#define MISS_RATE 0.05
#define MAX_QUANTILE 10

void
pb_moments_add (PbMoments *moments, double value)
{
  moments->count++;
  moments->sum += value;
  moments->sum_of_squares += value * value;
}

/* The standard errors beyond which an interval misses once in 20 times @n_looks. */
static double
normal_quantile (int n_looks)
{
  double low = PB_Z_95;
  double high = MAX_QUANTILE;

  while (n_looks > 1 && high - low > PRECISION)
    {
      double middle = (low + high) / 2;

      if (erfc (middle / G_SQRT2) > MISS_RATE / n_looks)
        low = middle;
      else
        high = middle;
    }
  return low;
}

/* The same for Student's t. Beyond the table, the Cornish-Fisher series is within 0.2%. */
static double
student_quantile (int freedom, int n_looks)
{
  static const double table[] = { 12.706, 4.303, 3.182, 2.776, 2.571 };
  const double z = normal_quantile (n_looks);

  if (n_looks == 1 && freedom <= (int) G_N_ELEMENTS (table))
    return table[freedom - 1];
  return z + (pow (z, 3) + z) / (4.0 * freedom)
         + (5 * pow (z, 5) + 16 * pow (z, 3) + 3 * z) / (96.0 * freedom * freedom)
         + 2.556 / pow (freedom, 3);
}

PbEstimate
pb_moments_estimate (const PbMoments *moments)
{
  return pb_moments_estimate_for_looks (moments, 1);
}

PbEstimate
pb_moments_estimate_for_looks (const PbMoments *moments, int n_looks)
{
  int freedom = MAX (moments->count - 1, 1);
  double mean = moments->sum / moments->count;
  double variance = MAX (0, moments->sum_of_squares - mean * moments->sum) / freedom;
  double reach = student_quantile (freedom, n_looks) * sqrt (variance / moments->count);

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
is_plausible (const PbPairedWins *wins, double difference, double z)
{
  double n = wins->count;
  double b = (2 * n - wins->gained + wins->lost) * difference - wins->gained - wins->lost;
  double c = -wins->lost * difference * (1 - difference);
  /* The likeliest share of lost pairs, given that difference. */
  double lost = (sqrt (MAX (0, b * b - 8 * n * c)) - b) / (4 * n);
  double variance = n * (2 * lost + difference * (1 - difference));

  return pow (wins->gained - wins->lost - n * difference, 2) <= z * z * variance;
}

static double
find_last_plausible (const PbPairedWins *wins, double inside, double outside, double z)
{
  while (fabs (outside - inside) > PRECISION)
    {
      double middle = (inside + outside) / 2;

      if (is_plausible (wins, middle, z))
        inside = middle;
      else
        outside = middle;
    }
  return inside;
}

PbEstimate
pb_paired_wins_estimate (const PbPairedWins *wins)
{
  return pb_paired_wins_estimate_for_looks (wins, 1);
}

PbEstimate
pb_paired_wins_estimate_for_looks (const PbPairedWins *wins, int n_looks)
{
  double z = normal_quantile (n_looks);
  double mean = (wins->gained - wins->lost) / wins->count;

  return (PbEstimate){ mean, find_last_plausible (wins, mean, -1, z),
                       find_last_plausible (wins, mean, 1, z) };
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
