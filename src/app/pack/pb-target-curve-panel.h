/* The settings of a target curve. It emits "changed" when the designer changes them, and "applied"
 * when its button is pressed. */

#pragma once

#include "pb-target-curve.h"

#include <adwaita.h>

#define PB_TYPE_TARGET_CURVE_PANEL (pb_target_curve_panel_get_type ())
G_DECLARE_FINAL_TYPE (PbTargetCurvePanel, pb_target_curve_panel, PB, TARGET_CURVE_PANEL, AdwBin)

/* Takes @readings, the PbReadings of the levels that the curve is for. Until the designer sets a
 * value, the curve follows them. */
void pb_target_curve_panel_set_levels (PbTargetCurvePanel *self,
                                       const PbMeasure *measure,
                                       GArray *readings,
                                       gboolean is_measuring);
PbTargetCurve pb_target_curve_panel_get_curve (PbTargetCurvePanel *self);
GtkButton *pb_target_curve_panel_get_button (PbTargetCurvePanel *self);
