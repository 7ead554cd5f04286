/* Each limit is refused by name within 1 GiB of memory. bench-limits.c has the times. */

#include "oversized.h"
#include "pb-adapters.h"
#include "pb-error.h"
#include "pb-picture.h"
#include "support.h"

static void
test_refusal (gconstpointer data)
{
  const Oversized *file = data;
  g_autofree char *path = test_temp_path ("file");
  g_autoptr (GError) error = NULL;

  oversized_write (file, path);
  g_assert_null (pb_import_path (pb_games, path, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message + strlen (path), file->limit);
}

static void
test_large_file_at_the_limits (void)
{
  static const Oversized file = {
    .head = "{'game': 'path', 'width': 999, 'arrows': 1, 'levels': [",
    .item = "{'data': {'cols': 1, 'rows': 1, 'board': 99}},",
    .n_items = 9999,
    .tail = "{'data': {'cols': 128, 'rows': 128}}]}",
  };
  g_autofree char *path = test_temp_path ("file");
  g_autoptr (PbPack) pack = NULL;

  oversized_write (&file, path);
  pack = test_load_pack (path, NULL);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 10000);
}

/* A board of 128×128 in the layouts whose size is no number of its own. */
static void
test_large_layouts_at_the_limit (void)
{
  static const Oversized files[] = {
    { .head = "{'arrows': [], 'best': [[500, 500]], 'cells': [",
      .item = "[127, 127],",
      .n_items = 30000,
      .tail = "[0, 0]]}" },
    { .head = "{'testCases': [{'id': 'a', 'description': '",
      .item = "500 cells ",
      .n_items = 30000,
      .tail = "', 'actions': [], 'expectedState': {},"
              "'initialState': {'grid': '128x128', 'paths': []}}]}" },
  };
  g_autofree char *path = test_temp_path ("file");

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (PbPack) pack = NULL;

      oversized_write (&files[i], path);
      pack = test_load_pack (path, NULL);
      g_assert_cmpint (pb_level_get_board (pb_pack_get_level (pack, 0)).cols, ==, 128);
    }
}

/* Their large numbers would be sizes in another format, or in another place. */
static void
test_large_file_with_other_numbers (void)
{
  static const char *const heads[] = {
    "{'row': 3, 'col': 3, 'arrows': [], 'width': 1080, 'height': 1920, 'text': '",
    "{'width': 60, 'height': 60, 'arrows': [], 'layers': 2, 'text': '",
    "{'arrows': [], 'cells': [{'x': 0, 'y': 0, 'id': 500}], 'text': '",
    ("{'testCases': [{'id': 'a', 'actions': [], 'expectedState': {'grid': '1100/0000'},"
     "'initialState': {'grid': '3x3', 'style': {'grid': '#333333'}}}],"
     "'screen': {'grid': '1080x1920'}, 'text': '"),
    "{'numSheep': 4, 'width': 64, 'height': 36, 'layers': ['ground'], 'text': '",
    "{'levels': [{'numSheep': 4}], 'width': 1920, 'text': '",
  };
  g_autofree char *path = test_temp_path ("file");

  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PbImport) import = NULL;

      oversized_write (
        &(Oversized){ .head = heads[i], .item = "0123456789", .n_items = 30000, .tail = "'}" },
        path);
      import = pb_import_path (pb_games, path, &error);
      if (import == NULL)
        g_test_fail_printf ("%s", error->message);
    }
}

