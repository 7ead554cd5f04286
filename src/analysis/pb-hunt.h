/* Finds the moment in a sample's runs that a figure speaks of. It plays runs again to do so. */

#pragma once

#include "pb-batch.h"

typedef enum
{
  PB_QUARRY_EVENT,     /* an event of the type @index on @cell */
  PB_QUARRY_RISE,      /* the metric @index rises above 0; found to within half a second */
  PB_QUARRY_MEDIAN,    /* the gauge @index reads its median at the course's @point */
  PB_QUARRY_MILESTONE, /* the milestone @index is reached at its median time */
} PbQuarryKind;

typedef struct
{
  PbQuarryKind kind;
  int index;
  PbCell cell;
  int point;
} PbQuarry;

typedef struct
{
  int run; /* its index in the sample; -1 if there is none */
  gint64 time_ms;
} PbSighting;

/* The first such moment of the first run that has one. */
PbSighting pb_hunt (const PbSample *sample, PbLevel *level, PbQuarry quarry);
