/* The upgrade report of the current level, for all three bots. Each upgrade's number can be edited
 * in it, and the report from before an edit stays beside the new one. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_UPGRADE_CARD (pb_upgrade_card_get_type ())
G_DECLARE_FINAL_TYPE (PbUpgradeCard, pb_upgrade_card, PB, UPGRADE_CARD, AdwBin)

/* Call once. */
void pb_upgrade_card_set_document (PbUpgradeCard *self, PbDocument *document);
/* Follows the current level. A report that is being made stops, unless it is of a level that plays
 * alike, and has the same cap on a cell's pairs. */
void pb_upgrade_card_update (PbUpgradeCard *self, int max_pairs);
