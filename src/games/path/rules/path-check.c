/* The problems of an arrow-path level. */

#include "path-causes.h"
#include "path-graph.h"
#include "path-rules.h"
#include "path-walk.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

static void
pointer_to_line (char pointer[32], int index)
{
  g_snprintf (pointer, 32, "/paths/%d", index);
}

static void
check_shape (const PathLevel *level, int index, PbProblems *problems)
{
  const PathLine *line = path_level_line (level, index);
  int diagonal = path_line_find_diagonal (line);
  int off_board = path_line_find_off_board (line, path_level_board (level));
  char pointer[32];

  pointer_to_line (pointer, index);
  if (line->points->len < path_line_min_length (line))
    {
      PbProblem *problem = pb_problems_add (problems, PB_SEVERITY_FATAL, "path-too-short", pointer,
                                            _ ("Path %d needs two cells to have a direction."),
                                            index);

      g_array_append_vals (problem->cells, line->points->data, line->points->len);
    }

  if (diagonal >= 0)
    {
      PbProblem *problem = pb_problems_add (
        problems, PB_SEVERITY_FATAL, "path-diagonal", pointer,
        _ ("Path %d takes a diagonal step. Paths follow rows and columns."), index);

      g_array_append_vals (problem->cells, &g_array_index (line->points, PbCell, diagonal - 1), 2);
    }

  if (off_board >= 0)
    {
      PbCell point = g_array_index (line->points, PbCell, off_board);
      PbProblem *problem = pb_problems_add (
        problems, PB_SEVERITY_FATAL, "path-off-board", pointer,
        _ ("Path %d leaves the board at [%d, %d]. Move it, or enlarge the board."), index,
        point.col, point.row);

      g_array_append_val (problem->cells, point);
    }
}

static PbProblem *
add_overlap (PbProblems *problems, int index, int other, PbCell cell)
{
  g_autofree char *place = pb_cell_name (cell);
  char pointer[32];

  pointer_to_line (pointer, index);
  if (other == index)
    return pb_problems_add (problems, PB_SEVERITY_FATAL, "path-overlap", pointer,
                            _ ("Path %d crosses itself at %s."), index, place);
  return pb_problems_add (problems, PB_SEVERITY_FATAL, "path-overlap", pointer,
                          _ ("Paths %d and %d overlap at %s. Move or shorten one."), other, index,
                          place);
}

/* One problem for each line that covers cells of earlier ones, with all those cells. */
static void
check_overlaps (const PathLevel *level, PbProblems *problems)
{
  g_autofree int *taken_by = g_new0 (int, (gsize) level->cols * level->rows); /* index + 1 */
  g_autoptr (GArray) cells = pb_cells_new ();

  for (int index = 0; index < path_level_length (level); index++)
    {
      PbProblem *problem = NULL;

      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      for (guint i = 0; i < cells->len; i++)
        {
          PbCell cell = g_array_index (cells, PbCell, i);
          int *taken;

          if (!pb_area_contains (path_level_board (level), cell))
            continue;

          taken = &taken_by[path_level_offset (level, cell)];
          if (*taken > 0)
            {
              problem = problem != NULL ? problem : add_overlap (problems, index, *taken - 1, cell);
              if (problem->cells->len < PATH_MAX_SIDE)
                g_array_append_val (problem->cells, cell);
            }
          *taken = index + 1;
        }
    }
}

/* Pieces */

G_GNUC_PRINTF (6, 7)
static PbProblem *
add_piece_problem (PbProblems *problems,
                   PbSeverity severity,
                   const char *code,
                   const PathLevel *level,
                   int index,
                   const char *format,
                   ...)
{
  g_autofree char *pointer = g_strdup_printf ("/pieces/%d", index);
  g_autofree char *message = NULL;
  PbProblem *problem;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  problem = pb_problems_add (problems, severity, code, pointer, "%s", message);
  path_piece_append_cells (path_level_piece (level, index), problem->cells);
  return problem;
}

