#include "pb-analyze-view.h"

#include "pb-compare-card.h"
#include "pb-job-bar.h"
#include "pb-sample-charts.h"
#include "pb-tune-card.h"
#include "pb-verdict-bar.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* What a job was asked, and what came of it. */
typedef struct
{
  PbLevel *level;
  PbFindings *findings; /* stands for the level's gameplay hash; for the main thread only */
  int n_runs;
  const PbBot *mixture; /* NULL unless the sides have different bots */

  GPtrArray *samples; /* one for each bot, then for the mixture */
  PbSolution *solution;
} Study;

struct _PbAnalyzeView
{
  AdwBin parent_instance;

  PbVerdictBar *verdict_bar;
  GtkWidget *deeper_button;
  PbJobBar *solver_bar;
  GtkLabel *bot_label;
  GtkDropDown *bot;
  GtkWidget *rival_box;
  GtkLabel *rival_label;
  GtkDropDown *rival;
  GtkDropDown *runs;
  PbJobBar *bots_bar;
  GtkWidget *stale_box;
  GtkWidget *stale_label;
  GtkWidget *results;
  PbSampleCharts *charts;
  PbTuneCard *tune_card;
  PbCompareCard *compare_card;

  PbDocument *document;
  Study *shown;
  Study *requested; /* what the bots were last set to play; they may have been stopped since */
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

static const PbBot *
get_bots (PbAnalyzeView *self)
{
  return pb_document_get_game (self->document)->analysis->bots;
}

static const PbBot *
get_chosen_bot (PbAnalyzeView *self)
{
  const PbGame *game = pb_document_get_game (self->document);
  const PbBot *bot = &get_bots (self)[gtk_drop_down_get_selected (self->bot)];

  return game->analysis->sides != NULL
           ? pb_bots_mix (game, bot, &get_bots (self)[gtk_drop_down_get_selected (self->rival)])
           : bot;
}

static const PbBot *
get_mixture (PbAnalyzeView *self)
{
  return get_chosen_bot (self)->by_side[0] != NULL ? get_chosen_bot (self) : NULL;
}

static gboolean
is_wanted (PbAnalyzeView *self, const Study *study)
{
  return study != NULL
         && study->findings == pb_level_item_get_findings (pb_document_get_item (self->document))
         && study->n_runs == get_n_runs (self)
         && (get_mixture (self) == NULL || get_mixture (self) == study->mixture);
}

static Study *
study_new (PbAnalyzeView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  Study *study = g_rc_box_new (Study);

  *study = (Study){ pb_level_ref (pb_level_item_get_level (item)),
                    pb_level_item_get_findings (item), get_n_runs (self), get_mixture (self) };
  return study;
}

static void
study_clear (gpointer data)
{
  Study *study = data;

  pb_level_unref (study->level);
  g_clear_pointer (&study->samples, g_ptr_array_unref);
  g_clear_pointer (&study->solution, pb_solution_free);
}

static void
study_unref (gpointer study)
{
  g_rc_box_release_full (study, study_clear);
}

/* The bots */

static gboolean
add_sample (Study *study, const PbBot *bot, PbWork *work, GError **error)
{
  PbSample *sample = pb_batch_sample (
    study->level, (PbBatch){ bot, PB_DEFAULT_SEED, 0, study->n_runs }, work, error);

  if (sample != NULL)
    g_ptr_array_add (study->samples, sample);
  return sample != NULL;
}

static void
play_run (gpointer data, PbWork *work, GError **error)
{
  Study *study = data;

  study->samples = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_sample_free);
  for (const PbBot *bot = pb_level_get_game (study->level)->analysis->bots; bot->id != NULL; bot++)
    if (!add_sample (study, bot, work, error))
      return;
  if (study->mixture != NULL)
    add_sample (study, study->mixture, work, error);
}

static void
play_done (gpointer owner, gpointer study, const GError *error)
{
  PbAnalyzeView *self = owner;

  g_clear_pointer (&self->shown, study_unref);
  self->shown = g_rc_box_acquire (study);
  update (self);
}

