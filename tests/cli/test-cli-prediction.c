/* People's predicted pass rate on the command line, from simulated players. */

#include "live-game.h"
#include "support.h"

static PbPack *
write_files (TestLiveTable kind)
{
  g_autofree char *pack = test_write_live_pack ("pack.json");
  g_autofree char *table = test_write_live_table ("live.csv", kind);

  return test_load_pack (pack, NULL);
}

static double
get_number (JsonNode *json, const char *key)
{
  return json_node_get_double (pb_json_lookup (json, key));
}

static void
test_fit (void)
{
  g_autoptr (PbPack) pack = write_files (TEST_LIVE_WHOLE);
  g_autoptr (TestCliResult) result = test_cli ("players", "pack.json", "live.csv", "--json", NULL);
  g_autoptr (TestCliResult) again = test_cli ("players", "pack.json", "live.csv", "--json",
                                              "--threads", "1", NULL);
  g_autoptr (TestCliResult) one = test_cli ("players", "pack.json", "live.csv", "--json", "--level",
                                            "l20", NULL);
  g_autoptr (TestCliResult) text = test_cli ("players", "pack.json", "live.csv", NULL);
  int n_covered = 0;

  g_assert_cmpint (result->status, ==, 0);
  g_assert_cmpstr (result->out, ==, again->out);
  g_assert_cmpfloat (get_number (result->json, "fit.levels"), ==, TEST_LIVE_PLAYED);
  /* With 180 attempts a level, chance alone makes it about 0.025. */
  g_assert_cmpfloat (get_number (result->json, "fit.heldOutError"), >, 0.01);
  g_assert_cmpfloat (get_number (result->json, "fit.heldOutError"), <, 0.06);
  g_assert_cmpfloat (get_number (result->json, "fit.errorOfMean"), >, 0.15);

  for (guint i = 0; i < TEST_LIVE_LEVELS; i++)
    {
      JsonNode *level = pb_json_at (pb_json_get (result->json, "levels"), i);
      double truth = test_get_live_rate (pb_pack_get_level (pack, i));
      double low = get_number (level, "predictedInterval.0");
      double high = get_number (level, "predictedInterval.1");

      g_assert_cmpfloat_with_epsilon (get_number (level, "predicted"), truth, 0.1);
      g_assert_cmpfloat (high - low, <, 0.25);
      n_covered += low <= truth && truth <= high;
    }
  g_assert_cmpint (n_covered, >=, 0.9 * TEST_LIVE_LEVELS);

  test_assert_json (result->json, "levels.19.passRate", "null");
  g_assert_true (pb_json_equal (pb_json_lookup (one->json, "levels.0"),
                                pb_json_lookup (result->json, "levels.19")));
  test_assert_contains (text->out, "Predicted");
  test_assert_contains (text->out, "predicted from 31 levels");
}

static void
test_no_fit (gconstpointer kind)
{
  g_autoptr (PbPack) pack = write_files (GPOINTER_TO_INT (kind));
  const char *reason = GPOINTER_TO_INT (kind) == TEST_LIVE_FEW
                         ? "Too little data"
                         : "not clearly better than guessing the mean";
  g_autoptr (TestCliResult) result = test_cli ("players", "pack.json", "live.csv", "--json", NULL);
  g_autoptr (TestCliResult) text = test_cli ("players", "pack.json", "live.csv", NULL);
  g_autoptr (TestCliResult) tuned = test_cli ("tune", "pack.json", "live.csv", "--param", "moves",
                                              "--win-rate", "0.5", "-o", "tuned.json", NULL);

  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "fit", "null");
  for (guint i = 0; i < TEST_LIVE_LEVELS; i++)
    {
      test_assert_json (pb_json_at (pb_json_get (result->json, "levels"), i), "predicted", "null");
      test_assert_json (pb_json_at (pb_json_get (result->json, "levels"), i), "predictedInterval",
                        "null");
    }
  test_assert_contains (text->out, reason);

  g_assert_cmpint (tuned->status, ==, 2);
  test_assert_contains (tuned->err, reason);
  test_assert_folder (".", "live.csv pack.json");
}

