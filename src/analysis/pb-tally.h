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

/* A sum of squares, which would soon overflow 64 bits. */
typedef struct
{
  guint64 high;
  guint64 low;
} PbSquareSum;

typedef struct
{
  gint64 runs;
  gint64 wins;
  gint64 losses;
  gint64 undecided; /* halted or unfinished */
  gint64 reasons[PB_MAX_REASONS + 1];
  gint64 sums[PB_MAX_METRICS];
  gint64 win_time_ms; /* the sum over the won runs */
  /* For the intervals of those means. Only a tally that is counted here has them, and no file. */
  PbSquareSum squares[PB_MAX_METRICS];
  PbSquareSum win_time_squares;
  gboolean is_endless;  /* the level has no win */
  gboolean other_rules; /* a part of the level was not played */
} PbTally;

typedef struct
{
  double low;
  double high;
} PbInterval;

/* Whether the level has no win, so that its runs are judged by survival and score. */
gboolean pb_level_is_endless (const PbLevel *level);
/* "1:05", or "1:02:05" */
char *pb_format_duration (double time_ms);

PbOutcome pb_outcome_of (const PbLevel *level, const PbState *state);

double pb_square_sum_get (PbSquareSum sum);

void pb_tally_count (PbTally *tally, const PbOutcome *outcome);
void pb_tally_add (PbTally *tally, const PbTally *other);

/* Whether the runs give a win rate: there are some, the level has a win, and the undecided ones
 * could move the rate by a point at most. */
gboolean pb_tally_has_rate (const PbTally *tally);
/* Wins over all runs, which is the least that the undecided ones allow. 0 if there are none. */
double pb_tally_get_win_rate (const PbTally *tally);
/* Over all runs; 0 if there are none. A run that is cut off counts with what it had then, so with
 * undecided runs it is a lower bound. */
double pb_tally_get_mean (const PbTally *tally, int metric);
/* The mean over the won runs, in milliseconds. 0 if there are none. */
double pb_tally_get_time_to_win (const PbTally *tally);
/* The part that @metric has of the sum of @breakdown's metrics. 0 if that is 0. */
double pb_tally_get_share (const PbTally *tally, const PbBreakdown *breakdown, int metric);
/* Wilson's 95% score interval for @count of @runs, which stays honest near 0 and 1. */
PbInterval pb_wilson_interval (double count, double runs);
/* Where the win rate may lie: from the interval's low end if no undecided run is a win, to its high
 * end if all are. */
PbInterval pb_tally_get_interval (const PbTally *tally);

/* The mean length of a run. It too is a lower bound if there are undecided runs. */
double pb_tally_get_survival_ms (const PbTally *tally, const PbGame *game);

/* All that the runs bear out, and no more. Every figure for people comes from here:
 *
 *   64% (61–67%)                      0–92% (900 undecided)
 *   64% (61–67%, under other rules)   lasts at least 18:40, scores at least 12300
 */
char *pb_tally_describe (const PbTally *tally, const PbGame *game);
