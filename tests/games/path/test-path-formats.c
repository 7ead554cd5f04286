#include "path-level.h"
#include "pb-export.h"
#include "support.h"

#define PGS(expected)                                                                              \
  "{'testCases': [{'id': 'one', 'initialState': {'grid': '6×2', 'lives': 2, 'paths':"             \
  " [{'points': [[0, 1], [1, 1], [2, 1]], 'head': [2, 1]}]}, 'actions': [{'type': 'clickCell', "   \
  "'col': 2,"                                                                                      \
  " 'row': 1}], 'expectedState': " expected "}]}"

static void
test_raw_level_round_trip (void)
{
  g_autofree char *path = test_source_path ("tests/data/arrows-raw-level.json");
  g_autofree char *folder = test_temp_path ("out");
  g_autofree char *file = test_temp_path ("out/arrows-raw-level.json");
  g_autoptr (PbImport) import = pb_import_path (pb_games, path, NULL);
  g_autoptr (PbExport) export = pb_export_new (
    import->pack, pb_export_find_format (&path_game, "raw-level", NULL), NULL, NULL, NULL);
  g_autoptr (JsonNode) json = NULL;
  g_autofree char *text = NULL;

  g_assert_false (import->is_pack);
  test_assert_data (
    pb_pack_get_level (import->pack, 0), "",
    "{'cols': 5, 'rows': 4, 'levelTime': 30, 'paths': [{'points': [[0, 0], [2, 0], [2, 1]]},"
    " {'points': [[0, 2], [3, 2]]}, {'points': [[4, 3], [4, 1]]}]}");

  g_assert_null (pb_losses_describe (pb_export_get_losses (export)));
  g_assert_true (pb_export_write (export, &(PbOutput){ .path = folder }, NULL, NULL, NULL));
  text = test_read_file (file);
  json = pb_json_parse (text, NULL);
  test_assert_json (json, "",
                    "{'name': 7, 'row': 4, 'col': 5, 'levelTime': 30, 'arrows':"
                    " [[[0, 3], [2, 3], [2, 2]], [[0, 1], [3, 1]], [[4, 0], [4, 2]]]}");
}

