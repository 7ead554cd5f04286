/* The table that presents Farmix to analysis. */

#include "farmix-analysis.h"
#include "farmix-state.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  METRIC_SCORE,
  METRIC_OCCUPANCY,
  METRIC_SEALS,
  METRIC_SHEEP,
  METRIC_DEATHS, /* the first of one for each FarmixCause */
} Metric;

static const PbMetric metrics[] = {
  [METRIC_SCORE] = { "score", N_ ("Score") },
  [METRIC_OCCUPANCY] = { "occupancy", N_ ("Occupancy (%)"), .unit = PB_UNIT_PERCENT,
                         .bare_label = N_ ("Occupancy"), .max = 100 },
  [METRIC_SEALS] = { "seals", N_ ("Areas closed"), PB_HARDER_IF_HIGHER },
  [METRIC_SHEEP] = { "sheep", N_ ("Sheep caught") },
  [METRIC_DEATHS +
    FARMIX_CAUSE_WOLF] = { "deathsByWolf", N_ ("Deaths by wolf"), PB_HARDER_IF_HIGHER },
  [METRIC_DEATHS +
    FARMIX_CAUSE_BEAR] = { "deathsByBear", N_ ("Deaths by bear"), PB_HARDER_IF_HIGHER },
  [METRIC_DEATHS +
    FARMIX_CAUSE_TRAIL] = { "deathsByTrail", N_ ("Deaths by own trail"), PB_HARDER_IF_HIGHER },
  { NULL },
};

static int
read_occupancy (const PbState *base, gconstpointer body)
{
  const FarmixState *state = (const FarmixState *) base;
  PbArea inner = farmix_field_inner (farmix_get_field (state));

  return 100 * state->claimed_cells / (inner.cols * inner.rows);
}

static double
get_occupancy_to_win (gconstpointer body)
{
  return 100.0 * ((const FarmixLevel *) body)->config.win_share / FARMIX_WHOLE;
}

static const PbGauge gauges[] = {
  {
    .key = "occupancy",
    .label = N_ ("Occupancy"),
    .is_percent = TRUE,
    .read = read_occupancy,
    .get_target = get_occupancy_to_win,
  },
  { NULL },
};

static void
measure (const PbState *base, gconstpointer body, gint64 *values)
{
  const FarmixState *state = (const FarmixState *) base;

  values[METRIC_SCORE] = state->score;
  values[METRIC_OCCUPANCY] = read_occupancy (base, body);
  values[METRIC_SEALS] = state->seals;
  values[METRIC_SHEEP] = state->sheep_caught;
  for (int cause = 0; cause < FARMIX_N_CAUSES; cause++)
    values[METRIC_DEATHS + cause] = state->deaths[cause];
}

/* The ground, and then for each FarmixKind where it is listed to spawn. */
static PbGrid
draw_layout (const FarmixLevel *level)
{
  static const PbGridLayer layers[] = { { .symbols = ".#" }, { .symbols = ".P" },
                                        { .symbols = ".W" }, { .symbols = ".B" },
                                        { .symbols = ".S" }, { NULL } };
  PbGrid field = farmix_field_as_grid (level->field);
  PbGrid layout = pb_grid_new (layers, field.cols, field.rows);

  pb_grid_blit (&layout, &field, (PbTransform){ 0 });
  for (int kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (guint i = 0; i < level->spawns[kind]->len; i++)
      pb_grid_set (&layout, 1 + kind, g_array_index (level->spawns[kind], PbCell, i), TRUE);
  return layout;
}

static void
compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  g_auto (PbGrid) a = draw_layout (before);
  g_auto (PbGrid) b = draw_layout (after);

  pb_grid_diff (&a, &b, cells);
}

/* There is no fingerprint: a campaign plays one field with other numbers, and that is no repeat. */
static double
get_margin (const PbState *base, gconstpointer body)
{
  const FarmixState *state = (const FarmixState *) base;
  const FarmixLevel *level = body;

  if (base->status == PB_STATUS_WON)
    return (double) state->lives / MAX (level->config.lives, 1);
  return MIN (read_occupancy (base, body) / MAX (get_occupancy_to_win (body), 1), 1) - 1;
}

const PbAnalyzable farmix_analysis = {
  .bots = farmix_bots,
  .memory_size = farmix_bot_memory_size,
  .conceal = farmix_bot_conceal,
  .decide = farmix_bot_decide,

  .metrics = metrics,
  .measure = measure,
  .get_margin = get_margin,
  .breakdown = { N_ ("Deaths by Cause"), METRIC_DEATHS, FARMIX_N_CAUSES },

  .compare = compare,

  .generator = { .params = farmix_generator_params,
                 .rising_key = "difficulty",
                 .generate = farmix_generate },
  .time_series = { .gauges = gauges, .step_ms = 2000 },
};
