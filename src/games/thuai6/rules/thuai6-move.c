/* Walking and climbing. */

#include "thuai6-match.h"

#define MAX_SPEED_PER_S 12000
/* A direction times a speed, over this, is the way of one tick. */
#define CARRY_SCALE (THUAI6_UNIT * (1000 / THUAI6_TICK_MS))
#define CLIMB_LENGTH 1500
#define A_CELL THUAI6_N_SEATS

int
thuai6_get_speed (const Thuai6State *state, const Thuai6Level *level, int seat)
{
  int speed = thuai6_get_base_speed (level, seat);

  if (thuai6_has_buff (state, seat, THUAI6_BUFF_SPEED))
    speed *= 2;
  if (thuai6_has_buff (state, seat, THUAI6_BUFF_CHARGE))
    speed *= 3;
  if (thuai6_has_buff (state, seat, THUAI6_BUFF_INSPIRED))
    speed = speed * 16 / 10;
  return MIN (speed, MAX_SPEED_PER_S);
}

/* The heading is kept through a stun or an attack, as a key that is held would be. */
void
thuai6_steer (const Thuai6Match *match, int seat, Thuai6Vector direction)
{
  Thuai6Player *player = thuai6_player (match, seat);

  player->heading = thuai6_direction (direction);
  if ((direction.x != 0 || direction.y != 0) && thuai6_can_act (player)
      && player->activity != THUAI6_USING_SKILL)
    thuai6_rest (match, seat);
}

/* What a step to @to would run into: a seat, A_CELL or THUAI6_NO_SEAT. Whatever the player overlaps
 * already does not count, so nobody is ever stuck in anything. */
static int
find_obstacle (const Thuai6Match *match, int seat, Thuai6Vector to)
{
  Thuai6Vector from = thuai6_player (match, seat)->position;
  /* A cell is added first, so that the division rounds down beyond the map's edge too. */
  PbCell first = thuai6_cell_of (
    (Thuai6Vector){ to.x - THUAI6_RADIUS + THUAI6_CELL, to.y - THUAI6_RADIUS + THUAI6_CELL });
  PbCell last = thuai6_cell_of ((Thuai6Vector){ to.x + THUAI6_RADIUS, to.y + THUAI6_RADIUS });
  gint64 contact = thuai6_square (2 * THUAI6_RADIUS);

  for (int row = first.row - 1; row <= last.row; row++)
    for (int col = first.col - 1; col <= last.col; col++)
      if (thuai6_stops_players (match->state, match->level, (PbCell){ col, row })
          && thuai6_overlaps_cell (to, THUAI6_RADIUS, (PbCell){ col, row })
          && !thuai6_overlaps_cell (from, THUAI6_RADIUS, (PbCell){ col, row }))
        return A_CELL;

  for (int other = THUAI6_TRICKER; other >= 0; other--)
    {
      const Thuai6Player *player = thuai6_player (match, other);

      if (thuai6_distance_squared (to, player->position) < contact
          && thuai6_distance_squared (from, player->position) >= contact
          && !thuai6_is_gone (player))
        return other;
    }
  return THUAI6_NO_SEAT;
}

/* There is no sliding: a blocked step ends where it touches. */
static Thuai6Vector
find_contact (const Thuai6Match *match, int seat, Thuai6Vector step)
{
  Thuai6Vector from = thuai6_player (match, seat)->position;
  Thuai6Vector reached = from;
  int length = MAX (ABS (step.x), ABS (step.y));

  for (int part = 1; part < length; part++)
    {
      Thuai6Vector to = { from.x + step.x * part / length, from.y + step.y * part / length };

      if (find_obstacle (match, seat, to) != THUAI6_NO_SEAT)
        break;
      reached = to;
    }
  return reached;
}

