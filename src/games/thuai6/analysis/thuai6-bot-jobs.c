/* What a student does when it is not running. Every job has a price in milliseconds: the way there,
 * plus how little it is worth. The cheapest is taken. */

#include "thuai6-bot.h"

#define RETHINK_MS 1000
#define LOYALTY_MS 12000
#define DANGER_RANGE 8000
#define DANGER_PRICE_MS 25000
#define GENERATOR_PRICE_MS 35000
#define SHARING_PRICE_MS 15000
#define ESCAPE_PRICE_MS (-100000)
#define GATE_PRICE_MS (-80000)
#define RESCUE_PRICE_MS (-110000)
#define HEAL_PRICE_MS 12000
#define HEAL_RANGE 8000
#define FETCH_PRICE_MS 10000
#define CHEST_PRICE_MS 55000
#define ESCORT_PRICE_MS 70000
#define SHIELDING_PRICE_MS 5000
#define ATTEND_CELLS 3
#define WORTH_WRITING 100000

typedef struct
{
  Thuai6Bot *bot;

  Thuai6Job best;
  gint64 least_ms;
} Choice;

static gboolean
is_same_job (const Thuai6Job *a, const Thuai6Job *b)
{
  return a->kind == b->kind && a->command == b->command && a->target == b->target;
}

/* Each bot has its own lasting misjudgement of each place, so that its mistakes are not dithering.
 */
static int
get_whim_ms (const Thuai6Bot *bot, const Thuai6Job *job)
{
  PbRng rng = { bot->memory->temper + ((guint64) job->command << 32) + job->target };

  return pb_rng_below (&rng, bot->skill->whim_ms);
}

static gboolean
is_threatened (const Thuai6Bot *bot, Thuai6Vector place)
{
  int danger = thuai6_bot_get_danger (bot);

  return danger != THUAI6_NO_NODE
         && thuai6_is_within (place, thuai6_node_centre (danger), DANGER_RANGE);
}

static void
consider (Choice *choice, Thuai6Job job, gint64 price_ms)
{
  Thuai6Bot *bot = choice->bot;
  Thuai6Vector place = thuai6_node_centre (job.node);

  if (thuai6_bot_shuns (bot, job.node))
    return;

  price_ms += thuai6_bot_travel_ms (bot, bot->seat, place) + get_whim_ms (bot, &job);
  if (!thuai6_is_sturdy (bot->me) && is_threatened (bot, place))
    price_ms += DANGER_PRICE_MS;
  if (is_same_job (&job, &bot->memory->job))
    price_ms -= LOYALTY_MS;

  if (price_ms < choice->least_ms)
    {
      choice->least_ms = price_ms;
      choice->best = job;
    }
}

static gboolean
mate_is_at (const Thuai6Bot *bot, Thuai6Activity activity, int target)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (seat != bot->seat && bot->state->players[seat].activity == activity
        && bot->state->players[seat].target == target)
      return TRUE;
  return FALSE;
}

