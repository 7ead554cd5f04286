/* Changes to what lies between the walls: grass, generators and chests. */

#include "thuai6-change.h"

/* A stroke on a patch of grass covers the cells within this many steps of one point. */
#define BRUSH_RADIUS 4
#define MIN_GRASS_STROKE 3
#define PLANTING_RADIUS 6
#define MIN_MOVE 3
#define MAX_MOVE 9
#define MIN_OBJECT_DISTANCE 6
#define N_PLACES 40

static gboolean
is_grass (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_map_get (&plot->map, cell) == THUAI6_GRASS;
}

static gboolean
is_generator (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_map_get (&plot->map, cell) == THUAI6_GENERATOR;
}

static gboolean
is_chest (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_map_get (&plot->map, cell) == THUAI6_CHEST;
}

static int
count_beside (const Thuai6Map *map, PbCell cell, Thuai6Code code)
{
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (pb_directions); i++)
    count += thuai6_map_get (map, pb_cell_add (cell, pb_directions[i])) == code;
  return count;
}

static PbArea
get_square (PbCell centre, int radius)
{
  return thuai6_plot_grow ((PbArea){ centre.col, centre.row, 1, 1 }, radius);
}

/* Whether @cell is part of a block of two by two that are like it. */
static gboolean
is_broad (const Thuai6Map *map, PbCell cell)
{
  for (guint corner = 1; corner < G_N_ELEMENTS (thuai6_ring); corner += 2)
    {
      PbArea block = pb_area_between (cell, pb_cell_add (cell, thuai6_ring[corner]));
      int n_alike = 0;

      PB_FOR_EACH_CELL (part, block)
        n_alike += thuai6_map_get (map, part) == thuai6_map_get (map, cell);
      if (n_alike == block.cols * block.rows)
        return TRUE;
    }
  return FALSE;
}

/* Moves the edge of a patch by one cell, along a stretch of it: @from gives way to @to. */
static gboolean
move_edge (Thuai6Plot *plot, Thuai6Code from, Thuai6Code to)
{
  const Thuai6Map before = plot->map;
  int n_changed = 0;
  Thuai6Map rough;
  PbCell centre;
  PbArea brush;

  if (!thuai6_plot_pick_fitting (plot, is_grass, &centre))
    return FALSE;

  brush = get_square (centre, BRUSH_RADIUS + 1);
  PB_FOR_EACH_CELL (cell, brush)
    if (pb_area_contains (THUAI6_GROUNDS, cell) && thuai6_map_get (&before, cell) == from
        && count_beside (&before, cell, to) > 0 && pb_cell_distance (cell, centre) <= BRUSH_RADIUS)
      {
        thuai6_plot_put (plot, cell, to);
        n_changed++;
      }

  /* The slivers that this leaves go too. */
  rough = plot->map;
  PB_FOR_EACH_CELL (cell, brush)
    if (pb_area_contains (THUAI6_GROUNDS, cell) && thuai6_map_get (&rough, cell) == from
        && !is_broad (&rough, cell) && (from == THUAI6_GRASS || is_broad (&before, cell)))
      thuai6_plot_put (plot, cell, to);
  return n_changed >= MIN_GRASS_STROKE;
}

gboolean
thuai6_grow_grass (Thuai6Plot *plot)
{
  return move_edge (plot, THUAI6_LAND, THUAI6_GRASS);
}

gboolean
thuai6_trim_grass (Thuai6Plot *plot)
{
  return move_edge (plot, THUAI6_GRASS, THUAI6_LAND);
}

static PbCell
pick_near (Thuai6Plot *plot, PbCell cell, int radius)
{
  return thuai6_plot_pick_cell (plot, get_square (cell, radius));
}

gboolean
thuai6_plant_grass (Thuai6Plot *plot)
{
  PbCell generator;
  PbCell centre;
  PbArea bed;

  if (!thuai6_plot_pick_fitting (plot, is_generator, &generator))
    return FALSE;

  centre = pick_near (plot, generator, PLANTING_RADIUS);
  bed = get_square (centre, 2);
  PB_FOR_EACH_CELL (cell, bed)
    if (thuai6_map_get (&plot->map, cell) != THUAI6_LAND)
      return FALSE;

  thuai6_plot_add_tuft (plot, centre);
  return TRUE;
}

/* The steps from @cell to the nearest @code, and to all of them together. */
static int
measure_distances (const Thuai6Plot *plot, PbCell cell, Thuai6Code code, int *nearest)
{
  int sum = 0;

  *nearest = G_MAXINT;
  PB_FOR_EACH_CELL (other, THUAI6_BOARD)
    if (thuai6_map_get (&plot->map, other) == code)
      {
        sum += pb_cell_distance (cell, other);
        *nearest = MIN (*nearest, pb_cell_distance (cell, other));
      }
  return sum;
}

/* Moves the object at @from to a suitable cell nearby: with @outwards 1 to one that lies farther
 * from its like, with -1 nearer, and with 0 to any. */
static gboolean
move_object (Thuai6Plot *plot, PbCell from, int outwards)
{
  Thuai6Code code = thuai6_map_get (&plot->map, from);
  int nearest;
  int spread;

  thuai6_plot_put (plot, from, THUAI6_LAND);
  if (count_beside (&plot->map, from, THUAI6_LAND) == 0)
    thuai6_plot_put (plot, from, THUAI6_GRASS);
  spread = measure_distances (plot, from, code, &nearest);

  for (int i = 0; i < N_PLACES; i++)
    {
      PbCell to = pick_near (plot, from, MAX_MOVE);
      int distance = pb_cell_distance (from, to);

      if (distance >= MIN_MOVE && distance <= MAX_MOVE && thuai6_plot_suits (plot, to, code)
          && outwards * (measure_distances (plot, to, code, &nearest) - spread) >= ABS (outwards)
          && nearest >= MIN_OBJECT_DISTANCE)
        {
          thuai6_plot_put (plot, to, code);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
thuai6_move_generator_out (Thuai6Plot *plot)
{
  PbCell cell;

  return thuai6_plot_pick_fitting (plot, is_generator, &cell) && move_object (plot, cell, 1);
}

gboolean
thuai6_move_generator_in (Thuai6Plot *plot)
{
  PbCell cell;

  return thuai6_plot_pick_fitting (plot, is_generator, &cell) && move_object (plot, cell, -1);
}

gboolean
thuai6_move_chest (Thuai6Plot *plot)
{
  PbCell cell;

  return thuai6_plot_pick_fitting (plot, is_chest, &cell) && move_object (plot, cell, 0);
}
