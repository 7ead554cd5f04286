/* A JSON Schema for the packs of a game, made from its PbParam schema. */

#pragma once

#include "pb-game.h"

/* It describes packs as Playbench writes them, in English. Keys that it does not know are allowed,
 * and a range is enforced where leaving it is an error. */
JsonNode *pb_schema_new (const PbGame *game);
