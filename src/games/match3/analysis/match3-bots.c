/* The bots. They judge a swap by the tiles in sight: what falls in from above is a hole to them. */

#include "match3-analysis.h"
#include "match3-outlook.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* What a bot thinks a cleared tile is worth. */
#define ANY_TILE_WORTH 4
#define GOAL_TILE_WORTH 20
/* More for the goal that is furthest behind, and for the others in proportion. */
#define URGENCY_WORTH 30
/* For each row above a swap: low clears stir more of the board. */
#define DEPTH_WORTH 2

typedef struct
{
  int reaction_ms;
  int weighing_ms;      /* for each swap that it considers */
  int searching_ms;     /* more for each move against the clock, in place of weighing */
  int overlook_percent; /* the chance to miss each legal swap */
  int hasty_percent;    /* the chance to take any legal swap, unweighed */
  int slip_percent;     /* the chance to try two tiles blindly */
  Match3Insight insight;
} Skill;

const PbBot match3_bots[] = {
  [MATCH3_BOT_NOVICE] = { "novice", N_ ("Novice"),
                          &(const Skill){ .reaction_ms = 2000,
                                          .weighing_ms = 300,
                                          .overlook_percent = 65,
                                          .hasty_percent = 30,
                                          .slip_percent = 4,
                                          .insight = { .sight = 1, .fuse_horizon = 3 } } },
  [MATCH3_BOT_CASUAL] = { "casual", N_ ("Casual"),
                          &(const Skill){ .reaction_ms = 1000,
                                          .weighing_ms = 120,
                                          .overlook_percent = 30,
                                          .hasty_percent = 5,
                                          .slip_percent = 1,
                                          .insight = { .sight = 2,
                                                       .special_percent = 60,
                                                       .fuse_horizon = 8,
                                                       .aims = TRUE } } },
  [MATCH3_BOT_EXPERT] = { "expert", N_ ("Expert"),
                          &(const Skill){ .reaction_ms = 500,
                                          .weighing_ms = 60,
                                          .overlook_percent = 2,
                                          .insight = { .sight = 8,
                                                       .special_percent = 100,
                                                       .fuse_horizon = 20,
                                                       .aims = TRUE,
                                                       .plans = TRUE } } },
  [MATCH3_BOT_RANDOM] = { "random", N_ ("Random"),
                          &(const Skill){ .reaction_ms = 500,
                                          .searching_ms = 1500,
                                          .hasty_percent = 100 } },
  { NULL },
};

/* The game as a bot imagines it, on a level without optional mechanics. Others have an outlook. */
typedef struct
{
  Match3Board board;
  int needed[MATCH3_N_TILES];
} Picture;

static gboolean
happens (PbRng *rng, int percent)
{
  return percent >= 100 || (percent > 0 && pb_rng_below (rng, 100) < percent);
}

static Picture
picture_of (const Match3State *state, const Match3Level *level)
{
  Picture picture = { .board = state->board };

  for (int i = 0; i < level->n_goals; i++)
    {
      int *needed = &picture.needed[level->goals[i].tile];

      *needed = MAX (*needed, match3_state_still_needed (state, level, i));
    }
  return picture;
}

/* Takes the @cleared tiles off the goals, and returns their worth. */
static int
collect (Picture *picture, const int *cleared)
{
  int most_needed = 1;
  int worth = 0;
  gboolean wins = TRUE;

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    most_needed = MAX (most_needed, picture->needed[tile]);

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    {
      int useful = MIN (cleared[tile], picture->needed[tile]);

      worth += ANY_TILE_WORTH * cleared[tile];
      if (useful > 0)
        worth += useful * (GOAL_TILE_WORTH + URGENCY_WORTH * picture->needed[tile] / most_needed);
      picture->needed[tile] -= useful;
      wins &= picture->needed[tile] == 0;
    }
  return wins ? worth + MATCH3_WIN_WORTH : worth;
}

/* Plays @swap in @picture for at most @sight clear steps, and returns its worth. */
static int
imagine (Picture *picture, Match3Swap swap, int sight)
{
  int cleared[MATCH3_N_TILES] = { 0 };
  Match3Marks runs;

  match3_board_swap (&picture->board, swap);
  for (int step = 0; step < sight && match3_board_find_runs (&picture->board, &runs); step++)
    for (int col = 0; col < picture->board.cols; col++)
      if (runs.columns[col] != 0)
        match3_board_collapse (&picture->board, &runs, col, cleared);
  return collect (picture, cleared);
}

static int
best_follow_up (const Picture *picture, int sight)
{
  Match3Swaps swaps;
  int n_swaps = match3_board_find_swaps (&picture->board, &swaps);
  int best = 0;
  Match3Swap list[MATCH3_MAX_SWAPS];

  match3_swaps_list (&swaps, &picture->board, list);
  for (int i = 0; i < n_swaps; i++)
    {
      Picture after = *picture;
      int worth = imagine (&after, list[i], sight);

      best = MAX (best, worth);
    }
  return best;
}

