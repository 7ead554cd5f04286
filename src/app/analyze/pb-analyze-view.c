#include "pb-analyze-view.h"

#include "pb-batch-charts.h"
#include "pb-bot-picker.h"
#include "pb-compare-card.h"
#include "pb-document-measure.h"
#include "pb-heat-pair.h"
#include "pb-job-bar.h"
#include "pb-people-card.h"
#include "pb-people-charts.h"
#include "pb-review-list.h"
#include "pb-run-list.h"
#include "pb-stars-card.h"
#include "pb-tune-card.h"
#include "pb-upgrade-card.h"
#include "pb-upgrade-report.h"
#include "pb-verdict-bar.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define STALE_OPACITY 0.5

/* What a job was asked, and what came of it. */
typedef struct
{
  PbLevel *level;
  PbAnalysisResult *result; /* stands for how the level plays; for the main thread only */
  int n_runs;
  const PbBot *bot;

  PbBatchResult *batch;
  PbSolution *solution;
} Study;

struct _PbAnalyzeView
{
  AdwBin parent_instance;

  PbVerdictBar *verdict_bar;
  GtkWidget *deeper_button;
  PbJobBar *solver_bar;
  PbBotPicker *bots;
  const PbBot *pack_bot; /* as it was last seen */
  GtkDropDown *runs;
  PbJobBar *bots_bar;
  GtkWidget *stale_box;
  GtkWidget *stale_label;
  PbPeopleCard *people_card;
  GtkWidget *people_box;
  PbPeopleCharts *people_charts;
  PbHeatPair *heat_pair;
  PbReviewList *review_list;
  PbRunList *run_list;
  GtkWidget *results;
  PbBatchCharts *charts;
  PbStarsCard *stars_card;
  PbTuneCard *tune_card;
  PbUpgradeCard *upgrade_card;
  PbCompareCard *compare_card;

  PbDocument *document;
  Study *shown;       /* the first of those that @batches came from */
  GPtrArray *batches; /* of the bots that have played: the game's in their order, then mixtures */
  Study *requested;   /* what a bot was last set to play; it may have been stopped since */
};

G_DEFINE_FINAL_TYPE (PbAnalyzeView, pb_analyze_view, ADW_TYPE_BIN)

/* Of the game's usual number of runs. */
static const int run_factors[] = { 1, 5, 20 };

static void update (PbAnalyzeView *self);

static int
get_n_runs (PbAnalyzeView *self)
{
  return pb_batch_usual_runs (pb_document_get_game (self->document))
         * run_factors[gtk_drop_down_get_selected (self->runs)];
}

static gboolean
is_wanted (PbAnalyzeView *self, const Study *study)
{
  return study != NULL
         && study->result == pb_level_item_get_analysis (pb_document_get_item (self->document))
         && study->n_runs == get_n_runs (self);
}

static Study *
study_new (PbAnalyzeView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  Study *study = g_rc_box_new (Study);

  *study = (Study){ pb_level_ref (pb_level_item_get_level (item)),
                    pb_analysis_result_hold (pb_level_item_get_analysis (item)),
                    get_n_runs (self) };
  return study;
}

static void
study_clear (gpointer data)
{
  Study *study = data;

  pb_level_unref (study->level);
  pb_analysis_result_release (study->result);
  g_clear_pointer (&study->batch, pb_batch_result_free);
  g_clear_pointer (&study->solution, pb_solution_free);
}

static void
study_unref (gpointer study)
{
  g_rc_box_release_full (study, study_clear);
}

/* The bots. Each is a job of its own, so that the chosen one's charts need not wait for the rest.
 */

static gboolean
is_result_of (gconstpointer batch, gconstpointer bot)
{
  return ((const PbBatchResult *) batch)->batch.bot == bot;
}

/* Whether @bot has played the level as it is now. @index may be NULL. */
static gboolean
find_batch (PbAnalyzeView *self, const PbBot *bot, guint *index)
{
  return is_wanted (self, self->shown)
         && g_ptr_array_find_with_equal_func (self->batches, bot, is_result_of, index);
}

