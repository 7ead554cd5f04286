/* The table that says how arrow paths are edited. An item is a line's index, or FIRST_PIECE plus a
 * piece's. */

#include "path-fix.h"
#include "path-piece-tools.h"
#include "path-shape.h"
#include "path-tools.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>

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

static PathEntry
entry_of_piece (const PathPiece *piece)
{
  if (piece->type == PATH_PIECE_TURN)
    return piece->is_once ? PATH_ENTRY_SINGLE_USE_TURNER : PATH_ENTRY_TURNER;
  if (piece->type == PATH_PIECE_WALL)
    return piece->opens_after > 0 ? PATH_ENTRY_OPENING_WALL : PATH_ENTRY_WALL;
  return piece->type == PATH_PIECE_HOLE ? PATH_ENTRY_HOLE : PATH_ENTRY_TUNNEL;
}

static gboolean
uses_entry (const PathLine *line, int entry)
{
  switch (entry)
    {
    case PATH_ENTRY_ANY_COLOR:
      return TRUE;
    case PATH_ENTRY_LINK:
      return line->group_size > 1;
    case PATH_ENTRY_TWO_HEADS:
      return line->is_two_headed;
    case PATH_ENTRY_TURNED_HEAD:
      return path_line_states_direction (line) && line->points->len > 1;
    case PATH_ENTRY_ONE_CELL:
      return path_line_states_direction (line) && line->points->len == 1;
    default:
      return entry <= PATH_N_COLORS && pb_choices_find (path_palette, line->color) == entry;
    }
}

static int
pick (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  int piece = path_level_piece_at (body, cell);
  int index = path_level_owner (body, cell);

  if (piece != PATH_NONE)
    return (int) entry_of_piece (path_level_piece (body, piece));
  if (index == PATH_NONE)
    return -1;
  if (uses_entry (path_level_line (body, index), PATH_ENTRY_ONE_CELL))
    return PATH_ENTRY_ONE_CELL;
  return pb_choices_find (path_palette, path_level_line (body, index)->color);
}

static int
pick_amount (gconstpointer body, PbCell cell)
{
  return path_level_piece (body, path_level_piece_at (body, cell))->opens_after;
}

static int
count (const PbEditor *editor, gconstpointer body, int entry)
{
  int n_uses = 0;

  for (int index = 0; index < path_level_length (body); index++)
    n_uses += uses_entry (path_level_line (body, index), entry);
  for (int index = 0; index < path_level_count_pieces (body); index++)
    n_uses += (int) entry_of_piece (path_level_piece (body, index)) == entry;
  return n_uses;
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
    else
      piece_of (body, items, i)->direction = pb_cell_subtract (
        (PbCell){ 0, 0 }, piece_of (body, items, i)->direction);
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

/* The lines from @first on stay linked with each other, and with no line before them. */
static void
renumber_links (PathLevel *level, int first)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) new_links = g_hash_table_new (NULL, NULL);
  int last_given = 0;

  for (int index = 0; index < path_level_length (level); index++)
    {
      PathLine *line = path_level_line (level, index);
      gpointer old = GINT_TO_POINTER (line->link);

      if (line->has_link && index < first)
        g_hash_table_add (taken, old);
      else if (line->has_link)
        {
          if (!g_hash_table_contains (new_links, old))
            {
              do
                last_given++;
              while (g_hash_table_contains (taken, GINT_TO_POINTER (last_given)));
              g_hash_table_insert (new_links, old, GINT_TO_POINTER (last_given));
            }
          line->link = GPOINTER_TO_INT (g_hash_table_lookup (new_links, old));
        }
    }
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

  renumber_links (level, first);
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
        path_trim_line (level, index, area);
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

const PbEditor path_editor = {
  .first_step = N_ ("Drag across the board, from tail to head, to draw the first path. Or press "
                    "Ctrl+G to fill the board."),
  .palette = path_palette,
  .first_folded = PATH_ENTRY_TURNER,
  .entry_options = path_entry_options,
  .tools = (const PbTool *const[]){ &path_draw_tool, &path_line_tool, &path_eraser_tool,
                                    &path_recolor_tool, &path_reverse_tool, &path_shape_tool,
                                    &path_fill_shape_tool, &pb_select_tool, NULL },
  .eraser = &path_eraser_tool,
  .commands = (const PbCommand[]){ { N_ ("Reverse"), reverse_items }, { NULL } },
  .min_side = 1,
  .max_side = PATH_MAX_SIDE,

  .get_area = pb_grid_level_get_board,
  .pick = pick,
  .pick_amount = pick_amount,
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
  .fixes = { .fix_params = path_fix },
};
