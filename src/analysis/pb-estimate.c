#include "pb-estimate.h"

#include "pb-tally.h"

#include <math.h>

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

  return (PbEstimate){ mean, student_quantile (freedom) * sqrt (variance / moments->count) };
}
