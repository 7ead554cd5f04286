/* The table that presents Farmix to the rest of Playbench. */

#include "farmix-level.h"
#include "farmix-rules.h"

#include <glib/gi18n-lib.h>

static PbInput
carry (const PbState *won)
{
  const FarmixState *state = (const FarmixState *) won;

  return (PbInput){ .command = FARMIX_COMMAND_CARRY, .a = state->lives, .b = state->score };
}

static PbInput
random_input (const PbState *base, gconstpointer body, int seat, PbRng *rng)
{
  PbArea board = farmix_level_get_board (body);
  FarmixWay way = pb_rng_below (rng, FARMIX_N_WAYS);

  switch (pb_rng_below (rng, 16))
    {
    case 0:
      return (PbInput){ .command = FARMIX_SETUP_TIMEOUT };
    case 1:
      return (PbInput){ .command = FARMIX_SETUP_LOCUST };
    case 2:
      return (PbInput){ .command = FARMIX_SETUP_PLACE, .a = pb_rng_below (rng, board.cols) };
    case 3:
      /* A carry is not the player's input: it acts even in a pause, as a level can start in one. */
      if (!farmix_takes_input (base, body, seat))
        return (PbInput){ 0 };
      return (PbInput){ .command = FARMIX_COMMAND_CARRY, .a = pb_rng_between (rng, 1, 9) };
    case 4:
    case 5:
      return (PbInput){ .held = pb_rng_below (rng, 1 << FARMIX_N_WAYS) | FARMIX_TILT (way) };
    default:
      return (PbInput){ .held = 1U << way };
    }
}

static gboolean
stand_on_claimed (const FarmixField *field, const FarmixUnit *units, int n_units)
{
  for (int i = 0; i < n_units; i++)
    if (!pb_area_contains (farmix_field_area (field), units[i].cell)
        || farmix_field_get (field, units[i].cell) != FARMIX_CLAIMED)
      return FALSE;
  return TRUE;
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const FarmixState *state = (const FarmixState *) base;
  const FarmixField *field = farmix_get_field (state);

  if (farmix_field_count (field, FARMIX_CLAIMED) != state->claimed_cells
      || farmix_field_count (field, FARMIX_TRAIL) != state->trail_length)
    return "the counts of claimed ground and trail are true";
  if (state->trail_length == 0 && !stand_on_claimed (field, &state->player, 1))
    return "a player who is not drawing is on claimed ground";
  if (!stand_on_claimed (field, state->bears, state->n_bears)
      || !stand_on_claimed (field, state->locusts, state->n_locusts))
    return "bears and locusts stay on claimed ground";

  for (int i = 0; i < state->n_wolves; i++)
    if (farmix_field_has_any (field,
                              farmix_level_get_footprint (body, FARMIX_WOLF, state->wolves[i].cell),
                              FARMIX_CLAIMED))
      return "wolves stay off claimed ground";
  for (int i = 0; i < state->n_sheep; i++)
    if (farmix_field_get (field, state->sheep[i]) == FARMIX_CLAIMED)
      return "a sheep on claimed ground has been caught";
  return NULL;
}

extern const PbGameParts farmix_parts;

const PbGame farmix_game = {
  .id = "farmix",
  .title = N_ ("Farmix"),
  .summary = N_ ("Fence in the field while wolves, bears and locusts roam"),

  .params = farmix_params,
  .new_level = "{}",
  .reasons =
    (const PbChoice[]){
      [FARMIX_REASON_FIELD_CLAIMED] = { "field-claimed", N_ ("Enough of the field is claimed.") },
      [FARMIX_REASON_NO_LIVES] = { "no-lives", N_ ("No lives are left.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [FARMIX_EVENT_CLOSED] = { "closed", N_ ("An area is closed"), PB_TONE_GOOD },
      [FARMIX_EVENT_SHEEP_CAUGHT] = { "sheep-caught", N_ ("A sheep is caught") },
      [FARMIX_EVENT_DEATH] = { "death", N_ ("A life is lost"), .heat_label = N_ ("Deaths") },
      [FARMIX_EVENT_DEATH_BY_WOLF] = { "death-by-wolf", N_ ("A wolf touches the trail"),
                                       PB_TONE_BAD, .heat_label = N_ ("Deaths by wolf") },
      [FARMIX_EVENT_DEATH_BY_BEAR] = { "death-by-bear", N_ ("A bear catches the farmer"),
                                       PB_TONE_BAD, .heat_label = N_ ("Deaths by bear") },
      [FARMIX_EVENT_DEATH_BY_TRAIL] = { "death-by-trail", N_ ("The farmer steps on the trail"),
                                        PB_TONE_BAD, .heat_label = N_ ("Deaths by own trail") },
      [FARMIX_EVENT_STEP] = { "step", N_ ("The farmer walks"), .heat_label = N_ ("Farmer walking"),
                              .is_footstep = TRUE },
      [FARMIX_EVENT_RESCUE] = { "rescue", N_ ("The trapped farmer is rescued"), PB_TONE_NEUTRAL },
      [FARMIX_EVENT_WOLF_CLEARED] = { "wolf-cleared", N_ ("A separated wolf is cleared"),
                                      PB_TONE_GOOD },
      [FARMIX_EVENT_TIMEOUT] = { "timeout", N_ ("The timer runs out"), PB_TONE_NEUTRAL },
      [FARMIX_EVENT_BEAR_SPAWNED] = { "bear-spawned", N_ ("A bear comes") },
      [FARMIX_EVENT_LOCUST_SPAWNED] = { "locust-spawned", N_ ("A locust comes"), PB_TONE_NEUTRAL },
      [FARMIX_EVENT_EATEN] = { "eaten", N_ ("A locust eats a cell"),
                               .heat_label = N_ ("Eaten ground") },
      [FARMIX_EVENT_LOCUST_KILLED] = { "locust-killed", N_ ("Pesticide kills a locust"),
                                       PB_TONE_GOOD },
      [FARMIX_EVENT_LOCUST_LEFT] = { "locust-left", N_ ("A locust leaves") },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "player", "lives", "score", "claimedCells", NULL },
  .tuned_key = "wolfSpeed",
  .parts = &farmix_parts,

  .read_level = farmix_level_read,
  .write_level = farmix_level_write,
  .copy_level = farmix_level_copy,
  .prepare_level = farmix_level_prepare,
  .levels_equal = farmix_level_equal,
  .get_params = farmix_level_get_params,
  .free_level = farmix_level_free,
  .get_board = farmix_level_get_board,
  .check = farmix_level_check,

  .state_size = farmix_state_size,
  .start = farmix_start,
  .input = farmix_input,

  .first_setup_command = FARMIX_COMMAND_CARRY,
  .read_action = farmix_read_action,
  .write_action = farmix_write_action,
  .write_state = farmix_write_state,
  .carry = carry,

  .random_input = random_input,
  .audit = audit,

  .clock = { .tick_ms = FARMIX_TICK_MS,
             .is_real_time = TRUE,
             .step = farmix_step,
             .next_step = farmix_next_step,
             .takes_input = farmix_takes_input,
             .holds = farmix_holds },
};
