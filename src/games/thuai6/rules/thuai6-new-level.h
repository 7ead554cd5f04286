/* What "New Level" gives: an open field with all that a match needs. */

#pragma once

#include "pb-level.h"
#include "thuai6-level.h"

/* The level's data, as JSON. */
extern const char thuai6_new_level[];

/* A level of @map, with the line-up and the rule numbers of a new level. */
PbLevel *thuai6_level_new_for_map (const Thuai6Map *map, GError **error);
