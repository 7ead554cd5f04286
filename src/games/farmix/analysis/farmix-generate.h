/* New levels: a LevelConfig for a difficulty. */

#pragma once

#include "pb-analyzable.h"

extern const PbParam farmix_generator_params[];

PbLevel *farmix_generate (const PbRecipe *recipe, GError **error);
