#include "match3-report.h"

/* A fall has more shifts than a step has room for events, so these are summed up. */
typedef struct
{
  const Match3State *state;
  const Match3Routes *routes;
  PbEvents *events;
  int n_slides;
  PbCell first_slide;
  int n_passed[MATCH3_MAX_CELLS]; /* by Match3Spot: how many things have fallen out of it */
} Report;

void
match3_report_blasts (const Match3State *state, const Match3Level *level, PbEvents *events)
{
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  for (int i = 0; i < clear.n_blasts; i++)
    pb_events_emit (events, &state->base, MATCH3_EVENT_BLAST, clear.blasts[i].cell, 0);
}

/* The value of "crate-hit" is older than the stone, which stands before the crates. */
static int
get_crate_value (Match3Thing crate)
{
  return (int) crate - 1;
}

static void
report_hits (const Match3State *state, const Match3Level *level, PbEvents *events)
{
  Match3Clear clear;

  match3_state_plan_clear (state, level, &clear);
  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    {
      Match3Cell content = match3_layers_get (&state->layers, cell);
      Match3Tile tile = match3_board_get (&state->board, cell);

      if (!match3_marks_has (&clear.hit, &state->board, cell))
        continue;

      if (content.locked)
        pb_events_emit (events, &state->base, MATCH3_EVENT_LOCK_BROKEN, cell, 0);
      else if (match3_is_crate (content.thing))
        pb_events_emit (events, &state->base, MATCH3_EVENT_CRATE_HIT, cell,
                        get_crate_value (content.thing));
      else if (tile != MATCH3_EMPTY)
        pb_events_emit (events, &state->base, MATCH3_EVENT_TILE_CLEARED, cell, (int) tile);

      if (content.has_fuse && !content.locked)
        pb_events_emit (events, &state->base, MATCH3_EVENT_FUSE_CLEARED, cell, content.fuse);
    }

  for (int i = 0; i < clear.n_births; i++)
    pb_events_emit (events, &state->base, MATCH3_EVENT_SPECIAL_MADE, clear.births[i].cell,
                    (int) clear.births[i].special);
}

static void
watch (Match3Shift shift, gpointer user_data)
{
  Report *report = user_data;
  const Match3State *state = report->state;

  if (shift.kind == MATCH3_SHIFT_SLIDE)
    {
      if (report->n_slides++ == 0)
        report->first_slide = shift.to;
      return;
    }

  for (Match3Spot spot = match3_board_spot (&state->board, shift.from);
       spot != match3_board_spot (&state->board, shift.to); spot = report->routes->next[spot])
    report->n_passed[spot]++;

  if (shift.kind == MATCH3_SHIFT_LEAVE)
    pb_events_emit (report->events, &state->base, MATCH3_EVENT_ACORN_DROPPED, shift.to, 0);
  else if (shift.kind == MATCH3_SHIFT_ENTER
           && match3_layers_get (&state->layers, shift.to).thing == MATCH3_ACORN)
    pb_events_emit (report->events, &state->base, MATCH3_EVENT_ACORN_ENTERED, shift.from,
                    state->acorns_to_come);
}

Match3Step
match3_report_step (Match3State *state, const Match3Level *level, PbEvents *events)
{
  Report report = { state, &level->routes, events };
  Match3Step step;

  report_hits (state, level, events);
  step = match3_take_step (state, level, &(Match3Watcher){ watch, &report });

  if (report.n_slides > 0)
    pb_events_emit (events, &state->base, MATCH3_EVENT_SLIDE, report.first_slide, report.n_slides);
  for (int i = 0; i < level->routes.n_portals; i++)
    {
      PbCell from = level->routes.portals[i].from;
      int n_passed = report.n_passed[match3_board_spot (&state->board, from)];

      if (n_passed > 0)
        pb_events_emit (events, &state->base, MATCH3_EVENT_PORTAL_PASSED, from, n_passed);
    }
  return step;
}
