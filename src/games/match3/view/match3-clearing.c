#include "match3-clearing.h"

#include "match3-art.h"
#include "match3-effects.h"
#include "match3-props.h"
#include "match3-sheet.h"

#include <math.h>

/* The part of the stage in which the runs burst. The tiles fall in the rest. */
#define BURST_SHARE 0.4

typedef struct
{
  const PbScene *scene;
  const Match3State *before;
  Match3Clear clear;
  Match3Board board; /* with its layers: after the clear, before the fall */
  Match3Layers layers;
  Match3State after;

  double progress;
  double burst;
  double scatter; /* of the pieces, which fly on while the tiles fall */
  double height;  /* the part of its way that a falling tile has left */
} Clearing;

static gboolean
is_born_at (const Clearing *clearing, PbCell cell)
{
  for (int i = 0; i < clearing->clear.n_births; i++)
    if (pb_cell_equal (clearing->clear.births[i].cell, cell))
      return TRUE;
  return FALSE;
}

/* What is at @from after the clear, on its way to @row. */
static void
draw_falling (cairo_t *cr, const Clearing *clearing, PbCell from, double row)
{
  Match3Stack stack = match3_stack_at (&clearing->board, &clearing->layers, from);
  PbPoint centre = { from.col + 0.5, row + 0.5 - (row - from.row) * clearing->height };
  double growth = pb_progress (clearing->progress, BURST_SHARE / 2, BURST_SHARE);

  if (!is_born_at (clearing, from))
    {
      match3_art_draw_stack (cr, stack, centre, 1);
      return;
    }

  match3_art_draw_stack (cr, stack, centre, growth + 0.6 * sin (growth * G_PI));
  match3_draw_birth (cr, centre, clearing->progress);
}

/* Tiles pass behind holes. Returns the top row that is none. */
static int
clip_to_column (cairo_t *cr, const Clearing *clearing, int col)
{
  int top = clearing->board.rows;
  gboolean has_holes = FALSE;

  for (int row = clearing->board.rows - 1; row >= 0; row--)
    if (match3_layers_get (&clearing->layers, (PbCell){ col, row }).thing == MATCH3_HOLE)
      has_holes = TRUE;
    else
      {
        cairo_rectangle (cr, col - 1, row, 3, 1);
        top = row;
      }

  cairo_rectangle (cr, col - 1, -MATCH3_MAX_SIDE, 3, MATCH3_MAX_SIDE);
  if (has_holes)
    cairo_clip (cr);
  cairo_new_path (cr);
  return top;
}

/* New tiles come down from the queue. After them come random ones, which grow as they enter. */
static void
draw_refill (cairo_t *cr, const Clearing *clearing, int col, const int *origins, int top)
{
  const Match3State *after = &clearing->after;
  int n_queued = after->n_drawn[col] - clearing->before->n_drawn[col];
  int entrance = n_queued > 0 ? 0 : top;
  int n_new = 0;

  for (int row = after->board.rows - 1; row >= 0; row--)
    {
      Match3Stack stack = { match3_board_get (&after->board, (PbCell){ col, row }) };
      double y;

      if (origins[row] >= 0 || stack.tile == MATCH3_EMPTY)
        continue;

      n_new++;
      y = row - (row - entrance + n_new) * clearing->height;
      if (n_new <= n_queued)
        match3_draw_in_column (cr, stack, col, y);
      else
        match3_art_draw_stack (cr, stack, (PbPoint){ col + 0.5, y + 0.5 },
                               pb_progress (y, entrance - 1, 1));
    }
}

static void
draw_column (cairo_t *cr, const Clearing *clearing, int col)
{
  Match3Board board = clearing->board;
  Match3Layers layers = clearing->layers;
  int n_drawn = clearing->after.n_drawn[col];
  int origins[MATCH3_MAX_SIDE];
  int n_leaving = match3_layers_fall (&layers, &board, col, origins);

  cairo_save (cr);
  draw_refill (cr, clearing, col, origins, clip_to_column (cr, clearing, col));
  for (PbCell cell = { col, 0 }; cell.row < board.rows; cell.row++)
    if (origins[cell.row] >= 0 && match3_cell_is_loose (match3_layers_get (&layers, cell)))
      draw_falling (cr, clearing, (PbCell){ col, origins[cell.row] }, cell.row);
  cairo_restore (cr);

  /* The acorns that leave are the lowest loose ones. They go through the floor. */
  for (PbCell cell = { col, board.rows - 1 }; n_leaving > 0 && cell.row >= 0; cell.row--)
    {
      Match3Cell content = match3_layers_get (&clearing->layers, cell);

      if (content.thing == MATCH3_ACORN && !content.locked)
        {
          draw_falling (cr, clearing, cell, match3_layers_get_floor (&layers, &board, col) + 0.6);
          n_leaving--;
        }
    }

  match3_draw_queue (cr, clearing->scene, col, n_drawn,
                     (n_drawn - clearing->before->n_drawn[col]) * clearing->height);
}

