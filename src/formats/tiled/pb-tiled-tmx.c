#include "pb-tiled-tmx.h"

#include "pb-error.h"
#include "pb-param.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_DEPTH 32
#define MAX_PROPERTIES 10000

/* What an element is to the map. */
typedef enum
{
  ROLE_OTHER,
  ROLE_DOCUMENT,
  ROLE_MAP,
  ROLE_TILESET, /* or anything inside one */
  ROLE_LAYER,
  ROLE_DATA,
  ROLE_PROPERTIES, /* the map's own, at any depth */
  ROLE_PROPERTY,
} Role;

/* An element that is open. */
typedef struct
{
  Role role;
  int line;
  PbTiledTileset *tileset;
  PbTiledLayer *layer;
  JsonNode *json; /* a property, which it owns, or what properties are added to */
  GString *text;  /* only where it counts */
  char *encoding;
  char *compression;
} Element;

typedef struct
{
  PbTiledMap *map;
  Element elements[MAX_DEPTH + 1];
  int depth;
  int n_properties;
  gboolean has_root;
} Parser;

/* The attributes of a start tag. The first failure is kept, so code reads on. */
typedef struct
{
  const char *name;
  const char **keys;
  const char **values;
  GError **error;
} Tag;

static const PbChoice layer_tags[] = {
  [PB_TILED_TILES] = { "layer" },
  [PB_TILED_GROUP] = { "group" },
  [PB_TILED_OBJECTS] = { "objectgroup" },
  [PB_TILED_PICTURE] = { "imagelayer" },
  { NULL },
};

gboolean
pb_tiled_tmx_recognise (const char *text)
{
  return text[strspn (text, " \t\r\n")] == '<' && strstr (text, "<map") != NULL;
}

static gboolean
is (const Tag *tag, const char *name)
{
  return g_str_equal (tag->name, name);
}

/* NULL if there is none. */
static const char *
get_text (const Tag *tag, const char *key)
{
  for (int i = 0; tag->keys[i] != NULL; i++)
    if (g_str_equal (tag->keys[i], key))
      return tag->values[i];
  return NULL;
}

static double
get_number (const Tag *tag, const char *key, double fallback)
{
  const char *text = get_text (tag, key);
  double number = fallback;

  if (text != NULL && !pb_text_parse_number (text, &number) && *tag->error == NULL)
    g_set_error (tag->error, PB_ERROR, PB_ERROR_INVALID, _ ("“%s” is not a number"), key);
  return number;
}

static guint32
get_gid (const Tag *tag, const char *key, guint32 least)
{
  const char *text = get_text (tag, key);
  guint64 gid = least;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, least, G_MAXUINT32, &gid, NULL)
      && *tag->error == NULL)
    g_set_error (tag->error, PB_ERROR, PB_ERROR_INVALID, _ ("“%s” is not a tile’s number"), key);
  return (guint32) gid;
}

static void
add_gid (PbTiledLayer *layer, const Tag *tag)
{
  guint32 gid = get_gid (tag, "gid", PB_TILED_EMPTY_GID);

  g_array_append_val (layer->gids, gid);
}

static void
check_size (const PbTiledMap *map, const Tag *tag)
{
  double width = get_number (tag, "width", map->target->cols);
  double height = get_number (tag, "height", map->target->rows);
  gboolean is_infinite = get_number (tag, "infinite", 0) != 0;

  if (*tag->error == NULL)
    pb_tiled_map_check_size (map, width, height, is_infinite, tag->error);
}

static void
fail_unexpected (const Tag *tag)
{
  g_set_error (tag->error, PB_ERROR, PB_ERROR_INVALID, _ ("a Tiled map has no element “%s” here"),
               tag->name);
}

static Element
open_map (Parser *parser, const Tag *tag)
{
  if (!is (tag, "map") || parser->has_root)
    {
      fail_unexpected (tag);
      return (Element){ ROLE_OTHER };
    }

  parser->has_root = TRUE;
  check_size (parser->map, tag);
  parser->map->orientation = g_strdup (get_text (tag, "orientation"));
  parser->map->tile_width = get_number (tag, "tilewidth", parser->map->target->tile_pixels);
  parser->map->tile_height = get_number (tag, "tileheight", parser->map->target->tile_pixels);
  return (Element){ ROLE_MAP };
}

static Element
open_tileset (PbTiledMap *map, const Tag *tag)
{
  guint32 first_gid = get_gid (tag, "firstgid", 1);
  Element element = { ROLE_TILESET };

  if (*tag->error == NULL)
    element.tileset = pb_tiled_map_add_tileset (map, first_gid, get_text (tag, "name"), tag->error);
  if (element.tileset != NULL)
    pb_tiled_map_add_tileset_path (map, element.tileset, get_text (tag, "source"));
  return element;
}

