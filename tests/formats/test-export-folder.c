/* An export to a folder touches nobody else's files, and keeps the pack's order. */

#include "pb-export.h"
#include "pb-progress.h"
#include "support.h"

#include <glib/gstdio.h>
#include <string.h>

/* Saves a pack with a level for each letter of @ids as @file. */
static void
write_pack (const char *file, const char *name, const char *ids)
{
  g_autoptr (GString) json = g_string_new (NULL);

  g_string_printf (json, "{\"game\": \"path\", \"name\": \"%s\", \"levels\": [", name);
  for (const char *id = ids; *id != '\0'; id++)
    g_string_append_printf (
      json, "%s{\"id\": \"%c\", \"data\": {\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}",
      id > ids ? ", " : "", *id);
  g_free (test_write_file (file, g_string_append (json, "]}")->str));
}

static TestCliResult *
export_pack (const char *file, const char *name, const char *ids)
{
  write_pack (file, name, ids);
  return test_cli ("export", file, "--format", "raw-level", "--json", "-o", "out", NULL);
}

static void
assert_exports (const char *file, const char *name, const char *ids)
{
  g_autoptr (TestCliResult) result = export_pack (file, name, ids);

  g_assert_cmpint (result->status, ==, 0);
}

static void
test_removes_only_its_stale_files (void)
{
  g_autoptr (TestCliResult) result = NULL;

  g_free (test_write_file ("out/mine.json", "by hand"));
  assert_exports ("pack.json", "", "abc");
  g_free (test_write_file ("out/c.json", "edited"));

  result = export_pack ("pack.json", "", "ad");
  test_assert_json (result->json, "removed", "1");
  test_assert_contains (result->err, "Removed 1 stale file. Kept 1 stale file that was edited.");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json c.json d.json mine.json");
  test_assert_file ("out/c.json", "edited");
}

static void
test_packs_share_a_folder (void)
{
  assert_exports ("one.json", "One", "ab");
  assert_exports ("two.json", "Two", "xy");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json b.json x.json y.json");
  assert_exports ("one.json", "One", "a");
  assert_exports ("two.json", "Renamed", "y");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json y.json");
}

static void
test_copy_of_a_pack_is_another (void)
{
  assert_exports ("world-1.json", "My Game", "ab");
  assert_exports ("world-2.json", "My Game", "xy");
  assert_exports ("next/world-1.json", "My Game", "z");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json b.json x.json y.json z.json");
}

static void
test_refuses_what_is_not_its_own (void)
{
  g_autoptr (TestCliResult) refused = NULL;
  g_autoptr (TestCliResult) forced = NULL;

  assert_exports ("one.json", "One", "abx");
  assert_exports ("two.json", "Two", "c");
  g_free (test_write_file ("out/x.json", "edited"));
  g_free (test_write_file ("out/c.json", "edited"));
  g_free (test_write_file ("out/d.json", "by hand"));

  refused = export_pack ("two.json", "Two", "abcdex");
  g_assert_cmpint (refused->status, ==, 2);
  test_assert_contains (refused->err,
                        "exported from another pack, “One” in “one.json” (a.json and b.json)");
  test_assert_contains (refused->err, "edited since the export (c.json and x.json)");
  test_assert_contains (refused->err, "not written by an export (d.json)");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json b.json c.json d.json x.json");
  test_assert_file ("out/c.json", "edited");
  test_assert_file ("out/d.json", "by hand");

  forced = test_cli ("export", "two.json", "--format", "raw-level", "--overwrite", "-o", "out",
                     NULL);
  g_assert_cmpint (forced->status, ==, 0);

  /* The first pack no longer owns what was taken from it. */
  assert_exports ("one.json", "One", "z");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json b.json c.json d.json e.json x.json z.json");
}

static void
test_new_pack_in_an_old_ones_place (void)
{
  assert_exports ("world.json", "World 1", "ab");
  assert_exports ("world.json", "World 2", "xy");
  assert_exports ("world.json", "World 2", "x");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json b.json x.json");
}

