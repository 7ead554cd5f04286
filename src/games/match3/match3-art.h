/* The pictures of the tiles. Each has a shape of its own, so colour is never needed to tell them
 * apart. */

#pragma once

#include "match3-level.h"
#include "pb-view.h"

PbColor match3_art_color (Match3Tile tile);
/* @size is 1 for a tile that fills its cell. MATCH3_EMPTY is drawn as a die. */
void match3_art_draw_tile (cairo_t *cr,
                           const PbTheme *theme,
                           Match3Tile tile,
                           PbPoint centre,
                           double size);
gboolean match3_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id);
