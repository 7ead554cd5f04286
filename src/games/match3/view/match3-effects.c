#include "match3-effects.h"

#include "match3-art.h"
#include "match3-inlets.h"
#include "match3-props.h"
#include "pb-draw-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NOTE_MS 1000.0
#define GROWTH_MS 450.0
#define FAREWELL_MS 700.0
#define FLARE_MS 500.0
#define SMOKE_COLOR 0x9a9aa2
#define GLOW_COLOR 0xfff6c8

static gboolean
is_under_way (double progress)
{
  return progress > 0 && progress < 1;
}

static PbPoint
step_out (PbPoint centre, double angle, double distance)
{
  return (PbPoint){ centre.x + distance * cos (angle), centre.y + distance * sin (angle) };
}

void
match3_draw_sparks (cairo_t *cr, PbCell cell, PbColor color, double progress)
{
  for (int i = 0; is_under_way (progress) && i < 8; i++)
    pb_path_circle (cr, step_out (pb_cell_centre (cell), i * G_PI_4, 0.2 + 0.5 * progress),
                    0.07 * (1 - progress));
  pb_fill (cr, color, 1);
}

void
match3_draw_splinters (cairo_t *cr, PbCell cell, PbColor color, double progress)
{
  for (int i = 0; is_under_way (progress) && i < 7; i++)
    {
      PbPoint at = step_out (pb_cell_centre (cell), 0.9 * i + cell.col, 0.25 + 0.55 * progress);

      cairo_save (cr);
      cairo_translate (cr, at.x, at.y + 0.4 * progress * progress);
      cairo_rotate (cr, 2 * i + 4 * progress);
      cairo_rectangle (cr, -0.14, -0.04, 0.28, 0.08);
      cairo_restore (cr);
      pb_fill (cr, pb_color_mix (color, PB_BLACK, 0.15 * (i % 3)), 1 - progress * progress);
    }
}

/* Its two halves tip outwards and drop. */
void
match3_draw_breaking_lock (cairo_t *cr, PbCell cell, double progress)
{
  for (int side = -1; progress < 1 && side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, cell.col + 0.5 + 0.35 * side * progress,
                       cell.row + 0.5 + 0.5 * progress * progress);
      cairo_rotate (cr, 0.6 * side * progress);
      cairo_rectangle (cr, MIN (0, 0.5 * side), -0.5, 0.5, 1);
      cairo_clip (cr);
      cairo_push_group (cr);
      match3_draw_lock (cr);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 1 - progress * progress);
      cairo_restore (cr);
    }
}

void
match3_draw_birth (cairo_t *cr, PbPoint centre, double progress)
{
  for (int i = 0; is_under_way (progress) && i < 8; i++)
    pb_path_star (cr, step_out (centre, i * G_PI_4 + progress, 0.95 - 0.5 * progress), 4, 0.14,
                  0.045);
  pb_fill (cr, MATCH3_STAR_COLOR, sin (progress * G_PI));
}

/* Strokes the path in @color around a bright core. */
static void
stroke_glowing (cairo_t *cr, PbColor color, double alpha, double width)
{
  cairo_path_t *path = cairo_copy_path (cr);

  pb_stroke (cr, color, 0.75 * alpha, width);
  cairo_append_path (cr, path);
  pb_stroke (cr, GLOW_COLOR, alpha, 0.4 * width);
  cairo_path_destroy (path);
}

/* A forked bolt to each tile of the colour. */
static void
draw_bolts (cairo_t *cr, const Match3Board *board, Match3Blast blast, double spread, double alpha)
{
  PbPoint from = pb_cell_centre (blast.cell);

  PB_FOR_EACH_CELL (cell, match3_board_area (board))
    if (match3_board_get (board, cell) == blast.color && !pb_cell_equal (cell, blast.cell))
      {
        PbPoint to = pb_point_mix (from, pb_cell_centre (cell), spread);
        double across = atan2 (to.y - from.y, to.x - from.x) + G_PI_2;

        cairo_new_sub_path (cr);
        for (int i = 0; i <= 5; i++)
          {
            double jag = i % 5 == 0 ? 0 : 0.24 * (i % 2) - 0.12;
            PbPoint knee = step_out (pb_point_mix (from, to, i / 5.0), across, jag);

            cairo_line_to (cr, knee.x, knee.y);
          }
      }
  stroke_glowing (cr, match3_art_color (blast.color), alpha, 0.13);
}

/* The blast's area, as far as it has spread from its cell. */
static PbRect
get_front (Match3Blast blast, double spread)
{
  PbArea area = blast.area;
  PbPoint start = pb_point_mix ((PbPoint){ blast.cell.col, blast.cell.row },
                                (PbPoint){ area.col, area.row }, spread);

  return (PbRect){ start.x + 0.15, start.y + 0.15, 0.7 + (area.cols - 1) * spread,
                   0.7 + (area.rows - 1) * spread };
}

