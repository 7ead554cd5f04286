#include "match3-art.h"

#include "match3-inlets.h"
#include "match3-props.h"
#include "match3-sheet.h"
#include "pb-layer.h"

#include <math.h>

/* Smaller tiles would stand unevenly if they were moved to whole pixels. */
#define MIN_SPRITE_CELL_PX 12

PbColor
match3_art_color (Match3Tile tile)
{
  static const PbColor colors[MATCH3_N_TILES] = {
    [MATCH3_EMPTY] = 0x8c8c94, [MATCH3_RED] = 0xe03c3c,    [MATCH3_TEAL] = 0x10a89e,
    [MATCH3_GOLD] = 0xf6b40e,  [MATCH3_VIOLET] = 0x8e54d8, [MATCH3_BLUE] = 0x2f7fe8,
    [MATCH3_PINK] = 0xf575b4,
  };

  return colors[tile];
}

static void
draw_leaf (cairo_t *cr, PbColor color)
{
  PbColor vein = pb_color_mix (color, PB_BLACK, 0.4);

  cairo_move_to (cr, 0.36, -0.36);
  cairo_curve_to (cr, -0.1, -0.42, -0.48, -0.16, -0.27, 0.27);
  cairo_curve_to (cr, 0.16, 0.48, 0.42, 0.1, 0.36, -0.36);
  cairo_close_path (cr);
  pb_fill_glossy (cr, color);

  cairo_move_to (cr, -0.38, 0.38);
  cairo_line_to (cr, 0.2, -0.2);
  pb_stroke (cr, vein, 1, 0.045);
  for (int i = 0; i < 2; i++)
    {
      double along = -0.12 + 0.17 * i;
      double reach = 0.22 - 0.05 * i;

      cairo_move_to (cr, along - 0.02, -along - reach);
      cairo_line_to (cr, along, -along);
      cairo_line_to (cr, along + reach, -along + 0.02);
    }
  pb_stroke (cr, vein, 0.8, 0.03);
}

static void
draw_wave (cairo_t *cr, PbColor color)
{
  cairo_move_to (cr, -0.4, 0.24);
  cairo_curve_to (cr, -0.36, -0.14, -0.14, -0.36, 0.1, -0.35);
  cairo_curve_to (cr, 0.3, -0.34, 0.4, -0.18, 0.33, -0.05);
  cairo_curve_to (cr, 0.27, -0.17, 0.08, -0.15, 0.08, 0);
  cairo_curve_to (cr, 0.08, 0.14, 0.26, 0.2, 0.4, 0.13);
  cairo_curve_to (cr, 0.42, 0.28, 0.38, 0.35, 0.28, 0.35);
  cairo_line_to (cr, -0.3, 0.35);
  cairo_curve_to (cr, -0.37, 0.35, -0.41, 0.31, -0.4, 0.24);
  cairo_close_path (cr);
  pb_fill_glossy (cr, color);

  cairo_move_to (cr, -0.26, 0.04);
  cairo_curve_to (cr, -0.18, -0.2, 0.05, -0.32, 0.22, -0.24);
  cairo_move_to (cr, -0.1, 0.04);
  cairo_curve_to (cr, -0.1, 0.2, 0.06, 0.27, 0.2, 0.26);
  pb_stroke (cr, PB_WHITE, 0.8, 0.04);
}

static void
draw_sun (cairo_t *cr, PbColor color)
{
  pb_path_star (cr, (PbPoint){ 0, 0 }, 10, 0.43, 0.28);
  pb_fill_glossy (cr, pb_color_mix (color, 0xf07800, 0.4));
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.23);
  pb_fill_glossy (cr, pb_color_mix (color, 0xffe45c, 0.6));
}

static void
draw_bell (cairo_t *cr, PbColor color)
{
  pb_path_circle (cr, (PbPoint){ 0, 0.3 }, 0.1);
  pb_path_circle (cr, (PbPoint){ 0, -0.34 }, 0.065);
  pb_fill_glossy (cr, pb_color_mix (color, PB_BLACK, 0.15));

  cairo_move_to (cr, 0, -0.32);
  cairo_curve_to (cr, 0.33, -0.32, 0.18, 0.04, 0.35, 0.18);
  cairo_curve_to (cr, 0.39, 0.22, 0.37, 0.27, 0.32, 0.27);
  cairo_line_to (cr, -0.32, 0.27);
  cairo_curve_to (cr, -0.37, 0.27, -0.39, 0.22, -0.35, 0.18);
  cairo_curve_to (cr, -0.18, 0.04, -0.33, -0.32, 0, -0.32);
  cairo_close_path (cr);
  pb_fill_glossy (cr, color);

  cairo_move_to (cr, -0.16, 0.04);
  cairo_curve_to (cr, -0.15, -0.1, -0.15, -0.19, -0.05, -0.22);
  pb_stroke (cr, PB_WHITE, 0.7, 0.04);
}

