/* Generated levels with random refill: the goals are as high, or the moves as few, as the casual
 * bot can bear. */

#include "match3-analysis.h"
#include "match3-generate.h"
#include "match3-rules.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#define EASIEST_WIN_PERCENT 95
#define HARDEST_WIN_PERCENT 25
#define N_RUNS 400
/* The search for the counts begins with this many tiles for each move. */
#define FIRST_TILES_PER_MOVE 2
/* Beyond these, cascades are so long that they play the level by themselves. */
#define MAX_MEAN_CLEAR_STEPS 12
#define MAX_TOTAL 999999
/* A score goal, and each star, is a multiple of this. It counts as one tile of the total. */
#define SCORE_STEP 50

typedef struct
{
  Match3Draft *draft;
  int shares[MATCH3_MAX_GOALS]; /* of the total, for each goal; 0 if the board sets its count */
  int all_shares;
  guint64 seed;
  gboolean runs_away;
  int win_moves[N_RUNS];
  int win_scores[N_RUNS];
} Balance;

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

static void
play_casually (Match3State *state, const Match3Level *level, guint64 seed)
{
  PbBotState bot_state = { .skill = match3_bots[MATCH3_BOT_CASUAL].skill,
                           .rng = { pb_seed_derive (seed, 0) } };

  match3_start (&state->base, level, seed);
  while (state->base.status == PB_STATUS_PLAYING)
    match3_play_move (
      state, level,
      match3_input_get_swap (match3_decide (&bot_state, &state->base, level, 0).input));
}

/* Every total is tried on the same seeds, so that chance hardly blurs their order. It stops early
 * once @least_wins are out of reach. The moves and score of each win are left in @balance. */
static int
count_wins (Balance *balance, int total, int least_wins)
{
  const Match3Level *level = balance->draft->level;
  gint64 n_clear_steps = 0;
  gint64 n_moves = 0;
  int n_wins = 0;

  set_total (balance, total);
  for (int run = 0; run < N_RUNS && n_wins + N_RUNS - run >= least_wins && !balance->runs_away
                    && !g_cancellable_is_cancelled (balance->draft->cancellable);
       run++)
    {
      Match3State state = { 0 };

      play_casually (&state, level, pb_seed_derive (balance->seed, run));
      balance->win_moves[n_wins] = level->moves - state.moves_left;
      balance->win_scores[n_wins] = state.score;
      n_wins += state.base.status == PB_STATUS_WON;
      n_clear_steps += state.n_clear_steps;
      n_moves += level->moves - state.moves_left;
      balance->runs_away = n_clear_steps > MAX_MEAN_CLEAR_STEPS * n_moves + MATCH3_MAX_CLEAR_STEPS;
    }
  return n_wins;
}

/* Doubles the total until it is too hard, then bisects. */
static int
find_total (Balance *balance, int wanted_wins)
{
  int easy = 0;
  int easy_wins = N_RUNS;
  int hard = FIRST_TILES_PER_MOVE * balance->draft->level->moves;
  int hard_wins;

  while ((hard_wins = count_wins (balance, hard, 0)) >= wanted_wins && 2 * hard <= MAX_TOTAL)
    {
      easy = hard;
      easy_wins = hard_wins;
      hard *= 2;
    }

  while (hard - easy > 1)
    {
      int middle = (easy + hard) / 2;
      int wins = count_wins (balance, middle, 0);

      if (wins >= wanted_wins)
        {
          easy = middle;
          easy_wins = wins;
        }
      else
        {
          hard = middle;
          hard_wins = wins;
        }
    }
  return easy_wins - wanted_wins <= wanted_wins - hard_wins ? easy : hard;
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

/* Whether the jelly, crates and acorns leave @wanted_wins within reach. Sets the moves if asked. */
static gboolean
fit_moves (Balance *balance, int wanted_wins)
{
  Match3Level *level = balance->draft->level;
  int n_wins = count_wins (balance, 0, wanted_wins);

  if (n_wins < wanted_wins)
    return FALSE;

  if (balance->draft->sets_moves)
    {
      /* Goals with a count will take some of the wins away. */
      int n_within = balance->all_shares > 0 ? (wanted_wins + n_wins) / 2 : wanted_wins;
      int first = n_within - 1;
      int last = first;

      qsort (balance->win_moves, n_wins, sizeof (int), compare_numbers);
      while (first > 0 && balance->win_moves[first - 1] == balance->win_moves[last])
        first--;
      while (last + 1 < n_wins && balance->win_moves[last + 1] == balance->win_moves[first])
        last++;
      /* One move fewer wins @first runs, which may be nearer. */
      level->moves = balance->win_moves[first];
      if (first > 0 && balance->all_shares == 0 && n_within - first < last + 1 - n_within)
        level->moves--;
    }
  return TRUE;
}

static void
set_stars (Balance *balance, int total)
{
  static const int percentiles[MATCH3_MAX_STARS] = { 2, 50, 85 };
  Match3Level *level = balance->draft->level;
  int n_wins = count_wins (balance, total, 0);
  int least = SCORE_STEP;

  qsort (balance->win_scores, n_wins, sizeof (int), compare_numbers);
  level->n_stars = MATCH3_MAX_STARS;
  for (int i = 0; i < MATCH3_MAX_STARS; i++)
    {
      int score = n_wins > 0 ? balance->win_scores[n_wins * percentiles[i] / 100] : 0;

      level->stars[i] = MAX (least, score / SCORE_STEP * SCORE_STEP);
      least = level->stars[i] + SCORE_STEP;
    }
}

/* Returns FALSE if the layers make the level too hard. */
static gboolean
fit (Balance *balance, int wanted_wins)
{
  Match3Draft *draft = balance->draft;
  gboolean has_chores = FALSE;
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

  if (has_chores && !fit_moves (balance, wanted_wins))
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
  gboolean fits = match3_draft_paint (draft);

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
