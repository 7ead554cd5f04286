/* A board as a grid of layers, as levels keep it, and the way to and from its packed form. */

#pragma once

#include "match3-layers.h"
#include "pb-grid.h"

/* The symbols of "board": by Match3Tile, and then by Match3Thing from the acorn on. */
#define MATCH3_TILE_SYMBOLS "?RTGVBP"
#define MATCH3_THING_SYMBOLS "A.#123"

#define MATCH3_NAMES(...)                                                                          \
  .names = (const char *const[]) { NULL, __VA_ARGS__ }

/* The layers after "board". X is given a layer's name in Match3Layer, its key, its label, and the
 * other members of its PbGridLayer. */
#define MATCH3_EACH_LAYER(X)                                                                       \
  X (JELLY, "jelly", N_ ("Jelly"), .symbols = ".12", MATCH3_NAMES ("jelly-1", "jelly-2"),          \
     .lies_on = MATCH3_TILE_SYMBOLS "A#123", .height = -1)                                         \
  X (LOCKS, "locks", N_ ("Locks"), .symbols = ".L", MATCH3_NAMES ("lock"),                         \
     .lies_on = MATCH3_TILE_SYMBOLS, .height = 1)                                                  \
  X (PLACED, "placed", N_ ("Placed specials"), .symbols = ".-|*@",                                 \
     MATCH3_NAMES ("row-clearer", "column-clearer", "bomb", "color-clearer"),                      \
     .directions = "-|-|", .lies_on = MATCH3_TILE_SYMBOLS)

#define MATCH3_LAYER_NAME(name, ...) MATCH3_LAYER_##name,

typedef enum
{
  MATCH3_LAYER_BOARD,
  MATCH3_EACH_LAYER (MATCH3_LAYER_NAME) MATCH3_N_LAYERS,
} Match3Layer;

/* One cell in the rules' own types. Zeroed, it is a random tile. */
typedef struct
{
  Match3Tile tile;
  Match3Cell cell;
} Match3Stack;

/* By Match3Layer. */
extern const PbGridLayer match3_grid_layers[];

static inline Match3Stack
match3_stack_at (const Match3Board *board, const Match3Layers *layers, PbCell cell)
{
  return (Match3Stack){ match3_board_get (board, cell), match3_layers_get (layers, cell) };
}

Match3Stack match3_stack_pack (PbStack stack);

/* Returns a grid even after a failure. */
PbGrid match3_grid_read (const PbReader *data);
void match3_grid_pack (const PbGrid *grid, Match3Board *board, Match3Layers *layers);
/* Sets those layers of @grid, which has the board's size, that the packed form holds. */
void match3_grid_unpack (PbGrid *grid, const Match3Board *board, const Match3Layers *layers);
