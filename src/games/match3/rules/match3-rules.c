#include "match3-rules.h"

#include "match3-deal.h"
#include "match3-report.h"

int
match3_state_find_unfilled (const Match3State *state, const Match3Level *level)
{
  PbCell cells[MATCH3_MAX_CELLS];

  /* Cells that start empty wait for the first clear. */
  for (int col = 0; state->n_clear_steps > 0 && col < state->board.cols; col++)
    if (match3_list_unfilled (&level->routes, &state->board, &state->layers, col, cells) > 0)
      return col;
  return -1;
}

int
match3_state_count_stars (const Match3State *state, const Match3Level *level)
{
  int count = 0;

  for (int i = 0; i < level->n_stars; i++)
    count += state->score >= level->stars[i];
  return count;
}

gboolean
match3_state_plan_clear (const Match3State *state, const Match3Level *level, Match3Clear *clear)
{
  gboolean follows_swap = state->clear_step == 0
                          && (state->stage == MATCH3_SWAPPING || state->stage == MATCH3_CLEARING);

  return match3_clear_plan (clear, &state->board, &state->layers,
                            follows_swap ? &state->swap : NULL, level->makes_specials);
}

static void
begin_stage (Match3State *state, Match3Stage stage, int duration_ms)
{
  state->stage = stage;
  state->stage_ms = duration_ms;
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
  if (!level->shuffles || !match3_shuffle (&state->board, &state->layers, &state->rng))
    {
      pb_state_finish (&state->base, PB_STATUS_LOST, MATCH3_REASON_NO_SWAPS);
      return;
    }

  state->n_swaps = match3_level_find_swaps (level, &state->board, &state->layers, &state->swaps);
  pb_events_emit (events, &state->base, MATCH3_EVENT_SHUFFLE, (PbCell){ 0, 0 }, 0);
}

static void
grow_vine (Match3State *state, PbEvents *events)
{
  PbCell cell;

  if (match3_grow_vine (&state->board, &state->layers, &state->rng, &cell))
    {
      state->crates_left++;
      pb_events_emit (events, &state->base, MATCH3_EVENT_VINE_GROWN, cell, 0);
    }
}

static void
win (Match3State *state, const Match3Level *level, PbEvents *events)
{
  int bonus = level->time_limit_ms > 0 ? 0 : level->move_bonus * state->moves_left;

  match3_state_add_score (state, bonus);
  if (bonus > 0)
    pb_events_emit (events, &state->base, MATCH3_EVENT_MOVE_BONUS, (PbCell){ 0, 0 }, bonus);
  pb_state_finish (&state->base, PB_STATUS_WON, MATCH3_REASON_GOALS_MET);
}

static gboolean
time_is_up (const Match3State *state, const Match3Level *level)
{
  return level->time_limit_ms > 0 && state->base.time_ms >= level->time_limit_ms;
}

static void
lose_on_time (Match3State *state, PbEvents *events)
{
  pb_events_emit (events, &state->base, MATCH3_EVENT_TIMEOUT, (PbCell){ 0, 0 }, 0);
  pb_state_finish (&state->base, PB_STATUS_LOST, MATCH3_REASON_TIMEOUT);
}

/* The final checks, in their order: a cascade can win on the last move, or after the last second.
 */
static void
settle (Match3State *state, const Match3Level *level, PbEvents *events)
{
  gboolean has_won = goals_are_met (state, level);
  PbCell fuse;

  begin_stage (state, MATCH3_SETTLED, 0);
  if (state->vine_is_due && !has_won)
    grow_vine (state, events);
  state->vine_is_due = FALSE;
  state->n_swaps = match3_level_find_swaps (level, &state->board, &state->layers, &state->swaps);

  if (has_won)
    win (state, level, events);
  else if (match3_layers_find_burnt (&state->layers, &state->board, &fuse))
    {
      pb_events_emit (events, &state->base, MATCH3_EVENT_FUSE_BURNT, fuse, 0);
      pb_state_finish (&state->base, PB_STATUS_LOST, MATCH3_REASON_FUSE_BURNT);
    }
  else if (state->moves_left == 0)
    pb_state_finish (&state->base, PB_STATUS_LOST, MATCH3_REASON_OUT_OF_MOVES);
  else if (time_is_up (state, level))
    lose_on_time (state, events);
  else if (state->n_swaps == 0)
    get_unstuck (state, level, events);
}

void
match3_grant_moves (PbState *base, gconstpointer body, int n_moves)
{
  ((Match3State *) base)->moves_left += n_moves;
  base->status = PB_STATUS_PLAYING;
  base->reason = 0;
  settle ((Match3State *) base, body, NULL);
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
  Match3Census census = match3_layers_count (&level->layers, &level->board);

  state->rng.state = seed;
  state->board = level->board;
  state->layers = level->layers;
  state->jelly_left = census.jelly;
  state->crates_left = census.crates;
  state->moves_left = level->moves;
  state->acorns_to_come = level->acorn_supply;
  match3_deal (&state->board, level, &state->rng);

  /* A run that stands at the start waits for the first swap, whose scan finds it. */
  if (match3_board_find_runs (&state->board, &state->runs))
    state->n_swaps = match3_layers_find_swaps (&state->layers, &state->board, &state->swaps);
  if (state->n_swaps == 0)
    settle (state, level, NULL);
}