static void
draw_drop (cairo_t *cr, PbColor color)
{
  cairo_move_to (cr, 0, -0.42);
  cairo_curve_to (cr, 0.1, -0.22, 0.29, -0.08, 0.29, 0.11);
  cairo_arc (cr, 0, 0.11, 0.29, 0, G_PI);
  cairo_curve_to (cr, -0.29, -0.08, -0.1, -0.22, 0, -0.42);
  cairo_close_path (cr);
  pb_fill_glossy (cr, color);

  cairo_arc (cr, 0, 0.11, 0.19, 0.62 * G_PI, 1.02 * G_PI);
  pb_stroke (cr, PB_WHITE, 0.8, 0.05);
}

static void
draw_blossom (cairo_t *cr, PbColor color)
{
  for (int i = 0; i < 5; i++)
    {
      double angle = i * 2 * G_PI / 5 - G_PI_2;

      cairo_arc (cr, 0.235 * cos (angle), 0.02 + 0.235 * sin (angle), 0.17, angle - 1.6,
                 angle + 1.6);
    }
  cairo_close_path (cr);
  pb_fill_glossy (cr, color);

  for (int i = 0; i < 5; i++)
    {
      cairo_move_to (cr, 0, 0.02);
      cairo_rel_line_to (cr, 0.23 * sin (i * 2 * G_PI / 5), -0.23 * cos (i * 2 * G_PI / 5));
    }
  pb_stroke (cr, PB_WHITE, 0.7, 0.035);
  pb_path_circle (cr, (PbPoint){ 0, 0.02 }, 0.09);
  pb_fill_glossy (cr, 0xffd94d);
}

static void
draw_die (cairo_t *cr, PbColor color)
{
  cairo_rotate (cr, 0.2);
  pb_path_rounded (cr, (PbRect){ -0.22, -0.22, 0.44, 0.44 }, 0.1);
  pb_stroke (cr, color, 0.6, 0.035);
  for (int i = -1; i <= 1; i++)
    pb_path_circle (cr, (PbPoint){ 0.1 * i, -0.1 * i }, 0.038);
  pb_fill (cr, color, 0.7);
}

static void
draw_tile (cairo_t *cr, Match3Tile tile, double size)
{
  static void (*const painters[MATCH3_N_TILES]) (cairo_t *, PbColor) = {
    [MATCH3_EMPTY] = draw_die,    [MATCH3_RED] = draw_leaf,    [MATCH3_TEAL] = draw_wave,
    [MATCH3_GOLD] = draw_sun,     [MATCH3_VIOLET] = draw_bell, [MATCH3_BLUE] = draw_drop,
    [MATCH3_PINK] = draw_blossom,
  };

  cairo_save (cr);
  cairo_scale (cr, size, size);
  painters[tile](cr, match3_art_color (tile));
  cairo_restore (cr);
}

static void
draw_stack (cairo_t *cr, Match3Stack stack, PbPoint centre, double size)
{
  Match3Thing thing = stack.cell.thing;

  pb_save_at (cr, centre, size);
  /* At full size it would hide the jelly under it. */
  if (match3_is_crate (thing) && stack.cell.jelly > 0)
    cairo_scale (cr, 0.78, 0.78);

  if (thing == MATCH3_PLAIN)
    draw_tile (cr, stack.tile, 1);
  else if (match3_is_special (thing))
    draw_tile (cr, stack.tile, match3_draw_special (cr, thing, match3_art_color (stack.tile)));
  else if (thing == MATCH3_ACORN)
    match3_draw_acorn (cr);
  else if (thing == MATCH3_VINE)
    match3_draw_vine (cr);
  else if (thing == MATCH3_STONE)
    match3_draw_stone (cr);
  else if (thing != MATCH3_HOLE)
    match3_draw_crate (cr, (int) thing - MATCH3_CRATE_1 + 1);

  if (stack.cell.locked)
    match3_draw_lock (cr);
  if (stack.cell.has_fuse)
    match3_draw_fuse (cr, stack.cell.fuse);
  cairo_restore (cr);
}

