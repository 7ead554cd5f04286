/* The grid, and what follows from it alone: legal edges, edge masks, regions and routes. */

#pragma once

#include "pb-geometry.h"

#define FARMIX_MIN_SIDE 3
#define FARMIX_MAX_SIDE 128
#define FARMIX_MAX_CELLS (FARMIX_MAX_SIDE * FARMIX_MAX_SIDE)

typedef enum
{
  FARMIX_EMPTY,
  FARMIX_CLAIMED,
  FARMIX_TRAIL,
} FarmixGround;

/* In the order of the bits of an edge mask: up is 1, right 2, down 4 and left 8. */
typedef enum
{
  FARMIX_UP,
  FARMIX_RIGHT,
  FARMIX_DOWN,
  FARMIX_LEFT,
  FARMIX_N_WAYS,
} FarmixWay;

/* Its border is always claimed. */
typedef struct
{
  int width;
  int height;
  guint8 cells[]; /* FarmixGround, row by row */
} FarmixField;

static inline FarmixWay
farmix_way_back (FarmixWay way)
{
  return (way + 2) % FARMIX_N_WAYS;
}

static inline PbCell
farmix_neighbour (PbCell cell, FarmixWay way)
{
  return (PbCell){ cell.col + (way == FARMIX_RIGHT) - (way == FARMIX_LEFT),
                   cell.row + (way == FARMIX_DOWN) - (way == FARMIX_UP) };
}

static inline PbArea
farmix_field_area (const FarmixField *field)
{
  return (PbArea){ 0, 0, field->width, field->height };
}

/* All but the border. */
static inline PbArea
farmix_field_inner (const FarmixField *field)
{
  return (PbArea){ 1, 1, field->width - 2, field->height - 2 };
}

static inline int
farmix_field_index (const FarmixField *field, PbCell cell)
{
  return cell.row * field->width + cell.col;
}

/* Beyond the field, all counts as claimed. */
static inline FarmixGround
farmix_field_get (const FarmixField *field, PbCell cell)
{
  return pb_area_contains (farmix_field_area (field), cell)
           ? field->cells[farmix_field_index (field, cell)]
           : FARMIX_CLAIMED;
}

/* Does nothing on the border and beyond. */
static inline void
farmix_field_set (FarmixField *field, PbCell cell, FarmixGround ground)
{
  if (pb_area_contains (farmix_field_inner (field), cell))
    field->cells[farmix_field_index (field, cell)] = ground;
}

/* A border around empty ground. Free it with g_free(). */
FarmixField *farmix_field_new (int width, int height);
gsize farmix_field_size (const FarmixField *field);
/* Inner cells only. */
int farmix_field_count (const FarmixField *field, FarmixGround ground);
/* Whether all of @area is @ground. */
gboolean farmix_field_is_all (const FarmixField *field, PbArea area, FarmixGround ground);
gboolean farmix_field_has_any (const FarmixField *field, PbArea area, FarmixGround ground);

/* A legal edge, where the player and bears may walk: a claimed cell of the field with an empty one
 * among its eight neighbours. */
gboolean farmix_field_is_edge (const FarmixField *field, PbCell cell);
/* The sides on which the sprite of @cell has a rim. Claimed ground has one towards empty ground and
 * the trail, and never towards the outside; the trail has one towards all but more trail. A border
 * corner therefore has none. 0 for an empty cell. */
guint farmix_field_get_mask (const FarmixField *field, PbCell cell);

/* Sets @marks (a byte a cell) to @mark over the inner cells that are joined to @from by edges and
 * have its ground, going only through marks of 0. Returns how many it has set. */
int farmix_field_flood (const FarmixField *field, PbCell from, guint8 *marks, guint8 mark);

typedef gboolean (*FarmixGoalFunc) (const FarmixField *field, PbCell cell, gconstpointer data);

typedef struct
{
  PbCell goal;
  FarmixWay way; /* of the first step; it means nothing if the goal is where the route starts */
} FarmixRoute;

/* The shortest route over claimed ground from @from to a cell that @is_goal accepts, which may be
 * @from itself. It goes in straight runs where it can. FALSE if there is none. */
gboolean farmix_field_find_route (const FarmixField *field,
                                  PbCell from,
                                  FarmixGoalFunc is_goal,
                                  gconstpointer data,
                                  FarmixRoute *route);
