/* The search for portals that lead sliding tiles round in a circle.
 *
 * Whether a tile slides depends on which cells are vacant and which blockers still stand, so a
 * circle in the routes proves nothing. This tries clears, whatever the colours, and lets the real
 * gravity follow them. What it finds is a fall that does not end; it can miss a rare one.
 */

#pragma once

#include "match3-level.h"

/* Returns whether it has found such a fall, and fills @cells with the way that its tiles keep
 * taking, or with none. */
gboolean match3_find_slide_loop (const Match3Level *level, Match3Marks *cells);
