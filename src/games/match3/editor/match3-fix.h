/* What the editor can do about a problem of match3-check.c, or a game that has halted. */

#pragma once

#include "pb-level.h"

/* See PbFixes. */
char *match3_fix_board (gpointer body, const PbProblem *problem);
PbLevel *match3_fix_params (const PbLevel *level, const PbProblem *problem, char **label);
char *match3_unhalt (gpointer body, const PbState *base);
