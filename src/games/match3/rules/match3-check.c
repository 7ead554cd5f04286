/* The problems of a match-3 level. match3-fix.c mends some of them. */

#include "match3-deal.h"
#include "match3-flaws.h"

#include <glib/gi18n-lib.h>

/* What three tiles score. */
#define RUN_SCORE 30
/* Random cells are dealt with the seeds from 1 to this. */
#define N_CHECKED_SEEDS 16

/* MATCH3_EMPTY counts the random cells. */
static int
count_on_board (const Match3Level *level, Match3Tile tile, GArray *cells)
{
  int count = 0;

  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    if (match3_board_get (&level->board, cell) == tile
        && (tile != MATCH3_EMPTY || match3_level_is_random (level, cell)))
      {
        count++;
        if (cells != NULL)
          g_array_append_val (cells, cell);
      }
  return count;
}

typedef enum
{
  OPENING_SOUND,
  OPENING_SHUFFLED,
  OPENING_WITH_MATCH,
  OPENING_LOST,
} Opening;

/* For a level whose painted tiles make no run. */
static Opening
try_opening (const Match3Level *level, guint64 seed)
{
  Match3Board board = level->board;
  Match3Layers layers = level->layers;
  Match3Swaps swaps;
  PbRng rng = { seed };

  if (!match3_deal (&board, level, &rng))
    return OPENING_WITH_MATCH;
  if (match3_level_find_swaps (level, &board, &level->layers, &swaps) > 0)
    return OPENING_SOUND;
  return level->shuffles && match3_shuffle (&board, &layers, &rng) ? OPENING_SHUFFLED
                                                                   : OPENING_LOST;
}

static void
check_other_seeds (const Match3Level *level, PbProblems *problems)
{
  if (count_on_board (level, MATCH3_EMPTY, NULL) == 0)
    return;

  for (int seed = 2; seed <= N_CHECKED_SEEDS; seed++)
    {
      Opening opening = try_opening (level, seed);
      PbProblem *problem;

      if (opening != OPENING_WITH_MATCH && opening != OPENING_LOST)
        continue;

      problem = pb_problems_add (
        problems, PB_SEVERITY_WARNING, "match3-unlucky-deal", "/board",
        opening == OPENING_LOST
          ? _ ("With seed %d no swap makes a match, so the level is lost at once. Paint a swap.")
          : _ ("With seed %d the random cells make a match. Allow more random tiles."),
        seed);
      count_on_board (level, MATCH3_EMPTY, problem->cells);
      return;
    }
}

static void
check_opening (const Match3Level *level, PbProblems *problems)
{
  Opening opening = try_opening (level, 1);

  if (opening == OPENING_WITH_MATCH)
    {
      PbProblem *problem = pb_problems_add (
        problems, PB_SEVERITY_ERROR, "match3-initial-match", "/colors",
        _ ("The random cells cannot be filled without a match. Allow more random tiles."));

      count_on_board (level, MATCH3_EMPTY, problem->cells);
    }
  else if (opening == OPENING_LOST)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-no-swap", "/board",
                     _ ("No swap makes a match, so the level is lost at once."));
  else if (opening == OPENING_SHUFFLED)
    pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-no-swap", "/board",
                     _ ("No swap makes a match, so the board is shuffled before the first move."));
  else
    check_other_seeds (level, problems);
}

