/* What players do to the things and the people beside them. */

#include "thuai6-match.h"

#define DOOR_SCORE 10
/* On both axes: a body this near to a door's centre reaches into its cell. */
#define DOOR_CLEARANCE (THUAI6_CELL / 2 + THUAI6_RADIUS)
#define NOTHING (-1)

/* Who may begin what */

gboolean
thuai6_is_in_use (const Thuai6State *state, Thuai6Activity activity, int target)
{
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    if (state->players[seat].activity == activity && state->players[seat].target == target)
      return TRUE;
  return FALSE;
}

static gboolean
is_in_reach (const Thuai6Player *player, PbCell cell)
{
  PbCell way = pb_cell_subtract (cell, thuai6_cell_of (player->position));

  return ABS (way.col) <= 1 && ABS (way.row) <= 1;
}

static gboolean
door_is_clear (const Thuai6State *state, const Thuai6Level *level, int door)
{
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    {
      Thuai6Vector way = thuai6_way (thuai6_centre_of (level->objects[door]),
                                     state->players[seat].position);

      if (!thuai6_is_gone (&state->players[seat]) && ABS (way.x) < DOOR_CLEARANCE
          && ABS (way.y) < DOOR_CLEARANCE)
        return FALSE;
    }
  return TRUE;
}

static int
find_patient (const Thuai6State *state, const Thuai6Level *level, int seat, Thuai6Command command)
{
  const Thuai6Player *carer = &state->players[seat];

  for (int other = 0; other < THUAI6_N_STUDENTS; other++)
    {
      const Thuai6Player *patient = &state->players[other];
      gboolean is_hurt = thuai6_can_act (patient)
                         && patient->hp < thuai6_traits_of (level, other)->max_hp;

      if (other != seat
          && (command == THUAI6_COMMAND_HEAL ? is_hurt : patient->activity == THUAI6_ADDICTED)
          && is_in_reach (carer, thuai6_cell_of (patient->position)))
        return carer->activity == THUAI6_HEALING && carer->target == other ? NOTHING : other;
    }
  return NOTHING;
}

/* A shut gate in reach must not hide the open hidden exit. */
static int
find_way_out (const Thuai6State *state, const Thuai6Level *level, const Thuai6Player *player)
{
  int gate = thuai6_level_find_target (level, thuai6_cell_of (player->position), THUAI6_GATE);

  if (gate != THUAI6_NO_OBJECT && state->objects[gate].done)
    return gate;
  return thuai6_exit_is_open (state) && is_in_reach (player, level->objects[state->hidden_exit])
           ? state->hidden_exit
           : NOTHING;
}

static gboolean
may_use (const Thuai6State *state,
         const Thuai6Level *level,
         int seat,
         Thuai6Command command,
         int object)
{
  const Thuai6Player *player = &state->players[seat];
  gboolean done = state->objects[object].done;
  PbCell window = level->objects[object];

  switch (command)
    {
    case THUAI6_COMMAND_STUDY:
      return !done && player->activity != THUAI6_STUDYING;
    case THUAI6_COMMAND_OPEN_GATE:
      return !done && state->generators_done >= level->numbers.generators_for_gates
             && !thuai6_is_in_use (state, THUAI6_OPENING_GATE, object);
    case THUAI6_COMMAND_OPEN_CHEST:
      return !done && !thuai6_is_in_use (state, THUAI6_OPENING_CHEST, object);
    case THUAI6_COMMAND_CLIMB:
      return !thuai6_is_in_use (state, THUAI6_CLIMBING, object)
             && thuai6_on_map (
               pb_cell_add (window, pb_cell_subtract (window, thuai6_cell_of (player->position))));
    default:
      return done == (command == THUAI6_COMMAND_OPEN_DOOR)
             && thuai6_find_prop (player, THUAI6_PROP_KEY3 + thuai6_object_code (level, object)
                                            - THUAI6_DOOR3)
                  >= 0
             && !thuai6_is_in_use (state, THUAI6_USING_DOOR, object)
             && (done || door_is_clear (state, level, object));
    }
}

