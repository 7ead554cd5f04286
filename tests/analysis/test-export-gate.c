/* What was tested is what ships. */

#include "pb-export-gate.h"
#include "pb-file-names.h"
#include "pb-file.h"
#include "support.h"

#include <glib/gstdio.h>
#include <string.h>

#define ARROW "'paths': [{'points': [[0, 0], [1, 0]]}]"

static TestCliResult *
export_as (const char *format, const char *option)
{
  return test_cli ("export", "pack.json", "--json", "--format", format, "-o", format, option, NULL);
}

static int
get_status (const char *format, const char *option)
{
  g_autoptr (TestCliResult) result = export_as (format, option);

  return result->status;
}

/* Flaws */

static void
test_flaws (void)
{
  static const char *const packs[] = {
    /* A path off the board. */
    "{'game': 'path', 'levels': [{'data': {'cols': 1, 'rows': 1, " ARROW "}}]}",
    "{'game': 'path', 'levels': [{'tests': [{'expect': {'status': 'won'}}], 'data': {" ARROW "}}]}",
    /* No single swap lines up the three green tiles, and no green one falls in. */
    ("{'game': 'match3', 'levels': [{'data': {'board': ['RRT', 'GVR', 'GBG'], 'moves': 1,"
     " 'goals': [{'tile': 'G', 'count': 3}], 'queues': ['B', 'T', 'V']}}]}"),
  };
  g_autofree char *exported = test_temp_path ("pack");

  for (guint i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      test_write_json ("pack.json", packs[i]);
      g_assert_cmpint (get_status ("pack", NULL), ==, 1);
      g_assert_cmpint (get_status ("pack", "--allow-loss"), ==, 1);
      g_assert_cmpint (get_status ("pack", "--force"), ==, 0);
      g_assert_no_errno (g_unlink (exported));
    }
}

static GArray *
check_case (const char *path, const char *format)
{
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbExport) export = pb_export_new (
    pack, pb_export_find_format (pb_pack_get_game (pack), format, NULL), NULL, NULL, NULL);
  g_autoptr (PbExportGate) gate = pb_export_gate_new ();

  return pb_export_gate_check (gate, export, NULL, NULL);
}

