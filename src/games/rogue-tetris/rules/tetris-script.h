/* Rogue Tetris's script actions, and its state as JSON: the members of PbGame of the same names. */

#pragma once

#include "tetris-rules.h"

gboolean
tetris_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void tetris_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
void tetris_write_state (const PbState *base, gconstpointer body, JsonNode *json);
