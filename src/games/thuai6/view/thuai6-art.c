#include "thuai6-art.h"

#include "pb-draw-text.h"
#include "thuai6-figures.h"

#define WOOD 0xb9793c
#define PAPER 0xfffdf5
#define PIT 0x1d1a22

enum
{
  JOINED_RIGHT = 1 << 0,
  JOINED_DOWN = 1 << 1,
  JOINED_LEFT = 1 << 2,
  JOINED_UP = 1 << 3,
};

void
thuai6_art_fill (cairo_t *cr, PbColor color)
{
  pb_fill_preserve (cr, color, 1);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.55), 1, 0.04);
}

PbColor
thuai6_art_building_color (int building)
{
  static const PbColor colors[] = { 0xe8702a, 0x14a3a0, 0xc653b8 };

  return colors[building];
}

const char *
thuai6_art_building_name (int building)
{
  static const char *const names[] = { "3", "5", "6" };

  return names[building];
}

PbColor
thuai6_art_ground_color (const PbTheme *theme, gboolean is_odd)
{
  if (theme->dark)
    return is_odd ? 0x41424a : 0x45464f;
  return is_odd ? 0xf1ebdc : 0xf6f1e5;
}

static PbColor
wall_color (const PbTheme *theme)
{
  return theme->dark ? 0x8d96ad : 0x6c7489;
}

/* Only a side where the wall ends has an edge, so that neighbours read as one wall. */
static void
draw_wall (cairo_t *cr, const PbTheme *theme, guint joined)
{
  PbColor color = wall_color (theme);

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  pb_fill (cr, color, 1);

  if (!(joined & JOINED_UP))
    cairo_rectangle (cr, -0.5, -0.5, 1, 0.08);
  if (!(joined & JOINED_LEFT))
    cairo_rectangle (cr, -0.5, -0.5, 0.08, 1);
  pb_fill (cr, pb_color_mix (color, PB_WHITE, 0.25), 1);

  if (!(joined & JOINED_DOWN))
    cairo_rectangle (cr, -0.5, 0.26, 1, 0.24);
  if (!(joined & JOINED_RIGHT))
    cairo_rectangle (cr, 0.42, -0.5, 0.08, 1);
  pb_fill (cr, pb_color_mix (color, PB_BLACK, 0.32), 1);

  cairo_rectangle (cr, -0.5, -0.26, 1, 0.03);
  cairo_rectangle (cr, -0.5, 0.23, 1, 0.03);
  cairo_rectangle (cr, -0.265, -0.23, 0.03, 0.46);
  cairo_rectangle (cr, 0.235, -0.5, 0.03, 0.24);
  cairo_rectangle (cr, 0.235, 0.26, 0.03, 0.24);
  pb_fill (cr, PB_BLACK, 0.15);
}

static void
draw_grass (cairo_t *cr, const PbTheme *theme)
{
  static const PbPoint roots[] = { { -0.22, -0.02 }, { 0.24, 0.14 }, { -0.1, 0.44 } };

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  pb_fill (cr, theme->dark ? 0x376642 : 0xa9d889, 1);

  for (guint i = 0; i < G_N_ELEMENTS (roots); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, roots[i].x, roots[i].y);
      THUAI6_PATH (cr, { -0.1, 0 }, { -0.21, -0.29 }, { -0.05, -0.13 }, { 0.01, -0.41 },
                   { 0.06, -0.13 }, { 0.21, -0.31 }, { 0.1, 0 });
      cairo_restore (cr);
    }
  pb_fill (cr, theme->dark ? 0x5ca765 : 0x4a9a45, 1);
}

static void
draw_generator (cairo_t *cr, gboolean is_finished)
{
  cairo_rectangle (cr, -0.4, 0.2, 0.12, 0.26);
  cairo_rectangle (cr, 0.28, 0.2, 0.12, 0.26);
  thuai6_art_fill (cr, pb_color_mix (WOOD, PB_BLACK, 0.3));
  pb_path_rounded (cr, (PbRect){ -0.46, -0.44, 0.92, 0.74 }, 0.08);
  thuai6_art_fill (cr, is_finished ? THUAI6_GREEN : 0x3566c8);
  THUAI6_PATH (cr, { -0.33, -0.31 }, { 0, -0.26 }, { 0.33, -0.31 }, { 0.33, 0.14 }, { 0, 0.19 },
               { -0.33, 0.14 });
  thuai6_art_fill (cr, PAPER);

  if (is_finished)
    {
      cairo_move_to (cr, -0.18, -0.06);
      cairo_line_to (cr, -0.04, 0.08);
      cairo_line_to (cr, 0.2, -0.19);
      pb_stroke (cr, 0x14803f, 1, 0.11);
      return;
    }

  cairo_move_to (cr, 0, -0.26);
  cairo_line_to (cr, 0, 0.19);
  for (int line = 0; line < 3; line++)
    {
      cairo_move_to (cr, -0.26, -0.19 + 0.11 * line);
      cairo_rel_line_to (cr, 0.19, 0.025);
    }
  pb_stroke (cr, 0x4a6fb0, 1, 0.03);
  THUAI6_PATH (cr, { 0.1, 0.06 }, { 0.13, -0.08 }, { 0.35, -0.38 }, { 0.44, -0.31 },
               { 0.22, -0.01 });
  thuai6_art_fill (cr, THUAI6_RED);
}

