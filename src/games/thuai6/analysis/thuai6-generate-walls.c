#include "thuai6-generate-walls.h"

#include <string.h>

#define LANE 2
#define N_DOOR_KINDS 3
#define MIN_BUILDING_SIDE 9
#define MAX_BUILDING_SIDE 14
#define MIN_ROOM_SIDE 3
#define N_OPENING_TRIES 30
#define MAX_SHAPE_ROWS 5

static const PbCell right = { 1, 0 };
static const PbCell down = { 0, 1 };

/* Picks a cell of @wall that has land before and behind it and wall on both hands, and makes it
 * @code. Its twin, if it has one, becomes @twin_code. */
static void
pierce (Thuai6Plot *plot, PbArea wall, Thuai6Code code, Thuai6Code twin_code)
{
  PbCell along = wall.rows == 1 ? right : down;
  PbCell through = wall.rows == 1 ? down : right;

  for (int i = 0; i < N_OPENING_TRIES; i++)
    {
      PbCell cell = thuai6_plot_pick_cell (plot, wall);

      if (thuai6_map_get (&plot->map, cell) == THUAI6_WALL
          && thuai6_map_get (&plot->map, pb_cell_add (cell, along)) == THUAI6_WALL
          && thuai6_map_get (&plot->map, pb_cell_subtract (cell, along)) == THUAI6_WALL
          && thuai6_map_get (&plot->map, pb_cell_add (cell, through)) == THUAI6_LAND
          && thuai6_map_get (&plot->map, pb_cell_subtract (cell, through)) == THUAI6_LAND)
        {
          thuai6_plot_put (plot, cell, twin_code);
          plot->map.codes[cell.row][cell.col] = code;
          return;
        }
    }
}

static void
add_opening (Thuai6Plot *plot, PbArea wall, Thuai6Code code)
{
  pierce (plot, wall, code, code);
}

static void
add_shell (Thuai6Plot *plot, PbArea area)
{
  for (int side = 0; side < 4; side++)
    thuai6_plot_fill (plot, thuai6_plot_get_side (area, side), THUAI6_WALL);
}

/* Builds a wall across the longer way of @room, and returns it. @room keeps the part before the
 * wall, and @rest gets the other. */
static PbArea
divide (Thuai6Plot *plot, PbArea *room, PbArea *rest)
{
  gboolean is_wide = room->cols >= room->rows;
  int length = is_wide ? room->cols : room->rows;
  int at = pb_rng_between (&plot->rng, MIN_ROOM_SIDE, length - MIN_ROOM_SIDE - 1);
  PbArea wall = is_wide ? (PbArea){ room->col + at, room->row, 1, room->rows }
                        : (PbArea){ room->col, room->row + at, room->cols, 1 };

  *rest = pb_area_between (pb_cell_add ((PbCell){ wall.col, wall.row }, is_wide ? right : down),
                           (PbCell){ room->col + room->cols - 1, room->row + room->rows - 1 });
  *(is_wide ? &room->cols : &room->rows) = at;
  thuai6_plot_fill (plot, wall, THUAI6_WALL);
  return wall;
}

/* Four rooms, each open to the next, so that one can run through them in a circle. */
static void
plan_classrooms (Thuai6Plot *plot, PbArea inside)
{
  PbArea halves[2] = { inside };
  PbArea spine = divide (plot, &halves[0], &halves[1]);
  PbArea partitions[2];
  PbArea rest;

  for (int i = 0; i < 2; i++)
    partitions[i] = divide (plot, &halves[i], &rest);
  for (int i = 0; i < 2; i++)
    add_opening (plot, partitions[i], THUAI6_LAND);
  add_opening (plot, spine, THUAI6_LAND);
  add_opening (plot, spine, THUAI6_WINDOW);
}

