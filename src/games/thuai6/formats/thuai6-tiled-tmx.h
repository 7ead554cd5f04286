/* TMX, the XML in which Tiled saves a map by default. */

#pragma once

#include "thuai6-tiled-map.h"

gboolean thuai6_tiled_tmx_recognise (const char *text);
/* Fills @map. Errors give the line. */
gboolean thuai6_tiled_tmx_read (const char *text, Thuai6TiledMap *map, GError **error);
