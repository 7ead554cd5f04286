/* A linear fit that does not overfit a dozen points, and knows how sure it is.
 *
 * Each observation is a linear function of its features, plus a scatter of unknown size, plus its
 * own known sampling error. This is Bayesian ridge regression (Bishop, Pattern Recognition and
 * Machine Learning, 3.3 to 3.5). No set of features, penalty or scatter is picked: all candidates
 * are fitted, and averaged by how likely each makes the data.
 */

#pragma once

#include <glib.h>

#define PB_MAX_FEATURES 11
#define PB_MAX_TERMS (1 + PB_MAX_FEATURES) /* the intercept comes first */

typedef struct
{
  double features[PB_MAX_FEATURES];
  double value;
  double variance; /* of the value's sampling error */
} PbObservation;

/* The candidates. Every combination of them is as likely as any other, except that a scatter
 * weighs in proportion to its size, which makes a geometric series of them a flat prior. */
typedef struct
{
  const guint *feature_sets; /* each has a bit for every feature that it uses */
  int n_feature_sets;
  const double *effects; /* standard deviations of the part that the features explain */
  int n_effects;
  const double *scatters; /* and of the part that they do not; all above 0 */
  int n_scatters;
  /* Features are standardised, but as if they spread at least so far, which is above 0. A feature
   * that varies only by chance then stays small. */
  double least_spreads[PB_MAX_FEATURES];
} PbRegressionPrior;

typedef struct
{
  double centres[PB_MAX_FEATURES];
  double spreads[PB_MAX_FEATURES];
  double coefficients[PB_MAX_TERMS];
  double covariance[PB_MAX_TERMS][PB_MAX_TERMS];
  double scatter_variance;
  double log_evidence; /* comparable between fits of the same observations */
} PbRegression;

/* There must be an observation. Values are expected within a few units of 0. */
PbRegression
pb_regression_fit (const PbObservation *observations, int count, const PbRegressionPrior *prior);
/* The expected value at @features. @variance (may be NULL) is that of a new value there, without
 * sampling error: the fit's own uncertainty and the scatter. */
double
pb_regression_predict (const PbRegression *regression, const double *features, double *variance);