static void
test_cases (void)
{
  static const struct
  {
    const char *name;
    const char *format;
    PbObstacleKind kinds;
  } cases[] = {
    { "export/unwinnable.json", "pack", PB_OBSTACLE_FLAW },
    { "export/twenty-queue-levels.json", "pack", 0 },
    { "export/farmix-small-field.json", "pack", 0 },
    { "export/farmix-small-field.json", "level-config", PB_OBSTACLE_LOSS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = test_case_path (cases[i].name);
      g_autoptr (GArray) obstacles = NULL;

      if (path == NULL)
        return;
      obstacles = check_case (path, cases[i].format);
      g_assert_cmpint (pb_obstacles_get_kinds (obstacles), ==, cases[i].kinds);
    }
}

/* Losses */

static void
test_loss_blocks (void)
{
  g_autoptr (TestCliResult) refused = NULL;
  g_autoptr (TestCliResult) allowed = NULL;

  test_write_json ("pack.json",
                   "{'game': 'path', 'levels': [{'id': 'hard', 'data': {'lives': 1, " ARROW "}},"
                   " {'id': 'plain', 'tags': ['t'], 'data': {" ARROW "}},"
                   " {'id': 'easy', 'data': {'lives': 9, " ARROW "}}]}");
  refused = export_as ("raw-level", "--force");
  g_assert_cmpint (refused->status, ==, 1);
  test_assert_contains (refused->err, "“hard”: It would play differently without “Lives”. (lives)");
  test_assert_contains (refused->err, "“easy”: It would play differently without “Lives”. (lives)");
  g_assert_null (strstr (refused->err, "plain"));
  test_assert_folder ("", "pack.json");

  allowed = export_as ("raw-level", "--allow-loss");
  g_assert_cmpint (allowed->status, ==, 0);
  test_assert_json (allowed->json, "losses",
                    "[{'level': 'hard', 'key': 'lives', 'changesPlay': true},"
                    " {'level': 'plain', 'key': 'tags', 'changesPlay': false},"
                    " {'level': 'easy', 'key': 'lives', 'changesPlay': true}]");
}

/* The spec's game clamps zero and less, and states no upper limits. */
static void
test_value_that_was_not_played (void)
{
  g_autoptr (TestCliResult) result = NULL;

  test_write_json (
    "pack.json",
    "{'game': 'farmix', 'levels': [{'data': {'numWolves': 99, 'locustMaxConcurrent': -1}}]}");
  result = export_as ("level-config", NULL);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_contains (result->err, "(numWolves)");
}

static void
test_part_not_played_is_a_loss (void)
{
  test_write_json ("pack.json",
                   "{'game': 'path', 'levels': [{'notPlayed': ['portals'], 'data': {" ARROW "}}]}");
  g_assert_cmpint (get_status ("raw-level", NULL), ==, 1);
  g_assert_cmpint (get_status ("pack", NULL), ==, 0);
}

static void
test_every_loss_is_named (void)
{
  g_autoptr (TestCliResult) result = NULL;
  const char *named;

  test_write_json (
    "pack.json",
    "{'game': 'path', 'levels': [{'data': {" ARROW ", 'k1': 1, 'k2': 1,"
    " 'k3': 1, 'k4': 1, 'k5': 1, 'k6': 1, 'k7': 1, 'k8': 1, 'k9': 1},"
    " 'f1': 1, 'f2': 1, 'f3': 1, 'f4': 1, 'f5': 1, 'f6': 1, 'f7': 1, 'f8': 1, 'f9': 1}]}");
  result = export_as ("raw-level", NULL);
  named = pb_json_text (pb_json_get (result->json, "notCarried"));
  test_assert_contains (named, "“f1”, “f2”, “f3”, “f4”, “f5”, “f6”, “f7”, “f8” and “f9”");
  test_assert_contains (result->err, named);
}

static void
test_board_alone_loses_nothing (void)
{
  test_write_json ("pack.json",
                   "{'game': 'match3', 'levels': [{'data': {'board': ['RRT', 'GVR', 'GBG'],"
                   " 'moves': 7, 'goals': [{'tile': 'R', 'count': 3}]},"
                   " 'notPlayed': ['portals']}]}");
  g_assert_cmpint (get_status ("text", NULL), ==, 0);
}

static void
write_thuai6_pack (const char *key, const char *value)
{
  const PbGame *game = pb_games_find (pb_games, "thuai6");
  g_autoptr (PbLevel) plain = pb_level_new_default (game);
  g_autoptr (PbLevel) level = pb_level_with_param (plain, key, test_json ("%s", value), NULL);
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
  g_autofree char *path = test_temp_path ("pack.json");

  test_save_pack (pack, path);
}

static void
test_contest_keeps_its_own (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_thuai6_pack ("tricker", "'klee'");
  g_assert_cmpint (get_status ("thuai6-map", NULL), ==, 0);

  write_thuai6_pack ("rules", "{'generatorPoints': 4000000}");
  result = export_as ("thuai6-map", NULL);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_contains (result->err, "(rules.generatorPoints)");
}

/* Defaults */

/* For a pack of format version 1. */
static void
assert_states_all (const PbParam *schema, JsonNode *data)
{
  for (const PbParam *param = schema; param->key != NULL; param++)
    {
      g_autoptr (JsonNode) fallback = pb_param_dup_default (param);

      if (fallback != NULL && !(param->flags & (PB_PARAM_COSMETIC | PB_PARAM_SINCE_VERSION_2))
          && pb_json_get (data, param->key) == NULL)
        g_test_fail_printf ("%s is left out", param->key);
      if (param->type == PB_PARAM_RECORD && pb_json_get (data, param->key) != NULL)
        assert_states_all (param->fields, pb_json_get (data, param->key));
    }
}

/* The fixtures' tests say how they play. */
static void
test_states_defaults (gconstpointer data)
{
  const PbGame *game = data;
  g_autofree char *name = g_strdup_printf ("tests/fixtures/v1/%s.json", game->id);
  g_autofree char *source = test_source_path (name);
  g_autofree char *path = test_temp_path ("out.json");
  g_autoptr (PbPack) pack = test_load_pack (source, NULL);
  g_autoptr (PbExport) export = pb_export_new (pack, &pb_pack_format, NULL, NULL, NULL);
  g_autoptr (PbPack) shipped = NULL;
  g_autoptr (JsonNode) json = NULL;

  g_assert_true (pb_export_write (export, &(PbOutput){ .path = path }, NULL, NULL, NULL));
  json = pb_file_read_json (path, NULL);
  shipped = test_load_pack (path, NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);

      assert_states_all (game->params,
                         pb_json_get (pb_json_at (pb_json_get (json, "levels"), i), "data"));
      for (guint j = 0; j < pb_level_count_tests (level); j++)
        {
          g_autofree char *difference = pb_test_run (pb_pack_get_level (shipped, i),
                                                     pb_level_get_test (level, j));

          g_assert_cmpstr (difference, ==, NULL);
        }
    }
}

