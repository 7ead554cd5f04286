/* A JSON Schema for the packs of a game, made from its PbParam schema. */

#pragma once

#include "pb-game.h"

/* Shapes for a PB_PARAM_ANY: the members of a list of texts, and of [col, row]. */
#define PB_SHAPE_ROWS .item = (&(const PbParam){ .type = PB_PARAM_TEXT })
#define PB_SHAPE_CELL                                                                              \
  .item = (&(const PbParam){ .type = PB_PARAM_INT }),                                              \
  .item_labels = ((const char *const[]){ "Column", "Row", NULL })
#define PB_SHAPE_CELLS .item = (&(const PbParam){ .type = PB_PARAM_ANY, PB_SHAPE_CELL })

/* It describes packs as Playbench writes them, in English. Keys that it does not know are allowed,
 * and a range is enforced where leaving it is an error. */
JsonNode *pb_schema_new (const PbGame *game);
