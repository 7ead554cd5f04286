#include "pb-geometry.h"

#include <string.h>

const PbCell pb_directions[4] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

char *
pb_cell_name (PbCell cell)
{
  return g_strdup_printf ("r%dc%d", cell.row + 1, cell.col + 1);
}

static gboolean
parse_coordinate (const char **text, char letter, int *index)
{
  gsize n_digits;

  if (g_ascii_tolower (**text) != letter)
    return FALSE;

  n_digits = strspn (*text + 1, "0123456789");
  if (n_digits == 0 || n_digits > 4)
    return FALSE;

  *index = (int) g_ascii_strtoll (*text + 1, NULL, 10) - 1;
  *text += 1 + n_digits;
  return *index >= 0;
}

gboolean
pb_cell_parse (const char *name, PbCell *cell)
{
  return parse_coordinate (&name, 'r', &cell->row) && parse_coordinate (&name, 'c', &cell->col)
         && *name == '\0';
}

GArray *
pb_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PbCell));
}

gboolean
pb_cells_equal (const GArray *a, const GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (PbCell)) == 0);
}

void
pb_cells_append_walk (GArray *cells, PbCell from, PbCell to)
{
  PbCell step = pb_cell_direction (from, to);
  int cols = ABS (to.col - from.col);
  int rows = ABS (to.row - from.row);

  for (int across = 0, down = 0; across < cols || down < rows;)
    {
      /* Cross whichever cell border the straight line meets first. */
      if ((2 * across + 1) * rows <= (2 * down + 1) * cols)
        {
          from.col += step.col;
          across++;
        }
      else
        {
          from.row += step.row;
          down++;
        }
      g_array_append_val (cells, from);
    }
}

void
pb_cells_reverse (GArray *cells)
{
  for (guint i = 0; i < cells->len / 2; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      g_array_index (cells, PbCell, i) = g_array_index (cells, PbCell, cells->len - 1 - i);
      g_array_index (cells, PbCell, cells->len - 1 - i) = cell;
    }
}

PbArea
pb_cells_bounds (const GArray *cells)
{
  PbCell low = { G_MAXINT, G_MAXINT };
  PbCell high = { G_MININT, G_MININT };

  if (cells->len == 0)
    return (PbArea){ 0 };

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      low = (PbCell){ MIN (low.col, cell.col), MIN (low.row, cell.row) };
      high = (PbCell){ MAX (high.col, cell.col), MAX (high.row, cell.row) };
    }
  return pb_area_between (low, high);
}

PbArea
pb_area_between (PbCell a, PbCell b)
{
  return (PbArea){ MIN (a.col, b.col), MIN (a.row, b.row), ABS (a.col - b.col) + 1,
                   ABS (a.row - b.row) + 1 };
}

PbCell
pb_area_clamp (PbArea area, PbCell cell)
{
  return (PbCell){ CLAMP (cell.col, area.col, area.col + area.cols - 1),
                   CLAMP (cell.row, area.row, area.row + area.rows - 1) };
}

PbCell
pb_area_limit_shift (PbArea outer, PbArea inner, PbCell shift)
{
  int most_right = outer.col + outer.cols - inner.col - inner.cols;
  int most_down = outer.row + outer.rows - inner.row - inner.rows;

  return (PbCell){ MAX (MIN (shift.col, most_right), outer.col - inner.col),
                   MAX (MIN (shift.row, most_down), outer.row - inner.row) };
}

PbTransform
pb_transform_flip (PbArea area, PbFlip flip)
{
  return (PbTransform){
    .flip = flip,
    .shift.col = flip & PB_FLIP_HORIZONTAL ? 2 * area.col + area.cols - 1 : 0,
    .shift.row = flip & PB_FLIP_VERTICAL ? 2 * area.row + area.rows - 1 : 0,
  };
}

PbCell
pb_transform_apply (PbTransform transform, PbCell cell)
{
  if (transform.transposes)
    cell = (PbCell){ cell.row, cell.col };
  if (transform.flip & PB_FLIP_HORIZONTAL)
    cell.col = -cell.col;
  if (transform.flip & PB_FLIP_VERTICAL)
    cell.row = -cell.row;
  return pb_cell_add (cell, transform.shift);
}
