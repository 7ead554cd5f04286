#include "pb-time-series.h"

#include "pb-tally.h"

#include <string.h>

#define LAST_POINT (PB_TIME_SERIES_N_POINTS - 1)

static const PbAnalyzable *
get_analysis (const PbTrace *trace)
{
  return pb_game_get_analysis (pb_level_get_game (trace->level));
}

static int
get_step (const PbTrace *trace)
{
  return get_analysis (trace)->time_series.step_ms << trace->doublings;
}

/* Makes a list with an entry for each point into that for twice the step. */
static void
thin_out (gpointer list, gsize entry_size)
{
  guint8 *bytes = list;

  for (gsize point = 1; point < LAST_POINT; point++)
    memcpy (bytes + point * entry_size, bytes + MIN (2 * point, LAST_POINT) * entry_size,
            entry_size);
}

static void
stretch_trace (PbTrace *trace, gint64 time_ms)
{
  while (get_analysis (trace)->time_series.has_long_runs
         && time_ms > (gint64) LAST_POINT * get_step (trace) && get_step (trace) <= G_MAXINT / 2)
    {
      thin_out (trace->readings, sizeof trace->readings[0]);
      trace->doublings++;
    }
}

/* The first point that is not before @state. It may lie beyond the last. */
static int
point_of (const PbState *state, int step_ms)
{
  return (int) MIN ((state->time_ms + step_ms - 1) / step_ms, PB_TIME_SERIES_N_POINTS);
}

static void
note_milestones (PbTrace *trace, const PbState *state)
{
  const PbMilestones *milestones = &get_analysis (trace)->time_series.milestones;
  int passed = milestones->read (state, pb_level_get_body (trace->level)) - milestones->first + 1;

  while (trace->n_milestones < MIN (passed, PB_TIME_SERIES_N_MILESTONES))
    trace->milestone_seconds[trace->n_milestones++] = (int) ((state->time_ms + 999) / 1000);
}

/* A reading between two points stands in the later one until that is reached. */
void
pb_trace_watch (const PbState *state, gpointer user_data)
{
  PbTrace *trace = user_data;
  const PbGauge *gauges = get_analysis (trace)->time_series.gauges;
  int point;

  if (get_analysis (trace)->time_series.milestones.read != NULL)
    note_milestones (trace, state);

  stretch_trace (trace, state->time_ms);
  point = point_of (state, get_step (trace));
  for (int i = 0; point <= LAST_POINT && gauges[i].key != NULL; i++)
    {
      int reading = gauges[i].read (state, pb_level_get_body (trace->level));

      trace->readings[point][i] = MAX (reading, 0);
      trace->peaks[i] = MAX (trace->peaks[i], reading);
    }
}

void
pb_trace_finish (PbTrace *trace, const PbState *state)
{
  int end;

  pb_trace_watch (state, trace);
  end = point_of (state, get_step (trace));
  for (int point = end + 1; point < PB_TIME_SERIES_N_POINTS; point++)
    memcpy (trace->readings[point], trace->readings[end], sizeof trace->readings[end]);
}

/* The point of a list of @step_ms that stands for @point of @series. */
static int
match_point (const PbTimeSeries *series, int point, int step_ms)
{
  return (int) MIN ((gint64) point * (series->step_ms / step_ms), LAST_POINT);
}

int
pb_trace_get_reading (const PbTrace *trace, const PbTimeSeries *series, int gauge, int point)
{
  return trace->readings[match_point (series, point, get_step (trace))][gauge];
}

PbTimeSeries *
pb_time_series_new (const PbGame *game, const PbLevel *level)
{
  const PbGauge *gauges = pb_game_get_analysis (game)->time_series.gauges;
  PbTimeSeries *series;
  int n_gauges = 0;

  if (gauges == NULL)
    return NULL;

  while (gauges[n_gauges].key != NULL)
    n_gauges++;
  g_return_val_if_fail (
    n_gauges <= PB_MAX_GAUGES && pb_game_get_analysis (game)->time_series.step_ms > 0, NULL);

  series = g_malloc0 (sizeof (PbTimeSeries) + n_gauges * sizeof (PbGaugeTally));
  series->step_ms = pb_game_get_analysis (game)->time_series.step_ms;
  series->n_gauges = n_gauges;
  for (int i = 0; i < PB_TIME_SERIES_N_MILESTONES; i++)
    series->milestones[i].bin_width = 1;
  for (int i = 0; i < n_gauges; i++)
    {
      series->gauges[i].bin_width = 1;
      if (level != NULL && gauges[i].get_target != NULL)
        series->gauges[i].target = gauges[i].get_target (pb_level_get_body (level));
    }
  return series;
}

/* Joins the bins in pairs, which gives the counts that twice the width would have had all along. */
static void
join_bins (gint64 *counts)
{
  for (int bin = 1; bin < PB_TIME_SERIES_N_BINS; bin++)
    {
      counts[bin / 2] += counts[bin];
      counts[bin] = 0;
    }
}

static void
widen_gauge (PbGaugeTally *gauge)
{
  gauge->bin_width *= 2;
  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    join_bins (gauge->counts[point]);
}

static void
widen_milestone (PbMilestoneTally *milestone)
{
  milestone->bin_width *= 2;
  join_bins (milestone->counts);
}

