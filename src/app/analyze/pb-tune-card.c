#include "pb-tune-card.h"

#include "pb-document-measure.h"
#include "pb-goal-name.h"
#include "pb-job-bar.h"
#include "pb-measure-text.h"
#include "pb-star-follower.h"
#include "pb-suggest.h"
#include "pb-sweep-chart.h"
#include "pb-tuning-view.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWEEP_POINTS 13
#define USUAL_RATE 0.6

/* A tuning of the current level: what was asked, and what came of it. */
typedef struct
{
  PbTuneRequest request;
  PbInterval target;
  GPtrArray *tunings;
} Trial;

struct _PbTuneCard
{
  AdwBin parent_instance;

  GtkDropDown *param;
  GtkWidget *sweep_box;
  GtkSpinButton *from;
  GtkSpinButton *to;
  GtkDropDown *measure;
  GtkSpinButton *goal;
  GtkLabel *goal_unit;
  GtkCheckButton *within_range;
  GtkCheckButton *keeps_order;
  GtkCheckButton *all_bots;
  GtkWidget *use_prediction;
  PbJobBar *job_bar;
  GtkLabel *message;
  GtkWidget *result_box;
  PbTuningView *result;
  GtkButton *apply_button;
  PbSweepChart *sweep_chart;

  PbDocument *document;
  PbBatch batch;
  PbLevel *level;             /* the one that the controls were set up for */
  GPtrArray *keys;            /* interned: of the level's numbers, and NULL for its board */
  const char *usual_key;      /* the one that was offered first */
  GArray *measures;           /* PbMeasure */
  const char *wanted_measure; /* its key; a level that lacks it shows another meanwhile */
  PbMeasure pack_measure;     /* as it was last seen */
  gboolean is_updating;
  PbTuning *tuning; /* waits to be applied */
};

G_DEFINE_FINAL_TYPE (PbTuneCard, pb_tune_card, ADW_TYPE_BIN)

/* What is chosen */

/* NULL for the board. */
static const char *
get_key (PbTuneCard *self)
{
  guint index = gtk_drop_down_get_selected (self->param);

  return self->keys != NULL && index < self->keys->len ? self->keys->pdata[index] : NULL;
}

/* The current level, as PbTuneRequest.indices. */
static GArray *
list_index (PbTuneCard *self)
{
  guint index = pb_document_get_index (self->document);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof index), &index, 1);
}

static const PbMeasure *
get_measure (PbTuneCard *self)
{
  return &g_array_index (self->measures, PbMeasure, gtk_drop_down_get_selected (self->measure));
}

static gboolean
uses_prediction (PbTuneCard *self)
{
  return pb_measure_is_rate (get_measure (self))
         && pb_document_get_measure (self->document).kind == PB_MEASURE_PREDICTED;
}

/* For a worker. */
static PbMeasure *
dup_measure (PbTuneCard *self, PbBatch *batch)
{
  PbMeasure *measure;

  if (uses_prediction (self))
    return pb_document_dup_measure (self->document, batch);

  *batch = self->batch;
  measure = g_memdup2 (get_measure (self), sizeof (PbMeasure));
  measure->all_bots = gtk_check_button_get_active (self->all_bots);
  return measure;
}

/* The level's own band counts while the goal is still its middle. */
static PbInterval
read_target (PbTuneCard *self)
{
  double scale = pb_measure_get_shown_scale (get_measure (self));
  double goal = pb_spin_button_read (self->goal);
  double rounding = 0.6 * pow (10, -(double) gtk_spin_button_get_digits (self->goal));
  PbInterval own;

  if (pb_measure_get_target (get_measure (self), self->level, &own)
      && fabs ((own.low + own.high) / 2 * scale - goal) <= rounding)
    return own;
  return (PbInterval){ goal / scale, goal / scale };
}

static PbInterval
read_range (PbTuneCard *self)
{
  double from = pb_spin_button_read (self->from);
  double to = pb_spin_button_read (self->to);

  return (PbInterval){ MIN (from, to), MAX (from, to) };
}

