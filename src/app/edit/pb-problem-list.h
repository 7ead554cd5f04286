/* A level's problems, worst first. A click on one activates "edit.show-problem" with its index. */

#pragma once

#include "pb-level.h"

#include <gtk/gtk.h>

/* The row of a part of @level that is not played has a button for "inspector.dismiss". */
void pb_problem_list_fill (GtkListBox *list, const PbProblems *problems, const PbLevel *level);
