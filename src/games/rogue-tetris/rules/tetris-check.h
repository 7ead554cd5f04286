/* The flaws of a level. */

#pragma once

#include "pb-problem.h"

void tetris_level_check (gconstpointer body, PbProblems *problems);
