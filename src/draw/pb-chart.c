#include "pb-chart-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <pango/pangocairo.h>

#define AXIS_WIDTH 42
#define AXIS_HEIGHT 22
#define HEAD_ROOM 14
#define N_GRID_LINES 4
#define MAX_ROW_HEIGHT 52
#define BAR_HEIGHT 12
/* How near the pointer must come to a point of a scatter plot. */
#define PICK_RADIUS 12

static void
item_clear (gpointer pointer)
{
  PbChartItem *item = pointer;

  g_free (item->label);
  g_free (item->caption);
  g_free (item->tooltip);
}

PbChart *
pb_chart_new (PbChartKind kind, gboolean shows_rates)
{
  PbChart *chart = g_new (PbChart, 1);

  *chart = (PbChart){ kind, shows_rates, g_array_new (FALSE, FALSE, sizeof (PbChartItem)),
                      .unit = 1, .limit = shows_rates ? 1 : INFINITY };
  g_array_set_clear_func (chart->items, item_clear);
  return chart;
}

void
pb_chart_free (PbChart *chart)
{
  g_array_unref (chart->items);
  g_free (chart);
}

PbChartItem *
pb_chart_get_item (const PbChart *chart, guint index)
{
  return item_at (chart, index);
}

PbChartItem *
pb_chart_add (PbChart *chart, double value, const char *label_format, ...)
{
  PbChartItem item = { .value = value };
  va_list args;

  va_start (args, label_format);
  item.label = g_strdup_vprintf (label_format, args);
  va_end (args);

  g_array_append_val (chart->items, item);
  return item_at (chart, chart->items->len - 1);
}

PbRect
pb_chart_get_plot (const PbChart *chart, PbRect frame)
{
  /* A scatter plot's last label is centred on its edge. */
  double right_margin = chart->kind == PB_CHART_SCATTER ? AXIS_WIDTH / 2.0 : 8;

  if (chart->kind == PB_CHART_ROWS)
    return (PbRect){ frame.x, frame.y, frame.width,
                     MIN (frame.height, MAX_ROW_HEIGHT * chart->items->len) };
  return (PbRect){ frame.x + AXIS_WIDTH, frame.y + HEAD_ROOM,
                   frame.width - AXIS_WIDTH - right_margin,
                   frame.height - HEAD_ROOM - AXIS_HEIGHT };
}

PbRect
pb_chart_get_slot (const PbChart *chart, PbRect plot, guint index)
{
  double count = chart->items->len;

  if (chart->kind == PB_CHART_ROWS)
    return (PbRect){ plot.x, plot.y + plot.height * index / count, plot.width,
                     plot.height / count };
  return (PbRect){ plot.x + plot.width * index / count, plot.y, plot.width / count, plot.height };
}

static PbPoint
place_in_scatter (PbRect plot, double expected, double value)
{
  return (PbPoint){ plot.x + plot.width * expected, plot.y + plot.height * (1 - value) };
}

static int
pick_in_scatter (const PbChart *chart, PbRect plot, PbPoint point)
{
  double least_distance = PICK_RADIUS;
  int nearest = -1;

  for (guint i = 0; i < chart->items->len; i++)
    {
      PbPoint at = place_in_scatter (plot, item_at (chart, i)->expected, item_at (chart, i)->value);
      double distance = hypot (at.x - point.x, at.y - point.y);

      if (distance < least_distance)
        {
          least_distance = distance;
          nearest = (int) i;
        }
    }
  return nearest;
}

int
pb_chart_pick (const PbChart *chart, PbRect frame, PbPoint point)
{
  PbRect plot = pb_chart_get_plot (chart, frame);
  double share = chart->kind == PB_CHART_ROWS ? (point.y - plot.y) / plot.height
                                              : (point.x - plot.x) / plot.width;

  if (chart->kind == PB_CHART_SCATTER)
    return pick_in_scatter (chart, plot, point);
  return chart->items->len > 0 && share >= 0 && share < 1 ? (int) (share * chart->items->len) : -1;
}

static double
get_greatest_value (const PbChart *chart)
{
  double most = chart->target;

  for (guint i = 0; i < chart->items->len; i++)
    {
      const PbChartItem *item = item_at (chart, i);

      most = fmax (most, fmax (item->value, item->high));
      most = fmax (most, item->has_band ? item->band_high : 0);
      for (guint series = 0; series < chart->n_series; series++)
        most = fmax (most, item->series[series]);
    }
  return most;
}