/* Takes the result away. @text may be NULL. */
static void
show_message (PbTuneCard *self, const char *text)
{
  g_clear_pointer (&self->tuning, pb_tuning_unref);
  gtk_widget_set_visible (self->result_box, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->message), text != NULL);
  gtk_label_set_text (self->message, text != NULL ? text : "");
}

/* Sweeping */

static void
sweep_run (gpointer data, PbWork *work, GError **error)
{
  PbSweep *sweep = data;

  sweep->points = pb_sweep (sweep->level, sweep->key, sweep->measure,
                            (const double *) sweep->values->data, sweep->values->len, sweep->batch,
                            work, error);
}

static void
sweep_done (gpointer owner, gpointer sweep, const GError *error)
{
  PbTuneCard *self = owner;

  if (error != NULL)
    show_message (self, error->message);
  else
    pb_sweep_chart_set_sweep (self->sweep_chart, sweep);
}

static void
on_sweep (PbTuneCard *self)
{
  static const PbJobKind job = { sweep_run, sweep_done, (GDestroyNotify) pb_sweep_unref };
  PbSweep *sweep = pb_sweep_new ((PbSweep){ pb_level_ref (self->level), get_key (self) });

  sweep->measure = dup_measure (self, &sweep->batch);
  sweep->values = pb_sweep_spread (self->level, sweep->key, pb_spin_button_read (self->from),
                                   pb_spin_button_read (self->to), SWEEP_POINTS);
  gtk_widget_set_visible (GTK_WIDGET (self->message), FALSE);
  pb_job_bar_start (self->job_bar, _ ("Sweeping"),
                    (int) sweep->values->len * sweep->batch.n_runs
                      * pb_measure_count_bots (sweep->measure),
                    &job, sweep, self);
}

/* Tuning */

static void
trial_free (gpointer data)
{
  g_autofree Trial *trial = data;

  pb_pack_unref (trial->request.pack);
  g_array_unref (trial->request.indices);
  g_array_unref (trial->request.numbers);
  g_free ((gpointer) trial->request.measure);
  g_clear_pointer (&trial->tunings, g_ptr_array_unref);
}

static void
tune_run (gpointer data, PbWork *work, GError **error)
{
  Trial *trial = data;

  trial->tunings = pb_tune_pack (&trial->request, work, error);
}

static void
tune_done (gpointer owner, gpointer data, const GError *error)
{
  PbTuneCard *self = owner;
  const Trial *trial = data;
  PbTuning *tuning = trial->tunings->pdata[0];
  g_autofree char *title = pb_describe_measuring (trial->request.measure, trial->request.batch);

  show_message (self, NULL);
  self->tuning = pb_tuning_ref (tuning);
  pb_tuning_view_show (self->result, title, tuning, trial->request.numbers);
  gtk_button_set_label (self->apply_button,
                        tuning->after.reached ? _ ("_Apply") : _ ("_Apply the Nearest"));
  pb_widget_toggle_class (GTK_WIDGET (self->apply_button), "suggested-action",
                          tuning->after.reached);
  gtk_widget_set_visible (GTK_WIDGET (self->apply_button), pb_tuning_has_changes (tuning));
  gtk_widget_set_visible (self->result_box, TRUE);
}

static void
on_tune (PbTuneCard *self)
{
  static const PbJobKind job = { tune_run, tune_done, trial_free };
  const PbParam *params = pb_document_get_game (self->document)->params;
  PbTunedNumber number = {
    .key = get_key (self),
    .bounds = gtk_check_button_get_active (self->within_range) ? read_range (self) : PB_UNBOUNDED,
    .order = gtk_check_button_get_active (self->keeps_order) ? PB_ORDER_KEEP : PB_ORDER_FREE,
  };
  g_autofree char *label = number.key != NULL ? pb_params_dup_label (params, number.key) : NULL;
  g_autoptr (GError) error = NULL;
  Trial *trial;

  if (number.key != NULL
      && !pb_number_fit_bounds (pb_params_find (params, number.key), label, &number.bounds, &error))
    {
      show_message (self, error->message);
      return;
    }

  trial = g_new0 (Trial, 1);
  trial->target = read_target (self);
  trial->request = (PbTuneRequest){
    .pack = pb_pack_ref (pb_document_get_pack (self->document)),
    .indices = list_index (self),
    .numbers = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof number), &number,
                                    number.key != NULL),
    .target = &trial->target,
  };
  trial->request.measure = dup_measure (self, &trial->request.batch);

  show_message (self, NULL);
  pb_job_bar_start (self->job_bar, _ ("Tuning"),
                    pb_measure_count_bots (trial->request.measure) > 0 ? PB_JOB_BAR_COUNT_RUNS : 0,
                    &job, trial, self);
}

