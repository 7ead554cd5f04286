/* What a level with a piece limit allows at best. Each bound errs on the hopeful side, so that the
 * solver may drop whatever falls short of it. */

#pragma once

#include "tetris-rules.h"

typedef struct
{
  const TetrisLevel *level;
  int max_pieces;                  /* that can land; 0 if there is no end to them */
  int upgrades[TETRIS_N_UPGRADES]; /* how often the player can come to have each */
} TetrisBounds;

void tetris_bounds_init (TetrisBounds *bounds, const TetrisLevel *level);

/* FALSE only if no play from @state meets the goal with the pieces that are left. */
gboolean tetris_bounds_allow_win (const TetrisBounds *bounds, const TetrisState *state);
/* The fewest empty cells that must be filled to clear @n_lines. */
int tetris_board_count_missing (const TetrisBoard *board, int n_lines);
