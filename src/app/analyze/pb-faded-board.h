/* A level's board that fills a widget, as the ground for figures that are drawn on its cells. */

#pragma once

#include "pb-draw.h"
#include "pb-level.h"

#include <gtk/gtk.h>

/* From cells to the pixels of @widget. */
cairo_matrix_t pb_faded_board_get_placement (GtkWidget *widget, const PbLevel *level);
/* The cell at a point of @widget. It may lie off the board. */
PbCell pb_faded_board_pick (GtkWidget *widget, const PbLevel *level, double x, double y);
/* Draws the board, and returns a context in cell units to draw on it with. */
cairo_t *pb_faded_board_append (GtkWidget *widget, GtkSnapshot *snapshot, const PbLevel *level);
/* Draws @cells again on that context, in their full colours. */
void
pb_faded_board_reveal (GtkWidget *widget, cairo_t *cr, const PbLevel *level, const GArray *cells);

/* From yellow at 0 to red at 1. */
PbColor pb_heat_color (double heat);
