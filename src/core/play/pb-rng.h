/* SplitMix64. Seeds are stored in level tests, so this sequence is part of the file format. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} PbRng;

static inline guint64
pb_rng_next (PbRng *rng)
{
  guint64 z = rng->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* The seed of stream number @index of @seed. It has 53 bits, so that JSON holds it everywhere. */
static inline guint64
pb_seed_derive (guint64 seed, guint64 index)
{
  PbRng rng = { seed };

  rng.state = pb_rng_next (&rng) + index;
  return pb_rng_next (&rng) >> 11;
}

/* A number from 0 to @n - 1. */
static inline int
pb_rng_below (PbRng *rng, int n)
{
  return (int) (((pb_rng_next (rng) >> 32) * (guint64) n) >> 32);
}

/* A number from @low to @high, both included. */
static inline int
pb_rng_between (PbRng *rng, int low, int high)
{
  return low + pb_rng_below (rng, high - low + 1);
}
