/* The parts of Rogue Tetris's PbAnalyzable. Their contracts are in pb-analyzable.h. */

#pragma once

#include "pb-analyzable.h"

/* Rogue Tetris's bots: the members of PbAnalyzable of the same names. */
extern const PbBot tetris_bots[];

gsize tetris_bot_memory_size (gconstpointer body);
void tetris_bot_conceal (PbState *base, gconstpointer body, int seat);
PbDecision
tetris_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);

/* The solver for levels with scripted pieces and a piece limit: a member of PbAnalyzable. */
void tetris_solve (gconstpointer body, const PbSearch *limits, PbSolution *solution);

/* What analysis needs to judge endless play and upgrades; see PbAnalyzable. */
#define TETRIS_HORIZON_MS (20 * 60 * 1000)

gboolean tetris_is_puzzle (gconstpointer body);

PbLevel *tetris_isolate_upgrade (const PbLevel *level, int upgrade, gboolean has_it);
char *tetris_dup_amount_key (int upgrade);

/* Dig-out boards: rows of rubble with holes, a goal in lines and a piece limit. */
extern const PbParam tetris_generator_params[];

PbLevel *tetris_generate (const PbRecipe *recipe, GError **error);

/* Changes to the stack, for suggestions. */
gboolean tetris_change (gpointer body, const PbChangeRequest *request);
PbGrid tetris_dup_layout (gconstpointer body);
void tetris_restore (gpointer body, gconstpointer earlier, const GArray *cells);
const char *tetris_refuse_changes (gconstpointer body);
