/* The parts of the arrow game's PbAnalyzable. Their contracts are in pb-analyzable.h. */

#pragma once

#include "path-graph.h"
#include "pb-analyzable.h"

/* From this many cells on, a blocker is not taken in at the same glance as the head. */
#define PATH_DISTANT_CELLS 4

/* Bots that look from head to head for a clear exit line, and sometimes overlook a blocker. */
extern const PbBot path_bots[];

gsize path_bot_memory_size (gconstpointer body);
PbDecision
path_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);

/* The solver, and difficulty from a level's structure. */
void path_solve (gconstpointer body, const PbSearch *search, PbSolution *solution);
/* That difficulty of a @graph with a win, but for its turners, from 0 to @scale. */
int path_rate_graph (const PathGraph *graph, int n_groups, int scale);

/* Small changes of a board, for suggestions. */
gboolean path_vary (gpointer body, const PbChangeRequest *request);
void path_restore (gpointer body, gconstpointer earlier, const GArray *cells);

/* New levels from the generator's settings. */
extern const PbParam path_generator_params[];

PbLevel *path_generate (const PbRecipe *recipe, GError **error);