static void
test_one_level_spares_anothers_file (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_pack ("pack.json", "", "ab");
  test_cli_result_free (
    test_cli ("export", "pack.json", "--format=raw-level", "--names={number}", "-o", "out", NULL));
  write_pack ("pack.json", "", "ba");
  result = test_cli ("export", "pack.json", "--format=raw-level", "--names={number}", "--level=b",
                     "-o", "out", NULL);
  g_assert_cmpint (result->status, ==, 2);
  test_assert_contains (result->err, "another level’s");
}

static void
test_another_clone (void)
{
  g_autofree char *here = test_temp_path ("home-of-a-user");
  g_autofree char *there = test_temp_path ("clone");
  g_autofree char *path = test_temp_path ("home-of-a-user/out/" PB_EXPORT_RECORD);
  g_autoptr (TestCliResult) result = NULL;
  g_autofree char *record = NULL;

  write_pack ("home-of-a-user/secret-plans/pack.json", "", "ab");
  test_cli_result_free (test_cli ("export", "home-of-a-user/secret-plans/pack.json", "--format",
                                  "raw-level", "-o", "home-of-a-user/out", NULL));
  record = test_read_file (path);
  g_assert_null (strstr (record, "secret"));
  g_assert_null (strchr (record, '/'));

  g_assert_no_errno (g_rename (here, there));
  write_pack ("clone/secret-plans/pack.json", "", "a");
  result = test_cli ("export", "clone/secret-plans/pack.json", "--format", "raw-level", "-o",
                     "clone/out", NULL);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_folder ("clone/out", PB_EXPORT_RECORD " a.json");
}

static void
test_one_level_removes_nothing (void)
{
  assert_exports ("pack.json", "", "abc");
  test_cli_result_free (
    test_cli ("export", "pack.json", "--format", "raw-level", "--level", "a", "-o", "out", NULL));
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json b.json c.json");
  assert_exports ("pack.json", "", "c");
  test_assert_folder ("out", PB_EXPORT_RECORD " c.json");
}

static void
test_id_changes_case (void)
{
  assert_exports ("pack.json", "", "A");
  assert_exports ("pack.json", "", "a");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json");
}

static void
test_links_are_not_followed (void)
{
  static const char *const links[] = { "out/b.json", "out/" PB_EXPORT_RECORD };

  g_free (test_write_file ("elsewhere.txt", "precious"));
  g_free (test_write_file ("out/a.json", "old"));
  write_pack ("pack.json", "", "ab");
  for (guint i = 0; i < 2 * G_N_ELEMENTS (links); i++)
    {
      g_autofree char *path = test_temp_path (links[i / 2]);
      g_autoptr (TestCliResult) result = NULL;

      test_make_link (links[i / 2], i % 2 == 0 ? "../elsewhere.txt" : "../missing.txt");
      result = test_cli ("export", "pack.json", "--format", "raw-level", "--overwrite", "-o", "out",
                         NULL);
      g_assert_cmpint (result->status, ==, 2);
      test_assert_contains (result->err, "it is a link");
      g_assert_no_errno (g_unlink (path));

      test_assert_folder ("", "elsewhere.txt out pack.json");
      test_assert_folder ("out", "a.json");
      test_assert_file ("out/a.json", "old");
      test_assert_file ("elsewhere.txt", "precious");
    }
}

/* An entry as version 0.1.0 wrote it. The hash is that of "abc", from FIPS 180-2. */
#define ENTRY_OF(source)                                                                           \
  "{\"format\": \"raw-level\", \"pack\": \"P\", \"source\": \"" source "\", \"sha256\": "          \
  "\"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\"}"
#define ENTRY ENTRY_OF ("../pack.json")
#define OTHER_ENTRY ENTRY_OF ("../secret-plans/other.json")

static void
test_released_record (void)
{
  g_autofree char *path = test_write_file (
    "out/" PB_EXPORT_RECORD, "{\"files\": {\"a.json\": " ENTRY ", \"b.json\": " ENTRY
                             ", \"x.json\": " OTHER_ENTRY ", \"y.json\": " OTHER_ENTRY "}}");
  g_autofree char *record = NULL;

  g_free (test_write_file ("out/a.json", "abc"));
  g_free (test_write_file ("out/b.json", "abc"));
  g_free (test_write_file ("out/x.json", "abc"));
  g_free (test_write_file ("out/y.json", "abc"));

  assert_exports ("pack.json", "P", "a");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json x.json y.json");
  record = test_read_file (path);
  g_assert_null (strstr (record, "secret"));

  assert_exports ("secret-plans/other.json", "P", "x");
  test_assert_folder ("out", PB_EXPORT_RECORD " a.json x.json");
}

