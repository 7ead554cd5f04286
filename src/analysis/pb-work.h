/* Progress and cancelling, for slow calls. They block, so the window makes them on another thread.
 */

#pragma once

#include <gio/gio.h>

/* Wherever one is asked for, NULL will do. */
typedef struct
{
  GCancellable *cancellable; /* may be NULL */
  int n_threads;             /* 0 for one a core. Results never depend on it. */
  int n_done; /* runs or levels so far; another thread reads it with g_atomic_int_get() */
} PbWork;

static inline GCancellable *
pb_work_get_cancellable (PbWork *work)
{
  return work != NULL ? work->cancellable : NULL;
}

static inline void
pb_work_advance (PbWork *work, int n_done)
{
  if (work != NULL)
    g_atomic_int_add (&work->n_done, n_done);
}

/* Returns FALSE, with @error set, to stop the others. */
typedef gboolean (*PbWorkFunc) (int index, gpointer user_data, GError **error);

/* Calls @func for each index below @count, on several threads, and advances @work by each. If some
 * fail, the error is that of the lowest index. */
gboolean
pb_work_for_each (PbWork *work, int count, PbWorkFunc func, gpointer user_data, GError **error);
/* Calls @func on at most @max_threads threads at once, this one included, and waits for them. They
 * must share the work out among themselves, since there may be fewer. */
void pb_work_spread (PbWork *work, int max_threads, GThreadFunc func, gpointer user_data);
