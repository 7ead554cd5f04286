/* The shape of a generated board and what lies on it. All of it mirrors left to right, but for
 * portals and the jelly behind them. */

#pragma once

#include "match3-rows.h"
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

/* What stands between the tiles and a part of the board. Jelly then lies only in that part. */
typedef enum
{
  MATCH3_STRUCTURE_NONE,
  MATCH3_STRUCTURE_LEDGES, /* of crates */
  MATCH3_STRUCTURE_STRONG_LEDGES,
  MATCH3_STRUCTURE_STONES,
  MATCH3_STRUCTURE_DAM,      /* crates from side to side, above cells that start empty */
  MATCH3_STRUCTURE_SPAWNERS, /* in only some columns */
  MATCH3_STRUCTURE_ROOMS,    /* two, joined by portals */
} Match3Structure;

typedef struct
{
  Match3Shape shape;
  Match3Structure structure;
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
  int n_fuses; /* of MATCH3_MAX_FUSE moves */
} Match3Motif;

/* Draws @motif on @grid, a blank one of match3_grid_layers. An empty motif takes nothing from
 * @rng. */
void match3_motif_draw (const Match3Motif *motif, PbGrid *grid, PbRng *rng);
