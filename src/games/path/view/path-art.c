#include "path-art.h"

#include "path-piece-art.h"
#include "pb-draw-text.h"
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
#define STRIPE_WIDTH 0.1
#define MIN_DOT_CELL_PX 9
#define MAX_KEPT_CORNERS 64

PbColor
path_art_nth_color (int index)
{
  guint32 rgb = 0;

  pb_color_parse (path_palette[1 + index % PATH_N_COLORS].value, &rgb);
  return rgb;
}

static PbColor
line_color (const PathLevel *level, int index, const PbTheme *theme)
{
  const PathLine *line = path_level_line (level, index);
  PbArea bounds = pb_cells_bounds (line->points);
  guint32 rgb;

  /* By its shape, so that it keeps its look when it moves or when other lines go. */
  if (line->color == NULL || !pb_color_parse (line->color, &rgb))
    return path_art_nth_color (bounds.cols * 3 + bounds.rows * 2 + (int) line->points->len);

  /* Many games draw all their arrows black, or white. */
  if (theme->dark && (rgb & 0xc0c0c0) == 0)
    return pb_color_mix (rgb, PB_WHITE, 0.6);
  return rgb;
}

PathLook *
path_art_list_looks (const PathLevel *level, const PbTheme *theme)
{
  PathLook *looks = g_new0 (PathLook, path_level_length (level));
  int n_tags = 0;

  for (int index = 0; index < path_level_length (level); index++)
    {
      const PathLine *line = path_level_line (level, index);

      looks[index].color = line_color (level, index, theme);
      if (line->group_size > 1)
        looks[index].tag = line->leader == index ? ++n_tags : looks[line->leader].tag;
    }
  return looks;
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
  gboolean shows_shape = level->has_mask
                         && (scene->purpose == PB_PURPOSE_EDIT || level->exits_at_shape);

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

/* @size runs down to 0 as the tip vanishes. */
static void
draw_tip (cairo_t *cr, PbPoint head, PbPoint way, double size, PbColor color, double grown)
{
  if (size <= 0)
    return;

  way = (PbPoint){ way.x * size, way.y * size };
  cairo_move_to (cr, head.x + way.x * TIP_LENGTH, head.y + way.y * TIP_LENGTH);
  for (int side = -1; side <= 1; side += 2)
    cairo_line_to (cr, head.x - way.x * BARB_LENGTH + side * way.y * BARB_SPREAD,
                   head.y - way.y * BARB_LENGTH - side * way.x * BARB_SPREAD);
  cairo_close_path (cr);
  pb_fill_preserve (cr, color, 1);
  pb_stroke (cr, color, 1, 0.08 + grown);
}

/* How much is left of what has come to @distance, since a track that goes on past the head ends in
 * a hole or at an edge. */
static double
size_at (const PathTrack *track, double distance)
{
  return track->length > track->head ? CLAMP ((track->length - distance) / 0.5, 0, 1) : 1;
}

static void
draw_layer (cairo_t *cr,
            const PathLine *line,
            const PathTrack *track,
            PbColor color,
            double travel,
            double grown)
{
  /* A turned head is smaller while it rests, so that it keeps clear of the next cell's arrow. */
  double size = track->is_turned ? MIN (1, 0.75 + travel / 2) : 1;
  PbPoint way;
  PbPoint at = path_track_locate (track, track->head + travel, &way);

  path_track_trace (track, cr, travel, track->head + travel);
  pb_stroke (cr, color, 1, BODY_WIDTH + grown);
  draw_tip (cr, at, way, size * size_at (track, track->head + travel), color, grown);

  if (path_line_count_heads (line) == 2)
    {
      at = path_track_locate (track, travel, &way);
      draw_tip (cr, at, (PbPoint){ -way.x, -way.y }, size_at (track, travel), color, grown);
    }
}

/* A to Z, and then AA. */
static void
draw_tag (cairo_t *cr, PathLook look, PbPoint centre, double size)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int rest = look.tag; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (rest - 1) % 26));

  pb_save_at (cr, centre, size);
  pb_path_rounded (cr, (PbRect){ -0.5, -0.5, 1, 1 }, 0.25);
  pb_fill_preserve (cr, PB_WHITE, 1);
  pb_stroke (cr, pb_color_mix (look.color, PB_BLACK, 0.35), 1, 0.12);
  pb_set_color (cr, 0x24262e, 1);
  pb_draw_text (cr, letters->str, (PbPoint){ 0, 0 }, 1.6 / (1 + (double) letters->len));
  cairo_restore (cr);
}