static void
move_to (const Thuai6Match *match, int seat, Thuai6Vector to)
{
  Thuai6Player *player = thuai6_player (match, seat);
  PbCell left = thuai6_cell_of (player->position);

  player->position = to;
  if (match->events != NULL && !pb_cell_equal (left, thuai6_cell_of (to)))
    thuai6_report (match,
                   seat == THUAI6_TRICKER ? THUAI6_EVENT_TRICKER_WALKS : THUAI6_EVENT_STUDENT_WALKS,
                   seat);
}

static void
ram (const Thuai6Match *match, int seat)
{
  if (thuai6_stun (match, THUAI6_TRICKER, match->numbers->charge_stun_ms, seat))
    thuai6_stun (match, seat, match->numbers->charge_recoil_ms, THUAI6_NO_SEAT);
}

void
thuai6_walk (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int speed;
  int obstacle;
  Thuai6Vector step;
  Thuai6Vector to;

  if ((player->heading.x == 0 && player->heading.y == 0) || !thuai6_can_act (player))
    return;

  speed = thuai6_get_speed (match->state, match->level, seat);
  player->facing = player->heading;
  player->carry.x += player->heading.x * speed;
  player->carry.y += player->heading.y * speed;
  step = (Thuai6Vector){ player->carry.x / CARRY_SCALE, player->carry.y / CARRY_SCALE };
  player->carry = (Thuai6Vector){ player->carry.x % CARRY_SCALE, player->carry.y % CARRY_SCALE };

  to = (Thuai6Vector){ player->position.x + step.x, player->position.y + step.y };
  obstacle = find_obstacle (match, seat, to);
  if (obstacle != THUAI6_NO_SEAT)
    {
      to = find_contact (match, seat, step);
      player->carry = (Thuai6Vector){ 0, 0 };
    }
  move_to (match, seat, to);

  if (obstacle == THUAI6_TRICKER && thuai6_has_buff (match->state, seat, THUAI6_BUFF_CHARGE))
    ram (match, seat);
}

/* The point @distance beyond the middle of the near edge of the window that @seat is climbing. */
static Thuai6Vector
point_of_climb (const Thuai6Match *match, int seat, int distance)
{
  const Thuai6Player *player = thuai6_player (match, seat);
  Thuai6Vector window = thuai6_centre_of (match->level->objects[player->target]);

  distance -= THUAI6_CELL / 2;
  return (Thuai6Vector){ window.x + player->climb_step.x * distance,
                         window.y + player->climb_step.y * distance };
}

Thuai6Vector
thuai6_get_landing (const Thuai6Match *match, int seat)
{
  return point_of_climb (match, seat, CLIMB_LENGTH);
}

static int
time_to_climb (const Thuai6Match *match, int seat, int distance)
{
  return distance * 1000 / thuai6_traits_of (match->level, seat)->climb_per_s;
}

void
thuai6_begin_climb (const Thuai6Match *match, int seat, int window)
{
  Thuai6Player *player = thuai6_player (match, seat);
  PbCell step = pb_cell_subtract (match->level->objects[window], thuai6_cell_of (player->position));

  thuai6_begin (match, seat, THUAI6_CLIMBING, window, 0);
  player->climb_step = (Thuai6Vector){ step.row, step.col };
  player->facing = thuai6_direction (player->climb_step);
  player->meditation = 0;
  player->ends_ms += time_to_climb (
    match, seat, thuai6_distance (player->position, point_of_climb (match, seat, 0)));
}

/* First a jump onto the sill, during which it stays where it is; then over, to the far cell's
 * centre. */
void
thuai6_step_climb (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int now_ms = thuai6_now (match->state);

  if (!player->on_sill && now_ms >= player->ends_ms)
    {
      player->on_sill = TRUE;
      player->began_ms = player->ends_ms;
      player->ends_ms += time_to_climb (match, seat, CLIMB_LENGTH);
    }

  if (!player->on_sill)
    return;

  move_to (match, seat,
           point_of_climb (match, seat,
                           CLIMB_LENGTH * (MIN (now_ms, player->ends_ms) - player->began_ms)
                             / (player->ends_ms - player->began_ms)));
  if (now_ms >= player->ends_ms)
    thuai6_rest (match, seat);
}
