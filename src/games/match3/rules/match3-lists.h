/* Fuses and portals, which a level's data lists by cell and its grid holds as layers. */

#pragma once

#include "match3-level.h"

/* Into the grid, which has its size already. */
void match3_lists_read (Match3Level *level, const PbReader *data);
void match3_lists_write (const Match3Level *level, JsonNode *data);
/* Whether levels with equal grids would write the same. */
gboolean match3_lists_equal (const Match3Level *a, const Match3Level *b);

/* Makes an edited @grid one that can be written. Its portals are then *whole*: each has both ends,
 * and they are labelled from 1 on without a gap. */
void match3_lists_tidy (PbGrid *grid);

/* An entry of "fuses". */
JsonNode *match3_fuse_to_json (PbCell cell, int moves);
/* The member @key of @object, a name such as "r3c4" of a cell of @board. */
PbCell match3_read_cell (const PbReader *object, const char *key, PbArea board);
