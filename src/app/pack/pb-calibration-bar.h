/* How well people's pass rate is predicted, and the choice to go by it. It is hidden while there
 * are no results. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_CALIBRATION_BAR (pb_calibration_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbCalibrationBar, pb_calibration_bar, PB, CALIBRATION_BAR, AdwBin)

/* Call once. */
void pb_calibration_bar_set_document (PbCalibrationBar *self, PbDocument *document);
