/* A pack as a whole: its difficulty curve, and levels that repeat each other. */

#pragma once

#include "pb-measure.h"
#include "pb-pack.h"

typedef enum
{
  PB_JUDGEMENT_NONE, /* nothing is known, or only under other rules */
  PB_JUDGEMENT_ON_TARGET,
  PB_JUDGEMENT_MAYBE_OFF, /* it misses, but chance or runs that were cut off may explain that */
  PB_JUDGEMENT_TOO_EASY,
  PB_JUDGEMENT_TOO_HARD,
} PbJudgement;

PbJudgement pb_curve_judge (const PbReading *reading, PbInterval target);

/* Whether level @index is much harder than the levels around it, beyond what chance explains.
 * @readings has one for each level; those that give no value, or one under other rules, are passed
 * over. */
gboolean pb_curve_is_spike (const PbReading *readings, guint count, guint index);

/* See PbAnalyzable.fingerprint. NULL if the level has none. */
GBytes *pb_level_dup_fingerprint (const PbLevel *level);
/* For each of @fingerprints (which may be NULL), the index of the first equal one before it, or -1.
 */
int *pb_fingerprints_find_duplicates (GBytes *const *fingerprints, guint count);
