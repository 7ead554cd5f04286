/* The overlay of legal first swaps. */

#pragma once

#include "pb-view.h"

/* Marks each legal swap of the scene's level, on which no run may stand: with what the solver has
 * found of it if the scene knows that and the board is the one that was solved, else with a spark
 * if it combines specials, and else with arrows. */
void match3_draw_swap_marks (cairo_t *cr, const PbScene *scene);