/* Order */

static void
test_order (void)
{
  g_autoptr (TestCliResult) refused = NULL;
  g_autofree char *folder = test_temp_path ("raw-level");
  g_autoptr (PbPack) pack = NULL;

  test_write_json ("pack.json",
                   "{'game': 'path', 'levels': [{'id': 'level-2', 'data': {'cols': 2, " ARROW "}},"
                   " {'id': 'level-1', 'data': {'cols': 3, " ARROW "}}]}");
  refused = export_as ("raw-level", NULL);
  g_assert_cmpint (refused->status, ==, 1);
  test_assert_contains (refused->err, "--names 'level-{number}'");
  test_assert_folder ("", "pack.json");
  g_assert_cmpint (get_status ("raw-level", "--allow-loss"), ==, 1);
  g_assert_cmpint (get_status ("pack", NULL), ==, 0);

  g_assert_cmpint (get_status ("raw-level", "--names={number:3} {id}"), ==, 0);
  test_assert_folder ("raw-level", PB_EXPORT_RECORD " 001 level-2.json 002 level-1.json");

  g_assert_cmpint (get_status ("raw-level", "--names=level-{number}"), ==, 0);
  test_assert_folder ("raw-level", PB_EXPORT_RECORD " level-1.json level-2.json");
  pack = test_load_pack (folder, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "cols", "2");

  g_assert_cmpint (get_status ("raw-level", "--names=same"), ==, 2);
  g_assert_cmpint (get_status ("raw-level", "--names={title}"), ==, 2);
  g_assert_cmpint (get_status ("raw-level", "--names=../{id}"), ==, 2);
}

static void
test_numbered_names (void)
{
  static const char *const cases[][2] = {
    /* The names in the pack's order, and what to offer if their numbers contradict it. */
    { "level-1 level-2 level-10", NULL },
    { "level-1 level-5 boss level-7", NULL },
    { "ice-2 fire-1 ice-3", NULL },
    { "1-9 2-1 2-1b", NULL },
    { "zebra apple", NULL },
    { "level-2 level-1", "level-{number}" },
    { "L010 L009", "L{number:3}" },
    { "2-1 1-9", "{number:2}-{id}" },
    { "level-3 boss level-2", "{number:2}-{id}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) names = g_strsplit (cases[i][0], " ", -1);
      g_autoptr (GPtrArray) stems = g_ptr_array_new ();
      g_autofree char *offer = NULL;
      guint early;
      guint late;

      for (char **name = names; *name != NULL; name++)
        g_ptr_array_add (stems, *name);
      if (pb_file_names_find_disorder (stems, &early, &late))
        offer = pb_file_names_suggest (stems);
      g_assert_cmpstr (offer, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-gate/flaws", test_flaws);
  g_test_add_func ("/export-gate/cases", test_cases);
  g_test_add_func ("/export-gate/loss-blocks", test_loss_blocks);
  g_test_add_func ("/export-gate/value-that-was-not-played", test_value_that_was_not_played);
  g_test_add_func ("/export-gate/part-not-played-is-a-loss", test_part_not_played_is_a_loss);
  g_test_add_func ("/export-gate/every-loss-is-named", test_every_loss_is_named);
  g_test_add_func ("/export-gate/board-alone-loses-nothing", test_board_alone_loses_nothing);
  g_test_add_func ("/export-gate/contest-keeps-its-own", test_contest_keeps_its_own);
  g_test_add_func ("/export-gate/order", test_order);
  g_test_add_func ("/export-gate/numbered-names", test_numbered_names);
  test_add_for_games ("/export-gate/states-defaults", test_states_defaults);
  return g_test_run ();
}
