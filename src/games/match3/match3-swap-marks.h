/* The overlay of legal first swaps. */

#pragma once

#include "match3-board.h"
#include "pb-view.h"

/* Marks each legal swap of @board, on which no run may stand: with what the solver has found of it
 * if the scene knows that and the board is the one that was solved, and else with arrows. */
void match3_draw_swap_marks (cairo_t *cr, const PbScene *scene, const Match3Board *board);
