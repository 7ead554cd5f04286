#include "pb-error.h"
#include "pb-export.h"
#include "support.h"

#include <string.h>
#include <unistd.h>

#define RICH_PACK                                                                                  \
  "{'game': 'path', 'levels': [{'id': 'a', 'name': 'First', 'tags': ['t'], 'notes': 'n',"          \
  " 'targetWinRate': [0, 1], 'tests': [{'expect': {}}], 'data': {'cols': 2, 'rows': 1, 'lives': "  \
  "5,"                                                                                             \
  " 'paths': [{'points': [[0, 0], [1, 0]], 'color': '#ff0000'}]}}]}"

static PbExport *
export_as (const char *json, const char *format, GError **error)
{
  g_autoptr (PbPack) pack = test_pack (json, NULL);

  return pb_export_new (pack, pb_export_find_format (pb_pack_get_game (pack), format, NULL), NULL,
                        NULL, error);
}

static void
test_pack_drops_design_fields (void)
{
  g_autoptr (PbExport) export = export_as (RICH_PACK, "pack", NULL);
  g_autofree char *losses = pb_losses_describe (pb_export_get_losses (export));
  g_autofree char *path = test_temp_path ("out.json");
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (JsonNode) json = NULL;

  g_assert_cmpstr (losses, ==, "notes, target win rates and tests");
  g_assert_true (pb_export_write (export, &(PbOutput){ .path = path }, NULL, NULL, NULL));
  pack = test_load_pack (path, NULL);
  json = pb_level_to_json (pb_pack_get_level (pack, 0));
  test_assert_json (json, "",
                    "{'id': 'a', 'name': 'First', 'tags': ['t'], 'data': {'cols': 2, 'rows': 1,"
                    " 'lives': 5, 'levelTime': 0, 'chainWindowMs': 2000,"
                    " 'paths': [{'points': [[0, 0], [1, 0]], 'color': '#ff0000'}]}}");
}

static void
test_losses (void)
{
  g_autoptr (PbExport) raw = export_as (RICH_PACK, "raw-level", NULL);
  g_autoptr (PbExport) text = export_as (
    "{'game': 'match3', 'name': 'n', 'author': 'a', 'levels': [{'data': {'board': ['RTG', "
    "'TGR', 'RTG'], 'moves': 2, 'queues': ['R']}}]}",
    "text", NULL);
  g_autofree char *raw_losses = pb_losses_describe (pb_export_get_losses (raw));
  g_autofree char *text_losses = pb_losses_describe (pb_export_get_losses (text));

  test_assert_contains (raw_losses, "Lives");
  test_assert_contains (raw_losses, "colour");
  test_assert_contains (raw_losses, "tags");
  g_assert_null (strstr (raw_losses, "names"));
  test_assert_contains (text_losses, "Moves");
  test_assert_contains (text_losses, "queues");
  test_assert_contains (text_losses, "the pack’s name");
  test_assert_contains (text_losses, "author");
}

static void
test_unsafe_ids (void)
{
  static const char *const ids[] = { "../up",   "a/b", "a\\\\b", "..",
                                     ".hidden", "c:",  "a\\nb",  "FIRST" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *json = g_strdup_printf (
        "{'game': 'path', 'levels': [{'id': 'first', 'data': {}}, {'id': '%s', 'data': {}}]}",
        ids[i]);
      g_autoptr (PbExport) as_pack = export_as (json, "pack", NULL);
      g_autoptr (GError) error = NULL;

      g_assert_nonnull (as_pack);
      g_assert_null (export_as (json, "raw-level", &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_REFUSED);
    }
}

static void
test_never_replaces_its_source (void)
{
  static const char *const cases[][3] = {
    /* format, destination, source */
    { "pack", "in/a.json", "in/a.json" }, { "pack", "in/../in/a.json", "in/a.json" },
    { "pack", "link.json", "in/a.json" }, { "pack", "in/a.json", "in" },
    { "pack", "link.json", "in" },        { "raw-level", "in", "in/a.json" },
    { "raw-level", "in", "link.json" },   { "raw-level", "in", "in" },
  };
  g_autofree char *path = test_write_file ("in/a.json", "the source");
  g_autofree char *link = test_temp_path ("link.json");

  g_assert_no_errno (symlink (path, link));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbExport) export = export_as (RICH_PACK, cases[i][0], NULL);
      g_autofree char *destination = test_temp_path (cases[i][1]);
      g_autofree char *source = test_temp_path (cases[i][2]);
      PbOutput output = { destination, (const char *[]){ source, NULL }, .overwrite = TRUE };
      g_autofree char *text = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_false (pb_export_write (export, &output, NULL, NULL, &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_REFUSED);
      text = test_read_file (path);
      g_assert_cmpstr (text, ==, "the source");
    }
}

static void
test_all_files_or_none (void)
{
  g_autoptr (PbExport) export = export_as (
    "{'game': 'path', 'levels': [{'id': 'a', 'data': {}}, {'id': 'b', 'data': {}}]}", "raw-level",
    NULL);
  g_autofree char *first = test_write_file ("out/a.json", "old");
  g_autofree char *folder = test_temp_path ("out");
  g_autofree char *text = NULL;

  g_free (test_write_file ("out/b.json/in-the-way", ""));
  g_assert_false (
    pb_export_write (export, &(PbOutput){ folder, .overwrite = TRUE }, NULL, NULL, NULL));
  text = test_read_file (first);
  g_assert_cmpstr (text, ==, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/pack-drops-design-fields", test_pack_drops_design_fields);
  g_test_add_func ("/export/losses", test_losses);
  g_test_add_func ("/export/unsafe-ids", test_unsafe_ids);
  g_test_add_func ("/export/never-replaces-its-source", test_never_replaces_its_source);
  g_test_add_func ("/export/all-files-or-none", test_all_files_or_none);
  return g_test_run ();
}
