#include "pb-batch.h"

#include <math.h>

typedef struct
{
  PbLevel *level;
  PbBatch batch;
  PbWork *work;
  PbTimeSeries *series; /* these four are NULL unless they are wanted */
  PbBatchResult *result;
  PbMargins *margins;
  PbDefeats *defeats;
  gint64 deadline_us;
  int next_run;

  GMutex lock;
  PbTally tally;
} Shared;

static void
count_margin (PbMargins *margins, const PbLevel *level, const PbState *state)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  double margin = analysis->get_margin != NULL
                    ? analysis->get_margin (state, pb_level_get_body (level))
                    : 0;

  g_atomic_int_inc (&margins->counts[lround (PB_MAX_MARGIN * (1 + CLAMP (margin, -1, 1)))]);
}

/* The index of a run that the caller must play, or -1 if there is no more to do. */
static int
take_run (Shared *shared)
{
  int index;

  if (g_cancellable_is_cancelled (pb_work_get_cancellable (shared->work))
      || (shared->batch.slice_us > 0 && g_atomic_int_get (&shared->next_run) > 0
          && g_get_monotonic_time () > shared->deadline_us))
    return -1;

  index = g_atomic_int_add (&shared->next_run, 1);
  return index >= 0 && index < shared->batch.n_runs ? index : -1;
}

static gpointer
play_runs (gpointer user_data)
{
  Shared *shared = user_data;
  g_autoptr (PbRun) run = pb_run_new (shared->level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, shared->batch.bot);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbHeat) heat = shared->result != NULL ? pb_heat_new (shared->level) : NULL;
  g_autofree PbTimeSeries *series = shared->series != NULL
                                      ? pb_time_series_new (pb_level_get_game (shared->level), NULL)
                                      : NULL;
  g_autoptr (PbDefeats) defeats = shared->defeats != NULL ? pb_defeats_new (shared->level) : NULL;
  PbTrace trace = { shared->level };
  PbTally tally = { 0 };

  if (series != NULL)
    pb_autoplay_set_watch (
      autoplay, pb_game_get_analysis (pb_level_get_game (shared->level))->time_series.step_ms,
      pb_trace_watch, &trace);

  if (heat != NULL
      || (defeats != NULL && pb_game_get_analysis (defeats->game)->mistakes.kinds != NULL))
    pb_run_set_log (run, (PbRunLog){ .events = events });

  for (int i = take_run (shared); i >= 0; i = take_run (shared))
    {
      PbOutcome outcome;

      pb_autoplay_run (autoplay, shared->batch.seed, shared->batch.first_run + i);
      outcome = pb_outcome_of (shared->level, pb_run_get_state (run));
      pb_tally_count (&tally, &outcome);
      if (shared->margins != NULL)
        count_margin (shared->margins, shared->level, pb_run_get_state (run));
      if (series != NULL)
        {
          pb_trace_finish (&trace, pb_run_get_state (run));
          pb_time_series_count (series, &trace, pb_run_get_state (run));
          trace = (PbTrace){ shared->level };
        }
      if (shared->result != NULL)
        {
          shared->result->outcomes[i] = outcome;
          pb_heat_count (heat, events);
        }
      /* Last, since it may play the run on. */
      if (defeats != NULL)
        pb_defeats_count (defeats, autoplay, run, events, i);
      g_array_set_size (events, 0);
      pb_work_advance (shared->work, 1);
    }

  g_mutex_lock (&shared->lock);
  pb_tally_add (&shared->tally, &tally);
  if (series != NULL)
    pb_time_series_add (shared->series, series);
  if (heat != NULL)
    pb_heat_add (shared->result->heat, heat);
  if (defeats != NULL)
    pb_defeats_add (shared->defeats, defeats);
  g_mutex_unlock (&shared->lock);
  return NULL;
}

static gboolean
play_batch (Shared *shared, PbTally *tally, GError **error)
{
  shared->deadline_us = g_get_monotonic_time () + shared->batch.slice_us;
  shared->tally.is_endless = pb_level_is_endless (shared->level);
  shared->tally.other_rules = pb_level_count_not_played (shared->level) > 0;

  g_mutex_init (&shared->lock);
  pb_work_spread (shared->work, shared->batch.n_runs, play_runs, shared);
  g_mutex_clear (&shared->lock);

  if (g_cancellable_set_error_if_cancelled (pb_work_get_cancellable (shared->work), error))
    return FALSE;

  pb_tally_add (tally, &shared->tally);
  return TRUE;
}

gboolean
pb_batch_tally (PbLevel *level, PbBatch batch, PbWork *work, PbTally *tally, GError **error)
{
  return play_batch (&(Shared){ level, batch, work }, tally, error);
}

gboolean
pb_batch_follow (PbLevel *level,
                 PbBatch batch,
                 PbWork *work,
                 PbTally *tally,
                 PbTimeSeries *series,
                 PbDefeats *defeats,
                 GError **error)
{
  return play_batch (&(Shared){ level, batch, work, series, .defeats = defeats }, tally, error);
}

gboolean
pb_batch_tally_margins (PbLevel *level,
                        PbBatch batch,
                        PbWork *work,
                        PbTally *tally,
                        PbMargins *margins,
                        GError **error)
{
  return play_batch (&(Shared){ level, batch, work, .margins = margins }, tally, error);
}

PbBatchResult *
pb_batch_record (PbLevel *level, PbBatch batch, PbWork *work, GError **error)
{
  g_autoptr (PbBatchResult) result = g_new0 (PbBatchResult, 1);
  Shared shared = { level,  batch,
                    work,   pb_time_series_new (pb_level_get_game (level), level),
                    result, .defeats = pb_defeats_new (level) };

  result->batch = batch;
  result->series = shared.series;
  result->defeats = shared.defeats;
  result->outcomes = g_new0 (PbOutcome, batch.n_runs);
  result->heat = pb_heat_new (level);

  return play_batch (&shared, &result->tally, error) ? g_steal_pointer (&result) : NULL;
}

void
pb_batch_result_free (PbBatchResult *result)
{
  g_free (result->outcomes);
  g_free (result->series);
  pb_heat_free (result->heat);
  g_clear_pointer (&result->defeats, pb_defeats_free);
  g_free (result);
}

int
pb_batch_usual_runs (const PbGame *game)
{
  return pb_game_get_analysis (game)->usual_runs > 0 ? pb_game_get_analysis (game)->usual_runs
                                                     : PB_DEFAULT_RUNS;
}
