/* Who blocks whom. Removing a path never blocks another, so this graph decides the whole puzzle:
 * it can be cleared exactly when the graph has no cycle. */

#pragma once

#include <glib.h>

typedef struct
{
  gint16 blocker;
  gint16 distance; /* in cells from the head; 1 is next to it */
} PathBlock;

typedef struct
{
  int first_block; /* into PathGraph.blocks */
  int n_blocks;
  int first_waiter; /* into PathGraph.waiters */
  int n_waiters;
  int wave;          /* 1 if it is free at the start, 2 if wave 1 frees it, and so on; 0 if never */
  int next_in_cycle; /* the blocker that continues a deadlock through it, or -1 */
  int last_blocked;  /* while building: so that a line crossed twice counts once */
} PathNode;

typedef struct
{
  int length;
  PathNode *nodes;
  GArray *blocks;  /* PathBlock: each line's blockers, the nearest first */
  gint16 *waiters; /* the lines that each line blocks */
  gint16 *order;   /* the lines that can be removed, wave by wave */
  int n_removable;
  int n_waves;
  GArray *cycles; /* int: the lowest line of each deadlock. No two deadlocks share a line. */
} PathGraph;

/* Add the blocks of line 0 first, then those of line 1 and so on; then finish. */
PathGraph *path_graph_new (int length);
void path_graph_add_block (PathGraph *graph, int line, int blocker, int distance);
void path_graph_finish (PathGraph *graph);
void path_graph_free (PathGraph *graph);

static inline PathBlock
path_graph_block (const PathGraph *graph, int line, int index)
{
  return g_array_index (graph->blocks, PathBlock, graph->nodes[line].first_block + index);
}

static inline int
path_graph_waiter (const PathGraph *graph, int line, int index)
{
  return graph->waiters[graph->nodes[line].first_waiter + index];
}
