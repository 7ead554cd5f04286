#include "thuai6-generate-plot.h"

#define N_SITE_TRIES 60

static const PbArea board = { 0, 0, THUAI6_SIDE, THUAI6_SIDE };

void
thuai6_plot_init (Thuai6Plot *plot, PbFlip symmetry, guint64 seed)
{
  *plot = (Thuai6Plot){ .symmetry = symmetry, .rng = { seed } };
  thuai6_plot_fill (plot, board, THUAI6_WALL);
  thuai6_plot_fill (plot, thuai6_plot_grow (board, -1), THUAI6_LAND);
}

PbCell
thuai6_plot_get_twin (const Thuai6Plot *plot, PbCell cell)
{
  return pb_transform_apply (pb_transform_flip (board, plot->symmetry), cell);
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
  for (int row = area.row; row < area.row + area.rows; row++)
    for (int col = area.col; col < area.col + area.cols; col++)
      thuai6_plot_put (plot, (PbCell){ col, row }, code);
}

void
thuai6_plot_claim (Thuai6Plot *plot, PbArea area)
{
  for (int row = area.row; row < area.row + area.rows; row++)
    for (int col = area.col; col < area.col + area.cols; col++)
      {
        PbCell twin = thuai6_plot_get_twin (plot, (PbCell){ col, row });

        plot->claimed[row][col] = plot->claimed[twin.row][twin.col] = TRUE;
      }
}

static gboolean
is_free (const Thuai6Plot *plot, PbArea area, int margin)
{
  PbArea around = thuai6_plot_grow (area, margin);

  for (PbCell cell = { .row = around.row }; cell.row < around.row + around.rows; cell.row++)
    for (cell.col = around.col; cell.col < around.col + around.cols; cell.col++)
      if (plot->claimed[cell.row][cell.col]
          || (plot->symmetry != PB_FLIP_NONE
              && pb_area_contains (area, thuai6_plot_get_twin (plot, cell))))
        return FALSE;
  return TRUE;
}

gboolean
thuai6_plot_find_site (Thuai6Plot *plot, PbArea *area, int margin)
{
  PbArea corners = thuai6_plot_grow (board, -1 - margin);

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
