/* Changes are tried one at a time. One is kept if it matters in play, the level still has a win in
 * which every new piece acts, and that win is about as deep as the plain board's. */

#include "path-feature.h"

#include "path-role.h"
#include "path-search.h"
#include "path-shape.h"

#include <glib/gi18n-lib.h>

/* A stage ends after this many tries in a row have failed for each line, */
#define PATIENCE 6
/* or once the boards that it has judged have this many cells in all. */
#define EFFORT_CELLS 6000000
#define CELLS_PER_SEARCH_STEP 64
/* Far below the solver's own budget, so that the solver is sure to find the win. */
#define SEARCH_STEPS 2000
#define MAX_STAGES 2
#define MAX_SPARE_CLICKS 3

const PbChoice path_feature_choices[] = {
  [PATH_FEATURE_NONE] = { "none", N_ ("Nothing special") },
  [PATH_FEATURE_TURNERS] = { "turners", N_ ("Turners") },
  [PATH_FEATURE_ONCE_TURNERS] = { "once-turners", N_ ("Single-use turners") },
  [PATH_FEATURE_LINKS] = { "links", N_ ("Linked paths") },
  [PATH_FEATURE_CLICK_LIMIT] = { "click-limit", N_ ("Click limit") },
  [PATH_FEATURE_DIRECTIONS] = { "directions", N_ ("Turned heads and one-cell arrows") },
  [PATH_FEATURE_WALLS] = { "walls", N_ ("Walls that open") },
  [PATH_FEATURE_HOLES] = { "holes", N_ ("Holes") },
  [PATH_FEATURE_TUNNELS] = { "tunnels", N_ ("Tunnels") },
  [PATH_FEATURE_TWO_HEADS] = { "two-heads", N_ ("Two heads") },
  [PATH_FEATURE_SHAPE_EXIT] = { "shape-exit", N_ ("Exit at the shape’s edge") },
  [PATH_FEATURE_BODY_CLICKS] = { "body-clicks", N_ ("Click anywhere on a path") },
  [PATH_N_FEATURES] = { NULL },
};

/* One kind of change, made a number of times. */
typedef struct
{
  void (*propose) (PathChange *change);
  gboolean (*matters) (const PathChange *change); /* NULL if it is enough that pieces act */
  int easy_percent;                               /* of the lines, at difficulty 0 */
  int hard_percent;
} Stage;

typedef struct
{
  PathLevel *level;
  const PathLeeway *leeway;
  GCancellable *cancellable;
  int plain_waves; /* 0 until they are known */
  guint n_problems;
  gint64 n_cells; /* of the stage's effort */
} Builder;

/* Whether a change matters */

static gboolean
is_stuck_without_pieces (const PathLevel *level, int first)
{
  g_autoptr (PathLevel) copy = path_level_copy (level);

  g_array_set_size (copy->pieces, first);
  path_level_prepare (copy);
  return path_is_stuck (copy);
}

static gboolean
needs_piece (const PathChange *change)
{
  return is_stuck_without_pieces (change->after, path_level_count_pieces (change->before))
         && is_stuck_without_pieces (change->after, change->leeway->n_kept_pieces);
}

static gboolean
needs_second_head (const PathChange *change)
{
  g_autoptr (PathLevel) copy = path_level_copy (change->after);

  path_level_line (copy, change->line)->is_two_headed = FALSE;
  path_level_prepare (copy);
  return path_is_stuck (copy);
}

static gboolean
needs_shape_exit (const PathChange *change)
{
  g_autoptr (PathLevel) copy = path_level_copy (change->after);

  copy->exits_at_shape = FALSE;
  path_level_prepare (copy);
  return path_is_stuck (copy);
}

static gboolean
waits_for_partner (const PathChange *change)
{
  return path_is_held_back (change->after->graph, change->line);
}

