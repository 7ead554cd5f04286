/* How a bot gets somewhere. Nobody slides along a wall, so it walks only lines that it knows to be
 * clear, from one cell's centre to another's. */

#include "thuai6-bot.h"

#define LOOKAHEAD 8
#define ON_COURSE 40
#define BODY_CLEARANCE (2 * THUAI6_RADIUS + 10)
#define REPLAN_MS 4000
/* A goal that has moved by a cell or two is followed no sooner than this. */
#define RETARGET_MS 400
#define SHUN_MS 6000
#define BUMP_MEMORY_MS 2500
#define BUMP_RANGE 2500
#define BUMPS_PER_PAUSE 3
#define MAX_PAUSE_MS 600
#define MAX_BUMPS 6
#define SIDESTEP_LENGTH 600

const Thuai6Vector thuai6_bearings[THUAI6_N_BEARINGS] = {
  { 10000, 0 },  { 7071, 7071 },   { 0, 10000 },  { -7071, 7071 },
  { -10000, 0 }, { -7071, -7071 }, { 0, -10000 }, { 7071, -7071 },
};

gboolean
thuai6_bot_stand (Thuai6Bot *bot)
{
  bot->memory->path.has_waypoint = FALSE;
  return thuai6_is_walking (bot->me) ? thuai6_bot_give (bot, THUAI6_COMMAND_MOVE, 0, 0)
                                     : thuai6_bot_pass (bot);
}

static int
get_speed (const Thuai6Bot *bot)
{
  return thuai6_get_speed (bot->state, bot->level, bot->seat);
}

/* It turns only if its heading would miss @point by more than @tolerance, and looks again on
 * arriving. */
gboolean
thuai6_bot_head_for (Thuai6Bot *bot, Thuai6Vector point, int tolerance)
{
  Thuai6Vector way = thuai6_way (bot->me->position, point);
  Thuai6Vector heading = bot->me->heading;
  int ahead = (way.x * heading.x + way.y * heading.y) / THUAI6_UNIT;
  int aside = (way.x * heading.y - way.y * heading.x) / THUAI6_UNIT;
  int n_ticks = ahead * (1000 / THUAI6_TICK_MS) / get_speed (bot);

  if (ahead <= 0 || ABS (aside) > tolerance)
    return thuai6_bot_give (bot, THUAI6_COMMAND_MOVE, way.x, way.y);

  thuai6_bot_pass (bot);
  bot->decision.delay_ms = CLAMP (n_ticks * THUAI6_TICK_MS, THUAI6_TICK_MS,
                                  bot->skill->reaction_ms);
  return TRUE;
}

static gboolean
is_at (const Thuai6Bot *bot, Thuai6Vector point)
{
  return thuai6_is_within (bot->me->position, point,
                           MAX (ON_COURSE + 20, get_speed (bot) * THUAI6_TICK_MS / 1000));
}

/* Whether the line to @to keeps clear of everybody who is near or stands still. */
static gboolean
misses_bodies (const Thuai6Bot *bot, Thuai6Vector to)
{
  Thuai6Vector from = bot->me->position;
  Thuai6Vector way = thuai6_way (from, to);
  gint64 length_squared = thuai6_distance_squared (from, to);

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    {
      const Thuai6Player *other = &bot->state->players[seat];
      Thuai6Vector offset = thuai6_way (from, other->position);
      gint64 along = MIN ((gint64) offset.x * way.x + (gint64) offset.y * way.y, length_squared);

      if (seat == bot->seat || !thuai6_bot_sees (bot, seat) || along <= 0
          || thuai6_is_within (from, other->position, 2 * THUAI6_RADIUS - 1)
          || (thuai6_is_walking (other)
              && !thuai6_is_within (from, other->position, 3 * THUAI6_RADIUS)))
        continue;
      if (thuai6_is_within (offset,
                            (Thuai6Vector){ (int) (way.x * along / length_squared),
                                            (int) (way.y * along / length_squared) },
                            BODY_CLEARANCE))
        return FALSE;
    }
  return TRUE;
}

static gboolean
can_walk_to (const Thuai6Bot *bot, Thuai6Vector to)
{
  return thuai6_ground_is_clear (&bot->memory->ground, bot->me->position, to)
         && misses_bodies (bot, to);
}

void
thuai6_bot_shun (Thuai6Bot *bot, int node)
{
  Thuai6Memory *memory = bot->memory;
  int oldest = 0;

  for (int i = 1; i < THUAI6_MAX_SHUNNED; i++)
    if (memory->shunned[i].until_ms < memory->shunned[oldest].until_ms)
      oldest = i;
  memory->shunned[oldest].node = node;
  memory->shunned[oldest].until_ms = bot->now_ms + SHUN_MS;
}

gboolean
thuai6_bot_shuns (const Thuai6Bot *bot, int node)
{
  for (int i = 0; i < THUAI6_MAX_SHUNNED; i++)
    if (bot->memory->shunned[i].node == node && bot->now_ms < bot->memory->shunned[i].until_ms)
      return TRUE;
  return FALSE;
}

