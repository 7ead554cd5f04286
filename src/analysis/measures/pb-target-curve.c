#include "pb-target-curve.h"

#include "pb-measure-text.h"

#include <math.h>

#define USUAL_FIRST_RATE 0.9
#define USUAL_LAST_RATE 0.35
#define USUAL_FLAT_RATE 0.5
#define USUAL_TOOTH_LENGTH 5
/* As shares of the way from the first level to the last. */
#define SPREAD_SHARE 0.125
#define BREATHER_SHARE 0.27
#define TOOTH_SHARE 0.55
/* A curve that rises by fewer tolerances than this could be met by levels that are all alike. */
#define MIN_SPAN 4
#define MIN_STEPS 20

static double
get_height (const PbTargetCurve *curve)
{
  return curve->shape == PB_CURVE_FLAT ? curve->first : MAX (curve->first, curve->last);
}

int
pb_target_curve_get_digits (const PbTargetCurve *curve, const PbMeasure *measure)
{
  return pb_measure_get_shown_digits (measure, get_height (curve));
}

double
pb_target_curve_get_step (const PbTargetCurve *curve, const PbMeasure *measure)
{
  double height = get_height (curve) * pb_measure_get_shown_scale (measure);

  return pow (
    10, MAX (floor (log10 (height / MIN_STEPS)), -pb_target_curve_get_digits (curve, measure)));
}

/* @step is in the unit that is shown. */
static double
round_to (const PbMeasure *measure, double value, double step)
{
  PbInterval range = pb_measure_get_range (measure);
  double n_steps = pb_measure_get_shown_scale (measure) / step;

  return round (CLAMP (value, range.low, range.high) * n_steps) / n_steps;
}

static double
interpolate (double first, double last, guint index, guint count)
{
  return first + (last - first) * index / (MAX (count, 2) - 1);
}

static double
get_rise (const PbTargetCurve *curve, const PbMeasure *measure, guint index, guint count)
{
  PbInterval range = pb_measure_get_range (measure);
  double value = interpolate (curve->first, curve->last, index, count);

  if (curve->every <= 0 || (index + 1) % curve->every != 0)
    return value;

  /* The relief ends where the band would begin to shrink against the end of the range. */
  if (pb_measure_get_harder_sign (measure) < 0)
    return MAX (value, MIN (value + curve->depth, range.high - curve->spread));
  return MIN (value, MAX (value - curve->depth, range.low + curve->spread));
}

/* From 0 in a tooth's first level to 1 in its last. A single level that is left over at the end
 * joins the tooth before it. */
static double
get_place_in_tooth (guint length, guint index, guint count)
{
  guint start = MIN (index, MAX (count, 2) - 2) / length * length;
  guint end = start + length + 1 >= count ? count - 1 : start + length - 1;

  return end > start ? (double) (index - start) / (end - start) : 0;
}

static double
get_sawtooth (const PbTargetCurve *curve, guint index, guint count)
{
  double span = curve->last - curve->first;
  double depth = copysign (MIN (curve->depth, fabs (span)), span);
  double place = get_place_in_tooth (MAX (curve->every, 2), index, count);

  /* Squared, so that the hard level stands out from those that lead up to it. */
  return interpolate (curve->first, curve->last - depth, index, count) + depth * place * place;
}

PbInterval
pb_target_curve_get (const PbTargetCurve *curve, const PbMeasure *measure, guint index, guint count)
{
  double step = pow (10, -pb_target_curve_get_digits (curve, measure));
  double value = curve->first;

  if (curve->shape == PB_CURVE_RISE)
    value = get_rise (curve, measure, index, count);
  else if (curve->shape == PB_CURVE_SAWTOOTH)
    value = get_sawtooth (curve, index, count);

  return (PbInterval){ round_to (measure, value - curve->spread, step),
                       round_to (measure, value + curve->spread, step) };
}

static PbTargetCurve
make_curve (PbCurveShape shape, const PbMeasure *measure, PbInterval ends, double flat_value)
{
  gboolean rises = pb_measure_get_harder_sign (measure) > 0;
  gboolean has_teeth = shape == PB_CURVE_SAWTOOTH;
  double span = ends.high - ends.low;
  double first = rises ? ends.low : ends.high;
  double tolerance = pb_measure_get_tolerance (measure, (ends.low + ends.high) / 2);
  PbTargetCurve curve = { shape, shape == PB_CURVE_FLAT ? flat_value : first,
                          rises ? ends.high : ends.low };
  double step = pb_target_curve_get_step (&curve, measure);

  curve.first = round_to (measure, curve.first, step);
  curve.last = round_to (measure, curve.last, step);
  curve.spread = round_to (measure, MAX (SPREAD_SHARE * span, tolerance), step);
  curve.every = has_teeth ? USUAL_TOOTH_LENGTH : 0;
  curve.depth = round_to (measure, span * (has_teeth ? TOOTH_SHARE : BREATHER_SHARE), step);
  return curve;
}

PbTargetCurve
pb_target_curve_get_usual (PbCurveShape shape, const PbMeasure *measure)
{
  double top = pb_measure_get_range (measure).high;

  if (pb_measure_is_rate (measure))
    return make_curve (shape, measure, (PbInterval){ USUAL_LAST_RATE, USUAL_FIRST_RATE },
                       USUAL_FLAT_RATE);

  top = isfinite (top) ? top : 100 / pb_measure_get_shown_scale (measure);
  return make_curve (shape, measure, (PbInterval){ 0.2 * top, 0.8 * top }, top / 2);
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

/* The line through the quartiles of the rising @values, as far as they themselves go. */
static PbInterval
fit_line (const double *values, guint count)
{
  guint lower = (count - 1) / 4;
  guint upper = count - 1 - lower;
  double reach = (values[upper] - values[lower]) * lower / MAX (upper - lower, 1);

  return (PbInterval){ MAX (values[lower] - reach, values[0]),
                       MIN (values[upper] + reach, values[count - 1]) };
}

static PbInterval
widen (const PbMeasure *measure, PbInterval ends)
{
  PbInterval range = pb_measure_get_range (measure);
  double middle = (ends.low + ends.high) / 2;
  double reach = MIN_SPAN / 2.0 * pb_measure_get_tolerance (measure, middle);

  if (ends.high - middle >= reach)
    return ends;

  middle = CLAMP (middle, range.low + reach, range.high - reach);
  return (PbInterval){ middle - reach, middle + reach };
}

gboolean
pb_target_curve_fit (PbTargetCurve *curve,
                     PbCurveShape shape,
                     const PbMeasure *measure,
                     const PbReading *readings,
                     guint count)
{
  g_autoptr (GArray) known = g_array_new (FALSE, FALSE, sizeof (double));
  const double *values;

  for (guint i = 0; i < count; i++)
    if (readings[i].is_known && !readings[i].tally.other_rules)
      g_array_append_vals (known, &readings[i].value, 1);
  if (known->len == 0)
    return FALSE;

  g_array_sort (known, compare_values);
  values = &g_array_index (known, double, 0);
  *curve = make_curve (shape, measure, widen (measure, fit_line (values, known->len)),
                       values[known->len / 2]);
  return TRUE;
}
