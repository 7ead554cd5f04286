/* How one metric is spread over some runs. */

#pragma once

#include "pb-batch.h"

typedef struct
{
  int run;
  gint64 value;
  gboolean is_won;
} PbSample;

typedef struct
{
  gint64 low; /* the values from @low to @high, both included */
  gint64 high;
  int n_runs;
  int n_wins;
  int example; /* the first run in this bin; -1 if it is empty */
} PbBin;

/* A GArray of at most @max_bins PbBins of one round width, from the least value to the greatest.
 * It is empty if there are no samples. */
GArray *pb_histogram (const PbSample *samples, int n_samples, int max_bins);
/* The same for a metric of a batch's runs. */
GArray *pb_batch_result_histogram (const PbBatchResult *result,
                                   int metric,
                                   gboolean wins_only,
                                   int max_bins);

/* The index of the first run that ended for @reason, or -1. */
int pb_batch_result_find_reason (const PbBatchResult *result, int reason);
/* The index of the run that was lost nearest to @time_ms, or -1. */
int pb_batch_result_find_loss (const PbBatchResult *result, gint64 time_ms);
