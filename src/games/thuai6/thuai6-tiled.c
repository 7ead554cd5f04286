#include "thuai6-tiled.h"

#include "pb-keys.h"
#include "thuai6-new-level.h"
#include "thuai6-tiled-picture.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#define PICTURE_NAME "thuai6-tiles.png"
#define N_CELLS (THUAI6_SIDE * THUAI6_SIDE)
#define LAYER_BYTES (sizeof (guint32[N_CELLS]))
/* The top four bits of a tile's number say how it is flipped and turned. */
#define GID_MASK 0x0fffffffU
#define EMPTY_GID 0

static gboolean
recognise (const PbSource *source)
{
  return pb_keys_get (source->json, "layers") != NULL
         && (pb_keys_get (source->json, "tilesets") != NULL
             || pb_keys_get (source->json, "tilewidth") != NULL);
}

static gboolean
has_text (const PbReader *reader, const char *key, const char *text)
{
  const char *found = pb_json_text (pb_keys_get (reader->node, key));

  return found != NULL && g_ascii_strcasecmp (found, text) == 0;
}

static void
fail_length (const PbReader *data)
{
  pb_reader_fail (data, _ ("a layer has %d tiles, since a map is 50x50"), N_CELLS);
}

static void
read_array (const PbReader *data, guint32 *gids)
{
  if (pb_reader_length (data) != N_CELLS)
    fail_length (data);

  for (guint i = 0; i < pb_reader_length (data); i++)
    {
      PbReader element = pb_reader_element (data, i);
      gint64 gid = pb_reader_int64 (&element, NULL);

      if (gid < 0 || gid > G_MAXUINT32)
        pb_reader_fail_expected (&element, _ ("a tile’s number"));
      gids[i] = (guint32) gid;
    }
}

static void
read_csv (const PbReader *data, guint32 *gids)
{
  g_auto (GStrv) fields = g_strsplit (pb_reader_string (data, NULL), ",", N_CELLS + 1);

  if (g_strv_length (fields) != N_CELLS)
    fail_length (data);

  for (int i = 0; i < N_CELLS && !pb_reader_failed (data); i++)
    {
      guint64 gid = EMPTY_GID;

      if (!g_ascii_string_to_unsigned (g_strstrip (fields[i]), 10, 0, G_MAXUINT32, &gid, NULL))
        pb_reader_fail (data, _ ("value %d is not a tile’s number"), i + 1);
      gids[i] = (guint32) gid;
    }
}

/* Returns whether @bytes unpack to exactly a layer. */
static gboolean
inflate_layer (GZlibCompressorFormat format, const guchar *bytes, gsize length, guint32 *gids)
{
  g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (format);
  g_autoptr (GError) error = NULL;
  gsize n_read;
  gsize n_written;

  return g_converter_convert (G_CONVERTER (inflater), bytes, length, gids, LAYER_BYTES,
                              G_CONVERTER_INPUT_AT_END, &n_read, &n_written, &error)
           == G_CONVERTER_FINISHED
         && n_written == LAYER_BYTES;
}

static void
read_base64 (const PbReader *layer, const PbReader *data, guint32 *gids)
{
  PbReader compression = pb_reader_member (layer, "compression");
  const char *method = compression.node != NULL ? pb_reader_string (&compression, NULL) : "";
  gsize length;
  g_autofree guchar *bytes = g_base64_decode (pb_reader_string (data, NULL), &length);

  if (g_str_equal (method, "zlib") || g_str_equal (method, "gzip"))
    {
      if (!inflate_layer (g_str_equal (method, "zlib") ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB
                                                       : G_ZLIB_COMPRESSOR_FORMAT_GZIP,
                          bytes, length, gids))
        pb_reader_fail (data, _ ("this does not unpack to %d tiles"), N_CELLS);
    }
  else if (*method != '\0')
    pb_reader_fail (&compression, _ ("this compression cannot be read; in Tiled, set the tile "
                                     "layer format to CSV, zlib or gzip"));
  else if (length != LAYER_BYTES)
    fail_length (data);
  else
    memcpy (gids, bytes, length);

  for (int i = 0; i < N_CELLS; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);
}

/* The first number of each tileset. */
static GArray *
read_first_gids (const PbReader *root)
{
  PbReader tilesets = pb_reader_member (root, "tilesets");
  GArray *firsts = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < pb_reader_length (&tilesets); i++)
    {
      PbReader tileset = pb_reader_element (&tilesets, i);
      int first = pb_reader_int (&tileset, "firstgid", 1, GID_MASK);

      g_array_append_val (firsts, first);
    }
  return firsts;
}

/* A tile's code is its place in its tileset. */
static int
get_code (const GArray *first_gids, int gid)
{
  int first = 1;

  for (guint i = 0; i < first_gids->len; i++)
    if (g_array_index (first_gids, int, i) <= gid)
      first = MAX (first, g_array_index (first_gids, int, i));
  return gid == EMPTY_GID ? THUAI6_LAND : gid - first;
}

static void
read_layer (const PbReader *layer, const GArray *first_gids, Thuai6Map *map)
{
  PbReader data = pb_reader_member (layer, "data");
  guint32 gids[N_CELLS] = { 0 };

  if (pb_reader_has (layer, "chunks"))
    pb_reader_fail (layer, _ ("the map is infinite; in Tiled, turn that off and make it 50x50"));
  else if (has_text (layer, "encoding", "base64"))
    read_base64 (layer, &data, gids);
  else if (pb_json_text (data.node) != NULL)
    read_csv (&data, gids);
  else
    read_array (&data, gids);

  for (int i = 0; i < N_CELLS && !pb_reader_failed (layer); i++)
    {
      PbCell cell = { i % THUAI6_SIDE, i / THUAI6_SIDE };
      int code = get_code (first_gids, (int) (gids[i] & GID_MASK));
      g_autofree char *name = NULL;

      if (code >= THUAI6_N_CODES)
        {
          name = pb_game_name_cell (&thuai6_game, cell);
          pb_reader_fail (&data, _ ("the tile at %s is not among the first 16 of its tileset"),
                          name);
        }
      map->codes[cell.row][cell.col] = code;
    }
}

