#include "thuai6-buttons.h"

#include "thuai6-art-icons.h"
#include "thuai6-controls.h"

#include <glib/gi18n-lib.h>

/* The key attacks upwards, but a thumb on the stick has already chosen a way. */
static const PbControl attack = { "", N_ ("Attack"),
                                  .input = { .command = THUAI6_COMMAND_ATTACK } };

static const PbControl *
find_key (Thuai6Command command, int argument)
{
  const PbControl *control = thuai6_controls;

  while (control->held != 0 || control->input.command != command || control->input.a != argument)
    control++;
  return control;
}

static int
count_seconds_until (const Thuai6State *state, int ready_ms)
{
  return (MAX (ready_ms - thuai6_now (state), 0) + 999) / 1000;
}

static void
add_skills (PbButtons *buttons, const Thuai6State *state, const Thuai6Level *level, int seat)
{
  const Thuai6Player *player = &state->players[seat];

  for (int slot = 0; slot < THUAI6_MAX_SKILLS; slot++)
    {
      Thuai6Skill skill = thuai6_traits_of (level, seat)->skills[slot];
      PbButton *button;

      if (skill == THUAI6_SKILL_NONE)
        continue;

      button = pb_buttons_add (buttons, find_key (THUAI6_COMMAND_SKILL, slot),
                               thuai6_icons_for_skill (skill));
      button->label = _ (thuai6_skills[skill].label);
      button->shows_label = TRUE;
      button->wait_s = count_seconds_until (state, player->skill_ready_ms[slot]);
      button->is_disabled = button->wait_s > 0 || !thuai6_can_act (player);
    }
}

static void
add_offers (PbButtons *buttons, const Thuai6State *state, const Thuai6Level *level, int seat)
{
  const struct
  {
    Thuai6Command command;
    const char *label;
    const char *icon;
  } offers[] = {
    { THUAI6_COMMAND_USE, C_ ("button", "Use Prop"), thuai6_icons_for_prop (THUAI6_PROP_SHIELD) },
    { THUAI6_COMMAND_STUDY, C_ ("button", "Study"), thuai6_palette[THUAI6_GENERATOR].value },
    { THUAI6_COMMAND_HEAL, C_ ("button", "Heal"), "heart" },
    { THUAI6_COMMAND_RESCUE, C_ ("button", "Wake"), "phone" },
    { THUAI6_COMMAND_OPEN_GATE, C_ ("button", "Open"), thuai6_palette[THUAI6_GATE].value },
    { THUAI6_COMMAND_ESCAPE, C_ ("button", "Escape"), "footsteps" },
    { THUAI6_COMMAND_OPEN_DOOR, C_ ("button", "Open"), thuai6_palette[THUAI6_DOOR3].value },
    { THUAI6_COMMAND_LOCK_DOOR, C_ ("button", "Lock"), thuai6_icons_for_prop (THUAI6_PROP_KEY3) },
    { THUAI6_COMMAND_CLIMB, C_ ("button", "Climb"), thuai6_palette[THUAI6_WINDOW].value },
    { THUAI6_COMMAND_OPEN_CHEST, C_ ("button", "Open"), thuai6_palette[THUAI6_CHEST].value },
    { THUAI6_COMMAND_PICK_UP, C_ ("button", "Pick Up"), "go-up" },
    { THUAI6_COMMAND_DROP, C_ ("button", "Put Down"), "go-down" },
    { THUAI6_COMMAND_STOP, C_ ("button", "Stop"), "stop" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (offers); i++)
    if (thuai6_controls_offer (state, level, seat, offers[i].command))
      {
        PbButton *button = pb_buttons_add (buttons, find_key (offers[i].command, 0),
                                           offers[i].icon);

        button->label = offers[i].label;
        button->shows_label = TRUE;
      }
}

void
thuai6_buttons_fill (const PbState *base, gconstpointer body, int seat, PbButtons *buttons)
{
  const Thuai6State *state = (const Thuai6State *) base;

  if (seat == THUAI6_TRICKER)
    {
      PbButton *button = pb_buttons_add (buttons, &attack, thuai6_icons_for_seat (body, seat));

      button->shows_label = TRUE;
      button->is_disabled = !thuai6_controls_offer (state, body, seat, THUAI6_COMMAND_ATTACK);
    }
  add_skills (buttons, state, body, seat);
  add_offers (buttons, state, body, seat);
}
