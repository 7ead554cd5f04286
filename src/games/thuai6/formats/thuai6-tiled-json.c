#include "thuai6-tiled-json.h"

#include "pb-keys.h"
#include "thuai6-tiled-picture.h"

#include <glib/gi18n-lib.h>

static const PbChoice layer_types[] = {
  [THUAI6_TILED_TILES] = { "tilelayer" },
  [THUAI6_TILED_GROUP] = { "group" },
  [THUAI6_TILED_OBJECTS] = { "objectgroup" },
  [THUAI6_TILED_PICTURE] = { "imagelayer" },
  { NULL },
};

gboolean
thuai6_tiled_json_recognise (JsonNode *json)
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
read_size (const PbReader *reader, gboolean is_infinite)
{
  g_autoptr (GError) error = NULL;

  if (!thuai6_tiled_check_size (get_number (reader, "width", THUAI6_SIDE),
                                get_number (reader, "height", THUAI6_SIDE), is_infinite, &error))
    pb_reader_fail (reader, "%s", error->message);
}

static void
read_tileset (const PbReader *reader, Thuai6TiledMap *map)
{
  PbReader tiles = pb_reader_member (reader, "tiles");
  g_autoptr (GError) error = NULL;
  Thuai6TiledTileset *tileset = thuai6_tiled_map_add_tileset (
    map, pb_reader_int (reader, "firstgid", 1, THUAI6_TILED_GID_MASK), get_text (reader, "name"),
    &error);

  if (tileset == NULL)
    {
      pb_reader_fail (reader, "%s", error->message);
      return;
    }

  thuai6_tiled_tileset_add_path (tileset, get_text (reader, "source"));
  thuai6_tiled_tileset_add_path (tileset, get_text (reader, "image"));
  tileset->has_properties = get_properties (reader) != NULL;
  for (guint i = 0; i < pb_json_length (tiles.node); i++)
    {
      PbReader tile = pb_reader_element (&tiles, i);

      tileset->has_properties |= get_properties (&tile) != NULL;
    }
}

static void
read_tiles (const PbReader *reader, Thuai6TiledLayer *layer)
{
  PbReader data = pb_reader_member (reader, "data");
  const char *encoding = get_text (reader, "encoding");
  g_autoptr (GError) error = NULL;

  read_size (reader, pb_reader_has (reader, "chunks"));
  if (pb_json_text (data.node) != NULL)
    thuai6_tiled_layer_decode (layer, pb_json_text (data.node), encoding != NULL ? encoding : "csv",
                               get_text (reader, "compression"), &error);
  else
    {
      for (guint i = 0; i < pb_reader_length (&data); i++)
        {
          PbReader element = pb_reader_element (&data, i);
          guint32 gid = read_gid (&element);

          g_array_append_val (layer->gids, gid);
        }
      thuai6_tiled_layer_check_length (layer, &error);
    }

  if (error != NULL)
    pb_reader_fail (&data, "%s", error->message);
}

static void
read_objects (const PbReader *reader, Thuai6TiledLayer *layer)
{
  PbReader objects = pb_reader_member (reader, "objects");

  for (guint i = 0; i < pb_reader_length (&objects); i++)
    {
      PbReader object = pb_reader_element (&objects, i);
      PbReader tile = pb_reader_member (&object, "gid");
      guint32 gid = tile.node != NULL ? read_gid (&tile) : THUAI6_TILED_EMPTY_GID;

      g_array_append_val (layer->gids, gid);
    }
}

static Thuai6TiledLook
read_look (const PbReader *reader, const Thuai6TiledMap *map)
{
  return (Thuai6TiledLook){
    .is_hidden = !get_bool (reader, "visible", TRUE) || get_number (reader, "opacity", 1) == 0,
    .offset_x = get_number (reader, "offsetx", 0) + get_number (reader, "x", 0) * map->tile_width,
    .offset_y = get_number (reader, "offsety", 0) + get_number (reader, "y", 0) * map->tile_height,
  };
}

