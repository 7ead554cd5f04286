#include "path-analysis.h"

#include "path-rules.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

/* From this many cells on, a blocker is not taken in at the same glance as the head. */
#define DISTANT_CELLS 4

/* How far ahead @line is blocked just before it comes free. It is not in the first wave. */
static int
last_block_distance (const PathGraph *graph, int line)
{
  int i = 0;

  while (graph->nodes[path_graph_block (graph, line, i).blocker].wave
         != graph->nodes[line].wave - 1)
    i++;
  return path_graph_block (graph, line, i).distance;
}

/* Of the lines that wait for others, the share that look free before they are. */
static int
distant_percent (const PathGraph *graph)
{
  int n_waiting = 0;
  int n_distant = 0;

  for (int line = 0; line < graph->length; line++)
    if (graph->nodes[line].wave > 1)
      {
        n_waiting++;
        n_distant += last_block_distance (graph, line) >= DISTANT_CELLS;
      }
  return n_waiting > 0 ? 100 * n_distant / n_waiting : 0;
}

/* Depth sets the scale; a narrow choice and distant blockers each decide a quarter of it. */
static void
rate (const PathGraph *graph, PbSolution *solution)
{
  int distant = distant_percent (graph);
  int free_tenths = (10 * graph->length + graph->n_waves / 2) / graph->n_waves;
  int depth = 100 * (graph->n_waves - 1) / (graph->n_waves + 9);
  int narrowness = MIN (100, 200 * graph->n_waves / graph->length);

  solution->difficulty = depth * (200 + narrowness + MIN (100, 2 * distant)) / 400;
  pb_json_set (solution->details, "difficulty", pb_json_int (solution->difficulty));
  pb_json_set (solution->details, "freePathsPerStep", pb_json_number (free_tenths / 10.0));
  pb_json_set (solution->details, "distantBlockerPercent", pb_json_int (distant));
}

static char *
explain_deadlock (int n_stuck)
{
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "A deadlock keeps %d path on the board in any order of play.",
                 "A deadlock keeps %d paths on the board in any order of play.", n_stuck),
    n_stuck);
}

static char *
explain_time (const PathLevel *level)
{
  g_autofree char *limit = pb_text_format_number (level->time_limit_ms / 1000.0);
  g_autofree char *needed = pb_text_format_number ((path_level_length (level) - 1) * PATH_LOCK_MS
                                                   / 1000.0);

  return g_strdup_printf (
    _ ("The time runs out at %s s, but the fastest play clicks the last path at %s s."), limit,
    needed);
}

static char *
explain_win (int n_waves)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The board clears in %d wave.",
                                       "The board clears in %d waves.", n_waves),
                          n_waves);
}

void
path_solve (gconstpointer body, const PbSearch *search, PbSolution *solution)
{
  const PathLevel *level = body;
  const PathGraph *graph = level->graph;
  int n_stuck = graph->length - graph->n_removable;

  pb_json_set (solution->details, "waves", pb_json_int (graph->n_waves));
  pb_json_set (solution->details, "stuckPaths", pb_json_int (n_stuck));
  if (graph->length > 0 && n_stuck == 0)
    rate (graph, solution);

  solution->verdict = PB_VERDICT_IMPOSSIBLE;
  if (graph->length == 0)
    solution->why = g_strdup (_ ("There is no path to remove."));
  else if (n_stuck > 0)
    solution->why = explain_deadlock (n_stuck);
  else if (!path_level_has_time (level))
    solution->why = explain_time (level);
  else
    {
      solution->verdict = PB_VERDICT_SOLVED;
      solution->why = explain_win (graph->n_waves);
      for (int i = 0; i < graph->length; i++)
        {
          PbInput click = path_input_click (
            path_line_head (path_level_line (level, graph->order[i])));

          g_array_append_val (solution->inputs, click);
        }
    }
}
