#include "path-art.h"

#include "pb-layer.h"
#include "pb-picture.h"

#include <math.h>
#include <string.h>

#define BODY_WIDTH 0.3
#define RIM_WIDTH 0.07
/* From the centre of the head's cell. */
#define TIP_LENGTH 0.33
#define BARB_LENGTH 0.13
#define BARB_SPREAD 0.29
#define MIN_DOT_CELL_PX 9
#define MAX_KEPT_CORNERS 64

static PbColor
palette_color (int index)
{
  guint32 rgb = 0;

  pb_color_parse (path_palette[1 + index % PATH_N_COLORS].value, &rgb);
  return rgb;
}

PbColor
path_art_color (const PathLevel *level, int index, const PbTheme *theme)
{
  const PathLine *line = path_level_line (level, index);
  PbArea bounds = pb_cells_bounds (line->points);
  guint32 rgb;

  /* By its shape, so that it keeps its look when it moves or when other lines go. */
  if (line->color == NULL || !pb_color_parse (line->color, &rgb))
    return palette_color (bounds.cols * 3 + bounds.rows * 2 + (int) line->points->len);

  /* Many games draw all their arrows black, or white. */
  if (theme->dark && (rgb & 0xc0c0c0) == 0)
    return pb_color_mix (rgb, PB_WHITE, 0.6);
  return rgb;
}

/* The key of a layer. */
typedef struct
{
  double radius;
  PbColor color;
  int length;
  guint8 has_dot[PATH_MAX_SIDE];
} DotRow;

static void
draw_dot_row (cairo_t *cr, gconstpointer key)
{
  const DotRow *row = key;

  for (int col = 0; col < row->length; col++)
    if (row->has_dot[col])
      pb_path_circle (cr, (PbPoint){ col + 0.5, 0 }, row->radius);
  pb_fill (cr, row->color, 1);
}

static void
draw_dots (cairo_t *cr, const PbScene *scene, const PathLevel *level)
{
  DotRow dots = { CLAMP (1.5 / scene->cell_px, 0.035, 0.09), scene->theme->grid, level->cols };

  for (int row = 0; row < level->rows; row++)
    {
      for (int col = 0; col < level->cols; col++)
        dots.has_dot[col] = path_level_in_shape (level, (PbCell){ col, row });
      pb_layer_draw (cr, (PbPoint){ 0, row + 0.5 }, (PbRect){ 0, -0.2, level->cols, 0.4 },
                     draw_dot_row, &dots, offsetof (DotRow, has_dot) + level->cols);
    }
}

void
path_art_draw_board (cairo_t *cr, const PbScene *scene)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  JsonNode *params = pb_level_get_params (scene->level);
  gboolean shows_shape = level->has_mask && scene->purpose == PB_PURPOSE_EDIT;
  pb_draw_board (cr, scene->theme, path_level_board (level));
  pb_picture_draw (cr, pb_json_lookup (params, "background.dataUrl"),
                   pb_area_rect (path_level_board (level), 0),
                   pb_params_get_number (path_params, params, "background.opacity"));

  for (int i = 0; shows_shape && i < level->cols * level->rows; i++)
    if (!pb_grid_plane (&level->grid, PATH_LAYER_MASK)[i])
      cairo_rectangle (cr, i % level->cols, floor ((double) i / level->cols), 1, 1);
  pb_fill (cr, scene->theme->backdrop, 0.8);

  if (scene->cell_px >= MIN_DOT_CELL_PX)
    draw_dots (cr, scene, level);
}

static PbPoint
corner (const PathLine *line, guint index)
{
  /* Cairo's fixed-point coordinates cannot hold a point that is far off the board. */
  PbArea drawable = { -PATH_MAX_SIDE, -PATH_MAX_SIDE, 3 * PATH_MAX_SIDE, 3 * PATH_MAX_SIDE };

  return pb_cell_centre (pb_area_clamp (drawable, g_array_index (line->points, PbCell, index)));
}

