/* Two levels on the same seeds.
 *
 * In a game of two sides each level is a map and a team: its line-up for both sides. Both teams
 * then play both halves on each map, the first level's team on the first side in the first half.
 */

#pragma once

#include "pb-batch.h"
#include "pb-estimate.h"

/* In place of a metric: 100 for a run that is won, and otherwise 0. */
#define PB_METRIC_WIN_PERCENT (-1)

typedef struct
{
  const PbGame *game;
  int n_halves;
  PbBatchResult *results[2][2]; /* by level, then by half */
} PbComparison;

/* Both levels must be playable. It plays @batch twice for each half. */
PbComparison *
pb_compare (PbLevel *first, PbLevel *second, PbBatch batch, PbWork *work, GError **error);
/* How many runs that is in all. */
gint64 pb_compare_count_runs (const PbGame *game, PbBatch batch);
void pb_comparison_free (PbComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbComparison, pb_comparison_free)

/* All runs on level 0 or 1. */
PbTally pb_comparison_get_tally (const PbComparison *comparison, int level);
/* Whether both levels have a win rate, so that PB_METRIC_WIN_PERCENT means something. */
gboolean pb_comparison_has_rates (const PbComparison *comparison);
/* Translated sentences on what limits the figures, one a line. It may be empty. */
char *pb_comparison_dup_limits (const PbComparison *comparison, PbLevel *const *levels);

/* A metric on level 0 or 1, as the mean of the halves. */
double pb_comparison_get_mean (const PbComparison *comparison, int level, int metric);
/* The second level's less the first's, seed by seed, which is sharper than comparing the means. */
PbEstimate pb_comparison_get_difference (const PbComparison *comparison, int metric);
/* In a game of two sides: the second team's score over both halves less the first's, on one map. */
PbEstimate pb_comparison_get_lead (const PbComparison *comparison, int level);
