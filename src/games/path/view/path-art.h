/* Drawing the board and its arrows. */

#pragma once

#include "path-track.h"
#include "pb-view.h"

/* Around the board, in cells. */
#define PATH_MARGIN 0.6

/* What tells one arrow from another. */
typedef struct
{
  PbColor color;
  int tag; /* 1 for the first group of linked paths, which is lettered A; 0 without a partner */
} PathLook;

/* One for each line. Free them with g_free(). */
PathLook *path_art_list_looks (const PathLevel *level, const PbTheme *theme);
/* The palette's colours, over and over. */
PbColor path_art_nth_color (int index);

/* The board, its shape and its background picture. */
void path_art_draw_board (cairo_t *cr, const PbScene *scene);

/* Draws @line as it stands after sliding @travel cells along its @track, into whose end it
 * vanishes. */
void path_art_draw_sliding (cairo_t *cr,
                            const PathLine *line,
                            const PathTrack *track,
                            PathLook look,
                            double travel);
void path_art_draw_resting (cairo_t *cr, const PbScene *scene, const PathLine *line, PathLook look);
/* A glow to lie under a line. */
void path_art_draw_halo (cairo_t *cr, const PathLine *line, PbColor color, double alpha);

gboolean path_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id);
