#include "pb-job.h"

#include <sys/resource.h>

#define NICENESS 10

struct _PbJob
{
  const PbJobKind *kind;
  gpointer data;
  gpointer owner;
  PbJob **slot; /* NULL once it is cancelled */
  PbWork work;
  GError *error;
};

/* Work that fills every core must not delay a frame. The threads that this one starts inherit its
 * priority. Only Linux has one for each thread. */
static void
give_way (void)
{
#ifdef __linux__
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
#endif
}

static gpointer
run_in_thread (gpointer data)
{
  g_autoptr (GTask) task = data;
  PbJob *job = g_task_get_task_data (task);

  if (!job->kind->is_urgent)
    give_way ();
  job->kind->run (job->data, &job->work, &job->error);
  g_task_return_boolean (task, TRUE);
  return NULL;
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
  /* Not one of GTask's: a thread cannot get its priority back, and each idle one would keep the
   * heap that its last search had grown. */
  g_thread_unref (g_thread_new ("pb-job", run_in_thread, g_steal_pointer (&task)));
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
