#pragma once

#include "pb-band-edit.h"
#include "pb-chart-view.h"

struct _PbChartView
{
  GtkWidget parent_instance;

  PbChart *chart;
  int highlighted;

  PbBandDescribeFunc describe_band; /* NULL unless the bands can be edited */
  gpointer describe_data;
  PbGrip grip;      /* what the button went down on, until that drag is over or given up */
  PbPoint pressed;  /* and where */
  PbBandEdit *drag; /* once the pointer has moved */
  char *readout;    /* of the highlighted item's band */
};

/* pb-chart-view.c */

PbRect pb_chart_view_get_frame (PbChartView *self);
/* @index is an item's, or -1. */
void pb_chart_view_highlight (PbChartView *self, int index);

/* pb-chart-view-bands.c */

void pb_chart_view_class_install_band_signal (void);
/* The name of the cursor that says what a drag from @point would do; NULL if it would do nothing.
 */
const char *pb_chart_view_get_grip_cursor (PbChartView *self, PbPoint point);
/* Whether the key was one for the bands. */
gboolean pb_chart_view_press_band_key (PbChartView *self, guint keyval, GdkModifierType state);