static gboolean
has_bumped (const Thuai6Bot *bot)
{
  const Thuai6Memory *memory = bot->memory;
  int walked_ms = MIN (bot->now_ms - MAX (memory->looked_ms, bot->me->began_ms),
                       bot->skill->reaction_ms);

  return thuai6_is_walking (bot->me) && walked_ms >= THUAI6_TICK_MS
         && get_speed (bot) * walked_ms >= 2000
         && thuai6_is_within (bot->me->position, memory->looked_from,
                              get_speed (bot) * walked_ms / 4000);
}

/* What it has run into may be somebody whom it cannot see. */
static gboolean
leads_into_obstacle (const Thuai6Bot *bot, Thuai6Vector direction)
{
  return has_bumped (bot)
         && direction.x * bot->me->heading.x + direction.y * bot->me->heading.y > 0;
}

static gboolean
leave_path (Thuai6Bot *bot, Thuai6Vector to, int length)
{
  Thuai6Memory *memory = bot->memory;

  memory->path.length = 0;
  memory->path.waypoint = to;
  memory->reflee_ms = 0;
  memory->sidestep_ends_ms = bot->now_ms + length * 1000 / get_speed (bot);
  return thuai6_bot_head_for (bot, to, ON_COURSE);
}

/* A short step in a free direction, towards its goal at first and more and more at random, so that
 * two who meet in a corridor do not mirror each other for ever. */
static gboolean
sidestep (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  Thuai6Path *path = &memory->path;
  Thuai6Vector centre = thuai6_centre_of (thuai6_cell_of (bot->me->position));
  Thuai6Vector wish = path->length > 0 ? thuai6_node_centre (
                        path->nodes[MIN (path->reached + 2, path->length - 1)])
                                       : centre;
  Thuai6Vector best = centre;
  int least = G_MAXINT;

  memory->n_bumps = bot->now_ms - memory->bumped_ms < BUMP_MEMORY_MS ? memory->n_bumps + 1 : 1;
  memory->bumped_ms = bot->now_ms;
  memory->reflee_ms = 0;
  if (memory->n_bumps % MAX_BUMPS == 0)
    thuai6_bot_shun (bot, path->goal);
  path->length = 0;

  /* Cornered, or in somebody's way: either may pass. */
  if (memory->n_bumps % BUMPS_PER_PAUSE == 0)
    {
      memory->pause_ends_ms = bot->now_ms + pb_rng_below (bot->rng, MAX_PAUSE_MS);
      memory->sidestep_ends_ms = 0;
      return thuai6_bot_stand (bot);
    }

  thuai6_bot_survey (bot, THUAI6_NO_NODE);
  for (int i = 0; i < THUAI6_N_BEARINGS; i++)
    {
      Thuai6Vector to = thuai6_point_along (bot->me->position, thuai6_bearings[i], SIDESTEP_LENGTH);
      int cost = thuai6_distance (to, wish)
                 + pb_rng_below (bot->rng, memory->n_bumps * SIDESTEP_LENGTH);

      if (cost < least && !leads_into_obstacle (bot, thuai6_bearings[i]) && can_walk_to (bot, to))
        {
          least = cost;
          best = to;
        }
    }

  if (least == G_MAXINT
      && (is_at (bot, centre) || !misses_bodies (bot, centre)
          || leads_into_obstacle (bot, thuai6_way (bot->me->position, centre))))
    {
      memory->sidestep_ends_ms = 0;
      return thuai6_bot_stand (bot);
    }

  return leave_path (bot, best, SIDESTEP_LENGTH);
}

gboolean
thuai6_bot_step_aside (Thuai6Bot *bot, Thuai6Vector direction, int length)
{
  Thuai6Vector to = thuai6_point_along (bot->me->position, direction, length);

  return can_walk_to (bot, to) && leave_path (bot, to, length);
}

gboolean
thuai6_bot_get_unstuck (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;

  if (bot->now_ms < memory->pause_ends_ms)
    return thuai6_bot_stand (bot);
  if (has_bumped (bot))
    return sidestep (bot);
  return bot->now_ms < memory->sidestep_ends_ms && !is_at (bot, memory->path.waypoint)
         && thuai6_bot_head_for (bot, memory->path.waypoint, ON_COURSE);
}

void
thuai6_bot_survey (Thuai6Bot *bot, int goal)
{
  Thuai6Memory *memory = bot->memory;
  gboolean is_jostled = memory->n_bumps > 1 && bot->now_ms - memory->bumped_ms < BUMP_MEMORY_MS;

  thuai6_ground_update (&memory->ground, bot->state, bot->level, bot->seat);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    {
      const Thuai6Player *other = &bot->state->players[seat];
      const Thuai6Sighting *sighting = &memory->sightings[seat];

      if (seat == bot->seat)
        continue;
      if (!thuai6_bot_sees (bot, seat))
        {
          if (sighting->is_known && sighting->is_down)
            thuai6_ground_add_body (&memory->ground, sighting->position);
        }
      else if (thuai6_node_at (other->position) != goal
               && (!thuai6_is_walking (other)
                   || (is_jostled
                       && thuai6_is_within (bot->me->position, other->position, BUMP_RANGE))))
        thuai6_ground_add_body (&memory->ground, other->position);
    }
}

