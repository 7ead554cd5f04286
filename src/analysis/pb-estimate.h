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
/* By Student's t. There must be a value, and the reach means something only if there are two. */
PbEstimate pb_moments_estimate (const PbMoments *moments);
