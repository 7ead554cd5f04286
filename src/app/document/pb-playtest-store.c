#include "pb-playtest-store.h"

#include "pb-job.h"
#include "pb-playtest-files.h"

struct _PbPlaytestStore
{
  GObject parent_instance;

  PbDocument *document;
  PbPlaytests *playtests;

  /* The document's, when the last job began */
  char *source;
  gboolean is_pack;
  PbResults *results;

  PbPlaytestFiles *files; /* NULL without a source, and while the job has them */
  PbJob *job;
  gboolean is_loading;
  gboolean job_saves;
  gboolean is_check_due;
  GError *error;
  char *warning;
};

typedef struct
{
  PbPlaytestFiles *files;
  PbPack *pack;
  PbResults *results;
  PbResults *all; /* the answer */
} Sync;

G_DEFINE_FINAL_TYPE (PbPlaytestStore, pb_playtest_store, G_TYPE_OBJECT)

static guint changed_signal;

static void update (PbPlaytestStore *self);

static gboolean
has_moved (PbPlaytestStore *self)
{
  return g_strcmp0 (self->source, pb_document_get_source (self->document)) != 0
         || self->is_pack != (pb_document_get_path (self->document) != NULL);
}

static gboolean
has_changes (PbPlaytestStore *self)
{
  return self->results != pb_playtests_get_results (self->playtests)
         || (has_moved (self) && !pb_playtests_is_empty (self->playtests));
}

static void
note_results (PbPlaytestStore *self, PbResults *results)
{
  g_autoptr (PbResults) old = self->results;

  self->results = pb_results_ref (results);
}

static void
note_if_unkept (PbPlaytestStore *self)
{
  pb_document_set_results_unkept (self->document, (self->source == NULL || self->error != NULL)
                                                    && !pb_playtests_is_empty (self->playtests));
}

static void
sync_run (gpointer data, PbWork *work, GError **error)
{
  Sync *sync = data;

  sync->all = pb_playtest_files_sync (sync->files, sync->results, sync->pack, error);
}

static void
sync_done (gpointer owner, gpointer data, const GError *error)
{
  PbPlaytestStore *self = owner;
  Sync *sync = data;
  PbResults *now = pb_playtests_get_results (self->playtests);
  g_autoptr (PbResults) all = now == sync->results
                                ? pb_results_ref (sync->all)
                                : pb_results_reconcile (sync->results, now, sync->all);

  self->files = g_steal_pointer (&sync->files);
  self->is_loading = FALSE;
  self->job_saves = FALSE;
  g_clear_error (&self->error);
  self->error = error != NULL ? g_error_copy (error) : NULL;
  g_free (self->warning);
  self->warning = pb_playtest_files_dup_warning (self->files);

  note_results (self, sync->all);
  pb_playtests_set_results (self->playtests, all);
  note_if_unkept (self);
  update (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
sync_free (gpointer data)
{
  g_autofree Sync *sync = data;

  g_clear_pointer (&sync->files, pb_playtest_files_free);
  pb_pack_unref (sync->pack);
  pb_results_unref (sync->results);
  g_clear_pointer (&sync->all, pb_results_unref);
}

static void
start_sync (PbPlaytestStore *self)
{
  static const PbJobKind job = { sync_run, sync_done, sync_free, .is_urgent = TRUE };
  Sync *sync = g_new (Sync, 1);

  *sync = (Sync){ g_steal_pointer (&self->files),
                  pb_pack_ref (pb_document_get_pack (self->document)),
                  pb_results_ref (self->results) };
  self->is_check_due = FALSE;
  pb_job_start (&self->job, &job, sync, self);
}

/* The old files stay, as the old pack does after Save As. */
static void
follow_document (PbPlaytestStore *self)
{
  g_free (self->source);
  self->source = g_strdup (pb_document_get_source (self->document));
  self->is_pack = pb_document_get_path (self->document) != NULL;
  self->is_check_due = TRUE;

  g_clear_pointer (&self->files, pb_playtest_files_free);
  if (self->source != NULL)
    self->files = pb_playtest_files_new (pb_document_get_game (self->document), self->source,
                                         self->is_pack);
}

static void
update (PbPlaytestStore *self)
{
  gboolean saves = has_changes (self);

  if (self->job != NULL)
    return;

  if (has_moved (self))
    follow_document (self);
  note_results (self, pb_playtests_get_results (self->playtests));

  if (self->files != NULL && (saves || self->is_check_due))
    {
      self->job_saves = saves || self->error != NULL;
      start_sync (self);
    }
  else
    note_if_unkept (self);
}

static void
pb_playtest_store_dispose (GObject *object)
{
  PbPlaytestStore *self = PB_PLAYTEST_STORE (object);

  pb_job_cancel (&self->job);
  g_clear_pointer (&self->files, pb_playtest_files_free);
  g_clear_pointer (&self->results, pb_results_unref);
  g_clear_pointer (&self->source, g_free);
  g_clear_pointer (&self->warning, g_free);
  g_clear_error (&self->error);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (pb_playtest_store_parent_class)->dispose (object);
}

static void
pb_playtest_store_class_init (PbPlaytestStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_playtest_store_dispose;

  changed_signal = g_signal_new ("changed", PB_TYPE_PLAYTEST_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
pb_playtest_store_init (PbPlaytestStore *self)
{
}

PbPlaytestStore *
pb_playtest_store_new (PbDocument *document)
{
  PbPlaytestStore *self = g_object_new (PB_TYPE_PLAYTEST_STORE, NULL);

  self->document = g_object_ref (document);
  self->playtests = pb_document_get_playtests (document);
  note_results (self, pb_playtests_get_results (self->playtests));
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playtests, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  self->is_loading = self->job != NULL;
  return self;
}

void
pb_playtest_store_check (PbPlaytestStore *self)
{
  self->is_check_due = TRUE;
  update (self);
}

gboolean
pb_playtest_store_is_loading (PbPlaytestStore *self)
{
  return self->is_loading;
}

gboolean
pb_playtest_store_is_saving (PbPlaytestStore *self)
{
  return self->job != NULL && (self->job_saves || has_changes (self));
}

const GError *
pb_playtest_store_get_error (PbPlaytestStore *self)
{
  return self->error;
}

const char *
pb_playtest_store_get_warning (PbPlaytestStore *self)
{
  return self->warning;
}
