#include "path-compare.h"

#include "path-style.h"

#include <string.h>

/* The layers of a level's layout. */
typedef enum
{
  LAYER_SHAPE,
  LAYER_LINES,
  /* A plain level is compared without the rest. */
  LAYER_HEADS, /* the direction of a head that does not go on as its last step does */
  LAYER_PIECES,
  LAYER_COUNT_LOW, /* the two bytes of the paths that a wall waits for */
  LAYER_COUNT_HIGH,
  LAYER_LABELS, /* the cells of one link, or of one tunnel */
  /* These two only show symmetry. */
  LAYER_OUTLINES, /* the lines, whichever way they run */
  LAYER_COLORS,
} Layer;

/* The values of LAYER_LINES. Together they give the lines, whatever their order. */
typedef enum
{
  MARK_EMPTY,
  MARK_STEP, /* plus the index in pb_directions of the way to the line's next cell */
  MARK_HEAD = MARK_STEP + 4,
  MARK_SECOND_HEAD, /* plus the same index */
} Mark;

/* The values of LAYER_OUTLINES. */
typedef enum
{
  OUTLINE_END = 1, /* plus the index in pb_directions of the way to the rest of the line */
  OUTLINE_STRAIGHT = OUTLINE_END + 4, /* plus 1 if it is upright */
  OUTLINE_OTHER = OUTLINE_STRAIGHT + 2,
} Outline;

/* The values of LAYER_PIECES. */
typedef enum
{
  SIGN_TURNER = 1, /* plus the index in pb_directions */
  SIGN_ONCE_TURNER = SIGN_TURNER + 4,
  SIGN_OTHER = SIGN_ONCE_TURNER + 4, /* plus the PathPieceType */
} Sign;

/* clang-format off */
#define LINE_LAYERS                                                                                \
  [LAYER_SHAPE] = { .symbols = ".#" },                                                             \
  [LAYER_LINES] = { .symbols = ".>v<^oRDLU", .directions = ">v<^RDLU" }

#define PLAYED_LAYERS                                                                              \
  LINE_LAYERS,                                                                                     \
  [LAYER_HEADS] = { .symbols = ".>v<^", .directions = ">v<^" },                                    \
  [LAYER_PIECES] = { .symbols = ".>v<^RDLU-whn", .directions = ">v<^RDLU" },                       \
  [LAYER_COUNT_LOW] = { .symbols = ".n", .values = PB_GRID_AMOUNTS },                              \
  [LAYER_COUNT_HIGH] = { .symbols = ".n", .values = PB_GRID_AMOUNTS },                             \
  [LAYER_LABELS] = { .symbols = ".n", .values = PB_GRID_LABELS }
/* clang-format on */

static const PbGridLayer plain_layers[] = { LINE_LAYERS, { NULL } };

static const PbGridLayer all_layers[] = { PLAYED_LAYERS, { NULL } };

static const PbGridLayer seen_layers[] = {
  PLAYED_LAYERS,
  [LAYER_OUTLINES] = { .symbols = ".>v<^-|+", .directions = ">v<^-|-|" },
  [LAYER_COLORS] = { .symbols = ".n", .values = PB_GRID_AMOUNTS },
  { NULL },
};

static gboolean
is_plain (const PathLevel *level)
{
  for (int index = 0; index < path_level_length (level); index++)
    if (path_line_has_turned_head (path_level_line (level, index)))
      return FALSE;
  return level->n_groups == path_level_length (level) && path_level_count_pieces (level) == 0;
}

static void
draw_line (PbGrid *layout, const PathLine *line, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      PbCell next = g_array_index (cells, PbCell, MIN (i + 1, cells->len - 1));
      int way = path_way_find (pb_cell_subtract (next, cell));
      Mark step = i == 0 && line->is_two_headed ? MARK_SECOND_HEAD : MARK_STEP;

      pb_grid_set (layout, LAYER_LINES, cell, way != PATH_NONE ? (int) step + way : MARK_HEAD);
    }

  if (path_line_has_turned_head (line))
    pb_grid_set (layout, LAYER_HEADS, path_line_head (line), 1 + path_way_find (line->direction));
}

static void
draw_piece (PbGrid *layout, const PathPiece *piece)
{
  int sign = SIGN_OTHER + (int) piece->type;
  int count = MIN (piece->opens_after, G_MAXUINT16);

  if (piece->type == PATH_PIECE_TURN)
    sign = (piece->is_once ? SIGN_ONCE_TURNER : SIGN_TURNER) + path_way_find (piece->direction);

  pb_grid_set (layout, LAYER_PIECES, piece->cell, sign);
  if (piece->type == PATH_PIECE_TUNNEL)
    pb_grid_set (layout, LAYER_PIECES, piece->to, sign);
  pb_grid_set (layout, LAYER_COUNT_LOW, piece->cell, count & 0xff);
  pb_grid_set (layout, LAYER_COUNT_HIGH, piece->cell, count >> 8);
}

/* Without labels. The shape is drawn even if it is the whole board. */
static PbGrid
draw_layout (const PathLevel *level, const PbGridLayer *layers, gboolean has_shape)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  PbGrid layout = pb_grid_new (layers, level->cols, level->rows);
  gsize n_cells = (gsize) layout.cols * layout.rows;

  if (has_shape && level->has_mask)
    memcpy (pb_grid_plane (&layout, LAYER_SHAPE), pb_grid_plane (&level->grid, PATH_LAYER_MASK),
            n_cells);
  else
    memset (pb_grid_plane (&layout, LAYER_SHAPE), TRUE, n_cells);

  for (int index = 0; index < path_level_length (level); index++)
    {
      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      draw_line (&layout, path_level_line (level, index), cells);
    }
  for (int index = 0; index < path_level_count_pieces (level); index++)
    draw_piece (&layout, path_level_piece (level, index));
  return layout;
}

