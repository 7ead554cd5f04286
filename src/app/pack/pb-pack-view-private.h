#pragma once

#include "pb-calibration-bar.h"
#include "pb-chart-legend.h"
#include "pb-chart-view.h"
#include "pb-measure-picker.h"
#include "pb-pack-table.h"
#include "pb-pack-view.h"
#include "pb-target-curve-panel.h"

struct _PbPackView
{
  AdwBin parent_instance;

  PbChartView *curve;
  PbPackTable *table;
  PbMeasurePicker *measure_picker;
  PbChartLegend *legend;
  GtkLabel *hint;
  GtkLabel *summary;
  PbCalibrationBar *calibration_bar;

  GtkPopover *ramp_popover;
  GtkDropDown *ramp_param;
  GtkSpinButton *ramp_first;
  GtkSpinButton *ramp_last;
  GtkButton *ramp_button;

  GtkToggleButton *target_toggle;
  GtkWidget *target_side;
  PbTargetCurvePanel *target_panel;

  PbDocument *document;
  GPtrArray *numbers;    /* see pb_document_list_numbers() */
  PbPack *numbered_pack; /* that they are of */
  PbMeasure measure;     /* that is shown */
  const PbBot *bot;
  guint refresh_id;
  GFile *csv_file; /* the table that was exported or imported last */
};

/* pb-pack-view.c */

/* Shows the pack and its results as they are now, or in a moment. */
void pb_pack_view_refresh (PbPackView *self);
void pb_pack_view_queue_refresh (PbPackView *self);
/* The indices of the levels that the buttons work on, as a GArray of guint: the selection, or the
 * whole pack unless two or more levels are selected. */
GArray *pb_pack_view_list_subjects (PbPackView *self);
/* Makes @button say which levels it will change. */
void pb_pack_view_label_button (PbPackView *self, GtkButton *button);

/* pb-pack-view-curve.c */

void pb_pack_view_show_curve (PbPackView *self, const PbPackSurvey *survey);
/* Shades the selected levels on it, if there are several. */
void pb_pack_view_show_selection (PbPackView *self);

/* pb-pack-view-targets.c */

void pb_pack_view_class_install_targets (GtkWidgetClass *widget_class);
void pb_pack_view_init_targets (PbPackView *self);
gboolean pb_pack_view_can_set_target (PbPackView *self, guint index);
/* Whether "Target Curve" is open, so that the chart shows the bands that it would set. */
gboolean pb_pack_view_is_previewing (PbPackView *self);
/* Brings its settings up to date, and puts those bands into @chart. */
void pb_pack_view_preview_targets (PbPackView *self, const PbPackSurvey *survey, PbChart *chart);

/* pb-pack-view-ramp.c */

void pb_pack_view_class_install_ramp (GtkWidgetClass *widget_class);

/* pb-pack-view-sort.c */

void pb_pack_view_class_install_sort (GtkWidgetClass *widget_class);

/* pb-pack-view-csv.c */

void pb_pack_view_class_install_csv_actions (GtkWidgetClass *widget_class);
