/* Makes maps with buildings, loose walls to run around, and grass. */

#pragma once

#include "pb-analyzable.h"

extern const PbParam thuai6_generator_params[];

/* The map has no problem, except for the warning if other than 10 generators are asked for. */
PbLevel *thuai6_generate (const PbRecipe *recipe, GError **error);