static void
draw_way_out (cairo_t *cr)
{
  THUAI6_PATH (cr, { 0, -0.24 }, { 0.22, 0.03 }, { 0.08, 0.03 }, { 0.08, 0.28 }, { -0.08, 0.28 },
               { -0.08, 0.03 }, { -0.22, 0.03 });
  pb_fill (cr, PB_WHITE, 1);
}

static void
path_arch (cairo_t *cr, double radius)
{
  cairo_move_to (cr, -radius, 0.47);
  cairo_arc (cr, 0, 0, radius, G_PI, 0);
  cairo_line_to (cr, radius, 0.47);
  cairo_close_path (cr);
}

static void
draw_gate (cairo_t *cr, Thuai6Look look)
{
  path_arch (cr, 0.47);
  thuai6_art_fill (cr, 0xc8453c);
  path_arch (cr, 0.32);
  thuai6_art_fill (cr, look == THUAI6_LOOK_DONE ? THUAI6_GREEN : PIT);

  if (look == THUAI6_LOOK_DONE)
    {
      draw_way_out (cr);
      return;
    }

  for (int bar = -1; bar <= 1; bar++)
    {
      cairo_move_to (cr, 0.16 * bar, bar == 0 ? -0.29 : -0.24);
      cairo_line_to (cr, 0.16 * bar, 0.44);
    }
  cairo_move_to (cr, -0.29, 0.12);
  cairo_line_to (cr, 0.29, 0.12);
  pb_stroke (cr, look == THUAI6_LOOK_READY ? THUAI6_GOLD : THUAI6_STEEL, 1, 0.06);

  if (look == THUAI6_LOOK_READY)
    {
      pb_path_star (cr, (PbPoint){ 0, -0.29 }, 5, 0.19, 0.09);
      thuai6_art_fill (cr, THUAI6_GOLD);
    }
}

/* A mere site is flat, since one walks over it. */
static void
draw_hatch (cairo_t *cr, const PbTheme *theme, Thuai6Look look)
{
  static const double dashes[] = { 0.1, 0.13 };
  PbColor lid = look == THUAI6_LOOK_PLAIN
                  ? pb_color_mix (thuai6_art_ground_color (theme, FALSE), THUAI6_VIOLET, 0.45)
                  : THUAI6_VIOLET;

  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.44);
  if (look == THUAI6_LOOK_PLAIN)
    {
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      pb_stroke (cr, THUAI6_VIOLET, 1, 0.06);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  else
    thuai6_art_fill (cr, THUAI6_GOLD);

  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.34);
  thuai6_art_fill (cr, look == THUAI6_LOOK_DONE ? THUAI6_GREEN : lid);
  if (look == THUAI6_LOOK_DONE)
    {
      draw_way_out (cr);
      return;
    }

  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.16);
  cairo_move_to (cr, -0.23, 0);
  cairo_line_to (cr, 0.23, 0);
  cairo_move_to (cr, 0, -0.23);
  cairo_line_to (cr, 0, 0.23);
  pb_stroke (cr, PB_WHITE, 0.9, 0.05);
}

static void
turn_to_wall (cairo_t *cr, guint joined)
{
  int across = !!(joined & JOINED_LEFT) + !!(joined & JOINED_RIGHT);
  int down = !!(joined & JOINED_UP) + !!(joined & JOINED_DOWN);

  if (down > across)
    cairo_rotate (cr, G_PI_2);
}

static void
draw_window (cairo_t *cr, const PbTheme *theme, guint joined)
{
  turn_to_wall (cr, joined);
  cairo_rectangle (cr, -0.5, -0.36, 1, 0.72);
  pb_fill (cr, wall_color (theme), 1);
  cairo_rectangle (cr, -0.42, -0.28, 0.84, 0.56);
  pb_fill (cr, 0x6cc4f5, 1);

  cairo_move_to (cr, -0.3, 0.1);
  cairo_line_to (cr, -0.14, -0.14);
  cairo_move_to (cr, 0.13, 0.1);
  cairo_line_to (cr, 0.29, -0.14);
  pb_stroke (cr, PB_WHITE, 0.7, 0.04);
  cairo_rectangle (cr, -0.42, -0.28, 0.84, 0.56);
  cairo_move_to (cr, 0, -0.28);
  cairo_line_to (cr, 0, 0.28);
  pb_stroke (cr, PB_WHITE, 1, 0.06);
}

