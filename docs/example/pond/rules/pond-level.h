/* A level of Pond: lily pads and rocks in the water, a frog, and flies on some of the pads. */

#pragma once

#include "pb-game.h"
#include "pb-grid.h"

#define POND_MIN_SIDE 3
#define POND_MAX_SIDE 12

typedef enum
{
  POND_LAYER_BOARD,
  POND_LAYER_FLIES,
} PondLayer;

/* The values of POND_LAYER_BOARD. */
typedef enum
{
  POND_WATER,
  POND_PAD,
  POND_ROCK,
  POND_FROG, /* the pad that the frog starts on */
} PondTile;

typedef struct
{
  PbGrid grid;
  int hops;
} PondLevel;

extern const PbGridLayer pond_layers[];
extern const PbParam pond_params[];

/* See PbGame. */
gpointer pond_level_read (const PbReader *data);
gpointer pond_level_copy (gconstpointer body);
void pond_level_check (gconstpointer body, PbProblems *problems);
