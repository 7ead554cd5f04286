#include "pb-tune-card.h"

#include "pb-chart-view.h"
#include "pb-job-bar.h"
#include "pb-marks.h"
#include "pb-replay.h"
#include "pb-tune.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWEEP_POINTS 13

/* A sweep or a tuning: what was asked, and what came of it. */
typedef struct
{
  PbLevel *level;
  char *key;
  PbBatch batch;
  PbCalibration *calibration; /* NULL to go by the bot's win rate */
  PbMeasure predicted;
  GArray *values;
  PbInterval target;

  GArray *points;
  PbTuning *tuning;
} Trial;

struct _PbTuneCard
{
  AdwBin parent_instance;

  GtkDropDown *param;
  GtkSpinButton *from;
  GtkSpinButton *to;
  GtkSpinButton *goal;
  GtkWidget *use_prediction;
  GtkWidget *chart_box;
  PbChartView *chart;
  GtkLabel *chart_caption;
  GtkWidget *result_box;
  GtkImage *result_mark;
  GtkLabel *result;
  GtkButton *nearest_button;
  PbJobBar *job_bar;

  PbDocument *document;
  PbBatch batch;
  PbLevel *level; /* the one that the controls were set up for */
  GPtrArray *keys;
  Trial *sweep;
  PbLevel *nearest;
};

G_DEFINE_FINAL_TYPE (PbTuneCard, pb_tune_card, ADW_TYPE_BIN)

static void
trial_clear (gpointer data)
{
  Trial *trial = data;

  pb_level_unref (trial->level);
  g_free (trial->key);
  g_free (trial->calibration);
  g_clear_pointer (&trial->values, g_array_unref);
  g_clear_pointer (&trial->points, g_array_unref);
  g_clear_pointer (&trial->tuning, pb_tuning_free);
}

static void
trial_unref (gpointer trial)
{
  g_rc_box_release_full (trial, trial_clear);
}

static const char *
get_key (PbTuneCard *self)
{
  guint index = gtk_drop_down_get_selected (self->param);

  return self->keys != NULL && index < self->keys->len ? self->keys->pdata[index] : NULL;
}

static Trial *
trial_new (PbTuneCard *self)
{
  Trial *trial = g_rc_box_new (Trial);

  *trial = (Trial){ pb_level_ref (self->level), g_strdup (get_key (self)), self->batch };
  trial->calibration = pb_calibrator_dup_in_use (pb_document_get_calibrator (self->document));
  if (trial->calibration != NULL)
    {
      trial->batch = pb_bot_profile_usual_batch (pb_level_get_game (self->level));
      trial->predicted = pb_calibration_get_measure (trial->calibration);
    }
  return trial;
}

static const PbMeasure *
trial_get_measure (const Trial *trial)
{
  return trial->calibration != NULL ? &trial->predicted : NULL;
}

static char *
describe_setting (const Trial *trial, double value)
{
  g_autofree char *label = pb_params_dup_label (pb_level_get_game (trial->level)->params,
                                                trial->key);

  return g_strdup_printf (_ ("%s = %.10g"), label, value);
}

static void
show_result (PbTuneCard *self, PbSeverity severity, const char *text)
{
  g_clear_pointer (&self->nearest, pb_level_unref);
  gtk_widget_set_visible (GTK_WIDGET (self->nearest_button), FALSE);
  gtk_widget_set_visible (self->result_box, text != NULL);
  pb_image_set_severity (self->result_mark, severity);
  gtk_label_set_text (self->result, text != NULL ? text : "");
}

/* Sweeping */

/* A sweep stays true while only the number that it swept changes. */
static gboolean
sweep_is_current (PbTuneCard *self)
{
  g_autoptr (PbLevel) theirs = NULL;
  g_autoptr (PbLevel) ours = NULL;
  double value = g_array_index (self->sweep->points, PbSweepPoint, 0).value;

  theirs = pb_level_with_number (self->sweep->level, self->sweep->key, value, NULL);
  ours = pb_level_with_number (self->level, self->sweep->key, value, NULL);
  return ours != NULL && pb_level_data_equal (ours, theirs)
         && pb_level_count_not_played (ours) == pb_level_count_not_played (theirs);
}

static char *
describe_sweep (const Trial *sweep)
{
  g_autofree char *label = pb_params_dup_label (pb_level_get_game (sweep->level)->params,
                                                sweep->key);

  if (sweep->calibration != NULL)
    return g_strdup_printf (_ ("People’s predicted pass rate by “%s”"), label);
  return g_strdup_printf (
    pb_level_count_not_played (sweep->level) > 0
      ? _ ("Win rate by “%s” under other rules: %s bot, the same %d seeds for each value")
      : _ ("Win rate by “%s”: %s bot, the same %d seeds for each value"),
    label, _ (sweep->batch.bot->title), sweep->batch.n_runs);
}

