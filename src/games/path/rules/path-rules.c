#include "path-rules.h"

#include <glib/gi18n-lib.h>

PathBlock
path_state_find_block (const PathState *state, const PathLevel *level, int line)
{
  for (int i = 0; i < level->graph->nodes[line].n_blocks; i++)
    if (!path_state_is_gone (state, path_graph_block (level->graph, line, i).blocker))
      return path_graph_block (level->graph, line, i);
  return (PathBlock){ .blocker = PATH_NONE };
}

const char *
path_praise (int combo)
{
  static const char *const words[] = { N_ ("GOOD"),    N_ ("NICE"),       N_ ("GREAT"),
                                       N_ ("AWESOME"), N_ ("INCREDIBLE"), N_ ("LEGENDARY") };

  return combo >= 2 ? words[MIN (combo - 2, (int) G_N_ELEMENTS (words) - 1)] : NULL;
}

gboolean
path_level_has_time (const PathLevel *level)
{
  return level->time_limit_ms == 0
         || (path_level_length (level) - 1) * PATH_LOCK_MS < level->time_limit_ms;
}

/* The timer stops once the last line starts to leave. */
static gboolean
timer_has_stopped (const PathState *state, const PathLevel *level)
{
  return state->base.status == PB_STATUS_WON
         || (state->moving != PATH_NONE && state->n_removed == path_level_length (level) - 1);
}

int
path_state_time_left_ms (const PathState *state, const PathLevel *level)
{
  return level->time_limit_ms
         - (int) (timer_has_stopped (state, level) ? state->clicked_ms : state->base.time_ms);
}

static gint64
lock_deadline (const PathState *state)
{
  return state->moving != PATH_NONE ? state->clicked_ms + PATH_LOCK_MS : PB_NEVER;
}

static gint64
combo_deadline (const PathState *state, const PathLevel *level)
{
  return state->combo > 0 ? state->last_success_ms + level->chain_window_ms + 1 : PB_NEVER;
}

static gint64
timer_deadline (const PathState *state, const PathLevel *level)
{
  return level->time_limit_ms > 0 && !timer_has_stopped (state, level) ? level->time_limit_ms
                                                                       : PB_NEVER;
}

gsize
path_state_size (gconstpointer body)
{
  return sizeof (PathState) + 2 * sizeof (gint16) * path_level_length (body);
}

void
path_start (PbState *base, gconstpointer body, guint64 seed)
{
  PathState *state = (PathState *) base;
  const PathLevel *level = body;

  state->moving = PATH_NONE;
  state->lives = level->lives;
  for (int line = 0; line < path_level_length (level); line++)
    state->slots[line] = (gint16) level->graph->nodes[line].n_blocks;
}

gboolean
path_takes_input (const PbState *base, gconstpointer body, int seat)
{
  return ((const PathState *) base)->moving == PATH_NONE;
}

void
path_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  PathState *state = (PathState *) base;
  const PathLevel *level = body;
  PbCell cell = { input.a, input.b };
  int line = path_level_owner (level, cell);

  if (input.command != PATH_COMMAND_CLICK || !path_takes_input (base, body, seat))
    return;
  if (line == PATH_NONE || path_state_is_gone (state, line)
      || !pb_cell_equal (cell, path_line_head (path_level_line (level, line))))
    return;

  state->moving = line;
  state->clicked_ms = base->time_ms;
  if (path_state_is_free (state, line))
    state->last_success_ms = base->time_ms;
  pb_events_emit (events, base,
                  path_state_is_free (state, line) ? PATH_EVENT_LEAVE : PATH_EVENT_BUMP, cell,
                  line);
}

gint64
path_next_step (const PbState *base, gconstpointer body)
{
  const PathState *state = (const PathState *) base;
  gint64 combo_ms = combo_deadline (state, body);
  gint64 timer_ms = timer_deadline (state, body);

  return MIN (lock_deadline (state), MIN (combo_ms, timer_ms));
}

static void
remove_line (PathState *state, const PathLevel *level, int line, PbEvents *events)
{
  state->slots[line] = PATH_GONE;
  state->slots[path_level_length (level) + state->n_removed++] = (gint16) line;
  for (int i = 0; i < level->graph->nodes[line].n_waiters; i++)
    state->slots[path_graph_waiter (level->graph, line, i)]--;

  state->combo++;
  pb_events_emit (events, &state->base, PATH_EVENT_REMOVED,
                  path_line_head (path_level_line (level, line)), state->combo);
  if (state->n_removed == path_level_length (level))
    pb_state_finish (&state->base, PB_STATUS_WON, PATH_REASON_CLEARED);
}

static void
lose_life (PathState *state, const PathLevel *level, int line, PbEvents *events)
{
  state->lives--;
  state->combo = 0;
  pb_events_emit (events, &state->base, PATH_EVENT_LIFE_LOST,
                  path_line_head (path_level_line (level, line)), state->lives);
  if (state->lives == 0)
    pb_state_finish (&state->base, PB_STATUS_LOST, PATH_REASON_NO_LIVES);
}

static gboolean
end_lock (PathState *state, const PathLevel *level, PbEvents *events)
{
  int line = state->moving;

  if (state->base.time_ms < lock_deadline (state))
    return FALSE;

  state->moving = PATH_NONE;
  if (path_state_is_free (state, line))
    remove_line (state, level, line, events);
  else
    lose_life (state, level, line, events);
  return TRUE;
}

static void
expire_combo (PathState *state, const PathLevel *level)
{
  if (state->base.time_ms >= combo_deadline (state, level))
    state->combo = 0;
}

static gboolean
run_down_timer (PathState *state, const PathLevel *level, PbEvents *events)
{
  if (state->base.status != PB_STATUS_PLAYING
      || state->base.time_ms < timer_deadline (state, level))
    return FALSE;

  pb_events_emit (events, &state->base, PATH_EVENT_TIMEOUT, (PbCell){ 0, 0 }, 0);
  pb_state_finish (&state->base, PB_STATUS_LOST, PATH_REASON_TIMEOUT);
  return TRUE;
}

gboolean
path_step (PbState *base, gconstpointer body, PbEvents *events)
{
  PathState *state = (PathState *) base;
  /* The lock first: a click that ends as the time runs out still counts. */
  gboolean ended_lock = end_lock (state, body, events);

  expire_combo (state, body);
  return run_down_timer (state, body, events) || ended_lock;
}
