#include "pb-progress.h"

static _Thread_local struct
{
  GCancellable *cancellable;
  int *n_done;
  PbProgressSpan span;
} watch;

void
pb_progress_watch (GCancellable *cancellable, int *n_done)
{
  watch.cancellable = cancellable;
  watch.n_done = n_done;
  watch.span = (PbProgressSpan){ 0, 1 };
}

void
pb_progress_unwatch (void)
{
  pb_progress_watch (NULL, NULL);
}

PbProgressSpan
pb_progress_enter (guint index, guint count)
{
  PbProgressSpan outer = watch.span;

  watch.span = (PbProgressSpan){ outer.start + outer.length * index / count, outer.length / count };
  return outer;
}

void
pb_progress_leave (PbProgressSpan outer)
{
  pb_progress_report (1, NULL);
  watch.span = outer;
}

gboolean
pb_progress_report (double fraction, GError **error)
{
  int n_done = (int) (PB_PROGRESS_TOTAL * (watch.span.start + watch.span.length * fraction));

  if (watch.n_done != NULL && n_done > g_atomic_int_get (watch.n_done))
    g_atomic_int_set (watch.n_done, n_done);
  return !g_cancellable_set_error_if_cancelled (watch.cancellable, error);
}
