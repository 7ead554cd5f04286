/* The runs that a widget's charts show, and the replays that a click on them opens. */

#pragma once

#include "pb-hunt.h"
#include "pb-job.h"

#include <gtk/gtk.h>

/* It starts as zeros, but for @widget, which holds it. */
typedef struct
{
  GtkWidget *widget;
  PbLevel *level;
  GPtrArray *samples;     /* a PbSample for each bot */
  const PbSample *sample; /* the one that is shown in detail */
  PbJob *hunt_job;
} PbExhibit;

void pb_exhibit_set (PbExhibit *self, PbLevel *level, GPtrArray *samples, guint chosen);
void pb_exhibit_clear (PbExhibit *self);

/* Opens a run of any of the samples in Play, a little before the moment. */
void pb_exhibit_replay (PbExhibit *self, const PbSample *sample, PbSighting sighting);
/* Looks for the moment in the chosen sample on another thread, and then does the same. */
void pb_exhibit_hunt (PbExhibit *self, PbQuarry quarry);
