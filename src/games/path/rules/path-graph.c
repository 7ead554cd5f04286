#include "path-graph.h"

/* Takes lines away as play would, in the order in which they come free. */
typedef struct
{
  PathGraph *graph;
  int *n_blockers; /* that are still there; -1 once the line itself is queued */
  int n_queued;
  int n_taken;
} Peeling;

PathGraph *
path_graph_new (int length)
{
  PathGraph *graph = g_new0 (PathGraph, 1);

  graph->length = length;
  graph->nodes = g_new (PathNode, length);
  graph->order = g_new (gint16, length);
  graph->blocks = g_array_new (FALSE, FALSE, sizeof (PathBlock));
  graph->cycles = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < length; i++)
    graph->nodes[i] = (PathNode){ .next_in_cycle = -1, .last_blocked = -1 };
  return graph;
}

void
path_graph_free (PathGraph *graph)
{
  g_free (graph->nodes);
  g_free (graph->waiters);
  g_free (graph->order);
  g_array_unref (graph->blocks);
  g_array_unref (graph->cycles);
  g_free (graph);
}

void
path_graph_add_block (PathGraph *graph, int line, int blocker, int distance)
{
  PathBlock block = { (gint16) blocker, (gint16) distance };

  if (graph->nodes[blocker].last_blocked == line)
    return;

  if (graph->nodes[line].n_blocks++ == 0)
    graph->nodes[line].first_block = (int) graph->blocks->len;
  graph->nodes[blocker].last_blocked = line;
  graph->nodes[blocker].n_waiters++;
  g_array_append_val (graph->blocks, block);
}

static void
list_waiters (PathGraph *graph)
{
  int end = 0;

  graph->waiters = g_new (gint16, graph->blocks->len);
  for (int line = 0; line < graph->length; line++)
    graph->nodes[line].first_waiter = end += graph->nodes[line].n_waiters;

  /* Each list is filled from its end, which leaves first_waiter at its start. */
  for (int line = graph->length - 1; line >= 0; line--)
    for (int i = 0; i < graph->nodes[line].n_blocks; i++)
      graph->waiters[--graph->nodes[path_graph_block (graph, line, i).blocker].first_waiter] =
        (gint16) line;
}

static void
enqueue (Peeling *peeling, int line, int wave)
{
  peeling->n_blockers[line] = -1;
  peeling->graph->nodes[line].wave = wave;
  peeling->graph->order[peeling->n_queued++] = (gint16) line;
}

static void
peel (Peeling *peeling)
{
  const PathGraph *graph = peeling->graph;

  while (peeling->n_taken < peeling->n_queued)
    {
      int line = graph->order[peeling->n_taken++];
      int wave = graph->nodes[line].wave;

      for (int i = 0; i < graph->nodes[line].n_waiters; i++)
        {
          int waiter = path_graph_waiter (graph, line, i);

          if (peeling->n_blockers[waiter] > 0 && --peeling->n_blockers[waiter] == 0)
            enqueue (peeling, waiter, wave > 0 ? wave + 1 : 0);
        }
    }
}

static int
nearest_stuck_blocker (const Peeling *peeling, int line)
{
  int i = 0;

  while (peeling->n_blockers[path_graph_block (peeling->graph, line, i).blocker] < 0)
    i++;
  return path_graph_block (peeling->graph, line, i).blocker;
}

/* Every stuck line has a stuck blocker, so following them from @start must come round. */
static void
take_cycle (Peeling *peeling, int start)
{
  PathGraph *graph = peeling->graph;
  int slow = nearest_stuck_blocker (peeling, start);
  int fast = nearest_stuck_blocker (peeling, slow);
  int lowest;

  while (slow != fast)
    {
      slow = nearest_stuck_blocker (peeling, slow);
      fast = nearest_stuck_blocker (peeling, nearest_stuck_blocker (peeling, fast));
    }

  lowest = slow;
  for (int line = slow; graph->nodes[line].next_in_cycle < 0;
       line = graph->nodes[line].next_in_cycle)
    {
      graph->nodes[line].next_in_cycle = nearest_stuck_blocker (peeling, line);
      lowest = MIN (lowest, line);
    }
  g_array_append_val (graph->cycles, lowest);

  /* As if it were mended, to find the deadlocks that do not depend on it. */
  for (int line = slow; peeling->n_blockers[line] >= 0; line = graph->nodes[line].next_in_cycle)
    enqueue (peeling, line, 0);
  peel (peeling);
}

void
path_graph_finish (PathGraph *graph)
{
  g_autofree int *n_blockers = g_new0 (int, graph->length);
  Peeling peeling = { graph, n_blockers };

  list_waiters (graph);
  for (int line = 0; line < graph->length; line++)
    if ((n_blockers[line] = graph->nodes[line].n_blocks) == 0)
      enqueue (&peeling, line, 1);

  peel (&peeling);
  graph->n_removable = peeling.n_taken;
  graph->n_waves = peeling.n_taken > 0 ? graph->nodes[graph->order[peeling.n_taken - 1]].wave : 0;

  for (int line = 0; line < graph->length; line++)
    while (n_blockers[line] > 0)
      take_cycle (&peeling, line);
}
