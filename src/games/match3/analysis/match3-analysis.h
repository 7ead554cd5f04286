/* The parts of match-3's PbAnalyzable. Their contracts are in pb-analyzable.h. */

#pragma once

#include "match3-level.h"
#include "pb-analyzable.h"

typedef enum
{
  MATCH3_BOT_NOVICE,
  MATCH3_BOT_CASUAL,
  MATCH3_BOT_EXPERT,
  MATCH3_BOT_RANDOM,
} Match3Bot;

extern const PbBot match3_bots[];
void match3_conceal (PbState *base, gconstpointer body, int seat);
PbDecision match3_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);

gboolean match3_uses_chance (gconstpointer body);
void match3_solve (gconstpointer body, const PbSearch *limits, PbSolution *solution);
char *match3_complete (gpointer body, const PbSearch *limits);

void match3_fingerprint (gconstpointer body, GByteArray *bytes);
void match3_compare (gconstpointer before, gconstpointer after, GArray *cells);

gboolean match3_change (gpointer body, const PbChangeRequest *request);
PbGrid match3_dup_layout (gconstpointer body);
void match3_restore (gpointer body, gconstpointer earlier, const GArray *cells);

extern const PbParam match3_generator_params[];
PbLevel *match3_generate (const PbRecipe *recipe, GError **error);
