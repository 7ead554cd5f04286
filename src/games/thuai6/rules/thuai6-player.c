/* A player's state and health: changing what it does, stuns, hits, addiction and waking. */

#include "thuai6-match.h"

#define BASE_DAMAGE 1500000
#define BASE_DAMAGE_SCORE 100
#define BASE_HEALING_SCORE 50
#define TRICKER_STUN_SCORE_PER_S 20
#define PROP_SCORE 20
#define EXTRA_LIFE_HP 100
#define MEDITATION_PER_MS 25
#define PIN_DOWN_RANGE 5000
#define PIN_DOWN_SCORE_PER_100_S 246

static void
dismiss_carers (const Thuai6Match *match, int seat, Thuai6Activity care)
{
  for (int other = 0; other < THUAI6_N_STUDENTS; other++)
    if (thuai6_player (match, other)->activity == care
        && thuai6_player (match, other)->target == seat)
      thuai6_player (match, other)->activity = THUAI6_IDLE;
}

static void
end_activity (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  Thuai6Activity ended = player->activity;

  player->activity = THUAI6_IDLE;
  switch (ended)
    {
    case THUAI6_HEALING:
      if (!thuai6_is_in_use (match->state, THUAI6_HEALING, player->target))
        thuai6_player (match, player->target)->activity = THUAI6_IDLE;
      break;
    case THUAI6_RESCUING:
      thuai6_player (match, player->target)->activity = THUAI6_ADDICTED;
      break;
    case THUAI6_BEING_HEALED:
      dismiss_carers (match, seat, THUAI6_HEALING);
      break;
    case THUAI6_BEING_RESCUED:
      dismiss_carers (match, seat, THUAI6_RESCUING);
      break;
    case THUAI6_WIND_UP:
      thuai6_cancel_wind_up (match);
      break;
    case THUAI6_CLIMBING:
      if (player->on_sill)
        player->position = thuai6_get_landing (match, seat);
      player->on_sill = FALSE;
      break;
    default:
      break;
    }
}

void
thuai6_begin (const Thuai6Match *match,
              int seat,
              Thuai6Activity activity,
              int target,
              int duration_ms)
{
  Thuai6Player *player = thuai6_player (match, seat);

  end_activity (match, seat);
  player->activity = activity;
  player->target = target;
  player->began_ms = thuai6_now (match->state);
  player->ends_ms = player->began_ms + duration_ms;
}

void
thuai6_rest (const Thuai6Match *match, int seat)
{
  thuai6_begin (match, seat, THUAI6_IDLE, 0, 0);
}

void
thuai6_grant (const Thuai6Match *match, int seat, Thuai6Buff buff, int duration_ms)
{
  thuai6_player (match, seat)->buff_ends_ms[buff] = thuai6_now (match->state) + duration_ms;
}

gboolean
thuai6_spend (const Thuai6Match *match, int seat, Thuai6Buff buff)
{
  gboolean was_on = thuai6_has_buff (match->state, seat, buff);

  thuai6_player (match, seat)->buff_ends_ms[buff] = 0;
  return was_on;
}

gboolean
thuai6_stun (const Thuai6Match *match, int seat, int duration_ms, int by)
{
  Thuai6Player *player = thuai6_player (match, seat);

  if (player->activity == THUAI6_STUNNED || thuai6_is_down (player) || thuai6_is_gone (player))
    return FALSE;

  thuai6_begin (match, seat, THUAI6_STUNNED, 0, duration_ms);
  player->meditation = 0;
  if (by != THUAI6_NO_SEAT)
    thuai6_player (match, by)->score += by == THUAI6_TRICKER
                                          ? match->numbers->stun_score
                                          : duration_ms * TRICKER_STUN_SCORE_PER_S / 1000;
  thuai6_report (match, THUAI6_EVENT_STUNNED, seat);
  return TRUE;
}

static void
drop_out (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);

  thuai6_begin (match, seat, THUAI6_OUT, 0, 0);
  for (int slot = 0; slot < THUAI6_N_SLOTS; slot++)
    {
      thuai6_lay_prop (match, player->position, player->props[slot]);
      player->props[slot] = THUAI6_PROP_NONE;
    }

  thuai6_player (match, THUAI6_TRICKER)->score += match->numbers->out_score;
  thuai6_report (match, THUAI6_EVENT_OUT, seat);
}