static void
on_apply (PbTuneCard *self)
{
  PbLevel *tuned = pb_carry_stars (self->tuning->before, self->tuning->after.level, self->level);

  gtk_widget_grab_focus (GTK_WIDGET (self->goal));
  show_message (self, NULL);
  pb_document_commit_level (self->document, tuned, NULL);
  pb_show_toast (GTK_WIDGET (self), TRUE, _ ("The level is tuned"));
}

/* The controls */

/* From about half of the value to one and a half times it. For a limit that is off, around the
 * bot's time. */
static void
suggest_range (PbTuneCard *self)
{
  const PbGame *game = pb_document_get_game (self->document);
  const PbParam *param = get_key (self) != NULL ? pb_params_find (game->params, get_key (self))
                                                : NULL;
  const PbTally *tally = &pb_level_item_get_analysis (pb_document_get_item (self->document))->tally;
  double value;
  double unit;
  double reach;

  if (param == NULL)
    return;

  value = pb_level_get_number (self->level, get_key (self));
  if (value == 0 && (param->flags & PB_PARAM_ZERO_IS_UNLIMITED))
    value = tally->runs > 0
              ? ceil (pb_tally_get_mean (tally, pb_metrics_count (game) - 1) / 1000) + 1
              : 60;
  /* A whole step from each point to the next, and a round one where values are large. */
  unit = pow (10, floor (log10 (MAX (value / (SWEEP_POINTS - 1), 1))));
  if (param->type == PB_PARAM_NUMBER && value > 0 && value < SWEEP_POINTS - 1)
    unit = 0.1;
  reach = MAX (round (value / unit / (SWEEP_POINTS - 1)), 1) * unit * (SWEEP_POINTS - 1) / 2;

  for (int i = 0; i < 2; i++)
    {
      GtkSpinButton *spin = i == 0 ? self->from : self->to;

      gtk_spin_button_set_digits (spin, (guint) lround (log10 (pb_number_get_scale (param))));
      gtk_spin_button_set_increments (spin, param->step > 0 ? param->step : 1,
                                      param->step > 0 ? 10 * param->step : 10);
      gtk_spin_button_set_range (spin, param->min, param->max);
      pb_spin_button_fit (spin, value + reach);
      gtk_spin_button_set_value (
        spin, i == 0 ? MAX (value - reach, (param->flags & PB_PARAM_ZERO_IS_UNLIMITED) != 0)
                     : value + reach);
    }
}

/* The middle of the level's target, or else a start from what is known. */
static void
suggest_goal (PbTuneCard *self)
{
  const PbMeasure *measure = get_measure (self);
  const PbTally *tally = &pb_level_item_get_analysis (pb_document_get_item (self->document))->tally;
  double scale = pb_measure_get_shown_scale (measure);
  double goal = USUAL_RATE;
  PbInterval own;
  int digits;

  if (pb_measure_get_target (measure, self->level, &own))
    goal = (own.low + own.high) / 2;
  else if (measure->kind == PB_MEASURE_DIFFICULTY)
    goal = own.high / 2;
  else if (!pb_measure_is_rate (measure))
    goal = pb_reading_of_tallies (measure, tally, 1).value;

  digits = pb_measure_get_shown_digits (measure, goal);
  gtk_spin_button_set_digits (self->goal, digits);
  gtk_spin_button_set_increments (self->goal, 5 * pow (10, -digits), 0);
  gtk_spin_button_set_range (self->goal, 0,
                             scale * MIN (pb_measure_get_range (measure).high, PB_MAX_TARGET));
  pb_spin_button_fit (self->goal, 2 * scale * goal);
  gtk_spin_button_set_value (self->goal, scale * goal);
  gtk_label_set_text (self->goal_unit, pb_measure_get_shown_unit (measure));
}