/* The least round number above every value that the grid divides evenly. */
double
pb_chart_get_top (const PbChart *chart)
{
  static const int steps[] = { 1, 2, 3, 5, 10 };
  double least_step = chart->shows_fractions ? 0.1 : 1;
  double most;
  double unit;
  double magnitude;
  guint step = 0;

  if (chart->top > 0)
    return chart->top;
  if (chart->shows_rates)
    return 1;

  most = MAX (N_GRID_LINES * least_step, get_greatest_value (chart) / chart->unit);
  unit = chart->shows_times && most > 30 * N_GRID_LINES ? 60 : least_step;
  magnitude = unit * pow (10, MAX (0, floor (log10 (most / unit / N_GRID_LINES))));
  while (step + 1 < G_N_ELEMENTS (steps) && steps[step] * magnitude * N_GRID_LINES < most)
    step++;
  return MIN (steps[step] * magnitude * N_GRID_LINES * chart->unit, chart->limit);
}

/* Short enough for the axis. */
static char *
name_value (const PbChart *chart, double value)
{
  value /= chart->unit;
  if (chart->shows_rates)
    return g_strdup_printf (_ ("%.0f%%"), 100 * value);
  if (chart->shows_percents)
    return g_strdup_printf (_ ("%g%%"), value);
  if (chart->shows_times)
    return g_strdup_printf ("%d:%02d", (int) value / 60, (int) value % 60);
  if (value >= 1e6)
    return g_strdup_printf ("%gM", value / 1e6);
  return value >= 1e4 ? g_strdup_printf ("%gk", value / 1e3) : g_strdup_printf ("%g", value);
}

PbColor
pb_chart_get_tone_color (const PbTheme *theme, PbTone tone)
{
  const PbColor colors[] = {
    [PB_TONE_NONE] = theme->accent,
    [PB_TONE_NEUTRAL] = theme->warning,
    [PB_TONE_GOOD] = theme->good,
    [PB_TONE_BAD] = theme->error,
  };

  return colors[tone];
}

static int
measure_text (const PbChartPainter *painter, const char *text)
{
  int width;

  pango_layout_set_text (painter->layout, text, -1);
  pango_layout_get_pixel_size (painter->layout, &width, NULL);
  return width;
}

/* @align is 0 to begin at @at, 0.5 to be centred on it, and 1 to end there. */
static void
draw_text (const PbChartPainter *painter, const char *text, PbPoint at, double align, double alpha)
{
  int width;
  int height;

  pango_layout_set_text (painter->layout, text, -1);
  pango_layout_get_pixel_size (painter->layout, &width, &height);
  pb_set_color (painter->cr, painter->theme->ink, alpha);
  cairo_move_to (painter->cr, round (at.x - width * align), round (at.y - height / 2.0));
  pango_cairo_show_layout (painter->cr, painter->layout);
  cairo_new_path (painter->cr);
}

static void
draw_row (const PbChartPainter *painter, const PbChartItem *item, PbRect slot)
{
  cairo_t *cr = painter->cr;
  PbRect track = { slot.x + 6, round (slot.y + slot.height / 2 + 3), slot.width - 12, BAR_HEIGHT };
  double scale = track.width / painter->top;
  double text_y = track.y - 11;
  int caption_width = item->caption != NULL ? measure_text (painter, item->caption) : 0;

  if (item->caption != NULL)
    draw_text (painter, item->caption, (PbPoint){ track.x + track.width, text_y }, 1, 0.9);
  pango_layout_set_width (painter->layout,
                          (int) MAX (20, track.width - caption_width - 8) * PANGO_SCALE);
  draw_text (painter, item->label, (PbPoint){ track.x, text_y }, 0, 0.9);
  pango_layout_set_width (painter->layout, -1);

  pb_path_rounded (cr, track, 3);
  pb_fill (cr, painter->theme->ink, 0.08);
  if (item->value > 0 && !item->is_missing)
    pb_path_rounded (cr, (PbRect){ track.x, track.y, MAX (item->value * scale, 3), BAR_HEIGHT },
                     1.5);
  pb_fill (cr, pb_chart_get_tone_color (painter->theme, item->tone), 0.85);

  if (item->has_band)
    {
      pb_path_rounded (cr,
                       (PbRect){ track.x + item->band_low * scale, track.y - 2,
                                 MAX (4, (item->band_high - item->band_low) * scale),
                                 BAR_HEIGHT + 4 },
                       2);
      pb_stroke (cr, painter->theme->good, 1, 2);
    }

  if (item->high > 0)
    {
      cairo_move_to (cr, track.x + item->low * scale, track.y + 3);
      cairo_rel_line_to (cr, 0, BAR_HEIGHT - 6);
      cairo_rel_move_to (cr, 0, 3 - BAR_HEIGHT / 2.0);
      cairo_rel_line_to (cr, (item->high - item->low) * scale, 0);
      cairo_rel_move_to (cr, 0, 3 - BAR_HEIGHT / 2.0);
      cairo_rel_line_to (cr, 0, BAR_HEIGHT - 6);
      pb_stroke (cr, painter->theme->ink, 0.9, 1.5);
    }
}

