/* How a measure of a level follows its numbers. pb-pack-tuner.h is what commands and views call. */

#pragma once

#include "pb-ladder.h"
#include "pb-measure.h"

typedef struct
{
  double value;
  PbReading reading;
} PbSweepPoint;

/* What a search has chosen. */
typedef struct
{
  PbLevel *level;    /* the level itself if nothing is better */
  PbReading reading; /* on fresh seeds, which the search never saw */
  gboolean reached;  /* whether that bears the target out */
  char *why_not;     /* if not, in translated sentences: what stands in the way */
  PbStop stop;       /* if that is an end of the ladder */
} PbTuned;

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

/* Finds the rung of @ladder that brings @measure into @target with little change. For a single
 * value, give both ends alike. A target that cannot be reached is a result: the nearest rung, if
 * that is worth the change. The search plays the runs of @batch, and the confirmation as many after
 * them.
 * @start is NULL, or the reading of the ladder's start on @batch. Fails only if @work is cancelled.
 * The start must not have a new error. */
gboolean pb_tune (const PbLadder *ladder,
                  const PbMeasure *measure,
                  PbInterval target,
                  PbBatch batch,
                  const PbReading *start,
                  PbWork *work,
                  PbTuned *tuned,
                  GError **error);
void pb_tuned_clear (PbTuned *tuned);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PbTuned, pb_tuned_clear)
