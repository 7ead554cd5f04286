/* What an import makes of ids, of several files, and of the files of other games. */

#include "pb-error.h"
#include "support.h"

#include <glib/gstdio.h>

#define RAW(members) "{" members "'row': 1, 'col': 3, 'arrows': [[[0, 0], [1, 0]]]}"
#define PACK(members) "{" members "'game': 'path', 'levels': [{'id': 'a', 'data': {}}]}"

static PbImport *
import_file (const char *name, GError **error)
{
  g_autofree char *path = test_temp_path (name);

  return pb_import_path (pb_games, path, error);
}

static void
make_folder (const char *name)
{
  g_autofree char *path = test_temp_path (name);

  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
}

static char *
list_ids (const PbPack *pack)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "",
                            pb_level_get_id (pb_pack_get_level (pack, i)));
  return g_string_free (ids, FALSE);
}

static void
test_ids (void)
{
  static const char *const cases[][2] = {
    { RAW (""), "bridge" },
    { RAW ("'id': 'own', "), "own" },
    { RAW ("'id': 17, "), "17" },
    { RAW ("'id': '', "), "bridge" },
    { "[" RAW ("") "]", "bridge" },
    { "[" RAW ("") ", " RAW ("'id': 'own', ") "]", "level-1 own" },
    { "{'id': 'level-1', 'width': 2, 'height': 1, 'arrows': []}", "level-1" },
    { "RGT/GRV/RTG", "bridge" },
    { "{'game': 'path', 'levels': [{'data': {}}]}", "level-1" },
  };

  make_folder ("folder");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_write_json ("folder/bridge.json", cases[i][0]);
      for (int in_folder = 0; in_folder < 2; in_folder++)
        {
          g_autoptr (PbImport) import = import_file (in_folder ? "folder" : "folder/bridge.json",
                                                     NULL);
          g_autofree char *ids = list_ids (import->pack);

          g_assert_cmpstr (ids, ==, cases[i][1]);
        }
    }
}

static void
test_several_files (void)
{
  g_autoptr (TestCliResult) result = NULL;
  g_autofree char *out = test_temp_path ("out.json");
  g_autoptr (PbPack) pack = NULL;
  g_autofree char *ids = NULL;

  test_write_json ("one.json", PACK ("'world': 1, 'music': 'calm', "));
  test_write_json ("two.json", PACK ("'world': 2, 'music': 'calm', "));
  test_write_json ("bridge.json", RAW (""));
  result = test_cli ("import", "one.json", "two.json", "bridge.json", "-o", out, NULL);
  pack = test_load_pack (out, NULL);
  ids = list_ids (pack);

  g_assert_cmpstr (ids, ==, "a a-2 bridge");
  test_assert_contains (result->err, "“two.json” were taken. Left out: “world”.");
  test_assert_contains (result->err, "a → a-2");
}

static void
test_folder_names_what_it_leaves_out (void)
{
  g_autoptr (PbImport) import = NULL;
  g_autoptr (GError) error = NULL;

  make_folder ("folder");
  make_folder ("folder/d");
  test_write_json ("folder/a.json", RAW (""));
  test_write_json ("folder/b.txt", "{'row': 1, ");
  test_write_json ("folder/c.md", "Some words.");
  import = import_file ("folder", NULL);

  g_assert_cmpuint (import->remarks->len, ==, 3);
  test_assert_contains (import->remarks->pdata[0], "b.txt: line 1");
  test_assert_contains (import->remarks->pdata[1], "“c.md” holds no level");
  test_assert_contains (import->remarks->pdata[2], "The folder “d”");

  test_write_json ("folder/e.JSON", "{'row': 1, ");
  test_write_json ("folder/f.json", "{'other': 1}");
  g_assert_null (import_file ("folder", &error));
  test_assert_contains (error->message, "Also unreadable: “b.txt”, “c.md” and “f.json”");
  test_assert_contains (error->message, "e.JSON");
}

