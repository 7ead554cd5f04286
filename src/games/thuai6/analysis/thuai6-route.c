#include "thuai6-route.h"

#include "thuai6-heap.h"
#include "thuai6-space.h"

#include <string.h>

#define DIAGONAL_COST 14
/* From the centre of one cell, over the window, to the centre of the next. */
#define CLIMB_LENGTH 2000
#define DANGER_CELLS 6
#define DANGER_COST 8
/* A body further than this from two neighbouring centres leaves the way between them free. */
#define BODY_REACH 950
#define WALL_CLEARANCE (THUAI6_RADIUS + 20)
#define SAMPLE_LENGTH 200
#define IMPASSABLE (THUAI6_GROUND_SOLID | THUAI6_GROUND_CROWDED)

typedef struct
{
  const Thuai6RouteQuery *query;
  Thuai6Routes *routes;
  int climb_cost;
  int door_cost;
  Thuai6Heap open; /* by the estimate of the whole route */
} Search;

#define MAX_OPEN (2 * THUAI6_N_NODES)

void
thuai6_ground_init (Thuai6Ground *ground, const Thuai6Level *level)
{
  for (int node = 0; node < THUAI6_N_NODES; node++)
    ground->flags[node] = thuai6_map_get (&level->map, thuai6_node_cell (node)) == THUAI6_WALL
                            ? THUAI6_GROUND_SOLID
                            : 0;
}

void
thuai6_ground_update (Thuai6Ground *ground,
                      const Thuai6State *state,
                      const Thuai6Level *level,
                      int seat)
{
  for (int node = 0; node < THUAI6_N_NODES; node++)
    ground->flags[node] &= THUAI6_GROUND_SOLID;

  for (int object = 0; object < level->n_objects; object++)
    {
      Thuai6Code code = thuai6_object_code (level, object);
      guint8 *flags = &ground->flags[thuai6_node_of (level->objects[object])];

      if (!thuai6_stops_players (state, level, level->objects[object]))
        *flags = 0;
      else if (thuai6_is_door (code)
               && thuai6_find_prop (&state->players[seat], THUAI6_PROP_KEY3 + code - THUAI6_DOOR3)
                    >= 0)
        *flags = THUAI6_GROUND_LOCKED;
      else
        *flags = THUAI6_GROUND_SOLID | (code == THUAI6_WINDOW ? THUAI6_GROUND_WINDOW : 0);
    }
}

void
thuai6_ground_add_body (Thuai6Ground *ground, Thuai6Vector position)
{
  for (int i = 0; i < 9; i++)
    {
      int node = thuai6_node_at (position) + (i / 3 - 1) * THUAI6_STRIDE + i % 3 - 1;

      if (thuai6_distance_squared (position, thuai6_node_centre (node))
          < thuai6_square (BODY_REACH))
        ground->flags[node] |= THUAI6_GROUND_CROWDED;
    }
}

gboolean
thuai6_ground_is_clear (const Thuai6Ground *ground, Thuai6Vector from, Thuai6Vector to)
{
  Thuai6Vector way = thuai6_way (from, to);
  int n_samples = MAX (ABS (way.x), ABS (way.y)) / SAMPLE_LENGTH + 1;

  for (int i = 1; i <= n_samples; i++)
    {
      Thuai6Vector at = { from.x + way.x * i / n_samples, from.y + way.y * i / n_samples };

      for (int corner = 0; corner < 4; corner++)
        if (ground->flags[thuai6_node_at (
              (Thuai6Vector){ at.x + (corner & 1 ? WALL_CLEARANCE : -WALL_CLEARANCE),
                              at.y + (corner & 2 ? WALL_CLEARANCE : -WALL_CLEARANCE) })]
            & (THUAI6_GROUND_SOLID | THUAI6_GROUND_LOCKED))
          return FALSE;
    }
  return TRUE;
}

/* The cost of coming within @reach cells of @b if nothing is in the way. */
static int
cost_between (int a, int b, int reach)
{
  int down = MAX (ABS (a / THUAI6_STRIDE - b / THUAI6_STRIDE) - reach, 0);
  int across = MAX (ABS (a % THUAI6_STRIDE - b % THUAI6_STRIDE) - reach, 0);

  return THUAI6_STEP_COST * MAX (down, across)
         + (DIAGONAL_COST - THUAI6_STEP_COST) * MIN (down, across);
}

