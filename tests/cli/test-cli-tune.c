/* tune's bounds, orders and defaults. The search itself is in analysis/test-tuning.c. */

#include "pb-stars.h"
#include "pb-tune.h"
#include "support.h"

/* With 40 moves the casual bot always wins, and with 3 never. */
#define LEVEL(id, moves)                                                                           \
  "{'id': '" id "', 'data': {'board': ['?????\?', '?????\?', '?????\?', '?????\?', '?????\?'], "   \
  "'refill': 'random', 'moves': " #moves ", 'stars': [100, 2000, 4000], "                          \
  "'moveBonus': 100, 'goals': [{'tile': 'R', 'count': 30}]}}"
#define PACK(a, b, c)                                                                              \
  "{'game': 'match3', 'levels': [" LEVEL ("a", a) "," LEVEL ("b", b) "," LEVEL ("c", c) "]}"

#define TUNE(...)                                                                                  \
  test_cli ("tune", "pack.json", "--runs=200", "--json", "--overwrite", "-o", "out.json",          \
            __VA_ARGS__, NULL)

static PbPack *
load (const char *name)
{
  g_autofree char *path = test_temp_path (name);

  return test_load_pack (path, NULL);
}

static double
get_number (const TestCliResult *result, const char *key)
{
  return json_node_get_double (pb_json_lookup (result->json, key));
}

static void
test_order (void)
{
  g_autoptr (TestCliResult) kept = NULL;
  g_autoptr (TestCliResult) freed = NULL;
  g_autoptr (PbPack) pack = NULL;

  test_write_json ("pack.json", PACK (40, 45, 50));
  kept = TUNE ("--level=b", "--win-rate=0.5");
  g_assert_cmpint (kept->status, ==, 1);
  test_assert_json (kept->json, "levels.0.param", "'moves'");
  test_assert_json (kept->json, "levels.0.limitedBy", "'order'");
  test_assert_json (kept->json, "levels.0.changed", "false");

  freed = TUNE ("--level=b", "--target=0.35..0.65", "--order=moves=free");
  g_assert_cmpint (freed->status, ==, 0);
  g_assert_cmpfloat (get_number (freed, "levels.0.value"), <, 40);
  test_assert_json (freed->json, "levels.0.previousStars", "[100, 2000, 4000]");

  pack = load ("out.json");
  g_assert_cmpint (pb_level_get_stars (pb_pack_get_level (pack, 1)).scores[2], <, 4000);
  g_assert_cmpint (pb_level_get_stars (pb_pack_get_level (pack, 1)).scores[2], ==,
                   get_number (freed, "levels.0.stars.2"));
}

static void
test_bounds (void)
{
  g_autoptr (TestCliResult) one = NULL;
  g_autoptr (TestCliResult) two = NULL;

  test_write_json ("pack.json", PACK (3, 50, 3));
  one = TUNE ("--level=a", "--param=moves", "--win-rate=1", "--min=4", "--max=5.5");
  test_assert_json (one->json, "levels.0.limitedBy", "'bound'");
  g_assert_cmpfloat_with_epsilon (get_number (one, "levels.0.value"), 4.5, 0.6);

  two = TUNE ("--level=b", "--param=moves,goals.0.count", "--target=0.4..0.6", "--min=moves=40",
              "--max=goals.0.count=400");
  g_assert_cmpint (two->status, ==, 0);
  test_assert_json (two->json, "levels.0.numbers.0",
                    "{'param': 'moves', 'previous': 50, 'value': 40}");
  g_assert_cmpfloat (get_number (two, "levels.0.numbers.1.value"), >, 30);
}

/* The moves are equal, so they are a rule of the pack. */
static void
test_board_keeps_moves (void)
{
  g_autoptr (TestCliResult) result = NULL;
  g_autoptr (PbPack) pack = NULL;

  test_write_json ("pack.json", PACK (16, 16, 16));
  result = TUNE ("--level=a", "--target=0.2..0.5");
  test_assert_json (result->json, "levels.0.param", "'layout'");
  g_assert_cmpfloat (get_number (result, "levels.0.changedCells"), >, 0);
  g_assert_cmpfloat (get_number (result, "levels.0.value"), <,
                     get_number (result, "levels.0.previous"));
  pack = load ("out.json");
  test_assert_data (pb_pack_get_level (pack, 0), "moves", "16");
}

