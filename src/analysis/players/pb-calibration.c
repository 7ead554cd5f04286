/* The fit is made on the angle asin (sqrt (rate)). There a rate from n attempts has a sampling
 * variance of about 1 / 4n whatever its size, so 0% and 100% need no special care, and no level's
 * weight depends on how it happened to turn out. */

#include "pb-calibration.h"

#include "pb-curve.h"
#include "pb-estimate.h"
#include "pb-tune.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* A bot's rate is kept this far from 0 and 1, so that its logit is finite. */
#define BOT_RATE_LIMIT 0.01
/* And a prediction this far, since no fit can promise "never" or "always". */
#define PREDICTION_LIMIT 0.01
#define MAX_FOLDS 20
/* A level with so many effective attempts counts half in the held-out error. */
#define HALF_WEIGHT_ATTEMPTS 10
/* How many times likelier the fit must make the data than the mean alone does. */
#define MIN_BAYES_FACTOR 20
/* The further standard deviation, for each least spread that a feature lies outside those fitted.
 */
#define EXTRAPOLATION_DOUBT 0.02

/* The logit of a bot's rate is the difference of two logarithms. With a coefficient for each, and
 * one for the rate itself, people's rate may level off at either end. */
enum
{
  FEATURE_LOG_WINS,
  FEATURE_LOG_LOSSES,
  FEATURE_RATE,
  N_BOT_FEATURES,
  FEATURE_BEST_MARGIN = PB_N_BOTS * N_BOT_FEATURES,
  FEATURE_WORST_MARGIN,
  N_FEATURES,
};

G_STATIC_ASSERT (N_FEATURES == PB_MAX_FEATURES);

#define BOT_FEATURES(bot) (((1U << N_BOT_FEATURES) - 1) << ((bot) *N_BOT_FEATURES))
#define BOT_SPREADS 0.3, 0.3, 0.05

static const guint feature_sets[] = {
  BOT_FEATURES (PB_BOT_NOVICE), BOT_FEATURES (PB_BOT_CASUAL),
  BOT_FEATURES (PB_BOT_EXPERT), 1U << FEATURE_BEST_MARGIN | 1U << FEATURE_WORST_MARGIN,
  (1U << N_FEATURES) - 1,
};
/* Both are angles. Near a rate of 50%, 0.01 is one point. */
static const double effects[] = { 0.1, 0.3 };
static const double scatters[] = { 0.015, 0.025, 0.04, 0.06, 0.085, 0.12, 0.17, 0.24, 0.34, 0.48 };

static const PbRegressionPrior prior = {
  .feature_sets = feature_sets,
  .n_feature_sets = G_N_ELEMENTS (feature_sets),
  .effects = effects,
  .n_effects = G_N_ELEMENTS (effects),
  .scatters = scatters,
  .n_scatters = G_N_ELEMENTS (scatters),
  .least_spreads = { BOT_SPREADS, BOT_SPREADS, BOT_SPREADS, 0.03, 0.03 },
};

/* Levels that play alike, pooled. They count as one, and so are held out together. */
typedef struct
{
  PbLikeness likeness;
  double features[N_FEATURES];
  double rate;
  double attempts;
  double held_out; /* the rate that is predicted without it */
} Group;

PbLikeness
pb_level_get_likeness (const PbLevel *level)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (PbLevel) complete = pb_level_with_defaults (level);
  g_autoptr (GBytes) layout = pb_level_dup_fingerprint (complete);
  g_autoptr (GPtrArray) keys = pb_params_list_numbers (pb_level_get_game (level)->params,
                                                       pb_level_get_params (complete));
  g_autofree char *hash = pb_level_dup_hash (complete);
  g_autofree char *digits = NULL;

  if (layout == NULL)
    g_checksum_update (checksum, (const guchar *) hash, -1);
  else
    g_checksum_update (checksum, g_bytes_get_data (layout, NULL),
                       (gssize) g_bytes_get_size (layout));
  for (guint i = 0; i < keys->len; i++)
    {
      double number = pb_level_get_number (complete, keys->pdata[i]);

      g_checksum_update (checksum, (const guchar *) &number, sizeof number);
    }

  digits = g_strndup (g_checksum_get_string (checksum), 2 * sizeof (PbLikeness));
  return g_ascii_strtoull (digits, NULL, 16);
}

