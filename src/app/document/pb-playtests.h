/* People's results for an open pack, and what they say of each level. The document owns it: see
 * pb_document_get_playtests(). PbPlaytestStore keeps the results on disk.
 *
 * Summaries are made on another thread. "changed" follows new results, and new summaries.
 */

#pragma once

#include "pb-level-item.h"
#include "pb-summary.h"

#define PB_TYPE_PLAYTESTS (pb_playtests_get_type ())
G_DECLARE_FINAL_TYPE (PbPlaytests, pb_playtests, PB, PLAYTESTS, GObject)

PbPlaytests *pb_playtests_new (PbPack *pack);
/* For the document, after every edit. */
void pb_playtests_set_pack (PbPlaytests *self, PbPack *pack);

/* Never NULL. */
PbResults *pb_playtests_get_results (PbPlaytests *self);
void pb_playtests_set_results (PbPlaytests *self, PbResults *results);
/* Merges @more into them. For @counts, see pb_results_merge(). */
void pb_playtests_add (PbPlaytests *self, const PbResults *more, PbMergeCounts *counts);
gboolean pb_playtests_is_empty (PbPlaytests *self);

/* NULL if the level has no results, and for a moment after an edit that makes it play differently.
 * It is valid until "changed", unless it is given a reference. A level keeps the same summary for
 * as long as it and the results stay the same. */
PbLevelSummary *pb_playtests_get_summary (PbPlaytests *self, PbLevelItem *item);
/* Whether the summaries have yet to catch up with the results or the pack. */
gboolean pb_playtests_is_pending (PbPlaytests *self);