static void
consider_object (Choice *choice, int object)
{
  const Thuai6Bot *bot = choice->bot;
  const Thuai6Numbers *numbers = &bot->level->numbers;
  const Thuai6Object *thing = &bot->state->objects[object];
  Thuai6Code code = thuai6_object_code (bot->level, object);
  int n_needed = numbers->generators_for_gates - bot->state->generators_done;
  Thuai6Job job = { THUAI6_JOB_WORK, THUAI6_COMMAND_ESCAPE, object,
                    thuai6_node_of (bot->level->objects[object]) };

  if ((code == THUAI6_GATE && thing->done)
      || (object == bot->state->hidden_exit && thuai6_exit_is_open (bot->state)))
    consider (choice, job, ESCAPE_PRICE_MS);
  else if (code == THUAI6_GATE && n_needed <= 0)
    {
      job.command = THUAI6_COMMAND_OPEN_GATE;
      if (mate_is_at (bot, THUAI6_OPENING_GATE, object))
        job.kind = THUAI6_JOB_ATTEND;
      consider (choice, job, GATE_PRICE_MS - thing->progress);
    }
  else if (code == THUAI6_GENERATOR && !thing->done && n_needed > 0
           && thuai6_traits_of (bot->level, bot->seat)->study_per_ms > 0)
    {
      /* With more students than generators still needed, it pays to study together. */
      gboolean crowds = n_needed > 2 && mate_is_at (bot, THUAI6_STUDYING, object);

      job.command = THUAI6_COMMAND_STUDY;
      consider (choice, job,
                (gint64) (numbers->generator_points - thing->progress) * GENERATOR_PRICE_MS
                    / numbers->generator_points
                  + (crowds ? SHARING_PRICE_MS : 0));
    }
  else if (code == THUAI6_CHEST && !thing->done && thuai6_find_prop (bot->me, THUAI6_PROP_NONE) >= 0
           && !mate_is_at (bot, THUAI6_OPENING_CHEST, object))
    {
      job.command = THUAI6_COMMAND_OPEN_CHEST;
      consider (choice, job,
                CHEST_PRICE_MS
                  - (bot->me->activity == THUAI6_OPENING_CHEST && bot->me->target == object
                       ? numbers->chest_ms
                       : 0));
    }
}

/* Only a teammate who is on the move counts, since the seat may be idle or a person's. */
static gboolean
mate_is_nearer (const Thuai6Bot *bot, Thuai6Vector place)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      const Thuai6Player *mate = &bot->state->players[seat];
      Thuai6Vector way = thuai6_way (mate->position, place);

      if (seat != bot->seat && thuai6_is_walking (mate)
          && way.x * mate->heading.x + way.y * mate->heading.y > 0
          && thuai6_bot_travel_ms (bot, seat, place) < thuai6_bot_travel_ms (bot, bot->seat, place))
        return TRUE;
    }
  return FALSE;
}

static void
consider_mate (Choice *choice, int seat)
{
  const Thuai6Bot *bot = choice->bot;
  const Thuai6Player *mate = &bot->state->players[seat];
  const Thuai6Traits *own = thuai6_traits_of (bot->level, bot->seat);
  const Thuai6Traits *traits = thuai6_traits_of (bot->level, seat);
  const Thuai6Numbers *numbers = &bot->level->numbers;
  Thuai6Job job = { THUAI6_JOB_WORK, THUAI6_COMMAND_RESCUE, seat, thuai6_node_at (mate->position) };

  if (mate->activity == THUAI6_ADDICTED)
    {
      gboolean is_in_time = thuai6_bot_travel_ms (bot, bot->seat, mate->position) * 2 / 3
                            < traits->max_addiction - mate->addiction;

      if (is_in_time
          && (own->study_per_ms == 0 || thuai6_bot_has_skill (bot, THUAI6_SKILL_ROUSE)
              || !mate_is_nearer (bot, mate->position)))
        consider (choice, job, RESCUE_PRICE_MS);
      return;
    }

  /* Healing is for one whom two more hits would addict, and who would then last longer. */
  job.command = THUAI6_COMMAND_HEAL;
  if (thuai6_can_act (mate) && !thuai6_is_walking (mate)
      && mate->hp < MIN (traits->max_hp, 2 * numbers->melee_damage)
      && mate->activity != THUAI6_HEALING && mate->activity != THUAI6_RESCUING
      && !mate_is_at (bot, THUAI6_HEALING, seat)
      && (own->study_per_ms == 0
          || thuai6_is_within (bot->me->position, mate->position, HEAL_RANGE)))
    consider (choice, job,
              HEAL_PRICE_MS
                + (MIN (numbers->heal_hp, traits->max_hp - mate->hp) - mate->heal_progress)
                    / own->heal_per_ms);

  job.kind = THUAI6_JOB_ATTEND;
  if (own->study_per_ms == 0 && traits->study_per_ms > 0 && !thuai6_is_gone (mate))
    consider (choice, job,
              is_threatened (bot, mate->position) ? SHIELDING_PRICE_MS : ESCORT_PRICE_MS);
}

