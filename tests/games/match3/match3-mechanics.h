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
  EXTRA_MECHANIC = 1 << 7,      /* each test has one of its own */
  ALL_MECHANICS = (1 << 8) - 1, /* of format version 1 */

  STOP = 1 << 8,
  SLIDE = 1 << 9,
  STONES = 1 << 10,
  EMPTIES = 1 << 11,
  SPAWNERS = 1 << 12,
  PORTALS = 1 << 13,
  FUSES = 1 << 14,
  SUPPLY = 1 << 15,
  THICK = 1 << 16,
  TIME = 1 << 17,
  WINNABLE = 1 << 18,
  EVERYTHING = (1 << 19) - 1,
} Mechanics;