static void
test_untimed_arrows (void)
{
  g_autoptr (TestCliResult) made = test_cli ("generate", "path", "--count=2", "--set=cols=8",
                                             "--set=rows=8", "--set=difficulty=10", "-o",
                                             "pack.json", NULL);
  g_autoptr (TestCliResult) result = TUNE ("--measure=difficulty", "--target=35..45");
  g_autoptr (TestCliResult) solved = test_cli ("solve", "out.json", "--json", NULL);
  g_autoptr (PbPack) pack = load ("out.json");

  g_assert_cmpint (made->status, ==, 0);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "levels.0.param", "'layout'");
  g_assert_cmpfloat_with_epsilon (get_number (solved, "levels.0.difficulty"), 40, 5.5);
  g_assert_cmpfloat (pb_level_get_number (pb_pack_get_level (pack, 0), "lives"), ==, 3);
  g_assert_cmpfloat (pb_level_get_number (pb_pack_get_level (pack, 0), "levelTime"), ==, 0);
}

#define ARROWS(id, seconds)                                                                        \
  "{'id': '" id "', 'data': {'cols': 4, 'rows': 4, 'levelTime': " #seconds ", "                    \
  "'paths': [{'points': [[0, 0], [2, 0]]}, {'points': [[0, 2], [2, 2]]}]}}"

static void
test_untimed_among_timed (void)
{
  g_autoptr (TestCliResult) result = NULL;
  g_autoptr (PbPack) pack = NULL;

  test_write_json ("pack.json", "{'game': 'path', 'levels': [" ARROWS ("a", 60) "," ARROWS (
                                  "b", 0) "," ARROWS ("c", 50) "]}");
  result = TUNE ("--win-rate=0.7");
  pack = load ("out.json");
  test_assert_json (result->json, "levels.1.param", "'layout'");
  g_assert_cmpfloat (pb_level_get_number (pb_pack_get_level (pack, 1), "levelTime"), ==, 0);
}

/* Nobody escapes within a second, so no map is nearer to the target than the level's own. */
static void
test_map_that_gains_nothing (void)
{
  g_autoptr (TestCliResult) made = test_cli (
    "generate", "thuai6",
    "--set=rules={\"matchMs\": 1000, \"gateMs\": 10, \"generatorPoints\": 1000}", "-o", "pack.json",
    NULL);
  g_autoptr (TestCliResult) result = TUNE ("--measure=escaped", "--target=3", "--runs=4");

  g_assert_cmpint (made->status, ==, 0);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_json (result->json, "levels.0.changed", "false");
}

/* A win leaves as many moves fewer as the level has. */
static void
test_mean (void)
{
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("pack.json", PACK (50, 3, 50));
  result = TUNE ("--level=a", "--measure=movesLeft", "--target=24..26", "--bot=all");
  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "levels.0.bot", "'all'");
  g_assert_cmpfloat_with_epsilon (50 - get_number (result, "levels.0.value"),
                                  get_number (result, "levels.0.previousMeasure.value") - 25, 1.5);
}

static void
test_bad_options (void)
{
  static const char *const cases[][3] = {
    { "--param=moves", "--min=few", "“few” is not a number" },
    { "--min=9", "--max=8", "No value of “moves”" },
    { "--param=moves", "--max=-1", "outside of “moves”" },
    { "--param=moves", "--min=lives=1", "“lives” is not among" },
    { "--param=moves", "--order=up", "never-falls" },
    { "--param=moves", "--param=layout", "goes with no number" },
    { "--param=layout", "--max=3", "the board is tuned" },
    { "--param=moves", "--param=speed", "no number “speed”" },
    { "--param=moves,", "--min=1", "no number “”" },
  };

  test_write_json ("pack.json", PACK (40, 45, 50));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestCliResult) result = TUNE ("--win-rate=0.5", cases[i][0], cases[i][1]);

      g_assert_cmpint (result->status, ==, 2);
      test_assert_contains (result->err, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/tune/order", test_order);
  g_test_add_func ("/cli/tune/bounds", test_bounds);
  g_test_add_func ("/cli/tune/board-keeps-moves", test_board_keeps_moves);
  g_test_add_func ("/cli/tune/untimed-arrows", test_untimed_arrows);
  g_test_add_func ("/cli/tune/untimed-among-timed", test_untimed_among_timed);
  g_test_add_func ("/cli/tune/map-that-gains-nothing", test_map_that_gains_nothing);
  g_test_add_func ("/cli/tune/mean", test_mean);
  g_test_add_func ("/cli/tune/bad-options", test_bad_options);
  return g_test_run ();
}