static int
cost_to_go (const Thuai6RouteQuery *query, int node)
{
  return query->to != THUAI6_NO_NODE ? cost_between (node, query->to, query->reach) : 0;
}

static inline void
offer (Search *search, int parent, int node, int step_cost)
{
  const Thuai6RouteQuery *query = search->query;
  int cost = search->routes->costs[parent] + step_cost;

  if (cost >= search->routes->costs[node])
    return;
  if (query->danger != THUAI6_NO_NODE)
    cost += MAX (DANGER_CELLS * THUAI6_STEP_COST - cost_between (node, query->danger, 0), 0)
            * DANGER_COST / THUAI6_STEP_COST;
  if (cost >= search->routes->costs[node] || (query->limit > 0 && cost > query->limit)
      || search->open.length == MAX_OPEN)
    return;

  search->routes->costs[node] = cost;
  search->routes->parents[node] = parent;
  thuai6_heap_push (&search->open, cost + cost_to_go (query, node), node);
}

static void
expand (Search *search, int node)
{
  /* In row order, because a climb takes the first window beside the climber. */
  static const int sides[] = { -THUAI6_STRIDE, -1, 1, THUAI6_STRIDE };
  const guint8 *flags = search->query->ground->flags;
  gboolean may_climb = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      int next = node + sides[i];

      if (!(flags[next] & IMPASSABLE))
        offer (search, node, next,
               THUAI6_STEP_COST + (flags[next] & THUAI6_GROUND_LOCKED ? search->door_cost : 0));
      else if (may_climb && flags[next] & THUAI6_GROUND_WINDOW)
        {
          may_climb = FALSE;
          if (flags[next + sides[i]] == 0)
            offer (search, node, next + sides[i], search->climb_cost);
        }
    }

  for (int corner = 0; corner < 4; corner++)
    {
      int down = corner & 1 ? THUAI6_STRIDE : -THUAI6_STRIDE;
      int across = corner & 2 ? 1 : -1;

      if ((flags[node + down] | flags[node + across] | flags[node + down + across]) == 0)
        offer (search, node, node + down + across, DIAGONAL_COST);
    }
}

/* A command aims at the first object of its kind, so not every cell beside one will do. */
static gboolean
is_end (const Thuai6RouteQuery *query, int node)
{
  PbCell goal = thuai6_node_cell (query->to);
  Thuai6Code code = thuai6_map_get (&query->level->map, goal);

  if (query->reach != 1
      || (code != THUAI6_GENERATOR && code != THUAI6_GATE && code != THUAI6_CHEST))
    return TRUE;
  return thuai6_level_find_target (query->level, thuai6_node_cell (node), code)
         == query->level->object_at[goal.row][goal.col];
}

int
thuai6_routes_search (Thuai6Routes *routes, const Thuai6RouteQuery *query)
{
  const Thuai6Traits *traits = thuai6_traits_of (query->level, query->seat);
  int cost_per_s = traits->speed_per_s * THUAI6_STEP_COST / THUAI6_CELL;
  guint64 open[MAX_OPEN];
  Search search = {
    .query = query,
    .routes = routes,
    .climb_cost = MAX (cost_per_s * CLIMB_LENGTH / traits->climb_per_s, 2 * THUAI6_STEP_COST) + 1,
    .door_cost = cost_per_s * query->level->numbers.door_ms / 1000,
    .open.entries = open,
  };

  memset (routes->costs, 0xff, sizeof routes->costs);
  routes->costs[query->from] = 0;
  routes->parents[query->from] = THUAI6_NO_NODE;
  thuai6_heap_push (&search.open, cost_to_go (query, query->from), query->from);

  while (search.open.length > 0)
    {
      int estimate;
      int node = thuai6_heap_pop (&search.open, &estimate);
      int to_go = cost_to_go (query, node);

      if (estimate > routes->costs[node] + to_go)
        continue;
      if (query->to != THUAI6_NO_NODE && to_go == 0 && is_end (query, node))
        return node;
      expand (&search, node);
    }
  return THUAI6_NO_NODE;
}
