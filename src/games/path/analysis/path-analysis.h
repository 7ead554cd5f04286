/* The parts of the arrow game's PbAnalyzable. Their contracts are in pb-analyzable.h. */

#pragma once

#include "pb-analyzable.h"

/* Bots that look from head to head for a clear exit line, and sometimes overlook a blocker. */
extern const PbBot path_bots[];

gsize path_bot_memory_size (gconstpointer body);
PbDecision
path_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);

/* The solver, and difficulty from a level's structure. */
void path_solve (gconstpointer body, const PbSearch *search, PbSolution *solution);

/* Whether and where two boards differ. */
void path_fingerprint (gconstpointer body, GByteArray *bytes);
void path_compare (gconstpointer before, gconstpointer after, GArray *cells);

/* New levels from the generator's settings. */
extern const PbParam path_generator_params[];

PbLevel *path_generate (const PbRecipe *recipe, GError **error);
