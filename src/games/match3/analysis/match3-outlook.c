#include "match3-outlook.h"

/* What is good whatever the goals are. */
#define TILE_WORTH 4
#define STIR_WORTH 4
#define BLOCKER_WORTH 20 /* a lock, or a point of a crate */
#define PRUNING_WORTH 60 /* a move after which no vine grows */
#define SPECIAL_WORTH 45 /* for each unit of match3_weigh_specials() */
#define DEPTH_WORTH 2    /* for each row above a swap */
#define HELD_WORTH 20    /* a hit on a blocker, for each cell that it keeps tiles from */
#define THICK_WORTH 25   /* a hit on jelly or a crate, for each that it takes beyond the usual */
#define USUAL_JELLY 2
#define USUAL_CRATE MATCH3_CRATE_3
#define PRESSING_WORTH 60 /* a cell stirred at a fuse, over the moves that this has left */

/* What a step towards the most urgent goal is worth. */
#define COLLECT_WORTH 50
#define JELLY_WORTH 70
#define CRATE_WORTH 70
#define LOCK_WORTH 70
#define SPARE_HIT_WORTH 15 /* on a cell that a partial goal can do without */
#define SET_OFF_WORTH 200
#define MADE_WORTH 250 /* a special, where they are to be set off */
#define ACORN_STEP_WORTH 80
#define ACORN_WORTH 150
#define SCORE_WORTH 2
#define LEAST_URGENCY_PERCENT 40
#define NEXT_WIN_WORTH 5000 /* the swap after this one would win */

/* A special that is kept for the last few moves may never be used. */
#define SPENDING_MOVES 4
/* More than the specials that a swap uses up and the fuses that it leaves can cost. */
#define BASE_WORTH (MATCH3_WIN_WORTH / 2)

