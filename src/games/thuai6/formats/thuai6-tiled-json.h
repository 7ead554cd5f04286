/* Tiled's JSON map, which has the extension "tmj" or "json". */

#pragma once

#include "thuai6-tiled-map.h"

gboolean thuai6_tiled_json_recognise (JsonNode *json);
/* Fills @map. @root takes the failure. */
void thuai6_tiled_json_read (const PbReader *root, Thuai6TiledMap *map);
char *thuai6_tiled_json_write (const PbLevel *level);
