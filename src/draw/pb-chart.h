/* Charts of rates and counts, in pixels. Except in a scatter plot, items are evenly spaced, in
 * their order. */

#pragma once

#include "pb-draw.h"
#include "pb-game.h"

#include <pango/pango.h>

#define PB_CHART_MAX_SERIES 3

typedef enum
{
  PB_CHART_ROWS,    /* a labelled bar for each item, left to right */
  PB_CHART_COLUMNS, /* a histogram */
  PB_CHART_LINE,
  PB_CHART_TIME_SERIES, /* a line without points, in a band from each item's low to its high */
  PB_CHART_SCATTER,     /* rates against the rates that were expected, around the diagonal */
} PbChartKind;

typedef struct
{
  char *label;   /* on the axis */
  char *caption; /* at the end of a row; optional */
  char *tooltip;
  double value;
  gboolean is_missing; /* it has no value, though it may have a low and a high */
  gboolean is_hollow;  /* of a point */
  PbTone tone;
  double good_part; /* of a column: drawn solid, while the rest is hatched */
  double low;       /* an interval, which is drawn if its high end is above 0 */
  double high;
  gboolean has_band; /* a target */
  double band_low;
  double band_high;
  gboolean refuses_band; /* it cannot be given one */
  double expected;       /* of a point in a scatter plot: its place from left to right */
  double observed;       /* of a line's point: a second value, drawn as a diamond */
  gboolean has_observed;
  gboolean is_flagged;
  gboolean is_current;
  gboolean is_selected;
  double series[PB_CHART_MAX_SERIES]; /* see PbChart.n_series; NAN leaves a gap */
} PbChartItem;

typedef struct
{
  PbChartKind kind;
  gboolean shows_rates; /* the values are from 0 to 1 */
  GArray *items;
  double target;            /* of a time series: drawn as a dashed line if it is above 0 */
  gboolean shows_times;     /* the values are seconds */
  gboolean is_plain;        /* its columns have no good part */
  gboolean shows_percents;  /* the values are from 0 to 100 */
  gboolean shows_fractions; /* the axis may be divided finer than into whole numbers */
  double unit;  /* the value that the axis calls 1, such as 1000 for milliseconds; 1 at first */
  double limit; /* the greatest value that there can be; infinite at first, but for rates */
  double top;   /* where the axis ends; 0 to fit the values */
  /* Of a line: so many more lines, each with a shape of its own. The values are their mean. */
  guint n_series;
} PbChart;

/* What a line is drawn with, for a legend. */
typedef enum
{
  PB_CHART_MARK_SERIES, /* the first; the others follow it */
  PB_CHART_MARK_MEAN = PB_CHART_MARK_SERIES + PB_CHART_MAX_SERIES,
  PB_CHART_MARK_OBSERVED,
  PB_CHART_MARK_BAND,
  PB_CHART_MARK_FLAG,
} PbChartMark;

PbChart *pb_chart_new (PbChartKind kind, gboolean shows_rates);
void pb_chart_free (PbChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbChart, pb_chart_free)

PbChartItem *pb_chart_get_item (const PbChart *chart, guint index);
/* The result is valid until the next call. The chart frees the strings that are put into it. */
PbChartItem *pb_chart_add (PbChart *chart, double value, const char *label_format, ...)
  G_GNUC_PRINTF (3, 4);

/* @highlighted is an item's index, or -1. @layout has the font to use. */
void pb_chart_draw (const PbChart *chart,
                    cairo_t *cr,
                    PangoLayout *layout,
                    const PbTheme *theme,
                    PbRect frame,
                    int highlighted);
/* The item at @point, or -1. */
int pb_chart_pick (const PbChart *chart, PbRect frame, PbPoint point);
/* The value at which the axis ends. */
double pb_chart_get_top (const PbChart *chart);

/* These are for a line. */

/* Where @value of the item at @index is drawn. */
PbPoint pb_chart_locate (const PbChart *chart, PbRect frame, guint index, double value);
/* The value at the height @y, which may lie beyond the axis. */
double pb_chart_get_value_at (const PbChart *chart, PbRect frame, double y);
/* Draws @text in a label beside the band of the item at @index. */
void pb_chart_draw_readout (const PbChart *chart,
                            cairo_t *cr,
                            PangoLayout *layout,
                            const PbTheme *theme,
                            PbRect frame,
                            guint index,
                            const char *text);
/* It is at most 20 pixels wide and 14 high. */
void pb_chart_draw_mark (cairo_t *cr, const PbTheme *theme, PbChartMark mark, PbPoint centre);
