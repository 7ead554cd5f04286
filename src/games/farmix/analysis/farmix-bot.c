/* A bot plans once, and then follows its plan step by step for as long as it looks safe. */

#include "farmix-analysis.h"

#include "farmix-bot-plan.h"

#include <glib/gi18n-lib.h>

/* Both count the player's steps that would have fitted in since the most ground was held, so that
 * they suit every speed. After the first, each further step adds a thousandth to the bot's nerve.
 */
#define PATIENT_STEPS 60
#define HOPELESS_STEPS 6000
/* How many cells of its way a bot watches for bears. */
#define WATCHED_STEPS 8

typedef struct
{
  FarmixPlan plan;
  gint64 paused_ms; /* as of the plan: after a pause the field is another one */
  gint64 alarm_ms;  /* when it acts on a danger that it has seen; 0 for none */
  int record_cells;
  gint64 record_ms;
  FarmixScratch scratch;
} Memory;

static const FarmixSkill novice = {
  .reaction_ms = 500,
  .hesitation_ms = 1200,
  .n_ideas = 4,
  .nerve = 700,
  .alarm = 750,
  .misjudgement = 100,
  .oversight = 500,
  .slip = 100,
};

static const FarmixSkill casual = {
  .reaction_ms = 350,
  .hesitation_ms = 800,
  .n_ideas = 6,
  .nerve = 550,
  .alarm = 600,
  .misjudgement = 85,
  .oversight = 350,
  .slip = 40,
};

static const FarmixSkill expert = {
  .reaction_ms = 180,
  .hesitation_ms = 60,
  .n_ideas = 48,
  .nerve = 80,
  .alarm = 300,
  .misjudgement = 10,
  .oversight = 10,
  .slip = 2,
};

const PbBot farmix_bots[] = {
  { .id = "novice", .title = N_ ("Novice"), .skill = &novice },
  { .id = "casual", .title = N_ ("Casual"), .skill = &casual },
  { .id = "expert", .title = N_ ("Expert"), .skill = &expert },
  { NULL },
};

gsize
farmix_bot_memory_size (gconstpointer body)
{
  return sizeof (Memory);
}

void
farmix_bot_conceal (PbState *base, gconstpointer body, int seat)
{
  ((FarmixState *) base)->rng = (PbRng){ 0 };
}

static int
count_idle_steps (Memory *memory, const FarmixState *state, const FarmixLevel *level)
{
  gint64 now_ms = farmix_get_clock_ms (state);
  /* However fast the player is, thinking takes its time. */
  gint64 period_ms = MAX (level->config.player_period_us / 1000, 80);

  if (state->claimed_cells > memory->record_cells || memory->record_ms == 0)
    {
      memory->record_cells = state->claimed_cells;
      memory->record_ms = now_ms;
    }
  return (int) ((now_ms - memory->record_ms) / period_ms);
}

/* Notes a step that was made. Returns whether the plan still holds and has steps left. */
static gboolean
keep_up (Memory *memory, const FarmixState *state)
{
  FarmixPlan *plan = &memory->plan;

  if (plan->done + 1 < plan->length
      && pb_cell_equal (state->player.cell, plan->cells[plan->done + 1]))
    plan->done++;
  return plan->done + 1 < plan->length && memory->paused_ms == state->paused_ms
         && !(state->is_barred && state->held != 0)
         && pb_cell_equal (state->player.cell, plan->cells[plan->done]);
}

static int
get_risk_left (const FarmixPlan *plan, const FarmixState *state, const FarmixLevel *level)
{
  return farmix_cut_get_risk (&plan->cut, state, level,
                              (plan->length - 1 - plan->done) * level->config.player_period_us)
         * plan->seen_percent / 100;
}

static gboolean
is_bear_ahead (const FarmixPlan *plan, const FarmixState *state)
{
  for (int i = plan->done + 1; i < MIN (plan->length, plan->done + WATCHED_STEPS); i++)
    for (int bear = 0; bear < state->n_bears; bear++)
      if (pb_cell_equal (state->bears[bear].cell, plan->cells[i]))
        return TRUE;
  return FALSE;
}