static void
let_bots_play (PbAnalyzeView *self)
{
  static const PbJobKind job = { play_run, play_done, study_unref };
  Study *study = study_new (self);
  int n_bots = (int) g_list_model_get_n_items (gtk_drop_down_get_model (self->bot));

  n_bots += study->mixture != NULL;
  g_clear_pointer (&self->requested, study_unref);
  self->requested = g_rc_box_acquire (study);
  pb_job_bar_start (self->bots_bar, _ ("Bots are playing"), n_bots * study->n_runs, &job, study,
                    self);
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

  if (g_str_equal (study->solution->why, study->findings->solution->why))
    pb_show_toast (owner, FALSE, _ ("The deeper search found nothing new"));

  g_clear_pointer (&study->findings->solution, pb_solution_free);
  study->findings->solution = g_steal_pointer (&study->solution);
  study->findings->searched_deeply = TRUE;
  pb_document_notify_findings (PB_ANALYZE_VIEW (owner)->document, study->findings);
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
  const PbFindings *findings = item != NULL ? pb_level_item_get_findings (item) : NULL;

  gtk_widget_set_visible (self->deeper_button, findings != NULL && findings->solution != NULL
                                                 && findings->solution->spent_budget
                                                 && !findings->searched_deeply);
}

static void
update (PbAnalyzeView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  PbBatch batch = { get_chosen_bot (self), PB_DEFAULT_SEED, 0, get_n_runs (self) };
  gboolean is_playable;
  gboolean has_charts;
  gboolean is_current;

  if (item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  is_playable = pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
  is_current = is_wanted (self, self->shown);

  if (is_current || !is_playable)
    stop_bots (self);
  else if (!is_wanted (self, self->requested))
    let_bots_play (self);

  if (is_current)
    pb_sample_charts_show (self->charts, pb_level_item_get_level (item), self->shown->samples,
                           get_mixture (self) != NULL ? self->shown->samples->len - 1
                                                      : gtk_drop_down_get_selected (self->bot));
  gtk_widget_set_sensitive (GTK_WIDGET (self->charts), is_current);
  /* An earlier version of this level is worth a look meanwhile; another level is not. */
  has_charts = is_current
               || (self->shown != NULL
                   && g_str_equal (pb_level_get_id (self->shown->level),
                                   pb_level_get_id (pb_level_item_get_level (item))));
  gtk_widget_set_opacity (GTK_WIDGET (self->charts), has_charts);
  gtk_widget_set_visible (self->stale_label, has_charts);
  gtk_widget_set_visible (self->stale_box, is_playable && !is_current);
  gtk_widget_set_visible (self->results, is_playable);
  pb_tune_card_set_batch (self->tune_card, batch);
  pb_compare_card_set_batch (self->compare_card, batch);
  update_solver (self);
}

static void
pb_analyze_view_dispose (GObject *object)
{
  PbAnalyzeView *self = PB_ANALYZE_VIEW (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->requested, study_unref);
  g_clear_pointer (&self->shown, study_unref);

  G_OBJECT_CLASS (pb_analyze_view_parent_class)->dispose (object);
}

static void
pb_analyze_view_class_init (PbAnalyzeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_analyze_view_dispose;

  g_type_ensure (PB_TYPE_COMPARE_CARD);
  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_SAMPLE_CHARTS);
  g_type_ensure (PB_TYPE_TUNE_CARD);
  g_type_ensure (PB_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-analyze-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, solver_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bot);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bot_label);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, rival_box);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, rival_label);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, rival);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, compare_card);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, runs);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bots_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, stale_box);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, stale_label);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, results);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, charts);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, tune_card);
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
  const PbChoice *sides = game->analysis->sides;

  self->document = g_object_ref (document);
  for (guint i = 0; i < G_N_ELEMENTS (run_factors); i++)
    gtk_string_list_take (
      run_counts, g_strdup_printf (_ ("%d runs"), pb_batch_usual_runs (game) * run_factors[i]));
  gtk_drop_down_set_model (self->runs, G_LIST_MODEL (run_counts));

  pb_drop_down_set_bots (self->bot, game);
  pb_drop_down_set_bots (self->rival, game);
  gtk_widget_set_visible (self->rival_box, sides != NULL);
  if (sides != NULL)
    {
      gtk_label_set_text (self->bot_label, _ (sides[0].label));
      gtk_label_set_text (self->rival_label, _ (sides[1].label));
    }

  pb_verdict_bar_set_document (self->verdict_bar, document);
  pb_sample_charts_set_game (self->charts, game);
  pb_tune_card_set_document (self->tune_card, document);
  pb_compare_card_set_document (self->compare_card, document);

  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update_solver), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->bot, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->rival, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->runs, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}
