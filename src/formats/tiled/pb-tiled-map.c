#include "pb-tiled-map.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_LAYERS 256
#define MAX_TILESETS 256

static void
tileset_free (gpointer data)
{
  PbTiledTileset *tileset = data;

  g_free (tileset->name);
  g_free (tileset);
}

static void
layer_free (gpointer data)
{
  PbTiledLayer *layer = data;

  g_free (layer->name);
  g_array_unref (layer->gids);
  g_free (layer);
}

PbTiledMap *
pb_tiled_map_new (const PbTiledTarget *target)
{
  PbTiledMap *map = g_new0 (PbTiledMap, 1);

  map->target = target;
  map->tilesets = g_ptr_array_new_with_free_func (tileset_free);
  map->layers = g_ptr_array_new_with_free_func (layer_free);
  return map;
}

void
pb_tiled_map_free (PbTiledMap *map)
{
  g_free (map->orientation);
  g_ptr_array_unref (map->tilesets);
  g_ptr_array_unref (map->layers);
  g_clear_pointer (&map->properties, json_node_unref);
  g_free (map);
}

gboolean
pb_tiled_map_check_size (const PbTiledMap *map,
                         double width,
                         double height,
                         gboolean is_infinite,
                         GError **error)
{
  const PbTiledTarget *target = map->target;

  if (is_infinite)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("the map is infinite; in Tiled, turn that off and make it %dx%d"), target->cols,
                 target->rows);
  else if (width != target->cols || height != target->rows)
    g_set_error (error, PB_ERROR,
                 width > target->cols || height > target->rows ? PB_ERROR_LIMIT : PB_ERROR_INVALID,
                 /* Translators: %s is a game's title. */
                 _ ("this Tiled map is %gx%g, and a %s map is %dx%d"), width, height,
                 target->game_title, target->cols, target->rows);
  else
    return TRUE;
  return FALSE;
}

static gboolean
is_our_name (const PbTiledMap *map, const char *name)
{
  return g_ascii_strcasecmp (name, map->target->tileset_name) == 0
         || g_ascii_strcasecmp (name, map->target->picture_name) == 0;
}

PbTiledTileset *
pb_tiled_map_add_tileset (PbTiledMap *map, guint32 first_gid, const char *name, GError **error)
{
  PbTiledTileset *tileset;

  if (map->tilesets->len == MAX_TILESETS)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit is %d tilesets"), MAX_TILESETS);
      return NULL;
    }

  tileset = g_new0 (PbTiledTileset, 1);
  tileset->first_gid = first_gid;
  tileset->name = pb_text_printable (name != NULL ? name : "");
  tileset->is_ours = is_our_name (map, tileset->name);
  g_ptr_array_add (map->tilesets, tileset);
  return tileset;
}

void
pb_tiled_map_add_tileset_path (const PbTiledMap *map, PbTiledTileset *tileset, const char *path)
{
  g_autofree char *stem = NULL;

  if (path == NULL)
    return;

  stem = pb_file_dup_stem (path);
  tileset->is_ours |= is_our_name (map, stem);
  if (*tileset->name == '\0')
    {
      g_autofree char *file = g_path_get_basename (path);

      g_free (tileset->name);
      tileset->name = pb_text_printable (file);
    }
}

PbTiledLayer *
pb_tiled_map_add_layer (PbTiledMap *map,
                        const PbTiledLayer *group,
                        PbTiledLayerKind kind,
                        const char *name,
                        PbTiledLook look,
                        GError **error)
{
  PbTiledLayer *layer;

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

  layer = g_new0 (PbTiledLayer, 1);
  layer->kind = kind;
  layer->name = pb_text_printable (name != NULL ? name : "");
  layer->look = look;
  layer->gids = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_ptr_array_add (map->layers, layer);
  return layer;
}

static gboolean
fail_length (const PbTiledMap *map, GError **error)
{
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("a layer has %d tiles, since a map is %dx%d"),
               (int) pb_tiled_map_count_cells (map), map->target->cols, map->target->rows);
  return FALSE;
}

gboolean
pb_tiled_map_check_layer (const PbTiledMap *map, const PbTiledLayer *layer, GError **error)
{
  return layer->gids->len == pb_tiled_map_count_cells (map) || fail_length (map, error);
}

static gboolean
decode_csv (const PbTiledMap *map, const char *text, guint32 *gids, GError **error)
{
  int n_cells = (int) pb_tiled_map_count_cells (map);
  g_auto (GStrv) fields = g_strsplit (text, ",", n_cells + 1);

  if ((int) g_strv_length (fields) != n_cells)
    return fail_length (map, error);

  for (int i = 0; i < n_cells; i++)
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
decode_base64 (const PbTiledMap *map,
               const char *text,
               const char *compression,
               guint32 *gids,
               GError **error)
{
  int n_cells = (int) pb_tiled_map_count_cells (map);
  gsize size = n_cells * sizeof (guint32);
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
                       n_cells);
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
    return fail_length (map, error);
  else
    memcpy (gids, bytes, size);

  for (int i = 0; i < n_cells; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);
  return TRUE;
}

gboolean
pb_tiled_map_decode_layer (const PbTiledMap *map,
                           PbTiledLayer *layer,
                           const char *text,
                           const char *encoding,
                           const char *compression,
                           GError **error)
{
  g_autofree guint32 *gids = g_new0 (guint32, pb_tiled_map_count_cells (map));
  gboolean is_decoded = FALSE;

  if (g_ascii_strcasecmp (encoding, "csv") == 0)
    is_decoded = decode_csv (map, text, gids, error);
  else if (g_ascii_strcasecmp (encoding, "base64") == 0)
    is_decoded = decode_base64 (map, text, compression != NULL ? compression : "", gids, error);
  else
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("the layer’s encoding is neither “csv” nor “base64”"));

  if (is_decoded)
    g_array_append_vals (layer->gids, gids, pb_tiled_map_count_cells (map));
  return is_decoded;
}
