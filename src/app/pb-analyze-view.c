#include "pb-analyze-view.h"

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

  GPtrArray *samples; /* one for each bot */
  PbSolution *solution;
} Study;

struct _PbAnalyzeView
{
  AdwBin parent_instance;

  PbVerdictBar *verdict_bar;
  GtkWidget *deeper_button;
  PbJobBar *solver_bar;
  GtkDropDown *bot;
  GtkDropDown *runs;
  PbJobBar *bots_bar;
  GtkWidget *stale_box;
  GtkWidget *results;
  PbSampleCharts *charts;
  PbTuneCard *tune_card;

  PbDocument *document;
  Study *shown;
  const PbFindings *requested; /* what the bots were last set to play, and how often */
  int n_requested;
};

G_DEFINE_FINAL_TYPE (PbAnalyzeView, pb_analyze_view, ADW_TYPE_BIN)

/* As the menu lists them. */
static const int run_counts[] = { PB_DEFAULT_RUNS, 5000, 20000 };

static void update (PbAnalyzeView *self);

static int
get_n_runs (PbAnalyzeView *self)
{
  return run_counts[gtk_drop_down_get_selected (self->runs)];
}

static const PbBot *
get_bots (PbAnalyzeView *self)
{
  return pb_document_get_game (self->document)->analysis->bots;
}

static Study *
study_new (PbAnalyzeView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  Study *study = g_rc_box_new (Study);

  *study = (Study){ pb_level_ref (pb_level_item_get_level (item)),
                    pb_level_item_get_findings (item), get_n_runs (self) };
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

static void
play_run (gpointer data, PbWork *work, GError **error)
{
  Study *study = data;

  study->samples = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_sample_free);
  for (const PbBot *bot = pb_level_get_game (study->level)->analysis->bots; bot->id != NULL; bot++)
    {
      PbSample *sample = pb_batch_sample (
        study->level, (PbBatch){ bot, PB_DEFAULT_SEED, 0, study->n_runs }, work, error);

      if (sample == NULL)
        return;
      g_ptr_array_add (study->samples, sample);
    }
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

  self->requested = study->findings;
  self->n_requested = study->n_runs;
  pb_job_bar_start (self->bots_bar, _ ("Bots are playing"), n_bots * study->n_runs, &job, study,
                    self);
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
  guint bot = gtk_drop_down_get_selected (self->bot);
  const PbFindings *findings;
  gboolean is_playable;
  gboolean is_current;

  if (item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  findings = pb_level_item_get_findings (item);
  is_playable = pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE;
  is_current = self->shown != NULL && self->shown->findings == findings
               && self->shown->n_runs == get_n_runs (self);

  if (is_current || !is_playable)
    {
      pb_job_bar_cancel (self->bots_bar);
      self->requested = NULL;
    }
  else if (self->requested != findings || self->n_requested != get_n_runs (self))
    let_bots_play (self);

  if (is_current)
    pb_sample_charts_show (self->charts, pb_level_item_get_level (item), self->shown->samples, bot);
  gtk_widget_set_sensitive (GTK_WIDGET (self->charts), is_current);
  /* An earlier version of this level is worth a look meanwhile; another level is not. */
  gtk_widget_set_opacity (GTK_WIDGET (self->charts),
                          is_current
                            || (self->shown != NULL
                                && g_str_equal (pb_level_get_id (self->shown->level),
                                                pb_level_get_id (pb_level_item_get_level (item)))));
  gtk_widget_set_visible (self->stale_box, is_playable && !is_current);
  gtk_widget_set_visible (self->results, is_playable);
  pb_tune_card_set_batch (
    self->tune_card, (PbBatch){ &get_bots (self)[bot], PB_DEFAULT_SEED, 0, get_n_runs (self) });
  update_solver (self);
}

static void
on_unmap (PbAnalyzeView *self)
{
  pb_job_bar_cancel (self->bots_bar);
  self->requested = NULL;
}

static void
pb_analyze_view_dispose (GObject *object)
{
  PbAnalyzeView *self = PB_ANALYZE_VIEW (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->shown, study_unref);

  G_OBJECT_CLASS (pb_analyze_view_parent_class)->dispose (object);
}

static void
pb_analyze_view_class_init (PbAnalyzeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_analyze_view_dispose;

  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_SAMPLE_CHARTS);
  g_type_ensure (PB_TYPE_TUNE_CARD);
  g_type_ensure (PB_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-analyze-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, solver_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bot);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, runs);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, bots_bar);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, stale_box);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, results);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, charts);
  gtk_widget_class_bind_template_child (widget_class, PbAnalyzeView, tune_card);
  gtk_widget_class_bind_template_callback (widget_class, on_search_deeper);
  gtk_widget_class_bind_template_callback (widget_class, let_bots_play);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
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
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->document = g_object_ref (document);
  for (const PbBot *bot = get_bots (self); bot->id != NULL; bot++)
    gtk_string_list_append (titles, _ (bot->title));
  gtk_drop_down_set_model (self->bot, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->bot,
                              pb_bots_find (game, PB_DEFAULT_BOT, NULL) - get_bots (self));

  pb_verdict_bar_set_document (self->verdict_bar, document);
  pb_sample_charts_set_game (self->charts, game);
  pb_tune_card_set_document (self->tune_card, document);

  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update_solver), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->bot, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->runs, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}
