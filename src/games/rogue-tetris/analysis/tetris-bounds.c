#include "tetris-bounds.h"

/* Sets @n_rows[n] to the number of rows that lack n cells. Empty rows, which never run out, are not
 * counted. */
static void
count_rows (const TetrisBoard *board, int n_rows[TETRIS_COLS])
{
  memset (n_rows, 0, TETRIS_COLS * sizeof *n_rows);
  for (int row = -TETRIS_HIDDEN_ROWS; row < TETRIS_ROWS; row++)
    if (tetris_board_get_row (board, row) != TETRIS_EMPTY_ROW)
      n_rows[__builtin_popcount (TETRIS_FULL_ROW ^ tetris_board_get_row (board, row))]++;
}

int
tetris_board_count_missing (const TetrisBoard *board, int n_lines)
{
  int n_rows[TETRIS_COLS];
  int n_cells = 0;

  count_rows (board, n_rows);
  for (int lack = 0; lack < TETRIS_COLS; lack++)
    {
      n_cells += lack * MIN (n_rows[lack], n_lines);
      n_lines -= MIN (n_rows[lack], n_lines);
    }
  return n_cells + n_lines * TETRIS_COLS;
}

/* As if every cell of @n_pieces went to the fullest rows. Blocks never change rows, and bombs and
 * the upgrades that remove rows only take blocks away. */
static int
bound_lines (const TetrisBounds *bounds, const TetrisBoard *board, int n_pieces)
{
  int n_cells = n_pieces * (TETRIS_BOX + (bounds->upgrades[TETRIS_STABILIZE] > 0));
  int n_rows[TETRIS_COLS];
  int n_lines;

  count_rows (board, n_rows);
  n_lines = n_rows[0];
  for (int lack = 1; lack < TETRIS_COLS; lack++)
    {
      if (n_rows[lack] * lack > n_cells)
        return n_lines + n_cells / lack;
      n_lines += n_rows[lack];
      n_cells -= n_rows[lack] * lack;
    }
  return n_lines + n_cells / TETRIS_COLS;
}

/* In floating point, since the greatest settings multiply to more than 64 bits. */
static double
bound_effect (const TetrisBounds *bounds, TetrisUpgrade upgrade)
{
  return (double) bounds->upgrades[upgrade] * bounds->level->upgrades[upgrade].amount;
}

/* As if all of @n_lines paid the best rate in @table, and a little more against rounding. */
static double
bound_pay (const TetrisBounds *bounds, const int *table, TetrisUpgrade boost, int n_lines)
{
  double rate = 0;

  for (int i = 0; i < MIN (n_lines, TETRIS_MAX_LINES); i++)
    rate = MAX (rate, table[i] / (i + 1.0));
  return rate * n_lines * (1 + bound_effect (bounds, boost) / 100) * (1 + 1e-9);
}

static double
bound_exp (const TetrisBounds *bounds, int n_lines)
{
  return bound_pay (bounds, bounds->level->line_exp, TETRIS_EXP_BOOST, n_lines);
}

static double
bound_score (const TetrisBounds *bounds, int combo, int n_lines, int n_pieces)
{
  int n_tetrises = n_lines / TETRIS_MAX_LINES;
  double n_clears = MIN (n_lines, n_pieces);

  return bound_pay (bounds, bounds->level->line_scores, TETRIS_SCORE_MULTIPLIER, n_lines)
         + n_tetrises * bound_effect (bounds, TETRIS_TETRIS_BONUS)
         + n_clears * (combo + (n_clears + 1) / 2) * bound_effect (bounds, TETRIS_COMBO_BONUS);
}

gboolean
tetris_bounds_allow_win (const TetrisBounds *bounds, const TetrisState *state)
{
  const TetrisGoal *goal = &bounds->level->goal;
  int n_pieces = bounds->max_pieces - state->pieces;
  int n_lines = bound_lines (bounds, &state->board, n_pieces);
  double exp;

  if (state->lines + n_lines < goal->lines)
    return FALSE;
  if (state->score < goal->score
      && bound_score (bounds, state->combo, n_lines, n_pieces)
           < (double) (goal->score - state->score))
    return FALSE;
  if (state->rank >= goal->level)
    return TRUE;

  exp = (double) state->exp + bound_exp (bounds, n_lines);
  for (int rank = state->rank; rank < goal->level && exp >= 0; rank++)
    exp -= (double) tetris_level_get_required_exp (bounds->level, rank);
  return exp >= 0;
}

static void
allow_upgrade (TetrisBounds *bounds, TetrisUpgrade upgrade, int times)
{
  bounds->upgrades[upgrade] = MIN (bounds->upgrades[upgrade] + times,
                                   bounds->level->upgrades[upgrade].max);
}

/* As if the player took every card of the level-up from @rank. */
static void
allow_offer (TetrisBounds *bounds, int rank)
{
  const TetrisLevel *level = bounds->level;
  int times = bounds->upgrades[TETRIS_GAMBLER] > 0 ? 2 : 1;
  gboolean is_scripted = FALSE;

  if (rank <= (int) level->offers->len)
    {
      const TetrisOffer *offer = &g_array_index (level->offers, TetrisOffer, rank - 1);

      /* A script whose cards may all be at their maximum may give way to a draw. */
      for (int i = 0; i < offer->length; i++)
        is_scripted |= bounds->upgrades[offer->items[i]] < level->upgrades[offer->items[i]].max;
      for (int i = 0; i < offer->length; i++)
        allow_upgrade (bounds, offer->items[i], times);
    }

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES && !is_scripted; upgrade++)
    if (level->upgrades[upgrade].weight > 0)
      allow_upgrade (bounds, upgrade, times);
}

static void
allow_level_ups (TetrisBounds *bounds)
{
  const TetrisLevel *level = bounds->level;
  gint64 required = 0;

  for (int rank = 1; rank < TETRIS_MAX_RANK; rank++)
    {
      /* The piece that ends the game brings no cards. */
      int n_lines = bound_lines (bounds, &level->board, bounds->max_pieces - 1);

      if (level->goal.lines > 0 && level->goal.score == 0 && level->goal.level == 0)
        n_lines = MIN (n_lines, level->goal.lines - 1);
      if (level->goal.lines == 0 && level->goal.score == 0 && level->goal.level == rank + 1)
        return;

      required += tetris_level_get_required_exp (level, rank);
      if (bound_exp (bounds, n_lines) < (double) required)
        return;
      allow_offer (bounds, rank);
    }
}

void
tetris_bounds_init (TetrisBounds *bounds, const TetrisLevel *level)
{
  int n_scripted = (int) level->sequence->len;
  gboolean draws_pieces = tetris_level_draws_pieces (level);

  *bounds = (TetrisBounds){ .level = level, .max_pieces = level->max_pieces };
  /* A supply that runs out is a limit too. Up to every other piece is a bomb. */
  if (level->max_pieces == 0 && !draws_pieces)
    bounds->max_pieces = 2 * n_scripted;
  if (bounds->max_pieces == 0)
    return;

  for (guint i = 0; i < level->start_upgrades->len; i++)
    allow_upgrade (bounds, level->start_upgrades->data[i], 1);
  allow_level_ups (bounds);

  if (!draws_pieces && bounds->upgrades[TETRIS_BOMBS] == 0)
    bounds->max_pieces = MIN (bounds->max_pieces, n_scripted);
}
