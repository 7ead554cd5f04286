#include "farmix-field.h"

#include "pb-grid-flood.h"

#include <string.h>

FarmixField *
farmix_field_new (int width, int height)
{
  FarmixField *field = g_malloc (sizeof (FarmixField) + (gsize) width * height);

  field->width = width;
  field->height = height;
  memset (field->cells, FARMIX_CLAIMED, (gsize) width * height);
  for (PbCell cell = { 1, 1 }; cell.row < height - 1; cell.row++)
    memset (&field->cells[farmix_field_index (field, cell)], FARMIX_EMPTY, width - 2);
  return field;
}

gsize
farmix_field_size (const FarmixField *field)
{
  return sizeof (FarmixField) + (gsize) field->width * field->height;
}

int
farmix_field_count (const FarmixField *field, FarmixGround ground)
{
  int count = 0;

  PB_FOR_EACH_CELL (cell, farmix_field_inner (field))
    count += field->cells[farmix_field_index (field, cell)] == ground;
  return count;
}

gboolean
farmix_field_is_all (const FarmixField *field, PbArea area, FarmixGround ground)
{
  PB_FOR_EACH_CELL (cell, area)
    if (farmix_field_get (field, cell) != ground)
      return FALSE;
  return TRUE;
}

gboolean
farmix_field_has_any (const FarmixField *field, PbArea area, FarmixGround ground)
{
  PB_FOR_EACH_CELL (cell, area)
    if (farmix_field_get (field, cell) == ground)
      return TRUE;
  return FALSE;
}

gboolean
farmix_field_is_edge (const FarmixField *field, PbCell cell)
{
  return pb_area_contains (farmix_field_area (field), cell)
         && farmix_field_get (field, cell) == FARMIX_CLAIMED
         && farmix_field_has_any (field, (PbArea){ cell.col - 1, cell.row - 1, 3, 3 },
                                  FARMIX_EMPTY);
}

guint
farmix_field_get_mask (const FarmixField *field, PbCell cell)
{
  FarmixGround ground = farmix_field_get (field, cell);
  guint mask = 0;

  for (FarmixWay way = 0; way < FARMIX_N_WAYS && ground != FARMIX_EMPTY; way++)
    if (farmix_field_get (field, farmix_neighbour (cell, way)) != ground)
      mask |= 1U << way;
  return mask;
}

typedef struct
{
  const guint8 *cells;
  guint8 *marks;
  PbArea inner;
  int width;
  guint8 ground;
  guint8 mark;
} Flood;

/* @cell is an inner one or beside one, and so on the field. */
static inline gboolean
enter (PbCell *cell, PbCell way, gpointer data)
{
  const Flood *flood = data;
  int index = cell->row * flood->width + cell->col;

  if (flood->marks[index] != 0 || flood->cells[index] != flood->ground
      || !pb_area_contains (flood->inner, *cell))
    return FALSE;

  flood->marks[index] = flood->mark;
  return TRUE;
}

int
farmix_field_flood (const FarmixField *field, PbCell from, guint8 *marks, guint8 mark)
{
  Flood flood = {
    field->cells, NULL, farmix_field_inner (field), field->width, farmix_field_get (field, from),
    mark
  };
  PbFloodSlot queue[FARMIX_MAX_CELLS];

  flood.marks = marks;
  if (!pb_area_contains (flood.inner, from))
    return 0;
  return pb_flood (from, PB_FLOOD_EDGES, enter, &flood, queue);
}

gboolean
farmix_field_find_route (const FarmixField *field,
                         PbCell from,
                         FarmixGoalFunc is_goal,
                         gconstpointer data,
                         FarmixRoute *route)
{
  enum
  {
    UNSEEN = FARMIX_N_WAYS
  };
  guint8 first_ways[FARMIX_MAX_CELLS];
  PbFloodSlot queue[FARMIX_MAX_CELLS];
  int length = 0;

  g_return_val_if_fail (pb_area_contains (farmix_field_area (field), from), FALSE);

  memset (first_ways, UNSEEN, (gsize) field->width * field->height);
  first_ways[farmix_field_index (field, from)] = FARMIX_UP;
  queue[length++] = (PbFloodSlot){ (gint16) from.col, (gint16) from.row };
  for (int i = 0; i < length; i++)
    {
      PbCell cell = { queue[i].col, queue[i].row };
      FarmixWay first = first_ways[farmix_field_index (field, cell)];

      if (is_goal (field, cell, data))
        {
          *route = (FarmixRoute){ cell, first };
          return TRUE;
        }

      for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
        {
          PbCell next = farmix_neighbour (cell, way);
          int index = farmix_field_index (field, next);

          if (pb_area_contains (farmix_field_area (field), next) && first_ways[index] == UNSEEN
              && field->cells[index] == FARMIX_CLAIMED)
            {
              first_ways[index] = pb_cell_equal (cell, from) ? way : first;
              queue[length++] = (PbFloodSlot){ (gint16) next.col, (gint16) next.row };
            }
        }
    }
  return FALSE;
}
