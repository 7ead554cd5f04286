/* What play can ever get at, judged from a board's shape and its supply of tiles. It errs on the
 * side of hope: what it rules out is impossible with any colours and any number of moves. */

#pragma once

#include "match3-level.h"

typedef struct
{
  const Match3Level *level;
  gboolean has_specials; /* their blasts can then land anywhere */
  Match3Marks unblocked; /* is no hole or stone, and has no crate or one that can be broken */
  Match3Marks open;      /* can hold a tile, at once or later */
  Match3Marks entered;   /* something can fall or slide into it */
  Match3Marks supplied;  /* a new tile can */
  Match3Marks matchable; /* lies in a line of three open cells */
} Match3Reach;

Match3Reach match3_reach_survey (const Match3Level *level);

/* Whether a crate at @cell can be broken. */
gboolean match3_reach_can_open (const Match3Reach *reach, PbCell cell);
/* Whether a tile can be cleared at @cell. */
gboolean match3_reach_can_clear (const Match3Reach *reach, PbCell cell);
/* Whether a lock at @cell can be broken. */
gboolean match3_reach_can_unlock (const Match3Reach *reach, PbCell cell);
/* Whether @cell has room for tiles, at once or later, but no new one can get there. */
gboolean match3_reach_is_cut_off (const Match3Reach *reach, PbCell cell);
/* Whether @cell has room for tiles, but gets too few to clear its jelly. */
gboolean match3_reach_starves_jelly (const Match3Reach *reach, PbCell cell);
/* Whether anything can pass the portal that starts at @from. */
gboolean match3_reach_can_pass (const Match3Reach *reach, PbCell from);

/* Whether an acorn can get from @cell to an exit. */
gboolean match3_reach_can_drop (const Match3Reach *reach, PbCell cell);
/* The same from any spawner. */
gboolean match3_reach_can_drop_supply (const Match3Reach *reach);
/* Whether the tile at @cell can be cleared, there or where it can get without a shuffle. */
gboolean match3_reach_can_defuse (const Match3Reach *reach, PbCell cell);

/* A score that no game passes without halting, before the bonus for moves. */
int match3_reach_bound_score (const Match3Reach *reach);
