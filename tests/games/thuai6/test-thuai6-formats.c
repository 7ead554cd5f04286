/* The server's map file in all its spellings, and the exports. */

#include "pb-error.h"
#include "pb-export.h"
#include "support.h"
#include "thuai6-new-level.h"

#include <cairo.h>
#include <string.h>

#define FALLS_BACK "built-in map"

/* Every row has all 16 codes, and no two neighbouring rows or columns are alike. */
static int
code_at (int row, int col)
{
  return (3 * row + col) % 16;
}

static Thuai6Map
make_pattern (void)
{
  Thuai6Map map;

  for (int i = 0; i < 2500; i++)
    map.codes[i / 50][i % 50] = code_at (i / 50, i % 50);
  return map;
}

typedef struct
{
  const char *name;
  const char *tokens; /* of the 16 codes, split by spaces */
  const char *between;
  const char *row_start;
  const char *row_end;
  const char *head;
  const char *tail;
  const char *remark; /* NULL if the server reads it */
} Spelling;

#define HEX "0 1 2 3 4 5 6 7 8 9 A B C D E F"
#define LOWER "0 1 2 3 4 5 6 7 8 9 a b c d e f"
#define DECIMAL "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"

static const Spelling spellings[] = {
  { "hex", HEX, " ", "", "\n", "", "" },
  { "decimal", DECIMAL, " ", "", " \n", "", "" },
  { "mixed", "0 1 2 3 4 5 6 07 8 9 A 11 C 13 E 15", " ", "", "\n", "", "" },
  { "crlf", HEX, " ", "", "\r\n", "", "" },
  { "lowercase", LOWER, " ", "", "\n", "", "", "lowercase" },
  { "padded", "0 1 2 3 4 5 6 7 8 9 0A 0B 0C 0D 0E 0F", " ", "", "\n", "", "", FALLS_BACK },
  { "tabs", DECIMAL, "\t", "", "\n", "", "", FALLS_BACK },
  { "commas", DECIMAL, ",", "", "\n", "", "", FALLS_BACK },
  { "unseparated", HEX, "", "", "\n", "", "", FALLS_BACK },
  { "unseparated-lowercase", LOWER, "", "", "\n", "", "", FALLS_BACK },
  { "double-spaces", HEX, "  ", "", "\n", "", "", FALLS_BACK },
  { "leading-space", HEX, " ", " ", "\n", "", "", FALLS_BACK },
  { "blank-lines", HEX, " ", "", "\n\n", "", "", FALLS_BACK },
  { "more-tokens", HEX, " ", "", " 6 6\n", "", "", "left out, first in line 1." },
  { "more-lines", HEX, " ", "", "\n", "", "The \"end\"\n", "left out, first in line 51." },
  { "array", DECIMAL, ", ", "  { ", " },\n", "{\n", "};\n", FALLS_BACK },
  { "array-rows", DECIMAL, ",", "{", "},\n", "", "", FALLS_BACK },
  { "array-on-one-line", DECIMAL, ",", "{", "},", "{", "}", FALLS_BACK },
  { "declaration", DECIMAL, ", ", "{ ", " }, // row\n",
    "/// <summary>50 {x} 50</summary>\nclass MapInfo {\n"
    "public static uint[,] map = new uint[50, 50] { /* {1} */\n",
    "};\n}\n", FALLS_BACK },
  { "json", DECIMAL, ",", "[", "],\n", "[", "]", FALLS_BACK },
};

static GString *
spell (const Spelling *spelling)
{
  g_auto (GStrv) tokens = g_strsplit (spelling->tokens, " ", -1);
  GString *text = g_string_new (spelling->head);

  for (int i = 0; i < 2500; i++)
    g_string_append_printf (text, "%s%s%s", i % 50 == 0 ? spelling->row_start : spelling->between,
                            tokens[code_at (i / 50, i % 50)],
                            i % 50 == 49 ? spelling->row_end : "");
  return g_string_append (text, spelling->tail);
}

static void
assert_imports_pattern (const char *text, const char *remark)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbImport) import = pb_import_text (pb_games, text, NULL, &error);
  Thuai6Map pattern = make_pattern ();
  const Thuai6Level *body;

  g_assert_no_error (error);
  g_assert_true (pb_pack_get_game (import->pack) == &thuai6_game);
  body = pb_level_get_body (pb_pack_get_level (import->pack, 0));
  g_assert_cmpmem (&body->map, sizeof body->map, &pattern, sizeof pattern);

  g_assert_cmpuint (import->remarks->len, ==, remark != NULL);
  if (remark != NULL)
    test_assert_contains (import->remarks->pdata[0], remark);
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pb_import_text (pb_games, text, NULL, &error));
  test_assert_contains (error->message, message);
}

static void
test_spelling (gconstpointer data)
{
  const Spelling *spelling = data;
  g_autoptr (GString) text = spell (spelling);

  assert_imports_pattern (text->str, spelling->remark);
}

