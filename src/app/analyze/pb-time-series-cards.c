#include "pb-time-series-cards.h"

#include "pb-chart-view.h"
#include "pb-histogram.h"
#include "pb-time-series-charts.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbTimeSeriesCards
{
  AdwBin parent_instance;

  GtkLabel *gauge_title;
  GtkDropDown *gauge;
  PbChartView *gauge_chart;
  GtkLabel *gauge_caption;
  PbChartView *survival_chart;
  GtkWidget *milestone_box;
  GtkLabel *milestone_title;
  PbChartView *milestone_chart;
  PbChartView *reach_chart;

  const PbGame *game;
  PbChartReplays shown;
};

G_DEFINE_FINAL_TYPE (PbTimeSeriesCards, pb_time_series_cards, ADW_TYPE_BIN)

static void
show_series (PbTimeSeriesCards *self)
{
  const PbTimeSeries *series = self->shown.result->series;
  int index = (int) gtk_drop_down_get_selected (self->gauge);
  g_autofree char *title = g_strdup_printf (
    _ ("%s over Time"), _ (pb_game_get_analysis (self->game)->time_series.gauges[index].label));

  gtk_label_set_text (self->gauge_title, title);
  gtk_label_set_text (self->gauge_caption,
                      series->gauges[index].target > 0
                        ? _ ("Line: median. Band: 8 runs in 10. Dashed: target.")
                        : _ ("Line: median. Band: 8 runs in 10."));
  pb_chart_view_set_chart (self->gauge_chart,
                           pb_time_series_chart_gauge (series, self->game, index));
  pb_chart_view_set_chart (self->survival_chart, pb_time_series_chart_survival (series));
}

static void
on_gauge_activated (PbTimeSeriesCards *self, guint point)
{
  pb_chart_replays_find (&self->shown, (PbRunQuery){ PB_RUN_QUERY_MEDIAN,
                                                     (int) gtk_drop_down_get_selected (self->gauge),
                                                     .point = (int) point });
}

static void
on_survival_activated (PbTimeSeriesCards *self, guint point)
{
  gint64 time_ms = (gint64) point * self->shown.result->series->step_ms;
  int run = pb_batch_result_find_loss (self->shown.result, time_ms);

  if (run >= 0)
    pb_chart_replays_replay (&self->shown, self->shown.result,
                             (PbRunMoment){ run, self->shown.result->outcomes[run].time_ms });
  else
    on_gauge_activated (self, point);
}

static void
show_milestones (PbTimeSeriesCards *self)
{
  const PbTimeSeries *series = self->shown.result->series;
  const PbMilestones *milestones = &pb_game_get_analysis (self->game)->time_series.milestones;

  gtk_widget_set_visible (self->milestone_box,
                          pb_time_series_count_milestones (series, series->runs / 100) > 0);
  pb_chart_view_set_chart (self->milestone_chart,
                           pb_time_series_chart_milestones (series, milestones));
  pb_chart_view_set_chart (self->reach_chart, pb_time_series_chart_reach (series, milestones));
}

static void
on_milestone_activated (PbTimeSeriesCards *self, guint index)
{
  pb_chart_replays_find (&self->shown, (PbRunQuery){ PB_RUN_QUERY_MILESTONE, (int) index });
}

static void
update (PbTimeSeriesCards *self)
{
  if (self->shown.result == NULL)
    return;

  show_series (self);
  show_milestones (self);
}

static void
pb_time_series_cards_finalize (GObject *object)
{
  pb_chart_replays_clear (&PB_TIME_SERIES_CARDS (object)->shown);

  G_OBJECT_CLASS (pb_time_series_cards_parent_class)->finalize (object);
}

static void
pb_time_series_cards_class_init (PbTimeSeriesCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_time_series_cards_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PB_RESOURCE ("pb-time-series-cards.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, gauge_title);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, gauge);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, gauge_chart);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, gauge_caption);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, survival_chart);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, milestone_box);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, milestone_title);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, milestone_chart);
  gtk_widget_class_bind_template_child (widget_class, PbTimeSeriesCards, reach_chart);
  gtk_widget_class_bind_template_callback (widget_class, on_gauge_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_survival_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_milestone_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pb_time_series_cards_init (PbTimeSeriesCards *self)
{
  self->shown.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_time_series_cards_set_game (PbTimeSeriesCards *self, const PbGame *game)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (game);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  self->game = game;
  for (const PbGauge *gauge = analysis->time_series.gauges; gauge->key != NULL; gauge++)
    gtk_string_list_append (labels, _ (gauge->label));
  gtk_drop_down_set_model (self->gauge, G_LIST_MODEL (labels));
  gtk_widget_set_visible (GTK_WIDGET (self->gauge), analysis->time_series.gauges[1].key != NULL);
  gtk_widget_set_visible (self->milestone_box, FALSE);
  if (analysis->time_series.milestones.read != NULL)
    gtk_label_set_text (self->milestone_title, _ (analysis->time_series.milestones.title));
}

void
pb_time_series_cards_show (PbTimeSeriesCards *self,
                           PbLevel *level,
                           GPtrArray *results,
                           guint chosen)
{
  pb_chart_replays_set (&self->shown, level, results, chosen);
  update (self);
}
