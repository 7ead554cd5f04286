/* How a run has ended, as the person who played it is told. */

#pragma once

#include "pb-run.h"

/* The names of the game's two sides, or NULL if it has none. */
const PbChoice *pb_outcome_get_sides (const PbGame *game);
/* Whether the level has no win, so that only its score counts. */
gboolean pb_outcome_is_endless (const PbLevel *level);
/* Whether the run is over and the side of @seat has won. */
gboolean pb_outcome_is_win (const PbRun *run, int seat);
/* From 1 to PB_MAX_STARS for such a win, and otherwise 0. */
int pb_outcome_count_stars (const PbRun *run, int seat);
/* A translated heading for @run, which must be over. */
char *pb_outcome_dup_title (const PbRun *run);