static void
test_record_is_not_trusted (void)
{
  g_free (test_write_file ("outside.json", "abc"));
  g_free (test_write_file ("out/stale.json", "abc"));
  g_free (test_write_file ("out/.hidden", "abc"));
  test_make_link ("out/link.json", "../outside.json");
  g_free (test_write_file ("out/" PB_EXPORT_RECORD,
                           "{\"files\": {\"../outside.json\": " ENTRY ", \"stale.json\": " ENTRY
                           ", \".hidden\": " ENTRY ", \"link.json\": " ENTRY ", \"\": 3}}"));
  assert_exports ("pack.json", "P", "a");
  test_assert_folder ("out", ".hidden " PB_EXPORT_RECORD " a.json link.json");
  test_assert_file ("outside.json", "abc");

  g_free (test_write_file ("out/" PB_EXPORT_RECORD, "<<<<<<< a merge conflict"));
  assert_exports ("pack.json", "P", "b");
  test_assert_folder ("out", ".hidden " PB_EXPORT_RECORD " a.json b.json link.json");
}

static void
test_stopped_export_writes_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (PbExport) export = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (PbPack) pack = NULL;
  int n_done = 0;

  write_pack ("pack.json", "", "ab");
  pack = test_load_pack (path, NULL);
  export = pb_export_new (pack, pb_export_find_format (pb_pack_get_game (pack), "raw-level", NULL),
                          NULL, NULL, NULL);

  g_cancellable_cancel (cancellable);
  pb_progress_watch (cancellable, &n_done);
  g_assert_false (pb_export_write (export, &(PbOutput){ .path = folder }, NULL, NULL, &error));
  pb_progress_unwatch ();
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  test_assert_folder ("", "pack.json");
}

static void
assert_imports (const char *expected)
{
  g_autofree char *folder = test_temp_path ("out");
  g_autoptr (PbPack) pack = test_load_pack (folder, NULL);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_string_append (ids, pb_level_get_id (pb_pack_get_level (pack, i)));
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_import_restores_the_order (void)
{
  assert_exports ("one.json", "", "cab");
  assert_imports ("cab");

  assert_exports ("two.json", "", "zy");
  assert_exports ("one.json", "", "bdca");
  assert_imports ("bdcazy");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-folder/removes-only-its-stale-files",
                   test_removes_only_its_stale_files);
  g_test_add_func ("/export-folder/packs-share-a-folder", test_packs_share_a_folder);
  g_test_add_func ("/export-folder/copy-of-a-pack-is-another", test_copy_of_a_pack_is_another);
  g_test_add_func ("/export-folder/refuses-what-is-not-its-own", test_refuses_what_is_not_its_own);
  g_test_add_func ("/export-folder/new-pack-in-an-old-ones-place",
                   test_new_pack_in_an_old_ones_place);
  g_test_add_func ("/export-folder/one-level-spares-anothers-file",
                   test_one_level_spares_anothers_file);
  g_test_add_func ("/export-folder/another-clone", test_another_clone);
  g_test_add_func ("/export-folder/one-level-removes-nothing", test_one_level_removes_nothing);
  g_test_add_func ("/export-folder/id-changes-case", test_id_changes_case);
  g_test_add_func ("/export-folder/links-are-not-followed", test_links_are_not_followed);
  g_test_add_func ("/export-folder/released-record", test_released_record);
  g_test_add_func ("/export-folder/record-is-not-trusted", test_record_is_not_trusted);
  g_test_add_func ("/export-folder/stopped-export-writes-nothing",
                   test_stopped_export_writes_nothing);
  g_test_add_func ("/export-folder/import-restores-the-order", test_import_restores_the_order);
  return g_test_run ();
}
