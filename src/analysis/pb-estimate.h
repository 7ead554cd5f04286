/* A mean, and how far chance may have moved it. */

#pragma once

#include <glib.h>

typedef struct
{
  double mean;
  double reach; /* of the 95% interval, to each side */
} PbEstimate;

/* Starts as zeros. */
typedef struct
{
  int count;
  double sum;
  double sum_of_squares;
} PbMoments;

void pb_moments_add (PbMoments *moments, double value);
/* By the normal distribution. There must be a value. */
PbEstimate pb_moments_estimate (const PbMoments *moments);
/* By Student's t, which is wider for few values. There must be two. */
PbEstimate pb_moments_estimate_student (const PbMoments *moments);