static void
show_sweep (PbTuneCard *self)
{
  const Trial *sweep = self->sweep;
  g_autofree char *caption = NULL;
  gboolean is_current;
  PbChart *chart;

  gtk_widget_set_visible (self->chart_box, sweep != NULL);
  if (sweep == NULL)
    return;

  is_current = sweep_is_current (self);
  chart = pb_chart_new (PB_CHART_LINE, TRUE);
  for (guint i = 0; i < sweep->points->len; i++)
    {
      const PbSweepPoint *point = &g_array_index (sweep->points, PbSweepPoint, i);
      PbChartItem *item = pb_chart_add (chart, 0, "%.10g", point->value);
      g_autofree char *setting = describe_setting (sweep, point->value);
      g_autofree char *rate = pb_reading_describe (&point->reading,
                                                   pb_level_get_game (sweep->level));

      pb_chart_item_set_reading (item, &point->reading, self->level);
      item->is_current = is_current
                         && point->value == pb_level_get_number (self->level, sweep->key);
      item->tooltip = g_strdup_printf (_ ("%s: %s"), setting,
                                       *rate != '\0' ? rate : _ ("no prediction"));
    }
  pb_chart_view_set_chart (self->chart, chart);

  caption = describe_sweep (sweep);
  gtk_label_set_text (self->chart_caption,
                      is_current ? caption
                                 : _ ("Out of date: the level has changed since this sweep"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->chart), is_current);
}

static void
sweep_run (gpointer data, PbWork *work, GError **error)
{
  Trial *trial = data;

  trial->points = pb_sweep (trial->level, trial->key, trial_get_measure (trial),
                            (const double *) trial->values->data, trial->values->len, trial->batch,
                            work, error);
}

static void
sweep_done (gpointer owner, gpointer trial, const GError *error)
{
  PbTuneCard *self = owner;

  if (error != NULL)
    {
      show_result (self, PB_SEVERITY_ERROR, error->message);
      return;
    }

  g_clear_pointer (&self->sweep, trial_unref);
  self->sweep = g_rc_box_acquire (trial);
  show_sweep (self);
}

static void
on_sweep (PbTuneCard *self)
{
  static const PbJobKind job = { sweep_run, sweep_done, trial_unref };
  Trial *trial = trial_new (self);
  int n_runs = trial->batch.n_runs * (trial->calibration != NULL ? PB_N_PROFILE_BOTS : 1);

  gtk_spin_button_update (self->from);
  gtk_spin_button_update (self->to);
  trial->values = pb_sweep_spread (self->level, trial->key, gtk_spin_button_get_value (self->from),
                                   gtk_spin_button_get_value (self->to), SWEEP_POINTS);
  show_result (self, PB_SEVERITY_NONE, NULL);
  pb_job_bar_start (self->job_bar, _ ("Sweeping"), (int) trial->values->len * n_runs, &job, trial,
                    self);
}

static void
on_point_activated (PbTuneCard *self, guint index)
{
  const Trial *sweep = self->sweep;
  double value = g_array_index (sweep->points, PbSweepPoint, index).value;
  g_autoptr (PbLevel) level = pb_level_with_number (sweep->level, sweep->key, value, NULL);
  g_autoptr (JsonNode) script = pb_autoplay_record_run (level, sweep->batch.bot, sweep->batch.seed,
                                                        sweep->batch.first_run);

  pb_replay_set_number (script, sweep->key, value);
  pb_show_replay (GTK_WIDGET (self), script);
}

/* Tuning */

static void
tune_run (gpointer data, PbWork *work, GError **error)
{
  Trial *trial = data;

  trial->tuning = pb_tune (trial->level, trial->key, trial_get_measure (trial), trial->target,
                           trial->batch, work, error);
}

static char *
describe_tuning (const Trial *trial)
{
  const PbTuning *tuning = trial->tuning;
  g_autofree char *setting = describe_setting (trial, tuning->value);
  g_autofree char *rate = pb_reading_describe (&tuning->reading, pb_level_get_game (trial->level));

  if (trial->calibration != NULL && tuning->reached)
    return g_strdup_printf (_ ("Set %s. People’s predicted pass rate is %s."), setting, rate);
  if (tuning->reached)
    return g_strdup_printf (_ ("Set %s. On %d fresh seeds the bot wins %s."), setting,
                            (int) tuning->reading.tally.runs, rate);
  if (tuning->reading.is_known)
    return g_strdup_printf (
      trial->calibration != NULL
        ? _ ("The target was not reached, so nothing was changed. %s The nearest is %s, predicted "
             "at %s.")
        : _ ("The target was not reached, so nothing was changed. %s The nearest is %s, at %s."),
      tuning->why_not, setting, rate);
  if (trial->calibration != NULL)
    return g_strdup_printf (_ ("Nothing was changed. %s"), tuning->why_not);
  return g_strdup_printf (_ ("Nothing was changed. %s With %s, the bot wins %s."), tuning->why_not,
                          setting, rate);
}

