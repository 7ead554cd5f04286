#pragma once

#include "pb-chart.h"

typedef struct
{
  const PbChart *chart;
  cairo_t *cr;
  PangoLayout *layout;
  const PbTheme *theme;
  PbRect plot;
  double top; /* the value at the end of the scale */
} PbChartPainter;

static inline PbChartItem *
item_at (const PbChart *chart, guint index)
{
  return &g_array_index (chart->items, PbChartItem, index);
}

static inline double
y_of (const PbChartPainter *painter, double value)
{
  return painter->plot.y + painter->plot.height * (1 - value / painter->top);
}

/* pb-chart.c */

/* @frame, less the axes. */
PbRect pb_chart_get_plot (const PbChart *chart, PbRect frame);
/* The part of the plot that belongs to an item. */
PbRect pb_chart_get_slot (const PbChart *chart, PbRect plot, guint index);
PbColor pb_chart_get_tone_color (const PbTheme *theme, PbTone tone);

/* pb-chart-line.c */

void pb_chart_draw_line (const PbChartPainter *painter, int highlighted);
