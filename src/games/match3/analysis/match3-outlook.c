#include "match3-outlook.h"

/* What is good whatever the goals are. */
#define TILE_WORTH 4
#define STIR_WORTH 4
#define BLOCKER_WORTH 20 /* a lock, or a point of a crate */
#define PRUNING_WORTH 60 /* a move after which no vine grows */
#define SPECIAL_WORTH 45 /* for each unit of Match3Stock.specials */
#define DEPTH_WORTH 2    /* for each row above a swap */

/* What a step towards the most urgent goal is worth. */
#define COLLECT_WORTH 50
#define JELLY_WORTH 70
#define CRATE_WORTH 70
#define ACORN_STEP_WORTH 80
#define ACORN_WORTH 150
#define SCORE_WORTH 2
#define LEAST_URGENCY_PERCENT 40
#define NEXT_WIN_WORTH 5000 /* the swap after this one would win */

/* A special that is kept for the last few moves may never be used. */
#define SPENDING_MOVES 4
/* More than the specials that any swap uses up can be worth. */
#define BASE_WORTH (MATCH3_WIN_WORTH / 2)

/* What the clear steps of one move bring. */
typedef struct
{
  Match3Haul haul;
  int score;
  int n_dropped;
  int n_stirred;
} Yield;

static gboolean
is_target (Match3Cell cell, const Match3Goal *goal)
{
  return (goal->type == MATCH3_GOAL_JELLY && cell.jelly > 0)
         || (goal->type == MATCH3_GOAL_CRATES && match3_is_crate (cell.thing));
}

static void
mark_stirring (Match3Outlook *outlook, const Match3Goal *goal)
{
  const Match3Board *board = &outlook->scene.board;

  for (int col = 0; col < board->cols; col++)
    {
      int top = 0;

      while (top < board->rows && !is_target (outlook->scene.layers.cells[col][top], goal))
        top++;
      if (top == board->rows)
        continue;

      for (int beside = MAX (0, col - 1); beside <= MIN (board->cols - 1, col + 1); beside++)
        for (int row = MAX (0, top - 1); row < board->rows; row++)
          match3_marks_set (&outlook->stirring, board, (PbCell){ beside, row }, TRUE);
    }
}

void
match3_outlook_init (Match3Outlook *outlook,
                     const Match3State *state,
                     const Match3Level *level,
                     const Match3Insight *insight)
{
  int percent_left[MATCH3_MAX_GOALS];
  int most_left = 1;

  *outlook = (Match3Outlook){
    .level = level,
    .insight = insight,
    .scene = { .board = state->board,
               .layers = state->layers,
               .stock = match3_take_stock (&state->board, &state->layers),
               .moves_left = state->moves_left },
  };

  for (int i = 0; i < level->n_goals; i++)
    {
      int needed = match3_state_still_needed (state, level, i);

      outlook->scene.needed[i] = needed;
      percent_left[i] = (int) MIN (100, 100 * (gint64) needed / MAX (1, level->goals[i].count));
      most_left = MAX (most_left, percent_left[i]);
      if (insight->aims)
        mark_stirring (outlook, &level->goals[i]);
    }
  for (int i = 0; i < level->n_goals; i++)
    outlook->urgency_percent[i] = LEAST_URGENCY_PERCENT
                                  + (100 - LEAST_URGENCY_PERCENT) * percent_left[i] / most_left;
}

static Yield
play (const Match3Outlook *outlook, Match3Scene *scene, Match3Swap swap)
{
  Yield yield = { 0 };
  Match3Clear clear;

  match3_layers_swap (&scene->layers, &scene->board, swap);
  for (int step = 0;
       step < outlook->insight->sight
       && match3_clear_plan (&clear, &scene->board, &scene->layers, step == 0 ? &swap : NULL,
                             outlook->level->makes_specials);
       step++)
    {
      int n_before = yield.haul.n_tiles;

      match3_clear_apply (&clear, &scene->board, &scene->layers, &yield.haul);
      yield.score += MATCH3_TILE_SCORE * (yield.haul.n_tiles - n_before) * (step + 1);

      for (int col = 0; col < scene->board.cols; col++)
        if (clear.hit.columns[col] != 0 || col == swap.a.col || col == swap.b.col)
          {
            yield.n_stirred += __builtin_popcountll (clear.hit.columns[col]
                                                     & outlook->stirring.columns[col]);
            yield.n_dropped += match3_layers_fall (&scene->layers, &scene->board, col, NULL);
          }
    }

  scene->moves_left--;
  scene->stock = match3_take_stock (&scene->board, &scene->layers);
  return yield;
}