static void
read_tiled (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  PbReader layers = pb_reader_member (root, "layers");
  g_autoptr (GArray) first_gids = read_first_gids (root);
  int width = pb_reader_int (root, "width", 0, G_MAXINT);
  int height = pb_reader_int (root, "height", 0, G_MAXINT);
  gboolean has_layer = FALSE;
  Thuai6Map map = { 0 };
  PbLevel *level;

  if (width != THUAI6_SIDE || height != THUAI6_SIDE)
    pb_reader_fail (root, _ ("this Tiled map is %dx%d, and a THUAI6 map is 50x50"), width, height);

  for (guint i = 0; i < pb_reader_length (&layers) && !has_layer; i++)
    {
      PbReader layer = pb_reader_element (&layers, i);

      if ((has_layer = has_text (&layer, "type", "tilelayer")))
        read_layer (&layer, first_gids, &map);
    }

  if (!has_layer)
    pb_reader_fail (&layers, _ ("there is no tile layer outside a group"));
  if (pb_reader_failed (root) || (level = thuai6_level_new_for_map (&map, root->error)) == NULL)
    return;

  g_ptr_array_add (levels, level);
  if (pb_reader_length (&layers) > 1)
    g_ptr_array_add (
      source->remarks,
      g_strdup (_ ("Only the first tile layer was read; the others were left out.")));
}

static void
append_layer (GString *text, const Thuai6Map *map)
{
  g_string_append_printf (text,
                          "    {\n"
                          "      \"type\": \"tilelayer\", \"id\": 1, \"name\": \"map\",\n"
                          "      \"x\": 0, \"y\": 0, \"width\": %d, \"height\": %d,\n"
                          "      \"opacity\": 1, \"visible\": true,\n"
                          "      \"data\": [",
                          THUAI6_SIDE, THUAI6_SIDE);
  for (int i = 0; i < N_CELLS; i++)
    g_string_append_printf (text, "%s%s%d", i > 0 ? "," : "",
                            i % THUAI6_SIDE == 0 ? "\n        " : "",
                            map->codes[i / THUAI6_SIDE][i % THUAI6_SIDE] + 1);
  g_string_append (text, "\n      ]\n    }\n");
}

static void
append_tileset (GString *text)
{
  g_string_append_printf (text,
                          "    {\n"
                          "      \"firstgid\": 1, \"name\": \"thuai6\",\n"
                          "      \"image\": \"" PICTURE_NAME "\",\n"
                          "      \"imagewidth\": %d, \"imageheight\": %d,\n"
                          "      \"tilewidth\": %d, \"tileheight\": %d,\n"
                          "      \"tilecount\": %d, \"columns\": %d,\n"
                          "      \"margin\": 0, \"spacing\": 0,\n"
                          "      \"tiles\": [",
                          THUAI6_PICTURE_WIDTH, THUAI6_PICTURE_HEIGHT, THUAI6_TILE_PIXELS,
                          THUAI6_TILE_PIXELS, THUAI6_N_CODES, THUAI6_TILES_PER_ROW);
  for (int code = 0; code < THUAI6_N_CODES; code++)
    g_string_append_printf (text, "%s\n        {\"id\": %d, \"type\": \"%s\"}", code > 0 ? "," : "",
                            code, thuai6_palette[code].label);
  g_string_append (text, "\n      ]\n    }\n");
}

/* Laid out by hand, so that a row of the map is a line of the file. */
static char *
write_tiled (const PbLevel *level)
{
  const Thuai6Level *body = pb_level_get_body (level);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text,
                          "{\n"
                          "  \"type\": \"map\", \"version\": \"1.10\",\n"
                          "  \"orientation\": \"orthogonal\", \"renderorder\": \"right-down\",\n"
                          "  \"width\": %d, \"height\": %d, \"infinite\": false,\n"
                          "  \"tilewidth\": %d, \"tileheight\": %d,\n"
                          "  \"nextlayerid\": 2, \"nextobjectid\": 1,\n"
                          "  \"layers\": [\n",
                          THUAI6_SIDE, THUAI6_SIDE, THUAI6_TILE_PIXELS, THUAI6_TILE_PIXELS);
  append_layer (text, &body->map);
  g_string_append (text, "  ],\n  \"tilesets\": [\n");
  append_tileset (text);
  g_string_append (text, "  ]\n}\n");
  return g_string_free (text, FALSE);
}

const PbFormat thuai6_tiled_format = {
  .id = "tiled",
  .title = N_ ("Tiled map"),
  .summary = N_ ("A folder of Tiled JSON files and their tileset"),
  .recognise = recognise,
  .read = read_tiled,
  .outline = { .sizes = { { "width" }, { "height" }, { "layers", PB_SIZE_LAYERS } },
               .max_side = THUAI6_SIDE },
  .write_level = write_tiled,
  .extension = "json",
  .write_companion = thuai6_tiled_write_picture,
  .companion_name = PICTURE_NAME,
  .carried_keys = (const char *const[]){ "map", NULL },
};
