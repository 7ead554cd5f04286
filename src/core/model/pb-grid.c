#include "pb-grid.h"

#include "pb-grid-flood.h"

#include <string.h>

#define N_VALUES (G_MAXUINT8 + 1)

typedef struct
{
  PbGrid *grid;
  int layer;
  int old_value;
  int value;
} Fill;

/* Layers and stacks */

int
pb_grid_layers_length (const PbGridLayer *layers)
{
  int length = 0;

  while (layers[length].symbols != NULL)
    length++;
  return length;
}

static int
index_symbol (const PbGridLayer *layer, int value)
{
  return layer->values == PB_GRID_SYMBOLS ? value : MIN (value, 1);
}

/* The place of @value's symbol in @some, or -1. */
static int
find_among (const PbGridLayer *layer, int value, const char *some)
{
  const char *found = some != NULL ? strchr (some, layer->symbols[index_symbol (layer, value)])
                                   : NULL;

  return found != NULL ? (int) (found - some) : -1;
}

static int
value_of (const PbGridLayer *layer, char symbol)
{
  return (int) (strchr (layer->symbols, symbol) - layer->symbols);
}

gboolean
pb_grid_layer_is_among (const PbGridLayer *layer, int value, const char *some)
{
  return find_among (layer, value, some) >= 0;
}

static gboolean
is_named (const PbGridLayer *layer, int value, const char *name)
{
  if (layer->names != NULL)
    return g_strcmp0 (layer->names[value], name) == 0;
  return name[0] == layer->symbols[value] && name[1] == '\0';
}

int
pb_grid_layer_find_entry (const PbGridLayer *layer, int value, const PbChoice *palette)
{
  for (int entry = 0; palette[entry].value != NULL; entry++)
    if (is_named (layer, index_symbol (layer, value), palette[entry].value))
      return entry;
  return -1;
}

PbPaint
pb_paint_find (const PbGridLayer *layers, const char *name)
{
  for (int layer = 0; layers[layer].symbols != NULL; layer++)
    for (int value = 0; layers[layer].symbols[value] != '\0'; value++)
      if (is_named (&layers[layer], value, name))
        return (PbPaint){ layer, value };
  g_return_val_if_reached ((PbPaint){ 0 });
}

static int
transform_value (const PbGridLayer *layer, int value, PbTransform transform)
{
  int direction = find_among (layer, value, layer->directions);
  int twin = find_among (layer, value, layer->mirrored);

  transform.shift = (PbCell){ 0, 0 };
  for (int side = 0; direction >= 0 && side < 4; side++)
    if (pb_cell_equal (pb_transform_apply (transform, pb_directions[direction % 4]),
                       pb_directions[side]))
      return value_of (layer, layer->directions[direction - direction % 4 + side]);

  if (twin >= 0 && transform.flip & PB_FLIP_HORIZONTAL)
    return value_of (layer, layer->mirrored[twin ^ 1]);
  return value;
}

static gboolean
can_lie (const PbGridLayer *layers, PbStack stack, int layer)
{
  return layers[layer].lies_on == NULL
         || pb_grid_layer_is_among (layers, stack.values[0], layers[layer].lies_on);
}

PbStack
pb_stack_paint (const PbGridLayer *layers, PbStack stack, int layer, int value)
{
  if (value == 0 || can_lie (layers, stack, layer))
    stack.values[layer] = value;

  for (int other = 1; layer == 0 && layers[other].symbols != NULL; other++)
    if (!can_lie (layers, stack, other))
      stack.values[other] = 0;
  return stack;
}

int
pb_stack_get_top (const PbGridLayer *layers, PbStack stack)
{
  int top = 0;

  for (int layer = 1; layers[layer].symbols != NULL; layer++)
    if (stack.values[layer] != 0
        && (stack.values[top] == 0 || layers[layer].height >= layers[top].height))
      top = layer;
  return top;
}

PbStack
pb_stack_transform (const PbGridLayer *layers, PbStack stack, PbTransform transform)
{
  for (int layer = 0; layers[layer].symbols != NULL; layer++)
    stack.values[layer] = transform_value (&layers[layer], stack.values[layer], transform);
  return stack;
}

/* Grids */

static gsize
get_size (const PbGrid *grid)
{
  return (gsize) grid->n_layers * grid->cols * grid->rows;
}

PbGrid
pb_grid_wrap (const PbGridLayer *layers, int cols, int rows, const guint8 *cells)
{
  PbGrid grid = { layers, pb_grid_layers_length (layers), cols, rows, (guint8 *) cells };

  g_assert (grid.n_layers <= PB_GRID_MAX_LAYERS);
  return grid;
}

PbGrid
pb_grid_new (const PbGridLayer *layers, int cols, int rows)
{
  PbGrid grid = pb_grid_wrap (layers, cols, rows, NULL);

  grid.cells = g_malloc0 (MAX (get_size (&grid), 1));
  return grid;
}