static void
test_small_file_names_the_place (void)
{
  static const char *const cases[][2] = {
    { "{'game': 'path', 'levels': [{'id': 'a', 'data': {}},\n{'data': {'cols': 1.29e2}, 'id': "
      "'\\u00e9'}]}",
      "line 2, column 19: level “é”: /levels/1/data/cols: a side has 129 cells" },
    { "{'game': 'farmix', 'levels': [{'id': 'a', 'data': {}}, {'data': {'width': '200'}}, {'id': "
      "'c'}]}",
      "column 75: /levels/1/data/width: a side has 200 cells" },
    { "{'game': 'rogue-tetris', 'levels': [{'data': {'board': ['..........', '.....关.....']}}]}",
      "/levels/0/data/board/1: this row has 11 cells, and the limit in Rogue Tetris is 10x20" },
    { "[{'arrows': [], 'cells': [[0, 0], [5, 128]]}]", "/0/cells/1: a side has 129 cells" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_pack (cases[i][0], &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
      test_assert_contains (error->message, cases[i][1]);
    }
}

/* Long lists are first read without their middle, which must not show. */
static void
test_middle_of_a_long_list (void)
{
  g_autoptr (GString) text = g_string_new ("{'arrows': [], 'cells': [");
  g_autoptr (GError) error = NULL;
  g_autoptr (PbPack) pack = NULL;

  for (int i = 0; i < 50000; i++)
    g_string_append_printf (text, "%s,%40s", i == 30000 ? "[0, 99]" : "[0, 0]", "");
  g_string_append (text, "[1, 1]]}");
  pack = test_pack (text->str, NULL);
  g_assert_cmpint (pb_level_get_board (pb_pack_get_level (pack, 0)).cols, ==, 100);

  g_string_replace (text, "[1, 1]", "[1, 200]", 1);
  g_assert_null (test_pack (text->str, &error));
  test_assert_contains (error->message, "/cells/50000: a side has 201 cells");

  g_clear_error (&error);
  g_string_replace (text, "[1, 200]", "[1, 1]", 1);
  g_string_replace (text, "[0, 99]", "[0, 128]", 1);
  g_assert_null (test_pack (text->str, &error));
  test_assert_contains (error->message, "/cells/30000: a side has 129 cells");
}

static void
test_long_spellings_at_the_limit (void)
{
  static const char *const texts[] = {
    "{'game': 'path', 'levels': [{'data': {'cols': 1280e-1, 'rows': '128,0'}}]}",
    "{'game': 'rogue-tetris', 'levels': [{'data': {'board': ['\\u0023\\u0023........']}}]}",
    ("{'testCases': [{'id': 'a', 'actions': [], 'expectedState': {},"
     "'initialState': {'grid': '8\\u00d710'}}]}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PbPack) pack = test_pack (texts[i], &error);

      g_assert_no_error (error);
    }
}

static void
test_first_level_tells_the_format (void)
{
  g_autoptr (PbPack) pack = test_pack ("[{'width': 4, 'height': 4, 'arrows': []},"
                                       " {'width': 4, 'height': 4, 'arrows': [], 'row': 200}]",
                                       NULL);

  g_assert_cmpuint (pb_pack_get_length (pack), ==, 2);
}

/* A later version may well allow larger boards. */
static void
test_version_comes_first (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (
    test_pack ("{'game': 'path', 'levels': [{'data': {'cols': 200}}], 'version': 9}", &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_VERSION);
}

/* Headers that announce 30,000×30,000 pixels. */
static void
test_picture (void)
{
  static const char *const headers[] = {
    "iVBORw0KGgoAAAANSUhEUgAAdTAAAHUwCAIAAADpRW/tAAAAC0lEQVR4nGNggAIAAAkAAftSuKk=",
    "/9j/wgALCHUwdTABAREA/9oACAEBAAAAAAAAAAAAAAAA"
  };
  g_autofree char *path = test_temp_path ("picture");

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autofree char *url = g_strconcat ("data:image/png;base64,", headers[i], NULL);
      g_autoptr (JsonNode) node = pb_json_string (url);
      g_autoptr (GError) error = NULL;
      gsize length;
      g_autofree guchar *bytes = g_base64_decode (headers[i], &length);

      g_assert_true (g_file_set_contents (path, (char *) bytes, (gssize) length, NULL));
      g_assert_null (pb_picture_embed (path, &error));
      g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
      g_assert_null (pb_picture_trace (node, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pb_adapters_init (pb_games);
  if (!oversized_cap_memory ())
    g_test_message ("Memory is not capped in this build");

  for (const Oversized *file = oversized_files; file->name != NULL; file++)
    {
      g_autofree char *name = g_strconcat ("/limits/", file->name, NULL);

      g_test_add_data_func (name, file, test_refusal);
    }
  g_test_add_func ("/limits/large-file-at-the-limits", test_large_file_at_the_limits);
  g_test_add_func ("/limits/large-layouts-at-the-limit", test_large_layouts_at_the_limit);
  g_test_add_func ("/limits/large-file-with-other-numbers", test_large_file_with_other_numbers);
  g_test_add_func ("/limits/small-file-names-the-place", test_small_file_names_the_place);
  g_test_add_func ("/limits/middle-of-a-long-list", test_middle_of_a_long_list);
  g_test_add_func ("/limits/long-spellings-at-the-limit", test_long_spellings_at_the_limit);
  g_test_add_func ("/limits/first-level-tells-the-format", test_first_level_tells_the_format);
  g_test_add_func ("/limits/version-comes-first", test_version_comes_first);
  g_test_add_func ("/limits/picture", test_picture);
  return g_test_run ();
}
