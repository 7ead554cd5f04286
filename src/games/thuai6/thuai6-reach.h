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
