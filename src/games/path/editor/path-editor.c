/* The table that says how arrow paths are edited. An item is a line's index, or FIRST_PIECE plus a
 * piece's. */

#include "path-shape.h"
#include "path-tools.h"
#include "path-untangle.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FIRST_PIECE PATH_MAX_LINES

/* Each is NULL if the item is of the other kind. */
static PathLine *
line_of (const PathLevel *level, const GArray *items, guint index)
{
  int item = g_array_index (items, int, index);

  return item < FIRST_PIECE ? path_level_line (level, item) : NULL;
}

static PathPiece *
piece_of (const PathLevel *level, const GArray *items, guint index)
{
  int item = g_array_index (items, int, index);

  return item >= FIRST_PIECE ? path_level_piece (level, item - FIRST_PIECE) : NULL;
}

static int
pick (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  int index = path_level_owner (body, cell);

  return index != PATH_NONE ? pb_choices_find (path_palette, path_level_line (body, index)->color)
                            : -1;
}

static int
count (const PbEditor *editor, gconstpointer body, int entry)
{
  int n_lines = 0;

  for (int index = 0; index < path_level_length (body); index++)
    n_lines += entry == 0
               || pb_choices_find (path_palette, path_level_line (body, index)->color) == entry;
  return n_lines;
}

static int
item_at (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  int piece = path_level_piece_at (body, cell);

  return piece != PATH_NONE ? FIRST_PIECE + piece : path_level_owner (body, cell);
}

static void
item_cells (const PbEditor *editor, gconstpointer body, int item, GArray *cells)
{
  if (item < path_level_length (body))
    path_level_walk (body, item, cells);
  else if (item >= FIRST_PIECE && item - FIRST_PIECE < path_level_count_pieces (body))
    path_piece_append_cells (path_level_piece (body, item - FIRST_PIECE), cells);
}

static char *
item_key (int item)
{
  return item < FIRST_PIECE ? g_strdup_printf ("paths.%d", item)
                            : g_strdup_printf ("pieces.%d", item - FIRST_PIECE);
}

static char *
describe_items (gconstpointer body, const GArray *items)
{
  gboolean has_piece = FALSE;

  for (guint i = 0; i < items->len; i++)
    has_piece |= piece_of (body, items, i) != NULL;

  if (has_piece && items->len == 1)
    return g_strdup (_ (path_piece_types[piece_of (body, items, 0)->type].label));
  if (has_piece)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u item", "%u items", items->len),
                            items->len);
  if (items->len == 1)
    return g_strdup_printf (_ ("Path %d"), g_array_index (items, int, 0));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u path", "%u paths", items->len),
                          items->len);
}

static void
remove_items (const PbEditor *editor, gpointer body, const GArray *items)
{
  for (guint i = 0; i < items->len; i++)
    if (line_of (body, items, i) != NULL)
      path_line_remove (line_of (body, items, i));
    else
      piece_of (body, items, i)->is_removed = TRUE;
}

static void
move_items (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform)
{
  for (guint i = 0; i < items->len; i++)
    if (line_of (body, items, i) != NULL)
      path_line_transform (line_of (body, items, i), transform);
    else
      path_piece_transform (piece_of (body, items, i), transform);
}

static void
reverse_items (gpointer body, const GArray *items)
{
  for (guint i = 0; i < items->len; i++)
    if (line_of (body, items, i) != NULL)
      path_line_reverse (line_of (body, items, i));
}

/* The clipboard holds {"paths": [...]}, and any "pieces", as in a level's data. */
static char *
copy (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *paths = pb_json_set (json, "paths", pb_json_array ());
  g_autoptr (JsonNode) pieces = pb_json_array ();

  for (guint i = 0; i < items->len; i++)
    if (line_of (body, items, i) != NULL)
      pb_json_add (paths, path_line_to_json (line_of (body, items, i)));
    else
      pb_json_add (pieces, path_piece_to_json (piece_of (body, items, i)));

  if (pb_json_length (pieces) > 0)
    pb_json_set (json, "pieces", g_steal_pointer (&pieces));
  return pb_json_write (json);
}

static gboolean
paste (const PbEditor *editor,
       gpointer body,
       const char *text,
       const PbCell *at,
       GArray *items,
       GError **error)
{
  PathLevel *level = body;
  g_autoptr (JsonNode) json = pb_json_parse (text, NULL);
  g_autoptr (GArray) points = pb_cells_new ();
  g_autoptr (GError) failure = NULL;
  PbReader root = pb_reader_root (json, &failure);
  PbReader paths = pb_reader_member (&root, "paths");
  PbReader pieces = pb_reader_member (&root, "pieces");
  int first = path_level_length (level);
  int first_piece = path_level_count_pieces (level);
  PbCell shift = { 0, 0 };
  PbArea bounds;

  if (paths.node == NULL && pieces.node == NULL)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID, _ ("The clipboard holds no paths."));
      return FALSE;
    }

  path_level_read_lines (level, &paths);
  path_level_read_pieces (level, &pieces);
  if (failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  for (int index = first; index < path_level_length (level); index++)
    {
      g_array_append_vals (points, path_level_line (level, index)->points->data,
                           path_level_line (level, index)->points->len);
      g_array_append_val (items, index);
    }
  for (int index = first_piece; index < path_level_count_pieces (level); index++)
    {
      int item = FIRST_PIECE + index;

      path_piece_append_cells (path_level_piece (level, index), points);
      g_array_append_val (items, item);
    }

  bounds = pb_cells_bounds (points);
  if (bounds.cols > level->cols || bounds.rows > level->rows)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("%d × %d cells do not fit on this board."),
                   bounds.cols, bounds.rows);
      return FALSE;
    }

  if (at != NULL)
    shift = pb_cell_subtract (*at, (PbCell){ bounds.col, bounds.row });
  move_items (
    editor, body, items,
    (PbTransform){ .shift = pb_area_limit_shift (path_level_board (level), bounds, shift) });
  return TRUE;
}

