/* The level that a Tiled map shows. */

#pragma once

#include "pb-level.h"
#include "pb-tiled-map.h"
#include "thuai6-level.h"

#define THUAI6_TILESET_NAME "thuai6"
#define THUAI6_TILESET_PICTURE_STEM "thuai6-tiles"
/* The key of a level's data that keeps the map's properties, as Tiled's JSON has them. */
#define THUAI6_TILED_PROPERTIES_KEY "tiledProperties"

#define THUAI6_TILED_N_CELLS (THUAI6_SIDE * THUAI6_SIDE)

/* Appends to @remarks a sentence for each part of @map that the level lacks. */
PbLevel *thuai6_tiled_make_level (const PbTiledMap *map, GPtrArray *remarks, GError **error);