/* In the server's own spelling a line has 100 bytes. */
static void
test_errors (void)
{
  g_autoptr (GString) text = spell (&spellings[0]);

  g_string_truncate (text, 4999);
  assert_imports_pattern (text->str, NULL);
  g_string_truncate (text, 4900);
  assert_refused (text->str, "line 49: the map ends after row 49");
  g_string_erase (text, 600, 2);
  assert_refused (text->str, "line 7: the row ends after token 49");
  g_string_overwrite (text, 208, "G");
  assert_refused (text->str, "line 3, token 5: “G”");
  g_string_insert (text, 102, "16 ");
  assert_refused (text->str, "line 2, token 2: “16”");
}

static void
assert_spelling_refused (const Spelling *spelling, const char *message)
{
  g_autoptr (GString) text = spell (spelling);

  assert_refused (text->str, message);
}

/* Only a file that the server crops is cropped. */
static void
test_nothing_is_discarded (void)
{
  g_autoptr (GString) twice = spell (&(Spelling){ "", DECIMAL, ",", "{", "},\n", "", "" });
  g_autoptr (GString) lettered = spell (&(Spelling){ "", HEX, ",", "{", "},\n", "", "" });

  assert_spelling_refused (&(Spelling){ "", DECIMAL, ",", "", ",6\n", "", "" },
                           "line 1: there are cells beyond");
  g_string_append (twice, twice->str);
  assert_refused (twice->str, "line 51: there are cells beyond");
  assert_imports_pattern (lettered->str, FALLS_BACK);
}

/* These count tiles from 1, so as a server's map they would be one code too high. */
static void
test_other_tables (void)
{
  static const char *const frames[][3] = {
    { "return {\n  tilewidth = 32,\n  data = {\n", "}\n}\n", "saved as TMX or JSON" },
    { "{\"tilewidth\": 32, \"layers\": [{\"data\": [\n", "", "line 52" },
    { "<level>\n", "</level>\n", "no format" },
    { "a=1\nb=2\nc=3\nd=4\ne=5\nf=6\ng=7\nh=8\ndata=\n", "", "no format" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    assert_spelling_refused (&(Spelling){ "", DECIMAL, ",", "", ",\n", frames[i][0], frames[i][1] },
                             frames[i][2]);
}

static void
test_leaves_other_text (void)
{
  g_autoptr (PbImport) board = pb_import_text (pb_games, "BBRBB\nBGBBT\nBBVBB\n", NULL, NULL);
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  g_autofree char *cut_short = pb_json_write (json);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (pb_pack_get_game (board->pack)->id, ==, "match3");

  cut_short[strlen (cut_short) / 2] = '\0';
  g_assert_null (pb_import_text (pb_games, cut_short, NULL, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_SYNTAX);
}

/* Returns the folder, in which the level is "pattern". */
static char *
export_pattern (const char *format)
{
  Thuai6Map map = make_pattern ();
  g_autoptr (PbLevel) unnamed = thuai6_level_new_for_map (&map, NULL);
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) empty = pb_pack_new (&thuai6_game);
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (PbExport) export = NULL;
  char *folder = test_temp_path (format);

  g_ptr_array_add (levels, pb_level_with_text (unnamed, "id", "pattern"));
  pack = pb_pack_with_levels (empty, levels);
  export = pb_export_new (pack, pb_export_find_format (&thuai6_game, format, NULL), NULL, NULL,
                          NULL);
  g_assert_true (pb_export_write (export, &(PbOutput){ .path = folder }, NULL, NULL, NULL));
  return folder;
}

static void
test_export (void)
{
  g_autofree char *folder = export_pattern ("thuai6-map");
  g_autofree char *path = g_build_filename (folder, "pattern.txt", NULL);
  g_autofree char *text = test_read_file (path);
  g_autoptr (GString) expected = spell (&spellings[0]);

  g_assert_cmpstr (text, ==, expected->str);
}

static void
test_tiled_export (void)
{
  g_autofree char *folder = export_pattern ("tiled");
  g_autofree char *path = g_build_filename (folder, "pattern.json", NULL);
  g_autofree char *picture_path = g_build_filename (folder, "thuai6-tiles.png", NULL);
  g_autofree char *text = test_read_file (path);
  g_autoptr (JsonNode) json = pb_json_parse (text, NULL);
  g_autoptr (PbImport) import = pb_import_path (pb_games, folder, NULL);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (picture_path);

  assert_imports_pattern (text, NULL);
  g_assert_cmpuint (import->remarks->len, ==, 0);
  test_assert_json (json, "layers.0.data.51", "5");
  test_assert_json (json, "tilesets.0.image", "'thuai6-tiles.png'");
  test_assert_json (json, "tilesets.0.imagewidth", "256");
  test_assert_json (json, "tilesets.0.imageheight", "64");

  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 256);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, 64);
  cairo_surface_destroy (picture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *path = g_strconcat ("/thuai6/map/spelling/", spellings[i].name, NULL);

      g_test_add_data_func (path, &spellings[i], test_spelling);
    }
  g_test_add_func ("/thuai6/map/errors", test_errors);
  g_test_add_func ("/thuai6/map/nothing-is-discarded", test_nothing_is_discarded);
  g_test_add_func ("/thuai6/map/other-tables", test_other_tables);
  g_test_add_func ("/thuai6/map/leaves-other-text", test_leaves_other_text);
  g_test_add_func ("/thuai6/map/export", test_export);
  g_test_add_func ("/thuai6/tiled/export", test_tiled_export);
  return g_test_run ();
}