void
match3_draw_blast (cairo_t *cr, const Match3Board *board, Match3Blast blast, double progress)
{
  double spread = sqrt (pb_progress (progress, 0, 0.4));
  double alpha = 1 - pb_progress (progress, 0.45, 0.55);
  PbRect front = get_front (blast, spread);
  PbPoint centre = pb_cell_centre (blast.cell);

  if (blast.color != MATCH3_EMPTY)
    draw_bolts (cr, board, blast, spread, alpha);
  else if (blast.area.rows == 1 || blast.area.cols == 1)
    {
      cairo_move_to (cr, front.x + 0.35, front.y + 0.35);
      cairo_rel_line_to (cr, front.width - 0.7, front.height - 0.7);
      stroke_glowing (cr, MATCH3_FIRE_COLOR, alpha, 0.2 + 0.4 * alpha);
    }
  else
    {
      pb_path_rounded (cr, front, MIN (0.7, MIN (front.width, front.height) / 2));
      pb_fill_preserve (cr, MATCH3_FIRE_COLOR, 0.35 * alpha);
      stroke_glowing (cr, MATCH3_FIRE_COLOR, alpha, 0.24);
    }

  pb_path_star (cr, centre, 8, 0.3 + 0.5 * spread, 0.15 + 0.2 * spread);
  pb_fill_preserve (cr, GLOW_COLOR, alpha * alpha);
  pb_stroke (cr, MATCH3_FIRE_COLOR, alpha * alpha, 0.05);
}

double
match3_get_growth (const PbMoment *moment, PbCell cell)
{
  for (guint i = moment->n_events; i > 0; i--)
    {
      const PbEvent *event = &moment->events[i - 1];

      if (event->type == MATCH3_EVENT_VINE_GROWN && pb_cell_equal (event->cell, cell))
        return 0.25
               + 0.75 * pb_ease (pb_progress (moment->time_ms, (double) event->time_ms, GROWTH_MS));
    }
  return 1;
}

static void
draw_farewell (cairo_t *cr, PbCell floor, double progress)
{
  PbPoint centre = { floor.col + 0.5, floor.row + 1.1 + 0.2 * progress };

  if (progress >= 1)
    return;

  match3_art_draw_stack (cr, (Match3Stack){ .cell.thing = MATCH3_ACORN }, centre,
                         (1 + progress) * (1 - progress * progress));
  match3_draw_birth (cr, centre, 1 - progress);
}

/* What rises from a fuse that is put out. */
static void
draw_smoke (cairo_t *cr, PbCell cell, double progress)
{
  for (int i = 0; is_under_way (progress) && i < 3; i++)
    pb_path_circle (
      cr, (PbPoint){ cell.col + 0.3 + 0.12 * (i % 2), cell.row + 0.6 - 0.17 * i - 0.5 * progress },
      0.08 + 0.03 * i + 0.08 * progress);
  pb_fill (cr, SMOKE_COLOR, 0.8 * (1 - progress));
}

static void
draw_portal_flare (cairo_t *cr, const Match3Level *level, PbCell from, double progress)
{
  for (int i = 0; i < level->routes.n_portals; i++)
    if (pb_cell_equal (level->routes.portals[i].from, from))
      {
        match3_draw_sparks (cr, from, match3_portal_color (i), progress);
        match3_draw_sparks (cr, level->routes.portals[i].to, match3_portal_color (i), progress);
      }
}

static void
draw_note (cairo_t *cr, const PbScene *scene, const char *text, double row, double age_ms)
{
  pb_draw_shout (cr, text, (PbPoint){ pb_level_get_board (scene->level).cols / 2.0, row },
                 28 / scene->cell_px, 0xffd23f,
                 1 - pb_progress (age_ms, 0.7 * NOTE_MS, 0.3 * NOTE_MS));
}

static void
draw_event (cairo_t *cr, const PbScene *scene, const PbEvent *event, double age_ms)
{
  const Match3Level *level = pb_level_get_body (scene->level);
  double flare = pb_progress (age_ms, 0, FLARE_MS);
  g_autofree char *bonus = NULL;

  switch (event->type)
    {
    case MATCH3_EVENT_ACORN_DROPPED:
      draw_farewell (cr, event->cell, pb_progress (age_ms, 0, FAREWELL_MS));
      break;
    case MATCH3_EVENT_ACORN_ENTERED:
      match3_draw_birth (cr, pb_cell_centre (event->cell), flare);
      break;
    case MATCH3_EVENT_VINE_GROWN:
      match3_draw_sparks (cr, event->cell, MATCH3_VINE_COLOR, pb_progress (age_ms, 0, GROWTH_MS));
      break;
    case MATCH3_EVENT_PORTAL_PASSED:
      draw_portal_flare (cr, level, event->cell, flare);
      break;
    case MATCH3_EVENT_FUSE_CLEARED:
      draw_smoke (cr, event->cell, flare);
      break;
    case MATCH3_EVENT_FUSE_BURNT:
      match3_draw_blast (
        cr, &level->board,
        (Match3Blast){ .cell = event->cell,
                       .area = { event->cell.col - 1, event->cell.row - 1, 3, 3 } },
        pb_progress (age_ms, 0, NOTE_MS));
      break;
    case MATCH3_EVENT_SHUFFLE:
      draw_note (cr, scene, _ ("No swaps: shuffled"), level->board.rows / 2.0, age_ms);
      break;
    case MATCH3_EVENT_MOVE_BONUS:
      /* At the top, clear of the card that tells of the win. */
      bonus = g_strdup_printf (_ ("Move bonus +%d"), event->value);
      draw_note (cr, scene, bonus, 0.5, age_ms);
      break;
    default:
      break;
    }
}

void
match3_draw_aftermath (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  for (guint i = 0; i < moment->n_events; i++)
    draw_event (cr, scene, &moment->events[i],
                moment->time_ms - (double) moment->events[i].time_ms);
}
