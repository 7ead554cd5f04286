/* A level as the editor shows it: the well, and beside it the goal, the starting upgrades, the
 * level curve and the scripted pieces. A thumbnail has the well alone. */

#pragma once

#include "pb-view.h"
#include "tetris-level.h"

PbRect tetris_sheet_get_bounds (const TetrisLevel *level, PbPurpose purpose);
void tetris_draw_sheet (cairo_t *cr, const PbScene *scene);
/* See PbView.describe_cell. */
char *tetris_sheet_describe_cell (gconstpointer body, PbCell cell);
