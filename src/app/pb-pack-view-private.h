#pragma once

#include "pb-chart-view.h"
#include "pb-job-bar.h"
#include "pb-pack-table.h"
#include "pb-pack-view.h"

struct _PbPackView
{
  AdwBin parent_instance;

  PbChartView *curve;
  PbPackTable *table;
  GtkLabel *summary;
  PbJobBar *job_bar;

  GtkPopover *ramp_popover;
  GtkDropDown *ramp_param;
  GtkSpinButton *ramp_first;
  GtkSpinButton *ramp_last;
  GtkButton *ramp_button;

  GtkPopover *target_popover;
  GtkSpinButton *target_first;
  GtkSpinButton *target_last;
  GtkSpinButton *target_spread;
  GtkSpinButton *target_breather;
  GtkButton *target_button;

  GtkPopover *tune_popover;
  GtkDropDown *tune_param;
  GtkButton *tune_button;

  PbDocument *document;
  GPtrArray *numbers; /* see pb_pack_list_numbers() */
  guint refresh_id;
};

/* pb-pack-view-actions.c */

void pb_pack_view_class_install_actions (GtkWidgetClass *widget_class);
