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
    "{\"width\": 3, \"height\": 3, \"arrowData\": [[[0, 0], [1, 1]]], \"propsData\": [7]}", NULL,
    NULL);
  PbLevel *level = pb_pack_get_level (import->pack, 0);
  g_autofree char *codes = test_problem_codes (level);

  g_assert_cmpuint (import->remarks->len, ==, 2);
  test_assert_contains (import->remarks->pdata[0], "diagonal");
  test_assert_contains (import->remarks->pdata[1], "propsData");
  test_assert_contains (codes, "path-diagonal");
  test_assert_data (level, "propsData", "[7]");
}

#define SIZED(members, arrows) "{'width': 3, 'height': 3, " members "'arrows': [" arrows "]}"
#define LISTED(members, cells, arrows) "{" members "'cells': [" cells "], 'arrows': [" arrows "]}"
#define RAW(members, arrows) "{'row': 3, 'col': 3, " members "'arrows': [" arrows "]}"
/* Along the bottom row, and up the left column. */
#define ACROSS(members) "{'path': [[0, 0], [1, 0], [2, 0]]" members "}"
#define UPWARDS(members) "{'path': [[0, 1], [0, 2]]" members "}"
#define RIGHTWARDS "[{'points': [[0, 2], [2, 2]]}]"
#define LEFTWARDS "[{'points': [[2, 2], [0, 2]]}]"
#define ODD_HEAD "['head directions that do not follow from the points']"

