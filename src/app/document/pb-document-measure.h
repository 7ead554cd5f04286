/* What an open pack is judged by, and what that reads for each of its levels.
 *
 * The document's "changed" follows whenever the measure or the bot changes, and "analyzed" as
 * readings grow.
 */

#pragma once

#include "pb-document.h"

/* The pack's measure, or the predicted rate in place of the win rate if that is preferred and there
 * is a fit. It is for the main thread. */
PbMeasure pb_document_get_measure (PbDocument *self);
/* The casual one if the measure is of all bots, or a prediction. */
const PbBot *pb_document_get_bot (PbDocument *self);
PbBotIndex pb_document_get_bot_index (PbDocument *self);
/* Both for a worker: a measure that needs nothing of the document, to be freed with g_free(), and
 * in @batch the bot, seed and runs that the document's own readings have. */
PbMeasure *pb_document_dup_measure (PbDocument *self, PbBatch *batch);

/* The PbMeasures to offer: those that some level can have, and the one in use. */
GArray *pb_document_list_measures (PbDocument *self);
/* One undo step, which is saved with the pack. @bot is ignored if @measure is of all bots. */
void pb_document_set_measure (PbDocument *self, const PbMeasure *measure, const PbBot *bot);

/* What is known so far. */
PbReading pb_document_read (PbDocument *self, PbLevelItem *item);
/* The same for one bot alone, as each is drawn where the measure is of all. */
PbReading pb_document_read_bot (PbDocument *self, PbLevelItem *item, PbBotIndex bot);
/* What the runs of the pack's bot, or bots, give for any gradual @measure. */
PbReading pb_document_read_runs (PbDocument *self, PbLevelItem *item, const PbMeasure *measure);
/* The same for the last earlier version of the level that was played; there may be no runs. */
PbReading
pb_document_read_stale_runs (PbDocument *self, PbLevelItem *item, const PbMeasure *measure);
/* Whether the solver or the bots have yet to finish the reading. */
gboolean pb_document_is_measuring (PbDocument *self, PbLevelItem *item);

/* Of the bots that the background analyzer plays, the one with the fewest runs of @item. */
PbBotIndex pb_document_get_next_bot (PbDocument *self, PbLevelItem *item);
