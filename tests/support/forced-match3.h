/* A match-3 level whose every run can be worked out by hand, whichever bot plays.
 *
 * Its one row always has exactly one legal swap. That clears the first three cells for 30 points:
 * red ones in the odd moves, and gold ones in the even moves.
 */

#pragma once

#define FORCED_BOARD "'board': ['RRGR', '....', '....']"
/* For eight moves. */
#define FORCED_ROW FORCED_BOARD ", 'queues': ['GRGRGRGR', 'GRGRGRGR', 'RGRGRGRG']"
/* The third move meets all three. */
#define FORCED_GOALS                                                                               \
  "'jelly': ['13..', '....', '....'], "                                                            \
  "'goals': [{'tile': 'R', 'count': 6}, {'tile': 'G', 'count': 3}, {'type': 'jelly'}]"
