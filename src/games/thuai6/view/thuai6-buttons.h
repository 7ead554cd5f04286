/* THUAI6's buttons on a touch screen. See PbControls.fill_buttons. */

#pragma once

#include "pb-view.h"

void thuai6_buttons_fill (const PbState *base, gconstpointer body, int seat, PbButtons *buttons);
