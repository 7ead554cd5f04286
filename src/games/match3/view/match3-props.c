#include "match3-props.h"

#include "pb-draw-text.h"

#include <math.h>

#define ORIGIN ((PbPoint){ 0, 0 })
#define CREAM 0xfffaf0
#define DEEP_JELLY 0x1846c8
#define IRON 0x66707e

static void
path_square (cairo_t *cr, double reach, double radius)
{
  pb_path_rounded (cr, (PbRect){ -reach, -reach, 2 * reach, 2 * reach }, radius);
}

/* A badge, for a count that a picture cannot show. */
static void
draw_number (cairo_t *cr, int number, PbPoint centre, double radius, PbColor color)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  pb_draw_badge (cr, text, centre, radius, color);
}

/* A rim for each layer. A tile hides all but two, so thicker jelly is deeper and has its number. */
void
match3_draw_jelly (cairo_t *cr, const PbTheme *theme, int n_layers)
{
  PbColor color = pb_color_mix (MATCH3_JELLY_COLOR, DEEP_JELLY, MAX (0, n_layers - 2) / 3.0);
  PbColor rim = pb_color_mix (color, theme->dark ? PB_WHITE : 0x0a4a8c, 0.35);

  for (int i = 0; i < MIN (n_layers, 3); i++)
    {
      path_square (cr, 0.47 - 0.075 * i, 0.17 - 0.04 * i);
      pb_fill_preserve (cr, color, i == 2 ? 0.1 : theme->dark ? 0.26 : 0.32);
      pb_stroke (cr, rim, 0.9, n_layers > 1 ? 0.035 : 0.025);
    }

  if (n_layers > 2)
    {
      draw_number (cr, n_layers, (PbPoint){ -0.32, -0.32 }, 0.145, 0x0a4a8c);
      return;
    }

  cairo_arc (cr, -0.22, -0.22, n_layers > 1 ? 0.11 : 0.17, G_PI, 1.5 * G_PI);
  pb_stroke (cr, PB_WHITE, 0.85, 0.04);
}

static void
draw_brace (cairo_t *cr, PbColor wood, int slope)
{
  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, -0.28, 0.28 * slope);
      cairo_line_to (cr, 0.28, -0.28 * slope);
      pb_stroke (cr, pb_color_mix (wood, pass == 0 ? PB_BLACK : PB_WHITE, pass == 0 ? 0.4 : 0.15),
                 1, pass == 0 ? 0.15 : 0.1);
    }
}

/* Iron bands across the middle, and for the strongest crate also down it and all around. */
static void
draw_bands (cairo_t *cr, gboolean is_strongest)
{
  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, -0.36, 0);
      cairo_line_to (cr, 0.36, 0);
      if (is_strongest)
        {
          cairo_move_to (cr, 0, -0.36);
          cairo_line_to (cr, 0, 0.36);
          path_square (cr, 0.36, 0.01);
        }
      pb_stroke (cr, pass == 0 ? pb_color_mix (IRON, PB_BLACK, 0.55) : IRON, 1,
                 pass == 0 ? 0.16 : 0.11);
    }
}

/* Cracked planks, then one brace, then two and steel corners, then iron bands and a number. */
void
match3_draw_crate (cairo_t *cr, int n_points)
{
  PbColor wood = pb_color_mix (0xe2b070, 0x8a5426, (MIN (n_points, 3) - 1) / 2.0);
  PbColor seam = pb_color_mix (wood, PB_BLACK, 0.45);

  path_square (cr, 0.42, 0.06);
  pb_fill_glossy (cr, wood);
  path_square (cr, 0.31, 0.01);
  pb_fill (cr, PB_BLACK, 0.13);
  path_square (cr, 0.31, 0.01);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, -0.31, 0.105 * side);
      cairo_rel_line_to (cr, 0.62, 0);
    }
  pb_stroke (cr, seam, 0.8, 0.025);

  for (int i = 1; i < MIN (n_points, 3); i++)
    draw_brace (cr, wood, i == 1 ? 1 : -1);

  if (n_points > 3)
    draw_bands (cr, n_points > 4);

  if (n_points == 1)
    {
      cairo_move_to (cr, 0.12, -0.41);
      cairo_line_to (cr, 0, -0.2);
      cairo_line_to (cr, 0.11, -0.06);
      cairo_line_to (cr, -0.04, 0.16);
      pb_stroke (cr, seam, 1, 0.04);
    }

  for (int i = 0; i < 4; i++)
    {
      PbPoint corner = { i % 2 == 0 ? -0.35 : 0.35, i < 2 ? -0.35 : 0.35 };

      if (n_points >= 3)
        {
          pb_path_rounded (cr, (PbRect){ corner.x - 0.09, corner.y - 0.09, 0.18, 0.18 }, 0.04);
          pb_fill_glossy (cr, 0xb4bcc8);
        }
      pb_path_circle (cr, corner, 0.024);
      pb_fill (cr, seam, 1);
    }

  if (n_points > 3)
    draw_number (cr, n_points, ORIGIN, 0.18, seam);
}

