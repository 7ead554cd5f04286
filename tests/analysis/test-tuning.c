/* Tuning, on a game whose win rate is 100% less its hurdle. */

#include "lottery.h"
#include "support.h"
#include "tuning.h"

#define MAX_LEVELS 5
/* Each level of a case has a target of this much to either side. */
#define SPREAD 0.03

static double
get_hurdle (const PbTuning *tuning)
{
  return pb_level_get_number (tuning->after.level, "hurdle");
}

static void
test_one_number (void)
{
  static const struct
  {
    const char *data;
    const char *key;
    PbInterval target;
    PbInterval value;
    const char *why_not;
  } cases[] = {
    { "", "hurdle", { 0.6, 0.6 }, { 37, 43 } },
    /* A band is entered from the nearer side, for a third of its width. */
    { "'hurdle': 999999", "hurdle", { 0.4, 0.6 }, { 51, 56 } },
    { "", "hurdle", { 0.4, 0.6 }, { 44, 49 } },
    { "", "time", { 0.35, 0.35 }, { 3.2, 3.8 } },
    { "'time': 0.5", "time", { 0.7, 0.8 }, { 7.1, 7.6 } },
    { "'tickets': 9999", "tickets", { 0.7, 0.9 }, { 2, 2 } },
    { "", "tickets", { 0.55, 0.55 }, { 1, 1 }, "jumps from" },
    { "", "hurdle", { 0.05, 0.05 }, { 80, 80 }, "at the limit" },
    { "'time': 8, 'hurdle': 50", "hurdle", { 0.9, 1 }, { 0, 0 }, "at best" },
    /* Tickets beyond the third add nothing, so the best value is far from the limit. */
    { "'hurdle': 50, 'tickets': 1", "tickets", { 0.9, 1 }, { 3, 9 }, "from 1 to 9999, and no" },
    /* One ticket comes nearer, at 0%, but a level that cannot be won is no answer. */
    { "'hurdle': 50", "tickets", { 0.02, 0.02 }, { 2, 2 }, "jumps from" },
    { "'luck': 7", "luck", { 0.5, 0.5 }, { 7, 7 }, "no effect" },
    /* Nine runs in ten halt, so no value is known to be nearer than the level's own. */
    { "'void': 90, 'tickets': 2", "tickets", { 0.5, 0.5 }, { 2, 2 }, "not known" },
    { "'void': 90, 'tickets': 2", "tickets", { 0, 0.05 }, { 2, 2 }, "not known" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&lottery, "{%s}", cases[i].data);
      PbWork work = { 0 };
      g_autoptr (PbTuning) tuning = test_tune_level (level, cases[i].key, NULL, cases[i].target,
                                                     lottery_batch (), &work, NULL);
      double value = pb_level_get_number (tuning->after.level, cases[i].key);
      PbBatch fresh = lottery_batch ();
      PbTally tally = { 0 };

      g_test_message ("case %u: %g after %d runs", i, value, work.n_done);
      g_assert_cmpfloat (value, >=, cases[i].value.low);
      g_assert_cmpfloat (value, <=, cases[i].value.high);
      g_assert_cmpint (tuning->after.reached, ==, cases[i].why_not == NULL);
      g_assert_cmpint (work.n_done, <, 8L * fresh.n_runs);
      if (cases[i].why_not != NULL)
        test_assert_contains (tuning->after.why_not, cases[i].why_not);

      fresh.first_run = fresh.n_runs;
      pb_batch_tally (tuning->after.level, fresh, NULL, &tally, NULL);
      g_assert_cmpmem (&tally, sizeof tally, &tuning->after.reading.tally, sizeof tally);
    }
}

static void
test_avoids_errors_under_other_rules (void)
{
  g_autoptr (PbLevel) plain = test_level (&lottery, "{}");
  g_autoptr (PbLevel) level = pb_level_with_not_played (plain, "jokers");
  g_autoptr (PbTuning) tuning = test_tune_level (level, "hurdle", NULL, (PbInterval){ 0.05, 0.05 },
                                                 lottery_batch (), NULL, NULL);

  g_assert_cmpfloat (get_hurdle (tuning), ==, 80);
  g_assert_true (tuning->after.reading.tally.other_rules);
}

/* A prediction of 100% less the hurdle. It rules out nothing from a hurdle of @data[0] on, or for
 * fresh runs, from @data[1] on. */