static void
draw_value_axis (const PbChartPainter *painter)
{
  PbRect plot = painter->plot;

  for (int i = 0; i <= N_GRID_LINES; i++)
    {
      double value = painter->top * i / N_GRID_LINES;
      g_autofree char *label = name_value (painter->chart, value);

      cairo_rectangle (painter->cr, plot.x, round (y_of (painter, value)), plot.width, 1);
      pb_fill (painter->cr, painter->theme->ink, i == 0 ? 0.35 : 0.1);
      draw_text (painter, label, (PbPoint){ plot.x - 6, y_of (painter, value) }, 1, 0.6);
    }
}

static void
draw_axes (const PbChartPainter *painter)
{
  const PbChart *chart = painter->chart;
  PbRect plot = painter->plot;
  int widest = 0;
  guint every;

  draw_value_axis (painter);
  for (guint i = 0; i < chart->items->len; i += 1 + chart->items->len / 40)
    widest = MAX (widest, measure_text (painter, item_at (chart, i)->label));
  every = (guint) MAX (1, ceil ((widest + 10) * chart->items->len / MAX (plot.width, 1)));
  /* Fifteen steps of 1, 2, 4 or 8 s make round times. */
  while (chart->kind == PB_CHART_TIME_SERIES && 15 % every != 0 && every % 15 != 0)
    every++;
  while (chart->kind == PB_CHART_LINE && every > 10 && every % (every > 25 ? 50 : 25) != 0)
    every++;

  for (guint i = 0; i < chart->items->len; i += every)
    {
      PbRect slot = pb_chart_get_slot (chart, plot, i);

      draw_text (painter, item_at (chart, i)->label,
                 (PbPoint){ slot.x + slot.width / 2, plot.y + plot.height + AXIS_HEIGHT / 2.0 + 1 },
                 0.5, 0.6);
    }
}

static void
draw_column (const PbChartPainter *painter, const PbChartItem *item, PbRect slot)
{
  cairo_t *cr = painter->cr;
  double width = CLAMP (slot.width - 2, 1, 48);
  double left = slot.x + (slot.width - width) / 2;
  double split_y = y_of (painter, item->good_part);
  double top_y = MIN (y_of (painter, item->value),
                      item->value > 0 ? y_of (painter, 0) - 1.5 : G_MAXDOUBLE);

  if (painter->chart->is_plain)
    {
      cairo_rectangle (cr, left, top_y, width, y_of (painter, 0) - top_y);
      pb_fill (cr, painter->theme->accent, 0.75);
      return;
    }

  cairo_rectangle (cr, left, split_y, width, y_of (painter, 0) - split_y);
  pb_fill (cr, painter->theme->good, 0.85);
  if (item->good_part >= item->value)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, left, top_y, width, split_y - top_y);
  cairo_clip (cr);
  pb_set_color (cr, painter->theme->error, 0.25);
  cairo_paint (cr);
  for (int i = 0; 6 * i < split_y - top_y + width; i++)
    {
      cairo_move_to (cr, left, top_y + 6 * i);
      cairo_rel_line_to (cr, width, -width);
    }
  pb_stroke (cr, painter->theme->error, 0.9, 1.5);
  cairo_restore (cr);
}

static PbPoint
place_on_series (const PbChartPainter *painter, guint index, double value)
{
  PbRect slot = pb_chart_get_slot (painter->chart, painter->plot, index);

  return (PbPoint){ slot.x + slot.width / 2, y_of (painter, value) };
}

static void
extend_series (const PbChartPainter *painter, guint index, double value)
{
  PbPoint at = place_on_series (painter, index, value);

  cairo_line_to (painter->cr, at.x, at.y);
}