/* A stripe says that a path is linked, and a letter says with which. */
static void
draw_link (cairo_t *cr, const PathLine *line, const PathTrack *track, PathLook look, double travel)
{
  gboolean is_short = line->points->len == 1;
  double middle = track->head / 2 - (path_line_count_heads (line) == 2 ? 0 : 0.25);
  double place = travel + (is_short ? 0.04 : middle);

  path_track_trace (track, cr, travel, track->head + travel);
  pb_stroke (cr, pb_color_mix (look.color, PB_WHITE, 0.85), 1, STRIPE_WIDTH);
  if (size_at (track, place) > 0.01)
    draw_tag (cr, look, path_track_locate (track, place, NULL),
              (is_short ? 0.38 : 0.52) * size_at (track, place));
}

void
path_art_draw_sliding (cairo_t *cr,
                       const PathLine *line,
                       const PathTrack *track,
                       PathLook look,
                       double travel)
{
  draw_layer (cr, line, track, pb_color_mix (look.color, PB_BLACK, 0.3), travel, RIM_WIDTH);
  draw_layer (cr, line, track, look.color, travel, 0);
  if (look.tag > 0)
    draw_link (cr, line, track, look, travel);
}

static void
draw_line (cairo_t *cr, const PathLine *line, PathLook look)
{
  g_auto (PathTrack) track = path_track_new (line, PATH_END_HEAD);

  if (track.length > 0)
    path_art_draw_sliding (cr, line, &track, look, 0);
  else
    {
      pb_path_circle (cr, path_track_locate (&track, 0, NULL), BODY_WIDTH);
      pb_fill (cr, look.color, 1);
    }
}

/* A line by value. It is the key of a layer, which ends after the last corner. */
typedef struct
{
  PathLook look;
  PbCell direction;
  gboolean is_two_headed;
  guint length;
  PbCell corners[MAX_KEPT_CORNERS];
} Sprite;

static void
draw_sprite (cairo_t *cr, gconstpointer key)
{
  const Sprite *sprite = key;
  g_autoptr (GArray) corners = pb_cells_new ();
  PathLine line = { .points = corners,
                    .direction = sprite->direction,
                    .is_two_headed = sprite->is_two_headed };

  g_array_append_vals (corners, sprite->corners, sprite->length);
  draw_line (cr, &line, sprite->look);
}

void
path_art_draw_resting (cairo_t *cr, const PbScene *scene, const PathLine *line, PathLook look)
{
  Sprite sprite = { look, line->direction, line->is_two_headed, line->points->len };

  if (sprite.length == 0)
    return;

  if (scene->purpose == PB_PURPOSE_THUMBNAIL || sprite.length > MAX_KEPT_CORNERS
      || !path_line_is_sound (line, pb_level_get_board (scene->level)))
    {
      draw_line (cr, line, look);
      return;
    }

  memcpy (sprite.corners, line->points->data, sprite.length * sizeof (PbCell));
  pb_layer_draw (
    cr, (PbPoint){ 0, 0 },
    pb_area_rect (pb_cells_bounds (line->points), path_line_states_direction (line) ? 0.2 : 0),
    draw_sprite, &sprite, offsetof (Sprite, corners) + sprite.length * sizeof (PbCell));
}

void
path_art_draw_halo (cairo_t *cr, const PathLine *line, PbColor color, double alpha)
{
  g_auto (PathTrack) track = { NULL };

  if (line->points->len == 0)
    return;

  track = path_track_new (line, PATH_END_HEAD);
  path_track_trace (&track, cr, 0, track.head);
  pb_stroke (cr, color, alpha, 0.92);
}

/* Icons */

/* Of a line on a board of two by two cells. */
static void
draw_sample (cairo_t *cr, const Sprite *sprite)
{
  pb_save_at (cr, (PbPoint){ -0.5, -0.5 }, 0.5);
  draw_sprite (cr, sprite);
  cairo_restore (cr);
}

