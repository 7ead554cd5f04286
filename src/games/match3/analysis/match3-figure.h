/* The figure that one thing, such as jelly or crates, makes on a board, and the strokes by which a
 * designer would change it.
 *
 * A stroke treats alike all cells that lie alike within the figure, so a row stays straight and a
 * ring stays round. Each returns FALSE if it finds nothing to do, and may then leave the figure
 * half changed.
 */

#pragma once

#include "match3-board.h"
#include "pb-rng.h"
#include "pb-twins.h"

typedef enum
{
  MATCH3_ROOM_NONE, /* no part of the board, so a motif simply ends there */
  MATCH3_ROOM_FIXED,
  MATCH3_ROOM_FREE, /* the figure may change there, and at the cell's twins */
} Match3Room;

typedef struct
{
  PbArea board;
  PbTwins twins;
  int deepest;
  /* By row and column */
  guint8 depths[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE]; /* layers or points; 0 off the figure */
  guint8 rooms[MATCH3_MAX_SIDE][MATCH3_MAX_SIDE];  /* Match3Room */
} Match3Figure;

typedef gboolean (*Match3Stroke) (Match3Figure *figure, PbRng *rng);

int match3_figure_count_cells (const Match3Figure *figure);
/* Those that hang together by edges or corners, with their twins, count as one. */
int match3_figure_count_motifs (const Match3Figure *figure);

/* Fills the nooks of the outline, or draws the figure out at one side. */
gboolean match3_figure_grow (Match3Figure *figure, PbRng *rng);
/* Continues lines beyond their ends. */
gboolean match3_figure_lengthen (Match3Figure *figure, PbRng *rng);
/* Takes away the cells that stand out most. */
gboolean match3_figure_shrink (Match3Figure *figure, PbRng *rng);
/* From the heart outwards. */
gboolean match3_figure_thicken (Match3Figure *figure, PbRng *rng);
/* From the rim inwards. No cell is lost. */
gboolean match3_figure_thin (Match3Figure *figure, PbRng *rng);
/* Shifts one motif by a cell. */
gboolean match3_figure_move (Match3Figure *figure, PbRng *rng);
/* The same, downwards. */
gboolean match3_figure_lower (Match3Figure *figure, PbRng *rng);
/* Draws a row, a ring, a block or the like, apart from the rest. */
gboolean match3_figure_add_motif (Match3Figure *figure, PbRng *rng);
/* Sets one cell, with its twins. */
gboolean match3_figure_add_dot (Match3Figure *figure, PbRng *rng);
gboolean match3_figure_remove_motif (Match3Figure *figure, PbRng *rng);
