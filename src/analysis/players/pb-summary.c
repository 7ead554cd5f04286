/* Sorts results by level and version. */

#include "pb-summary.h"

#include "pb-level-finder.h"
#include "pb-results-private.h"
#include "pb-version-summary.h"

typedef struct
{
  PbResults *results;
  const PbPack *pack;
  PbLevelFinder *finder;
  GPtrArray *summaries;
} Sorting;

PbLevelSummary *
pb_level_summary_ref (PbLevelSummary *summary)
{
  return g_atomic_rc_box_acquire (summary);
}

static void
summary_clear (gpointer data)
{
  PbLevelSummary *summary = data;

  pb_version_summary_free (summary->current);
  g_ptr_array_unref (summary->older);
  pb_results_unref (summary->results);
}

void
pb_level_summary_unref (PbLevelSummary *summary)
{
  g_atomic_rc_box_release_full (summary, summary_clear);
}

gboolean
pb_set_level_summary (PbLevelSummary **slot, PbLevelSummary *summary)
{
  g_autoptr (PbLevelSummary) old = *slot;

  *slot = summary != NULL ? pb_level_summary_ref (summary) : NULL;
  return summary != old;
}

static void
unref_if_any (gpointer summary)
{
  if (summary != NULL)
    pb_level_summary_unref (summary);
}

/* NULL if the pack has no such level. */
static PbLevelSummary *
ensure_level (Sorting *sorting, const char *id, const char *hash)
{
  int index = pb_level_finder_find (sorting->finder, id, hash);
  PbLevelSummary *summary;

  if (index < 0)
    return NULL;
  if (sorting->summaries->pdata[index] != NULL)
    return sorting->summaries->pdata[index];

  summary = g_atomic_rc_box_new0 (PbLevelSummary);
  summary->current = pb_version_summary_new (pb_pack_get_level (sorting->pack, index));
  summary->older = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_version_summary_free);
  summary->results = pb_results_ref (sorting->results);
  sorting->summaries->pdata[index] = summary;
  return summary;
}

static PbVersionSummary *
find_version (const PbLevelSummary *summary, const char *hash)
{
  if (g_str_equal (pb_level_get_complete_hash (summary->current->level), hash))
    return summary->current;

  for (guint i = 0; i < summary->older->len; i++)
    if (g_str_equal (
          pb_level_get_complete_hash (((PbVersionSummary *) summary->older->pdata[i])->level),
          hash))
      return summary->older->pdata[i];
  return NULL;
}

static PbVersionSummary *
ensure_version (PbLevelSummary *summary, const PbPlayedVersion *played)
{
  PbVersionSummary *version = find_version (summary, played->hash);

  if (version == NULL)
    {
      version = pb_version_summary_new (played->level);
      g_ptr_array_insert (summary->older, 0, version);
    }
  return version;
}

/* Whether @tester, whose runs are the last that @version has, won none of them. */
static gboolean
never_won (const PbVersionSummary *version, const PbTester *tester)
{
  const PbListedRun *runs = (const PbListedRun *) version->runs->data;

  for (guint i = version->runs->len; i > 0 && runs[i - 1].tester == tester; i--)
    if (runs[i - 1].run->ending == PB_ENDING_WON)
      return FALSE;
  return !pb_level_is_endless (version->level);
}

static void
sort_runs (Sorting *sorting, const PbTester *tester)
{
  for (guint i = 0; i < tester->runs->len; i++)
    {
      const PbTesterRun *run = tester->runs->pdata[i];
      PbLevelSummary *summary = ensure_level (sorting, run->level_id, run->version->hash);
      PbVersionSummary *version;

      if (summary == NULL)
        continue;

      version = ensure_version (summary, run->version);
      g_array_append_vals (version->runs, &(PbListedRun[]){ { tester, run } }, 1);
      summary->n_stopped += i + 1 == tester->runs->len && version == summary->current
                            && never_won (version, tester);
    }
}

static void
sort_table (Sorting *sorting, const PbLiveTable *table)
{
  for (guint i = 0; i < table->levels->len; i++)
    {
      PbTableLevel *level = table->levels->pdata[i];
      PbLevelSummary *summary = ensure_level (sorting, level->level_id, level->version->hash);

      if (summary != NULL)
        g_ptr_array_add (ensure_version (summary, level->version)->tables, level);
    }
}

/* An empty review takes an earlier one back. */
static void
sort_reviews (Sorting *sorting, const PbTester *tester)
{
  for (guint i = 0; i < tester->reviews->len; i++)
    {
      const PbReview *review = tester->reviews->pdata[i];
      PbLevelSummary *summary = review->rating > 0 || *review->comment != '\0'
                                  ? ensure_level (sorting, review->level_id, review->hash)
                                  : NULL;
      PbVersionSummary *version = summary != NULL ? find_version (summary, review->hash) : NULL;

      if (version != NULL)
        g_array_append_vals (version->reviews, &(PbListedReview[]){ { tester, review } }, 1);
    }
}

