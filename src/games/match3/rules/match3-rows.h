/* A board as a grid of layers, as levels keep it, and the way to and from its packed form. */

#pragma once

#include "match3-layers.h"
#include "pb-grid.h"

/* The symbols of "board": by Match3Tile, then by Match3Thing from the acorn on, then an empty
 * start. */
#define MATCH3_TILE_SYMBOLS "?RTGVBP"
#define MATCH3_THING_SYMBOLS "A.X#12345_"
#define MATCH3_EMPTY_START_VALUE ((int) sizeof (MATCH3_TILE_SYMBOLS MATCH3_THING_SYMBOLS) - 2)

typedef enum
{
  MATCH3_LAYER_BOARD,
  MATCH3_LAYER_JELLY,
  MATCH3_LAYER_LOCKS,
  MATCH3_LAYER_PLACED,
  MATCH3_LAYER_SPAWNERS,
  MATCH3_LAYER_FUSES,       /* the moves of each */
  MATCH3_LAYER_PORTAL_FROM, /* the two ends of a portal have one label */
  MATCH3_LAYER_PORTAL_TO,
  MATCH3_N_LAYERS,
} Match3Layer;

/* By Match3Layer. */
extern const PbGridLayer match3_grid_layers[];

/* An empty start is vacant, like a random tile, and has neither lock nor fuse. */
Match3Stack match3_stack_pack (PbStack stack);

/* Returns a grid even after a failure. */
PbGrid match3_grid_read (const PbReader *data);
void match3_grid_pack (const PbGrid *grid, Match3Board *board, Match3Layers *layers);
/* Sets the board, jelly, locks and specials of @grid, which has the board's size. An empty start
 * that is vacant stays one. */
void match3_grid_unpack (PbGrid *grid, const Match3Board *board, const Match3Layers *layers);
