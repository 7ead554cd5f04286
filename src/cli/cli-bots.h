/* What the commands share in which bots play. */

#pragma once

#include "cli.h"
#include "pb-batch.h"
#include "pb-estimate.h"

/* These two print their own errors, and then return FALSE. */
gboolean cli_check_analyzable (const PbGame *game);
/* The batch that the call's options ask for. */
gboolean cli_get_batch (const CliCall *call, const PbGame *game, PbBatch *batch);

/* The levels of @pack that can be played and, unless @key is NULL, have that number. Each other
 * one is reported and makes @status CLI_FAILED, or CLI_TROUBLE if no level has the number. */
GPtrArray *cli_list_playable (const PbPack *pack, const char *key, CliStatus *status);

/* Sets "runs", "wins", "losses", "undecided", "winRate", "interval", "winRateRange", "otherRules",
 * "means" and "reasons". */
void cli_tally_to_json (const PbGame *game, const PbTally *tally, JsonNode *object);
JsonNode *cli_interval_to_json (PbInterval interval);
/* {"mean", "interval"} */
JsonNode *cli_estimate_to_json (PbEstimate estimate);
/* The code of a reason of @game, PB_REASON_UNFINISHED included; NULL for an unused index. */
const char *cli_get_reason_code (const PbGame *game, int reason);
/* "the casual bot wins 64% (61–67%) of 1000 runs" */
char *cli_describe_tally (const PbGame *game, const PbBot *bot, const PbTally *tally);
/* Prints nothing for an empty @text. */
void cli_print_lines (const char *text);
/* Says what the figures above it are, and are not. */
void cli_print_bot_caveat (void);
