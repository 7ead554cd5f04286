#include "match3-clearing.h"

#include "match3-art.h"
#include "match3-effects.h"
#include "match3-inlets.h"
#include "match3-props.h"
#include "match3-sheet.h"
#include "match3-ways.h"

#include <math.h>

/* The part of the shortest stage in which the runs burst. The tiles fall in all the rest. */
#define BURST_SHARE 0.4
/* How far below its exit an acorn leaves. */
#define LEAVING_CELLS 0.6

typedef struct
{
  const PbScene *scene;
  const Match3State *before;
  const Match3Ways *ways;

  double progress; /* of the effects, which last as long as the shortest stage */
  double burst;
  double scatter; /* of the pieces, which fly on while the tiles fall */
  double beat;    /* of the ways */
} Clearing;

static gboolean
is_born (const Clearing *clearing, const Match3Way *way)
{
  for (int i = 0; !way->enters && i < clearing->ways->clear.n_births; i++)
    if (pb_cell_equal (clearing->ways->clear.births[i].cell, way->start))
      return TRUE;
  return FALSE;
}

static void
draw_loose (cairo_t *cr,
            const Clearing *clearing,
            const Match3Way *way,
            PbPoint centre,
            double size)
{
  double growth = pb_progress (clearing->progress, BURST_SHARE / 2, BURST_SHARE);

  if (!is_born (clearing, way))
    {
      match3_art_draw_stack (cr, way->stack, centre, size);
      return;
    }

  match3_art_draw_stack (cr, way->stack, centre, size * (growth + 0.6 * sin (growth * G_PI)));
  match3_draw_birth (cr, centre, clearing->progress);
}

static gboolean
is_hole (const Clearing *clearing, PbCell cell)
{
  return cell.row >= 0 && match3_layers_get (&clearing->ways->layers, cell).thing == MATCH3_HOLE;
}

/* Tiles pass behind the holes of @col. */
static void
clip_to_column (cairo_t *cr, const Clearing *clearing, int col)
{
  cairo_new_path (cr);
  for (PbCell cell = { col, -1 }; cell.row < clearing->ways->board.rows; cell.row++)
    if (!is_hole (clearing, cell))
      cairo_rectangle (cr, col - 1, cell.row, 3, 1);
  cairo_clip (cr);
}

/* A queued tile comes down from its queue, if that is shown, and any other grows as it enters. */
static void
draw_entering (cairo_t *cr,
               const Clearing *clearing,
               const Match3Way *way,
               const Match3Hop *hop,
               double part)
{
  if (way->is_queued && part > 0 && clearing->scene->purpose != PB_PURPOSE_PLAYTEST)
    match3_draw_in_column (cr, way->stack, hop->to.col, -1 + part * (hop->to.row + 1));
  else
    draw_loose (cr, clearing, way,
                pb_point_mix (pb_cell_centre (hop->from), pb_cell_centre (hop->to), part), part);
}

/* The part of @way that is within @cell, when it is @lowered by so many cells from there. */
static void
draw_within (cairo_t *cr,
             const Clearing *clearing,
             const Match3Way *way,
             PbCell cell,
             double lowered)
{
  if (fabs (lowered) >= 1)
    return;

  cairo_save (cr);
  if (lowered != 0)
    {
      cairo_rectangle (cr, cell.col - 1, cell.row, 3, 1);
      cairo_clip (cr);
    }
  draw_loose (cr, clearing, way, (PbPoint){ cell.col + 0.5, cell.row + 0.5 + lowered }, 1);
  cairo_restore (cr);
}

static void
draw_hop (cairo_t *cr, const Clearing *clearing, const Match3Way *way, const Match3Hop *hop)
{
  double part = pb_progress (clearing->beat, hop->beat, 1);
  PbPoint from = pb_cell_centre (hop->from);
  PbPoint to = pb_cell_centre (hop->to);

  switch (hop->kind)
    {
    case MATCH3_HOP_ENTER:
      draw_entering (cr, clearing, way, hop, part);
      break;
    case MATCH3_HOP_PORTAL:
      draw_within (cr, clearing, way, hop->from, part);
      draw_within (cr, clearing, way, hop->to, part - 1);
      break;
    case MATCH3_HOP_LEAVE:
      draw_loose (cr, clearing, way, pb_point_mix (from, to, LEAVING_CELLS * part), 1);
      break;
    case MATCH3_HOP_FALL:
    case MATCH3_HOP_SLIDE:
    default:
      draw_loose (cr, clearing, way, pb_point_mix (from, to, part), 1);
      break;
    }
}

