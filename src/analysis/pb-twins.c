#include "pb-twins.h"

#define ONLY_ITSELF 1U

static PbTransform
get_transform (PbArea area, int image)
{
  PbTransform transform = pb_transform_flip (area, (PbFlip) (image % 4));

  if (image >= 4)
    {
      /* Exchanging columns and rows moves an area that is off the diagonal. */
      int offset = area.col - area.row;

      transform.transposes = TRUE;
      transform.shift.col += transform.flip & PB_FLIP_HORIZONTAL ? -offset : offset;
      transform.shift.row += transform.flip & PB_FLIP_VERTICAL ? offset : -offset;
    }
  return transform;
}

static gboolean
has_image (const PbGrid *layout, int layer, PbArea area, int image)
{
  PbTransform transform = get_transform (area, image);

  if (transform.transposes && area.cols != area.rows)
    return FALSE;

  PB_FOR_EACH_CELL (cell, area)
    {
      PbStack stack = { 0 };

      stack.values[layer] = pb_grid_get (layout, layer, cell);
      if (pb_stack_transform (layout->layers, stack, transform).values[layer]
          != pb_grid_get (layout, layer, pb_transform_apply (transform, cell)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_uniform (const PbGrid *layout, int layer, PbArea area)
{
  PB_FOR_EACH_CELL (cell, area)
    if (pb_grid_get (layout, layer, cell)
        != pb_grid_get (layout, layer, (PbCell){ area.col, area.row }))
      return FALSE;
  return TRUE;
}

static PbArea
find_bounds (const PbGrid *layout)
{
  g_autoptr (GArray) cells = pb_cells_new ();

  PB_FOR_EACH_CELL (cell, pb_grid_area (layout))
    if (pb_grid_get (layout, 0, cell) != 0)
      g_array_append_val (cells, cell);
  return pb_cells_bounds (cells);
}

void
pb_twins_find (const PbGrid *layout, PbTwins *twins)
{
  PbArea area = find_bounds (layout);
  guint agreed = G_MAXUINT;

  for (int layer = 0; layer < layout->n_layers; layer++)
    {
      twins[layer] = (PbTwins){ area, ONLY_ITSELF };
      for (int image = 1; image < PB_N_IMAGES; image++)
        if (has_image (layout, layer, area, image))
          twins[layer].images |= 1U << image;
    }

  /* A layer without any, such as scattered tiles, has no say unless no other has. */
  for (int layer = 0; layer < layout->n_layers; layer++)
    if (!is_uniform (layout, layer, area) && twins[layer].images != ONLY_ITSELF)
      agreed &= twins[layer].images;
  for (int layer = 0; agreed == G_MAXUINT && layer < layout->n_layers; layer++)
    if (!is_uniform (layout, layer, area))
      agreed = ONLY_ITSELF;

  for (int layer = 0; layer < layout->n_layers; layer++)
    if (is_uniform (layout, layer, area))
      twins[layer].images &= agreed;
}

gboolean
pb_twins_hold (PbTwins twins, const PbGrid *layout, int layer)
{
  for (int image = 1; image < PB_N_IMAGES; image++)
    if (twins.images & 1U << image && !has_image (layout, layer, twins.area, image))
      return FALSE;
  return TRUE;
}

int
pb_twins_list_transforms (PbTwins twins, PbTransform transforms[PB_N_IMAGES])
{
  int count = 0;

  for (int image = 0; image < PB_N_IMAGES; image++)
    if (twins.images & 1U << image)
      transforms[count++] = get_transform (twins.area, image);
  return count;
}

int
pb_twins_list_cells (PbTwins twins, PbCell cell, PbCell cells[PB_N_IMAGES])
{
  PbTransform transforms[PB_N_IMAGES];
  int n_transforms = pb_twins_list_transforms (twins, transforms);
  int count = 0;

  for (int i = 0; i < n_transforms; i++)
    {
      int first = 0;

      cells[count] = pb_transform_apply (transforms[i], cell);
      while (!pb_cell_equal (cells[first], cells[count]))
        first++;
      count += first == count;
    }
  return count;
}
