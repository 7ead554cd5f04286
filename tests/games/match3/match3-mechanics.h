/* The optional mechanics that a test puts into a random match-3 level. */

#pragma once

typedef enum
{
  HOLES = 1 << 0,
  JELLY = 1 << 1,
  CRATES = 1 << 2,
  LOCKS = 1 << 3,
  VINES = 1 << 4,
  ACORNS = 1 << 5,
  SPECIALS = 1 << 6,
  EXTRA_MECHANIC = 1 << 7, /* each test has one of its own */
  ALL_MECHANICS = (1 << 8) - 1,
} Mechanics;
