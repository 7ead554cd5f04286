/* The command "suggest". */

#include "support.h"

static char *samples;

static PbPack *
load_output (void)
{
  g_autofree char *path = test_temp_path ("out.json");

  return test_load_pack (path, NULL);
}

static double
get_number (JsonNode *result, guint level, const char *key)
{
  return json_node_get_double (
    pb_json_get (pb_json_at (pb_json_get (result, "levels"), level), key));
}

static void
test_target (void)
{
  g_autoptr (TestCliResult) result = test_cli ("suggest", samples, "--level", "fox", "--measure",
                                               "difficulty", "--target", "30..36", "--count", "4",
                                               "--json", "-o", "out.json", NULL);
  g_autoptr (TestCliResult) solved = test_cli ("solve", "out.json", "--json", NULL);
  g_autoptr (TestCliResult) tested = test_cli ("test", "out.json", NULL);
  g_autoptr (PbPack) pack = load_output ();

  g_assert_cmpint (result->status, ==, 0);
  g_assert_cmpint (solved->status, ==, 0);
  g_assert_cmpint (tested->status, ==, 0);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 4);
  g_assert_cmpstr (pb_level_get_id (pb_pack_get_level (pack, 3)), ==, "fox-4");
  test_assert_json (result->json, "levels.3.id", "'fox-4'");
  test_assert_json (result->json, "levels.3.reached", "true");
  test_assert_json (result->json, "whyNot", "null");
  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpfloat (get_number (result->json, i, "value"), ==,
                         get_number (solved->json, i, "difficulty"));
      g_assert_cmpfloat_with_epsilon (get_number (result->json, i, "value"), 33, 3.5);
      g_assert_cmpfloat (get_number (result->json, i, "changedCells"), >, 0);
    }
}

/* The level's own target counts, and "simulate" plays the very runs that are reported. */
static void
test_own_target (void)
{
  g_autoptr (TestCliResult) result = test_cli ("suggest", samples, "--level", "fox", "--count", "1",
                                               "--seed", "7", "--json", "-o", "out.json", NULL);
  g_autoptr (TestCliResult) played = test_cli ("simulate", "out.json", "--seed", "7", "--json",
                                               NULL);

  test_assert_json (result->json, "target", "[0.42, 0.52]");
  g_assert_cmpfloat (get_number (result->json, 0, "value"), ==,
                     get_number (played->json, 0, "winRate"));
}

static void
test_no_target (void)
{
  g_autoptr (TestCliResult) result = test_cli ("suggest", samples, "--level", "fox", "--measure",
                                               "difficulty", "-o", "out.json", NULL);

  g_assert_cmpint (result->status, ==, 0);
  test_assert_contains (result->err, "about as hard as it is");
  test_assert_contains (result->out, "fox-6: reached with");
}

static void
test_out_of_reach (void)
{
  g_autoptr (TestCliResult) easier = test_cli ("suggest", samples, "--easier", "-o", "out.json",
                                               NULL);
  g_autoptr (TestCliResult) missed = NULL;
  g_autoptr (PbPack) pack = NULL;

  g_assert_cmpint (easier->status, ==, 1);
  test_assert_contains (easier->err, "is already at 100%");
  test_assert_folder (".", "");

  missed = test_cli ("suggest", samples, "--level", "ribbon-box", "--target", "0.1", "--count", "4",
                     "--json", "-o", "out.json", NULL);
  pack = load_output ();
  g_assert_cmpint (missed->status, ==, 1);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 4);
  test_assert_json (missed->json, "levels.0.reached", "false");
}

static void
assert_trouble (TestCliResult *result, const char *cause)
{
  g_assert_cmpint (result->status, ==, 2);
  test_assert_contains (result->err, cause);
  test_cli_result_free (result);
}

static void
test_usage (void)
{
  g_autofree char *farmix = test_source_path ("levels/farmix.json");
  g_autofree char *text = test_read_file (samples);

  g_free (test_write_file ("pack.json", text));
  assert_trouble (test_cli ("suggest", "pack.json", "-o", "pack.json", NULL), "pack.json");
  test_assert_file ("pack.json", text);

  assert_trouble (test_cli ("suggest", samples, "--count", "0", "-o", "out.json", NULL), "--count");
  assert_trouble (
    test_cli ("suggest", samples, "--easier", "--target", "1", "-o", "out.json", NULL),
    "only one of");
  assert_trouble (test_cli ("suggest", farmix, "-o", "out.json", NULL), "has no suggestions");
  test_assert_folder (".", "pack.json");
}

int
main (int argc, char **argv)
{
  g_autofree char *path = test_source_path ("levels/path.json");

  samples = path;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli-suggest/target", test_target);
  g_test_add_func ("/cli-suggest/own-target", test_own_target);
  g_test_add_func ("/cli-suggest/no-target", test_no_target);
  g_test_add_func ("/cli-suggest/out-of-reach", test_out_of_reach);
  g_test_add_func ("/cli-suggest/usage", test_usage);
  return g_test_run ();
}
