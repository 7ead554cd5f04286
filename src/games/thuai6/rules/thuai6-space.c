#include "thuai6-space.h"

#define SIGHT_SAMPLE 100
#define STUDY_BGM_DIVISOR 10300000
/* What students hear, in thousandths, all match long against ANoisyPerson. */
#define NOISE 1411180000

static gint64
square_root (gint64 square)
{
  int n_bits = 64 - __builtin_clzll (square | 1);
  gint64 root = (gint64) 1 << (n_bits + 1) / 2;
  gint64 better;

  while (square > 0 && (better = (root + square / root) / 2) < root)
    root = better;
  return square > 0 ? root : 0;
}

int
thuai6_distance (Thuai6Vector a, Thuai6Vector b)
{
  return (int) square_root (thuai6_distance_squared (a, b));
}

Thuai6Vector
thuai6_direction (Thuai6Vector vector)
{
  gint64 longest = MAX (ABS ((gint64) vector.x), ABS ((gint64) vector.y));
  gint64 x;
  gint64 y;
  gint64 length;

  if (longest == 0)
    return vector;

  /* Made long first, so that a short vector keeps its angle. */
  x = vector.x * G_GINT64_CONSTANT (1000000) / longest;
  y = vector.y * G_GINT64_CONSTANT (1000000) / longest;
  length = square_root (x * x + y * y);
  return (Thuai6Vector){ (int) (x * THUAI6_UNIT / length), (int) (y * THUAI6_UNIT / length) };
}

int
thuai6_count_students (const Thuai6State *state, Thuai6Activity activity)
{
  int count = 0;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    count += state->players[seat].activity == activity;
  return count;
}

gboolean
thuai6_exit_is_open (const Thuai6State *state)
{
  return state->hidden_exit != THUAI6_NO_OBJECT
         && thuai6_count_students (state, THUAI6_OUT)
                + thuai6_count_students (state, THUAI6_ESCAPED)
              >= THUAI6_N_STUDENTS - 1;
}

gboolean
thuai6_stops_players (const Thuai6State *state, const Thuai6Level *level, PbCell cell)
{
  Thuai6Code code = thuai6_map_get (&level->map, cell);

  if (code < THUAI6_GENERATOR)
    return code == THUAI6_WALL;
  if (code == THUAI6_EXIT)
    return level->object_at[cell.row][cell.col] == state->hidden_exit;
  return !thuai6_is_door (code) || state->objects[level->object_at[cell.row][cell.col]].done;
}

gboolean
thuai6_stops_bullets (const Thuai6State *state, const Thuai6Level *level, PbCell cell)
{
  switch (thuai6_map_get (&level->map, cell))
    {
    case THUAI6_WINDOW:
      return FALSE;
    case THUAI6_GATE:
      return !state->objects[level->object_at[cell.row][cell.col]].done;
    case THUAI6_EXIT:
      return thuai6_stops_players (state, level, cell) && !thuai6_exit_is_open (state);
    default:
      return thuai6_stops_players (state, level, cell);
    }
}

gboolean
thuai6_overlaps_cell (Thuai6Vector centre, int radius, PbCell cell)
{
  Thuai6Vector nearest = {
    CLAMP (centre.x, cell.row * THUAI6_CELL, (cell.row + 1) * THUAI6_CELL),
    CLAMP (centre.y, cell.col * THUAI6_CELL, (cell.col + 1) * THUAI6_CELL),
  };

  return thuai6_distance_squared (centre, nearest) < thuai6_square (radius);
}

gboolean
thuai6_has_line_of_sight (const Thuai6Map *map, Thuai6Vector from, Thuai6Vector to)
{
  gboolean into_grass = thuai6_map_get (map, thuai6_cell_of (to)) == THUAI6_GRASS;
  int n_steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y)) / SIGHT_SAMPLE + 1;
  /* In 256ths of a unit, so that the steps add up. */
  Thuai6Vector step = { (to.x - from.x) * 256 / n_steps, (to.y - from.y) * 256 / n_steps };

  for (int i = 0; i < n_steps; i++)
    {
      Thuai6Code code = thuai6_map_get (
        map,
        thuai6_cell_of ((Thuai6Vector){ from.x + step.x * i / 256, from.y + step.y * i / 256 }));

      if (into_grass ? code != THUAI6_GRASS : code == THUAI6_WALL)
        return FALSE;
    }
  return TRUE;
}