static void
test_lost_key_has_the_games_name (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'version': 1, 'game': 'path', 'levels': [{'data': {'paths': [{'points': [[0, 0], [1, 0]], "
    "'direction': 3}]}}]}",
    NULL);
  g_autoptr (PbExport) export = pb_export_new (
    pack, pb_export_find_format (&path_game, "raw-level", NULL), NULL, NULL, NULL);
  g_autofree char *losses = pb_losses_describe (pb_export_get_losses (export));

  test_assert_contains (losses, "“direction”");
}

static void
test_raw_level_keeps_its_own_keys (void)
{
  static const char *const own = "'pieces': 7, 'exit': 'shape', 'click': 'body', 'maxClicks': 20";
  g_autofree char *text = g_strdup_printf (
    "{'name': 1, 'row': 1, 'col': 2, 'arrows': [[[0, 0], [1, 0]]], 'levelTime': 0, %s}", own);
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (PbPack) pack = test_pack (text, NULL);
  PbLevel *level = pb_pack_get_level (pack, 0);
  g_autofree char *file = g_strdup_printf ("%s/%s.json", folder, pb_level_get_id (level));
  g_autoptr (PbExport) export = pb_export_new (
    pack, pb_export_find_format (&path_game, "raw-level", NULL), NULL, NULL, NULL);
  g_autofree char *written = NULL;
  g_autoptr (JsonNode) json = NULL;

  g_assert_cmpint (pb_level_get_version (level), ==, 1);
  g_assert_null (pb_losses_describe (pb_export_get_losses (export)));
  g_assert_true (pb_export_write (export, &(PbOutput){ .path = folder }, NULL, NULL, NULL));
  written = test_read_file (file);
  json = pb_json_parse (written, NULL);
  test_assert_json (json, "", text);
}

static void
test_stored_mark_stays (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'version': 1, 'game': 'path', 'levels': [{'notPlayed': ['arrows with two heads'], 'data':"
    " {'paths': [{'points': [[0, 0], [1, 0]], 'endpoints': [{'pathIndex': 1}, {'pathIndex': "
    "0}]}]}}]}",
    NULL);
  PbLevel *level = pb_pack_get_level (pack, 0);

  g_assert_cmpuint (pb_level_count_not_played (level), ==, 1);
  test_assert_play (level, "{'type': 'clickCell', 'col': 0, 'row': 0}", "'removedPaths': []");
}

static void
test_raw_level_array (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "[{'row': 1, 'col': 3, 'arrows': [[[0, 0], [1, 0], [2, 0]]]},"
    " {'name': 'b', 'row': '2', 'col': '1', 'arrows': [], 'background': {'imageKey': 'sky'}}]",
    NULL);

  g_assert_cmpuint (pb_pack_get_length (pack), ==, 2);
  test_assert_data (pb_pack_get_level (pack, 0), "paths.0.points", "[[0, 0], [2, 0]]");
  test_assert_data (pb_pack_get_level (pack, 1), "background", "{'imageKey': 'sky'}");
  g_assert_cmpstr (pb_level_get_title (pb_pack_get_level (pack, 1)), ==, "b");
}

static void
test_bad_files_name_the_place (void)
{
  static const char *const cases[][2] = {
    { "{'row': 129, 'col': 3, 'arrows': []}", "/row" },
    { "{'row': 3, 'arrows': []}", "/col" },
    { "{'row': 3, 'col': 3, 'arrows': [[[0, 0], [1, 'x']]]}", "/arrows/0/1/1" },
    { "{'row': 3, 'col': 3, 'arrows': [[[0, 0], [1, 0.5]]]}", "/arrows/0/1/1" },
    { "[{'row': 3, 'col': 3, 'arrows': []}, 4]", "/1" },
    { "{'testCases': [{'initialState': {'grid': '4'}}]}", "/testCases/0" },
    { "{'testCases': 3}", "/testCases" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_pack (cases[i][0], &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

static gboolean
pgs_passes (const char *json)
{
  g_autoptr (PbPack) pack = test_pack (json, NULL);
  PbLevel *level = pb_pack_get_level (pack, 0);
  g_autofree char *failure = pb_test_run (level, pb_level_get_test (level, 0));

  test_assert_data (level, "",
                    "{'cols': 6, 'rows': 2, 'lives': 2, 'paths': [{'points': [[0, 1], [2, 1]]}]}");
  return failure == NULL;
}

static void
test_pgs_game_over_alone_means_lost (void)
{
  g_assert_true (pgs_passes (PGS ("{'gameOver': false}")));
  g_assert_false (pgs_passes (PGS ("{'gameOver': true}")));
  g_assert_true (pgs_passes (PGS ("{'gameOver': true, 'win': true}")));
  g_assert_false (pgs_passes (PGS ("{'gameOver': false, 'win': true}")));
}

static void
test_pgs_spec (void)
{
  g_autofree char *path = test_spec_path ("path.json");
  g_autoptr (TestCliResult) result = NULL;

  if (path == NULL)
    return;

  result = test_cli ("test", path, "--json", NULL);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "passed", "5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-formats/raw-level-round-trip", test_raw_level_round_trip);
  g_test_add_func ("/path-formats/raw-level-keeps-its-own-keys", test_raw_level_keeps_its_own_keys);
  g_test_add_func ("/path-formats/stored-mark-stays", test_stored_mark_stays);
  g_test_add_func ("/path-formats/raw-level-array", test_raw_level_array);
  g_test_add_func ("/path-formats/bad-files-name-the-place", test_bad_files_name_the_place);
  g_test_add_func ("/path-formats/pgs-game-over-alone-means-lost",
                   test_pgs_game_over_alone_means_lost);
  g_test_add_func ("/path-formats/pgs-spec", test_pgs_spec);
  g_test_add_func ("/path-formats/lost-key-has-the-games-name", test_lost_key_has_the_games_name);
  return g_test_run ();
}