static Element
open_layer (PbTiledMap *map, const PbTiledLayer *group, const Tag *tag)
{
  int kind = pb_choices_find (layer_tags, tag->name);
  Element element = { ROLE_LAYER };
  PbTiledLook look;

  if (kind < 0)
    {
      fail_unexpected (tag);
      return element;
    }

  look = (PbTiledLook){
    .is_hidden = get_number (tag, "visible", 1) == 0 || get_number (tag, "opacity", 1) == 0,
    .offset_x = get_number (tag, "offsetx", 0) + get_number (tag, "x", 0) * map->tile_width,
    .offset_y = get_number (tag, "offsety", 0) + get_number (tag, "y", 0) * map->tile_height,
  };
  if (kind == PB_TILED_TILES)
    check_size (map, tag);
  if (*tag->error == NULL)
    element.layer = pb_tiled_map_add_layer (map, group, kind, get_text (tag, "name"), look,
                                            tag->error);
  return element;
}

static Element
open_in_map (PbTiledMap *map, const Tag *tag)
{
  if (is (tag, "tileset"))
    return open_tileset (map, tag);
  if (is (tag, "editorsettings"))
    return (Element){ ROLE_OTHER };
  if (!is (tag, "properties"))
    return open_layer (map, NULL, tag);

  if (map->properties == NULL)
    map->properties = pb_json_array ();
  return (Element){ ROLE_PROPERTIES, .json = map->properties };
}

static Element
open_in_tileset (const PbTiledMap *map, PbTiledTileset *tileset, const Tag *tag)
{
  if (is (tag, "image"))
    pb_tiled_map_add_tileset_path (map, tileset, get_text (tag, "source"));
  tileset->has_properties |= is (tag, "property");
  return (Element){ ROLE_TILESET, .tileset = tileset };
}

static Element
open_in_layer (PbTiledMap *map, PbTiledLayer *layer, const Tag *tag)
{
  if (is (tag, "properties"))
    layer->has_properties = TRUE;
  else if (layer->kind == PB_TILED_GROUP)
    return open_layer (map, layer, tag);
  else if (layer->kind == PB_TILED_TILES && is (tag, "data"))
    return (Element){ ROLE_DATA, .layer = layer, .text = g_string_new (NULL),
                      .encoding = g_strdup (get_text (tag, "encoding")),
                      .compression = g_strdup (get_text (tag, "compression")) };
  else if (layer->kind == PB_TILED_OBJECTS && is (tag, "object"))
    add_gid (layer, tag);
  else if (layer->kind != PB_TILED_PICTURE)
    fail_unexpected (tag);
  return (Element){ ROLE_OTHER };
}

static Element
open_in_data (const PbTiledMap *map, PbTiledLayer *layer, const Tag *tag)
{
  if (!is (tag, "tile"))
    fail_unexpected (tag);
  else
    add_gid (layer, tag);

  if (layer->gids->len > pb_tiled_map_count_cells (map) && *tag->error == NULL)
    pb_tiled_map_check_layer (map, layer, tag->error);
  return (Element){ ROLE_OTHER };
}

/* The value that a property of @type has in Tiled's JSON. */
static JsonNode *
convert_value (const char *type, const char *text)
{
  static const char *const number_types[] = { "int", "float", "object", NULL };
  double number;

  if (g_str_equal (type, "class"))
    return pb_json_object ();
  if (g_str_equal (type, "list"))
    return pb_json_array ();
  if (g_str_equal (type, "bool"))
    return pb_json_bool (*text != '\0' && !g_str_equal (text, "0") && !g_str_equal (text, "false"));
  if (g_strv_contains (number_types, type) && pb_text_parse_number (text, &number))
    return pb_json_number (number);
  return pb_json_string (text);
}

/* A property of the map, a member of a class or an item of a list. */
static Element
open_property (Parser *parser, const Tag *tag)
{
  const char *type = get_text (tag, "type") != NULL ? get_text (tag, "type") : "string";
  const char *value = get_text (tag, "value");
  Element element = { ROLE_PROPERTY, .json = pb_json_object () };

  if (get_text (tag, "name") != NULL)
    pb_json_set (element.json, "name", pb_json_string (get_text (tag, "name")));
  if (get_text (tag, "propertytype") != NULL)
    pb_json_set (element.json, "propertytype", pb_json_string (get_text (tag, "propertytype")));
  pb_json_set (element.json, "type", pb_json_string (type));
  pb_json_set (element.json, "value", convert_value (type, value != NULL ? value : ""));

  /* Text of several lines is the element's content. */
  if (value == NULL && pb_json_text (pb_json_get (element.json, "value")) != NULL)
    element.text = g_string_new (NULL);

  if (++parser->n_properties > MAX_PROPERTIES)
    g_set_error (tag->error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit is %d properties"),
                 MAX_PROPERTIES);
  return element;
}

