/* playbench-cli as scripts see it. */

#include "support.h"

#define assert_status(expected, ...)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (TestCliResult) ran = test_cli (__VA_ARGS__, NULL);                                  \
    g_test_message ("%s", ran->err);                                                               \
    g_assert_cmpint (ran->status, ==, expected);                                                   \
  }                                                                                                \
  G_STMT_END

#define RAW "{'row': 1, 'col': 2, 'arrows': [[[0, 0], [1, 0]]]}"

static char *
read_file (const char *name)
{
  g_autofree char *path = test_temp_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? test_read_file (path) : NULL;
}

static void
write_mixed_pack (void)
{
  test_write_json (
    "pack.json",
    "{'game': 'path', 'levels': ["
    "{'id': 'fine', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}]}},"
    "{'id': 'warned', 'data': {'paths': [{'points': [[2, 0], [2, 2], [0, 2], [0, 1], [1, 1]]}]}},"
    "{'id': 'deadlock', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [2, "
    "0]]}]}},"
    "{'id': 'overlap', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[1, 0], [2, "
    "0]]}]}},"
    "{'id': 'failing', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}]},"
    " 'tests': [{'expect': {'lives': 3}}, {'expect': {'lives': 9}}]}]}");
}

static void
test_usage (void)
{
  write_mixed_pack ();
  assert_status (0, "--help");
  assert_status (2, "dance");
  assert_status (2, "check");
  assert_status (2, "check", "pack.json", "--loudly");
  assert_status (2, "check", "pack.json", "--level", "absent");
  assert_status (2, "check", "pack.json", "absent.json");
  assert_status (2, "play", "pack.json");
  assert_status (2, "import", "pack.json");
}

static void
test_bad_file (void)
{
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("cut.json", "{\n'game':");
  result = test_cli ("check", "cut.json", "--json", NULL);
  g_assert_cmpint (result->status, ==, 2);
  g_assert_cmpstr (result->out, ==, "");
  test_assert_contains (result->err, "cut.json: line 2, column 8: ");
}

static void
test_check_command (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_mixed_pack ();
  assert_status (0, "check", "pack.json", "--level", "warned");
  assert_status (1, "check", "pack.json", "--level", "warned", "--strict");

  result = test_cli ("check", "pack.json", "--json", NULL);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_json (result->json, "levels.0.problems", "[]");
  test_assert_json (result->json, "levels.1.problems.0.severity", "'warning'");
  test_assert_json (result->json, "levels.3.id", "'overlap'");
  test_assert_json (result->json, "levels.3.problems.0.severity", "'error'");
  test_assert_json (result->json, "levels.3.problems.0.code", "'path-overlap'");
  test_assert_json (result->json, "levels.3.problems.0.pointer", "'/paths/1'");
  test_assert_json (result->json, "levels.3.problems.0.cells", "[[1, 0]]");
  test_assert_contains (pb_json_text (pb_json_lookup (result->json, "levels.3.problems.0.message")),
                        "overlap");
}

static void
test_play_trace (void)
{
  g_autofree char *path = test_source_path ("tests/data/tile-conservatory.json");
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("script.json",
                   "{'actions': [{'type': 'swap', 'a': 'r1c1', 'b': 'r1c2'}, {'type': "
                   "'swap', 'a': 'r3c3', 'b': 'r3c4'}]}");
  result = test_cli ("play", path, "--script", "script.json", "--trace", "--json", NULL);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "status", "'won'");
  test_assert_json (result->json, "trace.0.board", "['GTTV', 'TGRR', 'RRRV', 'VGTG']");
  test_assert_json (result->json, "trace.0.movesLeft", "0");
  test_assert_json (result->json, "trace.0.collected.R", "0");
  test_assert_json (result->json, "trace.1.board", "['RRRV', 'GTTR', 'TGRV', 'VGTG']");
  test_assert_json (result->json, "trace.1.collected.R", "3");
  test_assert_json (result->json, "trace.2.board", "['TRTV', 'GTTR', 'TGRV', 'VGTG']");
  test_assert_json (result->json, "trace.2.collected.R", "6");
  test_assert_json (result->json, "trace.3", NULL);
  assert_status (0, "play", path, "--script", "script.json", "--trace", "--level", "seven-leaves");
}

