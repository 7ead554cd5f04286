#include "path-piece-art.h"

#include "path-art.h"
#include "pb-draw-text.h"
#include "pb-layer.h"

#include <math.h>

#define DEPTH_COLOR 0x0c0c10
#define BRICK_COLOR 0xb4654a
#define STONE_COLOR 0x77767b
#define SINGLE_USE_COLOR 0xf5b83d
#define MIN_NUMBER_CELL_PX 9

static const PbRect tile = { -0.43, -0.43, 0.86, 0.86 };

static void
draw_number (cairo_t *cr, int number, PbPoint centre, double size, PbColor color)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  pb_set_color (cr, color, 1);
  pb_draw_text (cr, text, centre, size * MIN (1, 1.15 * size / pb_measure_text (text, size)));
}

/* A turner for good is a square. One for a single use is a disc. */
static void
trace_outline (cairo_t *cr, const PathPiece *piece)
{
  if (piece->is_once)
    pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.42);
  else
    pb_path_rounded (cr, tile, piece->type == PATH_PIECE_WALL ? 0.07 : 0.18);
}

static void
stroke_dashed (cairo_t *cr, PbColor color, double alpha, double width)
{
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.11, 0.154 }, 2, 0);
  pb_stroke (cr, color, alpha, width);
  cairo_restore (cr);
}

static void
trace_chevrons (cairo_t *cr, const PathPiece *turner)
{
  int count = turner->is_once ? 1 : 2;

  cairo_save (cr);
  cairo_rotate (cr, atan2 (turner->direction.row, turner->direction.col));
  for (int i = 0; i < count; i++)
    {
      double tip = 0.12 + 0.25 * (i - (count - 1) / 2.0);

      cairo_move_to (cr, tip - 0.2, -0.2);
      cairo_line_to (cr, tip, 0);
      cairo_line_to (cr, tip - 0.2, 0.2);
    }
  cairo_restore (cr);
}

static void
draw_turner (cairo_t *cr, const PbTheme *theme, const PathPiece *turner)
{
  PbColor slate = theme->dark ? 0xc5cbd8 : 0x414b5e;

  trace_outline (cr, turner);
  pb_fill (cr, turner->is_once ? SINGLE_USE_COLOR : slate, 1);
  if (turner->is_once)
    {
      trace_outline (cr, turner);
      stroke_dashed (cr, theme->ink, 0.9, 0.06);
    }

  trace_chevrons (cr, turner);
  pb_stroke (cr, turner->is_once || theme->dark ? 0x24262e : PB_WHITE, 1, 0.11);
}

static void
draw_wall (cairo_t *cr, const PathPiece *wall, int count)
{
  PbColor color = wall->opens_after > 0 ? BRICK_COLOR : STONE_COLOR;
  PbColor mortar = pb_color_mix (color, PB_BLACK, 0.45);

  trace_outline (cr, wall);
  pb_fill_preserve (cr, color, 1);
  for (int course = 0; course < 3; course++)
    {
      double top = tile.y + course * tile.height / 3;

      if (course > 0)
        {
          cairo_move_to (cr, tile.x, top);
          cairo_rel_line_to (cr, tile.width, 0);
        }
      for (int joint = course == 1 ? -1 : 0; joint <= 1; joint += 2)
        {
          cairo_move_to (cr, 0.2 * joint, top);
          cairo_rel_line_to (cr, 0, tile.height / 3);
        }
    }
  pb_stroke (cr, mortar, 1, 0.05);

  if (wall->opens_after == 0)
    return;

  pb_path_rounded (cr, (PbRect){ -0.29, -0.26, 0.58, 0.52 }, 0.12);
  pb_fill_preserve (cr, 0xfff6e5, 1);
  pb_stroke (cr, mortar, 1, 0.04);
  if (count > 0)
    draw_number (cr, count, (PbPoint){ 0, 0 }, 0.43, 0x3a2018);
}

static void
draw_hole (cairo_t *cr, const PbTheme *theme)
{
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.42);
  pb_fill_preserve (cr, 0x4a4a54, 1);
  pb_stroke (cr, theme->dark ? 0x9a9aa6 : 0x8a8a94, 1, 0.06);
  pb_path_circle (cr, (PbPoint){ 0, 0.05 }, 0.335);
  pb_fill (cr, DEPTH_COLOR, 1);
}

static void
trace_arch (cairo_t *cr, double radius, double floor)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, radius, G_PI, 0);
  cairo_line_to (cr, radius, floor);
  cairo_line_to (cr, -radius, floor);
  cairo_close_path (cr);
}

static void
draw_tunnel (cairo_t *cr, int number, gboolean shows_number)
{
  PbColor color = path_art_nth_color (3 + 3 * number);

  trace_arch (cr, 0.43, 0.42);
  pb_fill_preserve (cr, color, 1);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.35), 1, 0.05);
  trace_arch (cr, 0.28, 0.42);
  pb_fill (cr, DEPTH_COLOR, 1);
  if (shows_number)
    draw_number (cr, number, (PbPoint){ 0, 0.1 }, 0.43, PB_WHITE);
}

