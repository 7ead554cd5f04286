/* How the tricker finds students that it cannot see: by ear, and by going the rounds. */

#include "thuai6-bot.h"

#define LISTEN_MS 1200
#define FOOTSTEP_RANGE 8000
#define NEARBY_RANGE 4500
#define NEARBY_MS 4000
#define BLIND_RANGE 1300
#define RING_WIDTH 700
#define SAME_SOUND 400
#define SEARCHED_MS 10000
#define INSPECT_RANGE 5000
#define MAX_NEGLECT_MS 120000
#define TRAVEL_WEIGHT 3
#define PROGRESS_WORTH_MS 90000
#define GATE_WORTH_MS 120000
#define SPAWN_WORTH_MS (-60000)
#define CHEST_WORTH_MS (-70000)

/* The signal is a generator's progress over its distance, which tells the generators apart. */
static int
find_studied_generator (const Thuai6Bot *bot)
{
  int volume = bot->state->heard[THUAI6_BGM_STUDYING];

  for (int object = 0; volume > 0 && object < bot->level->n_objects; object++)
    if (thuai6_object_code (bot->level, object) == THUAI6_GENERATOR
        && !bot->state->objects[object].done
        && thuai6_get_study_volume (bot->state, bot->level, object) == volume)
      return object;
  return THUAI6_NO_OBJECT;
}

gboolean
thuai6_bot_follow_studying (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  int generator = find_studied_generator (bot);
  Thuai6Vector place;

  /* It keeps to the one that it set out for, though another grows louder on the way. */
  if (generator != THUAI6_NO_OBJECT && memory->studied == THUAI6_NO_NODE)
    memory->studied = thuai6_node_of (bot->level->objects[generator]);
  if (memory->studied == THUAI6_NO_NODE)
    return FALSE;

  place = thuai6_node_centre (memory->studied);
  if (thuai6_is_within (bot->me->position, place, FOOTSTEP_RANGE) && generator != THUAI6_NO_OBJECT
      && thuai6_bot_cast (bot, THUAI6_SKILL_INVISIBLE))
    return TRUE;
  if (thuai6_bot_go (bot, memory->studied, 1, THUAI6_NO_NODE))
    return TRUE;

  memory->studied = THUAI6_NO_NODE;
  return FALSE;
}

/* Whether a student whom it knows of would sound like this. */
static gboolean
is_explained (const Thuai6Bot *bot, int distance)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      const Thuai6Sighting *sighting = &bot->memory->sightings[seat];

      if (sighting->is_known
          && (sighting->is_down || thuai6_bot_sees (bot, seat)
              || bot->level->occupations[seat] == THUAI6_TEACHER)
          && ABS (thuai6_distance (bot->me->position, sighting->position) - distance) < SAME_SOUND)
        return TRUE;
    }
  return FALSE;
}

/* The hidden cell at @distance that best fits what it heard from where it last listened. */
static int
locate (const Thuai6Bot *bot, int distance)
{
  const Thuai6Memory *memory = bot->memory;
  PbCell here = thuai6_cell_of (bot->me->position);
  int radius = (distance + RING_WIDTH) / THUAI6_CELL + 1;
  int best = THUAI6_NO_NODE;
  int least = G_MAXINT;

  for (int row = MAX (here.row - radius, 0); row <= MIN (here.row + radius, THUAI6_SIDE - 1); row++)
    for (int col = MAX (here.col - radius, 0); col <= MIN (here.col + radius, THUAI6_SIDE - 1);
         col++)
      {
        int node = thuai6_node_of ((PbCell){ col, row });
        Thuai6Vector centre = thuai6_node_centre (node);
        int misfit;

        if (memory->ground.flags[node] & THUAI6_GROUND_SOLID
            || !thuai6_is_within (bot->me->position, centre, distance + RING_WIDTH)
            || thuai6_is_within (bot->me->position, centre, MAX (distance - RING_WIDTH, 0))
            || (memory->visited_ms[node] > 0
                && bot->now_ms - memory->visited_ms[node] < SEARCHED_MS))
          continue;

        misfit = memory->heard_distance > 0
                   ? ABS (thuai6_distance (memory->heard_from, centre) - memory->heard_distance)
                   : 0;
        if (memory->suspect != THUAI6_NO_NODE)
          misfit += thuai6_distance (thuai6_node_centre (memory->suspect), centre) / 8;
        if (misfit < least && !thuai6_bot_shuns (bot, node)
            && !thuai6_has_line_of_sight (&bot->level->map, bot->me->position, centre))
          {
            least = misfit;
            best = node;
          }
      }
  return best;
}

