/* A grid as rows of its symbols: in a level's data, and on the clipboard.
 *
 * A small letter that is no symbol is read as its capital.
 */

#pragma once

#include "pb-grid.h"

/* Reads each layer's rows from its key in @data. A layer without rows stays blank. */
void pb_grid_read (PbGrid *grid, const PbReader *data);
/* The same into a new grid, as large as the first layer's rows, which must be there. There is a
 * grid even after a failure. */
PbGrid
pb_grid_read_board (const PbGridLayer *layers, const PbReader *data, int min_side, int max_side);

/* An array of rows. @symbols, unless it is NULL, stands in for the layer's own. */
JsonNode *pb_grid_layer_to_json (const PbGrid *grid, int layer, const char *symbols);
/* Sets the key of the first layer, and of each other one that is not blank. */
void pb_grid_write (const PbGrid *grid, JsonNode *data);

/* A *clip* is a grid of copied cells. This value in its first layer is a cell that was not. */
#define PB_GRID_UNSELECTED G_MAXUINT8

/* A clip with no cell selected. */
PbGrid pb_grid_new_clip (const PbGridLayer *layers, int cols, int rows);
/* The rows of the first layer, with "_" for a cell that is not selected, or "~" if "_" is a symbol.
 * Then, for each other layer that is not blank, its key, a colon and its rows; or if it holds
 * numbers, a line such as "r1c2=5" for each. */
char *pb_grid_clip_to_text (const PbGrid *clip);
/* Reads that, with rows as pb_text_split_rows() takes them. After a failure, @clip may still need
 * to be cleared. */
gboolean
pb_grid_clip_parse (PbGrid *clip, const PbGridLayer *layers, const char *text, GError **error);

/* For a body that begins with its PbGrid, writes nothing else, and owns no other memory */

void pb_grid_level_write (gconstpointer body, JsonNode *data);
void pb_grid_level_free (gpointer body);

/* What follows from that, within a PbGame's initialiser. */
#define PB_GRID_LEVEL_MEMBERS                                                                      \
  .write_level = pb_grid_level_write, .levels_equal = pb_grid_level_equal,                         \
  .free_level = pb_grid_level_free, .get_board = pb_grid_level_get_board
