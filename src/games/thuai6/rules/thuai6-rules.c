/* The match as a whole: its start, its input, the order of a tick, and its end. */

#include "thuai6-match.h"

#include <glib/gi18n-lib.h>

const PbChoice thuai6_activities[] = {
  [THUAI6_IDLE] = { "idle", N_ ("Idle") },
  [THUAI6_STUDYING] = { "studying", N_ ("Studying") },
  [THUAI6_BEING_HEALED] = { "beingHealed", N_ ("Being healed") },
  [THUAI6_HEALING] = { "healing", N_ ("Healing") },
  [THUAI6_USING_DOOR] = { "usingDoor", N_ ("At a door") },
  [THUAI6_OPENING_CHEST] = { "openingChest", N_ ("Opening a chest") },
  [THUAI6_USING_SKILL] = { "usingSkill", N_ ("Using a skill") },
  [THUAI6_OPENING_GATE] = { "openingGate", N_ ("Opening a gate") },
  [THUAI6_RESCUING] = { "rescuing", N_ ("Waking someone") },
  [THUAI6_BEING_RESCUED] = { "beingRescued", N_ ("Being woken") },
  [THUAI6_ADDICTED] = { "addicted", N_ ("Addicted") },
  [THUAI6_OUT] = { "out", N_ ("Dropped out") },
  [THUAI6_ESCAPED] = { "escaped", N_ ("Escaped") },
  [THUAI6_STUNNED] = { "stunned", N_ ("Stunned") },
  [THUAI6_WIND_UP] = { "windUp", N_ ("Winding up") },
  [THUAI6_BACKSWING] = { "backswing", N_ ("Backswing") },
  [THUAI6_CLIMBING] = { "climbing", N_ ("Climbing") },
  { NULL },
};

static Thuai6Match
make_match (PbState *base, const Thuai6Level *level, PbEvents *events)
{
  return (Thuai6Match){ (Thuai6State *) base, level, &level->numbers, events };
}

gsize
thuai6_state_size (gconstpointer body)
{
  return sizeof (Thuai6State) + ((const Thuai6Level *) body)->n_objects * sizeof (Thuai6Object);
}

void
thuai6_start (PbState *base, gconstpointer body, guint64 seed)
{
  Thuai6Match match = make_match (base, body, NULL);

  match.state->rng.state = seed;
  match.state->hidden_exit = THUAI6_NO_OBJECT;
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    {
      Thuai6Player *player = thuai6_player (&match, seat);

      player->position = thuai6_centre_of (match.level->spawns[seat]);
      player->facing = (Thuai6Vector){ THUAI6_UNIT, 0 };
      player->hp = thuai6_traits_of (match.level, seat)->max_hp;
    }
  thuai6_fill_chests (&match);
}

int
thuai6_get_students_score (const Thuai6State *state)
{
  int total = 0;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    total += state->players[seat].score;
  return total;
}

static void
settle_match (const Thuai6Match *match)
{
  Thuai6State *state = match->state;
  int lead;

  if (thuai6_now (state) < match->numbers->match_ms
      && thuai6_count_students (state, THUAI6_OUT) + thuai6_count_students (state, THUAI6_ESCAPED)
           < THUAI6_N_STUDENTS)
    return;

  lead = thuai6_get_students_score (state) - state->players[THUAI6_TRICKER].score;
  if (lead > 0)
    pb_state_finish (&state->base, PB_STATUS_WON, THUAI6_REASON_STUDENTS_AHEAD);
  else
    pb_state_finish (&state->base, PB_STATUS_LOST,
                     lead < 0 ? THUAI6_REASON_TRICKER_AHEAD : THUAI6_REASON_DRAW);
}

/* Someone who is down or gone waits for nothing that a script could wait for. */
gboolean
thuai6_takes_input (const PbState *base, gconstpointer body, int seat)
{
  const Thuai6Player *player = &((const Thuai6State *) base)->players[seat];

  return player->activity < THUAI6_STUNNED
         || (player->activity == THUAI6_STUNNED
             && thuai6_find_prop (player, THUAI6_PROP_RECOVERY) >= 0);
}

int
thuai6_get_setup_amount (const Thuai6Level *level, int seat, PbInput input)
{
  switch (input.b)
    {
    case THUAI6_AMOUNT_HALF_HEALTH:
      return thuai6_traits_of (level, seat)->max_hp / 2;
    case THUAI6_AMOUNT_FOR_EXIT:
      return level->numbers.generators_for_exit;
    case THUAI6_AMOUNT_FOR_GATES:
      return level->numbers.generators_for_gates;
    default:
      return input.a;
    }
}

