#include "farmix-effects.h"

#include "pb-draw-text.h"
#include "pb-layer.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define DUST_MS 600
#define DUST 0xfff3d6
#define SPRAY 0xc9a7f5
#define GOLD 0xffe14d
#define ALARM 0xff7a6b
#define ALPHA_STEPS 5

typedef struct
{
  double size;
  PbColor color;
  int alpha_step;
  char text[128];
} Label;

static void
draw_label (cairo_t *cr, gconstpointer key)
{
  const Label *label = key;

  pb_draw_shout (cr, label->text, (PbPoint){ 0, 0 }, label->size, label->color,
                 (double) label->alpha_step / ALPHA_STEPS);
}

void
farmix_draw_label (cairo_t *cr,
                   const char *text,
                   PbPoint centre,
                   double size,
                   PbColor color,
                   double alpha)
{
  Label label = { size, color, (int) ceil (alpha * ALPHA_STEPS), "" };
  double reach;

  g_utf8_strncpy (label.text, text, sizeof label.text / 4 - 1);
  reach = size * (0.3 + 0.5 * (double) g_utf8_strlen (label.text, -1));
  pb_layer_draw (cr, centre, (PbRect){ -reach, -size, 2 * reach, 2 * size }, draw_label, &label,
                 sizeof label);
}

/* A ring of @n_puffs that spreads to @reach and thins out. */
static void
draw_dust (cairo_t *cr, PbPoint centre, double progress, double reach, int n_puffs, PbColor color)
{
  double spread = reach * sqrt (progress);

  if (progress >= 1)
    return;

  for (int i = 0; i < n_puffs; i++)
    {
      double angle = centre.x + 2 * centre.y + 2 * G_PI * i / n_puffs;

      pb_path_circle (cr,
                      (PbPoint){ centre.x + spread * cos (angle),
                                 centre.y + spread * sin (angle) - 0.3 * progress },
                      reach * (0.3 + 0.08 * (i % 3)) * (1 - 0.5 * progress));
    }
  pb_fill (cr, color, 0.9 * (1 - progress * progress));
}

/* It rises from @centre, but stays on the field. */
static void
draw_pop_up (cairo_t *cr,
             const PbScene *scene,
             const char *text,
             PbPoint centre,
             double age_ms,
             PbColor color)
{
  const FarmixField *field = ((const FarmixLevel *) pb_level_get_body (scene->level))->field;
  double size = MIN (MAX (1.1, 16 / scene->cell_px), field->width / 8.0);
  double margin = MIN (0.33 * size * (double) g_utf8_strlen (text, -1), field->width / 2.0);
  double rise = 1.2 * sqrt (pb_progress (age_ms, 0, PB_EFFECT_MS));

  centre.x = CLAMP (centre.x, margin, field->width - margin);
  centre.y = MAX (centre.y - 1.4, 1.2 + size / 2) - rise;
  farmix_draw_label (cr, text, centre, size, color,
                     1 - pb_progress (age_ms, PB_EFFECT_MS * 0.7, PB_EFFECT_MS * 0.3));
}

/* Dust rises along the last of the trail. */
static void
draw_closing (cairo_t *cr, const PbMoment *moment, const PbEvent *closed, double progress)
{
  for (const PbEvent *event = moment->events; event < closed; event++)
    if (event->type == FARMIX_EVENT_STEP
        && closed->time_ms - event->time_ms < PB_EFFECT_MS - DUST_MS)
      draw_dust (cr, pb_cell_centre (event->cell), progress, 0.7, 3, DUST);
  draw_dust (cr, pb_cell_centre (closed->cell), progress, 1.4, 8, DUST);
}

