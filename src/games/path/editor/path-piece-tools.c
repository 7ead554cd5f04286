#include "path-piece-tools.h"

#include "path-tools.h"

#include <glib/gi18n-lib.h>

static const PbCell no_step = { 0, 0 };

static PbCell
trail_end (const PbStroke *stroke)
{
  return stroke->trail[stroke->length - 1];
}

/* Where the pointer's own stroke began. Paths are only mirrored, which undoes itself. */
static PbCell
pressed_cell (const PbStroke *stroke)
{
  return pb_transform_apply (stroke->transform, stroke->trail[0]);
}

static PbCell
turn_clockwise (PbCell step)
{
  return (PbCell){ -step.row, step.col };
}

/* A drag cannot leave the board, so what is put on its rim points outwards. */
static PbCell
choose_first_direction (const PathLevel *level, PbCell cell)
{
  for (guint way = 0; way < G_N_ELEMENTS (pb_directions); way++)
    if (!pb_area_contains (path_level_board (level), pb_cell_add (cell, pb_directions[way])))
      return pb_directions[way];
  return pb_directions[0];
}

/* The way of the drag. For a click it is the stroke's image of @clicked. */
static PbCell
read_direction (const PbStroke *stroke, PbCell clicked)
{
  PbCell drag = pb_cell_subtract (trail_end (stroke), stroke->trail[0]);

  if (pb_cell_equal (drag, no_step))
    return path_step_transform (clicked, stroke->transform);
  return pb_cell_direction (no_step, ABS (drag.col) >= ABS (drag.row) ? (PbCell){ drag.col, 0 }
                                                                      : (PbCell){ 0, drag.row });
}

/* Pieces */

/* The level's own table does not know what this stroke has placed. */
static int
find_piece (const PathLevel *level, PbCell cell)
{
  for (int index = path_level_count_pieces (level) - 1; index >= 0; index--)
    {
      const PathPiece *piece = path_level_piece (level, index);

      if (!piece->is_removed
          && (pb_cell_equal (piece->cell, cell)
              || (piece->type == PATH_PIECE_TUNNEL && pb_cell_equal (piece->to, cell))))
        return index;
    }
  return PATH_NONE;
}

static gboolean
takes_piece (const PathLevel *level, PbCell cell)
{
  return pb_area_contains (path_level_board (level), cell)
         && path_level_owner (level, cell) == PATH_NONE;
}

/* It takes the place of a piece on its first cell, and of one of its own type the foreign keys. */
static void
put_piece (PathLevel *level, PathPiece piece)
{
  int index = find_piece (level, piece.cell);
  PathPiece *old = index != PATH_NONE ? path_level_piece (level, index) : NULL;

  if (!takes_piece (level, piece.cell))
    return;

  if (old != NULL)
    {
      if (old->type == piece.type)
        piece.extra = g_steal_pointer (&old->extra);
      path_piece_clear (old);
      *old = piece;
    }
  else if (path_level_count_pieces (level) < PATH_MAX_PIECES)
    g_array_append_val (level->pieces, piece);
}

static void
apply_turner (gpointer body, const PbStroke *stroke)
{
  PbCell pressed = pressed_cell (stroke);
  int index = path_level_piece_at (stroke->before, pressed);
  const PathPiece *old = index != PATH_NONE ? path_level_piece (stroke->before, index) : NULL;
  gboolean is_once = stroke->entry == PATH_ENTRY_SINGLE_USE_TURNER;
  PbCell clicked = choose_first_direction (body, pressed);

  if (stroke->is_echo && pb_cell_equal (pressed, stroke->trail[0]))
    return;

  if (old != NULL && old->type == PATH_PIECE_TURN)
    clicked = old->is_once == is_once ? turn_clockwise (old->direction) : old->direction;
  put_piece (body, (PathPiece){ .type = PATH_PIECE_TURN,
                                .cell = stroke->trail[0],
                                .direction = read_direction (stroke, clicked),
                                .is_once = is_once });
}

static void
apply_wall (gpointer body, const PbStroke *stroke)
{
  for (guint i = 0; i < stroke->length; i++)
    put_piece (body, (PathPiece){
                       .type = PATH_PIECE_WALL,
                       .cell = stroke->trail[i],
                       .opens_after = stroke->entry == PATH_ENTRY_OPENING_WALL ? stroke->amount : 0,
                     });
}

static void
apply_hole (gpointer body, const PbStroke *stroke)
{
  for (guint i = 0; i < stroke->length; i++)
    put_piece (body, (PathPiece){ .type = PATH_PIECE_HOLE, .cell = stroke->trail[i] });
}

static void
apply_tunnel (gpointer body, const PbStroke *stroke)
{
  PathPiece tunnel = { .type = PATH_PIECE_TUNNEL,
                       .cell = stroke->trail[0],
                       .to = trail_end (stroke) };
  int at_start = find_piece (body, tunnel.cell);
  int at_end = find_piece (body, tunnel.to);

  if (pb_cell_equal (tunnel.cell, tunnel.to) || !takes_piece (body, tunnel.cell)
      || !takes_piece (body, tunnel.to) || (at_start != PATH_NONE && at_start == at_end))
    return;
  /* A mirror image must not cut off the tunnel that it is an image of. */
  if (stroke->is_echo && (at_start != PATH_NONE || at_end != PATH_NONE))
    return;

  if (at_end != PATH_NONE)
    path_level_piece (body, at_end)->is_removed = TRUE;
  put_piece (body, tunnel);
}

