/* TMX, the XML in which Tiled saves a map by default. */

#pragma once

#include "pb-tiled-map.h"

gboolean pb_tiled_tmx_recognise (const char *text);
/* Fills @map. Errors give the line. */
gboolean pb_tiled_tmx_read (const char *text, PbTiledMap *map, GError **error);
