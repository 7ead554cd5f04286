#include "pb-renumber.h"

#include "pb-error.h"
#include "pb-file-names.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_WIDTH 9

static PbLevel *
level_at (const PbPack *pack, const GArray *indices, guint i)
{
  return pb_pack_get_level (pack, g_array_index (indices, guint, i));
}

/* "Bridge" of "12. Bridge" or "12 - Bridge", but all of "3 Bridges" and of "1-2". */
static const char *
skip_number (const char *name)
{
  const char *mark = name + strspn (name, DIGITS);
  const char *rest;

  if (mark == name)
    return name;

  mark += strspn (mark, " ");
  if (*mark == '\0' || strchr (".:-)", *mark) == NULL || mark[1] != ' ')
    return name;

  rest = mark + 1 + strspn (mark + 1, " ");
  return *rest != '\0' ? rest : name;
}

/* @changed with its @key from @pattern, which speaks of the @original. */
static gboolean
apply_pattern (PbLevel **changed,
               const PbLevel *original,
               const char *key,
               const char *pattern,
               guint number,
               GError **error)
{
  g_autoptr (PbLevel) before = NULL;
  g_autofree char *text = NULL;

  if (pattern == NULL)
    return TRUE;

  text = pb_pattern_fill (pattern, pb_level_get_id (original),
                          skip_number (pb_level_get_title (original)), number);
  if (text == NULL)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("“%s” may hold only these in braces: %s"),
                   pattern, PB_PATTERN_FIELDS);
      return FALSE;
    }

  if (g_strcmp0 (g_strstrip (text), pb_json_text (pb_level_get_field (original, key))) != 0)
    {
      before = *changed;
      *changed = pb_level_with_text (before, key, text);
    }
  return TRUE;
}

/* A pack would settle a clash by itself, with an id that nobody asked for. */
static gboolean
check_ids (const GPtrArray *levels, GError **error)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < levels->len; i++)
    {
      const char *id = pb_level_get_id (levels->pdata[i]);
      guint other = GPOINTER_TO_UINT (g_hash_table_lookup (positions, id));

      if (*id == '\0')
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("An id cannot be empty"));
          return FALSE;
        }
      if (other > 0)
        {
          g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                       _ ("Levels %u and %u would both have the id “%s”"), other, i + 1, id);
          return FALSE;
        }
      g_hash_table_insert (positions, (gpointer) id, GUINT_TO_POINTER (i + 1));
    }
  return TRUE;
}

PbPack *
pb_pack_renumber (const PbPack *pack, const GArray *indices, PbNumbering numbering, GError **error)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (levels, pb_level_ref (pb_pack_get_level (pack, i)));

  for (guint i = 0; i < indices->len; i++)
    {
      PbLevel **changed = (PbLevel **) &levels->pdata[g_array_index (indices, guint, i)];
      const PbLevel *original = level_at (pack, indices, i);

      if (!apply_pattern (changed, original, "name", numbering.names, numbering.first + i, error)
          || !apply_pattern (changed, original, "id", numbering.ids, numbering.first + i, error))
        return NULL;
    }
  return check_ids (levels, error) ? pb_pack_with_levels (pack, levels) : NULL;
}

/* @text with "{number}" for its last number, whose padding goes into @width. NULL if it has none.
 */
static char *
abstract_number (const char *text, gsize *width)
{
  const char *end = text + strlen (text);
  const char *start;

  while (end > text && !g_ascii_isdigit (end[-1]))
    end--;
  for (start = end; start > text && g_ascii_isdigit (start[-1]);)
    start--;
  if (start == end || strchr (text, '{') != NULL)
    return NULL;

  if (*start == '0' && end - start > 1)
    *width = MIN (end - start, MAX_WIDTH);
  return g_strdup_printf ("%.*s{number}%s", (int) (start - text), text, end);
}

/* The pattern that the field @key has in more than half of the levels, or NULL. */
static char *
find_common_pattern (const PbPack *pack, const GArray *indices, const char *key)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) common = NULL;
  g_autofree char *padded = NULL;
  gsize width = 0;

  for (guint i = 0; i < indices->len; i++)
    {
      const char *text = pb_json_text (pb_level_get_field (level_at (pack, indices, i), key));
      char *pattern = text != NULL ? abstract_number (text, &width) : NULL;
      guint count;

      if (pattern == NULL)
        continue;

      count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, pattern)) + 1;
      if (common == NULL && 2 * count > indices->len)
        common = g_string_new (pattern);
      g_hash_table_replace (counts, pattern, GUINT_TO_POINTER (count));
    }
  if (common == NULL)
    return NULL;

  padded = g_strdup_printf ("{number:%u}", (guint) width);
  if (width > 0)
    g_string_replace (common, "{number}", padded, 1);
  return g_string_free (g_steal_pointer (&common), FALSE);
}

char *
pb_renumber_guess_names (const PbPack *pack, const GArray *indices)
{
  char *common = find_common_pattern (pack, indices, "name");

  if (common != NULL)
    return common;

  for (guint i = 0; i < indices->len; i++)
    if (pb_level_get_field (level_at (pack, indices, i), "name") != NULL)
      return g_strdup ("{number}. {name}");
  /* Translators: a pattern for levels’ names. Leave “{number}” as it is. */
  return g_strdup (_ ("Level {number}"));
}

char *
pb_renumber_guess_ids (const PbPack *pack, const GArray *indices)
{
  char *common = find_common_pattern (pack, indices, "id");

  return common != NULL ? common : g_strdup ("level-{number}");
}