static GDateTime *
find_last_start (const PbVersionSummary *version)
{
  GDateTime *last = NULL;

  for (guint i = 0; i < version->runs->len; i++)
    if (pb_compare_times (g_array_index (version->runs, PbListedRun, i).run->started_at, last) > 0)
      last = g_array_index (version->runs, PbListedRun, i).run->started_at;
  return last;
}

static int
compare_versions (gconstpointer a, gconstpointer b)
{
  return pb_compare_times (find_last_start (*(PbVersionSummary *const *) b),
                           find_last_start (*(PbVersionSummary *const *) a));
}

static void
finish_level (PbLevelSummary *summary)
{
  /* Results do not say what an older version left out, so it is taken to be the same. */
  gboolean other_rules = pb_level_count_not_played (summary->current->level) > 0;

  pb_version_summary_finish (summary->current, other_rules);
  g_ptr_array_sort (summary->older, compare_versions);
  for (guint i = 0; i < summary->older->len; i++)
    {
      PbVersionSummary *version = summary->older->pdata[i];

      pb_version_summary_finish (version, other_rules);
      summary->n_outdated += version->pass.attempts;
    }
}

/* @before may be NULL. */
static gboolean
has_same_share (const PbVersionSummary *version, const PbVersionSummary *before)
{
  if (before == NULL || version->runs->len != before->runs->len
      || version->tables->len != before->tables->len
      || version->reviews->len != before->reviews->len)
    return FALSE;

  for (guint i = 0; i < version->runs->len; i++)
    if (g_array_index (version->runs, PbListedRun, i).run
        != g_array_index (before->runs, PbListedRun, i).run)
      return FALSE;
  for (guint i = 0; i < version->tables->len; i++)
    if (version->tables->pdata[i] != before->tables->pdata[i])
      return FALSE;
  return TRUE;
}

/* A level that has not changed can still gain or lose results, if one that plays alike comes or
 * goes. */
static gboolean
would_be_same (const PbLevelSummary *summary, const PbLevelSummary *before)
{
  if (before == NULL || before->results != summary->results
      || before->older->len != summary->older->len)
    return FALSE;

  for (guint i = 0; i < summary->older->len; i++)
    {
      const PbVersionSummary *version = summary->older->pdata[i];

      if (!has_same_share (version,
                           find_version (before, pb_level_get_complete_hash (version->level))))
        return FALSE;
    }
  return has_same_share (summary->current, before->current);
}

static GHashTable *
index_by_level (const GPtrArray *summaries)
{
  GHashTable *by_level = g_hash_table_new (NULL, NULL);

  for (guint i = 0; summaries != NULL && i < summaries->len; i++)
    {
      PbLevelSummary *summary = summaries->pdata[i];

      if (summary != NULL)
        g_hash_table_insert (by_level, summary->current->level, summary);
    }
  return by_level;
}

GPtrArray *
pb_results_summarize (PbResults *results, const PbPack *pack, PbWork *work, GError **error)
{
  return pb_results_summarize_again (results, pack, NULL, work, error);
}

GPtrArray *
pb_results_summarize_again (PbResults *results,
                            const PbPack *pack,
                            const GPtrArray *previous,
                            PbWork *work,
                            GError **error)
{
  g_autoptr (GHashTable) earlier = index_by_level (previous);
  g_autoptr (PbLevelFinder) finder = pb_level_finder_new (pack);
  g_autoptr (GPtrArray) summaries = g_ptr_array_new_with_free_func (unref_if_any);
  Sorting sorting = { results, pack, finder, summaries };

  g_return_val_if_fail (results->game == pb_pack_get_game (pack), NULL);

  g_ptr_array_set_size (summaries, (int) pb_pack_get_length (pack));
  for (guint i = 0; i < results->tables->len; i++)
    sort_table (&sorting, results->tables->pdata[i]);
  for (guint i = 0; i < results->testers->len; i++)
    sort_runs (&sorting, results->testers->pdata[i]);
  for (guint i = 0; i < results->testers->len; i++)
    sort_reviews (&sorting, results->testers->pdata[i]);

  for (guint i = 0; i < summaries->len; i++)
    {
      PbLevelSummary *summary = summaries->pdata[i];
      PbLevelSummary *before = g_hash_table_lookup (earlier, pb_pack_get_level (pack, i));

      if (g_cancellable_set_error_if_cancelled (pb_work_get_cancellable (work), error))
        return NULL;

      if (summary != NULL && would_be_same (summary, before))
        {
          summaries->pdata[i] = pb_level_summary_ref (before);
          pb_level_summary_unref (summary);
        }
      else if (summary != NULL)
        finish_level (summary);
    }
  return g_steal_pointer (&summaries);
}
