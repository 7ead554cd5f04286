/* What a designer calls a goal: "Red leaf", where the schema has only "Goal 2: Count".
 *
 * A goal is a record in a list whose number is shown only for some kinds of that record. Its name
 * is the last choice that it shows, which is the most particular one.
 */

#pragma once

#include "pb-level.h"

/* "goals.1" for the number "goals.1.count", interned. NULL if @key is not a goal's number. */
const char *pb_goal_of_number (const PbGame *game, const char *key);
/* The key of the number that @goal has in @level, interned. NULL if the level lacks that goal. */
const char *pb_goal_find_number (const PbLevel *level, const char *goal);
/* Translated. @level must have @goal. */
const char *pb_goal_get_name (const PbLevel *level, const char *goal);

/* As pb_params_dup_label(), but "Goal 2: Red leaf" if all of @levels that have the number @key
 * agree on that goal. */
char *pb_levels_dup_number_label (PbLevel *const *levels, guint n_levels, const char *key);
