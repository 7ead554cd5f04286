#include "pb-unity-asset.h"

#include "pb-error.h"
#include "pb-json-match.h"
#include "pb-yaml-rewrite.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define OBJECT_PREFIX "--- !u!"

/* The line before the first object, after the directives. */
static PbYamlLine
find_first_object (const char *text)
{
  PbYamlLine line = pb_yaml_first_line (text);

  while (line.start != NULL && *line.start == '%')
    line = pb_yaml_next_line (line);
  return line;
}

gboolean
pb_unity_asset_recognise (const char *text)
{
  PbYamlLine line = find_first_object (text);

  return line.indent == 0 && g_str_has_prefix (line.start, OBJECT_PREFIX);
}

/* An object is its "---" line, and its class as the only key. */
static JsonNode *
read_object (PbYaml *yaml)
{
  const char *start = yaml->line.start;
  JsonNode *object = pb_json_object ();
  g_autofree char *class_name = NULL;

  yaml->line = pb_yaml_next_line (yaml->line);
  if (yaml->line.start == NULL || pb_yaml_starts_document (yaml->line))
    pb_yaml_fail (yaml, PB_ERROR_INVALID, start, _ ("this object is empty or cut off"));
  else if ((class_name = pb_yaml_read_key (yaml, 0)) != NULL)
    pb_json_set (object, class_name, pb_yaml_read_value (yaml));

  if (yaml->line.start != NULL && !pb_yaml_starts_document (yaml->line))
    pb_yaml_fail (yaml, PB_ERROR_INVALID, yaml->line.start,
                  _ ("expected “key: value”, indented as the other keys are"));
  return object;
}

/* Always a list. @places may be NULL. */
static JsonNode *
read_objects (const char *text, GHashTable *places, GError **error)
{
  g_autoptr (JsonNode) objects = pb_json_array ();
  GError *failure = NULL;
  PbYaml yaml = {
    .text = text,
    .line = find_first_object (text),
    .error = &failure,
    .keeps_digits = TRUE,
    .places = places,
  };

  if (!pb_unity_asset_recognise (text))
    pb_yaml_fail (&yaml, PB_ERROR_FORMAT, text, _ ("this is no Unity asset in text form"));
  for (; failure == NULL && yaml.line.start != NULL; yaml.n_values++)
    pb_json_add (objects, read_object (&yaml));

  if (failure == NULL)
    return g_steal_pointer (&objects);
  g_propagate_error (error, failure);
  return NULL;
}

JsonNode *
pb_unity_asset_parse (const char *text, GError **error)
{
  g_autoptr (JsonNode) objects = read_objects (text, NULL, error);

  if (objects == NULL)
    return NULL;
  return json_node_ref (pb_json_length (objects) == 1 ? pb_json_at (objects, 0) : objects);
}

/* Adds the fields of each object before and after to @changes. Other files refer to an object by
 * the number in its "---" line, so none may come, go or change its class. */
static gboolean
pair_objects (JsonNode *objects, JsonNode *json, GArray *changes)
{
  gboolean is_list = JSON_NODE_HOLDS_ARRAY (json);

  if ((is_list ? pb_json_length (json) : 1) != pb_json_length (objects))
    return FALSE;

  for (guint i = 0; i < pb_json_length (objects); i++)
    {
      JsonNode *object = is_list ? pb_json_at (json, i) : json;
      PbJsonMembers members = pb_json_members (pb_json_at (objects, i));
      PbYamlChange change;

      pb_json_next (&members, &change.key, &change.before);
      change.after = pb_json_get (object, change.key);
      if (change.after == NULL || pb_json_count_children (object) != 1)
        return FALSE;
      g_array_append_val (changes, change);
    }
  return TRUE;
}

char *
pb_unity_asset_rewrite (const char *text, JsonNode *json, GError **error)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (PbYamlChange));
  g_autoptr (JsonNode) objects = read_objects (text, places, error);
  g_autoptr (JsonNode) read_back = NULL;
  g_autofree char *result = NULL;

  if (objects == NULL)
    return NULL;
  if (!pair_objects (objects, json, changes))
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("The objects of a Unity asset can be changed, but not added, removed "
                              "or renamed."));
      return NULL;
    }

  result = pb_yaml_rewrite (text, places, changes, error);
  if (result == NULL)
    return NULL;

  /* The reader knows the limits. */
  read_back = read_objects (result, NULL, error);
  return read_back != NULL ? g_steal_pointer (&result) : NULL;
}
