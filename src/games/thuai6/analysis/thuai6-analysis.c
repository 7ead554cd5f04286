/* The table that presents THUAI6 to analysis. */

#include "thuai6-analysis.h"

#include "thuai6-generate.h"
#include "thuai6-rules.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define USUAL_RUNS 40
#define N_SYMMETRIES 8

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
  [METRIC_ESCAPED] = { "escaped", N_ ("Students escaped") },
  [METRIC_OUT] = { "out", N_ ("Students dropped out") },
  [METRIC_GENERATORS_DONE] = { "generatorsDone", N_ ("Generators finished") },
  [METRIC_DURATION] = { "durationMs", N_ ("Match length (ms)") },
  [METRIC_STUDENTS_SCORE] = { "studentsScore", N_ ("Students’ score") },
  [METRIC_TRICKER_SCORE] = { "trickerScore", N_ ("Tricker’s score") },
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

static gboolean
uses_chance (gconstpointer body)
{
  return TRUE;
}

/* The bits of @symmetry mirror the columns, mirror the rows, and exchange the two. */
static void
turn_map (const Thuai6Map *map, int symmetry, Thuai6Map *turned)
{
  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      {
        int across = symmetry & 1 ? THUAI6_SIDE - 1 - col : col;
        int down = symmetry & 2 ? THUAI6_SIDE - 1 - row : row;

        turned->codes[row][col] = symmetry & 4 ? map->codes[across][down]
                                               : map->codes[down][across];
      }
}

static void
fingerprint (gconstpointer body, GByteArray *bytes)
{
  const Thuai6Level *level = body;
  Thuai6Map least = level->map;

  for (int symmetry = 1; symmetry < N_SYMMETRIES; symmetry++)
    {
      Thuai6Map turned;

      turn_map (&level->map, symmetry, &turned);
      if (memcmp (&turned, &least, sizeof least) < 0)
        least = turned;
    }
  g_byte_array_append (bytes, (const guint8 *) &least, sizeof least);
}

static void
compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  const Thuai6Level *old_level = before;
  const Thuai6Level *new_level = after;

  for (PbCell cell = { 0, 0 }; cell.row < THUAI6_SIDE; cell.row++)
    for (cell.col = 0; cell.col < THUAI6_SIDE; cell.col++)
      if (thuai6_map_get (&old_level->map, cell) != thuai6_map_get (&new_level->map, cell))
        g_array_append_val (cells, cell);
}

const PbAnalyzable thuai6_analysis = {
  .bots = thuai6_bots,
  .usual_runs = USUAL_RUNS,
  .memory_size = thuai6_memory_size,
  .conceal = thuai6_conceal,
  .decide = thuai6_decide,

  .metrics = metrics,
  .measure = measure,
  .uses_chance = uses_chance,

  .fingerprint = fingerprint,
  .compare = compare,

  .generator = { .params = thuai6_generator_params, .generate = thuai6_generate },
  .sides = { .names = sides,
             .side_of = side_of,
             .score_metrics = { METRIC_STUDENTS_SCORE, METRIC_TRICKER_SCORE } },
};