/* Those of @holder, which is the map or @group. */
static void
read_layers (const PbReader *holder, const Thuai6TiledLayer *group, Thuai6TiledMap *map)
{
  PbReader layers = pb_reader_member (holder, "layers");

  for (guint i = 0; i < pb_reader_length (&layers); i++)
    {
      PbReader reader = pb_reader_element (&layers, i);
      Thuai6TiledLayerKind kind = pb_reader_choice (&reader, "type", layer_types);
      g_autoptr (GError) error = NULL;
      Thuai6TiledLayer *layer = thuai6_tiled_map_add_layer (
        map, group, kind, get_text (&reader, "name"), read_look (&reader, map), &error);

      if (layer == NULL)
        {
          pb_reader_fail (&reader, "%s", error->message);
          return;
        }

      layer->has_properties = get_properties (&reader) != NULL;
      if (kind == THUAI6_TILED_TILES)
        read_tiles (&reader, layer);
      else if (kind == THUAI6_TILED_GROUP)
        read_layers (&reader, layer, map);
      else if (kind == THUAI6_TILED_OBJECTS)
        read_objects (&reader, layer);
    }
}

void
thuai6_tiled_json_read (const PbReader *root, Thuai6TiledMap *map)
{
  PbReader tilesets = pb_reader_member (root, "tilesets");
  JsonNode *properties = get_properties (root);

  read_size (root, get_bool (root, "infinite", FALSE));
  map->orientation = g_strdup (get_text (root, "orientation"));
  map->tile_width = get_number (root, "tilewidth", THUAI6_TILE_PIXELS);
  map->tile_height = get_number (root, "tileheight", THUAI6_TILE_PIXELS);
  map->properties = properties != NULL ? json_node_ref (properties) : NULL;

  for (guint i = 0; i < pb_reader_length (&tilesets); i++)
    {
      PbReader tileset = pb_reader_element (&tilesets, i);

      read_tileset (&tileset, map);
    }
  /* A program that writes a map may leave the tileset out. */
  if (map->tilesets->len == 0)
    thuai6_tiled_map_add_tileset (map, 1, THUAI6_TILESET_NAME, NULL);

  read_layers (root, NULL, map);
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
  for (int i = 0; i < THUAI6_TILED_N_CELLS; i++)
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
                          "      \"firstgid\": 1, \"name\": \"" THUAI6_TILESET_NAME "\",\n"
                          "      \"image\": \"" THUAI6_TILESET_PICTURE_STEM ".png\",\n"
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

static void
append_properties (GString *text, const PbLevel *level)
{
  JsonNode *properties = pb_json_get (pb_level_get_params (level), THUAI6_TILED_PROPERTIES_KEY);
  g_autofree char *line = properties != NULL ? pb_json_write_line (properties) : NULL;

  if (line != NULL)
    g_string_append_printf (text, "  \"properties\": %s,\n", line);
}

/* Laid out by hand, so that a row of the map is a line of the file. */
char *
thuai6_tiled_json_write (const PbLevel *level)
{
  const Thuai6Level *body = pb_level_get_body (level);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text,
                          "{\n"
                          "  \"type\": \"map\", \"version\": \"1.10\",\n"
                          "  \"orientation\": \"orthogonal\", \"renderorder\": \"right-down\",\n"
                          "  \"width\": %d, \"height\": %d, \"infinite\": false,\n"
                          "  \"tilewidth\": %d, \"tileheight\": %d,\n"
                          "  \"nextlayerid\": 2, \"nextobjectid\": 1,\n",
                          THUAI6_SIDE, THUAI6_SIDE, THUAI6_TILE_PIXELS, THUAI6_TILE_PIXELS);
  append_properties (text, level);
  g_string_append (text, "  \"layers\": [\n");
  append_layer (text, &body->map);
  g_string_append (text, "  ],\n  \"tilesets\": [\n");
  append_tileset (text);
  g_string_append (text, "  ]\n}\n");
  return g_string_free (text, FALSE);
}