gboolean
thuai6_sees_point (const Thuai6State *state, const Thuai6Level *level, int seat, Thuai6Vector point)
{
  Thuai6Vector eye = state->players[seat].position;

  return thuai6_distance_squared (eye, point) < thuai6_square (thuai6_traits_of (level, seat)->view)
         && thuai6_has_line_of_sight (&level->map, eye, point);
}

gboolean
thuai6_sees_player (const Thuai6State *state, const Thuai6Level *level, int seat, int other)
{
  if (thuai6_is_gone (&state->players[other]))
    return FALSE;
  return seat == other
         || (!thuai6_has_buff (state, other, THUAI6_BUFF_INVISIBLE)
             && thuai6_sees_point (state, level, seat, state->players[other].position));
}

gboolean
thuai6_knows_player (const Thuai6State *state, const Thuai6Level *level, int seat, int other)
{
  return (seat == THUAI6_TRICKER) == (other == THUAI6_TRICKER)
         || (thuai6_has_buff (state, seat, THUAI6_BUFF_CLAIRAUDIENCE)
             && !thuai6_is_gone (&state->players[other]))
         || thuai6_sees_player (state, level, seat, other);
}

static int
hear_player (const Thuai6State *state, const Thuai6Level *level, int seat, int other)
{
  int alert = thuai6_traits_of (level, seat)->alert;
  int distance = thuai6_distance (state->players[seat].position, state->players[other].position);

  if (thuai6_is_gone (&state->players[other])
      || distance * thuai6_traits_of (level, other)->concealment_percent > alert * 100)
    return 0;
  return 1000 * alert / MAX (distance, 1);
}

static int
distance_to_tricker (const Thuai6State *state, const Thuai6Level *level, int object)
{
  return thuai6_distance (state->players[THUAI6_TRICKER].position,
                          thuai6_centre_of (level->objects[object]));
}

int
thuai6_get_study_volume (const Thuai6State *state, const Thuai6Level *level, int generator)
{
  int distance = distance_to_tricker (state, level, generator);

  return (int) ((gint64) 1000 * thuai6_traits_of (level, THUAI6_TRICKER)->alert
                * state->objects[generator].progress / MAX (distance, THUAI6_RADIUS)
                / STUDY_BGM_DIVISOR);
}

static int
hear_studying (const Thuai6State *state, const Thuai6Level *level, int student)
{
  int generator = state->players[student].target;

  if (state->players[student].activity != THUAI6_STUDYING
      || distance_to_tricker (state, level, generator)
           > thuai6_traits_of (level, THUAI6_TRICKER)->alert)
    return 0;
  return thuai6_get_study_volume (state, level, generator);
}

int
thuai6_hear (const Thuai6State *state, const Thuai6Level *level, int seat, Thuai6Bgm signal)
{
  int loudest = 0;

  if (seat != THUAI6_TRICKER && level->occupations[THUAI6_TRICKER] == THUAI6_NOISY)
    return signal == THUAI6_BGM_TRICKER_NEAR ? NOISE : 0;
  if ((seat == THUAI6_TRICKER) == (signal == THUAI6_BGM_TRICKER_NEAR))
    return 0;
  if (signal == THUAI6_BGM_TRICKER_NEAR)
    return hear_player (state, level, seat, THUAI6_TRICKER);

  for (int student = 0; student < THUAI6_N_STUDENTS; student++)
    {
      int volume = signal == THUAI6_BGM_STUDYING ? hear_studying (state, level, student)
                                                 : hear_player (state, level, seat, student);

      loudest = MAX (loudest, volume);
    }
  return loudest;
}