static void
draw_way (cairo_t *cr, const Clearing *clearing, const Match3Way *way)
{
  const Match3Hop *hop = match3_way_find_hop (way, clearing->beat);

  if (hop == NULL)
    {
      draw_loose (cr, clearing, way, pb_cell_centre (way->start), 1);
      return;
    }

  cairo_save (cr);
  if ((hop->kind == MATCH3_HOP_FALL || (hop->kind == MATCH3_HOP_ENTER && way->is_queued))
      && (is_hole (clearing, hop->from) || is_hole (clearing, hop->to)))
    clip_to_column (cr, clearing, hop->to.col);
  draw_hop (cr, clearing, way, hop);
  cairo_restore (cr);
}

/* A queue moves down as its tiles enter. */
static void
draw_queues (cairo_t *cr, const Clearing *clearing)
{
  int n_taken[MATCH3_MAX_SIDE] = { 0 };
  double raised[MATCH3_MAX_SIDE] = { 0 };

  for (guint i = 0; i < clearing->ways->ways->len; i++)
    {
      const Match3Way *way = clearing->ways->ways->pdata[i];
      double part = way->is_queued ? pb_progress (clearing->beat,
                                                  g_array_index (way->hops, Match3Hop, 0).beat, 1)
                                   : 0;

      if (part > 0)
        {
          n_taken[way->start.col]++;
          raised[way->start.col] += 1 - part;
        }
    }

  for (int col = 0; col < clearing->ways->board.cols; col++)
    match3_draw_queue (cr, clearing->scene, col, clearing->before->n_drawn[col] + n_taken[col],
                       raised[col]);
}

/* A crate shakes, and then it is weaker or gone. */
static void
draw_hit_crate (cairo_t *cr, const Clearing *clearing, PbCell cell, Match3Stack old)
{
  Match3Stack left = match3_stack_at (&clearing->ways->board, &clearing->ways->layers, cell);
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
  Match3Stack stack = match3_stack_at (&clearing->ways->board, &clearing->ways->layers, cell);
  gboolean shakes = match3_marks_has (&clearing->ways->clear.hit, &clearing->ways->board, cell)
                    && stack.cell.thing != MATCH3_STONE
                    && !match3_layers_get (&clearing->before->layers, cell).locked;

  if (!match3_cell_is_loose (stack.cell) && !shakes)
    match3_art_draw_stack (cr, stack, pb_cell_centre (cell), 1);
}

void
match3_draw_clearing (cairo_t *cr,
                      const PbScene *scene,
                      const Match3State *state,
                      double elapsed_ms)
{
  g_autoptr (Match3Ways) ways = match3_ways_new (state, pb_level_get_body (scene->level));
  double progress = pb_progress (elapsed_ms, 0, MATCH3_CLEAR_MS);
  double fall = pb_progress (elapsed_ms, BURST_SHARE * MATCH3_CLEAR_MS,
                             state->stage_ms - BURST_SHARE * MATCH3_CLEAR_MS);
  Clearing clearing = {
    .scene = scene,
    .before = state,
    .ways = ways,
    .progress = progress,
    .burst = pb_progress (progress, 0, BURST_SHARE),
    .scatter = pb_progress (progress, BURST_SHARE / 2, 1 - BURST_SHARE),
    /* A long way gathers less speed, or the slides at its end would be too quick to see. */
    .beat = pow (fall, 1 + 1.0 / MAX (1, ways->n_beats)) * ways->n_beats,
  };

  match3_draw_sheet (cr, scene, progress < BURST_SHARE ? &state->layers : &ways->layers);
  if (progress < BURST_SHARE)
    match3_draw_marks (cr, &state->board, &ways->clear.matched, scene->theme->good);
  draw_queues (cr, &clearing);
  for (guint i = 0; i < ways->ways->len; i++)
    draw_way (cr, &clearing, ways->ways->pdata[i]);

  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    draw_fixed (cr, &clearing, cell);
  match3_draw_inlets (cr, scene);
  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    if (match3_marks_has (&ways->clear.hit, &state->board, cell))
      draw_hit (cr, &clearing, cell);
  for (int i = 0; i < ways->clear.n_blasts; i++)
    match3_draw_blast (cr, &state->board, ways->clear.blasts[i], progress);
}
