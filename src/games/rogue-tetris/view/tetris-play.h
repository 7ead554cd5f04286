/* The picture of a game in play. The well lies on its own cells, with panels on both sides. */

#pragma once

#include "pb-view.h"
#include "tetris-rules.h"

#define TETRIS_PLAY_BOUNDS ((PbRect){ -15.3, -2.8, 40.6, 23.2 })
/* On a phone, the gauges are in the HUD and the upgrades are emblems under the hold. */
#define TETRIS_COMPACT_BOUNDS ((PbRect){ -5.3, -2.1, 20.6, 22.4 })

void tetris_play_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment);

/* tetris-panels.c */

/* Progress, the hold, the next pieces and the upgrades. */
void tetris_panels_draw (cairo_t *cr, const PbScene *scene, const TetrisState *state);
/* The line of @upgrade in the list of those that the player has. */
PbRect
tetris_panels_locate_upgrade (const TetrisState *state, TetrisUpgrade upgrade, gboolean is_compact);
/* The gauges of the compact layout. See PbView.fill_hud. */
void tetris_panels_fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud);

/* tetris-cards.c */

void tetris_cards_draw (cairo_t *cr, const PbScene *scene, const TetrisState *state);
/* The place in @offer of the card over @cell, or -1. */
int tetris_cards_find (const TetrisOffer *offer, PbCell cell, gboolean is_compact);
/* What a card says that it does, in a translated sentence. */
char *tetris_cards_describe (TetrisUpgrade upgrade, int amount);

/* tetris-effects.c */

void tetris_effects_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment);
