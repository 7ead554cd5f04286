/* One moment of a Farmix game.
 *
 * There are two clocks. PbState.time_ms always runs. The *field clock* stands still during a pause,
 * and everything but the pause itself is timed on it, so a pause freezes all else by construction.
 */

#pragma once

#include "farmix-level.h"

#define FARMIX_TICK_MS 10
#define FARMIX_DEATH_MS 1000
#define FARMIX_SAFE_MS 2000
#define FARMIX_BLINK_MS 1000
#define FARMIX_CLEARING_MS 1000
#define FARMIX_PESTICIDE_MS 2000
#define FARMIX_SEALS_FOR_LOCUSTS 2

/* PbInput.held has the bit 1 << way for each key that is down, and this one for the tilt. */
#define FARMIX_TILT(way) (1U << (FARMIX_N_WAYS + (way)))

typedef enum
{
  FARMIX_COMMAND_NONE,  /* only this one changes what is held */
  FARMIX_COMMAND_CARRY, /* a: lives, b: score */
  FARMIX_SETUP_PLACE,   /* a, b: the player's column and row */
  FARMIX_SETUP_TIMEOUT, /* the timer runs out now */
  FARMIX_SETUP_LOCUST,  /* one spawns now, if there is room for it */
} FarmixCommand;

typedef enum
{
  FARMIX_REASON_FIELD_CLAIMED,
  FARMIX_REASON_NO_LIVES,
} FarmixReason;

typedef enum
{
  FARMIX_CAUSE_WOLF,
  FARMIX_CAUSE_BEAR,
  FARMIX_CAUSE_TRAIL,
  FARMIX_N_CAUSES,
} FarmixCause;

/* Analyze lists the heat maps in this order, and opens on the first. */
typedef enum
{
  FARMIX_EVENT_CLOSED,        /* value: the cells filled */
  FARMIX_EVENT_SHEEP_CAUGHT,  /* value: its score */
  FARMIX_EVENT_DEATH,         /* value: the FarmixCause; the event of that cause follows */
  FARMIX_EVENT_DEATH_BY_WOLF, /* these three are in the order of FarmixCause */
  FARMIX_EVENT_DEATH_BY_BEAR,
  FARMIX_EVENT_DEATH_BY_TRAIL,
  FARMIX_EVENT_STEP, /* the player has entered the cell */
  FARMIX_EVENT_RESCUE,
  FARMIX_EVENT_WOLF_CLEARED, /* at its top left */
  FARMIX_EVENT_TIMEOUT,      /* value: how many there have been */
  FARMIX_EVENT_BEAR_SPAWNED,
  FARMIX_EVENT_LOCUST_SPAWNED,
  FARMIX_EVENT_EATEN,
  FARMIX_EVENT_LOCUST_KILLED, /* when the pesticide's pause begins */
  FARMIX_EVENT_LOCUST_LEFT,
} FarmixEvent;

typedef enum
{
  FARMIX_PAUSE_NONE,
  FARMIX_PAUSE_DEATH,     /* the trail is still there, and goes at the end */
  FARMIX_PAUSE_CLEARING,  /* doomed wolves go at the end, and then the trail closes */
  FARMIX_PAUSE_PESTICIDE, /* doomed locusts go at the end */
  FARMIX_PAUSE_BLINK,     /* the player is trapped */
  FARMIX_PAUSE_RESCUE,    /* the autopilot walks */
} FarmixPause;

/* For the rules a step is an instant. A view shows it as a slide from @from to @cell. */
typedef struct
{
  PbCell cell;
  PbCell from;
  FarmixWay facing;
  gboolean doomed;
  gint64 stepped_ms; /* the PbState.time_ms of its last step */
  gint64 due_us;     /* on the field clock: it steps at the first tick that is not before this */
} FarmixUnit;

/* Its FarmixField follows it in memory. */
typedef struct
{
  PbState base;
  PbRng rng;

  FarmixPause pause;
  gint64 pause_began_ms; /* both on PbState.time_ms */
  gint64 pause_ends_us;  /* for the autopilot: its next step */
  gint64 paused_ms;      /* the sum of the pauses that are over */

  FarmixUnit player;
  guint held;
  gboolean is_barred;  /* the last try to go the held way failed */
  int steps;           /* made by input, not by the autopilot */
  int trail_length;    /* 0 unless the player is drawing */
  PbCell trail_origin; /* the claimed cell that the trail set out from */

  int lives;
  int score;
  int claimed_cells;
  int seals;
  int timeouts;
  int sheep_caught;
  int deaths[FARMIX_N_CAUSES];

  /* Deadlines on the field clock */
  gint64 safe_until_ms;
  gint64 timeout_ms;
  gint64 locust_try_ms;
  gint64 locust_cooldown_ms;

  int n_wolves;
  int n_bears;
  int n_locusts;
  int n_sheep;
  FarmixUnit wolves[FARMIX_MAX_WOLVES];
  FarmixUnit bears[FARMIX_MAX_BEARS];
  FarmixUnit locusts[FARMIX_MAX_LOCUSTS];
  PbCell sheep[FARMIX_MAX_SHEEP];
} FarmixState;

static inline const FarmixField *
farmix_get_field (const FarmixState *state)
{
  return (const FarmixField *) (state + 1);
}

static inline FarmixField *
farmix_edit_field (FarmixState *state)
{
  return (FarmixField *) (state + 1);
}

static inline gint64
farmix_get_clock_ms (const FarmixState *state)
{
  return (state->pause != FARMIX_PAUSE_NONE ? state->pause_began_ms : state->base.time_ms)
         - state->paused_ms;
}

/* From wolves and bears, after a death. Stepping on the trail always costs a life. */
static inline gboolean
farmix_is_safe (const FarmixState *state)
{
  return farmix_get_clock_ms (state) < state->safe_until_ms;
}

/* An index into FarmixConfig.bear_periods_us. */
static inline int
farmix_get_bear_gear (const FarmixState *state)
{
  return MIN (state->timeouts, 2);
}

static inline int
farmix_count_units (const FarmixState *state, FarmixKind kind)
{
  return (const int[]){ 1, state->n_wolves, state->n_bears, state->n_sheep }[kind];
}

static inline PbCell
farmix_get_unit_cell (const FarmixState *state, FarmixKind kind, int index)
{
  switch (kind)
    {
    case FARMIX_WOLF:
      return state->wolves[index].cell;
    case FARMIX_BEAR:
      return state->bears[index].cell;
    case FARMIX_SHEEP:
      return state->sheep[index];
    default:
      return state->player.cell;
    }
}
