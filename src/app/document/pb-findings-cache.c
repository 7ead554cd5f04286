#include "pb-findings-cache.h"

struct _PbFindingsCache
{
  GHashTable *entries; /* by their keys */
  GQueue idle;         /* those that nobody holds, the latest first */
};

typedef struct
{
  PbFindings findings;
  char *key;
  PbFindingsCache *cache; /* each holder counts as a reference to it */
  guint n_holders;
  GList link; /* in the cache's idle queue */
} Entry;

static void
entry_free (gpointer data)
{
  g_autofree Entry *entry = data;

  pb_findings_clear (&entry->findings);
  g_free (entry->key);
}

PbFindingsCache *
pb_findings_cache_new (void)
{
  PbFindingsCache *cache = g_rc_box_new0 (PbFindingsCache);

  cache->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, entry_free);
  return cache;
}

PbFindingsCache *
pb_findings_cache_ref (PbFindingsCache *cache)
{
  return g_rc_box_acquire (cache);
}

static void
cache_clear (gpointer cache)
{
  g_hash_table_unref (((PbFindingsCache *) cache)->entries);
}

void
pb_findings_cache_unref (PbFindingsCache *cache)
{
  g_rc_box_release_full (cache, cache_clear);
}

PbFindings *
pb_findings_cache_hold (PbFindingsCache *cache, const char *key)
{
  Entry *entry = g_hash_table_lookup (cache->entries, key);

  if (entry == NULL)
    {
      entry = g_new (Entry, 1);
      *entry = (Entry){ .key = g_strdup (key), .cache = cache, .link.data = entry };
      g_hash_table_insert (cache->entries, entry->key, entry);
    }
  else if (entry->n_holders == 0)
    g_queue_unlink (&cache->idle, &entry->link);
  return pb_findings_hold (&entry->findings);
}

void
pb_findings_cache_trim (PbFindingsCache *cache, guint n_kept)
{
  while (cache->idle.length > n_kept)
    {
      const Entry *oldest = g_queue_pop_tail_link (&cache->idle)->data;

      g_hash_table_remove (cache->entries, oldest->key);
    }
}

PbFindings *
pb_findings_hold (PbFindings *findings)
{
  Entry *entry = (Entry *) findings;

  entry->n_holders++;
  pb_findings_cache_ref (entry->cache);
  return findings;
}

void
pb_findings_release (PbFindings *findings)
{
  Entry *entry = (Entry *) findings;
  g_autoptr (PbFindingsCache) cache = entry->cache;

  if (--entry->n_holders > 0)
    return;

  /* Most versions of a level are gone before anything is found. */
  if (findings->solution == NULL && findings->tally.runs == 0)
    g_hash_table_remove (cache->entries, entry->key);
  else
    g_queue_push_head_link (&cache->idle, &entry->link);
}
