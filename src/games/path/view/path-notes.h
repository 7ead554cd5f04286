/* What is drawn and said about who blocks whom: exit lines, deadlocks, overlays and hover texts. */

#pragma once

#include "path-art.h"

extern const PbOverlay path_overlays[];

/* The head that the pointer means: the nearer one of the sound line under it, or PATH_NONE. */
int path_notes_find_hovered (const PbScene *scene, const PathBoard *board);
/* To lie under the arrows: glows for the group of @head, and for all that is in its way. */
void path_notes_draw_halos (cairo_t *cr, const PbScene *scene, const PathBoard *board, int head);
/* The whole exit lines that a click on @head would try, with where each stops. */
void path_notes_draw_exits (cairo_t *cr, const PbScene *scene, const PathBoard *board, int head);

/* In Edit */

/* Whether a line is in a deadlock, or runs into a wall or a loop that it can never pass. */
gboolean path_notes_is_trapped (const PathLevel *level, int index);
/* Gives @looks the colours of the overlays that are on. */
void path_notes_tint (const PbScene *scene, PathLook *looks);
/* Those overlays, and what traps each trapped line. */
void path_notes_draw (cairo_t *cr, const PbScene *scene);
char *path_notes_describe_cell (gconstpointer body, PbCell cell);
