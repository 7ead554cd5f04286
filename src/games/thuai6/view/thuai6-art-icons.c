#include "thuai6-art-icons.h"

#include "pb-draw-text.h"
#include "thuai6-figures.h"

#include <string.h>

/* Followed by a digit, or for a figure by two. */
#define PROP_PREFIX "prop-"
#define FIGURE_PREFIX "figure-"

static void
draw_key (cairo_t *cr, int building)
{
  PbColor color = thuai6_art_building_color (building);

  THUAI6_PATH (cr, { 0, -0.08 }, { 0.47, -0.08 }, { 0.47, 0.24 }, { 0.37, 0.24 }, { 0.37, 0.08 },
               { 0.3, 0.08 }, { 0.3, 0.2 }, { 0.2, 0.2 }, { 0.2, 0.08 }, { 0, 0.08 });
  thuai6_art_fill (cr, color);
  pb_path_circle (cr, (PbPoint){ -0.18, 0 }, 0.29);
  thuai6_art_fill (cr, color);
  pb_set_color (cr, PB_WHITE, 1);
  pb_draw_text (cr, thuai6_art_building_name (building), (PbPoint){ -0.18, 0 }, 0.5);
}

static void
draw_shoe (cairo_t *cr)
{
  cairo_move_to (cr, -0.26, -0.3);
  cairo_line_to (cr, 0.02, -0.3);
  cairo_curve_to (cr, 0.06, 0, 0.46, -0.06, 0.46, 0.2);
  cairo_line_to (cr, -0.26, 0.2);
  cairo_close_path (cr);
  pb_fill_glossy (cr, THUAI6_BLUE);
  pb_path_rounded (cr, (PbRect){ -0.28, 0.18, 0.76, 0.13 }, 0.05);
  thuai6_art_fill (cr, PB_WHITE);
  for (int line = 0; line < 3; line++)
    {
      cairo_move_to (cr, -0.47, -0.2 + 0.15 * line);
      cairo_rel_line_to (cr, 0.12, 0);
    }
  pb_stroke (cr, THUAI6_BLUE, 1, 0.06);
}

static void
draw_cross (cairo_t *cr, PbPoint centre, PbColor color)
{
  cairo_rectangle (cr, centre.x - 0.18, centre.y - 0.06, 0.36, 0.12);
  cairo_rectangle (cr, centre.x - 0.06, centre.y - 0.18, 0.12, 0.36);
  pb_fill (cr, color, 1);
}

static void
draw_extra_life (cairo_t *cr)
{
  pb_draw_common_icon (cr, pb_theme_get (FALSE), "heart");
  draw_cross (cr, (PbPoint){ 0, 0.04 }, PB_WHITE);
}

static void
draw_first_aid (cairo_t *cr)
{
  pb_path_rounded (cr, (PbRect){ -0.15, -0.36, 0.3, 0.2 }, 0.05);
  pb_stroke (cr, 0x8c8c94, 1, 0.07);
  pb_path_rounded (cr, (PbRect){ -0.42, -0.23, 0.84, 0.6 }, 0.09);
  thuai6_art_fill (cr, PB_WHITE);
  draw_cross (cr, (PbPoint){ 0, 0.07 }, THUAI6_GREEN);
}

static void
draw_shield (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.44);
  cairo_line_to (cr, 0.36, -0.3);
  cairo_curve_to (cr, 0.38, 0.1, 0.24, 0.32, 0, 0.45);
  cairo_curve_to (cr, -0.24, 0.32, -0.38, 0.1, -0.36, -0.3);
  cairo_close_path (cr);
  pb_fill_glossy (cr, 0x5b7fd6);
  THUAI6_PATH (cr, { 0, -0.3 }, { 0.13, -0.05 }, { 0, 0.3 }, { -0.13, -0.05 });
  pb_fill (cr, PB_WHITE, 0.9);
}