/* A boulder, with a lit face and a shaded one. */
void
match3_draw_stone (cairo_t *cr)
{
  static const PbPoint outline[] = {
    { -0.45, 0.27 }, { -0.44, -0.1 }, { -0.26, -0.38 }, { 0.1, -0.45 },  { 0.37, -0.3 },
    { 0.46, 0.06 },  { 0.41, 0.34 },  { 0.22, 0.44 },   { -0.29, 0.43 },
  };
  static const PbPoint lit[] = {
    { -0.41, -0.09 }, { -0.24, -0.35 }, { 0.09, -0.42 }, { 0.16, -0.17 }, { -0.14, -0.03 },
  };
  static const PbPoint shaded[] = {
    { 0.16, -0.17 }, { 0.37, -0.3 }, { 0.46, 0.06 }, { 0.41, 0.34 }, { 0.22, 0.44 }, { 0.22, 0.15 },
  };

  pb_path_polygon (cr, outline, G_N_ELEMENTS (outline));
  pb_fill_glossy (cr, 0x85868c);
  pb_path_polygon (cr, lit, G_N_ELEMENTS (lit));
  pb_fill (cr, PB_WHITE, 0.28);
  pb_path_polygon (cr, shaded, G_N_ELEMENTS (shaded));
  pb_fill (cr, PB_BLACK, 0.2);

  cairo_move_to (cr, -0.14, -0.03);
  cairo_line_to (cr, -0.19, 0.22);
  cairo_line_to (cr, -0.29, 0.41);
  cairo_move_to (cr, -0.19, 0.22);
  cairo_line_to (cr, 0.22, 0.15);
  pb_stroke (cr, PB_BLACK, 0.25, 0.025);
}

static void
draw_spark (cairo_t *cr, PbPoint centre, double radius)
{
  pb_path_star (cr, centre, 7, radius, 0.45 * radius);
  pb_fill_preserve (cr, MATCH3_FIRE_COLOR, 1);
  pb_stroke (cr, 0xb03a00, 1, 0.015);
  pb_path_circle (cr, centre, 0.35 * radius);
  pb_fill (cr, 0xfff07a, 1);
}

/* A cord that winds up from @start to @end, and burns there. */
static void
draw_cord (cairo_t *cr, PbPoint start, PbPoint end, double spark_radius)
{
  double length = start.y - end.y;

  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, start.x, start.y);
      cairo_curve_to (cr, start.x - 0.1, start.y - 0.6 * length, end.x + 0.14, end.y + 0.3 * length,
                      end.x, end.y);
      pb_stroke (cr, pass == 0 ? 0x4a3418 : 0xe8d2a0, 1, pass == 0 ? 0.085 : 0.045);
    }
  draw_spark (cr, end, spark_radius);
}

/* As it runs down, the cord shortens and the spark grows. In the end its charge is about to burst.
 * The cord leans away from the upper left corner, where thick jelly has its number. */
void
match3_draw_fuse (cairo_t *cr, int n_moves)
{
  PbPoint charge = { -0.25, 0.2 };

  if (n_moves > MATCH3_SHORT_FUSE)
    {
      draw_cord (cr, charge, (PbPoint){ -0.08, -0.24 }, 0.1);
      draw_number (cr, n_moves, charge, 0.19, 0x30303c);
    }
  else if (n_moves > MATCH3_URGENT_FUSE)
    {
      draw_cord (cr, charge, (PbPoint){ -0.1, -0.14 }, 0.14);
      draw_number (cr, n_moves, charge, 0.2, 0xb84a00);
    }
  else
    {
      pb_path_star (cr, charge, 12, 0.32, 0.23);
      pb_fill_preserve (cr, MATCH3_STAR_COLOR, 1);
      pb_stroke (cr, 0xc01c28, 1, 0.02);
      draw_cord (cr, charge, (PbPoint){ -0.14, -0.06 }, 0.18);
      draw_number (cr, n_moves, charge, 0.2, 0xc01c28);
    }
}

