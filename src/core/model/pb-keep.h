/* The cells of a level that suggestions must leave as they are. They change nothing in play.
 *
 * They are saved in the field "keep", as rows with "#" for a kept cell. Any other value there is
 * the game's own data, which keeps no cell and is never replaced.
 */

#pragma once

#include "pb-grid.h"
#include "pb-level.h"

#define PB_KEEP_KEY "keep"

/* A *mask* is a grid of one layer, with 1 for a kept cell: pb_grid_get (&mask, 0, cell). This one
 * is as large as the board, whatever the rows are, and needs pb_grid_clear(). */
PbGrid pb_keep_dup_mask (const PbLevel *level);
/* The same as PbCell, row by row. */
GArray *pb_keep_dup_cells (const PbLevel *level);
/* What lies beyond the board is left out, and a blank @mask removes the field. */
PbLevel *pb_keep_set_mask (const PbLevel *level, const PbGrid *mask);
PbLevel *pb_keep_clear (const PbLevel *level);
/* With rows of the board's size again, after a change that may have given it another. */
PbLevel *pb_keep_fit (const PbLevel *level);

/* Whether the field holds rows of kept cells. */
gboolean pb_keep_is_painted (const PbLevel *level);
/* Whether it holds the game's own data, so that no cell can be kept. */
gboolean pb_keep_is_taken (const PbLevel *level);
/* FALSE if it holds rows that are not of the board's size. */
gboolean pb_keep_fits (const PbLevel *level);
/* Gives the warning "keep-size" unless they fit. */
void pb_keep_check (const PbLevel *level, PbProblems *problems);
