/* What match-3 tells of a lost run: the members of its PbGoals. */

#pragma once

#include "pb-analyzable.h"

int match3_count_goals (gconstpointer body);
const char *match3_get_goal_label (gconstpointer body, int goal);
int match3_get_shortfall (const PbState *base, gconstpointer body, int goal);
void match3_list_survivors (const PbState *base, gconstpointer body, GArray *cells);
