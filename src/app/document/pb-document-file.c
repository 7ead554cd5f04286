#include "pb-document-file.h"

#include "pb-file.h"
#include "pb-job.h"
#include "pb-save-job.h"

/* Lets a program finish that writes in several steps, or deletes first. */
#define SETTLE_MS 250

struct _PbDocumentFile
{
  GObject parent_instance;

  PbDocument *document;
  char *checksum;
  gboolean is_own_text;   /* this document wrote the bytes that have that checksum */
  PbDiskVersion *version; /* NULL while the file is as expected */

  GPtrArray *monitors;
  char *target;
  guint timer;
  PbJob *reading;

  GQueue saves; /* GTask, each with a PbSaveJob; the first is under way */
};

G_DEFINE_FINAL_TYPE (PbDocumentFile, pb_document_file, G_TYPE_OBJECT)

static guint changed_signal;
static guint reloaded_signal;

/* Watching */

/* Its folder too: the file's own monitor is told nothing when that is moved away. */
static void
add_monitors (PbDocumentFile *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const char *const paths[] = { path, folder };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);
      GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

      if (monitor == NULL)
        continue;

      g_signal_connect_object (monitor, "changed", G_CALLBACK (pb_document_file_check), self,
                               G_CONNECT_SWAPPED);
      g_ptr_array_add (self->monitors, monitor);
    }
}

