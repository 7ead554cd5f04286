/* The table that says how match-3 is edited. The rows above the board, from -1 up, are its queues.
 */

#include "match3-fix.h"
#include "match3-lists.h"
#include "match3-palette.h"
#include "match3-portals.h"
#include "pb-cell-tools.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void
erase (gpointer body, const PbStroke *stroke)
{
  if (stroke->entry != MATCH3_ENTRY_PORTAL)
    {
      pb_cells_erase (body, stroke);
      return;
    }

  for (guint i = 0; i < stroke->length; i++)
    match3_portals_erase (body, stroke->trail[i]);
}

static const PbTool eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ (
    "Erases the top of a cell; with something in hand that lies on or under a tile, only that"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = erase,
};

static PbArea
get_area (gconstpointer body)
{
  const Match3Level *level = body;
  int n_slots = match3_level_count_slots (level);

  return (PbArea){ 0, -n_slots, level->grid.cols, level->grid.rows + n_slots };
}

static gboolean
takes (PbCell cell, int entry)
{
  return cell.row >= 0 || entry <= MATCH3_ENTRY_RANDOM;
}

/* Moves the queues by @transform to the grid's columns. Returns how many tiles find none. */
static int
move_queues (Match3Level *level, PbTransform transform)
{
  GByteArray *old_queues[MATCH3_MAX_SIDE];
  int n_lost = 0;

  memcpy (old_queues, level->queues, sizeof old_queues);
  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    level->queues[col] = g_byte_array_new ();

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    {
      g_autoptr (GByteArray) queue = old_queues[col];
      int new_col = pb_transform_apply (transform, (PbCell){ col, 0 }).col;

      if (new_col >= 0 && new_col < level->grid.cols)
        g_byte_array_append (level->queues[new_col], queue->data, queue->len);
      else
        n_lost += (int) queue->len;
    }
  return n_lost;
}

static GArray *
list_cells (const PbGrid *grid)
{
  GArray *cells = pb_cells_new ();

  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    g_array_append_val (cells, cell);
  return cells;
}

static void
flip (gpointer body, PbFlip axis)
{
  Match3Level *level = body;
  g_autoptr (GArray) cells = list_cells (&level->grid);
  PbTransform transform = pb_transform_flip (pb_grid_area (&level->grid), axis);

  pb_grid_flip (&level->grid, axis);
  move_queues (level, transform);
  match3_lists_move_fuse_keys (level, cells, transform);
  if (axis & PB_FLIP_VERTICAL)
    match3_portals_reverse (level, cells);
}

static GArray *
list_item_cells (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  GArray *cells = pb_cells_new ();

  for (guint i = 0; i < items->len; i++)
    pb_cells_item_cells (editor, body, g_array_index (items, int, i), cells);
  return cells;
}

static void
move (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform)
{
  g_autoptr (GArray) old_cells = list_item_cells (editor, body, items);

  pb_cells_move (editor, body, items, transform);
  match3_lists_move_fuse_keys (body, old_cells, transform);
  if (transform.flip & PB_FLIP_VERTICAL)
    {
      g_autoptr (GArray) cells = list_item_cells (editor, body, items);

      match3_portals_reverse (body, cells);
    }
}

static int
count_cut (const PbGrid *old, const Match3Level *level, Match3Layer layer, const char *symbols)
{
  return pb_grid_count (old, layer, symbols) - pb_grid_count (&level->grid, layer, symbols);
}

static void
name_loss (GPtrArray *parts, int n, const char *noun)
{
  if (n > 0)
    g_ptr_array_add (parts, g_strdup_printf ("%d %s", n, noun));
}

