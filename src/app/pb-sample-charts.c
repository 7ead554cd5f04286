#include "pb-sample-charts.h"

#include "pb-chart-view.h"
#include "pb-heat-map.h"
#include "pb-histogram.h"
#include "pb-job.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_BINS 20
#define ROW_HEIGHT 40

struct _PbSampleCharts
{
  AdwBin parent_instance;

  PbChartView *bot_chart;
  PbChartView *ending_chart;
  PbChartView *metric_chart;
  PbChartView *time_chart;
  GtkDropDown *metric;
  GtkDropDown *heat_kind;
  PbHeatMap *heat_map;
  GtkLabel *heat_caption;
  GtkLabel *means;

  const PbGame *game;
  GArray *heat_types; /* int: the event type of each entry of heat_kind */
  PbLevel *level;
  GPtrArray *samples;
  const PbSample *sample;
  PbJob *hunt_job;
};

G_DEFINE_FINAL_TYPE (PbSampleCharts, pb_sample_charts, ADW_TYPE_BIN)

static void
replay (PbSampleCharts *self, const PbSample *sample, int run)
{
  g_autoptr (JsonNode) script = run >= 0 ? pb_autoplay_record_run (self->level, sample->batch.bot,
                                                                   sample->batch.seed,
                                                                   sample->batch.first_run + run)
                                         : NULL;

  if (script != NULL)
    pb_show_replay (GTK_WIDGET (self), script);
}

/* Win rate by bot */

static void
show_bots (PbSampleCharts *self)
{
  const PbAnalyzable *analysis = pb_level_get_game (self->level)->analysis;
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);

  for (guint i = 0; i < self->samples->len; i++)
    {
      const PbSample *sample = self->samples->pdata[i];
      gboolean meets_itself = analysis->sides != NULL && sample->batch.bot->by_side[0] == NULL;
      PbChartItem *item = pb_chart_add (chart, 0, meets_itself ? _ ("%s on both sides") : "%s",
                                        _ (sample->batch.bot->title));

      pb_chart_item_set_rate (item, &sample->tally,
                              g_str_equal (sample->batch.bot->id, PB_DEFAULT_BOT) ? self->level
                                                                                  : NULL);
      item->caption = pb_tally_describe (&sample->tally);
      item->tooltip = g_strdup_printf (_ ("%d won, %d lost, %d undecided"),
                                       (int) sample->tally.wins, (int) sample->tally.losses,
                                       (int) sample->tally.undecided);
    }
  gtk_widget_set_size_request (GTK_WIDGET (self->bot_chart), -1,
                               ROW_HEIGHT * (int) chart->items->len);
  pb_chart_view_set_chart (self->bot_chart, chart);
}

static void
on_bot_activated (PbSampleCharts *self, guint index)
{
  const PbSample *sample = self->samples->pdata[index];
  int run = 0;

  /* The bar is made of wins, so show one if there is any. */
  while (sample->tally.wins > 0 && sample->outcomes[run].status != PB_STATUS_WON)
    run++;
  replay (self, sample, run);
}

/* How runs end: a row for each reason that occurs */

static int
reason_of_row (PbSampleCharts *self, guint row)
{
  for (int reason = 0; reason <= PB_REASON_UNFINISHED; reason++)
    if (self->sample->tally.reasons[reason] > 0 && row-- == 0)
      return reason;
  return -1;
}