typedef struct
{
  double size;
  guint16 tile;
  guint16 thing;
  guint8 jelly;
  guint8 locked;
  guint8 has_fuse;
  guint8 fuse;
} Sprite;

static void
draw_sprite (cairo_t *cr, gconstpointer key)
{
  const Sprite *sprite = key;
  Match3Cell cell = { .thing = sprite->thing,
                      .jelly = sprite->jelly,
                      .locked = sprite->locked,
                      .has_fuse = sprite->has_fuse,
                      .fuse = sprite->fuse };

  draw_stack (cr, (Match3Stack){ sprite->tile, cell }, (PbPoint){ 0, 0 }, sprite->size);
}

void
match3_art_draw_stack (cairo_t *cr, Match3Stack stack, PbPoint centre, double size)
{
  Sprite sprite = { size,
                    stack.tile,
                    stack.cell.thing,
                    stack.cell.jelly,
                    stack.cell.locked,
                    stack.cell.has_fuse,
                    stack.cell.fuse };
  /* Other sizes pass in an animation, and are not worth keeping. */
  gboolean is_usual = size == 1 || fabs (size - MATCH3_QUEUED_SIZE) < 1e-9;
  cairo_matrix_t matrix;

  /* Scaling by nothing would put the context into an error state. */
  if (size < 0.01)
    return;

  cairo_new_path (cr);
  cairo_get_matrix (cr, &matrix);
  if (is_usual && matrix.xx >= MIN_SPRITE_CELL_PX)
    pb_layer_draw (cr, centre, (PbRect){ -0.58, -0.58, 1.16, 1.16 }, draw_sprite, &sprite,
                   sizeof sprite);
  else
    draw_stack (cr, stack, centre, size);
}

static void
draw_entry (cairo_t *cr, const PbTheme *theme, int entry)
{
  Match3Stack stack = match3_stack_pack (match3_entry_to_stack (entry));

  if (stack.cell.jelly > 0)
    match3_draw_jelly (cr, theme, stack.cell.jelly);
  else if (entry == MATCH3_ENTRY_LOCK)
    match3_draw_lock (cr);
  else if (entry == MATCH3_ENTRY_FUSE)
    match3_draw_fuse_icon (cr);
  else if (entry == MATCH3_ENTRY_SPAWNER)
    match3_draw_spawner_icon (cr);
  else if (entry == MATCH3_ENTRY_PORTAL)
    match3_draw_portal_icon (cr);
  else if (entry == MATCH3_ENTRY_EMPTY)
    {
      pb_save_at (cr, (PbPoint){ 0, 0 }, 1.5);
      match3_draw_empty_start (cr, theme);
      cairo_restore (cr);
    }
  else if (entry == MATCH3_ENTRY_HOLE)
    {
      cairo_save (cr);
      cairo_scale (cr, 1.35, 1.35);
      match3_draw_hole (cr, theme, 0.6);
      cairo_restore (cr);
    }
  else if (match3_is_special (stack.cell.thing))
    match3_draw_special (cr, stack.cell.thing, MATCH3_STEEL_COLOR);
  else
    match3_art_draw_stack (cr, stack, (PbPoint){ 0, 0 }, entry == MATCH3_ENTRY_RANDOM ? 1.6 : 1.1);
}

static void
draw_coin (cairo_t *cr)
{
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.42);
  pb_fill_glossy (cr, MATCH3_STAR_COLOR);
  pb_path_star (cr, (PbPoint){ 0, 0 }, 4, 0.28, 0.1);
  pb_fill (cr, pb_color_mix (MATCH3_STAR_COLOR, PB_BLACK, 0.4), 1);
}

gboolean
match3_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  int entry = pb_choices_find (match3_entries, id);

  if (entry >= 0)
    draw_entry (cr, theme, entry);
  else if (g_str_equal (id, "score"))
    draw_coin (cr);
  else if (g_str_equal (id, "star") || g_str_equal (id, "star-empty"))
    {
      pb_path_star (cr, (PbPoint){ 0, 0.04 }, 5, 0.48, 0.22);
      if (g_str_equal (id, "star"))
        pb_fill_glossy (cr, MATCH3_STAR_COLOR);
      else
        pb_stroke (cr, theme->ink, 0.4, 0.06);
    }
  else
    return FALSE;
  return TRUE;
}
