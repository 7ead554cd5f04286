/* Reading Tiled's maps. Texts are written with ' for ", and with $ for each layer's tiles. */

#include "pb-export.h"
#include "support.h"
#include "thuai6-level.h"

#include <gio/gio.h>

#define N_CELLS 2500

#define TMX(content)                                                                               \
  "<map width='50' height='50' tilewidth='32' tileheight='32'>\n" content "</map>"
#define TMX_OURS "<tileset firstgid='1' source='../art/thuai6.tsx'/>\n"

#define TMJ(tilesets, layers)                                                                      \
  "{'width': 50, 'height': 50, 'tilewidth': 32, 'tileheight': 32, 'tilesets': [" tilesets "],"     \
  " 'layers': [" layers "]}"
#define TMJ_OURS "{'firstgid': 1, 'source': '../art/thuai6.tsx'}"

/* Each of @layers, which has "|" between them, gives the first tiles of a "$". The rest are empty.
 */
static PbImport *
import (const char *template, const char *layers, GError **error)
{
  g_autoptr (GString) text = g_string_new (template);
  g_auto (GStrv) starts = g_strsplit (layers, "|", -1);
  gboolean is_tmx = *template == '<';

  for (guint i = 0; starts[i] != NULL; i++)
    {
      g_auto (GStrv) given = g_strsplit (starts[i], ",", -1);
      g_autoptr (GString) tiles = g_string_new (is_tmx ? "<data encoding='csv'>"
                                                       : "'type': 'tilelayer', 'data': [");

      g_string_append (tiles, starts[i]);
      for (guint k = g_strv_length (given); k < N_CELLS; k++)
        g_string_append (tiles, ",0");
      g_string_append (tiles, is_tmx ? "</data>" : "]");
      g_assert_cmpuint (g_string_replace (text, "$", tiles->str, 1), ==, 1);
    }
  return pb_import_text (pb_games, g_strdelimit (text->str, "'", '"'), NULL, error);
}

static char *
join_remarks (const PbImport *result)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < result->remarks->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", (char *) result->remarks->pdata[i]);
  return g_string_free (text, FALSE);
}

/* One map in both of Tiled's spellings. */
typedef struct
{
  const char *name;
  const char *texts[2];
  const char *layers;
  const char *cells; /* how the top row begins, or NULL if the map is refused */
  const char *said;  /* all the remarks, or a part of the error */
  const char *not_played;
} Case;

