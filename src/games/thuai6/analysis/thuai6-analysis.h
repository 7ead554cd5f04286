/* The parts of THUAI6's PbAnalyzable. Their contracts are in pb-analyzable.h. */

#pragma once

#include "pb-analyzable.h"

typedef enum
{
  THUAI6_BOT_NOVICE,
  THUAI6_BOT_CASUAL,
  THUAI6_BOT_EXPERT,
  THUAI6_BOT_IDLE,
} Thuai6BotGrade;

extern const PbBot thuai6_bots[];
gsize thuai6_memory_size (gconstpointer body);
void thuai6_conceal (PbState *base, gconstpointer body, int seat);
PbDecision thuai6_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);

/* Makes maps with buildings, loose walls to run around, and grass. */
extern const PbParam thuai6_generator_params[];

/* The map has no problem, except for the warning if other than 10 generators are asked for. */
PbLevel *thuai6_generate (const PbRecipe *recipe, GError **error);

/* Changes to a map, for suggestions. */
gboolean thuai6_change (gpointer body, const PbChangeRequest *request);
PbGrid thuai6_dup_layout (gconstpointer body);
void thuai6_restore (gpointer body, gconstpointer earlier, const GArray *cells);
