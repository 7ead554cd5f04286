/* Runs one job at a time, and while it runs shows its progress and a button to stop it.
 * That button emits "stopped". */

#pragma once

#include "pb-job.h"

#include <gtk/gtk.h>

#define PB_TYPE_JOB_BAR (pb_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbJobBar, pb_job_bar, PB, JOB_BAR, GtkBox)

/* A total for a job that plays until it has an answer. The bar says how many runs it has played. */
#define PB_JOB_BAR_COUNT_RUNS (-1)

/* See pb_job_start(). @total is the progress at the end, or 0 if that is not known. */
void pb_job_bar_start (PbJobBar *self,
                       const char *label,
                       int total,
                       const PbJobKind *kind,
                       gpointer data,
                       gpointer owner);
void pb_job_bar_cancel (PbJobBar *self);
