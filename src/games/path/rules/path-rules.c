#include "path-rules.h"

#include "path-graph.h"
#include "path-walk.h"

#include <glib/gi18n-lib.h>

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
  return level->time_limit_ms == 0 || path_level_last_click_ms (level) < level->time_limit_ms;
}

/* The timer stops once the last line starts to leave. */
static gboolean
timer_has_stopped (const PathState *state, const PathLevel *level)
{
  return state->base.status == PB_STATUS_WON
         || (path_state_is_leaving (state)
             && state->n_removed + path_level_line (level, state->moving)->group_size
                  == path_level_length (level));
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
  return sizeof (PathState)
         + sizeof (gint16) * (path_board_count_slots (body) + path_level_length (body));
}

void
path_start (PbState *base, gconstpointer body, guint64 seed)
{
  PathState *state = (PathState *) base;
  const PathLevel *level = body;

  state->moving = PATH_NONE;
  state->lives = level->lives;
  path_board_reset (level, state->slots);
}

gboolean
path_takes_input (const PbState *base, gconstpointer body, int seat)
{
  return ((const PathState *) base)->moving == PATH_NONE;
}

static void
report_way (const PathState *state, const PathBoard *board, int head, PbEvents *events)
{
  static const PathEventType types[] = { [PATH_PIECE_TURN] = PATH_EVENT_TURN,
                                         [PATH_PIECE_HOLE] = PATH_EVENT_HOLE,
                                         [PATH_PIECE_TUNNEL] = PATH_EVENT_TUNNEL };
  PathWalk walk;

  path_walk_start (&walk, board, head);
  while (path_walk_next (&walk))
    if (walk.step.piece != PATH_NONE && path_walk_piece (&walk)->type != PATH_PIECE_WALL)
      pb_events_emit (events, &state->base, types[path_walk_piece (&walk)->type], walk.step.cell,
                      path_head_line (head));
}

static void
report_move (const PathState *state, const PathLevel *level, int line, PbEvents *events)
{
  PathBoard board = path_state_board (state, level);
  gboolean leaves = path_state_is_leaving (state);
  int head = path_board_moved_head (&board, line);
  PathEventType type = leaves ? PATH_EVENT_LEAVE : PATH_EVENT_BUMP;

  if (line != state->moving)
    type = leaves ? PATH_EVENT_LINKED_LEAVE : PATH_EVENT_LINKED_BUMP;
  pb_events_emit (events, &state->base, type, path_level_head_cell (level, head), line);
  if (leaves && level->graph->aims[head].meets_piece)
    report_way (state, &board, head, events);
}

void
path_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events)
{
  PathState *state = (PathState *) base;
  const PathLevel *level = body;
  PathBoard board = path_state_board (state, level);
  int head = path_level_find_head (level, (PbCell){ input.a, input.b });

  if (input.command != PATH_COMMAND_CLICK || !path_takes_input (base, body, seat))
    return;
  if (head == PATH_NONE || path_state_is_gone (state, path_head_line (head)))
    return;

  state->moving = path_head_line (head);
  state->clicked_ms = base->time_ms;
  state->n_clicks++;
  if (path_board_click (&board, state->slots, head))
    state->last_success_ms = base->time_ms;

  if (events == NULL)
    return;

  report_move (state, level, state->moving, events);
  PATH_FOR_EACH_IN_GROUP (member, level, state->moving)
    if (member != state->moving)
      report_move (state, level, member, events);
}

gint64
path_next_step (const PbState *base, gconstpointer body)
{
  const PathState *state = (const PathState *) base;
  gint64 combo_ms = combo_deadline (state, body);
  gint64 timer_ms = timer_deadline (state, body);

  return MIN (lock_deadline (state), MIN (combo_ms, timer_ms));
}

static PbCell
get_moved_cell (const PathState *state, const PathLevel *level, int line)
{
  PathBoard board = path_state_board (state, level);

  return path_level_head_cell (level, path_board_moved_head (&board, line));
}

/* For what the removal of the lines after the first @n_before has done to the pieces. */
static void
update_pieces (PathState *state, const PathLevel *level, int n_before, PbEvents *events)
{
  PathBoard now = path_state_board (state, level);
  PathBoard before = { level, state->slots, n_before };

  for (int index = 0; index < path_level_count_pieces (level); index++)
    {
      const PathPiece *piece = path_level_piece (level, index);

      if (path_board_used_by (&now, index) != path_board_used_by (&before, index))
        {
          state->n_used++;
          pb_events_emit (events, &state->base, PATH_EVENT_TURNER_USED, piece->cell, index);
        }
      if (path_piece_is_shut (piece, n_before) != path_piece_is_shut (piece, state->n_removed))
        pb_events_emit (events, &state->base, PATH_EVENT_WALL_OPENED, piece->cell, index);
    }
}

static void
remove_group (PathState *state, const PathLevel *level, int line, PbEvents *events)
{
  int n_before = state->n_removed;

  state->combo++;
  PATH_FOR_EACH_IN_GROUP (member, level, line)
    {
      state->slots[path_board_count_slots (level) + state->n_removed++] = (gint16) member;
      if (events != NULL)
        pb_events_emit (events, &state->base, PATH_EVENT_REMOVED,
                        get_moved_cell (state, level, member), state->combo);
    }
  update_pieces (state, level, n_before, events);
}

static void
lose_life (PathState *state, const PathLevel *level, int line, PbEvents *events)
{
  state->lives--;
  state->combo = 0;
  pb_events_emit (events, &state->base, PATH_EVENT_LIFE_LOST, get_moved_cell (state, level, line),
                  state->lives);
}

static void
lose (PathState *state, PathReason reason, PathEventType type, PbEvents *events)
{
  pb_events_emit (events, &state->base, type, (PbCell){ 0, 0 }, 0);
  pb_state_finish (&state->base, PB_STATUS_LOST, reason);
}

/* Of several endings that fall together, the first here counts. */
static void
settle_outcome (PathState *state, const PathLevel *level, PbEvents *events)
{
  PathBoard board = path_state_board (state, level);

  if (state->n_removed == path_level_length (level))
    pb_state_finish (&state->base, PB_STATUS_WON, PATH_REASON_CLEARED);
  else if (state->lives == 0)
    pb_state_finish (&state->base, PB_STATUS_LOST, PATH_REASON_NO_LIVES);
  else if (state->n_clicks == level->max_clicks)
    lose (state, PATH_REASON_OUT_OF_CLICKS, PATH_EVENT_OUT_OF_CLICKS, events);
  else if (level->has_once && !path_board_has_move (&board))
    lose (state, PATH_REASON_NO_FREE_PATH, PATH_EVENT_NO_FREE_PATH, events);
}

static gboolean
end_lock (PathState *state, const PathLevel *level, PbEvents *events)
{
  int line = state->moving;

  if (state->base.time_ms < lock_deadline (state))
    return FALSE;

  if (path_state_is_leaving (state))
    remove_group (state, level, line, events);
  else
    lose_life (state, level, line, events);
  state->moving = PATH_NONE;
  settle_outcome (state, level, events);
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

  lose (state, PATH_REASON_TIMEOUT, PATH_EVENT_TIMEOUT, events);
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
