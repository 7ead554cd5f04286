/* What the files of the rules share. */

#pragma once

#include "tetris-rules.h"

/* All that a stage of the rules works on. */
typedef struct
{
  TetrisState *state;
  const TetrisLevel *level;
  PbEvents *events;
} TetrisTurn;

static inline void
tetris_emit (const TetrisTurn *turn, TetrisEvent type, PbCell cell, int value)
{
  pb_events_emit (turn->events, &turn->state->base, type, cell, value);
}

/* tetris-supply.c */

void tetris_fill_queue (const TetrisTurn *turn);
/* TETRIS_NONE if the supply has run out. */
TetrisKind tetris_deal (const TetrisTurn *turn);

/* tetris-landing.c */

/* Sets the piece down and clears lines. Returns FALSE if it has come to rest wholly out of sight.
 */
gboolean tetris_land (const TetrisTurn *turn);
/* Takes out a row for no score, EXP or lines. */
void tetris_remove_row (const TetrisTurn *turn, int row, TetrisUpgrade cause);
/* Returns FALSE if the player has none left. */
gboolean tetris_make_last_stand (const TetrisTurn *turn);

/* tetris-upgrades.c */

void tetris_grant (const TetrisTurn *turn, TetrisUpgrade upgrade);
/* Returns FALSE if the EXP is not enough. */
gboolean tetris_level_up (const TetrisTurn *turn);
/* Leaves the offer empty if no upgrade is left. */
void tetris_make_offer (const TetrisTurn *turn);
void tetris_take_card (const TetrisTurn *turn, TetrisUpgrade upgrade);
void tetris_decompress (const TetrisTurn *turn);
