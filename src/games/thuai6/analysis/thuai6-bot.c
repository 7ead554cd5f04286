/* The grades of bot, and what students and tricker do alike. */

#include "thuai6-bot.h"

#include "thuai6-analysis.h"

#include <glib/gi18n-lib.h>

#define DOZE_MS 1000

static const Thuai6BotSkill novice = {
  .reaction_ms = 450,
  .lapse_percent = 85,
  .whim_ms = 30000,
  .wary_range = 3500,
  .aim_error = 450,
  .lead_percent = 30,
  .trail_ms = 3000,
  .guard_ms = 5000,
  .spoil_points = 5000000,
};

static const Thuai6BotSkill casual = {
  .reaction_ms = 250,
  .lapse_percent = 40,
  .whim_ms = 10000,
  .wary_range = 5000,
  .listening_range = 3000,
  .aim_error = 200,
  .lead_percent = 80,
  .trail_ms = 6000,
  .guard_ms = 20000,
  .spoil_points = 2500000,
  .spares_teacher = TRUE,
};

static const Thuai6BotSkill expert = {
  .reaction_ms = 120,
  .whim_ms = 1000,
  .wary_range = 6500,
  .listening_range = 5000,
  .lead_percent = 100,
  .trail_ms = 14000,
  .guard_ms = 40000,
  .spoil_points = 1000000,
  .spares_teacher = TRUE,
};

const PbBot thuai6_bots[] = {
  [THUAI6_BOT_NOVICE] = { "novice", N_ ("Novice"), &novice },
  [THUAI6_BOT_CASUAL] = { "casual", N_ ("Casual"), &casual },
  [THUAI6_BOT_EXPERT] = { "expert", N_ ("Expert"), &expert },
  [THUAI6_BOT_IDLE] = { "idle", N_ ("Idle"), NULL },
  { NULL },
};

gboolean
thuai6_bot_give (Thuai6Bot *bot, Thuai6Command command, int a, int b)
{
  bot->decision = (PbDecision){ .input = { .command = command, .a = a, .b = b } };
  return TRUE;
}

gboolean
thuai6_bot_pass (Thuai6Bot *bot)
{
  bot->decision = (PbDecision){ .passes = TRUE, .delay_ms = bot->skill->reaction_ms };
  return TRUE;
}

gboolean
thuai6_bot_has_lapse (Thuai6Bot *bot)
{
  return pb_rng_below (bot->rng, 100) < bot->skill->lapse_percent;
}

static int
find_ready_slot (const Thuai6Bot *bot, Thuai6Skill skill)
{
  for (int slot = 0; slot < THUAI6_MAX_SKILLS; slot++)
    if (thuai6_traits_of (bot->level, bot->seat)->skills[slot] == skill
        && bot->now_ms >= bot->me->skill_ready_ms[slot])
      return slot;
  return -1;
}

gboolean
thuai6_bot_has_skill (const Thuai6Bot *bot, Thuai6Skill skill)
{
  return find_ready_slot (bot, skill) >= 0;
}

gboolean
thuai6_bot_cast (Thuai6Bot *bot, Thuai6Skill skill)
{
  int slot = find_ready_slot (bot, skill);

  return slot >= 0 && !thuai6_bot_has_lapse (bot)
         && thuai6_bot_give (bot, THUAI6_COMMAND_SKILL, slot, 0);
}

gboolean
thuai6_bot_use (Thuai6Bot *bot, Thuai6Prop prop)
{
  return thuai6_find_prop (bot->me, prop) >= 0 && !thuai6_bot_has_lapse (bot)
         && thuai6_bot_give (bot, THUAI6_COMMAND_USE, (int) prop, 0);
}

/* One key at most, so that there is room for the rest. */
gboolean
thuai6_bot_wants (const Thuai6Bot *bot, Thuai6Prop prop)
{
  for (Thuai6Prop key = THUAI6_PROP_KEY3; prop <= THUAI6_PROP_KEY6 && key <= THUAI6_PROP_KEY6;
       key++)
    if (thuai6_find_prop (bot->me, key) >= 0)
      return FALSE;
  return thuai6_find_prop (bot->me, THUAI6_PROP_NONE) >= 0;
}

int
thuai6_bot_hear_distance (const Thuai6Bot *bot, Thuai6Bgm signal)
{
  int volume = bot->state->heard[signal];

  /* The Noisy Person's din comes out as no distance at all. */
  return volume > 0 ? 1000 * thuai6_traits_of (bot->level, bot->seat)->alert / volume : 0;
}

int
thuai6_bot_travel_ms (const Thuai6Bot *bot, int seat, Thuai6Vector to)
{
  Thuai6Vector way = thuai6_way (bot->state->players[seat].position, to);

  return (ABS (way.x) + ABS (way.y)) * 1000 / thuai6_traits_of (bot->level, seat)->speed_per_s;
}

static gboolean
pick_up (Thuai6Bot *bot)
{
  for (Thuai6Prop prop = THUAI6_PROP_RECOVERY;
       bot->state->n_loose_props > 0 && prop > THUAI6_PROP_NONE; prop--)
    if (thuai6_find_loose_prop (bot->state, bot->seat, prop) >= 0 && thuai6_bot_wants (bot, prop))
      return thuai6_bot_give (bot, THUAI6_COMMAND_PICK_UP, (int) prop, 0);
  return FALSE;
}

static void
play (Thuai6Bot *bot)
{
  if (bot->me->activity == THUAI6_STUNNED)
    thuai6_bot_use (bot, THUAI6_PROP_RECOVERY);
  else if (!thuai6_can_act (bot->me) || pick_up (bot))
    return;
  else if (bot->seat == THUAI6_TRICKER)
    thuai6_bot_play_tricker (bot);
  else
    thuai6_bot_play_student (bot);
}

gsize
thuai6_memory_size (gconstpointer body)
{
  return sizeof (Thuai6Memory);
}

PbDecision
thuai6_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  const Thuai6State *state = (const Thuai6State *) seen;
  Thuai6Memory *memory = bot_state->memory;
  Thuai6Bot bot = {
    .state = state,
    .level = body,
    .skill = bot_state->skill,
    .memory = memory,
    .rng = &bot_state->rng,
    .seat = seat,
    .me = &state->players[seat],
    .now_ms = thuai6_now (state),
  };

  if (bot.skill == NULL || thuai6_is_gone (bot.me))
    return (PbDecision){ .passes = TRUE, .delay_ms = DOZE_MS };

  if (!memory->has_ground)
    {
      thuai6_ground_init (&memory->ground, body);
      thuai6_bot_survey (&bot, THUAI6_NO_NODE);
      memory->has_ground = TRUE;
      memory->temper = pb_rng_next (bot.rng);
    }

  thuai6_bot_pass (&bot);
  play (&bot);
  memory->looked_ms = bot.now_ms;
  memory->looked_from = bot.me->position;
  return bot.decision;
}
