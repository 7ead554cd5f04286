#pragma once

#include "pb-calibration-bar.h"
#include "pb-chart-view.h"
#include "pb-pack-table.h"
#include "pb-pack-view.h"

struct _PbPackView
{
  AdwBin parent_instance;

  PbChartView *curve;
  PbPackTable *table;
  GtkLabel *curve_title;
  GtkLabel *legend;
  GtkLabel *summary;
  PbCalibrationBar *calibration_bar;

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
  GtkLabel *target_note;
  GtkButton *target_button;

  PbDocument *document;
  GPtrArray *numbers;    /* see pb_document_list_numbers() */
  PbPack *numbered_pack; /* that they are of */
  guint refresh_id;
  GFile *csv_file; /* the table that was exported or imported last */
};

/* pb-pack-view.c */

/* Whether the bots have yet to finish the rate that the level is judged by. */
gboolean pb_pack_view_is_measuring (PbPackView *self, PbLevelItem *item);

/* pb-pack-view-actions.c */

void pb_pack_view_class_install_actions (GtkWidgetClass *widget_class);
/* The indices of the levels that the buttons work on, as a GArray of guint. */
GArray *pb_pack_view_list_subjects (PbPackView *self);
PbLevel *pb_pack_view_get_subject (PbPackView *self, const GArray *indices, guint i);
/* Makes @button say which levels it will change. */
void pb_pack_view_label_button (PbPackView *self, GtkButton *button);
/* Fills @drop_down with the levels' numbers. */
void pb_pack_view_offer_numbers (PbPackView *self, GtkDropDown *drop_down);
/* The key of the one that is chosen there, or NULL. */
const char *pb_pack_view_get_number (PbPackView *self, GtkDropDown *drop_down);

/* pb-pack-view-ramp.c */

void pb_pack_view_class_install_ramp (GtkWidgetClass *widget_class);

/* pb-pack-view-sort.c */

void pb_pack_view_class_install_sort (GtkWidgetClass *widget_class);

/* pb-pack-view-csv.c */

void pb_pack_view_class_install_csv_actions (GtkWidgetClass *widget_class);
