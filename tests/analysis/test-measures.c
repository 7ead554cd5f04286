/* Measures: their readings, their text, and which one a pack starts on. */

#include "pb-measure-text.h"
#include "pb-pack-measure.h"
#include "pb-solve.h"
#include "pb-tune.h"
#include "support.h"

#define ARROWS                                                                                     \
  "'cols': 3, 'rows': 2, 'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[2, 0], [2, 1]]}]"
#define UNTIMED "'data': {" ARROWS "}"
#define TIMED "'data': {'levelTime': 30, " ARROWS "}"
#define DIG_OUT "'data': {'board': ['####......'], 'goal': {'lines': 1}}"
#define ENDLESS "'data': {}"

static PbPack *
pack_of (const char *game, const char *levels)
{
  g_autofree char *json = g_strdup_printf ("{'game': '%s', 'levels': [%s]}", game, levels);

  return test_pack (json, NULL);
}

static PbMeasure
find (const char *game, const char *key)
{
  g_autoptr (PbPack) pack = pb_pack_new (pb_games_find (pb_games, game));
  PbMeasure measure;

  g_assert_true (pb_pack_find_measure (pack, key, &measure, NULL));
  return measure;
}

/* Runs with these values, both as the first metric and as the time. */
static PbTally
tally_of (PbStatus status, const gint64 *values, guint count)
{
  PbTally tally = { 0 };

  for (guint i = 0; i < count; i++)
    pb_tally_count (&tally, &(PbOutcome){ status, 0, values[i], { values[i] } });
  return tally;
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

/* The mean is 5 and the variance 32/7, and Student's t is 2.365 for 7 degrees of freedom. So the
 * interval reaches 2.365 · √(32/7/8) = 1.788. */
static const gint64 textbook[] = { 2, 4, 4, 4, 5, 5, 7, 9 };

static void
test_interval_of_mean (void)
{
  PbMeasure score = find ("farmix", "score");
  PbTally tally = tally_of (PB_STATUS_LOST, textbook, G_N_ELEMENTS (textbook));
  PbReading reading = pb_reading_of_tallies (&score, &tally, 1);

  g_assert_true (reading.is_known);
  g_assert_cmpfloat (reading.value, ==, 5);
  g_assert_cmpfloat_with_epsilon (reading.interval.low, 3.212, 0.005);
  g_assert_cmpfloat_with_epsilon (reading.interval.high, 6.788, 0.005);
  assert_text (pb_reading_describe (&reading, NULL), "5.00 (3.21–6.79)");
  g_assert_true (pb_reading_meets_target (&reading, (PbInterval){ 5.2, 5.2 }));
  g_assert_false (pb_reading_meets_target (&reading, (PbInterval){ 5.2, 6 }));
}

/* The same values, times a number that makes their squares overflow 64 bits. */
static void
test_large_values_add_exactly (void)
{
  const gint64 factor = G_GINT64_CONSTANT (12345678901);
  PbMeasure score = find ("farmix", "score");
  gint64 values[G_N_ELEMENTS (textbook)];
  PbTally whole;
  PbTally first;
  PbTally parts;
  PbReading reading;

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    values[i] = factor * textbook[i];
  whole = tally_of (PB_STATUS_WON, values, 8);
  first = tally_of (PB_STATUS_WON, values, 3);
  parts = tally_of (PB_STATUS_WON, values + 3, 5);
  pb_tally_add (&parts, &first);
  g_assert_cmpmem (&parts, sizeof parts, &whole, sizeof whole);

  reading = pb_reading_of_tallies (&score, &parts, 1);
  g_assert_cmpfloat_with_epsilon (reading.interval.high / (double) factor, 6.788, 0.005);
}

/* Wilson's interval for none of 40 ends at 3.84 / 43.84. */
static void
test_runs_that_agree (void)
{
  const gint64 none[40] = { 0 };
  PbMeasure escaped = find ("thuai6", "escaped");
  PbTally tally = tally_of (PB_STATUS_LOST, none, G_N_ELEMENTS (none));
  PbReading reading = pb_reading_of_tallies (&escaped, &tally, 1);

  g_assert_cmpfloat (reading.interval.low, ==, 0);
  g_assert_cmpfloat_with_epsilon (reading.interval.high, 0.0876, 0.0001);
}

static void
test_time_is_of_won_runs (void)
{
  PbMeasure time = find ("path", "timeToWinMs");
  PbTally tally = tally_of (PB_STATUS_LOST, (const gint64[]){ 1000, 2000 }, 2);
  PbTally won = tally_of (PB_STATUS_WON, (const gint64[]){ 10000, 15000 }, 2);
  PbReading reading = pb_reading_of_tallies (&time, &tally, 1);

  g_assert_false (reading.is_known);
  g_assert_false (pb_reading_meets_target (&reading, (PbInterval){ 0, 5000 }));
  assert_text (pb_reading_describe (&reading, NULL), "");

  pb_tally_add (&tally, &won);
  g_assert_cmpfloat (pb_reading_of_tallies (&time, &tally, 1).value, ==, 12500);
  g_assert_cmpstr (pb_measure_get_label (&time), ==, "Time to solve");
}

static void
test_undecided_runs (void)
{
  PbMeasure score = find ("rogue-tetris", "score");
  PbTally tally = tally_of (PB_STATUS_PLAYING, textbook, G_N_ELEMENTS (textbook));
  PbReading reading = pb_reading_of_tallies (&score, &tally, 1);

  g_assert_false (reading.is_known);
  g_assert_false (pb_reading_meets_target (&reading, (PbInterval){ 0, 10 }));

  tally.is_endless = TRUE;
  reading = pb_reading_of_tallies (&score, &tally, 1);
  assert_text (pb_reading_describe (&reading, NULL), "at least 5.00");
  g_assert_true (pb_reading_meets_target (&reading, (PbInterval){ 0, 10 }));
}

static void
test_all_bots (void)
{
  g_autofree char *path = test_samples_path (pb_games_find (pb_games, "path"));
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  PbLevel *level = pb_pack_get_level (pack, 30);
  const PbBot *bots = pb_game_get_analysis (pb_pack_get_game (pack))->bots;
  PbMeasure mistakes = find ("path", "mistakes");
  PbRunsSoFar so_far = { 0 };
  PbReading in_steps;
  PbReading reading;
  gint64 sum = 0;

  for (int i = 0; i < PB_N_BOTS; i++)
    {
      PbTally tally = { 0 };

      pb_batch_tally (level, (PbBatch){ &bots[i], 7, .n_runs = 50 }, NULL, &tally, NULL);
      /* Each mistake costs a life, and the first metric has those that are left. */
      sum += (gint64) pb_level_get_number (level, "lives") * tally.runs - tally.sums[0];
    }

  mistakes.all_bots = TRUE;
  pb_measure_read (&mistakes, level, (PbBatch){ bots, 7, .n_runs = 50 }, NULL, &reading, NULL);
  g_assert_cmpint (sum, >, 0);
  g_assert_cmpfloat_with_epsilon (reading.value, (double) sum / 150, 1e-12);
  g_assert_cmpint (reading.n_runs, ==, 50);

  for (int n_runs = 10; n_runs <= 50; n_runs += 20)
    pb_measure_read_on (&mistakes, level, (PbBatch){ bots, 7, .n_runs = n_runs }, NULL, &so_far,
                        &in_steps, NULL);
  g_assert_cmpmem (&in_steps.tally, sizeof (PbTally), &reading.tally, sizeof (PbTally));
}

static void
test_difficulty (void)
{
  g_autoptr (PbPack) pack = pack_of (
    "path", "{" UNTIMED "}, {'notPlayed': ['portals'], " UNTIMED "},"
            "{'data': {'cols': 4, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]},"
            "{'points': [[3, 0], [2, 0]]}]}}");
  g_autoptr (PbSolution) solution = pb_solve (pb_pack_get_level (pack, 0),
                                              &(PbSearch){ 1, PB_DEFAULT_BUDGET });
  PbMeasure difficulty = find ("path", "difficulty");

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbWork work = { 0 };
      PbReading reading;

      pb_measure_read (&difficulty, pb_pack_get_level (pack, i), (PbBatch){ .n_runs = 9 }, &work,
                       &reading, NULL);
      g_assert_cmpint (work.n_done, ==, 0);
      g_assert_cmpint (reading.is_known, ==, i == 0);
      g_assert_cmpint (pb_reading_meets_target (&reading, (PbInterval){ 0, 100 }), ==, i == 0);
      if (i == 0)
        g_assert_cmpfloat (reading.value, ==, solution->difficulty);
    }
}