/* NULL when all have played. */
static const PbBot *
get_next_bot (PbAnalyzeView *self)
{
  const PbBot *bot = pb_bot_picker_get_bot (self->bots);

  if (!find_batch (self, bot, NULL))
    return bot;

  for (bot = pb_game_get_analysis (pb_document_get_game (self->document))->bots; bot->id != NULL;
       bot++)
    if (!find_batch (self, bot, NULL))
      return bot;
  return NULL;
}

static void
play_run (gpointer data, PbWork *work, GError **error)
{
  Study *study = data;

  study->batch = pb_batch_record (
    study->level, (PbBatch){ study->bot, PB_DEFAULT_SEED, 0, study->n_runs }, work, error);
}

static void
play_done (gpointer owner, gpointer data, const GError *error)
{
  PbAnalyzeView *self = owner;
  Study *study = data;
  int place = 0;

  if (!is_wanted (self, study))
    return;

  if (!is_wanted (self, self->shown))
    {
      g_clear_pointer (&self->shown, study_unref);
      g_clear_pointer (&self->batches, g_ptr_array_unref);
      self->shown = g_rc_box_acquire (study);
      self->batches = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_batch_result_free);
    }

  for (const PbBot *bot = pb_game_get_analysis (pb_level_get_game (study->level))->bots;
       bot->id != NULL && bot != study->bot; bot++)
    place += find_batch (self, bot, NULL);
  g_ptr_array_insert (self->batches, place, g_steal_pointer (&study->batch));
  update (self);
}

/* The verdict line, the level list and Pack then give the same figure as the charts. */
static void
share_casual_runs (PbAnalyzeView *self)
{
  const PbBot *casual = pb_bots_find (pb_document_get_game (self->document), PB_DEFAULT_BOT, NULL);
  guint index;

  if (!find_batch (self, casual, &index) || self->shown->result->tally.runs == self->shown->n_runs)
    return;

  self->shown->result->tally = ((const PbBatchResult *) self->batches->pdata[index])->tally;
  pb_document_notify_analysis (self->document, self->shown->result);
}

static void
let_bots_play (PbAnalyzeView *self)
{
  static const PbJobKind job = { play_run, play_done, study_unref };
  Study *study = study_new (self);
  g_autofree char *label = NULL;

  study->bot = get_next_bot (self);
  /* Translators: a bot, such as “Casual”. */
  label = g_strdup_printf (_ ("Playing: %s"), _ (study->bot->title));
  g_clear_pointer (&self->requested, study_unref);
  self->requested = g_rc_box_acquire (study);
  pb_job_bar_start (self->bots_bar, label, study->n_runs, &job, study, self);
}

static void
stop_bots (PbAnalyzeView *self)
{
  pb_job_bar_cancel (self->bots_bar);
  g_clear_pointer (&self->requested, study_unref);
}

/* The solver */

static void
search_run (gpointer data, PbWork *work, GError **error)
{
  Study *study = data;

  study->solution = pb_solve (study->level,
                              &(PbSearch){ PB_DEFAULT_SEED, PB_DEFAULT_BUDGET, work->cancellable });
}

static void
search_done (gpointer owner, gpointer data, const GError *error)
{
  Study *study = data;

  if (g_str_equal (study->solution->why, study->result->solution->why))
    pb_show_toast (owner, FALSE, _ ("The deeper search found nothing new"));

  g_clear_pointer (&study->result->solution, pb_solution_free);
  study->result->solution = g_steal_pointer (&study->solution);
  study->result->searched_deeply = TRUE;
  pb_document_notify_analysis (PB_ANALYZE_VIEW (owner)->document, study->result);
}

static void
on_search_deeper (PbAnalyzeView *self)
{
  static const PbJobKind job = { search_run, search_done, study_unref };

  pb_job_bar_start (self->solver_bar, _ ("Searching"), 0, &job, study_new (self), self);
}

static void
update_solver (PbAnalyzeView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  const PbAnalysisResult *result = item != NULL ? pb_level_item_get_analysis (item) : NULL;

  gtk_widget_set_visible (self->deeper_button, result != NULL && result->solution != NULL
                                                 && result->solution->spent_budget
                                                 && !result->searched_deeply);
}

