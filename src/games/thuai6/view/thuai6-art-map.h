/* The picture of a whole map. */

#pragma once

#include "thuai6-art.h"

/* The room that the rulers take above and left of the map. */
#define THUAI6_RULER_WIDTH 1.8

/* The cells of the map that reach into the clip. */
PbArea thuai6_art_get_shown_cells (cairo_t *cr);
/* The cells as they are in @state, or with NULL as they start. */
void thuai6_art_draw_map (cairo_t *cr, const PbScene *scene, const Thuai6State *state);
void thuai6_art_draw_rulers (cairo_t *cr, const PbScene *scene);
