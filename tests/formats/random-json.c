#include "random-json.h"

typedef struct
{
  const char *key;
  JsonNode *value;
} Child;

static int
roll (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n);
}

static JsonNode *
new_text (GRand *rand)
{
  static const char *const parts[] = {
    "a", "Pond", "0", "1", "12", ".", "e+5", " ",  " ",  ":",  ",", "#",  "-",  "?",   "'", "\"",
    "[", "]",    "{", "}", "|",  "%", "\\",  "//", "/*", "\n", "é", "中", "\t", "---", "🐸", "true",
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int n = roll (rand, 4); n > 0; n--)
    g_string_append (text, parts[roll (rand, G_N_ELEMENTS (parts))]);
  return pb_json_string (text->str);
}

static const char *
pick_key (GRand *rand, gboolean is_for_unity)
{
  static const char *const keys[] = { "x",         "y",      "z", "id",   "m_Name", "cells",
                                      "two words", "fileID", "",  "a\"b", "//",     "é" };

  return keys[roll (rand, is_for_unity ? 8 : G_N_ELEMENTS (keys))];
}

static void
add_child (JsonNode *parent, Child child)
{
  if (JSON_NODE_HOLDS_ARRAY (parent))
    pb_json_add (parent, child.value);
  else if (pb_json_get (parent, child.key) == NULL)
    pb_json_set (parent, child.key, child.value);
  else
    json_node_unref (child.value);
}

JsonNode *
random_json_new (GRand *rand, int depth, gboolean is_for_unity)
{
  static const double numbers[] = { 0, 1, 2, -7, 0.5, 1e-7, 1e20, 11400000 };
  JsonNode *node;

  if (depth > 0 && roll (rand, 3) > 0)
    {
      node = g_rand_boolean (rand) ? pb_json_array () : pb_json_object ();
      for (int n = roll (rand, 7); n > 0; n--)
        {
          const char *key = pick_key (rand, is_for_unity);

          add_child (node, (Child){ key, random_json_new (rand, depth - 1, is_for_unity) });
        }
      return node;
    }

  if (!is_for_unity && roll (rand, 5) == 0)
    return g_rand_boolean (rand) ? pb_json_null () : pb_json_bool (g_rand_boolean (rand));
  if (g_rand_boolean (rand))
    return new_text (rand);
  return pb_json_number (numbers[roll (rand, G_N_ELEMENTS (numbers))]);
}

static void
keep_child (GRand *rand, GArray *children, Child child, gboolean is_for_unity)
{
  if (roll (rand, 8) == 0)
    return;

  child.value = roll (rand, 3) == 0 ? random_json_edit (rand, child.value, is_for_unity)
                                    : json_node_ref (child.value);
  g_array_insert_val (children, roll (rand, 8) == 0 ? 0 : children->len, child);
}

JsonNode *
random_json_edit (GRand *rand, JsonNode *node, gboolean is_for_unity)
{
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Child));
  PbJsonMembers members = pb_json_members (node);
  JsonNode *edited;
  Child child = { 0 };

  if (JSON_NODE_HOLDS_VALUE (node) || JSON_NODE_HOLDS_NULL (node) || roll (rand, 12) == 0)
    return random_json_new (rand, 2, is_for_unity);

  while (pb_json_next (&members, &child.key, &child.value))
    keep_child (rand, children, child, is_for_unity);
  for (guint i = 0; i < pb_json_length (node); i++)
    keep_child (rand, children, (Child){ .value = pb_json_at (node, i) }, is_for_unity);
  while (roll (rand, 3) == 0)
    {
      child.key = pick_key (rand, is_for_unity);
      child.value = random_json_new (rand, 2, is_for_unity);
      g_array_insert_val (children, roll (rand, (int) children->len + 1), child);
    }

  edited = JSON_NODE_HOLDS_ARRAY (node) ? pb_json_array () : pb_json_object ();
  for (guint i = 0; i < children->len; i++)
    add_child (edited, g_array_index (children, Child, i));
  return edited;
}

void
assert_same_tree (JsonNode *got, JsonNode *expected, const char *text)
{
  g_autofree char *got_line = got != NULL ? pb_json_write_line (got) : NULL;
  g_autofree char *expected_line = pb_json_write_line (expected);

  if (g_strcmp0 (got_line, expected_line) != 0)
    g_printerr ("%s\n", text);
  g_assert_cmpstr (got_line, ==, expected_line);
}
