/* Rogue Tetris's bots: the members of PbAnalyzable of the same names. */

#pragma once

#include "pb-analyzable.h"

extern const PbBot tetris_bots[];

gsize tetris_bot_memory_size (gconstpointer body);
void tetris_bot_conceal (PbState *base, gconstpointer body, int seat);
PbDecision
tetris_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);
