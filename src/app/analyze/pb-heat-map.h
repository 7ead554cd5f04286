/* A level with a disc on each cell, as large as the count there. It emits "activated" (int col,
 * int row) when a cell with a count is clicked. */

#pragma once

#include "pb-heat.h"

#include <gtk/gtk.h>

#define PB_TYPE_HEAT_MAP (pb_heat_map_get_type ())
G_DECLARE_FINAL_TYPE (PbHeatMap, pb_heat_map, PB, HEAT_MAP, GtkWidget)

/* Copies what it needs of @heat, which is of @level. Returns the greatest count per 100 runs. */
double pb_heat_map_show (PbHeatMap *self, PbLevel *level, const PbHeat *heat, int event_type);