static void
draw_coffee (cairo_t *cr)
{
  pb_path_circle (cr, (PbPoint){ 0.26, 0.1 }, 0.15);
  for (int wisp = 0; wisp < 2; wisp++)
    {
      cairo_move_to (cr, -0.18 + 0.2 * wisp, -0.22);
      cairo_rel_curve_to (cr, -0.1, -0.1, 0.1, -0.12, 0, -0.22);
    }
  pb_stroke (cr, 0xb9793c, 1, 0.07);
  pb_path_rounded (cr, (PbRect){ -0.36, -0.13, 0.58, 0.53 }, 0.12);
  pb_fill_glossy (cr, 0xe0a04a);
  pb_path_rounded (cr, (PbRect){ -0.3, -0.08, 0.46, 0.11 }, 0.05);
  pb_fill (cr, 0x4a2a14, 1);
}

static void
draw_prop (cairo_t *cr, Thuai6Prop prop)
{
  static void (*const pictures[]) (cairo_t *) = {
    [THUAI6_PROP_SPEED] = draw_shoe,      [THUAI6_PROP_LIFE] = draw_extra_life,
    [THUAI6_PROP_HP] = draw_first_aid,    [THUAI6_PROP_SHIELD] = draw_shield,
    [THUAI6_PROP_RECOVERY] = draw_coffee,
  };

  if (prop == THUAI6_PROP_NONE)
    {
      pb_path_rounded (cr, (PbRect){ -0.36, -0.36, 0.72, 0.72 }, 0.16);
      pb_stroke (cr, 0x8c8c94, 0.6, 0.06);
    }
  else if (prop <= THUAI6_PROP_KEY6)
    draw_key (cr, (int) prop - THUAI6_PROP_KEY3);
  else
    pictures[prop](cr);
}

void
thuai6_icons_draw_knife (cairo_t *cr)
{
  THUAI6_PATH (cr, { -0.14, -0.12 }, { 0.22, -0.12 }, { 0.48, 0 }, { 0.22, 0.12 }, { -0.14, 0.12 });
  thuai6_art_fill (cr, THUAI6_STEEL);
  cairo_rectangle (cr, -0.46, -0.07, 0.28, 0.14);
  cairo_rectangle (cr, -0.18, -0.2, 0.07, 0.4);
  thuai6_art_fill (cr, 0xb3202a);
}

static void
draw_bomb (cairo_t *cr)
{
  cairo_move_to (cr, 0.1, -0.1);
  cairo_line_to (cr, 0.3, -0.3);
  pb_stroke (cr, 0xb9793c, 1, 0.09);
  pb_path_circle (cr, (PbPoint){ -0.05, 0.08 }, 0.35);
  pb_fill_glossy (cr, 0x57526a);
  cairo_arc (cr, -0.05, 0.08, 0.22, G_PI, 1.4 * G_PI);
  pb_stroke (cr, PB_WHITE, 0.7, 0.06);
  pb_path_star (cr, (PbPoint){ 0.31, -0.31 }, 6, 0.18, 0.08);
  pb_fill (cr, 0xff9a1f, 1);
}

static void
draw_ghost (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.08, 0.33, G_PI, 0);
  for (int i = 0; i <= 6; i++)
    cairo_line_to (cr, 0.33 - 0.11 * i, i % 2 == 0 ? 0.42 : 0.28);
  cairo_close_path (cr);
  thuai6_art_fill (cr, 0xe4e0f5);
  pb_path_circle (cr, (PbPoint){ -0.12, -0.08 }, 0.06);
  pb_path_circle (cr, (PbPoint){ 0.12, -0.08 }, 0.06);
  pb_fill (cr, THUAI6_OUTLINE, 1);
}