static void
draw_bend (cairo_t *cr, PbColor color, gboolean is_two_headed)
{
  draw_sample (cr, &(Sprite){ .look = { color },
                              .is_two_headed = is_two_headed,
                              .length = 3,
                              .corners = { { 0, 1 }, { 0, 0 }, { 1, 0 } } });
}

static void
draw_pair (cairo_t *cr, PbColor upper, PbColor lower)
{
  draw_sample (cr, &(Sprite){ .look = { upper }, .length = 2, .corners = { { 0, 0 }, { 1, 0 } } });
  draw_sample (cr, &(Sprite){ .look = { lower }, .length = 2, .corners = { { 1, 1 }, { 0, 1 } } });
}

static void
draw_chain (cairo_t *cr, PbColor color)
{
  cairo_save (cr);
  cairo_rotate (cr, -G_PI / 4);
  pb_path_rounded (cr, (PbRect){ -0.5, -0.16, 0.42, 0.32 }, 0.16);
  pb_path_rounded (cr, (PbRect){ 0.08, -0.16, 0.42, 0.32 }, 0.16);
  cairo_move_to (cr, -0.22, 0);
  cairo_line_to (cr, 0.22, 0);
  pb_stroke (cr, color, 1, 0.11);
  cairo_restore (cr);
}

static void
draw_pointer (cairo_t *cr, const PbTheme *theme)
{
  static const PbPoint corners[] = { { -0.26, -0.45 }, { 0.32, 0.1 },  { 0.07, 0.12 },
                                     { 0.2, 0.4 },     { 0.07, 0.46 }, { -0.07, 0.18 },
                                     { -0.26, 0.35 } };

  pb_path_polygon (cr, corners, G_N_ELEMENTS (corners));
  pb_fill (cr, theme->ink, 1);
}

gboolean
path_art_draw_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  static const PathPiece pieces[] = {
    [PATH_ENTRY_TURNER] = { PATH_PIECE_TURN, .direction = { 1, 0 } },
    [PATH_ENTRY_SINGLE_USE_TURNER] = { PATH_PIECE_TURN, .direction = { 1, 0 }, .is_once = TRUE },
    [PATH_ENTRY_WALL] = { PATH_PIECE_WALL },
    [PATH_ENTRY_OPENING_WALL] = { PATH_PIECE_WALL, .opens_after = 3 },
    [PATH_ENTRY_HOLE] = { PATH_PIECE_HOLE },
    [PATH_ENTRY_TUNNEL] = { PATH_PIECE_TUNNEL },
  };
  int entry = pb_choices_find (path_palette, id);
  guint32 rgb = theme->accent;

  if (entry == PATH_ENTRY_ANY_COLOR)
    draw_pair (cr, path_art_nth_color (0), path_art_nth_color (5));
  else if (entry >= PATH_ENTRY_TURNER && entry <= PATH_ENTRY_TUNNEL)
    path_piece_art_draw (cr, theme, &pieces[entry], pieces[entry].opens_after);
  else if (entry == PATH_ENTRY_LINK)
    draw_chain (cr, rgb);
  else if (entry == PATH_ENTRY_TWO_HEADS)
    draw_bend (cr, rgb, TRUE);
  else if (entry == PATH_ENTRY_TURNED_HEAD)
    {
      pb_save_at (cr, (PbPoint){ -0.72, -0.07 }, 0.66);
      draw_sprite (cr,
                   &(Sprite){ { rgb }, { 0, -1 }, .length = 2, .corners = { { 0, 0 }, { 1, 0 } } });
      cairo_restore (cr);
    }
  else if (entry == PATH_ENTRY_ONE_CELL)
    {
      pb_save_at (cr, (PbPoint){ -0.4, -0.4 }, 0.8);
      draw_sprite (cr, &(Sprite){ { rgb }, { 1, 0 }, .length = 1 });
      cairo_restore (cr);
    }
  else if (g_str_equal (id, "click"))
    draw_pointer (cr, theme);
  else if (g_str_equal (id, "path") || pb_color_parse (id, &rgb))
    draw_bend (cr, rgb, FALSE);
  else
    return FALSE;
  return TRUE;
}
