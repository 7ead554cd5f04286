/* A slider over a run, with a mark for each event. It emits "seek" (gint64 time_ms) when it is
 * moved. */

#pragma once

#include "pb-recording.h"

#include <gtk/gtk.h>

#define PB_TYPE_TIMELINE (pb_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PbTimeline, pb_timeline, PB, TIMELINE, GtkBox)

void pb_timeline_show (PbTimeline *self, const PbRecording *recording);
