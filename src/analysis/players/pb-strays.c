#include "pb-strays.h"

#include "pb-level-finder.h"
#include "pb-tester.h"

typedef struct
{
  PbLevelFinder *before;
  PbLevelFinder *after;
  gboolean *is_affected; /* for each level */
} Search;

static void
follow (const Search *search, const char *id, const char *hash)
{
  int from = pb_level_finder_find (search->before, id, hash);
  int to = pb_level_finder_find (search->after, id, hash);

  if (from != to)
    search->is_affected[from >= 0 ? from : to] = TRUE;
}

static void
follow_tester (const Search *search, const PbTester *tester)
{
  for (guint i = 0; i < tester->runs->len; i++)
    {
      const PbTesterRun *run = tester->runs->pdata[i];

      follow (search, run->level_id, run->version->hash);
    }
  for (guint i = 0; i < tester->reviews->len; i++)
    {
      const PbReview *review = tester->reviews->pdata[i];

      follow (search, review->level_id, review->hash);
    }
}

static void
follow_table (const Search *search, const PbLiveTable *table)
{
  for (guint i = 0; i < table->levels->len; i++)
    {
      const PbTableLevel *level = table->levels->pdata[i];

      follow (search, level->level_id, level->version->hash);
    }
}

GArray *
pb_results_find_strays (const PbResults *results, const PbPack *before, const PbPack *after)
{
  const GPtrArray *testers = pb_results_get_testers (results);
  const GPtrArray *tables = pb_results_get_tables (results);
  g_autoptr (PbLevelFinder) old_finder = pb_level_finder_new (before);
  g_autoptr (PbLevelFinder) new_finder = pb_level_finder_new (after);
  g_autofree gboolean *is_affected = g_new0 (gboolean, pb_pack_get_length (before));
  const Search search = { old_finder, new_finder, is_affected };
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < testers->len; i++)
    follow_tester (&search, testers->pdata[i]);
  for (guint i = 0; i < tables->len; i++)
    follow_table (&search, tables->pdata[i]);

  for (guint i = 0; i < pb_pack_get_length (before); i++)
    if (is_affected[i])
      g_array_append_val (indices, i);
  return indices;
}
