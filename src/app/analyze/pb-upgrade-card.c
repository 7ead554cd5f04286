#include "pb-upgrade-card.h"

#include "pb-chart-view.h"
#include "pb-job-bar.h"
#include "pb-replay.h"
#include "pb-upgrade-report.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define ROW_HEIGHT 24

/* The table's columns, in their order. Those between these are PbUpgradeMeasures. */
#define COLUMN_NAME (-1)
#define COLUMN_WORTH PB_N_MEASURES

/* The entries of the menu "watched". */
typedef enum
{
  WATCH_WITH,
  WATCH_WITHOUT,
} Watched;

typedef struct
{
  PbLevel *level;
  PbBatch batch;
  PbUpgradeReport *report;
} Trial;

struct _PbUpgradeCard
{
  AdwBin parent_instance;

  GtkDropDown *watched;
  GtkWidget *measure_button;
  PbJobBar *job_bar;
  GtkGrid *table;
  GtkLabel *caption;

  PbLevel *level;
  PbAnalysisResult *result; /* stands for how the level plays */
  PbBatch batch;
  PbUpgradeReport *report;
  GPtrArray *rows; /* the report's, as they are shown */
  int sort_column;
  gboolean is_reversed;
};

G_DEFINE_FINAL_TYPE (PbUpgradeCard, pb_upgrade_card, ADW_TYPE_BIN)

static void show_rows (PbUpgradeCard *self);

static int
get_column (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, "pb-column"));
}

static void
attach (PbUpgradeCard *self, GtkWidget *widget, int column, int row)
{
  g_object_set_data (G_OBJECT (widget), "pb-column", GINT_TO_POINTER (column));
  gtk_grid_attach (self->table, widget, column, row, 1, 1);
}

static void
clear_row (PbUpgradeCard *self, int row)
{
  for (int column = COLUMN_NAME; column <= COLUMN_WORTH; column++)
    if (gtk_grid_get_child_at (self->table, column, row) != NULL)
      gtk_grid_remove (self->table, gtk_grid_get_child_at (self->table, column, row));
}

/* The greatest gain first, and so among equal verdicts. */
static int
compare_rows (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const PbUpgradeCard *self = user_data;
  const PbUpgradeRow *a = *(PbUpgradeRow *const *) (self->is_reversed ? second : first);
  const PbUpgradeRow *b = *(PbUpgradeRow *const *) (self->is_reversed ? first : second);
  int measure = self->sort_column == COLUMN_WORTH ? PB_MEASURE_SCORE : self->sort_column;
  double lead;

  if (self->sort_column == COLUMN_NAME)
    return g_utf8_collate (_ (a->upgrade->label), _ (b->upgrade->label));
  if (self->sort_column == COLUMN_WORTH && a->worth != b->worth)
    return (int) a->worth - (int) b->worth;

  lead = b->effects[measure].gain.mean - a->effects[measure].gain.mean;
  return (lead > 0) - (lead < 0);
}

static void
on_heading_clicked (PbUpgradeCard *self, GtkButton *button)
{
  self->is_reversed = get_column (button) == self->sort_column && !self->is_reversed;
  self->sort_column = get_column (button);
  show_rows (self);
}

static void
on_effect_activated (PbUpgradeCard *self, guint index, PbChartView *view)
{
  const PbUpgradeRow *row = self->rows->pdata[index];
  const PbUpgrades *upgrades = &pb_game_get_analysis (pb_level_get_game (self->level))->upgrades;
  int upgrade = (int) (row - self->report->rows);
  gboolean has_it = gtk_drop_down_get_selected (self->watched) == WATCH_WITH;
  g_autoptr (PbLevel) variant = upgrades->isolate (self->level, upgrade, has_it);
  g_autoptr (JsonNode) script = pb_autoplay_record_run (
    variant, self->batch.bot, self->batch.seed,
    self->batch.first_run + row->effects[get_column (view)].example);

  pb_replay_set_upgrade (script, row->upgrade->value, has_it);
  pb_show_replay (GTK_WIDGET (self), script);
}

