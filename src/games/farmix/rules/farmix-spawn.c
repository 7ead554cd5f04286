/* Where the player, wolves, bears and sheep begin. */

#include "farmix-turn.h"

#define N_DRAWS 40
/* Enemies that the rules place keep this many steps from the player, if there is room. */
#define ELBOW_ROOM 4
/* And bears this many from each other, so that each can be seen and picked up. */
#define BEAR_SPACING 3

static gboolean
get_listed (const FarmixLevel *level, FarmixKind kind, int index, PbCell *cell)
{
  if (index >= (int) level->spawns[kind]->len)
    return FALSE;

  *cell = g_array_index (level->spawns[kind], PbCell, index);
  return farmix_level_can_stand (level, kind, *cell);
}

static gboolean
has_sheep (const FarmixState *state, PbCell cell)
{
  for (int i = 0; i < state->n_sheep; i++)
    if (pb_cell_equal (state->sheep[i], cell))
      return TRUE;
  return FALSE;
}

static gboolean
is_roomy (const FarmixTurn *turn, FarmixKind kind, PbCell cell)
{
  const FarmixState *state = turn->state;
  PbArea footprint = farmix_level_get_footprint (turn->level, kind, cell);

  if (kind == FARMIX_SHEEP)
    return !farmix_wolves_cover (turn, cell);

  for (int i = 0; i < state->n_wolves; i++)
    if (ABS (state->wolves[i].cell.col - cell.col) < footprint.cols
        && ABS (state->wolves[i].cell.row - cell.row) < footprint.rows)
      return FALSE;
  return pb_cell_distance (pb_area_clamp (footprint, state->player.cell), state->player.cell)
         >= ELBOW_ROOM;
}

/* Draws cells until one has room. A crowded field is then searched for any that will do. */
static gboolean
draw_cell (const FarmixTurn *turn, FarmixKind kind, PbRng *rng, PbCell *cell)
{
  PbArea inner = farmix_field_inner (turn->field);
  int n_cells = inner.cols * inner.rows;
  int index = 0;

  for (int attempt = 0; attempt < N_DRAWS + n_cells; attempt++)
    {
      index = attempt < N_DRAWS ? pb_rng_below (rng, n_cells) : (index + 1) % n_cells;
      *cell = (PbCell){ inner.col + index % inner.cols, inner.row + index / inner.cols };
      if (farmix_level_can_stand (turn->level, kind, *cell) && !has_sheep (turn->state, *cell)
          && (attempt >= N_DRAWS || is_roomy (turn, kind, *cell)))
        return TRUE;
    }
  return FALSE;
}

/* Each unit draws from a stream of its own, so that pinning one leaves the others in place. */
static PbRng
get_stream (guint64 seed, FarmixKind kind, int index)
{
  return (PbRng){ pb_seed_derive (pb_seed_derive (seed, kind), index) };
}

static void
spawn_wolf (const FarmixTurn *turn, guint64 seed, int index)
{
  FarmixUnit *wolf = &turn->state->wolves[turn->state->n_wolves];
  PbRng rng = get_stream (seed, FARMIX_WOLF, index);
  FarmixWay facing = pb_rng_below (&rng, FARMIX_N_WAYS);
  PbCell cell;

  if (get_listed (turn->level, FARMIX_WOLF, index, &cell)
      || draw_cell (turn, FARMIX_WOLF, &rng, &cell))
    {
      farmix_unit_place (wolf, turn->state, cell, turn->config->wolf_period_us);
      wolf->facing = facing;
      turn->state->n_wolves++;
    }
}

static void
spawn_sheep (const FarmixTurn *turn, guint64 seed, int index)
{
  PbRng rng = get_stream (seed, FARMIX_SHEEP, index);
  PbCell cell;

  if (get_listed (turn->level, FARMIX_SHEEP, index, &cell)
      || draw_cell (turn, FARMIX_SHEEP, &rng, &cell))
    turn->state->sheep[turn->state->n_sheep++] = cell;
}

typedef struct
{
  const FarmixState *state;
  int from_player; /* steps, at least */
  int from_bears;
} Berth;

static gboolean
is_free_edge (const FarmixField *field, PbCell cell, gconstpointer data)
{
  const Berth *berth = data;

  for (int i = 0; i < berth->state->n_bears; i++)
    if (pb_cell_distance (cell, berth->state->bears[i].cell) < berth->from_bears)
      return FALSE;
  return farmix_field_is_edge (field, cell)
         && pb_cell_distance (cell, berth->state->player.cell) >= berth->from_player;
}

/* Where room is short, bears close ranks before they come nearer to the player. */
static gboolean
find_bear_cell (const FarmixTurn *turn, PbCell *cell)
{
  PbCell top_right = { turn->field->width - 1, 0 };
  Berth berth = { turn->state, ELBOW_ROOM, BEAR_SPACING };
  FarmixRoute route;

  while (!farmix_field_find_route (turn->field, top_right, is_free_edge, &berth, &route))
    {
      if (berth.from_bears > 1)
        berth.from_bears--;
      else if (berth.from_player > 1)
        berth.from_player--;
      else
        return FALSE;
    }
  *cell = route.goal;
  return TRUE;
}

/* They face left and right in turn, so that bears on one row set out both ways. */
static void
add_bear (const FarmixTurn *turn, PbCell cell)
{
  FarmixState *state = turn->state;
  FarmixUnit *bear = &state->bears[state->n_bears];

  farmix_unit_place (bear, state, cell,
                     turn->config->bear_periods_us[farmix_get_bear_gear (state)]);
  bear->facing = state->n_bears % 2 == 0 ? FARMIX_LEFT : FARMIX_RIGHT;
  state->n_bears++;
}

void
farmix_spawn_all (const FarmixTurn *turn, guint64 seed)
{
  const int *counts = turn->config->counts;
  PbCell cell;

  if (!get_listed (turn->level, FARMIX_PLAYER, 0, &cell))
    cell = (PbCell){ turn->field->width / 2, turn->field->height - 1 };
  farmix_unit_place (&turn->state->player, turn->state, cell, 0);

  for (int i = 0; i < counts[FARMIX_WOLF]; i++)
    spawn_wolf (turn, seed, i);
  for (int i = 0; i < counts[FARMIX_SHEEP]; i++)
    spawn_sheep (turn, seed, i);
  for (int i = 0; i < counts[FARMIX_BEAR]; i++)
    if (get_listed (turn->level, FARMIX_BEAR, i, &cell) || find_bear_cell (turn, &cell))
      add_bear (turn, cell);
}

void
farmix_spawn_extra_bears (const FarmixTurn *turn)
{
  PbCell cell;

  for (int i = 0; i < turn->config->extra_bears && find_bear_cell (turn, &cell); i++)
    {
      add_bear (turn, cell);
      farmix_emit (turn, FARMIX_EVENT_BEAR_SPAWNED, cell, 0);
    }
}