/* Takes the lines and pieces to where @transform has taken the grid. */
static void
follow_grid (PathLevel *level, PbTransform transform)
{
  level->cols = level->grid.cols;
  level->rows = level->grid.rows;
  for (int index = 0; index < path_level_length (level); index++)
    if (path_level_line (level, index)->points != NULL)
      path_line_transform (path_level_line (level, index), transform);
  for (int index = 0; index < path_level_count_pieces (level); index++)
    path_piece_transform (path_level_piece (level, index), transform);
}

static void
flip (gpointer body, PbFlip axis)
{
  PathLevel *level = body;

  pb_grid_flip (&level->grid, axis);
  follow_grid (level, pb_transform_flip (path_level_board (level), axis));
}

/* Keeps the longest stretch of a line that lies in @area, or removes the line if that is too short.
 */
static void
trim_line (PathLevel *level, int index, PbArea area)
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

static char *
describe_cut (int n_lines, int n_shape_cells)
{
  if (n_lines > 0 && n_shape_cells > 0)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d path is shortened or removed, and the shape is cut",
                   "%d paths are shortened or removed, and the shape is cut", n_lines),
      n_lines);
  if (n_lines > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d path is shortened or removed",
                                         "%d paths are shortened or removed", n_lines),
                            n_lines);
  if (n_shape_cells > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d cell of the shape is cut off",
                                         "%d cells of the shape are cut off", n_shape_cells),
                            n_shape_cells);
  return NULL;
}

/* Takes @cut, which may be NULL. */
static char *
add_cut_pieces (char *cut, int n_pieces)
{
  g_autofree char *rest = cut;

  if (n_pieces == 0)
    return g_steal_pointer (&rest);
  if (rest == NULL)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d piece is removed", "%d pieces are removed", n_pieces),
      n_pieces);
  /* Translators: %s is a clause such as “2 paths are shortened or removed”. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%s; %d piece is removed", "%s; %d pieces are removed", n_pieces),
    rest, n_pieces);
}

static char *
resize (gpointer body, PbArea area)
{
  PathLevel *level = body;
  g_auto (PbGrid) old = pb_grid_resize (&level->grid, area);
  int n_cells_cut = pb_grid_count (&old, PATH_LAYER_MASK, NULL)
                    - pb_grid_count (&level->grid, PATH_LAYER_MASK, NULL);
  int n_cut = 0;
  int n_pieces_cut = 0;

  /* A line that was off the board already keeps its problem, rather than losing a part unseen. */
  for (int index = 0; index < path_level_length (level); index++)
    if (path_line_find_off_board (path_level_line (level, index), area) >= 0
        && path_line_find_off_board (path_level_line (level, index), path_level_board (level)) < 0)
      {
        trim_line (level, index, area);
        n_cut++;
      }

  for (int index = 0; index < path_level_count_pieces (level); index++)
    {
      PathPiece *piece = path_level_piece (level, index);

      piece->is_removed = !path_piece_lies_in (piece, area)
                          && path_piece_lies_in (piece, path_level_board (level));
      n_pieces_cut += piece->is_removed;
    }

  follow_grid (level, (PbTransform){ .shift = { -area.col, -area.row } });
  path_shape_drop_if_empty (level);
  return add_cut_pieces (describe_cut (n_cut, n_cells_cut), n_pieces_cut);
}

static char *
fix (gpointer body, const PbProblem *problem)
{
  PathLevel *level = body;
  int index;

  if (!g_str_has_prefix (problem->pointer, "/paths/"))
    return NULL;

  index = (int) g_ascii_strtoll (problem->pointer + strlen ("/paths/"), NULL, 10);
  if (g_str_equal (problem->code, "path-deadlock"))
    return path_untangle (level, index);
  if (problem->severity != PB_SEVERITY_FATAL)
    return NULL;

  if (g_str_equal (problem->code, "path-off-board"))
    trim_line (level, index, path_level_board (level));
  else
    path_line_remove (path_level_line (level, index));
  return g_strdup_printf (path_level_line (level, index)->points != NULL ? _ ("Shorten Path %d")
                                                                         : _ ("Delete Path %d"),
                          index);
}

const PbEditor path_editor = {
  .first_step = N_ ("Drag across the board, from tail to head, to draw the first path. Or press "
                    "Ctrl+G to fill the board."),
  .palette = path_palette,
  .tools = (const PbTool *const[]){ &path_draw_tool, &path_line_tool, &path_eraser_tool,
                                    &path_recolor_tool, &path_reverse_tool, &path_shape_tool,
                                    &path_fill_shape_tool, &pb_select_tool, NULL },
  .eraser = &path_eraser_tool,
  .commands = (const PbCommand[]){ { N_ ("Reverse"), reverse_items }, { NULL } },
  .min_side = 1,
  .max_side = PATH_MAX_SIDE,

  .get_area = pb_grid_level_get_board,
  .pick = pick,
  .count = count,

  .item_at = item_at,
  .item_cells = item_cells,
  .item_key = item_key,
  .describe_items = describe_items,
  .remove = remove_items,
  .move = move_items,
  .copy = copy,
  .paste = paste,

  .flip = flip,
  .resize = resize,
  .fixes = { .fix = fix },
};
