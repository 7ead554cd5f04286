/* Who has won, in a game of one side or two. */

#pragma once

#include "pb-analyzable.h"

/* The side that @seat plays for; 0 in a game without sides. */
int pb_seat_get_side (const PbGame *game, int seat);
/* Whether the side of @seat has won. A draw is a win for neither. */
gboolean pb_seat_has_won (const PbLevel *level, const PbState *state, int seat);