/* Sends off whatever is free, but not @spared. */
static void
play_out (PathPosition *position, int spared)
{
  const PathLevel *level = position->board.level;
  int n_removed;

  do
    {
      n_removed = position->board.n_removed;
      for (int i = 0; i < path_level_length (level); i++)
        PATH_FOR_EACH_HEAD (head, level, level->graph->order[i])
          if (path_head_line (head) != spared
              && !path_board_is_gone (&position->board, path_head_line (head))
              && path_board_can_leave (&position->board, head))
            path_position_play (position, head);
    }
  while (position->board.n_removed > n_removed);
}

/* Whether another line can take the new turner first, which leaves the changed one stuck. */
static gboolean
sets_trap (const PathChange *change)
{
  g_autoptr (PathPosition) position = path_position_new (&(PathBoard){ change->after });
  int turner = path_level_count_pieces (change->before);

  play_out (position, change->line);
  if (path_board_used_by (&position->board, turner) == PATH_NONE)
    return FALSE;

  play_out (position, PATH_NONE);
  return !path_board_is_gone (&position->board, change->line)
         && is_stuck_without_pieces (change->after, turner);
}

static const Stage stages[PATH_N_FEATURES][MAX_STAGES] = {
  [PATH_FEATURE_TURNERS] = { { path_change_add_turner, NULL, 15, 35 } },
  [PATH_FEATURE_ONCE_TURNERS] = { { path_change_add_once_turner, NULL, 8, 20 },
                                  { path_change_reverse_to_once_turner, sets_trap, 0, 5 } },
  [PATH_FEATURE_LINKS] = { { path_change_link, waits_for_partner, 10, 25 } },
  [PATH_FEATURE_DIRECTIONS] = { { path_change_turn_head, NULL, 15, 35 },
                                { path_change_split_tail, NULL, 15, 30 } },
  [PATH_FEATURE_WALLS] = { { path_change_add_wall, NULL, 8, 15 } },
  [PATH_FEATURE_HOLES] = { { path_change_reverse_to_hole, needs_piece, 8, 12 } },
  [PATH_FEATURE_TUNNELS] = { { path_change_reverse_to_tunnel, needs_piece, 3, 8 } },
  [PATH_FEATURE_TWO_HEADS] = { { path_change_add_head, needs_second_head, 15, 30 } },
  [PATH_FEATURE_SHAPE_EXIT] = { { path_change_reverse_to_gap, needs_shape_exit, 8, 15 } },
};

/* Whether a level is good */

static gboolean
aims_at_itself (const Builder *builder, const PathGraph *graph)
{
  for (int head = path_head (builder->leeway->n_kept_lines, PATH_END_HEAD);
       head < 2 * graph->length; head++)
    if (graph->aims[head].meets_itself)
      return TRUE;
  return FALSE;
}

static gboolean
is_good_win (Builder *builder, const PathGraph *graph, const PathBoard *end)
{
  if (builder->plain_waves == 0)
    builder->plain_waves = graph->n_waves;

  return ABS (graph->n_waves - builder->plain_waves) <= 2 + builder->plain_waves / 4
         && !aims_at_itself (builder, graph)
         && path_count_idle_pieces (graph, end, builder->leeway->n_kept_pieces) == 0;
}

static gboolean
has_good_win (Builder *builder, const PathLevel *level)
{
  PbSearch search = { .budget = SEARCH_STEPS, .cancellable = builder->cancellable };
  g_auto (PathFinding) finding = { 0 };
  g_autoptr (PathGraph) graph = NULL;

  if (!level->has_once)
    return is_good_win (builder, level->graph, &(PathBoard){ level });

  finding = path_search (level, &search, PATH_FIRST_STEPS);
  builder->n_cells += (gint64) finding.n_steps * CELLS_PER_SEARCH_STEP;
  if (finding.verdict != PB_VERDICT_SOLVED)
    return FALSE;

  graph = path_graph_new_for_win (&finding.end->board);
  return is_good_win (builder, graph, &finding.end->board);
}

static guint
count_problems (const PathLevel *level)
{
  g_autoptr (PbProblems) problems = pb_problems_new ();

  path_level_check (level, problems);
  return problems->len;
}

/* Building */

