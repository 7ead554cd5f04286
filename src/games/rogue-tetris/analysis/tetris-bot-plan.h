/* Where a bot wants its piece: the best of the places that its hand can reach in time. */

#pragma once

#include "pb-rng.h"
#include "tetris-rules.h"

typedef struct
{
  int key_ms;       /* from one key to the next */
  int foresight;    /* how many previews it tries out after its best ideas */
  int misjudgement; /* up to this is added to the value of each placement, at random */
  int builds_below; /* under this height, and without holes, it saves the right column for an I */
  gboolean may_hold;
} TetrisPlanner;

/* Turn the piece, then move it across, then drop it; or else hold it. */
typedef struct
{
  int turns;
  int col; /* of its box */
  gboolean holds;
} TetrisPlan;

/* A piece is falling. */
TetrisPlan tetris_plan_make (const TetrisState *state,
                             const TetrisLevel *level,
                             TetrisPlanner planner,
                             PbRng *rng);
