/* The enemies that cost lives: wolves on empty ground, bears on its edges. */

#include "farmix-turn.h"

#define WOLF_WHIM_ODDS 8

static PbArea
get_wolf_area (const FarmixTurn *turn, PbCell cell)
{
  return (PbArea){ cell.col, cell.row, turn->config->wolf_size, turn->config->wolf_size };
}

/* While the player is safe, the trail is a wall to wolves. */
static gboolean
wolf_can_go (const FarmixTurn *turn, const FarmixUnit *wolf, FarmixWay way)
{
  PbArea area = get_wolf_area (turn, farmix_neighbour (wolf->cell, way));

  return farmix_is_safe (turn->state) ? farmix_field_is_all (turn->field, area, FARMIX_EMPTY)
                                      : !farmix_field_has_any (turn->field, area, FARMIX_CLAIMED);
}

static void
move_wolf (const FarmixTurn *turn, FarmixUnit *wolf)
{
  FarmixState *state = turn->state;
  gboolean goes_on = wolf_can_go (turn, wolf, wolf->facing);
  guint turns = 0;

  if (!goes_on || pb_rng_below (&state->rng, WOLF_WHIM_ODDS) == 0)
    for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
      if (way != wolf->facing && wolf_can_go (turn, wolf, way))
        turns |= 1U << way;

  if (turns != 0)
    farmix_unit_move (wolf, state, farmix_draw_way (&state->rng, turns));
  else if (goes_on)
    farmix_unit_move (wolf, state, wolf->facing);
}

void
farmix_move_wolves (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;

  for (FarmixUnit *wolf = state->wolves; wolf < state->wolves + state->n_wolves; wolf++)
    if (farmix_unit_is_due (wolf, state, turn->config->wolf_period_us))
      {
        farmix_unit_book (wolf, state, turn->config->wolf_period_us);
        move_wolf (turn, wolf);
      }
}

gboolean
farmix_wolves_cover (const FarmixTurn *turn, PbCell cell)
{
  for (int i = 0; i < turn->state->n_wolves; i++)
    if (pb_area_contains (get_wolf_area (turn, turn->state->wolves[i].cell), cell))
      return TRUE;
  return FALSE;
}

static gboolean
is_edge (const FarmixField *field, PbCell cell, gconstpointer data)
{
  return farmix_field_is_edge (field, cell);
}

gboolean
farmix_route_bear (const FarmixState *state, PbCell from, FarmixRoute *route)
{
  return farmix_field_find_route (farmix_get_field (state), from, is_edge, NULL, route);
}

guint
farmix_get_bear_ways (const FarmixState *state, const FarmixUnit *bear)
{
  guint back = 1U << farmix_way_back (bear->facing);
  guint ways = 0;

  for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
    if (farmix_field_is_edge (farmix_get_field (state), farmix_neighbour (bear->cell, way)))
      ways |= 1U << way;
  return ways == back ? back : ways & ~back;
}

static void
move_bear (const FarmixTurn *turn, FarmixUnit *bear)
{
  FarmixState *state = turn->state;
  FarmixRoute route;

  if (farmix_field_is_edge (turn->field, bear->cell))
    {
      guint ways = farmix_get_bear_ways (state, bear);

      if (ways != 0)
        farmix_unit_move (bear, state, farmix_draw_way (&state->rng, ways));
    }
  else if (farmix_route_bear (state, bear->cell, &route))
    farmix_unit_move (bear, state, route.way);
}

void
farmix_move_bears (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  gint64 period_us = turn->config->bear_periods_us[farmix_get_bear_gear (state)];

  for (FarmixUnit *bear = state->bears; bear < state->bears + state->n_bears; bear++)
    if (farmix_unit_is_due (bear, state, period_us))
      {
        farmix_unit_book (bear, state, period_us);
        move_bear (turn, bear);
      }
}

static gboolean
find_bite (const FarmixTurn *turn, const FarmixUnit *wolf, PbCell *cell)
{
  PbArea area = get_wolf_area (turn, wolf->cell);

  for (cell->row = area.row; cell->row < area.row + area.rows; cell->row++)
    for (cell->col = area.col; cell->col < area.col + area.cols; cell->col++)
      if (farmix_field_get (turn->field, *cell) == FARMIX_TRAIL)
        return TRUE;
  return FALSE;
}

gboolean
farmix_strike_player (const FarmixTurn *turn)
{
  const FarmixState *state = turn->state;
  PbCell cell;

  if (farmix_is_safe (state))
    return FALSE;

  for (int i = 0; i < state->n_wolves && state->trail_length > 0; i++)
    if (find_bite (turn, &state->wolves[i], &cell))
      {
        farmix_lose_life (turn, FARMIX_CAUSE_WOLF, cell);
        return TRUE;
      }

  if (!farmix_units_hold (state->bears, state->n_bears, state->player.cell))
    return FALSE;

  farmix_lose_life (turn, FARMIX_CAUSE_BEAR, state->player.cell);
  return TRUE;
}