static char *
describe_means (const PbUpgradeRow *row, PbUpgradeMeasure measure)
{
  const PbEffect *effect = &row->effects[measure];
  const double means[] = { effect->without + effect->difference.mean, effect->without };
  g_auto (GStrv) texts = g_new0 (char *, G_N_ELEMENTS (means) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (means); i++)
    if (measure == PB_MEASURE_TIME)
      texts[i] = pb_format_duration (means[i]);
    else
      texts[i] = measure == PB_MEASURE_WINS ? g_strdup_printf (_ ("%.0f%%"), 100 * means[i])
                                            : g_strdup_printf ("%.0f", means[i]);
  return g_strdup_printf (row->n_cut_off + row->n_cut_off_with > 0
                            ? _ ("%s: a mean of at least %s with it, and at least %s without")
                            : _ ("%s: a mean of %s with it, and %s without"),
                          _ (row->upgrade->label), texts[0], texts[1]);
}

static GtkWidget *
make_chart (PbUpgradeCard *self, PbUpgradeMeasure measure)
{
  GtkWidget *view = g_object_new (PB_TYPE_CHART_VIEW, "hexpand", TRUE, "width-request", 130, NULL);
  PbChart *chart = pb_chart_new (PB_CHART_INTERVALS, FALSE);
  gboolean more_is_better = measure != PB_MEASURE_TIME || self->report->is_endless;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const PbUpgradeRow *row = self->rows->pdata[i];
      PbEstimate gain = row->effects[measure].gain;
      PbChartItem *item = pb_chart_add (chart, gain.mean, "%s", _ (row->upgrade->label));

      item->low = gain.low;
      item->high = gain.high;
      item->caption = pb_effect_describe (&row->effects[measure], measure);
      item->tooltip = describe_means (row, measure);
      if (more_is_better && pb_effect_is_sure (&row->effects[measure]))
        item->tone = gain.mean > 0 ? PB_TONE_GOOD : PB_TONE_BAD;
    }

  pb_chart_view_set_chart (PB_CHART_VIEW (view), chart);
  pb_widget_set_label (view, pb_upgrade_report_get_heading (self->report, measure));
  g_signal_connect_swapped (view, "activated", G_CALLBACK (on_effect_activated), self);
  return view;
}

static GtkWidget *
make_labels (PbUpgradeCard *self, int column)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "homogeneous", TRUE, NULL);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const PbUpgradeRow *row = self->rows->pdata[i];
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label",
                                       column == COLUMN_NAME ? _ (row->upgrade->label)
                                                             : pb_worth_get_label (row->worth),
                                       "xalign", 0.0, "height-request", ROW_HEIGHT, NULL);
      gboolean is_flagged = row->worth == PB_WORTH_DOMINANT || row->worth >= PB_WORTH_USELESS;

      if (column == COLUMN_WORTH)
        {
          pb_widget_set_tone (label, is_flagged ? PB_TONE_NEUTRAL : PB_TONE_NONE);
          pb_widget_toggle_class (label, "heading", is_flagged);
          pb_widget_toggle_class (label, "dim-label", row->worth == PB_WORTH_UNCLEAR);
        }
      gtk_box_append (GTK_BOX (box), label);
    }
  return box;
}

static gboolean
is_measure (int column)
{
  return column != COLUMN_NAME && column != COLUMN_WORTH;
}

static const char *
get_heading (PbUpgradeCard *self, int column)
{
  if (is_measure (column))
    return pb_upgrade_report_get_heading (self->report, column);
  return column == COLUMN_NAME ? _ ("Upgrade") : _ ("Verdict");
}

static void
show_rows (PbUpgradeCard *self)
{
  g_ptr_array_sort_with_data (self->rows, compare_rows, self);
  clear_row (self, 1);
  for (int column = COLUMN_NAME; column <= COLUMN_WORTH; column++)
    {
      GtkWidget *heading = gtk_grid_get_child_at (self->table, column, 0);
      const char *arrow = self->is_reversed ? " ▴" : " ▾";
      g_autofree char *title = g_strconcat (get_heading (self, column),
                                            column == self->sort_column ? arrow : "", NULL);

      if (heading == NULL)
        continue;
      gtk_button_set_label (GTK_BUTTON (heading), title);
      attach (self, is_measure (column) ? make_chart (self, column) : make_labels (self, column),
              column, 1);
    }
}

