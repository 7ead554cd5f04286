#include "pb-json.h"

#include <math.h>
#include <string.h>

/* Up to here a double holds every whole number. */
#define MAX_EXACT_DOUBLE 9007199254740992.0

JsonNode *
pb_json_null (void)
{
  return json_node_init_null (json_node_alloc ());
}

JsonNode *
pb_json_bool (gboolean value)
{
  return json_node_init_boolean (json_node_alloc (), value != FALSE);
}

JsonNode *
pb_json_int (gint64 value)
{
  return json_node_init_int (json_node_alloc (), value);
}

JsonNode *
pb_json_number (double value)
{
  if (value == floor (value) && fabs (value) <= MAX_EXACT_DOUBLE)
    return pb_json_int ((gint64) value);
  return json_node_init_double (json_node_alloc (), value);
}

JsonNode *
pb_json_string (const char *value)
{
  return value != NULL ? json_node_init_string (json_node_alloc (), value) : pb_json_null ();
}

JsonNode *
pb_json_array (void)
{
  JsonNode *node = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (node, json_array_new ());
  return node;
}

JsonNode *
pb_json_object (void)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, json_object_new ());
  return node;
}

JsonNode *
pb_json_cell (PbCell cell)
{
  JsonNode *pair = pb_json_array ();

  pb_json_add (pair, pb_json_int (cell.col));
  pb_json_add (pair, pb_json_int (cell.row));
  return pair;
}

JsonNode *
pb_json_cells (const GArray *cells)
{
  JsonNode *array = pb_json_array ();

  for (guint i = 0; i < cells->len; i++)
    pb_json_add (array, pb_json_cell (g_array_index (cells, PbCell, i)));
  return array;
}

JsonNode *
pb_json_add (JsonNode *array, JsonNode *value)
{
  json_array_add_element (json_node_get_array (array), value);
  return value;
}

JsonNode *
pb_json_set (JsonNode *object, const char *key, JsonNode *value)
{
  JsonObject *members = json_node_get_object (object);

  /* json-glib does not take a reference to the node that is there already. */
  if (json_object_get_member (members, key) == value)
    json_node_unref (value);
  else
    json_object_set_member (members, key, value);
  return value;
}

void
pb_json_merge (JsonNode *object, JsonNode *from, const char *const *except)
{
  PbJsonMembers members = pb_json_members (from);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (pb_json_get (object, key) == NULL && (except == NULL || !g_strv_contains (except, key)))
      pb_json_set (object, key, json_node_ref (value));
}

gboolean
pb_json_is_number (JsonNode *node)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

const char *
pb_json_text (JsonNode *node)
{
  if (node == NULL || json_node_get_value_type (node) != G_TYPE_STRING)
    return NULL;
  return json_node_get_string (node);
}

guint
pb_json_length (JsonNode *node)
{
  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    return 0;
  return json_array_get_length (json_node_get_array (node));
}

JsonNode *
pb_json_at (JsonNode *array, guint index)
{
  if (index >= pb_json_length (array))
    return NULL;
  return json_array_get_element (json_node_get_array (array), index);
}

JsonNode *
pb_json_get (JsonNode *object, const char *key)
{
  if (object == NULL || !JSON_NODE_HOLDS_OBJECT (object))
    return NULL;
  return json_object_get_member (json_node_get_object (object), key);
}

static gboolean
parse_index (const char *text, guint *index)
{
  guint64 number = 0;
  gboolean valid = g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &number, NULL);

  *index = (guint) number;
  return valid;
}

static JsonNode *
get_child (JsonNode *node, const char *name)
{
  guint index;

  if (pb_json_length (node) > 0 && parse_index (name, &index))
    return pb_json_at (node, index);
  return pb_json_get (node, name);
}

JsonNode *
pb_json_lookup (JsonNode *node, const char *key)
{
  g_auto (GStrv) names = g_strsplit (key, ".", -1);

  for (guint i = 0; names[i] != NULL; i++)
    node = get_child (node, names[i]);
  return node;
}

static gpointer
new_empty_object (gpointer unused)
{
  return json_object_new ();
}

PbJsonMembers
pb_json_members (JsonNode *object)
{
  static GOnce empty = G_ONCE_INIT;
  PbJsonMembers members;

  json_object_iter_init_ordered (&members, object != NULL && JSON_NODE_HOLDS_OBJECT (object)
                                             ? json_node_get_object (object)
                                             : g_once (&empty, new_empty_object, NULL));
  return members;
}

gboolean
pb_json_next (PbJsonMembers *members, const char **key, JsonNode **value)
{
  const char *unwanted_key;

  /* json-glib 1.6 crashes when it is asked for a value without its key. */
  return json_object_iter_next_ordered (members, key != NULL ? key : &unwanted_key, value);
}

static gboolean
objects_equal (JsonNode *a, JsonNode *b)
{
  PbJsonMembers members = pb_json_members (a);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (!pb_json_equal (value, pb_json_get (b, key)))
      return FALSE;
  return json_object_get_size (json_node_get_object (a))
         == json_object_get_size (json_node_get_object (b));
}

gboolean
pb_json_equal (JsonNode *a, JsonNode *b)
{
  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || JSON_NODE_TYPE (a) != JSON_NODE_TYPE (b))
    return FALSE;

  if (JSON_NODE_HOLDS_OBJECT (a))
    return objects_equal (a, b);

  if (JSON_NODE_HOLDS_ARRAY (a))
    {
      for (guint i = 0; i < pb_json_length (a); i++)
        if (!pb_json_equal (pb_json_at (a, i), pb_json_at (b, i)))
          return FALSE;
      return pb_json_length (a) == pb_json_length (b);
    }

  if (json_node_get_value_type (a) == json_node_get_value_type (b))
    return json_node_equal (a, b);
  return pb_json_is_number (a) && pb_json_is_number (b)
         && json_node_get_double (a) == json_node_get_double (b);
}

static JsonNode *
array_with (JsonNode *array, guint index, JsonNode *value)
{
  JsonNode *copy = pb_json_array ();

  for (guint i = 0; i < pb_json_length (array); i++)
    {
      if (i != index)
        pb_json_add (copy, json_node_ref (pb_json_at (array, i)));
      else if (value != NULL)
        pb_json_add (copy, value);
    }
  if (index >= pb_json_length (array) && value != NULL)
    pb_json_add (copy, value);
  return copy;
}

static JsonNode *
object_with (JsonNode *object, const char *name, JsonNode *value)
{
  JsonNode *copy = pb_json_object ();

  if (value != NULL && value == pb_json_get (object, name))
    {
      /* json-glib would keep the member, and leak the reference. */
      json_node_unref (value);
      pb_json_merge (copy, object, NULL);
      return copy;
    }

  if (object != NULL && JSON_NODE_HOLDS_OBJECT (object))
    pb_json_merge (copy, object, value != NULL ? NULL : (const char *[]){ name, NULL });
  if (value != NULL)
    pb_json_set (copy, name, value);
  return copy;
}

JsonNode *
pb_json_with (JsonNode *node, const char *key, JsonNode *value)
{
  const char *dot = strchr (key, '.');
  g_autofree char *name = dot != NULL ? g_strndup (key, dot - key) : g_strdup (key);
  guint index;

  /* Removing what is not there makes no objects on the way. */
  if (dot != NULL && (value != NULL || get_child (node, name) != NULL))
    value = pb_json_with (get_child (node, name), dot + 1, value);

  if ((node == NULL || JSON_NODE_HOLDS_ARRAY (node)) && parse_index (name, &index))
    return array_with (node, index, value);
  return object_with (node, name, value);
}
