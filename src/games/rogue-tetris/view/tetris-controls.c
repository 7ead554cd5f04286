#include "tetris-controls.h"

#include "tetris-play.h"

#include <glib/gi18n-lib.h>

#define PRESS(key) .input = { .command = TETRIS_COMMAND_PRESS, .a = (key) }
#define PICK(place) .input = { .command = TETRIS_COMMAND_PICK, .a = (place) }

enum
{
  MOVE_LEFT,
  MOVE_RIGHT,
  ROTATE,
  SOFT_DROP,
  HARD_DROP,
  HOLD,
};

const PbControl tetris_controls[] = {
  [MOVE_LEFT] = { "Left a", N_ ("Move left"), .held = 1U << TETRIS_KEY_LEFT },
  [MOVE_RIGHT] = { "Right d", N_ ("Move right"), .held = 1U << TETRIS_KEY_RIGHT },
  [ROTATE] = { "Up w", N_ ("Rotate"), PRESS (TETRIS_KEY_ROTATE) },
  [SOFT_DROP] = { "Down s", N_ ("Soft drop"), .held = 1U << TETRIS_KEY_SOFT_DROP },
  [HARD_DROP] = { "space", N_ ("Hard drop"), PRESS (TETRIS_KEY_HARD_DROP) },
  [HOLD] = { "c", N_ ("Hold"), PRESS (TETRIS_KEY_HOLD) },
  { "p", N_ ("Pause"), .pauses = TRUE },
  { "1 KP_1", N_ ("First card"), PICK (0) },
  { "2 KP_2", N_ ("Second card"), PICK (1) },
  { "3 KP_3", N_ ("Third card"), PICK (2) },
  { "4 KP_4", N_ ("Fourth card"), PICK (3) },
  { NULL },
};

const PbSetup tetris_setups[] = {
  { N_ ("Grant Upgrade"), { .command = TETRIS_SETUP_GRANT }, tetris_upgrade_choices },
  { N_ ("Level Up Now"), { .command = TETRIS_SETUP_LEVEL_UP } },
  { NULL },
};

gboolean
tetris_controls_steer (const PbState *base,
                       gconstpointer body,
                       int seat,
                       guint held,
                       gboolean changed,
                       PbInput *input)
{
  *input = (PbInput){ .held = held };
  return held != ((const TetrisState *) base)->keys;
}

static gboolean
pick_card (const PbState *base, PbPoint at, gboolean is_compact, PbInput *input)
{
  int place = tetris_cards_find (&((const TetrisState *) base)->offer, pb_point_cell (at),
                                 is_compact);

  *input = (PbInput){ .command = TETRIS_COMMAND_PICK, .a = place };
  return place >= 0;
}

gboolean
tetris_controls_point (PbPointerGrab *grab,
                       const PbState *base,
                       gconstpointer body,
                       PbPointerPhase phase,
                       PbPoint at,
                       PbInput *input)
{
  return phase == PB_POINTER_PRESS && pick_card (base, at, FALSE, input);
}

gboolean
tetris_controls_point_compact (PbPointerGrab *grab,
                               const PbState *base,
                               gconstpointer body,
                               PbPointerPhase phase,
                               PbPoint at,
                               PbInput *input)
{
  return phase == PB_POINTER_PRESS && pick_card (base, at, TRUE, input);
}

void
tetris_controls_fill_buttons (const PbState *base, gconstpointer body, int seat, PbButtons *buttons)
{
  const TetrisState *state = (const TetrisState *) base;

  pb_buttons_add (buttons, &tetris_controls[MOVE_LEFT], "go-left")->thumb = PB_THUMB_LEFT;
  pb_buttons_add (buttons, &tetris_controls[MOVE_RIGHT], "go-right")->thumb = PB_THUMB_LEFT;
  pb_buttons_add (buttons, &tetris_controls[SOFT_DROP], "go-down")->thumb = PB_THUMB_LEFT;
  pb_buttons_add (buttons, &tetris_controls[ROTATE], "rotate");
  pb_buttons_add (buttons, &tetris_controls[HARD_DROP], "go-bottom");
  if (state->upgrades[TETRIS_HOLD] > 0)
    pb_buttons_add (buttons, &tetris_controls[HOLD], tetris_upgrade_choices[TETRIS_HOLD].value)
      ->is_disabled = !tetris_can_hold (state, body);

  for (int i = 0; i < buttons->length; i++)
    buttons->items[i].is_disabled |= tetris_is_choosing (state);
}

char *
tetris_controls_hint (const PbState *base, gconstpointer body, int seat)
{
  const TetrisState *state = (const TetrisState *) base;

  if (tetris_is_choosing (state))
    return g_strdup (_ ("Click a card, or press its number"));
  if (state->upgrades[TETRIS_HOLD] > 0)
    return g_strdup (_ ("Arrows or WASD · Space: drop · C: hold · P: pause"));
  return NULL;
}
