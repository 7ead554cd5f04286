#include "path-untangle.h"

#include "path-graph.h"

#include <glib/gi18n-lib.h>

/* Each change is checked on the whole board. This many cells are spent on that. */
#define EFFORT_CELLS 600000
#define MIN_CHECKS 24

/* What is left of one line, in cells counted from its tail. */
typedef struct
{
  int line;
  int tail;
  int head;   /* before the tail if it is reversed */
  int n_lost; /* cells */
} Change;

/* Less is better, member by member. */
typedef struct
{
  int n_stuck;
  int n_deadlocks;
  gboolean aims_at_itself;
} Result;

static void
add_change (GArray *changes, int line, int tail, int head, int length)
{
  Change change = { line, tail, head, length - 1 - ABS (head - tail) };

  if (tail != head && MAX (tail, head) < length && MIN (tail, head) >= 0)
    g_array_append_val (changes, change);
}

static gboolean
aims_at (const PathLine *line, PbCell cell)
{
  return pb_cell_equal (pb_cell_direction (path_line_head (line), cell),
                        path_line_direction (line));
}

/* Only a cut that turns the head, or that clears the exit line of @waiter, can break the cycle. */
static void
list_changes (const PathLevel *level, int waiter, GArray *changes)
{
  int line = level->graph->nodes[waiter].next_in_cycle;
  g_autoptr (GArray) walk = pb_cells_new ();
  const PbCell *cells;
  int first_hit = G_MAXINT;
  int last_hit = 0;
  int length;

  path_level_walk (level, line, walk);
  cells = (const PbCell *) walk->data;
  length = (int) walk->len;

  add_change (changes, line, length - 1, 0, length);
  for (int i = 0; i < length; i++)
    {
      if (aims_at (path_level_line (level, waiter), cells[i]))
        {
          first_hit = MIN (first_hit, i);
          last_hit = i;
        }
      if (i > 0 && i < length - 1 && cells[i - 1].col != cells[i + 1].col
          && cells[i - 1].row != cells[i + 1].row)
        add_change (changes, line, 0, i, length);
    }
  add_change (changes, line, 0, first_hit - 1, length);
  add_change (changes, line, last_hit + 1, length - 1, length);
}

static int
compare_losses (gconstpointer a, gconstpointer b)
{
  return ((const Change *) a)->n_lost - ((const Change *) b)->n_lost;
}

static void
apply (PathLevel *level, Change change)
{
  g_autoptr (GArray) cells = pb_cells_new ();

  path_level_walk (level, change.line, cells);
  g_array_set_size (cells, MAX (change.tail, change.head) + 1);
  g_array_remove_range (cells, 0, MIN (change.tail, change.head));
  path_line_set_cells (path_level_line (level, change.line), cells);
  if (change.head < change.tail)
    path_line_reverse (path_level_line (level, change.line));
}

static Result
assess (const PathLevel *level)
{
  return (Result){ level->graph->length - level->graph->n_removable,
                   (int) level->graph->cycles->len };
}

/* Leaves the lines as they were, but not the prepared tables. */
static Result
try_change (PathLevel *level, Change change)
{
  PathLine *line = path_level_line (level, change.line);
  GArray *points = g_array_copy (line->points);
  PbCell direction = line->direction;
  Result result;

  apply (level, change);
  path_level_prepare (level);
  result = assess (level);
  result.aims_at_itself = level->graph->aims[path_head (change.line, PATH_END_HEAD)].meets_itself;

  g_array_unref (line->points);
  line->points = points;
  line->direction = direction;
  return result;
}

static gboolean
is_better (Result a, Result b)
{
  if (a.n_stuck != b.n_stuck)
    return a.n_stuck < b.n_stuck;
  if (a.n_deadlocks != b.n_deadlocks)
    return a.n_deadlocks < b.n_deadlocks;
  return a.aims_at_itself < b.aims_at_itself;
}

char *
path_untangle (PathLevel *level, int first)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  guint n_checks = MAX (MIN_CHECKS, EFFORT_CELLS / (level->cols * level->rows));
  Result before;
  Result best_result;
  Change best = { 0 };
  int line = first;

  path_level_prepare (level);
  best_result = before = assess (level);
  if (level->graph->nodes[first].next_in_cycle < 0)
    return NULL;

  do
    list_changes (level, line, changes);
  while ((line = level->graph->nodes[line].next_in_cycle) != first);

  /* Of two changes that do as much good, the one that loses less comes first and stays. */
  g_array_sort (changes, compare_losses);
  for (guint i = 0; i < MIN (changes->len, n_checks); i++)
    {
      Result result = try_change (level, g_array_index (changes, Change, i));

      if (is_better (result, best_result))
        {
          best = g_array_index (changes, Change, i);
          best_result = result;
        }
      if (best_result.n_stuck == 0 && !best_result.aims_at_itself)
        break;
    }

  if (best_result.n_stuck >= before.n_stuck)
    return NULL;

  apply (level, best);
  return g_strdup_printf (best.n_lost == 0 ? _ ("Reverse Path %d") : _ ("Shorten Path %d"),
                          best.line);
}
