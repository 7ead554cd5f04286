/* What an upgrade report's figures say, and the words for it. Texts are translated. */

#pragma once

#include "pb-upgrade-report.h"

/* Whether it is too far from 0 to be chance, even as one of a whole report's. */
gboolean pb_effect_is_sure (const PbEffect *effect);
/* Sets the worth of each of a bot's cells, and whether it is open, from the effects of all. */
void pb_upgrade_report_judge (PbUpgradeReport *report, int column);
/* What holds for every bot, or else PB_WORTH_DEPENDS. What dominates for some and helps the others
 * helps. */
PbWorth pb_upgrade_row_get_worth (const PbUpgradeReport *report, const PbUpgradeRow *row);
/* The first in the order of PbWorth that it has to any bot, for sorting. */
PbWorth pb_upgrade_row_get_best (const PbUpgradeReport *report, const PbUpgradeRow *row);

/* For JSON. */
const char *pb_worth_get_code (PbWorth worth);
const char *pb_upgrade_cell_get_label (const PbUpgradeCell *cell);
/* "Helps all three.", or for whom: "Dominant for Expert. Useless to Novice and Casual." */
char *pb_upgrade_row_describe (const PbUpgradeReport *report,
                               const PbUpgradeRow *row,
                               const char *separator);
/* "+23% ± 4", or for wins "+5 pt (-1…+14)" */
char *pb_effect_describe (const PbEffect *effect, PbEffectKind kind);
const char *pb_upgrade_report_get_heading (const PbUpgradeReport *report, PbEffectKind kind);

/* Each of these gives sentences, one a line. */

/* How many pairs are played. */
char *pb_upgrade_plan_describe (PbUpgradePlan plan);
char *pb_upgrade_report_describe_rule (void);
/* What limits the figures. It may be empty. */
char *pb_upgrade_report_dup_limits (const PbUpgradeReport *report);