gboolean
match3_takes_input (const PbState *base, gconstpointer body, int seat)
{
  return ((const Match3State *) base)->stage == MATCH3_SETTLED;
}

/* Makes @swap if it is legal, and finds its runs. */
static gboolean
try_swap (Match3State *state, const Match3Level *level, Match3Swap swap)
{
  if (level->is_plain)
    {
      match3_board_swap (&state->board, swap);
      if (match3_board_find_runs (&state->board, &state->runs))
        return TRUE;

      match3_board_swap (&state->board, swap);
      return FALSE;
    }

  if (!match3_layers_can_swap (&state->layers, &state->board, swap))
    return FALSE;

  match3_layers_swap (&state->layers, &state->board, swap);
  if (match3_board_find_runs (&state->board, &state->runs)
      || match3_layers_combine (&state->layers, &state->board, swap))
    return TRUE;

  match3_layers_swap (&state->layers, &state->board, swap);
  return FALSE;
}

/* An index into pb_directions. */
static int
find_way (Match3Swap swap)
{
  if (swap.a.row == swap.b.row)
    return swap.a.col < swap.b.col ? 0 : 2;
  return swap.a.row < swap.b.row ? 1 : 3;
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
  if (try_swap (state, body, swap))
    {
      state->moves_left--;
      match3_layers_shorten_fuses (&state->layers);
      state->vine_is_due = state->crates_left > 0;
      state->clear_step = 0;
      begin_stage (state, MATCH3_SWAPPING, MATCH3_SWAP_MS);
      pb_events_emit (events, base, MATCH3_EVENT_SWAP, swap.a, find_way (swap));
    }
  else
    {
      begin_stage (state, MATCH3_REVERTING, 2 * MATCH3_SWAP_MS);
      pb_events_emit (events, base, MATCH3_EVENT_REVERT, swap.a, 0);
    }
}

gint64
match3_next_step (const PbState *base, gconstpointer body)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;

  if (state->stage != MATCH3_SETTLED)
    return state->stage_began_ms + state->stage_ms;
  return level->time_limit_ms > 0 ? level->time_limit_ms : PB_NEVER;
}

static void
begin_clear (Match3State *state, const Match3Level *level, PbEvents *events)
{
  begin_stage (state, MATCH3_CLEARING, match3_foresee_step_ms (state, level));
  pb_events_emit (events, &state->base, MATCH3_EVENT_CLEAR_BEGINS, state->swap.a,
                  state->clear_step + 1);
  if (events != NULL)
    match3_report_blasts (state, level, events);
}

/* Looks for runs once all is at rest. Returns whether another clear is due. */
static gboolean
follow_clear (Match3State *state, const Match3Level *level, Match3Landing landing, PbEvents *events)
{
  if (landing.has_run_dry)
    pb_state_finish (&state->base, PB_STATUS_HALTED, MATCH3_REASON_QUEUE_EMPTY);
  else if (!landing.is_endless && !match3_board_find_runs (&state->board, &state->runs))
    settle (state, level, events);
  else if (landing.is_endless || state->clear_step == MATCH3_MAX_CLEAR_STEPS)
    pb_state_finish (&state->base, PB_STATUS_HALTED, MATCH3_REASON_ENDLESS_CASCADE);
  else
    return TRUE;
  return FALSE;
}

static void
end_clear (Match3State *state, const Match3Level *level, PbEvents *events)
{
  Match3Step step = events != NULL ? match3_report_step (state, level, events)
                                   : match3_take_step (state, level, NULL);

  if (follow_clear (state, level, step.landing, events))
    begin_clear (state, level, events);
}

gboolean
match3_step (PbState *base, gconstpointer body, PbEvents *events)
{
  Match3State *state = (Match3State *) base;

  switch (state->stage)
    {
    case MATCH3_SWAPPING:
      begin_clear (state, body, events);
      return TRUE;
    case MATCH3_CLEARING:
      end_clear (state, body, events);
      return TRUE;
    default:
      begin_stage (state, MATCH3_SETTLED, 0);
      if (time_is_up (state, body))
        lose_on_time (state, events);
      return base->status != PB_STATUS_PLAYING;
    }
}

/* Nobody sees these stages, so their lengths need not be foreseen. */
void
match3_play_move (Match3State *state, const Match3Level *level, Match3Swap swap)
{
  Match3Step step;

  match3_input (&state->base, level, 0, match3_input_swap (swap), NULL);
  state->base.time_ms += state->stage_ms;
  if (state->stage != MATCH3_SWAPPING)
    {
      match3_step (&state->base, level, NULL);
      return;
    }

  do
    {
      step = match3_take_step (state, level, NULL);
      begin_stage (state, MATCH3_CLEARING, step.duration_ms);
      state->base.time_ms += step.duration_ms;
    }
  while (follow_clear (state, level, step.landing, NULL));
}
