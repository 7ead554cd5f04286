#include "pb-analysis-cache.h"

struct _PbAnalysisCache
{
  GHashTable *entries; /* by their keys */
  GQueue idle;         /* those that nobody holds, the latest first */
};

typedef struct
{
  PbAnalysisResult result;
  char *key;
  PbAnalysisCache *cache; /* each holder counts as a reference to it */
  guint n_holders;
  GList link; /* in the cache's idle queue */
} Entry;

static void
entry_free (gpointer data)
{
  g_autofree Entry *entry = data;

  pb_analysis_result_clear (&entry->result);
  g_free (entry->key);
}

PbAnalysisCache *
pb_analysis_cache_new (void)
{
  PbAnalysisCache *cache = g_rc_box_new0 (PbAnalysisCache);

  cache->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, entry_free);
  return cache;
}

PbAnalysisCache *
pb_analysis_cache_ref (PbAnalysisCache *cache)
{
  return g_rc_box_acquire (cache);
}

static void
cache_clear (gpointer cache)
{
  g_hash_table_unref (((PbAnalysisCache *) cache)->entries);
}

void
pb_analysis_cache_unref (PbAnalysisCache *cache)
{
  g_rc_box_release_full (cache, cache_clear);
}

PbAnalysisResult *
pb_analysis_cache_hold (PbAnalysisCache *cache, const char *key)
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
  return pb_analysis_result_hold (&entry->result);
}

void
pb_analysis_cache_trim (PbAnalysisCache *cache, guint n_kept)
{
  while (cache->idle.length > n_kept)
    {
      const Entry *oldest = g_queue_pop_tail_link (&cache->idle)->data;

      g_hash_table_remove (cache->entries, oldest->key);
    }
}

PbAnalysisResult *
pb_analysis_result_hold (PbAnalysisResult *result)
{
  Entry *entry = (Entry *) result;

  entry->n_holders++;
  pb_analysis_cache_ref (entry->cache);
  return result;
}

void
pb_analysis_result_release (PbAnalysisResult *result)
{
  Entry *entry = (Entry *) result;
  g_autoptr (PbAnalysisCache) cache = entry->cache;

  if (--entry->n_holders > 0)
    return;

  /* Most versions of a level are gone before anything is found. */
  if (result->solution == NULL && !pb_analysis_result_has_runs (result) && !result->is_profiled)
    g_hash_table_remove (cache->entries, entry->key);
  else
    g_queue_push_head_link (&cache->idle, &entry->link);
}
