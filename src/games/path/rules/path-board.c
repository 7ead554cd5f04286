#include "path-board.h"

#include "path-graph.h"
#include "path-walk.h"

void
path_board_reset (const PathLevel *level, gint16 *slots)
{
  int length = path_level_length (level);

  for (int line = 0; line < length; line++)
    {
      slots[line] = PATH_NEVER;
      slots[length + line] = PATH_END_HEAD;
    }
  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    slots[2 * length + piece] = PATH_NONE;
}

PathExit
path_board_trace (const PathBoard *board, int head, GArray *steps)
{
  PathWalk walk;

  path_walk_start (&walk, board, head);
  while (path_walk_next (&walk))
    {
      const PathPiece *piece = path_walk_piece (&walk);

      if (steps != NULL)
        g_array_append_val (steps, walk.step);
      if (path_board_blocks (board, path_head_line (head), walk.owner))
        return path_walk_stop (&walk, PATH_ENDING_PATH);
      if (piece != NULL && path_piece_is_shut (piece, board->n_removed))
        return path_walk_stop (&walk, PATH_ENDING_WALL);
    }

  if (steps != NULL && walk.ending != PATH_ENDING_HOLE)
    g_array_append_val (steps, walk.step);
  return path_walk_stop (&walk, walk.ending);
}

/* For a head that meets no piece: the index of its nearest block that is still there, or their
 * number. */
static inline int
find_block (const PathBoard *board, int head)
{
  const PathGraph *graph = board->level->graph;
  int i = 0;

  while (i < graph->aims[head].n_blocks
         && path_board_is_gone (board, path_graph_block (graph, head, i).blocker))
    i++;
  return i;
}

PathExit
path_board_find_exit (const PathBoard *board, int head)
{
  const PathAim *aim = &board->level->graph->aims[head];
  PathBlock block;
  int index;

  if (aim->meets_piece)
    return path_board_trace (board, head, NULL);
  if ((index = find_block (board, head)) == aim->n_blocks)
    return (PathExit){ PATH_ENDING_EDGE, PATH_NONE, PATH_NONE, aim->length };

  block = path_graph_block (board->level->graph, head, index);
  return (PathExit){ PATH_ENDING_PATH, block.blocker, PATH_NONE, block.distance };
}

static inline gboolean
is_free (const PathBoard *board, int head)
{
  const PathAim *aim = &board->level->graph->aims[head];

  if (aim->meets_piece)
    return path_ending_is_free (path_board_trace (board, head, NULL).ending);
  return find_block (board, head) == aim->n_blocks;
}

int
path_board_choose_head (const PathBoard *board, int line, int clicked)
{
  int head = path_head (line, PATH_END_HEAD);
  int tail = path_head (line, PATH_END_TAIL);

  if (line == path_head_line (clicked))
    return clicked;
  if (path_line_count_heads (path_level_line (board->level, line)) == 1)
    return head;
  return !is_free (board, head) && is_free (board, tail) ? tail : head;
}

gboolean
path_board_can_leave (const PathBoard *board, int head)
{
  PATH_FOR_EACH_IN_GROUP (member, board->level, path_head_line (head))
    if (!is_free (board, path_board_choose_head (board, member, head)))
      return FALSE;
  return TRUE;
}

gboolean
path_board_has_move (const PathBoard *board)
{
  const PathLevel *level = board->level;

  for (int line = 0; line < path_level_length (level); line++)
    if (path_level_leader (level, line) == line && !path_board_is_gone (board, line))
      PATH_FOR_EACH_HEAD (head, level, line)
        if (path_board_can_leave (board, head))
          return TRUE;
  return FALSE;
}

static void
use_turners (const PathBoard *board, gint16 *used_by, int head)
{
  PathWalk walk;

  path_walk_start (&walk, board, head);
  while (path_walk_next (&walk))
    if (walk.step.piece != PATH_NONE && path_walk_piece (&walk)->is_once)
      used_by[walk.step.piece] = (gint16) path_head_line (head);
}

gboolean
path_board_click (const PathBoard *board, gint16 *slots, int head)
{
  const PathLevel *level = board->level;
  gint16 *ends = slots + path_level_length (level);
  gboolean leaves = path_board_can_leave (board, head);

  PATH_FOR_EACH_IN_GROUP (member, level, path_head_line (head))
    {
      int own = path_board_choose_head (board, member, head);

      ends[member] = (gint16) path_head_end (own);
      if (leaves)
        slots[member] = (gint16) board->n_removed;
      if (leaves && level->graph->aims[own].meets_once)
        use_turners (board, ends + path_level_length (level), own);
    }
  return leaves;
}