static char *
resize (gpointer body, PbArea area)
{
  Match3Level *level = body;
  g_auto (PbGrid) old = pb_grid_resize (&level->grid, area);
  g_autoptr (GArray) old_cells = list_cells (&old);
  int n_tiles = move_queues (level, (PbTransform){ .shift.col = -area.col })
                + count_cut (&old, level, MATCH3_LAYER_BOARD, old.layers->colors);
  int n_crates = count_cut (&old, level, MATCH3_LAYER_BOARD, "12345");
  int n_stones = count_cut (&old, level, MATCH3_LAYER_BOARD, "X");
  int n_empty = count_cut (&old, level, MATCH3_LAYER_BOARD, "_");
  int n_vines = count_cut (&old, level, MATCH3_LAYER_BOARD, "#");
  int n_acorns = count_cut (&old, level, MATCH3_LAYER_BOARD, "A");
  int n_specials = count_cut (&old, level, MATCH3_LAYER_PLACED, NULL);
  int n_locks = count_cut (&old, level, MATCH3_LAYER_LOCKS, NULL);
  int n_jellies = count_cut (&old, level, MATCH3_LAYER_JELLY, NULL);
  int n_spawners = count_cut (&old, level, MATCH3_LAYER_SPAWNERS, NULL);
  int n_fuses = count_cut (&old, level, MATCH3_LAYER_FUSES, NULL);
  int n_holes = count_cut (&old, level, MATCH3_LAYER_BOARD, ".");
  int n_portals;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  match3_lists_move_fuse_keys (level, old_cells,
                               (PbTransform){ .shift = { -area.col, -area.row } });
  /* A portal goes with either of its ends. */
  match3_lists_tidy (level);
  n_portals = count_cut (&old, level, MATCH3_LAYER_PORTAL_FROM, NULL);

  name_loss (parts, n_tiles,
             g_dngettext (GETTEXT_PACKAGE, "painted tile", "painted tiles", n_tiles));
  name_loss (parts, n_crates, g_dngettext (GETTEXT_PACKAGE, "crate", "crates", n_crates));
  name_loss (parts, n_vines, g_dngettext (GETTEXT_PACKAGE, "vine", "vines", n_vines));
  name_loss (parts, n_acorns, g_dngettext (GETTEXT_PACKAGE, "acorn", "acorns", n_acorns));
  name_loss (parts, n_specials, g_dngettext (GETTEXT_PACKAGE, "special", "specials", n_specials));
  name_loss (parts, n_locks, g_dngettext (GETTEXT_PACKAGE, "lock", "locks", n_locks));
  name_loss (parts, n_jellies,
             g_dngettext (GETTEXT_PACKAGE, "cell of jelly", "cells of jelly", n_jellies));
  name_loss (parts, n_stones, g_dngettext (GETTEXT_PACKAGE, "stone", "stones", n_stones));
  name_loss (parts, n_empty, g_dngettext (GETTEXT_PACKAGE, "empty cell", "empty cells", n_empty));
  name_loss (parts, n_spawners, g_dngettext (GETTEXT_PACKAGE, "spawner", "spawners", n_spawners));
  name_loss (parts, n_fuses, g_dngettext (GETTEXT_PACKAGE, "fuse", "fuses", n_fuses));
  name_loss (parts, n_portals, g_dngettext (GETTEXT_PACKAGE, "portal", "portals", n_portals));
  name_loss (parts, n_holes, g_dngettext (GETTEXT_PACKAGE, "hole", "holes", n_holes));
  if (parts->len == 0)
    return NULL;

  list = pb_text_join (parts, parts->len);
  return g_strdup_printf (_ ("This cuts off %s"), list);
}

static const PbParam fuse_moves = {
  .type = PB_PARAM_INT,
  .label = N_ ("Moves until the fuse burns down"),
  .min = 1,
  .max = MATCH3_MAX_FUSE,
  .fallback = 10,
};

/* Nothing in it is left to chance, so the solver can tell whether and how it is won. */
static const char queue_puzzle[] =
  "{\"board\": [\"TVGRT\", \"VRVGR\", \"GTTRV\", \"VGTTV\", \"RTRVT\"],"
  " \"queues\": [\"VGTVGTVG\", \"RVGRTVGT\", \"VTRGVTRG\", \"VGTRVGRV\", \"GRTGRTVG\"],"
  " \"moves\": 2, \"goals\": [{\"type\": \"collect\", \"tile\": \"R\", \"count\": 6}]}";

const PbEditor match3_editor = {
  .first_step = N_ ("Pick a tile in the palette and paint on the board; a die stands for a random "
                    "tile. Then set the goals, and press F5 to play."),
  .palette = match3_entries,
  .first_folded = MATCH3_ENTRY_STONE,
  .entry_options = (const PbEntryOptions[]){ { "portal", .tool = &match3_portal_tool },
                                             { "fuse", .amount = &fuse_moves },
                                             { NULL } },
  .templates = (const PbTemplate[]){ { N_ ("Add a _Queue Puzzle"), queue_puzzle }, { NULL } },
  .tools = (const PbTool *const[]){ &pb_brush_tool, &pb_line_tool, &pb_rectangle_tool,
                                    &pb_fill_tool, &eraser_tool, &pb_select_tool, NULL },
  .eraser = &eraser_tool,
  .cells = &(const PbCellAccess){ .layers = match3_grid_layers,
                                  .get = match3_level_get_stack,
                                  .set = match3_level_set_stack,
                                  .takes = takes },
  .min_side = MATCH3_MIN_SIDE,
  .max_side = MATCH3_MAX_SIDE,

  .get_area = get_area,
  .pick = pb_cells_pick,
  .count = pb_cells_count,
  .item_at = pb_cells_item_at,
  .item_cells = pb_cells_item_cells,
  .describe_items = pb_cells_describe_items,
  .remove = pb_cells_remove,
  .move = move,
  .copy = pb_cells_copy,
  .paste = pb_cells_paste,

  .flip = flip,
  .resize = resize,
  .fixes = { .fix_params = match3_fix, .unhalt = match3_unhalt },
};
