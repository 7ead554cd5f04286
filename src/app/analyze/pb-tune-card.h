/* Sweeps one number of the current level, and tunes it or the board to a target in any measure. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_TUNE_CARD (pb_tune_card_get_type ())
G_DECLARE_FINAL_TYPE (PbTuneCard, pb_tune_card, PB, TUNE_CARD, AdwBin)

/* Call once. */
void pb_tune_card_set_document (PbTuneCard *self, PbDocument *document);
void pb_tune_card_set_batch (PbTuneCard *self, PbBatch batch);
