#include "pb-draw.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* Pango lays out in whole device units, so text is set this large and scaled down. */
#define LAYOUT_SIZE 64.0

PbCell
pb_point_cell (PbPoint point)
{
  return (PbCell){ (int) floor (point.x), (int) floor (point.y) };
}

PbRect
pb_area_rect (PbArea area, double margin)
{
  return (PbRect){ area.col - margin, area.row - margin, area.cols + 2 * margin,
                   area.rows + 2 * margin };
}

double
pb_rect_fit (PbRect bounds, double width, double height)
{
  return MIN (width / bounds.width, height / bounds.height);
}

cairo_matrix_t
pb_rect_place (PbRect bounds, PbRect frame)
{
  double scale = pb_rect_fit (bounds, frame.width, frame.height);

  return (cairo_matrix_t){
    .xx = scale,
    .yy = scale,
    .x0 = frame.x + frame.width / 2 - scale * (bounds.x + bounds.width / 2),
    .y0 = frame.y + frame.height / 2 - scale * (bounds.y + bounds.height / 2),
  };
}

double
pb_progress (double time, double start, double duration)
{
  return CLAMP ((time - start) / duration, 0, 1);
}

double
pb_ease (double progress)
{
  return progress * progress * (3 - 2 * progress);
}

void
pb_set_color (cairo_t *cr, PbColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

void
pb_fill (cairo_t *cr, PbColor color, double alpha)
{
  pb_set_color (cr, color, alpha);
  cairo_fill (cr);
}

void
pb_stroke (cairo_t *cr, PbColor color, double alpha, double width)
{
  pb_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, PbColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, (color >> 16 & 0xff) / 255.0,
                                    (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
}

void
pb_fill_glossy (cairo_t *cr, PbColor color)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, -0.45, 0, 0.45);

  add_stop (gradient, 0, pb_color_mix (color, PB_WHITE, 0.3));
  add_stop (gradient, 1, pb_color_mix (color, PB_BLACK, 0.08));
  cairo_set_source (cr, gradient);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (gradient);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.35), 1, 0.035);
}

void
pb_path_circle (cairo_t *cr, PbPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
pb_path_rounded (cairo_t *cr, PbRect rect, double radius)
{
  double left = rect.x + radius;
  double right = rect.x + rect.width - radius;
  double top = rect.y + radius;
  double bottom = rect.y + rect.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static gpointer
cell_key (PbCell cell)
{
  return GUINT_TO_POINTER ((guint) (guint16) cell.row << 16 | (guint16) cell.col);
}

void
pb_path_outline (cairo_t *cr, const GArray *cells)
{
  g_autoptr (GHashTable) inside = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cells->len; i++)
    g_hash_table_add (inside, cell_key (g_array_index (cells, PbCell, i)));

  for (guint i = 0; i < cells->len; i++)
    for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
      {
        PbCell cell = g_array_index (cells, PbCell, i);
        PbCell out = pb_directions[side];
        PbPoint centre = pb_cell_centre (cell);

        if (g_hash_table_contains (inside, cell_key (pb_cell_add (cell, out))))
          continue;
        cairo_move_to (cr, centre.x + (out.col - out.row) / 2.0,
                       centre.y + (out.row - out.col) / 2.0);
        cairo_rel_line_to (cr, out.row, out.col);
      }
}

void
pb_draw_board (cairo_t *cr, const PbTheme *theme, PbArea board)
{
  PbRect sheet = pb_area_rect (board, 0.1);

  pb_path_rounded (cr, (PbRect){ sheet.x, sheet.y + 0.05, sheet.width, sheet.height }, 0.22);
  pb_fill (cr, PB_BLACK, theme->dark ? 0.35 : 0.1);
  pb_path_rounded (cr, sheet, 0.22);
  pb_fill (cr, theme->board, 1);
}

void
pb_draw_cells (cairo_t *cr, const GArray *cells, PbColor color, double line_width)
{
  for (guint i = 0; i < cells->len; i++)
    cairo_rectangle (cr, g_array_index (cells, PbCell, i).col, g_array_index (cells, PbCell, i).row,
                     1, 1);
  pb_fill (cr, color, 0.16);
  pb_path_outline (cr, cells);
  pb_stroke (cr, color, 1, line_width);
}

/* As a path, text scales smoothly and needs no font in an SVG. */
static void
path_text (cairo_t *cr, const char *text, PbPoint centre, double size)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (
    "Cantarell, Sans Bold");
  PangoRectangle ink;

  g_object_unref (context);

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
  /* Centred on the height of a digit, so that texts side by side share their baseline. */
  cairo_move_to (cr, -ink.x - ink.width / 2.0,
                 0.35 * LAYOUT_SIZE - (double) pango_layout_get_baseline (layout) / PANGO_SCALE);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
}

