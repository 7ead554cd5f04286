/* Says what a line chart's marks mean. */

#pragma once

#include "pb-chart.h"

#include <gtk/gtk.h>

#define PB_TYPE_CHART_LEGEND (pb_chart_legend_get_type ())
G_DECLARE_FINAL_TYPE (PbChartLegend, pb_chart_legend, PB, CHART_LEGEND, GtkBox)

/* NULL takes @mark out of the legend, which is empty at first. */
void pb_chart_legend_set (PbChartLegend *self, PbChartMark mark, const char *meaning);
