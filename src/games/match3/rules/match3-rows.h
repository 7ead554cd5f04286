/* A board and its layers as rows of letters, in a level's data and in a state. */

#pragma once

#include "match3-layers.h"
#include "pb-reader.h"

/* "jelly", "locks" and "placed"; ends with NULL. */
extern const char *const match3_layer_keys[];

/* Reads the members "board" and match3_layer_keys of @data. */
void match3_rows_read (const PbReader *data, Match3Board *board, Match3Layers *layers);

/* The rows of "board", with @vacant for a cell that waits for a tile. */
JsonNode *match3_board_to_json (const Match3Board *board, const Match3Layers *layers, char vacant);
/* Sets those of match3_layer_keys that hold anything, or all of them if @even_blank. */
void match3_layers_write (const Match3Layers *layers,
                          const Match3Board *board,
                          gboolean even_blank,
                          JsonNode *json);
