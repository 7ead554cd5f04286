#include "pb-results-private.h"

PbResults *
pb_results_new (const PbGame *game)
{
  PbResults *results = g_atomic_rc_box_new0 (PbResults);

  results->game = game;
  results->testers = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_tester_unref);
  results->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_live_table_unref);
  return results;
}

PbResults *
pb_results_ref (PbResults *results)
{
  return g_atomic_rc_box_acquire (results);
}

static void
results_clear (gpointer data)
{
  PbResults *results = data;

  g_ptr_array_unref (results->testers);
  g_ptr_array_unref (results->tables);
}

void
pb_results_unref (PbResults *results)
{
  g_atomic_rc_box_release_full (results, results_clear);
}

/* Either id may be NULL. */
static PbResults *
copy_without (const PbResults *results, const char *tester_id, const char *table_id)
{
  PbResults *copy = pb_results_new (results->game);

  for (guint i = 0; i < results->testers->len; i++)
    if (g_strcmp0 (((PbTester *) results->testers->pdata[i])->id, tester_id) != 0)
      g_ptr_array_add (copy->testers, g_atomic_rc_box_acquire (results->testers->pdata[i]));
  for (guint i = 0; i < results->tables->len; i++)
    if (g_strcmp0 (((PbLiveTable *) results->tables->pdata[i])->id, table_id) != 0)
      g_ptr_array_add (copy->tables, g_atomic_rc_box_acquire (results->tables->pdata[i]));
  return copy;
}

static gboolean
is_same_tester (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const PbTester *) a)->id, ((const PbTester *) b)->id);
}

static void
add_tester (PbResults *results, const PbTester *tester, PbMergeCounts *counts)
{
  g_autoptr (PbTester) known = NULL;
  guint index = results->testers->len;

  if (g_ptr_array_find_with_equal_func (results->testers, tester, is_same_tester, &index))
    known = g_ptr_array_steal_index (results->testers, index);
  g_ptr_array_insert (results->testers, (int) index, pb_tester_merge (known, tester, counts));
}

static gboolean
is_same_table (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const PbLiveTable *) a)->id, ((const PbLiveTable *) b)->id);
}

/* A table that comes again goes on speaking of the versions that it first spoke of. */
static void
add_table (PbResults *results, PbLiveTable *table, PbMergeCounts *counts)
{
  guint index = results->tables->len;

  if (g_ptr_array_find_with_equal_func (results->tables, table, is_same_table, &index))
    {
      const PbLiveTable *known = results->tables->pdata[index];

      if (memcmp (&known->columns, &table->columns, sizeof (PbColumns)) == 0
          && known->attempts >= table->attempts)
        {
          counts->known_tables++;
          return;
        }
      g_ptr_array_remove_index (results->tables, index);
    }
  g_ptr_array_insert (results->tables, (int) index, g_atomic_rc_box_acquire (table));
  counts->new_tables++;
}

PbResults *
pb_results_merge (const PbResults *results, const PbResults *more, PbMergeCounts *counts)
{
  PbMergeCounts ignored = { 0 };
  PbResults *merged;

  g_return_val_if_fail (results->game == more->game, NULL);

  merged = copy_without (results, NULL, NULL);
  for (guint i = 0; i < more->testers->len; i++)
    add_tester (merged, more->testers->pdata[i], counts);
  for (guint i = 0; i < more->tables->len; i++)
    add_table (merged, more->tables->pdata[i], counts != NULL ? counts : &ignored);
  return merged;
}

PbResults *
pb_results_without_tester (const PbResults *results, const char *id)
{
  return copy_without (results, id, NULL);
}

PbResults *
pb_results_without_table (const PbResults *results, const char *id)
{
  return copy_without (results, NULL, id);
}

static void
remove_lost (GPtrArray *all, const GPtrArray *base, GPtrArray *ours, GEqualFunc is_same)
{
  guint index;

  for (guint i = 0; i < base->len; i++)
    if (!g_ptr_array_find_with_equal_func (ours, base->pdata[i], is_same, NULL)
        && g_ptr_array_find_with_equal_func (all, base->pdata[i], is_same, &index))
      g_ptr_array_remove_index (all, index);
}

PbResults *
pb_results_reconcile (const PbResults *base, const PbResults *ours, const PbResults *theirs)
{
  PbResults *all = pb_results_merge (theirs, ours, NULL);

  remove_lost (all->testers, base->testers, ours->testers, is_same_tester);
  remove_lost (all->tables, base->tables, ours->tables, is_same_table);
  return all;
}

guint
pb_results_count_skipped (const PbResults *results)
{
  return results->n_skipped;
}

gboolean
pb_results_is_empty (const PbResults *results)
{
  return results->testers->len == 0 && results->tables->len == 0;
}

const GPtrArray *
pb_results_get_testers (const PbResults *results)
{
  return results->testers;
}

const GPtrArray *
pb_results_get_tables (const PbResults *results)
{
  return results->tables;
}
