/* Who waits for whom, and the order in which that lets lines leave.
 *
 * Without single-use turners, removing a path never blocks another, so this graph decides the whole
 * puzzle. With them it knows each exit line only up to the first, and takes the rest to be free: a
 * line that is stuck here is stuck in any play, but the waves are only a lower bound. */

#pragma once

#include "path-board.h"

typedef struct
{
  gint16 blocker;
  gint16 distance; /* in cells from the head; 1 is next to it */
} PathBlock;

/* All that lies ahead of one head. */
typedef struct
{
  int first_block; /* into PathGraph.blocks */
  int n_blocks;
  int length;        /* in steps, to where it ends */
  int straight;      /* the steps before it bends */
  int opens_after;   /* the most lines that a wall on it waits for */
  int wall;          /* that wall, if it has one */
  guint is_dead : 1; /* it ends in a wall that never opens, or in a loop */
  guint meets_piece : 1;
  guint meets_once : 1;
  guint meets_itself : 1;
} PathAim;

typedef struct
{
  int first_waiter; /* into PathGraph.waiters */
  int n_waiters;
  int wave; /* 1 if it can leave at the start, 2 if wave 1 frees it, and so on; 0 if never */
  int head; /* the first of its own to come free */
  int next_in_cycle; /* the blocker or the partner that continues a deadlock through it, or -1 */
  int shut_wall;     /* a wall that is all that it waits for when no more can leave, or -1 */
  int last_blocked;  /* while building: so that a line crossed twice counts once */
} PathNode;

struct _PathGraph
{
  int length;
  PathNode *nodes; /* by line */
  PathAim *aims;   /* by head */
  GArray *blocks;  /* PathBlock: each head's blockers, the nearest first */
  gint16 *waiters; /* the heads that each line blocks */
  gint16 *order;   /* the lines that can be removed, wave by wave; then the others */
  int n_removable;
  int n_waves;
  GArray *cycles; /* int: the lowest line of each deadlock. No two deadlocks share a line. */
};

/* Of a level that is prepared in all else. */
PathGraph *path_graph_new (const PathLevel *level);
/* Of the whole exit lines by which @board has been cleared. A line that passes where a turner stood
 * waits for the one that used it up. */
PathGraph *path_graph_new_for_win (const PathBoard *board);
void path_graph_free (PathGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathGraph, path_graph_free)

/* Whether every head of @line is dead. */
gboolean path_graph_is_dead (const PathGraph *graph, const PathLevel *level, int line);

static inline PathBlock
path_graph_block (const PathGraph *graph, int head, int index)
{
  return g_array_index (graph->blocks, PathBlock, graph->aims[head].first_block + index);
}

static inline int
path_graph_waiter (const PathGraph *graph, int line, int index)
{
  return graph->waiters[graph->nodes[line].first_waiter + index];
}
