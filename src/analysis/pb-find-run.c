#include "pb-find-run.h"

#define RISE_STEP_MS 500

typedef struct
{
  const PbBatchResult *result;
  PbLevel *level;
  PbRunQuery query;
  PbRun *run;
  PbAutoplay *autoplay;
  gint64 risen_ms;
} Hunter;

static const PbState *
play (const Hunter *hunter, int run)
{
  pb_autoplay_run (hunter->autoplay, hunter->result->batch.seed,
                   hunter->result->batch.first_run + run);
  return pb_run_get_state (hunter->run);
}

gint64
pb_find_event (const PbGame *game, const GArray *events, int type, PbCell cell)
{
  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);
      PbCell cells[2];
      int n_cells = event->type == type ? pb_game_place_event (game, event, cells) : 0;

      for (int j = 0; j < n_cells; j++)
        if (pb_cell_equal (cells[j], cell))
          return event->time_ms;
    }
  return PB_NEVER;
}

/* The find_*() functions return the time of the quarry in one run, or PB_NEVER. */

static gint64
find_event (Hunter *hunter, int run)
{
  const PbGame *game = pb_level_get_game (pb_run_get_level (hunter->run));
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));

  pb_run_set_log (hunter->run, (PbRunLog){ .events = events });
  play (hunter, run);
  pb_run_set_log (hunter->run, (PbRunLog){ 0 });

  return pb_find_event (game, events, hunter->query.index, hunter->query.cell);
}

static void
watch_metric (const PbState *state, gpointer user_data)
{
  Hunter *hunter = user_data;

  if (pb_outcome_of (hunter->level, state).values[hunter->query.index] > 0)
    hunter->risen_ms = MIN (hunter->risen_ms, state->time_ms);
}

static gint64
find_rise (Hunter *hunter, int run)
{
  if (hunter->result->outcomes[run].values[hunter->query.index] <= 0)
    return PB_NEVER;

  hunter->risen_ms = PB_NEVER;
  pb_autoplay_set_watch (hunter->autoplay, RISE_STEP_MS, watch_metric, hunter);
  watch_metric (play (hunter, run), hunter);
  return hunter->risen_ms;
}

static const PbState *
follow (const Hunter *hunter, int run, PbTrace *trace)
{
  const PbState *end;

  pb_autoplay_set_watch (
    hunter->autoplay, pb_game_get_analysis (pb_level_get_game (hunter->level))->time_series.step_ms,
    pb_trace_watch, trace);
  end = play (hunter, run);
  pb_autoplay_set_watch (hunter->autoplay, 0, NULL, NULL);
  pb_trace_finish (trace, end);
  return end;
}

static gint64
find_milestone (Hunter *hunter, int run)
{
  const PbTimeSeries *series = hunter->result->series;
  int index = hunter->query.index;
  int width = series->milestones[index].bin_width;
  PbTrace trace = { hunter->level };

  follow (hunter, run, &trace);
  if (trace.n_milestones <= index
      || trace.milestone_seconds[index] / width
           != pb_time_series_get_milestone (series, index).median / width)
    return PB_NEVER;
  return (gint64) trace.milestone_seconds[index] * 1000;
}

static gint64
find_median (Hunter *hunter, int run)
{
  const PbTimeSeries *series = hunter->result->series;
  int gauge = hunter->query.index;
  int point = hunter->query.point;
  int width = series->gauges[gauge].bin_width;
  PbTrace trace = { hunter->level };
  const PbState *end = follow (hunter, run, &trace);

  if (pb_trace_get_reading (&trace, series, gauge, point) / width
      != pb_time_series_get_spread (series, gauge, point).median / width)
    return PB_NEVER;
  return MIN ((gint64) point * series->step_ms, end->time_ms);
}

PbRunMoment
pb_find_run (const PbBatchResult *result, PbLevel *level, PbRunQuery query)
{
  static gint64 (*const finders[]) (Hunter *, int) = {
    [PB_RUN_QUERY_EVENT] = find_event,
    [PB_RUN_QUERY_RISE] = find_rise,
    [PB_RUN_QUERY_MEDIAN] = find_median,
    [PB_RUN_QUERY_MILESTONE] = find_milestone,
  };
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, result->batch.bot);
  Hunter hunter = { result, level, query, run, autoplay };

  for (int i = 0; i < result->batch.n_runs; i++)
    {
      gint64 time_ms = finders[query.kind](&hunter, i);

      if (time_ms != PB_NEVER)
        return (PbRunMoment){ i, time_ms };
    }
  return (PbRunMoment){ -1 };
}