/* Takes as much of @amount off @needed as it can, and returns that. */
static int
take (int *needed, int amount)
{
  amount = MIN (amount, *needed);
  *needed -= amount;
  return amount;
}

/* Takes @yield off goal number @index of @scene, whose stock was @before, and returns its worth. */
static int
advance (Match3Scene *scene,
         const Match3Goal *goal,
         int index,
         const Yield *yield,
         Match3Stock before)
{
  int *needed = &scene->needed[index];

  if (*needed == 0)
    return 0;

  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      return JELLY_WORTH * take (needed, yield->haul.jelly);
    case MATCH3_GOAL_CRATES:
      take (needed, yield->haul.crates);
      return CRATE_WORTH * yield->haul.crate_points;
    case MATCH3_GOAL_DROP:
      return ACORN_WORTH * take (needed, yield->n_dropped)
             + ACORN_STEP_WORTH * (before.acorn_steps - scene->stock.acorn_steps);
    case MATCH3_GOAL_SCORE:
      return SCORE_WORTH * take (needed, yield->score);
    case MATCH3_GOAL_COLLECT:
    default:
      return COLLECT_WORTH * take (needed, yield->haul.tiles[goal->tile]);
    }
}

static gboolean
is_won (const Match3Scene *scene, const Match3Level *level)
{
  for (int i = 0; i < level->n_goals; i++)
    if (scene->needed[i] > 0)
      return FALSE;
  return TRUE;
}

/* Plays @swap in @scene and returns its worth, which is negative if it wastes a special. */
static int
imagine (const Match3Outlook *outlook, Match3Scene *scene, Match3Swap swap)
{
  const Match3Level *level = outlook->level;
  Match3Stock before = scene->stock;
  Yield yield = play (outlook, scene, swap);
  int worth = TILE_WORTH * yield.haul.n_tiles + STIR_WORTH * yield.n_stirred
              + BLOCKER_WORTH * (yield.haul.locks + yield.haul.crate_points)
              + PRUNING_WORTH * (yield.haul.vines > 0);
  int kept = SPECIAL_WORTH * (scene->stock.specials - before.specials)
             * outlook->insight->special_percent / 100;

  /* Using a special costs less than making one gains, or a bot would hoard them. */
  worth += (kept > 0 ? kept : kept / 2) * MIN (scene->moves_left, SPENDING_MOVES) / SPENDING_MOVES;
  for (int i = 0; i < level->n_goals; i++)
    worth += advance (scene, &level->goals[i], i, &yield, before) * outlook->urgency_percent[i]
             / 100;
  return worth;
}

static int
best_follow_up (const Match3Outlook *outlook, const Match3Scene *scene)
{
  Match3Swaps swaps;
  int n_swaps = match3_layers_find_swaps (&scene->layers, &scene->board, &swaps);
  int best = 0;

  for (int i = 0; i < n_swaps; i++)
    {
      Match3Scene after = *scene;
      int worth = imagine (outlook, &after, match3_swaps_get (&swaps, &scene->board, i));

      best = MAX (best, is_won (&after, outlook->level) ? worth + NEXT_WIN_WORTH : worth);
    }
  return best;
}

int
match3_outlook_weigh (const Match3Outlook *outlook, Match3Swap swap)
{
  Match3Scene scene = outlook->scene;
  int worth = imagine (outlook, &scene, swap);

  if (is_won (&scene, outlook->level))
    return MATCH3_WIN_WORTH + MAX (0, worth);

  if (outlook->insight->plans)
    {
      worth += DEPTH_WORTH * swap.b.row;
      /* A refill may spoil the next swap, so it counts for less. */
      if (scene.moves_left > 0)
        worth += best_follow_up (outlook, &scene) * 2 / 3;
    }
  return CLAMP (BASE_WORTH + worth, 0, MATCH3_WIN_WORTH - 1);
}