/* People */

/* NULL if a target win rate means people's rate, or the mean of all bots. */
static const PbBot *
get_target_bot (PbAnalyzeView *self)
{
  return pb_calibrator_is_in_use (pb_document_get_calibrator (self->document))
             || pb_document_get_measure (self->document).all_bots
           ? NULL
           : pb_document_get_bot (self->document);
}

static void
update_prediction (PbAnalyzeView *self)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (self->document);
  PbLevelItem *item = pb_document_get_item (self->document);
  g_autofree char *note = NULL;

  if (item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* An endless level has no pass rate to predict. */
  if (!pb_level_is_endless (pb_level_item_get_level (item)))
    note = pb_calibrator_describe (calibrator);
  pb_people_card_set_prediction (self->people_card, pb_calibrator_predict (calibrator, item),
                                 pb_calibrator_is_in_use (calibrator), get_target_bot (self), note);
  pb_batch_charts_set_target_bot (self->charts, get_target_bot (self));
}

static void
update_people (PbAnalyzeView *self)
{
  PbPlaytests *playtests = pb_document_get_playtests (self->document);
  PbLevelItem *item = pb_document_get_item (self->document);
  GPtrArray *batches = NULL;
  PbLevelSummary *summary;
  guint chosen = 0;

  if (item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  summary = pb_playtests_get_summary (playtests, item);
  if (find_batch (self, pb_bot_picker_get_bot (self->bots), &chosen))
    batches = self->batches;

  pb_people_card_show (self->people_card, pb_level_item_get_level (item), summary, batches);
  pb_people_charts_show (self->people_charts, summary);
  pb_heat_pair_show (self->heat_pair, summary, batches, chosen);
  pb_review_list_show (self->review_list, summary);
  pb_run_list_show (self->run_list, summary);

  /* While the summary is being made, the card would say that nobody has played. */
  gtk_widget_set_visible (GTK_WIDGET (self->people_card),
                          !pb_playtests_is_empty (playtests)
                            && (summary != NULL || !pb_playtests_is_pending (playtests)));
  gtk_widget_set_visible (self->people_box,
                          gtk_widget_get_visible (GTK_WIDGET (self->people_charts))
                            || gtk_widget_get_visible (GTK_WIDGET (self->review_list))
                            || gtk_widget_get_visible (GTK_WIDGET (self->run_list)));
}

static void
update (PbAnalyzeView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  PbBatch batch = { pb_bot_picker_get_bot (self->bots), PB_DEFAULT_SEED, 0, get_n_runs (self) };
  const PbBot *next_bot;
  guint chosen = 0;
  gboolean is_playable;
  gboolean has_charts;
  gboolean is_current;

  if (item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  is_playable = pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
  is_current = find_batch (self, batch.bot, &chosen);
  next_bot = is_playable ? get_next_bot (self) : NULL;

  if (next_bot == NULL)
    stop_bots (self);
  else if (!is_wanted (self, self->requested) || self->requested->bot != next_bot)
    let_bots_play (self);

  share_casual_runs (self);
  if (is_current)
    {
      pb_batch_charts_show (self->charts, pb_level_item_get_level (item), self->batches, chosen);
      pb_stars_card_show (self->stars_card, pb_level_item_get_level (item), self->batches, chosen);
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->charts), is_current);
  /* An earlier version of this level is worth a look meanwhile; another level is not. */
  has_charts = is_current
               || (self->shown != NULL
                   && g_str_equal (pb_level_get_id (self->shown->level),
                                   pb_level_get_id (pb_level_item_get_level (item))));
  gtk_widget_set_opacity (GTK_WIDGET (self->charts), is_current ? 1 : has_charts * STALE_OPACITY);
  gtk_widget_set_visible (self->stale_label, has_charts && !is_current);
  gtk_widget_set_visible (self->stale_box, next_bot != NULL);
  gtk_widget_set_visible (self->results, is_playable);
  pb_tune_card_set_batch (self->tune_card, batch);
  gtk_widget_set_visible (GTK_WIDGET (self->tune_card), is_playable);
  pb_compare_card_set_batch (self->compare_card, batch);
  pb_upgrade_card_update (self->upgrade_card,
                          PB_UPGRADE_USUAL_CAP
                            * run_factors[gtk_drop_down_get_selected (self->runs)]);
  update_solver (self);
  update_people (self);
  update_prediction (self);
}

/* The levels' targets are for that bot, and so is tuning unless another is chosen here. */
static void
follow_pack_bot (PbAnalyzeView *self)
{
  if (self->pack_bot == pb_document_get_bot (self->document))
    return;

  self->pack_bot = pb_document_get_bot (self->document);
  pb_bot_picker_set_bot (self->bots, self->pack_bot);
}

static void
pb_analyze_view_dispose (GObject *object)
{
  PbAnalyzeView *self = PB_ANALYZE_VIEW (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->requested, study_unref);
  g_clear_pointer (&self->shown, study_unref);
  g_clear_pointer (&self->batches, g_ptr_array_unref);

  G_OBJECT_CLASS (pb_analyze_view_parent_class)->dispose (object);
}

static void
pb_analyze_view_class_init (PbAnalyzeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_analyze_view_dispose;

  g_type_ensure (PB_TYPE_BOT_PICKER);
  g_type_ensure (PB_TYPE_COMPARE_CARD);
  g_type_ensure (PB_TYPE_HEAT_PAIR);
  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_PEOPLE_CARD);
  g_type_ensure (PB_TYPE_PEOPLE_CHARTS);
  g_type_ensure (PB_TYPE_REVIEW_LIST);
  g_type_ensure (PB_TYPE_RUN_LIST);
  g_type_ensure (PB_TYPE_BATCH_CHARTS);
  g_type_ensure (PB_TYPE_STARS_CARD);
  g_type_ensure (PB_TYPE_TUNE_CARD);
  g_type_ensure (PB_TYPE_UPGRADE_CARD);
  g_type_ensure (PB_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-analyze-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, solver_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bots);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, compare_card);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, runs);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bots_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, stale_box);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, stale_label);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, people_card);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, people_box);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, people_charts);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, heat_pair);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, review_list);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, run_list);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, results);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, charts);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, stars_card);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, tune_card);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, upgrade_card);
  gtk_widget_class_bind_template_callback (widget_class, on_search_deeper);
  gtk_widget_class_bind_template_callback (widget_class, let_bots_play);
  gtk_widget_class_bind_template_callback (widget_class, stop_bots);
}

