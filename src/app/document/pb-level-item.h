/* A place in a document's list of levels, and what is known of the level there.
 *
 * It emits "changed" when the level is replaced or tested, or its results grow. Everything is
 * worked out when it is first asked for, so a long pack costs nothing until its rows are shown.
 */

#pragma once

#include "pb-analysis-cache.h"
#include "pb-level-facts.h"

#include <glib-object.h>

#define PB_TYPE_LEVEL_ITEM (pb_level_item_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelItem, pb_level_item, PB, LEVEL_ITEM, GObject)

/* The table @known may have the level's facts already. */
PbLevelItem *pb_level_item_new (PbLevel *level, GHashTable *known, PbAnalysisCache *cache);

PbLevel *pb_level_item_get_level (PbLevelItem *self);
void pb_level_item_set_level (PbLevelItem *self, PbLevel *level, GHashTable *known);

/* These are valid until the level changes. */
PbLevelFacts *pb_level_item_get_facts (PbLevelItem *self);
const PbReport *pb_level_item_get_report (PbLevelItem *self);
PbAnalysisResult *pb_level_item_get_analysis (PbLevelItem *self);

/* A bot's runs so far. In a level that is proved impossible, none is undecided. */
PbTally pb_level_item_get_bot_tally (PbLevelItem *self, PbBotIndex bot);
/* Its last runs of an earlier version of this level; there may be none. */
PbTally pb_level_item_get_stale_tally (PbLevelItem *self, PbBotIndex bot);
/* Emits "changed" if @result are this level's. */
void pb_level_item_notify_analysis (PbLevelItem *self, const PbAnalysisResult *result);
/* Emits "changed", since what the level is judged by has. */
void pb_level_item_notify_measure (PbLevelItem *self);

/* Whether the report has the results of the level's tests. */
gboolean pb_level_item_is_tested (PbLevelItem *self);
/* Emits "changed" if they are new. */
void pb_level_item_notify_tests (PbLevelItem *self);

/* The worst of the level's problems and tests. */
PbSeverity pb_level_item_get_severity (PbLevelItem *self);
PbStanding pb_level_item_get_standing (PbLevelItem *self);
/* Its standing, and what else is wrong, in a few translated words. */
char *pb_level_item_dup_verdict (PbLevelItem *self);

/* Whether each word of @search begins a word of the level's name, id, tags or verdict. */
gboolean pb_level_item_matches (PbLevelItem *self, const char *search);
