/* The table that says how match-3 is edited. The rows above the board, from -1 up, are its queues.
 */

#include "match3-clipboard.h"
#include "match3-fix.h"
#include "match3-palette.h"
#include "match3-tools.h"
#include "pb-cell-tools.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* What a smaller board leaves out. */
typedef struct
{
  int tiles;
  int crates;
  int vines;
  int acorns;
  int specials;
  int locks;
  int jellies;
} Loss;

static PbArea
get_area (gconstpointer body)
{
  const Match3Level *level = body;
  int n_slots = match3_level_count_slots (level);

  return (PbArea){ 0, -n_slots, level->board.cols, level->board.rows + n_slots };
}

static int
pick (gconstpointer body, PbCell cell)
{
  Match3Stack stack;

  if (!pb_area_contains (get_area (body), cell))
    return -1;

  stack = match3_level_get_stack (body, cell);
  return match3_stack_get (stack, match3_stack_get_top (stack));
}

static int
count (gconstpointer body, int entry)
{
  const Match3Board *board = &((const Match3Level *) body)->board;
  Match3Tier tier = match3_entry_get_tier (entry);
  int n_cells = 0;

  for (PbCell cell = { 0, 0 }; cell.row < board->rows; cell.row++)
    for (cell.col = 0; cell.col < board->cols; cell.col++)
      n_cells += match3_stack_get (match3_level_get_stack (body, cell), tier) == entry;
  return n_cells;
}

static void
add_loss (Loss *loss, Match3Stack stack)
{
  loss->tiles += stack.tile != MATCH3_EMPTY;
  loss->crates += stack.cell.thing >= MATCH3_CRATE_1;
  loss->vines += stack.cell.thing == MATCH3_VINE;
  loss->acorns += stack.cell.thing == MATCH3_ACORN;
  loss->specials += match3_is_special (stack.cell.thing);
  loss->locks += stack.cell.locked;
  loss->jellies += stack.cell.jelly > 0;
}

/* Moves cells and queues by @transform onto a board of a new size. */
static Loss
transform_level (Match3Level *level, PbTransform transform, int cols, int rows)
{
  Match3Board old = level->board;
  Match3Layers old_layers = level->layers;
  GByteArray *old_queues[MATCH3_MAX_SIDE];
  Loss loss = { 0 };

  level->layers = (Match3Layers){ 0 };
  memcpy (old_queues, level->queues, sizeof old_queues);
  level->board = (Match3Board){ .cols = cols, .rows = rows };
  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    level->queues[col] = g_byte_array_new ();

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    {
      g_autoptr (GByteArray) queue = old_queues[col];
      int new_col = pb_transform_apply (transform, (PbCell){ col, 0 }).col;

      if (new_col >= 0 && new_col < cols)
        g_byte_array_append (level->queues[new_col], queue->data, queue->len);
      else
        loss.tiles += (int) queue->len;
    }

  for (PbCell cell = { 0, 0 }; cell.row < old.rows; cell.row++)
    for (cell.col = 0; cell.col < old.cols; cell.col++)
      {
        PbCell moved = pb_transform_apply (transform, cell);
        Match3Stack stack = match3_stack_at (&old, &old_layers, cell);

        if (pb_area_contains (match3_board_area (&level->board), moved))
          match3_level_set_stack (level, moved, stack);
        else
          add_loss (&loss, stack);
      }
  return loss;
}

static void
flip (gpointer body, PbFlip axis)
{
  Match3Level *level = body;

  transform_level (level, pb_transform_flip (match3_board_area (&level->board), axis),
                   level->board.cols, level->board.rows);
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
  Loss loss = transform_level (body, (PbTransform){ .shift = { -area.col, -area.row } }, area.cols,
                               area.rows);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  name_loss (parts, loss.tiles,
             g_dngettext (GETTEXT_PACKAGE, "painted tile", "painted tiles", loss.tiles));
  name_loss (parts, loss.crates, g_dngettext (GETTEXT_PACKAGE, "crate", "crates", loss.crates));
  name_loss (parts, loss.vines, g_dngettext (GETTEXT_PACKAGE, "vine", "vines", loss.vines));
  name_loss (parts, loss.acorns, g_dngettext (GETTEXT_PACKAGE, "acorn", "acorns", loss.acorns));
  name_loss (parts, loss.specials,
             g_dngettext (GETTEXT_PACKAGE, "special", "specials", loss.specials));
  name_loss (parts, loss.locks, g_dngettext (GETTEXT_PACKAGE, "lock", "locks", loss.locks));
  name_loss (parts, loss.jellies,
             g_dngettext (GETTEXT_PACKAGE, "cell of jelly", "cells of jelly", loss.jellies));
  if (parts->len == 0)
    return NULL;

  list = pb_text_join (parts, parts->len);
  return g_strdup_printf (_ ("This cuts off %s"), list);
}

const PbEditor match3_editor = {
  .first_step = N_ ("Pick a tile in the palette and paint on the board; a die stands for a random "
                    "tile. Then set the goals, and press F5 to play."),
  .palette = match3_entries,
  .tools = (const PbTool *const[]){ &pb_brush_tool, &pb_line_tool, &pb_rectangle_tool,
                                    &match3_fill_tool, &match3_eraser_tool, &pb_select_tool, NULL },
  .eraser = &match3_eraser_tool,
  .cells = &match3_cell_access,
  .min_side = MATCH3_MIN_SIDE,
  .max_side = MATCH3_MAX_SIDE,

  .get_area = get_area,
  .pick = pick,
  .count = count,

  .item_at = pb_cells_item_at,
  .item_cells = pb_cells_item_cells,
  .describe_items = pb_cells_describe_items,
  .remove = pb_cells_remove,
  .move = pb_cells_move,
  .copy = match3_copy,
  .paste = match3_paste,

  .flip = flip,
  .resize = resize,
  .fix = match3_fix_board,
  .fix_params = match3_fix_params,
  .unhalt = match3_unhalt,
};
