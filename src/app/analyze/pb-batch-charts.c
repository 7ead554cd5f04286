#include "pb-batch-charts.h"

#include "pb-batch-figures.h"
#include "pb-chart-replays.h"
#include "pb-heat-map.h"
#include "pb-mistakes-card.h"
#include "pb-shortfall-card.h"
#include "pb-time-series-cards.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* The entries of time_kind. */
typedef enum
{
  TIME_OF_ALL_RUNS,
  TIME_OF_WON_RUNS,
} TimeKind;

struct _PbBatchCharts
{
  AdwBin parent_instance;

  GtkLabel *bot_title;
  PbChartView *bot_chart;
  PbChartView *ending_chart;
  PbChartView *metric_chart;
  PbChartView *time_chart;
  GtkDropDown *metric;
  GtkWidget *metric_caption;
  GtkDropDown *heat_kind;
  PbHeatMap *heat_map;
  GtkLabel *heat_caption;
  GtkLabel *means;
  GtkDropDown *time_kind;
  GtkLabel *time_caption;
  GtkLabel *breakdown_title;
  PbChartView *breakdown_chart;
  PbShortfallCard *shortfall_card;
  PbMistakesCard *mistakes_card;
  PbTimeSeriesCards *time_series_cards;

  const PbGame *game;
  GArray *heat_types; /* int: the event type of each entry of heat_kind */
  PbChartReplays shown;
  const PbBot *target_bot;
};

G_DEFINE_FINAL_TYPE (PbBatchCharts, pb_batch_charts, ADW_TYPE_BIN)

static void
replay (PbBatchCharts *self, const PbBatchResult *result, int run)
{
  pb_chart_replays_replay (&self->shown, result, (PbRunMoment){ run });
}

/* Win rate or survival by bot */

static void
show_bots (PbBatchCharts *self)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (self->game);
  gboolean is_endless = pb_level_is_endless (self->shown.level);
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);
  g_autofree char *title =
    analysis->sides.names != NULL
      /* Translators: a side, such as “Students”. */
      ? g_strdup_printf (_ ("%s: Win Rate by Bot"), _ (analysis->sides.names[0].label))
      : g_strdup (is_endless ? _ ("Mean Survival and Score by Bot") : _ ("Win Rate by Bot"));

  gtk_label_set_text (self->bot_title, title);

  for (guint i = 0; i < self->shown.results->len; i++)
    {
      const PbBatchResult *result = self->shown.results->pdata[i];
      gboolean meets_itself = analysis->sides.names != NULL
                              && result->batch.bot->by_side[0] == NULL;
      PbChartItem *item = pb_chart_add (chart, 0, meets_itself ? _ ("%s on both sides") : "%s",
                                        _ (result->batch.bot->title));

      pb_chart_item_set_batch (item, result, self->shown.level, self->target_bot);
    }
  pb_chart_view_set_rows (self->bot_chart, chart);
}

static void
on_bot_activated (PbBatchCharts *self, guint index)
{
  pb_chart_replays_replay_typical (&self->shown, self->shown.results->pdata[index]);
}

/* How runs end: a row for each reason that occurs */

static int
reason_of_row (PbBatchCharts *self, guint row)
{
  for (int reason = 0; reason <= PB_REASON_UNFINISHED; reason++)
    if (self->shown.result->tally.reasons[reason] > 0 && row-- == 0)
      return reason;
  return -1;
}

static void
show_endings (PbBatchCharts *self)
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
  const PbTally *tally = &self->shown.result->tally;
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);
  g_autofree char *horizon = pb_format_duration (
    pb_game_get_analysis (self->game)->endless.horizon_ms);
  g_autofree char *unfinished = pb_level_is_endless (self->shown.level)
                                  ? g_strdup_printf (_ ("Runs are cut off at %s."), horizon)
                                  : g_strdup (_ ("The bot gave up, or the run was cut off."));
  int reason;

  while ((reason = reason_of_row (self, chart->items->len)) >= 0)
    {
      PbStatus status = self->shown.result
                          ->outcomes[pb_batch_result_find_reason (self->shown.result, reason)]
                          .status;
      const char *why = reason != PB_REASON_UNFINISHED ? _ (self->game->reasons[reason].label)
                                                       : unfinished;
      PbChartItem *item = pb_chart_add (chart,
                                        (double) tally->reasons[reason] / (double) tally->runs,
                                        _ ("%s: %s"), _ (results[status]), why);

      item->tone = tones[status];
      item->caption = g_strdup_printf ("%d", (int) tally->reasons[reason]);
      item->tooltip = g_strdup (item->label);
    }
  pb_chart_view_set_rows (self->ending_chart, chart);
}