static const Case cases[] = {
  { "top-wins",
    { TMX (TMX_OURS "<layer>$</layer><layer>$</layer>"), TMJ (TMJ_OURS, "{$}, {$}") },
    "7,7,7,0|0,1,8,16",
    "607F0",
    "" },
  { "hidden",
    { TMX (TMX_OURS "<layer name='old' visible='0'>$</layer><layer>$</layer>"
                    "<layer name='clear' opacity='0'>$</layer>"),
      TMJ (TMJ_OURS,
           "{$, 'name': 'old', 'visible': false}, {$, 'opacity': 0.5}, {$, 'name': 'clear', "
           "'opacity': 0}") },
    "9,9|7|8,8,8",
    "600",
    "The hidden layer “old” was left out. The hidden layer “clear” was left out." },
  { "groups",
    { TMX (TMX_OURS "<group><group><layer>$</layer></group></group><layer>$</layer><group "
                    "visible='0'><layer name='a'>$</layer></group>"),
      TMJ (TMJ_OURS,
           "{'type': 'group', 'layers': [{'type': 'group', 'layers': [{$}]}]},"
           "{$}, {'type': 'group', 'visible': false, "
           "'layers': [{$, 'name': 'a'}]}") },
    "7,7|0,8|9,9,9",
    "670",
    "The hidden layer “a” was left out." },
  { "other-tileset",
    { TMX ("<tileset firstgid='1' source='flowers.tsx'/><tileset firstgid='41' name='Cells'>"
           "<image source='thuai6-tiles.png'/></tileset><layer>$</layer><layer>$</layer>"),
      TMJ ("{'firstgid': 1, 'source': 'flowers.tsx'},"
           "{'firstgid': 41, 'name': 'Cells', 'image': 'thuai6-tiles.png'}",
           "{$}, {$}") },
    "48,7,47|7,40",
    "7060",
    "The tiles of “flowers.tsx” are no THUAI6 cells and were left out." },
  { "renamed-tileset",
    { TMX ("<tileset firstgid='1' name='a'/><tileset firstgid='5' name='b'/><layer>$</layer>"),
      TMJ ("{'firstgid': 1, 'name': 'a'}, {'firstgid': 5, 'name': 'b'}", "{$}") },
    "11",
    "60",
    "The tiles of “b” were taken for the cell codes 0 to F, in their order." },
  { "two-unknown-tilesets",
    { TMX ("<tileset firstgid='1' name='a'/><tileset firstgid='5' name='b'/><layer>$</layer>"),
      TMJ ("{'firstgid': 1, 'name': 'a'}, {'firstgid': 5, 'name': 'b'}", "{$}") },
    "1,11",
    NULL,
    "from “a” and “b”" },
  { "other-layers",
    { TMX (TMX_OURS "<layer name='a'><properties><property name='p'/></properties>"
                    "$</layer>"
                    "<imagelayer name='sketch'><image source='s.png'/></imagelayer>"
                    "<objectgroup name='notes'><object><text>Hi</text></object></objectgroup>"),
      TMJ (
        TMJ_OURS,
        "{$, 'name': 'a', 'properties': [{'name': 'p'}]}, {'type': 'imagelayer', 'name': 'sketch'},"
        "{'type': 'objectgroup', 'name': 'notes', "
        "'objects': [{'id': 1}]}") },
    "7",
    "60",
    "The properties of the layer “a” were left out. The layer “sketch” is no tile layer and was "
    "left out. The layer “notes” is no tile layer and was left out." },
  { "tiles-as-objects",
    { TMX (TMX_OURS "<layer>$</layer><objectgroup name='loot'><object gid='16'/></objectgroup>"),
      TMJ (TMJ_OURS,
           "{$}, {'type': 'objectgroup', 'name': 'loot',"
           " 'objects': [{'gid': 16}]}") },
    "7",
    "60",
    "The layer “loot” is no tile layer and was left out.",
    "tiles placed as objects" },
  { "hexagonal",
    { "<map orientation='hexagonal'>" TMX_OURS "<layer>$</layer></map>",
      "{'orientation': 'hexagonal', 'tilewidth': 8, 'layers': [{$}]}" },
    "7",
    "60",
    "",
    "hexagonal grid" },
  { "shifted",
    { TMX (TMX_OURS "<group offsetx='10'><layer name='a' offsetx='10'>$</layer></group>"),
      TMJ (TMJ_OURS,
           "{'type': 'group', 'offsetx': 10, 'layers': [{$, 'name': 'a', 'offsetx': 10}]}") },
    "7",
    NULL,
    "layer “a”: an offset" },
  { "seventeenth-tile",
    { TMX (TMX_OURS "<layer>$</layer>"), TMJ (TMJ_OURS, "{$}") },
    "1,17",
    NULL,
    "x 0, y 1" },
  { "nothing-visible",
    { TMX (TMX_OURS "<layer visible='0'>$</layer>"), TMJ (TMJ_OURS, "{$, 'visible': false}") },
    "7",
    NULL,
    "no visible tile layer" },
  { "layer-of-another-shape",
    { TMX (TMX_OURS "<layer width='25' height='100'>$</layer>"),
      TMJ (TMJ_OURS, "{$, 'width': 25, 'height': 100}") },
    "7",
    NULL,
    "25x100" },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;

  for (guint i = 0; i < G_N_ELEMENTS (expected->texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PbImport) result = import (expected->texts[i], expected->layers, &error);
      g_autoptr (JsonNode) json = NULL;
      g_autofree char *remarks = NULL;
      g_autofree char *cells = NULL;
      const PbLevel *level;

      if (expected->cells == NULL)
        {
          g_assert_null (result);
          test_assert_contains (error->message, expected->said);
          continue;
        }

      g_assert_no_error (error);
      level = pb_pack_get_level (result->pack, 0);
      json = pb_level_dup_data (level);
      cells = g_strndup (pb_json_text (pb_json_lookup (json, "map.0")), strlen (expected->cells));
      remarks = join_remarks (result);
      g_assert_cmpstr (cells, ==, expected->cells);
      g_assert_cmpstr (remarks, ==, expected->said);
      g_assert_cmpstr (pb_level_get_not_played (level, 0), ==, expected->not_played);
    }
}

