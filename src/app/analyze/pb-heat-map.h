/* A level with a disc on each cell, as large as the count there. It emits "activated" (int col,
 * int row) when a cell with a count is clicked. */

#pragma once

#include "pb-heat.h"

#include <gtk/gtk.h>

#define PB_TYPE_HEAT_MAP (pb_heat_map_get_type ())
G_DECLARE_FINAL_TYPE (PbHeatMap, pb_heat_map, PB, HEAT_MAP, GtkWidget)

/* Copies what it needs of @heat, which is of @level. */
void pb_heat_map_show (PbHeatMap *self, PbLevel *level, const PbHeat *heat, int event_type);
/* The same for @counts of @n_runs, one for each cell of the board, row by row. */
void pb_heat_map_show_counts (PbHeatMap *self, PbLevel *level, const gint64 *counts, gint64 n_runs);
/* The same for how many of @n_lost runs each cell was marked in. */
void
pb_heat_map_show_lost_runs (PbHeatMap *self, PbLevel *level, const gint64 *counts, gint64 n_lost);
/* A sentence on how to read what is shown. */
char *pb_heat_map_dup_caption (PbHeatMap *self);

/* Lists the heat maps of @game. Returns the event type of each entry, as a GArray of int. */
GArray *pb_drop_down_set_heat_types (GtkDropDown *drop_down, const PbGame *game);
