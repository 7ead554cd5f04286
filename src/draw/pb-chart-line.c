/* The line chart: points with their intervals, in front of their target bands. */

#include "pb-chart-private.h"
#include "pb-draw-text.h"

#include <math.h>
#include <pango/pangocairo.h>

/* With less room than this for each item, a line is drawn as a cloud. */
#define MIN_POINT_WIDTH 3
#define BAND_ALPHA 0.22
#define FLAG_RADIUS 6.5
#define READOUT_PADDING 5

static PbRect
slot_at (const PbChartPainter *painter, guint index)
{
  return pb_chart_get_slot (painter->chart, painter->plot, index);
}

static PbPoint
locate (const PbChartPainter *painter, guint index, double value)
{
  PbRect slot = slot_at (painter, index);

  return (PbPoint){ slot.x + slot.width / 2, y_of (painter, value) };
}

static PbChartPainter
lay_out (const PbChart *chart, PbRect frame)
{
  return (PbChartPainter){ chart, .plot = pb_chart_get_plot (chart, frame),
                           .top = pb_chart_get_top (chart) };
}

PbPoint
pb_chart_locate (const PbChart *chart, PbRect frame, guint index, double value)
{
  PbChartPainter painter = lay_out (chart, frame);

  return locate (&painter, index, value);
}

double
pb_chart_get_value_at (const PbChart *chart, PbRect frame, double y)
{
  PbChartPainter painter = lay_out (chart, frame);

  return painter.top * (1 - (y - painter.plot.y) / painter.plot.height);
}

/* Marks */

/* None is green, as the bands are, or red, as a flag is. */
static PbColor
get_series_color (const PbTheme *theme, guint series)
{
  const PbColor colors[PB_CHART_MAX_SERIES] = {
    theme->dark ? 0xffa348 : 0xc64600,
    theme->accent,
    theme->dark ? 0xdc8add : 0x813d9c,
  };

  return colors[series % PB_CHART_MAX_SERIES];
}