static void
test_play_needs_a_defined_start (void)
{
  write_mixed_pack ();
  test_write_json ("script.json", "{'actions': [{'type': 'clickCell', 'col': 1, 'row': 0}]}");
  test_write_json ("bad.json", "{'actions': [{'type': 'swap'}]}");
  assert_status (0, "play", "pack.json", "--script", "script.json", "--level", "deadlock");
  assert_status (1, "play", "pack.json", "--script", "script.json", "--level", "overlap");
  assert_status (2, "play", "pack.json", "--script", "bad.json");
}

/* Of 10 by 6 inner cells, a cut up column 8 encloses 42, for 420 points, and claims 80%. */
#define ONE_CUT                                                                                    \
  "'width': 12, 'height': 8, 'wolfSize': 1, 'wolfSpeed': 0, 'initialBears': 0, 'numSheep': 0,"     \
  "'spawns': {'player': [8, 7], 'wolves': [[10, 2]]}"
#define CUT "{'type': 'move', 'dir': 'up', 'steps': 7}"

static TestCliResult *
play_campaign (const char *script, const char *first_level)
{
  test_write_json ("script.json", script);
  return test_cli ("play", "pack.json", "--campaign", "--script", "script.json", "--json",
                   first_level != NULL ? "--level" : NULL, first_level, NULL);
}

static void
test_play_campaign (void)
{
  g_autoptr (TestCliResult) whole = NULL;
  g_autoptr (TestCliResult) half = NULL;
  g_autoptr (TestCliResult) second = NULL;
  g_autoptr (TestCliResult) wrong = NULL;

  test_write_json ("pack.json", "{'game': 'farmix', 'levels': ["
                                "{'id': 'one', 'data': {'lives': 5, " ONE_CUT "}},"
                                "{'id': 'two', 'data': {'lives': 2, " ONE_CUT "}}]}");

  whole = play_campaign ("{'actions': [" CUT ", " CUT "]}", NULL);
  test_assert_json (whole->json, "complete", "true");
  test_assert_json (whole->json, "levels.0.state.score", "420");
  test_assert_json (whole->json, "levels.1.state.score", "840");
  test_assert_json (whole->json, "levels.1.state.lives", "5");

  half = play_campaign ("{'actions': [" CUT "]}", NULL);
  test_assert_json (half->json, "complete", "false");
  test_assert_json (half->json, "levels.1.state.status", "'playing'");
  test_assert_json (half->json, "levels.1.state.score", "420");

  second = play_campaign ("{'actions': [" CUT "]}", "two");
  test_assert_json (second->json, "levels.0.id", "'two'");
  test_assert_json (second->json, "levels.0.state.lives", "2");
  test_assert_json (second->json, "levels.1", NULL);

  wrong = play_campaign ("{'actions': [" CUT ", {'type': 'dance'}]}", NULL);
  g_assert_cmpint (wrong->status, ==, 2);
  test_assert_contains (wrong->err, "/actions/1/type");
}

static void
test_campaign_meets_unplayable_level (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_mixed_pack ();
  result = play_campaign ("{'actions': []}", "overlap");
  g_assert_cmpint (result->status, ==, 1);
  test_assert_contains (result->err, "overlap");
}

static void
test_level_tests (void)
{
  g_autofree char *path = test_source_path ("tests/data/tile-conservatory.json");
  g_autoptr (TestCliResult) sample = test_cli ("test", path, "--json", NULL);
  g_autoptr (TestCliResult) mixed = NULL;

  g_assert_cmpint (sample->status, ==, 0);
  test_assert_json (sample->json, "passed", "5");

  write_mixed_pack ();
  mixed = test_cli ("test", "pack.json", "--json", NULL);
  g_assert_cmpint (mixed->status, ==, 1);
  test_assert_json (mixed->json, "passed", "1");
  test_assert_json (mixed->json, "failed", "1");
  test_assert_json (mixed->json, "tests.1.message", "'lives: expected 9, but got 3'");
}

