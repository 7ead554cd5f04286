/* The events of a clear step. */

#pragma once

#include "match3-step.h"

/* Those of its beginning. */
void match3_report_blasts (const Match3State *state, const Match3Level *level, PbEvents *events);
/* match3_take_step(), with those of its end. */
Match3Step match3_report_step (Match3State *state, const Match3Level *level, PbEvents *events);
