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
