/* What the editor can do about a problem of match3-check.c. */

#pragma once

#include "pb-level.h"

/* See PbEditor.fix_params. */
PbLevel *match3_fix_params (const PbLevel *level, const PbProblem *problem, char **label);
