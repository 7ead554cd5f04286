/* The module "host": what the bundled Lua needs of the program. lua/host.d.lua describes it. */

#pragma once

#include "pb-format.h"
#include "pb-sandbox.h"

/* Provides the module for @games, which ends with NULL and outlives the sandbox. It also makes
 * pairs() go through keys in a fixed order. */
void pb_host_open (lua_State *lua, const PbGame *const *games);

/* Pushes an adapter's "file" for @file, whose tree is @json, which may be NULL. */
void pb_host_push_file (lua_State *lua, PbSourceFile file, JsonNode *json);
/* The tree of a text that is JSON or Unity's YAML. It is NULL without an error for any other. */
JsonNode *pb_host_parse_text (const char *text, GError **error);
/* Reads a level as a pack holds it, within the same limits. */
PbLevel *pb_host_read_level (const PbGame *game, JsonNode *json, GError **error);
/* The data of @level as an adapter gets it, with every default filled in. */
JsonNode *pb_host_dup_complete_data (const PbLevel *level);
