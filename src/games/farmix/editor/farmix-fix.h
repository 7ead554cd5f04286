/* What the editor can do about a problem of farmix-check.c. */

#pragma once

#include "pb-problem.h"

/* See PbFixes.fix. */
char *farmix_fix (gpointer body, const PbProblem *problem);
