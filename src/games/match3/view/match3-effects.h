/* Things that burst, break and fly. Each @progress runs from 0 to 1, when nothing is left to see.
 */

#pragma once

#include "match3-rules.h"
#include "pb-view.h"

/* Drops of a tile or of jelly. */
void match3_draw_sparks (cairo_t *cr, PbCell cell, PbColor color, double progress);
/* Pieces of a crate or a vine. */
void match3_draw_splinters (cairo_t *cr, PbCell cell, PbColor color, double progress);
void match3_draw_breaking_lock (cairo_t *cr, PbCell cell, double progress);
/* The rays that gather where a special is made. */
void match3_draw_birth (cairo_t *cr, PbPoint centre, double progress);
/* @board is the one that is about to be hit. */
void match3_draw_blast (cairo_t *cr, const Match3Board *board, Match3Blast blast, double progress);

/* How large a vine at @cell has grown by @moment: 1 unless it is new. */
double match3_get_growth (const PbMoment *moment, PbCell cell);
/* What trails the recent events: acorns that come and go, portals and fuses that flare, and word of
 * a shuffle or a bonus. */
void match3_draw_aftermath (cairo_t *cr, const PbScene *scene, const PbMoment *moment);
