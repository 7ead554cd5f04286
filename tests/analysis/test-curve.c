/* Target curves, and what is said of a level against its target and its neighbours. */

#include "pb-curve.h"
#include "pb-pack-measure.h"
#include "pb-target-curve.h"
#include "support.h"

#include <math.h>

#define assert_band(curve, measure, index, count, expected_low, expected_high)                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    PbInterval band = pb_target_curve_get (curve, measure, index, count);                          \
                                                                                                   \
    g_assert_cmpfloat_with_epsilon (band.low, expected_low, 1e-9);                                 \
    g_assert_cmpfloat_with_epsilon (band.high, expected_high, 1e-9);                               \
  }                                                                                                \
  G_STMT_END

static PbMeasure
find_measure (const char *key)
{
  g_autoptr (PbPack) pack = test_pack ("{'game': 'path', 'levels': []}", NULL);
  PbMeasure measure;

  g_assert_true (pb_pack_find_measure (pack, key, &measure, NULL));
  return measure;
}

static PbReading
make_reading (const char *key, double value, double margin)
{
  return (PbReading){ .measure = find_measure (key),
                      .value = value,
                      .ceiling = value,
                      .interval = { value - margin, value + margin },
                      .is_known = !isnan (value),
                      .is_won = TRUE };
}

/* NAN is a level without a value. */
static PbReading *
make_readings (const char *key, const double *values, guint count)
{
  PbReading *readings = g_new (PbReading, count);

  for (guint i = 0; i < count; i++)
    readings[i] = make_reading (key, values[i], 0);
  return readings;
}

static void
test_rise (void)
{
  PbMeasure rate = find_measure ("winRate");
  PbMeasure difficulty = find_measure ("difficulty");
  const PbTargetCurve falling = { PB_CURVE_RISE, 0.9, 0.5, 0.05, .every = 4, .depth = 0.15 };
  const PbTargetCurve rising = { PB_CURVE_RISE, 10, 50, 4, .every = 2, .depth = 20 };

  assert_band (&falling, &rate, 0, 1, 0.85, 0.95);
  assert_band (&falling, &rate, 2, 5, 0.65, 0.75);
  assert_band (&falling, &rate, 3, 5, 0.7, 0.8);
  assert_band (&falling, &rate, 4, 5, 0.45, 0.55);

  /* An easier level has a lower difficulty, but its band stays whole. */
  assert_band (&rising, &difficulty, 1, 5, 0, 8);
  assert_band (&rising, &difficulty, 2, 5, 26, 34);
  assert_band (&rising, &difficulty, 3, 5, 16, 24);
}

/* The teeth stand on a line from 10 to 46, and reach 0, 1, 4, 9 and 16 above it. */
static void
test_sawtooth (void)
{
  static const double expected[] = { 10, 15, 22, 31, 42, 30, 35, 42, 51, 62 };
  PbMeasure difficulty = find_measure ("difficulty");
  const PbTargetCurve curve = { PB_CURVE_SAWTOOTH, 10, 62, 2, .every = 5, .depth = 16 };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    assert_band (&curve, &difficulty, i, G_N_ELEMENTS (expected), expected[i] - 2, expected[i] + 2);
}

/* Whatever the length, it begins and ends as asked, and relief follows each hard level. */
static void
test_usual_sawtooth (void)
{
  PbMeasure rate = find_measure ("winRate");
  PbTargetCurve curve = pb_target_curve_get_usual (PB_CURVE_SAWTOOTH, &rate);

  assert_band (&curve, &rate, 0, 1, 0.83, 0.97);
  for (guint count = 2; count <= 23; count++)
    {
      assert_band (&curve, &rate, 0, count, 0.83, 0.97);
      assert_band (&curve, &rate, count - 1, count, 0.28, 0.42);
      for (guint i = 1; i < count; i++)
        {
          PbInterval before = pb_target_curve_get (&curve, &rate, i - 1, count);
          PbInterval own = pb_target_curve_get (&curve, &rate, i, count);

          if (i % 5 == 0 && i < count - 1)
            g_assert_cmpfloat (own.low, >, before.high);
          else
            g_assert_cmpfloat (own.low, <, before.low);
        }
    }
}

static void
test_flat (void)
{
  PbMeasure time = find_measure ("timeToWinMs");
  const PbTargetCurve curve = { PB_CURVE_FLAT, 20000, 90000, 2512 };

  assert_band (&curve, &time, 0, 3, 17500, 22500);
  assert_band (&curve, &time, 2, 3, 17500, 22500);
}

