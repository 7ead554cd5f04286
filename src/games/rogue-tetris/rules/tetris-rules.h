/* The rules of Rogue Tetris. Clears take no time; a view shows them from the events. */

#pragma once

#include "tetris-level.h"

#define TETRIS_TICK_MS 10
#define TETRIS_LOCK_MS 500
#define TETRIS_MAX_RESETS 15
#define TETRIS_REPEAT_DELAY_MS 170
#define TETRIS_REPEAT_MS 50
#define TETRIS_MAX_PREVIEWS 6
#define TETRIS_MAX_RANK 9999

/* PbInput.held has the bit 1 << key for each of the first TETRIS_N_HELD_KEYS that is down. */
typedef enum
{
  TETRIS_KEY_LEFT,
  TETRIS_KEY_RIGHT,
  TETRIS_KEY_SOFT_DROP,
  TETRIS_KEY_ROTATE,
  TETRIS_KEY_HARD_DROP,
  TETRIS_KEY_HOLD,
  TETRIS_N_KEYS,
} TetrisKey;

#define TETRIS_N_HELD_KEYS 3

typedef enum
{
  TETRIS_COMMAND_NONE,   /* only this one changes what is held */
  TETRIS_COMMAND_PRESS,  /* a: a TetrisKey, pressed and let go */
  TETRIS_COMMAND_CHOOSE, /* a: a TetrisUpgrade on offer */
  TETRIS_COMMAND_PICK,   /* a: the place of a card on offer, from 0 */
  TETRIS_SETUP_GRANT,    /* a: any TetrisUpgrade, up to its maximum */
  TETRIS_SETUP_LEVEL_UP, /* gives the EXP that the next level needs */
} TetrisCommand;

typedef enum
{
  TETRIS_REASON_GOAL_MET,
  TETRIS_REASON_TOPPED_OUT,
  TETRIS_REASON_OUT_OF_PIECES,
} TetrisReason;

typedef enum
{
  TETRIS_EVENT_ROTATED,
  TETRIS_EVENT_HELD,
  TETRIS_EVENT_HARD_DROP,    /* value: the rows fallen; TETRIS_EVENT_LOCKED follows */
  TETRIS_EVENT_LOCKED,       /* at the piece's box; value: kind * TETRIS_N_TURNS + turns */
  TETRIS_EVENT_BLOCK_PLACED, /* each cell of that piece */
  TETRIS_EVENT_BLAST,
  TETRIS_EVENT_HOLE_FILLED,
  TETRIS_EVENT_ROW_CLEARED, /* each full row, from the top, where it was */
  TETRIS_EVENT_SCORED,      /* at the lowest of those rows; value: the points */
  TETRIS_EVENT_ROW_REMOVED, /* value: the TetrisUpgrade that took it */
  TETRIS_EVENT_LEVEL_UP,    /* value: the new level */
  TETRIS_EVENT_UPGRADED,    /* value: the TetrisUpgrade, in this and the next two */
  TETRIS_EVENT_GAMBLE_WON,
  TETRIS_EVENT_GAMBLE_LOST,
  TETRIS_EVENT_LAST_STAND,
} TetrisEvent;

typedef struct
{
  PbState base;
  /* Three streams, so that on one seed no upgrade but Reshape changes the pieces that come. */
  PbRng piece_rng;
  PbRng offer_rng;
  PbRng luck_rng;

  TetrisBoard board;
  TetrisPiece piece; /* of kind TETRIS_NONE between one's landing and the next's coming */
  TetrisKind held;
  int holds; /* since a piece last landed */

  gint64 fall_period_us;
  gint64 fall_us; /* when the piece next falls a row */
  gint64 lock_ms; /* when it locks, if it rests then; PB_NEVER until it has touched down */
  int lowest_row;
  int resets;

  guint keys;                           /* those that are down */
  gint64 repeat_ms[TETRIS_N_HELD_KEYS]; /* PB_NEVER for one that does not repeat */

  int n_queued;
  guint8 queue[TETRIS_MAX_PREVIEWS]; /* TetrisKind, without bombs; no more than are shown */
  int n_scripted;                    /* taken from the level's sequence */
  int since_bomb;                    /* pieces dealt since the last bomb, or since the upgrade */

  int pieces; /* that have landed */
  int lines;
  int combo;
  int rank; /* the player's level, from 1 */
  gint64 score;
  gint64 exp;

  guint8 upgrades[TETRIS_N_UPGRADES]; /* how often the player has each */
  int stands_made;
  TetrisOffer offer; /* the game waits while it is not empty */
} TetrisState;

static inline gboolean
tetris_is_choosing (const TetrisState *state)
{
  return state->offer.length > 0;
}

/* The level's amount of @upgrade, times how often the player has it. */
static inline int
tetris_get_effect (const TetrisState *state, const TetrisLevel *level, TetrisUpgrade upgrade)
{
  return state->upgrades[upgrade] * level->upgrades[upgrade].amount;
}

static inline gboolean
tetris_can_hold (const TetrisState *state, const TetrisLevel *level)
{
  return state->holds < tetris_get_effect (state, level, TETRIS_HOLD);
}

static inline PbInput
tetris_input_press (TetrisKey key)
{
  return (PbInput){ .command = TETRIS_COMMAND_PRESS, .a = key };
}

/* The pieces that the player sees coming, bombs among them. Returns how many. */
int tetris_get_previews (const TetrisState *state,
                         const TetrisLevel *level,
                         TetrisKind kinds[TETRIS_MAX_PREVIEWS]);
/* The weight by which @kind is drawn now. */
int tetris_get_weight (const TetrisState *state, const TetrisLevel *level, TetrisKind kind);

gsize tetris_state_size (gconstpointer body);
void tetris_start (PbState *base, gconstpointer body, guint64 seed);
void tetris_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events);
gint64 tetris_next_step (const PbState *base, gconstpointer body);
gboolean tetris_step (PbState *base, gconstpointer body, PbEvents *events);

/* Rogue Tetris's script actions, and its state as JSON: the members of PbGame of the same names. */
gboolean
tetris_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void tetris_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
void tetris_write_state (const PbState *base, gconstpointer body, JsonNode *json);
