/* One change of a line chart's target bands, by a drag or a key. It changes the chart in place. */

#pragma once

#include "pb-chart.h"

/* What is taken hold of. */
typedef enum
{
  PB_GRIP_NONE,
  PB_GRIP_BAND,
  PB_GRIP_LOW,
  PB_GRIP_HIGH,
  PB_GRIP_NEW, /* an item without a band: it gets one from where it is held to where that is moved
                */
} PbGrip;

typedef struct _PbBandEdit PbBandEdit;

/* What is at @point, in the item that pb_chart_pick() gives. */
PbGrip pb_chart_pick_grip (const PbChart *chart, PbRect frame, PbPoint point);
/* The round amount by which its bands move: about a hundredth of the axis. */
double pb_chart_get_band_step (const PbChart *chart);

/* Holds the item at @index at @value. If it is selected, the other selected items go along: those
 * without a band if it has none, and otherwise those with one. @chart must outlive the result, and
 * its axis stands still meanwhile. */
PbBandEdit *pb_band_edit_new (PbChart *chart, guint index, PbGrip grip, double value);
/* The bands stay as they are now. */
void pb_band_edit_free (PbBandEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbBandEdit, pb_band_edit_free)

/* Moves what is held to @value, in whole steps. Each band stops at 0 and at the chart's limit, and
 * an edge also at the other edge. */
void pb_band_edit_move (PbBandEdit *edit, double value);
/* Puts the bands back as they were. */
void pb_band_edit_revert (PbBandEdit *edit);
/* The indices of the items whose bands differ from what they were, as a GArray of guint. */
GArray *pb_band_edit_list_changed (const PbBandEdit *edit);
