/* json-glib's parser. It is given only what pb_json_guard() has found to be strict JSON, so it
 * checks nothing. */

#include <json-glib/json-glib.h>
#include <string.h>

/* The module's only GObject. */
typedef struct
{
  JsonParser parser;
  JsonNode *root;
} Parser;

static JsonNode *parse_value (const char **at);

/* Moves on to the next value or closing bracket, and returns its first character. */
static char
skip_separators (const char **at)
{
  *at += strspn (*at, " \t\r\n,:");
  return **at;
}

/* *@at is at the "u" of an escape, and is left at its last digit. */
static gunichar
parse_code_unit (const char **at)
{
  gunichar unit = 0;

  for (int i = 0; i < 4; i++)
    unit = 16 * unit + g_ascii_xdigit_value (*++*at);
  return unit;
}

/* *@at is at the letter of an escape, and is left at the escape's last character. */
static gunichar
parse_escape (const char **at)
{
  static const char letters[] = "\"\\/bfnrt";
  gunichar unit;

  if (**at != 'u')
    return (guchar) "\"\\/\b\f\n\r\t"[strchr (letters, **at) - letters];

  unit = parse_code_unit (at);
  if (unit < 0xd800 || unit >= 0xdc00)
    return unit;

  *at += strlen ("\\u");
  return 0x10000 + ((unit - 0xd800) << 10) + (parse_code_unit (at) - 0xdc00);
}

static char *
parse_string (const char **at)
{
  GString *text = g_string_new (NULL);

  for (++*at; **at != '"'; ++*at)
    if (**at == '\\')
      {
        ++*at;
        g_string_append_unichar (text, parse_escape (at));
      }
    else
      g_string_append_c (text, **at);
  ++*at;
  return g_string_free (text, FALSE);
}

static JsonNode *
parse_number (const char **at)
{
  char after_digits = (*at)[strspn (*at, "-0123456789")];

  if (after_digits == '.' || after_digits == 'e' || after_digits == 'E')
    return json_node_init_double (json_node_alloc (), g_ascii_strtod (*at, (char **) at));
  return json_node_init_int (json_node_alloc (), g_ascii_strtoll (*at, (char **) at, 10));
}

static JsonNode *
parse_array (const char **at)
{
  JsonNode *node = json_node_new (JSON_NODE_ARRAY);
  JsonArray *array = json_array_new ();

  for (++*at; skip_separators (at) != ']';)
    json_array_add_element (array, parse_value (at));
  ++*at;
  json_node_take_array (node, array);
  return node;
}

static JsonNode *
parse_object (const char **at)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);
  JsonObject *object = json_object_new ();

  for (++*at; skip_separators (at) != '}';)
    {
      g_autofree char *name = parse_string (at);

      json_object_set_member (object, name, parse_value (at));
    }
  ++*at;
  json_node_take_object (node, object);
  return node;
}

static JsonNode *
parse_value (const char **at)
{
  g_autofree char *text = NULL;

  switch (skip_separators (at))
    {
    case '{':
      return parse_object (at);
    case '[':
      return parse_array (at);
    case '"':
      text = parse_string (at);
      return json_node_init_string (json_node_alloc (), text);
    case 't':
      *at += strlen ("true");
      return json_node_init_boolean (json_node_alloc (), TRUE);
    case 'f':
      *at += strlen ("false");
      return json_node_init_boolean (json_node_alloc (), FALSE);
    case 'n':
      *at += strlen ("null");
      return json_node_init_null (json_node_alloc ());
    default:
      return parse_number (at);
    }
}

JsonParser *
json_parser_new (void)
{
  return g_malloc0 (sizeof (Parser));
}

gboolean
json_parser_load_from_data (JsonParser *parser, const char *text, gssize length, GError **error)
{
  ((Parser *) parser)->root = parse_value (&text);
  return TRUE;
}

JsonNode *
json_parser_get_root (JsonParser *parser)
{
  return ((Parser *) parser)->root;
}

void
g_object_unref (gpointer parser)
{
  g_clear_pointer (&((Parser *) parser)->root, json_node_unref);
  g_free (parser);
}

/* These two serve a progress bar, which the page does not have: the signal is never emitted. */

gulong
g_signal_connect_data (gpointer parser,
                       const char *signal,
                       GCallback handler,
                       gpointer data,
                       GClosureNotify destroy_data,
                       GConnectFlags flags)
{
  return 0;
}

guint
json_parser_get_current_line (JsonParser *parser)
{
  return 0;
}
