/* Farmix's script actions, and its state as JSON: the members of PbGame of the same names. */

#pragma once

#include "farmix-state.h"

gboolean
farmix_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void farmix_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
gboolean farmix_holds (const PbAction *action, const PbState *pressed, const PbState *base);
void farmix_write_state (const PbState *base, gconstpointer body, JsonNode *json);
