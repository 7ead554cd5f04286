/* Which pieces come: the level's sequence, then draws by weight, with bombs in between. */

#include "tetris-turn.h"

static int
count_previews (const TetrisState *state, const TetrisLevel *level)
{
  return MIN (1 + tetris_get_effect (state, level, TETRIS_EXTRA_PREVIEW), TETRIS_MAX_PREVIEWS);
}

int
tetris_get_weight (const TetrisState *state, const TetrisLevel *level, TetrisKind kind)
{
  int weight = level->weights[kind];
  int cuts = (state->upgrades[TETRIS_RESHAPE] + (kind == TETRIS_Z)) / 2;

  if (kind != TETRIS_Z && kind != TETRIS_S)
    return weight;
  return MAX (weight - cuts * level->upgrades[TETRIS_RESHAPE].amount, MIN (weight, 1));
}

static TetrisKind
draw (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  int total = 0;
  int lot;

  if (state->n_scripted < (int) turn->level->sequence->len)
    return turn->level->sequence->data[state->n_scripted++];

  for (TetrisKind kind = TETRIS_I; kind <= TETRIS_L; kind++)
    total += tetris_get_weight (state, turn->level, kind);

  lot = pb_rng_below (&state->piece_rng, total);
  for (TetrisKind kind = TETRIS_I; kind <= TETRIS_L; kind++)
    {
      lot -= tetris_get_weight (state, turn->level, kind);
      if (lot < 0)
        return kind;
    }
  return TETRIS_NONE;
}

void
tetris_fill_queue (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  TetrisKind kind;

  while (state->n_queued < count_previews (state, turn->level)
         && (kind = draw (turn)) != TETRIS_NONE)
    state->queue[state->n_queued++] = kind;
}

/* Counts one more piece, and returns whether it is a bomb. Each further upgrade brings as many
 * bombs again, up to every other piece. */
static gboolean
count_to_bomb (const TetrisState *state, const TetrisLevel *level, int *since_bomb)
{
  int stack = state->upgrades[TETRIS_BOMBS];

  if (stack == 0 || ++*since_bomb < MAX (level->upgrades[TETRIS_BOMBS].amount / stack, 2))
    return FALSE;

  *since_bomb = 0;
  return TRUE;
}

TetrisKind
tetris_deal (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  TetrisKind kind;

  if (state->n_queued == 0)
    return TETRIS_NONE;
  if (count_to_bomb (state, turn->level, &state->since_bomb))
    return TETRIS_BOMB;

  kind = state->queue[0];
  memmove (state->queue, state->queue + 1, --state->n_queued);
  tetris_fill_queue (turn);
  return kind;
}

int
tetris_get_previews (const TetrisState *state,
                     const TetrisLevel *level,
                     TetrisKind kinds[TETRIS_MAX_PREVIEWS])
{
  int since_bomb = state->since_bomb;
  int n_shown = 0;

  for (int next = 0; next < state->n_queued && n_shown < count_previews (state, level); n_shown++)
    kinds[n_shown] = count_to_bomb (state, level, &since_bomb) ? TETRIS_BOMB : state->queue[next++];
  return n_shown;
}
