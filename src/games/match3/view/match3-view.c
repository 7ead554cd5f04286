/* Match-3 on the canvas, in Edit and in Play. A column's queue is stacked above it, from row -1 up.
 */

#include "match3-art.h"
#include "match3-clearing.h"
#include "match3-effects.h"
#include "match3-hud.h"
#include "match3-inlets.h"
#include "match3-props.h"
#include "match3-sheet.h"
#include "match3-swap-marks.h"
#include "pb-draw-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* "Fit" shows this much of the queues; the rest is a pan away. */
#define MAX_FITTED_QUEUE 12
#define DRAG_CELLS 0.55
/* How far a tile gets towards something that cannot be swapped. */
#define BUMP_CELLS 0.2

typedef enum
{
  OVERLAY_SWAPS,
} Overlay;

static const PbOverlay overlays[] = {
  [OVERLAY_SWAPS] = { N_ ("Legal Swaps"), .shown_at_first = TRUE },
  { NULL },
};

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  const Match3Level *level = body;
  PbArea area = match3_board_area (&level->board);
  int above = purpose == PB_PURPOSE_EDIT ? match3_level_count_slots (level)
                                         : match3_level_longest_queue (level);

  if (purpose == PB_PURPOSE_THUMBNAIL || purpose == PB_PURPOSE_PLAYTEST)
    return pb_area_rect (area, 0.2);

  area.row = -MIN (above, MAX_FITTED_QUEUE);
  area.rows -= area.row;
  return pb_area_rect (area, 0.6);
}

/* Editing */

static void
draw_slots (cairo_t *cr, const PbScene *scene, const Match3Level *level, int col)
{
  int n_slots = match3_level_count_slots (level);
  int first_free = (int) level->queues[col]->len;
  double y = -first_free - 0.55;

  /* Without a spawner, a column draws nothing. */
  if (level->routes.spawners.columns[col] == 0 && first_free == 0)
    return;

  match3_draw_chute (cr, scene, col, n_slots);
  match3_draw_queue (cr, scene, col, 0, 0);

  /* What comes after the queue: chance, or a place to paint on. */
  if (level->refills_at_random)
    match3_art_draw_stack (cr, (Match3Stack){ MATCH3_EMPTY }, (PbPoint){ col + 0.5, y },
                           MATCH3_QUEUED_SIZE);
  else
    {
      cairo_move_to (cr, col + 0.4, y);
      cairo_rel_line_to (cr, 0.2, 0);
      cairo_move_to (cr, col + 0.5, y - 0.1);
      cairo_rel_line_to (cr, 0, 0.2);
      pb_stroke (cr, scene->theme->ink, 0.25, 0.035);
    }
}

static void
draw_start (cairo_t *cr, const PbScene *scene, const Match3Level *level, PbCell cell)
{
  if (!match3_marks_has (&level->starts_empty, &level->board, cell))
    {
      match3_draw_in_column (cr, match3_stack_pack (match3_level_get_stack (level, cell)), cell.col,
                             cell.row);
      return;
    }

  cairo_new_path (cr);
  pb_save_at (cr, pb_cell_centre (cell), 1);
  match3_draw_empty_start (cr, scene->theme);
  cairo_restore (cr);
}

static void
draw_level (cairo_t *cr, const PbScene *scene)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  const Match3Board *board = &level->board;
  Match3Marks runs;
  gboolean has_runs = match3_board_find_runs (board, &runs);

  match3_draw_sheet (cr, scene, &level->layers);
  if (has_runs)
    match3_draw_marks (cr, board, &runs, scene->theme->error);
  match3_draw_marks (cr, board, &level->routes.loops, scene->theme->error);

  for (int col = 0; col < board->cols; col++)
    {
      if (scene->purpose == PB_PURPOSE_EDIT)
        draw_slots (cr, scene, level, col);
      for (int row = 0; row < board->rows; row++)
        draw_start (cr, scene, level, (PbCell){ col, row });
    }
  match3_draw_inlets (cr, scene);

  if (!has_runs && scene->overlays & 1U << OVERLAY_SWAPS)
    match3_draw_swap_marks (cr, scene);
}

static char *
describe_cell (gconstpointer body, PbCell cell)
{
  const Match3Level *level = body;
  int place = -cell.row;

  if (pb_area_contains (match3_board_area (&level->board), cell))
    return match3_level_describe_cell (level, cell);
  if (cell.col < 0 || cell.col >= level->board.cols || place < 1
      || place > match3_level_count_slots (level))
    return NULL;
  if (place > (int) level->queues[cell.col]->len)
    return g_strdup_printf (_ ("Paint here to add to the queue of column %d"), cell.col + 1);
  return g_strdup_printf (_ ("Refill %d of column %d: %s"), place, cell.col + 1,
                          match3_tile_name (level->queues[cell.col]->data[place - 1]));
}

