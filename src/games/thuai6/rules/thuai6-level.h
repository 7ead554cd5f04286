/* A THUAI6 map with its line-up and rule numbers. */

#pragma once

#include "pb-game.h"
#include "pb-grid.h"
#include "thuai6-cast.h"
#include "thuai6-numbers.h"

#define THUAI6_SIDE 50
#define THUAI6_BOARD ((PbArea){ 0, 0, THUAI6_SIDE, THUAI6_SIDE })
#define THUAI6_NO_OBJECT (-1)

/* The game's own cell codes. */
typedef enum
{
  THUAI6_LAND,
  THUAI6_SPAWN, /* of seat 0; the next four are those of seats 1 to 4 */
  THUAI6_WALL = THUAI6_SPAWN + THUAI6_N_SEATS,
  THUAI6_GRASS,
  THUAI6_GENERATOR,
  THUAI6_GATE,
  THUAI6_EXIT, /* a site where the hidden exit may appear */
  THUAI6_WINDOW,
  THUAI6_DOOR3,
  THUAI6_DOOR5,
  THUAI6_DOOR6,
  THUAI6_CHEST,
  THUAI6_N_CODES,
} Thuai6Code;

typedef struct
{
  guint8 codes[THUAI6_SIDE][THUAI6_SIDE]; /* Thuai6Code, by row and column */
} Thuai6Map;

typedef struct
{
  PbGrid grid; /* works on @map */
  Thuai6Map map;
  Thuai6Occupation occupations[THUAI6_N_SEATS];
  Thuai6Numbers numbers;

  /* Prepared. An *object* is a cell from THUAI6_GENERATOR up; they are numbered in row order. */
  PbCell spawns[THUAI6_N_SEATS];
  int counts[THUAI6_N_CODES];
  int n_objects;
  PbCell *objects;
  gint16 object_at[THUAI6_SIDE][THUAI6_SIDE];
} Thuai6Level;

extern const PbGame thuai6_game;
extern const PbParam thuai6_params[];
/* By Thuai6Code; each value is the code's hex digit. */
extern const PbChoice thuai6_palette[];
extern const PbGridLayer thuai6_layers[];

static inline PbGrid
thuai6_map_as_grid (const Thuai6Map *map)
{
  return pb_grid_wrap (thuai6_layers, THUAI6_SIDE, THUAI6_SIDE, (const guint8 *) map->codes);
}

static inline gboolean
thuai6_on_map (PbCell cell)
{
  return (guint) cell.col < THUAI6_SIDE && (guint) cell.row < THUAI6_SIDE;
}

/* Beyond the edge is wall. */
static inline Thuai6Code
thuai6_map_get (const Thuai6Map *map, PbCell cell)
{
  return thuai6_on_map (cell) ? map->codes[cell.row][cell.col] : THUAI6_WALL;
}

static inline int
thuai6_map_count (const Thuai6Map *map, Thuai6Code code)
{
  PbGrid grid = thuai6_map_as_grid (map);

  return pb_grid_count (&grid, 0, thuai6_palette[code].value);
}

static inline gboolean
thuai6_is_spawn (int code)
{
  return code >= THUAI6_SPAWN && code < THUAI6_WALL;
}

static inline gboolean
thuai6_is_door (Thuai6Code code)
{
  return code >= THUAI6_DOOR3 && code <= THUAI6_DOOR6;
}

static inline Thuai6Code
thuai6_object_code (const Thuai6Level *level, int object)
{
  return thuai6_map_get (&level->map, level->objects[object]);
}

static inline const Thuai6Traits *
thuai6_traits_of (const Thuai6Level *level, int seat)
{
  return &thuai6_traits[level->occupations[seat]];
}

/* Without any buff. */
static inline int
thuai6_get_base_speed (const Thuai6Level *level, int seat)
{
  int percent = seat == THUAI6_TRICKER ? level->numbers.tricker_speed_percent
                                       : level->numbers.student_speed_percent;

  return thuai6_traits_of (level, seat)->speed_per_s * percent / 100;
}

/* What a command from @cell would aim at: the first object of the kind @code, in row order, among
 * the 3x3 cells, or for a window the four beside it. Any door is of the kind THUAI6_DOOR3. */
int thuai6_level_find_target (const Thuai6Level *level, PbCell cell, Thuai6Code code);

gpointer thuai6_level_read (const PbReader *data);
void thuai6_level_write (gconstpointer body, JsonNode *data);
gpointer thuai6_level_copy (gconstpointer body);
void thuai6_level_prepare (gpointer body);
gboolean thuai6_level_equal (gconstpointer a, gconstpointer b);
void thuai6_level_free (gpointer body);
void thuai6_level_check (gconstpointer body, PbProblems *problems);

/* An array of rows of hex digits. */
JsonNode *thuai6_map_to_json (const Thuai6Map *map);