/* Each option is there only while it means something. */
static void
show_options (PbTuneCard *self)
{
  const char *key = get_key (self);
  PbOrder order = key != NULL ? pb_order_resolve (PB_ORDER_KEEP,
                                                  pb_document_get_pack (self->document), key, 1)
                              : PB_ORDER_FREE;

  gtk_widget_set_visible (self->sweep_box, key != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->within_range), key != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->keeps_order), order != PB_ORDER_FREE);
  gtk_check_button_set_label (self->keeps_order, order == PB_ORDER_NEVER_RISES
                                                   ? _ ("Never Rises Through the Pack")
                                                   : _ ("Never Falls Through the Pack"));
  gtk_widget_set_visible (GTK_WIDGET (self->all_bots),
                          pb_measure_is_gradual (get_measure (self)) && !uses_prediction (self));
  gtk_widget_set_visible (self->use_prediction,
                          pb_calibrator_is_fitted (pb_document_get_calibrator (self->document))
                            && pb_measure_is_rate (get_measure (self))
                            && pb_measure_is_rate (&self->pack_measure));
}

static void
on_calibrator_changed (PbTuneCard *self)
{
  if (self->level != NULL)
    show_options (self);
}

static void
on_param_changed (PbTuneCard *self)
{
  if (self->is_updating)
    return;

  suggest_range (self);
  show_options (self);
}

static void
on_measure_changed (PbTuneCard *self)
{
  if (self->is_updating)
    return;

  self->wanted_measure = pb_measure_get_key (get_measure (self));
  suggest_goal (self);
  show_options (self);
}

/* A measure that the designer has chosen here stays chosen until the pack's changes. Returns
 * whether the choice is another one now. */
static gboolean
offer_measures (PbTuneCard *self, gboolean follows_pack)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autoptr (GArray) all = pb_document_list_measures (self->document);
  const char *old_key = self->measures != NULL ? pb_measure_get_key (get_measure (self)) : NULL;
  guint selected = 0;

  if (follows_pack)
    self->wanted_measure = pb_measure_get_key (&self->pack_measure);
  g_clear_pointer (&self->measures, g_array_unref);
  self->measures = g_array_new (FALSE, FALSE, sizeof (PbMeasure));
  for (guint i = 0; i < all->len; i++)
    {
      const PbMeasure *measure = &g_array_index (all, PbMeasure, i);

      if (measure->kind == PB_MEASURE_PREDICTED || !pb_measure_applies (measure, self->level))
        continue;
      if (g_strcmp0 (pb_measure_get_key (measure), self->wanted_measure) == 0)
        selected = self->measures->len;
      g_array_append_vals (self->measures, measure, 1);
      gtk_string_list_append (labels, pb_measure_get_label (measure));
    }

  gtk_drop_down_set_model (self->measure, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->measure, selected);
  if (follows_pack)
    gtk_check_button_set_active (self->all_bots, self->pack_measure.all_bots);
  return g_strcmp0 (pb_measure_get_key (get_measure (self)), old_key) != 0;
}

/* So does a number, unless it was only the usual one. */
static void
offer_numbers (PbTuneCard *self)
{
  const PbPack *pack = pb_document_get_pack (self->document);
  const GPtrArray *keys = pb_level_facts_get_numbers (
    pb_level_item_get_facts (pb_document_get_item (self->document)));
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autoptr (GArray) indices = list_index (self);
  gboolean has_board = pb_suggest_check (self->level, NULL);
  gboolean was_usual = get_key (self) == self->usual_key;
  const char *key = get_key (self);
  guint selected = 0;

  g_clear_pointer (&self->keys, g_ptr_array_unref);
  self->keys = g_ptr_array_copy ((GPtrArray *) keys, NULL, NULL);
  for (guint i = 0; i < keys->len; i++)
    gtk_string_list_take (labels, pb_levels_dup_number_label (&self->level, 1, keys->pdata[i]));
  if (has_board)
    {
      g_ptr_array_add (self->keys, NULL);
      gtk_string_list_append (labels, _ ("The board"));
    }

  self->usual_key = has_board && pb_tune_prefers_board (pack, indices, &self->pack_measure)
                      ? NULL
                      : g_intern_string (pb_level_get_tuned_key (self->level));
  if (was_usual || !g_ptr_array_find (self->keys, key, &selected))
    g_ptr_array_find (self->keys, self->usual_key, &selected);
  gtk_drop_down_set_model (self->param, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->param, selected);
}

