#include "pb-job.h"

struct _PbJob
{
  const PbJobKind *kind;
  gpointer data;
  gpointer owner;
  PbJob **slot; /* NULL once it is cancelled */
  PbWork work;
  GError *error;
};

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  PbJob *job = task_data;

  job->kind->run (job->data, &job->work, &job->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree PbJob *job = user_data;

  if (job->slot != NULL)
    {
      *job->slot = NULL;
      job->kind->done (job->owner, job->data, job->error);
    }

  job->kind->free_data (job->data);
  g_object_unref (job->work.cancellable);
  g_clear_error (&job->error);
}

void
pb_job_start (PbJob **slot, const PbJobKind *kind, gpointer data, gpointer owner)
{
  PbJob *job = g_new (PbJob, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, job);

  pb_job_cancel (slot);
  *job = (PbJob){ kind, data, owner, slot, { .cancellable = g_cancellable_new () } };
  *slot = job;

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
pb_job_cancel (PbJob **slot)
{
  PbJob *job = g_steal_pointer (slot);

  if (job == NULL)
    return;

  job->slot = NULL;
  g_cancellable_cancel (job->work.cancellable);
}

int
pb_job_get_progress (PbJob *job)
{
  return g_atomic_int_get (&job->work.n_done);
}
