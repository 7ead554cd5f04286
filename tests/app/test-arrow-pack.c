/* Fifty untimed arrow levels on a rising curve, from an empty window and with default settings, as
 * docs/making-a-pack.md tells it. */

#include "driver.h"
#include "pb-level-targets.h"
#include "pb-solve.h"
#include "pb-tally.h"

#define N_LEVELS 50
#define MIN_ON_CURVE 45
/* A curve that rises by less over the pack is flat to a player. */
#define MIN_RISE 30

static void
make_pack (const char *path)
{
  driver_start (NULL);
  driver_new_pack ("path");
  driver_keys ("ctrl+g");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
  driver_keys ("ctrl+a");
  driver_type (G_STRINGIFY (N_LEVELS));
  driver_wait_for (driver_find_text ("No. 1,") != NULL);
  driver_click_text ("Add " G_STRINGIFY (N_LEVELS) " Levels");
  driver_wait_for (driver_has_dialog ("PbWindow"));

  driver_keys ("alt+4");
  driver_wait_for (driver_find_text (G_STRINGIFY (N_LEVELS) " levels") != NULL
                   && driver_find_text ("not measured") == NULL);
  driver_click_text ("Target Curve");
  driver_click_text ("Apply to All Levels");
  driver_tune_pack ();
  driver_export (path);
}

static int
solve (PbLevel *level)
{
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = PB_DEFAULT_BUDGET });

  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
  return solution->difficulty;
}

static void
test_rising (void)
{
  g_autofree char *path = test_temp_path ("out.json");
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (PbPack) exported = NULL;
  PbInterval first = { 0 };
  PbInterval last = { 0 };
  int n_on_curve = 0;

  g_test_timer_start ();
  make_pack (path);
  g_test_message ("The pack took %.0f s", g_test_timer_elapsed ());

  exported = test_load_pack (path, NULL);
  g_assert_cmpuint (pb_pack_get_length (exported), ==, N_LEVELS);
  for (guint i = 0; i < N_LEVELS; i++)
    {
      PbLevel *level = pb_pack_get_level (exported, i);
      g_autoptr (PbLevel) complete = pb_level_with_defaults (level);
      g_autofree char *codes = test_problem_codes (level);
      int difficulty = solve (level);
      PbInterval band;

      test_assert_data (complete, "lives", "3");
      test_assert_data (complete, "levelTime", "0");
      g_assert_cmpstr (codes, ==, "");

      g_assert_true (
        pb_targets_get (pb_pack_get_level (pb_document_get_pack (driver_document ()), i),
                        "difficulty", &band.low, &band.high));
      g_assert_cmpfloat (band.low, >=, last.low);
      first = i == 0 ? band : first;
      last = band;
      n_on_curve += difficulty >= band.low && difficulty <= band.high;
      g_string_append_printf (list, " %d", difficulty);
    }

  g_test_message ("%d on the curve:%s", n_on_curve, list->str);
  g_assert_cmpint (n_on_curve, >=, MIN_ON_CURVE);
  g_assert_cmpfloat (last.low - first.low, >=, MIN_RISE);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/arrow-pack/rising", test_rising);
  return g_test_run ();
}
