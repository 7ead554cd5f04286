/* Targets and the pack's measure in files: saved, exported, compared and sent through a table. */

#include "pb-pack-measure.h"
#include "pb-table.h"
#include "support.h"

#define DATA "'data': {'cols': 2, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}]}"
#define AIMED                                                                                      \
  "{'game': 'path', 'measure': {'key': 'mistakes', 'bot': 'all'}, 'levels': ["                     \
  "{'id': 'a', 'targetWinRate': [0.9, 1], 'targets': {'difficulty': [40, 50]}, " DATA "},"         \
  "{'id': 'b', " DATA "}]}"

static JsonNode *
read_json (const char *name)
{
  g_autofree char *path = test_temp_path (name);
  g_autofree char *text = test_read_file (path);

  return pb_json_parse (text, NULL);
}

static JsonNode *
export_pack (const char *json)
{
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("pack.json", json);
  result = test_cli ("export", "pack.json", "--overwrite", "-o", "out.json", NULL);
  g_assert_cmpint (result->status, ==, 0);
  return read_json ("out.json");
}

static void
test_saved (void)
{
  g_autoptr (PbPack) pack = test_pack (AIMED, NULL);
  g_autoptr (PbLevel) both = pb_targets_set (pb_pack_get_level (pack, 0), "mistakes", 1, 0.5);
  g_autoptr (PbLevel) none = pb_targets_remove (pb_pack_get_level (pack, 0), "difficulty");
  g_autoptr (PbPack) chosen = NULL;
  g_autoptr (JsonNode) json = NULL;
  PbMeasure measure;
  const PbBot *bot;

  test_assert_json (pb_level_get_field (both, "targets"), "",
                    "{'difficulty': [40, 50], 'mistakes': [0.5, 1]}");
  g_assert_null (pb_level_get_field (none, "targets"));
  test_assert_json (pb_level_get_field (none, "targetWinRate"), "", "[0.9, 1]");

  g_assert_true (pb_pack_get_chosen_measure (pack, &measure, &bot));
  g_assert_cmpstr (pb_measure_get_key (&measure), ==, "mistakes");
  g_assert_true (measure.all_bots);

  measure.all_bots = FALSE;
  chosen = pb_pack_with_measure (pack, &measure,
                                 pb_bots_find (pb_pack_get_game (pack), "expert", NULL));
  json = pb_pack_to_json (chosen);
  test_assert_json (json, "measure", "{'key': 'mistakes', 'bot': 'expert'}");
  test_assert_json (json, "version", "1");
}

static void
test_export_leaves_them_out (void)
{
  g_autoptr (JsonNode) exported = export_pack (AIMED);

  test_assert_json (exported, "measure", NULL);
  test_assert_json (exported, "levels.0.targets", NULL);
  test_assert_json (exported, "levels.0.targetWinRate", NULL);
}

/* Release 0.1.0 knew neither key, and kept whatever a game put there. */
static void
test_own_data_stays (void)
{
  static const char *const values[] = {
    "true",
    "'metres'",
    "['wolf', 'bear']",
    "{'difficulty': 3}",
    "{'difficulty': [9, 1]}",
    "{'enemies': [1, 5]}",
    "{'key': 'C minor'}",
    "{'key': 'difficulty', 'beats': 4}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = g_strdup_printf (
        "{'format': 'playbench-pack', 'version': 1, 'game': 'path', 'measure': %s,"
        "'levels': [{'id': 'a', 'targets': %s, " DATA "}]}",
        values[i], values[i]);
      g_autoptr (PbPack) pack = test_pack (text, NULL);
      g_autoptr (JsonNode) saved = pb_pack_to_json (pack);
      g_autoptr (JsonNode) exported = export_pack (text);
      PbLevel *level = pb_pack_get_level (pack, 0);
      PbMeasure measure = pb_pack_get_starting_measure (pack);
      g_autoptr (PbLevel) aimed = pb_measure_set_target (&measure, level, &(PbInterval){ 1, 2 });
      g_autoptr (PbLevel) cleared = pb_measure_set_target (&measure, level, NULL);
      const PbBot *bot = pb_game_get_analysis (pb_pack_get_game (pack))->bots;
      PbInterval target;

      test_assert_json (saved, "measure", values[i]);
      test_assert_json (saved, "levels.0.targets", values[i]);
      test_assert_json (exported, "measure", values[i]);
      test_assert_json (exported, "levels.0.targets", values[i]);

      g_assert_false (pb_measure_get_target (&measure, level, &target));
      g_assert_false (pb_measure_can_set_target (&measure, level));
      g_assert_true (pb_level_equal (aimed, level));
      g_assert_true (pb_level_equal (cleared, level));
      g_assert_false (pb_pack_get_chosen_measure (pack, &measure, &bot));
      g_assert_null (pb_pack_with_measure (pack, &measure, bot));
    }
}

