/* Generated levels with random refill: the goals are as high, or the moves, seconds and fuses as
 * short, as the casual bot can bear. */

#include "match3-analysis.h"
#include "match3-generate.h"
#include "match3-rules.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define EASIEST_WIN_PERCENT 95
#define HARDEST_WIN_PERCENT 25
#define N_RUNS 400
/* The search for the counts ends this near to the wanted wins, which is well within chance. */
#define NEAR_ENOUGH_WINS 4
/* Beyond these, cascades are so long that they play the level by themselves. */
#define MAX_MEAN_CLEAR_STEPS 12
#define MAX_TOTAL 999999
/* A score goal, and each star, is a multiple of this. It counts as one tile of the total. */
#define SCORE_STEP 50
/* A move that is left earns as much as this many that are played, so an early win scores more. */
#define BONUS_IN_MOVES 4
#define MAX_BONUS 100000
#define SHORTEST_FUSE 3
#define LONGEST_FUSE 15
/* What a choosy draft accepts. */
#define FEWEST_PLEASANT_MOVES 10
#define MOST_PLEASANT_MOVES 40

typedef struct
{
  Match3Draft *draft;
  int shares[MATCH3_MAX_GOALS]; /* of the total, for each goal; 0 if the board sets its count */
  int all_shares;
  guint64 seed;
  gboolean runs_away;

  /* Of the last runs */
  int total;
  int n_wins;
  int hauls[N_RUNS];      /* the total that each has reached */
  int win_limits[N_RUNS]; /* the least with which each would still have won */
  int win_scores[N_RUNS];
  int n_burnt;
  int score_per_move;
} Balance;

/* The level's moves, or its seconds. */
static int
get_limit (const Match3Level *level)
{
  return level->time_limit_ms > 0 ? level->time_limit_ms / 1000 : level->moves;
}

static void
set_limit (Match3Level *level, int limit)
{
  if (level->time_limit_ms > 0)
    level->time_limit_ms = 1000 * limit;
  else
    level->moves = limit;
}

/* The level's moves, or about as many as its time allows. */
static int
estimate_moves (const Match3Level *level)
{
  return MAX (1, get_limit (level) / (level->time_limit_ms > 0 ? MATCH3_SECONDS_PER_MOVE : 1));
}

static void
set_total (const Balance *balance, int total)
{
  Match3Level *level = balance->draft->level;

  for (int i = 0; i < level->n_goals; i++)
    if (balance->shares[i] > 0)
      {
        int count = MAX (3, total * balance->shares[i] / balance->all_shares);

        level->goals[i].count = level->goals[i].type == MATCH3_GOAL_SCORE
                                  ? MIN (count, MAX_TOTAL / SCORE_STEP) * SCORE_STEP
                                  : count;
      }
}

static int
get_haul (const Balance *balance, const Match3State *state)
{
  const Match3Level *level = balance->draft->level;
  gint64 haul = MAX_TOTAL;

  for (int i = 0; i < level->n_goals; i++)
    if (balance->shares[i] > 0)
      {
        gint64 count = level->goals[i].type == MATCH3_GOAL_SCORE
                         ? state->score / SCORE_STEP
                         : state->collected[level->goals[i].tile];

        haul = MIN (haul, count * balance->all_shares / balance->shares[i]);
      }
  return (int) haul;
}

/* Returns how much of the level's limit it took to make the last swap. */
static int
play_casually (Match3State *state, const Match3Level *level, guint64 seed)
{
  PbBotState bot_state = { .skill = match3_bots[MATCH3_BOT_CASUAL].skill,
                           .rng = { pb_seed_derive (seed, 0) } };
  gint64 swap_ms = 0;

  match3_start (&state->base, level, seed);
  while (state->base.status == PB_STATUS_PLAYING)
    {
      PbDecision decision = match3_decide (&bot_state, &state->base, level, 0);

      swap_ms = state->base.time_ms + decision.delay_ms;
      state->base.time_ms = swap_ms;
      if (swap_ms >= match3_next_step (&state->base, level))
        match3_step (&state->base, level, NULL);
      else
        match3_play_move (state, level, match3_input_get_swap (decision.input));
    }
  return level->time_limit_ms > 0 ? (int) (swap_ms / 1000) + 1 : level->moves - state->moves_left;
}

/* Every total is tried on the same seeds, so that chance hardly blurs their order. It stops early
 * once @least_wins are out of reach. What else it finds is left in @balance. */