static Element
open_in_property (Parser *parser, JsonNode *value, const Tag *tag)
{
  if (is (tag, "properties") && JSON_NODE_HOLDS_OBJECT (value))
    return (Element){ ROLE_PROPERTIES, .json = value };
  if (is (tag, "item") && JSON_NODE_HOLDS_ARRAY (value))
    return open_property (parser, tag);

  fail_unexpected (tag);
  return (Element){ ROLE_OTHER };
}

static Element
open_element (Parser *parser, const Element *parent, const Tag *tag)
{
  switch (parent->role)
    {
    case ROLE_DOCUMENT:
      return open_map (parser, tag);
    case ROLE_MAP:
      return open_in_map (parser->map, tag);
    case ROLE_TILESET:
      return open_in_tileset (parser->map, parent->tileset, tag);
    case ROLE_LAYER:
      return open_in_layer (parser->map, parent->layer, tag);
    case ROLE_DATA:
      return open_in_data (parser->map, parent->layer, tag);
    case ROLE_PROPERTIES:
      if (is (tag, "property") && get_text (tag, "name") != NULL)
        return open_property (parser, tag);
      fail_unexpected (tag);
      break;
    case ROLE_PROPERTY:
      return open_in_property (parser, pb_json_get (parent->json, "value"), tag);
    case ROLE_OTHER:
    default:
      break;
    }
  return (Element){ ROLE_OTHER };
}

static void
close_property (const Element *element, const Element *parent)
{
  JsonNode *holder = parent->role == ROLE_PROPERTY ? pb_json_get (parent->json, "value")
                                                   : parent->json;

  if (element->text != NULL)
    pb_json_set (
      element->json, "value",
      convert_value (pb_json_text (pb_json_get (element->json, "type")), element->text->str));

  /* The members of a class have their types from the project, and are bare values. */
  if (JSON_NODE_HOLDS_OBJECT (holder))
    pb_json_set (holder, pb_json_text (pb_json_get (element->json, "name")),
                 json_node_ref (pb_json_get (element->json, "value")));
  else
    pb_json_add (holder, json_node_ref (element->json));
}

static void
pop_element (Parser *parser)
{
  Element *element = &parser->elements[parser->depth--];

  if (element->role == ROLE_PROPERTY)
    json_node_unref (element->json);
  if (element->text != NULL)
    g_string_free (element->text, TRUE);
  g_free (element->encoding);
  g_free (element->compression);
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **keys,
          const char **values,
          gpointer user_data,
          GError **error)
{
  Parser *parser = user_data;
  Element element;
  int column;

  if (parser->depth == MAX_DEPTH)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit is %d nested elements"),
                   MAX_DEPTH);
      return;
    }

  element = open_element (parser, &parser->elements[parser->depth],
                          &(Tag){ name, keys, values, error });
  /* GMarkup is past the tag, and counts a line break as the first column of the next line. */
  g_markup_parse_context_get_position (context, &element.line, &column);
  element.line -= column == 1;
  parser->elements[++parser->depth] = element;
}

static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer user_data,
         GError **error)
{
  Parser *parser = user_data;
  GString *content = parser->elements[parser->depth].text;

  if (content != NULL)
    g_string_append_len (content, text, (gssize) length);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  Parser *parser = user_data;
  const Element *element = &parser->elements[parser->depth];

  if (element->role == ROLE_DATA && element->encoding != NULL)
    pb_tiled_map_decode_layer (parser->map, element->layer, element->text->str, element->encoding,
                               element->compression, error);
  else if (element->role == ROLE_LAYER && element->layer->kind == PB_TILED_TILES)
    pb_tiled_map_check_layer (parser->map, element->layer, error);
  else if (element->role == ROLE_PROPERTY)
    close_property (element, element - 1);

  /* An element that failed stays, to give the error its line. */
  if (*error == NULL)
    pop_element (parser);
}

gboolean
pb_tiled_tmx_read (const char *text, PbTiledMap *map, GError **error)
{
  static const GMarkupParser callbacks = { .start_element = on_start,
                                           .end_element = on_end,
                                           .text = on_text };
  Parser parser = { .map = map, .elements = { { ROLE_DOCUMENT } } };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
    &callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  g_autoptr (GError) failure = NULL;

  if (g_markup_parse_context_parse (context, text, -1, &failure))
    g_markup_parse_context_end_parse (context, &failure);

  if (failure != NULL && failure->domain == PB_ERROR)
    g_set_error (error, PB_ERROR, parser.has_root ? failure->code : PB_ERROR_FORMAT,
                 _ ("line %d: %s"), parser.elements[parser.depth].line, failure->message);
  else if (failure != NULL)
    {
      g_autofree char *cause = pb_text_printable (failure->message);

      g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("the map’s XML is damaged. %s"), cause);
    }

  while (parser.depth > 0)
    pop_element (&parser);
  return failure == NULL;
}
