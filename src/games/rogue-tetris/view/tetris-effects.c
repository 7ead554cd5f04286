/* What the events of the last moments leave on the picture. The rules do not wait for any of it. */

#include "pb-draw-text.h"
#include "pb-layer.h"
#include "tetris-art.h"
#include "tetris-play.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FLASH_MS 220
#define BURST_MS 520
#define SHOUT_MS 1100
#define N_SPARKS 12
#define GOLD 0xffd23f
#define MIDDLE (TETRIS_COLS / 2.0)

/* The key of a layer. */
typedef struct
{
  PbColor color;
  char text[124];
} Shout;

static const PbRect shout_box = { -6.5, -1, 13, 2 };

static void
draw_shout_text (cairo_t *cr, gconstpointer key)
{
  const Shout *shout = key;
  double length = (double) g_utf8_strlen (shout->text, -1);

  pb_draw_shout (cr, shout->text, (PbPoint){ 0, 0 }, MIN (1.3, 18 / length), shout->color, 1);
}

/* It rises from @row, and fades at the end. */
static void
draw_shout (cairo_t *cr, const char *text, double row, PbColor color, double age_ms)
{
  double progress = pb_progress (age_ms, 0, SHOUT_MS);
  PbPoint at = { MIDDLE, row - 1.2 * progress };
  Shout shout = { color };

  if (progress >= 1)
    return;

  g_strlcpy (shout.text, text, sizeof shout.text);
  cairo_save (cr);
  cairo_rectangle (cr, at.x + shout_box.x, at.y + shout_box.y, shout_box.width, shout_box.height);
  cairo_clip (cr);
  cairo_push_group (cr);
  pb_layer_draw (cr, at, shout_box, draw_shout_text, &shout, sizeof shout);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - pb_progress (progress, 0.7, 0.3));
  cairo_restore (cr);
}

/* A streak above each column of the piece that @locked tells of. */
static void
draw_streaks (cairo_t *cr, const PbEvent *locked, int n_rows, double progress)
{
  TetrisPiece piece = { locked->value / TETRIS_N_TURNS, locked->value % TETRIS_N_TURNS,
                        locked->cell };
  double length = MIN (n_rows, 9) * (1 - progress);
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells (piece, cells);
  guint drawn = 0;

  for (int i = 0; i < n_cells; i++)
    {
      if (!(drawn & 1U << cells[i].col))
        for (int part = 1; part <= 3; part++)
          {
            cairo_rectangle (cr, cells[i].col + 0.08, cells[i].row, 0.84, -length * part / 3);
            pb_fill (cr, tetris_get_kind_color (piece.kind), 0.14 * (1 - progress));
          }
      drawn |= 1U << cells[i].col;
    }
}

/* A bar that narrows to a line, and crumbs that fly off it. */
static void
draw_row_burst (cairo_t *cr, int row, PbColor color, double progress)
{
  double height = 1 - pb_ease (progress);
  double crumb = 0.34 * (1 - progress);

  if (progress >= 1)
    return;

  cairo_rectangle (cr, -progress / 2, row + 0.5 - height / 2, TETRIS_COLS + progress, height);
  pb_fill (cr, color, 0.9 * (1 - progress));
  cairo_rectangle (cr, 0, row + 0.5 - height / 4, TETRIS_COLS, height / 2);
  pb_fill (cr, PB_WHITE, 0.9 * (1 - progress));

  for (int col = 0; col < TETRIS_COLS; col++)
    cairo_rectangle (cr, col + 0.35 + (col + 0.5 - MIDDLE) * 0.35 * progress,
                     row + 0.35 + (2 * progress - 2.2 - sin (col * 2.4 + row)) * progress, crumb,
                     crumb);
  pb_fill (cr, color, 1);
}

static void
draw_blast (cairo_t *cr, PbPoint centre, double progress)
{
  double radius = 0.9 + 1.5 * sqrt (progress);

  if (progress >= 1)
    return;

  pb_path_circle (cr, centre, radius);
  pb_fill (cr, tetris_get_kind_color (TETRIS_BOMB), 0.8 * (1 - progress));
  pb_path_circle (cr, centre, radius * 0.7 * (1 - progress));
  pb_fill (cr, GOLD, 0.95);
  for (int i = 0; i < N_SPARKS; i++)
    {
      PbPoint way = { cos (2 * G_PI * i / N_SPARKS), sin (2 * G_PI * i / N_SPARKS) };

      cairo_move_to (cr, centre.x + way.x * radius * 1.1, centre.y + way.y * radius * 1.1);
      cairo_rel_line_to (cr, way.x * 0.6, way.y * 0.6);
    }
  pb_stroke (cr, tetris_get_kind_color (TETRIS_BOMB), 1 - progress, 0.14);
}

