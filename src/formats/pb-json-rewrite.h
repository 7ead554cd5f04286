/* Changing a JSON file that someone else has laid out. */

#pragma once

#include "pb-json.h"

/* @text, which pb_json_parse() must accept, with only what differs from @json replaced. The result
 * parses as @json, with the keys in its order.
 *
 * What stays keeps its spelling and its comments, also if it moves within its list or object. What
 * is new is laid out like its siblings. Takes linear time. */
char *pb_json_rewrite (const char *text, JsonNode *json);
