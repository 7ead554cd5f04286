#include "tetris-ceiling.h"

#include "tetris-rules.h"

#include <math.h>

/* More than any play brings. It stands for a supply without end, and keeps the sums finite. */
#define ENDLESS 1e15

/* The most of @upgrade that a player has after @n_choices. */
static int
bound_stack (const TetrisLevel *level, TetrisUpgrade upgrade, int n_choices)
{
  gboolean is_offered = level->upgrades[upgrade].weight > 0;

  for (guint i = 0; i < level->offers->len && !is_offered; i++)
    {
      const TetrisOffer *offer = &g_array_index (level->offers, TetrisOffer, i);

      is_offered = tetris_offer_has (offer, offer->length, upgrade);
    }

  if (!is_offered)
    n_choices = 0;
  else if (n_choices > 0
           && (upgrade == TETRIS_GAMBLER || bound_stack (level, TETRIS_GAMBLER, n_choices - 1) > 0))
    n_choices *= 2;
  return MIN (tetris_level_count_at_start (level, upgrade) + n_choices,
              level->upgrades[upgrade].max);
}

static double
bound_effect (const TetrisLevel *level, TetrisUpgrade upgrade, int n_choices)
{
  return (double) bound_stack (level, upgrade, n_choices) * level->upgrades[upgrade].amount;
}

static int
count_blocks (const TetrisBoard *board)
{
  int n_blocks = 0;

  PB_FOR_EACH_CELL (cell, TETRIS_VISIBLE)
    n_blocks += tetris_board_get (board, cell) != TETRIS_NONE;
  return n_blocks;
}

/* Supposes that every block ends in a line, that every line is paid at the best rate and in one
 * combo, and that each upgrade got all of @n_choices before the first piece. */
static TetrisCeiling
bound_with_choices (const TetrisLevel *level, int n_choices)
{
  double supply = tetris_level_draws_pieces (level) ? ENDLESS : level->sequence->len;
  double pieces = level->max_pieces > 0 ? MIN (supply, level->max_pieces) : supply;
  int blocks_each = TETRIS_BOX + (bound_effect (level, TETRIS_STABILIZE, n_choices) > 0);
  double multiplier = 100 + bound_effect (level, TETRIS_SCORE_MULTIPLIER, n_choices);
  double boost = 100 + bound_effect (level, TETRIS_EXP_BOOST, n_choices);
  TetrisCeiling ceiling = { floor ((count_blocks (&level->board) + pieces * blocks_each)
                                   / TETRIS_COLS) };

  for (int n = 1; n <= TETRIS_MAX_LINES && n <= ceiling.lines; n++)
    {
      double points = floor (level->line_scores[n - 1] * multiplier / 100);

      if (n == TETRIS_MAX_LINES)
        points += bound_effect (level, TETRIS_TETRIS_BONUS, n_choices);
      ceiling.score = MAX (ceiling.score, floor (points * ceiling.lines / n));
      ceiling.exp = MAX (ceiling.exp,
                         floor (level->line_exp[n - 1] * boost / 100) * ceiling.lines / n);
    }

  /* The clears from the second on pay 2, 3, … times the bonus. */
  ceiling.score += bound_effect (level, TETRIS_COMBO_BONUS, n_choices)
                   * MAX (0, ceiling.lines * (ceiling.lines + 1) / 2 - 1);

  for (double left = ceiling.exp; ceiling.level_ups + 1 < TETRIS_MAX_RANK; ceiling.level_ups++)
    {
      left -= (double) tetris_level_get_required_exp (level, ceiling.level_ups + 1);
      if (left < 0)
        break;
    }
  return ceiling;
}

/* Each level-up is earned with the choices before it. So once the bound for some number of choices
 * pays for no further one, it holds for the whole game. */
TetrisCeiling
tetris_level_get_ceiling (const TetrisLevel *level)
{
  TetrisCeiling ceiling = bound_with_choices (level, 0);

  for (int n_choices = 0; ceiling.level_ups > n_choices;)
    {
      n_choices = ceiling.level_ups;
      ceiling = bound_with_choices (level, n_choices);
    }
  return ceiling;
}
