#include "path-compare.h"

#include <string.h>

#define N_SYMMETRIES 8
/* Beside the bits of PbFlip: exchanges columns and rows. */
#define TRANSPOSE 4

/* What a cell holds. Together these give the lines, whatever their order. */
typedef enum
{
  MARK_EMPTY,
  MARK_HEAD,
  MARK_STEP, /* plus the index in pb_directions of the way to the line's next cell */
} Mark;

static PbCell
reflect (const PathLevel *level, int symmetry, PbCell cell)
{
  cell = pb_transform_apply (
    pb_transform_flip (path_level_board (level), (PbFlip) (symmetry & ~TRANSPOSE)), cell);
  return symmetry & TRANSPOSE ? (PbCell){ cell.row, cell.col } : cell;
}

static guint8
mark_step (PbCell from, PbCell to)
{
  for (int i = 0; i < 4; i++)
    if (pb_cell_equal (pb_cell_add (from, pb_directions[i]), to))
      return MARK_STEP + i;
  return MARK_HEAD;
}

/* A Mark for each cell of the board's image under @symmetry, row by row. */
static guint8 *
mark_cells (const PathLevel *level, int symmetry)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  guint8 *marks = g_malloc0_n (level->rows, level->cols);
  int cols = symmetry & TRANSPOSE ? level->rows : level->cols;

  for (int index = 0; index < path_level_length (level); index++)
    {
      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      for (guint i = 0; i < cells->len; i++)
        {
          PbCell cell = g_array_index (cells, PbCell, i);
          PbCell next = g_array_index (cells, PbCell, MIN (i + 1, cells->len - 1));
          PbCell image = reflect (level, symmetry, cell);

          if (pb_area_contains (path_level_board (level), cell))
            marks[image.row * cols + image.col] = mark_step (image,
                                                             reflect (level, symmetry, next));
        }
    }
  return marks;
}

/* The least of the board's images that stand upright. */
void
path_fingerprint (gconstpointer body, GByteArray *bytes)
{
  const PathLevel *level = body;
  guint8 size[] = { MIN (level->cols, level->rows), MAX (level->cols, level->rows) };
  guint n_cells = level->cols * level->rows;
  g_autofree guint8 *least = NULL;

  if (path_level_length (level) == 0)
    return;

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++)
    if ((symmetry & TRANSPOSE ? level->rows : level->cols) == size[0])
      {
        g_autofree guint8 *marks = mark_cells (level, symmetry);

        if (least == NULL || memcmp (marks, least, n_cells) < 0)
          {
            g_free (least);
            least = g_steal_pointer (&marks);
          }
      }

  g_byte_array_append (bytes, size, sizeof size);
  g_byte_array_append (bytes, least, n_cells);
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
  const PathLevel *a = before;
  const PathLevel *b = after;
  g_autofree guint8 *marks_a = mark_cells (a, 0);
  g_autofree guint8 *marks_b = mark_cells (b, 0);

  for (int row = 0; row < MAX (a->rows, b->rows); row++)
    for (int col = 0; col < MAX (a->cols, b->cols); col++)
      {
        PbCell cell = { col, row };
        gboolean in_a = pb_area_contains (path_level_board (a), cell);
        gboolean in_b = pb_area_contains (path_level_board (b), cell);
        gboolean differs = in_a != in_b;

        if (in_a && in_b)
          differs = marks_a[path_level_offset (a, cell)] != marks_b[path_level_offset (b, cell)]
                    || g_strcmp0 (color_at (a, cell), color_at (b, cell)) != 0
                    || path_level_in_shape (a, cell) != path_level_in_shape (b, cell);
        if (differs)
          g_array_append_val (cells, cell);
      }
}
