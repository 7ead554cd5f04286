/* The farmer: walking, drawing, dying and being rescued. */

#include "farmix-turn.h"

static gboolean
can_go (const FarmixTurn *turn, FarmixWay way)
{
  const FarmixState *state = turn->state;
  PbCell next = farmix_neighbour (state->player.cell, way);

  if (farmix_field_get (turn->field, next) == FARMIX_CLAIMED)
    return state->trail_length > 0 || farmix_field_is_edge (turn->field, next);
  return !farmix_is_safe (state) || !farmix_wolves_cover (turn, next);
}

/* Keys come before the tilt, and opposite keys cancel. With both axes held, that of the last step
 * comes first and the other is the way round an obstacle. */
static gboolean
choose_way (const FarmixTurn *turn, FarmixWay *chosen)
{
  guint keys = turn->state->held % FARMIX_TILT (0);
  guint held = keys != 0 ? keys : turn->state->held / FARMIX_TILT (0);

  for (int other_axis = 0; other_axis <= 1; other_axis++)
    {
      FarmixWay way = (turn->state->player.facing + other_axis) % FARMIX_N_WAYS;
      gboolean forth = ((held >> way) & 1) != 0;
      gboolean back = ((held >> farmix_way_back (way)) & 1) != 0;

      *chosen = forth ? way : farmix_way_back (way);
      if (forth != back && can_go (turn, *chosen))
        return TRUE;
    }
  return FALSE;
}

void
farmix_move_player (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  FarmixUnit *player = &state->player;
  FarmixWay way;

  if (state->held == 0 || !farmix_unit_is_due (player, state, turn->config->player_period_us))
    return;

  state->is_barred = !choose_way (turn, &way);
  if (state->is_barred)
    return;

  farmix_unit_book (player, state, turn->config->player_period_us);
  farmix_unit_move (player, state, way);
  state->steps++;
  farmix_emit (turn, FARMIX_EVENT_STEP, player->cell, 0);

  switch (farmix_field_get (turn->field, player->cell))
    {
    case FARMIX_EMPTY:
      if (state->trail_length++ == 0)
        state->trail_origin = player->from;
      farmix_field_set (turn->field, player->cell, FARMIX_TRAIL);
      break;
    case FARMIX_TRAIL:
      farmix_lose_life (turn, FARMIX_CAUSE_TRAIL, player->cell);
      break;
    case FARMIX_CLAIMED:
    default:
      if (state->trail_length > 0)
        farmix_close_trail (turn);
      break;
    }
}

void
farmix_lose_life (const FarmixTurn *turn, FarmixCause cause, PbCell cell)
{
  FarmixState *state = turn->state;

  state->lives--;
  state->deaths[cause]++;
  farmix_emit (turn, FARMIX_EVENT_DEATH, cell, cause);
  farmix_emit (turn, FARMIX_EVENT_DEATH_BY_WOLF + cause, cell, 0);

  if (state->lives == 0)
    pb_state_finish (&state->base, PB_STATUS_LOST, FARMIX_REASON_NO_LIVES);
  else
    farmix_begin_pause (state, FARMIX_PAUSE_DEATH, FARMIX_DEATH_MS);
}

void
farmix_wipe_trail (const FarmixTurn *turn)
{
  for (int i = 0; i < turn->field->width * turn->field->height; i++)
    if (turn->field->cells[i] == FARMIX_TRAIL)
      turn->field->cells[i] = FARMIX_EMPTY;
  turn->state->trail_length = 0;
}

void
farmix_respawn_player (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;

  farmix_unit_place (&state->player, state,
                     state->trail_length > 0 ? state->trail_origin : state->player.cell, 0);
  farmix_wipe_trail (turn);
  state->safe_until_ms = farmix_get_clock_ms (state) + FARMIX_SAFE_MS;
}

gboolean
farmix_player_is_trapped (const FarmixState *state)
{
  return state->trail_length == 0
         && !farmix_field_is_edge (farmix_get_field (state), state->player.cell);
}

static gboolean
is_edge_without_bear (const FarmixField *field, PbCell cell, gconstpointer data)
{
  const FarmixState *state = data;

  return farmix_field_is_edge (field, cell)
         && !farmix_units_hold (state->bears, state->n_bears, cell);
}

/* It does not set the player down on a bear while there is any other edge. */
gboolean
farmix_route_rescue (const FarmixState *state, PbCell from, FarmixRoute *route)
{
  return farmix_field_find_route (farmix_get_field (state), from, is_edge_without_bear, state,
                                  route)
         || farmix_route_bear (state, from, route);
}

/* The route is found afresh at each step, so no change of the map can strand it. */
gboolean
farmix_steer_rescue (const FarmixTurn *turn)
{
  FarmixUnit *player = &turn->state->player;
  FarmixRoute route;

  if (!farmix_route_rescue (turn->state, player->cell, &route)
      || pb_cell_equal (route.goal, player->cell))
    return FALSE;

  farmix_unit_move (player, turn->state, route.way);
  farmix_emit (turn, FARMIX_EVENT_STEP, player->cell, 0);
  return TRUE;
}
