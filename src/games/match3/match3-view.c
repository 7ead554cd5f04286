/* Match-3 on the canvas, in Edit and in Play. A column's queue is stacked above it, from row -1 up.
 */

#include "match3-art.h"
#include "match3-rules.h"
#include "match3-swap-marks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define QUEUED_SIZE 0.72
/* "Fit" shows this much of the queues; the rest is a pan away. */
#define MAX_FITTED_QUEUE 12
/* The part of a clear stage in which the runs burst. The tiles fall in the rest. */
#define BURST_SHARE 0.4
#define DRAG_CELLS 0.55
#define SHUFFLE_NOTE_MS 1000.0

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

  if (purpose == PB_PURPOSE_THUMBNAIL)
    return pb_area_rect (area, 0.2);

  area.row = -MIN (above, MAX_FITTED_QUEUE);
  area.rows -= area.row;
  return pb_area_rect (area, 0.6);
}

static void
draw_board (cairo_t *cr, const PbScene *scene, const Match3Board *board)
{
  pb_draw_board (cr, scene->theme, match3_board_area (board));
  for (int row = 0; row < board->rows; row++)
    for (int col = row % 2; col < board->cols; col += 2)
      pb_path_rounded (cr, (PbRect){ col, row, 1, 1 }, 0.12);
  pb_fill (cr, scene->theme->board_alt, 1);

  /* Cells are named r3c4, so the rows and columns carry their numbers. */
  pb_set_color (cr, scene->theme->ink, 0.5);
  for (int i = 0; scene->purpose != PB_PURPOSE_THUMBNAIL && i < MAX (board->cols, board->rows); i++)
    {
      double size = CLAMP (13 / scene->cell_px, 0.1, 0.4);
      char number[16];

      g_snprintf (number, sizeof number, "%d", i + 1);
      if (i < board->cols)
        pb_draw_text (cr, number, (PbPoint){ i + 0.5, board->rows + 0.2 + size * 0.6 }, size);
      if (i < board->rows)
        pb_draw_text (cr, number, (PbPoint){ -0.15 - size * 0.7, i + 0.5 }, size);
    }
}

/* The tube that holds @n_slots of a column's queue. */
static void
draw_chute (cairo_t *cr, const PbScene *scene, int col, int n_slots)
{
  if (n_slots == 0)
    return;

  pb_path_rounded (cr, (PbRect){ col + 0.1, 0.06 - n_slots, 0.8, n_slots - 0.2 }, 0.2);
  pb_fill (cr, scene->theme->board, scene->theme->dark ? 0.6 : 0.55);
}

/* How many of a queue's tiles can be on the canvas, for queues that are thousands long. */
static int
count_visible (cairo_t *cr, int length)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (int) CLAMP (MATCH3_MAX_SIDE - top, 0, length);
}

/* A tile at @y, shrinking as it rises from the board into its queue. */
static void
draw_tile_at (cairo_t *cr, const PbScene *scene, Match3Tile tile, int col, double y)
{
  match3_art_draw_tile (cr, scene->theme, tile,
                        (PbPoint){ col + 0.5, y + 0.5 - 0.05 * pb_progress (-y, 0, 1) },
                        1 - (1 - QUEUED_SIZE) * pb_progress (-y, 0, 1));
}

static void
draw_queue (cairo_t *cr, const PbScene *scene, int col, int n_drawn, double raised)
{
  const GByteArray *queue = ((const Match3Level *) pb_level_get_body (scene->level))->queues[col];
  int n_visible = count_visible (cr, (int) queue->len - n_drawn);

  for (int i = 0; i < n_visible; i++)
    draw_tile_at (cr, scene, queue->data[n_drawn + i], col, -1 - i - raised);
}

static void
draw_runs (cairo_t *cr, const Match3Board *board, const Match3Marks *runs, PbColor color)
{
  g_autoptr (GArray) cells = pb_cells_new ();

  match3_marks_list (runs, board, cells);
  pb_draw_cells (cr, cells, color, 0.05);
}

