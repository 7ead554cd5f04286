/* Where a piece can be brought, and by which keys. */

#pragma once

#include "tetris-rules.h"

/* Every turn, column and row that a piece's box can have. */
#define TETRIS_N_POSITIONS                                                                         \
  (TETRIS_N_TURNS * (TETRIS_WALL + TETRIS_COLS) * (TETRIS_HIDDEN_ROWS + TETRIS_ROWS + 1))

/* Lists where @piece can come to rest if keys take no time, once for each set of cells, and returns
 * how many there are. Gravity does nothing that a soft drop cannot, so no player reaches more. */
int tetris_list_landings (const TetrisBoard *board,
                          TetrisPiece piece,
                          TetrisPiece landings[TETRIS_N_POSITIONS]);

/* Gives @input and lets a tick pass, as a script does. Appends it to @inputs, which may be NULL. */
void tetris_give (TetrisState *state, const TetrisLevel *level, PbInput input, GArray *inputs);

/* Lands the falling piece on the cells of @landing with few keys, each through tetris_give().
 * Returns FALSE, and changes nothing, if it finds no way against gravity. Adds the positions that
 * it has looked at to @n_nodes. */
gboolean tetris_steer_to (TetrisState *state,
                          const TetrisLevel *level,
                          TetrisPiece landing,
                          GArray *inputs,
                          guint64 *n_nodes);
