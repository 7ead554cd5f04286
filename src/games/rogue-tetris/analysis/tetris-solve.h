/* The solver for levels with scripted pieces and a piece limit: a member of PbAnalyzable. */

#pragma once

#include "pb-analyzable.h"

void tetris_solve (gconstpointer body, const PbSearch *limits, PbSolution *solution);
