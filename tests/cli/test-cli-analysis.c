/* The analysis commands as scripts see them. */

#include "support.h"

#include <string.h>
#include <sys/wait.h>

#define FREE "{'paths': [{'points': [[0, 0], [1, 0]]}]}"
#define DEADLOCK "{'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[3, 0], [2, 0]]}]}"
#define OVERLAP "{'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[1, 0], [2, 0]]}]}"

/* Runs @line in a shell in the test's folder, where playbench-cli is on the path. Returns its
 * output if that is JSON. */
static JsonNode *
run_shell (int status, const char *line, const char *complaint)
{
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "..", "src", "cli", NULL);
  g_autofree char *absolute = g_canonicalize_filename (programs, NULL);
  g_autofree char *search = g_strconcat (absolute, ":", g_getenv ("PATH"), NULL);
  g_autofree char *folder = test_temp_path (".");
  g_auto (GStrv) env = g_environ_setenv (g_get_environ (), "PATH", search, TRUE);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int wait_status;

  env = g_environ_setenv (env, "PARALLEL_HOME", folder, TRUE);
  g_assert_true (g_spawn_sync (folder, (char *[]){ "/bin/sh", "-ec", (char *) line, NULL }, env,
                               G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &wait_status, NULL));
  g_test_message ("%s\n%s", line, err);
  g_assert_true (WIFEXITED (wait_status));
  g_assert_cmpint (WEXITSTATUS (wait_status), ==, status);
  g_assert_null (strstr (err, "Sanitizer"));
  test_assert_contains (err, complaint);
  return pb_json_parse (out, NULL);
}

static void
assert_ends (int status, const char *line, const char *complaint)
{
  g_autoptr (JsonNode) json = run_shell (status, line, complaint);
}

static void
write_packs (void)
{
  test_write_json ("path.json", "{'game': 'path', 'levels': [{'id': 'free', 'data': " FREE "},"
                                "{'id': 'deadlock', 'data': " DEADLOCK
                                "}, {'id': 'overlap', 'data': " OVERLAP "}]}");
  test_write_json (
    "random.json",
    "{'game': 'match3', 'levels': [{'id': 'a', 'targetWinRate': [0.3, 0.7], 'data': {"
    "'board': ['?????R', '?????T', '?????G', '?????V', '?????R'], 'moves': 5, 'refill': 'random',"
    "'goals': [{'tile': 'R', 'count': 10}]}},"
    "{'id': 'b', 'data': {'board': ['????R', '????T', '????G', '????V'], 'moves': 3, 'refill': "
    "'random',"
    "'goals': [{'tile': 'R', 'count': 5}]}}]}");
}

static void
test_solve (void)
{
  g_autoptr (JsonNode) all = NULL;
  g_autoptr (JsonNode) state = NULL;
  g_autofree char *script = NULL;

  write_packs ();
  all = run_shell (1, "playbench-cli solve path.json --json", "overlap");
  test_assert_json (all, "levels.0.verdict", "'solved'");
  test_assert_json (all, "levels.1.verdict", "'impossible'");
  test_assert_json (all, "levels.2.verdict", "'unknown'");
  g_assert_nonnull (pb_json_lookup (all, "levels.0.waves"));
  assert_ends (0, "playbench-cli solve path.json --level free", "");

  script = pb_json_write (pb_json_lookup (all, "levels.0"));
  g_free (test_write_file ("script.json", script));
  state = run_shell (0, "playbench-cli play path.json --script script.json --json", "");
  test_assert_json (state, "status", "'won'");
}

static void
test_export_refuses_impossible (void)
{
  /* One swap clears three red leaves, and none can fall in, so the fourth stays. */
  test_write_json (
    "short.json",
    "{'game': 'match3', 'levels': [{'data': {'board': ['RRT', 'GVR', 'RBP'], 'moves': 1,"
    "'goals': [{'tile': 'R', 'count': 4}], 'queues': ['T', 'B', 'G']}}]}");
  assert_ends (0, "playbench-cli check short.json", "");
  assert_ends (1, "playbench-cli export short.json -o out.json", "cannot be won");
  assert_ends (0, "test ! -e out.json; playbench-cli export short.json --force -o out.json", "");
}

static void
test_simulate (void)
{
  g_autoptr (JsonNode) result = NULL;

  write_packs ();
  result = run_shell (1, "playbench-cli simulate path.json --runs 20 --json", "overlap");
  test_assert_json (result, "levels.0.bot", "'casual'");
  test_assert_json (result, "levels.0.winRate", "1");
  test_assert_json (result, "levels.1.runs", "20");
  test_assert_json (result, "levels.1.wins", "0");
  assert_ends (2, "playbench-cli simulate path.json --bot wizard", "novice");
  assert_ends (2, "playbench-cli simulate path.json --runs 0", "--runs");
}

