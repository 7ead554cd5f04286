/* The problems of an arrow-path level. */

#include "path-rules.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_LINES 12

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
  if (line->points->len < 2)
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

static void
check_deadlock (const PathLevel *level, int first, PbProblems *problems)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autofree char *list = NULL;
  PbProblem *problem;
  char pointer[32];
  int index = first;

  do
    {
      g_ptr_array_add (numbers, g_strdup_printf ("%d", index));
      path_level_walk (level, index, cells);
      index = level->graph->nodes[index].next_in_cycle;
    }
  while (index != first);

  list = pb_text_join (numbers, MAX_NAMED_LINES);
  pointer_to_line (pointer, first);
  problem = pb_problems_add (problems, PB_SEVERITY_ERROR, "path-deadlock", pointer,
                             _ ("Deadlock: paths %s block each other. Reverse or shorten one."),
                             list);
  g_array_append_vals (problem->cells, cells->data, cells->len);
}

static void
check_aim (const PathLevel *level, int index, PbProblems *problems)
{
  PbCell head = path_line_head (path_level_line (level, index));
  PbProblem *problem;
  char pointer[32];
  PbCell cell;

  if (!path_level_aims_at_itself (level, index, &cell))
    return;

  pointer_to_line (pointer, index);
  problem = pb_problems_add (
    problems, PB_SEVERITY_WARNING, "path-aims-at-itself", pointer,
    _ ("Path %d aims at its own body. That does not block it, but players will think so."), index);
  g_array_append_val (problem->cells, head);
  g_array_append_val (problem->cells, cell);
}

static void
check_time (const PathLevel *level, PbProblems *problems)
{
  g_autofree char *needed = NULL;

  if (path_level_has_time (level))
    return;

  needed = pb_text_format_number ((path_level_length (level) - 1) * PATH_LOCK_MS / 1000.0);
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

  /* Who blocks whom means nothing until every path stands where it can. */
  if (pb_problems_severity (problems) < PB_SEVERITY_FATAL)
    {
      for (guint i = 0; i < level->graph->cycles->len; i++)
        check_deadlock (level, g_array_index (level->graph->cycles, int, i), problems);
      for (int index = 0; index < path_level_length (level); index++)
        check_aim (level, index, problems);
    }
  check_time (level, problems);
}