/* Whether it drops its plan now. */
static gboolean
takes_fright (Memory *memory, const FarmixPlanner *planner)
{
  const FarmixPlan *plan = &memory->plan;
  const FarmixState *state = planner->state;

  /* With no patience left it goes through with anything, so that every game comes to an end. */
  if (planner->impatience >= FARMIX_CERTAIN)
    return FALSE;
  if (memory->alarm_ms != 0)
    return state->base.time_ms >= memory->alarm_ms;

  /* The wolves have moved on while it walked, so it looks again before it sets out. */
  if (plan->cut_start > 0 && plan->done == plan->cut_start
      && get_risk_left (plan, state, planner->level) > plan->limit)
    return TRUE;

  if (is_bear_ahead (plan, state)
      || (plan->cut_start >= 0 && state->trail_length > 0
          && get_risk_left (plan, state, planner->level) > planner->skill->alarm))
    memory->alarm_ms = state->base.time_ms + planner->skill->reaction_ms;
  return FALSE;
}

static FarmixWay
get_next_way (const FarmixPlan *plan)
{
  FarmixWay way = FARMIX_UP;

  while (way < FARMIX_LEFT
         && !pb_cell_equal (farmix_neighbour (plan->cells[plan->done], way),
                            plan->cells[plan->done + 1]))
    way++;
  return way;
}

static PbDecision
press (FarmixWay way, int delay_ms)
{
  return (PbDecision){ .input.held = 1U << way, .delay_ms = delay_ms };
}

static PbDecision
let_go (void)
{
  return (PbDecision){ .input.held = 0 };
}

static PbDecision
follow_plan (const FarmixPlan *plan, const FarmixPlanner *planner)
{
  const FarmixState *state = planner->state;
  gint64 tick_us = (gint64) FARMIX_TICK_MS * 1000;
  gint64 wait_us = state->player.due_us - farmix_get_clock_ms (state) * 1000;
  FarmixWay way = get_next_way (plan);

  if (state->held == 1U << way)
    return (PbDecision){ .passes = TRUE,
                         .delay_ms = (int) ((MAX (wait_us, 0) + tick_us - 1) / tick_us)
                                     * FARMIX_TICK_MS };

  if (state->held != 0)
    return let_go ();

  if (state->trail_length > 0 && pb_rng_below (planner->rng, FARMIX_CERTAIN) < planner->skill->slip)
    way = farmix_way_back (state->player.facing);
  return press (
    way, FARMIX_TICK_MS
           * pb_rng_between (planner->rng, 0, planner->skill->hesitation_ms / FARMIX_TICK_MS));
}

PbDecision
farmix_bot_decide (PbBotState *bot_state, const PbState *base, gconstpointer body, int seat)
{
  const FarmixState *state = (const FarmixState *) base;
  Memory *memory = bot_state->memory;
  FarmixPlan *plan = &memory->plan;
  int idle_steps = count_idle_steps (memory, state, body);
  FarmixPlanner planner = {
    .state = state,
    .level = body,
    .skill = bot_state->skill,
    .rng = &bot_state->rng,
    .scratch = &memory->scratch,
    .impatience = CLAMP (idle_steps - PATIENT_STEPS, 0, FARMIX_CERTAIN),
  };

  if (idle_steps > HOPELESS_STEPS)
    return (PbDecision){ .gives_up = TRUE };
  if (keep_up (memory, state) && !takes_fright (memory, &planner))
    return follow_plan (plan, &planner);

  memory->paused_ms = state->paused_ms;
  memory->alarm_ms = 0;
  plan->length = 0;
  if (state->trail_length > 0)
    {
      farmix_plan_escape (&planner, plan);
      return press (get_next_way (plan), 0);
    }

  if (state->held != 0)
    return let_go ();

  farmix_plan_cut (&planner, plan);
  if (plan->length < 2)
    return (PbDecision){ .passes = TRUE, .delay_ms = planner.skill->reaction_ms };
  return press (get_next_way (plan), planner.skill->reaction_ms);
}
