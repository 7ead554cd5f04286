/* What can still happen on a board with single-use turners.
 *
 * A forecast is hopeful: it lets a line take any turner that stands, and also pass any that another
 * line could use up first. A turner that a line takes on every way out is then reserved for it, and
 * the forecast is made again. So a line that cannot leave here proves that the board cannot be
 * cleared, and a line that takes a turner in some win is among its users. */

#pragma once

#include "path-board.h"

#define PATH_MANY (-2)

/* A board, and what a search has settled about the rest of the play. */
typedef struct
{
  PathBoard board;
  gint16 *slots; /* the board's; the arrays below follow them in one block */
  /* By head: a click on it is ruled out while it sends its group the way that it did when this many
   * lines had left; PATH_NEVER if it is not. */
  gint16 *banned_at;
  gint16
    *reserved_for;  /* by piece: the leader of the only group that may use it up, or PATH_NONE */
  gint16 *is_aside; /* by leader: its group is left for later, and only stands in the way */
} PathPosition;

/* With nothing settled. */
PathPosition *path_position_new (const PathBoard *board);
void path_position_set (PathPosition *position, const PathPosition *other);
void path_position_free (PathPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathPosition, path_position_free)

/* @head must be able to leave. */
void path_position_play (PathPosition *position, int head);

/* Whether @line leads a group that is neither gone nor left for later. */
static inline gboolean
path_position_is_due (const PathPosition *position, int line)
{
  return path_level_leader (position->board.level, line) == line
         && !path_board_is_gone (&position->board, line) && !position->is_aside[line];
}

typedef enum
{
  PATH_OUTLOOK_HOPEFUL,
  PATH_OUTLOOK_HOPELESS,
  PATH_OUTLOOK_VAGUE, /* there were too many ways to follow, so it knows nothing */
} PathOutlook;

/* What stops a group on the way that its exit lines take now. */
typedef struct
{
  int head;
  /* At a turner that is reserved for another group, it ends in that one's leader as a path, and has
   * the turner as its piece. */
  PathExit exit;
} PathSnag;

typedef struct _PathForecast PathForecast;

/* Room for any number of forecasts of a playable level. Each gives up after following exit lines
 * for @max_cells, or with 0 after a number that suits the level's size. */
PathForecast *path_forecast_new (const PathLevel *level, gint64 max_cells);
void path_forecast_free (PathForecast *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathForecast, path_forecast_free)

/* Whether the groups that are due can all leave. It adds to the reservations of @position, which
 * the functions below go on using. */
PathOutlook path_forecast_run (PathForecast *self, PathPosition *position);
/* The work of all calls so far, in cells of exit lines. */
gint64 path_forecast_count_cells (const PathForecast *self);

/* After a hopeless outlook */

/* The leader of a stuck group whose snag is no other stuck group, or that is on a cycle of them. */
int path_forecast_find_root (const PathForecast *self);
PathSnag path_forecast_get_snag (const PathForecast *self, int leader);
/* The leader of the stuck group that is the snag of @leader, or PATH_NONE. */
int path_forecast_get_awaited (const PathForecast *self, int leader);

/* After a hopeful outlook */

/* The leader of the one group that may use up @piece, or PATH_NONE, or PATH_MANY. */
int path_forecast_get_user (const PathForecast *self, int piece);

/* A group that may use up a turner. */
typedef struct
{
  int piece;
  int leader;
  gboolean is_needed; /* one of its lines has no way out without it */
} PathClaim;

/* The PathClaim of each line to each turner on its ways. */
GArray *path_forecast_dup_claims (const PathForecast *self);

/* Finds out who depends on whom, for the two functions after it. */
void path_forecast_find_ties (PathForecast *self);
/* Whether a line that is due may come to the cell of the single-use turner @piece. */
gboolean path_forecast_reaches (const PathForecast *self, int piece);
/* Sets @part to the leaders (int) of the fewest groups, with that of @leader, that wait for no
 * other and share no turner with another. Returns FALSE instead if they are @limit or more. */
gboolean path_forecast_find_part (PathForecast *self, int leader, guint limit, GArray *part);
