#include "pb-keys.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_KEY_LENGTH 48
/* An object with more members is a program's table, and nobody typed it. */
#define MAX_TYPED_MEMBERS 256

JsonNode *
pb_keys_get (JsonNode *object, const char *key)
{
  PbJsonMembers members = pb_json_members (object);
  const char *name;

  while (pb_json_next (&members, &name, NULL))
    if (g_ascii_strcasecmp (name, key) == 0)
      return pb_json_get (object, name);
  return NULL;
}

const char *
pb_keys_find (const char *const *keys, const char *key)
{
  while (*keys != NULL && g_ascii_strcasecmp (*keys, key) != 0)
    keys++;
  return *keys;
}

void
pb_keys_merge (JsonNode *object, JsonNode *from, const char *const *known)
{
  PbJsonMembers members = pb_json_members (from);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (pb_json_get (object, key) == NULL && pb_keys_find (known, key) == NULL)
      pb_json_set (object, key, json_node_ref (value));
}

/* A key in lower case, without what stands between its words. */
typedef struct
{
  char letters[MAX_KEY_LENGTH];
  int length;
} Folded;

static Folded
fold (const char *key)
{
  Folded folded = { .length = 0 };

  for (; *key != '\0' && folded.length < MAX_KEY_LENGTH; key++)
    if (strchr (" _-", *key) == NULL)
      folded.letters[folded.length++] = g_ascii_tolower (*key);
  return folded;
}

/* Whether @n_typos suffice to turn @a into @b: a letter added, dropped, changed, or two swapped. */
static gboolean
is_within (const char *a, int n_a, const char *b, int n_b, int n_typos)
{
  for (; n_a > 0 && n_b > 0 && *a == *b; n_a--, n_b--)
    {
      a++;
      b++;
    }

  if (n_a == 0 || n_b == 0)
    return n_a + n_b <= n_typos;
  if (n_typos-- == 0)
    return FALSE;

  return is_within (a + 1, n_a - 1, b, n_b, n_typos) || is_within (a, n_a, b + 1, n_b - 1, n_typos)
         || is_within (a + 1, n_a - 1, b + 1, n_b - 1, n_typos)
         || (n_a > 1 && n_b > 1 && a[0] == b[1] && a[1] == b[0]
             && is_within (a + 2, n_a - 2, b + 2, n_b - 2, n_typos));
}

static gboolean
is_typo (const char *typed, const char *known)
{
  Folded a = fold (typed);
  Folded b = fold (known);
  int longer = MAX (a.length, b.length);

  /* Short words lie close together: "game" is no typo for "name", nor "x" for "y". */
  if (a.length == 0 || (longer <= 5 && a.letters[0] != b.letters[0]))
    return FALSE;
  return is_within (a.letters, a.length, b.letters, b.length, (longer >= 4) + (longer >= 8));
}

static gboolean
is_typed (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
         && json_object_get_size (json_node_get_object (node)) <= MAX_TYPED_MEMBERS;
}

const char *
pb_keys_find_typo (JsonNode *object, const char *known)
{
  PbJsonMembers members = pb_json_members (is_typed (object) ? object : NULL);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    if (g_ascii_strcasecmp (key, known) != 0 && is_typo (key, known))
      return key;
  return NULL;
}

static void
suggest (const PbParam *fields,
         int version,
         JsonNode *object,
         const char *key,
         const char *pointer,
         PbProblems *problems)
{
  for (const PbParam *field = fields; field->key != NULL; field++)
    if ((version > 1 || !(field->flags & PB_PARAM_SINCE_VERSION_2)) && is_typo (key, field->key)
        && pb_keys_get (object, field->key) == NULL)
      {
        g_autofree char *place = g_strconcat (pointer, "/", key, NULL);

        pb_problems_add (problems, PB_SEVERITY_WARNING, "unknown-key", place,
                         _ ("The key “%s” has no effect; did you mean “%s”?"), key, field->key);
        return;
      }
}

/* Lists of points or rows are most of a level, and need not be walked. */
static gboolean
has_keys (const PbParam *param)
{
  return param != NULL && (param->fields != NULL || has_keys (param->item));
}

static void
check_value (const PbParam *param,
             int version,
             JsonNode *value,
             GString *pointer,
             PbProblems *problems)
{
  PbJsonMembers members = pb_json_members (param->fields != NULL && is_typed (value) ? value
                                                                                     : NULL);
  gsize length = pointer->len;
  const char *key;
  JsonNode *member;

  for (guint i = 0; has_keys (param->item) && i < pb_json_length (value); i++)
    {
      g_string_append_printf (pointer, "/%u", i);
      check_value (param->item, version, pb_json_at (value, i), pointer, problems);
      g_string_truncate (pointer, length);
    }

  while (param->fields != NULL && pb_json_next (&members, &key, &member))
    {
      const PbParam *field = param->fields;

      while (field->key != NULL && g_ascii_strcasecmp (field->key, key) != 0)
        field++;

      if (field->key == NULL)
        suggest (param->fields, version, value, key, pointer->str, problems);
      else if (has_keys (field))
        {
          g_string_append_printf (pointer, "/%s", field->key);
          check_value (field, version, member, pointer, problems);
          g_string_truncate (pointer, length);
        }
    }
}

void
pb_keys_check (const PbParam *schema, int version, JsonNode *object, PbProblems *problems)
{
  g_autoptr (GString) pointer = g_string_new (NULL);

  check_value (&(PbParam){ .fields = schema }, version, object, pointer, problems);
}
