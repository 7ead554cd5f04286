/* A small pack, simulated testers' files for it, and what the window makes of them. */

#pragma once

#include "setup-driver.h"

/* Level "a" has a free arrow, and one that waits for it. There is one life, so the order decides.
 * Level "b" is the same with two lives. */
#define RESULTS_LEVEL(lives)                                                                       \
  "{'cols': 5, 'rows': 5, 'lives': " lives ", 'paths': "                                           \
  "[{'points': [[4, 4], [4, 0]]}, {'points': [[0, 1], [2, 1]]}]}"

/* Each of these returns the path of what it writes. */

char *results_write_pack (const char *name);
/* The file of "Simulated @number". @runs has a letter for each attempt at level "a": W is won after
 * four seconds, L lost, G given up, O won on an older version, and X damaged. B is won on level
 * "b". A @rating of 0 is none. */
char *results_write_tester (int number, const char *runs, int rating);

/* Drops that tester's file on the window, and waits until it is read. */
void results_drop_tester (int number, const char *runs);
/* Waits for all reading and summing up. NULL if the level has no results. */
const PbLevelSummary *results_get_summary (guint index);
/* The attempts at the present version of level "a". */
int results_count_attempts (void);
/* Closes the window as the user does. It must have nothing to ask. */
void results_close (void);
