/* What the bar above the board shows in Play. */

#pragma once

#include "pb-view.h"

void match3_fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud);