static void
check_piece_cell (const PathLevel *level, int index, PbCell cell, PbProblems *problems)
{
  g_autofree char *place = NULL;
  gboolean is_outside = level->exits_at_shape && !path_level_in_shape (level, cell);

  if (path_level_owner (level, cell) == PATH_NONE && path_level_piece_at (level, cell) == index
      && !is_outside)
    return;

  place = pb_cell_name (cell);
  if (!pb_area_contains (path_level_board (level), cell))
    add_piece_problem (problems, PB_SEVERITY_FATAL, "path-piece-off-board", level, index,
                       _ ("A piece lies off the board at [%d, %d]. Move it, or enlarge the board."),
                       cell.col, cell.row);
  else if (path_level_owner (level, cell) != PATH_NONE)
    add_piece_problem (problems, PB_SEVERITY_FATAL, "path-piece-on-path", level, index,
                       _ ("A piece lies on path %d at %s. Move the piece, or shorten the path."),
                       path_level_owner (level, cell), place);
  else if (path_level_piece_at (level, cell) != index)
    add_piece_problem (problems, PB_SEVERITY_FATAL, "path-piece-overlap", level, index,
                       _ ("Two pieces lie on %s. Move or remove one."), place);
  else
    add_piece_problem (problems, PB_SEVERITY_WARNING, "path-piece-outside-shape", level, index,
                       _ ("The piece at %s lies outside the shape, where paths have already left. "
                          "Move it inside."),
                       place);
}

static void
check_piece (const PathLevel *level, int index, PbProblems *problems)
{
  const PathPiece *piece = path_level_piece (level, index);
  PbCell cells[2];
  int n_cells = path_piece_get_cells (piece, cells);

  for (int i = 0; i < n_cells; i++)
    check_piece_cell (level, index, cells[i], problems);

  if (piece->type == PATH_PIECE_TUNNEL && n_cells == 1)
    {
      g_autofree char *place = pb_cell_name (piece->cell);

      add_piece_problem (
        problems, PB_SEVERITY_FATAL, "path-tunnel-no-exit", level, index,
        _ ("The tunnel at %s leads nowhere. Give it another cell as its other end."), place);
    }
}

static gboolean
is_blamed (const GPtrArray *causes, PbCell cell)
{
  for (guint i = 0; i < causes->len; i++)
    {
      const GArray *cells = ((const PathCause *) causes->pdata[i])->cells;

      for (guint j = 0; j < cells->len; j++)
        if (pb_cell_equal (g_array_index (cells, PbCell, j), cell))
          return TRUE;
    }
  return FALSE;
}

/* The last path leaves before such a wall opens. */
static void
check_late_walls (const PathLevel *level, const GPtrArray *causes, PbProblems *problems)
{
  for (int index = 0; index < path_level_count_pieces (level); index++)
    {
      const PathPiece *wall = path_level_piece (level, index);
      g_autofree char *place = NULL;

      if (wall->opens_after < MAX (1, path_level_length (level)) || is_blamed (causes, wall->cell))
        continue;

      place = pb_cell_name (wall->cell);
      add_piece_problem (problems, PB_SEVERITY_WARNING, "path-wall-never-opens", level, index,
                         _ ("The wall at %s never opens in play, since the level has too few "
                            "paths. Let it open sooner."),
                         place);
    }
}

/* The turner that the turner @index sends lines to, or PATH_NONE. */
static int
find_next_turner (const PathLevel *level, int index)
{
  const PathPiece *turner = path_level_piece (level, index);
  PathBoard start = { level };
  PathWalk walk;

  path_walk_start_at (&walk, &start, turner->cell, turner->direction);
  while (path_walk_next (&walk))
    {
      const PathPiece *piece = path_walk_piece (&walk);

      if (piece != NULL && piece->type == PATH_PIECE_TURN)
        return walk.step.piece;
      if (piece != NULL && path_piece_is_shut (piece, G_MAXINT))
        break;
    }
  return PATH_NONE;
}

static void
add_ring (const PathLevel *level, int first, PbProblems *problems)
{
  g_autofree char *place = pb_cell_name (path_level_piece (level, first)->cell);
  PbProblem *problem = add_piece_problem (
    problems, PB_SEVERITY_WARNING, "path-turner-loop", level, first,
    _ ("The turner at %s is part of a loop that no path can leave through. Turn or remove one of "
       "its turners."),
    place);

  for (int index = find_next_turner (level, first); index != first;
       index = find_next_turner (level, index))
    path_piece_append_cells (path_level_piece (level, index), problem->cells);
}

/* Turners that lead back to themselves, and have not been found to trap a path. */
static void
check_rings (const PathLevel *level, const GPtrArray *causes, PbProblems *problems)
{
  g_autofree int *reached_from = g_new0 (int, path_level_count_pieces (level)); /* index + 1 */

  for (int start = 0; start < path_level_count_pieces (level); start++)
    {
      int index = start;

      if (path_level_piece (level, start)->type != PATH_PIECE_TURN)
        continue;

      for (; index != PATH_NONE && reached_from[index] == 0;
           index = find_next_turner (level, index))
        reached_from[index] = start + 1;
      if (index != PATH_NONE && reached_from[index] == start + 1
          && !is_blamed (causes, path_level_piece (level, index)->cell))
        add_ring (level, index, problems);
    }
}

