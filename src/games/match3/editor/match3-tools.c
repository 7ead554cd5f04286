#include "match3-tools.h"

#include "match3-palette.h"

#include <glib/gi18n-lib.h>

/* Marks a whole cell, which has four bits for each of its parts below this one. */
#define WHOLE_CELL (1 << 16)

static int
get_cell (gconstpointer body, PbCell cell)
{
  Match3Stack stack = match3_level_get_stack (body, cell);

  return WHOLE_CELL | (int) stack.tile | stack.cell.thing << 4 | stack.cell.jelly << 8
         | stack.cell.locked << 12;
}

static void
set_cell (gpointer body, PbCell cell, int value)
{
  if (value & WHOLE_CELL)
    match3_level_set_stack (
      body, cell,
      (Match3Stack){ value & 0xf, { value >> 4 & 0xf, value >> 8 & 0x3, value >> 12 & 0x1 } });
  else if (cell.row >= 0 || value <= MATCH3_ENTRY_RANDOM)
    match3_level_set_stack (body, cell,
                            match3_stack_paint (match3_level_get_stack (body, cell), value));
}

const PbCellAccess match3_cell_access = { .blank = WHOLE_CELL, .get = get_cell, .set = set_cell };

/* It works from the level as it was, so crossing a cell twice takes no more off it. */
static void
apply_eraser (gpointer body, const PbStroke *stroke)
{
  Match3Tier in_hand = match3_entry_get_tier (stroke->entry);

  for (const PbCell *cell = stroke->trail; cell < stroke->trail + stroke->length; cell++)
    if (pb_area_contains (stroke->editor->get_area (stroke->before), *cell))
      {
        Match3Stack stack = match3_level_get_stack (stroke->before, *cell);
        gboolean peels = in_hand == MATCH3_TIER_BOARD || cell->row < 0;

        match3_level_set_stack (
          body, *cell, match3_stack_erase (stack, peels ? match3_stack_get_top (stack) : in_hand));
      }
}

/* To a layer, tiles of all colours are alike, while holes, crates and acorns are a border. */
static gboolean
are_alike (Match3Stack a, Match3Stack b, Match3Tier tier)
{
  return match3_stack_get (a, tier) == match3_stack_get (b, tier)
         && (a.cell.thing == b.cell.thing
             || (match3_cell_takes_tile (a.cell) && match3_cell_takes_tile (b.cell)));
}

static void
apply_fill (gpointer body, const PbStroke *stroke)
{
  PbArea area = stroke->editor->get_area (stroke->before);
  PbCell start = stroke->trail[0];
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) area.cols * area.rows);
  g_autoptr (GArray) pending = pb_cells_new ();

  g_array_append_val (pending, start);
  for (guint i = 0; i < pending->len; i++)
    {
      PbCell cell = g_array_index (pending, PbCell, i);
      int index = (cell.row - area.row) * area.cols + cell.col;

      if (!pb_area_contains (area, cell) || (cell.row < 0) != (start.row < 0) || seen[index]
          || !are_alike (match3_level_get_stack (stroke->before, cell),
                         match3_level_get_stack (stroke->before, start),
                         match3_entry_get_tier (stroke->entry)))
        continue;

      seen[index] = TRUE;
      set_cell (body, cell, stroke->entry);
      for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
        {
          PbCell next = pb_cell_add (cell, pb_directions[side]);

          g_array_append_val (pending, next);
        }
    }
}

const PbTool match3_eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Erases the top of a cell; with jelly, a lock or a special in hand, only that"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = apply_eraser,
};

const PbTool match3_fill_tool = {
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill an area of equal cells"),
  .icon = "pb-fill-symbolic",
  .key = 'f',
  .apply = apply_fill,
};
