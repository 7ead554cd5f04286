#include "pb-work.h"

typedef struct
{
  PbWork *work;
  int count;
  PbWorkFunc func;
  gpointer user_data;
  GError **errors; /* one for each index */
  int next;
  int failed;
} Loop;

void
pb_work_spread (PbWork *work, int max_threads, GThreadFunc func, gpointer user_data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  int n_threads = work != NULL && work->n_threads > 0 ? work->n_threads
                                                      : (int) g_get_num_processors ();

  /* This thread works too, so a thread that cannot be had costs only time. */
  for (int i = 1; i < MIN (n_threads, max_threads); i++)
    g_ptr_array_add (threads, g_thread_try_new ("pb-work", func, user_data, NULL));
  func (user_data);
  for (guint i = 0; i < threads->len; i++)
    if (threads->pdata[i] != NULL)
      g_thread_join (threads->pdata[i]);
}

/* Indices are taken in order and then finished, so none below a failed one is left out. */
static gpointer
run_loop (gpointer user_data)
{
  Loop *loop = user_data;

  while (!g_atomic_int_get (&loop->failed)
         && !g_cancellable_is_cancelled (pb_work_get_cancellable (loop->work)))
    {
      int index = g_atomic_int_add (&loop->next, 1);

      if (index >= loop->count)
        break;
      if (loop->func (index, loop->user_data, &loop->errors[index]))
        pb_work_advance (loop->work, 1);
      else
        g_atomic_int_set (&loop->failed, TRUE);
    }
  return NULL;
}

gboolean
pb_work_for_each (PbWork *work, int count, PbWorkFunc func, gpointer user_data, GError **error)
{
  g_autofree GError **errors = g_new0 (GError *, count + 1);
  Loop loop = { work, count, func, user_data, errors };
  gboolean fine;

  pb_work_spread (work, count, run_loop, &loop);

  fine = !g_cancellable_set_error_if_cancelled (pb_work_get_cancellable (work), error);
  for (int i = 0; i < count; i++)
    if (errors[i] != NULL)
      {
        g_propagate_error (fine ? error : NULL, errors[i]);
        fine = FALSE;
      }
  return fine;
}