static void
draw_series (const PbChartPainter *painter, int highlighted)
{
  const PbChart *chart = painter->chart;
  cairo_t *cr = painter->cr;

  for (guint i = 0; i < chart->items->len; i++)
    extend_series (painter, i, item_at (chart, i)->high);
  for (guint i = chart->items->len; i-- > 0;)
    extend_series (painter, i, item_at (chart, i)->low);
  pb_fill (cr, painter->theme->accent, 0.22);

  if (chart->target > 0)
    {
      cairo_save (cr);
      cairo_set_dash (cr, (const double[]){ 5, 6 }, 2, 0);
      cairo_move_to (cr, painter->plot.x, y_of (painter, chart->target));
      cairo_rel_line_to (cr, painter->plot.width, 0);
      pb_stroke (cr, painter->theme->good, 1, 2);
      cairo_restore (cr);
    }

  for (guint i = 0; i < chart->items->len; i++)
    extend_series (painter, i, item_at (chart, i)->value);
  pb_stroke (cr, painter->theme->accent, 1, 2);

  if (highlighted >= 0)
    {
      pb_path_circle (
        cr, place_on_series (painter, highlighted, item_at (chart, highlighted)->value), 4);
      pb_fill (cr, painter->theme->accent, 1);
    }
}

static void
draw_scatter (const PbChartPainter *painter, int highlighted)
{
  const PbChart *chart = painter->chart;
  PbRect plot = painter->plot;
  cairo_t *cr = painter->cr;

  draw_value_axis (painter);
  for (int i = 0; i <= N_GRID_LINES; i++)
    {
      g_autofree char *label = name_value (chart, (double) i / N_GRID_LINES);
      PbPoint foot = place_in_scatter (plot, (double) i / N_GRID_LINES, 0);

      cairo_rectangle (cr, round (foot.x), plot.y, 1, plot.height);
      pb_fill (cr, painter->theme->ink, i == 0 ? 0.35 : 0.1);
      draw_text (painter, label, (PbPoint){ foot.x, foot.y + AXIS_HEIGHT / 2.0 + 1 }, 0.5, 0.6);
    }

  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 5, 6 }, 2, 0);
  cairo_move_to (cr, plot.x, plot.y + plot.height);
  cairo_rel_line_to (cr, plot.width, -plot.height);
  pb_stroke (cr, painter->theme->ink, 0.5, 1.5);
  cairo_restore (cr);

  for (guint i = 0; i < chart->items->len; i++)
    {
      const PbChartItem *item = item_at (chart, i);
      PbPoint top = place_in_scatter (plot, item->expected, item->high);

      cairo_rectangle (cr, round (top.x - 0.5), top.y, 1, (item->high - item->low) * plot.height);
    }
  pb_fill (cr, painter->theme->ink, 0.25);

  for (guint i = 0; i < chart->items->len; i++)
    {
      const PbChartItem *item = item_at (chart, i);
      PbPoint at = place_in_scatter (plot, item->expected, item->value);

      pb_path_circle (cr, at, (int) i == highlighted ? 5 : 3);
      pb_fill (cr, painter->theme->accent, 0.9);
      if (item->is_current)
        {
          pb_path_circle (cr, at, 7);
          pb_stroke (cr, painter->theme->ink, 0.8, 1.5);
        }
    }
}

void
pb_chart_draw (const PbChart *chart,
               cairo_t *cr,
               PangoLayout *layout,
               const PbTheme *theme,
               PbRect frame,
               int highlighted)
{
  PbChartPainter painter = {
    chart, cr, layout, theme, pb_chart_get_plot (chart, frame), pb_chart_get_top (chart)
  };

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  if (chart->kind == PB_CHART_SCATTER)
    {
      draw_scatter (&painter, highlighted);
      return;
    }
  if (highlighted >= 0)
    {
      PbRect slot = pb_chart_get_slot (chart, painter.plot, highlighted);

      pb_path_rounded (cr, slot, MIN (4, slot.width / 2));
      pb_fill (cr, theme->ink, 0.08);
    }

  if (chart->kind != PB_CHART_ROWS)
    draw_axes (&painter);
  if (chart->kind == PB_CHART_LINE)
    {
      pb_chart_draw_line (&painter, highlighted);
      return;
    }
  if (chart->kind == PB_CHART_TIME_SERIES)
    {
      draw_series (&painter, highlighted);
      return;
    }

  for (guint i = 0; i < chart->items->len; i++)
    {
      static void (*const painters[]) (const PbChartPainter *, const PbChartItem *, PbRect) = {
        [PB_CHART_ROWS] = draw_row,
        [PB_CHART_COLUMNS] = draw_column,
      };

      painters[chart->kind](&painter, item_at (chart, i),
                            pb_chart_get_slot (chart, painter.plot, i));
    }
}
