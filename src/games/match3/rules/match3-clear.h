/* One clear step on a board with layers: what it reaches, and what that does. None of it is left to
 * chance, so bots and views can work it out beforehand. */

#pragma once

#include "match3-level.h"

/* A special going off. */
typedef struct
{
  PbCell cell;
  PbArea area;      /* within the board */
  Match3Tile color; /* if not MATCH3_EMPTY, only tiles of this colour are hit */
} Match3Blast;

/* A special that a run leaves. */
typedef struct
{
  PbCell cell;
  Match3Thing special;
  Match3Tile tile;
} Match3Birth;

typedef struct
{
  Match3Marks matched;
  Match3Marks hit; /* the matched cells, the crates beside them, and all that a blast covers */
  guint columns;   /* a bit for each in which something is hit */
  int n_set_off;   /* specials, and tiles that go off as one */
  int n_blasts;
  Match3Blast blasts[MATCH3_MAX_CELLS + 2];
  int n_births;
  Match3Birth births[MATCH3_MAX_CELLS / 4];
} Match3Clear;

/* What a clear step has taken. */
typedef struct
{
  int tiles[MATCH3_N_TILES];
  int n_tiles;
  int jelly;       /* layers */
  int jelly_cells; /* those that have lost their last layer */
  int crate_points;
  int crates; /* those that are gone, vines among them */
  int vines;
  int locks;
  int specials; /* set off */
} Match3Haul;

/* @swap is the swap that has just been made, or NULL in a cascade; its tile has gone from a to b.
 * Returns FALSE if there is nothing to clear. */
gboolean match3_clear_plan (Match3Clear *clear,
                            const Match3Board *board,
                            const Match3Layers *layers,
                            const Match3Swap *swap,
                            gboolean makes_specials);

/* Takes out what is hit and leaves the new specials. Nothing falls yet. Adds to @haul. */
void match3_clear_apply (const Match3Clear *clear,
                         Match3Board *board,
                         Match3Layers *layers,
                         Match3Haul *haul);
