/* The ways that tiles can take on a board: which cell feeds which, and where things enter and
 * leave. They follow from the level, and play never changes them. */

#pragma once

#include "match3-layers.h"
#include "pb-grid.h"

#define MATCH3_MAX_PORTALS 255
#define MATCH3_NOWHERE (-1)

typedef enum
{
  MATCH3_GRAVITY_THROUGH,
  MATCH3_GRAVITY_STOP,
  MATCH3_GRAVITY_SLIDE,
} Match3Gravity;

typedef struct
{
  PbCell from;
  PbCell to;
} Match3Portal;

typedef struct
{
  Match3Gravity gravity;
  int n_portals;
  Match3Portal portals[MATCH3_MAX_PORTALS];

  /* By Match3Spot: where a fall goes on and comes from, or MATCH3_NOWHERE. Holes are on the way
   * like any cell. Following either always comes to an end. */
  gint16 next[MATCH3_MAX_CELLS];
  gint16 previous[MATCH3_MAX_CELLS];

  Match3Marks spawners;
  Match3Marks exits; /* where acorns are collected */
  Match3Marks portal_starts;
  Match3Marks portal_ends;
  Match3Marks
    loops; /* a fall from these would come back, so their portals are left out of the way */
  Match3Marks indirect; /* no fall straight down from a spawner leads to these */

  /* An acorn's way to an exit: its fall if that leads to one, and else with the fewest steps aside,
   * by a slide or a swap. It goes straight down but at the @turns, and from these to @onward, which
   * is MATCH3_NOWHERE at an exit and where there is no way. */
  Match3Marks turns;
  gint16 onward[MATCH3_MAX_CELLS];
} Match3Routes;

/* @grid has match3_grid_layers and whole portals, and @board and @layers are its packed form. */
void match3_routes_init (Match3Routes *routes,
                         Match3Gravity gravity,
                         const PbGrid *grid,
                         const Match3Board *board,
                         const Match3Layers *layers);

/* Fills @portals from a @grid whose portals are whole, in their order. Returns how many. */
int match3_grid_list_portals (const PbGrid *grid, Match3Portal *portals);
