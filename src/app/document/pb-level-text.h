/* A level's fields as people read and type them. */

#pragma once

#include "pb-measure.h"

/* "a, b" */
char *pb_level_dup_tags (const PbLevel *level);
PbLevel *pb_level_with_typed_tags (const PbLevel *level, const char *text);

/* "40–60%", or "" if it has no target. */
char *pb_level_dup_target (const PbLevel *level, const PbMeasure *measure);
/* From "40-60", from "50" for a band around it, or from "" for none. NULL if @text is none of
 * those, or the level has no room for the target. */
PbLevel *
pb_level_with_typed_target (const PbLevel *level, const PbMeasure *measure, const char *text);
