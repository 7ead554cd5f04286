#include "farmix-level.h"
#include "pb-export.h"
#include "support.h"

static PbPack *
load_sample (const char *name)
{
  g_autofree char *path = test_source_path (name);

  return test_load_pack (path, NULL);
}

static char *
dup_losses (const char *data)
{
  g_autofree char *json = g_strdup_printf ("{'game': 'farmix', 'levels': [{'data': {%s}}]}", data);
  g_autoptr (PbPack) pack = test_pack (json, NULL);
  g_autoptr (PbExport) export = pb_export_new (
    pack, pb_export_find_format (&farmix_game, "level-config", NULL), NULL, NULL, NULL);

  g_assert_nonnull (export);
  return pb_losses_describe (pb_export_get_losses (export));
}

static void
test_samples (void)
{
  g_autoptr (PbPack) json = load_sample ("tests/data/farmix-levels.json");
  g_autoptr (PbPack) scene = load_sample ("tests/data/farmix-scene.unity");

  g_assert_true (pb_pack_get_game (json) == &farmix_game);
  g_assert_cmpuint (pb_pack_get_length (json), ==, 2);
  g_assert_cmpuint (pb_pack_get_length (scene), ==, 2);
  test_assert_data (pb_pack_get_level (json, 1), "winOccupyRatio", "0.8");
  test_assert_data (pb_pack_get_level (json, 1), "wolfSpeed", "6.6");

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *from_json = pb_level_dup_hash (pb_pack_get_level (json, i));
      g_autofree char *from_scene = pb_level_dup_hash (pb_pack_get_level (scene, i));

      g_assert_cmpstr (from_json, ==, from_scene);
    }
}

static void
test_shapes (void)
{
  g_autoptr (PbPack) bare = test_pack ("{'locustSpeed': 0.10000000149011612}", NULL);
  g_autoptr (PbPack) array = test_pack ("[{'lives': 2}, {'numWolves': 99.0}]", NULL);
  g_autoptr (GError) error = NULL;

  test_assert_data (pb_pack_get_level (bare, 0), "locustSpeed", "0.1");
  test_assert_data (pb_pack_get_level (array, 0), "lives", "2");
  test_assert_data (pb_pack_get_level (array, 1), "numWolves", "99");

  g_assert_null (test_pack ("{'levels': [{'numSheep': 1}, {'wolfSpeed': 'fast'}]}", &error));
  test_assert_contains (error->message, "/levels/1/wolfSpeed");
}

static void
test_export (void)
{
  g_autofree char *source = test_source_path ("tests/data/farmix-scene.unity");
  g_autofree char *out = test_temp_path ("levels.json");
  g_autoptr (TestCliResult) result = test_cli ("export", source, "--format", "level-config", "-o",
                                               out, "--json", NULL);
  g_autofree char *text = test_read_file (out);
  g_autoptr (JsonNode) json = pb_json_parse (text, NULL);

  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "notCarried", "null");
  g_assert_cmpuint (pb_json_length (pb_json_get (json, "levels")), ==, 2);
  test_assert_json (
    json, "levels.1",
    "{'lives': 3, 'numSheep': 5, 'numWolves': 2, 'wolfSize': 2, 'initialBears': 1,"
    " 'extraBearsOnFirstTimeout': 1, 'playerStepPerSecond': 12, 'wolfSpeed': 6.6, 'bearSpeed': 4,"
    " 'bearFastSpeed': 5.5, 'bearFasterSpeed': 7, 'locustSpeed': 3, 'locustSpawnInterval': 8,"
    " 'locustRespawnCooldown': 10, 'locustMaxConcurrent': 2, 'winOccupyRatio': 0.8,"
    " 'levelTimerSeconds': 35, 'scorePerCell': 10, 'scorePerSheep': 500}");
  test_assert_contains (text, "\"scorePerCell\": 10,");
}

static void
test_losses (void)
{
  static const char *const cases[][2] = {
    { "", NULL },
    { "'width': 48, 'height': 27, 'spawns': {}, 'lives': 0, 'theme': 'snow'", NULL },
    { "'wolfSpeed': 6.123456789012", NULL },
    { "'width': 30", "“Width”" },
    { "'spawns': {'player': [0, 0]}", "“Spawns”" },
    { "'field': ['####', '##.#', '####']", "“Width”, “Height” and “Painted ground”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *losses = dup_losses (cases[i][0]);

      g_assert_cmpstr (losses, ==, cases[i][1]);
    }
}

static void
test_own_fields_are_named (void)
{
  g_autoptr (PbImport) import = pb_import_text (
    pb_games, "[{\"numSheep\": 1, \"fog\": 1}, {\"bonus\": 2, \"fog\": 0}]", NULL, NULL);

  g_assert_cmpuint (import->remarks->len, ==, 1);
  test_assert_contains (import->remarks->pdata[0], "no effect here: “bonus” and “fog”.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/farmix/formats/samples", test_samples);
  g_test_add_func ("/farmix/formats/shapes", test_shapes);
  g_test_add_func ("/farmix/formats/export", test_export);
  g_test_add_func ("/farmix/formats/losses", test_losses);
  g_test_add_func ("/farmix/formats/own-fields-are-named", test_own_fields_are_named);
  return g_test_run ();
}
