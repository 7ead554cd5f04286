/* What a number of runs add up to. It holds whole numbers only, so tallies add exactly, in any
 * order. */

#pragma once

#include "pb-analyzable.h"

/* In place of a reason: the run was capped, or its bots gave up. */
#define PB_REASON_UNFINISHED PB_MAX_REASONS

/* One finished run. */
typedef struct
{
  PbStatus status; /* still PB_STATUS_PLAYING if it is unfinished */
  int reason;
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
} PbTally;

typedef struct
{
  double low;
  double high;
} PbInterval;

/* The game's own metrics, then "timeMs". */
int pb_metrics_count (const PbGame *game);
const PbMetric *pb_metrics_get (const PbGame *game, int index);

PbOutcome pb_outcome_of (const PbLevel *level, const PbState *state);

void pb_tally_count (PbTally *tally, const PbOutcome *outcome);
void pb_tally_add (PbTally *tally, const PbTally *other);

/* Wins over all runs, the undecided ones too. 0 if there are none. */
double pb_tally_get_win_rate (const PbTally *tally);
/* Wilson's 95% score interval, which stays honest near 0 and 1. */
PbInterval pb_tally_get_interval (const PbTally *tally);
/* "64% (61–67%)" */
char *pb_tally_describe (const PbTally *tally);
