/* Level-ups: what is offered, and what taking it does at once. The lasting effects are read from
 * TetrisState.upgrades where they act. */

#include "tetris-turn.h"

#define MIN_FALL_US 100
#define MAX_FALL_US G_GINT64_CONSTANT (86400000000)

static const PbCell middle = { TETRIS_COLS / 2, TETRIS_ROWS / 2 };

static gboolean
has_room_for (const TetrisTurn *turn, TetrisUpgrade upgrade)
{
  return turn->state->upgrades[upgrade] < turn->level->upgrades[upgrade].max;
}

static void
scale_fall_time (TetrisState *state, int numerator, int denominator)
{
  gint64 period_us = state->fall_period_us * numerator / denominator;

  state->fall_period_us = CLAMP (period_us, MIN_FALL_US, MAX_FALL_US);
}

void
tetris_grant (const TetrisTurn *turn, TetrisUpgrade upgrade)
{
  if (!has_room_for (turn, upgrade))
    return;

  turn->state->upgrades[upgrade]++;
  tetris_emit (turn, TETRIS_EVENT_UPGRADED, middle, upgrade);
  if (upgrade == TETRIS_SLOW_FALL)
    scale_fall_time (turn->state, 100, 100 - turn->level->upgrades[upgrade].amount);
  /* Before the first piece, drawing waits for the other starting upgrades: one may be Reshape. */
  if (upgrade == TETRIS_EXTRA_PREVIEW && turn->state->n_queued > 0)
    tetris_fill_queue (turn);
}

gboolean
tetris_level_up (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  gint64 required = tetris_level_get_required_exp (turn->level, state->rank);

  if (state->exp < required || state->rank == TETRIS_MAX_RANK)
    return FALSE;

  state->exp -= required;
  state->rank++;
  scale_fall_time (state, 100 - turn->level->speed_up_percent, 100);
  tetris_emit (turn, TETRIS_EVENT_LEVEL_UP, middle, state->rank);
  return TRUE;
}

static gboolean
can_offer (const TetrisTurn *turn, TetrisUpgrade upgrade)
{
  const TetrisOffer *offer = &turn->state->offer;

  return !tetris_offer_has (offer, offer->length, upgrade) && has_room_for (turn, upgrade);
}

/* Returns FALSE if there is nothing left to draw. */
static gboolean
draw_card (const TetrisTurn *turn)
{
  TetrisOffer *offer = &turn->state->offer;
  int weights[TETRIS_N_UPGRADES];
  int total = 0;
  int lot;

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    {
      weights[upgrade] = can_offer (turn, upgrade) ? turn->level->upgrades[upgrade].weight : 0;
      total += weights[upgrade];
    }

  lot = pb_rng_below (&turn->state->offer_rng, total);
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    {
      lot -= weights[upgrade];
      if (lot < 0)
        {
          offer->items[offer->length++] = upgrade;
          return TRUE;
        }
    }
  return FALSE;
}

void
tetris_make_offer (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  const GArray *scripts = turn->level->offers;
  guint index = state->rank - 2;
  int n_cards = state->upgrades[TETRIS_MORE_CHOICES] > 0
                  ? turn->level->upgrades[TETRIS_MORE_CHOICES].amount
                  : TETRIS_USUAL_CHOICES;

  if (index < scripts->len)
    {
      const TetrisOffer *script = &g_array_index (scripts, TetrisOffer, index);

      for (int i = 0; i < script->length; i++)
        if (can_offer (turn, script->items[i]))
          state->offer.items[state->offer.length++] = script->items[i];
      if (tetris_is_choosing (state))
        return;
    }

  while (state->offer.length < n_cards && draw_card (turn))
    continue;
}

/* A second More Choices adds nothing to the first. */
static gboolean
can_count_twice (const TetrisTurn *turn, TetrisUpgrade upgrade)
{
  return upgrade != TETRIS_MORE_CHOICES
         && turn->state->upgrades[upgrade] + 2 <= turn->level->upgrades[upgrade].max;
}

void
tetris_take_card (const TetrisTurn *turn, TetrisUpgrade upgrade)
{
  TetrisState *state = turn->state;
  int twice_percent = tetris_get_effect (state, turn->level, TETRIS_GAMBLER);
  int lot = state->upgrades[TETRIS_GAMBLER] > 0 ? pb_rng_below (&state->luck_rng, 100) : G_MAXINT;

  state->offer = (TetrisOffer){ 0 };
  if (lot < twice_percent)
    {
      if (can_count_twice (turn, upgrade))
        tetris_emit (turn, TETRIS_EVENT_GAMBLE_WON, middle, upgrade);
      tetris_grant (turn, upgrade);
      tetris_grant (turn, upgrade);
    }
  else if (lot < twice_percent + TETRIS_GAMBLE_LOSS_PERCENT)
    tetris_emit (turn, TETRIS_EVENT_GAMBLE_LOST, middle, upgrade);
  else
    tetris_grant (turn, upgrade);
}

void
tetris_decompress (const TetrisTurn *turn)
{
  for (int i = 0; i < tetris_get_effect (turn->state, turn->level, TETRIS_DECOMPRESS); i++)
    tetris_remove_row (turn, tetris_board_get_top (&turn->state->board), TETRIS_DECOMPRESS);
}
