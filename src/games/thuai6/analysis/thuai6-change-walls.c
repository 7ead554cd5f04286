/* Changes to walls, and to the windows and doors in them. */

#include "thuai6-change.h"

/* The cells of wall that an opening leaves to either side, and that a shortened wall keeps. */
#define PIER 2
/* The open cells that a lengthened wall leaves around its end. */
#define LANE 2
#define MIN_STRETCH 2
#define MAX_STRETCH 3
#define MAX_SLIDE 6

static const PbCell right = { 1, 0 };
static const PbCell down = { 0, 1 };

static PbCell
advance (PbCell cell, PbCell step, int n_steps)
{
  return (PbCell){ cell.col + n_steps * step.col, cell.row + n_steps * step.row };
}

static PbCell
turn (PbCell step)
{
  return (PbCell){ step.row, step.col };
}

static gboolean
is_wall (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_map_get (&plot->map, cell) == THUAI6_WALL;
}

static gboolean
is_open (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_map_get (&plot->map, cell) == THUAI6_LAND
         || thuai6_map_get (&plot->map, cell) == THUAI6_GRASS;
}

static gboolean
is_window (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_map_get (&plot->map, cell) == THUAI6_WINDOW;
}

static gboolean
is_door (const Thuai6Plot *plot, PbCell cell)
{
  return thuai6_is_door (thuai6_map_get (&plot->map, cell));
}

static gboolean
is_opening (const Thuai6Plot *plot, PbCell cell)
{
  return is_window (plot, cell) || is_door (plot, cell);
}

/* Whether there is open ground on both sides of a line that runs @along through @cell. */
static gboolean
stands_free (const Thuai6Plot *plot, PbCell cell, PbCell along)
{
  return is_open (plot, pb_cell_add (cell, turn (along)))
         && is_open (plot, pb_cell_subtract (cell, turn (along)));
}

static gboolean
can_pierce_along (const Thuai6Plot *plot, PbCell cell, PbCell along)
{
  for (int i = -PIER; i <= PIER; i++)
    if (!is_wall (plot, advance (cell, along, i)))
      return FALSE;
  return stands_free (plot, cell, along);
}

static gboolean
can_pierce (const Thuai6Plot *plot, PbCell cell)
{
  return can_pierce_along (plot, cell, right) || can_pierce_along (plot, cell, down);
}

static gboolean
replace (Thuai6Plot *plot, gboolean (*fits) (const Thuai6Plot *, PbCell), Thuai6Code code)
{
  PbCell cell;

  if (!thuai6_plot_pick_fitting (plot, fits, &cell))
    return FALSE;

  thuai6_plot_put (plot, cell, code);
  return TRUE;
}

gboolean
thuai6_open_window (Thuai6Plot *plot)
{
  return replace (plot, can_pierce, THUAI6_WINDOW);
}

gboolean
thuai6_close_window (Thuai6Plot *plot)
{
  return replace (plot, is_window, THUAI6_WALL);
}

gboolean
thuai6_open_door (Thuai6Plot *plot)
{
  Thuai6Map walls = { 0 };
  PbGrid grid = thuai6_map_as_grid (&walls);
  PbCell cell;

  if (!thuai6_plot_pick_fitting (plot, can_pierce, &cell))
    return FALSE;

  /* The building is what hangs together with the cell. */
  PB_FOR_EACH_CELL (other, THUAI6_BOARD)
    pb_grid_set (&grid, 0, other,
                 is_wall (plot, other) || is_opening (plot, other) ? THUAI6_WALL : THUAI6_LAND);
  pb_grid_fill (&grid, 0, cell, THUAI6_WINDOW);

  PB_FOR_EACH_CELL (other, THUAI6_BOARD)
    if (is_door (plot, other) && thuai6_map_get (&walls, other) == THUAI6_WINDOW)
      {
        thuai6_plot_put (plot, cell, thuai6_map_get (&plot->map, other));
        return TRUE;
      }
  return FALSE;
}

gboolean
thuai6_close_door (Thuai6Plot *plot)
{
  return replace (plot, is_door, THUAI6_WALL);
}

gboolean
thuai6_move_opening (Thuai6Plot *plot)
{
  PbCell along = pb_directions[pb_rng_below (&plot->rng, G_N_ELEMENTS (pb_directions))];
  int distance = pb_rng_between (&plot->rng, 2, MAX_SLIDE);
  Thuai6Code code;
  PbCell from;

  if (!thuai6_plot_pick_fitting (plot, is_opening, &from))
    return FALSE;

  code = thuai6_map_get (&plot->map, from);
  thuai6_plot_put (plot, from, THUAI6_WALL);
  for (int i = 1; i < distance; i++)
    if (!is_wall (plot, advance (from, along, i)))
      return FALSE;
  if (!can_pierce_along (plot, advance (from, along, distance), along))
    return FALSE;

  thuai6_plot_put (plot, advance (from, along, distance), code);
  return TRUE;
}

/* If a thin wall ends at @cell, sets @onward to the way that it would go on. */
static gboolean
find_onward (const Thuai6Plot *plot, PbCell cell, PbCell *onward)
{
  for (guint i = 0; i < G_N_ELEMENTS (pb_directions) && is_wall (plot, cell); i++)
    {
      *onward = pb_directions[i];
      if (is_wall (plot, pb_cell_subtract (cell, *onward)) && stands_free (plot, cell, *onward)
          && is_open (plot, pb_cell_add (cell, *onward)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_wall_end (const Thuai6Plot *plot, PbCell cell)
{
  PbCell onward;

  return find_onward (plot, cell, &onward);
}

gboolean
thuai6_lengthen_wall (Thuai6Plot *plot)
{
  int length = pb_rng_between (&plot->rng, MIN_STRETCH, MAX_STRETCH);
  PbCell onward;
  PbCell end;

  if (!thuai6_plot_pick_fitting (plot, is_wall_end, &end) || !find_onward (plot, end, &onward))
    return FALSE;

  for (int i = 1; i <= length + LANE; i++)
    for (int aside = -LANE; aside <= LANE; aside++)
      if (!is_open (plot, advance (advance (end, onward, i), turn (onward), aside)))
        return FALSE;

  thuai6_plot_fill (plot, pb_area_between (end, advance (end, onward, length)), THUAI6_WALL);
  return TRUE;
}

gboolean
thuai6_shorten_wall (Thuai6Plot *plot)
{
  int length = pb_rng_between (&plot->rng, MIN_STRETCH, MAX_STRETCH);
  PbCell onward;
  PbCell end;

  if (!thuai6_plot_pick_fitting (plot, is_wall_end, &end) || !find_onward (plot, end, &onward))
    return FALSE;

  for (int i = 0; i < length + PIER; i++)
    if (!is_wall (plot, advance (end, onward, -i))
        || (i < length && !stands_free (plot, advance (end, onward, -i), onward)))
      return FALSE;

  thuai6_plot_fill (plot, pb_area_between (end, advance (end, onward, 1 - length)), THUAI6_LAND);
  return TRUE;
}
