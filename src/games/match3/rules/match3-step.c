#include "match3-step.h"

#include "match3-deal.h"

typedef struct
{
  Match3State *state;
  const Match3Level *level;
  int n_entered[MATCH3_MAX_SIDE];
} Supply;

/* Returns MATCH3_EMPTY if the column has no more to give. */
static inline Match3Tile
draw_tile (Match3State *state, const Match3Level *level, int col)
{
  const GByteArray *queue = level->queues[col];

  if (state->n_drawn[col] < queue->len)
    return queue->data[state->n_drawn[col]++];
  return level->refills_at_random ? match3_draw_tile (level, &state->rng) : MATCH3_EMPTY;
}

static gboolean
draw (int col, Match3Stack *stack, gpointer user_data)
{
  Supply *supply = user_data;
  Match3State *state = supply->state;

  if (state->acorns_to_come > 0 && pb_rng_below (&state->rng, 100) < supply->level->acorn_percent)
    {
      state->acorns_to_come--;
      stack->cell.thing = MATCH3_ACORN;
    }
  else if ((stack->tile = draw_tile (state, supply->level, col)) == MATCH3_EMPTY)
    return FALSE;

  supply->n_entered[col]++;
  return TRUE;
}

static void
add_score (Match3State *state, int n_tiles)
{
  match3_state_add_score (state, MATCH3_TILE_SCORE * n_tiles * (state->clear_step + 1));
}

/* Tiles that enter in one column follow each other, so their number is the length of the way. */
static int
measure_step (const Supply *supply)
{
  const Match3Board *board = &supply->state->board;
  int n_extra = 0;

  if (supply->level->gravity != MATCH3_GRAVITY_THROUGH)
    for (int col = 0; col < board->cols; col++)
      n_extra = MAX (n_extra, supply->n_entered[col] - board->rows);
  return MIN (MATCH3_CLEAR_MS + n_extra * MATCH3_LONG_WAY_MS, MATCH3_LONGEST_CLEAR_MS);
}

static Match3Step
step_with_layers (Match3State *state, const Match3Level *level, const Match3Watcher *watcher)
{
  Supply supply = { state, level };
  Match3Haul haul = { 0 };
  Match3Landing landing;
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  match3_clear_apply (&clear, &state->board, &state->layers, &haul);
  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    state->collected[tile] += haul.tiles[tile];
  add_score (state, haul.n_tiles);
  state->jelly_left -= haul.jelly;
  state->crates_left -= haul.crates;
  state->n_jelly_cells += haul.jelly_cells;
  state->n_crates += haul.crates;
  state->n_locks += haul.locks;
  state->n_set_off += haul.specials;
  state->vine_is_due &= haul.vines == 0;

  /* The start may have empty cells, and a swap may have taken an acorn to its exit. */
  landing = match3_fall (&level->routes, &state->board, &state->layers,
                         state->clear_step == 0 ? MATCH3_ALL_COLUMNS : clear.columns,
                         &(Match3Source){ draw, &supply }, watcher);
  state->n_dropped += landing.n_dropped;
  return (Match3Step){ landing, measure_step (&supply) };
}

/* The same for a board of nothing but tiles, on which all gravities are alike. */
static Match3Step
step_plainly (Match3State *state, const Match3Level *level)
{
  Match3Step step = { .duration_ms = MATCH3_CLEAR_MS };
  int n_tiles = 0;

  for (int col = 0; col < state->board.cols; col++)
    if (state->runs.columns[col] != 0)
      {
        int n_taken = match3_board_collapse (&state->board, &state->runs, col, state->collected);

        for (int row = n_taken - 1; row >= 0; row--)
          {
            Match3Tile tile = draw_tile (state, level, col);

            match3_board_set (&state->board, (PbCell){ col, row }, tile);
            step.landing.has_run_dry |= tile == MATCH3_EMPTY;
          }
        n_tiles += n_taken;
      }

  add_score (state, n_tiles);
  return step;
}

Match3Step
match3_take_step (Match3State *state, const Match3Level *level, const Match3Watcher *watcher)
{
  Match3Step step = level->is_plain && watcher == NULL ? step_plainly (state, level)
                                                       : step_with_layers (state, level, watcher);

  state->clear_step++;
  state->n_clear_steps++;
  return step;
}

/* Whether enough can be missing after the clear for a column to give more than its height. */
static gboolean
may_take_long (const Match3State *state, const Match3Level *level)
{
  int n_missing = state->acorns_to_come;
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  for (int col = 0; col < state->board.cols; col++)
    {
      guint64 without_tile = match3_layers_mark_loose (&state->layers, col)
                             & ~match3_column_filled (state->board.columns[MATCH3_PADDING + col]);

      n_missing += match3_column_count (clear.hit.columns[col] | without_tile);
    }
  return n_missing > state->board.rows;
}

int
match3_foresee_step_ms (const Match3State *state, const Match3Level *level)
{
  Match3State trial;

  if (level->is_plain || level->gravity == MATCH3_GRAVITY_THROUGH || !may_take_long (state, level))
    return MATCH3_CLEAR_MS;

  trial = *state;
  return step_with_layers (&trial, level, NULL).duration_ms;
}