static void
check_start (const Match3Level *level, PbProblems *problems)
{
  Match3Board board = level->board;
  Match3Marks runs;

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
  else
    check_opening (level, problems);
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
check_supply (const Match3Reach *reach,
              const Match3Goal *goal,
              const char *pointer,
              PbProblems *problems)
{
  const Match3Level *level = reach->level;
  int supply = count_on_board (level, goal->tile, NULL);
  int yield;
  PbProblem *problem;

  if (level->refills_at_random && level->chances[goal->tile] > 0)
    return;

  if (is_among_colors (level, goal->tile))
    supply += count_on_board (level, MATCH3_EMPTY, NULL);
  for (int col = 0; col < level->board.cols; col++)
    for (guint i = 0; i < level->queues[col]->len; i++)
      supply += level->queues[col]->data[i] == goal->tile;

  /* A run of four, locked tiles included, gives one tile back as a special. */
  yield = supply;
  if (level->makes_specials && supply >= 4)
    yield += (supply + match3_layers_count (&level->layers, &level->board).locks) / 3;

  /* However few are wanted, it takes three or a blast to clear any. */
  if (yield >= MAX (goal->count, reach->has_specials ? 1 : 3))
    return;

  problem = pb_problems_add (
    problems, PB_SEVERITY_ERROR, "match3-goal-unreachable", pointer,
    _ ("The goal of %d × %s cannot be met: the level has only %d. Add some, or lower the goal."),
    goal->count, match3_tile_name (goal->tile), supply);
  count_on_board (level, goal->tile, problem->cells);
}

/* Whether a goal of @type counts @content. */
static gboolean
counts (Match3GoalType type, Match3Cell content)
{
  return (type == MATCH3_GOAL_JELLY && content.jelly > 0)
         || (type == MATCH3_GOAL_CRATES && match3_is_crate (content.thing))
         || (type == MATCH3_GOAL_LOCKS && content.locked)
         || (type == MATCH3_GOAL_SPECIALS && match3_is_special (content.thing));
}

/* Vines grow again, runs make specials, and a colour clearer multiplies another special. */
static gboolean
can_get_more (const Match3Level *level, Match3GoalType type)
{
  Match3Census census = match3_layers_count (&level->layers, &level->board);
  int n_color_clearers = pb_grid_count (&level->grid, MATCH3_LAYER_PLACED, "@");

  if (type == MATCH3_GOAL_SPECIALS)
    return level->makes_specials || (n_color_clearers > 0 && census.specials > n_color_clearers);
  return type == MATCH3_GOAL_CRATES && census.vines > 0;
}

/* For a goal that asks for some of the things on the board. */
static void
check_need (const Match3Level *level,
            const Match3Goal *goal,
            const char *pointer,
            PbProblems *problems)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  PbProblem *problem;

  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    if (counts (goal->type, match3_layers_get (&level->layers, cell)))
      g_array_append_val (cells, cell);
  if (goal->count <= (int) cells->len || can_get_more (level, goal->type))
    return;

  if (goal->type == MATCH3_GOAL_SPECIALS)
    problem = pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-too-few-specials", pointer,
                               _ ("The goal “%s” asks for %d, and the board has %u. Let runs make "
                                  "specials, paint more, or lower the goal."),
                               match3_goal_name (goal), goal->count, cells->len);
  else
    problem = pb_problems_add (
      problems, PB_SEVERITY_ERROR, "match3-need-too-high", pointer,
      _ ("The goal “%s” asks for %d, and the board has %u. Paint more, or lower the goal."),
      match3_goal_name (goal), goal->count, cells->len);
  g_array_append_vals (problem->cells, cells->data, cells->len);
}

static void
check_goal (const Match3Reach *reach, int index, PbProblems *problems)
{
  const Match3Goal *goal = &reach->level->goals[index];
  int n_acorns = match3_level_count_acorns (reach->level);
  g_autofree char *pointer = g_strdup_printf ("/goals/%d", index);

  if (goal->type == MATCH3_GOAL_COLLECT)
    check_supply (reach, goal, pointer, problems);
  else if (goal->is_partial || goal->type == MATCH3_GOAL_SPECIALS)
    check_need (reach->level, goal, pointer, problems);
  else if (goal->count == 0 || (goal->type == MATCH3_GOAL_DROP && n_acorns == 0))
    pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-goal-empty", pointer,
                     _ ("The goal “%s” has nothing to count. Paint some, or remove the goal."),
                     match3_goal_name (goal));
  else if (goal->type == MATCH3_GOAL_DROP && goal->count > n_acorns)
    pb_problems_add (
      problems, PB_SEVERITY_ERROR, "match3-too-few-acorns", pointer,
      reach->level->acorn_supply > 0
        ? _ (
          "The goal asks for %d acorns, and board and supply have %d. Add more, or lower the goal.")
        : _ ("The goal asks for %d acorns, and the board has %d. Paint more, or lower "
             "the goal."),
      goal->count, n_acorns);
  else if (goal->type == MATCH3_GOAL_SCORE && goal->count > match3_reach_bound_score (reach))
    pb_problems_add (
      problems, PB_SEVERITY_ERROR, "match3-score-out-of-reach", pointer,
      _ ("The goal is a score of %d, and the queues hold tiles for at most %d. Lower "
         "it, or lengthen the queues."),
      goal->count, match3_reach_bound_score (reach));
  else if (goal->type == MATCH3_GOAL_SCORE && goal->count <= RUN_SCORE)
    pb_problems_add (
      problems, PB_SEVERITY_WARNING, "match3-score-too-low", pointer,
      _ ("One run of three scores %d, which already meets the score goal. Raise it."), RUN_SCORE);
}