static void
draw_event (cairo_t *cr, const PbScene *scene, const PbMoment *moment, const PbEvent *event)
{
  const FarmixLevel *level = pb_level_get_body (scene->level);
  double age_ms = MAX (moment->time_ms - (double) event->time_ms, 0);
  double progress = pb_progress (age_ms, 0, DUST_MS);
  PbPoint centre = pb_cell_centre (event->cell);
  gint64 score = 0;

  switch (event->type)
    {
    case FARMIX_EVENT_CLOSED:
      draw_closing (cr, moment, event, progress);
      score = (gint64) event->value * level->config.score_per_cell;
      break;
    case FARMIX_EVENT_SHEEP_CAUGHT:
      draw_dust (cr, centre, progress, 1, 7, PB_WHITE);
      score = event->value;
      break;
    case FARMIX_EVENT_DEATH:
      draw_dust (cr, centre, progress, 1.6, 9, ALARM);
      break;
    case FARMIX_EVENT_EATEN:
      draw_dust (cr, centre, progress, 0.6, 5, 0xf2cf73);
      break;
    case FARMIX_EVENT_BEAR_SPAWNED:
    case FARMIX_EVENT_LOCUST_SPAWNED:
    case FARMIX_EVENT_LOCUST_LEFT:
      draw_dust (cr, centre, progress, 1.2, 7, DUST);
      break;
    case FARMIX_EVENT_TIMEOUT:
      draw_pop_up (cr, scene, _ ("Timeout!"), (PbPoint){ level->field->width / 2.0, 4 }, age_ms,
                   ALARM);
      break;
    default:
      break;
    }

  if (score > 0)
    {
      char text[24];

      g_snprintf (text, sizeof text, "+%" G_GINT64_FORMAT, score);
      draw_pop_up (cr, scene, text, centre, age_ms,
                   event->type == FARMIX_EVENT_CLOSED ? GOLD : PB_WHITE);
    }
}

static void
draw_stars (cairo_t *cr, PbPoint centre, double age_ms)
{
  for (int star = 0; star < 3; star++)
    {
      double angle = age_ms / 140 + star * 2 * G_PI / 3;
      PbPoint at = { centre.x + 0.8 * cos (angle), centre.y - 1.45 + 0.25 * sin (angle) };

      pb_path_star (cr, at, 5, 0.28, 0.12);
      pb_fill_glossy (cr, GOLD);
    }
}

static void
draw_pesticide (cairo_t *cr, PbPoint centre, double age_ms)
{
  PbPoint can = { centre.x - 1.5, centre.y - 0.9 + 0.08 * sin (age_ms / 50) };

  for (int wave = 0; wave < 2; wave++)
    draw_dust (cr, centre, fmod (age_ms / DUST_MS + wave / 2.0, 1), 1.1 + 0.3 * wave, 7, SPRAY);

  cairo_save (cr);
  cairo_translate (cr, can.x, can.y);
  cairo_rotate (cr, 0.5);
  pb_path_rounded (cr, (PbRect){ -0.12, -0.66, 0.36, 0.24 }, 0.06);
  pb_fill_glossy (cr, 0xe6e9ef);
  pb_path_rounded (cr, (PbRect){ -0.3, -0.45, 0.6, 1.05 }, 0.15);
  pb_fill_glossy (cr, 0x8a3fd1);
  pb_path_circle (cr, (PbPoint){ 0, 0.08 }, 0.17);
  pb_fill (cr, GOLD, 1);
  cairo_restore (cr);
}

static void
draw_pause (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const FarmixState *state = (const FarmixState *) moment->state;
  const FarmixLevel *level = pb_level_get_body (scene->level);
  double age_ms = MAX (moment->time_ms - (double) state->pause_began_ms, 0);
  double half = level->config.wolf_size / 2.0;

  if (state->pause == FARMIX_PAUSE_DEATH || state->lives <= 0)
    draw_stars (cr, pb_cell_centre (state->player.cell), age_ms);
  else if (state->pause == FARMIX_PAUSE_BLINK)
    draw_pop_up (cr, scene, _ ("Trapped!"), pb_cell_centre (state->player.cell), age_ms, PB_WHITE);

  for (int i = 0; state->pause == FARMIX_PAUSE_PESTICIDE && i < state->n_locusts; i++)
    if (state->locusts[i].doomed)
      draw_pesticide (cr, pb_cell_centre (state->locusts[i].cell), age_ms);

  for (int i = 0; state->pause == FARMIX_PAUSE_CLEARING && i < state->n_wolves; i++)
    if (state->wolves[i].doomed)
      draw_dust (cr,
                 (PbPoint){ state->wolves[i].cell.col + half, state->wolves[i].cell.row + half },
                 fmod (2 * age_ms / FARMIX_CLEARING_MS, 1), half + 0.6, 9, DUST);
}

void
farmix_effects_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  draw_pause (cr, scene, moment);
  for (guint i = 0; i < moment->n_events; i++)
    if (moment->time_ms - (double) moment->events[i].time_ms < PB_EFFECT_MS)
      draw_event (cr, scene, moment, &moment->events[i]);
}
