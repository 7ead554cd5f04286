/* Generated levels with random refill: the goals are as high as the casual bot can bear. */

#include "match3-analysis.h"
#include "match3-generate.h"
#include "match3-rules.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>

#define EASIEST_WIN_PERCENT 95
#define HARDEST_WIN_PERCENT 25
#define N_RUNS 400
/* The search for the counts begins with this many tiles for each move. */
#define FIRST_TILES_PER_MOVE 2
/* Beyond these, cascades are so long that they play the level by themselves. */
#define MAX_MEAN_CLEAR_STEPS 12
#define MAX_TOTAL 999999

typedef struct
{
  Match3Draft *draft;
  int shares[MATCH3_MAX_DRAFT_GOALS]; /* of the total, for each goal */
  int all_shares;
  guint64 seed;
  gboolean runs_away;
} Balance;

static void
set_total (const Balance *balance, int total)
{
  Match3Level *level = balance->draft->level;

  for (int i = 0; i < level->n_goals; i++)
    level->goals[i].count = MAX (3, total * balance->shares[i] / balance->all_shares);
}

static void
play_casually (Match3State *state, const Match3Level *level, guint64 seed)
{
  PbMind mind = { .skill = match3_bots[MATCH3_BOT_CASUAL].skill,
                  .rng = { pb_seed_derive (seed, 0) } };

  match3_start (&state->base, level, seed);
  while (state->base.status == PB_STATUS_PLAYING)
    match3_play_move (state, level,
                      match3_input_get_swap (match3_decide (&mind, &state->base, level, 0).input));
}

/* Every total is tried on the same seeds, so that chance hardly blurs their order. */
static int
count_wins (Balance *balance, int total)
{
  const Match3Level *level = balance->draft->level;
  gint64 n_clear_steps = 0;
  gint64 n_moves = 0;
  int n_wins = 0;

  set_total (balance, total);
  for (int run = 0; run < N_RUNS && !balance->runs_away
                    && !g_cancellable_is_cancelled (balance->draft->cancellable);
       run++)
    {
      Match3State state = { 0 };

      play_casually (&state, level, pb_seed_derive (balance->seed, run));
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

  while ((hard_wins = count_wins (balance, hard)) >= wanted_wins && 2 * hard <= MAX_TOTAL)
    {
      easy = hard;
      easy_wins = hard_wins;
      hard *= 2;
    }

  while (hard - easy > 1)
    {
      int middle = (easy + hard) / 2;
      int wins = count_wins (balance, middle);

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

gboolean
match3_draft_balance (Match3Draft *draft, GError **error)
{
  int win_per_10000 = 100 * EASIEST_WIN_PERCENT
                      - (EASIEST_WIN_PERCENT - HARDEST_WIN_PERCENT) * draft->difficulty;
  Balance balance = { .draft = draft, .seed = pb_rng_next (&draft->rng) };

  match3_draft_paint (draft);
  for (int i = 0; i < draft->level->n_goals; i++)
    {
      balance.shares[i] = pb_rng_between (&draft->rng, 4, 7);
      balance.all_shares += balance.shares[i];
    }
  set_total (&balance, find_total (&balance, N_RUNS * win_per_10000 / 10000));

  if (g_cancellable_set_error_if_cancelled (draft->cancellable, error))
    return FALSE;
  if (balance.runs_away)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("With %d colours on a board of %dx%d, cascades hardly end; use more colours or "
                    "a smaller board"),
                 draft->level->n_colors, draft->level->board.cols, draft->level->board.rows);
  return !balance.runs_away;
}