/* Play */

static void
add_cause (const PathCause *cause, PbProblems *problems)
{
  PbProblem *problem;
  char pointer[32];

  pointer_to_line (pointer, g_array_index (cause->lines, int, 0));
  /* Translators: a flaw and its remedy, each a whole sentence. */
  problem = pb_problems_add (problems, PB_SEVERITY_ERROR, cause->code, pointer,
                             C_ ("two sentences", "%s %s"), cause->flaw, cause->remedy);
  g_array_append_vals (problem->cells, cause->cells->data, cause->cells->len);
}

static void
check_aim (const PathLevel *level, int head, PbProblems *problems)
{
  int index = path_head_line (head);
  PbCell from = path_level_head_cell (level, head);
  PathBoard start = { level };
  PbProblem *problem;
  char pointer[32];
  PathWalk walk;

  path_walk_start (&walk, &start, head);
  while (path_walk_next (&walk) && walk.owner != index)
    continue;

  pointer_to_line (pointer, index);
  problem = pb_problems_add (
    problems, PB_SEVERITY_WARNING, "path-aims-at-itself", pointer,
    _ ("Path %d aims at its own body. That does not block it, but players will think so."), index);
  g_array_append_val (problem->cells, from);
  g_array_append_val (problem->cells, walk.step.cell);
}

static void
check_heads (const PathLevel *level, int index, PbProblems *problems)
{
  const PathLine *line = path_level_line (level, index);

  PATH_FOR_EACH_HEAD (head, level, index)
    if (level->graph->aims[head].meets_itself)
      check_aim (level, head, problems);

  if (line->is_two_headed && path_line_count_heads (line) == 1)
    {
      PbProblem *problem;
      char pointer[32];

      pointer_to_line (pointer, index);
      problem = pb_problems_add (
        problems, PB_SEVERITY_WARNING, "path-second-head-unused", pointer,
        _ ("Path %d has one cell, so its second head cannot be clicked. Lengthen it."), index);
      g_array_append_vals (problem->cells, line->points->data, 1);
    }
}

static void
check_play (const PathLevel *level, PbProblems *problems)
{
  g_autoptr (GPtrArray) causes = path_causes_find (level);

  for (guint i = 0; i < causes->len; i++)
    add_cause (causes->pdata[i], problems);
  for (int index = 0; index < path_level_length (level); index++)
    check_heads (level, index, problems);
  check_late_walls (level, causes, problems);
  check_rings (level, causes, problems);
}

static void
check_clicks (const PathLevel *level, PbProblems *problems)
{
  if (!path_level_has_clicks (level))
    pb_problems_add (problems, PB_SEVERITY_ERROR, "path-too-few-clicks", "/maxClicks",
                     _ ("The click limit is too low to clear the board. Raise it to %d or more."),
                     level->n_groups);
}

static void
check_time (const PathLevel *level, PbProblems *problems)
{
  g_autofree char *needed = NULL;

  if (path_level_has_time (level))
    return;

  needed = pb_text_format_number (path_level_last_click_ms (level) / 1000.0);
  pb_problems_add (
    problems, PB_SEVERITY_ERROR, "path-time-too-short", "/levelTime",
    _ ("The time limit is too short: the fastest play clicks the last path after %s s."), needed);
}

void
path_level_check (gconstpointer body, PbProblems *problems)
{
  const PathLevel *level = body;

  if (path_level_length (level) == 0)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "path-empty", "/paths",
                     _ ("The level has no paths. Drag across the board to draw one."));

  for (int index = 0; index < path_level_length (level); index++)
    if (!path_line_is_sound (path_level_line (level, index), path_level_board (level)))
      check_shape (level, index, problems);
  if (level->overlaps)
    check_overlaps (level, problems);
  for (int index = 0; index < path_level_count_pieces (level); index++)
    check_piece (level, index, problems);

  /* Who blocks whom means nothing until every path and piece stands where it can. */
  if (pb_problems_severity (problems) < PB_SEVERITY_FATAL)
    check_play (level, problems);
  check_clicks (level, problems);
  check_time (level, problems);
}