/* What the clear steps of one move bring. */
typedef struct
{
  Match3Haul haul;
  int score;
  int n_dropped;
  int n_made; /* specials */
  int bonus;  /* for where it has hit */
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

/* From one above the highest of a column's @targets down, in that column and its neighbours. */
static void
mark_stirring (Match3Marks *stirring, const Match3Board *board, int col, guint64 targets)
{
  for (int beside = MAX (0, col - 1); targets != 0 && beside <= MIN (board->cols - 1, col + 1);
       beside++)
    stirring->columns[beside] |= match3_column_all (board->rows)
                                 & ((match3_column_highest (targets) << 5) - 1);
}

static void
prize (Match3Outlook *outlook, Match3Spot spot, int bonus)
{
  if (match3_marks_has_spot (&outlook->prized, spot))
    bonus += outlook->bonuses[spot];
  outlook->prized.columns[match3_spot_col (spot)] |= match3_spot_mark (spot);
  outlook->bonuses[spot] = (guint8) MIN (bonus, G_MAXUINT8);
}

/* The thickest cells take the most moves, so a goal that needs them all should begin there. */
static void
prize_thick (Match3Outlook *outlook, int col, const Match3Goal *goal)
{
  const Match3Scene *scene = &outlook->scene;
  gboolean is_jelly = goal->type == MATCH3_GOAL_JELLY;
  guint64 amounts = (is_jelly ? scene->layers.covers : scene->layers.things)[col]
                    & MATCH3_VALUE_BITS;
  int usual = is_jelly ? USUAL_JELLY : USUAL_CRATE - MATCH3_VINE;

  for (guint64 left = mark_targets (&scene->layers, col, goal)
                      & match3_column_at_least (amounts, usual + 1)
                      & ~match3_layers_mark_vacant (&scene->layers, &scene->board, col);
       left != 0; left &= left - 1)
    prize (outlook, match3_spot_at (col, left),
           THICK_WORTH * (match3_column_get (amounts, left) - usual));
}

static void
aim_at_goal (Match3Outlook *outlook, const Match3Goal *goal)
{
  const Match3Scene *scene = &outlook->scene;

  for (int col = 0; col < scene->board.cols; col++)
    {
      guint64 targets = mark_targets (&scene->layers, col, goal);

      if (targets == 0)
        continue;

      mark_stirring (&outlook->stirring, &scene->board, col, targets);
      if (!goal->is_partial && goal->type != MATCH3_GOAL_LOCKS)
        prize_thick (outlook, col, goal);
    }
}

/* An acorn that must be swapped aside needs the right tiles around it. */
static void
aim_at_turns (Match3Outlook *outlook)
{
  const Match3Routes *routes = &outlook->level->routes;
  const Match3Scene *scene = &outlook->scene;

  for (int col = 0; col < scene->board.cols; col++)
    mark_stirring (&outlook->stirring, &scene->board, col,
                   match3_layers_mark_acorns (&scene->layers, col) & routes->turns.columns[col]
                     & ~(routes->exits.columns[col] | routes->portal_starts.columns[col]));
}

/* Blockers keep tiles from the empty cells on the way below them. Where nothing slides, they also
 * do from those that are still full. */
static void
aim_at_blockers (Match3Outlook *outlook)
{
  const Match3Routes *routes = &outlook->level->routes;
  const Match3Scene *scene = &outlook->scene;
  Match3Marks held;
  guint64 any = 0;

  for (int col = 0; col < scene->board.cols; col++)
    any |= held.columns[col] = routes->gravity == MATCH3_GRAVITY_STOP
                                 ? match3_layers_mark_loose (&scene->layers, col)
                                 : match3_layers_mark_vacant (&scene->layers, &scene->board, col);

  for (int col = 0; any != 0 && col < scene->board.cols; col++)
    for (guint64 left = match3_layers_mark_breakable (&scene->layers, col); left != 0;
         left &= left - 1)
      {
        int n_held = 0;

        for (Match3Spot spot = routes->next[match3_spot_at (col, left)]; spot != MATCH3_NOWHERE;
             spot = routes->next[spot])
          n_held += match3_marks_has_spot (&held, spot);
        if (n_held > 0)
          prize (outlook, match3_spot_at (col, left), HELD_WORTH * n_held);
      }
}

/* A fuse that outlasts the game does not matter. */
static int
get_fuse_horizon (const Match3Outlook *outlook, const Match3Scene *scene)
{
  return MIN (outlook->insight->fuse_horizon, scene->moves_left);
}

static void
aim_at_shortest_fuses (Match3Outlook *outlook)
{
  const Match3Scene *scene = &outlook->scene;
  int shortest = get_fuse_horizon (outlook, scene) - 1;

  PB_FOR_EACH_CELL (cell, match3_board_area (&scene->board))
    {
      Match3Cell content = match3_layers_get (&scene->layers, cell);

      if (!content.has_fuse || content.fuse > shortest)
        continue;

      if (content.fuse < shortest)
        outlook->pressing = (Match3Marks){ 0 };
      shortest = content.fuse;
      mark_stirring (&outlook->pressing, &scene->board, cell.col,
                     match3_board_mark (&scene->board, cell));
      outlook->pressing_worth = PRESSING_WORTH / MAX (1, shortest - 1);
    }
}

static void
aim (Match3Outlook *outlook)
{
  const Match3Level *level = outlook->level;

  for (int i = 0; i < level->n_goals; i++)
    if (outlook->scene.needed[i] > 0 && level->goals[i].type == MATCH3_GOAL_DROP)
      aim_at_turns (outlook);
    else if (outlook->scene.needed[i] > 0)
      aim_at_goal (outlook, &level->goals[i]);
  if (level->gravity != MATCH3_GRAVITY_THROUGH)
    aim_at_blockers (outlook);
  if (level->layers.has_fuses)
    aim_at_shortest_fuses (outlook);
}

static int
count_steps (const Match3Level *level, const Match3Scene *scene, int index)
{
  const Match3Goal *goal = &level->goals[index];

  if (goal->type == MATCH3_GOAL_DROP)
    return match3_count_acorn_steps (level, &scene->layers);
  if (goal->is_partial && goal->type != MATCH3_GOAL_LOCKS)
    return match3_count_hits (level, &scene->layers, goal, scene->needed[index]);
  return 0;
}

void
match3_outlook_init (Match3Outlook *outlook,
                     const Match3State *state,
                     const Match3Level *level,
                     const Match3Insight *insight,
                     int moves_left)
{
  Match3Scene *scene = &outlook->scene;
  int percent_left[MATCH3_MAX_GOALS];
  int most_left = 1;

  outlook->level = level;
  outlook->insight = insight;
  outlook->stirring = outlook->pressing = outlook->prized = (Match3Marks){ 0 };
  outlook->pressing_worth = 0;
  scene->board = state->board;
  scene->layers = state->layers;
  scene->specials = match3_weigh_specials (&state->board, &state->layers);
  scene->moves_left = moves_left;

  for (int i = 0; i < level->n_goals; i++)
    {
      scene->needed[i] = match3_state_still_needed (state, level, i);
      scene->steps[i] = count_steps (level, scene, i);
      percent_left[i] = (int) MIN (100, 100 * (gint64) scene->needed[i]
                                          / MAX (1, level->goals[i].count));
      most_left = MAX (most_left, percent_left[i]);
    }
  for (int i = 0; i < level->n_goals; i++)
    outlook->urgency_percent[i] = LEAST_URGENCY_PERCENT
                                  + (100 - LEAST_URGENCY_PERCENT) * percent_left[i] / most_left;
  if (insight->aims)
    aim (outlook);
}

/* What the place of @clear adds to its worth. */
static int
rate_place (const Match3Outlook *outlook, const Match3Clear *clear)
{
  int bonus = 0;

  for (guint columns = clear->columns; columns != 0; columns &= columns - 1)
    {
      int col = __builtin_ctz (columns);
      guint64 hit = clear->hit.columns[col];

      bonus += STIR_WORTH * match3_column_count (hit & outlook->stirring.columns[col]);
      if (outlook->pressing_worth > 0)
        bonus += outlook->pressing_worth
                 * match3_column_count (hit & outlook->pressing.columns[col]);
      for (guint64 left = hit & outlook->prized.columns[col]; left != 0; left &= left - 1)
        bonus += outlook->bonuses[match3_spot_at (col, left)];
    }
  return bonus;
}

static Yield
play (const Match3Outlook *outlook, Match3Scene *scene, Match3Swap swap)
{
  Yield yield = { 0 };
  Match3Clear clear;

  match3_layers_swap (&scene->layers, &scene->board, swap);
  match3_layers_shorten_fuses (&scene->layers);
  for (int step = 0;
       step < outlook->insight->sight
       && match3_clear_plan (&clear, &scene->board, &scene->layers, step == 0 ? &swap : NULL,
                             outlook->level->makes_specials);
       step++)
    {
      int n_before = yield.haul.n_tiles;

      match3_clear_apply (&clear, &scene->board, &scene->layers, &yield.haul);
      yield.score += MATCH3_TILE_SCORE * (yield.haul.n_tiles - n_before) * (step + 1);
      yield.n_made += clear.n_births;
      yield.bonus += rate_place (outlook, &clear);
      yield.n_dropped += match3_fall (&outlook->level->routes, &scene->board, &scene->layers,
                                      clear.columns | 1U << swap.a.col | 1U << swap.b.col, NULL,
                                      NULL)
                           .n_dropped;
    }

  scene->moves_left--;
  if (yield.n_made > 0 || yield.haul.specials > 0)
    scene->specials = match3_weigh_specials (&scene->board, &scene->layers);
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

/* Counts the steps of goal number @index anew, and returns how many fewer they are. */
static int
take_steps (const Match3Level *level, Match3Scene *scene, int index)
{
  int before = scene->steps[index];

  scene->steps[index] = count_steps (level, scene, index);
  return before - scene->steps[index];
}

/* A goal that needs only some of its cells, of which @n_hits have cleared @n_cells. */
static int
advance_partly (const Match3Level *level, Match3Scene *scene, int index, int n_hits, int n_cells)
{
  take (&scene->needed[index], n_cells);
  return n_hits > 0 ? SPARE_HIT_WORTH * n_hits
                        + (JELLY_WORTH - SPARE_HIT_WORTH) * take_steps (level, scene, index)
                    : 0;
}

/* Takes @yield off goal number @index of @scene, and returns its worth. */
static int
advance (const Match3Outlook *outlook, Match3Scene *scene, int index, const Yield *yield)
{
  const Match3Level *level = outlook->level;
  const Match3Goal *goal = &level->goals[index];
  const Match3Haul *haul = &yield->haul;
  int *needed = &scene->needed[index];

  if (*needed == 0)
    return 0;

  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      if (goal->is_partial)
        return advance_partly (level, scene, index, haul->jelly, haul->jelly_cells);
      return JELLY_WORTH * take (needed, haul->jelly);
    case MATCH3_GOAL_CRATES:
      if (goal->is_partial)
        return advance_partly (level, scene, index, haul->crate_points, haul->crates);
      take (needed, haul->crates);
      return CRATE_WORTH * haul->crate_points;
    case MATCH3_GOAL_DROP:
      return ACORN_WORTH * take (needed, yield->n_dropped)
             + ACORN_STEP_WORTH * take_steps (level, scene, index);
    case MATCH3_GOAL_LOCKS:
      return LOCK_WORTH * take (needed, haul->locks);
    case MATCH3_GOAL_SPECIALS:
      return SET_OFF_WORTH * take (needed, haul->specials)
             + (scene->moves_left > 0 ? MADE_WORTH * yield->n_made : 0);
    case MATCH3_GOAL_SCORE:
      return SCORE_WORTH * take (needed, yield->score);
    case MATCH3_GOAL_COLLECT:
    default:
      return COLLECT_WORTH * take (needed, haul->tiles[goal->tile]);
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
  int specials_before = scene->specials;
  Yield yield = play (outlook, scene, swap);
  int worth = TILE_WORTH * yield.haul.n_tiles + yield.bonus
              + BLOCKER_WORTH * (yield.haul.locks + yield.haul.crate_points)
              + PRUNING_WORTH * (yield.haul.vines > 0);
  int kept = SPECIAL_WORTH * (scene->specials - specials_before) * outlook->insight->special_percent
             / 100;

  /* Using a special costs less than making one gains, or a bot would hoard them. */
  worth += (kept > 0 ? kept : kept / 2) * MIN (scene->moves_left, SPENDING_MOVES) / SPENDING_MOVES;
  for (int i = 0; i < level->n_goals; i++)
    worth += advance (outlook, scene, i, &yield) * outlook->urgency_percent[i] / 100;
  return worth;
}

static int
rate_danger (const Match3Outlook *outlook, const Match3Scene *scene)
{
  return scene->layers.has_fuses
           ? match3_rate_danger (&scene->board, &scene->layers, get_fuse_horizon (outlook, scene))
           : 0;
}

/* The refill may bring some swap, but that is not taken to put out a fuse. */
static int
rate_unseen_swap (const Match3Outlook *outlook, const Match3Scene *scene)
{
  Match3Scene after;

  if (!scene->layers.has_fuses)
    return 0;

  after = *scene;
  after.moves_left--;
  match3_layers_shorten_fuses (&after.layers);
  return -rate_danger (outlook, &after);
}

static int
best_follow_up (const Match3Outlook *outlook, const Match3Scene *scene)
{
  Match3Swaps swaps;
  int n_swaps = match3_layers_find_swaps (&scene->layers, &scene->board, &swaps);
  int best = rate_unseen_swap (outlook, scene);
  Match3Swap list[MATCH3_MAX_SWAPS];

  match3_swaps_list (&swaps, &scene->board, list);
  for (int i = 0; i < n_swaps; i++)
    {
      Match3Scene after = *scene;
      int worth = imagine (outlook, &after, list[i]);

      worth += is_won (&after, outlook->level) ? NEXT_WIN_WORTH : -rate_danger (outlook, &after);
      best = MAX (best, worth);
    }
  return best;
}

int
match3_outlook_weigh (const Match3Outlook *outlook, Match3Swap swap)
{
  Match3Scene scene = outlook->scene;
  int worth = imagine (outlook, &scene, swap);
  int danger;

  if (is_won (&scene, outlook->level))
    return MATCH3_WIN_WORTH + MAX (0, worth);

  /* Only a cascade that the bot does not foresee can save the game then. */
  danger = rate_danger (outlook, &scene);
  if (danger == MATCH3_BURNT_DANGER)
    return CLAMP (worth, 0, MATCH3_BURNT_DANGER);

  worth -= danger;
  if (outlook->insight->plans)
    {
      worth += DEPTH_WORTH * swap.b.row;
      /* A refill may spoil the next swap, so it counts for less. */
      if (scene.moves_left > 0)
        worth += best_follow_up (outlook, &scene) * 2 / 3;
    }
  return CLAMP (BASE_WORTH + worth, 0, MATCH3_WIN_WORTH - 1);
}
