/* The tricker's attacks, and the flight of their bullets. */

#include "thuai6-match.h"

#include <string.h>

#define KNIFE_WIND_UP_MS 500
#define MUZZLE_SAMPLE 20
#define EXTRA_DAMAGE_SCORE 10
#define GENERATOR_DAMAGE_FACTOR 2
#define GENERATOR_SCORE_PER_PERCENT 2

const Thuai6WeaponInfo thuai6_weapons[] = {
  [THUAI6_MELEE] = { .range = 1100,
                     .speed_per_s = 1800,
                     .cooldown_ms = 818,
                     .hurts_generators = TRUE },
  [THUAI6_KNIFE] = { .range = 39000, .speed_per_s = 3600, .cooldown_ms = 427 },
  [THUAI6_BOMB] = { .range = 1100,
                    .speed_per_s = 1440,
                    .blast = 1000,
                    .cooldown_ms = 3000,
                    .hurts_generators = TRUE },
  [THUAI6_BOMBLET] = { .range = 2200,
                       .speed_per_s = 2160,
                       .blast = 1000,
                       .hurts_generators = TRUE },
};

Thuai6Weapon
thuai6_get_weapon (const Thuai6State *state)
{
  if (thuai6_has_buff (state, THUAI6_TRICKER, THUAI6_BUFF_KNIFE))
    return THUAI6_KNIFE;
  return thuai6_has_buff (state, THUAI6_TRICKER, THUAI6_BUFF_BOMB) ? THUAI6_BOMB : THUAI6_MELEE;
}

static void
remove_bullet (Thuai6State *state, int index)
{
  memmove (&state->bullets[index], &state->bullets[index + 1],
           (--state->n_bullets - index) * sizeof (Thuai6Bullet));
  memset (&state->bullets[state->n_bullets], 0, sizeof (Thuai6Bullet));
}

/* If there is no room, the oldest goes: a bomblet that nobody has stepped on. */
static Thuai6Bullet *
fire (const Thuai6Match *match, Thuai6Weapon weapon, Thuai6Vector origin, Thuai6Vector direction)
{
  const Thuai6Numbers *numbers = match->numbers;
  const int damages[] = { numbers->melee_damage, numbers->knife_damage, numbers->bomb_damage,
                          numbers->bomblet_damage };
  Thuai6State *state = match->state;

  if (state->n_bullets == THUAI6_MAX_BULLETS)
    remove_bullet (state, 0);

  state->bullets[state->n_bullets] = (Thuai6Bullet){
    .weapon = weapon,
    .origin = origin,
    .direction = direction,
    .position = origin,
    .fired_ms = thuai6_now (state),
    .damage = damages[weapon],
    .struck_seat = THUAI6_NO_SEAT,
    .struck_object = THUAI6_NO_OBJECT,
  };
  return &state->bullets[state->n_bullets++];
}

static int
find_touched_student (const Thuai6State *state, Thuai6Vector at)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (!thuai6_is_gone (&state->players[seat])
        && thuai6_distance_squared (at, state->players[seat].position)
             <= thuai6_square (THUAI6_MUZZLE))
      return seat;
  return THUAI6_NO_SEAT;
}

static gboolean
find_touched_cell (const Thuai6Match *match, Thuai6Vector at, PbCell *cell)
{
  PbCell middle = thuai6_cell_of (at);

  for (int i = 0; i < 9; i++)
    {
      *cell = (PbCell){ middle.col + i % 3 - 1, middle.row + i / 3 - 1 };
      if (thuai6_overlaps_cell (at, THUAI6_BULLET_RADIUS, *cell)
          && thuai6_stops_bullets (match->state, match->level, *cell))
        return TRUE;
    }
  return FALSE;
}

/* Marks @bullet as having struck the student @seat, or with none, a solid cell that it touches at
 * @at. Returns whether there was either. */
static gboolean
strike (const Thuai6Match *match, Thuai6Bullet *bullet, Thuai6Vector at, int seat)
{
  PbCell cell;

  if (seat == THUAI6_NO_SEAT && !find_touched_cell (match, at, &cell))
    return FALSE;

  bullet->flight = THUAI6_STRUCK;
  bullet->struck_seat = seat;
  if (seat == THUAI6_NO_SEAT && thuai6_on_map (cell))
    bullet->struck_object = match->level->object_at[cell.row][cell.col];
  return TRUE;
}