static void
draw_megaphone (cairo_t *cr)
{
  THUAI6_PATH (cr, { -0.44, -0.12 }, { -0.24, -0.12 }, { 0.1, -0.36 }, { 0.1, 0.36 },
               { -0.24, 0.12 }, { -0.44, 0.12 });
  pb_fill_glossy (cr, THUAI6_VIOLET);
  for (int wave = 0; wave < 2; wave++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, 0, 0.28 + 0.16 * wave, -0.7, 0.7);
    }
  pb_stroke (cr, THUAI6_VIOLET, 1, 0.07);
}

static void
draw_ruler (cairo_t *cr)
{
  cairo_rotate (cr, -G_PI_4);
  cairo_rectangle (cr, -0.48, -0.14, 0.96, 0.28);
  thuai6_art_fill (cr, 0xe0a04a);
  for (int mark = -2; mark <= 2; mark++)
    cairo_rectangle (cr, 0.16 * mark - 0.02, -0.14, 0.04, 0.15);
  pb_fill (cr, THUAI6_OUTLINE, 1);
}

static void
draw_pencil (cairo_t *cr)
{
  cairo_rotate (cr, -G_PI_4);
  THUAI6_PATH (cr, { -0.55, 0 }, { -0.28, -0.12 }, { -0.28, 0.12 });
  thuai6_art_fill (cr, 0xffdcb8);
  cairo_rectangle (cr, -0.28, -0.12, 0.6, 0.24);
  thuai6_art_fill (cr, THUAI6_GOLD);
  cairo_rectangle (cr, 0.32, -0.12, 0.17, 0.24);
  thuai6_art_fill (cr, THUAI6_RED);
}

static void
draw_bell (cairo_t *cr)
{
  pb_path_circle (cr, (PbPoint){ 0, 0.3 }, 0.11);
  thuai6_art_fill (cr, 0xb9793c);
  cairo_move_to (cr, -0.38, 0.26);
  cairo_curve_to (cr, -0.18, 0, -0.34, -0.4, 0, -0.4);
  cairo_curve_to (cr, 0.34, -0.4, 0.18, 0, 0.38, 0.26);
  cairo_close_path (cr);
  pb_fill_glossy (cr, THUAI6_GOLD);
}

static void
draw_phone (cairo_t *cr)
{
  pb_path_rounded (cr, (PbRect){ -0.27, -0.45, 0.54, 0.9 }, 0.09);
  thuai6_art_fill (cr, 0x57526a);
  cairo_rectangle (cr, -0.2, -0.35, 0.4, 0.64);
  pb_fill (cr, 0x8ef0ff, 1);
  THUAI6_PATH (cr, { -0.08, -0.17 }, { 0.13, -0.03 }, { -0.08, 0.11 });
  pb_fill (cr, THUAI6_VIOLET, 1);
}

static void
draw_heartbeat (cairo_t *cr)
{
  static const PbPoint trace[] = { { -0.45, 0.05 }, { -0.22, 0.05 }, { -0.1, -0.36 },
                                   { 0.08, 0.36 },  { 0.2, 0.05 },   { 0.45, 0.05 } };

  for (guint i = 0; i < G_N_ELEMENTS (trace); i++)
    cairo_line_to (cr, trace[i].x, trace[i].y);
  pb_stroke (cr, THUAI6_RED, 1, 0.1);
}

static void
draw_footsteps (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      pb_path_rounded (cr, (PbRect){ 0.2 * side - 0.13, -0.34 - 0.11 * side, 0.26, 0.42 }, 0.13);
      pb_path_circle (cr, (PbPoint){ 0.2 * side, 0.23 - 0.11 * side }, 0.1);
    }
  pb_fill (cr, THUAI6_BLUE, 1);
}

static void
draw_students (cairo_t *cr)
{
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    {
      PbPoint centre = { seat % 2 == 0 ? -0.23 : 0.23, seat < 2 ? -0.23 : 0.23 };

      pb_path_circle (cr, centre, 0.22);
      thuai6_art_fill (cr, thuai6_figures_color (seat));
      pb_path_circle (cr, centre, 0.12);
      pb_fill (cr, 0xffdcb8, 1);
    }
}

