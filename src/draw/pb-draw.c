#include "pb-draw.h"

#include <math.h>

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
pb_save_at (cairo_t *cr, PbPoint centre, double size)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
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
pb_fill_preserve (cairo_t *cr, PbColor color, double alpha)
{
  pb_set_color (cr, color, alpha);
  cairo_fill_preserve (cr);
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

void
pb_path_polygon (cairo_t *cr, const PbPoint *corners, gsize n_corners)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < n_corners; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

void
pb_path_star (cairo_t *cr, PbPoint centre, int n_points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_points; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;

      cairo_line_to (cr, centre.x + radius * sin (i * G_PI / n_points),
                     centre.y - radius * cos (i * G_PI / n_points));
    }
  cairo_close_path (cr);
}

static gpointer
cell_key (PbCell cell)
{
  return GUINT_TO_POINTER ((guint) (guint16) cell.row << 16 | (guint16) cell.col);
}

/* The border between @cells and the cells around them. */
static void
path_outline (cairo_t *cr, const GArray *cells)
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
pb_draw_cursor (cairo_t *cr, const PbTheme *theme, PbCell cell, double cell_px)
{
  pb_path_rounded (cr, (PbRect){ cell.col, cell.row, 1, 1 }, 0.12);
  pb_stroke (cr, theme->ink, 0.9, 2.5 / cell_px);
}

void
pb_draw_cells (cairo_t *cr, const GArray *cells, PbColor color, double line_width)
{
  for (guint i = 0; i < cells->len; i++)
    cairo_rectangle (cr, g_array_index (cells, PbCell, i).col, g_array_index (cells, PbCell, i).row,
                     1, 1);
  pb_fill (cr, color, 0.16);
  path_outline (cr, cells);
  pb_stroke (cr, color, 1, line_width);
}

/* A line on the edge of so small a cell would hide what it holds, and be lost on its large map. So
 * it lies outside, in a glow. */
static void
draw_small_changes (cairo_t *cr, const PbTheme *theme, const GArray *cells, double cell_px)
{
  double glow = 10 / cell_px;
  PbRect around = pb_area_rect (pb_cells_bounds (cells), glow);

  cairo_save (cr);
  /* It winds against the cells, which makes holes of them. */
  cairo_rectangle (cr, around.x + around.width, around.y, -around.width, around.height);
  for (guint i = 0; i < cells->len; i++)
    cairo_rectangle (cr, g_array_index (cells, PbCell, i).col, g_array_index (cells, PbCell, i).row,
                     1, 1);
  cairo_clip (cr);

  path_outline (cr, cells);
  pb_stroke (cr, theme->accent, 0.35, glow);
  path_outline (cr, cells);
  pb_stroke (cr, theme->accent, 1, 3.5 / cell_px);
  cairo_restore (cr);
}

void
pb_draw_changes (cairo_t *cr, const PbTheme *theme, const GArray *cells, double cell_px)
{
  double width = CLAMP (cell_px / 6, 1.5, 3) / cell_px;

  if (cell_px < 9)
    {
      draw_small_changes (cr, theme, cells, cell_px);
      return;
    }

  path_outline (cr, cells);
  pb_stroke (cr, theme->board, 1, 2 * width);
  path_outline (cr, cells);
  pb_stroke (cr, theme->accent, 1, width);
}

void
pb_draw_hatched (cairo_t *cr,
                 const PbTheme *theme,
                 const GArray *cells,
                 double cell_px,
                 double alpha)
{
  int n_lines = CLAMP ((int) (cell_px / 14), 1, 4);
  double width = CLAMP (cell_px / 10, 0.8, 1.5) / cell_px;

  /* Each cell has the same lines from its left and bottom edges, so they join up. */
  for (guint i = 0; i < cells->len; i++)
    for (int line = 0; line < 2 * n_lines; line++)
      {
        PbCell cell = g_array_index (cells, PbCell, i);
        double sum = (line + 0.5) / n_lines;

        cairo_move_to (cr, cell.col + MAX (0, sum - 1), cell.row + MIN (1, sum));
        cairo_line_to (cr, cell.col + MIN (1, sum), cell.row + MAX (0, sum - 1));
      }
  path_outline (cr, cells);
  pb_set_color (cr, theme->board, 0.7 * alpha);
  cairo_set_line_width (cr, 2.4 * width);
  cairo_stroke_preserve (cr);
  pb_stroke (cr, theme->ink, alpha, width);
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

  pb_path_polygon (cr, corners, G_N_ELEMENTS (corners));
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

/* Points down, before it is turned by @angle. */
static void
draw_chevron (cairo_t *cr, const PbTheme *theme, double angle)
{
  cairo_rotate (cr, angle);
  cairo_move_to (cr, -0.3, -0.14);
  cairo_line_to (cr, 0, 0.16);
  cairo_line_to (cr, 0.3, -0.14);
  pb_stroke (cr, theme->ink, 1, 0.12);
}

/* Returns FALSE if @id is no button's. */
static gboolean
draw_button_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  static const char *const ways[] = { "go-down", "go-left", "go-up", "go-right" };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    if (g_str_equal (id, ways[i]))
      {
        draw_chevron (cr, theme, i * G_PI_2);
        return TRUE;
      }

  if (g_str_equal (id, "go-bottom"))
    {
      cairo_move_to (cr, -0.32, 0.36);
      cairo_line_to (cr, 0.32, 0.36);
      cairo_move_to (cr, 0, -0.38);
      cairo_line_to (cr, 0, 0.12);
      draw_chevron (cr, theme, 0);
    }
  else if (g_str_equal (id, "rotate"))
    {
      cairo_arc (cr, -0.05, 0, 0.31, 0.3 * G_PI, 2 * G_PI);
      cairo_move_to (cr, 0.08, -0.1);
      cairo_line_to (cr, 0.26, 0.06);
      cairo_line_to (cr, 0.43, -0.12);
      pb_stroke (cr, theme->ink, 1, 0.11);
    }
  else if (g_str_equal (id, "stop"))
    {
      pb_path_rounded (cr, (PbRect){ -0.3, -0.3, 0.6, 0.6 }, 0.1);
      pb_fill (cr, theme->ink, 1);
    }
  else
    return FALSE;
  return TRUE;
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
    return draw_button_icon (cr, theme, id);
  return TRUE;
}
