/* A student's look at the game: what it makes of the tricker, and what it does about it at once. */

#include "thuai6-bot.h"

#define DANGER_MS 8000
#define CALM_MS 2000
/* A tricker that has not moved for this long is no longer run from. */
#define DORMANT_MS 8000
#define CLOSE_RANGE 2400
#define OCCUPIED_RANGE 3500
#define MAX_SCARES 3
#define SCARE_MEMORY_MS 4000
#define DASH_RANGE 4000
#define CHARGE_RANGE 4500
#define DODGE_LENGTH 750
#define HEARING_ERROR 100
#define WORTH_HEALING_HP 1000000

static void
place_tricker (Thuai6Bot *bot, Thuai6Vector position)
{
  Thuai6Sighting *sighting = &bot->memory->sightings[THUAI6_TRICKER];

  if (!sighting->is_known || !thuai6_is_within (sighting->position, position, 0))
    sighting->changed_ms = bot->now_ms;
  sighting->is_known = TRUE;
  sighting->position = position;
}

int
thuai6_bot_get_danger (const Thuai6Bot *bot)
{
  const Thuai6Sighting *sighting = &bot->memory->sightings[THUAI6_TRICKER];

  return sighting->is_known && bot->now_ms - sighting->changed_ms < DANGER_MS
           ? thuai6_node_at (sighting->position)
           : THUAI6_NO_NODE;
}

/* A hit shows where the tricker is, even one that nobody sees. */
static void
notice_hits (Thuai6Bot *bot)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      const Thuai6Player *student = &bot->state->players[seat];

      if (student->hp < bot->memory->hps[seat] && !thuai6_bot_sees (bot, THUAI6_TRICKER))
        place_tricker (bot, student->position);
      bot->memory->hps[seat] = student->hp;
    }
}

/* Whether the tricker sounds near, and nearer than the student's own steps explain. */
static gboolean
hears_approach (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  int distance = thuai6_bot_hear_distance (bot, THUAI6_BGM_TRICKER_NEAR);
  int before = memory->heard_distance;

  memory->heard_distance = distance;
  return distance > 0 && distance < bot->skill->listening_range
         && before - distance
              > thuai6_distance (memory->looked_from, bot->me->position) + HEARING_ERROR;
}

static gboolean
is_dormant (const Thuai6Bot *bot)
{
  return bot->state->players[THUAI6_TRICKER].activity == THUAI6_IDLE
         && bot->now_ms - bot->memory->sightings[THUAI6_TRICKER].changed_ms > DORMANT_MS;
}

/* For a teammate or a gate, which are worth the points that a hit gives away. */
static gboolean
is_needed (const Thuai6Bot *bot)
{
  const Thuai6Job *job = &bot->memory->job;

  return job->kind == THUAI6_JOB_ATTEND || job->command == THUAI6_COMMAND_RESCUE
         || job->command == THUAI6_COMMAND_OPEN_GATE;
}

/* With a Teacher, whom it has just struck. */
static gboolean
is_occupied (const Thuai6Bot *bot)
{
  const Thuai6Player *tricker = &bot->state->players[THUAI6_TRICKER];

  for (int seat = 0; seat < THUAI6_N_STUDENTS && !thuai6_is_walking (tricker); seat++)
    if (thuai6_is_sturdy (&bot->state->players[seat])
        && thuai6_is_within (bot->state->players[seat].position, tricker->position, CLOSE_RANGE))
      return TRUE;
  return FALSE;
}

/* Each time that it comes out too soon, it hides for longer. */
static void
take_fright (Thuai6Bot *bot, gboolean is_hit)
{
  Thuai6Memory *memory = bot->memory;

  if (is_hit)
    memory->n_scares = MAX_SCARES;
  else if (bot->now_ms >= memory->calm_ms)
    memory->n_scares = bot->now_ms - memory->calm_ms < SCARE_MEMORY_MS
                         ? MIN (memory->n_scares + 1, MAX_SCARES)
                         : 1;
  memory->calm_ms = bot->now_ms + CALM_MS * MAX (memory->n_scares, 1);
}

