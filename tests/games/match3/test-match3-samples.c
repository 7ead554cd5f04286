/* Match-3's sample packs keep their promises. */

#include "pb-batch.h"
#include "support.h"

static PbPack *
load (const char *relative)
{
  g_autofree char *path = test_source_path (relative);

  return test_load_pack (path, NULL);
}

static void
test_stored_tests (gconstpointer relative)
{
  g_autofree char *path = test_source_path (relative);
  g_autoptr (PbPack) pack = load (relative);
  g_autoptr (TestCliResult) checked = test_cli ("check", "--strict", path, NULL);
  g_autoptr (TestCliResult) tested = test_cli ("test", path, NULL);

  g_assert_cmpint (checked->status, ==, 0);
  g_assert_cmpint (tested->status, ==, 0);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    test_assert_json (pb_level_get_field (pb_pack_get_level (pack, i), "tests"), "0.expect.status",
                      "'won'");
}

static void
test_bands (void)
{
  g_autoptr (PbPack) pack = load ("levels/match3.json");
  double previous_high = G_MAXDOUBLE;

  g_assert_cmpuint (pb_pack_get_length (pack), ==, 30);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      PbBatch batch = { pb_bots_find (pb_level_get_game (level), "casual", NULL), .seed = 1,
                        .n_runs = PB_DEFAULT_RUNS };
      PbTally tally = { 0 };
      double low;
      double high;

      g_test_message ("level “%s”", pb_level_get_id (level));
      g_assert_true (pb_level_get_target (level, &low, &high));
      g_assert_cmpfloat (high, <, previous_high);
      previous_high = high;

      pb_batch_tally (level, batch, NULL, &tally, NULL);
      g_assert_cmpfloat (pb_tally_get_win_rate (&tally), >=, low);
      g_assert_cmpfloat (pb_tally_get_win_rate (&tally), <=, high);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/match3-samples/garden/tests", "levels/match3.json", test_stored_tests);
  g_test_add_func ("/match3-samples/garden/bands", test_bands);
  g_test_add_data_func ("/match3-samples/puzzles/tests", "levels/match3-puzzles.json",
                        test_stored_tests);
  return g_test_run ();
}
