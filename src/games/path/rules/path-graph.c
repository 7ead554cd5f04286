#include "path-graph.h"

#include "path-walk.h"

/* What a peeling knows of one line. */
typedef struct
{
  int n_obstacles[2]; /* by PathEnd: blockers that are still there, one for all walls, and death */
  int next_walled[2]; /* likewise: the next head whose walls open at the same count */
  int first_walled;  /* not of this line: the first head whose walls open at a count of its index */
  int n_ready;       /* of the group that it leads */
  gboolean is_ready; /* it has a free head */
  gboolean is_queued;
} Tally;

/* Takes lines away as play would, in the order in which they come free. */
typedef struct
{
  const PathLevel *level;
  PathGraph *graph;
  Tally *tallies;
  int n_queued;
  int n_taken;
  gboolean ignores_walls;
} Peeling;

/* Building */

static PathGraph *
graph_new (int length)
{
  PathGraph *graph = g_new0 (PathGraph, 1);

  graph->length = length;
  graph->nodes = g_new (PathNode, length);
  graph->aims = g_new0 (PathAim, 2 * (gsize) length);
  graph->order = g_new (gint16, length);
  graph->blocks = g_array_sized_new (FALSE, FALSE, sizeof (PathBlock), 4 * length);
  graph->cycles = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < length; i++)
    graph->nodes[i] = (PathNode){ .next_in_cycle = -1, .shut_wall = -1, .last_blocked = -1 };
  return graph;
}

void
path_graph_free (PathGraph *graph)
{
  g_free (graph->nodes);
  g_free (graph->aims);
  g_free (graph->waiters);
  g_free (graph->order);
  g_array_unref (graph->blocks);
  g_array_unref (graph->cycles);
  g_free (graph);
}

/* All blocks of one head must be added before those of the next. */
static inline void
add_block (PathGraph *graph, const PathLevel *level, int head, int blocker, int distance)
{
  PathBlock block = { (gint16) blocker, (gint16) distance };

  if (blocker == PATH_NONE || graph->nodes[blocker].last_blocked == head)
    return;

  graph->nodes[blocker].last_blocked = head;
  graph->aims[head].meets_itself |= blocker == path_head_line (head);
  if (path_level_leader (level, blocker) == path_level_leader (level, path_head_line (head)))
    return;

  if (graph->aims[head].n_blocks++ == 0)
    graph->aims[head].first_block = (int) graph->blocks->len;
  graph->nodes[blocker].n_waiters++;
  g_array_append_val (graph->blocks, block);
}

/* For a level in which every exit line runs straight to the board's edge. Each edit comes here. */
static void
add_straight_aim (PathGraph *graph, const PathLevel *level, int head)
{
  PbCell cell = path_level_head_cell (level, head);
  PbCell direction = path_level_head_direction (level, head);
  const gint16 *owners = &level->owners[path_level_offset (level, cell)];
  int step = path_level_offset (level, direction);
  int length;

  if (direction.col != 0)
    length = direction.col > 0 ? level->cols - cell.col : cell.col + 1;
  else
    length = direction.row > 0 ? level->rows - cell.row : cell.row + 1;

  graph->aims[head].length = graph->aims[head].straight = length;
  for (int distance = 1; distance < length; distance++)
    add_block (graph, level, head, owners[(gssize) distance * step], distance);
}

/* On the board at the start, this stops at a single-use turner. */
static void
add_aim (PathGraph *graph, const PathBoard *board, int head)
{
  PathAim *aim = &graph->aims[head];
  PathWalk walk;

  path_walk_start (&walk, board, head);
  while (!aim->is_dead && !(aim->meets_once && board->slots == NULL) && path_walk_next (&walk))
    {
      const PathPiece *piece = path_walk_piece (&walk);

      add_block (graph, board->level, head,
                 walk.used_turner != PATH_NONE ? path_board_used_by (board, walk.used_turner)
                                               : walk.owner,
                 walk.distance);
      aim->straight += walk.n_bends == 0;
      if (piece == NULL)
        continue;

      aim->meets_piece = TRUE;
      aim->meets_once |= piece->is_once;
      aim->is_dead = path_piece_is_shut (piece, G_MAXINT);
      if (piece->opens_after > aim->opens_after)
        {
          aim->opens_after = piece->opens_after;
          aim->wall = walk.step.piece;
        }
    }
  aim->is_dead |= walk.ending == PATH_ENDING_LOOP;
  aim->length = walk.distance;
}

