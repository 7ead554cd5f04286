/* How commands predict people's pass rate. @summaries are those of cli_summarize_results(). */

#pragma once

#include "cli.h"
#include "pb-calibration.h"

/* Fits the levels that people have played as they are now. The bots play @batch on those only if
 * there are enough. @profiles (may be NULL) has a place for each level, and gets what they played.
 */
PbCalibration cli_calibrate (const CliCall *call,
                             const GPtrArray *summaries,
                             PbBatch batch,
                             PbBotProfile *profiles);
/* That, in @calibration, and a prediction for each level of @pack. With --level, the others have
 * none. */
PbReading *cli_predict (const CliCall *call,
                        const PbPack *pack,
                        const GPtrArray *summaries,
                        PbCalibration *calibration);

/* {"levels", "heldOutError", "errorOfMean"}, or null if nothing is predicted. */
JsonNode *cli_fit_to_json (const PbCalibration *calibration);
/* Sets "predicted" and "predictedInterval". */
void cli_prediction_to_json (const PbReading *reading, JsonNode *object);
/* Says how good the fit is, or why there is none. */
void cli_print_fit (const PbCalibration *calibration);
