/* What a seat cannot know, taken out of a copy of the state. */

#include "thuai6-analysis.h"
#include "thuai6-space.h"

#include <string.h>

static void
conceal_bullets (Thuai6State *state, const Thuai6Level *level, int seat)
{
  int n_seen = 0;

  for (int i = 0; i < state->n_bullets; i++)
    if (thuai6_sees_point (state, level, seat, state->bullets[i].position))
      state->bullets[n_seen++] = state->bullets[i];
  memset (state->bullets + n_seen, 0, (state->n_bullets - n_seen) * sizeof (Thuai6Bullet));
  state->n_bullets = n_seen;
}

static void
conceal_props (Thuai6State *state, const Thuai6Level *level, int seat)
{
  int n_seen = 0;

  for (int i = 0; i < state->n_loose_props; i++)
    if (thuai6_sees_point (state, level, seat, state->loose_props[i].position))
      state->loose_props[n_seen++] = state->loose_props[i];
  memset (state->loose_props + n_seen, 0,
          (state->n_loose_props - n_seen) * sizeof (Thuai6LooseProp));
  state->n_loose_props = n_seen;

  for (int object = 0; object < level->n_objects; object++)
    memset (state->objects[object].props, 0, sizeof state->objects[object].props);
}

void
thuai6_conceal (PbState *base, gconstpointer body, int seat)
{
  Thuai6State *state = (Thuai6State *) base;

  /* Sound first, while those who make it are still there. */
  for (Thuai6Bgm signal = 0; signal < THUAI6_N_BGM; signal++)
    state->heard[signal] = thuai6_hear (state, body, seat, signal);

  for (int other = 0; other < THUAI6_N_SEATS; other++)
    if (!thuai6_knows_player (state, body, seat, other))
      {
        state->unseen_seats |= 1U << other;
        memset (&state->players[other], 0, sizeof (Thuai6Player));
      }

  conceal_bullets (state, body, seat);
  conceal_props (state, body, seat);
  state->rng.state = 0;
}