static void
get_features (const PbBotProfile *profile, double *features)
{
  for (gsize bot = 0; bot < PB_N_BOTS; bot++)
    {
      double *own = features + bot * N_BOT_FEATURES;
      double rate = pb_tally_get_win_rate (&profile->tallies[bot]);

      own[FEATURE_LOG_WINS] = log (rate + BOT_RATE_LIMIT);
      own[FEATURE_LOG_LOSSES] = log (1 - rate + BOT_RATE_LIMIT);
      own[FEATURE_RATE] = rate;
    }
  features[FEATURE_BEST_MARGIN] = profile->best_margin;
  features[FEATURE_WORST_MARGIN] = profile->worst_margin;
}

static double
to_angle (double rate)
{
  return asin (sqrt (rate));
}

static double
to_rate (double angle)
{
  return pow (sin (CLAMP (angle, 0, G_PI_2)), 2);
}

/* Groups */

static int
compare_likeness (gconstpointer a, gconstpointer b)
{
  PbLikeness first = (*(const PbPlayedLevel *const *) a)->likeness;
  PbLikeness second = (*(const PbPlayedLevel *const *) b)->likeness;

  return (first > second) - (first < second);
}

static void
add_to_group (Group *group, const PbPlayedLevel *level)
{
  double share = level->effective_attempts / (group->attempts + level->effective_attempts);
  double features[N_FEATURES];

  get_features (&level->profile, features);
  for (int f = 0; f < N_FEATURES; f++)
    group->features[f] += share * (features[f] - group->features[f]);
  group->rate += share * (level->pass_rate - group->rate);
  group->attempts += level->effective_attempts;
  group->likeness = level->likeness;
}

/* A GArray of Group. Starts @calibration with the counts of levels. */
static GArray *
make_groups (const PbPlayedLevel *levels,
             int count,
             gboolean needs_profiles,
             PbCalibration *calibration)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  GArray *groups = g_array_new (FALSE, TRUE, sizeof (Group));

  for (int i = 0; i < count; i++)
    if (!needs_profiles || pb_bot_profile_is_known (&levels[i].profile))
      g_ptr_array_add (sorted, (gpointer) &levels[i]);
  g_ptr_array_sort (sorted, compare_likeness);

  for (guint i = 0; i < sorted->len; i++)
    {
      if (i == 0 || compare_likeness (&sorted->pdata[i - 1], &sorted->pdata[i]) != 0)
        g_array_set_size (groups, groups->len + 1);
      add_to_group (&g_array_index (groups, Group, groups->len - 1), sorted->pdata[i]);
    }

  *calibration = (PbCalibration){ PB_CALIBRATION_TOO_FEW_LEVELS, (int) sorted->len };
  for (guint i = 0; i < groups->len; i++)
    calibration->n_ample += lround (g_array_index (groups, Group, i).attempts)
                            >= PB_CALIBRATION_MIN_ATTEMPTS;
  return groups;
}

gboolean
pb_calibration_has_enough (const PbPlayedLevel *levels, int count, PbCalibration *refusal)
{
  g_array_unref (make_groups (levels, count, FALSE, refusal));
  return refusal->n_ample >= PB_CALIBRATION_MIN_LEVELS;
}

/* Fitting */

/* A quarter of a win and of a loss takes the bias out of the angle of few attempts. */
static PbObservation
observe (const Group *group)
{
  double attempts = group->attempts + 0.5;
  PbObservation observation = { .value = to_angle ((group->rate * group->attempts + 0.25)
                                                   / attempts),
                                .variance = 1 / (4 * attempts) };

  memcpy (observation.features, group->features, sizeof group->features);
  return observation;
}

