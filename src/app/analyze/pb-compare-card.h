/* Compares the current level with another of its pack, on the same seeds. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_COMPARE_CARD (pb_compare_card_get_type ())
G_DECLARE_FINAL_TYPE (PbCompareCard, pb_compare_card, PB, COMPARE_CARD, AdwBin)

/* Call once. */
void pb_compare_card_set_document (PbCompareCard *self, PbDocument *document);
void pb_compare_card_set_batch (PbCompareCard *self, PbBatch batch);
