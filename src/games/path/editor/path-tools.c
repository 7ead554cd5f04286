#include "path-tools.h"

#include "path-shape.h"

#include <glib/gi18n-lib.h>

const char *
path_choose_color (int entry, int index)
{
  /* In steps of three, so that lines drawn one after the other look unlike. */
  return path_palette[entry > 0 ? entry : 1 + index * 3 % PATH_N_COLORS].value;
}

/* The lowest number from 1 that no line has. */
static int
find_free_link (const PathLevel *level)
{
  /* There are no more links than lines, so one of these numbers is free. */
  g_autofree gboolean *is_taken = g_new0 (gboolean, path_level_length (level) + 2);
  int link = 1;

  for (int index = 0; index < path_level_length (level); index++)
    {
      const PathLine *line = path_level_line (level, index);

      if (line->has_link && line->link <= path_level_length (level))
        is_taken[line->link] = TRUE;
    }
  while (is_taken[link])
    link++;
  return link;
}

static gboolean
has_link (const PathLine *line, int link)
{
  return line->has_link && line->link == link;
}

void
path_link_lines (PathLevel *level, int first, int second)
{
  PathLine *one = path_level_line (level, first);
  PathLine *other = path_level_line (level, second);
  int link = one->has_link ? one->link : other->has_link ? other->link : find_free_link (level);
  int merged = other->has_link ? other->link : link;

  for (int index = 0; index < path_level_length (level); index++)
    {
      PathLine *line = path_level_line (level, index);

      if (line == one || line == other || has_link (line, merged))
        {
          line->has_link = TRUE;
          line->link = link;
        }
    }
}

void
path_unlink_line (PathLevel *level, int index)
{
  PathLine *line = path_level_line (level, index);
  PathLine *partner = NULL;
  int n_partners = 0;

  for (int other = 0; other < path_level_length (level) && line->has_link; other++)
    if (other != index && has_link (path_level_line (level, other), line->link))
      {
        partner = path_level_line (level, other);
        n_partners++;
      }

  line->has_link = FALSE;
  if (n_partners == 1)
    partner->has_link = FALSE;
}

void
path_trim_line (PathLevel *level, int index, PbArea area)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  guint best_end = 0;
  guint best_length = 0;
  guint length = 0;

  path_level_walk (level, index, cells);
  for (guint i = 0; i < cells->len; i++)
    {
      length = pb_area_contains (area, g_array_index (cells, PbCell, i)) ? length + 1 : 0;
      if (length >= best_length)
        {
          best_length = length;
          best_end = i + 1;
        }
    }

  if (best_length < path_line_min_length (path_level_line (level, index)))
    {
      path_line_remove (path_level_line (level, index));
      return;
    }

  g_array_set_size (cells, best_end);
  g_array_remove_range (cells, 0, best_end - best_length);
  path_line_set_cells (path_level_line (level, index), cells);
}

static PbCell
from_end (const GArray *cells, guint steps)
{
  return g_array_index (cells, PbCell, cells->len - 1 - steps);
}

/* Lets the last of @cells follow the trail: on into free cells, and back along its own way. */
static void
follow_trail (PathLevel *level, int index, GArray *cells, const PbCell *trail, guint length)
{
  level->owners[path_level_offset (level, from_end (cells, 0))] = (gint16) index;

  for (guint i = 1; i < length; i++)
    {
      if (cells->len > 1 && pb_cell_equal (trail[i], from_end (cells, 1)))
        {
          level->owners[path_level_offset (level, from_end (cells, 0))] = PATH_NONE;
          g_array_set_size (cells, cells->len - 1);
        }
      else if (path_level_owner (level, trail[i]) == PATH_NONE
               && path_level_piece_at (level, trail[i]) == PATH_NONE
               && pb_cell_distance (trail[i], from_end (cells, 0)) == 1)
        {
          level->owners[path_level_offset (level, trail[i])] = (gint16) index;
          g_array_append_val (cells, trail[i]);
        }
    }
}

static void
draw_new (PathLevel *level, int entry, const PbCell *trail, guint length)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  int index = path_level_length (level);

  g_array_append_val (cells, trail[0]);
  follow_trail (level, index, cells, trail, length);
  if (cells->len > 1 && index < PATH_MAX_LINES)
    path_level_add_line (level, cells, path_choose_color (entry, index));
}

static void
draw_on (PathLevel *level, int index, const PbCell *trail, guint length)
{
  PathLine *line = path_level_line (level, index);
  g_autoptr (GArray) cells = pb_cells_new ();
  gboolean at_tail;

  if (line->points == NULL || path_line_find_diagonal (line) >= 0
      || path_line_find_off_board (line, path_level_board (level)) >= 0)
    return;

  at_tail = !pb_cell_equal (trail[0], path_line_head (line));
  if (at_tail && !pb_cell_equal (trail[0], path_line_tail (line)))
    return;

  path_level_walk (level, index, cells);
  if (at_tail)
    pb_cells_reverse (cells);
  follow_trail (level, index, cells, trail, length);
  if (at_tail)
    pb_cells_reverse (cells);

  /* A line that crosses itself could get more points than a file may have. */
  if (cells->len > PATH_MAX_LINES)
    return;

  /* A head that is drawn to another cell follows the path again. */
  if (cells->len > 1 && !pb_cell_equal (from_end (cells, 0), path_line_head (line)))
    line->direction = (PbCell){ 0, 0 };
  if (cells->len >= path_line_min_length (line))
    path_line_set_cells (line, cells);
  else if (length > 1)
    path_line_remove (line);
}