static double
get_weight (const Group *group)
{
  return group->attempts / (group->attempts + HALF_WEIGHT_ATTEMPTS);
}

static double
predict_angle (const PbRegression *regression, const double *features, double *variance)
{
  double angle = pb_regression_predict (regression, features, variance);

  return CLAMP (angle, to_angle (PREDICTION_LIMIT), to_angle (1 - PREDICTION_LIMIT));
}

/* Sets both errors, and what each group was held out to. Returns whether the fit's is lower, by
 * more than swapping the two at random on each level would make it (one standard deviation). All of
 * the fitting is done anew for each fold, so nothing is learnt from what is held out. */
static gboolean
cross_validate (PbCalibration *calibration, Group *groups, int count)
{
  g_autofree PbObservation *kept = g_new (PbObservation, count);
  int n_folds = MIN (count, MAX_FOLDS);
  PbMoments gains = { 0 };
  double total_weight = 0;

  for (int i = 0; i < count; i++)
    total_weight += get_weight (&groups[i]);

  for (int fold = 0; fold < n_folds; fold++)
    {
      PbRegression regression;
      double kept_weight = 0;
      double kept_sum = 0;
      int n_kept = 0;

      for (int i = 0; i < count; i++)
        if (i % n_folds != fold)
          {
            kept[n_kept++] = observe (&groups[i]);
            kept_weight += get_weight (&groups[i]);
            kept_sum += get_weight (&groups[i]) * groups[i].rate;
          }
      regression = pb_regression_fit (kept, n_kept, &prior);

      for (int i = fold; i < count; i += n_folds)
        {
          double share = get_weight (&groups[i]) / total_weight;
          double held_out = to_rate (predict_angle (&regression, groups[i].features, NULL));
          double error = fabs (held_out - groups[i].rate);
          double error_of_mean = fabs (kept_sum / kept_weight - groups[i].rate);

          groups[i].held_out = held_out;
          calibration->held_out_error += share * error;
          calibration->error_of_mean += share * error_of_mean;
          pb_moments_add (&gains, share * (error_of_mean - error));
        }
    }
  return gains.sum > 0 && gains.sum * gains.sum > gains.sum_of_squares;
}

static double
get_log_evidence_of_mean (const PbObservation *observations, int count)
{
  PbRegressionPrior featureless = prior;

  featureless.feature_sets = (const guint[]){ 0 };
  featureless.n_feature_sets = 1;
  return pb_regression_fit (observations, count, &featureless).log_evidence;
}

static double
find_held_out (const Group *groups, int n_groups, const PbPlayedLevel *level)
{
  for (int i = 0; i < n_groups; i++)
    if (groups[i].likeness == level->likeness && pb_bot_profile_is_known (&level->profile))
      return groups[i].held_out;
  return NAN;
}

PbCalibration
pb_calibration_fit (const PbPlayedLevel *levels, int count, double *held_out)
{
  PbCalibration calibration;
  g_autoptr (GArray) array = make_groups (levels, count, TRUE, &calibration);
  g_autofree PbObservation *observations = g_new (PbObservation, array->len);
  Group *groups = (Group *) array->data;
  int n_groups = (int) array->len;
  gboolean is_likelier;
  gboolean errs_less;

  for (int i = 0; held_out != NULL && i < count; i++)
    held_out[i] = NAN;
  if (calibration.n_ample < PB_CALIBRATION_MIN_LEVELS)
    return calibration;

  for (int i = 0; i < n_groups; i++)
    {
      observations[i] = observe (&groups[i]);
      for (int f = 0; f < N_FEATURES; f++)
        {
          calibration.lowest[f] = fmin (i > 0 ? calibration.lowest[f] : INFINITY,
                                        groups[i].features[f]);
          calibration.highest[f] = fmax (i > 0 ? calibration.highest[f] : -INFINITY,
                                         groups[i].features[f]);
        }
    }
  calibration.regression = pb_regression_fit (observations, n_groups, &prior);

  /* Chance now and then passes one of these two tests, but seldom both. */
  is_likelier = calibration.regression.log_evidence
                  - get_log_evidence_of_mean (observations, n_groups)
                > log (MIN_BAYES_FACTOR);
  errs_less = cross_validate (&calibration, groups, n_groups);
  calibration.status = is_likelier && errs_less ? PB_CALIBRATION_FITTED
                                                : PB_CALIBRATION_NO_BETTER_THAN_MEAN;

  for (int i = 0; held_out != NULL && i < count; i++)
    held_out[i] = find_held_out (groups, n_groups, &levels[i]);
  return calibration;
}

