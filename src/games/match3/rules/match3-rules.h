/* The rules of match-3. */

#pragma once

#include "match3-clear.h"
#include "match3-fall.h"

#define MATCH3_SWAP_MS 150
#define MATCH3_CLEAR_MS 350
/* Where tiles cannot fall through, for each more that a column gives than the board has rows. */
#define MATCH3_LONG_WAY_MS 40
#define MATCH3_LONGEST_CLEAR_MS 1500
#define MATCH3_MAX_CLEAR_STEPS 1000
#define MATCH3_TILE_SCORE 10

typedef enum
{
  MATCH3_REASON_GOALS_MET,
  MATCH3_REASON_OUT_OF_MOVES,
  MATCH3_REASON_NO_SWAPS,
  MATCH3_REASON_QUEUE_EMPTY,
  MATCH3_REASON_ENDLESS_CASCADE,
  MATCH3_REASON_FUSE_BURNT,
  MATCH3_REASON_TIMEOUT,
} Match3Reason;

typedef enum
{
  MATCH3_EVENT_SWAP, /* value: the way to the other cell */
  MATCH3_EVENT_REVERT,
  MATCH3_EVENT_CLEAR_BEGINS, /* value: the clear step */
  MATCH3_EVENT_TILE_CLEARED, /* value: the tile */
  MATCH3_EVENT_SHUFFLE,
  MATCH3_EVENT_BLAST,        /* when the clear begins; the rest come when it ends */
  MATCH3_EVENT_SPECIAL_MADE, /* where, before it falls; value: the Match3Thing */
  MATCH3_EVENT_CRATE_HIT,
  MATCH3_EVENT_LOCK_BROKEN,
  MATCH3_EVENT_ACORN_DROPPED,
  MATCH3_EVENT_VINE_GROWN,
  MATCH3_EVENT_SLIDE,         /* once a step, at the first; value: how many */
  MATCH3_EVENT_PORTAL_PASSED, /* once a step for each, at its start; value: how many have */
  MATCH3_EVENT_ACORN_ENTERED, /* at the spawner; value: how many are still to come */
  MATCH3_EVENT_FUSE_CLEARED,  /* value: its moves left */
  MATCH3_EVENT_FUSE_BURNT,
  MATCH3_EVENT_TIMEOUT,
  MATCH3_EVENT_MOVE_BONUS, /* value: the points */
} Match3EventType;

typedef enum
{
  MATCH3_COMMAND_SWAP = 1, /* a, b: two cells, each as row * MATCH3_MAX_SIDE + column */
} Match3Command;

/* What the board is busy with. Input is ignored unless it has settled. */
typedef enum
{
  MATCH3_SETTLED,
  MATCH3_SWAPPING,  /* the board holds the swapped tiles already */
  MATCH3_REVERTING, /* there and back; the board never changes */
  MATCH3_CLEARING,  /* the board holds the runs until the stage ends */
} Match3Stage;

typedef struct
{
  PbState base;
  PbRng rng;
  Match3Board board;
  guint16 n_drawn[MATCH3_MAX_SIDE]; /* from each queue */
  int moves_left; /* of Match3Level.moves, so in a timed level it only counts those made */
  int collected[MATCH3_N_TILES];
  int n_clear_steps; /* in the whole game */

  Match3Stage stage;
  int stage_ms; /* how long it lasts, unless it is MATCH3_SETTLED */
  gint64 stage_began_ms;
  Match3Swap swap;  /* the last one tried */
  int clear_step;   /* how many clears this move has finished */
  Match3Marks runs; /* what the next clear takes */

  int n_swaps; /* the legal ones when the board last settled */
  Match3Swaps swaps;

  int score;
  int n_dropped;     /* acorns */
  int jelly_left;    /* layers */
  int crates_left;   /* vines among them */
  int n_jelly_cells; /* cleared of their last layer */
  int n_crates;      /* broken, vines among them */
  int n_locks;       /* broken */
  int n_set_off;     /* specials */
  int acorns_to_come;
  gboolean vine_is_due; /* this move has cleared no vine so far */
  Match3Layers layers;
} Match3State;

static inline PbInput
match3_input_swap (Match3Swap swap)
{
  return (PbInput){
    .command = MATCH3_COMMAND_SWAP,
    .a = swap.a.row * MATCH3_MAX_SIDE + swap.a.col,
    .b = swap.b.row * MATCH3_MAX_SIDE + swap.b.col,
  };
}

static inline Match3Swap
match3_input_get_swap (PbInput input)
{
  return (Match3Swap){ { input.a % MATCH3_MAX_SIDE, input.a / MATCH3_MAX_SIDE },
                       { input.b % MATCH3_MAX_SIDE, input.b / MATCH3_MAX_SIDE } };
}

/* How much more goal number @index needs. */
static inline int
match3_state_still_needed (const Match3State *state, const Match3Level *level, int index)
{
  const Match3Goal *goal = &level->goals[index];

  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      return goal->is_partial ? MAX (0, goal->count - state->n_jelly_cells) : state->jelly_left;
    case MATCH3_GOAL_CRATES:
      return goal->is_partial ? MAX (0, goal->count - state->n_crates) : state->crates_left;
    case MATCH3_GOAL_LOCKS:
      return MAX (0, goal->count - state->n_locks);
    case MATCH3_GOAL_SPECIALS:
      return MAX (0, goal->count - state->n_set_off);
    case MATCH3_GOAL_DROP:
      return MAX (0, goal->count - state->n_dropped);
    case MATCH3_GOAL_SCORE:
      return MAX (0, goal->count - state->score);
    case MATCH3_GOAL_COLLECT:
    default:
      return MAX (0, goal->count - state->collected[goal->tile]);
    }
}

/* For a level with a time limit. */
static inline int
match3_state_time_left_ms (const Match3State *state, const Match3Level *level)
{
  return (int) MAX (0, level->time_limit_ms - state->base.time_ms);
}

static inline void
match3_state_add_score (Match3State *state, int points)
{
  state->score += MIN (points, G_MAXINT - state->score);
}

/* How many of the level's stars the score has reached. */
int match3_state_count_stars (const Match3State *state, const Match3Level *level);
/* The clear that is under way, or due next. Returns FALSE if there is none. */
gboolean
match3_state_plan_clear (const Match3State *state, const Match3Level *level, Match3Clear *clear);

/* The leftmost column whose queue has failed to fill a cell, from 0, or -1. */
int match3_state_find_unfilled (const Match3State *state, const Match3Level *level);

gsize match3_state_size (gconstpointer body);
void match3_start (PbState *base, gconstpointer body, guint64 seed);
void match3_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events);
gint64 match3_next_step (const PbState *base, gconstpointer body);
gboolean match3_step (PbState *base, gconstpointer body, PbEvents *events);
gboolean match3_takes_input (const PbState *base, gconstpointer body, int seat);

/* Gives @swap to a settled game, and steps until it has settled again or is over. */
void match3_play_move (Match3State *state, const Match3Level *level, Match3Swap swap);
/* Lets a game that has run out of moves go on, as it would have with @n_moves more. */
void match3_grant_moves (PbState *base, gconstpointer body, int n_moves);

/* Match-3's script action, and its state as JSON and in words: the members of PbGame of the same
 * names. */
gboolean
match3_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void match3_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
void match3_write_state (const PbState *base, gconstpointer body, JsonNode *json);
char *match3_explain (const PbState *base, gconstpointer body);