/* Editing */

static void
draw_slots (cairo_t *cr, const PbScene *scene, const Match3Level *level, int col)
{
  int n_slots = match3_level_count_slots (level);
  int first_free = (int) level->queues[col]->len;
  double y = -first_free - 0.55;

  draw_chute (cr, scene, col, n_slots);
  draw_queue (cr, scene, col, 0, 0);

  /* What comes after the queue: chance, or a place to paint on. */
  if (level->refills_at_random)
    match3_art_draw_tile (cr, scene->theme, MATCH3_EMPTY, (PbPoint){ col + 0.5, y }, QUEUED_SIZE);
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
draw_level (cairo_t *cr, const PbScene *scene)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  const Match3Board *board = &level->board;
  Match3Marks runs;
  gboolean has_runs = match3_board_find_runs (board, &runs);

  draw_board (cr, scene, board);
  if (has_runs)
    draw_runs (cr, board, &runs, scene->theme->error);

  for (int col = 0; col < board->cols; col++)
    {
      if (scene->purpose == PB_PURPOSE_EDIT)
        draw_slots (cr, scene, level, col);
      for (int row = 0; row < board->rows; row++)
        draw_tile_at (cr, scene, match3_board_get (board, (PbCell){ col, row }), col, row);
    }

  if (!has_runs && scene->overlays & 1U << OVERLAY_SWAPS)
    match3_draw_swap_marks (cr, scene, board);
}

static char *
describe_cell (gconstpointer body, PbCell cell)
{
  const Match3Level *level = body;
  int place = -cell.row;

  if (pb_area_contains (match3_board_area (&level->board), cell))
    return g_strdup (match3_tile_name (match3_board_get (&level->board, cell)));
  if (cell.col < 0 || cell.col >= level->board.cols || place < 1
      || place > match3_level_count_slots (level))
    return NULL;
  if (place > (int) level->queues[cell.col]->len)
    return g_strdup_printf (_ ("Paint here to add to the queue of column %d"), cell.col + 1);
  return g_strdup_printf (_ ("Refill %d of column %d: %s"), place, cell.col + 1,
                          match3_tile_name (level->queues[cell.col]->data[place - 1]));
}

/* Playing */

static void
draw_standing (cairo_t *cr, const PbScene *scene, const Match3State *state, gboolean without_swap)
{
  for (PbCell cell = { 0, 0 }; cell.col < state->board.cols; cell.col++)
    {
      draw_queue (cr, scene, cell.col, state->n_drawn[cell.col], 0);
      for (cell.row = 0; cell.row < state->board.rows; cell.row++)
        {
          Match3Tile tile = match3_board_get (&state->board, cell);

          if (tile == MATCH3_EMPTY)
            pb_draw_badge (cr, "!", pb_cell_centre (cell), 0.24, scene->theme->warning);
          else if (!without_swap
                   || !(pb_cell_equal (cell, state->swap.a) || pb_cell_equal (cell, state->swap.b)))
            draw_tile_at (cr, scene, tile, cell.col, cell.row);
        }
    }
}

/* @away is how far the two tiles are from where the board has them: 1 in each other's cells. */
static void
draw_swapping (cairo_t *cr, const PbScene *scene, const Match3State *state, double away)
{
  PbPoint a = pb_cell_centre (state->swap.a);
  PbPoint b = pb_cell_centre (state->swap.b);
  double lift = 0.18 * sin (away * G_PI);

  draw_standing (cr, scene, state, TRUE);
  match3_art_draw_tile (cr, scene->theme, match3_board_get (&state->board, state->swap.a),
                        pb_point_mix (a, b, away), 1 - lift);
  match3_art_draw_tile (cr, scene->theme, match3_board_get (&state->board, state->swap.b),
                        pb_point_mix (b, a, away), 1 + lift);
}

