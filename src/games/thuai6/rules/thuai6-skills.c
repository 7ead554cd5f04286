/* The active skills. A cooldown runs from the cast, and is spent even with no target. */

#include "thuai6-match.h"

#define INVISIBLE_SCORE 10
#define INSPIRE_SCORE 10
#define INSPIRE_MS 6000

static gboolean
sees (const Thuai6Match *match, int seat, int other)
{
  return thuai6_sees_player (match->state, match->level, seat, other);
}

/* Within the range of sight, walls or no walls. */
static void
howl (const Thuai6Match *match, int seat)
{
  gint64 reach = thuai6_square (thuai6_traits_of (match->level, seat)->view);

  for (int student = 0; student < THUAI6_N_STUDENTS; student++)
    if (thuai6_distance_squared (thuai6_player (match, seat)->position,
                                 thuai6_player (match, student)->position)
        <= reach)
      thuai6_stun (match, student, match->numbers->howl_stun_ms, seat);
  thuai6_begin (match, seat, THUAI6_BACKSWING, 0, match->numbers->howl_backswing_ms);
}

static void
punish (const Thuai6Match *match, int seat)
{
  Thuai6Activity activity = thuai6_player (match, THUAI6_TRICKER)->activity;

  if ((activity == THUAI6_USING_SKILL || activity == THUAI6_WIND_UP || activity == THUAI6_BACKSWING)
      && sees (match, seat, THUAI6_TRICKER))
    thuai6_stun (match, THUAI6_TRICKER, match->numbers->punish_stun_ms, seat);
}

static void
write_answers (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int generator = thuai6_level_find_target (match->level, thuai6_cell_of (player->position),
                                            THUAI6_GENERATOR);

  if (generator == THUAI6_NO_OBJECT || match->state->objects[generator].done)
    return;

  thuai6_study (match, seat, generator, player->meditation);
  player->meditation = 0;
}

static void
rouse (const Thuai6Match *match, int seat)
{
  for (int other = 0; other < THUAI6_N_STUDENTS; other++)
    if (thuai6_is_down (thuai6_player (match, other)) && sees (match, seat, other))
      {
        thuai6_wake (match, other, seat);
        return;
      }
}

static void
encourage (const Thuai6Match *match, int seat)
{
  for (int other = 0; other < THUAI6_N_STUDENTS; other++)
    {
      Thuai6Player *patient = thuai6_player (match, other);
      int missing = thuai6_traits_of (match->level, other)->max_hp - patient->hp;

      if (patient->hp == 0 || missing == 0 || !sees (match, seat, other))
        continue;

      patient->hp += missing;
      patient->heal_progress = 0;
      thuai6_pay_healing (match, seat, missing);
      thuai6_report (match, THUAI6_EVENT_HEALED, other);
      return;
    }
}

static void
inspire (const Thuai6Match *match, int seat)
{
  for (int other = 0; other < THUAI6_N_STUDENTS; other++)
    if (sees (match, seat, other))
      {
        thuai6_grant (match, other, THUAI6_BUFF_INSPIRED, INSPIRE_MS);
        thuai6_player (match, seat)->score += INSPIRE_SCORE;
      }
}

/* A skill that lasts is a buff, and its caster is "using a skill" until it does something else. */
static void
begin_lasting (const Thuai6Match *match, int seat, Thuai6Skill skill)
{
  static const Thuai6Buff buffs[] = {
    [THUAI6_SKILL_INVISIBLE] = THUAI6_BUFF_INVISIBLE,
    [THUAI6_SKILL_KNIFE] = THUAI6_BUFF_KNIFE,
    [THUAI6_SKILL_BOMB] = THUAI6_BUFF_BOMB,
    [THUAI6_SKILL_CHARGE] = THUAI6_BUFF_CHARGE,
  };
  Thuai6Player *player = thuai6_player (match, seat);

  thuai6_grant (match, seat, buffs[skill], thuai6_skills[skill].duration_ms);
  thuai6_begin (match, seat, THUAI6_USING_SKILL, 0, thuai6_skills[skill].duration_ms);

  if (skill == THUAI6_SKILL_INVISIBLE)
    player->score += INVISIBLE_SCORE;
  else /* a new weapon comes loaded */
    player->attack_ready_ms = 0;
}

void
thuai6_cast (const Thuai6Match *match, int seat, int slot)
{
  static void (*const effects[]) (const Thuai6Match *, int) = {
    [THUAI6_SKILL_HOWL] = howl,
    [THUAI6_SKILL_PUNISH] = punish,
    [THUAI6_SKILL_WRITE_ANSWERS] = write_answers,
    [THUAI6_SKILL_ROUSE] = rouse,
    [THUAI6_SKILL_ENCOURAGE] = encourage,
    [THUAI6_SKILL_INSPIRE] = inspire,
  };
  Thuai6Player *player = thuai6_player (match, seat);
  Thuai6Skill skill = slot >= 0 && slot < THUAI6_MAX_SKILLS
                        ? thuai6_traits_of (match->level, seat)->skills[slot]
                        : THUAI6_SKILL_NONE;

  if (skill == THUAI6_SKILL_NONE || thuai6_now (match->state) < player->skill_ready_ms[slot])
    return;

  player->skill_ready_ms[slot] = thuai6_now (match->state) + thuai6_skills[skill].cooldown_ms;
  pb_events_emit (match->events, &match->state->base, THUAI6_EVENT_SKILL,
                  thuai6_cell_of (player->position), (int) skill);

  if (effects[skill] != NULL)
    effects[skill](match, seat);
  else
    begin_lasting (match, seat, skill);
}
