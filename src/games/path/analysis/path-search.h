/* The search for an order of play, in a level with single-use turners. */

#pragma once

#include "path-causes.h"
#include "pb-analyzable.h"

/* A search that takes longer is probably held up by a conflict far ahead of it. */
#define PATH_FIRST_STEPS 20000

typedef struct
{
  PbVerdict verdict; /* unknown only if the budget is spent, or after a cancel */
  guint64 n_steps;   /* of the budget: one for each position, and one for 256 cells of exit lines */
  GArray *clicks;    /* int: if solved, the heads of a win */
  PathPosition *end; /* if solved, the board after it */
  PathCause *cause;  /* if impossible */
} PathFinding;

/* Whether the board can be cleared, whatever the limits on time and clicks. After @first_steps, it
 * looks for conflicts over each turner and starts again. */
PathFinding path_search (const PathLevel *level, const PbSearch *options, guint64 first_steps);
void path_finding_clear (PathFinding *finding);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PathFinding, path_finding_clear)
