/* Tiled's CSV export: one layer, with each tile's place in its tileset. */

#pragma once

#include "thuai6-tiled-level.h"

/* Only an empty cell or a flipped tile tells it from any other table of cell codes, and without
 * those it means the same. */
gboolean thuai6_tiled_csv_recognise (const char *text);
/* Fills @map. Errors give the line. A title above the rows gets one of @remarks. */
gboolean
thuai6_tiled_csv_read (const char *text, PbTiledMap *map, GPtrArray *remarks, GError **error);
