/* The upgrade report of the current level: a table of intervals, of which a click replays a run. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_UPGRADE_CARD (pb_upgrade_card_get_type ())
G_DECLARE_FINAL_TYPE (PbUpgradeCard, pb_upgrade_card, PB, UPGRADE_CARD, AdwBin)

/* Drops the report, or stops its making, unless it is of this batch and a level that plays alike.
 */
void pb_upgrade_card_set_subject (PbUpgradeCard *self, PbLevelItem *item, PbBatch batch);
