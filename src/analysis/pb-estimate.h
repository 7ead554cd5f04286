/* A mean, and how far chance may have moved it. */

#pragma once

#include <glib.h>

typedef struct
{
  double mean;
  double low; /* the ends of the 95% interval */
  double high;
} PbEstimate;

/* Starts as zeros. */
typedef struct
{
  int count;
  double sum;
  double sum_of_squares;
} PbMoments;

void pb_moments_add (PbMoments *moments, double value);
/* By Student's t. There must be a value, and the interval means something only if there are two. */
PbEstimate pb_moments_estimate (const PbMoments *moments);

/* Pairs of runs on the same seeds, each won or not. Starts as zeros. */
typedef struct
{
  int count;
  double gained; /* the pairs in which only the second run was won */
  double lost;   /* and only the first */
} PbPairedWins;

/* @difference is the second's win less the first's, from -1 to 1. A mean of several games on one
 * seed counts as that part of a pair, which errs towards a wider interval. */
void pb_paired_wins_add (PbPairedWins *wins, double difference);
/* The second's win rate less the first's, with Tango's score interval (Statistics in Medicine 17,
 * 1998), which has a width even if all pairs agree. There must be a pair. */
PbEstimate pb_paired_wins_estimate (const PbPairedWins *wins);

/* For figures that are looked at up to @n_looks times while they grow, and from some 20 values on.
 * The looks share the 5% by Bonferroni's rule, so the interval holds whichever is the last. */
PbEstimate pb_moments_estimate_for_looks (const PbMoments *moments, int n_looks);
PbEstimate pb_paired_wins_estimate_for_looks (const PbPairedWins *wins, int n_looks);

PbEstimate pb_estimate_scale (PbEstimate estimate, double factor);
/* "+1.50 ± 0.25", or for a rate, whose interval is lopsided, "+5.00 (-11.65…+23.61)" */
char *pb_estimate_describe (PbEstimate estimate, int decimals, gboolean is_rate);
