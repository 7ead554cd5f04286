/* Dig-out boards: rows of rubble with holes, a goal in lines and a piece limit. */

#pragma once

#include "pb-analyzable.h"

extern const PbParam tetris_generator_params[];

PbLevel *tetris_generate (const PbRecipe *recipe, GError **error);
