/* Fuses and portals, which a level's data lists by cell and its grid holds as layers. */

#pragma once

#include "match3-level.h"

/* Into the grid, which has its size already. */
void match3_lists_read (Match3Level *level, const PbReader *data);
void match3_lists_write (const Match3Level *level, JsonNode *data);

/* Makes an edited @level one that can be written. Its portals are then *whole*: each has both ends,
 * and they are labelled from 1 on without a gap. */
void match3_lists_tidy (Match3Level *level);
/* Takes a game's own keys along with the fuses that an edit moves from @cells by @transform. Those
 * of a portal stay with its label. */
void match3_lists_move_fuse_keys (Match3Level *level, const GArray *cells, PbTransform transform);

/* An entry of "fuses". */
JsonNode *match3_fuse_to_json (PbCell cell, int moves);
/* The member @key of @object, a name such as "r3c4" of a cell of @board. */
PbCell match3_read_cell (const PbReader *object, const char *key, PbArea board);
