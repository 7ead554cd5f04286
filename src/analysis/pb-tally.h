/* What a number of runs add up to. It holds whole numbers only, so tallies add exactly, in any
 * order. */

#pragma once

#include "pb-analyzable.h"

/* In place of a reason: the run was capped, or its bots gave up. */
#define PB_REASON_UNFINISHED PB_MAX_REASONS

/* The normal distribution's 97.5th percentile: how many standard errors a 95% interval reaches. */
#define PB_Z_95 1.959963984540054

/* One finished run. */
typedef struct
{
  PbStatus status; /* still PB_STATUS_PLAYING if it is unfinished */
  int reason;
  gint64 time_ms;
  gint64 values[PB_MAX_METRICS];
} PbOutcome;

typedef struct
{
  gint64 runs;
  gint64 wins;
  gint64 losses;
  gint64 undecided; /* halted or unfinished */
  gint64 reasons[PB_MAX_REASONS + 1];
  gint64 sums[PB_MAX_METRICS];
  gint64 win_time_ms; /* the sum over the won runs */
} PbTally;

typedef struct
{
  double low;
  double high;
} PbInterval;

/* The game's own metrics, then "timeMs". */
int pb_metrics_count (const PbGame *game);
const PbMetric *pb_metrics_get (const PbGame *game, int index);

/* Whether the level has no win, so that its runs are judged by survival and score. */
gboolean pb_level_is_endless (const PbLevel *level);
/* "1:05", or "1:02:05" */
char *pb_format_duration (double time_ms);

PbOutcome pb_outcome_of (const PbLevel *level, const PbState *state);

void pb_tally_count (PbTally *tally, const PbOutcome *outcome);
void pb_tally_add (PbTally *tally, const PbTally *other);

/* Wins over all runs, the undecided ones too. 0 if there are none. */
double pb_tally_get_win_rate (const PbTally *tally);
/* The mean over the won runs, in milliseconds. 0 if there are none. */
double pb_tally_get_time_to_win (const PbTally *tally);
/* The part that @metric has of the sum of @breakdown's metrics. 0 if that is 0. */
double pb_tally_get_share (const PbTally *tally, const PbBreakdown *breakdown, int metric);
/* Wilson's 95% score interval, which stays honest near 0 and 1. */
PbInterval pb_tally_get_interval (const PbTally *tally);
/* "64% (61–67%)" */
char *pb_tally_describe (const PbTally *tally);

/* Means over all runs; 0 if there are none. A run that is cut off counts with what it had then. */
double pb_tally_get_survival_ms (const PbTally *tally, const PbGame *game);
double pb_tally_get_score (const PbTally *tally, const PbGame *game);
/* What counts in @level: the win rate as above, or "lasts 4:32, scores 12300". */
char *pb_tally_describe_for (const PbTally *tally, const PbLevel *level);