/* A layer has 255 labels, so in a level with more links and tunnels some share one. */
static void
draw_labels (PbGrid *layout, const PathLevel *level)
{
  int n_labels = 0;

  for (int index = 0; index < path_level_length (level); index++)
    if (path_level_leader (level, index) == index && path_level_line (level, index)->group_size > 1)
      {
        int label = 1 + n_labels++ % G_MAXUINT8;

        PATH_FOR_EACH_IN_GROUP (member, level, index)
          if (path_level_line (level, member)->points->len > 0)
            pb_grid_set (layout, LAYER_LABELS, path_line_head (path_level_line (level, member)),
                         label);
      }

  for (int index = 0; index < path_level_count_pieces (level); index++)
    if (path_level_piece (level, index)->type == PATH_PIECE_TUNNEL)
      {
        int label = 1 + n_labels++ % G_MAXUINT8;

        pb_grid_set (layout, LAYER_LABELS, path_level_piece (level, index)->cell, label);
        pb_grid_set (layout, LAYER_LABELS, path_level_piece (level, index)->to, label);
      }
}

void
path_fingerprint (gconstpointer body, GByteArray *bytes)
{
  const PathLevel *level = body;
  g_auto (PbGrid) layout = draw_layout (level, is_plain (level) ? plain_layers : all_layers,
                                        level->exits_at_shape);

  draw_labels (&layout, level);
  if (path_level_length (level) > 0)
    pb_grid_fingerprint (&layout, PB_GRID_TURNED, bytes);
}

static int
get_outline (const GArray *cells, guint place)
{
  PbCell cell = g_array_index (cells, PbCell, place);
  PbCell before = g_array_index (cells, PbCell, MAX (place, 1) - 1);
  PbCell after = g_array_index (cells, PbCell, MIN (place + 1, cells->len - 1));
  int back = path_way_find (pb_cell_subtract (before, cell));
  int on = path_way_find (pb_cell_subtract (after, cell));

  if ((back == PATH_NONE) != (on == PATH_NONE))
    return OUTLINE_END + MAX (back, on);
  return ABS (back - on) == 2 ? OUTLINE_STRAIGHT + on % 2 : OUTLINE_OTHER;
}

PbGrid
path_dup_layout (gconstpointer body)
{
  const PathLevel *level = body;
  g_autoptr (GArray) cells = pb_cells_new ();
  PbGrid layout = draw_layout (level, seen_layers, TRUE);

  /* The shape of a filled figure is what it covers, with or without a mask. */
  if (!path_is_loose (level))
    PB_FOR_EACH_CELL (cell, path_level_board (level))
      pb_grid_set (&layout, LAYER_SHAPE, cell,
                   path_level_owner (level, cell) != PATH_NONE
                     || path_level_piece_at (level, cell) != PATH_NONE);

  for (int index = 0; index < path_level_length (level); index++)
    {
      const char *color = path_level_line (level, index)->color;
      int label = color != NULL ? 1 + (int) (g_str_hash (color) % 251) : 0;

      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      for (guint i = 0; i < cells->len; i++)
        {
          pb_grid_set (&layout, LAYER_OUTLINES, g_array_index (cells, PbCell, i),
                       get_outline (cells, i));
          pb_grid_set (&layout, LAYER_COLORS, g_array_index (cells, PbCell, i), label);
        }
    }
  return layout;
}

PathTwins
path_twins_of (const PbTwins *by_layer)
{
  return (PathTwins){ by_layer[LAYER_OUTLINES], by_layer[LAYER_LINES], by_layer[LAYER_HEADS],
                      by_layer[LAYER_PIECES] };
}

/* Whether the lines on @cell have the same colour and link. */
static gboolean
lines_match (const PathLevel *one, const PathLevel *other, PbCell cell)
{
  static const PathLine none = { NULL };
  int in_one = path_level_owner (one, cell);
  int in_other = path_level_owner (other, cell);
  const PathLine *a = in_one != PATH_NONE ? path_level_line (one, in_one) : &none;
  const PathLine *b = in_other != PATH_NONE ? path_level_line (other, in_other) : &none;

  return g_strcmp0 (a->color, b->color) == 0 && a->has_link == b->has_link && a->link == b->link;
}

/* @cell itself if there is no tunnel. */
static PbCell
find_tunnel_exit (const PathLevel *level, PbCell cell)
{
  int index = path_level_piece_at (level, cell);

  return index != PATH_NONE && path_level_piece (level, index)->type == PATH_PIECE_TUNNEL
           ? path_piece_other_end (path_level_piece (level, index), cell)
           : cell;
}

void
path_compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  g_auto (PbGrid) a = draw_layout (before, all_layers, TRUE);
  g_auto (PbGrid) b = draw_layout (after, all_layers, TRUE);

  /* One layout gets a label where the two differ in what neither shows. */
  PB_FOR_EACH_CELL (cell, pb_grid_area (&b))
    if (!lines_match (before, after, cell)
        || !pb_cell_equal (find_tunnel_exit (before, cell), find_tunnel_exit (after, cell)))
      pb_grid_set (&b, LAYER_LABELS, cell, 1);
  pb_grid_diff (&a, &b, cells);
}
