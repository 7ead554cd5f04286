/* Locusts: they spawn on claimed ground and eat each cell as they leave it. */

#include "farmix-turn.h"

#include <string.h>

static gboolean
is_inner_edge (const FarmixField *field, PbCell cell)
{
  return pb_area_contains (farmix_field_inner (field), cell) && farmix_field_is_edge (field, cell);
}

static gboolean
has_enemy (const FarmixState *state, PbCell cell)
{
  return farmix_units_hold (state->bears, state->n_bears, cell)
         || farmix_units_hold (state->locusts, state->n_locusts, cell);
}

/* Not the border, and nothing that someone stands on or would return to. */
static gboolean
is_edible (const FarmixField *field, PbCell cell, gconstpointer data)
{
  const FarmixState *state = data;

  return pb_area_contains (farmix_field_inner (field), cell) && !has_enemy (state, cell)
         && !pb_cell_equal (cell, state->player.cell)
         && !(state->trail_length > 0 && pb_cell_equal (cell, state->trail_origin));
}

gboolean
farmix_route_locust (const FarmixState *state, PbCell from, FarmixRoute *route)
{
  return farmix_field_find_route (farmix_get_field (state), from, is_edible, state, route);
}

/* Moves @cell to the first claimed one from there on, row by row. A large field is mostly empty,
 * and locusts search it at every step. */
static gboolean
skip_to_claimed (const FarmixField *field, PbCell *cell)
{
  int start = farmix_field_index (field, *cell);
  const guint8 *found = memchr (field->cells + start, FARMIX_CLAIMED,
                                field->width * field->height - start);
  int index;

  if (found == NULL)
    return FALSE;

  index = (int) (found - field->cells);
  *cell = (PbCell){ index % field->width, index / field->width };
  return TRUE;
}

/* Draws evenly among the free claimed cells, or only among those that are inner edges. */
static gboolean
draw_cell (const FarmixTurn *turn, gboolean on_inner_edge, PbCell *drawn)
{
  int n_seen = 0;

  for (PbCell cell = { 0, 0 }; skip_to_claimed (turn->field, &cell); cell.col++)
    if ((!on_inner_edge || is_inner_edge (turn->field, cell)) && !has_enemy (turn->state, cell)
        && pb_rng_below (&turn->state->rng, ++n_seen) == 0)
      *drawn = cell;
  return n_seen > 0;
}

void
farmix_spawn_locust (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  PbCell cell = { 0, 0 };

  if (state->n_locusts < turn->config->max_locusts
      && (draw_cell (turn, TRUE, &cell) || draw_cell (turn, FALSE, &cell)))
    {
      farmix_unit_place (&state->locusts[state->n_locusts++], state, cell,
                         turn->config->locust_period_us);
      farmix_emit (turn, FARMIX_EVENT_LOCUST_SPAWNED, cell, 0);
    }
}

void
farmix_try_locust (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  gint64 now_ms = farmix_get_clock_ms (state);

  if (now_ms < state->locust_try_ms)
    return;

  state->locust_try_ms += turn->config->locust_interval_ms;
  if (state->seals >= FARMIX_SEALS_FOR_LOCUSTS && now_ms >= state->locust_cooldown_ms
      && pb_rng_below (&state->rng, 2) == 0)
    farmix_spawn_locust (turn);
}

static gboolean
has_edges_to_spare (const FarmixField *field)
{
  int n_edges = 0;

  for (PbCell cell = { 1, 1 }; skip_to_claimed (field, &cell); cell.col++)
    if (is_inner_edge (field, cell) && ++n_edges > 1)
      return TRUE;
  return FALSE;
}

static void
move_locust (const FarmixTurn *turn, FarmixUnit *locust)
{
  FarmixState *state = turn->state;
  FarmixRoute route;

  if (!has_edges_to_spare (turn->field) || !farmix_route_locust (state, locust->cell, &route))
    {
      locust->doomed = TRUE;
      farmix_emit (turn, FARMIX_EVENT_LOCUST_LEFT, locust->cell, 0);
      return;
    }

  farmix_unit_move (locust, state, route.way);
  if (is_edible (turn->field, locust->from, state))
    {
      farmix_field_set (turn->field, locust->from, FARMIX_EMPTY);
      state->claimed_cells--;
      farmix_emit (turn, FARMIX_EVENT_EATEN, locust->from, 0);
    }
}

void
farmix_move_locusts (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;

  for (FarmixUnit *locust = state->locusts; locust < state->locusts + state->n_locusts; locust++)
    if (farmix_unit_is_due (locust, state, turn->config->locust_period_us))
      {
        farmix_unit_book (locust, state, turn->config->locust_period_us);
        move_locust (turn, locust);
      }
  farmix_drop_locusts (turn);
}

void
farmix_drop_locusts (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  int n_left = farmix_units_drop_doomed (state->locusts, state->n_locusts);

  if (n_left < state->n_locusts)
    state->locust_cooldown_ms = farmix_get_clock_ms (state) + turn->config->locust_cooldown_ms;
  state->n_locusts = n_left;
}
