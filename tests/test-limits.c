/* Each limit is refused by name within 1 GiB of memory. bench-limits.c has the times. */

#include "oversized.h"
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
    ("{'testCases': [{'id': 'a', 'actions': [], 'expectedState': {},"
     "'initialState': {'grid': '3x3'}}], 'screen': {'grid': '1080x1920'}, 'text': '"),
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
  g_test_add_func ("/limits/picture", test_picture);
  return g_test_run ();
}
