#include "pb-playtests.h"

#include "pb-job.h"

struct _PbPlaytests
{
  GObject parent_instance;

  PbPack *pack;
  PbResults *results;
  GPtrArray *summaries; /* as pb_results_summarize() gave them; NULL if there are no results */
  GHashTable *by_id;    /* those that are not NULL, by their levels' ids */
  PbJob *job;
};

typedef struct
{
  PbPack *pack;
  PbResults *results;
  GPtrArray *previous; /* may be NULL */
  GPtrArray *summaries;
} Round;

G_DEFINE_FINAL_TYPE (PbPlaytests, pb_playtests, G_TYPE_OBJECT)

static guint changed_signal;

static void update (PbPlaytests *self);

static void
forget_summaries (PbPlaytests *self)
{
  g_hash_table_remove_all (self->by_id);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
}

static void
round_run (gpointer data, PbWork *work, GError **error)
{
  Round *round = data;

  round->summaries = pb_results_summarize_again (round->results, round->pack, round->previous, work,
                                                 error);
}

static void
round_done (gpointer owner, gpointer data, const GError *error)
{
  PbPlaytests *self = owner;
  const Round *round = data;

  forget_summaries (self);
  self->summaries = g_ptr_array_ref (round->summaries);
  for (guint i = 0; i < self->summaries->len; i++)
    if (self->summaries->pdata[i] != NULL)
      g_hash_table_insert (self->by_id,
                           g_strdup (pb_level_get_id (pb_pack_get_level (round->pack, i))),
                           self->summaries->pdata[i]);

  if (round->pack != self->pack || round->results != self->results)
    update (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
round_free (gpointer data)
{
  g_autofree Round *round = data;

  pb_pack_unref (round->pack);
  pb_results_unref (round->results);
  g_clear_pointer (&round->previous, g_ptr_array_unref);
  g_clear_pointer (&round->summaries, g_ptr_array_unref);
}

/* A round that is under way is left to end: a held key would start threads faster than they stop.
 */
static void
update (PbPlaytests *self)
{
  static const PbJobKind job = { round_run, round_done, round_free };
  Round *round;

  if (pb_playtests_is_empty (self))
    {
      pb_job_cancel (&self->job);
      forget_summaries (self);
    }
  else if (self->job == NULL)
    {
      round = g_new (Round, 1);
      *round = (Round){ pb_pack_ref (self->pack), pb_results_ref (self->results),
                        self->summaries != NULL ? g_ptr_array_ref (self->summaries) : NULL };
      pb_job_start (&self->job, &job, round, self);
    }
}

static void
pb_playtests_finalize (GObject *object)
{
  PbPlaytests *self = PB_PLAYTESTS (object);

  pb_job_cancel (&self->job);
  forget_summaries (self);
  g_hash_table_unref (self->by_id);
  pb_results_unref (self->results);
  pb_pack_unref (self->pack);

  G_OBJECT_CLASS (pb_playtests_parent_class)->finalize (object);
}

static void
pb_playtests_class_init (PbPlaytestsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_playtests_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_PLAYTESTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_playtests_init (PbPlaytests *self)
{
  self->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

PbPlaytests *
pb_playtests_new (PbPack *pack)
{
  PbPlaytests *self = g_object_new (PB_TYPE_PLAYTESTS, NULL);

  self->pack = pb_pack_ref (pack);
  self->results = pb_results_new (pb_pack_get_game (pack));
  return self;
}

void
pb_playtests_set_pack (PbPlaytests *self, PbPack *pack)
{
  if (pack == self->pack)
    return;

  pb_pack_unref (self->pack);
  self->pack = pb_pack_ref (pack);
  update (self);
}

PbResults *
pb_playtests_get_results (PbPlaytests *self)
{
  return self->results;
}

void
pb_playtests_set_results (PbPlaytests *self, PbResults *results)
{
  if (results == self->results)
    return;

  pb_results_unref (self->results);
  self->results = pb_results_ref (results);
  update (self);
  g_signal_emit (self, changed_signal, 0);
}

void
pb_playtests_add (PbPlaytests *self, const PbResults *more, PbMergeCounts *counts)
{
  g_autoptr (PbResults) merged = pb_results_merge (self->results, more, counts);

  pb_playtests_set_results (self, merged);
}

gboolean
pb_playtests_is_empty (PbPlaytests *self)
{
  return pb_results_is_empty (self->results);
}

PbLevelSummary *
pb_playtests_get_summary (PbPlaytests *self, PbLevelItem *item)
{
  PbLevelSummary *summary = g_hash_table_lookup (self->by_id,
                                                 pb_level_get_id (pb_level_item_get_level (item)));

  return summary != NULL
             && g_str_equal (summary->current->hash,
                             pb_level_facts_get_hash (pb_level_item_get_facts (item)))
           ? summary
           : NULL;
}

gboolean
pb_playtests_is_pending (PbPlaytests *self)
{
  return self->job != NULL;
}