static void
show_endings (PbSampleCharts *self)
{
  static const PbTone tones[] = {
    [PB_STATUS_PLAYING] = PB_TONE_NEUTRAL,
    [PB_STATUS_WON] = PB_TONE_GOOD,
    [PB_STATUS_LOST] = PB_TONE_BAD,
    [PB_STATUS_HALTED] = PB_TONE_NEUTRAL,
  };
  static const char *const results[] = {
    [PB_STATUS_PLAYING] = N_ ("Undecided"),
    [PB_STATUS_WON] = N_ ("Won"),
    [PB_STATUS_LOST] = N_ ("Lost"),
    [PB_STATUS_HALTED] = N_ ("Undecided"),
  };
  const PbTally *tally = &self->sample->tally;
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);
  int reason;

  while ((reason = reason_of_row (self, chart->items->len)) >= 0)
    {
      PbStatus status = self->sample->outcomes[pb_sample_find_reason (self->sample, reason)].status;
      const char *why = reason != PB_REASON_UNFINISHED
                          ? _ (self->game->reasons[reason].label)
                          : _ ("The bot gave up, or the run was cut off.");
      PbChartItem *item = pb_chart_add (chart,
                                        (double) tally->reasons[reason] / (double) tally->runs,
                                        _ ("%s: %s"), _ (results[status]), why);

      item->tone = tones[status];
      item->caption = g_strdup_printf ("%d", (int) tally->reasons[reason]);
      item->tooltip = g_strdup (item->label);
    }
  gtk_widget_set_size_request (GTK_WIDGET (self->ending_chart), -1,
                               ROW_HEIGHT * (int) MAX (chart->items->len, 2));
  pb_chart_view_set_chart (self->ending_chart, chart);
}

static void
on_ending_activated (PbSampleCharts *self, guint row)
{
  replay (self, self->sample, pb_sample_find_reason (self->sample, reason_of_row (self, row)));
}

/* Histograms */

static GArray *
make_bins (PbSampleCharts *self, PbChartView *view)
{
  int metric = view == self->time_chart ? pb_metrics_count (self->game) - 1
                                        : (int) gtk_drop_down_get_selected (self->metric);

  return pb_sample_histogram (self->sample, metric, MAX_BINS);
}

static void
show_histogram (PbSampleCharts *self, PbChartView *view)
{
  g_autoptr (GArray) bins = make_bins (self, view);
  PbChart *chart = pb_chart_new (PB_CHART_COLUMNS, FALSE);
  double unit = view == self->time_chart ? 1000 : 1;

  for (guint i = 0; i < bins->len; i++)
    {
      const PbBin *bin = &g_array_index (bins, PbBin, i);
      PbChartItem *item = pb_chart_add (chart, bin->n_runs, "%.10g", (double) bin->low / unit);
      g_autofree char *range = bin->low == bin->high
                                 ? g_strdup (item->label)
                                 : g_strdup_printf (_ ("%s to %.10g"), item->label,
                                                    (double) bin->high / unit);

      item->good_part = bin->n_wins;
      item->tooltip = g_strdup_printf (
        ngettext ("%s: %d run, %d won", "%s: %d runs, %d won", bin->n_runs), range, bin->n_runs,
        bin->n_wins);
    }
  pb_chart_view_set_chart (view, chart);
}

static void
on_bin_activated (PbSampleCharts *self, guint index, PbChartView *view)
{
  g_autoptr (GArray) bins = make_bins (self, view);

  replay (self, self->sample, g_array_index (bins, PbBin, index).example);
}

/* The heat map */

static int
get_heat_type (PbSampleCharts *self)
{
  return g_array_index (self->heat_types, int, gtk_drop_down_get_selected (self->heat_kind));
}

static void
show_heat (PbSampleCharts *self)
{
  double most = pb_heat_map_show (self->heat_map, self->level, self->sample, get_heat_type (self));
  g_autofree char *caption = most > 0 ? g_strdup_printf (
                               _ ("The largest disc is %.1f times in 100 runs."), most)
                                      : g_strdup (_ ("This never happened."));

  gtk_label_set_text (self->heat_caption,
                      most > 0 && self->game->event_types[get_heat_type (self)].has_rank
                        ? _ ("The mean place in the order; redder is more often.")
                        : caption);
}

/* A rare event may take thousands of runs to find again. */
typedef struct
{
  PbLevel *level;
  GPtrArray *samples; /* keeps @sample alive */
  const PbSample *sample;
  int type;
  PbCell cell;
  int run;
} Hunt;

static void
hunt_run (gpointer data, PbWork *work, GError **error)
{
  Hunt *hunt = data;

  hunt->run = pb_sample_find_event (hunt->sample, hunt->level, hunt->type, hunt->cell);
}