void
pb_draw_text (cairo_t *cr, const char *text, PbPoint centre, double size)
{
  path_text (cr, text, centre, size);
  cairo_fill (cr);
}

void
pb_draw_shout (cairo_t *cr,
               const char *text,
               PbPoint centre,
               double size,
               PbColor color,
               double alpha)
{
  cairo_push_group (cr);
  path_text (cr, text, centre, size);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.7), 1, size * 0.2);
  pb_set_color (cr, color, 1);
  pb_draw_text (cr, text, centre, size);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, alpha);
}

void
pb_draw_badge (cairo_t *cr, const char *text, PbPoint centre, double radius, PbColor color)
{
  gboolean is_light = (color >> 16 & 0xff) * 3 + (color >> 8 & 0xff) * 6 + (color & 0xff) > 1450;
  PbColor contrast = is_light ? 0x1a1a1d : PB_WHITE;

  pb_path_circle (cr, centre, radius * 1.14);
  pb_fill (cr, contrast, 0.9);
  pb_path_circle (cr, centre, radius);
  pb_fill (cr, color, 1);
  pb_set_color (cr, contrast, 1);
  pb_draw_text (cr, text, centre, radius * (g_utf8_strlen (text, -1) > 2 ? 0.95 : 1.3));
}

static void
path_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.42);
  cairo_curve_to (cr, -0.75, -0.08, -0.3, -0.62, 0, -0.22);
  cairo_curve_to (cr, 0.3, -0.62, 0.75, -0.08, 0, 0.42);
  cairo_close_path (cr);
}

static void
draw_clock (cairo_t *cr, const PbTheme *theme)
{
  pb_path_circle (cr, (PbPoint){ 0, 0.05 }, 0.35);
  cairo_move_to (cr, 0, -0.14);
  cairo_line_to (cr, 0, 0.05);
  cairo_line_to (cr, 0.14, 0.14);
  cairo_move_to (cr, -0.1, -0.43);
  cairo_line_to (cr, 0.1, -0.43);
  pb_stroke (cr, theme->ink, 0.85, 0.09);
}

static void
draw_bolt (cairo_t *cr)
{
  static const PbPoint corners[] = { { 0.14, -0.46 }, { -0.28, 0.08 }, { -0.03, 0.08 },
                                     { -0.14, 0.46 }, { 0.28, -0.1 },  { 0.03, -0.1 } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
  pb_fill_glossy (cr, 0xf5b014);
}

static void
draw_moves (cairo_t *cr, const PbTheme *theme)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, -0.32 * side, -0.19 * side);
      cairo_rel_line_to (cr, 0.64 * side, 0);
      cairo_rel_move_to (cr, -0.16 * side, -0.16);
      cairo_rel_line_to (cr, 0.16 * side, 0.16);
      cairo_rel_line_to (cr, -0.16 * side, 0.16);
    }
  pb_stroke (cr, theme->ink, 0.85, 0.09);
}

gboolean
pb_draw_common_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  if (g_str_equal (id, "heart"))
    {
      path_heart (cr);
      pb_fill_glossy (cr, 0xe5384b);
    }
  else if (g_str_equal (id, "heart-lost"))
    {
      path_heart (cr);
      pb_stroke (cr, theme->ink, 0.4, 0.06);
    }
  else if (g_str_equal (id, "clock"))
    draw_clock (cr, theme);
  else if (g_str_equal (id, "bolt"))
    draw_bolt (cr);
  else if (g_str_equal (id, "moves"))
    draw_moves (cr, theme);
  else
    return FALSE;
  return TRUE;
}
