#include "pb-chart-replays.h"

#include "pb-histogram.h"
#include "pb-replay.h"

void
pb_chart_replays_set (PbChartReplays *self, PbLevel *level, GPtrArray *results, guint chosen)
{
  g_autoptr (PbLevel) old_level = self->level;
  g_autoptr (GPtrArray) old_results = self->results;

  self->level = pb_level_ref (level);
  self->results = g_ptr_array_ref (results);
  self->result = results->pdata[chosen];
}

void
pb_chart_replays_clear (PbChartReplays *self)
{
  pb_job_cancel (&self->find_job);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->results, g_ptr_array_unref);
  self->result = NULL;
}

void
pb_chart_replays_replay (PbChartReplays *self, const PbBatchResult *result, PbRunMoment moment)
{
  g_autoptr (JsonNode) script = NULL;

  if (moment.run < 0)
    return;

  script = pb_autoplay_record_run (self->level, result->batch.bot, result->batch.seed,
                                   result->batch.first_run + moment.run);
  pb_replay_set_moment (script, moment.time_ms);
  pb_show_replay (self->widget, script);
}

void
pb_chart_replays_replay_typical (PbChartReplays *self, const PbBatchResult *result)
{
  int run = 0;

  if (pb_level_is_endless (self->level))
    run = pb_batch_result_find_loss (
      result, (gint64) pb_tally_get_survival_ms (&result->tally, pb_level_get_game (self->level)));
  run = MAX (run, 0);

  /* The bar is made of wins, so show one if there is any. */
  while (result->tally.wins > 0 && result->outcomes[run].status != PB_STATUS_WON)
    run++;
  pb_chart_replays_replay (self, result, (PbRunMoment){ run });
}

/* A rare moment may take thousands of runs to find again. */
typedef struct
{
  PbLevel *level;
  GPtrArray *results; /* keeps @result alive */
  const PbBatchResult *result;
  PbRunQuery query;
  PbRunMoment moment;
} Search;

static void
search_run (gpointer data, PbWork *work, GError **error)
{
  Search *search = data;

  search->moment = pb_find_run (search->result, search->level, search->query);
}

static void
search_done (gpointer owner, gpointer data, const GError *error)
{
  PbChartReplays *self = owner;
  const Search *search = data;

  if (search->result == self->result && gtk_widget_get_mapped (self->widget)
      && gtk_widget_is_sensitive (self->widget))
    pb_chart_replays_replay (self, search->result, search->moment);
}

static void
search_free (gpointer data)
{
  g_autofree Search *search = data;

  pb_level_unref (search->level);
  g_ptr_array_unref (search->results);
}

void
pb_chart_replays_find (PbChartReplays *self, PbRunQuery query)
{
  static const PbJobKind job = { search_run, search_done, search_free };
  Search search = { pb_level_ref (self->level), g_ptr_array_ref (self->results), self->result,
                    query };

  pb_job_start (&self->find_job, &job, g_memdup2 (&search, sizeof search), self);
}
