/* Where one can get to on a map: by steps along rows and columns, through open doors and over
 * windows. */

#pragma once

#include "thuai6-level.h"

#define THUAI6_NO_REGION 0

typedef struct
{
  /* Equal for two cells exactly when there is a way between them. */
  guint16 regions[THUAI6_SIDE][THUAI6_SIDE];
  /* The cell's region would fall apart if the cell turned solid. */
  guint8 chokes[THUAI6_SIDE][THUAI6_SIDE];
} Thuai6Reach;

/* Whether one can stand on such a cell when the match starts. */
static inline gboolean
thuai6_reach_is_floor (Thuai6Code code)
{
  return code < THUAI6_WALL || code == THUAI6_GRASS || code == THUAI6_EXIT || thuai6_is_door (code);
}

/* THUAI6_NO_REGION for a solid cell, and beyond the edge. */
static inline int
thuai6_reach_get_region (const Thuai6Reach *reach, PbCell cell)
{
  return thuai6_on_map (cell) ? reach->regions[cell.row][cell.col] : THUAI6_NO_REGION;
}

void thuai6_reach_init (Thuai6Reach *reach, const Thuai6Map *map);

/* Sets @to one step in @direction, or beyond the window there. Returns whether that is floor. */
gboolean thuai6_reach_step (const Thuai6Map *map, PbCell from, PbCell direction, PbCell *to);

/* A region's cells are numbered as a depth-first search finds them, so a subtree is a range. */
typedef struct
{
  PbCell cell;
  int parent; /* -1 for the first */
  int lowest; /* the first node that its subtree has a step to */
  int size;   /* of its subtree */
} Thuai6ReachNode;

/* Whether the only way from @node's subtree to the rest of the region is through its parent. */
static inline gboolean
thuai6_reach_hangs_on_parent (const Thuai6ReachNode *node, int n_nodes)
{
  return node->lowest >= node->parent && node->size < n_nodes - 1;
}

typedef void (*Thuai6RegionFunc) (const Thuai6ReachNode *nodes, int n_nodes, gpointer user_data);

/* In the row order of the regions' first cells. */
void thuai6_reach_each_region (const Thuai6Map *map, Thuai6RegionFunc func, gpointer user_data);