static void
draw_door (cairo_t *cr, int building, guint joined, gboolean is_locked)
{
  PbColor color = thuai6_art_building_color (building);

  cairo_save (cr);
  turn_to_wall (cr, joined);
  cairo_rectangle (cr, -0.5, -0.3, 1, 0.6);
  pb_fill (cr, color, 0.25);
  if (is_locked)
    cairo_rectangle (cr, -0.48, -0.42, 0.96, 0.84);
  else
    for (int side = -1; side <= 1; side += 2)
      THUAI6_PATH (cr, { 0.48 * side, -0.3 }, { 0.28 * side, -0.47 }, { 0.28 * side, 0.2 },
                   { 0.48 * side, 0.37 });
  thuai6_art_fill (cr, color);
  cairo_restore (cr);

  if (is_locked)
    {
      cairo_arc (cr, 0, -0.13, 0.16, G_PI, 0);
      pb_stroke (cr, THUAI6_OUTLINE, 1, 0.08);
      pb_path_rounded (cr, (PbRect){ -0.26, -0.13, 0.52, 0.46 }, 0.07);
      thuai6_art_fill (cr, THUAI6_GOLD);
    }
  else
    {
      pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.25);
      pb_fill (cr, PAPER, 1);
    }
  pb_set_color (cr, THUAI6_OUTLINE, 1);
  pb_draw_text (cr, thuai6_art_building_name (building), (PbPoint){ 0, is_locked ? 0.1 : 0 }, 0.5);
}

static void
draw_chest (cairo_t *cr, gboolean is_open)
{
  PbColor wood = pb_color_mix (WOOD, PB_BLACK, 0.2);

  if (is_open)
    {
      THUAI6_PATH (cr, { -0.36, -0.16 }, { -0.44, -0.45 }, { 0.44, -0.45 }, { 0.36, -0.16 });
      thuai6_art_fill (cr, pb_color_mix (wood, PB_BLACK, 0.25));
      THUAI6_PATH (cr, { -0.36, -0.16 }, { 0.36, -0.16 }, { 0.44, 0.08 }, { -0.44, 0.08 });
      thuai6_art_fill (cr, PIT);
      cairo_rectangle (cr, -0.44, 0.08, 0.88, 0.32);
      thuai6_art_fill (cr, wood);
      return;
    }

  cairo_move_to (cr, -0.44, 0.4);
  cairo_line_to (cr, -0.44, -0.1);
  cairo_curve_to (cr, -0.44, -0.48, 0.44, -0.48, 0.44, -0.1);
  cairo_line_to (cr, 0.44, 0.4);
  cairo_close_path (cr);
  thuai6_art_fill (cr, wood);
  cairo_rectangle (cr, -0.31, -0.3, 0.09, 0.68);
  cairo_rectangle (cr, 0.22, -0.3, 0.09, 0.68);
  cairo_rectangle (cr, -0.42, -0.06, 0.84, 0.07);
  pb_fill (cr, THUAI6_GOLD, 1);
  pb_path_rounded (cr, (PbRect){ -0.09, -0.11, 0.18, 0.25 }, 0.05);
  thuai6_art_fill (cr, THUAI6_GOLD);
}

static void
draw_pad (cairo_t *cr, int seat)
{
  pb_path_rounded (cr, (PbRect){ -0.46, -0.46, 0.92, 0.92 }, 0.2);
  pb_fill_preserve (cr, thuai6_figures_color (seat), 0.18);
  pb_stroke (cr, thuai6_figures_color (seat), 0.6, 0.05);
}

void
thuai6_art_draw_tile (cairo_t *cr, const PbTheme *theme, Thuai6Tile tile)
{
  gboolean is_done = tile.look == THUAI6_LOOK_DONE;

  cairo_save (cr);
  switch (tile.code)
    {
    case THUAI6_LAND:
      break;
    case THUAI6_WALL:
      draw_wall (cr, theme, tile.joined);
      break;
    case THUAI6_GRASS:
      draw_grass (cr, theme);
      break;
    case THUAI6_GENERATOR:
      draw_generator (cr, is_done);
      break;
    case THUAI6_GATE:
      draw_gate (cr, tile.look);
      break;
    case THUAI6_EXIT:
      draw_hatch (cr, theme, tile.look);
      break;
    case THUAI6_WINDOW:
      draw_window (cr, theme, tile.joined);
      break;
    case THUAI6_DOOR3:
    case THUAI6_DOOR5:
    case THUAI6_DOOR6:
      draw_door (cr, tile.code - THUAI6_DOOR3, tile.joined, is_done);
      break;
    case THUAI6_CHEST:
      draw_chest (cr, is_done);
      break;
    default:
      draw_pad (cr, tile.code - THUAI6_SPAWN);
      break;
    }
  cairo_restore (cr);
}
