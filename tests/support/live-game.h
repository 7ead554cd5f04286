/* A pack, and the table that its live game might give. The simulated players' true pass rates
 * follow a formula, and are far below the casual bot's. */

#pragma once

#include "pb-level.h"

#define TEST_LIVE_LEVELS 36
#define TEST_LIVE_PLAYED 31
/* The index of a level that nobody has played. It has 10 moves, with which half of the players'
 * attempts are won, and nine in ten of the casual bot's. */
#define TEST_LIVE_UNPLAYED 19

typedef enum
{
  TEST_LIVE_WHOLE,
  TEST_LIVE_SHUFFLED, /* each level has another's rate */
  TEST_LIVE_FEW,      /* only the first 6 levels that were played */
} TestLiveTable;

/* Both write into the test's folder, and return the path. The levels' ids are "l1" and so on, and
 * the table has the columns level, player and won. */
char *test_write_live_pack (const char *name);
char *test_write_live_table (const char *name, TestLiveTable kind);

double test_get_live_rate (const PbLevel *level);
