/* What the editor can draw on top of a THUAI6 map. For the main thread only. */

#pragma once

#include "pb-view.h"

extern const PbOverlay thuai6_overlays[];

/* Draws those that @scene asks for. */
void thuai6_overlays_draw (cairo_t *cr, const PbScene *scene);
/* The cell's name, and for a generator who reaches it first and when. NULL off the map. */
char *thuai6_overlays_describe_cell (gconstpointer body, PbCell cell);
