#include "path-causes.h"

#include "path-graph.h"
#include "path-walk.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED 12

static PathCause *
cause_new (const char *code, const char *remedy)
{
  PathCause *cause = g_new (PathCause, 1);

  *cause = (PathCause){ .code = code,
                        .remedy = remedy,
                        .lines = g_array_new (FALSE, FALSE, sizeof (int)),
                        .cells = pb_cells_new (),
                        .piece = PATH_NONE };
  return cause;
}

void
path_cause_free (PathCause *cause)
{
  g_free (cause->flaw);
  g_array_unref (cause->lines);
  g_array_unref (cause->cells);
  g_free (cause);
}

static void
add_line (PathCause *cause, const PathLevel *level, int line)
{
  g_array_append_val (cause->lines, line);
  path_level_walk (level, line, cause->cells);
}

/* Returns the name of its cell. */
static char *
set_piece (PathCause *cause, const PathLevel *level, int piece)
{
  cause->piece = piece;
  path_piece_append_cells (path_level_piece (level, piece), cause->cells);
  return pb_cell_name (path_level_piece (level, piece)->cell);
}

/* @lines (int) each wait for the next, and the last for the first. */
static PathCause *
name_deadlock (const PathLevel *level, const GArray *lines)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  gboolean has_link = FALSE;
  PathCause *cause;

  for (guint i = 0; i < lines->len; i++)
    {
      g_ptr_array_add (numbers, g_strdup_printf ("%d", g_array_index (lines, int, i)));
      has_link |= path_level_leader (level, g_array_index (lines, int, i))
                  == path_level_leader (level, g_array_index (lines, int, (i + 1) % lines->len));
    }
  list = pb_text_join (numbers, MAX_NAMED);

  if (has_link)
    {
      cause = cause_new ("path-link-deadlock", _ ("Unlink them, or reverse or shorten one."));
      cause->flaw = g_strdup_printf (
        _ ("Deadlock: paths %s wait for each other, since linked paths only leave together."),
        list);
    }
  else
    {
      cause = cause_new (PATH_CODE_DEADLOCK, _ ("Reverse or shorten one."));
      cause->flaw = g_strdup_printf (_ ("Deadlock: paths %s block each other."), list);
    }

  for (guint i = 0; i < lines->len; i++)
    add_line (cause, level, g_array_index (lines, int, i));
  return cause;
}

static PathCause *
name_wall (const PathLevel *level, int line, int wall)
{
  int opens_after = path_level_piece (level, wall)->opens_after;
  PathCause *cause =
    opens_after > 0
      ? cause_new ("path-wall-never-opens", _ ("Let the wall open sooner, or move it."))
      : cause_new ("path-wall-blocks", _ ("Move the wall, let it open, or reverse the path."));
  g_autofree char *place = NULL;

  add_line (cause, level, line);
  place = set_piece (cause, level, wall);
  if (opens_after > 0)
    cause->flaw = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "Path %d waits for the wall at %s, which opens after %d path, but none can "
                   "leave first.",
                   "Path %d waits for the wall at %s, which opens after %d paths, but fewer can "
                   "leave first.",
                   opens_after),
      line, place, opens_after);
  else
    cause->flaw = g_strdup_printf (_ ("Path %d runs into the wall at %s, which never opens."), line,
                                   place);
  return cause;
}

/* For a head whose exit line ends in a loop or in a wall that never opens, once the paths on it are
 * gone. */
static PathCause *
name_dead_end (const PathBoard *board, int head)
{
  const PathLevel *level = board->level;
  g_autoptr (GArray) pieces = pb_cells_new ();
  g_autofree char *place = NULL;
  PathCause *cause = NULL;
  PathWalk walk;

  path_walk_start (&walk, board, head);
  while (cause == NULL && path_walk_next (&walk))
    if (walk.step.piece != PATH_NONE && path_piece_is_shut (path_walk_piece (&walk), G_MAXINT))
      cause = name_wall (level, path_head_line (head), walk.step.piece);
    else if (walk.step.piece != PATH_NONE)
      g_array_append_val (pieces, walk.step.cell);

  if (cause == NULL)
    {
      place = pb_cell_name (walk.step.cell);
      cause = cause_new ("path-turner-loop", _ ("Turn or remove a turner or tunnel on its way."));
      cause->flaw = g_strdup_printf (
        _ ("The exit line of path %d comes back to %s, which blocks it."), path_head_line (head),
        place);
      add_line (cause, level, path_head_line (head));
      if (path_level_piece_at (level, walk.step.cell) == PATH_NONE
          && path_level_owner (level, walk.step.cell) != path_head_line (head))
        g_array_append_val (pieces, walk.step.cell);
    }
  g_array_append_vals (cause->cells, pieces->data, pieces->len);
  return cause;
}