static void
add_heading (PbUpgradeCard *self, int column)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text",
                                    _ ("Sort by This Column"), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_heading_clicked), self);
  attach (self, button, column, 0);
}

/* Takes @report, which may be NULL. */
static void
set_report (PbUpgradeCard *self, PbUpgradeReport *report)
{
  g_autofree char *rule = pb_upgrade_report_describe_rule ();
  g_autofree char *method = g_strdup_printf (
    _ (
      "The %s bot plays %d seeds with each upgrade from the start, and the same seeds without it."),
    _ (self->batch.bot->title), self->batch.n_runs);
  g_autofree char *limits = report != NULL ? pb_upgrade_report_dup_limits (
                              report, pb_level_get_game (self->level))
                                           : g_strdup ("");
  g_autofree char *lead = g_strjoin ("\n", method, *limits != '\0' ? limits : NULL, NULL);
  g_autofree char *caption = g_strjoin ("\n", lead, report != NULL ? rule : NULL, NULL);

  clear_row (self, 0);
  clear_row (self, 1);
  g_ptr_array_set_size (self->rows, 0);
  g_free (self->report);
  self->report = report;
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->table), report != NULL);
  gtk_widget_set_visible (self->measure_button, report == NULL);
  if (report == NULL)
    return;

  for (int column = COLUMN_NAME; column <= COLUMN_WORTH; column++)
    if (!is_measure (column) || column < report->n_measures)
      add_heading (self, column);
  for (int i = 0; i < report->n_rows; i++)
    g_ptr_array_add (self->rows, &report->rows[i]);
  self->sort_column = COLUMN_WORTH;
  self->is_reversed = FALSE;
  show_rows (self);
}

static void
trial_run (gpointer data, PbWork *work, GError **error)
{
  Trial *trial = data;

  trial->report = pb_upgrade_report_new (trial->level, trial->batch, work, error);
}

static void
trial_done (gpointer owner, gpointer data, const GError *error)
{
  Trial *trial = data;

  set_report (owner, g_steal_pointer (&trial->report));
}

static void
trial_free (gpointer data)
{
  g_autofree Trial *trial = data;

  pb_level_unref (trial->level);
  g_free (trial->report);
}

static void
on_measure (PbUpgradeCard *self)
{
  static const PbJobKind job = { trial_run, trial_done, trial_free };
  Trial trial = { pb_level_ref (self->level), self->batch };

  pb_job_bar_start (self->job_bar, _ ("Measuring upgrades"),
                    pb_upgrades_count (pb_level_get_game (self->level)) * self->batch.n_runs, &job,
                    g_memdup2 (&trial, sizeof trial), self);
}

static void
pb_upgrade_card_finalize (GObject *object)
{
  PbUpgradeCard *self = PB_UPGRADE_CARD (object);

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->result, pb_analysis_result_release);
  g_ptr_array_unref (self->rows);
  g_free (self->report);

  G_OBJECT_CLASS (pb_upgrade_card_parent_class)->finalize (object);
}

static void
pb_upgrade_card_class_init (PbUpgradeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_upgrade_card_finalize;

  g_type_ensure (PB_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-upgrade-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, watched);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, measure_button);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, job_bar);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, table);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_measure);
}

static void
pb_upgrade_card_init (PbUpgradeCard *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_upgrade_card_set_subject (PbUpgradeCard *self, PbLevelItem *item, PbBatch batch)
{
  g_autoptr (PbLevel) old_level = self->level;

  self->level = pb_level_ref (pb_level_item_get_level (item));
  if (self->result == pb_level_item_get_analysis (item) && self->batch.bot == batch.bot
      && self->batch.n_runs == batch.n_runs)
    return;

  g_clear_pointer (&self->result, pb_analysis_result_release);
  self->result = pb_analysis_result_hold (pb_level_item_get_analysis (item));
  self->batch = batch;
  pb_job_bar_cancel (self->job_bar);
  set_report (self, NULL);
}
