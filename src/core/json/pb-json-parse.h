/* Trees from a text that has passed the guard: the whole, or a part that takes less room. */

#pragma once

#include "pb-json-guard.h"
#include "pb-json.h"

JsonNode *pb_json_parse_whole (const PbGuardedJson *json, GError **error);
/* All but PbGuardedJson.entries, whose list is left empty. */
JsonNode *pb_json_parse_frame (const PbGuardedJson *json, GError **error);
JsonNode *pb_json_parse_entry (const PbGuardedJson *json, guint index, GError **error);
/* The whole, except that the middle of each long list repeats the entry before it, but for the few
 * small entries that hold its greatest numbers. So every list has its true length, and what is
 * parsed has its true place. NULL if that saves little. */
JsonNode *pb_json_parse_abridged (const PbGuardedJson *json);