static void
list_waiters (PathGraph *graph)
{
  int end = 0;

  graph->waiters = g_new (gint16, graph->blocks->len);
  for (int line = 0; line < graph->length; line++)
    graph->nodes[line].first_waiter = end += graph->nodes[line].n_waiters;

  /* Each list is filled from its end, which leaves first_waiter at its start. */
  for (int head = 2 * graph->length - 1; head >= 0; head--)
    for (int i = 0; i < graph->aims[head].n_blocks; i++)
      graph->waiters[--graph->nodes[path_graph_block (graph, head, i).blocker].first_waiter] =
        (gint16) head;
}

gboolean
path_graph_is_dead (const PathGraph *graph, const PathLevel *level, int line)
{
  PATH_FOR_EACH_HEAD (head, level, line)
    if (!graph->aims[head].is_dead)
      return FALSE;
  return TRUE;
}

/* Peeling */

static void
enqueue_group (Peeling *peeling, int line, int wave)
{
  if (peeling->tallies[line].is_queued)
    return;

  PATH_FOR_EACH_IN_GROUP (member, peeling->level, line)
    {
      peeling->tallies[member].is_queued = TRUE;
      peeling->graph->nodes[member].wave = wave;
      peeling->graph->order[peeling->n_queued++] = (gint16) member;
    }
}

static void
free_head (Peeling *peeling, int head, int wave)
{
  int index = path_head_line (head);
  const PathLine *line = path_level_line (peeling->level, index);

  if (peeling->tallies[index].is_ready)
    return;

  peeling->tallies[index].is_ready = TRUE;
  peeling->graph->nodes[index].head = head;
  if (++peeling->tallies[line->leader].n_ready == line->group_size)
    enqueue_group (peeling, index, wave);
}

static int *
obstacles_of (const Peeling *peeling, int head)
{
  return &peeling->tallies[path_head_line (head)].n_obstacles[path_head_end (head)];
}

static inline void
take_obstacle (Peeling *peeling, int head, int wave)
{
  if (--*obstacles_of (peeling, head) == 0)
    free_head (peeling, head, wave);
}

static void
count_obstacles (Peeling *peeling, int head)
{
  const PathAim *aim = &peeling->graph->aims[head];

  *obstacles_of (peeling, head) = aim->n_blocks + (aim->opens_after > 0) + aim->is_dead;
  if (*obstacles_of (peeling, head) == 0)
    free_head (peeling, head, 1);

  if (aim->opens_after > 0 && aim->opens_after <= peeling->graph->length)
    {
      int *first = &peeling->tallies[aim->opens_after].first_walled;

      peeling->tallies[path_head_line (head)].next_walled[path_head_end (head)] = *first;
      *first = head;
    }
}

static void
peel (Peeling *peeling)
{
  const PathGraph *graph = peeling->graph;

  while (peeling->n_taken < peeling->n_queued)
    {
      int line = graph->order[peeling->n_taken++];
      int wave = graph->nodes[line].wave > 0 ? graph->nodes[line].wave + 1 : 0;

      for (int i = 0; i < graph->nodes[line].n_waiters; i++)
        take_obstacle (peeling, path_graph_waiter (graph, line, i), wave);

      for (int head = peeling->tallies[peeling->n_taken].first_walled;
           head != PATH_NONE && !peeling->ignores_walls;
           head = peeling->tallies[path_head_line (head)].next_walled[path_head_end (head)])
        take_obstacle (peeling, head, wave);
    }
}

/* Goes on as if the walls were open and the dead lines free, so that only deadlocks remain. */
static void
peel_past_pieces (Peeling *peeling)
{
  PathGraph *graph = peeling->graph;

  peeling->ignores_walls = TRUE;
  for (int line = 0; line < graph->length; line++)
    {
      PATH_FOR_EACH_HEAD (head, peeling->level, line)
        if (graph->aims[head].opens_after > graph->n_removable)
          {
            if (*obstacles_of (peeling, head) == 1 && !peeling->tallies[line].is_ready)
              graph->nodes[line].shut_wall = graph->aims[head].wall;
            take_obstacle (peeling, head, 0);
          }

      if (path_graph_is_dead (graph, peeling->level, line))
        free_head (peeling, path_head (line, PATH_END_HEAD), 0);
    }
  peel (peeling);
}

