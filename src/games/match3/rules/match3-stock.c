#include "match3-stock.h"

#define MAX_THICKNESS 5
/* In an acorn's steps: a slide or a swap to another column, and having no way to an exit. */
#define ASIDE_STEPS 4
#define STRANDED_STEPS 40

/* Of a fuse with one move left. With more it is that share of this. */
#define LAST_MOVE_DANGER 2400

/* How far a goal is from being met, in tiles to collect. */
#define STEP_DISTANCE 3 /* a layer of jelly, a point of a crate, or a row for an acorn */
#define SPECIAL_DISTANCE 16
#define SCORE_PER_DISTANCE 30
#define DANGER_PER_DISTANCE 40
#define MS_PER_DISTANCE 250

int
match3_weigh_specials (const Match3Board *board, const Match3Layers *layers)
{
  int worth = 0;

  for (int col = 0; col < board->cols; col++)
    for (guint64 left = match3_layers_mark_specials (layers, col); left != 0; left &= left - 1)
      worth += match3_column_get (layers->things[col], left) == MATCH3_COLOR_CLEARER ? 6 : 2;
  return worth;
}

static int
count_crate_points (Match3Thing thing)
{
  return match3_is_crate (thing) ? MAX (1, (int) thing - MATCH3_VINE) : 0;
}

/* An acorn waits for each loose tile among @cells, and for each blocker that it cannot pass. */
static int
count_steps_through (const Match3Routes *routes, const Match3Layers *layers, int col, guint64 cells)
{
  guint64 locks = match3_layers_mark_locks (layers, col);
  guint64 blockers = cells & match3_layers_mark_breakable (layers, col);
  int steps = match3_column_count (cells & match3_layers_mark_loose (layers, col)
                                   & ~match3_layers_mark_acorns (layers, col));

  if (routes->gravity == MATCH3_GRAVITY_THROUGH)
    blockers &= routes->exits.columns[col];
  for (; blockers != 0; blockers &= blockers - 1)
    steps += 1 + count_crate_points (match3_column_get (layers->things[col], blockers))
             + ((locks & match3_column_lowest (blockers)) != 0);
  return steps;
}

static int
count_steps_from (const Match3Routes *routes, const Match3Layers *layers, Match3Spot spot)
{
  guint64 start = match3_spot_mark (spot);
  int steps = 0;

  for (;; start = 0)
    {
      int col = match3_spot_col (spot);
      guint64 from_here = match3_spot_mark (spot) | (match3_spot_mark (spot) - 1);
      guint64 turn = match3_column_highest (routes->turns.columns[col] & from_here);
      Match3Spot last = match3_spot_at (col, turn);

      steps += count_steps_through (routes, layers, col, from_here & -turn & ~start);
      spot = routes->onward[last];
      if (spot == MATCH3_NOWHERE)
        return turn == routes->exits.columns[col] ? steps : STRANDED_STEPS;
      if (spot != routes->next[last])
        steps += ASIDE_STEPS;
    }
}

int
match3_count_acorn_steps (const Match3Level *level, const Match3Layers *layers)
{
  int steps = 0;

  for (int col = 0; col < level->board.cols; col++)
    for (guint64 left = match3_layers_mark_acorns (layers, col); left != 0; left &= left - 1)
      steps += count_steps_from (&level->routes, layers, match3_spot_at (col, left));
  return steps;
}

/* The cells of jelly or crates that take at least @hits. */
static guint64
mark_thick (const Match3Layers *layers, int col, Match3GoalType type, int hits)
{
  guint64 crates = match3_layers_mark_crates (layers, col);

  if (type == MATCH3_GOAL_JELLY)
    return match3_column_at_least (layers->covers[col] & MATCH3_VALUE_BITS, hits);
  return hits == 1
           ? crates
           : crates & match3_column_at_least (layers->things[col] & MATCH3_VALUE_BITS, hits);
}