static void
test_harder_way (void)
{
  static const struct
  {
    const char *game;
    const char *levels;
    const char *key;
    int sign;
  } cases[] = {
    { "path", "", "winRate", -1 },
    { "path", "", "difficulty", 1 },
    { "path", "", "mistakes", 1 },
    { "thuai6", "", "escaped", -1 },
    { "rogue-tetris", "{" DIG_OUT "}", "timeMs", 1 },
    { "rogue-tetris", "{" ENDLESS "}", "timeMs", -1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbPack) pack = pack_of (cases[i].game, cases[i].levels);
      PbMeasure measure;

      g_assert_true (pb_pack_find_measure (pack, cases[i].key, &measure, NULL));
      g_assert_cmpint (pb_measure_get_harder_sign (&measure), ==, cases[i].sign);
    }
}

static void
test_typed_targets (void)
{
  static const struct
  {
    const char *key;
    const char *typed;
    const char *shown; /* NULL if it is refused */
    PbInterval saved;
  } cases[] = {
    { "winRate", "57.1 - 60%", "57.1–60%", { 0.571, 0.6 } },
    { "winRate", "98", "93–100%", { 0.93, 1 } },
    { "winRate", "40-120" },
    { "difficulty", "60..40", "40–60", { 40, 60 } },
    { "difficulty", "50", "47–53", { 47, 53 } },
    { "difficulty", "-5" },
    { "difficulty", "1-2-3" },
    { "mistakes", "0,5–1", "0.5–1", { 0.5, 1 } },
    { "mistakes", "1e300" },
    { "timeToWinMs", "12.5–20 s", "12.5–20 s", { 12500, 20000 } },
    { "timeToWinMs", "45-1:30", "0:45–1:30", { 45000, 90000 } },
    { "timeToWinMs", "1:75" },
    { "timeToWinMs", "s" },
  };
  g_autoptr (PbLevel) level = test_level (pb_games_find (pb_games, "path"), "{" ARROWS "}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PbMeasure measure = find ("path", cases[i].key);
      g_autoptr (PbLevel) aimed = NULL;
      PbInterval target;

      g_assert_cmpint (pb_measure_parse_target (&measure, cases[i].typed, &target), ==,
                       cases[i].shown != NULL);
      if (cases[i].shown == NULL)
        continue;

      aimed = pb_measure_set_target (&measure, level, &target);
      g_assert_true (pb_measure_get_target (&measure, aimed, &target));
      g_assert_cmpfloat (target.low, ==, cases[i].saved.low);
      g_assert_cmpfloat (target.high, ==, cases[i].saved.high);
      assert_text (pb_measure_format_target (&measure, target), cases[i].shown);
    }
}

