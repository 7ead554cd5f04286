/* THUAI6's actions and state as JSON: the members of PbGame with the same names. */

#pragma once

#include "thuai6-state.h"

gboolean
thuai6_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void thuai6_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
gboolean thuai6_holds (const PbAction *action, const PbState *pressed, const PbState *state);
void thuai6_write_state (const PbState *base, gconstpointer body, JsonNode *json);