static void
test_fit (void)
{
  static const double values[] = { 30, 10, 95, 20, NAN, 50, 40, 15, 25, 35, 45 };
  g_autofree PbReading *readings = make_readings ("difficulty", values, G_N_ELEMENTS (values));
  g_autofree PbReading *lives = make_readings ("livesLeft", (double[]){ 1, 3, 2 }, 3);
  PbTargetCurve curve;

  /* The outlier stands where 55 would. */
  g_assert_true (pb_target_curve_fit (&curve, PB_CURVE_RISE, &readings->measure, readings,
                                      G_N_ELEMENTS (values)));
  g_assert_cmpfloat (curve.first, ==, 10);
  g_assert_cmpfloat (curve.last, ==, 55);

  pb_target_curve_fit (&curve, PB_CURVE_RISE, &lives->measure, lives, 3);
  g_assert_cmpfloat (curve.first, ==, 3);
  g_assert_cmpfloat (curve.last, ==, 1);
  pb_target_curve_fit (&curve, PB_CURVE_FLAT, &lives->measure, lives, 3);
  g_assert_cmpfloat (curve.first, ==, 2);

  g_assert_false (pb_target_curve_fit (&curve, PB_CURVE_RISE, &readings->measure, &readings[4], 1));
}

static void
test_fit_of_levels_alike (void)
{
  g_autofree PbReading *readings = make_readings ("difficulty", (double[]){ 99, 99, 99 }, 3);
  PbTargetCurve curve;

  pb_target_curve_fit (&curve, PB_CURVE_RISE, &readings->measure, readings, 3);
  g_assert_cmpfloat (curve.last, ==, 100);
  g_assert_cmpfloat (curve.first + curve.spread, <, curve.last - curve.spread);
}

static PbJudgement
judge (const char *key, double value, double margin)
{
  PbReading reading = make_reading (key, value, margin);

  return pb_curve_judge (&reading, (PbInterval){ 1, 2 });
}

static void
test_judgement (void)
{
  PbReading cut_off = make_reading ("livesLeft", 0.5, 0.1);

  g_assert_cmpint (judge ("mistakes", 1.5, 1), ==, PB_JUDGEMENT_ON_TARGET);
  g_assert_cmpint (judge ("mistakes", 2.5, 0.1), ==, PB_JUDGEMENT_TOO_HARD);
  g_assert_cmpint (judge ("mistakes", 0.5, 0.1), ==, PB_JUDGEMENT_TOO_EASY);
  g_assert_cmpint (judge ("mistakes", 2.05, 0.1), ==, PB_JUDGEMENT_MAYBE_OFF);
  g_assert_cmpint (judge ("livesLeft", 2.5, 0.1), ==, PB_JUDGEMENT_TOO_EASY);
  g_assert_cmpint (judge ("livesLeft", 0.5, 0.1), ==, PB_JUDGEMENT_TOO_HARD);
  g_assert_cmpint (judge ("difficulty", NAN, 0), ==, PB_JUDGEMENT_NONE);

  cut_off.is_lower_bound = TRUE;
  g_assert_cmpint (pb_curve_judge (&cut_off, (PbInterval){ 1, 2 }), ==, PB_JUDGEMENT_MAYBE_OFF);
}

static void
test_spikes (void)
{
  static const double values[] = { 20, 25, 60, 30, 5, 35, 40 };
  g_autofree PbReading *difficulties = make_readings ("difficulty", values, G_N_ELEMENTS (values));
  g_autofree PbReading *lives = make_readings ("livesLeft", values, G_N_ELEMENTS (values));

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_assert_cmpint (pb_curve_is_spike (difficulties, G_N_ELEMENTS (values), i), ==, i == 2);
      g_assert_cmpint (pb_curve_is_spike (lives, G_N_ELEMENTS (values), i), ==, i == 4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve/rise", test_rise);
  g_test_add_func ("/curve/sawtooth", test_sawtooth);
  g_test_add_func ("/curve/usual-sawtooth", test_usual_sawtooth);
  g_test_add_func ("/curve/flat", test_flat);
  g_test_add_func ("/curve/fit", test_fit);
  g_test_add_func ("/curve/fit-of-levels-alike", test_fit_of_levels_alike);
  g_test_add_func ("/curve/judgement", test_judgement);
  g_test_add_func ("/curve/spikes", test_spikes);
  return g_test_run ();
}