/* A large room with pillars, and a side room. */
static void
plan_hall (Thuai6Plot *plot, PbArea inside)
{
  PbArea other;
  PbArea wall = divide (plot, &inside, &other);
  PbArea pillars = thuai6_plot_grow (
    inside.cols * inside.rows > other.cols * other.rows ? inside : other, -1);

  for (int row = 0; row < 2; row++)
    for (int col = 0; col < 2; col++)
      thuai6_plot_put (
        plot,
        (PbCell){ pillars.col + col * (pillars.cols - 1), pillars.row + row * (pillars.rows - 1) },
        THUAI6_WALL);
  add_opening (plot, wall, THUAI6_LAND);
  add_opening (plot, wall, THUAI6_WINDOW);
}

/* A corridor around an overgrown yard. */
static void
plan_cloister (Thuai6Plot *plot, PbArea inside)
{
  PbArea yard = thuai6_plot_grow (inside, MIN (inside.cols, inside.rows) >= 9 ? -2 : -1);
  int side = pb_rng_below (&plot->rng, 4);

  add_shell (plot, yard);
  add_opening (plot, thuai6_plot_get_side (yard, side), THUAI6_LAND);
  add_opening (plot, thuai6_plot_get_side (yard, side + 2), THUAI6_WINDOW);
  thuai6_plot_fill (plot, thuai6_plot_grow (yard, -1), THUAI6_GRASS);
}

gboolean
thuai6_plot_add_building (Thuai6Plot *plot, int number, PbArea *area)
{
  static void (*const plans[]) (Thuai6Plot *, PbArea) = { plan_classrooms, plan_hall,
                                                          plan_cloister };
  int first_door = number * thuai6_plot_count_copies (plot);
  int largest = MAX_BUILDING_SIDE;
  int front;

  do
    {
      if (largest < MIN_BUILDING_SIDE)
        return FALSE;
      area->cols = pb_rng_between (&plot->rng, MIN_BUILDING_SIDE, largest);
      area->rows = pb_rng_between (&plot->rng, MIN_BUILDING_SIDE, largest);
      largest--;
    }
  while (!thuai6_plot_find_site (plot, area, LANE));

  add_shell (plot, *area);
  plans[number % G_N_ELEMENTS (plans)](plot, thuai6_plot_grow (*area, -1));

  front = pb_rng_below (&plot->rng, 2);
  for (int side = front; side < 4; side += 2)
    {
      pierce (plot, thuai6_plot_get_side (*area, side), THUAI6_DOOR3 + first_door % N_DOOR_KINDS,
              THUAI6_DOOR3 + (first_door + 1) % N_DOOR_KINDS);
      add_opening (plot, thuai6_plot_get_side (*area, side + 1), THUAI6_WINDOW);
    }
  return TRUE;
}

/* In the map's own digits. */
static const char *const shapes[][MAX_SHAPE_ROWS + 1] = {
  { "66B666" },
  { "666B66", "677000", "670000" },
  { "6666", "6770", "6700", "6000" },
  { "66666", "07670", "00600" },
  { "6B660", "00060", "00066" },
  { "66B66", "00000", "00000", "66066" },
  { "66B66", "60076", "60006", "00006", "00666" },
  { "667", "667", "770" },
};

void
thuai6_plot_add_loose_wall (Thuai6Plot *plot)
{
  const char *const *shape = shapes[pb_rng_below (&plot->rng, G_N_ELEMENTS (shapes))];
  int cols = (int) strlen (shape[0]);
  int rows = (int) g_strv_length ((char **) shape);
  gboolean is_turned = pb_rng_below (&plot->rng, 2);
  PbFlip flip = pb_rng_below (&plot->rng, 4);
  PbArea area = { .cols = is_turned ? rows : cols, .rows = is_turned ? cols : rows };

  if (!thuai6_plot_find_site (plot, &area, LANE) && !thuai6_plot_find_site (plot, &area, 1))
    return;

  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      {
        PbCell cell = { area.col + (is_turned ? row : col), area.row + (is_turned ? col : row) };

        thuai6_plot_put (plot, pb_transform_apply (pb_transform_flip (area, flip), cell),
                         g_ascii_xdigit_value (shape[row][col]));
      }
}
