/* The chart has units of its own, so that it is as legible under any field. */

#include "farmix-timeline.h"

#include "farmix-art-figures.h"
#include "farmix-art-ground.h"
#include "pb-draw-text.h"
#include "pb-layer.h"

#include <glib/gi18n-lib.h>

#define WIDTH 48.0
#define HEIGHT 8.9
#define GAP 0.7
#define LEFT 3.2
#define N_PHASES 3
#define PHASE_WIDTH 14.6
#define AXIS_Y 1.2
#define BEARS_Y 3.5
#define LOCUSTS_Y 5.9
#define CAPTION_Y 7.6
#define MIN_TRY_GAP 0.25

/* The key of a layer, so it has no padding. */
typedef struct
{
  double unit; /* in cells */
  double text_size;
  double speeds[N_PHASES];
  int bears;
  int extra_bears;
  int timer_ms;
  int first_try_ms;
  int interval_ms;
  gboolean dark;
} Chart;

PbRect
farmix_timeline_get_bounds (const FarmixField *field)
{
  double width = MAX (field->width, field->height * 1.5) + 2 * FARMIX_FRAME;
  double unit = width / WIDTH;

  return (PbRect){ (field->width - width) / 2, field->height + FARMIX_FRAME + GAP * unit, width,
                   HEIGHT * unit };
}

G_GNUC_PRINTF (5, 6)
static void
draw_text (cairo_t *cr, const Chart *chart, PbPoint centre, PbColor color, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  pb_set_color (cr, color, 1);
  pb_draw_text (cr, text, centre, chart->text_size);
}

static void
draw_lane_icon (cairo_t *cr, FarmixFigure figure, double y)
{
  cairo_save (cr);
  cairo_translate (cr, LEFT / 2, y);
  farmix_figure_draw (cr, &(FarmixPose){ 2, figure, .facing = FARMIX_RIGHT });
  cairo_restore (cr);
}

static void
draw_phase (cairo_t *cr, const Chart *chart, int phase)
{
  static const PbColor heats[N_PHASES] = { 0xf2c14e, 0xf28f3b, 0xe5484d };
  const PbTheme *theme = pb_theme_get (chart->dark);
  int bears = chart->bears + (phase > 0 ? chart->extra_bears : 0);
  double x = LEFT + phase * PHASE_WIDTH;
  PbPoint middle = { x + PHASE_WIDTH / 2, BEARS_Y };

  pb_path_rounded (cr, (PbRect){ x + 0.15, BEARS_Y - 1, PHASE_WIDTH - 0.3, 2 }, 0.4);
  pb_fill (cr, bears > 0 ? heats[phase] : theme->grid, 0.4);

  if (bears == 0)
    draw_text (cr, chart, middle, theme->ink, "%s", _ ("No bears"));
  else if (phase == 1 && chart->extra_bears > 0)
    draw_text (cr, chart, middle, theme->ink,
               g_dngettext (GETTEXT_PACKAGE, "+%d bear, %.3g cells/s", "+%d bears, %.3g cells/s",
                            chart->extra_bears),
               chart->extra_bears, chart->speeds[phase]);
  else
    draw_text (
      cr, chart, middle, theme->ink,
      g_dngettext (GETTEXT_PACKAGE, "%d bear, %.3g cells/s", "%d bears, %.3g cells/s", bears),
      bears, chart->speeds[phase]);

  cairo_move_to (cr, x, AXIS_Y + 0.85);
  cairo_line_to (cr, x, LOCUSTS_Y + 0.7);
  pb_stroke (cr, theme->ink, 0.55, 0.08);
  if (phase == 0)
    draw_text (cr, chart, (PbPoint){ x + 0.7, AXIS_Y }, theme->ink, _ ("%g s"), 0.0);
  else
    draw_text (cr, chart, (PbPoint){ x, AXIS_Y }, theme->ink, _ ("Timeout %d at %g s"), phase,
               chart->timer_ms / 1000.0 * phase);
}

static void
draw_locusts (cairo_t *cr, const Chart *chart)
{
  const PbTheme *theme = pb_theme_get (chart->dark);
  double length = N_PHASES * PHASE_WIDTH;
  double per_ms = PHASE_WIDTH / MAX (chart->timer_ms, 1);
  /* Tries that are too close to tell apart run together into a bar. */
  double gap = MAX (chart->interval_ms * per_ms, MIN_TRY_GAP);
  double first = chart->first_try_ms * per_ms;

  cairo_move_to (cr, LEFT, LOCUSTS_Y);
  cairo_rel_line_to (cr, length, 0);
  pb_stroke (cr, theme->grid, 1, 0.12);

  for (int i = 0; first + i * gap <= length; i++)
    pb_path_circle (cr, (PbPoint){ LEFT + first + i * gap, LOCUSTS_Y }, 0.32);
  pb_fill (cr, theme->good, 1);

  draw_text (cr, chart, (PbPoint){ LEFT + length / 2, CAPTION_Y }, theme->ink,
             _ ("Locusts after %d closures: a try every %g s, the earliest at %g s"),
             FARMIX_SEALS_FOR_LOCUSTS, chart->interval_ms / 1000.0, chart->first_try_ms / 1000.0);
}

static void
draw_chart (cairo_t *cr, gconstpointer key)
{
  const Chart *chart = key;
  const PbTheme *theme = pb_theme_get (chart->dark);

  cairo_save (cr);
  cairo_scale (cr, chart->unit, chart->unit);
  pb_path_rounded (cr, (PbRect){ 0, 0, WIDTH, HEIGHT }, 0.6);
  pb_fill (cr, theme->board, 1);

  for (int phase = 0; phase < N_PHASES; phase++)
    draw_phase (cr, chart, phase);
  draw_locusts (cr, chart);
  draw_lane_icon (cr, FARMIX_FIGURE_BEAR, BEARS_Y);
  draw_lane_icon (cr, FARMIX_FIGURE_LOCUST, LOCUSTS_Y);

  cairo_translate (cr, LEFT / 2, AXIS_Y);
  cairo_scale (cr, 1.5, 1.5);
  pb_draw_common_icon (cr, theme, "clock");
  cairo_restore (cr);
}

void
farmix_timeline_draw (cairo_t *cr, const PbScene *scene, const FarmixState *preview)
{
  const FarmixLevel *level = pb_level_get_body (scene->level);
  const FarmixConfig *config = &level->config;
  PbRect bounds = farmix_timeline_get_bounds (level->field);
  double unit = bounds.width / WIDTH;
  Chart chart = {
    .unit = unit,
    .text_size = CLAMP (13 / (scene->cell_px * unit), 0.7, 1.1),
    .speeds = { config->bear_speeds[0], config->bear_speeds[1], config->bear_speeds[2] },
    .bears = preview->n_bears,
    .extra_bears = config->extra_bears,
    .timer_ms = config->timer_ms,
    .first_try_ms = (int) preview->locust_try_ms,
    .interval_ms = config->locust_interval_ms,
    .dark = scene->theme->dark,
  };

  pb_layer_draw (cr, (PbPoint){ bounds.x, bounds.y }, (PbRect){ 0, 0, bounds.width, bounds.height },
                 draw_chart, &chart, sizeof chart);
}
