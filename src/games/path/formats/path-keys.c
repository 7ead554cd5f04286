#include "path-keys.h"

#include "pb-keys.h"

#include <string.h>

#define MAX_KEY_LENGTH 64

/* Each is one word of a key or several in a row, and may have an "s" at its end. */
static const char *const harmless_words[] = {
  "author",   "background",  "color palette", "comment", "description", "guid",
  "hint",     "meta",        "metadata",      "note",    "palette",     "reward",
  "solution", "solve order", "star",          "tag",     NULL,
};

static const char *const harmless_keys[] = { "id",     "name",    "index", "indices",
                                             "colors", "colours", NULL };

static const char *const mechanic_words[] = {
  "blocker",    "color group", "countdown",     "dir",
  "direction",  "double head", "double headed", "endpoint",
  "frozen",     "hole",        "ice",           "layer",
  "limit",      "link",        "linked",        "lock",
  "locked",     "max click",   "max live",      "max mistake",
  "max move",   "max tap",     "max time",      "mechanic",
  "obstacle",   "portal",      "timer",         "topology",
  "tunnel",     "two head",    "two headed",    "wall",
  "head first", "reverse",     "reversed",      "flipped",
  NULL,
};

static const char *const grid_words[] = { "board",  "grid",     "layout", "shape",
                                          "tiling", "topology", "type",   NULL };

static const char *const unset_values[] = {
  "", "0", "false", "none", "normal", "default", "square", "rect", "rectangle", "rectangular", NULL,
};

/* " max clicks " */
static char *
spell_out (const char *key)
{
  GString *words = g_string_new (" ");

  for (int i = 0; i < MAX_KEY_LENGTH && key[i] != '\0'; i++)
    {
      if (i > 0 && g_ascii_isupper (key[i]) && g_ascii_islower (key[i - 1]))
        g_string_append_c (words, ' ');
      g_string_append_c (words, g_ascii_isalpha (key[i]) ? g_ascii_tolower (key[i]) : ' ');
    }
  return g_string_free (g_string_append_c (words, ' '), FALSE);
}

static gboolean
has_any (const char *key, const char *const *words)
{
  g_autofree char *text = spell_out (key);

  for (; *words != NULL; words++)
    for (const char *at = text; (at = strstr (at + 1, *words)) != NULL;)
      {
        const char *end = at + strlen (*words);

        if (at[-1] == ' ' && end[*end == 's'] == ' ')
          return TRUE;
      }
  return FALSE;
}

gboolean
path_key_is_one_of (const char *key, const char *const *phrases)
{
  g_autofree char *text = g_strstrip (spell_out (key));

  for (; *phrases != NULL; phrases++)
    if (g_str_has_prefix (text, *phrases) && strlen (text) <= strlen (*phrases) + 1
        && strchr ("s", text[strlen (*phrases)]) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
path_key_is_harmless (const char *key)
{
  return pb_keys_find (harmless_keys, key) != NULL || has_any (key, harmless_words);
}

gboolean
path_key_is_mechanic (const char *key)
{
  return has_any (key, mechanic_words);
}

gboolean
path_key_tells_of_hexagons (const char *key, JsonNode *value)
{
  static const char *const words[] = { "hex", "hexagon", "hexagonal", NULL };

  if (pb_json_text (value) != NULL)
    return has_any (key, grid_words) && has_any (pb_json_text (value), words);
  return json_node_get_value_type (value) == G_TYPE_BOOLEAN && has_any (key, words);
}

gboolean
path_value_is_set (JsonNode *value)
{
  if (JSON_NODE_HOLDS_OBJECT (value))
    return json_object_get_size (json_node_get_object (value)) > 0;
  if (!JSON_NODE_HOLDS_VALUE (value))
    return pb_json_length (value) > 0;
  if (pb_json_text (value) != NULL)
    return pb_keys_find (unset_values, pb_json_text (value)) == NULL;
  if (pb_json_is_number (value))
    return json_node_get_double (value) != 0 && json_node_get_double (value) != -1;
  return json_node_get_boolean (value);
}

static gboolean
is_place (JsonNode *value)
{
  return (pb_json_is_number (pb_json_at (value, 0)) && pb_json_is_number (pb_json_at (value, 1)))
         || pb_keys_get (value, "x") != NULL || pb_keys_get (value, "row") != NULL;
}

static gboolean
holds_place (JsonNode *value, gboolean is_listed)
{
  PbJsonMembers members = pb_json_members (value);
  gboolean holds = is_listed && is_place (value);
  JsonNode *member;

  for (guint i = 0; !holds && i < pb_json_length (value); i++)
    holds = holds_place (pb_json_at (value, i), TRUE);
  while (!holds && pb_json_next (&members, NULL, &member))
    holds = holds_place (member, is_listed);
  return holds;
}

gboolean
path_value_lists_places (JsonNode *value)
{
  return holds_place (value, FALSE);
}
