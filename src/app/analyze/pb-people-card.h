/* People's pass rate on one level beside the bots', and their main figures. */

#pragma once

#include "pb-measure.h"
#include "pb-summary.h"

#include <adwaita.h>

#define PB_TYPE_PEOPLE_CARD (pb_people_card_get_type ())
G_DECLARE_FINAL_TYPE (PbPeopleCard, pb_people_card, PB, PEOPLE_CARD, AdwBin)

/* @summary is of @level, or NULL if nobody has played it. @batches has a PbBatchResult of @level
 * for each bot that has played it, or is NULL. */
void pb_people_card_show (PbPeopleCard *self,
                          PbLevel *level,
                          PbLevelSummary *summary,
                          GPtrArray *batches);
/* Adds a row for a @reading that is known, which has the level's target if it @is_in_use, as the
 * row of @target_bot (may be NULL) has. @note (may be NULL) says how good the prediction is, or why
 * there is none. All stay until the next call. */
void pb_people_card_set_prediction (PbPeopleCard *self,
                                    PbReading reading,
                                    gboolean is_in_use,
                                    const PbBot *target_bot,
                                    const char *note);
