#include "thuai6-figures.h"

#include "pb-draw-text.h"
#include "pb-layer.h"

#include <math.h>

#define N_TURNS 32
#define SMALLEST_PX 22
#define SKIN 0xffdcb8

PbColor
thuai6_figures_color (int seat)
{
  static const PbColor colors[THUAI6_N_SEATS] = { 0x2f7fe8, 0x12a06a, 0xf08a1c, 0xd957b4,
                                                  0xd0202c };

  return colors[seat];
}

Thuai6Figure
thuai6_figures_get (int seat, Thuai6Occupation occupation)
{
  return (Thuai6Figure){ .seat = seat, .occupation = (int) occupation, .turn = N_TURNS / 4 };
}

void
thuai6_figures_turn (Thuai6Figure *figure, Thuai6Vector facing)
{
  figure->turn = (int) lround (atan2 (facing.x, facing.y) * N_TURNS / (2 * G_PI));
}

static double
get_angle (const Thuai6Figure *figure)
{
  return figure->turn * 2 * G_PI / N_TURNS;
}

static void
draw_eyes (cairo_t *cr, PbPoint gaze, PbColor color)
{
  for (int side = -1; side <= 1; side += 2)
    pb_path_circle (cr, (PbPoint){ gaze.x + 0.11 * side, gaze.y }, 0.042);
  pb_fill (cr, color, 1);
}

static void
draw_smile (cairo_t *cr, PbPoint gaze)
{
  cairo_arc (cr, gaze.x, gaze.y + 0.06, 0.09, 0.2 * G_PI, 0.8 * G_PI);
  pb_stroke (cr, THUAI6_OUTLINE, 1, 0.03);
}

static void
draw_head (cairo_t *cr, PbColor color)
{
  pb_path_circle (cr, (PbPoint){ 0, -0.02 }, 0.29);
  thuai6_art_fill (cr, color);
}

static void
draw_hair (cairo_t *cr, PbColor color)
{
  cairo_arc (cr, 0, -0.02, 0.3, 1.12 * G_PI, 1.88 * G_PI);
  cairo_close_path (cr);
  thuai6_art_fill (cr, color);
}

static void
draw_teacher (cairo_t *cr, PbPoint gaze)
{
  pb_path_circle (cr, (PbPoint){ 0, -0.36 }, 0.11);
  thuai6_art_fill (cr, 0xd5d5dc);
  draw_head (cr, SKIN);
  draw_hair (cr, 0xd5d5dc);
  for (int side = -1; side <= 1; side += 2)
    pb_path_circle (cr, (PbPoint){ gaze.x + 0.11 * side, gaze.y }, 0.1);
  pb_fill_preserve (cr, PB_WHITE, 1);
  pb_stroke (cr, THUAI6_OUTLINE, 1, 0.035);
  draw_eyes (cr, gaze, THUAI6_OUTLINE);
}

static void
draw_athlete (cairo_t *cr, PbPoint gaze)
{
  THUAI6_PATH (cr, { -0.26, -0.15 }, { -0.28, -0.42 }, { -0.12, -0.33 }, { 0, -0.49 },
               { 0.12, -0.33 }, { 0.28, -0.42 }, { 0.26, -0.15 });
  thuai6_art_fill (cr, 0x6b4226);
  draw_head (cr, 0xe8b584);
  draw_hair (cr, 0x6b4226);
  THUAI6_PATH (cr, { -0.28, -0.16 }, { -0.47, -0.22 }, { -0.43, -0.02 });
  pb_path_rounded (cr, (PbRect){ -0.31, -0.21, 0.62, 0.12 }, 0.04);
  thuai6_art_fill (cr, PB_WHITE);
  draw_eyes (cr, gaze, THUAI6_OUTLINE);
  draw_smile (cr, gaze);
}

static void
draw_straight_a (cairo_t *cr, PbPoint gaze)
{
  draw_head (cr, SKIN);
  draw_hair (cr, 0x2c3150);
  THUAI6_PATH (cr, { -0.46, -0.31 }, { 0, -0.48 }, { 0.46, -0.31 }, { 0, -0.15 });
  thuai6_art_fill (cr, 0x454d7d);
  cairo_move_to (cr, 0, -0.32);
  cairo_line_to (cr, -0.35, -0.26);
  cairo_line_to (cr, -0.35, -0.06);
  pb_stroke (cr, THUAI6_GOLD, 1, 0.05);
  draw_eyes (cr, gaze, THUAI6_OUTLINE);
  draw_smile (cr, gaze);
}

static void
draw_sunshine (cairo_t *cr, PbPoint gaze)
{
  pb_path_star (cr, (PbPoint){ 0, -0.05 }, 11, 0.44, 0.3);
  thuai6_art_fill (cr, THUAI6_GOLD);
  draw_head (cr, 0xffe9a8);
  draw_eyes (cr, gaze, THUAI6_OUTLINE);
  draw_smile (cr, gaze);
}

/* Every tricker has them. */
static void
draw_horns (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    THUAI6_PATH (cr, { 0.08 * side, -0.27 }, { 0.39 * side, -0.49 }, { 0.3 * side, -0.08 });
  thuai6_art_fill (cr, 0xff5a4f);
}

static void
draw_glare (cairo_t *cr, PbPoint gaze, PbColor color)
{
  for (int side = -1; side <= 1; side += 2)
    THUAI6_PATH (cr, { gaze.x + 0.03 * side, gaze.y + 0.02 },
                 { gaze.x + 0.19 * side, gaze.y - 0.08 }, { gaze.x + 0.15 * side, gaze.y + 0.05 });
  pb_fill (cr, color, 1);
}