int
thuai6_find_target (const Thuai6State *state,
                    const Thuai6Level *level,
                    int seat,
                    Thuai6Command command)
{
  static const Thuai6Code kinds[] = {
    [THUAI6_COMMAND_STUDY] = THUAI6_GENERATOR, [THUAI6_COMMAND_OPEN_GATE] = THUAI6_GATE,
    [THUAI6_COMMAND_OPEN_DOOR] = THUAI6_DOOR3, [THUAI6_COMMAND_LOCK_DOOR] = THUAI6_DOOR3,
    [THUAI6_COMMAND_CLIMB] = THUAI6_WINDOW,    [THUAI6_COMMAND_OPEN_CHEST] = THUAI6_CHEST,
  };
  const Thuai6Player *player = &state->players[seat];
  int object;

  if (!thuai6_can_act (player) || (seat == THUAI6_TRICKER && command <= THUAI6_COMMAND_ESCAPE))
    return NOTHING;
  if (command == THUAI6_COMMAND_HEAL || command == THUAI6_COMMAND_RESCUE)
    return find_patient (state, level, seat, command);
  if (command == THUAI6_COMMAND_ESCAPE)
    return find_way_out (state, level, player);

  object = thuai6_level_find_target (level, thuai6_cell_of (player->position), kinds[command]);
  return object != THUAI6_NO_OBJECT && may_use (state, level, seat, command, object) ? object
                                                                                     : NOTHING;
}

/* Beginning */

static void
begin_care (const Thuai6Match *match,
            int seat,
            Thuai6Activity care,
            int patient,
            Thuai6Activity tended)
{
  thuai6_rest (match, seat);
  if (thuai6_player (match, patient)->activity != tended)
    thuai6_begin (match, patient, tended, 0, 0);
  thuai6_player (match, patient)->heading = (Thuai6Vector){ 0, 0 };
  thuai6_begin (match, seat, care, patient, match->numbers->rescue_ms);
}

void
thuai6_interact (const Thuai6Match *match, int seat, Thuai6Command command)
{
  int target = thuai6_find_target (match->state, match->level, seat, command);

  if (target == NOTHING)
    return;

  thuai6_player (match, seat)->heading = (Thuai6Vector){ 0, 0 };
  switch (command)
    {
    case THUAI6_COMMAND_STUDY:
      thuai6_begin (match, seat, THUAI6_STUDYING, target, 0);
      break;
    case THUAI6_COMMAND_HEAL:
      begin_care (match, seat, THUAI6_HEALING, target, THUAI6_BEING_HEALED);
      break;
    case THUAI6_COMMAND_RESCUE:
      begin_care (match, seat, THUAI6_RESCUING, target, THUAI6_BEING_RESCUED);
      break;
    case THUAI6_COMMAND_OPEN_GATE:
      thuai6_begin (match, seat, THUAI6_OPENING_GATE, target, 0);
      break;
    case THUAI6_COMMAND_ESCAPE:
      thuai6_begin (match, seat, THUAI6_ESCAPED, target, 0);
      thuai6_player (match, seat)->score += match->numbers->escape_score;
      thuai6_report (match, THUAI6_EVENT_ESCAPED, seat);
      break;
    case THUAI6_COMMAND_CLIMB:
      thuai6_begin_climb (match, seat, target);
      break;
    case THUAI6_COMMAND_OPEN_CHEST:
      thuai6_begin (match, seat, THUAI6_OPENING_CHEST, target,
                    match->numbers->chest_ms * 100
                      / thuai6_traits_of (match->level, seat)->chest_speed_percent);
      break;
    default:
      thuai6_begin (match, seat, THUAI6_USING_DOOR, target, match->numbers->door_ms);
      break;
    }
}

/* Going on */

static void
report_object (const Thuai6Match *match, Thuai6EventType type, int object, int value)
{
  pb_events_emit (match->events, &match->state->base, type, match->level->objects[object], value);
}

static void
reveal_exit (const Thuai6Match *match)
{
  int lot = pb_rng_below (&match->state->rng, match->level->counts[THUAI6_EXIT]);

  for (int object = 0; object < match->level->n_objects; object++)
    if (thuai6_object_code (match->level, object) == THUAI6_EXIT && lot-- == 0)
      {
        match->state->hidden_exit = object;
        report_object (match, THUAI6_EVENT_EXIT_REVEALED, object, 0);
      }
}

