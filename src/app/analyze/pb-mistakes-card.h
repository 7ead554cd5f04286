/* Which things on the board draw a bot's mistakes, and what blocks them. A click replays one. */

#pragma once

#include "pb-batch.h"

#include <adwaita.h>

#define PB_TYPE_MISTAKES_CARD (pb_mistakes_card_get_type ())
G_DECLARE_FINAL_TYPE (PbMistakesCard, pb_mistakes_card, PB, MISTAKES_CARD, AdwBin)

/* As pb_batch_charts_show(). It hides itself if there were no mistakes. */
void pb_mistakes_card_show (PbMistakesCard *self, PbLevel *level, GPtrArray *results, guint chosen);