void
match3_draw_fuse_icon (cairo_t *cr)
{
  cairo_save (cr);
  cairo_rotate (cr, 0.7);
  draw_cord (cr, (PbPoint){ 0, 0.1 }, (PbPoint){ -0.06, -0.34 }, 0.2);
  pb_path_circle (cr, (PbPoint){ 0, 0.2 }, 0.28);
  pb_fill_preserve (cr, 0x30303c, 1);
  pb_stroke (cr, 0xc5ccd6, 1, 0.04);
  cairo_restore (cr);
}

void
match3_draw_empty_start (cairo_t *cr, const PbTheme *theme)
{
  pb_path_circle (cr, ORIGIN, 0.27);
  pb_fill_preserve (cr, PB_BLACK, theme->dark ? 0.3 : 0.07);
  cairo_move_to (cr, -0.19, 0.19);
  cairo_line_to (cr, 0.19, -0.19);
  pb_stroke (cr, theme->ink, 0.4, 0.04);
}

void
match3_draw_vine (cairo_t *cr)
{
  PbColor shade = pb_color_mix (MATCH3_VINE_COLOR, PB_BLACK, 0.5);

  path_square (cr, 0.42, 0.2);
  pb_fill_glossy (cr, shade);

  for (int i = 0; i < 4; i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, i * G_PI_2);
      cairo_move_to (cr, 0.1, -0.14);
      cairo_curve_to (cr, 0.04, -0.42, 0.26, -0.46, 0.44, -0.44);
      cairo_curve_to (cr, 0.46, -0.24, 0.38, -0.06, 0.1, -0.14);
      pb_fill_glossy (cr, MATCH3_VINE_COLOR);
      cairo_move_to (cr, 0.1, -0.14);
      cairo_line_to (cr, 0.33, -0.34);
      pb_stroke (cr, shade, 0.8, 0.025);
      cairo_restore (cr);
    }

  for (int i = 0; i <= 28; i++)
    cairo_line_to (cr, (0.02 + 0.0075 * i) * cos (0.4 * i), (0.02 + 0.0075 * i) * sin (0.4 * i));
  pb_stroke (cr, 0xb8e86a, 1, 0.055);
}

void
match3_draw_acorn (cairo_t *cr)
{
  cairo_save (cr);
  cairo_rotate (cr, 0.3);
  cairo_move_to (cr, -0.24, -0.08);
  cairo_curve_to (cr, -0.28, 0.2, -0.14, 0.33, 0, 0.41);
  cairo_curve_to (cr, 0.14, 0.33, 0.28, 0.2, 0.24, -0.08);
  cairo_close_path (cr);
  pb_fill_glossy (cr, 0xd08a3c);
  cairo_move_to (cr, -0.15, 0.05);
  cairo_curve_to (cr, -0.15, 0.13, -0.12, 0.2, -0.07, 0.25);
  pb_stroke (cr, PB_WHITE, 0.65, 0.04);

  pb_path_rounded (cr, (PbRect){ -0.04, -0.43, 0.08, 0.18 }, 0.03);
  pb_fill_glossy (cr, 0x80532c);
  cairo_move_to (cr, -0.31, -0.05);
  cairo_curve_to (cr, -0.34, -0.39, 0.34, -0.39, 0.31, -0.05);
  cairo_curve_to (cr, 0.15, 0, -0.15, 0, -0.31, -0.05);
  pb_fill_glossy (cr, 0x80532c);
  for (int i = -2; i <= 2; i++)
    {
      cairo_move_to (cr, 0.09 * i - 0.03, -0.2);
      cairo_rel_line_to (cr, 0.06, 0.11);
    }
  pb_stroke (cr, 0xdcb888, 0.7, 0.025);
  cairo_restore (cr);
}

