/* What the bar above the board shows in Play. */

#pragma once

#include "pb-view.h"

void match3_fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud);
/* See PbRating.count_stars. */
int match3_count_stars (const PbState *base, gconstpointer body, int seat);
