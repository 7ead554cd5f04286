/* The bots' shortest routes over the cells of a map. Nothing here allocates. */

#pragma once

#include "thuai6-state.h"

/* A *node* is a cell's number in a map that has a ring of wall added, so that no step leaves it. */
#define THUAI6_STRIDE (THUAI6_SIDE + 2)
#define THUAI6_N_NODES (THUAI6_STRIDE * THUAI6_STRIDE)
#define THUAI6_NO_NODE 0
/* The cost of walking one cell. */
#define THUAI6_STEP_COST 10
#define THUAI6_UNREACHED G_MAXUINT16

typedef enum
{
  THUAI6_GROUND_SOLID = 1 << 0,
  THUAI6_GROUND_WINDOW = 1 << 1,  /* solid too */
  THUAI6_GROUND_LOCKED = 1 << 2,  /* a door that the walker has a key to */
  THUAI6_GROUND_CROWDED = 1 << 3, /* somebody stands in the way */
} Thuai6GroundFlags;

typedef struct
{
  guint8 flags[THUAI6_N_NODES];
} Thuai6Ground;

typedef struct
{
  const Thuai6Level *level;
  const Thuai6Ground *ground;
  int seat; /* whose pace prices windows and doors */
  int from;
  int to;     /* THUAI6_NO_NODE to flood */
  int reach;  /* a route may end this many cells from @to, on each axis */
  int limit;  /* the greatest cost worth knowing; 0 for any */
  int danger; /* a node to keep away from, or THUAI6_NO_NODE */
} Thuai6RouteQuery;

typedef struct
{
  guint16 costs[THUAI6_N_NODES];
  guint16 parents[THUAI6_N_NODES]; /* a climb is one step, of two cells */
} Thuai6Routes;

static inline int
thuai6_node_of (PbCell cell)
{
  return (cell.row + 1) * THUAI6_STRIDE + cell.col + 1;
}

static inline int
thuai6_node_at (Thuai6Vector position)
{
  return (position.x + THUAI6_CELL) / THUAI6_CELL * THUAI6_STRIDE
         + (position.y + THUAI6_CELL) / THUAI6_CELL;
}

static inline PbCell
thuai6_node_cell (int node)
{
  return (PbCell){ node % THUAI6_STRIDE - 1, node / THUAI6_STRIDE - 1 };
}

static inline Thuai6Vector
thuai6_node_centre (int node)
{
  return thuai6_centre_of (thuai6_node_cell (node));
}

/* The walls, which never change. */
void thuai6_ground_init (Thuai6Ground *ground, const Thuai6Level *level);
/* The objects as they are now for @seat, with nobody in the way. */
void thuai6_ground_update (Thuai6Ground *ground,
                           const Thuai6State *state,
                           const Thuai6Level *level,
                           int seat);
void thuai6_ground_add_body (Thuai6Ground *ground, Thuai6Vector position);
/* Whether a player can walk straight between two points without touching a cell. */
gboolean thuai6_ground_is_clear (const Thuai6Ground *ground, Thuai6Vector from, Thuai6Vector to);

/* Returns the node at which the cheapest route ends; THUAI6_NO_NODE if there is none, and after a
 * flood. */
int thuai6_routes_search (Thuai6Routes *routes, const Thuai6RouteQuery *query);