/* The student whom a bullet touches where it starts. If it is in a solid cell too, what counts is
 * which of them comes first on the way out, so that no attack goes between two corners that meet.
 */
static int
find_point_blank_student (const Thuai6Match *match, const Thuai6Bullet *bullet)
{
  Thuai6Vector from = thuai6_player (match, THUAI6_TRICKER)->position;
  int seat = find_touched_student (match->state, bullet->origin);
  PbCell cell;

  if (seat == THUAI6_NO_SEAT || !find_touched_cell (match, bullet->origin, &cell))
    return seat;

  for (int distance = 0; distance < THUAI6_MUZZLE; distance += MUZZLE_SAMPLE)
    {
      Thuai6Vector at = thuai6_point_along (from, bullet->direction, distance);

      if (thuai6_distance_squared (at, thuai6_player (match, seat)->position)
          <= thuai6_square (THUAI6_MUZZLE))
        break;
      if (find_touched_cell (match, at, &cell))
        return THUAI6_NO_SEAT;
    }
  return seat;
}

void
thuai6_attack (const Thuai6Match *match, Thuai6Vector direction)
{
  const int wind_ups_ms[] = { match->numbers->melee_wind_up_ms, KNIFE_WIND_UP_MS,
                              THUAI6_BOMB_WIND_UP_MS };
  Thuai6Player *tricker = thuai6_player (match, THUAI6_TRICKER);
  Thuai6Weapon weapon = thuai6_get_weapon (match->state);
  int n_boosts;
  Thuai6Bullet *bullet;

  if (thuai6_now (match->state) < tricker->attack_ready_ms)
    return;

  if (direction.x != 0 || direction.y != 0)
    tricker->facing = thuai6_direction (direction);
  thuai6_begin (match, THUAI6_TRICKER, THUAI6_WIND_UP, 0, wind_ups_ms[weapon]);
  tricker->attack_ready_ms = thuai6_now (match->state) + thuai6_weapons[weapon].cooldown_ms;
  thuai6_report (match, THUAI6_EVENT_ATTACK, THUAI6_TRICKER);

  n_boosts = thuai6_spend (match, THUAI6_TRICKER, THUAI6_BUFF_DAMAGE)
             + thuai6_spend (match, THUAI6_TRICKER, THUAI6_BUFF_LIFE);
  tricker->score += n_boosts * EXTRA_DAMAGE_SCORE;

  bullet = fire (match, weapon,
                 thuai6_point_along (tricker->position, tricker->facing, THUAI6_MUZZLE),
                 tricker->facing);
  bullet->damage += n_boosts * match->numbers->prop_damage;
  bullet->has_spear = thuai6_spend (match, THUAI6_TRICKER, THUAI6_BUFF_SHIELD);
  bullet->winding_up = TRUE;
  strike (match, bullet, bullet->origin, find_point_blank_student (match, bullet));
}

static void
damage_generator (const Thuai6Match *match, int object, int damage)
{
  Thuai6Object *generator = &match->state->objects[object];
  int lost = MIN (generator->progress, GENERATOR_DAMAGE_FACTOR * damage);

  if (thuai6_object_code (match->level, object) != THUAI6_GENERATOR || generator->done)
    return;

  generator->progress -= lost;
  thuai6_player (match, THUAI6_TRICKER)->score +=
    (int) ((gint64) lost * 100 * GENERATOR_SCORE_PER_PERCENT / match->numbers->generator_points);
}

