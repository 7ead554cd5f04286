/* What the keys of other arrow games suggest, in any spelling: "maxClicks" or "max_clicks". */

#pragma once

#include "pb-json.h"

/* Whether @key names a label, a look or something that follows from the level. */
gboolean path_key_is_harmless (const char *key);
/* Whether all of it is one of @phrases, such as "max click", with or without an "s" at its end. */
gboolean path_key_is_one_of (const char *key, const char *const *phrases);
/* Whether it names a rule or a piece that such games have. */
gboolean path_key_is_mechanic (const char *key);
gboolean path_key_tells_of_hexagons (const char *key, JsonNode *value);

/* FALSE for what games write where a level has no use for a key: 0, -1, false, "none" or []. */
gboolean path_value_is_set (JsonNode *value);
/* Whether @value is a list of things that have a cell, or holds such a list. */
gboolean path_value_lists_places (JsonNode *value);