static gboolean
try_change (Builder *builder, const Stage *stage)
{
  const PathLeeway *leeway = builder->leeway;
  PathChange change = {
    .leeway = leeway,
    .before = builder->level,
    .line = pb_rng_between (leeway->rng, leeway->n_kept_lines,
                            path_level_length (builder->level) - 1),
  };
  g_autoptr (PathLevel) level = NULL;

  stage->propose (&change);
  if ((level = change.after) == NULL)
    return FALSE;

  path_level_prepare (level);
  builder->n_cells += (gint64) level->cols * level->rows;
  if (path_is_stuck (level) || (stage->matters != NULL && !stage->matters (&change))
      || !has_good_win (builder, level) || count_problems (level) > builder->n_problems)
    return FALSE;

  path_level_free (builder->level);
  builder->level = g_steal_pointer (&level);
  return TRUE;
}

/* Returns the percentage of its changes that it has made. */
static int
run_stage (Builder *builder, const Stage *stage, int difficulty)
{
  int n_lines = path_level_length (builder->level) - builder->leeway->n_kept_lines;
  int share = stage->easy_percent * (100 - difficulty) + stage->hard_percent * difficulty;
  int n_wanted = 1 + n_lines * share / (100 * 100);
  int n_made = 0;
  int n_failed = 0;

  builder->n_cells = 0;
  while (n_made < n_wanted && n_failed < PATIENCE * n_lines && builder->n_cells < EFFORT_CELLS
         && !g_cancellable_is_cancelled (builder->cancellable))
    {
      n_failed = try_change (builder, stage) ? 0 : n_failed + 1;
      n_made += n_failed == 0;
    }
  return (100 * n_made + n_wanted - 1) / n_wanted;
}

int
path_feature_add (PathFeature feature,
                  PathLevel **level,
                  const PathLeeway *leeway,
                  int difficulty,
                  GCancellable *cancellable)
{
  Builder builder = { .level = *level, .leeway = leeway, .cancellable = cancellable };
  int percent = 100;

  if (feature == PATH_FEATURE_SHAPE_EXIT)
    {
      builder.level->exits_at_shape = TRUE;
      path_level_prepare (builder.level);
    }
  if (path_is_stuck (builder.level) || !has_good_win (&builder, builder.level))
    return 0;

  builder.n_problems = count_problems (builder.level);
  for (int i = 0; i < MAX_STAGES && stages[feature][i].propose != NULL && percent > 0; i++)
    {
      int made = run_stage (&builder, &stages[feature][i], difficulty);

      percent = MIN (percent, made);
    }

  *level = builder.level;
  return percent;
}

/* Shape and rules */

void
path_feature_shape (PathFeature feature, PathLevel *level)
{
  int left = (level->cols + 1) / 3;
  int top = (level->rows + 1) / 3;
  PbArea gap = { left, top, level->cols - 2 * left, level->rows - 2 * top };

  if (feature != PATH_FEATURE_SHAPE_EXIT || level->has_mask)
    return;

  PB_FOR_EACH_CELL (cell, path_level_board (level))
    path_shape_set (level, cell,
                    !pb_area_contains (gap, cell) || path_level_owner (level, cell) != PATH_NONE
                      || path_level_piece_at (level, cell) != PATH_NONE);
}

void
path_feature_write_rules (PathFeature feature,
                          const PathLevel *level,
                          int difficulty,
                          JsonNode *data)
{
  int n_spare = (100 - difficulty) * (MAX_SPARE_CLICKS + 1) / 101;

  if (feature == PATH_FEATURE_SHAPE_EXIT)
    pb_json_set (data, "exit", pb_json_string ("shape"));
  else if (feature == PATH_FEATURE_BODY_CLICKS)
    pb_json_set (data, "click", pb_json_string ("body"));
  else if (feature == PATH_FEATURE_CLICK_LIMIT)
    {
      /* The clicks must run out before the lives do. */
      pb_json_set (data, "maxClicks", pb_json_int (level->n_groups + n_spare));
      pb_json_set (data, "lives", pb_json_int (MAX (level->lives, n_spare + 2)));
    }
}