/* The key of a layer. */
typedef struct
{
  PathPieceType type;
  PbCell direction;
  gboolean is_once;
  int opens_after;
  int number;
  gboolean shows_number;
  gboolean is_gone;
  gboolean is_dark;
} Sprite;

static Sprite
sprite_of (const PbTheme *theme, const PathPiece *piece, int number)
{
  return (Sprite){ .type = piece->type,
                   .direction = piece->direction,
                   .is_once = piece->is_once,
                   .opens_after = piece->opens_after,
                   .number = number,
                   .shows_number = number > 0,
                   .is_dark = theme->dark };
}

static void
draw_sprite (cairo_t *cr, gconstpointer key)
{
  const Sprite *sprite = key;
  const PbTheme *theme = pb_theme_get (sprite->is_dark);
  PathPiece piece = { .type = sprite->type,
                      .direction = sprite->direction,
                      .is_once = sprite->is_once,
                      .opens_after = sprite->opens_after };

  if (sprite->is_gone)
    {
      trace_outline (cr, &piece);
      stroke_dashed (cr, theme->ink, 0.3, 0.04);
    }
  else if (piece.type == PATH_PIECE_TURN)
    draw_turner (cr, theme, &piece);
  else if (piece.type == PATH_PIECE_WALL)
    draw_wall (cr, &piece, sprite->shows_number ? sprite->number : 0);
  else if (piece.type == PATH_PIECE_HOLE)
    draw_hole (cr, theme);
  else
    draw_tunnel (cr, sprite->number, sprite->shows_number);
}

void
path_piece_art_draw (cairo_t *cr, const PbTheme *theme, const PathPiece *piece, int number)
{
  Sprite sprite = sprite_of (theme, piece, number);

  draw_sprite (cr, &sprite);
}

static void
place_sprite (cairo_t *cr, const PbScene *scene, const Sprite *sprite, PbCell cell)
{
  PbArea board = pb_level_get_board (scene->level);

  if (!pb_area_contains ((PbArea){ -1, -1, board.cols + 2, board.rows + 2 }, cell))
    return;

  if (scene->purpose != PB_PURPOSE_THUMBNAIL)
    {
      pb_layer_draw (cr, pb_cell_centre (cell), (PbRect){ -0.55, -0.55, 1.1, 1.1 }, draw_sprite,
                     sprite, sizeof *sprite);
      return;
    }

  pb_save_at (cr, pb_cell_centre (cell), 1);
  draw_sprite (cr, sprite);
  cairo_restore (cr);
}

void
path_piece_art_draw_all (cairo_t *cr, const PbScene *scene, const PathBoard *board)
{
  int n_tunnels = 0;

  for (int index = 0; index < path_level_count_pieces (board->level); index++)
    {
      const PathPiece *piece = path_level_piece (board->level, index);
      int number = piece->type == PATH_PIECE_TUNNEL
                     ? ++n_tunnels
                     : MAX (0, piece->opens_after - board->n_removed);
      Sprite sprite = sprite_of (scene->theme, piece, number);
      PbCell cells[2];
      int n_cells = path_piece_get_cells (piece, cells);

      sprite.shows_number = sprite.shows_number && scene->cell_px >= MIN_NUMBER_CELL_PX;
      sprite.is_gone = piece->type == PATH_PIECE_WALL
                         ? !path_piece_is_shut (piece, board->n_removed)
                         : path_board_used_by (board, index) != PATH_NONE;
      for (int i = 0; i < n_cells; i++)
        place_sprite (cr, scene, &sprite, cells[i]);
    }
}

void
path_piece_art_draw_going (cairo_t *cr,
                           const PbTheme *theme,
                           const PathPiece *piece,
                           double progress)
{
  PbPoint centre = pb_cell_centre (piece->cell);

  if (progress >= 1)
    return;

  pb_path_circle (cr, centre, 0.42 + 0.4 * progress);
  pb_stroke (cr, piece->is_once ? SINGLE_USE_COLOR : BRICK_COLOR, 1 - progress, 0.08);
  pb_save_at (cr, centre, MAX (0.01, 1 - pb_ease (progress)));
  path_piece_art_draw (cr, theme, piece, 0);
  cairo_restore (cr);
}

void
path_piece_art_draw_depths (cairo_t *cr, const PathLevel *level, const GArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    {
      const PathStep *step = &g_array_index (steps, PathStep, i);
      PbPoint centre = pb_cell_centre (step->cell);
      cairo_pattern_t *shade;

      if (step->piece == PATH_NONE
          || (path_level_piece (level, step->piece)->type != PATH_PIECE_HOLE
              && path_level_piece (level, step->piece)->type != PATH_PIECE_TUNNEL))
        continue;

      shade = cairo_pattern_create_radial (centre.x, centre.y, 0.17, centre.x, centre.y, 0.4);
      cairo_pattern_add_color_stop_rgba (shade, 0, 0.05, 0.05, 0.06, 1);
      cairo_pattern_add_color_stop_rgba (shade, 1, 0.05, 0.05, 0.06, 0);
      cairo_set_source (cr, shade);
      pb_path_circle (cr, centre, 0.4);
      cairo_fill (cr);
      cairo_pattern_destroy (shade);
    }
}
