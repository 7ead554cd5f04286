/* Drawings that are kept as pixels, for views that must fill a window 60 times a second. */

#pragma once

#include "pb-draw.h"

/* What it draws must depend on nothing but the bytes of @key. */
typedef void (*PbLayerFunc) (cairo_t *cr, gconstpointer key);

/* Draws what @draw draws within @extent, with its origin moved to the whole pixel nearest to @at.
 * Extents that touch leave no seam. The pixels are kept for the next call of this thread with the
 * same function, key and scale, so a key must have no padding. An SVG or PDF gets vectors. */
void pb_layer_draw (cairo_t *cr,
                    PbPoint at,
                    PbRect extent,
                    PbLayerFunc draw,
                    gconstpointer key,
                    gsize key_size);

/* A recording surface does not tell how many pixels its unit will have. A widget that draws on one
 * gives its scale factor here first. It is 1 until then, and holds for this thread. */
void pb_layer_set_scale_factor (int scale_factor);