static gboolean
predict_by_hurdle (gconstpointer data,
                   PbLevel *level,
                   PbBatch batch,
                   PbWork *work,
                   PbReading *reading,
                   GError **error)
{
  double hurdle = pb_level_get_number (level, "hurdle");
  double rate = 1 - hurdle / 100;

  *reading = (PbReading){ .tally.runs = batch.n_runs,
                          .value = rate,
                          .ceiling = rate,
                          .interval = { rate - 0.1, rate + 0.1 },
                          .is_known = TRUE,
                          .is_won = TRUE,
                          .is_predicted = TRUE };
  if (hurdle >= ((const double *) data)[batch.first_run > 0])
    reading->interval = (PbInterval){ 0, 1 };
  return TRUE;
}

static void
test_avoids_vague_predictions (void)
{
  static const struct
  {
    double vague_from[2];
    PbInterval value;
  } cases[] = {
    { { 50, 50 }, { 21, 49 } },
    { { 0, 0 }, { 20, 20 } },
    { { 100, 50 }, { 20, 20 } },
  };
  g_autoptr (PbLevel) level = test_level (&lottery, "{'hurdle': 20}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbTuning) tuning = test_tune_level (
        level, "hurdle",
        &(PbMeasure){ PB_MEASURE_PREDICTED, .predict = predict_by_hurdle,
                      .fit = cases[i].vague_from },
        (PbInterval){ 0.3, 0.3 }, lottery_batch (), NULL, NULL);

      g_assert_cmpfloat (get_hurdle (tuning), >=, cases[i].value.low);
      g_assert_cmpfloat (get_hurdle (tuning), <=, cases[i].value.high);
      g_assert_cmpfloat (tuning->after.reading.value, ==, 1 - get_hurdle (tuning) / 100);
      g_assert_false (tuning->after.reached);
      test_assert_contains (tuning->after.why_not, "too unlike those that people have played");
    }
}

/* No rate of 40 runs is near enough to this aim. Halving millions down to one takes over 20 probes.
 */
