/* What a map alone says about getting around on it.
 *
 * A *floor* cell is one to stand on at the start of a match: land, grass, a spawn, a hidden exit's
 * site or an open door. Grids are by row and column. A set of seats has a bit for each.
 */

#pragma once

#include "thuai6-reach.h"

#define THUAI6_NEVER G_MAXINT
#define THUAI6_ALL_SEATS ((1U << THUAI6_N_SEATS) - 1)
#define THUAI6_STUDENT_SEATS ((1U << THUAI6_N_STUDENTS) - 1)

typedef struct
{
  int at[THUAI6_SIDE][THUAI6_SIDE];
} Thuai6Grid;

typedef enum
{
  THUAI6_ACCESS_NO_FLOOR,
  THUAI6_ACCESS_CUT_OFF,
  THUAI6_ACCESS_BY_WINDOW,
  THUAI6_ACCESS_ON_FOOT,
} Thuai6Access;

/* Bits. */
typedef enum
{
  THUAI6_PASSAGE_NARROW = 1 << 0,     /* a gap one cell wide, with a way around it */
  THUAI6_PASSAGE_CHOKEPOINT = 1 << 1, /* the only way to four or more cells */
  THUAI6_PASSAGE_DEAD_END = 1 << 2,   /* on the smaller side of a cell that is the only way there */
} Thuai6Passage;

typedef enum
{
  THUAI6_LOOP_NONE,
  THUAI6_LOOP_PLAIN,       /* part of an obstacle that a student can run around */
  THUAI6_LOOP_WITH_WINDOW, /* the same, with a window to climb on the way */
  THUAI6_LOOP_WINDOW,      /* that window */
} Thuai6Loop;

/* 0 off the map. */
static inline int
thuai6_grid_get (const Thuai6Grid *grid, PbCell cell)
{
  return thuai6_on_map (cell) ? grid->at[cell.row][cell.col] : 0;
}

static inline gboolean
thuai6_survey_is_floor (const Thuai6Map *map, PbCell cell)
{
  return thuai6_reach_is_floor (thuai6_map_get (map, cell));
}

/* Thuai6Access, from the spawn of any of @seats. */
void thuai6_survey_access (const Thuai6Level *level,
                           guint seats,
                           gboolean doors_locked,
                           Thuai6Grid *access);
/* The milliseconds from @seat's spawn to each cell's centre, at its own speeds; or THUAI6_NEVER. */
void thuai6_survey_times (const Thuai6Level *level, int seat, Thuai6Grid *times_ms);
/* When a cell next to @object is reached, from where it can be used. */
int thuai6_survey_arrival_ms (const Thuai6Grid *times_ms, PbCell object);
/* Whether @seat, standing on @eye, would see someone on each floor cell. */
void thuai6_survey_sight (const Thuai6Level *level, int seat, PbCell eye, Thuai6Grid *seen);

/* Thuai6Passage. Windows count as ways. */
void thuai6_survey_passages (const Thuai6Map *map, Thuai6Grid *passages);
/* Thuai6Loop. An obstacle without a window counts if it is at least three cells long. */
void thuai6_survey_loops (const Thuai6Level *level, Thuai6Grid *loops);