static void
test_shards (void)
{
  write_packs ();
  assert_ends (
    0,
    "run () { playbench-cli simulate random.json --json \"$@\"; }\n"
    "run --runs 100 --threads 1 >whole\n"
    "run --runs 100 --threads 5 | cmp whole -\n"
    "run --runs 7 >a; run --runs 60 --first-run 7 >b; run --runs 33 --first-run 67 >c\n"
    "playbench-cli merge --json b c a | cmp whole -\n"
    "playbench-cli merge --json c a >gap; playbench-cli merge --json gap b | cmp whole -\n"
    "run --runs 5 --first-run 7 --seed 2 >seed; run --runs 5 --first-run 7 --bot novice >bot\n"
    "run --runs 5 --first-run 7 --level a >fewer\n"
    "sed -i 's/: 10/: 11/' random.json; run --runs 5 --first-run 7 >edited",
    "");
  assert_ends (2, "playbench-cli merge whole b", "overlap");
  assert_ends (2, "playbench-cli merge a seed", "seed is 2");
  assert_ends (2, "playbench-cli merge a bot", "novice");
  assert_ends (2, "playbench-cli merge a fewer", "“b”");
  assert_ends (2, "playbench-cli merge a edited", "“a”");
  assert_ends (2, "playbench-cli merge path.json", "not a result");
}

static void
test_series_shards (void)
{
  g_autoptr (JsonNode) whole = NULL;
  JsonNode *level;
  JsonNode *won;

  test_write_json ("farm.json", "{'game': 'farmix', 'levels': [{'id': 'a', 'data': "
                                "{'winOccupyRatio': 0.5}}]}");
  whole = run_shell (0,
                     "run () { playbench-cli simulate farm.json --json \"$@\"; }\n"
                     "run --runs 12 --threads 3 >whole\n"
                     "run --runs 1 >a; run --runs 11 --first-run 1 >b\n"
                     "playbench-cli merge --json b a | cmp whole -\n"
                     "sed 's/\"binWidth\": 1/\"binWidth\": 3/' a >bent\n"
                     "sed 's/\"course\"/\"x\"/' a >no-course\n"
                     "sed 's/\"timeToWinSumMs\"/\"y\"/' a >no-time\n"
                     "cat whole",
                     "");
  level = pb_json_lookup (whole, "levels.0");
  won = pb_json_lookup (level, "course.won");
  test_assert_json (level, "course.playing.0", "12");
  test_assert_json (level, "course.gauges.occupancy.median.0", "0");
  test_assert_json (level, "course.gauges.occupancy.target", "50");
  g_assert_true (
    pb_json_equal (pb_json_at (won, pb_json_length (won) - 1), pb_json_get (level, "wins")));

  assert_ends (2, "playbench-cli merge bent b", "/course/gauges/occupancy/binWidth");
  assert_ends (2, "playbench-cli merge no-course b", "/course");
  assert_ends (2, "playbench-cli merge no-time b", "/timeToWinSumMs");
}

static void
test_parallel_recipe (void)
{
  g_autofree char *parallel = g_find_program_in_path ("parallel");

  if (parallel == NULL)
    {
      g_test_skip ("GNU parallel is not installed");
      return;
    }

  write_packs ();
  assert_ends (0,
               "mkdir shards; seq 0 25 75 | parallel --halt now,fail=1 "
               "'playbench-cli simulate random.json --runs 25 --first-run {} --threads 1 --json "
               ">shards/{}.json'\n"
               "playbench-cli merge shards/*.json --json >merged.json\n"
               "playbench-cli simulate random.json --runs 100 --json | cmp - merged.json",
               "");
}

static void
test_sweep (void)
{
  g_autoptr (JsonNode) result = NULL;

  write_packs ();
  result = run_shell (
    0, "playbench-cli sweep random.json --param goals.0.count --values 9,999999 --runs 20 --json",
    "");
  test_assert_json (result, "levels.0.points.1.value", "999999");
  test_assert_json (result, "levels.0.points.1.winRate", "0");
  assert_ends (2, "playbench-cli sweep random.json --param lives --values 1", "moves");
  assert_ends (2, "playbench-cli sweep random.json --param moves --values 1.5", "whole");
}

static void
test_tune (void)
{
  g_autofree char *path = test_temp_path ("random.json");
  g_autoptr (JsonNode) result = NULL;
  g_autoptr (PbPack) pack = NULL;
  g_autofree char *value = NULL;

  write_packs ();
  result = run_shell (
    0, "playbench-cli tune random.json --param goals.0.count --runs 200 --json -o random.json",
    "no target");
  test_assert_json (result, "levels.0.reached", "true");
  test_assert_json (result, "skipped", "['b']");
  value = pb_json_write_line (pb_json_lookup (result, "levels.0.value"));
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "goals.0.count", value);
  test_assert_data (pb_pack_get_level (pack, 1), "goals.0.count", "5");

  assert_ends (2, "playbench-cli tune path.json --param lives -o out.json", "--win-rate");
  assert_ends (1,
               "playbench-cli tune path.json --level free --param lives --win-rate 0.5 -o out.json",
               "not every");
  assert_ends (0, "grep -q deadlock out.json; echo RGT/GRV/RTG >board.txt", "");
  assert_ends (2, "playbench-cli tune board.txt --param moves --win-rate 0.5 -o board.txt",
               "replace");
}