static void
add_series_shape (cairo_t *cr, guint series, PbPoint at, double radius)
{
  const PbPoint triangle[] = {
    { at.x, at.y - 1.4 * radius },
    { at.x + 1.3 * radius, at.y + radius },
    { at.x - 1.3 * radius, at.y + radius },
  };

  if (series == 0)
    pb_path_polygon (cr, triangle, G_N_ELEMENTS (triangle));
  else if (series == 1)
    pb_path_circle (cr, at, radius);
  else
    cairo_rectangle (cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
}

static void
add_diamond (cairo_t *cr, PbPoint at, double radius)
{
  const PbPoint corners[] = {
    { at.x - radius, at.y },
    { at.x, at.y - radius },
    { at.x + radius, at.y },
    { at.x, at.y + radius },
  };

  pb_path_polygon (cr, corners, G_N_ELEMENTS (corners));
}

static void
draw_mean (cairo_t *cr, const PbTheme *theme, PbPoint at, double radius)
{
  cairo_move_to (cr, at.x - 2 * radius, at.y);
  cairo_rel_line_to (cr, 4 * radius, 0);
  pb_stroke (cr, theme->ink, 0.9, radius);
}

void
pb_chart_draw_mark (cairo_t *cr, const PbTheme *theme, PbChartMark mark, PbPoint centre)
{
  guint series = mark - PB_CHART_MARK_SERIES;

  switch (mark)
    {
    case PB_CHART_MARK_MEAN:
      draw_mean (cr, theme, centre, 3);
      break;
    case PB_CHART_MARK_OBSERVED:
      add_diamond (cr, centre, 5);
      pb_stroke (cr, theme->ink, 0.9, 1.3);
      break;
    case PB_CHART_MARK_BAND:
      cairo_rectangle (cr, centre.x - 8, centre.y - 5, 16, 10);
      pb_fill (cr, theme->good, 1.5 * BAND_ALPHA);
      break;
    case PB_CHART_MARK_FLAG:
      pb_draw_badge (cr, "!", centre, FLAG_RADIUS, theme->error);
      break;
    default:
      cairo_rectangle (cr, centre.x - 9, centre.y - 0.75, 18, 1.5);
      pb_fill (cr, get_series_color (theme, series), 0.6);
      add_series_shape (cr, series, centre, 3.5);
      pb_fill (cr, get_series_color (theme, series), 1);
    }
}

static void
draw_selection (const PbChartPainter *painter)
{
  for (guint i = 0; i < painter->chart->items->len; i++)
    if (item_at (painter->chart, i)->is_selected)
      {
        PbRect slot = slot_at (painter, i);

        cairo_rectangle (painter->cr, round (slot.x), slot.y,
                         round (slot.x + slot.width) - round (slot.x), slot.height);
      }
  pb_fill (painter->cr, painter->theme->accent, 0.1);
}

static void
draw_flags (const PbChartPainter *painter)
{
  for (guint i = 0; i < painter->chart->items->len; i++)
    {
      const PbChartItem *item = item_at (painter->chart, i);
      PbPoint at = locate (painter, i, MAX (item->value, item->high));

      if (item->is_current)
        {
          cairo_rectangle (painter->cr, round (at.x), painter->plot.y, 1, painter->plot.height);
          pb_fill (painter->cr, painter->theme->ink, 0.35);
        }
      if (item->is_flagged && !item->is_missing)
        pb_chart_draw_mark (painter->cr, painter->theme, PB_CHART_MARK_FLAG,
                            (PbPoint){ at.x, MAX (at.y - 11, 8) });
    }
}

static void
draw_observed (const PbChartPainter *painter)
{
  for (guint i = 0; i < painter->chart->items->len; i++)
    if (item_at (painter->chart, i)->has_observed)
      add_diamond (painter->cr, locate (painter, i, item_at (painter->chart, i)->observed),
                   CLAMP (slot_at (painter, i).width / 2, 1.5, 5.5));
  pb_stroke (painter->cr, painter->theme->ink, 0.9, 1.3);
}

/* A line of more points than can be told apart. Cairo is slow to stroke those, and quick to fill
 * whole pixels. */

/* Adds the whole pixels of an item's slot from the value @low to @high, and @margin around them. */
static void
add_span (const PbChartPainter *painter, guint index, double low, double high, int margin)
{
  PbRect slot = slot_at (painter, index);
  double top = round (y_of (painter, high));

  cairo_rectangle (painter->cr, round (slot.x) - margin, top - margin,
                   MAX (1, round (slot.x + slot.width) - round (slot.x)) + 2 * margin,
                   round (y_of (painter, low)) - top + 1 + 2 * margin);
}

static void
draw_cloud (const PbChartPainter *painter)
{
  const PbChart *chart = painter->chart;

  for (guint i = 0; i < chart->items->len; i++)
    if (item_at (chart, i)->has_band)
      add_span (painter, i, item_at (chart, i)->band_low, item_at (chart, i)->band_high, 0);
  pb_fill (painter->cr, painter->theme->good, BAND_ALPHA);

  for (guint i = 0; i < chart->items->len; i++)
    if (item_at (chart, i)->high > 0)
      add_span (painter, i, item_at (chart, i)->low, item_at (chart, i)->high, 0);
  pb_fill (painter->cr, painter->theme->ink, 0.3);

  for (guint series = 0; series < chart->n_series; series++)
    {
      for (guint i = 0; i < chart->items->len; i++)
        if (!isnan (item_at (chart, i)->series[series]))
          add_span (painter, i, item_at (chart, i)->series[series],
                    item_at (chart, i)->series[series], 1);
      pb_fill (painter->cr, get_series_color (painter->theme, series), 0.7);
    }

  for (guint i = 0; i < chart->items->len; i++)
    if (!item_at (chart, i)->is_missing)
      add_span (painter, i, item_at (chart, i)->value, item_at (chart, i)->value, 1);
  pb_fill (painter->cr, chart->n_series > 0 ? painter->theme->ink : painter->theme->accent, 1);
}

/* A line of single points */

static PbRect
get_band (const PbChartPainter *painter, guint index)
{
  const PbChartItem *item = item_at (painter->chart, index);
  PbRect slot = slot_at (painter, index);
  double top = y_of (painter, item->band_high);

  return (PbRect){ slot.x, top - 1, slot.width, y_of (painter, item->band_low) - top + 2 };
}

static void
draw_bands (const PbChartPainter *painter, int highlighted)
{
  PbRect band;

  for (guint i = 0; i < painter->chart->items->len; i++)
    if (item_at (painter->chart, i)->has_band)
      {
        band = get_band (painter, i);
        cairo_rectangle (painter->cr, band.x, band.y, band.width, band.height);
      }
  pb_fill (painter->cr, painter->theme->good, BAND_ALPHA);

  if (highlighted < 0 || !item_at (painter->chart, highlighted)->has_band)
    return;

  band = get_band (painter, highlighted);
  cairo_rectangle (painter->cr, band.x, round (band.y), band.width, 2);
  cairo_rectangle (painter->cr, band.x, round (band.y + band.height) - 2, band.width, 2);
  pb_fill (painter->cr, painter->theme->good, 1);
}

/* NAN leaves a gap. */
static void
extend_line (const PbChartPainter *painter, guint index, double value)
{
  PbPoint at = locate (painter, index, value);

  if (isnan (value))
    cairo_new_sub_path (painter->cr);
  else
    cairo_line_to (painter->cr, at.x, at.y);
}

static double
get_point_radius (const PbChartPainter *painter)
{
  return CLAMP (slot_at (painter, 0).width / 3, 1.2, 3);
}

static void
draw_series (const PbChartPainter *painter, guint series)
{
  const PbChart *chart = painter->chart;
  PbColor color = get_series_color (painter->theme, series);

  for (guint i = 0; i < chart->items->len; i++)
    extend_line (painter, i, item_at (chart, i)->series[series]);
  pb_stroke (painter->cr, color, 0.6, 1.5);

  for (guint i = 0; i < chart->items->len; i++)
    if (!isnan (item_at (chart, i)->series[series]))
      add_series_shape (painter->cr, series,
                        locate (painter, i, item_at (chart, i)->series[series]),
                        1.15 * get_point_radius (painter));
  pb_fill (painter->cr, color, 1);
}

static void
draw_interval (const PbChartPainter *painter, guint index)
{
  const PbChartItem *item = item_at (painter->chart, index);
  PbPoint ends[] = { locate (painter, index, item->low), locate (painter, index, item->high) };
  double radius = get_point_radius (painter);

  cairo_move_to (painter->cr, ends[0].x, ends[0].y);
  cairo_line_to (painter->cr, ends[1].x, ends[1].y);
  for (int end = 0; end < 2 && slot_at (painter, index).width > 6 * radius; end++)
    {
      cairo_move_to (painter->cr, ends[end].x - 2 * radius, ends[end].y);
      cairo_rel_line_to (painter->cr, 4 * radius, 0);
    }
  pb_stroke (painter->cr, painter->theme->ink, 0.7, 1.2);
}

static void
draw_point (const PbChartPainter *painter, guint index)
{
  const PbChartItem *item = item_at (painter->chart, index);
  PbPoint at = locate (painter, index, item->value);
  double radius = get_point_radius (painter);

  if (item->high > item->low)
    draw_interval (painter, index);
  if (item->is_missing)
    return;

  if (item->is_hollow)
    {
      pb_path_circle (painter->cr, at, 1.5 * radius);
      pb_stroke (painter->cr, painter->theme->warning, 1, 1.5);
    }
  else if (painter->chart->n_series > 0)
    draw_mean (painter->cr, painter->theme, at, radius);
  else
    {
      pb_path_circle (painter->cr, at, radius);
      pb_fill (painter->cr, pb_chart_get_tone_color (painter->theme, item->tone), 1);
    }
}

static void
draw_points (const PbChartPainter *painter)
{
  const PbChart *chart = painter->chart;

  for (guint series = 0; series < chart->n_series; series++)
    draw_series (painter, series);

  for (guint i = 0; chart->n_series == 0 && i < chart->items->len; i++)
    extend_line (painter, i, item_at (chart, i)->is_missing ? NAN : item_at (chart, i)->value);
  pb_stroke (painter->cr, painter->theme->accent, 0.6, 1.5);

  for (guint i = 0; i < chart->items->len; i++)
    draw_point (painter, i);
}

void
pb_chart_draw_line (const PbChartPainter *painter, int highlighted)
{
  draw_selection (painter);
  if (painter->plot.width < MIN_POINT_WIDTH * painter->chart->items->len)
    draw_cloud (painter);
  else
    {
      draw_bands (painter, highlighted);
      draw_points (painter);
    }
  draw_flags (painter);
  draw_observed (painter);
}

void
pb_chart_draw_readout (const PbChart *chart,
                       cairo_t *cr,
                       PangoLayout *layout,
                       const PbTheme *theme,
                       PbRect frame,
                       guint index,
                       const char *text)
{
  PbChartPainter painter = lay_out (chart, frame);
  PbRect band = get_band (&painter, index);
  PbRect label;
  int width;
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  label.width = width + 2 * READOUT_PADDING;
  label.height = height + READOUT_PADDING;
  label.x = round (
    CLAMP (band.x + (band.width - label.width) / 2, frame.x, frame.x + frame.width - label.width));
  /* Above the band if there is room, and else below it. */
  label.y = band.y - READOUT_PADDING - label.height;
  if (label.y < frame.y)
    label.y = band.y + band.height + READOUT_PADDING;
  label.y = round (CLAMP (label.y, frame.y, frame.y + frame.height - label.height));

  pb_path_rounded (cr, label, READOUT_PADDING);
  pb_fill (cr, theme->ink, 0.9);
  pb_set_color (cr, theme->board, 1);
  cairo_move_to (cr, label.x + READOUT_PADDING, round (label.y + READOUT_PADDING / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
