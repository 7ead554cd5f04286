/* A pack as a whole: its difficulty curve, and levels that repeat each other. */

#pragma once

#include "pb-measure.h"
#include "pb-pack.h"

typedef struct
{
  double first;       /* the win rate to aim at in the first level, from 0 to 1 */
  double last;        /* and in the last */
  double spread;      /* the band reaches this far to either side */
  int breather_every; /* each so-manieth level is easier than the line; 0 for none */
} PbTargetCurve;

/* The band of level @index of @count, in whole percents. */
PbInterval pb_target_curve_get (const PbTargetCurve *curve, guint index, guint count);

/* Whether level @index is much harder than the levels around it, beyond what chance explains.
 * @readings has one for each level; those that give no rate, or one under other rules, are passed
 * over. */
gboolean pb_curve_is_spike (const PbReading *readings, guint count, guint index);

/* See PbAnalyzable.fingerprint. NULL if the level has none. */
GBytes *pb_level_dup_fingerprint (const PbLevel *level);
/* For each of @fingerprints (which may be NULL), the index of the first equal one before it, or -1.
 */
int *pb_fingerprints_find_duplicates (GBytes *const *fingerprints, guint count);