static int
count_wins (Balance *balance, int total, int least_wins)
{
  const Match3Level *level = balance->draft->level;
  gint64 n_clear_steps = 0;
  gint64 n_moves = 0;
  gint64 score = 0;
  int n_wins = 0;

  set_total (balance, total);
  balance->n_burnt = 0;
  for (int run = 0; run < N_RUNS && n_wins + N_RUNS - run >= least_wins && !balance->runs_away
                    && !g_cancellable_is_cancelled (balance->draft->cancellable);
       run++)
    {
      Match3State state = { 0 };

      balance->win_limits[n_wins] = play_casually (&state, level,
                                                   pb_seed_derive (balance->seed, run));
      balance->hauls[run] = get_haul (balance, &state);
      balance->win_scores[n_wins] = state.score;
      n_wins += state.base.status == PB_STATUS_WON;
      balance->n_burnt += state.base.reason == MATCH3_REASON_FUSE_BURNT;
      score += state.score;
      n_clear_steps += state.n_clear_steps;
      n_moves += level->moves - state.moves_left;
      balance->runs_away = n_clear_steps > MAX_MEAN_CLEAR_STEPS * n_moves + MATCH3_MAX_CLEAR_STEPS;
    }
  balance->total = total;
  balance->n_wins = n_wins;
  balance->score_per_move = (int) (score / MAX (n_moves, 1));
  return n_wins;
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

/* Of sorted @hauls, the greatest that @n_runs reach. */
static int
reached_by (const int *hauls, int n_runs)
{
  return hauls[N_RUNS - CLAMP (n_runs, 1, N_RUNS)];
}

/* Runs that cannot win tell roughly how the wins fall as the total rises. The bot plays otherwise
 * near a goal, so each guess from them is tried, and the next one makes up for its error. */
static int
find_total (Balance *balance, int wanted_wins)
{
  int easy = 0;
  int easy_wins = N_RUNS;
  int hard = MAX_TOTAL;
  int hard_wins = count_wins (balance, hard, 0);
  int hauls[N_RUNS];
  int total;

  memcpy (hauls, balance->hauls, sizeof hauls);
  qsort (hauls, N_RUNS, sizeof (int), compare_numbers);
  total = MAX (1, reached_by (hauls, wanted_wins));

  for (int least_step = 1; hard - easy > 1; least_step = MIN (2 * least_step, MAX_TOTAL))
    {
      int wins;
      int step;

      if (total <= easy || total >= hard)
        total = (easy + hard) / 2;
      wins = count_wins (balance, total, 0);
      if (ABS (wins - wanted_wins) <= NEAR_ENOUGH_WINS)
        return total;

      step = MAX (least_step, ABS (reached_by (hauls, wanted_wins) - reached_by (hauls, wins)));
      if (wins > wanted_wins)
        {
          easy = total;
          easy_wins = wins;
          total += step;
        }
      else
        {
          hard = total;
          hard_wins = wins;
          total -= step;
        }
    }
  return easy_wins - wanted_wins <= wanted_wins - hard_wins ? easy : hard;
}

/* Whether the goals with a set count leave @wanted_wins within reach. Sets the limit if asked. */
static gboolean
fit_limit (Balance *balance, int wanted_wins)
{
  Match3Level *level = balance->draft->level;
  int n_wins = count_wins (balance, 0, wanted_wins);

  if (n_wins < wanted_wins)
    return FALSE;

  if (balance->draft->sets_limit)
    {
      /* Goals with a count will take some of the wins away. */
      int n_within = balance->all_shares > 0 ? (wanted_wins + n_wins) / 2 : wanted_wins;
      int first = n_within - 1;
      int last = first;

      qsort (balance->win_limits, n_wins, sizeof (int), compare_numbers);
      while (first > 0 && balance->win_limits[first - 1] == balance->win_limits[last])
        first--;
      while (last + 1 < n_wins && balance->win_limits[last + 1] == balance->win_limits[first])
        last++;
      /* One less wins @first runs, which may be nearer. */
      set_limit (level, balance->win_limits[first]);
      if (first > 0 && balance->all_shares == 0 && n_within - first < last + 1 - n_within)
        set_limit (level, balance->win_limits[first] - 1);
    }
  return TRUE;
}

/* Gives each fuse @length moves, and returns how many runs they end. */
static int
count_burnt (Balance *balance, int length)
{
  Match3Level *level = balance->draft->level;
  int moves = level->moves;

  PB_FOR_EACH_CELL (cell, pb_grid_area (&level->grid))
    if (pb_grid_get (&level->grid, MATCH3_LAYER_FUSES, cell) != 0)
      pb_grid_set (&level->grid, MATCH3_LAYER_FUSES, cell, length);
  match3_level_prepare (level);

  /* No later move has a fuse to fear. */
  level->moves = MIN (moves, length + 1);
  count_wins (balance, MAX_TOTAL, 0);
  level->moves = moves;
  return balance->n_burnt;
}

/* Makes the fuses as short as they can be while they cause at most half of the @n_losses. Returns
 * their length, or 0 if even the longest would cause more than all. */
static int
fit_fuses (Balance *balance, int n_losses)
{
  int too_short = SHORTEST_FUSE - 1;
  int length = CLAMP (balance->draft->level->moves * 3 / 4, SHORTEST_FUSE, LONGEST_FUSE);

  while (length - too_short > 1)
    {
      int middle = (too_short + length) / 2;

      if (count_burnt (balance, middle) <= n_losses / 2)
        length = middle;
      else
        too_short = middle;
    }
  return count_burnt (balance, length) <= n_losses ? length : 0;
}

static void
set_stars (Balance *balance, int total)
{
  static const int percentiles[MATCH3_MAX_STARS] = { 0, 30, 75 };
  Match3Level *level = balance->draft->level;
  /* With a total above 0, the last runs may have been of the finished level. */
  int n_wins = total > 0 && total == balance->total ? balance->n_wins
                                                    : count_wins (balance, total, 0);
  int least = SCORE_STEP;

  if (level->time_limit_ms == 0)
    level->move_bonus = SCORE_STEP
                        * CLAMP (BONUS_IN_MOVES * balance->score_per_move / SCORE_STEP, 1,
                                 MAX_BONUS / SCORE_STEP);
  for (int i = 0; i < n_wins; i++)
    balance->win_scores[i] += level->move_bonus * (get_limit (level) - balance->win_limits[i]);

  qsort (balance->win_scores, n_wins, sizeof (int), compare_numbers);
  level->n_stars = MATCH3_MAX_STARS;
  for (int i = 0; i < MATCH3_MAX_STARS; i++)
    {
      int score = n_wins > 0 ? balance->win_scores[n_wins * percentiles[i] / 100] : 0;

      level->stars[i] = MAX (least, score / SCORE_STEP * SCORE_STEP);
      least = level->stars[i] + SCORE_STEP;
    }
}

static gboolean
is_pleasant (const Match3Level *level, int fuse_length)
{
  return estimate_moves (level) >= MAX (FEWEST_PLEASANT_MOVES, fuse_length + 1)
         && estimate_moves (level) <= MOST_PLEASANT_MOVES;
}

/* Returns FALSE if the layers make the level too hard, or do not suit a choosy draft. */
static gboolean
fit (Balance *balance, int wanted_wins)
{
  Match3Draft *draft = balance->draft;
  gboolean has_chores = FALSE;
  int fuse_length = 0;
  int total = 0;

  for (int i = 0; i < draft->level->n_goals; i++)
    {
      Match3GoalType type = draft->level->goals[i].type;

      if (type == MATCH3_GOAL_COLLECT || type == MATCH3_GOAL_SCORE)
        balance->shares[i] = pb_rng_between (&draft->rng, 4, 7);
      else
        has_chores = TRUE;
      balance->all_shares += balance->shares[i];
    }

  if (draft->level->layers.has_fuses
      && (fuse_length = fit_fuses (balance, N_RUNS - wanted_wins)) == 0)
    return FALSE;
  if (has_chores && !fit_limit (balance, wanted_wins))
    return FALSE;
  if (draft->is_choosy && draft->sets_limit && !is_pleasant (draft->level, fuse_length))
    return FALSE;
  if (balance->all_shares > 0)
    total = find_total (balance, wanted_wins);
  set_total (balance, total);
  if (draft->sets_stars)
    set_stars (balance, total);
  return TRUE;
}

gboolean
match3_draft_balance (Match3Draft *draft, GError **error)
{
  int win_per_10000 = 100 * EASIEST_WIN_PERCENT
                      - (EASIEST_WIN_PERCENT - HARDEST_WIN_PERCENT) * draft->difficulty;
  Balance balance = { .draft = draft, .seed = pb_rng_next (&draft->rng) };
  gboolean fits = !draft->is_painted || match3_draft_paint (draft);

  if (fits && !match3_draft_check (draft, error))
    return FALSE;

  fits = fits && fit (&balance, N_RUNS * win_per_10000 / 10000);

  if (g_cancellable_set_error_if_cancelled (draft->cancellable, error))
    return FALSE;
  if (balance.runs_away)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("With %d colours on a board of %dx%d, cascades hardly end; use more colours or "
                    "a smaller board"),
                 draft->level->n_colors, draft->level->board.cols, draft->level->board.rows);
  else if (!fits && draft->level->time_limit_ms > 0)
    g_set_error (error, PB_ERROR, PB_ERROR_LIMIT,
                 _ ("The casual bot wins too rarely in the time; use fewer blockers, less jelly, "
                    "fewer colours or more moves, or let runs make specials"));
  else if (!fits)
    g_set_error (
      error, PB_ERROR, PB_ERROR_LIMIT,
      g_dngettext (GETTEXT_PACKAGE,
                   "The casual bot wins too rarely in %d move; use fewer blockers, less "
                   "jelly, fewer colours or more moves, or let runs make specials",
                   "The casual bot wins too rarely in %d moves; use fewer blockers, less "
                   "jelly, fewer colours or more moves, or let runs make specials",
                   draft->level->moves),
      draft->level->moves);
  return fits && !balance.runs_away;
}
