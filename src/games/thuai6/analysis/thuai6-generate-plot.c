#include "thuai6-generate-plot.h"

#define N_SITE_TRIES 60

const PbCell thuai6_ring[] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                               { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };

void
thuai6_plot_init (Thuai6Plot *plot, PbFlip symmetry, guint64 seed)
{
  *plot = (Thuai6Plot){ .symmetry = symmetry, .rng = { seed } };
  thuai6_plot_fill (plot, THUAI6_BOARD, THUAI6_WALL);
  thuai6_plot_fill (plot, THUAI6_GROUNDS, THUAI6_LAND);
}

PbCell
thuai6_plot_get_twin (const Thuai6Plot *plot, PbCell cell)
{
  return pb_transform_apply (pb_transform_flip (THUAI6_BOARD, plot->symmetry), cell);
}

PbCell
thuai6_plot_pick_cell (Thuai6Plot *plot, PbArea area)
{
  int col = area.col + pb_rng_below (&plot->rng, area.cols);

  return (PbCell){ col, area.row + pb_rng_below (&plot->rng, area.rows) };
}

void
thuai6_plot_put (Thuai6Plot *plot, PbCell cell, Thuai6Code code)
{
  PbCell twin = thuai6_plot_get_twin (plot, cell);

  plot->map.codes[twin.row][twin.col] = code;
  plot->map.codes[cell.row][cell.col] = code;
}

void
thuai6_plot_fill (Thuai6Plot *plot, PbArea area, Thuai6Code code)
{
  PB_FOR_EACH_CELL (cell, area)
    thuai6_plot_put (plot, cell, code);
}

void
thuai6_plot_claim (Thuai6Plot *plot, PbArea area)
{
  PB_FOR_EACH_CELL (cell, area)
    {
      PbCell twin = thuai6_plot_get_twin (plot, cell);

      plot->claimed[cell.row][cell.col] = plot->claimed[twin.row][twin.col] = TRUE;
    }
}

static gboolean
is_free (const Thuai6Plot *plot, PbArea area, int margin)
{
  PbArea around = thuai6_plot_grow (area, margin);

  PB_FOR_EACH_CELL (cell, around)
    if (plot->claimed[cell.row][cell.col]
        || (plot->symmetry != PB_FLIP_NONE
            && pb_area_contains (area, thuai6_plot_get_twin (plot, cell))))
      return FALSE;
  return TRUE;
}

gboolean
thuai6_plot_find_site (Thuai6Plot *plot, PbArea *area, int margin)
{
  PbArea corners = thuai6_plot_grow (THUAI6_BOARD, -1 - margin);

  corners.cols -= area->cols - 1;
  corners.rows -= area->rows - 1;
  for (int i = 0; i < N_SITE_TRIES; i++)
    {
      PbCell corner = thuai6_plot_pick_cell (plot, corners);

      area->col = corner.col;
      area->row = corner.row;
      if (is_free (plot, *area, margin))
        {
          thuai6_plot_claim (plot, *area);
          return TRUE;
        }
    }
  return FALSE;
}

PbArea
thuai6_plot_get_side (PbArea area, int direction)
{
  PbCell step = pb_directions[direction % 4];

  if (step.col != 0)
    return (PbArea){ area.col + (step.col > 0 ? area.cols - 1 : 0), area.row, 1, area.rows };
  return (PbArea){ area.col, area.row + (step.row > 0 ? area.rows - 1 : 0), area.cols, 1 };
}

gboolean
thuai6_plot_suits (const Thuai6Plot *plot, PbCell cell, Thuai6Code code)
{
  int n_stretches = 0;
  int n_walls = 0;

  if (thuai6_map_get (&plot->map, cell) != THUAI6_LAND
      || (thuai6_is_spawn (code) && plot->claimed[cell.row][cell.col]))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (thuai6_ring); i++)
    {
      Thuai6Code near = thuai6_map_get (&plot->map, pb_cell_add (cell, thuai6_ring[i]));
      Thuai6Code next = thuai6_map_get (
        &plot->map, pb_cell_add (cell, thuai6_ring[(i + 1) % G_N_ELEMENTS (thuai6_ring)]));

      if (near != THUAI6_LAND && near != THUAI6_GRASS && near != THUAI6_WALL)
        return FALSE;
      n_walls += near == THUAI6_WALL;
      n_stretches += near == THUAI6_WALL && next != THUAI6_WALL;
    }
  return code == THUAI6_CHEST ? n_stretches == 1 && n_walls >= 3 : n_walls == 0;
}

void
thuai6_plot_add_tuft (Thuai6Plot *plot, PbCell centre)
{
  int radius_squared = pb_rng_between (&plot->rng, 1, 5);

  for (int down = -2; down <= 2; down++)
    for (int across = -2; across <= 2; across++)
      {
        PbCell cell = { centre.col + across, centre.row + down };

        if (down * down + across * across <= radius_squared
            && thuai6_map_get (&plot->map, cell) == THUAI6_LAND
            && thuai6_map_get (&plot->map, thuai6_plot_get_twin (plot, cell)) == THUAI6_LAND
            && !plot->claimed[cell.row][cell.col])
          thuai6_plot_put (plot, cell, THUAI6_GRASS);
      }
}