static void
test_stops_narrowing (void)
{
  g_autoptr (PbLevel) level = test_level (&lottery, "{}");
  g_autoptr (PbTuning) tuning = NULL;
  PbBatch batch = lottery_batch ();
  PbWork work = { 0 };

  batch.n_runs = 40;
  tuning = test_tune_level (level, "points", NULL, (PbInterval){ 0.6125, 0.6125 }, batch, &work,
                            NULL);
  g_assert_cmpfloat_with_epsilon (pb_level_get_number (tuning->after.level, "points"), 6125000,
                                  2000000);
  g_assert_cmpint (work.n_done, <, 16L * batch.n_runs);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PbLevel) level = test_level (&lottery, "{}");
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (test_tune_level (level, "time", NULL, (PbInterval){ 0.5, 0.5 }, lottery_batch (),
                                  &(PbWork){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Packs */

typedef struct
{
  const char *name;
  int hurdles[MAX_LEVELS];
  int wanted[MAX_LEVELS]; /* the hurdle that the target asks for; 0 for a level that is not tuned */
  /* For each level: = stays on target, + reaches it, - is not tuned, and o or b misses it for the
   * order or a bound. */
  const char *outcome;
  PbOrder order;
  PbOrder result;
  PbInterval bounds;
} Case;

static const Case cases[] = {
  { "rising",
    { 10, 20, 30, 40, 50 },
    { 15, 45, 25, 35, 51 },
    "+o++=",
    .result = PB_ORDER_NEVER_FALLS },
  { "falling",
    { 50, 40, 30, 20, 10 },
    { 60, 20, 30, 24, 5 },
    "+o=++",
    .result = PB_ORDER_NEVER_RISES },
  { "free",
    { 10, 20, 30, 40, 50 },
    { 15, 45, 25, 35, 51 },
    "++++=",
    PB_ORDER_FREE,
    .result = PB_ORDER_FREE },
  { "jagged-before",
    { 10, 50, 30, 60, 20 },
    { 40, 20, 60, 10, 30 },
    "+++++",
    .result = PB_ORDER_FREE },
  { "neighbours",
    { 10, 20, 30, 40, 50 },
    { 0, 0, 70, 0, 0 },
    "--o--",
    .result = PB_ORDER_NEVER_FALLS },
  { "equal",
    { 30, 30, 30, 30, 30 },
    { 10, 20, 70, 45, 55 },
    "++o++",
    .result = PB_ORDER_NEVER_FALLS },
  { "equal-and-easier",
    { 30, 30, 30, 30, 30 },
    { 70, 60, 5, 20, 12 },
    "++o++",
    .result = PB_ORDER_NEVER_RISES },
  { "equal-but-one", { 30, 30, 30, 30, 30 }, { 0, 0, 70, 0, 0 }, "--+--", .result = PB_ORDER_FREE },
  /* The second level is on target, but in the way of three others. */
  { "imposed",
    { 10, 60, 30, 40, 50 },
    { 10, 60, 30, 40, 50 },
    "=o===",
    PB_ORDER_NEVER_FALLS,
    .result = PB_ORDER_NEVER_FALLS },
  { "bounds",
    { 10, 20, 30, 40, 50 },
    { 10, 20, 35, 60, 70 },
    "b=+bb",
    PB_ORDER_FREE,
    PB_ORDER_NEVER_FALLS,
    { 18, 45 } },
};

static PbPack *
make_pack (const Case *c, GArray *indices)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) empty = pb_pack_new (&lottery);

  for (guint i = 0; i < MAX_LEVELS; i++)
    {
      g_autoptr (PbLevel) level = test_level (&lottery, "{'hurdle': %d}", c->hurdles[i]);
      double rate = 1 - c->wanted[i] / 100.0;

      g_ptr_array_add (levels, pb_level_with_target (level, rate - SPREAD, MIN (rate + SPREAD, 1)));
      if (c->wanted[i] > 0)
        g_array_append_val (indices, i);
    }
  return pb_pack_with_levels (empty, levels);
}

static char
get_outcome (const PbTuning *tuning)
{
  static const char stops[] = { '?', '?', [PB_STOP_BOUND] = 'b', [PB_STOP_ORDER] = 'o' };

  if (!tuning->after.reached)
    return stops[tuning->after.stop];
  return "=+"[pb_tuning_has_changes (tuning)];
}

static void
test_pack_case (gconstpointer data)
{
  const Case *c = data;
  PbTunedNumber number = { "hurdle", c->bounds.high > 0 ? c->bounds : PB_UNBOUNDED, c->order };
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof number);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (PbPack) pack = make_pack (c, indices);
  PbTuneRequest request = { pack, indices, g_array_append_val (numbers, number),
                            &(PbMeasure){ PB_MEASURE_WIN_RATE }, lottery_batch () };
  g_autoptr (GPtrArray) tunings = pb_tune_pack (&request, &(PbWork){ .n_threads = 1 }, NULL);
  g_autoptr (GPtrArray) on_threads = pb_tune_pack (&request, &(PbWork){ .n_threads = 4 }, NULL);
  g_autoptr (PbPack) tuned = pb_pack_with_tunings (pack, tunings);
  char outcome[] = "-----";

  for (guint i = 0; i < tunings->len; i++)
    {
      const PbTuning *tuning = tunings->pdata[i];

      outcome[tuning->index] = get_outcome (tuning);
      g_test_message ("%g: %s", get_hurdle (tuning), tuning->after.why_not);
      g_assert_cmpfloat (get_hurdle (tuning), ==, get_hurdle (on_threads->pdata[i]));
      g_assert_cmpfloat (get_hurdle (tuning), >=, number.bounds.low);
      g_assert_cmpfloat (get_hurdle (tuning), <=, number.bounds.high);
      if (tuning->after.reached)
        g_assert_cmpfloat_with_epsilon (get_hurdle (tuning), c->wanted[tuning->index], 3.5);
    }

  g_assert_cmpstr (outcome, ==, c->outcome);
  g_assert_cmpint (pb_order_resolve (PB_ORDER_KEEP, tuned, "hurdle", MAX_LEVELS), ==, c->result);
  g_assert_null (pb_tune_describe_breaches (&request, tuned));
}

/* Leaving out a level whose neighbour has moved past it breaks the order. */
static void
test_breach (void)
{
  const Case c = { "", { 30, 40, 50, 60, 70 }, { 10, 20, 50, 60, 70 } };
  PbTunedNumber number = { "hurdle", PB_UNBOUNDED };
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof number);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (PbPack) pack = make_pack (&c, indices);
  PbTuneRequest request = { pack, indices, g_array_append_val (numbers, number),
                            &(PbMeasure){ PB_MEASURE_WIN_RATE }, lottery_batch () };
  g_autoptr (GPtrArray) tunings = pb_tune_pack (&request, NULL, NULL);
  g_autoptr (PbPack) tuned = NULL;
  g_autofree char *breach = NULL;

  g_ptr_array_remove_index (tunings, 0);
  tuned = pb_pack_with_tunings (pack, tunings);
  breach = pb_tune_describe_breaches (&request, tuned);
  test_assert_contains (breach, "“hurdle” falls at level 2");
}

