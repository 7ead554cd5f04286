/* A PbDefeats in the result of "simulate". @tally is of the same runs. */

#pragma once

#include "cli-bots.h"

JsonNode *cli_defeats_to_json (const PbDefeats *defeats, const PbTally *tally);
/* Reads that back. The result needs freeing after a failure too. */
PbDefeats *cli_defeats_read (const PbReader *reader, const PbGame *game, const PbTally *tally);
/* The commonest of each kind, a line each. */
void cli_defeats_print (const PbDefeats *defeats, const PbTally *tally);
