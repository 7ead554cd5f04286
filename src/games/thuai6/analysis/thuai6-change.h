/* The strokes by which a designer would change a map.
 *
 * Each works at one place, which it picks by the plot's chance, and leaves the mirror images to its
 * caller. It returns FALSE if it finds nothing to do, and may then leave the map half changed.
 */

#pragma once

#include "thuai6-generate-plot.h"

typedef gboolean (*Thuai6Stroke) (Thuai6Plot *plot);

/* Picks one of the cells within the border for which @fits holds. */
gboolean thuai6_plot_pick_fitting (Thuai6Plot *plot,
                                   gboolean (*fits) (const Thuai6Plot *plot, PbCell cell),
                                   PbCell *picked);

/* thuai6-change-walls.c */

gboolean thuai6_open_window (Thuai6Plot *plot);
gboolean thuai6_close_window (Thuai6Plot *plot);
/* Only in a building that has one. */
gboolean thuai6_open_door (Thuai6Plot *plot);
gboolean thuai6_close_door (Thuai6Plot *plot);
/* A window or a door, along its wall. */
gboolean thuai6_move_opening (Thuai6Plot *plot);
gboolean thuai6_lengthen_wall (Thuai6Plot *plot);
gboolean thuai6_shorten_wall (Thuai6Plot *plot);

/* thuai6-change-grounds.c */

gboolean thuai6_grow_grass (Thuai6Plot *plot);
gboolean thuai6_trim_grass (Thuai6Plot *plot);
/* A new patch, a few steps from a generator. */
gboolean thuai6_plant_grass (Thuai6Plot *plot);
/* Away from the others, which lengthens the tricker's round. */
gboolean thuai6_move_generator_out (Thuai6Plot *plot);
gboolean thuai6_move_generator_in (Thuai6Plot *plot);
gboolean thuai6_move_chest (Thuai6Plot *plot);
