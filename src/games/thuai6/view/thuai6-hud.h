/* The figures that a seat reads beside the map. */

#pragma once

#include "pb-view.h"
#include "thuai6-state.h"

/* How far @seat has come with what it does or suffers, from 0 to 1; -1 if that has no end. */
double thuai6_hud_get_progress (const Thuai6State *state, const Thuai6Level *level, int seat);

/* PbView.fill_hud */
void thuai6_hud_fill (const PbState *base, gconstpointer body, int seat, PbHud *hud);
