#include "pb-band-edit.h"

#include <math.h>

/* In pixels. However thin a band is, its middle can be held, and its edges beyond that. */
#define MIN_MIDDLE_REACH 4
#define EDGE_INSIDE 3
#define EDGE_WIDTH 8
#define MAX_STEPS 125

/* A band as it was. */
typedef struct
{
  guint index;
  double low;
  double high;
} Held;

struct _PbBandEdit
{
  PbChart *chart;
  double chart_top; /* as it was */
  PbGrip grip;
  double value;
  GArray *held;
};

PbGrip
pb_chart_pick_grip (const PbChart *chart, PbRect frame, PbPoint point)
{
  int index = pb_chart_pick (chart, frame, point);
  const PbChartItem *item = index >= 0 ? pb_chart_get_item (chart, index) : NULL;
  double high_y;
  double low_y;
  double reach;
  double below;

  if (item == NULL || item->refuses_band)
    return PB_GRIP_NONE;
  if (!item->has_band)
    return pb_chart_get_value_at (chart, frame, point.y) >= 0 ? PB_GRIP_NEW : PB_GRIP_NONE;

  high_y = pb_chart_locate (chart, frame, index, item->band_high).y;
  low_y = pb_chart_locate (chart, frame, index, item->band_low).y;
  reach = MAX ((low_y - high_y) / 2 - EDGE_INSIDE, MIN_MIDDLE_REACH);
  below = point.y - (high_y + low_y) / 2;
  if (fabs (below) <= reach)
    return PB_GRIP_BAND;
  if (fabs (below) <= reach + EDGE_WIDTH)
    return below > 0 ? PB_GRIP_LOW : PB_GRIP_HIGH;
  return PB_GRIP_NONE;
}

double
pb_chart_get_band_step (const PbChart *chart)
{
  double least = pb_chart_get_top (chart) / chart->unit / MAX_STEPS;
  double power = pow (10, ceil (log10 (least)));
  double step = least <= power / 5 ? power / 5 : least <= power / 2 ? power / 2 : power;

  return chart->unit * (chart->shows_rates || chart->shows_fractions ? step : MAX (step, 1));
}

PbBandEdit *
pb_band_edit_new (PbChart *chart, guint index, PbGrip grip, double value)
{
  PbBandEdit *edit = g_new (PbBandEdit, 1);
  gboolean takes_selection = pb_chart_get_item (chart, index)->is_selected;

  *edit = (PbBandEdit){ chart, chart->top, grip, value, g_array_new (FALSE, FALSE, sizeof (Held)) };
  chart->top = pb_chart_get_top (chart);
  for (guint i = 0; i < chart->items->len; i++)
    {
      const PbChartItem *item = pb_chart_get_item (chart, i);
      Held held = { i, item->band_low, item->band_high };

      if ((i == index || (takes_selection && item->is_selected)) && !item->refuses_band
          && item->has_band == (grip != PB_GRIP_NEW))
        g_array_append_val (edit->held, held);
    }
  return edit;
}

void
pb_band_edit_free (PbBandEdit *edit)
{
  edit->chart->top = edit->chart_top;
  g_array_unref (edit->held);
  g_free (edit);
}

/* A sum such as 0.4 + 0.17 is 0.5700000000000001, which would go into the file. */
static double
tidy (double value)
{
  return round (value * 1e6) / 1e6;
}

void
pb_band_edit_move (PbBandEdit *edit, double value)
{
  double step = pb_chart_get_band_step (edit->chart);
  double limit = edit->chart->limit;
  double start = CLAMP (step * round (edit->value / step), 0, limit);
  double way = step * round ((value - edit->value) / step);

  for (guint i = 0; i < edit->held->len; i++)
    {
      Held band = g_array_index (edit->held, Held, i);
      PbChartItem *item = pb_chart_get_item (edit->chart, band.index);
      double shift = CLAMP (way, -band.low, limit - band.high);

      if (edit->grip == PB_GRIP_NEW)
        band = (Held){ band.index, CLAMP (start + way, 0, start),
                       CLAMP (start + way, start, limit) };
      else if (edit->grip == PB_GRIP_LOW)
        band.low = CLAMP (band.low + way, 0, band.high);
      else if (edit->grip == PB_GRIP_HIGH)
        band.high = CLAMP (band.high + way, band.low, limit);
      else
        band = (Held){ band.index, band.low + shift, band.high + shift };

      item->has_band = TRUE;
      item->band_low = tidy (band.low);
      item->band_high = tidy (band.high);
    }
}

void
pb_band_edit_revert (PbBandEdit *edit)
{
  for (guint i = 0; i < edit->held->len; i++)
    {
      const Held *band = &g_array_index (edit->held, Held, i);
      PbChartItem *item = pb_chart_get_item (edit->chart, band->index);

      item->has_band = edit->grip != PB_GRIP_NEW;
      item->band_low = band->low;
      item->band_high = band->high;
    }
}

GArray *
pb_band_edit_list_changed (const PbBandEdit *edit)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < edit->held->len; i++)
    {
      const Held *band = &g_array_index (edit->held, Held, i);
      const PbChartItem *item = pb_chart_get_item (edit->chart, band->index);

      if (edit->grip == PB_GRIP_NEW ? item->has_band
                                    : tidy (item->band_low) != tidy (band->low)
                                        || tidy (item->band_high) != tidy (band->high))
        g_array_append_val (indices, band->index);
    }
  return indices;
}
