/* A clear step as a state takes it: the clear, its score, the fall and the refill. */

#pragma once

#include "match3-rules.h"

typedef struct
{
  Match3Landing landing;
  int duration_ms;
} Match3Step;

/* Takes the clear step that is under way in @state. It neither looks for new runs nor changes the
 * stage, the time or the result. @watcher may be NULL. */
Match3Step
match3_take_step (Match3State *state, const Match3Level *level, const Match3Watcher *watcher);

/* How long that step lasts. */
int match3_foresee_step_ms (const Match3State *state, const Match3Level *level);
