/* The canonical writer. json-glib's own prints 0.1 with 17 digits and every number on its own line.
 */

#include "pb-json.h"
#include "pb-text.h"

#include <string.h>

/* In place of a depth: the rest stays on this line. */
#define ONE_LINE (-1)

static void write_node (GString *out, JsonNode *node, int depth, gboolean in_array);

static void
write_string (GString *out, const char *text)
{
  static const char plain[] = "\"\\\n\r\t";

  g_string_append_c (out, '"');
  for (const char *p = text; *p != '\0'; p++)
    {
      const char *special = strchr (plain, *p);

      if (special != NULL)
        g_string_append_printf (out, "\\%c", "\"\\nrt"[special - plain]);
      else if ((guchar) *p < 0x20 || *p == 0x7f)
        g_string_append_printf (out, "\\u%04x", *p);
      /* U+0080 to U+009F, which steer a terminal as ESC does. */
      else if ((guchar) p[0] == 0xc2 && ((guchar) p[1] & 0xe0) == 0x80)
        g_string_append_printf (out, "\\u%04x", (guchar) * ++p);
      else
        g_string_append_c (out, *p);
    }
  g_string_append_c (out, '"');
}

/* Boards are mostly small numbers, and printf() takes ten times as long over each. */
static void
write_int (GString *out, gint64 number)
{
  if (number < 0)
    {
      g_string_append_printf (out, "%" G_GINT64_FORMAT, number);
      return;
    }

  if (number >= 10)
    write_int (out, number / 10);
  g_string_append_c (out, (char) ('0' + number % 10));
}

static void
write_scalar (GString *out, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    write_string (out, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    write_int (out, json_node_get_int (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (out, json_node_get_boolean (node) ? "true" : "false");
  else if (type == G_TYPE_DOUBLE)
    {
      g_autofree char *number = pb_text_format_number (json_node_get_double (node));

      g_string_append (out, number);
    }
  else
    g_string_append (out, "null");
}

/* Whether @node is a scalar, or arrays of them at most @depth deep. */
static gboolean
is_shallow (JsonNode *node, int depth)
{
  JsonNodeType type = json_node_get_node_type (node);
  JsonArray *array;

  if (type != JSON_NODE_ARRAY || depth == 0)
    return type != JSON_NODE_ARRAY && type != JSON_NODE_OBJECT;

  array = json_node_get_array (node);
  for (guint i = 0, length = json_array_get_length (array); i < length; i++)
    if (!is_shallow (json_array_get_element (array, i), depth - 1))
      return FALSE;
  return TRUE;
}

/* Numbers and points share a line. Strings do not, because they are the rows of boards. */
static gboolean
array_fits_line (JsonNode *array)
{
  return is_shallow (array, 2) && pb_json_text (pb_json_at (array, 1)) == NULL;
}

static gboolean
object_fits_line (JsonNode *object, gboolean in_array)
{
  PbJsonMembers members = pb_json_members (object);
  JsonNode *value;

  while (pb_json_next (&members, NULL, &value))
    if (!in_array || !is_shallow (value, 2))
      return FALSE;
  return TRUE;
}

static void
break_line (GString *out, int depth)
{
  if (depth != ONE_LINE)
    g_string_append_c (out, '\n');
  for (int i = 0; i < 2 * depth; i++)
    g_string_append_c (out, ' ');
}

static void
begin_child (GString *out, guint index, int depth)
{
  if (index > 0)
    g_string_append_c (out, ',');
  if (index > 0 && depth == ONE_LINE)
    g_string_append_c (out, ' ');
  break_line (out, depth);
}

static void
write_array (GString *out, JsonArray *array, int depth)
{
  int inner = depth == ONE_LINE ? ONE_LINE : depth + 1;

  g_string_append_c (out, '[');
  for (guint i = 0, length = json_array_get_length (array); i < length; i++)
    {
      begin_child (out, i, inner);
      write_node (out, json_array_get_element (array, i), inner, TRUE);
    }
  break_line (out, depth);
  g_string_append_c (out, ']');
}

static void
write_object (GString *out, JsonNode *object, int depth)
{
  int inner = depth == ONE_LINE ? ONE_LINE : depth + 1;
  PbJsonMembers members = pb_json_members (object);
  const char *key;
  JsonNode *value;

  g_string_append_c (out, '{');
  for (guint i = 0; pb_json_next (&members, &key, &value); i++)
    {
      begin_child (out, i, inner);
      write_string (out, key);
      g_string_append (out, ": ");
      write_node (out, value, inner, FALSE);
    }
  break_line (out, depth);
  g_string_append_c (out, '}');
}

static void
write_node (GString *out, JsonNode *node, int depth, gboolean in_array)
{
  JsonNodeType type = json_node_get_node_type (node);

  if (type == JSON_NODE_ARRAY)
    write_array (out, json_node_get_array (node),
                 depth == ONE_LINE || array_fits_line (node) ? ONE_LINE : depth);
  else if (type == JSON_NODE_OBJECT)
    write_object (out, node,
                  depth == ONE_LINE || object_fits_line (node, in_array) ? ONE_LINE : depth);
  else
    write_scalar (out, node);
}

char *
pb_json_write (JsonNode *node)
{
  GString *out = g_string_new (NULL);

  write_node (out, node, 0, FALSE);
  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}

char *
pb_json_write_line (JsonNode *node)
{
  GString *out = g_string_new (NULL);

  write_node (out, node, ONE_LINE, FALSE);
  return g_string_free (out, FALSE);
}
