/* What play can ever get at, judged from a board's shape and its supply of tiles. It errs on the
 * side of hope: what it rules out is impossible with any colours and any number of moves. */

#pragma once

#include "match3-level.h"

typedef struct
{
  const Match3Level *level;
  gboolean has_specials; /* their blasts can then land anywhere */
  Match3Marks open;      /* can hold a tile, at once or when its crate is gone */
  Match3Marks matchable; /* lies in a line of three open cells */
} Match3Reach;

Match3Reach match3_reach_survey (const Match3Level *level);

/* Whether a crate at @cell can be broken. */
gboolean match3_reach_can_open (const Match3Reach *reach, PbCell cell);
/* Whether a tile can be cleared at @cell. */
gboolean match3_reach_can_clear (const Match3Reach *reach, PbCell cell);
/* Whether an acorn can get from @cell to the floor of some column. */
gboolean match3_reach_can_drop (const Match3Reach *reach, PbCell cell);

/* A score that no game passes without halting. */
int match3_reach_bound_score (const Match3Reach *reach);
