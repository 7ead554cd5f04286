/* The problems of a Farmix level. None is fatal, since every level can be started. */

#pragma once

#include "farmix-level.h"

/* Values that will be clamped are left to the schema: see PB_PARAM_CLAMPED. */
void farmix_level_check (gconstpointer body, PbProblems *problems);
