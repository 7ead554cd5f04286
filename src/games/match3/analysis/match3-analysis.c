/* The table that presents match-3 to the shared analysis. */

#include "match3-analysis.h"

#include "match3-goals.h"
#include "match3-rules.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  METRIC_MOVES_LEFT,
  METRIC_MOVES,
  METRIC_CLEARED,
  METRIC_CLEAR_STEPS,
  METRIC_SCORE,
} Metric;

static const PbMetric metrics[] = {
  [METRIC_MOVES_LEFT] = { "movesLeft", N_ ("Moves left") },
  [METRIC_MOVES] = { "moves", N_ ("Moves made"), PB_HARDER_IF_HIGHER },
  [METRIC_CLEARED] = { "cleared", N_ ("Tiles cleared") },
  [METRIC_CLEAR_STEPS] = { "clearSteps", N_ ("Clear steps") },
  [METRIC_SCORE] = { "score", N_ ("Score") },
  { NULL },
};

static void
measure (const PbState *base, gconstpointer body, gint64 *values)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;

  values[METRIC_MOVES_LEFT] = level->time_limit_ms > 0 ? 0 : state->moves_left;
  values[METRIC_MOVES] = level->moves - state->moves_left;
  values[METRIC_CLEARED] = 0;
  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    values[METRIC_CLEARED] += state->collected[tile];
  values[METRIC_CLEAR_STEPS] = state->n_clear_steps;
  values[METRIC_SCORE] = state->score;
}

static double
get_margin (const PbState *base, gconstpointer body)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  double undone = 0;

  if (base->status == PB_STATUS_WON)
    return level->time_limit_ms > 0 ? 1 - (double) base->time_ms / level->time_limit_ms
                                    : (double) state->moves_left / MAX (level->moves, 1);

  for (int i = 0; i < level->n_goals; i++)
    undone += (double) match3_state_still_needed (state, level, i) / MAX (level->goals[i].count, 1);
  return -undone / MAX (level->n_goals, 1);
}

const PbAnalyzable match3_analysis = {
  .bots = match3_bots,
  .conceal = match3_conceal,
  .decide = match3_decide,

  .metrics = metrics,
  .measure = measure,
  .get_margin = get_margin,

  .uses_chance = match3_uses_chance,

  .fingerprint = match3_fingerprint,
  .compare = match3_compare,

  .solver = { .solve = match3_solve, .complete = match3_complete },
  .generator = { .params = match3_generator_params, .generate = match3_generate },
  .changes = { .change = match3_change,
               .dup_layout = match3_dup_layout,
               .restore = match3_restore },
  .stars = { .key = "stars",
             .moves_key = "moves",
             .bonus_key = "moveBonus",
             .score_metric = METRIC_SCORE },
  .goals = { .count = match3_count_goals,
             .get_label = match3_get_goal_label,
             .get_shortfall = match3_get_shortfall,
             .list_survivors = match3_list_survivors },
  .move_limit = { .key = "moves",
                  .reason = MATCH3_REASON_OUT_OF_MOVES,
                  .left_metric = METRIC_MOVES_LEFT,
                  .grant = match3_grant_moves },
};
