/* The animation of one clear step: what is hit bursts, and then the rest falls. */

#pragma once

#include "match3-rules.h"
#include "pb-view.h"

/* Draws the sheet and all on it. At the end of the stage, it looks like the next state. */
void match3_draw_clearing (cairo_t *cr,
                           const PbScene *scene,
                           const Match3State *state,
                           double elapsed_ms);
