/* Finds the moment in a batch's runs that a figure speaks of. It plays runs again to do so. */

#pragma once

#include "pb-batch.h"

typedef enum
{
  PB_RUN_QUERY_EVENT,     /* an event of the type @index on @cell */
  PB_RUN_QUERY_RISE,      /* the metric @index rises above 0; found to within half a second */
  PB_RUN_QUERY_MEDIAN,    /* the gauge @index reads its median at the time series' @point */
  PB_RUN_QUERY_MILESTONE, /* the milestone @index is reached at its median time */
} PbRunQueryKind;

typedef struct
{
  PbRunQueryKind kind;
  int index;
  PbCell cell;
  int point;
} PbRunQuery;

/* The first such moment of the first run that has one. */
PbRunMoment pb_find_run (const PbBatchResult *result, PbLevel *level, PbRunQuery query);
/* The time of the first of one run's PbEvents that is of @type and on @cell, or PB_NEVER. */
gint64 pb_find_event (const PbGame *game, const GArray *events, int type, PbCell cell);