void
thuai6_bot_set_path (Thuai6Bot *bot, int end)
{
  const guint16 *parents = bot->memory->routes.parents;
  Thuai6Path *path = &bot->memory->path;
  int length = 0;

  for (int node = end; node != THUAI6_NO_NODE; node = parents[node])
    length++;
  path->length = MIN (length, THUAI6_MAX_PATH);
  for (int node = end; node != THUAI6_NO_NODE; node = parents[node])
    if (--length < THUAI6_MAX_PATH)
      path->nodes[length] = node;

  path->reached = 0;
  path->has_waypoint = FALSE;
  path->goal = THUAI6_NO_NODE;
  path->planned_ms = bot->now_ms;
}

static gboolean
is_climb (const Thuai6Path *path, int index)
{
  int step = ABS (path->nodes[index] - path->nodes[index - 1]);

  return step == 2 || step == 2 * THUAI6_STRIDE;
}

static gboolean
aim_at (Thuai6Bot *bot, int index)
{
  Thuai6Path *path = &bot->memory->path;

  path->aimed = index;
  path->has_waypoint = TRUE;
  path->waypoint = thuai6_node_centre (path->nodes[index]);
  return thuai6_bot_head_for (bot, path->waypoint, ON_COURSE);
}

/* A window or a door that somebody else is using is waited for. */
static gboolean
pass_through (Thuai6Bot *bot, Thuai6Command command)
{
  bot->memory->path.length = 0;
  bot->memory->reflee_ms = 0;
  if (thuai6_find_target (bot->state, bot->level, bot->seat, command) < 0)
    return thuai6_bot_stand (bot);
  return thuai6_bot_give (bot, command, 0, 0);
}

gboolean
thuai6_bot_follow_path (Thuai6Bot *bot)
{
  Thuai6Path *path = &bot->memory->path;
  Thuai6Vector centre;
  int furthest;

  if (path->length == 0)
    return FALSE;
  if (path->has_waypoint && !is_at (bot, path->waypoint))
    return thuai6_bot_head_for (bot, path->waypoint, ON_COURSE);
  if (path->has_waypoint)
    path->reached = path->aimed;
  path->has_waypoint = FALSE;
  if (path->reached == path->length - 1)
    return FALSE;

  if (is_climb (path, path->reached + 1))
    return pass_through (bot, THUAI6_COMMAND_CLIMB);
  if (bot->memory->ground.flags[path->nodes[path->reached + 1]] & THUAI6_GROUND_LOCKED)
    return pass_through (bot, THUAI6_COMMAND_OPEN_DOOR);

  furthest = path->reached;
  while (furthest + 1 < MIN (path->length, path->reached + LOOKAHEAD)
         && !is_climb (path, furthest + 1)
         && can_walk_to (bot, thuai6_node_centre (path->nodes[furthest + 1])))
    furthest++;

  centre = thuai6_node_centre (path->nodes[path->reached]);
  if (furthest > path->reached || (!is_at (bot, centre) && misses_bodies (bot, centre)))
    return aim_at (bot, furthest);
  return sidestep (bot);
}

static gboolean
path_serves (const Thuai6Bot *bot, int goal, int reach)
{
  const Thuai6Path *path = &bot->memory->path;
  int age_ms = bot->now_ms - path->planned_ms;

  if (path->length == 0 || path->goal == THUAI6_NO_NODE || path->reach != reach
      || (path->reached == path->length - 1
          && thuai6_node_at (bot->me->position) != path->nodes[path->reached]))
    return FALSE;
  if (path->goal == goal)
    return age_ms < REPLAN_MS;
  return age_ms < RETARGET_MS
         && thuai6_is_within (thuai6_node_centre (goal), thuai6_node_centre (path->goal),
                              2 * THUAI6_CELL);
}

gboolean
thuai6_bot_go (Thuai6Bot *bot, int goal, int reach, int danger)
{
  Thuai6Memory *memory = bot->memory;

  if (thuai6_bot_shuns (bot, goal))
    return FALSE;

  if (!path_serves (bot, goal, reach))
    {
      int end;

      thuai6_bot_survey (bot, reach == 0 ? goal : THUAI6_NO_NODE);
      end = thuai6_routes_search (&memory->routes,
                                  &(Thuai6RouteQuery){ .level = bot->level,
                                                       .ground = &memory->ground,
                                                       .seat = bot->seat,
                                                       .from = thuai6_node_at (bot->me->position),
                                                       .to = goal,
                                                       .reach = reach,
                                                       .danger = danger });
      thuai6_bot_set_path (bot, end);
      memory->path.goal = goal;
      memory->path.reach = reach;
      if (end == THUAI6_NO_NODE)
        thuai6_bot_shun (bot, goal);
    }
  return thuai6_bot_follow_path (bot);
}