static gboolean
has_same_target (const PbMeasure *measure, const PbLevel *a, const PbLevel *b)
{
  PbInterval first;
  PbInterval second;

  pb_measure_get_target (measure, a, &first);
  pb_measure_get_target (measure, b, &second);
  return first.low == second.low && first.high == second.high;
}

static void
update (PbTuneCard *self)
{
  PbLevel *level = pb_document_get_level (self->document);
  PbMeasure measure = pb_document_get_measure (self->document);
  gboolean has_new_measure = self->level == NULL || measure.all_bots != self->pack_measure.all_bots
                             || !g_str_equal (pb_measure_get_key (&measure),
                                              pb_measure_get_key (&self->pack_measure));
  g_autoptr (PbLevel) old = NULL;
  const char *old_key = get_key (self);
  gboolean needs_goal;

  if (level == self->level && !has_new_measure)
    return;

  if (level != NULL && !has_new_measure && pb_levels_match_but_for_stars (self->level, level))
    {
      pb_level_unref (self->level);
      self->level = pb_level_ref (level);
      pb_sweep_chart_set_level (self->sweep_chart, level);
      return;
    }

  /* Whatever is running was asked about another level. */
  pb_job_bar_cancel (self->job_bar);
  if (level == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  old = g_steal_pointer (&self->level);
  self->level = pb_level_ref (level);
  self->pack_measure = measure;
  self->is_updating = TRUE;
  needs_goal = offer_measures (self, has_new_measure);
  offer_numbers (self);
  self->is_updating = FALSE;

  /* A range that serves as bounds is the designer's. */
  if (get_key (self) != old_key || !gtk_check_button_get_active (self->within_range))
    suggest_range (self);
  if (needs_goal || !has_same_target (get_measure (self), old, level))
    suggest_goal (self);
  show_options (self);
  show_message (self, NULL);
  pb_sweep_chart_set_level (self->sweep_chart, level);
}

static void
pb_tune_card_dispose (GObject *object)
{
  PbTuneCard *self = PB_TUNE_CARD (object);

  self->is_updating = TRUE;
  g_clear_object (&self->document);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->tuning, pb_tuning_unref);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
  g_clear_pointer (&self->measures, g_array_unref);

  G_OBJECT_CLASS (pb_tune_card_parent_class)->dispose (object);
}

static void
pb_tune_card_class_init (PbTuneCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_tune_card_dispose;

  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_SWEEP_CHART);
  g_type_ensure (PB_TYPE_TUNING_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-tune-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, param);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, sweep_box);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, from);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, to);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, measure);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, goal);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, goal_unit);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, within_range);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, keeps_order);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, all_bots);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, use_prediction);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, job_bar);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, message);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, result_box);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, result);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, apply_button);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, sweep_chart);
  gtk_widget_class_bind_template_callback (widget_class, on_param_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_measure_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_sweep);
  gtk_widget_class_bind_template_callback (widget_class, on_tune);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
pb_tune_card_init (PbTuneCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  pb_spin_button_ignore_scroll (self->from);
  pb_spin_button_ignore_scroll (self->to);
  pb_spin_button_ignore_scroll (self->goal);
}

void
pb_tune_card_set_document (PbTuneCard *self, PbDocument *document)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (document);

  self->document = g_object_ref (document);
  g_object_bind_property (calibrator, "prefers-prediction", self->use_prediction, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (calibrator, "changed", G_CALLBACK (on_calibrator_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

void
pb_tune_card_set_batch (PbTuneCard *self, PbBatch batch)
{
  self->batch = batch;
}
