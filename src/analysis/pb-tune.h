/* How a level's win rate follows one of its numbers. */

#pragma once

#include "pb-measure.h"

typedef struct
{
  double value;
  PbReading reading;
} PbSweepPoint;

typedef struct
{
  double value;          /* the best that was found; the level's own if no rate is known */
  PbReading reading;     /* of that value on fresh seeds, which the search never saw */
  gboolean reached;      /* whether those fresh runs bear the target out */
  char *why_not;         /* if not, one translated sentence: what stands in the way */
  gboolean breaks_tests; /* more of the level's tests fail with the value */
} PbTuning;

/* @level with the number at the dotted @key set. Fails if the level has no such number, or if
 * @value is out of its range or not whole where it must be. */
PbLevel *pb_level_with_number (const PbLevel *level, const char *key, double value, GError **error);
/* The value in force. @key must be one that pb_params_list_numbers() gives for this level. */
double pb_level_get_number (const PbLevel *level, const char *key);

/* Fails, naming the numbers that @level has, if @key is none of them. */
gboolean pb_level_check_number (const PbLevel *level, const char *key, GError **error);
/* Fails, naming @name, if @value is out of the range of @param or not whole where it must be. */
gboolean pb_number_check (const PbParam *param, const char *name, double value, GError **error);
/* Values that are chosen for @param are multiples of one over this power of ten. */
double pb_number_get_scale (const PbParam *param);

/* Reads @measure on @batch for each of @values, so all on the same seeds. Returns a GArray of
 * PbSweepPoint. */
GArray *pb_sweep (const PbLevel *level,
                  const char *key,
                  const PbMeasure *measure,
                  const double *values,
                  guint n_values,
                  PbBatch batch,
                  PbWork *work,
                  GError **error);
/* At most @count distinct values that @key can take, evenly from @from to @to, as a GArray of
 * double. */
GArray *
pb_sweep_spread (const PbLevel *level, const char *key, double from, double to, guint count);

/* Finds the value of @key whose @measure is nearest to the middle of @target. A target that cannot
 * be reached is a result, not an error. For a single rate, give both ends alike.
 * The search plays the runs of @batch, and the confirmation as many after them. */
PbTuning *pb_tune (const PbLevel *level,
                   const char *key,
                   const PbMeasure *measure,
                   PbInterval target,
                   PbBatch batch,
                   PbWork *work,
                   GError **error);
void pb_tuning_free (PbTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTuning, pb_tuning_free)
