/* The shade over what a seat cannot see. */

#pragma once

#include "thuai6-art.h"

void thuai6_fog_draw (cairo_t *cr, const PbScene *scene, const Thuai6State *state, int seat);
