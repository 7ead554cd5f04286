/* Many bot runs of one level, on several threads. */

#pragma once

#include "pb-autoplay.h"
#include "pb-defeats.h"
#include "pb-heat.h"
#include "pb-tally.h"
#include "pb-time-series.h"
#include "pb-work.h"

#define PB_DEFAULT_RUNS 1000

/* Runs @first_run to @first_run + @n_runs - 1 of the base @seed. */
typedef struct
{
  const PbBot *bot;
  guint64 seed;
  guint64 first_run;
  int n_runs;
  /* If it is not 0, no further run begins after so many microseconds. At least one is played, and
   * those that are played are the first, so another batch can go on from there. Not for a batch.
   */
  gint64 slice_us;
} PbBatch;

/* PB_DEFAULT_RUNS, or fewer for a game whose runs are long. */
int pb_batch_usual_runs (const PbGame *game);

/* Everything about each run of a batch. */
typedef struct
{
  PbBatch batch;
  PbTally tally;
  PbOutcome *outcomes;  /* one for each run, in order */
  PbTimeSeries *series; /* NULL if the game has no gauges */
  PbHeat *heat;
  PbDefeats *defeats; /* NULL if the game explains none */
} PbBatchResult;

/* How many runs had each PbAnalyzable.get_margin, in whole percents from -100 up. A game without
 * margins has them all at 0. */
#define PB_MAX_MARGIN 100
typedef struct
{
  int counts[2 * PB_MAX_MARGIN + 1];
} PbMargins;

/* These advance @work by each run, and fail only if they are cancelled. @level must be playable. */

/* Adds the runs to @tally. */
gboolean
pb_batch_tally (PbLevel *level, PbBatch batch, PbWork *work, PbTally *tally, GError **error);
/* The same, and to @series and @defeats, either of which may be NULL. */
gboolean pb_batch_follow (PbLevel *level,
                          PbBatch batch,
                          PbWork *work,
                          PbTally *tally,
                          PbTimeSeries *series,
                          PbDefeats *defeats,
                          GError **error);
/* The same, and to @margins. */
gboolean pb_batch_tally_margins (PbLevel *level,
                                 PbBatch batch,
                                 PbWork *work,
                                 PbTally *tally,
                                 PbMargins *margins,
                                 GError **error);
PbBatchResult *pb_batch_record (PbLevel *level, PbBatch batch, PbWork *work, GError **error);

void pb_batch_result_free (PbBatchResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbBatchResult, pb_batch_result_free)
