/* The tricker's look at the game: whom it hunts, and how it closes in. */

#include "thuai6-bot.h"

/* In choosing a prey, these count as so much distance. */
#define HIT_DISTANCE 2500
#define LOYALTY_DISTANCE 2500
#define RESCUER_DISTANCE 6000

#define HOWL_RANGE 5000
#define STALK_RANGE 8000
#define SPRINT_RANGE 4000
#define TRAIL_LENGTH 2000
#define JOSTLE_MS 1000
#define WAVERING_RANGE 1500
#define WAVERING_MS 3500
#define DETOUR_MS 2500
#define GUARD_CELLS 2
#define GUARD_RANGE 12000
/* With no better prey for this long, the Teacher will do. */
#define PATIENCE_MS 5000
#define TEACHER_RANGE 6000

static void
watch_students (Thuai6Bot *bot)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      const Thuai6Player *student = &bot->state->players[seat];
      Thuai6Sighting *sighting = &bot->memory->sightings[seat];

      if (thuai6_bot_sees (bot, seat))
        {
          gboolean was_down = sighting->is_known && sighting->is_down;

          bot->memory->has_met[seat] = TRUE;
          *sighting = (Thuai6Sighting){
            .is_known = TRUE,
            .is_down = thuai6_is_down (student),
            .position = student->position,
            .heading = student->heading,
            .changed_ms = was_down ? sighting->changed_ms : bot->now_ms,
          };
        }
      else if (sighting->is_known && sighting->is_down
               && (bot->now_ms - sighting->changed_ms
                     > thuai6_traits_of (bot->level, seat)->max_addiction
                   || thuai6_sees_point (bot->state, bot->level, bot->seat, sighting->position)))
        sighting->is_known = FALSE;
    }
}

static gboolean
is_fair_game (const Thuai6Bot *bot, int seat)
{
  return thuai6_bot_sees (bot, seat) && !thuai6_is_down (&bot->state->players[seat]);
}

static gboolean
is_spared (const Thuai6Bot *bot, int seat)
{
  const Thuai6Player *student = &bot->state->players[seat];

  return bot->skill->spares_teacher && thuai6_is_sturdy (student)
         && student->activity != THUAI6_RESCUING;
}

static int
choose_prey (const Thuai6Bot *bot)
{
  int best = THUAI6_NO_SEAT;
  int least = G_MAXINT;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      const Thuai6Player *student = &bot->state->players[seat];
      int price;

      if (!is_fair_game (bot, seat) || is_spared (bot, seat)
          || thuai6_bot_shuns (bot, thuai6_node_at (student->position)))
        continue;

      price = thuai6_distance (bot->me->position, student->position)
              + HIT_DISTANCE
                  * MIN ((student->hp - 1) / MAX (bot->level->numbers.melee_damage, 1), 3)
              - (seat == bot->memory->prey ? LOYALTY_DISTANCE : 0)
              - (student->activity == THUAI6_RESCUING ? RESCUER_DISTANCE : 0);
      if (price < least)
        {
          least = price;
          best = seat;
        }
    }
  return best;
}

static gboolean
close_in (Thuai6Bot *bot, int seat)
{
  const Thuai6Player *student = &bot->state->players[seat];
  int distance = thuai6_distance (bot->me->position, student->position);
  Thuai6Vector ahead = thuai6_bot_predict (bot, seat, MIN (distance / 3, 1500));

  if (thuai6_bot_get_unstuck (bot))
    return TRUE;
  if (distance < STALK_RANGE && bot->now_ms - bot->memory->bumped_ms > JOSTLE_MS
      && thuai6_ground_is_clear (&bot->memory->ground, bot->me->position, ahead))
    {
      bot->memory->path.length = 0;
      return thuai6_bot_head_for (bot, ahead, distance / 8);
    }

  /* One who is climbing is in no cell that can be walked to. */
  return thuai6_bot_go (bot, thuai6_node_at (student->position),
                        student->activity == THUAI6_CLIMBING, THUAI6_NO_NODE);
}

static gboolean
gain_ground (Thuai6Bot *bot, int seat)
{
  const Thuai6Player *student = &bot->state->players[seat];
  int distance = thuai6_distance (bot->me->position, student->position);

  if (student->activity == THUAI6_STUNNED)
    return FALSE;
  if (distance < HOWL_RANGE && thuai6_is_walking (student)
      && thuai6_bot_cast (bot, THUAI6_SKILL_HOWL))
    return TRUE;
  if (distance < STALK_RANGE && thuai6_bot_cast (bot, THUAI6_SKILL_INVISIBLE))
    return TRUE;
  return distance > SPRINT_RANGE && !thuai6_has_buff (bot->state, bot->seat, THUAI6_BUFF_SPEED)
         && thuai6_bot_use (bot, THUAI6_PROP_SPEED);
}

