#include "pond-rules.h"

gboolean
pond_find_pad (const PondState *state, const PondLevel *level, int direction, PbCell *pad)
{
  for (*pad = pb_cell_add (state->frog, pb_directions[direction]);
       pb_area_contains (pb_grid_area (&level->grid), *pad);
       *pad = pb_cell_add (*pad, pb_directions[direction]))
    {
      PondTile tile = pb_grid_get (&level->grid, POND_LAYER_BOARD, *pad);

      if (tile == POND_ROCK)
        return FALSE;
      if (tile == POND_PAD && !state->sunk[pad->row][pad->col])
        return TRUE;
    }
  return FALSE;
}

static gboolean
can_hop (const PondState *state, const PondLevel *level)
{
  PbCell pad;

  for (int direction = 0; direction < 4; direction++)
    if (pond_find_pad (state, level, direction, &pad))
      return TRUE;
  return FALSE;
}

/* The win comes first: catching the last fly with the last hop counts. */
static void
judge (PondState *state, const PondLevel *level)
{
  if (state->flies_left == 0)
    pb_state_finish (&state->base, PB_STATUS_WON, POND_REASON_FED);
  else if (state->hops_left == 0)
    pb_state_finish (&state->base, PB_STATUS_LOST, POND_REASON_OUT_OF_HOPS);
  else if (!can_hop (state, level))
    pb_state_finish (&state->base, PB_STATUS_LOST, POND_REASON_STRANDED);
}

void
pond_start (PbState *base, gconstpointer body, guint64 seed)
{
  PondState *state = (PondState *) base;
  const PondLevel *level = body;

  for (PbCell cell = { 0, 0 }; cell.row < level->grid.rows; cell.row++)
    for (cell.col = 0; cell.col < level->grid.cols; cell.col++)
      if (pb_grid_get (&level->grid, POND_LAYER_BOARD, cell) == POND_FROG)
        state->frog = state->from = cell;

  state->hops_left = level->hops;
  state->flies_left = pb_grid_count (&level->grid, POND_LAYER_FLIES, NULL);
  judge (state, level);
}

void
pond_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  PondState *state = (PondState *) base;
  const PondLevel *level = body;
  PbCell pad;

  if (input.command != POND_COMMAND_HOP || !pond_find_pad (state, level, input.a, &pad))
    return;

  state->sunk[state->frog.row][state->frog.col] = TRUE;
  state->from = state->frog;
  state->frog = pad;
  state->hop_ms = base->time_ms;
  state->hops_left--;
  pb_events_emit (events, base, POND_EVENT_HOP, pad, input.a);

  if (pb_grid_get (&level->grid, POND_LAYER_FLIES, pad) != 0)
    {
      state->flies_left--;
      pb_events_emit (events, base, POND_EVENT_CATCH, pad, state->flies_left);
    }
  judge (state, level);
}
