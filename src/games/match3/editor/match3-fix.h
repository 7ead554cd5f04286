/* One-click remedies: the members of PbFixes. */

#pragma once

#include "pb-editor.h"

/* Tries the remedies for @problem in turn, and returns the result of the first that holds. */
PbLevel *match3_fix (const PbLevel *level, const PbProblem *problem, char **label);
char *match3_unhalt (gpointer body, const PbState *base);
