/* What a piece does to the board when it lands, and what that earns. */

#include "tetris-turn.h"

#define STABILIZE_REACH 2

static void
explode (const TetrisTurn *turn, PbCell centre)
{
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      tetris_board_set (&turn->state->board, pb_cell_add (centre, (PbCell){ across, down }),
                        TETRIS_NONE);
  tetris_emit (turn, TETRIS_EVENT_BLAST, centre, 0);
}

static gboolean
is_covered_hole (const TetrisBoard *board, PbCell cell)
{
  if (!pb_area_contains (TETRIS_VISIBLE, cell) || tetris_board_get (board, cell) != TETRIS_NONE)
    return FALSE;

  while (--cell.row >= -TETRIS_HIDDEN_ROWS)
    if (tetris_board_get (board, cell) != TETRIS_NONE)
      return TRUE;
  return FALSE;
}

/* Of holes that are equally near, the first found is filled: by the piece's lowest cell. */
static void
stabilize (const TetrisTurn *turn, const PbCell *cells, int n_cells)
{
  TetrisState *state = turn->state;
  int chance = tetris_get_effect (state, turn->level, TETRIS_STABILIZE);
  int least = G_MAXINT;
  PbCell nearest = { 0, 0 };

  if (chance == 0 || pb_rng_below (&state->luck_rng, 100) >= chance)
    return;

  for (int i = n_cells - 1; i >= 0; i--)
    for (int down = STABILIZE_REACH; down >= -STABILIZE_REACH; down--)
      for (int across = -STABILIZE_REACH; across <= STABILIZE_REACH; across++)
        {
          PbCell cell = pb_cell_add (cells[i], (PbCell){ across, down });

          if (down * down + across * across < least && is_covered_hole (&state->board, cell))
            {
              least = down * down + across * across;
              nearest = cell;
            }
        }

  if (least != G_MAXINT)
    {
      tetris_board_set (&state->board, nearest, state->piece.kind);
      tetris_emit (turn, TETRIS_EVENT_HOLE_FILLED, nearest, 0);
    }
}

static int
clear_lines (const TetrisTurn *turn, int *lowest_row)
{
  int n_lines = 0;

  for (int row = -TETRIS_HIDDEN_ROWS; row < TETRIS_ROWS; row++)
    if (tetris_board_get_row (&turn->state->board, row) == TETRIS_FULL_ROW)
      {
        tetris_board_remove_row (&turn->state->board, row);
        tetris_emit (turn, TETRIS_EVENT_ROW_CLEARED, (PbCell){ 0, row }, 0);
        *lowest_row = row;
        n_lines++;
      }
  return n_lines;
}

static gint64
boost (const TetrisTurn *turn, int base, TetrisUpgrade upgrade)
{
  return (gint64) base * (100 + tetris_get_effect (turn->state, turn->level, upgrade)) / 100;
}

/* More than four lines, which a full starting row or Stabilize can bring, pay as four. */
static void
reward (const TetrisTurn *turn, int n_lines, int row)
{
  TetrisState *state = turn->state;
  const TetrisLevel *level = turn->level;
  int entry = MIN (n_lines, TETRIS_MAX_LINES) - 1;
  gint64 points = boost (turn, level->line_scores[entry], TETRIS_SCORE_MULTIPLIER);

  if (n_lines >= TETRIS_MAX_LINES)
    points += tetris_get_effect (state, level, TETRIS_TETRIS_BONUS);
  if (state->combo > 1)
    points += (gint64) state->combo * tetris_get_effect (state, level, TETRIS_COMBO_BONUS);

  state->score += points;
  state->exp += boost (turn, level->line_exp[entry], TETRIS_EXP_BOOST);
  state->lines += n_lines;
  tetris_emit (turn, TETRIS_EVENT_SCORED, (PbCell){ TETRIS_COLS / 2, row },
               (int) MIN (points, G_MAXINT));
}

void
tetris_remove_row (const TetrisTurn *turn, int row, TetrisUpgrade cause)
{
  if (tetris_board_get_top (&turn->state->board) == TETRIS_ROWS)
    return;

  tetris_board_remove_row (&turn->state->board, row);
  tetris_emit (turn, TETRIS_EVENT_ROW_REMOVED, (PbCell){ 0, row }, cause);
}

static void
sweep (const TetrisTurn *turn, int n_lines)
{
  const TetrisState *state = turn->state;
  int every = turn->level->upgrades[TETRIS_SWEEPER].amount;
  int n_passed = state->lines / every - (state->lines - n_lines) / every;

  for (int i = 0; i < n_passed * state->upgrades[TETRIS_SWEEPER]; i++)
    tetris_remove_row (turn, TETRIS_ROWS - 1, TETRIS_SWEEPER);
}

gboolean
tetris_land (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;
  TetrisPiece piece = state->piece;
  PbCell cells[TETRIS_BOX] = { { 0, 0 } };
  int n_cells = tetris_piece_get_cells (piece, cells);
  int lowest_row = 0;
  int n_lines;

  tetris_emit (turn, TETRIS_EVENT_LOCKED, piece.at,
               (int) piece.kind * TETRIS_N_TURNS + piece.turns);
  if (piece.kind == TETRIS_BOMB)
    explode (turn, cells[0]);
  else
    {
      for (int i = 0; i < n_cells; i++)
        {
          tetris_board_set (&state->board, cells[i], piece.kind);
          tetris_emit (turn, TETRIS_EVENT_BLOCK_PLACED, cells[i], 0);
        }
      stabilize (turn, cells, n_cells);
    }

  state->piece.kind = TETRIS_NONE;
  state->pieces++;
  state->holds = 0;

  n_lines = clear_lines (turn, &lowest_row);
  state->combo = n_lines > 0 ? state->combo + 1 : 0;
  if (n_lines > 0)
    {
      reward (turn, n_lines, lowest_row);
      sweep (turn, n_lines);
    }
  return piece.kind == TETRIS_BOMB || n_lines > 0 || cells[n_cells - 1].row >= 0;
}

gboolean
tetris_make_last_stand (const TetrisTurn *turn)
{
  TetrisState *state = turn->state;

  if (state->stands_made >= state->upgrades[TETRIS_LAST_STAND])
    return FALSE;

  state->stands_made++;
  tetris_emit (turn, TETRIS_EVENT_LAST_STAND, (PbCell){ TETRIS_COLS / 2, TETRIS_ROWS - 1 }, 0);
  for (int i = 0; i < turn->level->upgrades[TETRIS_LAST_STAND].amount; i++)
    tetris_remove_row (turn, TETRIS_ROWS - 1, TETRIS_LAST_STAND);
  return TRUE;
}
