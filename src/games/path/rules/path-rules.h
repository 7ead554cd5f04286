/* The rules of arrow paths. */

#pragma once

#include "path-level.h"

#define PATH_LOCK_MS 300
#define PATH_GONE (-1)

typedef enum
{
  PATH_REASON_CLEARED,
  PATH_REASON_NO_LIVES,
  PATH_REASON_TIMEOUT,
} PathReason;

typedef enum
{
  PATH_EVENT_LEAVE,     /* value: the line */
  PATH_EVENT_BUMP,      /* value: the line */
  PATH_EVENT_REMOVED,   /* value: the combo */
  PATH_EVENT_LIFE_LOST, /* value: the lives that are left */
  PATH_EVENT_TIMEOUT,
} PathEventType;

typedef enum
{
  PATH_COMMAND_CLICK = 1, /* a: column, b: row */
} PathCommand;

typedef struct
{
  PbState base;
  gint64 clicked_ms;      /* when the moving line was clicked */
  gint64 last_success_ms; /* the last click on a free line */
  int moving;             /* the line that holds the input lock, or PATH_NONE */
  int lives;
  int combo;
  int n_removed;
  /* For each line, how many blockers it still has, or PATH_GONE. Then the removed lines in order.
   */
  gint16 slots[];
} PathState;

static inline PbInput
path_input_click (PbCell cell)
{
  return (PbInput){ .command = PATH_COMMAND_CLICK, .a = cell.col, .b = cell.row };
}

static inline gboolean
path_state_is_gone (const PathState *state, int line)
{
  return state->slots[line] == PATH_GONE;
}

static inline gboolean
path_state_is_free (const PathState *state, int line)
{
  return state->slots[line] == 0;
}

/* The line that was removed as number @index. */
static inline int
path_state_removed (const PathState *state, const PathLevel *level, int index)
{
  return state->slots[path_level_length (level) + index];
}

/* The nearest line that still blocks @line; its blocker is PATH_NONE if there is none. */
PathBlock path_state_find_block (const PathState *state, const PathLevel *level, int line);
/* What the countdown shows. The level must have a time limit. */
int path_state_time_left_ms (const PathState *state, const PathLevel *level);
/* The word for a combo, untranslated, or NULL. */
const char *path_praise (int combo);
/* Whether the time limit leaves room for every input lock but the last. */
gboolean path_level_has_time (const PathLevel *level);

gsize path_state_size (gconstpointer body);
void path_start (PbState *base, gconstpointer body, guint64 seed);
void path_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events);
gint64 path_next_step (const PbState *base, gconstpointer body);
gboolean path_step (PbState *base, gconstpointer body, PbEvents *events);
gboolean path_takes_input (const PbState *base, gconstpointer body, int seat);
