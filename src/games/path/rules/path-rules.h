/* The rules of arrow paths. */

#pragma once

#include "path-board.h"

#define PATH_LOCK_MS 300

typedef enum
{
  PATH_REASON_CLEARED,
  PATH_REASON_NO_LIVES,
  PATH_REASON_TIMEOUT,
  PATH_REASON_OUT_OF_CLICKS,
  PATH_REASON_NO_FREE_PATH,
} PathReason;

typedef enum
{
  PATH_EVENT_LEAVE,     /* value: the line */
  PATH_EVENT_BUMP,      /* value: the line */
  PATH_EVENT_REMOVED,   /* value: the combo */
  PATH_EVENT_LIFE_LOST, /* value: the lives that are left */
  PATH_EVENT_TIMEOUT,
  PATH_EVENT_LINKED_LEAVE, /* value: a partner of the line that was clicked */
  PATH_EVENT_LINKED_BUMP,  /* likewise */
  /* These three follow a line's leaving at once, in the order of its way. Value: the line. */
  PATH_EVENT_TURN,
  PATH_EVENT_TUNNEL, /* at each end */
  PATH_EVENT_HOLE,
  PATH_EVENT_TURNER_USED, /* value: the piece */
  PATH_EVENT_WALL_OPENED, /* value: the piece */
  PATH_EVENT_OUT_OF_CLICKS,
  PATH_EVENT_NO_FREE_PATH,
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
  int moving;             /* the clicked line that holds the input lock, or PATH_NONE */
  int lives;
  int combo;
  int n_removed;
  int n_clicks;   /* that moved or bumped a line */
  int n_used;     /* turners */
  gint16 slots[]; /* those of its PathBoard, and then the removed lines in order */
} PathState;

static inline PbInput
path_input_click (PbCell cell)
{
  return (PbInput){ .command = PATH_COMMAND_CLICK, .a = cell.col, .b = cell.row };
}

static inline PbInput
path_input_click_head (const PathLevel *level, int head)
{
  return path_input_click (path_level_head_cell (level, head));
}

/* It is valid while @state is unchanged. */
static inline PathBoard
path_state_board (const PathState *state, const PathLevel *level)
{
  return (PathBoard){ level, state->slots, state->n_removed };
}

static inline gboolean
path_state_is_gone (const PathState *state, int line)
{
  return state->slots[line] < state->n_removed;
}

/* Whether the group that holds the input lock is on its way out, rather than bumping. */
static inline gboolean
path_state_is_leaving (const PathState *state)
{
  return state->moving != PATH_NONE && state->slots[state->moving] != PATH_NEVER;
}

/* The line that was removed as number @index. */
static inline int
path_state_removed (const PathState *state, const PathLevel *level, int index)
{
  return state->slots[path_board_count_slots (level) + index];
}

/* When the fastest play makes its last click. */
static inline int
path_level_last_click_ms (const PathLevel *level)
{
  return (level->n_groups - 1) * PATH_LOCK_MS;
}

/* Whether the click limit allows a win. */
static inline gboolean
path_level_has_clicks (const PathLevel *level)
{
  return level->max_clicks == 0 || level->max_clicks >= level->n_groups;
}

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
