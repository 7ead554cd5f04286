/* When and where the tricker strikes. */

#include "thuai6-bot.h"

#define FLIGHT_SAMPLE 150
/* It attacks only if the bullet would pass this near, which leaves a little for a swerve. */
#define SURE_HIT (THUAI6_MUZZLE - 40)
#define MELEE_RANGE 2100
#define KNIFE_RANGE 5000
#define SITTING_KNIFE_RANGE 9000
#define GENERATOR_RANGE 1650

Thuai6Vector
thuai6_bot_predict (const Thuai6Bot *bot, int seat, int ms)
{
  const Thuai6Player *student = &bot->state->players[seat];

  if (!thuai6_is_walking (student))
    return student->position;
  return thuai6_point_along (student->position, student->heading,
                             thuai6_get_speed (bot->state, bot->level, seat) * ms / 1000
                               * bot->skill->lead_percent / 100);
}

static gboolean
is_stopped (const Thuai6Bot *bot, Thuai6Vector at, int seat)
{
  for (int corner = 0; corner < 4; corner++)
    {
      PbCell cell = thuai6_cell_of (
        (Thuai6Vector){ at.x + (corner & 1 ? THUAI6_BULLET_RADIUS : -THUAI6_BULLET_RADIUS),
                        at.y + (corner & 2 ? THUAI6_BULLET_RADIUS : -THUAI6_BULLET_RADIUS) });

      if (thuai6_stops_bullets (bot->state, bot->level, cell)
          && thuai6_overlaps_cell (at, THUAI6_BULLET_RADIUS, cell))
        return TRUE;
    }

  for (int other = 0; other < THUAI6_N_STUDENTS; other++)
    if (other != seat && thuai6_bot_sees (bot, other)
        && thuai6_is_down (&bot->state->players[other])
        && thuai6_is_within (at, bot->state->players[other].position, THUAI6_MUZZLE))
      return TRUE;
  return FALSE;
}

/* Leads @seat, and follows the bullet in thought. Returns whether it would hit. */
static gboolean
take_aim (const Thuai6Bot *bot, int seat, Thuai6Weapon weapon, int range, Thuai6Vector *aim)
{
  const Thuai6WeaponInfo *info = &thuai6_weapons[weapon];
  Thuai6Vector from = bot->me->position;
  Thuai6Vector direction;

  *aim = bot->state->players[seat].position;
  if (!thuai6_is_within (from, *aim, range))
    return FALSE;

  for (int round = 0; round < 3; round++)
    *aim = thuai6_bot_predict (
      bot, seat,
      CLAMP (thuai6_distance (from, *aim) - THUAI6_MUZZLE - THUAI6_RADIUS, 0, range) * 1000
        / info->speed_per_s);
  direction = thuai6_direction (thuai6_way (from, *aim));

  for (int flown = THUAI6_MUZZLE;; flown = MIN (flown + FLIGHT_SAMPLE, info->range))
    {
      Thuai6Vector at = thuai6_point_along (from, direction, flown);

      if (thuai6_is_within (
            at, thuai6_bot_predict (bot, seat, (flown - THUAI6_MUZZLE) * 1000 / info->speed_per_s),
            SURE_HIT))
        return TRUE;
      if (is_stopped (bot, at, seat) || flown >= MIN (info->range, 2 * range))
        return info->blast > 0
               && thuai6_is_within (at, thuai6_bot_predict (bot, seat, THUAI6_BOMB_WIND_UP_MS),
                                    info->blast - THUAI6_BULLET_RADIUS);
    }
}

static gboolean
attack (Thuai6Bot *bot, Thuai6Vector aim)
{
  int error = bot->skill->aim_error;
  Thuai6Vector way = thuai6_way (bot->me->position, aim);

  way.x += pb_rng_between (bot->rng, -error, error);
  way.y += pb_rng_between (bot->rng, -error, error);
  return thuai6_bot_give (bot, THUAI6_COMMAND_ATTACK, way.x, way.y);
}

/* A prop is spent only on a student whom the plain blow would leave standing. */
static gboolean
sharpen (Thuai6Bot *bot, int seat)
{
  const Thuai6State *state = bot->state;

  if (thuai6_has_buff (state, seat, THUAI6_BUFF_SHIELD)
      && !thuai6_has_buff (state, bot->seat, THUAI6_BUFF_SHIELD))
    return thuai6_bot_use (bot, THUAI6_PROP_SHIELD);
  if (state->players[seat].hp <= bot->level->numbers.melee_damage
      || thuai6_has_buff (state, bot->seat, THUAI6_BUFF_DAMAGE)
      || thuai6_has_buff (state, bot->seat, THUAI6_BUFF_LIFE)
      || thuai6_has_buff (state, bot->seat, THUAI6_BUFF_SHIELD))
    return FALSE;
  return thuai6_bot_use (bot, THUAI6_PROP_HP)
         || (!bot->level->numbers.clairaudience && thuai6_bot_use (bot, THUAI6_PROP_LIFE))
         || thuai6_bot_use (bot, THUAI6_PROP_SHIELD);
}

gboolean
thuai6_bot_strike (Thuai6Bot *bot, int seat)
{
  Thuai6Weapon weapon = thuai6_get_weapon (bot->state);
  int knife_range = thuai6_is_walking (&bot->state->players[seat]) ? KNIFE_RANGE
                                                                   : SITTING_KNIFE_RANGE;
  Thuai6Vector aim;

  if (weapon == THUAI6_MELEE && thuai6_bot_has_skill (bot, THUAI6_SKILL_KNIFE)
      && take_aim (bot, seat, THUAI6_KNIFE, knife_range, &aim)
      && thuai6_bot_cast (bot, THUAI6_SKILL_KNIFE))
    return TRUE;
  if (weapon == THUAI6_MELEE && thuai6_bot_has_skill (bot, THUAI6_SKILL_BOMB)
      && take_aim (bot, seat, THUAI6_BOMB, MELEE_RANGE, &aim)
      && thuai6_bot_cast (bot, THUAI6_SKILL_BOMB))
    return TRUE;

  return bot->now_ms >= bot->me->attack_ready_ms
         && take_aim (bot, seat, weapon, weapon == THUAI6_KNIFE ? knife_range : MELEE_RANGE, &aim)
         && (sharpen (bot, seat) || attack (bot, aim));
}

gboolean
thuai6_bot_spoil_generator (Thuai6Bot *bot)
{
  int generator = thuai6_level_find_target (bot->level, thuai6_cell_of (bot->me->position),
                                            THUAI6_GENERATOR);
  Thuai6Vector centre;

  if (generator == THUAI6_NO_OBJECT || bot->state->objects[generator].done
      || bot->state->objects[generator].progress < bot->skill->spoil_points
      || bot->state->generators_done >= bot->level->numbers.generators_for_gates
      || bot->level->numbers.melee_damage == 0 || bot->now_ms < bot->me->attack_ready_ms
      || thuai6_get_weapon (bot->state) == THUAI6_KNIFE)
    return FALSE;

  /* A wall's corner or a body may be in the way, and then the blow would be struck for ever. */
  centre = thuai6_centre_of (bot->level->objects[generator]);
  if (!thuai6_is_within (bot->me->position, centre, GENERATOR_RANGE)
      || bot->state->objects[generator].progress == bot->memory->spoilt_points)
    return FALSE;

  bot->memory->spoilt_points = bot->state->objects[generator].progress;
  return attack (bot, centre);
}
