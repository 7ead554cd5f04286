/* What a map must have, row by row of the server's demands. */

#include "support.h"
#include "thuai6-new-level.h"

/* A walled field. Row 2 has the spawns, and rows 5, 10, 15 and 20 the generators, gates, exit sites
 * and chests, in every fourth column from 4 on. From row 25 down it is empty. */
static Thuai6Map
make_field (void)
{
  static const struct
  {
    int row;
    Thuai6Code code;
    int count;
  } rows[] = { { 5, THUAI6_GENERATOR, 10 },
               { 10, THUAI6_GATE, 2 },
               { 15, THUAI6_EXIT, 4 },
               { 20, THUAI6_CHEST, 8 } };
  Thuai6Map map = { 0 };

  for (int i = 0; i < 50; i++)
    map.codes[0][i] = map.codes[49][i] = map.codes[i][0] = map.codes[i][49] = THUAI6_WALL;
  for (int seat = 0; seat < 5; seat++)
    map.codes[2][4 + 4 * seat] = THUAI6_SPAWN + seat;
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (int k = 0; k < rows[i].count; k++)
      map.codes[rows[i].row][4 + 4 * k] = rows[i].code;
  return map;
}

/* @picture is rows of hex digits, split by "/". A "." leaves the cell as it is. */
static void
draw (Thuai6Map *map, int row, int left, const char *picture)
{
  for (int col = left; *picture != '\0'; picture++, col++)
    if (*picture == '/')
      {
        row++;
        col = left - 1;
      }
    else if (*picture != '.')
      map->codes[row][col] = g_ascii_xdigit_value (*picture);
}

/* @expected is "severity code" for each problem, followed by "row,col" for up to three cells. */
static void
assert_level_problems (const PbLevel *level, const char *expected)
{
  static const char *const severities[] = { "", "warning", "error", "fatal" };
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];

      g_string_append_printf (found, "%s%s %s", i > 0 ? "; " : "", severities[problem->severity],
                              problem->code);
      for (guint k = 0; k < problem->cells->len && problem->cells->len <= 3; k++)
        g_string_append_printf (found, " %d,%d", g_array_index (problem->cells, PbCell, k).row,
                                g_array_index (problem->cells, PbCell, k).col);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

typedef struct
{
  const char *name;
  struct
  {
    int row;
    int col;
    const char *picture;
  } edits[2];
  const char *expected;
} Case;

#define WALLED "666/6.6/666"
#define FOUR_WALLED "666666666666666/6.666.666.666.6/666666666666666"
#define THREE_WALLED "66666666666/6.666.666.6/66666666666"

static const Case cases[] = {
  { "sound", { { 0 } }, "" },
  { "spawn-missing", { { 2, 20, "0" } }, "fatal thuai6-spawn" },
  { "spawn-twice", { { 30, 7, "1" } }, "fatal thuai6-spawn 2,4 30,7" },
  { "spawn-walled-in", { { 1, 3, WALLED } }, "warning thuai6-cut-off 2,4" },
  { "tricker-walled-in", { { 1, 19, WALLED } }, "warning thuai6-cut-off 2,20" },
  { "seven-chests", { { 20, 4, "0" } }, "error thuai6-chests" },
  { "nine-chests", { { 30, 4, "F" } }, "" },
  { "no-exit", { { 15, 4, "0000000000000" } }, "error thuai6-no-hidden-exit" },
  { "two-exits", { { 15, 4, "00000" } }, "warning thuai6-exit-count 15,12 15,16" },
  { "three-exits", { { 15, 4, "0" } }, "" },
  { "five-exits", { { 30, 4, "A" } }, "" },
  { "six-exits", { { 30, 4, "A.A" } }, "warning thuai6-exit-count" },
  { "eleven-generators", { { 30, 4, "8" } }, "warning thuai6-generator-count" },
  { "seven-generators", { { 5, 4, "000000000" } }, "warning thuai6-generator-count" },
  { "six-generators", { { 5, 4, "0000000000000" } }, "error thuai6-unreachable" },
  { "seven-in-reach", { { 4, 3, THREE_WALLED } }, "warning thuai6-unreachable 5,4 5,8 5,12" },
  { "six-in-reach", { { 4, 3, FOUR_WALLED } }, "error thuai6-unreachable" },
  { "no-gate", { { 10, 4, "00000" } }, "error thuai6-unreachable" },
  { "one-gate-in-reach", { { 9, 3, WALLED } }, "warning thuai6-unreachable 10,4" },
  { "no-gate-in-reach",
    { { 9, 3, WALLED }, { 9, 7, WALLED } },
    "error thuai6-unreachable 10,4 10,8" },
  { "chest-out-of-reach", { { 19, 3, WALLED } }, "warning thuai6-unreachable 20,4" },
  { "exit-out-of-reach", { { 14, 3, WALLED } }, "warning thuai6-unreachable 15,4" },
  { "reach-from-a-corner", { { 4, 3, "066/6.6/666" } }, "" },
  { "reach-by-corridor", { { 19, 3, "666/6.6/606/606" } }, "" },
  { "reach-by-door", { { 19, 3, "666/6.6/606/6D6" } }, "" },
  { "reach-by-window", { { 19, 3, "666/6.6/606/6B6" } }, "" },
  { "no-diagonal-gaps", { { 19, 3, "666/6.6/606/066" } }, "warning thuai6-unreachable 20,4" },
  { "border-gap", { { 49, 7, "07C" } }, "error thuai6-border 49,7 49,8 49,9" },
  { "border-window", { { 30, 0, "B" } }, "error thuai6-border 30,0" },
  { "border-gate", { { 30, 0, "9" } }, "" },
  { "window-in-the-open", { { 30, 10, "B" } }, "" },
  { "window-onto-wall", { { 30, 10, "6B6/.6." } }, "error thuai6-window 30,11" },
  { "window-at-wall-end", { { 30, 10, "66B" } }, "error thuai6-window 30,12" },
  { "window-onto-window", { { 30, 10, "6B6/6B6" } }, "error thuai6-window 30,11 31,11" },
  { "window-nobody-approaches", { { 30, 10, "666/606/6B6/666" } }, "" },
  { "window-onto-exit", { { 30, 10, "6B6/.A." } }, "warning thuai6-window 30,11" },
  { "neighbours-with-own-cells", { { 5, 4, "0" }, { 5, 9, "8" } }, "" },
  { "shadowed-generator",
    { { 5, 4, "00000" }, { 30, 10, "66066/68086/66666" } },
    "warning thuai6-shadowed 31,13" },
  { "shadowed-seventh-generator",
    { { 5, 4, "00000000000000000" }, { 30, 10, "66066/68086/66666" } },
    "warning thuai6-generator-count; error thuai6-shadowed 31,13" },
  { "shadowed-gate", { { 30, 10, "66066/69096/66666" } }, "warning thuai6-shadowed 31,13" },
  { "shadowed-chest", { { 30, 10, "66066/6F0F6/66666" } }, "warning thuai6-shadowed 31,13" },
  { "exit-chokepoint", { { 30, 10, "6A6/606/666" } }, "warning thuai6-exit-chokepoint 30,11" },
  { "exit-with-way-round", { { 30, 10, "6A6/606/6B6" } }, "" },
  { "exit-in-dead-end", { { 30, 10, "6A6/666" } }, "" },
};

