/* The pictures of the tiles. Each has a shape of its own, so colour is never needed to tell them
 * apart. */

#pragma once

#include "match3-palette.h"
#include "pb-view.h"

PbColor match3_art_color (Match3Tile tile);
/* Draws all of @stack but its jelly. @size is 1 to fill a cell. A random tile is drawn as a die. */
void match3_art_draw_stack (cairo_t *cr, Match3Stack stack, PbPoint centre, double size);
/* Knows the palette's values, "score", "star" and "star-empty". */
gboolean match3_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id);
