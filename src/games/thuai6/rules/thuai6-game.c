/* The table that presents THUAI6 to the rest of Playbench. */

#include "thuai6-new-level.h"
#include "thuai6-rules.h"

#include <glib/gi18n-lib.h>

/* The game's own x and y, in cells. */
static char *
name_cell (PbCell cell)
{
  return g_strdup_printf ("x %d, y %d", cell.row, cell.col);
}

static char *
explain (const PbState *base, gconstpointer body)
{
  const Thuai6State *state = (const Thuai6State *) base;

  return g_strdup_printf (_ ("Students %d, tricker %d. Escaped: %d. Dropped out: %d."),
                          thuai6_get_students_score (state), state->players[THUAI6_TRICKER].score,
                          thuai6_count_students (state, THUAI6_ESCAPED),
                          thuai6_count_students (state, THUAI6_OUT));
}

/* Now and then it puts a player beside something, or nothing would ever meet. */
static PbInput
random_input (const PbState *base, gconstpointer body, int seat, PbRng *rng)
{
  const Thuai6State *state = (const Thuai6State *) base;
  const Thuai6Level *level = body;
  PbInput input = { .command = pb_rng_below (rng, 3) == 0
                                 ? THUAI6_COMMAND_MOVE
                                 : pb_rng_below (rng, THUAI6_SETUP_GIVE + 1) };
  Thuai6Vector place = state->players[pb_rng_below (rng, THUAI6_N_SEATS)].position;

  if (input.command == THUAI6_COMMAND_MOVE || input.command == THUAI6_COMMAND_ATTACK)
    {
      input.a = pb_rng_between (rng, -2, 2);
      input.b = pb_rng_between (rng, -2, 2);
    }
  else if (input.command == THUAI6_COMMAND_SKILL)
    input.a = pb_rng_below (rng, THUAI6_MAX_SKILLS);
  else if (input.command == THUAI6_SETUP_GIVE && !thuai6_can_act (&state->players[seat]))
    input.command = THUAI6_COMMAND_MOVE;
  else if (input.command == THUAI6_SETUP_GIVE)
    input.a = pb_rng_between (rng, THUAI6_PROP_KEY3, THUAI6_PROP_RECOVERY);
  else if (input.command == THUAI6_SETUP_PLACE)
    {
      PbCell cell = level->n_objects > 0 ? level->objects[pb_rng_below (rng, level->n_objects)]
                                         : level->spawns[seat];

      cell = pb_cell_add (cell, pb_directions[pb_rng_below (rng, 4)]);
      if (pb_rng_below (rng, 2) == 0 && !thuai6_stops_players (state, level, cell))
        place = thuai6_centre_of (cell);
      input.a = place.x;
      input.b = place.y;
    }
  return input;
}

static const char *
audit_player (const Thuai6State *state, const Thuai6Level *level, int seat)
{
  const Thuai6Player *player = &state->players[seat];
  const Thuai6Traits *traits = thuai6_traits_of (level, seat);

  if (MIN (player->position.x, player->position.y) < THUAI6_RADIUS
      || MAX (player->position.x, player->position.y) > THUAI6_SIDE * THUAI6_CELL - THUAI6_RADIUS)
    return "nobody leaves the map";
  if (player->hp < 0 || player->hp > traits->max_hp || player->addiction > traits->max_addiction)
    return "health and addiction stay in their ranges";
  if (seat != THUAI6_TRICKER
      && (player->hp == 0) != (thuai6_is_down (player) || player->activity == THUAI6_OUT))
    return "no health means addicted or out";
  if (player->activity == THUAI6_HEALING
      && state->players[player->target].activity != THUAI6_BEING_HEALED)
    return "a healer has a patient";
  if (player->activity == THUAI6_RESCUING
      && state->players[player->target].activity != THUAI6_BEING_RESCUED)
    return "a rescuer has someone to wake";
  if (player->activity == THUAI6_STUDYING && state->objects[player->target].done)
    return "nobody studies a finished generator";
  return NULL;
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const Thuai6State *state = (const Thuai6State *) base;
  const Thuai6Level *level = body;
  const char *broken = NULL;
  int n_done = 0;

  for (int seat = 0; seat < THUAI6_N_SEATS && broken == NULL; seat++)
    broken = audit_player (state, level, seat);
  for (int object = 0; object < level->n_objects; object++)
    n_done += thuai6_object_code (level, object) == THUAI6_GENERATOR && state->objects[object].done;
  return n_done == state->generators_done ? broken : "each generator counts once";
}