void
thuai6_finish_generator (const Thuai6Match *match, int generator)
{
  Thuai6State *state = match->state;

  state->objects[generator] = (Thuai6Object){ .progress = match->numbers->generator_points,
                                              .done = TRUE };
  report_object (match, THUAI6_EVENT_GENERATOR_DONE, generator, ++state->generators_done);

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (state->players[seat].activity == THUAI6_STUDYING
        && state->players[seat].target == generator)
      thuai6_rest (match, seat);

  if (state->generators_done == match->numbers->generators_for_exit)
    reveal_exit (match);
}

/* A point of score for each percent of a generator. */
void
thuai6_study (const Thuai6Match *match, int seat, int generator, int points)
{
  Thuai6Player *player = thuai6_player (match, seat);
  Thuai6Object *object = &match->state->objects[generator];
  int size = match->numbers->generator_points;
  gint64 paid = player->studied * 100 / size;

  points = MIN (points, size - object->progress);
  object->progress += points;
  player->studied += points;
  player->score += (int) (player->studied * 100 / size - paid);

  if (object->progress == size)
    {
      player->score += match->numbers->generator_score;
      thuai6_finish_generator (match, generator);
    }
}

static void
step_gate (const Thuai6Match *match, int seat, int gate)
{
  Thuai6Object *object = &match->state->objects[gate];

  object->progress = MIN (object->progress + THUAI6_TICK_MS, match->numbers->gate_ms);
  if (object->progress < match->numbers->gate_ms)
    return;

  object->done = TRUE;
  thuai6_rest (match, seat);
  report_object (match, THUAI6_EVENT_GATE_OPEN, gate, seat);
}

static void
step_healing (const Thuai6Match *match, int seat, int patient_seat)
{
  Thuai6Player *patient = thuai6_player (match, patient_seat);
  int needed = MIN (match->numbers->heal_hp,
                    thuai6_traits_of (match->level, patient_seat)->max_hp - patient->hp);
  int given = CLAMP (needed - patient->heal_progress, 0,
                     thuai6_traits_of (match->level, seat)->heal_per_ms * THUAI6_TICK_MS);

  patient->heal_progress += given;
  thuai6_pay_healing (match, seat, given);
  if (patient->heal_progress < needed)
    return;

  patient->hp += needed;
  patient->heal_progress = 0;
  thuai6_rest (match, patient_seat);
  if (needed > 0) /* else a prop or a skill got there first */
    thuai6_report (match, THUAI6_EVENT_HEALED, patient_seat);
}

static void
step_door (const Thuai6Match *match, int seat, int door)
{
  Thuai6Player *player = thuai6_player (match, seat);
  Thuai6Object *object = &match->state->objects[door];

  if (!object->done && !door_is_clear (match->state, match->level, door))
    thuai6_rest (match, seat);
  else if (thuai6_now (match->state) >= player->ends_ms)
    {
      object->done = !object->done;
      player->score += object->scored_seats & 1U << seat ? 0 : DOOR_SCORE;
      object->scored_seats |= 1U << seat;
      thuai6_rest (match, seat);
    }
}

static void
empty_chest (const Thuai6Match *match, int seat, int chest)
{
  Thuai6Object *object = &match->state->objects[chest];

  for (guint i = 0; i < G_N_ELEMENTS (object->props); i++)
    thuai6_lay_prop (match, thuai6_player (match, seat)->position, object->props[i]);
  *object = (Thuai6Object){ .done = TRUE };
  thuai6_rest (match, seat);
}

void
thuai6_step_work (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  gboolean is_due = thuai6_now (match->state) >= player->ends_ms;

  if (player->activity == THUAI6_STUDYING)
    thuai6_study (match, seat, player->target,
                  thuai6_traits_of (match->level, seat)->study_per_ms * THUAI6_TICK_MS);
  else if (player->activity == THUAI6_HEALING)
    step_healing (match, seat, player->target);
  else if (player->activity == THUAI6_OPENING_GATE)
    step_gate (match, seat, player->target);
  else if (player->activity == THUAI6_USING_DOOR)
    step_door (match, seat, player->target);
  else if (player->activity == THUAI6_RESCUING && is_due)
    thuai6_wake (match, player->target, seat);
  else if (player->activity == THUAI6_OPENING_CHEST && is_due)
    empty_chest (match, seat, player->target);
}
