/* The table that presents Farmix to analysis. */

#include "farmix-bot.h"
#include "farmix-generate.h"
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
  [METRIC_OCCUPANCY] = { "occupancy", N_ ("Occupancy (%)") },
  [METRIC_SEALS] = { "seals", N_ ("Areas closed") },
  [METRIC_SHEEP] = { "sheep", N_ ("Sheep caught") },
  [METRIC_DEATHS + FARMIX_CAUSE_WOLF] = { "deathsByWolf", N_ ("Deaths by wolf") },
  [METRIC_DEATHS + FARMIX_CAUSE_BEAR] = { "deathsByBear", N_ ("Deaths by bear") },
  [METRIC_DEATHS + FARMIX_CAUSE_TRAIL] = { "deathsByTrail", N_ ("Deaths by own trail") },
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

/* Even where every spawn is given and nothing moves, the locusts come by chance. */
static gboolean
uses_chance (gconstpointer body)
{
  return TRUE;
}

/* The ground at @cell, and above it a bit for each kind that is listed to spawn there. */
static guint
describe_cell (const FarmixLevel *level, PbCell cell)
{
  guint contents = farmix_field_get (level->field, cell);

  if (!pb_area_contains (farmix_field_area (level->field), cell))
    return G_MAXUINT;

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    if (farmix_level_has_spawn (level, kind, cell))
      contents |= 4U << kind;
  return contents;
}

static void
compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  const FarmixLevel *a = before;
  const FarmixLevel *b = after;

  for (int row = 0; row < MAX (a->field->height, b->field->height); row++)
    for (int col = 0; col < MAX (a->field->width, b->field->width); col++)
      {
        PbCell cell = { col, row };

        if (describe_cell (a, cell) != describe_cell (b, cell))
          g_array_append_val (cells, cell);
      }
}

/* There is no fingerprint: a campaign plays one field with other numbers, and that is no repeat. */
const PbAnalyzable farmix_analysis = {
  .bots = farmix_bots,
  .memory_size = farmix_bot_memory_size,
  .conceal = farmix_bot_conceal,
  .decide = farmix_bot_decide,

  .metrics = metrics,
  .measure = measure,
  .breakdown = { N_ ("Deaths by Cause"), METRIC_DEATHS, FARMIX_N_CAUSES },

  .uses_chance = uses_chance,
  .compare = compare,

  .generator = { .params = farmix_generator_params,
                 .rising_key = "difficulty",
                 .generate = farmix_generate },
  .time_series = { .gauges = gauges, .step_ms = 2000 },
};
