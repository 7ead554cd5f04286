/* The table that presents THUAI6 to analysis. */

#include "thuai6-analysis.h"

#include "thuai6-rules.h"

#include <glib/gi18n-lib.h>

#define USUAL_RUNS 40

enum
{
  METRIC_ESCAPED,
  METRIC_OUT,
  METRIC_GENERATORS_DONE,
  METRIC_DURATION,
  METRIC_STUDENTS_SCORE,
  METRIC_TRICKER_SCORE,
};

static const PbMetric metrics[] = {
  [METRIC_ESCAPED] = { "escaped", N_ ("Students escaped"), .max = THUAI6_N_STUDENTS },
  [METRIC_OUT] = { "out", N_ ("Students dropped out"), PB_HARDER_IF_HIGHER,
                   .max = THUAI6_N_STUDENTS },
  [METRIC_GENERATORS_DONE] = { "generatorsDone", N_ ("Generators finished") },
  [METRIC_DURATION] = { "durationMs", N_ ("Match length (ms)"), PB_HARDER_IF_LONGER, PB_UNIT_MS,
                        N_ ("Match length") },
  [METRIC_STUDENTS_SCORE] = { "studentsScore", N_ ("Students’ score") },
  [METRIC_TRICKER_SCORE] = { "trickerScore", N_ ("Tricker’s score"), PB_HARDER_IF_HIGHER },
  { NULL },
};

static const PbChoice sides[] = {
  { "students", N_ ("Students") },
  { "tricker", N_ ("Tricker") },
  { NULL },
};

static int
side_of (int seat)
{
  return seat == THUAI6_TRICKER;
}

static void
measure (const PbState *base, gconstpointer body, gint64 *values)
{
  const Thuai6State *state = (const Thuai6State *) base;

  values[METRIC_ESCAPED] = thuai6_count_students (state, THUAI6_ESCAPED);
  values[METRIC_OUT] = thuai6_count_students (state, THUAI6_OUT);
  values[METRIC_GENERATORS_DONE] = state->generators_done;
  values[METRIC_DURATION] = base->time_ms;
  values[METRIC_STUDENTS_SCORE] = thuai6_get_students_score (state);
  values[METRIC_TRICKER_SCORE] = state->players[THUAI6_TRICKER].score;
}

/* The students' lead, as a share of all points. */
static double
get_margin (const PbState *base, gconstpointer body)
{
  const Thuai6State *state = (const Thuai6State *) base;
  double students = thuai6_get_students_score (state);
  double tricker = state->players[THUAI6_TRICKER].score;

  return (students - tricker) / MAX (students + tricker, 1);
}

/* A match is too slow to play often, and its escapes say more than who won. */
static const char *
get_suited_measure (gconstpointer body)
{
  return metrics[METRIC_ESCAPED].key;
}

const PbAnalyzable thuai6_analysis = {
  .bots = thuai6_bots,
  .usual_runs = USUAL_RUNS,
  .memory_size = thuai6_memory_size,
  .conceal = thuai6_conceal,
  .decide = thuai6_decide,

  .metrics = metrics,
  .measure = measure,
  .get_margin = get_margin,
  .get_suited_measure = get_suited_measure,

  .fingerprint = pb_grid_level_fingerprint,
  .compare = pb_grid_level_compare,

  .generator = { .params = thuai6_generator_params, .generate = thuai6_generate },
  .changes = { .change = thuai6_change,
               .dup_layout = thuai6_dup_layout,
               .restore = thuai6_restore,
               .come_first = TRUE },
  .sides = { .names = sides,
             .side_of = side_of,
             .score_metrics = { METRIC_STUDENTS_SCORE, METRIC_TRICKER_SCORE } },
};