gboolean
thuai6_bot_follow_footsteps (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;

  if (bot->now_ms - memory->listened_ms >= LISTEN_MS)
    {
      int distance = thuai6_bot_hear_distance (bot, THUAI6_BGM_STUDENT_NEAR);

      if (bot->now_ms - memory->listened_ms > 2 * LISTEN_MS)
        {
          memory->heard_distance = 0;
          memory->suspect = THUAI6_NO_NODE;
        }
      if (distance > 0 && distance < FOOTSTEP_RANGE && !is_explained (bot, distance))
        memory->suspect = locate (bot, distance);
      memory->heard_distance = distance;
      memory->heard_from = bot->me->position;
      memory->listened_ms = bot->now_ms;
    }

  if (memory->suspect == THUAI6_NO_NODE)
    return FALSE;
  if (thuai6_bot_go (bot, memory->suspect, 0, THUAI6_NO_NODE))
    return TRUE;

  memory->visited_ms[memory->suspect] = bot->now_ms;
  memory->suspect = THUAI6_NO_NODE;
  return FALSE;
}

gboolean
thuai6_bot_search_nearby (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  int distance = thuai6_bot_hear_distance (bot, THUAI6_BGM_STUDENT_NEAR);

  /* Whoever is at the generator that it is going to needs no searching for. */
  if (distance > 0 && distance < NEARBY_RANGE && !is_explained (bot, distance)
      && (memory->studied == THUAI6_NO_NODE
          || !thuai6_is_within (bot->me->position, thuai6_node_centre (memory->studied),
                                distance + 2 * THUAI6_CELL)))
    memory->search_ends_ms = bot->now_ms + NEARBY_MS;
  return bot->now_ms < memory->search_ends_ms && thuai6_bot_follow_footsteps (bot);
}

/* At somebody in the grass who is within reach, in the direction that best fits how the sound has
 * changed since the last look. */
gboolean
thuai6_bot_strike_blindly (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;
  int distance = thuai6_bot_hear_distance (bot, THUAI6_BGM_STUDENT_NEAR);
  int before = memory->last_distance;
  Thuai6Vector best = { 0, 0 };
  int least = G_MAXINT;

  memory->last_distance = distance;
  if (distance == 0 || distance > BLIND_RANGE || bot->now_ms < bot->me->attack_ready_ms
      || is_explained (bot, distance))
    return FALSE;

  for (int i = 0; i < THUAI6_N_BEARINGS; i++)
    {
      Thuai6Vector at = thuai6_point_along (bot->me->position, thuai6_bearings[i], distance);
      int misfit = ABS (thuai6_distance (memory->looked_from, at) - before)
                   + pb_rng_below (bot->rng, SAME_SOUND / 10);

      if (misfit < least && thuai6_map_get (&bot->level->map, thuai6_cell_of (at)) == THUAI6_GRASS
          && !thuai6_has_line_of_sight (&bot->level->map, bot->me->position, at))
        {
          least = misfit;
          best = thuai6_bearings[i];
        }
    }
  return least < G_MAXINT && thuai6_bot_give (bot, THUAI6_COMMAND_ATTACK, best.x, best.y);
}

typedef struct
{
  int node;
  gint64 worth_ms;
} Station;

