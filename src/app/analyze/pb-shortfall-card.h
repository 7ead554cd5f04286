/* What a bot's lost runs lacked: which goals fell short, which cells survived, and what more moves
 * would have won. A click replays such a run. */

#pragma once

#include "pb-batch.h"

#include <adwaita.h>

#define PB_TYPE_SHORTFALL_CARD (pb_shortfall_card_get_type ())
G_DECLARE_FINAL_TYPE (PbShortfallCard, pb_shortfall_card, PB, SHORTFALL_CARD, AdwBin)

/* As pb_batch_charts_show(). It hides itself if no run was lost. */
void
pb_shortfall_card_show (PbShortfallCard *self, PbLevel *level, GPtrArray *results, guint chosen);
