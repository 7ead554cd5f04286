/* How one metric is spread over the runs of a batch. */

#pragma once

#include "pb-batch.h"

typedef struct
{
  gint64 low; /* the values from @low to @high, both included */
  gint64 high;
  int n_runs;
  int n_wins;
  int example; /* the index in the batch of a run in this bin; -1 if it is empty */
} PbBin;

/* A GArray of at most @max_bins PbBins of one round width, from the least value to the greatest.
 * It is empty if it is of @wins_only and there are none. */
GArray *pb_batch_result_histogram (const PbBatchResult *result,
                                   int metric,
                                   gboolean wins_only,
                                   int max_bins);

/* The index of the first run that ended for @reason, or -1. */
int pb_batch_result_find_reason (const PbBatchResult *result, int reason);
/* The index of the run that was lost nearest to @time_ms, or -1. */
int pb_batch_result_find_loss (const PbBatchResult *result, gint64 time_ms);
