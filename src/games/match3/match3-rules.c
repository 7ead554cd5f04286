#include "match3-rules.h"

#include "match3-deal.h"

int
match3_state_find_unfilled (const Match3State *state)
{
  for (int col = 0; col < state->board.cols; col++)
    if (match3_board_get (&state->board, (PbCell){ col, 0 }) == MATCH3_EMPTY)
      return col;
  return -1;
}

static void
begin_stage (Match3State *state, Match3Stage stage)
{
  state->stage = stage;
  state->stage_began_ms = state->base.time_ms;
}

static gboolean
goals_are_met (const Match3State *state, const Match3Level *level)
{
  for (int i = 0; i < level->n_goals; i++)
    if (match3_state_still_needed (state, level, i) > 0)
      return FALSE;
  return level->n_goals > 0;
}

static void
get_unstuck (Match3State *state, const Match3Level *level, PbEvents *events)
{
  if (!level->shuffles || !match3_shuffle (&state->board, &state->rng))
    {
      pb_state_finish (&state->base, PB_STATUS_LOST, MATCH3_REASON_NO_SWAPS);
      return;
    }

  state->n_swaps = match3_board_find_swaps (&state->board, &state->swaps);
  pb_events_emit (events, &state->base, MATCH3_EVENT_SHUFFLE, (PbCell){ 0, 0 }, 0);
}

/* The final checks, in their order: a cascade can win on the last move. */
static void
settle (Match3State *state, const Match3Level *level, PbEvents *events)
{
  begin_stage (state, MATCH3_SETTLED);
  state->n_swaps = match3_board_find_swaps (&state->board, &state->swaps);

  if (goals_are_met (state, level))
    pb_state_finish (&state->base, PB_STATUS_WON, MATCH3_REASON_GOALS_MET);
  else if (state->moves_left == 0)
    pb_state_finish (&state->base, PB_STATUS_LOST, MATCH3_REASON_OUT_OF_MOVES);
  else if (state->n_swaps == 0)
    get_unstuck (state, level, events);
}

gsize
match3_state_size (gconstpointer body)
{
  return sizeof (Match3State);
}

void
match3_start (PbState *base, gconstpointer body, guint64 seed)
{
  Match3State *state = (Match3State *) base;
  const Match3Level *level = body;

  state->rng.state = seed;
  state->board = level->board;
  state->moves_left = level->moves;
  match3_deal (&state->board, level, &state->rng);

  /* A run that stands at the start waits for the first swap, whose scan finds it. */
  if (match3_board_find_runs (&state->board, &state->runs))
    state->n_swaps = match3_board_try_swaps (&state->board, &state->swaps);
  else
    settle (state, level, NULL);
}

gboolean
match3_takes_input (const PbState *base, gconstpointer body, int seat)
{
  return ((const Match3State *) base)->stage == MATCH3_SETTLED;
}

void
match3_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  Match3State *state = (Match3State *) base;
  Match3Swap swap = match3_input_get_swap (input);
  PbArea board = match3_board_area (&state->board);

  if (input.command != MATCH3_COMMAND_SWAP || !match3_takes_input (base, body, seat))
    return;
  if (!pb_area_contains (board, swap.a) || !pb_area_contains (board, swap.b)
      || pb_cell_distance (swap.a, swap.b) != 1)
    return;

  state->swap = swap;
  match3_board_swap (&state->board, swap);
  if (match3_board_find_runs (&state->board, &state->runs))
    {
      state->moves_left--;
      state->clear_step = 0;
      begin_stage (state, MATCH3_SWAPPING);
      pb_events_emit (events, base, MATCH3_EVENT_SWAP, swap.a, 0);
    }
  else
    {
      match3_board_swap (&state->board, swap);
      begin_stage (state, MATCH3_REVERTING);
      pb_events_emit (events, base, MATCH3_EVENT_REVERT, swap.a, 0);
    }
}

gint64
match3_next_step (const PbState *base, gconstpointer body)
{
  static const int durations_ms[] = {
    [MATCH3_SWAPPING] = MATCH3_SWAP_MS,
    [MATCH3_REVERTING] = 2 * MATCH3_SWAP_MS,
    [MATCH3_CLEARING] = MATCH3_CLEAR_MS,
  };
  const Match3State *state = (const Match3State *) base;

  return state->stage != MATCH3_SETTLED ? state->stage_began_ms + durations_ms[state->stage]
                                        : PB_NEVER;
}

static void
begin_clear (Match3State *state, PbEvents *events)
{
  begin_stage (state, MATCH3_CLEARING);
  pb_events_emit (events, &state->base, MATCH3_EVENT_CLEAR_BEGINS, state->swap.a,
                  state->clear_step + 1);
}

static void
report_cleared (const Match3State *state, PbEvents *events)
{
  for (PbCell cell = { 0, 0 }; cell.row < state->board.rows; cell.row++)
    for (cell.col = 0; cell.col < state->board.cols; cell.col++)
      if (match3_marks_has (&state->runs, &state->board, cell))
        pb_events_emit (events, &state->base, MATCH3_EVENT_TILE_CLEARED, cell,
                        (int) match3_board_get (&state->board, cell));
}

/* The lowest hole gets the first tile. Returns FALSE if the column has no more to give. */
static gboolean
refill (Match3State *state, const Match3Level *level, int col, int n_holes)
{
  const GByteArray *queue = level->queues[col];

  for (int row = n_holes - 1; row >= 0; row--)
    {
      if (state->n_drawn[col] < queue->len)
        match3_board_set (&state->board, (PbCell){ col, row }, queue->data[state->n_drawn[col]++]);
      else if (level->refills_at_random)
        match3_board_set (&state->board, (PbCell){ col, row },
                          match3_draw_tile (level, &state->rng));
      else
        return FALSE;
    }
  return TRUE;
}

/* Runs are looked for only when every column has fallen and been refilled. */
static void
end_clear (Match3State *state, const Match3Level *level, PbEvents *events)
{
  gboolean refilled = TRUE;

  if (events != NULL)
    report_cleared (state, events);

  for (int col = 0; col < state->board.cols; col++)
    if (state->runs.columns[col] != 0)
      refilled &= refill (
        state, level, col,
        match3_board_collapse (&state->board, &state->runs, col, state->collected));
  state->clear_step++;
  state->n_clear_steps++;

  if (!refilled)
    pb_state_finish (&state->base, PB_STATUS_HALTED, MATCH3_REASON_QUEUE_EMPTY);
  else if (!match3_board_find_runs (&state->board, &state->runs))
    settle (state, level, events);
  else if (state->clear_step == MATCH3_MAX_CLEAR_STEPS)
    pb_state_finish (&state->base, PB_STATUS_HALTED, MATCH3_REASON_ENDLESS_CASCADE);
  else
    begin_clear (state, events);
}

gboolean
match3_step (PbState *base, gconstpointer body, PbEvents *events)
{
  Match3State *state = (Match3State *) base;

  switch (state->stage)
    {
    case MATCH3_SWAPPING:
      begin_clear (state, events);
      return TRUE;
    case MATCH3_CLEARING:
      end_clear (state, body, events);
      return TRUE;
    default:
      begin_stage (state, MATCH3_SETTLED);
      return FALSE;
    }
}

void
match3_play_move (Match3State *state, const Match3Level *level, Match3Swap swap)
{
  match3_input (&state->base, level, 0, match3_input_swap (swap), NULL);
  while (state->base.status == PB_STATUS_PLAYING && state->stage != MATCH3_SETTLED)
    {
      state->base.time_ms = match3_next_step (&state->base, level);
      match3_step (&state->base, level, NULL);
    }
}
