/* A grid of cells in layers, with a small number for each cell of each layer.
 *
 * A game declares its layers once, in an array of PbGridLayer. Flipping, turning, resizing,
 * comparing and the fingerprint follow from that, as do the rows of text in pb-grid-text.h and the
 * tools in pb-cell-tools.h. Rules that want their cells packed otherwise prepare that from a grid.
 */

#pragma once

#include "pb-param.h"

#define PB_GRID_MAX_LAYERS 12

/* What the cells of a layer hold. A layer of numbers has two symbols: the blank, and one that
 * stands for 1 to 255. It has no rows in a level's data, where its game lists it. */
typedef enum
{
  PB_GRID_SYMBOLS,
  PB_GRID_AMOUNTS,
  PB_GRID_LABELS, /* numbers that only say which cells of all such layers belong together */
} PbGridValues;

/* An array of these ends with NULL symbols. The first is the board itself, on which the others lie.
 * All else is optional. The strings after @names list some of the layer's symbols. */
typedef struct
{
  const char *key;     /* of its rows in a level's data; without one, it is not read or written */
  const char *symbols; /* a character for each value; the first, for 0, is the blank */
  const char *const *names; /* by value, its entry in the palette, if that is not its symbol */
  PbGridValues values;

  const char *colors;     /* exchanging these, of which none is the blank, makes no new layout */
  const char *directions; /* in fours that point right, down, left and up: ">v<^", or "-|-|" */
  const char *mirrored;   /* in pairs that change places when left and right do */
  const char *unique;     /* a level has each of these once, so painting one moves it */

  const char *lies_on;  /* the symbols of the first layer that it can be painted on; NULL for all */
  int height;           /* greater is nearer to the eye; of equals, the later layer is */
  gboolean is_cosmetic; /* it is no part of the fingerprint */

  /* Records, in the game's own words, why @text is not a row of @cols cells. Its first @n_good
   * characters are symbols. */
  void (*fail_row) (const PbReader *row, const char *text, int n_good, int cols);
} PbGridLayer;

/* What an entry of a palette stands for. */
typedef struct
{
  int layer;
  int value;
} PbPaint;

/* All that is in one cell, by layer. Zeroed, it is blank. */
typedef struct
{
  guint8 values[PB_GRID_MAX_LAYERS];
} PbStack;

typedef struct
{
  const PbGridLayer *layers;
  int n_layers;
  int cols;
  int rows;
  guint8 *cells; /* layer by layer, and each row by row */
} PbGrid;

/* The images of a layout that count as the same one, and how many they are. */
typedef enum
{
  PB_GRID_MIRRORED = 2, /* left and right may change places */
  PB_GRID_TURNED = 8,   /* every mirroring and rotation */
} PbGridImages;

/* Layers and stacks */

int pb_grid_layers_length (const PbGridLayer *layers);
/* Whether the symbol of @value is among @some, which may be NULL for none. */
gboolean pb_grid_layer_is_among (const PbGridLayer *layer, int value, const char *some);
/* The index of @value in @palette, or -1. */
int pb_grid_layer_find_entry (const PbGridLayer *layer, int value, const PbChoice *palette);
/* One of @layers must have a value of that @name. */
PbPaint pb_paint_find (const PbGridLayer *layers, const char *name);

/* Keeps what can stay with @value. A value that has nothing to lie on changes nothing. */
PbStack pb_stack_paint (const PbGridLayer *layers, PbStack stack, int layer, int value);
/* The highest layer that is not blank, or the first. */
int pb_stack_get_top (const PbGridLayer *layers, PbStack stack);
/* What has a direction, pointing where it does after @transform. */
PbStack pb_stack_transform (const PbGridLayer *layers, PbStack stack, PbTransform transform);

/* Grids. Those that are returned need pb_grid_clear(), but for that of pb_grid_wrap(). */