static void
test_lookalikes (void)
{
  static const char *const cases[][2] = {
    { "{'size': 4, 'arrows': [{'cell': 3}]}", "looks like an arrow puzzle" },
    { "{'width': 4, 'height': 4, 'arrows': [{'start': [0, 0]}]}", "looks like an arrow puzzle" },
    { "{'levels': [{'board': [1, 2], 'max_moves': 9}]}", "looks like a match-3 level" },
    { "{'game': 'Sweets', 'tiles': [], 'moves': 9}", "looks like a match-3 level" },
    { "XXXX_XXXXX\r\nXXXX_XXXXX\r\n", "looks like a Tetris board" },
    { "https://example.org/?v115@vhAAgH", "looks like a fumen code" },
    { "{'levels': [{'enemies': 3}]}", "this is JSON in no format" },
    { "The board allows few moves.\n..........\n", "this is text in no format" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_pack (cases[i][0], &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_FORMAT);
      test_assert_contains (error->message, cases[i][1]);
    }
}

/* A mistake in a known format is no other game's layout. */
static void
test_mistakes_get_no_advice (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (test_pack ("{'row': 0, 'col': 3, 'arrows': []}", &error));
  g_assert_null (strstr (error->message, "looks like"));
}

static void
test_other_games (void)
{
  static const char *const cases[][2] = {
    { "comma-rows.json", "a match-3 level" },    { "cookie-crunch.json", "a match-3 level" },
    { "flat-grid.json", "a match-3 level" },     { "header.txt", "a match-3 level" },
    { "level.asset", "a match-3 level" },        { "match3-kit.json", "a match-3 level" },
    { "head-and-body.json", "an arrow puzzle" }, { "keyed.json", "an arrow puzzle" },
    { "rows-cols.json", "an arrow puzzle" },     { "fumen.txt", "a fumen code" },
    { "well-letters.txt", "a Tetris board" },    { "well.txt", "a Tetris board" },
  };
  g_autofree char *folder = test_case_path ("other-games");

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);
      g_autofree char *expected = g_strconcat ("It looks like ", cases[i][1], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (test_load_pack (path, &error));
      test_assert_contains (error->message, expected);
    }
}

static void
test_script_keys (void)
{
  static const struct
  {
    const char *script;
    int status;
    const char *said;
  } cases[] = {
    { "{'moves': []}", 0, "without effect: “moves”." },
    { "{'actions': [{'type': 'clickCell', 'col': 1, 'row': 0, 'ms': 5}]}", 0,
      "without effect: “ms”." },
    { "{'actions': [{'type': 'clickCell', 'col': 1, 'row': 0, 'delayAfter': 5}]}", 2,
      "/actions/0: the key “delayAfter” has no effect; did you mean “delayAfterMs”?" },
    { "{'Seed': 2, 'name': 'a', 'actions': [{'type': 'wait', 'MS': 5}], 'expect': {}}", 0, NULL },
  };

  test_write_json ("level.json", RAW (""));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestCliResult) result = NULL;

      test_write_json ("script.json", cases[i].script);
      result = test_cli ("play", "level.json", "--script", "script.json", NULL);
      g_assert_cmpint (result->status, ==, cases[i].status);
      if (cases[i].said != NULL)
        test_assert_contains (result->err, cases[i].said);
      else
        g_assert_cmpstr (result->err, ==, "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/ids", test_ids);
  g_test_add_func ("/import/several-files", test_several_files);
  g_test_add_func ("/import/folder-names-what-it-leaves-out", test_folder_names_what_it_leaves_out);
  g_test_add_func ("/import/lookalikes", test_lookalikes);
  g_test_add_func ("/import/mistakes-get-no-advice", test_mistakes_get_no_advice);
  g_test_add_func ("/import/other-games", test_other_games);
  g_test_add_func ("/import/script-keys", test_script_keys);
  return g_test_run ();
}
