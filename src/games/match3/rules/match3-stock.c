#include "match3-stock.h"

/* How far a goal is from being met, in tiles to collect. */
#define STEP_DISTANCE 3 /* a layer of jelly, a point of a crate, or a row for an acorn */
#define SPECIAL_DISTANCE 12
#define SCORE_PER_DISTANCE 30

static int
count_crate_points (Match3Thing thing)
{
  return match3_is_crate (thing) ? MAX (1, (int) thing - MATCH3_VINE) : 0;
}

/* Each acorn waits for the loose cells below it. It is taken to fall past any blocker but one on
 * the floor, which must go like a tile. */
static int
count_acorn_steps (const Match3Layers *layers, int col, guint64 acorns)
{
  guint64 loose = match3_layers_mark_loose (layers, col) & ~acorns;
  guint64 floor = match3_column_lowest (
    match3_column_all (layers->rows) & ~acorns
    & ~match3_layers_mark (layers, col, MATCH3_HOLE, MATCH3_HOLE));
  int floor_steps = 0;
  int steps = 0;

  if ((floor & ~loose) != 0)
    floor_steps = 1 + count_crate_points (match3_column_get (layers->things[col], floor))
                  + ((layers->covers[col] & floor) != 0);

  for (; acorns != 0; acorns &= acorns - 1)
    {
      guint64 below = match3_column_lowest (acorns) - 1;

      steps += match3_column_count (loose & below) + (floor & below ? floor_steps : 0);
    }
  return steps;
}

Match3Stock
match3_take_stock (const Match3Board *board, const Match3Layers *layers)
{
  Match3Stock stock = { 0 };

  for (int col = 0; col < board->cols; col++)
    {
      guint64 acorns = match3_layers_mark_acorns (layers, col);

      for (guint64 left = match3_layers_mark_specials (layers, col); left != 0; left &= left - 1)
        stock.specials += match3_column_get (layers->things[col], left) == MATCH3_COLOR_CLEARER ? 6
                                                                                                : 2;
      for (guint64 left = match3_layers_mark_crates (layers, col); left != 0; left &= left - 1)
        stock.crate_points += count_crate_points (match3_column_get (layers->things[col], left));
      if (acorns != 0)
        stock.acorn_steps += count_acorn_steps (layers, col, acorns);
    }
  return stock;
}

static int
measure_goal (const Match3Goal *goal, int needed, Match3Stock stock)
{
  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
    case MATCH3_GOAL_LOCKS:
      return STEP_DISTANCE * needed;
    case MATCH3_GOAL_CRATES:
      return STEP_DISTANCE * (goal->is_partial ? needed : stock.crate_points);
    case MATCH3_GOAL_SPECIALS:
      return SPECIAL_DISTANCE * needed;
    case MATCH3_GOAL_DROP:
      return needed > 0 ? STEP_DISTANCE * (needed + stock.acorn_steps) : 0;
    case MATCH3_GOAL_SCORE:
      return needed / SCORE_PER_DISTANCE;
    case MATCH3_GOAL_COLLECT:
    default:
      return needed;
    }
}

int
match3_guess_distance (const Match3State *state, const Match3Level *level)
{
  Match3Stock stock = level->is_plain ? (Match3Stock){ 0 }
                                      : match3_take_stock (&state->board, &state->layers);
  int total = 0;
  int furthest = 0;

  for (int i = 0; i < level->n_goals; i++)
    {
      int distance = measure_goal (&level->goals[i], match3_state_still_needed (state, level, i),
                                   stock);

      total += distance;
      furthest = MAX (furthest, distance);
    }
  return total + furthest - STEP_DISTANCE * stock.specials;
}