int
match3_count_hits (const Match3Level *level,
                   const Match3Layers *layers,
                   const Match3Goal *goal,
                   int n_cells)
{
  int n_spare = 0; /* the thickest cells, which may stay */
  int total = 0;

  for (int hits = 1; hits <= MAX_THICKNESS; hits++)
    {
      int n_thick = 0;

      for (int col = 0; col < level->board.cols; col++)
        n_thick += match3_column_count (mark_thick (layers, col, goal->type, hits));
      if (hits == 1)
        n_spare = MAX (0, n_thick - n_cells);
      if (n_thick <= n_spare)
        break;
      total += n_thick - n_spare;
    }
  return total;
}

int
match3_rate_danger (const Match3Board *board, const Match3Layers *layers, int horizon)
{
  int danger = 0;

  for (int col = 0; layers->has_fuses && col < board->cols; col++)
    for (int height = 0; height < board->rows; height++)
      {
        Match3Spot spot = MATCH3_MAX_SIDE * col + height;
        int moves = layers->fuses[spot] - 1;

        if (moves == 0)
          return MATCH3_BURNT_DANGER;
        /* A locked tile must be hit twice. */
        if (moves > 0 && moves < horizon)
          danger += LAST_MOVE_DANGER / moves
                    << ((layers->covers[col] & match3_spot_mark (spot)) != 0);
      }
  return MIN (danger, MATCH3_BURNT_DANGER / 2);
}

/* Of the acorns on the board only so many count as are needed. One that has yet to enter has more
 * than a whole column before it. */
static int
measure_drop (const Match3State *state, const Match3Level *level, int needed)
{
  int n_acorns = match3_layers_count (&state->layers, &state->board).acorns;
  int n_present = MIN (needed, n_acorns);

  return needed + match3_count_acorn_steps (level, &state->layers) * n_present / MAX (1, n_acorns)
         + (needed - n_present) * (state->board.rows + ASIDE_STEPS);
}

static int
measure_goal (const Match3State *state, const Match3Level *level, int index)
{
  const Match3Goal *goal = &level->goals[index];
  int needed = match3_state_still_needed (state, level, index);

  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
    case MATCH3_GOAL_CRATES:
      return STEP_DISTANCE * match3_count_hits (level, &state->layers, goal, needed);
    case MATCH3_GOAL_LOCKS:
      return STEP_DISTANCE * needed;
    case MATCH3_GOAL_SPECIALS:
      return SPECIAL_DISTANCE * needed;
    case MATCH3_GOAL_DROP:
      return STEP_DISTANCE * measure_drop (state, level, needed);
    case MATCH3_GOAL_SCORE:
      return needed / SCORE_PER_DISTANCE;
    case MATCH3_GOAL_COLLECT:
    default:
      return needed;
    }
}

/* What stands in the way of any goal: fuses, and blockers that keep cells empty. */
static int
measure_hindrance (const Match3State *state, const Match3Level *level)
{
  int n_vacant = 0;
  int n_blockers = 0;

  for (int col = 0; col < state->board.cols; col++)
    {
      guint64 vacant = match3_layers_mark_vacant (&state->layers, &state->board, col);

      n_vacant += match3_column_count (vacant);
      for (guint64 left =
             match3_layers_mark_breakable (&state->layers, col) & -match3_column_lowest (vacant);
           left != 0; left &= left - 1)
        n_blockers += MAX (
          1, count_crate_points (match3_column_get (state->layers.things[col], left)));
    }
  return n_vacant + STEP_DISTANCE * n_blockers
         + match3_rate_danger (&state->board, &state->layers, state->moves_left)
             / DANGER_PER_DISTANCE;
}

int
match3_guess_distance (const Match3State *state, const Match3Level *level)
{
  int total = 0;
  int furthest = 0;

  for (int i = 0; i < level->n_goals; i++)
    {
      int distance = measure_goal (state, level, i);

      total += distance;
      furthest = MAX (furthest, distance);
    }
  if (level->time_limit_ms > 0)
    total += (int) state->base.time_ms / MS_PER_DISTANCE;
  if (!level->is_plain)
    total += measure_hindrance (state, level)
             - STEP_DISTANCE * match3_weigh_specials (&state->board, &state->layers);
  return total + furthest;
}
