#include "pb-histogram.h"

static gint64
floor_divide (gint64 value, gint64 divisor)
{
  return value / divisor - (value % divisor < 0);
}

/* The least of 1, 2, 5, 10, 20 and so on that needs no more than @max_bins. */
static gint64
choose_width (gint64 least, gint64 most, int max_bins)
{
  gint64 width = 1;

  for (int i = 0; floor_divide (most, width) - floor_divide (least, width) >= max_bins; i++)
    width = i % 3 == 1 ? width * 5 / 2 : width * 2;
  return width;
}

GArray *
pb_histogram (const PbSample *samples, int n_samples, int max_bins)
{
  GArray *bins = g_array_new (FALSE, FALSE, sizeof (PbBin));
  gint64 least = G_MAXINT64;
  gint64 most = G_MININT64;
  gint64 width;

  g_return_val_if_fail (max_bins > 1, bins);

  for (int i = 0; i < n_samples; i++)
    {
      least = MIN (least, samples[i].value);
      most = MAX (most, samples[i].value);
    }
  if (least > most)
    return bins;

  width = choose_width (least, most, max_bins);
  least = floor_divide (least, width) * width;
  for (gint64 low = least; low <= most; low += width)
    g_array_append_vals (bins, &(PbBin[]){ { low, low + width - 1, .example = -1 } }, 1);

  for (int i = n_samples - 1; i >= 0; i--)
    {
      PbBin *bin = &g_array_index (bins, PbBin, (samples[i].value - least) / width);

      bin->n_runs++;
      bin->n_wins += samples[i].is_won;
      bin->example = samples[i].run;
    }
  return bins;
}

GArray *
pb_batch_result_histogram (const PbBatchResult *result,
                           int metric,
                           gboolean wins_only,
                           int max_bins)
{
  g_autofree PbSample *samples = g_new (PbSample, result->batch.n_runs);
  int n_samples = 0;

  for (int i = 0; i < result->batch.n_runs; i++)
    {
      gboolean is_won = result->outcomes[i].status == PB_STATUS_WON;

      if (is_won || !wins_only)
        samples[n_samples++] = (PbSample){ i, result->outcomes[i].values[metric], is_won };
    }
  return pb_histogram (samples, n_samples, max_bins);
}

int
pb_batch_result_find_reason (const PbBatchResult *result, int reason)
{
  for (int i = 0; i < result->batch.n_runs; i++)
    if (result->outcomes[i].reason == reason)
      return i;
  return -1;
}

int
pb_batch_result_find_loss (const PbBatchResult *result, gint64 time_ms)
{
  gint64 least = G_MAXINT64;
  int nearest = -1;

  for (int i = 0; i < result->batch.n_runs; i++)
    if (result->outcomes[i].status == PB_STATUS_LOST
        && ABS (result->outcomes[i].time_ms - time_ms) < least)
      {
        least = ABS (result->outcomes[i].time_ms - time_ms);
        nearest = i;
      }
  return nearest;
}
