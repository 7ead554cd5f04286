#include "pb-json-sketch.h"

#include <string.h>

#define MAX_DEPTH 3
#define MAX_VALUES 4096
#define MAX_VALUE_BYTES 200

/* NULL if it is long. */
static JsonNode *
parse_short (const char *start, gsize length)
{
  g_autofree char *text = length <= MAX_VALUE_BYTES ? g_strndup (start, length) : NULL;

  return text != NULL ? pb_json_parse (text, NULL, NULL) : NULL;
}

static char *
dup_quoted (const char *inside, gsize length)
{
  g_autoptr (JsonNode) string = parse_short (inside - 1, length + 2);

  return g_strdup (string != NULL ? pb_json_text (string) : "…");
}

char *
pb_json_key_dup_text (PbJsonKey key)
{
  return key.index >= 0 ? g_strdup_printf ("%d", key.index) : dup_quoted (key.start, key.length);
}

char *
pb_json_glimpse_dup_text (const PbJsonGlimpse *glimpse)
{
  return *glimpse->start == '"' ? dup_quoted (glimpse->start + 1, glimpse->length) : NULL;
}

/* The value, still without its members, that the first @depth keys of @glimpse lead to. */
static JsonNode *
new_value (const PbJsonGlimpse *glimpse, int depth)
{
  JsonNode *scalar;

  if (depth < glimpse->depth)
    return glimpse->keys[depth].index >= 0 ? pb_json_array () : pb_json_object ();
  if (*glimpse->start == '[' || *glimpse->start == '{')
    return *glimpse->start == '[' ? pb_json_array () : pb_json_object ();

  scalar = parse_short (glimpse->start, glimpse->end - glimpse->start);
  return scalar != NULL ? scalar : pb_json_string ("…");
}

/* Adds what is missing. NULL if a repeated key has made @parent another kind of value. */
static JsonNode *
step_down (JsonNode *parent, const PbJsonGlimpse *glimpse, int depth)
{
  PbJsonKey key = glimpse->keys[depth];
  g_autofree char *name = NULL;
  JsonNode *child;

  if (!JSON_NODE_HOLDS (parent, key.index >= 0 ? JSON_NODE_ARRAY : JSON_NODE_OBJECT))
    return NULL;
  if (key.index >= 0)
    return pb_json_length (parent) > 0 ? pb_json_at (parent, 0)
                                       : pb_json_add (parent, new_value (glimpse, depth + 1));

  name = pb_json_key_dup_text (key);
  child = pb_json_get (parent, name);
  return child != NULL ? child : pb_json_set (parent, name, new_value (glimpse, depth + 1));
}

static gboolean
belongs (const PbJsonGlimpse *glimpse)
{
  if (glimpse->depth == 0 || glimpse->depth > MAX_DEPTH)
    return FALSE;

  for (int i = 0; i < glimpse->depth; i++)
    if (glimpse->keys[i].index > 0)
      return FALSE;
  return TRUE;
}

void
pb_json_sketch_add (PbJsonSketch *sketch, const PbJsonGlimpse *glimpse)
{
  JsonNode *node;

  if (!belongs (glimpse))
    return;
  if (++sketch->n_values > MAX_VALUES)
    {
      pb_json_sketch_clear (sketch);
      return;
    }

  if (sketch->root == NULL)
    sketch->root = new_value (glimpse, 0);
  node = sketch->root;
  for (int depth = 0; depth < glimpse->depth && node != NULL; depth++)
    node = step_down (node, glimpse, depth);
}

void
pb_json_sketch_clear (PbJsonSketch *sketch)
{
  g_clear_pointer (&sketch->root, json_node_unref);
}