static void
set_up (const Thuai6Match *match, int seat, PbInput input)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int slot = thuai6_find_prop (player, THUAI6_PROP_NONE);
  int edge = THUAI6_SIDE * THUAI6_CELL - THUAI6_RADIUS;

  if (input.command == THUAI6_SETUP_PLACE && thuai6_can_act (player))
    {
      thuai6_rest (match, seat);
      player->position = (Thuai6Vector){ CLAMP (input.a, THUAI6_RADIUS, edge),
                                         CLAMP (input.b, THUAI6_RADIUS, edge) };
    }
  else if (input.command == THUAI6_SETUP_GIVE && slot >= 0)
    player->props[slot] = CLAMP (input.a, THUAI6_PROP_NONE, THUAI6_PROP_RECOVERY);
  else if (input.command == THUAI6_SETUP_HP && seat != THUAI6_TRICKER && thuai6_can_act (player))
    {
      player->hp = CLAMP (thuai6_get_setup_amount (match->level, seat, input), 0,
                          thuai6_traits_of (match->level, seat)->max_hp);
      if (player->hp == 0)
        thuai6_addict (match, seat);
    }

  for (int object = 0;
       input.command == THUAI6_SETUP_GENERATORS && object < match->level->n_objects
       && match->state->generators_done < thuai6_get_setup_amount (match->level, seat, input);
       object++)
    if (thuai6_object_code (match->level, object) == THUAI6_GENERATOR
        && !match->state->objects[object].done)
      thuai6_finish_generator (match, object);
}

static void
act (const Thuai6Match *match, int seat, PbInput input)
{
  switch (input.command)
    {
    case THUAI6_COMMAND_STOP:
      thuai6_player (match, seat)->heading = (Thuai6Vector){ 0, 0 };
      thuai6_rest (match, seat);
      break;
    case THUAI6_COMMAND_PICK_UP:
      thuai6_pick_up (match, seat, input.a);
      break;
    case THUAI6_COMMAND_DROP:
      thuai6_drop (match, seat, input.a);
      break;
    case THUAI6_COMMAND_SKILL:
      thuai6_cast (match, seat, input.a);
      break;
    case THUAI6_COMMAND_ATTACK:
      if (seat == THUAI6_TRICKER)
        thuai6_attack (match, (Thuai6Vector){ input.a, input.b });
      break;
    default:
      thuai6_interact (match, seat, input.command);
      break;
    }
}

/* The step at a buff's end still has it, and input at that instant does not. */
static void
run_out_buffs (const Thuai6Match *match)
{
  int now_ms = thuai6_now (match->state);

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    for (int buff = 0; buff < THUAI6_N_BUFFS; buff++)
      {
        int *ends_ms = &thuai6_player (match, seat)->buff_ends_ms[buff];

        *ends_ms = *ends_ms > now_ms ? *ends_ms : 0;
      }
}

void
thuai6_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  Thuai6Match match = make_match (base, body, events);

  run_out_buffs (&match);
  if (input.command >= THUAI6_SETUP_PLACE)
    set_up (&match, seat, input);
  else if (input.command == THUAI6_COMMAND_MOVE)
    thuai6_steer (&match, seat, (Thuai6Vector){ input.a, input.b });
  else if (input.command == THUAI6_COMMAND_USE)
    thuai6_use (&match, seat, input.a);
  else if (thuai6_can_act (thuai6_player (&match, seat)))
    act (&match, seat, input);
  settle_match (&match);
}

static void
run_out_activity (const Thuai6Match *match, int seat)
{
  const Thuai6Player *player = thuai6_player (match, seat);

  if (player->activity == THUAI6_CLIMBING)
    thuai6_step_climb (match, seat);
  else if (thuai6_now (match->state) < player->ends_ms)
    return;
  else if (player->activity == THUAI6_WIND_UP)
    thuai6_end_wind_up (match);
  else if (player->activity == THUAI6_STUNNED || player->activity == THUAI6_BACKSWING
           || player->activity == THUAI6_USING_SKILL)
    thuai6_rest (match, seat);
}

/* A step stands for the 10 ms that end now. So what lasts through them comes first, and what runs
 * out at their end comes last. */
gboolean
thuai6_step (PbState *base, gconstpointer body, PbEvents *events)
{
  Thuai6Match match = make_match (base, body, events);
  int n_done = match.state->generators_done;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (!thuai6_is_gone (thuai6_player (&match, seat)))
      thuai6_step_student (&match, seat);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    thuai6_walk (&match, seat);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    thuai6_step_work (&match, seat);
  thuai6_step_bullets (&match);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    run_out_activity (&match, seat);
  run_out_buffs (&match);
  settle_match (&match);

  return match.state->generators_done != n_done || base->status != PB_STATUS_PLAYING;
}
