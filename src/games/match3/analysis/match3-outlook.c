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
#define LOCK_WORTH 70
#define SET_OFF_WORTH 200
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

static guint64
mark_targets (const Match3Layers *layers, int col, const Match3Goal *goal)
{
  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      return match3_layers_mark_jelly (layers, col);
    case MATCH3_GOAL_CRATES:
      return match3_layers_mark_crates (layers, col);
    case MATCH3_GOAL_LOCKS:
      return match3_layers_mark_locks (layers, col);
    default:
      return 0;
    }
}

/* From one above the highest target of a column down, in that column and its neighbours. */
static void
mark_stirring (Match3Outlook *outlook, const Match3Goal *goal)
{
  const Match3Board *board = &outlook->scene.board;

  for (int col = 0; col < board->cols; col++)
    {
      guint64 targets = mark_targets (&outlook->scene.layers, col, goal);

      for (int beside = MAX (0, col - 1); targets != 0 && beside <= MIN (board->cols - 1, col + 1);
           beside++)
        outlook->stirring.columns[beside] |= match3_column_all (board->rows)
                                             & ((match3_column_highest (targets) << 5) - 1);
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

      for (guint columns = clear.columns; columns != 0; columns &= columns - 1)
        yield.n_stirred += match3_column_count (
          clear.hit.columns[__builtin_ctz (columns)]
          & outlook->stirring.columns[__builtin_ctz (columns)]);
      yield.n_dropped += match3_fall (&outlook->level->routes, &scene->board, &scene->layers,
                                      clear.columns | 1U << swap.a.col | 1U << swap.b.col, NULL,
                                      NULL)
                           .n_dropped;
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
      if (goal->is_partial)
        {
          take (needed, yield->haul.jelly_cells);
          return JELLY_WORTH * yield->haul.jelly;
        }
      return JELLY_WORTH * take (needed, yield->haul.jelly);
    case MATCH3_GOAL_CRATES:
      take (needed, yield->haul.crates);
      return CRATE_WORTH * yield->haul.crate_points;
    case MATCH3_GOAL_DROP:
      return ACORN_WORTH * take (needed, yield->n_dropped)
             + ACORN_STEP_WORTH * (before.acorn_steps - scene->stock.acorn_steps);
    case MATCH3_GOAL_LOCKS:
      return LOCK_WORTH * take (needed, yield->haul.locks);
    case MATCH3_GOAL_SPECIALS:
      return SET_OFF_WORTH * take (needed, yield->haul.specials);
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