static void
test_nothing_is_discarded (void)
{
  static const struct
  {
    const char *file;
    const char *key;
    const char *value;
    const char *not_played; /* NULL for nothing */
    const char *remark;     /* optional */
  } cases[] = {
    { SIZED ("", ACROSS (", 'isHeadFirst': true")), "paths", LEFTWARDS },
    { SIZED ("'isHeadFirst': true, ", ACROSS ("")), "paths", LEFTWARDS },
    { SIZED ("'isHeadFirst': true, ", ACROSS (", 'isHeadFirst': false")), "paths", RIGHTWARDS },
    { SIZED ("", ACROSS (", 'head': {'x': 0, 'y': 0}")), "paths", LEFTWARDS },
    { SIZED ("'headFirst': true, ", ACROSS ("")), "paths", LEFTWARDS },
    { RAW ("'headFirst': true, ", "[[0, 0], [2, 0]]"), "paths", LEFTWARDS },
    { SIZED ("", ACROSS (", 'head': 'first'")), "paths", LEFTWARDS },
    { SIZED ("", ACROSS (", 'head': 'End'")), "paths", RIGHTWARDS },
    { SIZED ("", ACROSS (", 'head': 'left'")), "paths", LEFTWARDS },
    { SIZED ("", ACROSS (", 'head': 0")), "paths.0.head", "0", ODD_HEAD },
    { SIZED ("", ACROSS (", 'headIndex': 0")), "paths", LEFTWARDS },
    { SIZED ("", ACROSS (", 'headIndex': 2")), "paths", RIGHTWARDS },
    { SIZED ("", ACROSS (", 'headIndex': 1")), "paths.0.headIndex", "1", ODD_HEAD },
    { SIZED ("", ACROSS (", 'facing': 'left'")), "paths", LEFTWARDS },
    { SIZED ("", ACROSS (", 'isReversed': true")), "paths.0.isReversed", "true",
      "['“isReversed”']" },
    { SIZED ("", ACROSS (", 'direction': 'LEFT'")), "paths", LEFTWARDS },
    { SIZED ("", ACROSS (", 'direction': 'right'")), "paths", RIGHTWARDS },
    { SIZED ("", ACROSS (", 'endpoints': [{'pathIndex': 0, 'exitDirection': 'Left'}]")), "paths",
      LEFTWARDS },
    { SIZED ("", ACROSS (", 'dir': 'right'") ", " UPWARDS (", 'dir': 'down'")), "paths",
      "[{'points': [[0, 0], [2, 0]]}, {'points': [[0, 1], [0, 2]]}]", NULL, "count downwards" },
    { SIZED ("", ACROSS (", 'direction': 'up'")), "paths.0.direction", "'up'" },
    { SIZED ("", "{'path': [[1, 0]], 'dir': 'Left'}"), "paths",
      "[{'points': [[1, 2]], 'direction': 'left'}]" },
    { SIZED ("", ACROSS (", 'dir': 'up'") ", " UPWARDS (", 'dir': 'down', 'head': 'last'")),
      "paths", "[{'points': [[0, 0], [2, 0]], 'direction': 'up'}, {'points': [[0, 1], [0, 2]]}]",
      NULL, "count downwards" },
    { SIZED ("", ACROSS (", 'direction': 0")), "paths.0.v1:direction", "0", ODD_HEAD },
    { SIZED ("", ACROSS (", 'direction': 'left', 'isHeadFirst': false")), "paths.0.direction",
      "'left'" },
    { SIZED ("", ACROSS (", 'endpoints': [{'pathIndex': 2}, {'pathIndex': 0}]")), "paths",
      "[{'points': [[0, 2], [2, 2]], 'twoHeaded': true}]" },
    { SIZED ("", ACROSS (", 'endpoints': [{'pathIndex': 2, 'exitDirection': 'Right'}, "
                         "{'pathIndex': 0, 'exitDirection': 'Up', 'isPrimary': true}]")),
      "paths", "[{'points': [[2, 2], [0, 2]], 'direction': 'up', 'twoHeaded': true}]" },
    { SIZED ("",
             ACROSS (", 'endpoints': [{'pathIndex': 2}, {'pathIndex': 0, 'exitDirection': 'Up'}]")),
      "paths.0.endpoints.1.exitDirection", "'Up'", ODD_HEAD },
    { SIZED ("", ACROSS (", 'endpoints': [{'pathIndex': 2}, {'pathIndex': 1}]")),
      "paths.0.endpoints.1.pathIndex", "1", "['arrows with two heads']" },
    { SIZED ("", ACROSS (", 'isDoubleHeaded': true")), "paths.0.twoHeaded", "true" },
    { SIZED ("", ACROSS (", 'link': 1")), "paths.0.v1:link", "1", "['“link”']" },
    { SIZED ("", ACROSS (", 'colorGroup': 0")), "paths.0.link", NULL },
    { SIZED ("", ACROSS (", 'colorGroup': 0") ", " UPWARDS (", 'colorGroup': -1")), "paths.0.link",
      "0", NULL, "linked" },
    { SIZED ("", ACROSS (", 'colorGroup': 2")), "paths.0.link", "2", NULL, "linked" },
    { SIZED ("", ACROSS (", 'mechanic': 0, 'isLocked': false")), "paths.0.mechanic", "0" },
    { SIZED ("", ACROSS (", 'skin': 4")), "paths.0.skin", "4", NULL, "“skin”" },
    { SIZED ("", ACROSS (", 'color': {'r': 1, 'g': 0, 'b': 0, 'a': 0.2}")), "paths.0.color",
      "'#ff000033'" },
    { SIZED ("", ACROSS (", 'points': [[1, 1]]")), "paths", RIGHTWARDS, NULL,
      "“points” was left out" },
    { SIZED ("", "[{'x': 0, 'y': 0, 'z': 0}, {'x': 2, 'y': 0, 'z': 0}]"), "paths", RIGHTWARDS },
    { SIZED ("", "[{'x': 0, 'y': 0, 'z': 1}, {'x': 2, 'y': 0, 'z': 1}]"), "paths", RIGHTWARDS,
      "['further values in points']" },
    { SIZED ("'gridType': 'Hexagonal', ", ""), "gridType", "'Hexagonal'", "['hexagonal grid']" },
    { SIZED ("'topology': 'square', 'tags': ['a'], 'solution': [0], ", ""), "tags", "['a']" },
    { SIZED ("'max_clicks': 9, ", ""), "maxClicks", "9" },
    { SIZED ("'maxClicks': 'few', ", ""), "v1:maxClicks", "'few'", "['“maxClicks”']" },
    { SIZED ("'exit': 'north', ", ""), "v1:exit", "'north'", NULL, "“exit”" },
    { SIZED ("'walls': [{'x': 1, 'y': 0}], ", ""), "pieces", "[{'type': 'wall', 'cell': [1, 2]}]" },
    { SIZED ("'walls': [[1, 0, 2]], ", ""), "walls", "[[1, 0, 2]]", "['“walls”']" },
    { SIZED ("'unlockPrice': 9, ", ""), "unlockPrice", "9", NULL, "“unlockPrice”" },
    { SIZED ("'hearts': 2, ", ""), "lives", "2" },
    { SIZED ("'rows': 7, ", ""), "rows", "3", NULL, "“rows” was left out" },
    { SIZED ("'activeCells': [{'x': 0, 'y': 0}, {'x': 2, 'y': 1}], ", ""), "mask",
      "['...', '..#', '#..']" },
    { SIZED ("'hasCustomShape': false, 'activeCells': [[0, 0]], ", ""), "mask", NULL },
    { LISTED ("'width': 3, 'height': 1, ", "[0, 0], [0, 1]", ""), "mask", "['##.']" },
    { LISTED ("", "{'x': 0, 'y': 0}, {'x': 2, 'y': 0}", ""), "mask", "['#.#']" },
    { LISTED ("", "[0, 0], [0, 1], [0, 3], [0, 4]", "[[0, 0], [0, 1]], [[0, 3], [0, 4]]"), "exit",
      "'shape'" },
    { LISTED ("", "[0, 0], [0, 1], [1, 1]", ""), "exit", NULL },
    { LISTED ("", "[0, 0], [0, 1], [0, 3], [0, 4]", "[[0, 1], [0, 0]], [[0, 3], [0, 4]]"), "cols",
      "5" },
    { RAW ("", "[[0, 0], [2, 0, '#F00']]"), "paths.0.color", "'#f00'" },
    { RAW ("", "[[0, 0, '#f00'], [2, 0, '#00f']]"), "paths.0.color", "'#f00'", NULL,
      "single cells" },
    { RAW ("", "[[0, 0, 'red'], [2, 0, 'red']]"), "paths", RIGHTWARDS, NULL, "Colours" },
    { RAW ("'prizes': [{'coins': 3}], ", ""), "prizes.0.coins", "3" },
    { RAW ("'stones': [[1, 1]], ", ""), "stones", "[[1, 1]]", "['“stones”']" },
    { "{'testCases': [{'initialState': {'grid': '3x3', 'removedPaths': [0]}, 'expectedState': "
      "{}}]}",
      "removedPaths", "[0]", "['“removedPaths”']" },
    { "{'testCases': [{'initialState': {'grid': '3x3', 'paths': [{'points': [[0, 2], [2, 2]],"
      " 'direction': 'left'}]}, 'expectedState': {}}]}",
      "paths", LEFTWARDS },
    { "{'rules': {'comboChain': {'chainWindowMs': 900}}, 'testCases': [{'initialState':"
      " {'grid': '3x3'}, 'expectedState': {}}]}",
      "chainWindowMs", "900", NULL, "test cases" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdelimit (g_strdup (cases[i].file), "'", '"');
      g_autoptr (GError) error = NULL;
      g_autoptr (PbImport) import = pb_import_text (pb_games, text, NULL, &error);
      g_autoptr (JsonNode) json = NULL;

      g_test_message ("%s", text);
      g_assert_no_error (error);
      json = pb_level_to_json (pb_pack_get_level (import->pack, 0));
      test_assert_data (pb_pack_get_level (import->pack, 0), cases[i].key, cases[i].value);
      test_assert_json (json, "notPlayed", cases[i].not_played);
      g_assert_cmpint (import->remarks->len > 0, ==,
                       cases[i].remark != NULL || cases[i].not_played != NULL);
      if (cases[i].remark != NULL)
        test_assert_contains (import->remarks->pdata[0], cases[i].remark);
    }
}

static void
test_misfits_are_refused (void)
{
  static const char *const cases[][2] = {
    { SIZED ("", ACROSS (", 'head': [1, 1]")), "/arrows/0/head" },
    { SIZED ("", ACROSS (", 'isHeadFirst': 'maybe'")), "/arrows/0/isHeadFirst" },
    { SIZED ("", "{'pionts': []}"), "did you mean “points”?" },
    { SIZED ("'activeCells': [[3, 0]], ", ""), "/activeCells/0" },
    { "{'gameplayType': 'merge', 'testCases': []}", "/gameplayType" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_pack (cases[i][0], &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_unshown_pictures (void)
{
  /* Headers alone: a PNG of 1×1 with and without its end, one of 9,000×1, and JPEGs likewise. */
  static const char *const cases[][2] = {
    { "", NULL },
    { "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABSUVORA==", NULL },
    { "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB", "cut off" },
    { "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAIygAAAABSUVORA==", "8,192" },
    { "data:image/jpeg;base64,/9j/4AAEAAD/wAALCAABAAEBAREA/9k=", NULL },
    { "data:image/jpeg;base64,/9j/4AAEAAD/wAALCAABAAEBAREA", "cut off" },
    { "data:image/jpeg;base64,/9j/4AAEAAD/wAALCAABIygBAREA/9k=", "8,192" },
    { "data:image/webp;base64,UklGRgAAAABXRUJQ", "no embedded PNG or JPEG" },
    { "sky.png", "no embedded PNG or JPEG" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (
        pb_games_find (pb_games, "path"),
        "{'paths': [{'points': [[0, 0], [1, 0]]}], 'background': {'dataUrl': '%s'}}", cases[i][0]);
      g_autoptr (PbProblems) problems = pb_level_check (level);

      g_assert_cmpuint (problems->len, ==, cases[i][1] != NULL);
      if (cases[i][1] != NULL)
        test_assert_contains (pb_problems_worst (problems)->message, cases[i][1]);
    }
}

static void
test_known_cases (void)
{
  static const char *const cases[][4] = {
    { "active-cells.json", "levels.0.verdict", "'solved'", "" },
    { "colour-in-point.json", "levels.0.verdict", "'solved'", "" },
    { "gap-is-exit.json", "levels.0.verdict", "'solved'", "" },
    { "head-flag.json", "levels.0.waves", "2", "" },
    { "hex.json", "levels.0.verdict", "'unknown'", "not-played" },
    { "two-heads.json", "levels.0.verdict", "'solved'", "" },
    { "webp-background.json", "levels.0.verdict", "'solved'", "picture-not-shown" },
  };
  g_autofree char *folder = test_case_path ("arrows");

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);
      g_autoptr (TestCliResult) result = test_cli ("solve", path, "--json", NULL);
      g_autoptr (PbPack) pack = test_load_pack (path, NULL);
      g_autofree char *codes = test_problem_codes (pb_pack_get_level (pack, 0));

      test_assert_json (result->json, cases[i][1], cases[i][2]);
      g_assert_cmpstr (codes, ==, cases[i][3]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-layouts/samples", test_samples);
  g_test_add_func ("/path-layouts/cells-give-the-rest", test_cells_give_the_rest);
  g_test_add_func ("/path-layouts/options", test_options);
  g_test_add_func ("/path-layouts/foreign-pieces-are-reported", test_foreign_pieces_are_reported);
  g_test_add_func ("/path-layouts/nothing-is-discarded", test_nothing_is_discarded);
  g_test_add_func ("/path-layouts/misfits-are-refused", test_misfits_are_refused);
  g_test_add_func ("/path-layouts/unshown-pictures", test_unshown_pictures);
  g_test_add_func ("/path-layouts/known-cases", test_known_cases);
  return g_test_run ();
}
