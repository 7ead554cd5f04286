#include "pb-background-analyzer.h"

#include "pb-document-measure.h"
#include "pb-job.h"
#include "pb-script.h"

#define PAUSE_MS 100
/* A step plays for as long as all before it did, within these limits. */
#define MIN_CURRENT_SLICE_US (100 * G_TIME_SPAN_MILLISECOND)
#define MIN_OTHER_SLICE_US (500 * G_TIME_SPAN_MILLISECOND)
#define MAX_SLICE_US (2 * G_TIME_SPAN_SECOND)
/* How long one level's runs may keep the other levels waiting. */
#define TURN_US (2 * G_TIME_SPAN_SECOND)

typedef enum
{
  STEP_SOLVE,
  STEP_PLAY,
  STEP_PROFILE,
  STEP_COMPLETE,
  STEP_NONE,
} StepKind;

typedef struct
{
  StepKind kind;
  PbLevel *level;
  PbBatch batch;
  PbBotIndex bot;     /* of the batch */
  gboolean is_urgent; /* the verdict line waits for it; it takes one core, and does not give way */
  PbAnalysisResult *result; /* for the main thread only */
  PbAnalysisResult found;
  PbTally tally;
  gint64 played_us;
} Step;

struct _PbBackgroundAnalyzer
{
  PbDocument *document;
  PbJob *job;
  const PbAnalysisResult *subject; /* of the job */
  guint pause_id;
  gboolean is_resting;
  gboolean whole_pack;
};

static void take_next_step (PbBackgroundAnalyzer *self);

static void
step_run (gpointer data, PbWork *work, GError **error)
{
  Step *step = data;
  PbSearch search = { PB_DEFAULT_SEED, PB_QUICK_BUDGET, work->cancellable };

  if (step->kind == STEP_PLAY)
    {
      gint64 start_us = g_get_monotonic_time ();

      work->n_threads = step->is_urgent ? 1 : 0;
      pb_batch_tally (step->level, step->batch, work, &step->tally, error);
      step->played_us = g_get_monotonic_time () - start_us;
      return;
    }

  if (step->kind == STEP_PROFILE)
    {
      if (pb_level_can_be_profiled (step->level))
        pb_bot_profile_play (step->level, step->batch, work, &step->found.profile, error);
      return;
    }

  /* Completing solves again, since the results' own solution may be replaced meanwhile. */
  step->found.solution = pb_solve (step->level, &search);
  if (step->kind == STEP_COMPLETE)
    step->found.completed = pb_solve_complete (step->level, step->found.solution, &search,
                                               &step->found.completed_label);
}

static void
step_done (gpointer owner, gpointer data, const GError *error)
{
  PbBackgroundAnalyzer *self = owner;
  Step *step = data;
  PbAnalysisResult *result = step->result;
  PbTally *tally = pb_analysis_result_get_tally (result, step->bot);

  /* Analyze may have played these runs meanwhile. */
  if (tally->runs == (gint64) step->batch.first_run)
    pb_tally_add (tally, &step->tally);
  result->played_us[step->bot] += step->played_us;
  if (result->solution == NULL)
    result->solution = g_steal_pointer (&step->found.solution);
  if (step->kind == STEP_COMPLETE)
    {
      result->tried_completing = TRUE;
      result->completed = g_steal_pointer (&step->found.completed);
      result->completed_label = g_steal_pointer (&step->found.completed_label);
    }
  if (step->kind == STEP_PROFILE)
    {
      result->profile = step->found.profile;
      result->is_profiled = TRUE;
      pb_calibrator_notify_profile (pb_document_get_calibrator (self->document));
    }

  pb_document_notify_analysis (self->document, result);
  take_next_step (self);
}

static void
step_free (gpointer data)
{
  g_autofree Step *step = data;

  pb_level_unref (step->level);
  pb_analysis_result_release (step->result);
  pb_analysis_result_clear (&step->found);
}

static const PbJobKind step_job = { step_run, step_done, step_free };
static const PbJobKind urgent_step_job = { step_run, step_done, step_free, .is_urgent = TRUE };

static StepKind
choose_step (PbBackgroundAnalyzer *self, PbLevelItem *item, gboolean is_current)
{
  PbAnalysisResult *result;

  if (item == NULL || pb_level_item_get_severity (item) == PB_SEVERITY_FATAL)
    return STEP_NONE;

  result = pb_level_item_get_analysis (item);
  if (result->solution == NULL)
    return STEP_SOLVE;
  if (pb_analysis_result_get_tally (result, pb_document_get_next_bot (self->document, item))->runs
      < pb_batch_usual_runs (pb_document_get_game (self->document)))
    return STEP_PLAY;
  if (pb_calibrator_awaits (pb_document_get_calibrator (self->document), item))
    return STEP_PROFILE;
  return is_current && result->solution->halts && !result->tried_completing ? STEP_COMPLETE
                                                                            : STEP_NONE;
}

static void
start_profile (PbBackgroundAnalyzer *self, PbLevel *level, PbAnalysisResult *result)
{
  Step *step = g_new (Step, 1);

  *step = (Step){ STEP_PROFILE, pb_level_ref (level),
                  pb_bot_profile_usual_batch (pb_level_get_game (level)),
                  .result = pb_analysis_result_hold (result) };
  self->subject = result;
  pb_job_start (&self->job, &step_job, step, self);
}

