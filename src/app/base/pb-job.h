/* A slow call on another thread. */

#pragma once

#include "pb-work.h"

typedef struct _PbJob PbJob;

/* @data holds the call's arguments, which must be immutable or its own, and takes its results. */
typedef struct
{
  /* On another thread. */
  void (*run) (gpointer data, PbWork *work, GError **error);
  /* On the main thread, unless the job was cancelled. The job is freed afterwards. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free_data;
  gboolean is_urgent; /* the window has little to show without it, so it does not give way */
} PbJobKind;

/* Takes @data. *@slot holds the job while it runs; one that is there already is cancelled first.
 * An owner must cancel its jobs before it goes. */
void pb_job_start (PbJob **slot, const PbJobKind *kind, gpointer data, gpointer owner);
/* Does nothing if *@slot is NULL, which it is afterwards. */
void pb_job_cancel (PbJob **slot);
int pb_job_get_progress (PbJob *job);
