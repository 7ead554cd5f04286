/* The shared analysis, mostly on a game whose win rate is known exactly. */

#include "lottery.h"
#include "pb-compare.h"
#include "pb-curve.h"
#include "pb-diff.h"
#include "pb-error.h"
#include "pb-generate.h"
#include "pb-picture.h"
#include "pb-tune.h"
#include "support.h"

static gboolean
meets_target (const PbTally *tally, PbInterval target)
{
  PbReading reading = pb_reading_of_tally (tally);

  return pb_reading_meets_target (&reading, target);
}

static gboolean
is_spike (const PbTally *tallies, guint count, guint index)
{
  g_autofree PbReading *readings = g_new (PbReading, count);

  for (guint i = 0; i < count; i++)
    readings[i] = pb_reading_of_tally (&tallies[i]);
  return pb_curve_is_spike (readings, count, index);
}

/* Newcombe, Statistics in Medicine 17 (1998), the score method without continuity correction. */
static void
test_wilson (void)
{
  static const struct
  {
    PbTally tally;
    PbInterval interval;
  } cases[] = {
    { { 263, 81 }, { 0.2553, 0.3662 } },
    { { 148, 15 }, { 0.0624, 0.1605 } },
    { { 20, 0 }, { 0, 0.1611 } },
    { { 29, 1 }, { 0.0061, 0.1718 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PbInterval interval = pb_tally_get_interval (&cases[i].tally);

      g_assert_cmpfloat_with_epsilon (interval.low, cases[i].interval.low, 0.00005);
      g_assert_cmpfloat_with_epsilon (interval.high, cases[i].interval.high, 0.00005);
    }
}

/* The ends are Newcombe's, as above: 0.0624 for 15 of 148, and 1 - 0.0624 for all but 15. */
static void
test_describe (void)
{
  static const struct
  {
    PbTally tally;
    const char *text;
  } cases[] = {
    { { 148, 15, 133 }, "10% (6–17%)" },
    { { 148, 15, 133, .other_rules = TRUE }, "10% (6–17%, under other rules)" },
    { { 148, 15, 15, 118 }, "6–94% (118 undecided)" },
    { { 148, 15, 15, 118, .other_rules = TRUE }, "6–94% (118 undecided, under other rules)" },
    { { 1000, 0, 100, 900 }, "0–92% (900 undecided)" },
    { { 1000, 500, 490, 10 }, "50% (46–55%)" },
    { { 1000, 500, 489, 11 }, "46–55% (11 undecided)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = pb_tally_describe (&cases[i].tally, &lottery);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_slices (void)
{
  g_autoptr (PbLevel) level = test_level (&lottery, "{'hurdle': 50}");
  PbBatch rest = { pb_game_get_analysis (&lottery)->bots, .seed = 1, .n_runs = 300 };
  PbTally whole = { 0 };
  PbTally sliced = { 0 };

  pb_batch_tally (level, rest, NULL, &whole, NULL);
  for (rest.slice_us = 1; rest.n_runs > 0; rest.n_runs = (int) (whole.runs - sliced.runs))
    {
      rest.first_run = sliced.runs;
      pb_batch_tally (level, rest, NULL, &sliced, NULL);
      g_assert_cmpint (sliced.runs, >, rest.first_run);
    }
  g_assert_cmpmem (&sliced, sizeof sliced, &whole, sizeof whole);
}

/* The two differ only on draws from 20 to 49, so the paired difference is -100 with a chance of
 * 0.3: its interval reaches 1.96 × 100 × sqrt (0.3 × 0.7 / 4000) = 1.42. */
static void
test_compare (void)
{
  g_autoptr (PbLevel) easy = test_level (&lottery, "{'hurdle': 20}");
  g_autoptr (PbLevel) hard = test_level (&lottery, "{'hurdle': 50}");
  g_autoptr (PbComparison) comparison = pb_compare (easy, hard, lottery_batch (), NULL, NULL);
  PbEstimate difference = pb_comparison_get_difference (comparison, PB_METRIC_WIN_PERCENT);

  g_assert_cmpfloat_with_epsilon (pb_comparison_get_mean (comparison, 0, PB_METRIC_WIN_PERCENT), 80,
                                  3);
  g_assert_cmpfloat_with_epsilon (difference.mean, -30, 3);
  g_assert_cmpfloat_with_epsilon (difference.mean - difference.low, 1.42, 0.05);
  g_assert_cmpfloat_with_epsilon (difference.high - difference.mean, 1.42, 0.05);
}

/* Where no pair differs, the interval is Wilson's for none of 20: 3.8415 / 23.8415 to each side. */
static void
test_compare_sure_wins (void)
{
  g_autoptr (PbLevel) level = test_level (&lottery, "{}");
  g_autoptr (PbComparison) comparison = NULL;
  PbBatch batch = lottery_batch ();
  PbEstimate difference;

  batch.n_runs = 20;
  comparison = pb_compare (level, level, batch, NULL, NULL);
  difference = pb_comparison_get_difference (comparison, PB_METRIC_WIN_PERCENT);
  g_assert_cmpfloat (difference.mean, ==, 0);
  g_assert_cmpfloat_with_epsilon (difference.low, -16.11, 0.01);
  g_assert_cmpfloat_with_epsilon (difference.high, 16.11, 0.01);
}

/* The ends come from an independent program, which maximised the likelihood numerically. */
static void
test_paired_wins (void)
{
  static const struct
  {
    PbPairedWins wins;
    PbInterval interval;
  } cases[] = {
    { { 21, 1, 7 }, { -0.5172, -0.0260 } },  { { 50, 12, 2 }, { 0.0611, 0.3447 } },
    { { 20, 1, 0 }, { -0.1192, 0.2361 } },   { { 20, 20, 0 }, { 0.6777, 1.0000 } },
    { { 20, 0, 20 }, { -1.0000, -0.6777 } }, { { 1, 0, 0 }, { -0.7935, 0.7935 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PbEstimate estimate = pb_paired_wins_estimate (&cases[i].wins);

      g_assert_cmpfloat_with_epsilon (estimate.low, cases[i].interval.low, 0.0001);
      g_assert_cmpfloat_with_epsilon (estimate.high, cases[i].interval.high, 0.0001);
    }
}

static void
test_meets_target (void)
{
  PbTally tally = { .runs = 1000, .wins = 670, .losses = 330 };

  /* The interval reaches 69.8%. */
  g_assert_false (meets_target (&tally, (PbInterval){ 0.69, 0.83 }));
  g_assert_false (meets_target (&tally, (PbInterval){ 0.5, 0.66 }));
  g_assert_true (meets_target (&tally, (PbInterval){ 0.67, 0.83 }));
  g_assert_true (meets_target (&tally, (PbInterval){ 0.72, 0.72 }));
  g_assert_false (meets_target (&tally, (PbInterval){ 0.73, 0.73 }));
}

static void
test_sweep (void)
{
  static const double tickets[] = { 1, 2, 3 };
  g_autoptr (PbLevel) level = test_level (&lottery, "{}");
  g_autoptr (GArray) values = pb_sweep_spread (level, "tickets", -5, 3, 10);
  g_autoptr (GArray) points = pb_sweep (level, "tickets", &(PbMeasure){ PB_MEASURE_WIN_RATE },
                                        tickets, 3, lottery_batch (), NULL, NULL);

  g_assert_cmpmem (values->data, values->len * sizeof (double), tickets, sizeof tickets);
  for (guint i = 0; i < G_N_ELEMENTS (tickets); i++)
    g_assert_cmpfloat_with_epsilon (
      pb_tally_get_win_rate (&g_array_index (points, PbSweepPoint, i).reading.tally),
      MIN (1, 0.4 * tickets[i]), 0.03);

  g_assert_null (pb_level_with_number (level, "tickets", 1.5, NULL));
  g_assert_null (pb_level_with_number (level, "tickets", 0, NULL));
  g_assert_null (pb_level_with_number (level, "absent", 1, NULL));
}

static void
test_series (void)
{
  g_autoptr (JsonNode) first = test_json ("{'hurdle': 10, 'time': 2, 'luck': 4}");
  g_autoptr (JsonNode) last = test_json ("{'hurdle': 30, 'time': 1}");
  g_autoptr (JsonNode) unknown = test_json ("{'hurdles': 1}");
  g_autoptr (JsonNode) beyond = test_json ("{'hurdle': 41}");
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, pb_seed_derive (9, 1));
  g_autoptr (GPtrArray) levels = pb_generate (&lottery, &(PbSeries){ first, last, 9, 3 }, NULL,
                                              NULL);
  g_autoptr (GError) error = NULL;

  /* The generator doubles its own "hurdle", which is not set again afterwards. */
  test_assert_data (levels->pdata[0], "hurdle", "20");
  test_assert_data (levels->pdata[1], "hurdle", "40");
  test_assert_data (levels->pdata[1], "time", "1.5");
  test_assert_data (levels->pdata[1], "seed", seed);
  test_assert_data (levels->pdata[2], "luck", "4");

  g_assert_null (pb_generate (&lottery, &(PbSeries){ first, beyond, 9, 3 }, NULL, NULL));
  g_assert_null (pb_generate (&lottery, &(PbSeries){ unknown, NULL, 9, 3 }, NULL, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_INVALID);
  test_assert_contains (error->message, "tickets");
}

static void
test_curve (void)
{
  const PbTally tallies[] = { { 1000, 900 }, { 1000, 850 }, { 0 },        { 1000, 400 },
                              { 1000, 800 }, { 4, 2 },      { 1000, 750 } };

  for (guint i = 0; i < G_N_ELEMENTS (tallies); i++)
    g_assert_cmpint (is_spike (tallies, G_N_ELEMENTS (tallies), i), ==, i == 3);
}

static void
test_no_spike_without_a_rate (void)
{
  const PbTally halting[] = { { 1000, 900, 100 }, { 1000, 0, 500, 500 }, { 1000, 900, 100 } };
  const PbTally other[] = { { 1000, 900, 100 },
                            { 1000, 0, 1000, .other_rules = TRUE },
                            { 1000, 900, 100 } };

  g_assert_false (is_spike (halting, G_N_ELEMENTS (halting), 1));
  g_assert_false (is_spike (other, G_N_ELEMENTS (other), 1));
}

static void
test_duplicates (void)
{
  static const int expected[] = { -1, -1, -1, 0, -1, 0 };
  g_autoptr (GBytes) a = g_bytes_new ("a", 1);
  g_autoptr (GBytes) again = g_bytes_new ("a", 1);
  g_autoptr (GBytes) b = g_bytes_new ("b", 1);
  g_autofree int *found = pb_fingerprints_find_duplicates (
    (GBytes *[]){ a, NULL, b, again, NULL, a }, 6);

  g_assert_cmpmem (found, sizeof expected, expected, sizeof expected);
}

static PbPack *
pack_of_ids (const char *ids)
{
  g_autoptr (PbPack) empty = pb_pack_new (pb_games[0]);
  g_autoptr (PbLevel) level = pb_level_new_default (pb_games[0]);
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  for (; *ids != '\0'; ids++)
    g_ptr_array_add (levels, pb_level_with_text (level, "id", (char[]){ *ids, '\0' }));
  return pb_pack_with_levels (empty, levels);
}

static void
test_fewest_moves (void)
{
  static const char *const cases[][2] = {
    { "abcde", "" }, { "xabcde", "x" }, { "bcdea", "a" }, { "eabcd", "e" }, { "adbc", "ed" },
  };
  g_autoptr (PbPack) before = pack_of_ids ("abcde");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbPack) after = pack_of_ids (cases[i][0]);
      g_autoptr (GPtrArray) diffs = pb_diff (before, after);
      g_autoptr (GString) ids = g_string_new (NULL);

      for (guint j = 0; j < diffs->len; j++)
        g_string_append (ids, ((PbLevelDiff *) diffs->pdata[j])->id);
      g_assert_cmpstr (ids->str, ==, cases[i][1]);
    }
}

/* An L of 16 by 24 pixels on a black ground of opacity @ground. */
static PbSilhouette *
trace_letter (double ground, PbColor color)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 48, 48);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autofree char *path = test_temp_path ("letter.png");
  g_autoptr (JsonNode) node = NULL;
  g_autofree char *url = NULL;

  cairo_paint_with_alpha (cr, ground);
  cairo_rectangle (cr, 8, 0, 8, 24);
  cairo_rectangle (cr, 16, 16, 8, 8);
  pb_fill (cr, color, 1);
  cairo_surface_write_to_png (surface, path);
  url = pb_picture_embed (path, NULL);
  node = pb_json_string (url);
  return pb_picture_trace (node, NULL);
}

static void
test_trace (void)
{
  for (int opaque = 0; opaque < 2; opaque++)
    {
      g_autofree PbSilhouette *letter = trace_letter (opaque, opaque ? PB_WHITE : PB_BLACK);

      g_assert_cmpint (letter->width, ==, 16);
      g_assert_cmpint (letter->height, ==, 24);
      for (int i = 0; i < 16 * 24; i++)
        g_assert_cmpint (letter->pixels[i], ==, i % 16 < 8 || i / 16 >= 16);
    }
  g_assert_null (trace_letter (1, PB_BLACK));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/wilson", test_wilson);
  g_test_add_func ("/analysis/describe", test_describe);
  g_test_add_func ("/analysis/slices", test_slices);
  g_test_add_func ("/analysis/compare", test_compare);
  g_test_add_func ("/analysis/compare-sure-wins", test_compare_sure_wins);
  g_test_add_func ("/analysis/paired-wins", test_paired_wins);
  g_test_add_func ("/analysis/meets-target", test_meets_target);
  g_test_add_func ("/analysis/sweep", test_sweep);
  g_test_add_func ("/analysis/series", test_series);
  g_test_add_func ("/analysis/curve", test_curve);
  g_test_add_func ("/analysis/no-spike-without-a-rate", test_no_spike_without_a_rate);
  g_test_add_func ("/analysis/duplicates", test_duplicates);
  g_test_add_func ("/analysis/fewest-moves", test_fewest_moves);
  g_test_add_func ("/analysis/trace", test_trace);
  return g_test_run ();
}