/* Passes over runs if the level's have taken @max_played_us already. */
static gboolean
try_step (PbBackgroundAnalyzer *self, PbLevelItem *item, gboolean is_current, gint64 max_played_us)
{
  const PbGame *game = pb_document_get_game (self->document);
  StepKind kind = choose_step (self, item, is_current);
  PbAnalysisResult *result;
  PbBotIndex bot;
  gint64 n_played;
  Step *step;

  if (kind == STEP_NONE)
    return FALSE;

  result = pb_level_item_get_analysis (item);
  bot = pb_document_get_next_bot (self->document, item);
  n_played = pb_analysis_result_get_tally (result, bot)->runs;
  if (kind == STEP_PLAY && result->played_us[bot] >= max_played_us)
    return FALSE;
  if (kind == STEP_PROFILE)
    {
      start_profile (self, pb_level_item_get_level (item), result);
      return TRUE;
    }

  step = g_new (Step, 1);
  *step = (Step){
    .kind = kind,
    .level = pb_level_ref (pb_level_item_get_level (item)),
    .batch = { .bot = &pb_game_get_analysis (game)->bots[bot],
               .seed = PB_DEFAULT_SEED,
               .first_run = n_played,
               .n_runs = (int) (pb_batch_usual_runs (game) - n_played),
               .slice_us = CLAMP (result->played_us[bot],
                                  is_current ? MIN_CURRENT_SLICE_US : MIN_OTHER_SLICE_US,
                                  MAX_SLICE_US) },
    .bot = bot,
    .is_urgent = is_current && n_played == 0,
    .result = pb_analysis_result_hold (result),
  };

  self->subject = result;
  pb_job_start (&self->job, step->is_urgent ? &urgent_step_job : &step_job, step, self);
  return TRUE;
}

static gboolean
try_levels (PbBackgroundAnalyzer *self, gint64 max_played_us)
{
  const PbFitPoint *awaited = pb_calibrator_find_unprofiled (
    pb_document_get_calibrator (self->document));

  if (try_step (self, pb_document_get_item (self->document), TRUE, max_played_us))
    return TRUE;

  if (awaited != NULL)
    {
      start_profile (self, awaited->level, awaited->result);
      return TRUE;
    }

  for (guint i = 0; self->whole_pack && i < pb_document_get_length (self->document); i++)
    if (try_step (self, pb_document_get_item_at (self->document, i), FALSE, max_played_us))
      return TRUE;
  return FALSE;
}

static gboolean
try_solving (PbBackgroundAnalyzer *self)
{
  if (choose_step (self, pb_document_get_item (self->document), TRUE) != STEP_NONE)
    return FALSE;

  for (guint i = 0; self->whole_pack && i < pb_document_get_length (self->document); i++)
    {
      PbLevelItem *item = pb_document_get_item_at (self->document, i);

      if (choose_step (self, item, FALSE) == STEP_SOLVE)
        return try_step (self, item, FALSE, 0);
    }
  return FALSE;
}

static void
take_next_step (PbBackgroundAnalyzer *self)
{
  /* The curve of the solver's difficulty waits for no run. */
  if (pb_document_get_measure (self->document).kind == PB_MEASURE_DIFFICULTY && try_solving (self))
    return;
  if (!try_levels (self, TURN_US))
    try_levels (self, G_MAXINT64);
}

static void
on_pause_over (gpointer user_data)
{
  PbBackgroundAnalyzer *self = user_data;

  self->pause_id = 0;
  take_next_step (self);
}

static void
on_document_changed (PbBackgroundAnalyzer *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);

  /* Work goes on if it is on this level, or if this level needs none. */
  if (self->job != NULL && !self->is_resting
      && (choose_step (self, item, TRUE) == STEP_NONE
          || pb_level_item_get_analysis (item) == self->subject))
    return;

  pb_job_cancel (&self->job);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  if (!self->is_resting)
    self->pause_id = g_timeout_add_once (PAUSE_MS, on_pause_over, self);
}

void
pb_background_analyzer_free (PbBackgroundAnalyzer *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (pb_document_get_calibrator (self->document), self);
  pb_job_cancel (&self->job);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_object_unref (self->document);
  g_free (self);
}

PbBackgroundAnalyzer *
pb_background_analyzer_new (PbDocument *document)
{
  PbBackgroundAnalyzer *self = g_new0 (PbBackgroundAnalyzer, 1);

  self->document = g_object_ref (document);
  self->whole_pack = TRUE;
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (pb_document_get_calibrator (document), "changed",
                            G_CALLBACK (on_document_changed), self);
  on_document_changed (self);
  return self;
}

void
pb_background_analyzer_set_resting (PbBackgroundAnalyzer *self, gboolean is_resting)
{
  if (self->is_resting == is_resting)
    return;

  self->is_resting = is_resting;
  on_document_changed (self);
}

void
pb_background_analyzer_set_whole_pack (PbBackgroundAnalyzer *self, gboolean whole_pack)
{
  if (self->whole_pack == whole_pack)
    return;

  self->whole_pack = whole_pack;
  pb_job_cancel (&self->job);
  on_document_changed (self);
}
