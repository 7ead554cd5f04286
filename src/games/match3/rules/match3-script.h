/* Match-3's script action, and its state as JSON and in words: the members of PbGame of the same
 * names. */

#pragma once

#include "match3-rules.h"

gboolean
match3_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void match3_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
void match3_write_state (const PbState *base, gconstpointer body, JsonNode *json);
char *match3_explain (const PbState *base, gconstpointer body);
