/* How runs go over game time: how many are won and lost so far, and what the game's gauges read.
 *
 * Point i is the moment after i steps. The step is the game's gauge step, which in a game of long
 * runs is doubled until the longest one fits. A run that is over keeps its last readings. Like a
 * tally, a time series holds counts only, so time series add exactly, in any order.
 */

#pragma once

#include "pb-analyzable.h"

#define PB_TIME_SERIES_N_POINTS 121
#define PB_TIME_SERIES_N_BINS 128

#define PB_TIME_SERIES_N_MILESTONES 60

/* The readings of one run, as far as it has come. It starts as { level }. */
typedef struct
{
  const PbLevel *level;
  int doublings; /* of the step */
  int readings[PB_TIME_SERIES_N_POINTS][PB_MAX_GAUGES];
  int peaks[PB_MAX_GAUGES]; /* of all readings, kept or not */
  int n_milestones;
  int milestone_seconds[PB_TIME_SERIES_N_MILESTONES];
} PbTrace;

/* When runs reach one milestone. */
typedef struct
{
  gint64 runs;   /* that reach it */
  int bin_width; /* in seconds; the least power of two at which every time has a bin */
  gint64 counts[PB_TIME_SERIES_N_BINS];
} PbMilestoneTally;

typedef struct
{
  double target; /* 0 if there is none */
  int bin_width; /* the least power of two at which every reading has a bin */
  gint64 counts[PB_TIME_SERIES_N_POINTS][PB_TIME_SERIES_N_BINS];
} PbGaugeTally;

typedef struct
{
  int step_ms;
  gint64 runs;
  /* The runs that are none of these have ended undecided. */
  gint64 playing[PB_TIME_SERIES_N_POINTS];
  gint64 won[PB_TIME_SERIES_N_POINTS];
  gint64 lost[PB_TIME_SERIES_N_POINTS];
  PbMilestoneTally milestones[PB_TIME_SERIES_N_MILESTONES];
  int n_gauges;
  PbGaugeTally gauges[];
} PbTimeSeries;

/* The readings that 10%, half and 90% of the runs do not exceed, each as the start of its bin. */
typedef struct
{
  int low;
  int median;
  int high;
} PbSpread;

/* A PbWatchFunc for the game's gauge step, with a PbTrace at @user_data. */
void pb_trace_watch (const PbState *state, gpointer user_data);
/* Fills the remaining points from the run's last @state. */
void pb_trace_finish (PbTrace *trace, const PbState *state);

/* What a finished trace reads at @point of @series, whose step must be no shorter. */
int pb_trace_get_reading (const PbTrace *trace, const PbTimeSeries *series, int gauge, int point);

/* An empty time series, with the targets of @level if that is not NULL. NULL if the game has no
 * gauges. Free it with g_free(). */
PbTimeSeries *pb_time_series_new (const PbGame *game, const PbLevel *level);

/* Counts a run that ended in @state. @trace must be finished. */
void pb_time_series_count (PbTimeSeries *series, const PbTrace *trace, const PbState *state);
void pb_time_series_add (PbTimeSeries *series, const PbTimeSeries *other);

/* How many points it takes until at most @playing runs go on; all of them if that never happens. */
int pb_time_series_get_length (const PbTimeSeries *series, gint64 playing);
/* The time series must have runs. */
PbSpread pb_time_series_get_spread (const PbTimeSeries *series, int gauge, int point);
/* The share of the runs that are not lost yet. */
double pb_time_series_get_survival (const PbTimeSeries *series, int point);
/* How many milestones are reached by some runs, and by no fewer than @runs. */
int pb_time_series_count_milestones (const PbTimeSeries *series, gint64 runs);
/* In seconds, among the runs that reach the milestone, of which there must be some. */
PbSpread pb_time_series_get_milestone (const PbTimeSeries *series, int index);
/* "1:05" */
char *pb_time_series_name_point (const PbTimeSeries *series, int point);
