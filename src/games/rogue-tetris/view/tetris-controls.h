/* The keys, the pointer and the set-ups of Play. See PbView. */

#pragma once

#include "pb-view.h"

extern const PbControl tetris_controls[];
extern const PbSetup tetris_setups[];

gboolean tetris_controls_steer (const PbState *base,
                                gconstpointer body,
                                int seat,
                                guint held,
                                gboolean changed,
                                PbInput *input);
gboolean tetris_controls_point (PbPointerGrab *grab,
                                const PbState *base,
                                gconstpointer body,
                                PbPointerPhase phase,
                                PbPoint at,
                                PbInput *input);
gboolean tetris_controls_point_compact (PbPointerGrab *grab,
                                        const PbState *base,
                                        gconstpointer body,
                                        PbPointerPhase phase,
                                        PbPoint at,
                                        PbInput *input);
void tetris_controls_fill_buttons (const PbState *base,
                                   gconstpointer body,
                                   int seat,
                                   PbButtons *buttons);
char *tetris_controls_hint (const PbState *base, gconstpointer body, int seat);