/* All blank. */
PbGrid pb_grid_new (const PbGridLayer *layers, int cols, int rows);
/* A grid that works on @cells, which stay the caller's. It may change them only if the caller may.
 */
PbGrid pb_grid_wrap (const PbGridLayer *layers, int cols, int rows, const guint8 *cells);
PbGrid pb_grid_copy (const PbGrid *grid);
void pb_grid_clear (PbGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PbGrid, pb_grid_clear)

static inline PbArea
pb_grid_area (const PbGrid *grid)
{
  return (PbArea){ 0, 0, grid->cols, grid->rows };
}

/* The cells of one layer, row by row. */
static inline guint8 *
pb_grid_plane (const PbGrid *grid, int layer)
{
  return grid->cells + (gsize) layer * grid->cols * grid->rows;
}

/* Beyond the grid, all is blank. */
static inline int
pb_grid_get (const PbGrid *grid, int layer, PbCell cell)
{
  return pb_area_contains (pb_grid_area (grid), cell)
           ? pb_grid_plane (grid, layer)[cell.row * grid->cols + cell.col]
           : 0;
}

/* Does nothing beyond the grid. */
static inline void
pb_grid_set (PbGrid *grid, int layer, PbCell cell, int value)
{
  if (pb_area_contains (pb_grid_area (grid), cell))
    pb_grid_plane (grid, layer)[cell.row * grid->cols + cell.col] = value;
}

PbStack pb_grid_get_stack (const PbGrid *grid, PbCell cell);
/* Nothing unique is lost or doubled: it moves here, changes places with another that is in its
 * way, and keeps its cell as it is against anything else, unless the grid has it twice. */
void pb_grid_set_stack (PbGrid *grid, PbCell cell, PbStack stack);

/* How many cells of @layer hold one of @symbols, or with NULL anything but the blank. */
int pb_grid_count (const PbGrid *grid, int layer, const char *symbols);
gboolean pb_grid_is_blank (const PbGrid *grid);
/* Sets the cells that are joined to @start by edges and have its value. */
void pb_grid_fill (PbGrid *grid, int layer, PbCell start, int value);

/* Moving. Values that have a direction flip and turn with their cells. */

/* Copies the cells of @from that @transform takes to somewhere on @grid, another grid. */
void pb_grid_blit (PbGrid *grid, const PbGrid *from, PbTransform transform);
/* A grid of @area, which is blank where that reaches beyond @grid. */
PbGrid pb_grid_crop (const PbGrid *grid, PbArea area);
/* The image with columns and rows exchanged if it @transposes, and then flipped. With
 * PB_FLIP_HORIZONTAL, that is a quarter turn clockwise. */
PbGrid pb_grid_turn (const PbGrid *grid, gboolean transposes, PbFlip flip);
void pb_grid_flip (PbGrid *grid, PbFlip flip);
/* Makes @grid, which is not a wrapped one, its own crop. Returns the grid as it was. */
PbGrid pb_grid_resize (PbGrid *grid, PbArea area);

/* Comparing grids with the same layers */

gboolean pb_grid_equal (const PbGrid *a, const PbGrid *b);
/* Appends, row by row, the cells that differ in any layer or that only one of the two has. */
void pb_grid_diff (const PbGrid *a, const PbGrid *b, GArray *cells);
/* Appends bytes that are equal for two grids exactly when one is among the other's @images, in
 * any colours. */
void pb_grid_fingerprint (const PbGrid *grid, PbGridImages images, GByteArray *bytes);

/* Members of a game's tables, for a body that begins with its PbGrid */

PbArea pb_grid_level_get_board (gconstpointer body);
/* If the grid is all that the body writes. */
gboolean pb_grid_level_equal (gconstpointer a, gconstpointer b);
void pb_grid_level_compare (gconstpointer before, gconstpointer after, GArray *cells);
/* Under every mirroring and rotation. A blank grid has none. */
void pb_grid_level_fingerprint (gconstpointer body, GByteArray *bytes);
