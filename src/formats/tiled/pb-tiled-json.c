#include "pb-tiled-json.h"

#include "pb-keys.h"
#include "pb-param.h"

#include <glib/gi18n-lib.h>

static const PbChoice layer_types[] = {
  [PB_TILED_TILES] = { "tilelayer" },
  [PB_TILED_GROUP] = { "group" },
  [PB_TILED_OBJECTS] = { "objectgroup" },
  [PB_TILED_PICTURE] = { "imagelayer" },
  { NULL },
};

gboolean
pb_tiled_json_recognise (JsonNode *json)
{
  return pb_keys_get (json, "layers") != NULL
         && (pb_keys_get (json, "tilesets") != NULL || pb_keys_get (json, "tilewidth") != NULL);
}

/* NULL if there is none. */
static const char *
get_text (const PbReader *reader, const char *key)
{
  return pb_json_text (pb_reader_member (reader, key).node);
}

static double
get_number (const PbReader *reader, const char *key, double fallback)
{
  return pb_reader_has (reader, key) ? pb_reader_number (reader, key) : fallback;
}

static gboolean
get_bool (const PbReader *reader, const char *key, gboolean fallback)
{
  return pb_reader_has (reader, key) ? pb_reader_bool (reader, key) : fallback;
}

/* Tiled before 1.2 writes them as an object, and later ones as a list. NULL if there are none. */
static JsonNode *
get_properties (const PbReader *reader)
{
  JsonNode *properties = pb_reader_member (reader, "properties").node;
  PbJsonMembers members = pb_json_members (properties);
  const char *name;

  return pb_json_length (properties) > 0 || pb_json_next (&members, &name, NULL) ? properties
                                                                                 : NULL;
}

static guint32
read_gid (const PbReader *reader)
{
  gint64 gid = pb_reader_int64 (reader, NULL);

  if (gid < 0 || gid > G_MAXUINT32)
    pb_reader_fail_expected (reader, _ ("a tile’s number"));
  return (guint32) gid;
}

static void
read_size (const PbReader *reader, const PbTiledMap *map, gboolean is_infinite)
{
  g_autoptr (GError) error = NULL;

  if (!pb_tiled_map_check_size (map, get_number (reader, "width", map->target->cols),
                                get_number (reader, "height", map->target->rows), is_infinite,
                                &error))
    pb_reader_fail (reader, "%s", error->message);
}

static void
read_tileset (const PbReader *reader, PbTiledMap *map)
{
  PbReader tiles = pb_reader_member (reader, "tiles");
  g_autoptr (GError) error = NULL;
  PbTiledTileset *tileset = pb_tiled_map_add_tileset (
    map, pb_reader_int (reader, "firstgid", 1, PB_TILED_GID_MASK), get_text (reader, "name"),
    &error);

  if (tileset == NULL)
    {
      pb_reader_fail (reader, "%s", error->message);
      return;
    }

  pb_tiled_map_add_tileset_path (map, tileset, get_text (reader, "source"));
  pb_tiled_map_add_tileset_path (map, tileset, get_text (reader, "image"));
  tileset->has_properties = get_properties (reader) != NULL;
  for (guint i = 0; i < pb_json_length (tiles.node); i++)
    {
      PbReader tile = pb_reader_element (&tiles, i);

      tileset->has_properties |= get_properties (&tile) != NULL;
    }
}

static void
read_tiles (const PbReader *reader, const PbTiledMap *map, PbTiledLayer *layer)
{
  PbReader data = pb_reader_member (reader, "data");
  const char *encoding = get_text (reader, "encoding");
  g_autoptr (GError) error = NULL;

  read_size (reader, map, pb_reader_has (reader, "chunks"));
  if (pb_json_text (data.node) != NULL)
    pb_tiled_map_decode_layer (map, layer, pb_json_text (data.node),
                               encoding != NULL ? encoding : "csv",
                               get_text (reader, "compression"), &error);
  else
    {
      for (guint i = 0; i < pb_reader_length (&data); i++)
        {
          PbReader element = pb_reader_element (&data, i);
          guint32 gid = read_gid (&element);

          g_array_append_val (layer->gids, gid);
        }
      pb_tiled_map_check_layer (map, layer, &error);
    }

  if (error != NULL)
    pb_reader_fail (&data, "%s", error->message);
}

static void
read_objects (const PbReader *reader, PbTiledLayer *layer)
{
  PbReader objects = pb_reader_member (reader, "objects");

  for (guint i = 0; i < pb_reader_length (&objects); i++)
    {
      PbReader object = pb_reader_element (&objects, i);
      PbReader tile = pb_reader_member (&object, "gid");
      guint32 gid = tile.node != NULL ? read_gid (&tile) : PB_TILED_EMPTY_GID;

      g_array_append_val (layer->gids, gid);
    }
}

static PbTiledLook
read_look (const PbReader *reader, const PbTiledMap *map)
{
  return (PbTiledLook){
    .is_hidden = !get_bool (reader, "visible", TRUE) || get_number (reader, "opacity", 1) == 0,
    .offset_x = get_number (reader, "offsetx", 0) + get_number (reader, "x", 0) * map->tile_width,
    .offset_y = get_number (reader, "offsety", 0) + get_number (reader, "y", 0) * map->tile_height,
  };
}

/* Those of @holder, which is the map or @group. */
static void
read_layers (const PbReader *holder, const PbTiledLayer *group, PbTiledMap *map)
{
  PbReader layers = pb_reader_member (holder, "layers");

  for (guint i = 0; i < pb_reader_length (&layers); i++)
    {
      PbReader reader = pb_reader_element (&layers, i);
      PbTiledLayerKind kind = pb_reader_choice (&reader, "type", layer_types);
      g_autoptr (GError) error = NULL;
      PbTiledLayer *layer = pb_tiled_map_add_layer (map, group, kind, get_text (&reader, "name"),
                                                    read_look (&reader, map), &error);

      if (layer == NULL)
        {
          pb_reader_fail (&reader, "%s", error->message);
          return;
        }

      layer->has_properties = get_properties (&reader) != NULL;
      if (kind == PB_TILED_TILES)
        read_tiles (&reader, map, layer);
      else if (kind == PB_TILED_GROUP)
        read_layers (&reader, layer, map);
      else if (kind == PB_TILED_OBJECTS)
        read_objects (&reader, layer);
    }
}

void
pb_tiled_json_read (const PbReader *root, PbTiledMap *map)
{
  PbReader tilesets = pb_reader_member (root, "tilesets");
  JsonNode *properties = get_properties (root);

  read_size (root, map, get_bool (root, "infinite", FALSE));
  map->orientation = g_strdup (get_text (root, "orientation"));
  map->tile_width = get_number (root, "tilewidth", map->target->tile_pixels);
  map->tile_height = get_number (root, "tileheight", map->target->tile_pixels);
  map->properties = properties != NULL ? json_node_ref (properties) : NULL;

  for (guint i = 0; i < pb_reader_length (&tilesets); i++)
    {
      PbReader tileset = pb_reader_element (&tilesets, i);

      read_tileset (&tileset, map);
    }
  /* A program that writes a map may leave the tileset out. */
  if (map->tilesets->len == 0)
    pb_tiled_map_add_tileset (map, 1, map->target->tileset_name, NULL);

  read_layers (root, NULL, map);
}
