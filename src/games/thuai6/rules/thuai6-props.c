/* Props: in chests, on the ground, in hand and in use. */

#include "thuai6-match.h"

#include <string.h>

#define N_KEY_CHESTS 8
#define N_KEYS 6
#define SMALL_SCORE 10
#define HP_SCORE 20
#define STUDENT_RECOVERY_SCORE 20
#define TRICKER_RECOVERY_SCORE 15

/* Six of the first eight chests get a key, two for each building. All else is drawn from the rest.
 */
void
thuai6_fill_chests (const Thuai6Match *match)
{
  Thuai6State *state = match->state;
  Thuai6Object *first[N_KEY_CHESTS];
  int n_first = 0;

  for (int object = 0; object < match->level->n_objects && n_first < N_KEY_CHESTS; object++)
    if (thuai6_object_code (match->level, object) == THUAI6_CHEST)
      first[n_first++] = &state->objects[object];

  for (int key = 0; key < MIN (N_KEYS, n_first); key++)
    {
      int chest = pb_rng_below (&state->rng, n_first);

      while (first[chest]->props[0] != THUAI6_PROP_NONE)
        chest = (chest + 1) % n_first;
      first[chest]->props[0] = THUAI6_PROP_KEY3 + key / 2;
    }

  for (int object = 0; object < match->level->n_objects; object++)
    for (int i = 0; i < 2 && thuai6_object_code (match->level, object) == THUAI6_CHEST; i++)
      if (state->objects[object].props[i] == THUAI6_PROP_NONE)
        state->objects[object].props[i] = pb_rng_between (&state->rng, THUAI6_PROP_SPEED,
                                                          THUAI6_PROP_RECOVERY);
}

static void
remove_loose_prop (Thuai6State *state, int index)
{
  memmove (&state->loose_props[index], &state->loose_props[index + 1],
           (--state->n_loose_props - index) * sizeof (Thuai6LooseProp));
  state->loose_props[state->n_loose_props] = (Thuai6LooseProp){ 0 };
}

void
thuai6_lay_prop (const Thuai6Match *match, Thuai6Vector position, Thuai6Prop prop)
{
  Thuai6State *state = match->state;

  if (prop == THUAI6_PROP_NONE)
    return;

  if (state->n_loose_props == THUAI6_MAX_LOOSE_PROPS)
    remove_loose_prop (state, 0);
  state->loose_props[state->n_loose_props++] = (Thuai6LooseProp){ position, prop };
}

static gboolean
lies_at_feet (const Thuai6State *state, int seat, int index, Thuai6Prop wanted)
{
  const Thuai6LooseProp *loose = &state->loose_props[index];

  return (wanted == THUAI6_PROP_NONE || loose->prop == wanted)
         && pb_cell_equal (thuai6_cell_of (loose->position),
                           thuai6_cell_of (state->players[seat].position));
}

int
thuai6_find_loose_prop (const Thuai6State *state, int seat, Thuai6Prop prop)
{
  for (int index = 0; index < state->n_loose_props; index++)
    if (lies_at_feet (state, seat, index, prop))
      return index;
  return -1;
}

void
thuai6_pick_up (const Thuai6Match *match, int seat, Thuai6Prop wanted)
{
  Thuai6State *state = match->state;
  int slot = thuai6_find_prop (&state->players[seat], THUAI6_PROP_NONE);
  int chosen = -1;

  /* Each in turn replaces the choice by a chance that leaves all equally likely. */
  for (int index = 0, n_seen = 0; slot >= 0 && index < state->n_loose_props; index++)
    if (lies_at_feet (state, seat, index, wanted) && pb_rng_below (&state->rng, ++n_seen) == 0)
      chosen = index;

  if (chosen < 0)
    return;

  state->players[seat].props[slot] = state->loose_props[chosen].prop;
  remove_loose_prop (state, chosen);
}

/* Takes @wanted, or with none a random prop, out of @seat's hands. */
static Thuai6Prop
take_out (const Thuai6Match *match, int seat, Thuai6Prop wanted)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int chosen = wanted != THUAI6_PROP_NONE ? thuai6_find_prop (player, wanted) : -1;
  Thuai6Prop prop;

  for (int slot = 0, n_seen = 0; wanted == THUAI6_PROP_NONE && slot < THUAI6_N_SLOTS; slot++)
    if (player->props[slot] != THUAI6_PROP_NONE && pb_rng_below (&match->state->rng, ++n_seen) == 0)
      chosen = slot;

  if (chosen < 0)
    return THUAI6_PROP_NONE;

  prop = player->props[chosen];
  player->props[chosen] = THUAI6_PROP_NONE;
  return prop;
}

void
thuai6_drop (const Thuai6Match *match, int seat, Thuai6Prop wanted)
{
  thuai6_lay_prop (match, thuai6_player (match, seat)->position, take_out (match, seat, wanted));
}

static void
restore_hp (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int most = thuai6_traits_of (match->level, seat)->max_hp;

  if (player->hp == most)
    return;

  player->hp = MIN (player->hp + match->numbers->prop_hp, most);
  player->score += HP_SCORE;
  thuai6_report (match, THUAI6_EVENT_HEALED, seat);
}

/* A prop is spent even where it does nothing, as a key is. */
static void
take_effect (const Thuai6Match *match, int seat, Thuai6Prop prop)
{
  Thuai6Player *player = thuai6_player (match, seat);
  gboolean is_tricker = seat == THUAI6_TRICKER;
  gboolean reveals = is_tricker && match->numbers->clairaudience;
  int duration_ms = match->numbers->prop_ms;

  if (prop == THUAI6_PROP_SPEED || (prop == THUAI6_PROP_LIFE && reveals))
    {
      thuai6_grant (match, seat,
                    prop == THUAI6_PROP_SPEED ? THUAI6_BUFF_SPEED : THUAI6_BUFF_CLAIRAUDIENCE,
                    duration_ms);
      player->score += SMALL_SCORE;
    }
  else if (prop == THUAI6_PROP_LIFE)
    thuai6_grant (match, seat, THUAI6_BUFF_LIFE, duration_ms);
  else if (prop == THUAI6_PROP_SHIELD)
    thuai6_grant (match, seat, THUAI6_BUFF_SHIELD, duration_ms);
  else if (prop == THUAI6_PROP_HP && is_tricker)
    thuai6_grant (match, seat, THUAI6_BUFF_DAMAGE, duration_ms);
  else if (prop == THUAI6_PROP_HP)
    restore_hp (match, seat);
  else if (prop == THUAI6_PROP_RECOVERY && player->activity == THUAI6_STUNNED)
    {
      thuai6_rest (match, seat);
      player->score += is_tricker ? TRICKER_RECOVERY_SCORE : STUDENT_RECOVERY_SCORE;
    }
}

/* Someone who is stunned can use one prop only, so asking for any prop means that one. */
void
thuai6_use (const Thuai6Match *match, int seat, Thuai6Prop wanted)
{
  const Thuai6Player *player = thuai6_player (match, seat);

  if (thuai6_can_act (player))
    take_effect (match, seat, take_out (match, seat, wanted));
  else if (player->activity == THUAI6_STUNNED
           && (wanted == THUAI6_PROP_NONE || wanted == THUAI6_PROP_RECOVERY))
    take_effect (match, seat, take_out (match, seat, THUAI6_PROP_RECOVERY));
}
