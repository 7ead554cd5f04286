/* The keys of other arrow games that name a mechanic that is played here. */

#pragma once

#include "path-reading.h"

/* If the member @key of a level or an arrow leaves no doubt, these set what plays it in @data,
 * which has the board's size, or in @line, and return TRUE. */
gboolean path_mechanics_read_level_key (const PathReading *reading,
                                        const char *key,
                                        JsonNode *value,
                                        JsonNode *data);
gboolean path_mechanics_read_arrow_key (const PathReading *reading,
                                        const char *key,
                                        JsonNode *value,
                                        JsonNode *line);

/* Whether some arrow of the list @arrows is in group -1, so that 0 is a group like any other. */
gboolean path_mechanics_count_groups_from_zero (JsonNode *arrows);
/* Whether a row or a column of the "mask" in @data leaves the shape and enters it again. */
gboolean path_mechanics_shape_has_gap (JsonNode *data);
