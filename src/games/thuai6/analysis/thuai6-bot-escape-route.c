/* Where a student runs to. */

#include "thuai6-bot.h"

#define REFLEE_MS 1500
#define FLIGHT_CELLS 10
#define FLIGHT_COST (25 * THUAI6_STEP_COST)
#define PURSUIT_COST (17 * THUAI6_STEP_COST)
/* What a refuge is worth, in the tricker's route costs. */
#define GRASS_WORTH 25
#define COVER_WORTH 30
#define OPEN_SIDE_WORTH 6
#define PERSISTENCE_WORTH 10

static int
get_pursuit_cost (const Thuai6Bot *bot, int node)
{
  return MIN (bot->memory->tricker_routes.costs[node], PURSUIT_COST);
}

static int
count_open_sides (const Thuai6Ground *ground, int node)
{
  return (ground->flags[node - 1] != THUAI6_GROUND_SOLID)
         + (ground->flags[node + 1] != THUAI6_GROUND_SOLID)
         + (ground->flags[node - THUAI6_STRIDE] != THUAI6_GROUND_SOLID)
         + (ground->flags[node + THUAI6_STRIDE] != THUAI6_GROUND_SOLID);
}

/* Far for the tricker and near for the student, which is what makes a window worth climbing;
 * hidden; and no dead end. */
static int
find_refuge (Thuai6Bot *bot, int former)
{
  Thuai6Memory *memory = bot->memory;
  Thuai6Vector threat = memory->sightings[THUAI6_TRICKER].position;
  PbCell here = thuai6_cell_of (bot->me->position);
  int best = thuai6_node_of (here);
  int most = G_MININT;

  for (int row = MAX (here.row - FLIGHT_CELLS, 0);
       row <= MIN (here.row + FLIGHT_CELLS, THUAI6_SIDE - 1); row++)
    for (int col = MAX (here.col - FLIGHT_CELLS, 0);
         col <= MIN (here.col + FLIGHT_CELLS, THUAI6_SIDE - 1); col++)
      {
        int node = thuai6_node_of ((PbCell){ col, row });
        int worth;

        if (memory->routes.costs[node] == THUAI6_UNREACHED)
          continue;

        worth = get_pursuit_cost (bot, node) - memory->routes.costs[node] / 2
                + OPEN_SIDE_WORTH * count_open_sides (&memory->ground, node)
                + (bot->level->map.codes[row][col] == THUAI6_GRASS ? GRASS_WORTH : 0)
                + (node == former ? PERSISTENCE_WORTH : 0);
        if (worth + COVER_WORTH > most
            && !thuai6_has_line_of_sight (&bot->level->map, threat, thuai6_node_centre (node)))
          worth += COVER_WORTH;
        if (worth > most)
          {
            most = worth;
            best = node;
          }
      }
  return best;
}

static void
plan_flight (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  int threat = thuai6_node_at (memory->sightings[THUAI6_TRICKER].position);
  int former = memory->path.length > 0 ? memory->path.nodes[memory->path.length - 1]
                                       : THUAI6_NO_NODE;
  Thuai6RouteQuery query = { .level = bot->level,
                             .ground = &memory->ground,
                             .seat = THUAI6_TRICKER,
                             .from = threat,
                             .limit = PURSUIT_COST };

  thuai6_ground_update (&memory->ground, bot->state, bot->level, THUAI6_TRICKER);
  thuai6_routes_search (&memory->tricker_routes, &query);

  thuai6_bot_survey (bot, THUAI6_NO_NODE);
  query.seat = bot->seat;
  query.from = thuai6_node_at (bot->me->position);
  query.limit = FLIGHT_COST;
  query.danger = threat;
  thuai6_routes_search (&memory->routes, &query);

  thuai6_bot_set_path (bot, find_refuge (bot, former));
  memory->reflee_ms = bot->now_ms + REFLEE_MS;
}

/* Behind itself, if the tricker must come through the door and cannot be there in time. */
static gboolean
lock_door (Thuai6Bot *bot)
{
  int door = thuai6_find_target (bot->state, bot->level, bot->seat, THUAI6_COMMAND_LOCK_DOOR);
  int needed = thuai6_traits_of (bot->level, THUAI6_TRICKER)->speed_per_s
               * bot->level->numbers.door_ms / 1000 * THUAI6_STEP_COST / THUAI6_CELL;
  int cost;

  if (door < 0)
    return FALSE;

  cost = get_pursuit_cost (bot, thuai6_node_of (bot->level->objects[door]));
  if (cost < needed || cost >= get_pursuit_cost (bot, thuai6_node_at (bot->me->position)))
    return FALSE;

  bot->memory->reflee_ms = 0;
  return thuai6_bot_give (bot, THUAI6_COMMAND_LOCK_DOOR, 0, 0);
}

/* An open way out beats any refuge, and a friend is worth waking while the tricker cannot act. */
static gboolean
job_comes_first (const Thuai6Bot *bot)
{
  const Thuai6Job *job = &bot->memory->job;
  const Thuai6Player *tricker = &bot->state->players[THUAI6_TRICKER];

  if (job->kind != THUAI6_JOB_WORK)
    return FALSE;
  if (job->command == THUAI6_COMMAND_RESCUE)
    return thuai6_is_sturdy (bot->me) || thuai6_bot_has_skill (bot, THUAI6_SKILL_ROUSE)
           || ((tricker->activity == THUAI6_STUNNED || tricker->activity == THUAI6_BACKSWING)
               && tricker->ends_ms - bot->now_ms
                    > thuai6_bot_travel_ms (bot, bot->seat, thuai6_node_centre (job->node)) / 2);
  return job->command == THUAI6_COMMAND_ESCAPE;
}

gboolean
thuai6_bot_flee (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;

  if (bot->now_ms >= memory->calm_ms)
    return FALSE;

  thuai6_bot_choose_job (bot);
  if (job_comes_first (bot))
    return FALSE;

  /* The way that led to the tricker is not taken again at once. */
  if (memory->path.length > 0 && memory->path.goal != THUAI6_NO_NODE
      && memory->job.command == THUAI6_COMMAND_STUDY)
    thuai6_bot_shun (bot, memory->path.goal);
  if (bot->now_ms >= memory->reflee_ms || memory->path.goal != THUAI6_NO_NODE)
    plan_flight (bot);
  return lock_door (bot) || thuai6_bot_follow_path (bot) || thuai6_bot_stand (bot);
}
