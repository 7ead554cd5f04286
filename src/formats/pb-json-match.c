#include "pb-json-match.h"

#include <string.h>

/* One of the two lists that are matched. */
typedef struct
{
  JsonNode *list;
  guint length;
  guint64 *hashes;
  guint *partners; /* in the other list, or PB_NO_ORIGIN */
} Side;

guint
pb_json_count_children (JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_size (json_node_get_object (node))
                                       : pb_json_length (node);
}

gboolean
pb_json_is_identical (JsonNode *a, JsonNode *b)
{
  PbJsonMembers members[] = { pb_json_members (a), pb_json_members (b) };
  guint n_children = pb_json_count_children (a);
  const char *keys[2];
  JsonNode *values[2];

  if (n_children == 0)
    return pb_json_count_children (b) == 0 && pb_json_equal (a, b);
  if (JSON_NODE_TYPE (a) != JSON_NODE_TYPE (b) || n_children != pb_json_count_children (b))
    return FALSE;

  while (pb_json_next (&members[0], &keys[0], &values[0])
         && pb_json_next (&members[1], &keys[1], &values[1]))
    if (!g_str_equal (keys[0], keys[1]) || !pb_json_is_identical (values[0], values[1]))
      return FALSE;
  for (guint i = 0; i < pb_json_length (a); i++)
    if (!pb_json_is_identical (pb_json_at (a, i), pb_json_at (b, i)))
      return FALSE;
  return TRUE;
}

/* Hashes. Two values that have the same are taken for equal: a mistake costs only a longer diff. */

static guint64
mix (guint64 hash, guint64 more)
{
  hash = (hash ^ more) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  hash = (hash ^ hash >> 32) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  return hash ^ hash >> 32;
}

static guint64
mix_text (guint64 hash, const char *text)
{
  for (; *text != '\0'; text++)
    hash = mix (hash, (guchar) *text);
  return hash;
}

static guint64
hash_value (JsonNode *node)
{
  PbJsonMembers members = pb_json_members (node);
  guint64 hash = mix (1, (guint64) JSON_NODE_TYPE (node) << 8);
  const char *key;
  JsonNode *value;

  if (pb_json_text (node) != NULL)
    return mix_text (hash, pb_json_text (node));
  if (pb_json_is_number (node))
    {
      /* The sum turns -0 into 0. */
      double number = json_node_get_double (node) + 0.0;

      memcpy (&hash, &number, sizeof hash);
      return mix (2, hash);
    }
  if (JSON_NODE_HOLDS_VALUE (node))
    return mix (4, json_node_get_boolean (node));

  while (pb_json_next (&members, &key, &value))
    hash += mix_text (hash_value (value), key);
  for (guint i = 0; i < pb_json_length (node); i++)
    hash = mix (hash, hash_value (pb_json_at (node, i)));
  return hash;
}

/* Lists */

static Side
side_new (JsonNode *list)
{
  guint length = pb_json_length (list);
  Side side = { list, length, g_new (guint64, length), g_new (guint, length) };

  for (guint i = 0; i < length; i++)
    {
      side.hashes[i] = hash_value (pb_json_at (list, i));
      side.partners[i] = PB_NO_ORIGIN;
    }
  return side;
}

static void
side_clear (Side *side)
{
  g_free (side->hashes);
  g_free (side->partners);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Side, side_clear)

static gboolean
is_single (const Side *side, guint index)
{
  return index < side->length && side->partners[index] == PB_NO_ORIGIN;
}

/* Does nothing unless both entries exist and have no partner. */
static gboolean
pair (Side *before, guint origin, Side *after, guint index)
{
  if (!is_single (before, origin) || !is_single (after, index))
    return FALSE;

  before->partners[origin] = index;
  after->partners[index] = origin;
  return TRUE;
}

static void
pair_unmoved (Side *before, Side *after)
{
  guint shorter = MIN (before->length, after->length);

  for (guint i = 0; i < shorter; i++)
    if (before->hashes[i] == after->hashes[i])
      pair (before, i, after, i);
    else if (before->length != after->length)
      break;

  for (guint i = 1; i <= shorter; i++)
    if (before->hashes[before->length - i] != after->hashes[after->length - i]
        || !pair (before, before->length - i, after, after->length - i))
      break;
}

