/* People's pass rate, predicted from the bots' runs by a fit to the levels that have both. */

#pragma once

#include "pb-bot-profile.h"
#include "pb-measure.h"
#include "pb-regression.h"

/* A fit needs so many different levels, each with attempts worth so many independent ones. */
#define PB_CALIBRATION_MIN_LEVELS 10
#define PB_CALIBRATION_MIN_ATTEMPTS 3

#define PB_NO_PREDICTION                                                                           \
  ((PbReading){ .measure.kind = PB_MEASURE_PREDICTED,                                              \
                .ceiling = 1,                                                                      \
                .interval = { 0, 1 },                                                              \
                .is_predicted = TRUE })

/* Equal for levels that play alike: copies, and mirrored or recoloured ones with the same numbers.
 */
typedef guint64 PbLikeness;

PbLikeness pb_level_get_likeness (const PbLevel *level);

/* A level that people have played. */
typedef struct
{
  PbLikeness likeness;
  double pass_rate;
  double effective_attempts; /* how many independent attempts theirs are worth; above 0 */
  PbBotProfile profile;
} PbPlayedLevel;

typedef enum
{
  PB_CALIBRATION_TOO_FEW_LEVELS,
  PB_CALIBRATION_NO_BETTER_THAN_MEAN,
  PB_CALIBRATION_FITTED,
} PbCalibrationStatus;

/* A plain value, which may be copied to any thread. */
typedef struct
{
  PbCalibrationStatus status;
  int n_levels; /* that went into it */
  int n_ample;  /* of those, the different ones with enough attempts */

  /* Unless there are too few levels: the mean absolute difference between people's rate on a level
   * and what is predicted without that level or its like; and the same for predicting the mean. */
  double held_out_error;
  double error_of_mean;

  /*< private >*/
  PbRegression regression;
  double lowest[PB_MAX_FEATURES];
  double highest[PB_MAX_FEATURES];
} PbCalibration;

/* Whether the bots need play at all; it reads no profile. If not, @refusal says why. */
gboolean pb_calibration_has_enough (const PbPlayedLevel *levels, int count, PbCalibration *refusal);
/* Levels whose profile is not known are left out. Their order does not matter. @held_out (may be
 * NULL) gets the rate that is predicted for each level without it, or NAN where there is none. */
PbCalibration pb_calibration_fit (const PbPlayedLevel *levels, int count, double *held_out);

/* The pass rate that very many people like these would have, with its 95% interval. It is not known
 * unless there is a fit and the profile is known. */
PbReading pb_calibration_predict (const PbCalibration *calibration, const PbBotProfile *profile);
/* The same as a measure, to be read with as many runs as were fitted. It keeps @calibration, which
 * must outlive it. */
PbMeasure pb_calibration_get_measure (const PbCalibration *calibration);

/* Translated sentences: how good the fit is, or why there is none. */
char *pb_calibration_describe (const PbCalibration *calibration);
