/* Where a seat can get to, how soon, and what it sees from there. */

#include "thuai6-survey.h"

#include "pb-grid-flood.h"
#include "thuai6-heap.h"
#include "thuai6-space.h"

/* From the centre before a window to the centre behind it, all at the climbing speed. */
#define CLIMB_WAY (2 * THUAI6_CELL)
#define DIAGONAL_WAY 1414
#define KNIGHT_WAY 2236
#define N_WAYS 16

typedef struct
{
  int time_ms;
  PbCell cell;
} Visit;

typedef struct
{
  const Thuai6Map *map;
  Thuai6Grid *access;
  Thuai6Access kind;
} Spread;

/* Raises the access of a floor cell to the spread's kind. */
static gboolean
enter (PbCell *cell, PbCell way, gpointer data)
{
  const Spread *spread = data;
  Thuai6Access old;

  if (spread->kind == THUAI6_ACCESS_BY_WINDOW)
    thuai6_reach_step (spread->map, pb_cell_subtract (*cell, way), way, cell);

  old = thuai6_grid_get (spread->access, *cell);
  if (old == THUAI6_ACCESS_NO_FLOOR || old >= spread->kind)
    return FALSE;

  spread->access->at[cell->row][cell->col] = spread->kind;
  return TRUE;
}

void
thuai6_survey_access (const Thuai6Level *level,
                      guint seats,
                      gboolean doors_locked,
                      Thuai6Grid *access)
{
  g_autoptr (GArray) spawns = pb_cells_new ();
  PbFloodSlot queue[THUAI6_SIDE * THUAI6_SIDE];

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      Thuai6Code code = thuai6_map_get (&level->map, cell);
      Thuai6Access kind = THUAI6_ACCESS_CUT_OFF;

      if (!thuai6_survey_is_floor (&level->map, cell) || (doors_locked && thuai6_is_door (code)))
        kind = THUAI6_ACCESS_NO_FLOOR;
      else if (thuai6_is_spawn (code) && (seats & 1U << (code - THUAI6_SPAWN)))
        g_array_append_val (spawns, cell);
      access->at[cell.row][cell.col] = kind;
    }

  for (Thuai6Access kind = THUAI6_ACCESS_BY_WINDOW; kind <= THUAI6_ACCESS_ON_FOOT; kind++)
    for (guint i = 0; i < spawns->len; i++)
      pb_flood (g_array_index (spawns, PbCell, i), PB_FLOOD_EDGES, enter,
                &(Spread){ &level->map, access, kind }, queue);
}

static void
offer_visit (Thuai6Heap *heap, Thuai6Grid *times_ms, PbCell cell, int time_ms)
{
  if (time_ms >= thuai6_grid_get (times_ms, cell))
    return;

  times_ms->at[cell.row][cell.col] = time_ms;
  thuai6_heap_push (heap, time_ms, cell.row * THUAI6_SIDE + cell.col);
}

/* Steps in sixteen directions come within 3% of a straight walk. None of them cuts a corner. */
static void
offer_slants (const Thuai6Map *map,
              Thuai6Heap *heap,
              Thuai6Grid *times_ms,
              Visit from,
              guint side,
              int speed_per_s)
{
  PbCell ways[] = { pb_directions[side], pb_directions[(side + 1) % G_N_ELEMENTS (pb_directions)] };
  PbCell sides[] = { pb_cell_add (from.cell, ways[0]), pb_cell_add (from.cell, ways[1]) };
  PbCell corner = pb_cell_add (sides[0], ways[1]);

  if (!thuai6_survey_is_floor (map, sides[0]) || !thuai6_survey_is_floor (map, sides[1])
      || !thuai6_survey_is_floor (map, corner))
    return;

  offer_visit (heap, times_ms, corner, from.time_ms + DIAGONAL_WAY * 1000 / speed_per_s);
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    if (thuai6_survey_is_floor (map, pb_cell_add (sides[i], ways[i]))
        && thuai6_survey_is_floor (map, pb_cell_add (corner, ways[i])))
      offer_visit (heap, times_ms, pb_cell_add (corner, ways[i]),
                   from.time_ms + KNIGHT_WAY * 1000 / speed_per_s);
}

void
thuai6_survey_times (const Thuai6Level *level, int seat, Thuai6Grid *times_ms)
{
  const Thuai6Traits *traits = thuai6_traits_of (level, seat);
  int speed_per_s = thuai6_get_base_speed (level, seat);
  int step_ms = THUAI6_CELL * 1000 / speed_per_s;
  int climb_ms = CLIMB_WAY * 1000 / traits->climb_per_s;
  /* A cell is offered at most once by each way that leads to it. */
  g_autofree guint64 *entries = g_new (guint64, (gsize) N_WAYS * THUAI6_SIDE * THUAI6_SIDE);
  Thuai6Heap heap = { entries };

  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      times_ms->at[row][col] = THUAI6_NEVER;
  if (level->counts[THUAI6_SPAWN + seat] > 0)
    offer_visit (&heap, times_ms, level->spawns[seat], 0);

  while (heap.length > 0)
    {
      int time_ms;
      int node = thuai6_heap_pop (&heap, &time_ms);
      Visit visit = { time_ms, { node % THUAI6_SIDE, node / THUAI6_SIDE } };

      if (visit.time_ms > thuai6_grid_get (times_ms, visit.cell))
        continue;

      for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
        {
          PbCell to;

          if (!thuai6_reach_step (&level->map, visit.cell, pb_directions[side], &to))
            continue;
          offer_visit (&heap, times_ms, to,
                       visit.time_ms
                         + (pb_cell_distance (visit.cell, to) == 1 ? step_ms : climb_ms));
          offer_slants (&level->map, &heap, times_ms, visit, side, speed_per_s);
        }
    }
}

int
thuai6_survey_arrival_ms (const Thuai6Grid *times_ms, PbCell object)
{
  int earliest_ms = THUAI6_NEVER;

  for (PbCell cell = { 0, object.row - 1 }; cell.row <= object.row + 1; cell.row++)
    for (cell.col = object.col - 1; cell.col <= object.col + 1; cell.col++)
      if (thuai6_on_map (cell))
        earliest_ms = MIN (earliest_ms, thuai6_grid_get (times_ms, cell));
  return earliest_ms;
}

void
thuai6_survey_sight (const Thuai6Level *level, int seat, PbCell eye, Thuai6Grid *seen)
{
  gint64 range_squared = thuai6_square (thuai6_traits_of (level, seat)->view);
  Thuai6Vector from = thuai6_centre_of (eye);

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    seen->at[cell.row][cell.col] =
      thuai6_survey_is_floor (&level->map, cell)
      && thuai6_distance_squared (from, thuai6_centre_of (cell)) < range_squared
      && thuai6_has_line_of_sight (&level->map, from, thuai6_centre_of (cell));
}
