/* A map under construction. Whatever is put on it appears at its twin cell too. */

#pragma once

#include "pb-rng.h"
#include "thuai6-level.h"

/* All but the border. */
#define THUAI6_GROUNDS ((PbArea){ 1, 1, THUAI6_SIDE - 2, THUAI6_SIDE - 2 })

typedef struct
{
  Thuai6Map map;
  guint8 claimed[THUAI6_SIDE][THUAI6_SIDE]; /* by a structure, its inside included */
  PbFlip symmetry;
  PbRng rng;
} Thuai6Plot;

/* The eight cells around one, in a circle. */
extern const PbCell thuai6_ring[8];

/* Bare land within a wall. */
void thuai6_plot_init (Thuai6Plot *plot, PbFlip symmetry, guint64 seed);

/* How many cells one thuai6_plot_put() sets. */
static inline int
thuai6_plot_count_copies (const Thuai6Plot *plot)
{
  return plot->symmetry == PB_FLIP_NONE ? 1 : 2;
}

static inline PbArea
thuai6_plot_grow (PbArea area, int margin)
{
  return (PbArea){ area.col - margin, area.row - margin, area.cols + 2 * margin,
                   area.rows + 2 * margin };
}

/* The edge of @area that lies in pb_directions[@direction % 4]. */
PbArea thuai6_plot_get_side (PbArea area, int direction);

/* Without symmetry, a cell is its own twin. */
PbCell thuai6_plot_get_twin (const Thuai6Plot *plot, PbCell cell);
PbCell thuai6_plot_pick_cell (Thuai6Plot *plot, PbArea area);

void thuai6_plot_put (Thuai6Plot *plot, PbCell cell, Thuai6Code code);
void thuai6_plot_fill (Thuai6Plot *plot, PbArea area, Thuai6Code code);
void thuai6_plot_claim (Thuai6Plot *plot, PbArea area);

/* Tries to move @area to a random place that lies @margin cells from all that is claimed, and from
 * its own twin, and to claim it. */
gboolean thuai6_plot_find_site (Thuai6Plot *plot, PbArea *area, int margin);

/* A chest stands against one stretch of wall, and all else in the open. Neither closes a way. */
gboolean thuai6_plot_suits (const Thuai6Plot *plot, PbCell cell, Thuai6Code code);
/* A round patch of grass on the open land around @centre. */
void thuai6_plot_add_tuft (Thuai6Plot *plot, PbCell centre);
