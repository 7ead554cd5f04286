/* One upgrade in the report: its number, its verdict, and a button for each bot's figures.
 *
 * It emits "amount-edited" (JsonNode *value), as PbParamField does "edited", and "watch" (int
 * column) when a bot's figures are clicked.
 */

#pragma once

#include "pb-upgrade-report.h"

#include <gtk/gtk.h>

#define PB_TYPE_UPGRADE_LINE (pb_upgrade_line_get_type ())
G_DECLARE_FINAL_TYPE (PbUpgradeLine, pb_upgrade_line, PB, UPGRADE_LINE, GtkListBoxRow)

PbUpgradeLine *pb_upgrade_line_new (const PbGame *game, int upgrade);
int pb_upgrade_line_get_upgrade (PbUpgradeLine *self);

/* @previous, which may be NULL, is of the level before an edit. */
void pb_upgrade_line_show (PbUpgradeLine *self,
                           const PbUpgradeReport *report,
                           const PbUpgradeReport *previous,
                           gboolean is_measuring);

/* What a cell shows beside the score: survival, or the win rate. */
PbEffectKind pb_upgrade_line_get_second_effect (const PbUpgradeReport *report);
