/* Tiled's JSON map, which has the extension "tmj" or "json". */

#pragma once

#include "pb-tiled-map.h"

gboolean pb_tiled_json_recognise (JsonNode *json);
/* Fills @map. @root takes the failure. */
void pb_tiled_json_read (const PbReader *root, PbTiledMap *map);