/* Playing */

static gboolean
can_take (const Match3State *state, PbCell cell)
{
  return pb_area_contains (match3_board_area (&state->board), cell)
         && match3_layers_can_swap (&state->layers, &state->board, (Match3Swap){ cell, cell });
}

static void
draw_grab (cairo_t *cr, const PbScene *scene, PbCell cell)
{
  pb_path_rounded (cr, (PbRect){ cell.col + 0.03, cell.row + 0.03, 0.94, 0.94 }, 0.14);
  pb_fill_preserve (cr, scene->theme->accent, 0.2);
  pb_stroke (cr, scene->theme->accent, 1, 0.05);
}

/* The cells that a queue has failed to fill. */
static void
draw_unfilled (cairo_t *cr, const PbScene *scene, const Match3State *state, int col)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  PbCell cells[MATCH3_MAX_CELLS];
  int n_cells = match3_list_unfilled (&level->routes, &state->board, &state->layers, col, cells);

  for (int i = 0; i < n_cells; i++)
    pb_draw_badge (cr, "!", pb_cell_centre (cells[i]), 0.24, scene->theme->warning);
}

static void
draw_burnt (cairo_t *cr, const PbScene *scene, const Match3State *state)
{
  Match3Marks burnt = { 0 };

  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    {
      Match3Cell content = match3_layers_get (&state->layers, cell);

      match3_marks_set (&burnt, &state->board, cell, content.has_fuse && content.fuse == 0);
    }
  match3_draw_marks (cr, &state->board, &burnt, scene->theme->error);
}

static void
draw_standing (cairo_t *cr, const PbScene *scene, const PbMoment *moment, gboolean without_swap)
{
  const Match3State *state = (const Match3State *) moment->state;

  match3_draw_sheet (cr, scene, &state->layers);
  if (state->base.status == PB_STATUS_LOST && state->base.reason == MATCH3_REASON_FUSE_BURNT)
    draw_burnt (cr, scene, state);
  if (moment->grab.holding)
    draw_grab (cr, scene, moment->grab.cell);

  for (PbCell cell = { 0, 0 }; cell.col < state->board.cols; cell.col++)
    {
      match3_draw_queue (cr, scene, cell.col, state->n_drawn[cell.col], 0);
      if (state->base.status == PB_STATUS_HALTED)
        draw_unfilled (cr, scene, state, cell.col);
      for (cell.row = 0; cell.row < state->board.rows; cell.row++)
        {
          Match3Stack stack = match3_stack_at (&state->board, &state->layers, cell);

          if (!match3_is_vacant (&state->board, &state->layers, cell)
              && !(without_swap
                   && (pb_cell_equal (cell, state->swap.a) || pb_cell_equal (cell, state->swap.b))))
            match3_art_draw_stack (
              cr, stack, pb_cell_centre (cell),
              stack.cell.thing == MATCH3_VINE ? match3_get_growth (moment, cell) : 1);
        }
    }
  match3_draw_inlets (cr, scene);
}

/* What is at @cell, @away of the way to @other. */
static void
draw_swapped (cairo_t *cr,
              const Match3State *state,
              PbCell cell,
              PbCell other,
              double away,
              double lift)
{
  Match3Stack stack = match3_stack_at (&state->board, &state->layers, cell);

  if (match3_is_vacant (&state->board, &state->layers, cell))
    return;

  if (!can_take (state, cell))
    away = 0;
  else if (!can_take (state, other))
    away *= BUMP_CELLS;
  match3_art_draw_stack (cr, stack,
                         pb_point_mix (pb_cell_centre (cell), pb_cell_centre (other), away),
                         1 + lift * sin (away * G_PI));
}

/* @away is how far the two tiles are from where the board has them: 1 in each other's cells. */
static void
draw_swapping (cairo_t *cr, const PbScene *scene, const PbMoment *moment, double away)
{
  const Match3State *state = (const Match3State *) moment->state;

  draw_standing (cr, scene, moment, TRUE);
  draw_swapped (cr, state, state->swap.a, state->swap.b, away, -0.18);
  draw_swapped (cr, state, state->swap.b, state->swap.a, away, 0.18);
}