static void
draw_assassin (cairo_t *cr, PbPoint gaze)
{
  draw_head (cr, 0x34303f);
  pb_path_rounded (cr, (PbRect){ gaze.x * 0.6 - 0.23, gaze.y - 0.11, 0.46, 0.19 }, 0.08);
  pb_fill (cr, SKIN, 1);
  draw_glare (cr, gaze, THUAI6_OUTLINE);
}

static void
draw_klee (cairo_t *cr, PbPoint gaze)
{
  for (int side = -1; side <= 1; side += 2)
    pb_path_circle (cr, (PbPoint){ 0.32 * side, 0.08 }, 0.11);
  thuai6_art_fill (cr, 0xf7e3a0);
  draw_head (cr, SKIN);
  draw_hair (cr, 0xb3202a);
  pb_path_star (cr, (PbPoint){ 0, -0.34 }, 6, 0.15, 0.06);
  thuai6_art_fill (cr, THUAI6_GOLD);
  draw_glare (cr, gaze, 0x8a1018);
  draw_smile (cr, gaze);
}

static void
draw_noisy (cairo_t *cr, PbPoint gaze)
{
  draw_head (cr, 0xb78ae8);
  cairo_arc (cr, 0, -0.02, 0.31, G_PI, 0);
  pb_stroke (cr, THUAI6_OUTLINE, 1, 0.07);
  for (int side = -1; side <= 1; side += 2)
    pb_path_rounded (cr, (PbRect){ 0.32 * side - 0.07, -0.13, 0.14, 0.26 }, 0.06);
  thuai6_art_fill (cr, THUAI6_GOLD);
  draw_glare (cr, (PbPoint){ gaze.x, gaze.y - 0.07 }, THUAI6_OUTLINE);
  pb_path_circle (cr, (PbPoint){ gaze.x, gaze.y + 0.1 }, 0.095);
  pb_fill (cr, 0x5c0f1c, 1);
}

static void
draw_person (cairo_t *cr, const Thuai6Figure *figure)
{
  static void (*const heads[]) (cairo_t *, PbPoint) = {
    [THUAI6_TEACHER] = draw_teacher,       [THUAI6_ATHLETE] = draw_athlete,
    [THUAI6_STRAIGHT_A] = draw_straight_a, [THUAI6_SUNSHINE] = draw_sunshine,
    [THUAI6_ASSASSIN] = draw_assassin,     [THUAI6_KLEE] = draw_klee,
    [THUAI6_NOISY] = draw_noisy,
  };
  double angle = get_angle (figure);

  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.44);
  pb_fill (cr, PB_WHITE, 0.9);
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.4);
  thuai6_art_fill (cr, thuai6_figures_color (figure->seat));

  cairo_save (cr);
  if (figure->is_down)
    cairo_rotate (cr, -0.9);
  if (figure->seat == THUAI6_TRICKER)
    draw_horns (cr);
  heads[figure->occupation](cr, (PbPoint){ 0.07 * cos (angle), 0.04 * sin (angle) });
  cairo_restore (cr);

  if (figure->is_down)
    {
      pb_path_rounded (cr, (PbRect){ -0.36, 0.04, 0.3, 0.44 }, 0.05);
      thuai6_art_fill (cr, THUAI6_OUTLINE);
      cairo_rectangle (cr, -0.32, 0.09, 0.22, 0.31);
      pb_fill (cr, 0x8ef0ff, 1);
    }
}

void
thuai6_figures_draw (cairo_t *cr, const Thuai6Figure *figure)
{
  const char number[] = { (char) ('0' + figure->seat), '\0' };

  draw_person (cr, figure);
  if (figure->seat == THUAI6_TRICKER)
    return;

  pb_path_circle (cr, (PbPoint){ 0.29, 0.29 }, 0.2);
  thuai6_art_fill (cr, pb_color_mix (thuai6_figures_color (figure->seat), PB_BLACK, 0.3));
  pb_set_color (cr, PB_WHITE, 1);
  pb_draw_text (cr, number, (PbPoint){ 0.29, 0.29 }, 0.38);
}

static void
draw_with_pointer (cairo_t *cr, gconstpointer key)
{
  const Thuai6Figure *figure = key;

  if (figure->is_faint)
    cairo_push_group (cr);

  if (!figure->is_down)
    {
      cairo_save (cr);
      cairo_rotate (cr, get_angle (figure));
      THUAI6_PATH (cr, { 0.36, -0.2 }, { 0.64, 0 }, { 0.36, 0.2 });
      thuai6_art_fill (cr, thuai6_figures_color (figure->seat));
      cairo_restore (cr);
    }
  thuai6_figures_draw (cr, figure);

  if (figure->is_faint)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 0.4);
    }
}

double
thuai6_figures_get_scale (const PbScene *scene)
{
  return CLAMP (SMALLEST_PX / scene->cell_px, 1, 2);
}

void
thuai6_figures_place (cairo_t *cr, const PbScene *scene, const Thuai6Figure *figure, PbPoint at)
{
  double scale = thuai6_figures_get_scale (scene);

  pb_save_at (cr, at, scale);
  if (scene->purpose == PB_PURPOSE_THUMBNAIL)
    draw_with_pointer (cr, figure);
  else
    pb_layer_draw (cr, (PbPoint){ 0, 0 }, (PbRect){ -0.7, -0.7, 1.4, 1.4 }, draw_with_pointer,
                   figure, sizeof *figure);
  cairo_restore (cr);
}
