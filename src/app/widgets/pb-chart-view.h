/* Shows a PbChart. It emits "activated" (guint index) when an item is clicked, or on Enter. */

#pragma once

#include "pb-chart.h"
#include "pb-measure.h"

#include <gtk/gtk.h>

#define PB_TYPE_CHART_VIEW (pb_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (PbChartView, pb_chart_view, PB, CHART_VIEW, GtkWidget)

/* What is shown beside a band while it is moved. */
typedef char *(*PbBandDescribeFunc) (PbInterval band, gpointer user_data);

const PbChart *pb_chart_view_get_chart (PbChartView *self);
/* Takes @chart, which may be NULL. It cancels a drag. */
void pb_chart_view_set_chart (PbChartView *self, PbChart *chart);
/* The same for a chart of rows, for which it then asks the height. */
void pb_chart_view_set_rows (PbChartView *self, PbChart *chart);

/* From now on, a line's bands can be dragged, and moved with Up and Down; see pb_band_edit_new().
 * After each drag or key it emits "bands-edited" (GArray of guint indices, gboolean is_by_key),
 * when the chart has those items' new bands. There are none if the drag was cancelled. */
void pb_chart_view_edit_bands (PbChartView *self, PbBandDescribeFunc describe, gpointer user_data);
gboolean pb_chart_view_is_dragging (PbChartView *self);
void pb_chart_view_cancel_drag (PbChartView *self);

/* An empty chart whose values are in @measure's unit, and whose axis is in a designer's. */
PbChart *pb_chart_new_for_measure (PbChartKind kind, const PbMeasure *measure);
void pb_chart_item_set_band (PbChartItem *item, PbInterval band);
/* Sets an item's value and interval to those of @reading, and its band to the target of @level in
 * that measure,
 * which may be NULL. */
void pb_chart_item_set_reading (PbChartItem *item, const PbReading *reading, const PbLevel *level);
/* The same for what @tally tells of the win rate. */
void pb_chart_item_set_rate (PbChartItem *item, const PbTally *tally, const PbLevel *level);