/* What the stuck @line waits for: a partner if it is ready itself, or else its nearest blocker. */
static int
find_awaited (const Peeling *peeling, int line)
{
  const PathGraph *graph = peeling->graph;
  int head = path_head (line, PATH_END_HEAD);
  int i = 0;

  if (peeling->tallies[line].is_ready)
    PATH_FOR_EACH_IN_GROUP (member, peeling->level, line)
      if (!peeling->tallies[member].is_ready)
        return member;

  if (graph->aims[head].is_dead)
    head = path_head (line, PATH_END_TAIL);
  while (peeling->tallies[path_graph_block (graph, head, i).blocker].is_queued)
    i++;
  return path_graph_block (graph, head, i).blocker;
}

/* Every stuck line waits for a stuck one, so following them from @start must come round. */
static void
take_cycle (Peeling *peeling, int start)
{
  PathGraph *graph = peeling->graph;
  int slow = find_awaited (peeling, start);
  int fast = find_awaited (peeling, slow);
  int lowest;
  int line;

  while (slow != fast)
    {
      slow = find_awaited (peeling, slow);
      fast = find_awaited (peeling, find_awaited (peeling, fast));
    }

  lowest = slow;
  for (line = slow; graph->nodes[line].next_in_cycle < 0; line = graph->nodes[line].next_in_cycle)
    {
      graph->nodes[line].next_in_cycle = find_awaited (peeling, line);
      lowest = MIN (lowest, line);
    }
  g_array_append_val (graph->cycles, lowest);

  /* As if it were mended, to find the deadlocks that do not depend on it. */
  do
    enqueue_group (peeling, line, 0);
  while ((line = graph->nodes[line].next_in_cycle) != slow);
  peel (peeling);
}

static PathGraph *
finish (PathGraph *graph, const PathLevel *level)
{
  g_autofree Tally *tallies = g_new (Tally, graph->length + 1);
  Peeling peeling = { level, graph, tallies };

  list_waiters (graph);
  for (int count = 0; count <= graph->length; count++)
    tallies[count] = (Tally){ .first_walled = PATH_NONE };
  for (int line = 0; line < graph->length; line++)
    PATH_FOR_EACH_HEAD (head, level, line)
      count_obstacles (&peeling, head);

  peel (&peeling);
  graph->n_removable = peeling.n_taken;
  graph->n_waves = peeling.n_taken > 0 ? graph->nodes[graph->order[peeling.n_taken - 1]].wave : 0;
  if (graph->n_removable == graph->length)
    return graph;

  peel_past_pieces (&peeling);
  for (int line = 0; line < graph->length; line++)
    while (!tallies[line].is_queued)
      take_cycle (&peeling, line);
  return graph;
}

PathGraph *
path_graph_new (const PathLevel *level)
{
  PathGraph *graph = graph_new (path_level_length (level));
  PathBoard start = { level };

  for (int line = 0; line < graph->length; line++)
    if (path_line_is_sound (path_level_line (level, line), path_level_board (level)))
      PATH_FOR_EACH_HEAD (head, level, line)
        {
          if (level->piece_at == NULL && !level->exits_at_shape)
            add_straight_aim (graph, level, head);
          else
            add_aim (graph, &start, head);
        }
  return finish (graph, level);
}

PathGraph *
path_graph_new_for_win (const PathBoard *board)
{
  PathGraph *graph = graph_new (path_level_length (board->level));

  for (int line = 0; line < graph->length; line++)
    PATH_FOR_EACH_HEAD (head, board->level, line)
      {
        PathBoard then = path_board_before (board, line);

        if (head == path_board_moved_head (board, line))
          add_aim (graph, &then, head);
        else
          graph->aims[head].is_dead = TRUE;
      }
  return finish (graph, board->level);
}