static void
pair_moved (Side *before, Side *after)
{
  /* From a hash to the first single entry that has it, counted from 1; @next leads to the rest. */
  g_autoptr (GHashTable) first = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint *next = g_new0 (guint, before->length);

  for (guint i = before->length; i-- > 0;)
    if (is_single (before, i))
      {
        next[i] = GPOINTER_TO_UINT (g_hash_table_lookup (first, &before->hashes[i]));
        g_hash_table_insert (first, &before->hashes[i], GUINT_TO_POINTER (i + 1));
      }

  for (guint i = 0; i < after->length; i++)
    {
      guint origin = GPOINTER_TO_UINT (g_hash_table_lookup (first, &after->hashes[i])) - 1;

      if (pair (before, origin, after, i))
        g_hash_table_insert (first, &after->hashes[i], GUINT_TO_POINTER (next[origin]));
    }
}

static gpointer
hash_member (const char *key, JsonNode *value)
{
  return GSIZE_TO_POINTER (mix_text (hash_value (value), key));
}

/* From a member's hash to the single entry that has it, counted from 1; 0 if several have. */
static GHashTable *
index_members (const Side *side)
{
  GHashTable *owners = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < side->length; i++)
    {
      PbJsonMembers members = pb_json_members (pb_json_at (side->list, i));
      const char *key;
      JsonNode *value;

      while (is_single (side, i) && pb_json_next (&members, &key, &value))
        {
          gpointer hash = hash_member (key, value);

          g_hash_table_insert (owners, hash,
                               GUINT_TO_POINTER (g_hash_table_contains (owners, hash) ? 0 : i + 1));
        }
    }
  return owners;
}

/* The old entry that most of the members of @object point to, and by what @lead. */
static guint
elect_origin (GHashTable *owners, JsonNode *object, guint *lead)
{
  PbJsonMembers members = pb_json_members (object);
  guint leader = 0;
  const char *key;
  JsonNode *value;

  *lead = 0;
  while (pb_json_next (&members, &key, &value))
    {
      guint owner = GPOINTER_TO_UINT (g_hash_table_lookup (owners, hash_member (key, value)));

      if (owner != 0 && *lead == 0)
        leader = owner;
      if (owner != 0)
        *lead = owner == leader ? *lead + 1 : *lead - 1;
    }
  return leader - 1;
}

static void
pair_alike (Side *before, Side *after)
{
  g_autoptr (GHashTable) owners = index_members (before);
  g_autofree guint *leads = g_new0 (guint, before->length);
  g_autofree guint *claimants = g_new0 (guint, before->length);

  for (guint i = 0; i < after->length; i++)
    if (is_single (after, i))
      {
        guint lead;
        guint origin = elect_origin (owners, pb_json_at (after->list, i), &lead);

        if (lead > 0 && lead > leads[origin])
          {
            leads[origin] = lead;
            claimants[origin] = i;
          }
      }

  for (guint i = 0; i < before->length; i++)
    if (leads[i] > 0)
      pair (before, i, after, claimants[i]);
}

static void
pair_by_place (Side *before, Side *after)
{
  guint origin = 0;

  for (guint i = 0; i < after->length; i++)
    {
      pair (before, before->length == after->length ? i : origin, after, i);
      if (!is_single (after, i))
        origin = after->partners[i] + 1;
    }
}

static void
match_entries (JsonNode *old_list, JsonNode *list, GArray *children)
{
  g_auto (Side) before = side_new (old_list);
  g_auto (Side) after = side_new (list);

  pair_unmoved (&before, &after);
  pair_moved (&before, &after);
  pair_alike (&before, &after);
  pair_by_place (&before, &after);

  for (guint i = 0; i < after.length; i++)
    {
      PbJsonChild child = { .value = pb_json_at (list, i), .origin = after.partners[i] };

      g_array_append_val (children, child);
    }
}

/* Objects */

static void
match_members (JsonNode *before, JsonNode *after, GArray *children)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  PbJsonMembers members = pb_json_members (before);
  PbJsonChild child;

  for (guint number = 1; pb_json_next (&members, &child.key, NULL); number++)
    g_hash_table_insert (numbers, (gpointer) child.key, GUINT_TO_POINTER (number));

  members = pb_json_members (after);
  while (pb_json_next (&members, &child.key, &child.value))
    {
      child.origin = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, child.key)) - 1;
      g_array_append_val (children, child);
    }
}

GArray *
pb_json_match (JsonNode *before, JsonNode *after)
{
  GArray *children = g_array_new (FALSE, FALSE, sizeof (PbJsonChild));

  if (JSON_NODE_HOLDS_OBJECT (after))
    match_members (before, after, children);
  else
    match_entries (before, after, children);
  return children;
}
