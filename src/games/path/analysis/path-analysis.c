/* The table that presents arrow paths to analysis. */

#include "path-analysis.h"
#include "path-compare.h"
#include "path-mistakes.h"
#include "path-rules.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  METRIC_LIVES_LEFT,
  METRIC_MISTAKES,
  METRIC_PATHS_REMOVED,
} Metric;

static const PbMetric metrics[] = {
  [METRIC_LIVES_LEFT] = { "livesLeft", N_ ("Lives left") },
  [METRIC_MISTAKES] = { "mistakes", N_ ("Mistakes"), PB_HARDER_IF_HIGHER },
  [METRIC_PATHS_REMOVED] = { "pathsRemoved", N_ ("Paths removed"), PB_HARDER_IF_HIGHER },
  { NULL },
};

static void
measure (const PbState *base, gconstpointer body, gint64 *values)
{
  const PathState *state = (const PathState *) base;
  const PathLevel *level = body;

  values[METRIC_LIVES_LEFT] = state->lives;
  values[METRIC_MISTAKES] = level->lives - state->lives;
  values[METRIC_PATHS_REMOVED] = state->n_removed;
}

static gboolean
uses_chance (gconstpointer body)
{
  return FALSE;
}

static double
get_margin (const PbState *base, gconstpointer body)
{
  const PathState *state = (const PathState *) base;
  const PathLevel *level = body;
  double time_left = level->time_limit_ms > 0 ? 1 - (double) base->time_ms / level->time_limit_ms
                                              : 1;

  if (base->status == PB_STATUS_WON)
    return time_left * state->lives / MAX (level->lives, 1);
  return (double) state->n_removed / MAX (level->lines->len, 1) - 1;
}

/* Without a clock, a careful player wins nearly every level. */
static const char *
get_suited_measure (gconstpointer body)
{
  const PathLevel *level = body;

  return level->time_limit_ms == 0 ? "difficulty" : NULL;
}

const PbAnalyzable path_analysis = {
  .bots = path_bots,
  .memory_size = path_bot_memory_size,
  .decide = path_bot_decide,

  .metrics = metrics,
  .measure = measure,
  .get_margin = get_margin,
  .get_suited_measure = get_suited_measure,

  .uses_chance = uses_chance,
  .fingerprint = path_fingerprint,
  .compare = path_compare,

  .solver = { .solve = path_solve, .rates_difficulty = TRUE },
  .generator = { .params = path_generator_params,
                 .offered_range = { "difficulty", 10, 100 },
                 .generate = path_generate },
  .changes = { .change = path_vary,
               .dup_layout = path_dup_layout,
               .restore = path_restore,
               .stand_alone = TRUE },
  .mistakes = { .kinds = path_thing_kinds,
                .name = path_name_thing,
                .list_cells = path_list_thing_cells,
                .list = path_list_mistakes },
};
