/* The measures that a pack can be judged by, and the one that it is. See pb-level-targets.h for
 * how a choice is saved. */

#pragma once

#include "pb-measure.h"
#include "pb-pack.h"

/* Every PbMeasure of the pack's game, the win rate first, each for one bot. */
GArray *pb_pack_list_measures (const PbPack *pack);
/* The one with @key, in any case. The error names those that there are. */
gboolean
pb_pack_find_measure (const PbPack *pack, const char *key, PbMeasure *measure, GError **error);

/* Returns FALSE, and leaves the two alone, if the pack has no choice. With all bots, @bot is the
 * casual one. */
gboolean pb_pack_get_chosen_measure (const PbPack *pack, PbMeasure *measure, const PbBot **bot);
/* @bot is one of the game's first three. NULL if the field is the game's own. */
PbPack *pb_pack_with_measure (const PbPack *pack, const PbMeasure *measure, const PbBot *bot);

/* For a pack without a choice: the measure in which most of its levels have a target, or else the
 * one that its game says suits most of them. */
PbMeasure pb_pack_get_starting_measure (const PbPack *pack);
/* The key of the measure that suits every level, whatever their targets; NULL if they differ. */
const char *pb_pack_get_suited_key (const PbPack *pack);
