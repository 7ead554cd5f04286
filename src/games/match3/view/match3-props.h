/* The pictures of the optional mechanics. Each is about one unit wide around the origin. */

#pragma once

#include "match3-layers.h"
#include "pb-draw.h"

#define MATCH3_WOOD_COLOR 0xc98f4e
#define MATCH3_VINE_COLOR 0x3f9b3a
#define MATCH3_STEEL_COLOR 0x8b95a3
#define MATCH3_JELLY_COLOR 0x4cc3f0
#define MATCH3_FIRE_COLOR 0xff9a2e
#define MATCH3_STAR_COLOR 0xffc828

/* A fuse with no more moves than these is short, and about to burn down. */
#define MATCH3_SHORT_FUSE 5
#define MATCH3_URGENT_FUSE 2

void match3_draw_jelly (cairo_t *cr, const PbTheme *theme, int n_layers);
void match3_draw_crate (cairo_t *cr, int n_points);
void match3_draw_stone (cairo_t *cr);
void match3_draw_vine (cairo_t *cr);
void match3_draw_acorn (cairo_t *cr);
void match3_draw_lock (cairo_t *cr);
/* What lies on the tile that has a fuse. */
void match3_draw_fuse (cairo_t *cr, int n_moves);
/* The same alone, and without a number. */
void match3_draw_fuse_icon (cairo_t *cr);
/* The hollow by which the editor tells an empty start from a random tile. */
void match3_draw_empty_start (cairo_t *cr, const PbTheme *theme);
/* The dashed outline by which the editor shows that a hole can be painted on. */
void match3_draw_hole (cairo_t *cr, const PbTheme *theme, double alpha);
/* What lies behind the tile of a special, in that tile's @color. Returns the size for the tile. */
double match3_draw_special (cairo_t *cr, Match3Thing special, PbColor color);
