/* A level's problems, worst first. A click on one activates "edit.show-problem" with its index. */

#pragma once

#include "pb-problem.h"

#include <adwaita.h>

#define PB_TYPE_PROBLEM_LIST (pb_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (PbProblemList, pb_problem_list, PB, PROBLEM_LIST, AdwBin)

void pb_problem_list_set_problems (PbProblemList *self, const PbProblems *problems);