static PbPoint
heading (const PathLine *line)
{
  PbPoint from = corner (line, line->points->len - 2);
  PbPoint to = corner (line, line->points->len - 1);
  double length = MAX (1, hypot (to.x - from.x, to.y - from.y));

  return (PbPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

static PbPoint
head_after (const PathLine *line, double travel)
{
  PbPoint head = corner (line, line->points->len - 1);
  PbPoint direction = heading (line);

  return (PbPoint){ head.x + direction.x * travel, head.y + direction.y * travel };
}

static void
trace_body (cairo_t *cr, const PathLine *line, double travel)
{
  PbPoint head = head_after (line, travel);
  double to_skip = travel;

  cairo_new_path (cr);
  for (guint i = 1; i < line->points->len; i++)
    {
      PbPoint from = corner (line, i - 1);
      PbPoint to = i + 1 < line->points->len ? corner (line, i) : head;
      double length = hypot (to.x - from.x, to.y - from.y);

      if (to_skip < length)
        {
          from = pb_point_mix (from, to, MAX (to_skip, 0) / MAX (length, 1));
          cairo_line_to (cr, from.x, from.y);
        }
      to_skip -= length;
    }
  cairo_line_to (cr, head.x, head.y);
}

static void
trace_tip (cairo_t *cr, PbPoint head, PbPoint direction)
{
  cairo_move_to (cr, head.x + direction.x * TIP_LENGTH, head.y + direction.y * TIP_LENGTH);
  for (int side = -1; side <= 1; side += 2)
    cairo_line_to (cr, head.x - direction.x * BARB_LENGTH + side * direction.y * BARB_SPREAD,
                   head.y - direction.y * BARB_LENGTH - side * direction.x * BARB_SPREAD);
  cairo_close_path (cr);
}

static void
draw_layer (cairo_t *cr, const PathLine *line, PbColor color, double travel, double grown)
{
  trace_body (cr, line, travel);
  pb_stroke (cr, color, 1, BODY_WIDTH + grown);
  trace_tip (cr, head_after (line, travel), heading (line));
  cairo_fill_preserve (cr);
  pb_stroke (cr, color, 1, 0.08 + grown);
}

void
path_art_draw_line (cairo_t *cr, const PathLine *line, PbColor color, double travel)
{
  if (line->points->len == 1)
    {
      pb_path_circle (cr, corner (line, 0), BODY_WIDTH);
      pb_fill (cr, color, 1);
    }
  else if (line->points->len > 1)
    {
      draw_layer (cr, line, pb_color_mix (color, PB_BLACK, 0.3), travel, RIM_WIDTH);
      draw_layer (cr, line, color, travel, 0);
    }
}

/* The key of a layer, which ends after the last corner. */
typedef struct
{
  PbColor color;
  guint length;
  PbCell corners[MAX_KEPT_CORNERS];
} Sprite;

static void
draw_sprite (cairo_t *cr, gconstpointer key)
{
  const Sprite *sprite = key;
  g_autoptr (GArray) corners = pb_cells_new ();

  g_array_append_vals (corners, sprite->corners, sprite->length);
  path_art_draw_line (cr, &(PathLine){ .points = corners }, sprite->color, 0);
}

void
path_art_draw_resting (cairo_t *cr, const PbScene *scene, const PathLine *line, PbColor color)
{
  Sprite sprite = { color, line->points->len };

  if (scene->purpose == PB_PURPOSE_THUMBNAIL || sprite.length > MAX_KEPT_CORNERS
      || !path_line_is_sound (line, pb_level_get_board (scene->level)))
    {
      path_art_draw_line (cr, line, color, 0);
      return;
    }

  memcpy (sprite.corners, line->points->data, sprite.length * sizeof (PbCell));
  pb_layer_draw (cr, (PbPoint){ 0, 0 }, pb_area_rect (pb_cells_bounds (line->points), 0),
                 draw_sprite, &sprite,
                 offsetof (Sprite, corners) + sprite.length * sizeof (PbCell));
}

void
path_art_draw_halo (cairo_t *cr, const PathLine *line, PbColor color, double alpha)
{
  if (line->points->len < 2)
    return;

  trace_body (cr, line, 0);
  pb_stroke (cr, color, alpha, 0.92);
}

static void
draw_sample (cairo_t *cr, PbColor color, const PbCell *points, guint n_points)
{
  g_autoptr (GArray) corners = pb_cells_new ();

  g_array_append_vals (corners, points, n_points);
  cairo_save (cr);
  cairo_scale (cr, 0.5, 0.5);
  cairo_translate (cr, -1, -1);
  path_art_draw_line (cr, &(PathLine){ .points = corners }, color, 0);
  cairo_restore (cr);
}

gboolean
path_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  static const PbCell bend[] = { { 0, 1 }, { 0, 0 }, { 1, 0 } };
  guint32 rgb = theme->accent;

  if (g_str_equal (id, path_palette[0].value))
    {
      draw_sample (cr, palette_color (0), (const PbCell[]){ { 0, 0 }, { 1, 0 } }, 2);
      draw_sample (cr, palette_color (5), (const PbCell[]){ { 1, 1 }, { 0, 1 } }, 2);
      return TRUE;
    }

  if (!g_str_equal (id, "path") && !pb_color_parse (id, &rgb))
    return FALSE;

  draw_sample (cr, rgb, bend, G_N_ELEMENTS (bend));
  return TRUE;
}
