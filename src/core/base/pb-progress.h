/* How far the reading or writing of files has come, and whether it is still wanted.
 *
 * Like g_cancellable_push_current(), this belongs to the calling thread, so the readers between the
 * caller and the slow loops need not hand it on. On a thread that nobody watches it does nothing.
 */

#pragma once

#include <gio/gio.h>

#define PB_PROGRESS_TOTAL 1000

/* A part of the whole, which goes from 0 to 1. */
typedef struct
{
  double start;
  double length;
} PbProgressSpan;

/* Until pb_progress_unwatch(), *@n_done rises towards PB_PROGRESS_TOTAL. Another thread reads it
 * with g_atomic_int_get(). Either may be NULL. */
void pb_progress_watch (GCancellable *cancellable, int *n_done);
void pb_progress_unwatch (void);

/* Makes later fractions mean part @index of @count equal ones. Returns what to leave it with. */
PbProgressSpan pb_progress_enter (guint index, guint count);
void pb_progress_leave (PbProgressSpan outer);

/* Fails with G_IO_ERROR_CANCELLED if the work should stop. */
gboolean pb_progress_report (double fraction, GError **error);
