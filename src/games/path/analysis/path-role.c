#include "path-role.h"

#include "path-walk.h"

gboolean
path_is_held_back (const PathGraph *graph, int line)
{
  int head = graph->nodes[line].head;
  int wave = 0;

  for (int i = 0; i < graph->aims[head].n_blocks; i++)
    wave = MAX (wave, graph->nodes[path_graph_block (graph, head, i).blocker].wave);
  return graph->nodes[line].wave > wave + 1;
}

static gboolean
acts_on (const PathWalk *walk, const PathGraph *graph, int line)
{
  const PathPiece *piece = path_walk_piece (walk);

  if (piece->type == PATH_PIECE_WALL)
    return graph->aims[graph->nodes[line].head].wall == walk->step.piece
           && path_is_held_back (graph, line);
  return piece->type != PATH_PIECE_TURN || !pb_cell_equal (piece->direction, walk->step.direction);
}

int
path_count_idle_pieces (const PathGraph *graph, const PathBoard *end, int first)
{
  int n_pieces = path_level_count_pieces (end->level);
  g_autofree guint8 *acts = g_new0 (guint8, n_pieces + 1);
  int n_idle = 0;
  PathWalk walk;

  for (int line = 0; line < graph->length; line++)
    {
      PathBoard then = path_board_before (end, line);

      if (!graph->aims[graph->nodes[line].head].meets_piece)
        continue;

      path_walk_start (&walk, &then, graph->nodes[line].head);
      while (path_walk_next (&walk))
        if (walk.step.piece != PATH_NONE && acts_on (&walk, graph, line))
          acts[walk.step.piece] = TRUE;
    }

  for (int piece = first; piece < n_pieces; piece++)
    n_idle += !acts[piece];
  return n_idle;
}

int
path_count_idle_links (const PathLevel *level)
{
  int n_idle = 0;

  for (int line = 0; line < path_level_length (level); line++)
    if (path_level_leader (level, line) == line && path_level_line (level, line)->group_size > 1)
      {
        gboolean waits = FALSE;

        PATH_FOR_EACH_IN_GROUP (member, level, line)
          waits |= path_is_held_back (level->graph, member);
        n_idle += !waits;
      }
  return n_idle;
}

gboolean
path_needs_mechanics (const PathLevel *level)
{
  g_autoptr (PathLevel) plain = path_level_copy (level);

  g_array_set_size (plain->pieces, 0);
  plain->exits_at_shape = FALSE;
  for (int line = 0; line < path_level_length (plain); line++)
    path_level_line (plain, line)->is_two_headed = FALSE;
  path_level_prepare (plain);
  return path_is_stuck (plain);
}