/* Every row has all 16 codes, and no two neighbouring rows or columns are alike. */
static guint32
code_at (int i)
{
  return (3 * (i / 50) + i % 50) % 16;
}

/* Land is left empty, and every other tile is flipped. */
static guint32
gid_at (int i, guint32 first_gid)
{
  return code_at (i) == 0 ? 0 : (first_gid + code_at (i)) | (i % 2 == 0 ? 0xa0000000U : 0);
}

static void
assert_holds_pattern (const PbImport *result)
{
  const Thuai6Level *body = pb_level_get_body (pb_pack_get_level (result->pack, 0));

  for (int i = 0; i < N_CELLS; i++)
    g_assert_cmpuint (body->map.codes[i / 50][i % 50], ==, code_at (i));
}

static void
assert_pattern (const char *before, const char *data, const char *after)
{
  g_autofree char *text = g_strconcat (before, data, after, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PbImport) result = import (text, "", &error);

  g_assert_no_error (error);
  g_assert_cmpuint (result->remarks->len, ==, 0);
  assert_holds_pattern (result);
}

static void
assert_encoding (const char *encoding, const char *compression, const char *data)
{
  g_autofree char *tmx = g_strdup_printf (
    "<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n<map>"
    "<tileset firstgid='101' name='thuai6'/><layer><data encoding='%s' compression='%s'>\r\n   ",
    encoding, compression);
  g_autofree char *tmj = g_strdup_printf (
    "{'tilesets': [{'firstgid': 101, 'name': 'thuai6'}], 'layers': [{'type': 'tilelayer',"
    " 'encoding': '%s', 'compression': '%s', 'data': '",
    encoding, compression);

  assert_pattern (tmx, data, "\r\n  </data></layer></map>\r\n");
  assert_pattern (tmj, data, "'}]}");
}

static char *
pack_base64 (const guint32 *gids, gsize size, GZlibCompressorFormat format)
{
  g_autoptr (GZlibCompressor) deflater = g_zlib_compressor_new (format, -1);
  guchar packed[10000];
  gsize n_read;
  gsize n_written;

  g_converter_convert (G_CONVERTER (deflater), gids, size, packed, sizeof packed,
                       G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
  return g_base64_encode (packed, n_written);
}

static void
test_encodings (void)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autofree char *plain = NULL;
  g_autofree char *zlib = NULL;
  g_autofree char *gzip = NULL;
  guint32 gids[N_CELLS];

  for (int i = 0; i < N_CELLS; i++)
    {
      g_string_append_printf (csv, "%s%u", i > 0 ? ", " : "", gid_at (i, 101));
      if (gid_at (i, 101) == 0)
        g_string_append (xml, "<tile/>\n");
      else
        g_string_append_printf (xml, "<tile gid='%u'/>\n", gid_at (i, 101));
      gids[i] = GUINT32_TO_LE (gid_at (i, 101));
    }
  plain = g_base64_encode ((const guchar *) gids, sizeof gids);
  zlib = pack_base64 (gids, sizeof gids, G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gzip = pack_base64 (gids, sizeof gids, G_ZLIB_COMPRESSOR_FORMAT_GZIP);

  assert_pattern ("{'tilesets': [{'firstgid': 101}], 'layers': [{'type': 'tilelayer', 'data': [",
                  csv->str, "]}]}");
  assert_pattern ("<map><tileset firstgid='101'/><layer><data>", xml->str, "</data></layer></map>");
  assert_encoding ("csv", "", csv->str);
  assert_encoding ("base64", "", plain);
  assert_encoding ("base64", "zlib", zlib);
  assert_encoding ("base64", "gzip", gzip);
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import (text, "", &error));
  test_assert_contains (error->message, message);
}

