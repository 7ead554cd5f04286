/* How keys and the pointer play THUAI6: the members of PbView with the same names. */

#pragma once

#include "pb-view.h"
#include "thuai6-rules.h"

/* On the screen. */
typedef enum
{
  THUAI6_HELD_UP = 1 << 0,
  THUAI6_HELD_DOWN = 1 << 1,
  THUAI6_HELD_LEFT = 1 << 2,
  THUAI6_HELD_RIGHT = 1 << 3,
} Thuai6Held;

extern const PbControl thuai6_controls[];
extern const PbSetup thuai6_setups[];

gboolean thuai6_controls_steer (const PbState *base,
                                gconstpointer body,
                                int seat,
                                guint held,
                                gboolean changed,
                                PbInput *input);
guint thuai6_controls_tilt (PbPoint drag);
gboolean thuai6_controls_aim (const PbState *base,
                              gconstpointer body,
                              int seat,
                              PbPoint point,
                              PbInput *input);
/* Whether @command is worth offering to @seat now. Skills and walking are not asked about. */
gboolean thuai6_controls_offer (const Thuai6State *state,
                                const Thuai6Level *level,
                                int seat,
                                Thuai6Command command);
/* Empty if no key acts here. */
char *thuai6_controls_hint (const PbState *base, gconstpointer body, int seat);
gboolean thuai6_controls_place (gconstpointer body, PbCell cell, PbInput *input);
