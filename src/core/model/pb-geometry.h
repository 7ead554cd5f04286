/* Cells of a board, and the ways to move them. */

#pragma once

#include <glib.h>

/* Counted from 0, row 0 on top. Cells outside a board are valid values. */
typedef struct
{
  int col;
  int row;
} PbCell;

/* A block of cells, by its top left one. */
typedef struct
{
  int col;
  int row;
  int cols;
  int rows;
} PbArea;

#define PB_MAX_TINTS 8

/* The figure in a picture, reduced to a few colours: its *tints*. */
typedef struct
{
  int width;
  int height;
  const guint8 *pixels; /* row by row: 0 off the figure, or else the number of a tint, from 1 */
  guint32 tints[PB_MAX_TINTS]; /* 0xRRGGBB */
} PbSilhouette;

typedef enum
{
  PB_FLIP_NONE = 0,
  PB_FLIP_HORIZONTAL = 1 << 0, /* exchanges left and right */
  PB_FLIP_VERTICAL = 1 << 1,   /* exchanges top and bottom */
} PbFlip;

/* Exchanges columns and rows if it transposes, then flips about column 0 and row 0, then shifts. */
typedef struct
{
  PbFlip flip;
  PbCell shift;
  gboolean transposes;
} PbTransform;

static inline gboolean
pb_cell_equal (PbCell a, PbCell b)
{
  return a.col == b.col && a.row == b.row;
}

static inline PbCell
pb_cell_add (PbCell a, PbCell b)
{
  return (PbCell){ a.col + b.col, a.row + b.row };
}

static inline PbCell
pb_cell_subtract (PbCell a, PbCell b)
{
  return (PbCell){ a.col - b.col, a.row - b.row };
}

/* Steps from @a to @b along rows and columns. */
static inline int
pb_cell_distance (PbCell a, PbCell b)
{
  return ABS (a.col - b.col) + ABS (a.row - b.row);
}

/* The sign of the way from @from to @to, on each axis. */
static inline PbCell
pb_cell_direction (PbCell from, PbCell to)
{
  return (PbCell){ (to.col > from.col) - (to.col < from.col),
                   (to.row > from.row) - (to.row < from.row) };
}

static inline gboolean
pb_area_contains (PbArea area, PbCell cell)
{
  return cell.col >= area.col && cell.col < area.col + area.cols && cell.row >= area.row
         && cell.row < area.row + area.rows;
}

/* A loop over the cells of @area, row by row. It is two loops, so "break" leaves only the row, and
 * it evaluates @area many times. */
#define PB_FOR_EACH_CELL(cell, area)                                                               \
  for (PbCell cell = { (area).col, (area).row }; (cell).row < (area).row + (area).rows;            \
       (cell).row++)                                                                               \
    for ((cell).col = (area).col; (cell).col < (area).col + (area).cols; (cell).col++)

/* Right, down, left and up. */
extern const PbCell pb_directions[4];

/* "r3c4", counted from 1. */
char *pb_cell_name (PbCell cell);
gboolean pb_cell_parse (const char *name, PbCell *cell);

/* An empty GArray of PbCell. */
GArray *pb_cells_new (void);
gboolean pb_cells_equal (const GArray *a, const GArray *b);
/* Appends the cells after @from up to @to, each sharing an edge with the one before. */
void pb_cells_append_walk (GArray *cells, PbCell from, PbCell to);
void pb_cells_reverse (GArray *cells);
/* The smallest area that holds all of @cells; empty if there are none. */
PbArea pb_cells_bounds (const GArray *cells);

PbArea pb_area_between (PbCell a, PbCell b);
PbCell pb_area_clamp (PbArea area, PbCell cell);
/* The shift nearest to @shift that leaves @inner within @outer, as far as it fits. */
PbCell pb_area_limit_shift (PbArea outer, PbArea inner, PbCell shift);

/* The transform that flips @area onto itself. */
PbTransform pb_transform_flip (PbArea area, PbFlip flip);
PbCell pb_transform_apply (PbTransform transform, PbCell cell);