static void
test_generate (void)
{
  g_autofree char *path = test_temp_path ("a.json");
  g_autoptr (PbPack) pack = NULL;

  assert_ends (
    0,
    "run () { playbench-cli generate path --count 3 --set cols=6..10 --set lives=5 \"$@\"; }\n"
    "run --threads 1 -o a.json; run --threads 3 -o b.json; cmp a.json b.json\n"
    "playbench-cli solve a.json; playbench-cli generate path --list | grep -q difficulty",
    "");
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 1), "cols", "8");
  test_assert_data (pb_pack_get_level (pack, 2), "lives", "5");
  assert_ends (2, "playbench-cli generate path --set size=3 -o c.json", "maxLength");
  assert_ends (2, "playbench-cli generate path --set difficulty=101 -o c.json", "difficulty");
  assert_ends (2, "playbench-cli generate path --from a.json -o a.json", "replace");
  assert_ends (2, "playbench-cli generate chess -o c.json", "match3");
}

static void
test_diff (void)
{
  g_autoptr (JsonNode) result = NULL;

  write_packs ();
  test_write_json ("new.json", "{'game': 'path', 'levels': [{'id': 'new', 'data': " FREE
                               "}, {'id': 'free', 'data': " FREE "},"
                               "{'id': 'deadlock', 'name': 'Open', 'data': {'lives': 4, 'paths': "
                               "[{'points': [[0, 0], [1, 0]]}]}}]}");
  result = run_shell (
    0, "playbench-cli diff path.json new.json --json -o diff.svg; test -s diff.svg", "");
  test_assert_json (result, "added", "['new']");
  test_assert_json (result, "removed", "['overlap']");
  test_assert_json (result, "moved", "[]");
  test_assert_json (result, "changed", "['deadlock']");
  test_assert_json (result, "levels.2.cells", "[[2, 0], [3, 0]]");
  test_assert_json (result, "levels.2.params", "[{'key': 'lives', 'before': 3, 'after': 4}]");
  test_assert_json (result, "levels.2.fields.0.after", "'Open'");
  test_assert_json (result, "levels.2.before.winRate", "0");
  test_assert_json (result, "levels.2.after.winRate", "1");
  assert_ends (2, "playbench-cli diff path.json absent.json", "absent.json");
}

/* The signal comes once the program catches it, which it does while it plays. SIGINT is the second
 * bit of that mask. */
static void
test_interrupt (void)
{
  write_packs ();
  assert_ends (
    0,
    "stop () {\n"
    "  playbench-cli \"$@\" --runs 1000000000 --json >>printed &\n"
    "  until grep -Pzq '(?s)playbench-cli.*SigCgt:\\t\\w*[2367abef]\\n' /proc/$!/status\n"
    "  do kill -0 $!; done\n"
    "  kill -INT $!\n"
    "  status=0; wait $! || status=$?\n"
    "  test $status = 130\n"
    "}\n"
    "stop simulate random.json; stop tune random.json --param moves -o out.json\n"
    "test ! -s printed; test ! -e out.json",
    "");
}

/* Against itself a level differs in nothing, and equal line-ups tie over both halves. */
static void
test_compare (void)
{
  g_autoptr (JsonNode) result = run_shell (
    0,
    "playbench-cli generate thuai6 --count 1 -o map.json >&2\n"
    "playbench-cli compare map.json map.json --runs 2 --bot tricker=idle,students=idle --json",
    "");

  test_assert_json (result, "differences.escaped", "{'mean': 0, 'interval': [0, 0]}");
  test_assert_json (result, "levels.1.secondTeamLead.mean", "0");
  test_assert_json (result, "levels.0.means.generatorsDone", "0");
  assert_ends (2, "playbench-cli compare map.json", "--with");
  assert_ends (2, "playbench-cli simulate map.json --bot teachers=idle", "teachers");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/export-refuses-impossible", test_export_refuses_impossible);
  g_test_add_func ("/cli/simulate", test_simulate);
  g_test_add_func ("/cli/shards", test_shards);
  g_test_add_func ("/cli/course-shards", test_series_shards);
  g_test_add_func ("/cli/parallel-recipe", test_parallel_recipe);
  g_test_add_func ("/cli/sweep", test_sweep);
  g_test_add_func ("/cli/tune", test_tune);
  g_test_add_func ("/cli/generate", test_generate);
  g_test_add_func ("/cli/compare", test_compare);
  g_test_add_func ("/cli/diff", test_diff);
  g_test_add_func ("/cli/interrupt", test_interrupt);
  return g_test_run ();
}
