/* The meadow, the crops, the trail and their fences. */

#pragma once

#include "farmix-field.h"
#include "pb-draw.h"

/* How far the field's frame reaches beyond its cells. */
#define FARMIX_FRAME 0.22

void farmix_ground_draw (cairo_t *cr, const PbTheme *theme, const FarmixField *field);
/* One cell of @ground, one unit wide around the origin. */
void farmix_ground_draw_icon (cairo_t *cr, const PbTheme *theme, FarmixGround ground);
/* The cells of @field that the clip of @cr leaves to be seen. */
PbArea farmix_ground_get_visible (cairo_t *cr, const FarmixField *field);