static void
on_ending_activated (PbBatchCharts *self, guint row)
{
  replay (self, self->shown.result,
          pb_batch_result_find_reason (self->shown.result, reason_of_row (self, row)));
}

/* Histograms */

static GArray *
make_bins (PbBatchCharts *self, PbChartView *view)
{
  int metric = view == self->time_chart ? pb_metrics_count (self->game) - 1
                                        : (int) gtk_drop_down_get_selected (self->metric);

  return pb_batch_result_histogram (
    self->shown.result, metric,
    view == self->time_chart && !pb_level_is_endless (self->shown.level)
      && gtk_drop_down_get_selected (self->time_kind) == TIME_OF_WON_RUNS,
    PB_MAX_CHART_BINS);
}

static void
show_time_to_win (PbBatchCharts *self)
{
  const PbTally *tally = &self->shown.result->tally;
  g_autofree char *caption = g_strdup_printf (
    gtk_drop_down_get_selected (self->time_kind) == TIME_OF_WON_RUNS
      ? _ ("The mean time to win is %.1f s.")
      : _ ("Solid: won, in a mean of %.1f s. Hatched: not won."),
    pb_tally_get_time_to_win (tally) / 1000);

  gboolean has_wins = !pb_level_is_endless (self->shown.level);

  gtk_widget_set_visible (GTK_WIDGET (self->time_kind), has_wins);
  gtk_widget_set_visible (GTK_WIDGET (self->time_caption), has_wins);
  gtk_widget_set_visible (self->metric_caption, has_wins);
  gtk_label_set_text (self->time_caption, tally->wins > 0 ? caption : _ ("No run was won."));
}

static void
show_histogram (PbBatchCharts *self, PbChartView *view)
{
  g_autoptr (GArray) bins = make_bins (self, view);

  pb_chart_view_set_chart (view, pb_chart_new_histogram (bins, view == self->time_chart ? 1000 : 1,
                                                         pb_level_is_endless (self->shown.level)));
}

static void
on_bin_activated (PbBatchCharts *self, guint index, PbChartView *view)
{
  g_autoptr (GArray) bins = make_bins (self, view);

  replay (self, self->shown.result, g_array_index (bins, PbBin, index).example);
}

/* The heat map */

static int
get_heat_type (PbBatchCharts *self)
{
  return g_array_index (self->heat_types, int, gtk_drop_down_get_selected (self->heat_kind));
}

static void
show_heat (PbBatchCharts *self)
{
  g_autofree char *caption = NULL;

  pb_heat_map_show (self->heat_map, self->shown.level, self->shown.result->heat,
                    get_heat_type (self));
  caption = pb_heat_map_dup_caption (self->heat_map);
  gtk_label_set_text (self->heat_caption, caption);
}

static void
on_cell_activated (PbBatchCharts *self, int col, int row)
{
  pb_chart_replays_find (&self->shown,
                         (PbRunQuery){ PB_RUN_QUERY_EVENT, get_heat_type (self), { col, row } });
}

/* The breakdown */

static void
show_breakdown (PbBatchCharts *self)
{
  const PbBreakdown *breakdown = &pb_game_get_analysis (self->game)->breakdown;
  const PbTally *tally = &self->shown.result->tally;
  PbChart *chart = pb_chart_new (PB_CHART_ROWS, TRUE);

  for (int i = breakdown->first_metric; i < breakdown->first_metric + breakdown->n_metrics; i++)
    {
      PbChartItem *item = pb_chart_add (chart, pb_tally_get_share (tally, breakdown, i), "%s",
                                        _ (pb_metrics_get (self->game, i)->label));

      item->caption = g_strdup_printf (_ ("%.0f%% · %.2f a run"), 100 * item->value,
                                       pb_tally_get_mean (tally, i));
      item->tooltip = g_strdup_printf (_ ("%s: %.0f in %d runs"), item->label,
                                       (double) tally->sums[i], (int) tally->runs);
    }
  pb_chart_view_set_rows (self->breakdown_chart, chart);
}

static void
on_part_activated (PbBatchCharts *self, guint row)
{
  pb_chart_replays_find (
    &self->shown,
    (PbRunQuery){ PB_RUN_QUERY_RISE,
                  pb_game_get_analysis (self->game)->breakdown.first_metric + (int) row });
}

