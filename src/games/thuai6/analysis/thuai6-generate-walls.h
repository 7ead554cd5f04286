/* The structures of a generated map. Each has a free lane all around it, so none closes a way. */

#pragma once

#include "thuai6-generate-plot.h"

/* Adds a building and its twin. @number counts them from 0, and decides their plan and their doors.
 * Returns FALSE if there is no room; otherwise @area is where the building stands. */
gboolean thuai6_plot_add_building (Thuai6Plot *plot, int number, PbArea *area);

/* Adds a free-standing wall and its twin, if there is room. */
void thuai6_plot_add_loose_wall (Thuai6Plot *plot);