/* A crate shakes, and then it is weaker or gone. */
static void
draw_hit_crate (cairo_t *cr, const Clearing *clearing, PbCell cell, Match3Stack old)
{
  Match3Stack left = match3_stack_at (&clearing->board, &clearing->layers, cell);
  PbPoint centre = pb_cell_centre (cell);

  centre.x += 0.06 * sin (4 * G_PI * clearing->burst);
  if (match3_is_crate (left.cell.thing))
    match3_art_draw_stack (cr, clearing->scatter > 0 ? left : old, centre, 1);
  else
    match3_art_draw_stack (cr, old, centre, 1 - pow (clearing->burst, 4));
  match3_draw_splinters (cr, cell,
                         old.cell.thing == MATCH3_VINE ? MATCH3_VINE_COLOR : MATCH3_WOOD_COLOR,
                         clearing->scatter);
}

static void
draw_hit (cairo_t *cr, const Clearing *clearing, PbCell cell)
{
  Match3Stack old = match3_stack_at (&clearing->before->board, &clearing->before->layers, cell);
  double burst = clearing->burst;

  if (old.cell.locked)
    match3_draw_breaking_lock (cr, cell, clearing->progress);
  else if (match3_is_crate (old.cell.thing))
    draw_hit_crate (cr, clearing, cell, old);
  else if (old.tile != MATCH3_EMPTY)
    {
      match3_art_draw_stack (cr, old, pb_cell_centre (cell),
                             (1 + 1.2 * burst) * (1 - burst * burst));
      match3_draw_sparks (cr, cell, match3_art_color (old.tile), clearing->scatter);
      if (old.cell.jelly > 0)
        match3_draw_sparks (cr, cell, MATCH3_JELLY_COLOR,
                            pb_progress (clearing->progress, BURST_SHARE, 1 - BURST_SHARE));
    }
}

/* What stays put, over the tiles that fall past it. */
static void
draw_fixed (cairo_t *cr, const Clearing *clearing, PbCell cell)
{
  Match3Stack stack = match3_stack_at (&clearing->board, &clearing->layers, cell);
  gboolean shakes = match3_marks_has (&clearing->clear.hit, &clearing->board, cell)
                    && !match3_layers_get (&clearing->before->layers, cell).locked;

  if (!match3_cell_is_loose (stack.cell) && !shakes)
    match3_art_draw_stack (cr, stack, pb_cell_centre (cell), 1);
}

void
match3_draw_clearing (cairo_t *cr, const PbScene *scene, const Match3State *state, double progress)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  double fall = pb_progress (progress, BURST_SHARE, 1 - BURST_SHARE);
  Clearing clearing = {
    .scene = scene,
    .before = state,
    .board = state->board,
    .layers = state->layers,
    .after = *state,
    .progress = progress,
    .burst = pb_progress (progress, 0, BURST_SHARE),
    .scatter = pb_progress (progress, BURST_SHARE / 2, 1 - BURST_SHARE),
    .height = 1 - fall * fall,
  };

  /* The rules are pure, so they can say what is about to fall. A shuffle or a vine is no fall. */
  match3_state_plan_clear (state, level, &clearing.clear);
  match3_clear_apply (&clearing.clear, &clearing.board, &clearing.layers, &(Match3Haul){ 0 });
  clearing.after.moves_left = 0;
  clearing.after.vine_is_due = FALSE;
  match3_step (&clearing.after.base, level, NULL);

  match3_draw_sheet (cr, scene, progress < BURST_SHARE ? &state->layers : &clearing.layers);
  if (progress < BURST_SHARE)
    match3_draw_marks (cr, &state->board, &clearing.clear.matched, scene->theme->good);
  for (int col = 0; col < state->board.cols; col++)
    draw_column (cr, &clearing, col);

  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    draw_fixed (cr, &clearing, cell);
  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    if (match3_marks_has (&clearing.clear.hit, &state->board, cell))
      draw_hit (cr, &clearing, cell);
  for (int i = 0; i < clearing.clear.n_blasts; i++)
    match3_draw_blast (cr, &state->board, clearing.clear.blasts[i], progress);
}
