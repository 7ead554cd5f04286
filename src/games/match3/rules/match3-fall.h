/* Gravity: after a clear, things fall, enter at the spawners and slide, until all is at rest. */

#pragma once

#include "match3-routes.h"

#define MATCH3_ALL_COLUMNS ((1U << MATCH3_MAX_SIDE) - 1)
/* A fall is endless after this many slides for each cell and each acorn that it has collected. Only
 * portals can make it so long. */
#define MATCH3_SLIDES_PER_CELL MATCH3_MAX_SIDE

/* All but a slide follow Match3Routes.next, through any portals. */
typedef enum
{
  MATCH3_SHIFT_FALL,
  MATCH3_SHIFT_SLIDE,
  MATCH3_SHIFT_ENTER, /* something new falls from the spawner */
  MATCH3_SHIFT_LEAVE, /* an acorn falls to an exit, if it is not there, and is collected */
} Match3ShiftKind;

/* One movement of one tile or acorn, which may make several in a fall. */
typedef struct
{
  Match3ShiftKind kind;
  PbCell from;
  PbCell to;
} Match3Shift;

/* Is told of each shift, after it is made. */
typedef struct
{
  void (*watch) (Match3Shift shift, gpointer user_data);
  gpointer user_data;
} Match3Watcher;

/* Gives the tile or acorn that enters at a spawner of @col, or returns FALSE if it has none. */
typedef struct
{
  gboolean (*draw) (int col, Match3Stack *stack, gpointer user_data);
  gpointer user_data;
} Match3Source;

/* How a fall has ended. */
typedef struct
{
  int n_dropped;        /* acorns */
  gboolean has_run_dry; /* the source has failed, so nothing has slid since */
  gboolean is_endless;
} Match3Landing;

/* @columns has a bit for each column that may not be at rest. Without a @source, the cells that it
 * would fill stay vacant, and nothing slides into them. @watcher may be NULL too. */
Match3Landing match3_fall (const Match3Routes *routes,
                           Match3Board *board,
                           Match3Layers *layers,
                           guint columns,
                           const Match3Source *source,
                           const Match3Watcher *watcher);

/* Fills @cells with the vacant ones that wait for the spawners of @col, in the order in which they
 * get their tiles. Returns how many they are. */
int match3_list_unfilled (const Match3Routes *routes,
                          const Match3Board *board,
                          const Match3Layers *layers,
                          int col,
                          PbCell *cells);
