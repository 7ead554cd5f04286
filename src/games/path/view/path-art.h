/* Drawing arrows. */

#pragma once

#include "path-level.h"
#include "pb-view.h"

PbColor path_art_color (const PathLevel *level, int index, const PbTheme *theme);

/* The board, its shape and its background picture. */
void path_art_draw_board (cairo_t *cr, const PbScene *scene);

/* Draws a line as it stands after sliding @travel cells along its own curve and on past its head.
 */
void path_art_draw_line (cairo_t *cr, const PathLine *line, PbColor color, double travel);
/* The same with no travel, but faster from the second time on. */
void path_art_draw_resting (cairo_t *cr, const PbScene *scene, const PathLine *line, PbColor color);
/* A glow to lie under a line. */
void path_art_draw_halo (cairo_t *cr, const PathLine *line, PbColor color, double alpha);

gboolean path_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id);
