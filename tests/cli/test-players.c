/* The command "players". */

#include "support.h"
#include "testers.h"

#define PACK                                                                                       \
  "{'format': 'playbench-pack', 'version': 1, 'game': 'path', 'levels': ["                         \
  "{'id': 'a', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}]}},"                                \
  "{'id': 'b', 'data': {'paths': [{'points': [[0, 1], [1, 1]]}]}},"                                \
  "{'id': 'c', 'data': {'paths': [{'points': [[0, 2], [1, 2]]}]}}]}"

/* One win of level a, and a damaged run. */
static void
write_files (void)
{
  g_autoptr (PbPack) pack = test_pack (PACK, NULL);
  g_autoptr (JsonNode) file = test_results_new (pack, 1);
  PbLevel *level = pb_pack_get_level (pack, 0);
  g_autofree char *text = NULL;
  g_autofree char *copied = NULL;

  test_results_add_run (
    file, level, test_json ("{'seed': 1, 'actions': [{'type': 'clickCell', 'col': 1, 'row': 0}]}"));
  test_results_add_run (file, level, test_json ("{'seed': 1, 'actions': [3]}"));
  test_results_add_review (file, level, 4, "Two\nlines\033[2J");
  text = pb_json_write (file);
  copied = test_results_to_copied_text (file);

  test_write_json ("pack.json", PACK);
  g_free (test_write_file ("tester.json", text));
  g_free (test_write_file ("mail.txt", copied));
  g_free (test_write_file ("live.csv", "A,B,C,D\n2,p,1,3\nb,q,0,1\n"));
}

static void
test_json_output (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_files ();
  result = test_cli ("players", "pack.json", "tester.json", "live.csv", "mail.txt", "--columns",
                     "level=A,player=B,won=C,attempts=D", "--json", NULL);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_contains (result->err, "tester.json: Run 2, of level “a”, is damaged");
  test_assert_json (result->json, "levels.0.attempts", "1");
  test_assert_json (result->json, "levels.0.passRate", "1");
  test_assert_json (result->json, "levels.0.interval.1", "1");
  test_assert_json (result->json, "levels.0.rating", "4");
  test_assert_json (result->json, "levels.1.players", "2");
  test_assert_json (result->json, "levels.1.wins", "1");
  test_assert_json (result->json, "levels.1.passRate", "0.25");
  test_assert_json (result->json, "levels.2.id", "'c'");
  test_assert_json (result->json, "levels.2.attempts", "0");
  test_assert_json (result->json, "levels.2.outdated", "0");
  test_assert_json (result->json, "levels.2.passRate", "null");
  test_assert_json (result->json, "levels.2.interval", "null");
  test_assert_json (result->json, "levels.2.predicted", "null");
  test_assert_json (result->json, "fit", "null");
  test_assert_folder ("", "live.csv mail.txt pack.json tester.json");
}

static void
test_text (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_files ();
  result = test_cli ("players", "pack.json", "tester.json", NULL);
  test_assert_contains (result->out, "Level  Players  Attempts  Wins  Pass rate  ");
  test_assert_contains (result->out, "a      1        1         1     100% (20–100%)");
  test_assert_contains (result->out, "Simulated 1: “Two lines");
  g_assert_null (strchr (result->out, '\033'));
}

static void
test_one_level (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_files ();
  g_free (test_write_file ("named.csv", "level,won\n1,1\n2,0\n2,0\n"));
  result = test_cli ("players", "pack.json", "named.csv", "--level=b", "--json", NULL);
  test_assert_contains (result->err, "Read with --columns level=level,won=won.");
  test_assert_json (result->json, "levels.0.attempts", "2");
  test_assert_json (result->json, "levels.1", NULL);
}

static void
test_bad_files (void)
{
  g_autoptr (TestCliResult) some = NULL;
  g_autoptr (TestCliResult) all = NULL;

  write_files ();
  some = test_cli ("players", "pack.json", "live.csv", "tester.json", "--json", NULL);
  g_assert_cmpint (some->status, ==, 2);
  test_assert_contains (some->err, "name the columns");
  test_assert_json (some->json, "levels.0.wins", "1");

  all = test_cli ("players", "pack.json", "pack.json", "absent.json", NULL);
  g_assert_cmpint (all->status, ==, 2);
  test_assert_contains (all->err, "pack.json: these are neither");
  test_assert_contains (all->err, "absent.json");
  g_assert_cmpstr (all->out, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/json", test_json_output);
  g_test_add_func ("/players/text", test_text);
  g_test_add_func ("/players/one-level", test_one_level);
  g_test_add_func ("/players/bad-files", test_bad_files);
  return g_test_run ();
}
