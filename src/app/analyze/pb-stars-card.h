/* Sets the current level's stars by the scores of a bot's wins. */

#pragma once

#include "pb-batch.h"
#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_STARS_CARD (pb_stars_card_get_type ())
G_DECLARE_FINAL_TYPE (PbStarsCard, pb_stars_card, PB, STARS_CARD, AdwBin)

/* Call once. */
void pb_stars_card_set_document (PbStarsCard *self, PbDocument *document);
/* As pb_batch_charts_show(). It hides itself if the game has no stars, or no run was won. */
void pb_stars_card_show (PbStarsCard *self, PbLevel *level, GPtrArray *results, guint chosen);