extern const PbGameParts thuai6_parts;

const PbGame thuai6_game = {
  .id = "thuai6",
  .title = N_ ("THUAI6"),
  .summary = N_ ("Four students study and escape while a tricker hunts them"),
  .n_seats = THUAI6_N_SEATS,

  .params = thuai6_params,
  .new_level = thuai6_new_level,
  .reasons =
    (const PbChoice[]){
      [THUAI6_REASON_STUDENTS_AHEAD] = { "students-ahead", N_ ("The students scored more.") },
      [THUAI6_REASON_TRICKER_AHEAD] = { "tricker-ahead", N_ ("The tricker scored more.") },
      [THUAI6_REASON_DRAW] = { "draw", N_ ("Both sides scored the same.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [THUAI6_EVENT_STUDENT_WALKS] = { "student-walks", N_ ("A student walks"),
                                       .heat_label = N_ ("Students walking"), .is_footstep = TRUE },
      [THUAI6_EVENT_TRICKER_WALKS] = { "tricker-walks", N_ ("The tricker walks"),
                                       .heat_label = N_ ("Tricker walking"), .is_footstep = TRUE },
      [THUAI6_EVENT_ATTACK] = { "attack", N_ ("Attack") },
      [THUAI6_EVENT_HIT] = { "hit", N_ ("A student is hit"), PB_TONE_NEUTRAL,
                             .heat_label = N_ ("Hits") },
      [THUAI6_EVENT_SHIELDED] = { "shielded", N_ ("A shield holds") },
      [THUAI6_EVENT_BLAST] = { "blast", N_ ("Blast") },
      [THUAI6_EVENT_STUNNED] = { "stunned", N_ ("Stun") },
      [THUAI6_EVENT_ADDICTED] = { "addicted", N_ ("A student is addicted"), PB_TONE_BAD,
                                  .heat_label = N_ ("Addictions") },
      [THUAI6_EVENT_WOKEN] = { "woken", N_ ("A student is woken"), PB_TONE_NEUTRAL },
      [THUAI6_EVENT_HEALED] = { "healed", N_ ("A student is healed") },
      [THUAI6_EVENT_OUT] = { "out", N_ ("A student drops out"), PB_TONE_BAD,
                             .heat_label = N_ ("Drop-outs") },
      [THUAI6_EVENT_ESCAPED] = { "escaped", N_ ("A student escapes"), PB_TONE_GOOD,
                                 .heat_label = N_ ("Escapes") },
      [THUAI6_EVENT_GENERATOR_DONE] = { "generator-done", N_ ("A generator is finished"),
                                        PB_TONE_GOOD, .heat_label = N_ ("Generator order"),
                                        .has_rank = TRUE },
      [THUAI6_EVENT_GATE_OPEN] = { "gate-open", N_ ("A gate opens"), PB_TONE_GOOD },
      [THUAI6_EVENT_EXIT_REVEALED] = { "exit-revealed", N_ ("The hidden exit appears") },
      [THUAI6_EVENT_SKILL] = { "skill", N_ ("Skill") },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "generatorsDone", "escaped", "out", "scores", NULL },
  .tuned_key = "rules.generatorPoints",
  .parts = &thuai6_parts,

  .read_level = thuai6_level_read,
  .write_level = thuai6_level_write,
  .copy_level = thuai6_level_copy,
  .prepare_level = thuai6_level_prepare,
  .levels_equal = thuai6_level_equal,
  .free_level = thuai6_level_free,
  .get_board = pb_grid_level_get_board,
  .name_cell = name_cell,
  .check = thuai6_level_check,

  .state_size = thuai6_state_size,
  .start = thuai6_start,
  .input = thuai6_input,

  .first_setup_command = THUAI6_SETUP_PLACE,
  .read_action = thuai6_read_action,
  .write_action = thuai6_write_action,
  .write_state = thuai6_write_state,
  .explain = explain,

  .random_input = random_input,
  .audit = audit,

  .clock = { .tick_ms = THUAI6_TICK_MS,
             .is_real_time = TRUE,
             .step = thuai6_step,
             .takes_input = thuai6_takes_input,
             .holds = thuai6_holds },
};