PbGrid
pb_grid_copy (const PbGrid *grid)
{
  PbGrid copy = pb_grid_new (grid->layers, grid->cols, grid->rows);

  memcpy (copy.cells, grid->cells, get_size (grid));
  return copy;
}

void
pb_grid_clear (PbGrid *grid)
{
  g_clear_pointer (&grid->cells, g_free);
}

PbStack
pb_grid_get_stack (const PbGrid *grid, PbCell cell)
{
  PbStack stack = { 0 };

  for (int layer = 0; layer < grid->n_layers; layer++)
    stack.values[layer] = pb_grid_get (grid, layer, cell);
  return stack;
}

static int
count_value (const PbGrid *grid, int layer, int value)
{
  const guint8 *plane = pb_grid_plane (grid, layer);
  int count = 0;

  for (int i = 0; i < grid->cols * grid->rows; i++)
    count += plane[i] == value;
  return count;
}

static gboolean
is_unique (const PbGrid *grid, int layer, int value)
{
  return pb_grid_layer_is_among (&grid->layers[layer], value, grid->layers[layer].unique);
}

/* Whether @old is the only one of its kind, and @value would take its place. */
static gboolean
displaces (const PbGrid *grid, int layer, int old, int value)
{
  return old != value && is_unique (grid, layer, old) && count_value (grid, layer, old) == 1;
}

/* Takes @value off the grid, and leaves @successor in the first of its places. */
static void
lift (PbGrid *grid, int layer, int value, int successor)
{
  guint8 *plane = pb_grid_plane (grid, layer);

  for (int i = 0; i < grid->cols * grid->rows; i++)
    if (plane[i] == value)
      {
        plane[i] = successor;
        successor = 0;
      }
}

void
pb_grid_set_stack (PbGrid *grid, PbCell cell, PbStack stack)
{
  PbStack old = pb_grid_get_stack (grid, cell);

  if (!pb_area_contains (pb_grid_area (grid), cell))
    return;

  for (int layer = 0; layer < grid->n_layers; layer++)
    if (displaces (grid, layer, old.values[layer], stack.values[layer])
        && (!is_unique (grid, layer, stack.values[layer])
            || count_value (grid, layer, stack.values[layer]) == 0))
      return;

  for (int layer = 0; layer < grid->n_layers; layer++)
    {
      int value = stack.values[layer];

      if (is_unique (grid, layer, value))
        lift (grid, layer, value,
              displaces (grid, layer, old.values[layer], value) ? old.values[layer] : 0);
      pb_grid_set (grid, layer, cell, value);
    }
}

int
pb_grid_count (const PbGrid *grid, int layer, const char *symbols)
{
  int count = 0;

  if (symbols == NULL)
    return grid->cols * grid->rows - count_value (grid, layer, 0);

  for (; *symbols != '\0'; symbols++)
    count += count_value (grid, layer, value_of (&grid->layers[layer], *symbols));
  return count;
}

gboolean
pb_grid_is_blank (const PbGrid *grid)
{
  for (gsize i = 0; i < get_size (grid); i++)
    if (grid->cells[i] != 0)
      return FALSE;
  return TRUE;
}

static gboolean
fill_cell (PbCell *cell, PbCell way, gpointer data)
{
  Fill *fill = data;

  if (!pb_area_contains (pb_grid_area (fill->grid), *cell)
      || pb_grid_get (fill->grid, fill->layer, *cell) != fill->old_value)
    return FALSE;

  pb_grid_set (fill->grid, fill->layer, *cell, fill->value);
  return TRUE;
}

void
pb_grid_fill (PbGrid *grid, int layer, PbCell start, int value)
{
  Fill fill = { grid, layer, pb_grid_get (grid, layer, start), value };
  g_autofree PbFloodSlot *queue = g_new (PbFloodSlot, (gsize) grid->cols * grid->rows);

  if (fill.old_value != value)
    pb_flood (start, PB_FLOOD_EDGES, fill_cell, &fill, queue);
}

/* Moving */

void
pb_grid_blit (PbGrid *grid, const PbGrid *from, PbTransform transform)
{
  PbCell across = pb_cell_subtract (pb_transform_apply (transform, (PbCell){ 1, 0 }),
                                    transform.shift);

  for (int layer = 0; layer < from->n_layers; layer++)
    {
      const guint8 *value = pb_grid_plane (from, layer);
      guint8 images[N_VALUES];

      for (int i = 0; i < N_VALUES; i++)
        images[i] = i;
      for (int i = 0; from->layers[layer].symbols[i] != '\0'; i++)
        images[i] = transform_value (&from->layers[layer], i, transform);

      for (int row = 0; row < from->rows; row++)
        {
          PbCell to = pb_transform_apply (transform, (PbCell){ 0, row });

          for (int col = 0; col < from->cols; col++, to = pb_cell_add (to, across))
            pb_grid_set (grid, layer, to, images[*value++]);
        }
    }
}

