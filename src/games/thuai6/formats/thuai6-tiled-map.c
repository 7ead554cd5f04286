#include "thuai6-tiled-map.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define MAX_LAYERS 256
#define MAX_TILESETS 256

static void
tileset_free (gpointer data)
{
  Thuai6TiledTileset *tileset = data;

  g_free (tileset->name);
  g_free (tileset);
}

static void
layer_free (gpointer data)
{
  Thuai6TiledLayer *layer = data;

  g_free (layer->name);
  g_array_unref (layer->gids);
  g_free (layer);
}

Thuai6TiledMap *
thuai6_tiled_map_new (void)
{
  Thuai6TiledMap *map = g_new0 (Thuai6TiledMap, 1);

  map->tilesets = g_ptr_array_new_with_free_func (tileset_free);
  map->layers = g_ptr_array_new_with_free_func (layer_free);
  return map;
}

void
thuai6_tiled_map_free (Thuai6TiledMap *map)
{
  g_free (map->orientation);
  g_ptr_array_unref (map->tilesets);
  g_ptr_array_unref (map->layers);
  g_clear_pointer (&map->properties, json_node_unref);
  g_free (map);
}

gboolean
thuai6_tiled_check_size (double width, double height, gboolean is_infinite, GError **error)
{
  if (is_infinite)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("the map is infinite; in Tiled, turn that off and make it 50x50"));
  else if (width != THUAI6_SIDE || height != THUAI6_SIDE)
    g_set_error (error, PB_ERROR,
                 MAX (width, height) > THUAI6_SIDE ? PB_ERROR_LIMIT : PB_ERROR_INVALID,
                 _ ("this Tiled map is %gx%g, and a THUAI6 map is 50x50"), width, height);
  else
    return TRUE;
  return FALSE;
}

static gboolean
is_our_name (const char *name)
{
  return g_ascii_strcasecmp (name, THUAI6_TILESET_NAME) == 0
         || g_ascii_strcasecmp (name, THUAI6_TILESET_PICTURE_STEM) == 0;
}

Thuai6TiledTileset *
thuai6_tiled_map_add_tileset (Thuai6TiledMap *map,
                              guint32 first_gid,
                              const char *name,
                              GError **error)
{
  Thuai6TiledTileset *tileset;

  if (map->tilesets->len == MAX_TILESETS)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit is %d tilesets"), MAX_TILESETS);
      return NULL;
    }

  tileset = g_new0 (Thuai6TiledTileset, 1);
  tileset->first_gid = first_gid;
  tileset->name = pb_text_printable (name != NULL ? name : "");
  tileset->is_ours = is_our_name (tileset->name);
  g_ptr_array_add (map->tilesets, tileset);
  return tileset;
}

void
thuai6_tiled_tileset_add_path (Thuai6TiledTileset *tileset, const char *path)
{
  g_autofree char *stem = NULL;

  if (path == NULL)
    return;

  stem = pb_file_dup_stem (path);
  tileset->is_ours |= is_our_name (stem);
  if (*tileset->name == '\0')
    {
      g_autofree char *file = g_path_get_basename (path);

      g_free (tileset->name);
      tileset->name = pb_text_printable (file);
    }
}

Thuai6TiledLayer *
thuai6_tiled_map_add_layer (Thuai6TiledMap *map,
                            const Thuai6TiledLayer *group,
                            Thuai6TiledLayerKind kind,
                            const char *name,
                            Thuai6TiledLook look,
                            GError **error)
{
  Thuai6TiledLayer *layer;

  if (map->layers->len == MAX_LAYERS)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit is %d layers"), MAX_LAYERS);
      return NULL;
    }

  if (group != NULL)
    {
      look.is_hidden |= group->look.is_hidden;
      look.offset_x += group->look.offset_x;
      look.offset_y += group->look.offset_y;
    }

  layer = g_new0 (Thuai6TiledLayer, 1);
  layer->kind = kind;
  layer->name = pb_text_printable (name != NULL ? name : "");
  layer->look = look;
  layer->gids = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_ptr_array_add (map->layers, layer);
  return layer;
}

static gboolean
fail_length (GError **error)
{
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("a layer has %d tiles, since a map is 50x50"),
               THUAI6_TILED_N_CELLS);
  return FALSE;
}

gboolean
thuai6_tiled_layer_check_length (const Thuai6TiledLayer *layer, GError **error)
{
  return layer->gids->len == THUAI6_TILED_N_CELLS || fail_length (error);
}

static gboolean
decode_csv (const char *text, guint32 *gids, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", THUAI6_TILED_N_CELLS + 1);

  if (g_strv_length (fields) != THUAI6_TILED_N_CELLS)
    return fail_length (error);

  for (int i = 0; i < THUAI6_TILED_N_CELLS; i++)
    {
      guint64 gid;

      if (!g_ascii_string_to_unsigned (g_strstrip (fields[i]), 10, 0, G_MAXUINT32, &gid, NULL))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("value %d is not a tile’s number"),
                       i + 1);
          return FALSE;
        }
      gids[i] = (guint32) gid;
    }
  return TRUE;
}

static gboolean
decode_base64 (const char *text, const char *compression, guint32 *gids, GError **error)
{
  const gsize size = sizeof (guint32[THUAI6_TILED_N_CELLS]);
  gsize length;
  g_autofree guchar *bytes = g_base64_decode (text, &length);

  if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    {
      g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (
        g_str_equal (compression, "zlib") ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB
                                          : G_ZLIB_COMPRESSOR_FORMAT_GZIP);
      gsize n_read;
      gsize n_written;

      if (g_converter_convert (G_CONVERTER (inflater), bytes, length, gids, size,
                               G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL)
            != G_CONVERTER_FINISHED
          || n_read != length || n_written != size)
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("this does not unpack to %d tiles"),
                       THUAI6_TILED_N_CELLS);
          return FALSE;
        }
    }
  else if (*compression != '\0')
    {
      g_autofree char *name = pb_text_printable (compression);

      g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("the compression “%s” cannot be read; in Tiled’s map properties, set the "
                      "tile layer format to CSV, zlib or gzip"),
                   name);
      return FALSE;
    }
  else if (length != size)
    return fail_length (error);
  else
    memcpy (gids, bytes, size);

  for (int i = 0; i < THUAI6_TILED_N_CELLS; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);
  return TRUE;
}

gboolean
thuai6_tiled_layer_decode (Thuai6TiledLayer *layer,
                           const char *text,
                           const char *encoding,
                           const char *compression,
                           GError **error)
{
  guint32 gids[THUAI6_TILED_N_CELLS];
  gboolean is_decoded = FALSE;

  if (g_ascii_strcasecmp (encoding, "csv") == 0)
    is_decoded = decode_csv (text, gids, error);
  else if (g_ascii_strcasecmp (encoding, "base64") == 0)
    is_decoded = decode_base64 (text, compression != NULL ? compression : "", gids, error);
  else
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("the layer’s encoding is neither “csv” nor “base64”"));

  if (is_decoded)
    g_array_append_vals (layer->gids, gids, THUAI6_TILED_N_CELLS);
  return is_decoded;
}