static void
tune_done (gpointer owner, gpointer data, const GError *error)
{
  PbTuneCard *self = owner;
  const Trial *trial = data;
  g_autofree char *text = NULL;
  PbLevel *tuned;

  if (error != NULL)
    {
      show_result (self, PB_SEVERITY_ERROR, error->message);
      return;
    }

  tuned = pb_level_with_number (self->level, trial->key, trial->tuning->value, NULL);
  text = describe_tuning (trial);

  if (trial->tuning->reached)
    {
      pb_document_commit_level (self->document, tuned, NULL);
      if (!trial->tuning->breaks_tests)
        show_result (self, PB_SEVERITY_NONE, text);
      else
        {
          g_autofree char *warning = g_strdup_printf (_ ("%s Some of the level’s tests now fail."),
                                                      text);

          show_result (self, PB_SEVERITY_WARNING, warning);
        }
      return;
    }

  show_result (self, PB_SEVERITY_WARNING, text);
  self->nearest = tuned;
  gtk_widget_set_visible (GTK_WIDGET (self->nearest_button),
                          !pb_level_data_equal (tuned, self->level));
}

static void
on_tune (PbTuneCard *self)
{
  static const PbJobKind job = { tune_run, tune_done, trial_unref };
  Trial *trial = trial_new (self);
  double rate;

  gtk_spin_button_update (self->goal);
  rate = gtk_spin_button_get_value (self->goal) / 100;

  /* The level's own band counts while the goal is still its middle. */
  if (!pb_level_get_target (self->level, &trial->target.low, &trial->target.high)
      || fabs ((trial->target.low + trial->target.high) / 2 - rate) > 0.006)
    trial->target = (PbInterval){ rate, rate };
  show_result (self, PB_SEVERITY_NONE, NULL);
  pb_job_bar_start (self->job_bar, _ ("Tuning"), PB_JOB_BAR_COUNT_RUNS, &job, trial, self);
}

static void
on_use_nearest (PbTuneCard *self)
{
  pb_document_commit_level (self->document, g_steal_pointer (&self->nearest), NULL);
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

static void
update (PbTuneCard *self)
{
  PbLevel *level = pb_document_get_level (self->document);
  const PbGame *game = pb_document_get_game (self->document);
  g_autoptr (PbLevel) old = NULL;
  g_autoptr (JsonNode) data = NULL;
  g_autofree char *key = NULL;
  double low;
  double high;

  if (level == self->level)
    return;

  /* Whatever is running was asked about another level. */
  pb_job_bar_cancel (self->job_bar);
  if (level == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* A key that the designer has chosen stays chosen. */
  key = g_strdup (get_key (self));
  if (key == NULL
      || (self->level != NULL && g_strcmp0 (key, pb_level_get_tuned_key (self->level)) == 0))
    {
      g_free (key);
      key = g_strdup (pb_level_get_tuned_key (level));
    }
  old = g_steal_pointer (&self->level);
  self->level = pb_level_ref (level);
  if (old == NULL || !g_str_equal (pb_level_get_id (old), pb_level_get_id (level)))
    g_clear_pointer (&self->sweep, trial_unref);

  data = pb_level_dup_data (level);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
  self->keys = pb_params_list_numbers (game->params, data);
  pb_drop_down_set_params (self->param, game, self->keys, key);
  suggest_range (self);

  if (pb_level_get_target (level, &low, &high)
      && (old == NULL
          || !pb_json_equal (pb_level_get_field (old, "targetWinRate"),
                             pb_level_get_field (level, "targetWinRate"))))
    gtk_spin_button_set_value (self->goal, round (50 * (low + high)));
  show_result (self, PB_SEVERITY_NONE, NULL);
  show_sweep (self);
}

static void
on_calibrator_changed (PbTuneCard *self)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (self->document);

  gtk_widget_set_visible (self->use_prediction, pb_calibrator_is_fitted (calibrator));
  pb_widget_set_name (GTK_WIDGET (self->goal), pb_calibrator_is_in_use (calibrator)
                                                 ? _ ("Target Pass Rate in Percent")
                                                 : _ ("Target Win Rate in Percent"));
}

static void
pb_tune_card_dispose (GObject *object)
{
  PbTuneCard *self = PB_TUNE_CARD (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->nearest, pb_level_unref);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
  g_clear_pointer (&self->sweep, trial_unref);

  G_OBJECT_CLASS (pb_tune_card_parent_class)->dispose (object);
}

static void
pb_tune_card_class_init (PbTuneCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_tune_card_dispose;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-tune-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, param);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, from);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, to);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, goal);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, use_prediction);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, chart_box);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, chart);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, chart_caption);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, result_box);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, result_mark);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, result);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, nearest_button);
  gtk_widget_class_bind_template_child (widget_class, PbTuneCard, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_sweep);
  gtk_widget_class_bind_template_callback (widget_class, on_tune);
  gtk_widget_class_bind_template_callback (widget_class, on_use_nearest);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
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
  on_calibrator_changed (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->param, "notify::selected", G_CALLBACK (suggest_range), self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

void
pb_tune_card_set_batch (PbTuneCard *self, PbBatch batch)
{
  self->batch = batch;
}