static void
draw (PathLevel *level, const PbStroke *stroke, const PbCell *trail, guint length)
{
  int index = path_level_owner (stroke->before, trail[0]);

  /* Then a mirror image of this stroke has been here first. */
  if (path_level_owner (level, trail[0]) != index)
    return;

  if (index != PATH_NONE)
    draw_on (level, index, trail, length);
  else if (path_level_piece_at (level, trail[0]) == PATH_NONE)
    draw_new (level, stroke->entry, trail, length);
}

static void
apply_draw (gpointer body, const PbStroke *stroke)
{
  draw (body, stroke, stroke->trail, stroke->length);
}

static void
apply_line (gpointer body, const PbStroke *stroke)
{
  g_autoptr (GArray) straight = pb_cells_new ();
  PbCell from = stroke->trail[0];
  PbCell to = stroke->trail[stroke->length - 1];

  if (ABS (to.col - from.col) >= ABS (to.row - from.row))
    to.row = from.row;
  else
    to.col = from.col;

  g_array_append_val (straight, from);
  pb_cells_append_walk (straight, from, to);
  draw (body, stroke, (const PbCell *) straight->data, straight->len);
}

static void
apply_eraser (gpointer body, const PbStroke *stroke)
{
  for (guint i = 0; i < stroke->length; i++)
    {
      int line = path_level_owner (stroke->before, stroke->trail[i]);
      int piece = path_level_piece_at (stroke->before, stroke->trail[i]);

      if (piece != PATH_NONE)
        path_level_piece (body, piece)->is_removed = TRUE;
      else if (line != PATH_NONE)
        path_line_remove (path_level_line (body, line));
    }
}

static void
apply_recolor (gpointer body, const PbStroke *stroke)
{
  for (guint i = 0; i < stroke->length; i++)
    {
      int index = path_level_owner (stroke->before, stroke->trail[i]);
      int entry = stroke->entry;

      if (index == PATH_NONE)
        continue;

      /* "Any colour" means another one. */
      if (entry == 0)
        entry =
          1
          + MAX (0, pb_choices_find (path_palette, path_level_line (stroke->before, index)->color))
              % PATH_N_COLORS;

      g_free (path_level_line (body, index)->color);
      path_level_line (body, index)->color = g_strdup (path_palette[entry].value);
    }
}

static void
apply_reverse (gpointer body, const PbStroke *stroke)
{
  int index = path_level_owner (stroke->before, stroke->trail[0]);
  int piece = path_level_piece_at (stroke->before, stroke->trail[0]);

  if (piece != PATH_NONE)
    path_level_piece (body, piece)->direction = pb_cell_subtract (
      (PbCell){ 0, 0 }, path_level_piece (stroke->before, piece)->direction);
  if (index == PATH_NONE)
    return;

  /* From the line as it was, since a mirror image may hit the same one. */
  path_line_set_cells (path_level_line (body, index),
                       path_level_line (stroke->before, index)->points);
  path_level_line (body, index)->direction = path_level_line (stroke->before, index)->direction;
  path_line_reverse (path_level_line (body, index));
}

/* Whether @stroke adds to the shape, rather than takes from it. */
static gboolean
adds_to_shape (const PbStroke *stroke)
{
  const PathLevel *before = stroke->before;

  return !before->has_mask || !path_level_in_shape (before, stroke->trail[0]);
}

static void
apply_shape (gpointer body, const PbStroke *stroke)
{
  PathLevel *level = body;

  for (guint i = 0; i < stroke->length; i++)
    path_shape_set (level, stroke->trail[i], adds_to_shape (stroke));
  path_shape_drop_if_empty (level);
}

static void
apply_fill_shape (gpointer body, const PbStroke *stroke)
{
  PathLevel *level = body;

  if (!level->has_mask)
    return;

  pb_grid_fill (&level->grid, PATH_LAYER_MASK, stroke->trail[0], adds_to_shape (stroke));
  path_shape_drop_if_empty (level);
}

const PbTool path_draw_tool = {
  .label = N_ ("Draw"),
  .hint = N_ ("Drag from tail to head; drag an end to extend or shorten it"),
  .icon = "pb-brush-symbolic",
  .key = 'b',
  .spans = TRUE,
  .apply = apply_draw,
};

const PbTool path_line_tool = {
  .label = N_ ("Line"),
  .hint = N_ ("Drag from tail to head for a straight path"),
  .icon = "pb-line-symbolic",
  .key = 'l',
  .spans = TRUE,
  .apply = apply_line,
};

const PbTool path_eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Click a path or a piece to delete it"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = apply_eraser,
};

const PbTool path_recolor_tool = {
  .label = N_ ("Recolour"),
  .hint = N_ ("Click a path to give it the palette’s colour"),
  .icon = "pb-fill-symbolic",
  .key = 'f',
  .apply = apply_recolor,
};

const PbTool path_reverse_tool = {
  .label = N_ ("Reverse"),
  .hint = N_ ("Click a path to exchange its head and tail"),
  .icon = "pb-reverse-symbolic",
  .key = 'r',
  .ignores_entry = TRUE,
  .apply = apply_reverse,
};

const PbTool path_shape_tool = {
  .label = N_ ("Shape"),
  .hint = N_ ("Drag to paint the shape that the generator fills; start inside it to erase"),
  .icon = "pb-shape-symbolic",
  .key = 's',
  .ignores_entry = TRUE,
  .apply = apply_shape,
};

const PbTool path_fill_shape_tool = {
  .label = N_ ("Fill Shape"),
  .hint = N_ ("Click inside an outline to fill it, or on a part of the shape to remove it"),
  .icon = "pb-shape-fill-symbolic",
  .key = 'g',
  .ignores_entry = TRUE,
  .apply = apply_fill_shape,
};