/* The first needs two matches from its one move, and the second is not fully played. */
static void
test_unpredictable (void)
{
  g_autoptr (PbPack) pack = write_files (TEST_LIVE_WHOLE);
  g_autoptr (PbPack) odd = test_pack (
    "{'game': 'match3', 'levels': ["
    "{'id': 'impossible', 'data': {'board': ['RRG', 'GBR', 'BGB'], 'refill': 'queue', "
    "'queues': ['TV', 'VT', 'TV'], 'moves': 1, 'goals': [{'tile': 'B', 'count': 3}, {'tile': 'R', "
    "'count': 3}]}},"
    "{'id': 'other', 'notPlayed': ['portals'], 'data': {'board': ['RRG', 'GBR', 'BGB'], "
    "'refill': 'random', 'moves': 9, 'goals': [{'tile': 'R', 'count': 9}]}}]}",
    NULL);
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autofree char *path = test_temp_path ("more.json");
  g_autoptr (PbPack) more = NULL;
  g_autoptr (TestCliResult) result = NULL;

  for (guint i = 0; i < 2; i++)
    g_ptr_array_add (levels, pb_level_ref (pb_pack_get_level (odd, i)));
  for (guint i = 0; i < TEST_LIVE_LEVELS; i++)
    g_ptr_array_add (levels, pb_level_ref (pb_pack_get_level (pack, i)));
  more = pb_pack_with_levels (pack, levels);
  test_save_pack (more, path);

  result = test_cli ("players", "more.json", "live.csv", "--json", NULL);
  g_assert_cmpfloat (get_number (result->json, "fit.levels"), ==, TEST_LIVE_PLAYED);
  test_assert_json (result->json, "levels.0.predicted", "null");
  test_assert_json (result->json, "levels.1.predicted", "null");
}

/* The casual bot would win half of its runs with 6 moves. */
static void
test_tune (void)
{
  g_autoptr (PbPack) pack = write_files (TEST_LIVE_WHOLE);
  g_autoptr (TestCliResult) result = test_cli ("tune", "pack.json", "live.csv", "--level", "l2",
                                               "--order", "free", "--param", "moves", "--win-rate",
                                               "0.5", "-o", "tuned.json", "--json", NULL);
  g_autoptr (TestCliResult) text = test_cli ("tune", "pack.json", "live.csv", "--level", "l2",
                                             "--order", "free", "--param", "moves", "--win-rate",
                                             "0.5", "-o", "tuned.json", NULL);
  g_autoptr (TestCliResult) with_bot = test_cli ("tune", "pack.json", "live.csv", "--param",
                                                 "moves", "--win-rate", "0.5", "--bot", "expert",
                                                 "-o", "tuned.json", NULL);
  g_autofree char *path = test_temp_path ("tuned.json");
  g_autoptr (PbPack) tuned = test_load_pack (path, NULL);

  test_assert_json (result->json, "levels.0.value", "10");
  test_assert_data (pb_pack_get_level (tuned, 1), "moves", "10");
  g_assert_cmpfloat_with_epsilon (get_number (result->json, "levels.0.predicted"), 0.5, 0.1);
  g_assert_cmpfloat (get_number (result->json, "levels.0.winRate"), >, 0.85);
  g_assert_cmpfloat (get_number (result->json, "fit.levels"), ==, TEST_LIVE_PLAYED);
  test_assert_contains (text->out, "moves 10 (was 4): people’s predicted pass rate is");

  g_assert_cmpint (with_bot->status, ==, 2);
  test_assert_contains (with_bot->err, "--bot");
}

static void
test_tune_keeps_results (void)
{
  g_autoptr (PbPack) pack = write_files (TEST_LIVE_WHOLE);
  g_autofree char *path = test_temp_path ("live.csv");
  g_autofree char *table = test_read_file (path);
  g_autoptr (TestCliResult) result = test_cli ("tune", "pack.json", "live.csv", "--param", "moves",
                                               "--win-rate", "0.5", "-o", "live.csv", NULL);

  g_assert_cmpint (result->status, ==, 2);
  test_assert_file ("live.csv", table);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/prediction/fit", test_fit);
  g_test_add_data_func ("/cli/prediction/shuffled", GINT_TO_POINTER (TEST_LIVE_SHUFFLED),
                        test_no_fit);
  g_test_add_data_func ("/cli/prediction/too-few", GINT_TO_POINTER (TEST_LIVE_FEW), test_no_fit);
  g_test_add_func ("/cli/prediction/unpredictable", test_unpredictable);
  g_test_add_func ("/cli/prediction/tune", test_tune);
  g_test_add_func ("/cli/prediction/tune-keeps-results", test_tune_keeps_results);
  return g_test_run ();
}
