/* Targets for a series of levels, in any measure. */

#pragma once

#include "pb-measure.h"

typedef enum
{
  PB_CURVE_RISE,     /* a line, with an easier level at intervals if wanted */
  PB_CURVE_SAWTOOTH, /* levels build up to a hard one, and the next is a relief */
  PB_CURVE_FLAT,
} PbCurveShape;

/* Its values are in the measure's unit. */
typedef struct
{
  PbCurveShape shape;
  double first;  /* the value to aim at in the first level, or in all if it is flat */
  double last;   /* and in the last */
  double spread; /* the band reaches this far to either side */
  /* Each so-manieth level of a rise is easier, or none if it is 0. That of a sawtooth is hard, and
   * so is its last. */
  int every;
  double depth; /* by how much; in a sawtooth, no more than from its first level to its last */
} PbTargetCurve;

/* In the unit that is shown of @measure: the decimals of its bands, and a round step that suits its
 * height. */
int pb_target_curve_get_digits (const PbTargetCurve *curve, const PbMeasure *measure);
double pb_target_curve_get_step (const PbTargetCurve *curve, const PbMeasure *measure);

/* The band of level @index of @count. */
PbInterval pb_target_curve_get (const PbTargetCurve *curve,
                                const PbMeasure *measure,
                                guint index,
                                guint count);

/* A curve that runs from the easiest of @readings to the hardest, passing over outliers, or around
 * them if they are all alike. Returns FALSE if none of them is known. */
gboolean pb_target_curve_fit (PbTargetCurve *curve,
                              PbCurveShape shape,
                              const PbMeasure *measure,
                              const PbReading *readings,
                              guint count);
/* The curve for where there is nothing to fit. Since tuning can bring a level to most rates, that
 * of a rate suits any pack. */
PbTargetCurve pb_target_curve_get_usual (PbCurveShape shape, const PbMeasure *measure);