PbGrid
pb_grid_crop (const PbGrid *grid, PbArea area)
{
  PbGrid part = pb_grid_new (grid->layers, area.cols, area.rows);

  pb_grid_blit (&part, grid, (PbTransform){ .shift = { -area.col, -area.row } });
  return part;
}

PbGrid
pb_grid_turn (const PbGrid *grid, gboolean transposes, PbFlip flip)
{
  PbGrid image = pb_grid_new (grid->layers, transposes ? grid->rows : grid->cols,
                              transposes ? grid->cols : grid->rows);
  PbTransform transform = pb_transform_flip (pb_grid_area (&image), flip);

  transform.transposes = transposes;
  pb_grid_blit (&image, grid, transform);
  return image;
}

void
pb_grid_flip (PbGrid *grid, PbFlip flip)
{
  g_auto (PbGrid) image = pb_grid_turn (grid, FALSE, flip);

  memcpy (grid->cells, image.cells, get_size (grid));
}

PbGrid
pb_grid_resize (PbGrid *grid, PbArea area)
{
  PbGrid old = *grid;

  *grid = pb_grid_crop (&old, area);
  return old;
}

/* Comparing */

gboolean
pb_grid_equal (const PbGrid *a, const PbGrid *b)
{
  return a->cols == b->cols && a->rows == b->rows && memcmp (a->cells, b->cells, get_size (a)) == 0;
}

void
pb_grid_diff (const PbGrid *a, const PbGrid *b, GArray *cells)
{
  for (PbCell cell = { 0, 0 }; cell.row < MAX (a->rows, b->rows); cell.row++)
    for (cell.col = 0; cell.col < MAX (a->cols, b->cols); cell.col++)
      {
        gboolean differs = pb_area_contains (pb_grid_area (a), cell)
                           != pb_area_contains (pb_grid_area (b), cell);

        for (int layer = 0; layer < a->n_layers; layer++)
          differs |= pb_grid_get (a, layer, cell) != pb_grid_get (b, layer, cell);
        if (differs)
          g_array_append_val (cells, cell);
      }
}

/* Hands out the colours of @layer in the order in which they first appear. */
static void
recolor (PbGrid *grid, int layer)
{
  const PbGridLayer *type = &grid->layers[layer];
  const char *next = type->colors;
  guint8 *plane = pb_grid_plane (grid, layer);
  guint8 images[N_VALUES] = { 0 };

  for (int i = 0; i < grid->cols * grid->rows; i++)
    if (pb_grid_layer_is_among (type, plane[i], type->colors))
      {
        if (images[plane[i]] == 0)
          images[plane[i]] = value_of (type, *next++);
        plane[i] = images[plane[i]];
      }
}

/* Likewise the labels, which all layers share. */
static void
relabel (PbGrid *grid)
{
  guint8 images[N_VALUES] = { 0 };
  int n_labels = 0;

  for (int layer = 0; layer < grid->n_layers; layer++)
    {
      guint8 *plane = pb_grid_plane (grid, layer);

      for (int i = 0; grid->layers[layer].values == PB_GRID_LABELS && i < grid->cols * grid->rows;
           i++)
        {
          if (plane[i] != 0 && images[plane[i]] == 0)
            images[plane[i]] = ++n_labels;
          plane[i] = images[plane[i]];
        }
    }
}

/* The least of the images, once each is recoloured. */
void
pb_grid_fingerprint (const PbGrid *grid, PbGridImages images, GByteArray *bytes)
{
  g_auto (PbGrid) least = { 0 };

  for (int i = 0; i < (int) images; i++)
    {
      PbGrid image = pb_grid_turn (grid, i / 4, (PbFlip) (i % 4));

      for (int layer = 0; layer < grid->n_layers; layer++)
        if (grid->layers[layer].is_cosmetic)
          memset (pb_grid_plane (&image, layer), 0, (gsize) grid->cols * grid->rows);
        else if (grid->layers[layer].colors != NULL)
          recolor (&image, layer);
      relabel (&image);

      if (i == 0 || image.cols < least.cols
          || (image.cols == least.cols && memcmp (image.cells, least.cells, get_size (grid)) < 0))
        {
          pb_grid_clear (&least);
          least = image;
        }
      else
        pb_grid_clear (&image);
    }

  g_byte_array_append (bytes, (const guint8 *) (int[]){ least.cols, least.rows }, 2 * sizeof (int));
  g_byte_array_append (bytes, least.cells, get_size (grid));
}

/* Bodies that begin with their grid */

PbArea
pb_grid_level_get_board (gconstpointer body)
{
  return pb_grid_area (body);
}

gboolean
pb_grid_level_equal (gconstpointer a, gconstpointer b)
{
  return pb_grid_equal (a, b);
}

void
pb_grid_level_compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  pb_grid_diff (before, after, cells);
}

void
pb_grid_level_fingerprint (gconstpointer body, GByteArray *bytes)
{
  if (!pb_grid_is_blank (body))
    pb_grid_fingerprint (body, PB_GRID_TURNED, bytes);
}
