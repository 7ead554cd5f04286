/* Where a seat can get to, how soon, and what it sees from there. */

#include "thuai6-survey.h"

#include "thuai6-space.h"

/* From the centre before a window to the centre behind it, all at the climbing speed. */
#define CLIMB_WAY (2 * THUAI6_CELL)
#define DIAGONAL_WAY 1414
#define KNIGHT_WAY 2236

typedef struct
{
  int time_ms;
  PbCell cell;
} Visit;

/* Gives @kind to what is still cut off and can be reached from @reached, and appends it. */
static void
spread (const Thuai6Map *map, GArray *reached, Thuai6Access kind, Thuai6Grid *access)
{
  for (guint i = 0; i < reached->len; i++)
    for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
      {
        PbCell from = g_array_index (reached, PbCell, i);
        PbCell to;

        if (thuai6_reach_step (map, from, pb_directions[side], &to)
            && thuai6_grid_get (access, to) == THUAI6_ACCESS_CUT_OFF
            && (kind == THUAI6_ACCESS_BY_WINDOW || pb_cell_distance (from, to) == 1))
          {
            access->at[to.row][to.col] = kind;
            g_array_append_val (reached, to);
          }
      }
}

void
thuai6_survey_access (const Thuai6Level *level,
                      guint seats,
                      gboolean doors_locked,
                      Thuai6Grid *access)
{
  g_autoptr (GArray) reached = pb_cells_new ();

  for (PbCell cell = { 0, 0 }; cell.row < THUAI6_SIDE; cell.row++)
    for (cell.col = 0; cell.col < THUAI6_SIDE; cell.col++)
      {
        Thuai6Code code = thuai6_map_get (&level->map, cell);
        Thuai6Access kind = THUAI6_ACCESS_CUT_OFF;

        if (!thuai6_survey_is_floor (&level->map, cell) || (doors_locked && thuai6_is_door (code)))
          kind = THUAI6_ACCESS_NO_FLOOR;
        else if (thuai6_is_spawn (code) && (seats & 1U << (code - THUAI6_SPAWN)))
          {
            kind = THUAI6_ACCESS_ON_FOOT;
            g_array_append_val (reached, cell);
          }
        access->at[cell.row][cell.col] = kind;
      }

  spread (&level->map, reached, THUAI6_ACCESS_ON_FOOT, access);
  spread (&level->map, reached, THUAI6_ACCESS_BY_WINDOW, access);
}

/* @heap is a binary heap with the earliest visit first. */
static void
offer_visit (GArray *heap, Thuai6Grid *times_ms, PbCell cell, int time_ms)
{
  guint i = heap->len;

  if (time_ms >= thuai6_grid_get (times_ms, cell))
    return;

  times_ms->at[cell.row][cell.col] = time_ms;
  g_array_set_size (heap, i + 1);
  for (; i > 0 && g_array_index (heap, Visit, (i - 1) / 2).time_ms > time_ms; i = (i - 1) / 2)
    g_array_index (heap, Visit, i) = g_array_index (heap, Visit, (i - 1) / 2);
  g_array_index (heap, Visit, i) = (Visit){ time_ms, cell };
}

static Visit
take_earliest (GArray *heap)
{
  Visit *visits = (Visit *) heap->data;
  Visit earliest = visits[0];
  guint last = heap->len - 1;
  guint i = 0;

  for (guint child = 1; child < last; child = 2 * i + 1)
    {
      child += child + 1 < last && visits[child + 1].time_ms < visits[child].time_ms;
      if (visits[last].time_ms <= visits[child].time_ms)
        break;
      visits[i] = visits[child];
      i = child;
    }
  visits[i] = visits[last];
  g_array_set_size (heap, last);
  return earliest;
}

/* Steps in sixteen directions come within 3% of a straight walk. None of them cuts a corner. */
static void
offer_slants (const Thuai6Map *map,
              GArray *heap,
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
  g_autoptr (GArray) heap = g_array_new (FALSE, FALSE, sizeof (Visit));

  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      times_ms->at[row][col] = THUAI6_NEVER;
  if (level->counts[THUAI6_SPAWN + seat] > 0)
    offer_visit (heap, times_ms, level->spawns[seat], 0);

  while (heap->len > 0)
    {
      Visit visit = take_earliest (heap);

      if (visit.time_ms > thuai6_grid_get (times_ms, visit.cell))
        continue;

      for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
        {
          PbCell to;

          if (!thuai6_reach_step (&level->map, visit.cell, pb_directions[side], &to))
            continue;
          offer_visit (heap, times_ms, to,
                       visit.time_ms
                         + (pb_cell_distance (visit.cell, to) == 1 ? step_ms : climb_ms));
          offer_slants (&level->map, heap, times_ms, visit, side, speed_per_s);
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

  for (PbCell cell = { 0, 0 }; cell.row < THUAI6_SIDE; cell.row++)
    for (cell.col = 0; cell.col < THUAI6_SIDE; cell.col++)
      seen->at[cell.row][cell.col] =
        thuai6_survey_is_floor (&level->map, cell)
        && thuai6_distance_squared (from, thuai6_centre_of (cell)) < range_squared
        && thuai6_has_line_of_sight (&level->map, from, thuai6_centre_of (cell));
}