static void
consider (Thuai6Bot *bot, Station *best, PbCell cell, gint64 worth_ms)
{
  int node = thuai6_node_of (cell);
  int visited_ms = bot->memory->visited_ms[node];

  if (thuai6_bot_shuns (bot, node) || (visited_ms > 0 && bot->now_ms - visited_ms < SEARCHED_MS))
    return;

  worth_ms += (visited_ms > 0 ? bot->now_ms - visited_ms : bot->now_ms + MAX_NEGLECT_MS)
              + pb_rng_below (bot->rng, bot->skill->whim_ms)
              - (gint64) TRAVEL_WEIGHT
                  * thuai6_bot_travel_ms (bot, bot->seat, thuai6_centre_of (cell));
  if (worth_ms > best->worth_ms)
    *best = (Station){ node, worth_ms };
}

/* The place that has gone longest without a visit, for what is at stake there and the way to it. */
static int
choose_station (Thuai6Bot *bot)
{
  const Thuai6Level *level = bot->level;
  gboolean gates_work = bot->state->generators_done >= level->numbers.generators_for_gates;
  Station best = { THUAI6_NO_NODE, G_MININT64 };

  for (int object = 0; object < level->n_objects; object++)
    {
      const Thuai6Object *thing = &bot->state->objects[object];
      Thuai6Code code = thuai6_object_code (level, object);

      if (code == THUAI6_GENERATOR && !thing->done && !gates_work)
        consider (bot, &best, level->objects[object],
                  (gint64) thing->progress * PROGRESS_WORTH_MS / level->numbers.generator_points);
      else if (code == THUAI6_GATE && gates_work)
        consider (bot, &best, level->objects[object],
                  (gint64) GATE_WORTH_MS * (thing->progress > 0 ? 4 : 3));
      else if (code == THUAI6_CHEST && !thing->done
               && thuai6_find_prop (bot->me, THUAI6_PROP_NONE) >= 0)
        consider (bot, &best, level->objects[object], CHEST_WORTH_MS);
      else if (object == bot->state->hidden_exit)
        consider (bot, &best, level->objects[object], SPAWN_WORTH_MS);
    }

  /* A student who has never been seen may not have gone far. */
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    consider (bot, &best, level->spawns[seat], bot->memory->has_met[seat] ? SPAWN_WORTH_MS : 0);
  return best.node;
}

/* A place with nothing to strike or open needs only a look. */
static gboolean
is_inspected (const Thuai6Bot *bot, int node)
{
  PbCell cell = thuai6_node_cell (node);
  int object = bot->level->object_at[cell.row][cell.col];

  if (object != THUAI6_NO_OBJECT && !bot->state->objects[object].done
      && (thuai6_object_code (bot->level, object) == THUAI6_CHEST
          || bot->state->objects[object].progress >= bot->skill->spoil_points))
    return FALSE;
  return thuai6_is_within (bot->me->position, thuai6_centre_of (cell), INSPECT_RANGE)
         && thuai6_has_line_of_sight (&bot->level->map, bot->me->position, thuai6_centre_of (cell));
}

gboolean
thuai6_bot_patrol (Thuai6Bot *bot)
{
  Thuai6Memory *memory = bot->memory;

  if (bot->me->activity == THUAI6_OPENING_CHEST)
    return thuai6_bot_pass (bot);
  if (bot->level->numbers.clairaudience
      && !thuai6_has_buff (bot->state, bot->seat, THUAI6_BUFF_CLAIRAUDIENCE)
      && thuai6_bot_use (bot, THUAI6_PROP_LIFE))
    return TRUE;
  if (thuai6_find_prop (bot->me, THUAI6_PROP_NONE) >= 0
      && thuai6_find_target (bot->state, bot->level, bot->seat, THUAI6_COMMAND_OPEN_CHEST) >= 0)
    return thuai6_bot_give (bot, THUAI6_COMMAND_OPEN_CHEST, 0, 0);

  for (int attempt = 0; attempt < 2; attempt++)
    {
      if (memory->station == THUAI6_NO_NODE)
        memory->station = choose_station (bot);
      if (memory->station == THUAI6_NO_NODE)
        return FALSE;
      if (!is_inspected (bot, memory->station)
          && thuai6_bot_go (bot, memory->station, 1, THUAI6_NO_NODE))
        return TRUE;

      memory->visited_ms[memory->station] = MAX (bot->now_ms, 1);
      memory->station = THUAI6_NO_NODE;
    }
  return FALSE;
}
