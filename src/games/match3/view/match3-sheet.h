/* What the tiles lie on and come from: the board in its shape, and the queues above it. */

#pragma once

#include "match3-palette.h"
#include "pb-view.h"

#define MATCH3_QUEUED_SIZE 0.72

/* With the jelly of @layers. */
void match3_draw_sheet (cairo_t *cr, const PbScene *scene, const Match3Layers *layers);
/* The tube that holds @n_slots of a column's queue. */
void match3_draw_chute (cairo_t *cr, const PbScene *scene, int col, int n_slots);
/* The queue of @col from its tile number @n_drawn on, @raised by so many cells. */
void match3_draw_queue (cairo_t *cr, const PbScene *scene, int col, int n_drawn, double raised);
/* @stack in row @y, shrinking as it rises from the board into its queue. */
void match3_draw_in_column (cairo_t *cr, Match3Stack stack, int col, double y);
/* Tints and outlines @marks. */
void
match3_draw_marks (cairo_t *cr, const Match3Board *board, const Match3Marks *marks, PbColor color);
