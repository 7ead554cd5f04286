/* The things on a board that suggestions may change, each of which makes a figure of its own.
 *
 * Holes, stones, empty starts, spawners, portals, fuses and queues make a level what it is, and are
 * not among them.
 */

#pragma once

#include "match3-level.h"

/* These are also the layers of match3_dup_layout(). */
typedef enum
{
  MATCH3_STUFF_SHAPE, /* only a layer */
  MATCH3_STUFF_JELLY,
  MATCH3_STUFF_CRATES,
  MATCH3_STUFF_VINES,
  MATCH3_STUFF_LOCKS,
  MATCH3_STUFF_ACORNS,
  MATCH3_STUFF_SPECIALS, /* its depths are Match3Thing */
  MATCH3_STUFF_TILES,    /* the painted ones; its depths are Match3Tile */
  MATCH3_N_STUFFS,
} Match3Stuff;

static inline gboolean
match3_stuff_is_blocker (Match3Stuff stuff)
{
  return stuff >= MATCH3_STUFF_CRATES && stuff <= MATCH3_STUFF_LOCKS;
}

static inline gboolean
match3_stuff_is_obstacle (Match3Stuff stuff)
{
  return stuff == MATCH3_STUFF_JELLY || match3_stuff_is_blocker (stuff);
}

/* Its layers or points at @cell of a prepared @level, or 0. */
int match3_stuff_get_depth (Match3Stuff stuff, const Match3Level *level, PbCell cell);
/* Changes only the grid. What leaves a tile's place leaves a "?". */
void match3_stuff_set_depth (Match3Stuff stuff, Match3Level *level, PbCell cell, int depth);
int match3_stuff_count_cells (Match3Stuff stuff, const Match3Level *level);
/* Whether @cell is the first of its column, going by @step, that is no hole. */
gboolean match3_is_column_end (const Match3Level *level, PbCell cell, int step);
