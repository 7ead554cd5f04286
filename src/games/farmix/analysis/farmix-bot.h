/* The Farmix bots. They differ only in their FarmixSkill. */

#pragma once

#include "pb-analyzable.h"

extern const PbBot farmix_bots[];

gsize farmix_bot_memory_size (gconstpointer body);
void farmix_bot_conceal (PbState *base, gconstpointer body, int seat);
PbDecision
farmix_bot_decide (PbBotState *bot_state, const PbState *base, gconstpointer body, int seat);
