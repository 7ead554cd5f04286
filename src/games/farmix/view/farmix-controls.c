#include "farmix-controls.h"

#include "farmix-state.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In cells. */
#define DEAD_ZONE 0.75

const PbControl farmix_controls[] = {
  { "w Up KP_8 KP_Up", N_ ("Walk up"), .held = 1U << FARMIX_UP },
  { "s Down KP_2 KP_Down", N_ ("Walk down"), .held = 1U << FARMIX_DOWN },
  { "a Left KP_4 KP_Left", N_ ("Walk left"), .held = 1U << FARMIX_LEFT },
  { "d Right KP_6 KP_Right", N_ ("Walk right"), .held = 1U << FARMIX_RIGHT },
  { NULL },
};

const PbSetup farmix_setups[] = {
  { N_ ("Run the Timer Out"), { .command = FARMIX_SETUP_TIMEOUT } },
  { N_ ("Spawn a Locust"), { .command = FARMIX_SETUP_LOCUST } },
  { NULL },
};

gboolean
farmix_controls_steer (const PbState *base,
                       gconstpointer body,
                       int seat,
                       guint held,
                       gboolean changed,
                       PbInput *input)
{
  if (held == ((const FarmixState *) base)->held)
    return FALSE;

  *input = (PbInput){ .held = held };
  return TRUE;
}

guint
farmix_controls_tilt (PbPoint drag)
{
  if (hypot (drag.x, drag.y) < DEAD_ZONE)
    return 0;
  if (fabs (drag.x) >= fabs (drag.y))
    return FARMIX_TILT (drag.x > 0 ? FARMIX_RIGHT : FARMIX_LEFT);
  return FARMIX_TILT (drag.y > 0 ? FARMIX_DOWN : FARMIX_UP);
}

gboolean
farmix_controls_place (gconstpointer body, PbCell cell, PbInput *input)
{
  if (!farmix_level_can_stand (body, FARMIX_PLAYER, cell))
    return FALSE;

  *input = (PbInput){ .command = FARMIX_SETUP_PLACE, .a = cell.col, .b = cell.row };
  return TRUE;
}
