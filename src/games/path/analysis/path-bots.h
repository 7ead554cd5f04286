/* Bots that look from head to head for a clear exit line, and sometimes overlook a blocker. */

#pragma once

#include "path-level.h"
#include "pb-analyzable.h"

extern const PbBot path_bots[];

gsize path_bot_memory_size (gconstpointer body);
PbDecision
path_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);
