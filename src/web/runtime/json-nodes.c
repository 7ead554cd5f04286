/* json-glib's nodes, arrays and objects. An array or an object belongs to one node. */

#include <json-glib/json-glib.h>
#include <string.h>

struct _JsonNode
{
  guint n_references;
  JsonNodeType type;
  GType value_type;
  union
  {
    gint64 integer; /* a boolean too */
    double number;
    char *string;
    JsonArray *array;
    JsonObject *object;
  };
};

struct _JsonArray
{
  GPtrArray *elements;
};

typedef struct
{
  char *name;
  JsonNode *value;
} Member;

/* The objects of a level have a few dozen members at most, so they are searched in order. */
struct _JsonObject
{
  GArray *members;
};

JsonNode *
json_node_new (JsonNodeType type)
{
  JsonNode *node = g_new (JsonNode, 1);

  *node = (JsonNode){ .n_references = 1, .type = type };
  return node;
}

JsonNode *
json_node_alloc (void)
{
  return json_node_new (JSON_NODE_NULL);
}

JsonNode *
json_node_ref (JsonNode *node)
{
  g_return_val_if_fail (node != NULL, NULL);

  node->n_references++;
  return node;
}

void
json_node_unref (JsonNode *node)
{
  g_return_if_fail (node != NULL);

  if (--node->n_references > 0)
    return;

  if (node->type == JSON_NODE_ARRAY)
    {
      g_ptr_array_unref (node->array->elements);
      g_free (node->array);
    }
  else if (node->type == JSON_NODE_OBJECT)
    {
      g_array_unref (node->object->members);
      g_free (node->object);
    }
  else if (node->value_type == G_TYPE_STRING)
    g_free (node->string);
  g_free (node);
}

/* Sealing only lets threads share a node. */
void
json_node_seal (JsonNode *node)
{
}

static JsonNode *
init_value (JsonNode *node, GType value_type)
{
  g_assert (node->type == JSON_NODE_NULL);

  node->type = JSON_NODE_VALUE;
  node->value_type = value_type;
  return node;
}

JsonNode *
json_node_init_null (JsonNode *node)
{
  g_assert (node->type == JSON_NODE_NULL);

  return node;
}

JsonNode *
json_node_init_boolean (JsonNode *node, gboolean value)
{
  init_value (node, G_TYPE_BOOLEAN)->integer = value != FALSE;
  return node;
}

JsonNode *
json_node_init_int (JsonNode *node, gint64 value)
{
  init_value (node, G_TYPE_INT64)->integer = value;
  return node;
}

JsonNode *
json_node_init_double (JsonNode *node, double value)
{
  init_value (node, G_TYPE_DOUBLE)->number = value;
  return node;
}

JsonNode *
json_node_init_string (JsonNode *node, const char *value)
{
  init_value (node, G_TYPE_STRING)->string = g_strdup (value);
  return node;
}

void
json_node_take_array (JsonNode *node, JsonArray *array)
{
  node->array = array;
}

void
json_node_take_object (JsonNode *node, JsonObject *object)
{
  node->object = object;
}

JsonNodeType
json_node_get_node_type (JsonNode *node)
{
  g_return_val_if_fail (node != NULL, JSON_NODE_NULL);

  return node->type;
}

/* Arrays and objects have no GType here, and give G_TYPE_INVALID as null does. */
GType
json_node_get_value_type (JsonNode *node)
{
  g_return_val_if_fail (node != NULL, G_TYPE_INVALID);

  return node->value_type;
}

gint64
json_node_get_int (JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_DOUBLE)
    return (gint64) node->number;
  return type == G_TYPE_INT64 || type == G_TYPE_BOOLEAN ? node->integer : 0;
}

double
json_node_get_double (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_DOUBLE ? node->number
                                                          : (double) json_node_get_int (node);
}

gboolean
json_node_get_boolean (JsonNode *node)
{
  return json_node_get_double (node) != 0;
}

const char *
json_node_get_string (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_STRING ? node->string : NULL;
}