static void
watch_tricker (Thuai6Bot *bot)
{
  const Thuai6Player *tricker = &bot->state->players[THUAI6_TRICKER];
  gboolean is_hit = bot->me->hp < bot->memory->hps[bot->seat];
  gboolean is_alarmed = hears_approach (bot) || is_hit;

  notice_hits (bot);
  if (thuai6_bot_sees (bot, THUAI6_TRICKER))
    {
      place_tricker (bot, tricker->position);
      is_alarmed = !is_dormant (bot)
                   && thuai6_is_within (bot->me->position, tricker->position,
                                        is_occupied (bot)
                                          ? MIN (bot->skill->wary_range, OCCUPIED_RANGE)
                                          : bot->skill->wary_range);
    }
  else if (is_alarmed && thuai6_bot_get_danger (bot) == THUAI6_NO_NODE)
    place_tricker (bot, bot->me->position);

  if (is_alarmed && !(thuai6_is_sturdy (bot->me) && is_needed (bot)))
    take_fright (bot, is_hit);
}

static gboolean
escape (Thuai6Bot *bot)
{
  return thuai6_find_target (bot->state, bot->level, bot->seat, THUAI6_COMMAND_ESCAPE) >= 0
         && thuai6_bot_give (bot, THUAI6_COMMAND_ESCAPE, 0, 0);
}

/* A stun replaces a backswing, so it is wasted on one that has long to run. */
static gboolean
punish (Thuai6Bot *bot)
{
  const Thuai6Player *tricker = &bot->state->players[THUAI6_TRICKER];

  return thuai6_bot_sees (bot, THUAI6_TRICKER)
         && (tricker->activity == THUAI6_WIND_UP || tricker->activity == THUAI6_USING_SKILL
             || (tricker->activity == THUAI6_BACKSWING && tricker->ends_ms - bot->now_ms < 1000))
         && thuai6_bot_cast (bot, THUAI6_SKILL_PUNISH);
}

static gboolean
charge (Thuai6Bot *bot)
{
  const Thuai6Player *tricker = &bot->state->players[THUAI6_TRICKER];

  if (!thuai6_bot_sees (bot, THUAI6_TRICKER) || tricker->activity == THUAI6_STUNNED
      || bot->now_ms >= bot->memory->calm_ms
      || !thuai6_is_within (bot->me->position, tricker->position, CHARGE_RANGE)
      || thuai6_is_within (bot->me->position, tricker->position, 2 * THUAI6_RADIUS - 1)
      || !thuai6_ground_is_clear (&bot->memory->ground, bot->me->position, tricker->position))
    return FALSE;
  if (!thuai6_has_buff (bot->state, bot->seat, THUAI6_BUFF_CHARGE))
    return thuai6_bot_cast (bot, THUAI6_SKILL_CHARGE);

  bot->memory->path.length = 0;
  bot->memory->reflee_ms = 0;
  return thuai6_bot_get_unstuck (bot)
         || thuai6_bot_head_for (bot, tricker->position, THUAI6_RADIUS);
}

/* Out of the line of a knife that is on its way, by the nearer side. */
static gboolean
dodge (Thuai6Bot *bot)
{
  for (int i = 0; i < bot->state->n_bullets && !thuai6_is_sturdy (bot->me); i++)
    {
      const Thuai6Bullet *knife = &bot->state->bullets[i];
      Thuai6Vector way = thuai6_way (knife->position, bot->me->position);
      Thuai6Vector side = { -knife->direction.y, knife->direction.x };
      int ahead = (way.x * knife->direction.x + way.y * knife->direction.y) / THUAI6_UNIT;
      int aside = (way.x * side.x + way.y * side.y) / THUAI6_UNIT;

      if (knife->weapon != THUAI6_KNIFE || ahead < 0 || ABS (aside) > THUAI6_MUZZLE
          || thuai6_bot_has_lapse (bot))
        continue;

      if (aside < 0)
        side = (Thuai6Vector){ -side.x, -side.y };
      return thuai6_bot_step_aside (bot, side, DODGE_LENGTH - ABS (aside))
             || thuai6_bot_step_aside (bot, (Thuai6Vector){ -side.x, -side.y },
                                       DODGE_LENGTH + ABS (aside));
    }
  return FALSE;
}

