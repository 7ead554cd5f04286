/* Choosing the change that mends a problem, and checking that it does. */

#pragma once

#include "pb-editor.h"

/* As PbFixes.fix_params. */
PbLevel *path_fix (const PbLevel *level, const PbProblem *problem, char **label);