/* Predicting */

/* The regression knows how unsure its coefficients are, but not that its shape may fail where it
 * has seen no level. */
static double
get_extrapolation_doubt (const PbCalibration *calibration, const double *features)
{
  double distance = 0;

  for (int f = 0; f < N_FEATURES; f++)
    distance = fmax (
      distance, fmax (calibration->lowest[f] - features[f], features[f] - calibration->highest[f])
                  / prior.least_spreads[f]);
  return EXTRAPOLATION_DOUBT * distance;
}

PbReading
pb_calibration_predict (const PbCalibration *calibration, const PbBotProfile *profile)
{
  PbReading reading = PB_NO_PREDICTION;
  double features[N_FEATURES];
  double variance;
  double angle;
  double reach;

  reading.tally = profile->tallies[PB_BOT_CASUAL];
  reading.n_runs = reading.tally.runs;
  if (calibration->status != PB_CALIBRATION_FITTED || !pb_bot_profile_is_known (profile))
    return reading;

  get_features (profile, features);
  angle = predict_angle (&calibration->regression, features, &variance);
  reach = PB_Z_95 * hypot (sqrt (variance), get_extrapolation_doubt (calibration, features));

  reading.value = reading.ceiling = to_rate (angle);
  reading.interval = (PbInterval){ to_rate (angle - reach), to_rate (angle + reach) };
  reading.is_known = TRUE;
  for (int bot = 0; bot < PB_N_BOTS; bot++)
    reading.is_won |= profile->tallies[bot].wins > 0;
  return reading;
}

static gboolean
read_prediction (gconstpointer calibration,
                 PbLevel *level,
                 PbBatch batch,
                 PbWork *work,
                 PbReading *reading,
                 GError **error)
{
  PbBotProfile profile;

  if (!pb_bot_profile_play (level, batch, work, &profile, error))
    return FALSE;

  *reading = pb_calibration_predict (calibration, &profile);
  return TRUE;
}

PbMeasure
pb_calibration_get_measure (const PbCalibration *calibration)
{
  return (PbMeasure){ PB_MEASURE_PREDICTED, .predict = read_prediction, .fit = calibration };
}

char *
pb_calibration_describe (const PbCalibration *calibration)
{
  if (calibration->status == PB_CALIBRATION_TOO_FEW_LEVELS)
    return g_strdup_printf (
      _ ("Too little data to predict people’s pass rate: it takes %d different levels with a few "
         "players each and a rate for every bot, and there are %d."),
      PB_CALIBRATION_MIN_LEVELS, calibration->n_ample);
  if (calibration->status == PB_CALIBRATION_NO_BETTER_THAN_MEAN)
    return g_strdup_printf (
      _ ("People’s pass rate is not predicted: on %d levels, a fit to the bots’ runs "
         "is not clearly better than guessing the mean."),
      calibration->n_levels);
  return g_strdup_printf (
    _ ("People’s pass rate is predicted from %d levels. Held-out error: %.1f points, against %.1f "
       "for guessing the mean."),
    calibration->n_levels, 100 * calibration->held_out_error, 100 * calibration->error_of_mean);
}