static gboolean
use_for (Thuai6Bot *bot, Thuai6Prop prop, Thuai6Buff buff)
{
  return !thuai6_has_buff (bot->state, bot->seat, buff) && thuai6_bot_use (bot, prop);
}

static gboolean
defend (Thuai6Bot *bot)
{
  const Thuai6Player *tricker = &bot->state->players[THUAI6_TRICKER];

  if (bot->now_ms >= bot->memory->calm_ms || !thuai6_bot_sees (bot, THUAI6_TRICKER)
      || tricker->activity == THUAI6_STUNNED
      || !thuai6_is_within (bot->me->position, tricker->position, DASH_RANGE))
    return FALSE;

  if (thuai6_is_within (bot->me->position, tricker->position, CLOSE_RANGE)
      && (use_for (bot, THUAI6_PROP_SHIELD, THUAI6_BUFF_SHIELD)
          || (bot->me->hp <= bot->level->numbers.bomb_damage
              && use_for (bot, THUAI6_PROP_LIFE, THUAI6_BUFF_LIFE))))
    return TRUE;
  return use_for (bot, THUAI6_PROP_SPEED, THUAI6_BUFF_SPEED)
         || thuai6_bot_cast (bot, THUAI6_SKILL_INSPIRE);
}

static int
get_missing_hp (const Thuai6Bot *bot, int seat)
{
  return thuai6_traits_of (bot->level, seat)->max_hp - bot->state->players[seat].hp;
}

static gboolean
rouse (Thuai6Bot *bot)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (bot->state->players[seat].activity == THUAI6_ADDICTED
        && thuai6_bot_has_skill (bot, THUAI6_SKILL_ROUSE)
        && thuai6_sees_player (bot->state, bot->level, bot->seat, seat))
      return thuai6_bot_cast (bot, THUAI6_SKILL_ROUSE);
  return FALSE;
}

/* Encouragement goes to the first hurt student in sight. */
static gboolean
mend (Thuai6Bot *bot)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS && thuai6_bot_has_skill (bot, THUAI6_SKILL_ENCOURAGE);
       seat++)
    if (bot->state->players[seat].hp > 0 && get_missing_hp (bot, seat) > 0
        && thuai6_sees_player (bot->state, bot->level, bot->seat, seat))
      {
        if (get_missing_hp (bot, seat) >= WORTH_HEALING_HP
            && thuai6_bot_cast (bot, THUAI6_SKILL_ENCOURAGE))
          return TRUE;
        break;
      }
  return get_missing_hp (bot, bot->seat) >= WORTH_HEALING_HP
         && thuai6_bot_use (bot, THUAI6_PROP_HP);
}

/* Waking and doors take so little time that they are seen through. */
static gboolean
finish (Thuai6Bot *bot)
{
  return (bot->me->activity == THUAI6_RESCUING || bot->me->activity == THUAI6_USING_DOOR)
         && thuai6_bot_pass (bot);
}

void
thuai6_bot_play_student (Thuai6Bot *bot)
{
  static gboolean (*const behaviours[]) (Thuai6Bot *) = {
    escape, punish,          rouse,           mend,
    finish, charge,          defend,          thuai6_bot_get_unstuck,
    dodge,  thuai6_bot_flee, thuai6_bot_work, thuai6_bot_stand,
  };

  watch_tricker (bot);
  for (guint i = 0; i < G_N_ELEMENTS (behaviours) && !behaviours[i](bot); i++)
    continue;
}
