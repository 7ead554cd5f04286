/* Blocks, pieces and the upgrades' emblems, in cell units. */

#pragma once

#include "pb-draw.h"
#include "tetris-level.h"

PbColor tetris_get_kind_color (TetrisKind kind);
/* That of its category. White can be read on it. */
PbColor tetris_get_upgrade_color (TetrisUpgrade upgrade);

/* The block of the unit square at @corner. Each kind has a mark of its own beside its colour. */
void tetris_draw_block (cairo_t *cr, TetrisKind kind, PbPoint corner, double alpha);
/* A piece as it spawns, around @centre, with blocks of the side @size. */
void tetris_draw_piece (cairo_t *cr, TetrisKind kind, PbPoint centre, double size);
/* The well's visible rows with their blocks. */
void tetris_draw_well (cairo_t *cr, const PbTheme *theme, const TetrisBoard *board);
/* The same in two halves, which are kept as pixels: for a canvas. */
void tetris_draw_kept_well (cairo_t *cr, const PbTheme *theme);
void tetris_draw_kept_blocks (cairo_t *cr, const TetrisBoard *board);
/* One unit wide around the origin. */
void tetris_draw_emblem (cairo_t *cr, TetrisUpgrade upgrade);
