/* The runs that a widget's charts show, and the replays that a click on them opens. */

#pragma once

#include "pb-find-run.h"
#include "pb-job.h"

#include <gtk/gtk.h>

/* It starts as zeros, but for @widget, which holds it. */
typedef struct
{
  GtkWidget *widget;
  PbLevel *level;
  GPtrArray *results;          /* a PbBatchResult for each bot */
  const PbBatchResult *result; /* the one that is shown in detail */
  PbJob *find_job;
} PbChartReplays;

void pb_chart_replays_set (PbChartReplays *self, PbLevel *level, GPtrArray *results, guint chosen);
void pb_chart_replays_clear (PbChartReplays *self);

/* Opens a run of any of the batches in Play, a little before the moment. */
void
pb_chart_replays_replay (PbChartReplays *self, const PbBatchResult *result, PbRunMoment moment);
/* The same for a run that stands for the bar of @result. */
void pb_chart_replays_replay_typical (PbChartReplays *self, const PbBatchResult *result);
/* Looks for the moment in the chosen batch on another thread, and then opens it. */
void pb_chart_replays_find (PbChartReplays *self, PbRunQuery query);
