#include "pb-regression.h"

#include <math.h>

/* So wide that the intercept is all but free. */
#define INTERCEPT_VARIANCE 100.0

/* The weighted sums of the observations, at one size of scatter. */
typedef struct
{
  double scatter;
  double products[PB_MAX_TERMS][PB_MAX_TERMS]; /* the lower triangle */
  double targets[PB_MAX_TERMS];
  double log_likelihood; /* with all coefficients at 0, and without its constant */
} Sums;

static void
find_scales (PbRegression *regression,
             const PbObservation *observations,
             int count,
             const PbRegressionPrior *prior)
{
  for (int f = 0; f < PB_MAX_FEATURES; f++)
    {
      double centre = 0;
      double variance = 0;

      for (int i = 0; i < count; i++)
        centre += observations[i].features[f] / count;
      for (int i = 0; i < count; i++)
        variance += pow (observations[i].features[f] - centre, 2) / count;
      regression->centres[f] = centre;
      regression->spreads[f] = MAX (sqrt (variance), prior->least_spreads[f]);
    }
}

static void
get_terms (const PbRegression *regression, const double *features, double *terms)
{
  terms[0] = 1;
  for (int f = 0; f < PB_MAX_FEATURES; f++)
    terms[1 + f] = (features[f] - regression->centres[f]) / regression->spreads[f];
}

static Sums
add_up (const PbRegression *regression,
        const PbObservation *observations,
        int count,
        double scatter)
{
  Sums sums = { scatter };

  for (const PbObservation *at = observations; at < observations + count; at++)
    {
      double weight = 1 / (at->variance + scatter * scatter);
      double terms[PB_MAX_TERMS];

      get_terms (regression, at->features, terms);
      for (int i = 0; i < PB_MAX_TERMS; i++)
        {
          for (int j = 0; j <= i; j++)
            sums.products[i][j] += weight * terms[i] * terms[j];
          sums.targets[i] += weight * terms[i] * at->value;
        }
      sums.log_likelihood += (log (weight) - weight * at->value * at->value) / 2;
    }
  return sums;
}

/* Replaces a symmetric, positive definite @matrix by its inverse, and returns the logarithm of the
 * determinant that it had. Gauss-Jordan elimination needs no pivoting for such a matrix. */
static double
invert (double matrix[PB_MAX_TERMS][PB_MAX_TERMS], int size)
{
  double log_determinant = 0;

  for (int k = 0; k < size; k++)
    {
      double pivot = matrix[k][k];

      log_determinant += log (pivot);
      matrix[k][k] = 1;
      for (int j = 0; j < size; j++)
        matrix[k][j] /= pivot;
      for (int i = 0; i < size; i++)
        if (i != k)
          {
            double factor = matrix[i][k];

            matrix[i][k] = 0;
            for (int j = 0; j < size; j++)
              matrix[i][j] -= factor * matrix[k][j];
          }
    }
  return log_determinant;
}

/* One ridge regression. Its scales are left unset. */
static PbRegression
fit_candidate (const Sums *sums, guint feature_set, double effect)
{
  PbRegression fit = { .scatter_variance = sums->scatter * sums->scatter,
                       .log_evidence = sums->log_likelihood };
  double matrix[PB_MAX_TERMS][PB_MAX_TERMS];
  int terms[PB_MAX_TERMS] = { 0 };
  int size = 1;

  for (int f = 0; f < PB_MAX_FEATURES; f++)
    if (feature_set & (1U << f))
      terms[size++] = 1 + f;

  for (int i = 0; i < size; i++)
    {
      double prior_variance = i == 0 ? INTERCEPT_VARIANCE : effect * effect / (size - 1);

      for (int j = 0; j <= i; j++)
        matrix[i][j] = matrix[j][i] = sums->products[terms[i]][terms[j]];
      matrix[i][i] += 1 / prior_variance;
      fit.log_evidence -= log (prior_variance) / 2;
    }
  fit.log_evidence -= invert (matrix, size) / 2;

  for (int i = 0; i < size; i++)
    {
      for (int j = 0; j < size; j++)
        {
          fit.covariance[terms[i]][terms[j]] = matrix[i][j];
          fit.coefficients[terms[i]] += matrix[i][j] * sums->targets[terms[j]];
        }
      fit.log_evidence += fit.coefficients[terms[i]] * sums->targets[terms[i]] / 2;
    }
  return fit;
}

/* Gives @average the mean and covariance of a mixture of itself and @candidate, each in proportion
 * to its evidence. */
static void
mix_in (PbRegression *average, const PbRegression *candidate)
{
  double most = MAX (average->log_evidence, candidate->log_evidence);
  double total = most
                 + log (exp (average->log_evidence - most) + exp (candidate->log_evidence - most));
  double share = exp (candidate->log_evidence - total);
  double gaps[PB_MAX_TERMS];

  for (int i = 0; i < PB_MAX_TERMS; i++)
    gaps[i] = candidate->coefficients[i] - average->coefficients[i];
  for (int i = 0; i < PB_MAX_TERMS; i++)
    {
      average->coefficients[i] += share * gaps[i];
      for (int j = 0; j < PB_MAX_TERMS; j++)
        average->covariance[i][j] += share
                                     * (candidate->covariance[i][j] - average->covariance[i][j]
                                        + (1 - share) * gaps[i] * gaps[j]);
    }
  average->scatter_variance += share * (candidate->scatter_variance - average->scatter_variance);
  average->log_evidence = total;
}

PbRegression
pb_regression_fit (const PbObservation *observations, int count, const PbRegressionPrior *prior)
{
  PbRegression average = { .log_evidence = -INFINITY };
  double total_weight = 0;

  find_scales (&average, observations, count, prior);
  for (int s = 0; s < prior->n_scatters; s++)
    {
      Sums sums = add_up (&average, observations, count, prior->scatters[s]);

      for (int f = 0; f < prior->n_feature_sets; f++)
        for (int e = 0; e < prior->n_effects; e++)
          {
            PbRegression candidate = fit_candidate (&sums, prior->feature_sets[f],
                                                    prior->effects[e]);

            candidate.log_evidence += log (sums.scatter);
            total_weight += sums.scatter;
            mix_in (&average, &candidate);
          }
    }
  average.log_evidence -= log (total_weight);
  return average;
}

double
pb_regression_predict (const PbRegression *regression, const double *features, double *variance)
{
  double terms[PB_MAX_TERMS];
  double uncertainty = 0;
  double value = 0;

  get_terms (regression, features, terms);
  for (int i = 0; i < PB_MAX_TERMS; i++)
    {
      value += regression->coefficients[i] * terms[i];
      for (int j = 0; j < PB_MAX_TERMS; j++)
        uncertainty += terms[i] * regression->covariance[i][j] * terms[j];
    }
  if (variance != NULL)
    *variance = uncertainty + regression->scatter_variance;
  return value;
}
