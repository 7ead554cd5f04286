/* The parts of Farmix's PbAnalyzable. Their contracts are in pb-analyzable.h. */

#pragma once

#include "pb-analyzable.h"

/* The Farmix bots. They differ only in their FarmixSkill. */
extern const PbBot farmix_bots[];

gsize farmix_bot_memory_size (gconstpointer body);
void farmix_bot_conceal (PbState *base, gconstpointer body, int seat);
PbDecision
farmix_bot_decide (PbBotState *bot_state, const PbState *base, gconstpointer body, int seat);

/* New levels: a LevelConfig for a difficulty. */
extern const PbParam farmix_generator_params[];

PbLevel *farmix_generate (const PbRecipe *recipe, GError **error);
