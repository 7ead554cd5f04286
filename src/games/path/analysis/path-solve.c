#include "path-analysis.h"

#include "path-graph.h"
#include "path-rules.h"
#include "path-search.h"
#include "path-walk.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

/* This many shared turners take a level a quarter of the rest of the way to 100. */
#define TELLING_TURNERS 10

/* How far ahead @line is blocked just before it comes free; 0 if it waits for no path then. */
static int
last_block_distance (const PathGraph *graph, int line)
{
  int head = graph->nodes[line].head;

  for (int i = 0; i < graph->aims[head].n_blocks; i++)
    if (graph->nodes[path_graph_block (graph, head, i).blocker].wave == graph->nodes[line].wave - 1)
      return path_graph_block (graph, head, i).distance;
  return 0;
}

/* Of the lines that wait for others, the share that look free before they are. */
static int
get_distant_share (const PathGraph *graph, int scale)
{
  int n_waiting = 0;
  int n_distant = 0;

  for (int line = 0; line < graph->length; line++)
    {
      int distance = last_block_distance (graph, line);

      n_waiting += distance > 0;
      n_distant += distance >= PATH_DISTANT_CELLS
                   || distance > graph->aims[graph->nodes[line].head].straight;
    }
  return n_waiting > 0 ? scale * n_distant / n_waiting : 0;
}

/* The turners that one path of a win uses up and another then passes. */
static int
count_shared_turners (const PathBoard *end)
{
  const PathLevel *level = end->level;
  g_autofree guint8 *is_shared = g_new0 (guint8, path_level_count_pieces (level));
  int count = 0;
  PathWalk walk;

  for (int line = 0; line < path_level_length (level); line++)
    {
      PathBoard then = path_board_before (end, line);

      path_walk_start (&walk, &then, path_board_moved_head (end, line));
      while (path_walk_next (&walk))
        if (walk.used_turner != PATH_NONE && !is_shared[walk.used_turner])
          {
            is_shared[walk.used_turner] = TRUE;
            count++;
          }
    }
  return count;
}

/* Depth sets the scale; a narrow choice and distant blockers each decide a quarter of it. */
int
path_rate_graph (const PathGraph *graph, int n_groups, int scale)
{
  int depth = scale * (graph->n_waves - 1) / (graph->n_waves + 9);
  int narrowness = MIN (scale, 2 * scale * graph->n_waves / n_groups);
  int distance = MIN (scale, 2 * get_distant_share (graph, scale));

  return depth * (2 * scale + narrowness + distance) / (4 * scale);
}

/* Turners that can be taken in the wrong order add to that. */
static void
rate (const PathGraph *graph, int n_groups, int n_shared, PbSolution *solution)
{
  int distant = get_distant_share (graph, 100);
  int free_tenths = (10 * n_groups + graph->n_waves / 2) / graph->n_waves;

  solution->difficulty = path_rate_graph (graph, n_groups, 100);
  solution->difficulty += (100 - solution->difficulty) * n_shared
                          / (2 * (n_shared + TELLING_TURNERS));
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
  g_autofree char *needed = pb_text_format_number (path_level_last_click_ms (level) / 1000.0);

  return g_strdup_printf (
    _ ("The time runs out at %s s, but the fastest play clicks the last path at %s s."), limit,
    needed);
}

static char *
explain_clicks (const PathLevel *level)
{
  return g_strdup_printf (_ ("The click limit is %d, but clearing the board takes %d."),
                          level->max_clicks, level->n_groups);
}

static char *
explain_win (int n_waves)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The board clears in %d wave.",
                                       "The board clears in %d waves.", n_waves),
                          n_waves);
}

static void
set_impossible (PbSolution *solution, char *why)
{
  solution->verdict = PB_VERDICT_IMPOSSIBLE;
  solution->why = why;
}

static void
set_cause (PbSolution *solution, const PathLevel *level, const PathCause *cause)
{
  JsonNode *json = pb_json_set (solution->details, "cause", pb_json_object ());
  gboolean counts_stuck = level->piece_at == NULL && g_str_equal (cause->code, PATH_CODE_DEADLOCK);
  JsonNode *paths;

  pb_json_set (json, "code", pb_json_string (cause->code));
  paths = pb_json_set (json, "paths", pb_json_array ());
  for (guint i = 0; i < cause->lines->len; i++)
    pb_json_add (paths, pb_json_int (g_array_index (cause->lines, int, i)));
  pb_json_set (json, "cells", pb_json_cells (cause->cells));

  set_impossible (solution, counts_stuck
                              ? explain_deadlock (level->graph->length - level->graph->n_removable)
                              : g_strdup (cause->flaw));
}

static void
set_waves (PbSolution *solution, const PathGraph *graph)
{
  pb_json_set (solution->details, "waves", pb_json_int (graph->n_waves));
  pb_json_set (solution->details, "stuckPaths", pb_json_int (graph->length - graph->n_removable));
}

static void
add_click (PbSolution *solution, const PathLevel *level, int head)
{
  PbInput click = path_input_click_head (level, head);

  g_array_append_val (solution->inputs, click);
}

static void
follow_waves (const PathLevel *level, PbSolution *solution)
{
  const PathGraph *graph = level->graph;

  solution->verdict = PB_VERDICT_SOLVED;
  solution->why = explain_win (graph->n_waves);
  for (int i = 0; i < graph->length; i++)
    if (path_level_leader (level, graph->order[i]) == graph->order[i])
      add_click (solution, level, graph->nodes[graph->order[i]].head);
}

static void
search_order (const PathLevel *level, const PbSearch *search, PbSolution *solution)
{
  g_auto (PathFinding) finding = path_search (level, search, PATH_FIRST_STEPS);
  g_autoptr (PathGraph) graph = NULL;
  int n_shared;

  pb_json_set (solution->details, "steps", pb_json_int ((gint64) finding.n_steps));
  if (finding.verdict == PB_VERDICT_IMPOSSIBLE)
    {
      set_cause (solution, level, finding.cause);
      return;
    }
  if (finding.verdict == PB_VERDICT_UNKNOWN)
    {
      solution->spent_budget = TRUE;
      solution->why = g_strdup (
        _ ("The search ended before it had tried every order of using up the turners."));
      return;
    }

  graph = path_graph_new_for_win (&finding.end->board);
  n_shared = count_shared_turners (&finding.end->board);
  set_waves (solution, graph);
  rate (graph, level->n_groups, n_shared, solution);
  pb_json_set (solution->details, "sharedTurners", pb_json_int (n_shared));

  solution->verdict = PB_VERDICT_SOLVED;
  solution->why = explain_win (graph->n_waves);
  for (guint i = 0; i < finding.clicks->len; i++)
    add_click (solution, level, g_array_index (finding.clicks, int, i));
}

void
path_solve (gconstpointer body, const PbSearch *search, PbSolution *solution)
{
  const PathLevel *level = body;
  g_autoptr (GPtrArray) causes = path_causes_find (level);

  if (!level->has_once)
    set_waves (solution, level->graph);
  if (!level->has_once && level->n_groups > 0 && causes->len == 0)
    rate (level->graph, level->n_groups, 0, solution);

  if (level->n_groups == 0)
    set_impossible (solution, g_strdup (_ ("There is no path to remove.")));
  else if (causes->len > 0)
    set_cause (solution, level, causes->pdata[0]);
  else if (!path_level_has_clicks (level))
    set_impossible (solution, explain_clicks (level));
  else if (!path_level_has_time (level))
    set_impossible (solution, explain_time (level));
  else if (level->has_once)
    search_order (level, search, solution);
  else
    follow_waves (level, solution);
}
