/* A sweep of one number, as a chart whose points replay a run. */

#pragma once

#include "pb-tune.h"

#include <adwaita.h>

/* It is reference-counted, on the main thread. */
typedef struct
{
  PbLevel *level;
  const char *key; /* interned */
  PbMeasure *measure;
  PbBatch batch;
  GArray *values; /* double */
  GArray *points; /* PbSweepPoint, once it has been played */
} PbSweep;

/* Takes all that @parts points to. */
PbSweep *pb_sweep_new (PbSweep parts);
void pb_sweep_unref (PbSweep *sweep);

#define PB_TYPE_SWEEP_CHART (pb_sweep_chart_get_type ())
G_DECLARE_FINAL_TYPE (PbSweepChart, pb_sweep_chart, PB, SWEEP_CHART, AdwBin)

/* Shows @sweep, which has been played. */
void pb_sweep_chart_set_sweep (PbSweepChart *self, PbSweep *sweep);
/* The level as it is now. The chart is hidden for another one than was swept. */
void pb_sweep_chart_set_level (PbSweepChart *self, PbLevel *level);
