/* The figures over time, on a game in which they can be worked out on paper. */

#include "pb-find-run.h"
#include "pb-histogram.h"
#include "support.h"

/* A climber gains 100 m each second. One in four falls at 3 s, one in four at 5 s, and the others
 * reach the top at 10 s. */

typedef struct
{
  PbState base;
  int falls_at_m;
  int height_m;
} Climb;

static gpointer
read_level (const PbReader *data)
{
  return g_new0 (int, 1);
}

static void
write_level (gconstpointer body, JsonNode *data)
{
}

static void
check (gconstpointer body, PbProblems *problems)
{
}

static PbArea
get_board (gconstpointer body)
{
  return (PbArea){ .cols = 1, .rows = 11 };
}

static gsize
state_size (gconstpointer body)
{
  return sizeof (Climb);
}

static void
start (PbState *state, gconstpointer body, guint64 seed)
{
  static const int falls_at_m[] = { 300, 500, -1, -1 };

  ((Climb *) state)->falls_at_m = falls_at_m[pb_rng_below (&(PbRng){ seed }, 4)];
}

static gboolean
takes_input (const PbState *state, gconstpointer body, int seat)
{
  return TRUE;
}

static gboolean
step (PbState *state, gconstpointer body, PbEvents *events)
{
  Climb *climb = (Climb *) state;

  climb->height_m += 100;
  if (climb->height_m == climb->falls_at_m)
    {
      pb_events_emit (events, state, 0, (PbCell){ 0, climb->height_m / 100 }, 0);
      pb_state_finish (state, PB_STATUS_LOST, 0);
    }
  else if (climb->height_m == 1000)
    pb_state_finish (state, PB_STATUS_WON, 0);
  return FALSE;
}

/* It looks up less often than the gauge is read. */
static PbDecision
decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  return (PbDecision){ .delay_ms = 7000, .passes = TRUE };
}

static void
measure (const PbState *state, gconstpointer body, gint64 *values)
{
  values[0] = state->status == PB_STATUS_LOST && state->time_ms == 3000;
  values[1] = state->status == PB_STATUS_LOST && state->time_ms == 5000;
}

static int
read_height (const PbState *state, gconstpointer body)
{
  return ((const Climb *) state)->height_m;
}

static const PbAnalyzable analysis = {
  .bots = (const PbBot[]){ { "casual" }, { NULL } },
  .decide = decide,
  .metrics = (const PbMetric[]){ { "early" }, { "late" }, { NULL } },
  .measure = measure,
  .breakdown = { "Falls", 0, 2 },

  .time_series = { .gauges = (const PbGauge[]){ { "height", .read = read_height }, { NULL } },
                   .step_ms = 2000 },
};

static const PbGame game = {
  .id = "climb",
  .params = (const PbParam[]){ { NULL } },
  .event_types = (const PbEventType[]){ { "fall", "Fall" }, { NULL } },
  .parts = &(const PbGameParts){ .analysis = &analysis },
  .read_level = read_level,
  .write_level = write_level,
  .free_level = g_free,
  .check = check,
  .get_board = get_board,
  .state_size = state_size,
  .start = start,

  .clock = { .tick_ms = 1000, .is_real_time = TRUE, .step = step, .takes_input = takes_input },
};

#define N_RUNS 400

static PbBatchResult *
take_result (PbLevel *level)
{
  return pb_batch_record (level, (PbBatch){ analysis.bots, 1, 0, N_RUNS },
                          &(PbWork){ .n_threads = 3 }, NULL);
}

