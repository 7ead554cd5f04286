/* What the editor can do about a problem of tetris-check.c. */

#pragma once

#include "pb-level.h"

/* See PbFixes. */
char *tetris_fix_board (gpointer body, const PbProblem *problem);
PbLevel *tetris_fix_params (const PbLevel *level, const PbProblem *problem, char **label);