static PbTuning *
tune_together (const char *data, double rate, PbInterval hurdle_bounds)
{
  const PbTunedNumber given[] = { { "hurdle", hurdle_bounds },
                                  { "time", PB_UNBOUNDED },
                                  { "luck", PB_UNBOUNDED } };
  g_autoptr (PbLevel) level = test_level (&lottery, "{%s, 'luck': 7}", data);

  return test_tune_numbers (level, given, G_N_ELEMENTS (given), NULL, (PbInterval){ rate, rate },
                            lottery_batch (), NULL, NULL);
}

/* 80 / f - 30 f is 26 for f = 1.26. Alone, the hurdle would have to go to 54. */
static void
test_together (void)
{
  g_autoptr (PbTuning) tuning = tune_together ("'hurdle': 30, 'time': 8", 0.26, PB_UNBOUNDED);
  g_autoptr (PbTuning) bounded = tune_together ("'hurdle': 30, 'time': 8", 0.26,
                                                (PbInterval){ 0, 32 });
  g_autoptr (PbTuning) far = tune_together ("'hurdle': 10, 'time': 3", 0.95, PB_UNBOUNDED);

  g_assert_true (tuning->after.reached);
  g_assert_cmpfloat_with_epsilon (get_hurdle (tuning), 38, 1.5);
  g_assert_cmpfloat_with_epsilon (pb_level_get_number (tuning->after.level, "time"), 6.4, 0.25);
  test_assert_data (tuning->after.level, "luck", "7");

  /* The other number makes up for one at its bound. */
  g_assert_true (bounded->after.reached);
  g_assert_cmpfloat (get_hurdle (bounded), ==, 32);
  g_assert_cmpfloat_with_epsilon (pb_level_get_number (bounded->after.level, "time"), 5.8, 0.25);

  /* None goes beyond half or double. */
  g_assert_false (far->after.reached);
  g_assert_cmpfloat (get_hurdle (far), ==, 5);
  test_assert_data (far->after.level, "time", "6");
}

/* From 100% to 92% is no step towards 20% that is worth a change. */
static void
test_futile_change (void)
{
  g_autoptr (PbLevel) level = test_level (&lottery, "{}");
  PbTunedNumber number = { "hurdle", { 0, 8 } };
  g_autoptr (PbTuning) tuning = test_tune_numbers (
    level, &number, 1, NULL, (PbInterval){ 0.2, 0.2 }, lottery_batch (), NULL, NULL);

  g_assert_false (pb_tuning_has_changes (tuning));
  g_assert_cmpint (tuning->after.stop, ==, PB_STOP_BOUND);
}

/* No limit lies above every limit. */
static void
test_no_limit_is_bounded (void)
{
  g_autoptr (PbLevel) level = test_level (&lottery, "{}");
  PbTunedNumber number = { "time", { 2, 7 } };
  g_autoptr (PbTuning) tuning = test_tune_numbers (level, &number, 1, NULL, (PbInterval){ 0.9, 1 },
                                                   lottery_batch (), NULL, NULL);

  test_assert_data (tuning->after.level, "time", "7");
  g_assert_false (tuning->after.reached);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tuning/one-number", test_one_number);
  g_test_add_func ("/tuning/avoids-errors-under-other-rules", test_avoids_errors_under_other_rules);
  g_test_add_func ("/tuning/avoids-vague-predictions", test_avoids_vague_predictions);
  g_test_add_func ("/tuning/stops-narrowing", test_stops_narrowing);
  g_test_add_func ("/tuning/cancel", test_cancel);
  g_test_add_func ("/tuning/breach", test_breach);
  g_test_add_func ("/tuning/together", test_together);
  g_test_add_func ("/tuning/futile-change", test_futile_change);
  g_test_add_func ("/tuning/no-limit-is-bounded", test_no_limit_is_bounded);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tuning/pack/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_pack_case);
    }
  return g_test_run ();
}