static void
test_case (gconstpointer data)
{
  const Case *edited = data;
  Thuai6Map map = make_field ();
  g_autoptr (PbLevel) level = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (edited->edits) && edited->edits[i].picture != NULL; i++)
    draw (&map, edited->edits[i].row, edited->edits[i].col, edited->edits[i].picture);
  level = thuai6_level_new_for_map (&map, NULL);
  assert_level_problems (level, edited->expected);
}

static void
test_names_cells (void)
{
  Thuai6Map map = make_field ();
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (PbProblems) problems = NULL;

  draw (&map, 49, 7, "0");
  level = thuai6_level_new_for_map (&map, NULL);
  problems = pb_level_check (level);
  test_assert_contains (pb_problems_worst (problems)->message, "x 49, y 7");
  g_assert_cmpstr (pb_problems_worst (problems)->pointer, ==, "/map/49");
}

static void
test_follows_rule_numbers (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  g_autoptr (PbLevel) harder = pb_level_with_param (level, "rules.generatorsForGates",
                                                    pb_json_int (11), NULL);

  assert_level_problems (level, "");
  assert_level_problems (harder, "error thuai6-unreachable");
}

static void
test_samples (void)
{
  g_autofree char *path = test_source_path ("levels/thuai6.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  g_assert_cmpuint (pb_pack_get_length (pack), ==, 3);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    assert_level_problems (pb_pack_get_level (pack, i), "");
}

static void
test_official_map (void)
{
  g_autofree char *path = test_source_path ("../shared/data/thuai6/map1_final.txt");
  g_autoptr (PbImport) import = NULL;
  g_autoptr (PbProblems) problems = NULL;
  const Thuai6Level *body;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("the official map is not at ../shared/data/thuai6/map1_final.txt");
      return;
    }

  import = pb_import_path (pb_games, path, NULL);
  g_assert_cmpuint (import->remarks->len, ==, 0);
  problems = pb_level_check (pb_pack_get_level (import->pack, 0));
  g_assert_cmpint (pb_problems_severity (problems), <, PB_SEVERITY_ERROR);

  body = pb_level_get_body (pb_pack_get_level (import->pack, 0));
  g_assert_cmpint (body->counts[THUAI6_GENERATOR], ==, 10);
  g_assert_cmpint (body->counts[THUAI6_GATE], ==, 2);
  g_assert_cmpint (body->counts[THUAI6_EXIT], ==, 4);
  g_assert_cmpint (body->counts[THUAI6_CHEST], ==, 8);
}

/* The usual students study 270 points a millisecond between them. 582 s of that, which leave 18 s
 * for the gate, make 7 generators of 22,448,571 points. */
static void
test_too_little_time (void)
{
  static const char *const edits[][3] = {
    { "rules", "{'generatorPoints': 22448571}", "" },
    { "rules", "{'generatorPoints': 22448572}", "error thuai6-too-little-time" },
    { "rules", "{'generatorPoints': 22448572, 'gateMs': 17990}", "" },
    { "rules", "{'matchMs': 200000}", "error thuai6-too-little-time" },
    { "students", "['Teacher', 'Teacher', 'Teacher', 'Teacher']", "error thuai6-too-little-time" },
  };
  g_autoptr (PbLevel) usual = pb_level_new_default (&thuai6_game);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (PbLevel) level = pb_level_with_param (usual, edits[i][0],
                                                       test_json ("%s", edits[i][1]), NULL);

      assert_level_problems (level, edits[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/thuai6/check/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/thuai6/check/names-cells", test_names_cells);
  g_test_add_func ("/thuai6/check/follows-rule-numbers", test_follows_rule_numbers);
  g_test_add_func ("/thuai6/check/samples", test_samples);
  g_test_add_func ("/thuai6/check/official-map", test_official_map);
  g_test_add_func ("/thuai6/check/too-little-time", test_too_little_time);
  return g_test_run ();
}
