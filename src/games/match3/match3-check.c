/* The problems of a match-3 level. */

#include "match3-deal.h"

#include <glib/gi18n-lib.h>

static int
count_on_board (const Match3Board *board, Match3Tile tile, GArray *cells)
{
  int count = 0;

  for (PbCell cell = { 0, 0 }; cell.row < board->rows; cell.row++)
    for (cell.col = 0; cell.col < board->cols; cell.col++)
      if (match3_board_get (board, cell) == tile)
        {
          count++;
          if (cells != NULL)
            g_array_append_val (cells, cell);
        }
  return count;
}

static void
check_start (const Match3Level *level, PbProblems *problems)
{
  Match3Board board = level->board;
  Match3Swaps swaps;
  Match3Marks runs;
  PbRng rng = { 1 };

  if (match3_board_find_runs (&board, &runs))
    {
      g_autoptr (GArray) cells = pb_cells_new ();
      g_autofree char *place = NULL;

      match3_marks_list (&runs, &board, cells);
      place = pb_cell_name (g_array_index (cells, PbCell, 0));
      g_array_append_vals (
        pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-initial-match", "/board",
                         _ ("A match stands at %s before the first move. Change one of its tiles."),
                         place)
          ->cells,
        cells->data, cells->len);
    }
  else if (!match3_deal (&board, level, &rng))
    {
      PbProblem *problem = pb_problems_add (
        problems, PB_SEVERITY_ERROR, "match3-initial-match", "/colors",
        _ ("The random cells cannot be filled without a match. Allow more random tiles."));

      count_on_board (&level->board, MATCH3_EMPTY, problem->cells);
    }
  else if (match3_board_find_swaps (&board, &swaps) > 0)
    return;
  else if (level->shuffles && match3_shuffle (&board, &rng))
    pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-no-swap", "/board",
                     _ ("No swap makes a match, so the board is shuffled before the first move."));
  else
    pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-no-swap", "/board",
                     _ ("No swap makes a match, so the level is lost at once."));
}

static gboolean
is_among_colors (const Match3Level *level, Match3Tile tile)
{
  for (int i = 0; i < level->n_colors; i++)
    if (level->colors[i] == tile)
      return TRUE;
  return FALSE;
}

static void
check_goal (const Match3Level *level, int index, PbProblems *problems)
{
  const Match3Goal *goal = &level->goals[index];
  int supply = count_on_board (&level->board, goal->tile, NULL);
  g_autofree char *pointer = NULL;
  PbProblem *problem;

  if (level->refills_at_random && level->chances[goal->tile] > 0)
    return;

  if (is_among_colors (level, goal->tile))
    supply += count_on_board (&level->board, MATCH3_EMPTY, NULL);
  for (int col = 0; col < level->board.cols; col++)
    for (guint i = 0; i < level->queues[col]->len; i++)
      supply += level->queues[col]->data[i] == goal->tile;

  /* However few are wanted, it takes three to clear any. */
  if (supply >= MAX (goal->count, 3))
    return;

  pointer = g_strdup_printf ("/goals/%d", index);
  problem = pb_problems_add (
    problems, PB_SEVERITY_ERROR, "match3-goal-unreachable", pointer,
    _ ("The goal of %d × %s cannot be met: the level has only %d. Add some, or lower the goal."),
    goal->count, match3_tile_name (goal->tile), supply);
  count_on_board (&level->board, goal->tile, problem->cells);
}

void
match3_level_check (gconstpointer body, PbProblems *problems)
{
  const Match3Level *level = body;

  check_start (level, problems);

  if (level->n_goals == 0)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-no-goal", "/goals",
                     _ ("The level has no goal, so it cannot be won. Add one."));
  for (int i = 0; i < level->n_goals; i++)
    check_goal (level, i, problems);

  if (level->refills_at_random && level->total_chance == 0)
    pb_problems_add (problems, PB_SEVERITY_FATAL, "match3-no-weight", "/weights",
                     _ ("Every random tile has the weight 0, so refill has nothing to draw."));
  if (!level->refills_at_random && match3_level_longest_queue (level) == 0)
    pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-no-refill", "/queues",
                     _ ("Nothing refills the board, so the first clear halts it. Paint queues, or "
                        "refill at random."));
}
