/* Chase loops. Nobody fits through a diagonal gap, so solid cells that touch even at a corner are
 * one obstacle; there is a way around each that does not touch the map's edge. */

#include "thuai6-survey.h"

#include "pb-grid-flood.h"

#define MIN_PLAIN_LENGTH 3

typedef struct
{
  const Thuai6Map *map;
  Thuai6Grid gathered;
  GArray *obstacle;
} Gathering;

static gboolean
can_be_climbed (const Thuai6Map *map, PbCell cell)
{
  if (thuai6_map_get (map, cell) != THUAI6_WINDOW)
    return FALSE;

  for (guint axis = 0; axis < 2; axis++)
    if (thuai6_survey_is_floor (map, pb_cell_add (cell, pb_directions[axis]))
        && thuai6_survey_is_floor (map, pb_cell_subtract (cell, pb_directions[axis])))
      return TRUE;
  return FALSE;
}

static gboolean
gather_cell (PbCell *cell, PbCell way, gpointer data)
{
  Gathering *gathering = data;

  if (!thuai6_on_map (*cell) || thuai6_grid_get (&gathering->gathered, *cell)
      || thuai6_survey_is_floor (gathering->map, *cell) || can_be_climbed (gathering->map, *cell))
    return FALSE;

  gathering->gathered.at[cell->row][cell->col] = TRUE;
  g_array_append_val (gathering->obstacle, *cell);
  return TRUE;
}

static gboolean
can_be_circled (const GArray *obstacle, const Thuai6Grid *access)
{
  PbArea bounds = pb_cells_bounds (obstacle);

  if (MIN (bounds.col, bounds.row) == 0
      || MAX (bounds.col + bounds.cols, bounds.row + bounds.rows) == THUAI6_SIDE)
    return FALSE;

  for (guint i = 0; i < obstacle->len; i++)
    for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
      if (thuai6_grid_get (access,
                           pb_cell_add (g_array_index (obstacle, PbCell, i), pb_directions[side]))
          > THUAI6_ACCESS_CUT_OFF)
        return TRUE;
  return FALSE;
}

static void
mark_loop (const Thuai6Map *map, const GArray *obstacle, Thuai6Grid *loops)
{
  PbArea bounds = pb_cells_bounds (obstacle);
  Thuai6Loop loop = MAX (bounds.cols, bounds.rows) >= MIN_PLAIN_LENGTH ? THUAI6_LOOP_PLAIN
                                                                       : THUAI6_LOOP_NONE;

  for (guint i = 0; i < obstacle->len; i++)
    for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
      {
        PbCell cell = pb_cell_add (g_array_index (obstacle, PbCell, i), pb_directions[side]);

        if (can_be_climbed (map, cell))
          {
            loops->at[cell.row][cell.col] = THUAI6_LOOP_WINDOW;
            loop = THUAI6_LOOP_WITH_WINDOW;
          }
      }

  for (guint i = 0; i < obstacle->len; i++)
    {
      PbCell cell = g_array_index (obstacle, PbCell, i);

      loops->at[cell.row][cell.col] = loop;
    }
}

void
thuai6_survey_loops (const Thuai6Level *level, Thuai6Grid *loops)
{
  g_autoptr (GArray) obstacle = pb_cells_new ();
  Gathering gathering = { .map = &level->map, .obstacle = obstacle };
  PbFloodSlot queue[THUAI6_SIDE * THUAI6_SIDE];
  Thuai6Grid access;

  *loops = (Thuai6Grid){ 0 };
  thuai6_survey_access (level, THUAI6_STUDENT_SEATS, FALSE, &access);
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      g_array_set_size (obstacle, 0);
      if (pb_flood (cell, PB_FLOOD_CORNERS, gather_cell, &gathering, queue) > 0
          && can_be_circled (obstacle, &access))
        mark_loop (&level->map, obstacle, loops);
    }
}
