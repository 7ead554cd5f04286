/* Drawing turners, walls, holes and tunnels. */

#pragma once

#include "path-board.h"
#include "pb-view.h"

/* One unit wide around the origin. @number is a wall's count or a tunnel's, or 0 for none. */
void path_piece_art_draw (cairo_t *cr, const PbTheme *theme, const PathPiece *piece, int number);

/* All pieces as they stand on @board. A used turner and an open wall leave an outline. */
void path_piece_art_draw_all (cairo_t *cr, const PbScene *scene, const PathBoard *board);
/* A turner or a wall that is going, as @progress runs from 0 to 1. */
void path_piece_art_draw_going (cairo_t *cr,
                                const PbTheme *theme,
                                const PathPiece *piece,
                                double progress);
/* The dark of the holes and tunnels among the PathSteps in @steps, to lie over an arrow in them. */
void path_piece_art_draw_depths (cairo_t *cr, const PathLevel *level, const GArray *steps);
