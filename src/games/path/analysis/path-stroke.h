/* The strokes by which a designer would change a finished board.
 *
 * They touch no path that has a kept cell, and are repeated at their twins. They do not ask whether
 * a win is left. */

#pragma once

#include "path-compare.h"
#include "path-style.h"
#include "pb-rng.h"

typedef struct
{
  const PathLevel *level; /* prepared */
  const PathStyle *style;
  PathTwins twins;
  const PbGrid *kept;
  PbRng *rng;
} PathCanvas;

/* Returns a changed copy that is yet to be prepared, or NULL if @line does not lend itself. */
typedef PathLevel *(*PathStroke) (const PathCanvas *canvas, int line);

/* Turns the line round, or a head that points aside to another side. */
PathLevel *path_stroke_turn (const PathCanvas *canvas, int line);
/* One end of the line grows into a path beside it, and takes over a part of that or all. */
PathLevel *path_stroke_splice (const PathCanvas *canvas, int line);
/* The line and one that runs along it are cut, and joined across in two bends. */
PathLevel *path_stroke_cross (const PathCanvas *canvas, int line);
PathLevel *path_stroke_split (const PathCanvas *canvas, int line);
/* Points the first turner on the line's way out elsewhere. */
PathLevel *path_stroke_swivel (const PathCanvas *canvas, int line);

/* Only these change which cells are covered, so they are for a loose style alone. */

/* Draws a new path on empty cells, straight or with one bend. */
PathLevel *path_stroke_add (const PathCanvas *canvas, int line);
PathLevel *path_stroke_erase (const PathCanvas *canvas, int line);