static void
pb_analyze_view_init (PbAnalyzeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_analyze_view_set_document (PbAnalyzeView *self, PbDocument *document)
{
  const PbGame *game = pb_document_get_game (document);
  g_autoptr (GtkStringList) run_counts = gtk_string_list_new (NULL);

  self->document = g_object_ref (document);
  for (guint i = 0; i < G_N_ELEMENTS (run_factors); i++)
    gtk_string_list_take (
      run_counts, g_strdup_printf (_ ("%d runs"), pb_batch_usual_runs (game) * run_factors[i]));
  gtk_drop_down_set_model (self->runs, G_LIST_MODEL (run_counts));

  pb_bot_picker_set_game (self->bots, game);
  follow_pack_bot (self);
  pb_verdict_bar_set_document (self->verdict_bar, document);
  pb_heat_pair_set_game (self->heat_pair, game);
  pb_run_list_set_game (self->run_list, game);
  pb_batch_charts_set_game (self->charts, game);
  pb_upgrade_card_set_document (self->upgrade_card, document);
  pb_stars_card_set_document (self->stars_card, document);
  pb_tune_card_set_document (self->tune_card, document);
  pb_compare_card_set_document (self->compare_card, document);

  g_signal_connect_object (document, "changed", G_CALLBACK (follow_pack_bot), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update_solver), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_playtests (document), "changed",
                           G_CALLBACK (update_people), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_calibrator (document), "changed",
                           G_CALLBACK (update_prediction), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update_prediction), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->bots, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->runs, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}