static int
weigh (Picture picture, Match3Swap swap, const Skill *skill, int moves_left)
{
  int worth = imagine (&picture, swap, skill->insight.sight);

  if (!skill->insight.plans || worth >= MATCH3_WIN_WORTH)
    return worth;

  /* A refill may spoil the next swap, so it counts for less. */
  if (moves_left > 1)
    worth += best_follow_up (&picture, skill->insight.sight) * 2 / 3;
  return worth + DEPTH_WORTH * swap.b.row;
}

static Match3Swap
any_legal_swap (const Match3State *state, PbRng *rng)
{
  return match3_swaps_get (&state->swaps, &state->board, pb_rng_below (rng, state->n_swaps));
}

static Match3Swap
any_neighbours (const Match3Board *board, PbRng *rng)
{
  PbCell step = pb_directions[pb_rng_below (rng, 2)];
  PbCell cell;

  cell.col = pb_rng_below (rng, board->cols - step.col);
  cell.row = pb_rng_below (rng, board->rows - step.row);
  return (Match3Swap){ cell, pb_cell_add (cell, step) };
}

static gboolean
uses_mechanics (const Match3Level *level)
{
  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].type != MATCH3_GOAL_COLLECT)
      return TRUE;
  return !level->is_plain;
}

/* Against the clock, the moves that fit into the time if each has one clear step and takes the bot
 * as long as this one. */
static int
expect_moves (const Match3State *state, const Match3Level *level, const Skill *skill)
{
  int n_noticed = state->n_swaps * (100 - skill->overlook_percent) / 100;
  int move_ms = skill->reaction_ms + n_noticed * skill->weighing_ms + MATCH3_SWAP_MS
                + MATCH3_CLEAR_MS;

  return level->time_limit_ms > 0 ? 1 + match3_state_time_left_ms (state, level) / move_ms
                                  : state->moves_left;
}

/* The best of the swaps that the bot notices. Adds the time that this takes to @delay_ms. */
static Match3Swap
choose (PbBotState *bot_state, const Match3State *state, const Match3Level *level, int *delay_ms)
{
  const Skill *skill = bot_state->skill;
  Picture picture = picture_of (state, level);
  Match3Swap best = { 0 };
  int best_worth = -1;
  int n_equal = 0;
  int moves_left = expect_moves (state, level, skill);
  gboolean has_outlook = uses_mechanics (level);
  Match3Outlook outlook;
  Match3Swap list[MATCH3_MAX_SWAPS];

  match3_swaps_list (&state->swaps, &state->board, list);
  if (has_outlook)
    match3_outlook_init (&outlook, state, level, &skill->insight, moves_left);

  for (int i = 0; i < state->n_swaps; i++)
    {
      Match3Swap swap = list[i];
      int worth;

      if (happens (&bot_state->rng, skill->overlook_percent))
        continue;

      worth = has_outlook ? match3_outlook_weigh (&outlook, swap)
                          : weigh (picture, swap, skill, moves_left);
      *delay_ms += skill->weighing_ms;
      if (worth > best_worth)
        {
          best_worth = worth;
          n_equal = 0;
        }
      if (worth == best_worth && pb_rng_below (&bot_state->rng, ++n_equal) == 0)
        best = swap;
    }

  if (n_equal > 0)
    return best;

  /* It has missed them all, so it looks again and takes the first that it finds. */
  *delay_ms += skill->reaction_ms;
  return any_legal_swap (state, &bot_state->rng);
}

void
match3_conceal (PbState *base, gconstpointer body, int seat)
{
  Match3State *state = (Match3State *) base;

  state->rng = (PbRng){ 0 };
  /* Past the end of any queue. */
  memset (state->n_drawn, 0xff, sizeof state->n_drawn);
}

PbDecision
match3_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  const Match3State *state = (const Match3State *) seen;
  const Match3Level *level = body;
  const Skill *skill = bot_state->skill;
  int delay_ms = skill->reaction_ms + (level->time_limit_ms > 0 ? skill->searching_ms : 0);
  Match3Swap swap;

  if (state->n_swaps == 0)
    return (PbDecision){ .gives_up = TRUE };

  if (happens (&bot_state->rng, skill->slip_percent))
    swap = any_neighbours (&state->board, &bot_state->rng);
  else if (happens (&bot_state->rng, skill->hasty_percent))
    swap = any_legal_swap (state, &bot_state->rng);
  else
    swap = choose (bot_state, state, level, &delay_ms);
  return (PbDecision){ .input = match3_input_swap (swap), .delay_ms = delay_ms };
}