/* Paths */

static void
apply_link (gpointer body, const PbStroke *stroke)
{
  int first = path_level_owner (stroke->before, stroke->trail[0]);
  int last = path_level_owner (stroke->before, trail_end (stroke));

  if (first != PATH_NONE && stroke->length == 1)
    path_unlink_line (body, first);
  else if (first != PATH_NONE && last != PATH_NONE && first != last)
    path_link_lines (body, first, last);
}

static void
apply_two_heads (gpointer body, const PbStroke *stroke)
{
  int index = path_level_owner (stroke->before, stroke->trail[0]);
  const PathLine *old = index != PATH_NONE ? path_level_line (stroke->before, index) : NULL;

  if (old != NULL)
    path_level_line (body, index)->is_two_headed = !old->is_two_headed && old->points->len > 1;
}

/* The way that the head of @line points when it states none. */
static PbCell
natural_direction (const PathLine *line)
{
  return path_line_direction (&(PathLine){ .points = line->points });
}

static gboolean
points_at_neck (const PathLine *line, PbCell direction)
{
  return pb_cell_equal (pb_cell_add (direction, natural_direction (line)), no_step);
}

static void
apply_turned_head (gpointer body, const PbStroke *stroke)
{
  int index = path_level_owner (stroke->before, stroke->trail[0]);
  int pressed = path_level_owner (stroke->before, pressed_cell (stroke));
  const PathLine *model;
  PathLine *line;
  PbCell direction;

  if (index == PATH_NONE || pressed == PATH_NONE || (stroke->is_echo && index == pressed))
    return;

  model = path_level_line (stroke->before, pressed);
  direction = pb_cell_equal (path_line_direction (model), no_step)
                ? pb_directions[0]
                : turn_clockwise (path_line_direction (model));
  direction = read_direction (stroke, points_at_neck (model, direction) ? turn_clockwise (direction)
                                                                        : direction);

  line = path_level_line (body, index);
  if (!points_at_neck (line, direction))
    line->direction = pb_cell_equal (direction, natural_direction (line)) ? no_step : direction;
}

static void
apply_one_cell (gpointer body, const PbStroke *stroke)
{
  PathLevel *level = body;
  PbCell cell = stroke->trail[0];
  int owner = path_level_owner (stroke->before, cell);
  int index = path_level_length (level);
  g_autoptr (GArray) cells = pb_cells_new ();

  if (owner != PATH_NONE && path_level_line (level, owner)->points->len == 1)
    apply_turned_head (body, stroke);
  if (!takes_piece (level, cell) || path_level_piece_at (level, cell) != PATH_NONE
      || index == PATH_MAX_LINES)
    return;

  g_array_append_val (cells, cell);
  path_level_add_line (level, cells, path_choose_color (PATH_ENTRY_ANY_COLOR, index));
  path_level_line (level, index)->direction = read_direction (
    stroke, choose_first_direction (level, pressed_cell (stroke)));
  level->owners[path_level_offset (level, cell)] = (gint16) index;
}

static const PbTool turner_tool = {
  .label = N_ ("Turner"),
  .hint = N_ ("Drag from a free cell the way that the turner points; click a turner to turn it"),
  .spans = TRUE,
  .apply = apply_turner,
};

static const PbTool wall_tool = {
  .label = N_ ("Wall"),
  .hint = N_ ("Click or drag over free cells to build walls"),
  .apply = apply_wall,
};

static const PbTool hole_tool = {
  .label = N_ ("Hole"),
  .hint = N_ ("Click a free cell for a hole that paths leave through"),
  .apply = apply_hole,
};

static const PbTool tunnel_tool = {
  .label = N_ ("Tunnel"),
  .hint = N_ ("Drag from one end of the tunnel to the other"),
  .spans = TRUE,
  .apply = apply_tunnel,
};

static const PbTool link_tool = {
  .label = N_ ("Link"),
  .hint = N_ ("Drag from one path to another to link them; click a path to unlink it"),
  .spans = TRUE,
  .apply = apply_link,
};

static const PbTool two_heads_tool = {
  .label = N_ ("Two heads"),
  .hint = N_ ("Click a path to give it a second head, or to take that away"),
  .apply = apply_two_heads,
};

static const PbTool turned_head_tool = {
  .label = N_ ("Turned head"),
  .hint = N_ ("Drag from a path the way that its head points, or click it to turn the head"),
  .spans = TRUE,
  .apply = apply_turned_head,
};

static const PbTool one_cell_tool = {
  .label = N_ ("One cell"),
  .hint = N_ ("Drag from a free cell the way that the arrow points; click an arrow to turn it"),
  .spans = TRUE,
  .apply = apply_one_cell,
};

static const PbParam wall_count = {
  .key = "opensAfter",
  .type = PB_PARAM_INT,
  .label = N_ ("Paths until it opens"),
  .min = 1,
  .max = PATH_MAX_LINES,
  .fallback = 3,
};

const PbEntryOptions path_entry_options[] = {
  { "turner", &turner_tool },
  { "single-use-turner", &turner_tool },
  { "wall", &wall_tool },
  { "opening-wall", &wall_tool, &wall_count },
  { "hole", &hole_tool },
  { "tunnel", &tunnel_tool },
  { "link", &link_tool },
  { "two-heads", &two_heads_tool },
  { "turned-head", &turned_head_tool },
  { "one-cell", &one_cell_tool },
  { NULL },
};
