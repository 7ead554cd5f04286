#include "path-shape.h"

#include <string.h>

int
path_shape_count (const PathLevel *level, PbArea area)
{
  int count = 0;

  PB_FOR_EACH_CELL (cell, area)
    count += path_level_in_shape (level, cell);
  return count;
}

void
path_shape_set (PathLevel *level, PbCell cell, gboolean is_inside)
{
  if (!pb_area_contains (path_level_board (level), cell))
    return;

  level->has_mask = TRUE;
  pb_grid_set (&level->grid, PATH_LAYER_MASK, cell, is_inside != FALSE);
}

void
path_shape_drop_if_empty (PathLevel *level)
{
  level->has_mask = pb_grid_count (&level->grid, PATH_LAYER_MASK, NULL) > 0;
}

static int
get_pixel (const PbSilhouette *silhouette, int x, int y)
{
  return silhouette->pixels[(gsize) y * silhouette->width + x];
}

/* The pixels around the figure; empty if there is none. */
static PbArea
find_figure (const PbSilhouette *silhouette)
{
  PbCell low = { G_MAXINT, G_MAXINT };
  PbCell high = { -1, -1 };

  for (int y = 0; y < silhouette->height; y++)
    for (int x = 0; x < silhouette->width; x++)
      if (get_pixel (silhouette, x, y) != 0)
        {
          low = (PbCell){ MIN (low.col, x), MIN (low.row, y) };
          high = (PbCell){ MAX (high.col, x), y };
        }
  return high.row >= 0 ? pb_area_between (low, high) : (PbArea){ 0 };
}

/* The commonest tint in @cell when @figure is spread over @frame; 0 if it covers less than half. */
static int
sample (const PbSilhouette *silhouette, PbArea figure, PbArea frame, PbCell cell)
{
  int left = cell.col * figure.cols / frame.cols;
  int top = cell.row * figure.rows / frame.rows;
  int right = MAX (left + 1, (cell.col + 1) * figure.cols / frame.cols);
  int bottom = MAX (top + 1, (cell.row + 1) * figure.rows / frame.rows);
  int counts[PB_MAX_TINTS + 1] = { 0 };
  int tint = 1;

  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      counts[get_pixel (silhouette, figure.col + x, figure.row + y)]++;
  for (int other = 2; other <= PB_MAX_TINTS; other++)
    if (counts[other] > counts[tint])
      tint = other;
  return 2 * counts[0] <= (right - left) * (bottom - top) ? tint : 0;
}

guint8 *
path_shape_fit (PathLevel *level, const PbSilhouette *silhouette)
{
  PbArea figure = find_figure (silhouette);
  PbArea frame = path_level_board (level);
  guint8 *tints = g_malloc0 ((gsize) level->cols * level->rows);

  level->has_mask = TRUE;
  memset (pb_grid_plane (&level->grid, PATH_LAYER_MASK), 0, (gsize) level->cols * level->rows);
  if (figure.cols == 0)
    return tints;

  if (figure.cols * frame.rows > figure.rows * frame.cols)
    frame.rows = MAX (1, (figure.rows * frame.cols + figure.cols / 2) / figure.cols);
  else
    frame.cols = MAX (1, (figure.cols * frame.rows + figure.rows / 2) / figure.rows);
  frame.col = (level->cols - frame.cols) / 2;
  frame.row = (level->rows - frame.rows) / 2;

  PB_FOR_EACH_CELL (cell, frame)
    {
      int tint = sample (silhouette, figure, frame,
                         (PbCell){ cell.col - frame.col, cell.row - frame.row });

      tints[path_level_offset (level, cell)] = (guint8) tint;
      path_shape_set (level, cell, tint != 0);
    }
  return tints;
}