JsonArray *
json_node_get_array (JsonNode *node)
{
  g_return_val_if_fail (JSON_NODE_HOLDS_ARRAY (node), NULL);

  return node->array;
}

JsonObject *
json_node_get_object (JsonNode *node)
{
  g_return_val_if_fail (JSON_NODE_HOLDS_OBJECT (node), NULL);

  return node->object;
}

/* Only for two scalars of one type: pb_json_equal() compares all else. */
gboolean
json_node_equal (gconstpointer first, gconstpointer second)
{
  const JsonNode *a = first;
  const JsonNode *b = second;

  g_assert (a->type != JSON_NODE_ARRAY && a->type != JSON_NODE_OBJECT && a->type == b->type
            && a->value_type == b->value_type);

  if (a->value_type == G_TYPE_STRING)
    return g_strcmp0 (a->string, b->string) == 0;
  if (a->value_type == G_TYPE_DOUBLE)
    return a->number == b->number;
  return a->type == JSON_NODE_NULL || a->integer == b->integer;
}

JsonArray *
json_array_new (void)
{
  JsonArray *array = g_new (JsonArray, 1);

  array->elements = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  return array;
}

void
json_array_add_element (JsonArray *array, JsonNode *element)
{
  g_return_if_fail (array != NULL && element != NULL);

  g_ptr_array_add (array->elements, element);
}

guint
json_array_get_length (JsonArray *array)
{
  g_return_val_if_fail (array != NULL, 0);

  return array->elements->len;
}

JsonNode *
json_array_get_element (JsonArray *array, guint index)
{
  g_return_val_if_fail (index < json_array_get_length (array), NULL);

  return array->elements->pdata[index];
}

static void
member_clear (gpointer data)
{
  Member *member = data;

  g_free (member->name);
  json_node_unref (member->value);
}

static Member *
find_member (const JsonObject *object, const char *name)
{
  g_return_val_if_fail (object != NULL && name != NULL, NULL);

  for (guint i = 0; i < object->members->len; i++)
    if (strcmp (g_array_index (object->members, Member, i).name, name) == 0)
      return &g_array_index (object->members, Member, i);
  return NULL;
}

JsonObject *
json_object_new (void)
{
  JsonObject *object = g_new (JsonObject, 1);

  object->members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_array_set_clear_func (object->members, member_clear);
  return object;
}

guint
json_object_get_size (JsonObject *object)
{
  g_return_val_if_fail (object != NULL, 0);

  return object->members->len;
}

JsonNode *
json_object_get_member (JsonObject *object, const char *name)
{
  const Member *member = find_member (object, name);

  return member != NULL ? member->value : NULL;
}

void
json_object_set_member (JsonObject *object, const char *name, JsonNode *value)
{
  Member *member;

  g_return_if_fail (object != NULL && value != NULL);

  member = find_member (object, name);
  if (member == NULL)
    g_array_append_vals (object->members, &(Member){ g_strdup (name), value }, 1);
  else if (member->value != value)
    {
      json_node_unref (member->value);
      member->value = value;
    }
}

void
json_object_remove_member (JsonObject *object, const char *name)
{
  const Member *member = find_member (object, name);

  if (member != NULL)
    g_array_remove_index (object->members, member - (Member *) object->members->data);
}

void
json_object_iter_init_ordered (JsonObjectIter *iter, JsonObject *object)
{
  iter->priv_pointer[0] = object;
  iter->priv_int[0] = 0;
}

gboolean
json_object_iter_next_ordered (JsonObjectIter *iter, const char **name, JsonNode **value)
{
  JsonObject *object = iter->priv_pointer[0];
  const Member *member;

  if ((guint) iter->priv_int[0] >= json_object_get_size (object))
    return FALSE;

  member = &g_array_index (object->members, Member, iter->priv_int[0]++);
  if (name != NULL)
    *name = member->name;
  if (value != NULL)
    *value = member->value;
  return TRUE;
}
