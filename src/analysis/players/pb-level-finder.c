#include "pb-level-finder.h"

#include "pb-text.h"

#include <math.h>

/* Its tables hold an index plus 1. */
struct _PbLevelFinder
{
  const PbPack *pack;
  GHashTable *by_id;
  GHashTable *by_name; /* 0 for a name that several have */
  GHashTable *by_hash; /* NULL until it is needed, since hashing a long pack is slow */
};

static int
get_index (GHashTable *table, const char *key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, key)) - 1;
}

PbLevelFinder *
pb_level_finder_new (const PbPack *pack)
{
  PbLevelFinder *finder = g_new0 (PbLevelFinder, 1);

  finder->pack = pack;
  finder->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  finder->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);
      const char *name = pb_level_get_title (level);

      g_hash_table_insert (finder->by_id, (char *) pb_level_get_id (level),
                           GUINT_TO_POINTER (i + 1));
      g_hash_table_insert (
        finder->by_name, (char *) name,
        GUINT_TO_POINTER (g_hash_table_contains (finder->by_name, name) ? 0 : i + 1));
    }
  return finder;
}

void
pb_level_finder_free (PbLevelFinder *finder)
{
  g_hash_table_unref (finder->by_id);
  g_hash_table_unref (finder->by_name);
  g_clear_pointer (&finder->by_hash, g_hash_table_unref);
  g_free (finder);
}

static const char *
get_hash (const PbLevelFinder *finder, int index)
{
  return pb_level_get_complete_hash (pb_pack_get_level (finder->pack, index));
}

static int
find_by_hash (PbLevelFinder *finder, const char *hash)
{
  if (finder->by_hash == NULL)
    {
      finder->by_hash = g_hash_table_new (g_str_hash, g_str_equal);
      for (int i = (int) pb_pack_get_length (finder->pack) - 1; i >= 0; i--)
        g_hash_table_insert (finder->by_hash, (char *) get_hash (finder, i),
                             GINT_TO_POINTER (i + 1));
    }
  return get_index (finder->by_hash, hash);
}

/* The levels of a file without ids are given these, which then stay behind when a level moves. */
static gboolean
tells_place (const char *id, int index)
{
  g_autofree char *given = g_strdup_printf ("level-%d", index + 1);

  return g_str_equal (id, given);
}

int
pb_level_finder_find (PbLevelFinder *finder, const char *id, const char *hash)
{
  int index = get_index (finder->by_id, id);
  int alike;

  if (index >= 0 && (g_str_equal (hash, get_hash (finder, index)) || !tells_place (id, index)))
    return index;

  alike = find_by_hash (finder, hash);
  return alike >= 0 ? alike : index;
}

int
pb_level_finder_look_up (PbLevelFinder *finder, const char *text)
{
  int index = get_index (finder->by_id, text);
  g_autofree char *digits = NULL;
  double number;

  if (index >= 0)
    return index;

  /* An input method may have given full-width ones. */
  digits = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  if (pb_text_parse_number (digits, &number) && number == floor (number) && number >= 1
      && number <= pb_pack_get_length (finder->pack))
    return (int) number - 1;
  return get_index (finder->by_name, text);
}
