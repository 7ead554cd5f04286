#include "pb-course-charts.h"

#include "pb-tally.h"

#include <glib/gi18n.h>

static int
count_items (const PbCourse *course)
{
  return MAX (pb_course_get_length (course, course->runs / 100), 2);
}

static PbChartItem *
add_point (PbChart *chart, const PbCourse *course, int point, double value)
{
  g_autofree char *time = pb_course_name_point (course, point);

  return pb_chart_add (chart, value, "%s", time);
}

PbChart *
pb_course_chart_gauge (const PbCourse *course, const PbGame *game, int index)
{
  gboolean is_percent = game->analysis->gauges[index].is_percent;
  PbChart *chart = pb_chart_new (PB_CHART_COURSE, is_percent);
  double unit = is_percent ? 100 : 1;

  chart->target = course->gauges[index].target / unit;
  for (int point = 0; point < count_items (course); point++)
    {
      PbSpread spread = pb_course_get_spread (course, index, point);
      PbChartItem *item = add_point (chart, course, point, spread.median / unit);

      item->low = spread.low / unit;
      item->high = spread.high / unit;
      item->tooltip = g_strdup_printf (is_percent ? _ ("%s: median %d%%, most runs %d–%d%%")
                                                  : _ ("%s: median %d, most runs %d–%d"),
                                       item->label, spread.median, spread.low, spread.high);
    }
  return chart;
}

PbChart *
pb_course_chart_survival (const PbCourse *course)
{
  PbChart *chart = pb_chart_new (PB_CHART_COURSE, TRUE);

  for (int point = 0; point < count_items (course); point++)
    {
      PbChartItem *item = add_point (chart, course, point, pb_course_get_survival (course, point));

      item->high = item->value;
      item->low = item->value - (double) course->playing[point] / (double) course->runs;
      item->tooltip = g_strdup_printf (_ ("%s: %d still playing, %d won, %d lost"), item->label,
                                       (int) course->playing[point], (int) course->won[point],
                                       (int) course->lost[point]);
    }
  return chart;
}

static PbChartItem *
add_milestone (PbChart *chart, const PbCourse *course, const PbMilestones *milestones, int index)
{
  PbChartItem *item = pb_chart_add (chart, 0, "%d", milestones->first + index);
  PbSpread seconds = pb_course_get_milestone (course, index);
  g_autofree char *median = pb_format_duration (1000.0 * seconds.median);
  g_autofree char *low = pb_format_duration (1000.0 * seconds.low);
  g_autofree char *high = pb_format_duration (1000.0 * seconds.high);

  item->tooltip = g_strdup_printf (
    _ ("%s %s: %d of %d runs, at a median of %s, most at %s–%s"), _ (milestones->label),
    item->label, (int) course->milestones[index].runs, (int) course->runs, median, low, high);
  return item;
}

PbChart *
pb_course_chart_milestones (const PbCourse *course, const PbMilestones *milestones)
{
  PbChart *chart = pb_chart_new (PB_CHART_LINE, FALSE);

  chart->shows_times = TRUE;
  for (int i = 0; i < pb_course_count_milestones (course, course->runs / 100); i++)
    {
      PbChartItem *item = add_milestone (chart, course, milestones, i);
      PbSpread seconds = pb_course_get_milestone (course, i);

      item->value = seconds.median;
      item->low = seconds.low;
      item->high = seconds.high;
    }
  /* One point makes no band. */
  if (chart->items->len > 1)
    chart->kind = PB_CHART_COURSE;
  return chart;
}

PbChart *
pb_course_chart_reach (const PbCourse *course, const PbMilestones *milestones)
{
  PbChart *chart = pb_chart_new (PB_CHART_COLUMNS, TRUE);

  chart->is_plain = TRUE;
  for (int i = 0; i < pb_course_count_milestones (course, course->runs / 100); i++)
    add_milestone (chart, course, milestones, i)->value = (double) course->milestones[i].runs
                                                          / (double) course->runs;
  return chart;
}