static PathCause *
name_rivals (const PathLevel *level, PathSnag snag)
{
  PathCause *cause = cause_new ("path-turner-conflict",
                                _ ("Make the turner permanent, or give one path another way out."));
  int line = path_head_line (snag.head);
  g_autofree char *place = NULL;

  add_line (cause, level, MIN (line, snag.exit.blocker));
  add_line (cause, level, MAX (line, snag.exit.blocker));
  place = set_piece (cause, level, snag.exit.piece);
  cause->flaw = g_strdup_printf (
    _ ("Paths %d and %d compete for the single-use turner at %s, and whichever gets it, some path "
       "is trapped."),
    MIN (line, snag.exit.blocker), MAX (line, snag.exit.blocker), place);
  return cause;
}

PathCause *
path_cause_new_from_forecast (const PathForecast *forecast, const PathBoard *board)
{
  const PathLevel *level = board->level;
  g_autoptr (GArray) cycle = g_array_new (FALSE, FALSE, sizeof (int));
  int root = path_forecast_find_root (forecast);
  int leader = root;
  g_autofree char *flaw = NULL;
  PathCause *cause;
  PathSnag snag;

  do
    {
      int line;

      snag = path_forecast_get_snag (forecast, leader);
      if (snag.exit.ending == PATH_ENDING_PATH && snag.exit.piece != PATH_NONE)
        return name_rivals (level, snag);

      line = path_head_line (snag.head);
      g_array_append_val (cycle, line);
      leader = path_forecast_get_awaited (forecast, leader);
      if (leader != PATH_NONE
          && path_head_line (path_forecast_get_snag (forecast, leader).head) != snag.exit.blocker)
        g_array_append_val (cycle, snag.exit.blocker);
    }
  while (leader != PATH_NONE && leader != root);

  if (snag.exit.ending == PATH_ENDING_PATH)
    cause = name_deadlock (level, cycle);
  else if (snag.exit.ending == PATH_ENDING_WALL)
    cause = name_wall (level, path_head_line (snag.head), snag.exit.piece);
  else
    cause = name_dead_end (board, snag.head);

  flaw = cause->flaw;
  /* Translators: the first is a whole sentence that says why a path cannot leave. */
  cause->flaw = g_strdup_printf (_ ("%s No other order of using up the turners wins either."),
                                 flaw);
  return cause;
}

PathCause *
path_cause_new_from_search (const PathLevel *level, int line, const GArray *turners)
{
  PathCause *cause = cause_new ("path-turner-order",
                                _ ("Make a turner permanent, or give the path another way out."));
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  add_line (cause, level, line);
  for (guint i = 0; i < turners->len; i++)
    g_ptr_array_add (places, set_piece (cause, level, g_array_index (turners, int, i)));
  list = pb_text_join (places, MAX_NAMED);
  cause->flaw = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE,
                 "However the single-use turner at %s is used, some path is trapped, such as path "
                 "%d.",
                 "However the single-use turners at %s are used, some path is trapped, such as "
                 "path %d.",
                 turners->len),
    list, line);
  return cause;
}

static void
find_deadlocks (const PathLevel *level, GPtrArray *causes)
{
  const PathGraph *graph = level->graph;

  for (guint i = 0; i < graph->cycles->len; i++)
    {
      g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
      int first = g_array_index (graph->cycles, int, i);
      int line = first;

      do
        g_array_append_val (lines, line);
      while ((line = graph->nodes[line].next_in_cycle) != first);
      g_ptr_array_add (causes, name_deadlock (level, lines));
    }
}

/* One cause for each wall, with all the paths that wait for nothing else. */
static void
find_shut_walls (const PathLevel *level, GPtrArray *causes)
{
  g_autofree PathCause **by_wall = g_new0 (PathCause *, path_level_count_pieces (level));

  for (int line = 0; line < path_level_length (level); line++)
    {
      int wall = level->graph->nodes[line].shut_wall;

      if (wall != PATH_NONE && by_wall[wall] != NULL)
        add_line (by_wall[wall], level, line);
      else if (wall != PATH_NONE)
        {
          by_wall[wall] = name_wall (level, line, wall);
          g_ptr_array_add (causes, by_wall[wall]);
        }
    }
}

GPtrArray *
path_causes_find (const PathLevel *level)
{
  GPtrArray *causes = g_ptr_array_new_with_free_func ((GDestroyNotify) path_cause_free);
  PathBoard start = { level };

  if (level->graph->n_removable < path_level_length (level))
    {
      for (int line = 0; line < path_level_length (level); line++)
        if (path_graph_is_dead (level->graph, level, line))
          g_ptr_array_add (causes, name_dead_end (&start, path_head (line, PATH_END_HEAD)));
      find_deadlocks (level, causes);

      /* Otherwise a wall may stay shut only because of those. */
      if (causes->len == 0)
        find_shut_walls (level, causes);
    }
  else if (level->has_once && path_level_length (level) > 0)
    {
      g_autoptr (PathForecast) forecast = path_forecast_new (level, 0);
      g_autoptr (PathPosition) position = path_position_new (&start);

      if (path_forecast_run (forecast, position) == PATH_OUTLOOK_HOPELESS)
        g_ptr_array_add (causes, path_cause_new_from_forecast (forecast, &start));
    }
  return causes;
}
