#include "thuai6-tiled-write.h"

#include "thuai6-tiled-level.h"
#include "thuai6-tiled-picture.h"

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
thuai6_tiled_json_write (const PbLevel *level, const PbWriting *writing)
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