void
thuai6_bot_choose_job (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  Choice choice = { .bot = bot, .least_ms = G_MAXINT64 };

  if (bot->now_ms < memory->rethink_ms)
    return;

  for (int object = 0; object < bot->level->n_objects; object++)
    consider_object (&choice, object);
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    if (seat != bot->seat)
      consider_mate (&choice, seat);
  for (int i = 0; i < bot->state->n_loose_props; i++)
    {
      int node = thuai6_node_at (bot->state->loose_props[i].position);

      if (thuai6_bot_wants (bot, bot->state->loose_props[i].prop))
        consider (&choice, (Thuai6Job){ THUAI6_JOB_FETCH, THUAI6_COMMAND_PICK_UP, node, node },
                  FETCH_PRICE_MS);
    }

  memory->job = choice.best;
  memory->rethink_ms = bot->now_ms + RETHINK_MS;
}

static gboolean
is_urgent (const Thuai6Job *job)
{
  return job->command == THUAI6_COMMAND_RESCUE || job->command == THUAI6_COMMAND_OPEN_GATE
         || job->command == THUAI6_COMMAND_ESCAPE;
}

static gboolean
is_at_work (const Thuai6Bot *bot, const Thuai6Job *job)
{
  static const Thuai6Activity activities[] = {
    [THUAI6_COMMAND_STUDY] = THUAI6_STUDYING,  [THUAI6_COMMAND_HEAL] = THUAI6_HEALING,
    [THUAI6_COMMAND_RESCUE] = THUAI6_RESCUING, [THUAI6_COMMAND_OPEN_GATE] = THUAI6_OPENING_GATE,
    [THUAI6_COMMAND_ESCAPE] = THUAI6_ESCAPED,  [THUAI6_COMMAND_OPEN_CHEST] = THUAI6_OPENING_CHEST,
  };

  return bot->me->activity == activities[job->command] && bot->me->target == job->target;
}

static gboolean
begin_work (Thuai6Bot *bot, const Thuai6Job *job)
{
  if (thuai6_find_target (bot->state, bot->level, bot->seat, job->command) != job->target)
    return FALSE;

  bot->memory->path.length = 0;
  if (job->command == THUAI6_COMMAND_STUDY && bot->me->meditation >= WORTH_WRITING
      && thuai6_bot_cast (bot, THUAI6_SKILL_WRITE_ANSWERS))
    return TRUE;
  return thuai6_bot_give (bot, job->command, 0, 0);
}

gboolean
thuai6_bot_work (Thuai6Bot *bot)
{
  static const int reaches[] = {
    [THUAI6_JOB_WORK] = 1, [THUAI6_JOB_FETCH] = 0, [THUAI6_JOB_ATTEND] = ATTEND_CELLS
  };
  Thuai6Memory *memory = bot->memory;
  const Thuai6Job *job = &memory->job;

  /* A job that has just ended is not thought over for a second more. */
  if (bot->me->began_ms > memory->looked_ms)
    memory->rethink_ms = 0;
  thuai6_bot_choose_job (bot);

  if (bot->me->activity == THUAI6_BEING_HEALED && !is_urgent (job))
    return thuai6_bot_pass (bot);
  if (job->kind == THUAI6_JOB_NONE)
    return FALSE;
  if (job->kind == THUAI6_JOB_WORK && is_at_work (bot, job))
    return thuai6_bot_pass (bot);
  if ((job->kind == THUAI6_JOB_WORK && begin_work (bot, job))
      || thuai6_bot_go (bot, job->node, reaches[job->kind],
                        thuai6_is_sturdy (bot->me) ? THUAI6_NO_NODE : thuai6_bot_get_danger (bot)))
    return TRUE;

  if (job->kind != THUAI6_JOB_ATTEND && !thuai6_bot_shuns (bot, job->node)
      && memory->rethink_ms == bot->now_ms + RETHINK_MS)
    thuai6_bot_shun (bot, job->node);
  if (job->kind != THUAI6_JOB_ATTEND)
    memory->rethink_ms = 0;
  return FALSE;
}
