/* The mask: the cells of a board that the generator fills. */

#pragma once

#include "path-level.h"

/* The cells of the shape within @area. */
int path_shape_count (const PathLevel *level, PbArea area);
/* On a level without a mask, this starts an empty one. Cells off the board are passed over. */
void path_shape_set (PathLevel *level, PbCell cell, gboolean is_inside);
void path_shape_drop_if_empty (PathLevel *level);
/* Makes the mask of the figure in @silhouette, centred, as large as fits and in its proportions.
 * Returns the number of each cell's tint, or 0 off the figure. Free that with g_free(). */
guint8 *path_shape_fit (PathLevel *level, const PbSilhouette *silhouette);