static void
test_values_for_designers (void)
{
  PbMeasure rate = find ("farmix", "winRate");
  PbMeasure occupancy = find ("farmix", "occupancy");
  PbMeasure length = find ("thuai6", "durationMs");

  assert_text (pb_measure_format (&rate, 0.999), "99%");
  assert_text (pb_measure_format (&occupancy, 61.24), "61.2%");
  assert_text (pb_measure_format (&length, 12540), "12.5 s");
  assert_text (pb_measure_format (&length, 65400), "1:05");
  assert_text (pb_measure_format_interval (&length, (PbInterval){ 11990, 13010 }), "11.9–13.1 s");
  g_assert_cmpstr (pb_measure_get_label (&length), ==, "Match length");
}

static void
test_starting_measure (void)
{
  static const struct
  {
    const char *game;
    const char *levels;
    const char *key;
  } cases[] = {
    { "path", "", "winRate" },
    { "path", "{" UNTIMED "}, {" UNTIMED "}, {" TIMED "}", "difficulty" },
    { "path", "{" UNTIMED "}, {" TIMED "}, {" TIMED "}", "winRate" },
    { "path", "{'targetWinRate': [0.9, 1], " UNTIMED "}, {" UNTIMED "}", "winRate" },
    { "path", "{'targets': {'mistakes': [0, 1]}, " TIMED "}", "mistakes" },
    { "rogue-tetris", "{" ENDLESS "}", "score" },
    { "rogue-tetris", "{" DIG_OUT "}", "winRate" },
  };
  const PbGame *thuai6 = pb_games_find (pb_games, "thuai6");
  g_autofree char *path = test_samples_path (thuai6);
  g_autoptr (PbPack) maps = test_load_pack (path, NULL);
  PbMeasure measure = pb_pack_get_starting_measure (maps);

  g_assert_cmpstr (pb_measure_get_key (&measure), ==, "escaped");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbPack) pack = pack_of (cases[i].game, cases[i].levels);

      measure = pb_pack_get_starting_measure (pack);
      g_assert_cmpstr (pb_measure_get_key (&measure), ==, cases[i].key);
    }
}

/* A key that is no measure would leave the pack on the win rate without a word. */
static void
test_suited_measures_exist (gconstpointer game)
{
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autoptr (PbPack) alone = pb_pack_splice (pack, 0, pb_pack_get_length (pack), &level, 1);
      PbMeasure measure;

      g_assert_true (pb_pack_find_measure (alone, pb_pack_get_suited_key (alone), &measure, NULL));
      g_assert_true (pb_measure_applies (&measure, level));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/measures/interval-of-mean", test_interval_of_mean);
  g_test_add_func ("/measures/large-values-add-exactly", test_large_values_add_exactly);
  g_test_add_func ("/measures/runs-that-agree", test_runs_that_agree);
  g_test_add_func ("/measures/time-is-of-won-runs", test_time_is_of_won_runs);
  g_test_add_func ("/measures/undecided-runs", test_undecided_runs);
  g_test_add_func ("/measures/all-bots", test_all_bots);
  g_test_add_func ("/measures/difficulty", test_difficulty);
  g_test_add_func ("/measures/harder-way", test_harder_way);
  g_test_add_func ("/measures/typed-targets", test_typed_targets);
  g_test_add_func ("/measures/values-for-designers", test_values_for_designers);
  g_test_add_func ("/measures/starting-measure", test_starting_measure);
  test_add_for_games ("/measures/suited-measures-exist", test_suited_measures_exist);
  return g_test_run ();
}