static void
draw_figure (cairo_t *cr, int seat, Thuai6Occupation occupation)
{
  Thuai6Figure figure = thuai6_figures_get (seat, occupation);

  thuai6_figures_draw (cr, &figure);
}

static void
draw_code (cairo_t *cr, const PbTheme *theme, int code)
{
  static const Thuai6Occupation line_up[] = { THUAI6_SUNSHINE, THUAI6_ATHLETE, THUAI6_STRAIGHT_A,
                                              THUAI6_TEACHER, THUAI6_ASSASSIN };

  if (code == THUAI6_LAND)
    {
      pb_path_rounded (cr, (PbRect){ -0.46, -0.46, 0.92, 0.92 }, 0.08);
      pb_fill_preserve (cr, thuai6_art_ground_color (theme, TRUE), 1);
      pb_stroke (cr, theme->grid, 1, 0.05);
    }
  else if (code < THUAI6_WALL)
    draw_figure (cr, code - THUAI6_SPAWN, line_up[code - THUAI6_SPAWN]);
  else
    thuai6_art_draw_tile (cr, theme, (Thuai6Tile){ .code = code });
}

const char *
thuai6_icons_for_prop (Thuai6Prop prop)
{
  g_autofree char *id = g_strdup_printf (PROP_PREFIX "%d", (int) prop);

  return g_intern_string (id);
}

const char *
thuai6_icons_for_skill (Thuai6Skill skill)
{
  static const char *const ids[] = {
    [THUAI6_SKILL_INVISIBLE] = "ghost",
    [THUAI6_SKILL_KNIFE] = "knife",
    [THUAI6_SKILL_BOMB] = "bomb",
    [THUAI6_SKILL_HOWL] = "megaphone",
    [THUAI6_SKILL_CHARGE] = "bolt",
    [THUAI6_SKILL_PUNISH] = "ruler",
    [THUAI6_SKILL_WRITE_ANSWERS] = "pencil",
    [THUAI6_SKILL_ROUSE] = "bell",
    [THUAI6_SKILL_ENCOURAGE] = "first-aid",
    [THUAI6_SKILL_INSPIRE] = "shoe",
  };

  return ids[skill];
}

const char *
thuai6_icons_for_seat (const Thuai6Level *level, int seat)
{
  g_autofree char *id = g_strdup_printf (FIGURE_PREFIX "%d%d", seat,
                                         (int) level->occupations[seat]);

  return g_intern_string (id);
}

gboolean
thuai6_icons_draw (cairo_t *cr, const PbTheme *theme, const char *id)
{
  static const struct
  {
    const char *id;
    void (*draw) (cairo_t *cr);
  } named[] = {
    { "bell", draw_bell },
    { "bomb", draw_bomb },
    { "first-aid", draw_first_aid },
    { "footsteps", draw_footsteps },
    { "ghost", draw_ghost },
    { "heartbeat", draw_heartbeat },
    { "knife", thuai6_icons_draw_knife },
    { "megaphone", draw_megaphone },
    { "pencil", draw_pencil },
    { "phone", draw_phone },
    { "ruler", draw_ruler },
    { "shoe", draw_shoe },
    { "students", draw_students },
  };

  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_str_equal (id, named[i].id))
      {
        named[i].draw (cr);
        return TRUE;
      }

  if (g_ascii_isxdigit (id[0]) && id[1] == '\0')
    draw_code (cr, theme, g_ascii_xdigit_value (id[0]));
  else if (g_str_has_prefix (id, PROP_PREFIX))
    draw_prop (cr, id[strlen (PROP_PREFIX)] - '0');
  else if (g_str_has_prefix (id, FIGURE_PREFIX))
    draw_figure (cr, id[strlen (FIGURE_PREFIX)] - '0', id[strlen (FIGURE_PREFIX) + 1] - '0');
  else
    return FALSE;
  return TRUE;
}