/* Each addiction after the first begins at the next third of the way to dropping out. */
void
thuai6_addict (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int most = thuai6_traits_of (match->level, seat)->max_addiction;

  thuai6_begin (match, seat, THUAI6_ADDICTED, 0, 0);
  thuai6_report (match, THUAI6_EVENT_ADDICTED, seat);

  if (player->addiction >= most * 2 / 3)
    drop_out (match, seat);
  else if (player->addiction > 0)
    player->addiction = player->addiction < most / 3 ? most / 3 : most * 2 / 3;
}

static gboolean
is_caught_off_guard (const Thuai6Player *player)
{
  switch (player->activity)
    {
    case THUAI6_STUDYING:
    case THUAI6_HEALING:
    case THUAI6_RESCUING:
    case THUAI6_USING_DOOR:
    case THUAI6_OPENING_CHEST:
    case THUAI6_CLIMBING:
      return TRUE;
    default:
      return FALSE;
    }
}

void
thuai6_hit_student (const Thuai6Match *match, int seat, int damage, gboolean has_spear)
{
  Thuai6Player *student = thuai6_player (match, seat);
  Thuai6Player *tricker = thuai6_player (match, THUAI6_TRICKER);
  gboolean had_shield;

  if (thuai6_is_down (student) || thuai6_is_gone (student))
    return;

  student->meditation = 0;
  had_shield = thuai6_spend (match, seat, THUAI6_BUFF_SHIELD);
  if (had_shield && !has_spear)
    {
      student->score += PROP_SCORE;
      thuai6_report (match, THUAI6_EVENT_SHIELDED, seat);
      return;
    }

  damage = MIN (damage + (has_spear && !had_shield ? match->numbers->spear_damage : 0),
                student->hp);
  student->hp -= damage;
  student->heal_progress = 0;
  tricker->score += (int) ((gint64) damage * BASE_DAMAGE_SCORE / BASE_DAMAGE)
                    + (has_spear ? PROP_SCORE : 0);
  thuai6_report (match, THUAI6_EVENT_HIT, seat);

  if (student->hp == 0 && thuai6_spend (match, seat, THUAI6_BUFF_LIFE))
    {
      student->hp = EXTRA_LIFE_HP;
      student->score += PROP_SCORE;
    }

  if (student->hp == 0)
    {
      tricker->score += match->numbers->addiction_score;
      thuai6_addict (match, seat);
    }
  else if (is_caught_off_guard (student))
    thuai6_stun (match, seat, match->numbers->hit_stun_ms, THUAI6_TRICKER);
}

void
thuai6_wake (const Thuai6Match *match, int seat, int by)
{
  thuai6_rest (match, seat);
  thuai6_player (match, seat)->hp = thuai6_traits_of (match->level, seat)->max_hp / 2;
  thuai6_player (match, by)->score += match->numbers->rescue_score;
  thuai6_report (match, THUAI6_EVENT_WOKEN, seat);
}

void
thuai6_pay_healing (const Thuai6Match *match, int healer, int hp)
{
  Thuai6Player *player = thuai6_player (match, healer);
  gint64 paid = player->healed * BASE_HEALING_SCORE / BASE_DAMAGE;

  player->healed += hp;
  player->score += (int) (player->healed * BASE_HEALING_SCORE / BASE_DAMAGE - paid);
}

static void
pin_down (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int paid = player->pinned_ms * PIN_DOWN_SCORE_PER_100_S / 100000;

  if (match->level->occupations[seat] == THUAI6_TEACHER || player->hp == 0
      || player->activity == THUAI6_STUNNED
      || thuai6_distance_squared (player->position, thuai6_player (match, THUAI6_TRICKER)->position)
           > thuai6_square (PIN_DOWN_RANGE))
    {
      player->pinned_ms = 0;
      return;
    }

  player->pinned_ms += THUAI6_TICK_MS;
  player->score += player->pinned_ms * PIN_DOWN_SCORE_PER_100_S / 100000 - paid;
}

void
thuai6_step_student (const Thuai6Match *match, int seat)
{
  Thuai6Player *player = thuai6_player (match, seat);
  int most = thuai6_traits_of (match->level, seat)->max_addiction;

  pin_down (match, seat);

  if (match->level->occupations[seat] == THUAI6_STRAIGHT_A && thuai6_can_act (player))
    player->meditation = player->activity == THUAI6_STUDYING
                           ? 0
                           : player->meditation + MEDITATION_PER_MS * THUAI6_TICK_MS;

  if (player->activity == THUAI6_ADDICTED)
    {
      player->addiction = MIN (player->addiction + THUAI6_TICK_MS, most);
      if (player->addiction == most)
        drop_out (match, seat);
    }
}
