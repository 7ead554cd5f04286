/* The layouts of other arrow games. Their samples all hold one level. */

#include "support.h"

static const char *const layouts[] = { "raw-level", "arrows-head-first", "arrows-unity-points",
                                       "arrows-cells" };

static char *
sample_path (const char *layout)
{
  g_autofree char *relative = g_strdup_printf ("tests/fuzz/corpus/%s/sample.json", layout);

  return test_source_path (relative);
}

static void
test_samples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *path = sample_path (layouts[i]);
      g_autoptr (PbImport) import = pb_import_path (pb_games, path, NULL);
      PbLevel *level = pb_pack_get_level (import->pack, 0);

      g_assert_cmpstr (import->format->id, ==, layouts[i]);
      g_assert_cmpuint (import->remarks->len, ==, 0);
      test_assert_data (level, "cols", "5");
      test_assert_data (level, "rows", "4");
      test_assert_data (level, "paths.0.points", "[[0, 0], [2, 0], [2, 1]]");
      test_assert_data (level, "paths.1.points", "[[0, 2], [3, 2]]");
      test_assert_data (level, "paths.2.points", "[[4, 3], [4, 1]]");
      test_assert_data (level, "paths.1.color", i >= 2 ? "'#009900'" : NULL);
    }
}

static void
test_cells_give_the_rest (void)
{
  g_autofree char *path = sample_path ("arrows-cells");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  PbLevel *level = pb_pack_get_level (pack, 0);

  g_assert_cmpstr (pb_level_get_title (level), ==, "Three in a chain");
  test_assert_data (level, "lives", "5");
  test_assert_data (level, "levelTime", "30");
  test_assert_data (level, "mask", "['###..', '..#.#', '#####', '....#']");
}

static void
test_options (void)
{
  static const char *const cases[][3] = {
    { "--axes=rowcol", "[[1, 0], [3, 0]]" },
    { "--axes=xy", "[[0, 1], [0, 3]]" },
    { "--y=up", "[[1, 4], [3, 4]]" },
    { "--head=last", "[[3, 0], [1, 0]]" },
  };
  g_autofree char *out = test_temp_path ("out.json");
  g_autoptr (TestCliResult) wrong = NULL;
  g_autoptr (TestCliResult) idle = NULL;

  g_free (test_write_file ("in.json",
                           "{\"width\": 5, \"height\": 5, \"arrowData\": [[[0, 3], [0, 1]]]}"));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestCliResult) result = test_cli ("import", "in.json", cases[i][0], "-o", out,
                                                   NULL);
      g_autoptr (PbPack) pack = test_load_pack (out, NULL);

      g_assert_cmpint (result->status, ==, 0);
      test_assert_data (pb_pack_get_level (pack, 0), "paths.0.points", cases[i][1]);
    }

  wrong = test_cli ("import", "in.json", "--y", "left", "-o", out, NULL);
  g_assert_cmpint (wrong->status, ==, 2);
  test_assert_contains (wrong->err, "\"up\", \"down\"");
  idle = test_cli ("import", out, "--y", "up", "-o", out, NULL);
  test_assert_contains (idle->err, "does not apply");
}

static void
test_foreign_pieces_are_reported (void)
{
  g_autoptr (PbImport) import = pb_import_text (
    pb_games,
    "{\"width\": 3, \"height\": 3, \"arrowData\": [[[0, 0], [1, 1]]], \"propsData\": [7]}", NULL);
  PbLevel *level = pb_pack_get_level (import->pack, 0);
  g_autofree char *codes = test_problem_codes (level);

  g_assert_cmpuint (import->remarks->len, ==, 2);
  test_assert_contains (import->remarks->pdata[0], "diagonal");
  test_assert_contains (import->remarks->pdata[1], "propsData");
  test_assert_contains (codes, "path-diagonal");
  test_assert_data (level, "propsData", "[7]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-layouts/samples", test_samples);
  g_test_add_func ("/path-layouts/cells-give-the-rest", test_cells_give_the_rest);
  g_test_add_func ("/path-layouts/options", test_options);
  g_test_add_func ("/path-layouts/foreign-pieces-are-reported", test_foreign_pieces_are_reported);
  return g_test_run ();
}
