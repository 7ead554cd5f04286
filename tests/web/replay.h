/* Plays a level to a description of its final state. It is compiled both natively and for
 * WebAssembly. */

#pragma once

#include "pb-level.h"
#include "pb-wasm.h"

/* The level must be playable. */
PbLevel *test_read_level (const char *id, const char *data);

/* Each takes the JSON of a level's data, and returns JSON that the caller frees. */

/* If @script is a level test, the result also says whether it passed. */
PB_EXPORT char *test_replay_script (const char *game, const char *data, const char *script);
/* Bots play every seat, so the module must have the game's analysis. */
PB_EXPORT char *test_replay_bots (const char *game, const char *data, const char *bot, int seed);