/* All runs are over at the last point, so it also stands for the times after it. */
static void
stretch_series (PbTimeSeries *series, int step_ms)
{
  for (; series->step_ms < step_ms; series->step_ms *= 2)
    {
      thin_out (series->playing, sizeof series->playing[0]);
      thin_out (series->won, sizeof series->won[0]);
      thin_out (series->lost, sizeof series->lost[0]);
      for (int i = 0; i < series->n_gauges; i++)
        thin_out (series->gauges[i].counts, sizeof series->gauges[i].counts[0]);
    }
}

static void
count_gauge (PbTimeSeries *series, const PbTrace *trace, int index)
{
  PbGaugeTally *gauge = &series->gauges[index];

  /* By the peak, since which readings are kept depends on the runs that came before. */
  while (trace->peaks[index] / gauge->bin_width >= PB_TIME_SERIES_N_BINS)
    widen_gauge (gauge);
  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    gauge->counts[point][pb_trace_get_reading (trace, series, index, point) / gauge->bin_width]++;
}

static void
count_milestone (PbMilestoneTally *milestone, int seconds)
{
  while (seconds / milestone->bin_width >= PB_TIME_SERIES_N_BINS)
    widen_milestone (milestone);
  milestone->counts[seconds / milestone->bin_width]++;
  milestone->runs++;
}

void
pb_time_series_count (PbTimeSeries *series, const PbTrace *trace, const PbState *state)
{
  int end;

  stretch_series (series, get_step (trace));
  end = point_of (state, series->step_ms);

  series->runs++;
  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    {
      series->playing[point] += point < end;
      series->won[point] += point >= end && state->status == PB_STATUS_WON;
      series->lost[point] += point >= end && state->status == PB_STATUS_LOST;
    }
  for (int i = 0; i < series->n_gauges; i++)
    count_gauge (series, trace, i);
  for (int i = 0; i < trace->n_milestones; i++)
    count_milestone (&series->milestones[i], trace->milestone_seconds[i]);
}

/* A bin of @counts is as wide as @ratio bins of @more. */
static void
add_bins (gint64 *counts, const gint64 *more, int ratio)
{
  for (int bin = 0; bin < PB_TIME_SERIES_N_BINS; bin++)
    counts[bin / ratio] += more[bin];
}

static void
add_gauge (PbTimeSeries *series, const PbTimeSeries *other, int index)
{
  PbGaugeTally *gauge = &series->gauges[index];
  const PbGaugeTally *more = &other->gauges[index];

  while (gauge->bin_width < more->bin_width)
    widen_gauge (gauge);
  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    add_bins (gauge->counts[point], more->counts[match_point (series, point, other->step_ms)],
              gauge->bin_width / more->bin_width);
}

static void
add_milestone (PbMilestoneTally *milestone, const PbMilestoneTally *more)
{
  while (milestone->bin_width < more->bin_width)
    widen_milestone (milestone);
  add_bins (milestone->counts, more->counts, milestone->bin_width / more->bin_width);
  milestone->runs += more->runs;
}

void
pb_time_series_add (PbTimeSeries *series, const PbTimeSeries *other)
{
  stretch_series (series, other->step_ms);

  series->runs += other->runs;
  for (int point = 0; point < PB_TIME_SERIES_N_POINTS; point++)
    {
      int theirs = match_point (series, point, other->step_ms);

      series->playing[point] += other->playing[theirs];
      series->won[point] += other->won[theirs];
      series->lost[point] += other->lost[theirs];
    }
  for (int i = 0; i < series->n_gauges; i++)
    add_gauge (series, other, i);
  for (int i = 0; i < PB_TIME_SERIES_N_MILESTONES; i++)
    add_milestone (&series->milestones[i], &other->milestones[i]);
}

int
pb_time_series_get_length (const PbTimeSeries *series, gint64 playing)
{
  int length = 1;

  while (length < PB_TIME_SERIES_N_POINTS && series->playing[length - 1] > playing)
    length++;
  return length;
}

static int
find_percentile (const gint64 *counts, gint64 runs, int percent)
{
  gint64 left = (runs * percent + 99) / 100;
  int bin = 0;

  while ((left -= counts[bin]) > 0 && bin < PB_TIME_SERIES_N_BINS - 1)
    bin++;
  return bin;
}

static PbSpread
find_spread (const gint64 *counts, gint64 runs, int bin_width)
{
  return (PbSpread){ bin_width * find_percentile (counts, runs, 10),
                     bin_width * find_percentile (counts, runs, 50),
                     bin_width * find_percentile (counts, runs, 90) };
}

PbSpread
pb_time_series_get_spread (const PbTimeSeries *series, int gauge, int point)
{
  return find_spread (series->gauges[gauge].counts[point], series->runs,
                      series->gauges[gauge].bin_width);
}

int
pb_time_series_count_milestones (const PbTimeSeries *series, gint64 runs)
{
  int count = 0;

  while (count < PB_TIME_SERIES_N_MILESTONES && series->milestones[count].runs >= MAX (runs, 1))
    count++;
  return count;
}

PbSpread
pb_time_series_get_milestone (const PbTimeSeries *series, int index)
{
  const PbMilestoneTally *milestone = &series->milestones[index];

  return find_spread (milestone->counts, milestone->runs, milestone->bin_width);
}

double
pb_time_series_get_survival (const PbTimeSeries *series, int point)
{
  return (double) (series->runs - series->lost[point]) / (double) series->runs;
}

char *
pb_time_series_name_point (const PbTimeSeries *series, int point)
{
  return pb_format_duration ((double) point * series->step_ms);
}
