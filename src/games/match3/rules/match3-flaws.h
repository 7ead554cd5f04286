/* The problems that single cells of a match-3 level have. */

#pragma once

#include "match3-reach.h"

/* Adds a problem for each kind of flaw, with all of its cells. */
void match3_check_cells (const Match3Reach *reach, PbProblems *problems);
