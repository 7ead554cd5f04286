/* What tune says of its results. */

#pragma once

#include "cli-calibration.h"
#include "pb-pack-tuner.h"

/* Notes on standard error: tests that fail now, and orders that @tuned does not keep. */
void
cli_note_side_effects (const PbTuneRequest *request, const GPtrArray *tunings, const PbPack *tuned);
/* Returns whether every target was reached. @calibration is NULL unless the measure is its
 * prediction. @skipped has the ids of the levels without a target. */
gboolean cli_report_tunings (const CliCall *call,
                             const PbTuneRequest *request,
                             const GPtrArray *tunings,
                             const PbCalibration *calibration,
                             JsonNode *skipped);