static void
hunt_done (gpointer owner, gpointer data, const GError *error)
{
  PbSampleCharts *self = owner;
  const Hunt *hunt = data;

  if (hunt->sample == self->sample && gtk_widget_get_mapped (owner)
      && gtk_widget_is_sensitive (owner))
    replay (self, hunt->sample, hunt->run);
}

static void
hunt_free (gpointer data)
{
  g_autofree Hunt *hunt = data;

  pb_level_unref (hunt->level);
  g_ptr_array_unref (hunt->samples);
}

static void
on_cell_activated (PbSampleCharts *self, int col, int row)
{
  static const PbJobKind job = { hunt_run, hunt_done, hunt_free };
  Hunt hunt = { pb_level_ref (self->level),
                g_ptr_array_ref (self->samples),
                self->sample,
                get_heat_type (self),
                { col, row } };

  pb_job_start (&self->hunt_job, &job, g_memdup2 (&hunt, sizeof hunt), self);
}

static void
show_means (PbSampleCharts *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int metric = 0; self->game->analysis->metrics[metric].key != NULL; metric++)
    {
      double mean = (double) self->sample->tally.sums[metric] / (double) self->sample->tally.runs;

      g_string_append_printf (text, "%s%s %.*f", metric > 0 ? " · " : _ ("Means: "),
                              _ (self->game->analysis->metrics[metric].label), mean < 100 ? 1 : 0,
                              mean);
    }
  gtk_label_set_text (self->means, text->str);
}

static void
update (PbSampleCharts *self)
{
  if (self->sample == NULL)
    return;

  show_means (self);

  show_bots (self);
  show_endings (self);
  show_histogram (self, self->metric_chart);
  show_histogram (self, self->time_chart);
  if (self->heat_types->len > 0)
    show_heat (self);
}

static void
pb_sample_charts_finalize (GObject *object)
{
  PbSampleCharts *self = PB_SAMPLE_CHARTS (object);

  pb_job_cancel (&self->hunt_job);
  g_array_unref (self->heat_types);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->samples, g_ptr_array_unref);

  G_OBJECT_CLASS (pb_sample_charts_parent_class)->finalize (object);
}

static void
pb_sample_charts_class_init (PbSampleChartsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_sample_charts_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_HEAT_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-sample-charts.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, bot_chart);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, ending_chart);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, metric_chart);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, time_chart);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, metric);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, heat_kind);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, heat_map);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, heat_caption);
  gtk_widget_class_bind_template_child (widget_class, PbSampleCharts, means);
  gtk_widget_class_bind_template_callback (widget_class, on_bot_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_ending_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bin_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pb_sample_charts_init (PbSampleCharts *self)
{
  self->heat_types = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_sample_charts_set_game (PbSampleCharts *self, const PbGame *game)
{
  g_autoptr (GtkStringList) metrics = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) heat_kinds = gtk_string_list_new (NULL);

  for (const PbMetric *metric = game->analysis->metrics; metric->key != NULL; metric++)
    gtk_string_list_append (metrics, _ (metric->label));

  for (int type = 0; game->event_types[type].label != NULL; type++)
    if (game->event_types[type].heat_label != NULL)
      {
        gtk_string_list_append (heat_kinds, _ (game->event_types[type].heat_label));
        g_array_append_val (self->heat_types, type);
      }

  self->game = game;
  gtk_drop_down_set_model (self->metric, G_LIST_MODEL (metrics));
  gtk_drop_down_set_model (self->heat_kind, G_LIST_MODEL (heat_kinds));
}

void
pb_sample_charts_show (PbSampleCharts *self, PbLevel *level, GPtrArray *samples, guint chosen)
{
  g_autoptr (PbLevel) old_level = self->level;
  g_autoptr (GPtrArray) old_samples = self->samples;

  self->level = pb_level_ref (level);
  self->samples = g_ptr_array_ref (samples);
  self->sample = samples->pdata[chosen];
  update (self);
}