static void
test_diff (void)
{
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("old.json", AIMED);
  test_write_json ("new.json", "{'game': 'path', 'levels': [{'id': 'a', 'targetWinRate': [0.9, 1],"
                               "'targets': {'difficulty': [45, 55]}, " DATA "},"
                               "{'id': 'b', 'targets': {'mistakes': [0, 1]}, " DATA "}]}");
  result = test_cli ("diff", "old.json", "new.json", NULL);
  test_assert_contains (result->out, "targets.difficulty: [40, 50] → [45, 55]");
  test_assert_contains (result->out, "targets.mistakes: ");
}

static void
test_table (void)
{
  g_autoptr (PbPack) pack = test_pack (AIMED, NULL);
  g_autofree char *csv = pb_table_write (pack, PB_TABLE_DECIMAL_POINT);
  g_autoptr (PbTableUpdate) same = pb_table_read (pack, csv + strlen ("\xef\xbb\xbf"), NULL);
  g_autoptr (PbTableUpdate) update = pb_table_read (
    pack,
    "id;Targets.Difficulty.Min;targets.difficulty.max;targets.time_to_win_ms.max\n"
    "a;;;\nb;62,5;;30000\n",
    NULL);

  test_assert_contains (csv, "targetMax,targets.difficulty.min,targets.difficulty.max,"
                             "targets.mistakes.min,targets.mistakes.max,lives");
  test_assert_contains (csv, "0.9,1,40,50,,,3");
  g_assert_cmpuint (same->n_levels, ==, 0);

  g_assert_null (pb_level_get_field (pb_pack_get_level (update->pack, 0), "targets"));
  test_assert_json (pb_level_get_field (pb_pack_get_level (update->pack, 1), "targets"), "",
                    "{'difficulty': [62.5, 100], 'timeToWinMs': [0, 30000]}");
}

static void
test_table_errors (void)
{
  static const char *const cases[][2] = {
    { "id,targets.difficulty.min\na,60\n", "line 2, column 2: the target for difficulty needs" },
    { "id,targets.difficulty.max\na,101\n", "must lie from 0 to 100" },
    { "id,targets.mistakes.min\na,1\n", "needs a highest value" },
    { "id,targets.fun.min\na,1\n", "cannot set “targets.fun.min”" },
    { "id,targets.difficulty.max\nown,1\n", "its game’s own data" },
  };
  g_autoptr (PbPack) pack = test_pack (
    "{'game': 'path', 'levels': [{'id': 'a', 'targets': {'difficulty': [40, 50]}, " DATA "},"
    "{'id': 'own', 'targets': ['wolf'], " DATA "}]}",
    NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_table_read (pack, cases[i][0], &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_sweep (void)
{
  g_autofree char *path = test_source_path ("levels/match3-puzzles.json");
  g_autoptr (TestCliResult) sweep = test_cli ("sweep", path, "--level", "wild-meadow", "--param",
                                              "moves", "--values", "3", "--measure", "moves",
                                              "--bot", "all", "--runs", "10", "--json", NULL);
  g_autoptr (TestCliResult) unwon = test_cli ("sweep", path, "--level", "wild-meadow", "--param",
                                              "moves", "--values", "1", "--measure", "timeToWinMs",
                                              "--runs", "10", "--json", NULL);
  g_autoptr (TestCliResult) wrong = test_cli ("sweep", path, "--param", "moves", "--values", "3",
                                              "--measure", "difficulty", NULL);

  /* Nobody wins in so few moves, so each run makes them all. */
  test_assert_json (sweep->json, "levels.0.bot", "'all'");
  test_assert_json (sweep->json, "levels.0.points.0.runs", "30");
  test_assert_json (sweep->json, "levels.0.points.0.measure.value", "3");
  test_assert_json (unwon->json, "levels.0.points.0.measure.value", "null");

  g_assert_cmpint (wrong->status, ==, 2);
  test_assert_contains (wrong->err, "no measure “difficulty”; its measures are winRate, "
                                    "timeToWinMs, movesLeft");
}

static void
test_wrong_targets (void)
{
  static const char *const cases[][4] = {
    { "winRate", "--target", "60", "from 0 to 1" },
    { "difficulty", "--target", "50..40", "LOW..HIGH" },
    { "mistakes", "--target", "", "from 0 up" },
    { "mistakes", "--win-rate", "0.5", "does not go with --measure mistakes" },
  };

  test_write_json ("pack.json", AIMED);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestCliResult) result = test_cli ("suggest", "pack.json", "--measure", cases[i][0],
                                                   cases[i][1], cases[i][2], "-o", "out.json",
                                                   NULL);

      g_assert_cmpint (result->status, ==, 2);
      test_assert_contains (result->err, cases[i][3]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/targets/saved", test_saved);
  g_test_add_func ("/targets/export-leaves-them-out", test_export_leaves_them_out);
  g_test_add_func ("/targets/own-data-stays", test_own_data_stays);
  g_test_add_func ("/targets/diff", test_diff);
  g_test_add_func ("/targets/table", test_table);
  g_test_add_func ("/targets/table-errors", test_table_errors);
  g_test_add_func ("/targets/sweep", test_sweep);
  g_test_add_func ("/targets/wrong-targets", test_wrong_targets);
  return g_test_run ();
}
