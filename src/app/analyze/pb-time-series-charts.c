#include "pb-time-series-charts.h"

#include "pb-tally.h"

#include <glib/gi18n.h>

static int
count_items (const PbTimeSeries *series)
{
  return MAX (pb_time_series_get_length (series, series->runs / 100), 2);
}

static PbChartItem *
add_point (PbChart *chart, const PbTimeSeries *series, int point, double value)
{
  g_autofree char *time = pb_time_series_name_point (series, point);

  return pb_chart_add (chart, value, "%s", time);
}

PbChart *
pb_time_series_chart_gauge (const PbTimeSeries *series, const PbGame *game, int index)
{
  gboolean is_percent = pb_game_get_analysis (game)->time_series.gauges[index].is_percent;
  PbChart *chart = pb_chart_new (PB_CHART_TIME_SERIES, is_percent);
  double unit = is_percent ? 100 : 1;

  chart->target = series->gauges[index].target / unit;
  for (int point = 0; point < count_items (series); point++)
    {
      PbSpread spread = pb_time_series_get_spread (series, index, point);
      PbChartItem *item = add_point (chart, series, point, spread.median / unit);

      item->low = spread.low / unit;
      item->high = spread.high / unit;
      item->tooltip = g_strdup_printf (is_percent ? _ ("%s: median %d%%, most runs %d–%d%%")
                                                  : _ ("%s: median %d, most runs %d–%d"),
                                       item->label, spread.median, spread.low, spread.high);
    }
  return chart;
}

PbChart *
pb_time_series_chart_survival (const PbTimeSeries *series)
{
  PbChart *chart = pb_chart_new (PB_CHART_TIME_SERIES, TRUE);

  for (int point = 0; point < count_items (series); point++)
    {
      PbChartItem *item = add_point (chart, series, point,
                                     pb_time_series_get_survival (series, point));

      item->high = item->value;
      item->low = item->value - (double) series->playing[point] / (double) series->runs;
      item->tooltip = g_strdup_printf (_ ("%s: %d still playing, %d won, %d lost"), item->label,
                                       (int) series->playing[point], (int) series->won[point],
                                       (int) series->lost[point]);
    }
  return chart;
}

static PbChartItem *
add_milestone (PbChart *chart,
               const PbTimeSeries *series,
               const PbMilestones *milestones,
               int index)
{
  PbChartItem *item = pb_chart_add (chart, 0, "%d", milestones->first + index);
  PbSpread seconds = pb_time_series_get_milestone (series, index);
  g_autofree char *median = pb_format_duration (1000.0 * seconds.median);
  g_autofree char *low = pb_format_duration (1000.0 * seconds.low);
  g_autofree char *high = pb_format_duration (1000.0 * seconds.high);

  item->tooltip = g_strdup_printf (
    _ ("%s %s: %d of %d runs, at a median of %s, most at %s–%s"), _ (milestones->label),
    item->label, (int) series->milestones[index].runs, (int) series->runs, median, low, high);
  return item;
}

PbChart *
pb_time_series_chart_milestones (const PbTimeSeries *series, const PbMilestones *milestones)
{
  PbChart *chart = pb_chart_new (PB_CHART_LINE, FALSE);

  chart->shows_times = TRUE;
  for (int i = 0; i < pb_time_series_count_milestones (series, series->runs / 100); i++)
    {
      PbChartItem *item = add_milestone (chart, series, milestones, i);
      PbSpread seconds = pb_time_series_get_milestone (series, i);

      item->value = seconds.median;
      item->low = seconds.low;
      item->high = seconds.high;
    }
  /* One point makes no band. */
  if (chart->items->len > 1)
    chart->kind = PB_CHART_TIME_SERIES;
  return chart;
}

PbChart *
pb_time_series_chart_reach (const PbTimeSeries *series, const PbMilestones *milestones)
{
  PbChart *chart = pb_chart_new (PB_CHART_COLUMNS, TRUE);

  chart->is_plain = TRUE;
  for (int i = 0; i < pb_time_series_count_milestones (series, series->runs / 100); i++)
    add_milestone (chart, series, milestones, i)->value = (double) series->milestones[i].runs
                                                          / (double) series->runs;
  return chart;
}
