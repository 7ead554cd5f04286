#include "match3-stock.h"

/* How far a goal is from being met, in tiles to collect. */
#define STEP_DISTANCE 3 /* a layer of jelly, a point of a crate, or a row for an acorn */
#define SCORE_PER_DISTANCE 30

static int
count_crate_points (Match3Thing thing)
{
  return match3_is_crate (thing) ? MAX (1, (int) thing - MATCH3_VINE) : 0;
}

Match3Stock
match3_take_stock (const Match3Board *board, const Match3Layers *layers)
{
  static const int special_units[MATCH3_CRATE_3 + 1] = {
    [MATCH3_ROW_CLEARER] = 2,
    [MATCH3_COLUMN_CLEARER] = 2,
    [MATCH3_BOMB] = 2,
    [MATCH3_COLOR_CLEARER] = 6,
  };
  Match3Stock stock = { 0 };

  for (int col = 0; col < board->cols; col++)
    {
      int steps = 0; /* from this row to the floor */

      for (int row = board->rows - 1; row >= 0; row--)
        {
          Match3Cell cell = layers->cells[col][row];

          stock.specials += special_units[cell.thing];
          stock.crate_points += count_crate_points (cell.thing);
          if (cell.thing == MATCH3_ACORN)
            stock.acorn_steps += steps;
          else if (match3_cell_is_loose (cell))
            steps++;
          /* An acorn falls past any other blocker, but one on the floor must go, like a tile. */
          else if (steps == 0 && cell.thing != MATCH3_HOLE)
            steps = 1 + count_crate_points (cell.thing) + cell.locked;
        }
    }
  return stock;
}

static int
measure_goal (const Match3Goal *goal, int needed, Match3Stock stock)
{
  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      return STEP_DISTANCE * needed;
    case MATCH3_GOAL_CRATES:
      return STEP_DISTANCE * stock.crate_points;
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
