/* New levels from the generator's settings. */

#pragma once

#include "pb-analyzable.h"

extern const PbParam path_generator_params[];

PbLevel *path_generate (const PbRecipe *recipe, GError **error);
