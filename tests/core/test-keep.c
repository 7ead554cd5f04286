/* A level's kept cells: in a pack, in the checks, and in what is made of a pack. */

#include "pb-keep.h"
#include "support.h"

#define BOARD                                                                                      \
  "'data': {'board': ['....', '....', '....'], 'moves': 9, 'goals': [{'type': 'score', 'count': "  \
  "9}]}"

static PbPack *
pack_with_keep (const char *value)
{
  g_autofree char *text = g_strdup_printf (
    "{'game': 'match3', 'levels': [{'id': 'a', 'keep': %s, " BOARD "}]}", value);

  return test_pack (text, NULL);
}

static void
assert_cells (const PbLevel *level, const char *expected)
{
  g_autoptr (GArray) cells = pb_keep_dup_cells (level);
  g_autoptr (JsonNode) json = pb_json_cells (cells);

  test_assert_json (json, "", expected);
}

static char *
dup_warning (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((PbProblem *) problems->pdata[i])->code, "keep-size"))
      return g_strdup (((PbProblem *) problems->pdata[i])->message);
  return NULL;
}

/* What the level has under "keep" once @command has written @pack anew. */
static void
assert_written (const PbPack *pack, const char *command, const char *expected)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *out = test_temp_path (command);
  g_autoptr (TestCliResult) result = NULL;
  g_autoptr (PbPack) written = NULL;

  test_save_pack (pack, path);
  result = test_cli (command, path, "-o", out, "--overwrite",
                     g_str_equal (command, "export") ? "--force" : NULL, NULL);
  g_assert_cmpint (result->status, ==, 0);
  written = test_load_pack (out, NULL);
  test_assert_json (pb_level_get_field (pb_pack_get_level (written, 0), "keep"), "", expected);
}

static void
test_rows_are_read (void)
{
  const char *forms[] = { "['#...', '....', '..##']", "['#   ', '    ', '  ##']",
                          "['#RGB', 'é...', 'xx##']" };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (PbPack) pack = pack_with_keep (forms[i]);
      PbLevel *level = pb_pack_get_level (pack, 0);

      assert_cells (level, "[[0, 0], [2, 2], [3, 2]]");
      g_assert_null (dup_warning (level));
      g_assert_cmpint (pb_level_get_version (level), ==, 1);
      assert_written (pack, "import", forms[i]);
      assert_written (pack, "export", NULL);
    }
}

static void
test_mask_is_written (void)
{
  g_autoptr (PbPack) pack = pack_with_keep ("['#...', '....', '....']");
  PbLevel *level = pb_pack_get_level (pack, 0);
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);
  g_autoptr (PbLevel) none = NULL;
  g_autoptr (PbLevel) other = NULL;

  pb_grid_set (&mask, 0, (PbCell){ 0, 0 }, FALSE);
  none = pb_keep_set_mask (level, &mask);
  g_assert_null (pb_level_get_field (none, "keep"));

  pb_grid_set (&mask, 0, (PbCell){ 3, 1 }, TRUE);
  other = pb_keep_set_mask (level, &mask);
  test_assert_json (pb_level_get_field (other, "keep"), "", "['....', '...#', '....']");
  g_assert_true (pb_level_data_equal (level, other));
}

static void
test_misfit_is_named (void)
{
  const struct
  {
    const char *rows;
    const char *warning;
  } cases[] = {
    { "['.#..', '.....#', '....']", "Row 2 of the kept cells is 6 long, but the board is 4 wide" },
    { "['.#..']", "end at row 1, but the board ends at row 3" },
    { "['.#..', '....', '....', '####']", "end at row 4, but the board ends at row 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbPack) pack = pack_with_keep (cases[i].rows);
      PbLevel *level = pb_pack_get_level (pack, 0);
      g_autofree char *warning = dup_warning (level);
      g_autoptr (PbLevel) fitted = pb_keep_fit (level);

      test_assert_contains (warning, cases[i].warning);
      assert_cells (level, "[[1, 0]]");
      test_assert_json (pb_level_get_field (fitted, "keep"), "", "['.#..', '....', '....']");
    }
}

static void
test_own_data_stays (void)
{
  const char *values[] = { "true",       "3",          "'####'", "[]", "['#intro', 'sword']",
                           "{'a': [1]}", "['####', 2]" };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (PbPack) pack = pack_with_keep (values[i]);
      PbLevel *level = pb_pack_get_level (pack, 0);
      g_auto (PbGrid) mask = pb_keep_dup_mask (level);
      g_autoptr (PbLevel) painted = NULL;

      assert_cells (level, "[]");
      g_assert_null (dup_warning (level));
      assert_written (pack, "import", values[i]);
      assert_written (pack, "export", values[i]);

      pb_grid_set (&mask, 0, (PbCell){ 1, 1 }, TRUE);
      painted = pb_keep_set_mask (level, &mask);
      g_assert_true (pb_level_equal (painted, level));
    }
}

static void
test_diff_names_cells (void)
{
  g_autoptr (TestCliResult) result = NULL;

  test_write_json ("a.json", "{'game': 'match3', 'levels': [{'id': 'a', " BOARD "}]}");
  test_write_json ("b.json", "{'game': 'match3', 'levels': [{'id': 'a', " BOARD
                             ", 'keep': ['.#..', '....', '...#']}]}");
  result = test_cli ("diff", "a.json", "b.json", "--runs", "1", NULL);
  test_assert_contains (result->out, "  kept cells: r1c2 and r3c4\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keep/rows-are-read", test_rows_are_read);
  g_test_add_func ("/keep/mask-is-written", test_mask_is_written);
  g_test_add_func ("/keep/misfit-is-named", test_misfit_is_named);
  g_test_add_func ("/keep/own-data-stays", test_own_data_stays);
  g_test_add_func ("/keep/diff-names-cells", test_diff_names_cells);
  return g_test_run ();
}