/* A blast is measured from centre to centre, and walls do not stop it. */
static void
land (const Thuai6Match *match, int index)
{
  Thuai6Bullet bullet = match->state->bullets[index];
  const Thuai6WeaponInfo *info = &thuai6_weapons[bullet.weapon];
  gint64 blast = info->blast > 0 ? thuai6_square (info->blast) : -1;

  remove_bullet (match->state, index);
  /* A bullet that is fired at the map's edge starts beyond it. */
  if (info->blast > 0)
    pb_events_emit (match->events, &match->state->base, THUAI6_EVENT_BLAST,
                    pb_area_clamp (THUAI6_BOARD, thuai6_cell_of (bullet.position)), THUAI6_TRICKER);

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (seat == bullet.struck_seat
        || thuai6_distance_squared (bullet.position, thuai6_player (match, seat)->position)
             <= blast)
      thuai6_hit_student (match, seat, bullet.damage, bullet.has_spear);

  for (int object = 0; info->hurts_generators && object < match->level->n_objects; object++)
    if (object == bullet.struck_object
        || thuai6_distance_squared (bullet.position,
                                    thuai6_centre_of (match->level->objects[object]))
             <= blast)
      damage_generator (match, object, bullet.damage);

  for (int side = -1; bullet.weapon == THUAI6_BOMB && bullet.flight == THUAI6_STRUCK && side <= 1;
       side += 2)
    fire (match, THUAI6_BOMBLET, bullet.position,
          (Thuai6Vector){ side * bullet.direction.y, -side * bullet.direction.x });
}

/* One that strikes stays where it last was free, so bomblets start clear of what the bomb hit. */
static void
fly (const Thuai6Match *match, Thuai6Bullet *bullet)
{
  const Thuai6WeaponInfo *info = &thuai6_weapons[bullet->weapon];
  int flight = info->range - THUAI6_MUZZLE;
  int flown = MIN ((thuai6_now (match->state) - bullet->fired_ms) * info->speed_per_s / 1000,
                   flight);
  Thuai6Vector to = thuai6_point_along (bullet->origin, bullet->direction, flown);

  if (strike (match, bullet, to, find_touched_student (match->state, to)))
    return;

  bullet->position = to;
  if (flown == flight)
    bullet->flight = THUAI6_SPENT;
}

/* Returns whether the bullet is gone. */
static gboolean
step_bullet (const Thuai6Match *match, int index)
{
  Thuai6Bullet *bullet = &match->state->bullets[index];
  int seat;

  if (bullet->flight == THUAI6_FLYING)
    fly (match, bullet);
  if (bullet->flight == THUAI6_FLYING || bullet->winding_up)
    return FALSE;

  if (bullet->flight == THUAI6_STRUCK || bullet->weapon == THUAI6_KNIFE)
    {
      land (match, index);
      return TRUE;
    }

  seat = find_touched_student (match->state, bullet->position);
  if (seat == THUAI6_NO_SEAT || thuai6_is_down (thuai6_player (match, seat)))
    return FALSE;

  remove_bullet (match->state, index);
  thuai6_stun (match, seat, match->numbers->bomblet_stun_ms, THUAI6_TRICKER);
  return TRUE;
}

void
thuai6_step_bullets (const Thuai6Match *match)
{
  for (int index = 0; index < match->state->n_bullets;)
    index += !step_bullet (match, index);
}

static int
find_winding_up (const Thuai6State *state)
{
  for (int index = 0; index < state->n_bullets; index++)
    if (state->bullets[index].winding_up)
      return index;
  return -1;
}

void
thuai6_cancel_wind_up (const Thuai6Match *match)
{
  int index = find_winding_up (match->state);

  if (index >= 0)
    remove_bullet (match->state, index);
}

/* Nothing does damage before now. A knife that has met nothing flies on, and no knife has a
 * backswing. */
void
thuai6_end_wind_up (const Thuai6Match *match)
{
  int index = find_winding_up (match->state);
  Thuai6Bullet *bullet = index >= 0 ? &match->state->bullets[index] : NULL;
  int overdue_ms = thuai6_now (match->state) - thuai6_player (match, THUAI6_TRICKER)->ends_ms;
  gboolean misses;

  if (bullet != NULL)
    bullet->winding_up = FALSE;
  if (bullet == NULL || bullet->weapon == THUAI6_KNIFE)
    {
      thuai6_rest (match, THUAI6_TRICKER);
      if (bullet != NULL && bullet->flight == THUAI6_STRUCK)
        land (match, index);
      return;
    }

  misses = bullet->weapon == THUAI6_MELEE && bullet->flight != THUAI6_STRUCK;
  thuai6_begin (match, THUAI6_TRICKER, THUAI6_BACKSWING, 0,
                (misses ? match->numbers->melee_backswing_ms : match->numbers->hit_recovery_ms)
                  - overdue_ms);
  land (match, index);
}
