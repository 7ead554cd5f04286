/* The changes that may mend a problem. None checks that it does. */

#pragma once

#include "match3-level.h"
#include "pb-level.h"

typedef struct
{
  const char *code; /* of the problem */
  /* Returns the changed level and sets @label, or returns NULL where the change would do harm. */
  PbLevel *(*apply) (const PbLevel *level, const PbProblem *problem, char **label);
} Match3Remedy;

/* Of those for one code, the one that keeps more of the design comes first. Ends with a NULL code.
 */
extern const Match3Remedy match3_remedies[];

/* A tile for @cell that makes no run: one of the level's colours if any will do, from @first on. */
Match3Tile match3_choose_quiet_tile (const Match3Level *level,
                                     const Match3Board *board,
                                     PbCell cell,
                                     int first);