static GString *
write_csv (void)
{
  GString *csv = g_string_new (NULL);

  for (int i = 0; i < N_CELLS; i++)
    g_string_append_printf (csv, "%d%s", code_at (i) == 0 ? -1 : (gint32) gid_at (i, 0),
                            i % 50 < 49 ? "," : "\r\n");
  return csv;
}

static void
test_csv_title (void)
{
  static const char *const titles[] = { "Level-1; final [v2]\r\n\r\n", "50,50\n,,,\n",
                                        "Yard,,,,\nx0,x1,x2\n" };
  g_autoptr (GString) csv = write_csv ();

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *text = g_strconcat (titles[i], csv->str, NULL);
      g_autoptr (PbImport) result = pb_import_text (pb_games, text, NULL, NULL);

      assert_holds_pattern (result);
      g_assert_cmpuint (result->remarks->len, ==, 1);
      test_assert_contains (result->remarks->pdata[0], "begins in line 3");
    }
}

static void
test_csv_wrong_cell (void)
{
  static const char *const cells[] = { "n/a", "#REF!", "6.5", "-", "" };

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      g_autoptr (GString) csv = write_csv ();
      gssize start = strchr (csv->str, '\n') + 1 - csv->str;

      g_string_erase (csv, start, (gssize) strcspn (csv->str + start, ","));
      g_string_insert (csv, start, cells[i]);
      assert_refused (csv->str, "line 2, column 1: this is neither");
      g_string_prepend (csv, "Yard\n");
      assert_refused (csv->str, "line 3, column 1: this is neither");
    }
}

static void
test_csv (void)
{
  g_autoptr (GString) csv = write_csv ();

  assert_pattern ("", csv->str, "");
  assert_pattern ("", g_strdelimit (csv->str, ",", ';'), "\r\n");

  g_string_append (csv, "6;6\r\n");
  assert_refused (csv->str, "line 51, column 1: this is row 51");
  g_string_prepend (csv, "6;");
  assert_refused (csv->str, "line 1, column 1: this row has 51 cells");
  g_string_replace (csv, "6;-1;", "16;", 1);
  assert_refused (csv->str, "line 1, column 1: this is neither");
}

