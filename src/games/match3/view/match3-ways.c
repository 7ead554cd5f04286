#include "match3-ways.h"

#include "match3-step.h"

typedef struct
{
  Match3Ways *ways;
  const Match3Routes *routes;
  Match3State state; /* which takes the step */
  guint16 n_drawn[MATCH3_MAX_SIDE];
  /* By Match3Spot */
  Match3Way *occupants[MATCH3_MAX_CELLS];
  int free_from[MATCH3_MAX_CELLS]; /* the beat in which its last occupant set out */
} Tracker;

static void
way_free (gpointer pointer)
{
  Match3Way *way = pointer;

  g_array_unref (way->hops);
  g_free (way);
}

static Match3Way *
add_way (Match3Ways *ways, Match3Stack stack, PbCell start)
{
  Match3Way *way = g_new0 (Match3Way, 1);

  way->stack = stack;
  way->start = start;
  way->hops = g_array_new (FALSE, FALSE, sizeof (Match3Hop));
  g_ptr_array_add (ways->ways, way);
  return way;
}

static void
add_hop (Tracker *tracker, Match3Way *way, Match3HopKind kind, PbCell from, PbCell to)
{
  const Match3Board *board = &tracker->state.board;
  Match3Hop hop = { kind, from, to };

  if (way->hops->len > 0)
    hop.beat = g_array_index (way->hops, Match3Hop, way->hops->len - 1).beat + 1;
  if (kind != MATCH3_HOP_LEAVE)
    hop.beat = MAX (hop.beat, tracker->free_from[match3_board_spot (board, to)]);
  if (kind != MATCH3_HOP_ENTER)
    tracker->free_from[match3_board_spot (board, from)] = hop.beat;

  g_array_append_val (way->hops, hop);
  tracker->ways->n_beats = MAX (tracker->ways->n_beats, hop.beat + 1);
}

static Match3Way *
enter (Tracker *tracker, Match3Shift shift)
{
  const Match3State *state = &tracker->state;
  int col = shift.from.col;
  Match3Way *way = add_way (tracker->ways,
                            match3_stack_at (&state->board, &state->layers, shift.to), shift.from);

  way->enters = TRUE;
  way->is_queued = state->n_drawn[col] > tracker->n_drawn[col];
  tracker->n_drawn[col] = state->n_drawn[col];
  add_hop (tracker, way, MATCH3_HOP_ENTER, (PbCell){ col, shift.from.row - 1 }, shift.from);
  return way;
}

static void
watch (Match3Shift shift, gpointer user_data)
{
  Tracker *tracker = user_data;
  const Match3Board *board = &tracker->state.board;
  Match3Spot from = match3_board_spot (board, shift.from);
  Match3Spot to = match3_board_spot (board, shift.to);
  Match3Way *way = shift.kind == MATCH3_SHIFT_ENTER ? enter (tracker, shift)
                                                    : tracker->occupants[from];

  if (shift.kind == MATCH3_SHIFT_SLIDE)
    add_hop (tracker, way, MATCH3_HOP_SLIDE, shift.from, shift.to);
  else
    for (Match3Spot spot = from; spot != to; spot = tracker->routes->next[spot])
      add_hop (tracker, way,
               match3_marks_has_spot (&tracker->routes->portal_starts, spot) ? MATCH3_HOP_PORTAL
                                                                             : MATCH3_HOP_FALL,
               match3_board_cell (board, spot),
               match3_board_cell (board, tracker->routes->next[spot]));

  if (shift.kind == MATCH3_SHIFT_LEAVE)
    add_hop (tracker, way, MATCH3_HOP_LEAVE, shift.to, (PbCell){ shift.to.col, shift.to.row + 1 });
  else
    tracker->occupants[to] = way;
}

Match3Ways *
match3_ways_new (const Match3State *state, const Match3Level *level)
{
  Match3Ways *ways = g_new0 (Match3Ways, 1);
  Tracker tracker = { ways, &level->routes, *state };

  ways->board = state->board;
  ways->layers = state->layers;
  ways->ways = g_ptr_array_new_with_free_func (way_free);
  match3_state_plan_clear (state, level, &ways->clear);
  match3_clear_apply (&ways->clear, &ways->board, &ways->layers, &(Match3Haul){ 0 });

  PB_FOR_EACH_CELL (cell, match3_board_area (&ways->board))
    if (match3_layers_mark_movable (&ways->layers, &ways->board, cell.col)
        & match3_board_mark (&ways->board, cell))
      tracker.occupants[match3_board_spot (&ways->board, cell)] = add_way (
        ways, match3_stack_at (&ways->board, &ways->layers, cell), cell);

  /* The rules are pure, so they can say what is about to happen. */
  memcpy (tracker.n_drawn, state->n_drawn, sizeof tracker.n_drawn);
  match3_take_step (&tracker.state, level, &(Match3Watcher){ watch, &tracker });
  return ways;
}

void
match3_ways_free (Match3Ways *ways)
{
  g_ptr_array_unref (ways->ways);
  g_free (ways);
}

const Match3Hop *
match3_way_find_hop (const Match3Way *way, double beat)
{
  guint index = 0;

  if (way->hops->len == 0)
    return NULL;

  while (index + 1 < way->hops->len && g_array_index (way->hops, Match3Hop, index + 1).beat <= beat)
    index++;
  return &g_array_index (way->hops, Match3Hop, index);
}
