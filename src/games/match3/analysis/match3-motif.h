/* The shape of a generated board and what lies on it. All of it mirrors left to right. */

#pragma once

#include "match3-layers.h"
#include "pb-analyzable.h"

/* Any shape but the rectangle needs this many rows and columns. */
#define MATCH3_MIN_SHAPED_SIDE 6

typedef enum
{
  MATCH3_SHAPE_RECTANGLE,
  MATCH3_SHAPE_ROUNDED,
  MATCH3_SHAPE_DIAMOND,
  MATCH3_SHAPE_CROSS,
  MATCH3_SHAPE_RING,
  MATCH3_SHAPE_HOURGLASS,
  MATCH3_SHAPE_BUTTERFLY,
  MATCH3_SHAPE_HEART,
  MATCH3_SHAPE_PYRAMID,
  MATCH3_SHAPE_ARCH,
  MATCH3_SHAPE_WINDOWS,
  MATCH3_SHAPE_VARIED, /* any of the others but the rectangle */
} Match3Shape;

/* By Match3Shape. */
extern const PbChoice match3_shapes[];

typedef struct
{
  Match3Shape shape;
  /* Of the board's cells. A pattern comes as near as it can while it stays whole. */
  int jelly_percent;
  int crate_percent;
  int lock_percent;
  /* At the heart of the pattern; it thins out from there. */
  int jelly_layers;
  int crate_points;
  /* An odd number is rounded up where the board has no middle column with room. */
  int n_vines;
  int n_acorns;
  int n_specials;
} Match3Motif;

/* Draws @motif for a board of the size of @board. An empty motif takes nothing from @rng. */
Match3Layers match3_motif_draw (const Match3Motif *motif, const Match3Board *board, PbRng *rng);
