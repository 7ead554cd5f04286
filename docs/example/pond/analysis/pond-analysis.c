/* Pond's bots, which differ in how many hops they look ahead. */

#include "pb-analyzable.h"
#include "pond-rules.h"

#include <glib/gi18n-lib.h>

#define THINK_MS 700
/* More than any number of flies. */
#define END_VALUE (POND_MAX_SIDE * POND_MAX_SIDE)
#define NO_HOP G_MININT

/* The value of the best line of at most @depth hops that begins in @direction, or NO_HOP. */
static int
rate_hop (const PondState *state, const PondLevel *level, int direction, int depth)
{
  PondState next = *state;
  int best = NO_HOP;

  pond_input (&next.base, level, 0, pond_input_hop (direction), NULL);
  if (next.hops_left == state->hops_left)
    return NO_HOP;
  if (next.base.status == PB_STATUS_WON)
    return END_VALUE + next.hops_left;
  if (next.base.status == PB_STATUS_LOST)
    return -END_VALUE - next.flies_left;
  if (depth == 1)
    return -next.flies_left;

  for (int onward = 0; onward < 4; onward++)
    {
      int value = rate_hop (&next, level, onward, depth - 1);

      best = MAX (best, value);
    }
  return best;
}

static PbDecision
decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  const int *depth = bot_state->skill;
  PbDecision decision = { .delay_ms = THINK_MS };
  int best = NO_HOP;
  int n_best = 0;

  for (int direction = 0; direction < 4; direction++)
    {
      int value = rate_hop ((const PondState *) seen, body, direction, *depth);

      n_best = value > best ? 1 : n_best + (value == best);
      /* Equally good hops are equally likely. */
      if (value >= best && pb_rng_below (&bot_state->rng, n_best) == 0)
        decision.input = pond_input_hop (direction);
      best = MAX (best, value);
    }
  return decision;
}

static void
measure (const PbState *base, gconstpointer body, gint64 *values)
{
  const PondState *state = (const PondState *) base;

  values[0] = state->hops_left;
  values[1] = state->flies_left;
}

const PbAnalyzable pond_analysis = {
  .bots =
    (const PbBot[]){
      { "novice", N_ ("Novice"), &(const int){ 1 } },
      { "casual", N_ ("Casual"), &(const int){ 3 } },
      { "expert", N_ ("Expert"), &(const int){ 8 } },
      { NULL },
    },
  .decide = decide,
  .metrics =
    (const PbMetric[]){
      { "hopsLeft", N_ ("Hops left") },
      { "fliesLeft", N_ ("Flies left") },
      { NULL },
    },
  .measure = measure,
  .compare = pb_grid_level_compare,
  .fingerprint = pb_grid_level_fingerprint,
};