static gboolean
has_goal (const Match3Level *level, Match3GoalType type)
{
  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].type == type)
      return TRUE;
  return FALSE;
}

static void
check_missing_goals (const Match3Level *level, PbProblems *problems)
{
  Match3Census census = match3_layers_count (&level->layers, &level->board);

  if (census.jelly > 0 && !has_goal (level, MATCH3_GOAL_JELLY))
    pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-no-jelly-goal", "/goals",
                     _ ("No goal asks for the jelly, so it does nothing. Add one."));
  if (match3_level_count_acorns (level) > 0 && !has_goal (level, MATCH3_GOAL_DROP))
    pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-no-acorn-goal", "/goals",
                     _ ("No goal asks for the acorns, so they are only in the way. Add one."));
}

static void
check_stars (const Match3Level *level, PbProblems *problems)
{
  for (int i = 1; i < level->n_stars; i++)
    if (level->stars[i] <= level->stars[i - 1])
      {
        pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-stars-not-rising", "/stars",
                         _ ("Star %d needs no more points than star %d. Raise it."), i + 1, i);
        return;
      }
}

static void
check_star_reach (const Match3Reach *reach, PbProblems *problems)
{
  const Match3Level *level = reach->level;
  int bound = level->n_stars > 0 ? match3_reach_bound_score (reach) : 0;
  int bonus = level->time_limit_ms > 0 ? 0 : level->move_bonus * (level->moves - 1);

  bound += MIN (bonus, G_MAXINT - bound);
  for (int i = 0; i < level->n_stars; i++)
    if (level->stars[i] > bound)
      {
        pb_problems_add (
          problems, PB_SEVERITY_WARNING, "match3-star-out-of-reach", "/stars",
          _ ("Star %d needs a score of %d, and the queues hold tiles for at most %d. "
             "Lower it, or lengthen the queues."),
          i + 1, level->stars[i], bound);
        return;
      }
}

/* Spawners may all be blocked, so that a level needs no refill. */
static gboolean
draws_tiles (const Match3Reach *reach)
{
  return reach->level->gravity == MATCH3_GRAVITY_THROUGH
         || memcmp (&reach->supplied, &(Match3Marks){ 0 }, sizeof (Match3Marks)) != 0;
}

void
match3_level_check (gconstpointer body, PbProblems *problems)
{
  const Match3Level *level = body;
  Match3Reach reach = match3_reach_survey (level);

  check_start (level, problems);

  if (level->n_goals == 0)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "match3-no-goal", "/goals",
                     _ ("The level has no goal, so it cannot be won. Add one."));
  for (int i = 0; i < level->n_goals; i++)
    check_goal (&reach, i, problems);
  match3_check_cells (&reach, problems);
  check_missing_goals (level, problems);
  check_stars (level, problems);
  check_star_reach (&reach, problems);

  if (level->refills_at_random && level->total_chance == 0)
    pb_problems_add (problems, PB_SEVERITY_FATAL, "match3-no-weight", "/weights",
                     _ ("Every random tile has the weight 0, so refill has nothing to draw."));
  if (!level->refills_at_random && match3_level_longest_queue (level) == 0 && draws_tiles (&reach))
    pb_problems_add (problems, PB_SEVERITY_WARNING, "match3-no-refill", "/queues",
                     _ ("Nothing refills the board, so the first clear halts it. Paint queues, or "
                        "refill at random."));
}
