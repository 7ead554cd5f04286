/* The picture of a moment of a match. */

#pragma once

#include "thuai6-art.h"

/* PbView.draw_state */
void thuai6_scene_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment);