/* A cage, open enough to show the tile, with a padlock on it. */
void
match3_draw_lock (cairo_t *cr)
{
  PbColor edge = pb_color_mix (MATCH3_STEEL_COLOR, PB_BLACK, 0.55);

  for (int pass = 0; pass < 2; pass++)
    {
      path_square (cr, 0.42, 0.1);
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_move_to (cr, 0.16 * side, -0.42);
          cairo_rel_line_to (cr, 0, 0.84);
        }
      pb_stroke (cr, pass == 0 ? edge : 0xc5ccd6, 1, pass == 0 ? 0.06 : 0.028);
    }

  cairo_arc (cr, 0.28, 0.19, 0.085, G_PI - 0.5, 0.5);
  pb_stroke (cr, edge, 1, 0.055);
  pb_path_rounded (cr, (PbRect){ 0.13, 0.21, 0.3, 0.24 }, 0.05);
  pb_fill_glossy (cr, 0xe8b530);
  cairo_move_to (cr, 0.28, 0.3);
  cairo_rel_line_to (cr, 0, 0.06);
  pb_stroke (cr, edge, 1, 0.05);
}

void
match3_draw_hole (cairo_t *cr, const PbTheme *theme, double alpha)
{
  cairo_save (cr);
  cairo_set_dash (cr, (double[]){ 0.06, 0.11 }, 2, 0);
  path_square (cr, 0.3, 0.1);
  pb_stroke (cr, theme->ink, alpha, 0.04);
  cairo_restore (cr);
}

static void
draw_plate (cairo_t *cr, PbPoint centre, double radius, PbColor color)
{
  pb_path_circle (cr, centre, radius);
  pb_fill_preserve (cr, CREAM, 1);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.35), 1, 0.03);
}

static void
draw_double_arrow (cairo_t *cr, PbColor color, double angle)
{
  static const PbPoint half[] = {
    { 0.22, -0.16 }, { 0.22, -0.3 }, { 0.49, 0 }, { 0.22, 0.3 }, { 0.22, 0.16 }
  };

  cairo_save (cr);
  cairo_rotate (cr, angle);
  for (int side = 1; side >= -1; side -= 2)
    for (guint i = 0; i < G_N_ELEMENTS (half); i++)
      cairo_line_to (cr, half[i].x * side, half[i].y * side);
  cairo_close_path (cr);
  cairo_restore (cr);
  pb_fill_glossy (cr, color);
  draw_plate (cr, ORIGIN, 0.25, color);
}

static void
draw_bomb (cairo_t *cr, PbColor color)
{
  cairo_move_to (cr, 0.2, -0.2);
  cairo_line_to (cr, 0.29, -0.29);
  pb_stroke (cr, 0x6a6a78, 1, 0.18);
  pb_path_circle (cr, ORIGIN, 0.39);
  pb_fill_glossy (cr, pb_color_mix (0x30303c, color, 0.2));
  pb_path_circle (cr, ORIGIN, 0.39);
  pb_stroke (cr, color, 1, 0.035);
  draw_plate (cr, ORIGIN, 0.25, color);

  pb_path_star (cr, (PbPoint){ 0.36, -0.36 }, 6, 0.14, 0.06);
  pb_fill (cr, 0xff8a1e, 1);
  pb_path_circle (cr, (PbPoint){ 0.36, -0.36 }, 0.045);
  pb_fill (cr, 0xfff07a, 1);
}

static void
draw_rainbow (cairo_t *cr, PbColor color)
{
  static const PbColor rays[] = { 0xe03c3c, 0xf6821e, 0xf6c80e, 0x4cbb3c,
                                  0x10a89e, 0x2f7fe8, 0x8e54d8, 0xf575b4 };

  for (guint i = 0; i < G_N_ELEMENTS (rays); i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, i * G_PI_4);
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, -0.135, -0.32);
      cairo_line_to (cr, 0, -0.48);
      cairo_line_to (cr, 0.135, -0.32);
      cairo_close_path (cr);
      cairo_restore (cr);
      pb_fill_glossy (cr, rays[i]);
    }
  draw_plate (cr, ORIGIN, 0.25, color);
}

double
match3_draw_special (cairo_t *cr, Match3Thing special, PbColor color)
{
  if (special == MATCH3_BOMB)
    draw_bomb (cr, color);
  else if (special == MATCH3_COLOR_CLEARER)
    draw_rainbow (cr, color);
  else
    draw_double_arrow (cr, color, special == MATCH3_ROW_CLEARER ? 0 : G_PI_2);
  return 0.52;
}