/* The addicted student by whom it is still worth staying, or THUAI6_NO_SEAT. */
static int
find_ward (const Thuai6Bot *bot)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      const Thuai6Sighting *sighting = &bot->memory->sightings[seat];

      if (sighting->is_known && sighting->is_down && bot->level->occupations[seat] != THUAI6_TEACHER
          && bot->now_ms - sighting->changed_ms < bot->skill->guard_ms
          && thuai6_is_within (bot->me->position, sighting->position, GUARD_RANGE))
        return seat;
    }
  return THUAI6_NO_SEAT;
}

static gboolean
hunt (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  int prey = choose_prey (bot);

  if (prey == THUAI6_NO_SEAT)
    return FALSE;

  memory->prey = prey;
  memory->prey_seen_ms = bot->now_ms;
  memory->station = THUAI6_NO_NODE;
  memory->studied = THUAI6_NO_NODE;
  return gain_ground (bot, prey) || close_in (bot, prey);
}

/* Whoever stands in its way is struck, Teacher or not. */
static gboolean
strike (Thuai6Bot *bot)
{
  gboolean is_blocked = bot->memory->n_bumps > 2
                        && bot->now_ms - bot->memory->bumped_ms < JOSTLE_MS;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (is_fair_game (bot, seat) && (is_blocked || !is_spared (bot, seat))
        && thuai6_bot_strike (bot, seat))
      return TRUE;
  return FALSE;
}

/* To where the prey was going when it was last seen, and from there by ear. */
static gboolean
trail (Thuai6Bot *bot)
{
  Thuai6Sighting *sighting = &bot->memory->sightings[bot->memory->prey];
  Thuai6Vector ahead = thuai6_point_along (sighting->position, sighting->heading, TRAIL_LENGTH);

  if (thuai6_bot_sees (bot, bot->memory->prey)
      || bot->now_ms - bot->memory->prey_seen_ms > bot->skill->trail_ms || sighting->is_down)
    return FALSE;

  if (!thuai6_ground_is_clear (&bot->memory->ground, sighting->position, ahead))
    ahead = sighting->position;
  if (sighting->is_known
      && thuai6_bot_go (bot, thuai6_node_at (ahead),
                        bot->memory->ground.flags[thuai6_node_at (ahead)] != 0, THUAI6_NO_NODE))
    return TRUE;

  sighting->is_known = FALSE;
  return thuai6_bot_follow_footsteps (bot);
}

static gboolean
harry_teacher (Thuai6Bot *bot)
{
  if (bot->now_ms - bot->memory->prey_seen_ms < PATIENCE_MS && find_ward (bot) == THUAI6_NO_SEAT)
    return FALSE;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (is_fair_game (bot, seat)
        && thuai6_is_within (bot->me->position, bot->state->players[seat].position, TEACHER_RANGE))
      return thuai6_bot_strike (bot, seat) || close_in (bot, seat);
  return FALSE;
}

static gboolean
guard (Thuai6Bot *bot)
{
  int ward = find_ward (bot);

  if (ward == THUAI6_NO_SEAT)
    return FALSE;
  return harry_teacher (bot)
         || thuai6_bot_go (bot, thuai6_node_at (bot->memory->sightings[ward].position), GUARD_CELLS,
                           THUAI6_NO_NODE)
         || thuai6_bot_stand (bot);
}

/* At the edge of sight or hearing, two aims can each undo the other's step. It then leaves both. */
static gboolean
stop_wavering (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;

  if (!thuai6_is_walking (bot->me) || bot->now_ms - memory->looked_ms > bot->skill->reaction_ms
      || !thuai6_is_within (bot->me->position, memory->haunt, WAVERING_RANGE))
    {
      memory->haunt = bot->me->position;
      memory->haunted_ms = bot->now_ms;
    }
  if (bot->now_ms - memory->haunted_ms > WAVERING_MS)
    memory->detour_ends_ms = bot->now_ms + DETOUR_MS;
  return bot->now_ms < memory->detour_ends_ms
         && (thuai6_bot_get_unstuck (bot) || thuai6_bot_patrol (bot));
}

static gboolean
finish_door (Thuai6Bot *bot)
{
  return bot->me->activity == THUAI6_USING_DOOR && thuai6_bot_pass (bot);
}

void
thuai6_bot_play_tricker (Thuai6Bot *bot)
{
  static gboolean (*const behaviours[]) (Thuai6Bot *) = {
    finish_door,
    strike,
    thuai6_bot_strike_blindly,
    stop_wavering,
    hunt,
    thuai6_bot_get_unstuck,
    thuai6_bot_spoil_generator,
    trail,
    thuai6_bot_search_nearby,
    guard,
    thuai6_bot_follow_studying,
    harry_teacher,
    thuai6_bot_follow_footsteps,
    thuai6_bot_patrol,
    thuai6_bot_stand,
  };

  watch_students (bot);
  for (guint i = 0; i < G_N_ELEMENTS (behaviours) && !behaviours[i](bot); i++)
    continue;
}
