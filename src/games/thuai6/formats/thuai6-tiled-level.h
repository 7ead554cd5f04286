/* The level that a Tiled map shows. */

#pragma once

#include "thuai6-tiled-map.h"

/* Appends to @remarks a sentence for each part of @map that the level lacks. */
PbLevel *thuai6_tiled_make_level (const Thuai6TiledMap *map, GPtrArray *remarks, GError **error);