/* An outline that spreads from @area. */
static void
draw_ripple (cairo_t *cr, PbArea area, PbColor color, double progress)
{
  if (progress >= 1)
    return;

  pb_path_rounded (cr, pb_area_rect (area, 0.1 + 0.5 * progress), 0.3);
  pb_stroke (cr, color, 1 - progress, 0.22);
}

static void
draw_last_stand (cairo_t *cr, double age_ms)
{
  PbColor color = tetris_get_upgrade_color (TETRIS_LAST_STAND);
  double progress = pb_progress (age_ms, 0, SHOUT_MS);
  double size = 4 * MIN (0.6 + 4 * progress, 1) * (1 - pb_progress (progress, 0.8, 0.2));

  if (size <= 0 || progress >= 1)
    return;

  cairo_rectangle (cr, 0, 0, TETRIS_COLS, TETRIS_ROWS);
  pb_fill (cr, color, 0.35 * (1 - progress));
  draw_ripple (cr, TETRIS_VISIBLE, color, progress);
  pb_save_at (cr, (PbPoint){ MIDDLE, 11.5 }, size);
  tetris_draw_emblem (cr, TETRIS_LAST_STAND);
  cairo_restore (cr);
}

static void
draw_shapes (cairo_t *cr, const PbScene *scene, const PbMoment *moment, guint index)
{
  const PbEvent *event = &moment->events[index];
  double age_ms = moment->time_ms - (double) event->time_ms;
  double flash = pb_progress (age_ms, 0, FLASH_MS);
  double burst = pb_progress (age_ms, 0, BURST_MS);

  switch (event->type)
    {
    case TETRIS_EVENT_HARD_DROP:
      if (flash < 1 && index + 1 < moment->n_events && event[1].type == TETRIS_EVENT_LOCKED)
        draw_streaks (cr, &event[1], event->value, flash);
      break;
    case TETRIS_EVENT_ROW_CLEARED:
      draw_row_burst (cr, event->cell.row, GOLD, burst);
      break;
    case TETRIS_EVENT_ROW_REMOVED:
      draw_row_burst (cr, event->cell.row, tetris_get_upgrade_color (event->value), burst);
      break;
    case TETRIS_EVENT_BLAST:
      draw_blast (cr, pb_cell_centre (event->cell), burst);
      break;
    case TETRIS_EVENT_HOLE_FILLED:
      draw_ripple (cr, (PbArea){ event->cell.col, event->cell.row, 1, 1 }, scene->theme->good,
                   burst);
      break;
    case TETRIS_EVENT_LEVEL_UP:
      draw_ripple (cr, TETRIS_VISIBLE, scene->theme->accent, burst);
      break;
    case TETRIS_EVENT_UPGRADED:
      pb_path_rounded (cr,
                       tetris_panels_locate_upgrade ((const TetrisState *) moment->state,
                                                     event->value, scene->is_compact),
                       0.3);
      pb_fill (cr, tetris_get_upgrade_color (event->value),
               0.4 * (1 - pb_progress (age_ms, 0, SHOUT_MS)));
      break;
    case TETRIS_EVENT_LAST_STAND:
      draw_last_stand (cr, age_ms);
      break;
    default:
      break;
    }
}

/* Those that can come together have rows of their own. */
static void
draw_words (cairo_t *cr, const PbEvent *event, double age_ms)
{
  g_autofree char *text = NULL;

  switch (event->type)
    {
    case TETRIS_EVENT_SCORED:
      text = g_strdup_printf ("+%d", event->value);
      draw_shout (cr, text, event->cell.row - 0.6, GOLD, age_ms);
      break;
    case TETRIS_EVENT_HOLE_FILLED:
      draw_shout (cr, _ ("Stabilized"), event->cell.row - 2.4, 0x8ff0a4, age_ms);
      break;
    case TETRIS_EVENT_LEVEL_UP:
      text = g_strdup_printf (_ ("Level %d!"), event->value);
      draw_shout (cr, text, 4, 0x99c1f1, age_ms);
      break;
    case TETRIS_EVENT_GAMBLE_WON:
      draw_shout (cr, _ ("It counts twice!"), 6, GOLD, age_ms);
      break;
    case TETRIS_EVENT_GAMBLE_LOST:
      draw_shout (cr, _ ("Gambled away!"), 6, 0xff8a80, age_ms);
      break;
    case TETRIS_EVENT_LAST_STAND:
      draw_shout (cr, _ ("Last Stand!"), 8.4, 0x8ff0a4, age_ms);
      break;
    default:
      break;
    }
}

void
tetris_effects_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  guint said = 0;

  for (guint i = 0; i < moment->n_events; i++)
    draw_shapes (cr, scene, moment, i);

  /* Only the latest of each type, or quick play would pile them up. */
  for (guint i = moment->n_events; i-- > 0;)
    {
      const PbEvent *event = &moment->events[i];

      if (!(said & 1U << event->type))
        draw_words (cr, event, moment->time_ms - (double) event->time_ms);
      said |= 1U << event->type;
    }
}