static void
monitor_free (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
stop_watching (PbDocumentFile *self)
{
  g_clear_pointer (&self->monitors, g_ptr_array_unref);
  g_clear_pointer (&self->target, g_free);
}

/* A monitor does not follow links, and a link may come to point elsewhere. */
static void
watch (PbDocumentFile *self)
{
  const char *path = pb_document_get_path (self->document);
  g_autofree char *target = pb_file_follow_links (path);

  if (target == NULL || g_strcmp0 (target, self->target) == 0)
    return;

  stop_watching (self);
  self->target = g_steal_pointer (&target);
  self->monitors = g_ptr_array_new_with_free_func (monitor_free);
  add_monitors (self, self->target);
  if (!g_str_equal (self->target, path))
    add_monitors (self, path);
}

/* Comparing */

static void
agree_on (PbDocumentFile *self, const char *checksum)
{
  g_free (self->checksum);
  self->checksum = g_strdup (checksum);
  self->is_own_text = FALSE;
  g_clear_pointer (&self->version, pb_disk_version_free);
  pb_document_set_file_missing (self->document, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_news (PbDocumentFile *self, const PbDiskVersion *version)
{
  return version->state != pb_document_file_get_state (self)
         || g_strcmp0 (version->checksum,
                       self->version != NULL ? self->version->checksum : self->checksum)
              != 0;
}

/* Takes @version. */
static void
note_version (PbDocumentFile *self, PbDiskVersion *version)
{
  g_autoptr (PbDiskVersion) owned = version;

  if (!is_news (self, version))
    return;

  if (version->state == PB_DISK_SAME)
    {
      agree_on (self, version->checksum);
      return;
    }

  g_clear_pointer (&self->version, pb_disk_version_free);
  self->version = g_steal_pointer (&owned);
  pb_document_set_file_missing (self->document, version->state == PB_DISK_MISSING);

  if (version->state == PB_DISK_CHANGED && !pb_document_is_modified (self->document))
    pb_document_file_reload (self);
  else
    g_signal_emit (self, changed_signal, 0);
}

typedef struct
{
  char *path;
  char *checksum;
  PbPack *saved;
  PbPack *shown;
  PbDiskVersion *version; /* the answer */
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_free (question->path);
  g_free (question->checksum);
  pb_pack_unref (question->saved);
  pb_pack_unref (question->shown);
  g_clear_pointer (&question->version, pb_disk_version_free);
  g_free (question);
}

static void
question_run (gpointer data, PbWork *work, GError **error)
{
  Question *question = data;

  question->version = pb_disk_version_read (question->path, question->checksum, question->saved);
  pb_disk_version_prepare (question->version, question->shown);
}

static void
question_done (gpointer owner, gpointer data, const GError *error)
{
  Question *question = data;

  note_version (owner, g_steal_pointer (&question->version));
}

static void
start_reading (gpointer user_data)
{
  static const PbJobKind job = { question_run, question_done, question_free, .is_urgent = TRUE };
  PbDocumentFile *self = user_data;
  Question *question;

  self->timer = 0;
  /* It could find the new bytes before their checksum is known. A look follows every save. */
  if (pb_document_file_is_saving (self))
    return;

  question = g_new (Question, 1);
  *question = (Question){ g_strdup (pb_document_get_path (self->document)),
                          g_strdup (self->checksum),
                          pb_pack_ref (pb_document_get_saved_pack (self->document)),
                          pb_pack_ref (pb_document_get_pack (self->document)) };
  watch (self);
  pb_job_start (&self->reading, &job, question, self);
}

void
pb_document_file_check (PbDocumentFile *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (pb_document_get_path (self->document) != NULL)
    self->timer = g_timeout_add_once (SETTLE_MS, start_reading, self);
}

static void
pb_document_file_dispose (GObject *object)
{
  PbDocumentFile *self = PB_DOCUMENT_FILE (object);

  stop_watching (self);
  pb_job_cancel (&self->reading);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->document);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_pointer (&self->version, pb_disk_version_free);

  G_OBJECT_CLASS (pb_document_file_parent_class)->dispose (object);
}

static void
pb_document_file_class_init (PbDocumentFileClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_document_file_dispose;

  changed_signal = g_signal_new ("changed", PB_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  reloaded_signal = g_signal_new ("reloaded", PB_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
}

static void
pb_document_file_init (PbDocumentFile *self)
{
}

PbDocumentFile *
pb_document_file_new (PbDocument *document)
{
  PbDocumentFile *self = g_object_new (PB_TYPE_DOCUMENT_FILE, NULL);

  self->document = g_object_ref (document);
  /* The file may have changed since it was read. */
  if (pb_document_get_path (document) != NULL)
    start_reading (self);
  return self;
}

PbDiskState
pb_document_file_get_state (PbDocumentFile *self)
{
  return self->version != NULL ? self->version->state : PB_DISK_SAME;
}

const GError *
pb_document_file_get_error (PbDocumentFile *self)
{
  return self->version != NULL ? self->version->error : NULL;
}

const char *
pb_document_file_get_checksum (PbDocumentFile *self)
{
  return self->checksum;
}

void
pb_document_file_set_checksum (PbDocumentFile *self, const char *checksum)
{
  pb_job_cancel (&self->reading);
  agree_on (self, checksum);
  pb_document_file_check (self);
}

void
pb_document_file_reload (PbDocumentFile *self)
{
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (PbDiskVersion) version = NULL;
  int index;

  g_return_if_fail (pb_document_file_get_state (self) == PB_DISK_CHANGED);

  version = g_steal_pointer (&self->version);
  index = level != NULL ? pb_pack_find (version->pack, pb_level_get_id (level)) : -1;
  pb_document_offer_facts (self->document, version->facts);
  pb_document_commit (self->document, pb_pack_ref (version->pack),
                      index >= 0 ? (guint) index : pb_document_get_index (self->document), NULL);
  pb_document_set_saved (self->document, pb_document_get_path (self->document), version->pack);
  pb_document_file_set_checksum (self, version->checksum);
  g_signal_emit (self, reloaded_signal, 0, version->remarks);
}

/* Saving */

static void start_saving (PbDocumentFile *self);

static void
save_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (pb_save_job_run (job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
note_saved (PbDocumentFile *self, const PbSaveJob *job)
{
  /* A copy is another pack, which must not export over the first one's files. */
  if (job->is_copy)
    pb_document_set_export_target (self->document, &(PbExportTarget){ NULL });
  pb_document_set_saved (self->document, job->path, job->pack);
  stop_watching (self);
  pb_document_file_set_checksum (self, job->checksum);
  self->is_own_text = TRUE;
}

static PbSaveJob *
get_first_job (PbDocumentFile *self)
{
  return pb_document_file_is_saving (self) ? g_task_get_task_data (g_queue_peek_head (&self->saves))
                                           : NULL;
}

static void
note_failure (PbDocumentFile *self)
{
  /* These were meant for the file that has just failed. */
  while (get_first_job (self) != NULL && get_first_job (self)->path == NULL)
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->saves);

      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The save before it failed");
    }
  pb_document_file_check (self);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  PbDocumentFile *self = user_data;
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    note_saved (self, g_task_get_task_data (task));
  else
    note_failure (self);

  if (pb_document_file_is_saving (self))
    start_saving (self);

  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* What is known of the file is taken only now, since an earlier save changes it. */
static void
start_saving (PbDocumentFile *self)
{
  /* The queued task keeps this object alive. The worker must not, lest it end in that thread. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_saved, self);
  PbSaveJob *job = get_first_job (self);

  job->own_path = g_strdup (pb_document_get_path (self->document));
  job->own_pack = pb_pack_ref (pb_document_get_saved_pack (self->document));
  job->own_checksum = g_strdup (self->checksum);
  job->is_own_text = self->is_own_text;
  if (job->own_path == NULL)
    job->import_path = g_strdup (pb_document_get_source (self->document));
  if (job->path == NULL)
    job->path = g_strdup (job->own_path);

  pb_job_cancel (&self->reading);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

void
pb_document_file_save_async (PbDocumentFile *self,
                             const char *path,
                             gboolean overwrite,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  PbSaveJob *job;
  GTask *task;

  g_return_if_fail (path != NULL || pb_document_get_path (self->document) != NULL
                    || pb_document_file_is_saving (self));

  job = g_new (PbSaveJob, 1);
  *job = (PbSaveJob){ pb_pack_ref (pb_document_get_pack (self->document)), g_strdup (path),
                      overwrite };
  /* So that undo can lead back to this pack. */
  pb_document_end_merge (self->document);

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, job, (GDestroyNotify) pb_save_job_free);
  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    start_saving (self);
}

gboolean
pb_document_file_save_finish (PbDocumentFile *self,
                              GAsyncResult *result,
                              const char **path,
                              gboolean *has_backup,
                              GError **error)
{
  const PbSaveJob *job = g_task_get_task_data (G_TASK (result));

  *path = job->path;
  *has_backup = job->has_backup;
  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
pb_document_file_is_saving (PbDocumentFile *self)
{
  return !g_queue_is_empty (&self->saves);
}
