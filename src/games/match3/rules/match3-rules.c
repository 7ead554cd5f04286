#include "match3-rules.h"

#include "match3-deal.h"

int
match3_state_find_unfilled (const Match3State *state)
{
  for (int col = 0; col < state->board.cols; col++)
    for (int row = 0; row < state->board.rows; row++)
      if (match3_is_vacant (&state->board, &state->layers, (PbCell){ col, row }))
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

/* The final checks, in their order: a cascade can win on the last move. */
static void
settle (Match3State *state, const Match3Level *level, PbEvents *events)
{
  begin_stage (state, MATCH3_SETTLED);
  if (state->vine_is_due && !goals_are_met (state, level))
    grow_vine (state, events);
  state->vine_is_due = FALSE;
  state->n_swaps = match3_level_find_swaps (level, &state->board, &state->layers, &state->swaps);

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
  Match3Census census = match3_layers_count (&level->layers, &level->board);

  state->rng.state = seed;
  state->board = level->board;
  state->layers = level->layers;
  state->jelly_left = census.jelly;
  state->crates_left = census.crates;
  state->moves_left = level->moves;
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
  if (!level->is_plain && !match3_layers_can_swap (&state->layers, &state->board, swap))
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
      state->vine_is_due = state->crates_left > 0;
      state->clear_step = 0;
      begin_stage (state, MATCH3_SWAPPING);
      pb_events_emit (events, base, MATCH3_EVENT_SWAP, swap.a, find_way (swap));
    }
  else
    {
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
report_blasts (const Match3State *state, const Match3Level *level, PbEvents *events)
{
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  for (int i = 0; i < clear.n_blasts; i++)
    pb_events_emit (events, &state->base, MATCH3_EVENT_BLAST, clear.blasts[i].cell, 0);
}

static void
begin_clear (Match3State *state, const Match3Level *level, PbEvents *events)
{
  begin_stage (state, MATCH3_CLEARING);
  pb_events_emit (events, &state->base, MATCH3_EVENT_CLEAR_BEGINS, state->swap.a,
                  state->clear_step + 1);
  if (events != NULL)
    report_blasts (state, level, events);
}

static void
report_hits (const Match3State *state, const Match3Level *level, PbEvents *events)
{
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    {
      Match3Cell content = match3_layers_get (&state->layers, cell);
      Match3Tile tile = match3_board_get (&state->board, cell);

      if (!match3_marks_has (&clear.hit, &state->board, cell))
        continue;

      if (content.locked)
        pb_events_emit (events, &state->base, MATCH3_EVENT_LOCK_BROKEN, cell, 0);
      else if (match3_is_crate (content.thing))
        pb_events_emit (events, &state->base, MATCH3_EVENT_CRATE_HIT, cell, content.thing);
      else if (tile != MATCH3_EMPTY)
        pb_events_emit (events, &state->base, MATCH3_EVENT_TILE_CLEARED, cell, (int) tile);
    }

  for (int i = 0; i < clear.n_births; i++)
    pb_events_emit (events, &state->base, MATCH3_EVENT_SPECIAL_MADE, clear.births[i].cell,
                    (int) clear.births[i].special);
}

static void
add_score (Match3State *state, int n_tiles)
{
  int points = MATCH3_TILE_SCORE * n_tiles * (state->clear_step + 1);

  state->score += MIN (points, G_MAXINT - state->score);
}

/* Returns FALSE if the column has no more to give. */
static inline gboolean
refill (Match3State *state, const Match3Level *level, PbCell cell)
{
  const GByteArray *queue = level->queues[cell.col];

  if (state->n_drawn[cell.col] < queue->len)
    match3_board_set (&state->board, cell, queue->data[state->n_drawn[cell.col]++]);
  else if (level->refills_at_random)
    match3_board_set (&state->board, cell, match3_draw_tile (level, &state->rng));
  else
    return FALSE;
  return TRUE;
}

/* These two clear, let fall and refill from the lowest cell up, and return whether all is filled.
 * The first is the second for a board of nothing but tiles, a whole column at a time. */
static gboolean
clear_plain (Match3State *state, const Match3Level *level)
{
  gboolean refilled = TRUE;
  int n_tiles = 0;

  for (int col = 0; col < state->board.cols; col++)
    if (state->runs.columns[col] != 0)
      {
        int n_taken = match3_board_collapse (&state->board, &state->runs, col, state->collected);

        for (int row = n_taken - 1; row >= 0; row--)
          refilled &= refill (state, level, (PbCell){ col, row });
        n_tiles += n_taken;
      }

  add_score (state, n_tiles);
  return refilled;
}

static gboolean
clear_layered (Match3State *state, const Match3Level *level, PbEvents *events)
{
  Match3Haul haul = { 0 };
  gboolean refilled = TRUE;
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  match3_clear_apply (&clear, &state->board, &state->layers, &haul);
  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    state->collected[tile] += haul.tiles[tile];
  add_score (state, haul.n_tiles);
  state->jelly_left -= haul.jelly;
  state->crates_left -= haul.crates;
  state->vine_is_due &= haul.vines == 0;

  for (int col = 0; col < state->board.cols; col++)
    {
      PbCell floor = { col, match3_layers_get_floor (&state->layers, &state->board, col) };
      int n_acorns = match3_layers_fall (&state->layers, &state->board, col, NULL);

      state->n_dropped += n_acorns;
      for (int i = 0; i < n_acorns; i++)
        pb_events_emit (events, &state->base, MATCH3_EVENT_ACORN_DROPPED, floor, 0);

      for (PbCell cell = floor; cell.row >= 0; cell.row--)
        if (match3_is_vacant (&state->board, &state->layers, cell))
          refilled &= refill (state, level, cell);
    }
  return refilled;
}

/* Runs are looked for only when every column has fallen and been refilled. */
static void
end_clear (Match3State *state, const Match3Level *level, PbEvents *events)
{
  gboolean refilled;

  if (events != NULL)
    report_hits (state, level, events);

  refilled = level->is_plain ? clear_plain (state, level) : clear_layered (state, level, events);
  state->clear_step++;
  state->n_clear_steps++;

  if (!refilled)
    pb_state_finish (&state->base, PB_STATUS_HALTED, MATCH3_REASON_QUEUE_EMPTY);
  else if (!match3_board_find_runs (&state->board, &state->runs))
    settle (state, level, events);
  else if (state->clear_step == MATCH3_MAX_CLEAR_STEPS)
    pb_state_finish (&state->base, PB_STATUS_HALTED, MATCH3_REASON_ENDLESS_CASCADE);
  else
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
