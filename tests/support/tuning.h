/* pb_tune_pack() for a level on its own. A NULL @measure is the win rate. */

#pragma once

#include "pb-pack-tuner.h"

PbTuning *test_tune_numbers (PbLevel *level,
                             const PbTunedNumber *numbers,
                             guint n_numbers,
                             const PbMeasure *measure,
                             PbInterval target,
                             PbBatch batch,
                             PbWork *work,
                             GError **error);
/* For one number, without bounds. */
PbTuning *test_tune_level (PbLevel *level,
                           const char *key,
                           const PbMeasure *measure,
                           PbInterval target,
                           PbBatch batch,
                           PbWork *work,
                           GError **error);