/* Leaves out the breakdown's metrics, whose means are in its chart. */
static void
show_means (PbBatchCharts *self)
{
  const PbBreakdown *breakdown = &pb_game_get_analysis (self->game)->breakdown;
  const char *lead = self->shown.result->tally.undecided > 0
                       ? _ ("Means, with undecided runs as they stood: ")
                       : _ ("Means: ");
  g_autoptr (GString) text = g_string_new (NULL);

  for (int metric = 0; pb_game_get_analysis (self->game)->metrics[metric].key != NULL; metric++)
    {
      double mean = pb_tally_get_mean (&self->shown.result->tally, metric);

      if (metric >= breakdown->first_metric
          && metric < breakdown->first_metric + breakdown->n_metrics)
        continue;

      g_string_append_printf (text, "%s%s\u00a0%.*f", text->len > 0 ? " · " : lead,
                              _ (pb_game_get_analysis (self->game)->metrics[metric].label),
                              mean < 100 ? 1 : 0, mean);
    }
  gtk_label_set_text (self->means, text->str);
}

static void
update (PbBatchCharts *self)
{
  if (self->shown.result == NULL)
    return;

  show_means (self);

  show_bots (self);
  show_endings (self);
  show_histogram (self, self->metric_chart);
  show_histogram (self, self->time_chart);
  show_time_to_win (self);
  show_breakdown (self);
  if (self->heat_types->len > 0)
    show_heat (self);
}

static void
pb_batch_charts_finalize (GObject *object)
{
  PbBatchCharts *self = PB_BATCH_CHARTS (object);

  pb_chart_replays_clear (&self->shown);
  g_clear_pointer (&self->heat_types, g_array_unref);

  G_OBJECT_CLASS (pb_batch_charts_parent_class)->finalize (object);
}

static void
pb_batch_charts_class_init (PbBatchChartsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_batch_charts_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  g_type_ensure (PB_TYPE_TIME_SERIES_CARDS);
  g_type_ensure (PB_TYPE_HEAT_MAP);
  g_type_ensure (PB_TYPE_MISTAKES_CARD);
  g_type_ensure (PB_TYPE_SHORTFALL_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-batch-charts.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, bot_chart);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, ending_chart);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, metric_chart);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, time_chart);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, metric);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, heat_kind);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, heat_map);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, heat_caption);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, means);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, time_kind);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, time_caption);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, breakdown_title);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, breakdown_chart);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, shortfall_card);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, mistakes_card);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, time_series_cards);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, bot_title);
  gtk_widget_class_bind_template_child (widget_class, PbBatchCharts, metric_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_part_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bot_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_ending_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bin_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pb_batch_charts_init (PbBatchCharts *self)
{
  self->shown.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_up_breakdown (PbBatchCharts *self, const PbBreakdown *breakdown)
{
  gtk_label_set_text (self->breakdown_title, _ (breakdown->title));
  gtk_widget_set_visible (GTK_WIDGET (self->breakdown_chart), TRUE);
}

void
pb_batch_charts_set_game (PbBatchCharts *self, const PbGame *game)
{
  g_autoptr (GtkStringList) metrics = gtk_string_list_new (NULL);

  for (const PbMetric *metric = pb_game_get_analysis (game)->metrics; metric->key != NULL; metric++)
    gtk_string_list_append (metrics, _ (metric->label));

  self->game = game;
  gtk_drop_down_set_model (self->metric, G_LIST_MODEL (metrics));
  self->heat_types = pb_drop_down_set_heat_types (self->heat_kind, game);
  if (pb_game_get_analysis (game)->breakdown.n_metrics > 0)
    set_up_breakdown (self, &pb_game_get_analysis (game)->breakdown);
  if (pb_game_get_analysis (game)->time_series.gauges != NULL)
    {
      pb_time_series_cards_set_game (self->time_series_cards, game);
      gtk_widget_set_visible (GTK_WIDGET (self->time_series_cards), TRUE);
      /* The survival curve already tells when runs are lost. */
      gtk_drop_down_set_selected (self->time_kind, TIME_OF_WON_RUNS);
    }
}

void
pb_batch_charts_show (PbBatchCharts *self, PbLevel *level, GPtrArray *results, guint chosen)
{
  pb_chart_replays_set (&self->shown, level, results, chosen);
  update (self);
  if (pb_game_get_analysis (self->game)->goals.count != NULL)
    pb_shortfall_card_show (self->shortfall_card, level, results, chosen);
  if (pb_game_get_analysis (self->game)->mistakes.kinds != NULL)
    pb_mistakes_card_show (self->mistakes_card, level, results, chosen);
  if (self->shown.result->series != NULL)
    pb_time_series_cards_show (self->time_series_cards, level, results, chosen);
}

void
pb_batch_charts_set_target_bot (PbBatchCharts *self, const PbBot *target_bot)
{
  if (self->target_bot == target_bot)
    return;

  self->target_bot = target_bot;
  if (self->shown.level != NULL)
    show_bots (self);
}
