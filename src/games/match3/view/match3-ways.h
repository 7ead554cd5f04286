/* The way that each tile and acorn takes in a clear step, cell by cell.
 *
 * The rules move one thing after another. Here all move at once, a cell in each *beat*, and none
 * sets out for a cell before the one ahead has set out from it.
 */

#pragma once

#include "match3-rules.h"

typedef enum
{
  MATCH3_HOP_FALL, /* either cell may be one that it falls past */
  MATCH3_HOP_SLIDE,
  MATCH3_HOP_PORTAL,
  MATCH3_HOP_ENTER, /* from the cell above a spawner */
  MATCH3_HOP_LEAVE, /* to the cell below an exit */
} Match3HopKind;

typedef struct
{
  Match3HopKind kind;
  PbCell from;
  PbCell to;
  int beat; /* in which it is made, from 0 */
} Match3Hop;

typedef struct
{
  Match3Stack stack; /* as the clear has left it */
  gboolean enters;
  gboolean is_queued; /* it enters from the queue of its first column */
  PbCell start;       /* where it is after the clear, or else its spawner */
  GArray *hops;       /* of Match3Hop; none if it stays */
} Match3Way;

typedef struct
{
  Match3Clear clear;
  Match3Board board; /* with its layers: after the clear, before the fall */
  Match3Layers layers;
  GPtrArray *ways; /* a Match3Way for everything that is loose then, and for all that enters */
  int n_beats;
} Match3Ways;

/* @state is MATCH3_CLEARING. */
Match3Ways *match3_ways_new (const Match3State *state, const Match3Level *level);
void match3_ways_free (Match3Ways *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Match3Ways, match3_ways_free)

/* The last hop that has begun by @beat, or else the first; NULL if there is none. */
const Match3Hop *match3_way_find_hop (const Match3Way *way, double beat);