static void
draw_state (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  const Match3State *state = (const Match3State *) moment->state;
  double elapsed_ms = moment->time_ms - (double) state->stage_began_ms;

  for (int col = 0; col < level->board.cols; col++)
    match3_draw_chute (cr, scene, col, (int) level->queues[col]->len);

  switch (state->base.status == PB_STATUS_PLAYING ? state->stage : MATCH3_SETTLED)
    {
    case MATCH3_SWAPPING:
      draw_swapping (cr, scene, moment, 1 - pb_ease (pb_progress (elapsed_ms, 0, MATCH3_SWAP_MS)));
      break;
    case MATCH3_REVERTING:
      draw_swapping (cr, scene, moment,
                     pb_ease (1 - fabs (pb_progress (elapsed_ms, 0, 2 * MATCH3_SWAP_MS) * 2 - 1)));
      break;
    case MATCH3_CLEARING:
      match3_draw_clearing (cr, scene, state, elapsed_ms);
      break;
    default:
      draw_standing (cr, scene, moment, FALSE);
      break;
    }
  match3_draw_aftermath (cr, scene, moment);
}

/* Click one tile and then its neighbour, or drag one towards its neighbour. */
static gboolean
point (PbPointerGrab *grab,
       const PbState *base,
       gconstpointer body,
       PbPointerPhase phase,
       PbPoint at,
       PbInput *input)
{
  const Match3State *state = (const Match3State *) base;
  PbPoint centre = pb_cell_centre (grab->cell);
  PbPoint pull = { at.x - centre.x, at.y - centre.y };
  PbCell cell = pb_point_cell (at);

  if (phase == PB_POINTER_PRESS && !(grab->holding && pb_cell_distance (cell, grab->cell) == 1))
    {
      *grab = (PbPointerGrab){ can_take (state, cell), cell };
      return FALSE;
    }

  if (phase == PB_POINTER_RELEASE || !grab->holding)
    return FALSE;

  if (phase == PB_POINTER_DRAG)
    {
      if (MAX (fabs (pull.x), fabs (pull.y)) < DRAG_CELLS)
        return FALSE;
      cell = pb_cell_add (grab->cell, fabs (pull.x) > fabs (pull.y)
                                        ? (PbCell){ pull.x > 0 ? 1 : -1, 0 }
                                        : (PbCell){ 0, pull.y > 0 ? 1 : -1 });
    }

  grab->holding = FALSE;
  *input = match3_input_swap ((Match3Swap){ grab->cell, cell });
  return can_take (state, cell);
}

static const PbCue cues[] = {
  { PB_SOUND_WHOOSH, MATCH3_EVENT_SWAP },
  { PB_SOUND_BUMP, MATCH3_EVENT_REVERT },
  { PB_SOUND_POP, MATCH3_EVENT_CLEAR_BEGINS },
  { PB_SOUND_WHOOSH, MATCH3_EVENT_SHUFFLE },
  { PB_SOUND_BLAST, MATCH3_EVENT_BLAST },
  { PB_SOUND_RISE, MATCH3_EVENT_SPECIAL_MADE },
  { PB_SOUND_TAP, MATCH3_EVENT_CRATE_HIT },
  { PB_SOUND_CLICK, MATCH3_EVENT_LOCK_BROKEN },
  { PB_SOUND_CHIME, MATCH3_EVENT_ACORN_DROPPED },
  { PB_SOUND_BUZZ, MATCH3_EVENT_VINE_GROWN },
  { PB_SOUND_WHOOSH, MATCH3_EVENT_PORTAL_PASSED },
  { PB_SOUND_TAP, MATCH3_EVENT_ACORN_ENTERED },
  { PB_SOUND_CHIME, MATCH3_EVENT_FUSE_CLEARED },
  { PB_SOUND_BLAST, MATCH3_EVENT_FUSE_BURNT },
  { PB_SOUND_ALARM, MATCH3_EVENT_TIMEOUT },
  { PB_SOUND_RISE, MATCH3_EVENT_MOVE_BONUS },
  { PB_SOUND_NONE },
};

const PbView match3_view = {
  .overlays = overlays,
  .draws_solved = TRUE,
  .play_hint = N_ ("Drag a tile onto its neighbour, or click both"),
  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = draw_state,
  .draw_icon = match3_art_draw_icon,
  .describe_cell = describe_cell,
  .fill_hud = match3_fill_hud,
  .point = point,
  .goal = N_ ("Swap tiles to line up three or more of a kind, until the goals above the board "
              "are met. You lose when your moves or time run out, or a fuse burns down."),
  .touch_hint = N_ ("Swipe a tile onto its neighbour, or tap both"),

  .sound = { .cues = cues },
  .rating = { .count_stars = match3_count_stars },
};