static void
test_errors (void)
{
#define DATA(members) TMJ (TMJ_OURS, "{'type': 'tilelayer', " members "}")
  static const char *const errors[][2] = {
    { "{'width': 40, 'height': 50, 'tilewidth': 8, 'layers': []}", "40x50" },
    { DATA ("'data': [1, 2]"), "/layers/0/data: a layer has 2500 tiles" },
    { DATA ("'data': '1, 2'"), "2500 tiles" },
    { DATA ("'chunks': []"), "infinite" },
    { DATA ("'encoding': 'base64', 'data': 'AAAA'"), "2500 tiles" },
    { DATA ("'encoding': 'base64', 'compression': 'zlib', 'data': ''"), "unpack" },
    { DATA ("'encoding': 'base64', 'compression': 'zstd', 'data': 'AAAA'"), "“zstd”" },
    { "<?xml version='1.0'?>\n<map width='40' height='50'/>", "line 2: this Tiled map is 40x50" },
    { "<map width='30' height='20' infinite='1'/>", "infinite" },
    { TMX ("<layer>\n<data encoding='base64' compression='zstd'>\nAAAA\n</data></layer>"),
      "line 3: the compression “zstd” cannot be read" },
    { TMX ("<layer><data>\n<tile/></data></layer>"), "line 2: a layer has 2500 tiles" },
    { TMX ("<layer><data><tile gid='-1'/></data></layer>"), "“gid” is not a tile’s number" },
    { TMX ("<layer opacity='half'/>"), "“opacity” is not a number" },
    { TMX ("<voxels/>"), "line 2: a Tiled map has no element “voxels”" },
    { "<map>\n<layer>\n<data encoding='csv'>1,1", "XML is damaged" },
    { "<tileset name='thuai6' tilewidth='32'/>", "looks like a tileset" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    assert_refused (errors[i][0], errors[i][1]);
}

/* The JSON is what Tiled 1.8 exports for this TMX. */
static void
test_properties (void)
{
  static const char tmx[] = TMX (
    "<properties><property name='author' value='A &amp; B'/>"
    "<property name='door' type='class'><properties>"
    "<property name='n' type='int' value='3'/></properties></property>"
    "<property name='final' type='bool' value='true'/>"
    "<property name='note'>one\ntwo</property>"
    "<property name='par' type='float' value='1.5'/></properties>" TMX_OURS "<layer>$</layer>");
  static const char json[] = "[{'name': 'author', 'type': 'string', 'value': 'A & B'},"
                             " {'name': 'door', 'type': 'class', 'value': {'n': 3}},"
                             " {'name': 'final', 'type': 'bool', 'value': true},"
                             " {'name': 'note', 'type': 'string', 'value': 'one\\ntwo'},"
                             " {'name': 'par', 'type': 'float', 'value': 1.5}]";
  g_autoptr (PbImport) first = import (tmx, "7", NULL);
  g_autofree char *saved = pb_pack_write (first->pack, NULL);
  g_autoptr (PbImport) opened = pb_import_text (pb_games, saved, NULL, NULL);
  g_autofree char *text = pb_export_find_format (&thuai6_game, "tiled", NULL)
                            ->write_level (pb_pack_get_level (opened->pack, 0), NULL);
  g_autoptr (JsonNode) exported = pb_json_parse (text, NULL);
  g_autoptr (PbImport) again = pb_import_text (pb_games, text, NULL, NULL);

  test_assert_json (exported, "properties", json);
  test_assert_data (pb_pack_get_level (again->pack, 0), "tiledProperties", json);
}

static void
test_shared_case (gconstpointer name)
{
  g_autofree char *folder = test_case_path ("tiled");
  g_autofree char *path = NULL;
  g_autofree char *expected_path = NULL;
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (PbPack) expected = NULL;

  if (folder == NULL)
    return;

  path = g_build_filename (folder, name, NULL);
  expected_path = g_build_filename (folder, "expected.json", NULL);
  pack = test_load_pack (path, NULL);
  expected = test_load_pack (expected_path, NULL);
  g_assert_true (pb_grid_level_equal (pb_level_get_body (pb_pack_get_level (pack, 0)),
                                      pb_level_get_body (pb_pack_get_level (expected, 0))));
}

int
main (int argc, char **argv)
{
  static const char *const files[] = { "default.tmx", "two-layers.tmj", "group.tmj", "export.csv",
                                       "foreign-tile.tmj" };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/thuai6/tiled/map/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_strconcat ("/thuai6/tiled/file/", files[i], NULL);

      g_test_add_data_func (path, files[i], test_shared_case);
    }
  g_test_add_func ("/thuai6/tiled/encodings", test_encodings);
  g_test_add_func ("/thuai6/tiled/csv", test_csv);
  g_test_add_func ("/thuai6/tiled/csv-title", test_csv_title);
  g_test_add_func ("/thuai6/tiled/csv-wrong-cell", test_csv_wrong_cell);
  g_test_add_func ("/thuai6/tiled/errors", test_errors);
  g_test_add_func ("/thuai6/tiled/properties", test_properties);
  return g_test_run ();
}