/* 1000 m needs bins of 8 m, so 300, 500 and 600 read as 296, 496 and 600. */
static void
test_series (void)
{
  g_autoptr (PbLevel) level = test_level (&game, "{}");
  g_autoptr (PbBatchResult) result = take_result (level);
  const PbTimeSeries *series = result->series;
  gint64 early = result->tally.sums[0];
  gint64 late = result->tally.sums[1];

  g_assert_cmpint (pb_time_series_get_length (series, 0), ==, 6);
  g_assert_cmpint (series->lost[1], ==, 0);
  g_assert_cmpint (series->lost[2], ==, early);
  g_assert_cmpint (series->lost[3], ==, early + late);
  g_assert_cmpint (series->won[4], ==, 0);
  g_assert_cmpint (series->won[5], ==, N_RUNS - early - late);
  g_assert_cmpfloat_with_epsilon (pb_time_series_get_survival (series, 2), 0.75, 0.07);

  g_assert_cmpint (series->gauges[0].bin_width, ==, 8);
  g_assert_cmpint (pb_time_series_get_spread (series, 0, 0).high, ==, 0);
  g_assert_cmpint (pb_time_series_get_spread (series, 0, 1).low, ==, 200);
  g_assert_cmpint (pb_time_series_get_spread (series, 0, 2).low, ==, 296);
  g_assert_cmpint (pb_time_series_get_spread (series, 0, 2).median, ==, 400);
  g_assert_cmpint (pb_time_series_get_spread (series, 0, 3).high, ==, 600);
  g_assert_cmpint (series->gauges[0].counts[PB_TIME_SERIES_N_POINTS - 1][496 / 8], ==, late);
  g_assert_cmpfloat_with_epsilon (pb_tally_get_share (&result->tally, &analysis.breakdown, 1), 0.5,
                                  0.1);
}

/* Single runs have bins of 4 m or 8 m, so adding them has to widen either side. */
static void
test_shards (void)
{
  g_autoptr (PbLevel) level = test_level (&game, "{}");
  g_autoptr (PbBatchResult) result = take_result (level);
  g_autofree PbTimeSeries *shards = pb_time_series_new (&game, level);
  PbTally tally = { 0 };

  for (int i = N_RUNS - 1; i >= 0; i--)
    pb_batch_follow (level, (PbBatch){ analysis.bots, 1, i, 1 }, NULL, &tally, shards, NULL, NULL);
  g_assert_cmpmem (shards, sizeof (PbTimeSeries) + sizeof (PbGaugeTally), result->series,
                   sizeof (PbTimeSeries) + sizeof (PbGaugeTally));
  g_assert_cmpmem (&tally, sizeof tally, &result->tally, sizeof tally);
}

static void
test_time_to_win (void)
{
  g_autoptr (PbLevel) level = test_level (&game, "{}");
  g_autoptr (PbBatchResult) result = take_result (level);
  g_autoptr (GArray) bins = pb_batch_result_histogram (result, pb_metrics_count (&game) - 1, TRUE,
                                                       20);

  g_assert_cmpfloat (pb_tally_get_time_to_win (&result->tally), ==, 10000);
  g_assert_cmpuint (bins->len, ==, 1);
  g_assert_cmpint (g_array_index (bins, PbBin, 0).low, ==, 10000);
  g_assert_cmpint (g_array_index (bins, PbBin, 0).n_runs, ==, result->tally.wins);
}

static void
test_search (void)
{
  g_autoptr (PbLevel) level = test_level (&game, "{}");
  g_autoptr (PbBatchResult) result = take_result (level);
  PbRunMoment fall = pb_find_run (result, level, (PbRunQuery){ PB_RUN_QUERY_EVENT, 0, { 0, 5 } });
  PbRunMoment rise = pb_find_run (result, level, (PbRunQuery){ PB_RUN_QUERY_RISE, 1 });
  PbRunMoment median = pb_find_run (result, level,
                                    (PbRunQuery){ PB_RUN_QUERY_MEDIAN, 0, .point = 2 });

  g_assert_cmpint (fall.time_ms, ==, 5000);
  g_assert_cmpint (result->outcomes[fall.run].values[1], ==, 1);
  g_assert_cmpint (rise.run, ==, fall.run);
  g_assert_cmpint (rise.time_ms, ==, 5000);
  g_assert_cmpint (median.time_ms, ==, 4000);
  g_assert_cmpint (result->outcomes[median.run].time_ms, >, 4000);
  g_assert_cmpint (pb_batch_result_find_loss (result, 9000), ==, fall.run);
  g_assert_cmpint (pb_find_run (result, level, (PbRunQuery){ PB_RUN_QUERY_EVENT, 0, { 0, 4 } }).run,
                   ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/time-series/points", test_series);
  g_test_add_func ("/time-series/shards", test_shards);
  g_test_add_func ("/time-series/time-to-win", test_time_to_win);
  g_test_add_func ("/time-series/find-run", test_search);
  return g_test_run ();
}
