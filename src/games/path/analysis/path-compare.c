#include "path-analysis.h"

#include "path-level.h"
#include <string.h>

/* The values of PATH_LAYER_LINES. Together they give the lines, whatever their order. */
typedef enum
{
  MARK_EMPTY,
  MARK_STEP, /* plus the index in pb_directions of the way to the line's next cell */
  MARK_HEAD = MARK_STEP + 4,
  MARK_RECOLORED, /* in one of two levels that are compared */
} Mark;

static Mark
mark_step (PbCell from, PbCell to)
{
  for (int i = 0; i < 4; i++)
    if (pb_cell_equal (pb_cell_add (from, pb_directions[i]), to))
      return MARK_STEP + i;
  return MARK_HEAD;
}

/* The level's grid with its lines, and with the shape even if that is the whole board. */
static PbGrid
draw_layout (const PathLevel *level)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  PbGrid layout = pb_grid_copy (&level->grid);

  if (!level->has_mask)
    memset (pb_grid_plane (&layout, PATH_LAYER_MASK), TRUE, (gsize) layout.cols * layout.rows);

  for (int index = 0; index < path_level_length (level); index++)
    {
      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      for (guint i = 0; i < cells->len; i++)
        {
          PbCell cell = g_array_index (cells, PbCell, i);
          PbCell next = g_array_index (cells, PbCell, MIN (i + 1, cells->len - 1));

          pb_grid_set (&layout, PATH_LAYER_LINES, cell, mark_step (cell, next));
        }
    }
  return layout;
}

void
path_fingerprint (gconstpointer body, GByteArray *bytes)
{
  g_auto (PbGrid) layout = draw_layout (body);

  if (path_level_length (body) > 0)
    pb_grid_fingerprint (&layout, PB_GRID_TURNED, bytes);
}

static const char *
color_at (const PathLevel *level, PbCell cell)
{
  int index = path_level_owner (level, cell);

  return index != PATH_NONE ? path_level_line (level, index)->color : NULL;
}

void
path_compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  g_auto (PbGrid) a = draw_layout (before);
  g_auto (PbGrid) b = draw_layout (after);

  PB_FOR_EACH_CELL (cell, pb_grid_area (&b))
    if (g_strcmp0 (color_at (before, cell), color_at (after, cell)) != 0)
      pb_grid_set (&b, PATH_LAYER_LINES, cell, MARK_RECOLORED);
  pb_grid_diff (&a, &b, cells);
}
