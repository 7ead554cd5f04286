/* Keys, the tilt and the shortcuts of a playtest, as PbView asks for them. */

#pragma once

#include "pb-view.h"

extern const PbControl farmix_controls[];
extern const PbSetup farmix_setups[];

gboolean farmix_controls_steer (const PbState *base,
                                gconstpointer body,
                                int seat,
                                guint held,
                                gboolean changed,
                                PbInput *input);
guint farmix_controls_tilt (PbPoint drag);
gboolean farmix_controls_place (gconstpointer body, PbCell cell, PbInput *input);
