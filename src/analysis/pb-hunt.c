#include "pb-hunt.h"

#define RISE_STEP_MS 500

typedef struct
{
  const PbSample *sample;
  PbLevel *level;
  PbQuarry quarry;
  PbRun *run;
  PbAutoplay *autoplay;
  gint64 risen_ms;
} Hunter;

static const PbState *
play (const Hunter *hunter, int run)
{
  pb_autoplay_run (hunter->autoplay, hunter->sample->batch.seed,
                   hunter->sample->batch.first_run + run);
  return pb_run_get_state (hunter->run);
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

  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);
      PbCell cells[2];
      int n_cells = event->type == hunter->quarry.index ? pb_game_place_event (game, event, cells)
                                                        : 0;

      for (int j = 0; j < n_cells; j++)
        if (pb_cell_equal (cells[j], hunter->quarry.cell))
          return event->time_ms;
    }
  return PB_NEVER;
}

static void
watch_metric (const PbState *state, gpointer user_data)
{
  Hunter *hunter = user_data;

  if (pb_outcome_of (hunter->level, state).values[hunter->quarry.index] > 0)
    hunter->risen_ms = MIN (hunter->risen_ms, state->time_ms);
}

static gint64
find_rise (Hunter *hunter, int run)
{
  if (hunter->sample->outcomes[run].values[hunter->quarry.index] <= 0)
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

  pb_autoplay_set_watch (hunter->autoplay,
                         pb_level_get_game (hunter->level)->analysis->gauge_step_ms, pb_trace_watch,
                         trace);
  end = play (hunter, run);
  pb_autoplay_set_watch (hunter->autoplay, 0, NULL, NULL);
  pb_trace_finish (trace, end);
  return end;
}

static gint64
find_milestone (Hunter *hunter, int run)
{
  const PbCourse *course = hunter->sample->course;
  int index = hunter->quarry.index;
  int width = course->milestones[index].bin_width;
  PbTrace trace = { hunter->level };

  follow (hunter, run, &trace);
  if (trace.n_milestones <= index
      || trace.milestone_seconds[index] / width
           != pb_course_get_milestone (course, index).median / width)
    return PB_NEVER;
  return (gint64) trace.milestone_seconds[index] * 1000;
}

static gint64
find_median (Hunter *hunter, int run)
{
  const PbCourse *course = hunter->sample->course;
  int gauge = hunter->quarry.index;
  int point = hunter->quarry.point;
  int width = course->gauges[gauge].bin_width;
  PbTrace trace = { hunter->level };
  const PbState *end = follow (hunter, run, &trace);

  if (pb_trace_get_reading (&trace, course, gauge, point) / width
      != pb_course_get_spread (course, gauge, point).median / width)
    return PB_NEVER;
  return MIN ((gint64) point * course->step_ms, end->time_ms);
}

PbSighting
pb_hunt (const PbSample *sample, PbLevel *level, PbQuarry quarry)
{
  static gint64 (*const finders[]) (Hunter *, int) = {
    [PB_QUARRY_EVENT] = find_event,
    [PB_QUARRY_RISE] = find_rise,
    [PB_QUARRY_MEDIAN] = find_median,
    [PB_QUARRY_MILESTONE] = find_milestone,
  };
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, sample->batch.bot);
  Hunter hunter = { sample, level, quarry, run, autoplay };

  for (int i = 0; i < sample->batch.n_runs; i++)
    {
      gint64 time_ms = finders[quarry.kind](&hunter, i);

      if (time_ms != PB_NEVER)
        return (PbSighting){ i, time_ms };
    }
  return (PbSighting){ -1 };
}
