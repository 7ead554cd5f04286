/* The specials that runs leave. */

#pragma once

#include "match3-clear.h"

/* Fills in the births of @clear from its matched cells. Runs that share a cell are one group, and a
 * group leaves one special at most. */
void match3_find_births (Match3Clear *clear,
                         const Match3Board *board,
                         const Match3Layers *layers,
                         const Match3Swap *swap);
