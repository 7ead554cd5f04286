#include "pb-version.h"

#include <string.h>

#define OWN_DATA_PREFIX "v1:"

/* Whether there is something to do about the member @key, whose @field is of version 2. */
typedef gboolean (*Predicate) (const PbParam *field, const char *key, JsonNode *value);

/* Keys count in any case. One that a game had with the prefix already gets another. */
static const PbParam *
find_field (const PbParam *fields, const char *key)
{
  const char *bare = key;

  while (g_str_has_prefix (bare, OWN_DATA_PREFIX))
    bare += strlen (OWN_DATA_PREFIX);

  for (; fields != NULL && fields->key != NULL; fields++)
    if (g_ascii_strcasecmp (fields->key, fields->flags & PB_PARAM_SINCE_VERSION_2 ? bare : key)
        == 0)
      return fields;
  return NULL;
}

static gboolean
has_records (const PbParam *list)
{
  return list->item != NULL && list->item->fields != NULL;
}

static gboolean
has_new_key (const PbParam *param, JsonNode *value, Predicate predicate)
{
  PbJsonMembers members = pb_json_members (value);
  const char *key;
  JsonNode *member;

  for (guint i = 0; has_records (param) && i < pb_json_length (value); i++)
    if (has_new_key (param->item, pb_json_at (value, i), predicate))
      return TRUE;

  while (pb_json_next (&members, &key, &member))
    {
      const PbParam *field = find_field (param->fields, key);

      if (field != NULL
          && (field->flags & PB_PARAM_SINCE_VERSION_2
                ? predicate == NULL || predicate (field, key, member)
                : has_new_key (field, member, predicate)))
        return TRUE;
    }
  return FALSE;
}

static JsonNode *
convert (const PbParam *param, JsonNode *value, int to_version)
{
  PbJsonMembers members = pb_json_members (value);
  JsonNode *converted;
  const char *key;
  JsonNode *member;

  if (!has_new_key (param, value, NULL))
    return json_node_ref (value);

  converted = JSON_NODE_HOLDS_ARRAY (value) ? pb_json_array () : pb_json_object ();
  for (guint i = 0; i < pb_json_length (value); i++)
    pb_json_add (converted, convert (param->item, pb_json_at (value, i), to_version));

  while (pb_json_next (&members, &key, &member))
    {
      const PbParam *field = find_field (param->fields, key);
      g_autofree char *prefixed = g_strconcat (OWN_DATA_PREFIX, key, NULL);

      if (field == NULL)
        pb_json_set (converted, key, json_node_ref (member));
      else if (!(field->flags & PB_PARAM_SINCE_VERSION_2))
        pb_json_set (converted, key, convert (field, member, to_version));
      else if (to_version == 2)
        pb_json_set (converted, prefixed, json_node_ref (member));
      else if (g_str_has_prefix (key, OWN_DATA_PREFIX))
        pb_json_set (converted, key + strlen (OWN_DATA_PREFIX), json_node_ref (member));
    }
  return converted;
}

JsonNode *
pb_data_from_version_1 (const PbParam *schema, JsonNode *data)
{
  return convert (&(PbParam){ .fields = schema }, data, 2);
}

JsonNode *
pb_data_to_version_1 (const PbParam *schema, JsonNode *data)
{
  return convert (&(PbParam){ .fields = schema }, data, 1);
}

/* A list that the game reads itself is still as it was typed, so null or "-1" may be a default. */
static gboolean
is_in_use (const PbParam *field, const char *key, JsonNode *value)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) record = NULL;
  g_autoptr (JsonNode) typed = NULL;
  PbReader reader;

  if (g_str_has_prefix (key, OWN_DATA_PREFIX) || pb_param_is_default (field, value))
    return FALSE;

  record = pb_json_object ();
  pb_json_set (record, field->key, json_node_ref (value));
  reader = pb_reader_root (record, &error);
  typed = pb_params_read ((const PbParam[]){ *field, { NULL } }, &reader);
  return error != NULL || !pb_param_is_default (field, pb_json_get (typed, field->key));
}

gboolean
pb_data_needs_version_2 (const PbParam *schema, JsonNode *data)
{
  return has_new_key (&(PbParam){ .fields = schema }, data, is_in_use);
}
