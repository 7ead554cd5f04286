#include "pb-measure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define DIFFICULTY_TOLERANCE 3
/* For a mean: a share of its range if that has an end, and otherwise of the target. */
#define TOLERANCE_SHARE 0.05
#define LEAST_TOLERANCE 0.1
/* A target has no more decimals than one can type. */
#define TARGET_SCALE 1e4

static const PbMetric *
describe (const PbMeasure *measure)
{
  static const PbMetric *const kinds[] = {
    [PB_MEASURE_WIN_RATE] = &pb_win_rate_metric,
    [PB_MEASURE_PREDICTED] = &pb_win_rate_metric,
    [PB_MEASURE_DIFFICULTY] = &pb_difficulty_metric,
    [PB_MEASURE_TIME_TO_WIN] = &pb_time_to_win_metric,
  };

  return measure->kind == PB_MEASURE_MEAN ? pb_metrics_get (measure->game, measure->metric)
                                          : kinds[measure->kind];
}

const char *
pb_measure_get_key (const PbMeasure *measure)
{
  return describe (measure)->key;
}

const char *
pb_measure_get_label (const PbMeasure *measure)
{
  const PbMetric *metric = describe (measure);

  if (measure->kind == PB_MEASURE_PREDICTED)
    return _ ("Predicted pass rate");
  if (measure->kind == PB_MEASURE_TIME_TO_WIN
      && pb_game_get_analysis (measure->game)->solver.solve != NULL)
    return _ ("Time to solve");
  return _ (metric->bare_label != NULL ? metric->bare_label : metric->label);
}

gboolean
pb_measure_equal (const PbMeasure *a, const PbMeasure *b)
{
  return a->kind == b->kind && a->metric == b->metric;
}

gboolean
pb_measure_is_rate (const PbMeasure *measure)
{
  return measure->kind == PB_MEASURE_WIN_RATE || measure->kind == PB_MEASURE_PREDICTED;
}

PbUnit
pb_measure_get_unit (const PbMeasure *measure)
{
  return describe (measure)->unit;
}

PbInterval
pb_measure_get_range (const PbMeasure *measure)
{
  int max = describe (measure)->max;

  return (PbInterval){ 0, max > 0 ? (double) max : INFINITY };
}

int
pb_measure_get_harder_sign (const PbMeasure *measure)
{
  PbHarder harder = describe (measure)->harder;

  return harder == PB_HARDER_IF_HIGHER || (harder == PB_HARDER_IF_LONGER && !measure->is_survival)
           ? 1
           : -1;
}

double
pb_measure_get_tolerance (const PbMeasure *measure, double target)
{
  int max = describe (measure)->max;

  if (pb_measure_is_rate (measure))
    return PB_TUNE_TOLERANCE;
  if (measure->kind == PB_MEASURE_DIFFICULTY)
    return DIFFICULTY_TOLERANCE;
  return MAX (TOLERANCE_SHARE * (max > 0 ? max : target), LEAST_TOLERANCE);
}

int
pb_measure_count_bots (const PbMeasure *measure)
{
  if (measure->kind == PB_MEASURE_DIFFICULTY)
    return 0;
  return measure->all_bots || measure->kind == PB_MEASURE_PREDICTED ? PB_N_BOTS : 1;
}

gboolean
pb_measure_is_gradual (const PbMeasure *measure)
{
  return measure->kind != PB_MEASURE_DIFFICULTY && measure->kind != PB_MEASURE_PREDICTED;
}

gboolean
pb_measure_applies (const PbMeasure *measure, const PbLevel *level)
{
  return measure->kind == PB_MEASURE_MEAN || !pb_level_is_endless (level);
}

gboolean
pb_measure_get_target (const PbMeasure *measure, const PbLevel *level, PbInterval *target)
{
  *target = pb_measure_get_range (measure);
  return pb_targets_get (level, pb_measure_get_key (measure), &target->low, &target->high);
}

static double
tidy (const PbMeasure *measure, double value)
{
  PbInterval range = pb_measure_get_range (measure);
  double scale = pb_measure_get_unit (measure) == PB_UNIT_MS ? 1 : TARGET_SCALE;

  return round (CLAMP (value, range.low, MIN (range.high, PB_MAX_TARGET)) * scale) / scale;
}

PbLevel *
pb_measure_set_target (const PbMeasure *measure, const PbLevel *level, const PbInterval *target)
{
  const char *key = pb_measure_get_key (measure);

  if (target == NULL)
    return pb_targets_remove (level, key);
  return pb_targets_set (level, key, tidy (measure, target->low), tidy (measure, target->high));
}

gboolean
pb_measure_can_set_target (const PbMeasure *measure, const PbLevel *level)
{
  return pb_measure_is_rate (measure) || !pb_targets_are_taken (level);
}

PbInterval
pb_measure_widen_target (const PbMeasure *measure, PbInterval target)
{
  double reach = target.low == target.high ? pb_measure_get_tolerance (measure, target.low) : 0;

  return (PbInterval){ target.low - reach, target.high + reach };
}
