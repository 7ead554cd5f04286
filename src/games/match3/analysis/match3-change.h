/* The ways in which suggestions change a board. Each makes one try on a prepared copy of a level,
 * and changes only its grid. After FALSE, the copy is of no use. */

#pragma once

#include "match3-stuff.h"
#include "pb-analyzable.h"

/* Makes more or less of the jelly, blockers or acorns that the level has. */
gboolean match3_rework_figure (Match3Level *level, const PbChangeRequest *request);
gboolean match3_move_motif (Match3Level *level, const PbChangeRequest *request);
/* For a level that has no figure to rework: crates or locks make it harder, and specials or tiles
 * that a goal collects easier. */
gboolean match3_bring_figure (Match3Level *level, const PbChangeRequest *request);

/* Gives a painted tile another colour, or exchanges it with a neighbour. */
gboolean match3_repaint_tile (Match3Level *level, const PbChangeRequest *request);
/* Paints each "?" in a colour that the level has. */
void match3_paint_random_cells (Match3Level *level, const PbChangeRequest *request);
