/* The exact solver, and difficulty from a level's structure. */

#pragma once

#include "path-level.h"
#include "pb-analyzable.h"

void path_solve (gconstpointer body, const PbSearch *search, PbSolution *solution);