static void
test_import_command (void)
{
  g_autofree char *path = test_temp_path ("out.json");
  g_autoptr (PbPack) pack = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  test_write_json ("in/10.json", RAW);
  test_write_json ("in/9.json", RAW);
  test_write_json ("in/README", "Levels of the old game.");
  test_write_json ("board.txt", "GTTV/TGRR/RRVR/VGTG");
  assert_status (0, "import", "in", "-o", "out.json");
  pack = test_load_pack (path, NULL);
  g_assert_cmpint (pb_pack_find (pack, "9"), ==, 0);
  g_assert_cmpint (pb_pack_find (pack, "10"), ==, 1);

  first = read_file ("out.json");
  assert_status (0, "import", "out.json", "-o", "out.json");
  assert_status (2, "import", "in", "board.txt", "-o", "out.json");
  second = read_file ("out.json");
  g_assert_cmpstr (second, ==, first);
}

static void
test_import_keeps_its_sources (void)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  test_write_json ("in/1.json", RAW);
  before = read_file ("in/1.json");
  assert_status (2, "import", "in/1.json", "-o", "in/1.json");
  assert_status (2, "import", "in", "-o", "in/1.json");
  after = read_file ("in/1.json");
  g_assert_cmpstr (after, ==, before);
}

static void
test_export_command (void)
{
  g_autofree char *forced = NULL;

  write_mixed_pack ();
  assert_status (1, "export", "pack.json", "--level", "deadlock", "-o", "out.json");
  assert_status (1, "export", "pack.json", "--level", "failing", "-o", "out.json");
  assert_status (2, "export", "pack.json", "--format", "text", "-o", "out.json");
  assert_status (2, "export", "pack.json", "--force", "-o", "pack.json");
  g_assert_null (read_file ("out.json"));

  assert_status (0, "export", "pack.json", "--level", "warned", "-o", "out.json");
  assert_status (0, "export", "pack.json", "--force", "--format", "raw-level", "-o", "raw");
  forced = read_file ("raw/deadlock.json");
  test_assert_contains (forced, "\"arrows\"");
}

static void
test_render_command (void)
{
  g_autofree char *png = NULL;
  g_autofree char *svg = NULL;

  write_mixed_pack ();
  assert_status (0, "render", "pack.json", "-o", "out.png", "--size", "64");
  assert_status (0, "render", "pack.json", "-o", "out.svg", "--level", "overlap");
  assert_status (2, "render", "pack.json", "-o", "out.gif");
  png = read_file ("out.png");
  svg = read_file ("out.svg");
  test_assert_contains (png, "\x89PNG");
  test_assert_contains (svg, "</svg>");
}

static void
test_shipped_packs (void)
{
  g_autofree char *folder = test_source_path ("levels");
  g_autoptr (GDir) packs = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (packs)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      assert_status (0, "check", "--strict", path);
      assert_status (0, "test", path);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/bad-file", test_bad_file);
  g_test_add_func ("/cli/check-command", test_check_command);
  g_test_add_func ("/cli/play-trace", test_play_trace);
  g_test_add_func ("/cli/play-needs-a-defined-start", test_play_needs_a_defined_start);
  g_test_add_func ("/cli/play-campaign", test_play_campaign);
  g_test_add_func ("/cli/campaign-meets-unplayable-level", test_campaign_meets_unplayable_level);
  g_test_add_func ("/cli/level-tests", test_level_tests);
  g_test_add_func ("/cli/import-command", test_import_command);
  g_test_add_func ("/cli/import-keeps-its-sources", test_import_keeps_its_sources);
  g_test_add_func ("/cli/export-command", test_export_command);
  g_test_add_func ("/cli/render-command", test_render_command);
  g_test_add_func ("/cli/shipped-packs", test_shipped_packs);
  return g_test_run ();
}
