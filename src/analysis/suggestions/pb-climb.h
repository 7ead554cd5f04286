/* One way from a board towards a value of a measure: a step at a time, each the best of a few, and
 * then back over every change that proves needless. */

#pragma once

#include "pb-candidate.h"
#include "pb-measure.h"

typedef struct
{
  const PbBrief *brief;
  const PbMeasure *measure;
  PbInterval goal;    /* the values at which it stops */
  PbBatch batch;      /* of a full reading. It plays fewer runs, all of other seeds */
  gboolean needs_win; /* a level that no run wins is no way to reach the goal */
  gboolean is_slow;   /* runs are so long that it can afford only a few long steps */
  PbWork *work;
} PbClimb;

/* The nearest that it comes to the goal from @start. That is never the original: it is NULL if no
 * change of that is fit to be offered. After a cancel, the result means nothing. */
PbCandidate *pb_climb (const PbClimb *climb, PbCandidate *start, guint64 seed);
