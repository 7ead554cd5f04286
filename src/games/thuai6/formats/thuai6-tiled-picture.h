/* The layout of thuai6-tiles.png, a Tiled map's tileset: a tile for each cell code, in their order.
 */

#pragma once

#include "thuai6-level.h"

#define THUAI6_TILE_PIXELS 32
#define THUAI6_TILES_PER_ROW 8
#define THUAI6_PICTURE_WIDTH (THUAI6_TILES_PER_ROW * THUAI6_TILE_PIXELS)
#define THUAI6_PICTURE_HEIGHT (THUAI6_N_CODES / THUAI6_TILES_PER_ROW * THUAI6_TILE_PIXELS)
