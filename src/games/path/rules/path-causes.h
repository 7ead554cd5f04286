/* Why a board cannot be cleared, in words and cells. The check and the solver both tell these. */

#pragma once

#include "path-forecast.h"

/* The code of a cause in which paths only block each other. */
#define PATH_CODE_DEADLOCK "path-deadlock"

typedef struct
{
  const char *code;   /* as a problem has it */
  char *flaw;         /* translated */
  const char *remedy; /* translated */
  GArray *lines;      /* int: the paths that it is about, at least one */
  GArray *cells;      /* PbCell: theirs, and those of the pieces */
  int piece;          /* the wall or the turner that it is about, or PATH_NONE */
} PathCause;

void path_cause_free (PathCause *cause);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathCause, path_cause_free)

/* The causes that can be seen without a search, in a playable level. Without single-use turners,
 * there is none exactly when the board can be cleared. */
GPtrArray *path_causes_find (const PathLevel *level);
/* After a hopeless outlook on @board. */
PathCause *path_cause_new_from_forecast (const PathForecast *forecast, const PathBoard *board);
/* For a search that has tried every use of the @turners (int), and mostly left @line behind. */
PathCause *path_cause_new_from_search (const PathLevel *level, int line, const GArray *turners);
