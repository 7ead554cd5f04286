/* A level's problems, worst first. A click on one activates "edit.show-problem" with its index. */

#pragma once

#include "pb-level.h"

#include <adwaita.h>

#define PB_TYPE_PROBLEM_LIST (pb_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (PbProblemList, pb_problem_list, PB, PROBLEM_LIST, AdwBin)

/* The row of a part of @level that is not played has a button for "inspector.dismiss". */
void pb_problem_list_set_problems (PbProblemList *self,
                                   const PbProblems *problems,
                                   const PbLevel *level);
