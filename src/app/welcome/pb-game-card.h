/* A game on the welcome page. */

#pragma once

#include "pb-pack.h"

#include <adwaita.h>

#define PB_TYPE_GAME_CARD (pb_game_card_get_type ())
G_DECLARE_FINAL_TYPE (PbGameCard, pb_game_card, PB, GAME_CARD, AdwBin)

GtkWidget *pb_game_card_new (const PbGame *game);