static void
draw_burst (cairo_t *cr, const PbScene *scene, Match3Tile tile, PbCell cell, double progress)
{
  PbPoint centre = pb_cell_centre (cell);
  double burst = pb_progress (progress, 0, BURST_SHARE);
  double spread = pb_progress (progress, BURST_SHARE / 2, 1 - BURST_SHARE);

  match3_art_draw_tile (cr, scene->theme, tile, centre, (1 + 1.2 * burst) * (1 - burst * burst));
  for (int i = 0; spread > 0 && i < 8; i++)
    pb_path_circle (cr,
                    (PbPoint){ centre.x + (0.2 + 0.5 * spread) * cos (i * G_PI_4),
                               centre.y + (0.2 + 0.5 * spread) * sin (i * G_PI_4) },
                    0.07 * (1 - spread));
  pb_fill (cr, match3_art_color (tile), 1);
}

/* Each tile of @after drops from where it is in @before: on the board, or in the queue above it. */
static void
draw_falling_column (cairo_t *cr,
                     const PbScene *scene,
                     const Match3State *before,
                     const Match3State *after,
                     int col,
                     double progress)
{
  double fall = pb_progress (progress, BURST_SHARE, 1 - BURST_SHARE);
  double height = 1 - fall * fall;
  int n_queued = after->n_drawn[col] - before->n_drawn[col];
  int from = before->board.rows - 1;

  for (int row = before->board.rows - 1; row >= 0; row--, from--)
    {
      Match3Tile tile = match3_board_get (&after->board, (PbCell){ col, row });
      double y;

      while (from >= 0 && match3_marks_has (&before->runs, &before->board, (PbCell){ col, from }))
        from--;
      y = row - (row - from) * height;

      if (tile != MATCH3_EMPTY && from >= -n_queued)
        draw_tile_at (cr, scene, tile, col, y);
      else if (tile != MATCH3_EMPTY) /* a random one, which grows as it enters */
        match3_art_draw_tile (cr, scene->theme, tile, (PbPoint){ col + 0.5, y + 0.5 },
                              pb_progress (y, -1, 1));
    }
  draw_queue (cr, scene, col, after->n_drawn[col], n_queued * height);
}

static void
draw_clearing (cairo_t *cr, const PbScene *scene, const Match3State *state, double progress)
{
  Match3State after = *state;

  /* The rules are pure, so they can say what is about to fall. A shuffle is not a fall. */
  after.moves_left = 0;
  match3_step (&after.base, pb_level_get_body (scene->level), NULL);

  if (progress < BURST_SHARE)
    draw_runs (cr, &state->board, &state->runs, scene->theme->good);
  for (int col = 0; col < state->board.cols; col++)
    draw_falling_column (cr, scene, state, &after, col, progress);

  for (PbCell cell = { 0, 0 }; cell.row < state->board.rows; cell.row++)
    for (cell.col = 0; cell.col < state->board.cols; cell.col++)
      if (match3_marks_has (&state->runs, &state->board, cell))
        draw_burst (cr, scene, match3_board_get (&state->board, cell), cell, progress);
}

static void
draw_shuffle_note (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const Match3Board *board = &((const Match3State *) moment->state)->board;

  for (guint i = 0; i < moment->n_events; i++)
    if (moment->events[i].type == MATCH3_EVENT_SHUFFLE)
      pb_draw_shout (cr, _ ("No swaps: shuffled"),
                     (PbPoint){ board->cols / 2.0, board->rows / 2.0 }, 28 / scene->cell_px,
                     0xffd23f,
                     1
                       - pb_progress (moment->time_ms,
                                      (double) moment->events[i].time_ms + 0.7 * SHUFFLE_NOTE_MS,
                                      0.3 * SHUFFLE_NOTE_MS));
}

static void
draw_state (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  const Match3State *state = (const Match3State *) moment->state;
  double elapsed_ms = moment->time_ms - (double) state->stage_began_ms;

  for (int col = 0; col < level->board.cols; col++)
    draw_chute (cr, scene, col, (int) level->queues[col]->len);
  draw_board (cr, scene, &state->board);

  if (moment->hand.holding)
    {
      pb_path_rounded (
        cr, (PbRect){ moment->hand.cell.col + 0.03, moment->hand.cell.row + 0.03, 0.94, 0.94 },
        0.14);
      pb_set_color (cr, scene->theme->accent, 0.2);
      cairo_fill_preserve (cr);
      pb_stroke (cr, scene->theme->accent, 1, 0.05);
    }

  switch (state->base.status == PB_STATUS_PLAYING ? state->stage : MATCH3_SETTLED)
    {
    case MATCH3_SWAPPING:
      draw_swapping (cr, scene, state, 1 - pb_ease (pb_progress (elapsed_ms, 0, MATCH3_SWAP_MS)));
      break;
    case MATCH3_REVERTING:
      draw_swapping (cr, scene, state,
                     pb_ease (1 - fabs (pb_progress (elapsed_ms, 0, 2 * MATCH3_SWAP_MS) * 2 - 1)));
      break;
    case MATCH3_CLEARING:
      draw_clearing (cr, scene, state, pb_progress (elapsed_ms, 0, MATCH3_CLEAR_MS));
      break;
    default:
      draw_standing (cr, scene, state, FALSE);
      break;
    }
  draw_shuffle_note (cr, scene, moment);
}

static void
fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  gboolean clearing = state->stage == MATCH3_CLEARING && base->status == PB_STATUS_PLAYING;

  pb_hud_add (hud, _ ("Moves left"), "moves", "%d", state->moves_left);
  for (int i = 0; i < level->n_goals; i++)
    {
      const Match3Goal *goal = &level->goals[i];
      gboolean is_met = match3_state_still_needed (state, level, i) == 0;

      pb_hud_add (hud, match3_tile_name (goal->tile), match3_tile_letter (goal->tile), "%d/%d%s",
                  state->collected[goal->tile], goal->count, is_met ? " ✓" : "")
        ->tone = is_met ? PB_TONE_GOOD : PB_TONE_NONE;
    }
  pb_hud_add (hud, _ ("Clear step"), "bolt", "%d", state->clear_step + clearing);
}

/* Click one tile and then its neighbour, or drag one towards its neighbour. */
static gboolean
point (PbHand *hand, gconstpointer body, PbPointerPhase phase, PbPoint at, PbInput *input)
{
  PbArea board = match3_board_area (&((const Match3Level *) body)->board);
  PbPoint centre = pb_cell_centre (hand->cell);
  PbPoint pull = { at.x - centre.x, at.y - centre.y };
  PbCell cell = pb_point_cell (at);

  if (phase == PB_POINTER_PRESS && !(hand->holding && pb_cell_distance (cell, hand->cell) == 1))
    {
      *hand = (PbHand){ pb_area_contains (board, cell), cell };
      return FALSE;
    }

  if (phase == PB_POINTER_RELEASE || !hand->holding)
    return FALSE;

  if (phase == PB_POINTER_DRAG)
    {
      if (MAX (fabs (pull.x), fabs (pull.y)) < DRAG_CELLS)
        return FALSE;
      cell = pb_cell_add (hand->cell, fabs (pull.x) > fabs (pull.y)
                                        ? (PbCell){ pull.x > 0 ? 1 : -1, 0 }
                                        : (PbCell){ 0, pull.y > 0 ? 1 : -1 });
    }

  hand->holding = FALSE;
  *input = match3_input_swap ((Match3Swap){ hand->cell, cell });
  return pb_area_contains (board, cell);
}

const PbView match3_view = {
  .overlays = overlays,
  .play_hint = N_ ("Drag a tile onto its neighbour, or click both"),
  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = draw_state,
  .draw_icon = match3_art_draw_icon,
  .describe_cell = describe_cell,
  .fill_hud = fill_hud,
  .point = point,
};
