/* The table that says how a Farmix level is edited: ground is painted, and units stand on it. */

#include "farmix-fix.h"
#include "farmix-selection.h"
#include "pb-cell-tools.h"

#include <glib/gi18n-lib.h>

static const PbChoice palette[] = {
  [FARMIX_ENTRY_CLAIMED] = { "claimed", N_ ("Claimed ground") },
  [FARMIX_ENTRY_EMPTY] = { "empty", N_ ("Empty ground") },
  [FARMIX_ENTRY_UNITS + FARMIX_PLAYER] = { "player", N_ ("Farmer") },
  [FARMIX_ENTRY_UNITS + FARMIX_WOLF] = { "wolf", N_ ("Wolf") },
  [FARMIX_ENTRY_UNITS + FARMIX_BEAR] = { "bear", N_ ("Bear") },
  [FARMIX_ENTRY_UNITS + FARMIX_SHEEP] = { "sheep", N_ ("Sheep") },
  { NULL },
};

/* A value is a FarmixGround, or a unit's entry of the palette. A cell reads as its ground. */
static const PbGridLayer layers[] = {
  {
    .symbols = ".#" FARMIX_UNIT_LETTERS,
    .names = (const char *const[]){ "empty", "claimed", "player", "wolf", "bear", "sheep" },
    .unique = FARMIX_UNIT_LETTERS,
  },
  { NULL },
};

static gboolean
is_unit (int entry)
{
  return entry >= FARMIX_ENTRY_UNITS;
}

static FarmixGround
ground_of (int entry)
{
  return entry == FARMIX_ENTRY_CLAIMED ? FARMIX_CLAIMED : FARMIX_EMPTY;
}

static PbStack
get_stack (gconstpointer body, PbCell cell)
{
  return (PbStack){ { farmix_field_get (((const FarmixLevel *) body)->field, cell) } };
}

static void
add_unit (FarmixLevel *level, FarmixKind kind, PbCell cell)
{
  g_autofree FarmixRoster *roster = farmix_roster_new (level);
  int half = (farmix_level_get_footprint (level, kind, cell).cols - 1) / 2;

  if (farmix_roster_add (roster, level, kind, pb_cell_subtract (cell, (PbCell){ half, half })) >= 0)
    farmix_roster_store (roster, level);
}

static void
set_stack (gpointer body, PbCell cell, PbStack stack)
{
  FarmixLevel *level = body;

  if (is_unit (stack.values[0]))
    add_unit (level, stack.values[0] - FARMIX_ENTRY_UNITS, cell);
  else
    farmix_field_set (level->field, cell, stack.values[0]);
}

static int
piece_at (gconstpointer body, PbCell cell)
{
  g_autofree FarmixRoster *roster = farmix_roster_new (body);
  int piece = farmix_piece_find (roster, body, cell);
  PbCell below = farmix_neighbour (cell, FARMIX_DOWN);

  /* The farmer is drawn taller than a cell, and can be taken by the hat. */
  if (piece == PB_NO_ITEM && pb_cell_equal (below, roster->members[FARMIX_PLAYER][0].cell))
    return farmix_piece_find (roster, body, below);
  return piece;
}

static int
pick (const PbEditor *editor, gconstpointer body, PbCell cell)
{
  int piece = piece_at (body, cell);

  if (piece != PB_NO_ITEM)
    return FARMIX_ENTRY_UNITS + (int) farmix_piece_get_kind (piece);
  return pb_cells_pick (editor, body, cell);
}

static int
count (const PbEditor *editor, gconstpointer body, int entry)
{
  const FarmixLevel *level = body;

  return is_unit (entry) ? level->config.counts[entry - FARMIX_ENTRY_UNITS]
                         : farmix_field_count (level->field, ground_of (entry));
}

/* "3/5" if some have no room. */
static char *
describe_count (gconstpointer body, int entry, gboolean *in_order)
{
  g_autofree FarmixRoster *roster = is_unit (entry) ? farmix_roster_new (body) : NULL;
  int n_wanted = count (&farmix_editor, body, entry);
  int n_shown = roster != NULL ? roster->lengths[entry - FARMIX_ENTRY_UNITS] : n_wanted;

  *in_order = n_shown == n_wanted;
  return *in_order ? NULL : g_strdup_printf ("%d/%d", n_shown, n_wanted);
}

/* Tools */

static const PbTool brush_tool = {
  .label = N_ ("Brush"),
  .hint = N_ ("Drag to paint, or drag a figure to move its spawn"),
  .icon = "pb-brush-symbolic",
  .key = 'b',
  .apply = pb_cells_brush,
};

/* A unit shields the ground under it. Only the pointer's own trail takes units, as only it can
 * place them. */
static void
apply_eraser (gpointer body, const PbStroke *stroke)
{
  FarmixLevel *level = body;
  g_autofree FarmixRoster *roster = farmix_roster_new (stroke->before);
  gboolean has_removed = FALSE;

  for (guint i = 0; i < stroke->length; i++)
    {
      int piece = farmix_piece_find (roster, level, stroke->trail[i]);

      if (piece == PB_NO_ITEM)
        farmix_field_set (level->field, stroke->trail[i], FARMIX_EMPTY);
      else if (!stroke->is_echo)
        {
          farmix_piece_get_member (roster, piece)->is_removed = TRUE;
          has_removed = TRUE;
        }
    }

  if (has_removed)
    farmix_roster_store (roster, level);
}

static const PbTool eraser_tool = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Click or drag to erase animals and claimed ground"),
  .icon = "pb-eraser-symbolic",
  .key = 'e',
  .apply = apply_eraser,
};

/* The whole field */

static void
flip (gpointer body, PbFlip axis)
{
  FarmixLevel *level = body;
  PbArea board = farmix_field_area (level->field);
  PbTransform transform = pb_transform_flip (board, axis);
  PbGrid grid = farmix_field_as_grid (level->field);

  pb_grid_flip (&grid, axis);
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (guint i = 0; i < level->spawns[kind]->len; i++)
      {
        PbCell *spawn = &g_array_index (level->spawns[kind], PbCell, i);

        if (pb_area_contains (board, *spawn))
          *spawn = farmix_transform_unit (level, kind, *spawn, transform);
      }
}

/* Where @spawn of the board @old is on the part @area of it. One on the border stays on it. */
static PbCell
resize_spawn (PbCell spawn, PbArea old, PbArea area)
{
  PbCell moved = { spawn.col - area.col, spawn.row - area.row };
  gboolean on_side = spawn.col == 0 || spawn.col == old.cols - 1;
  gboolean on_end = spawn.row == 0 || spawn.row == old.rows - 1;

  if (on_side)
    moved.col = spawn.col == 0 ? 0 : area.cols - 1;
  if (on_end)
    moved.row = spawn.row == 0 ? 0 : area.rows - 1;
  return on_side || on_end ? pb_area_clamp ((PbArea){ 0, 0, area.cols, area.rows }, moved) : moved;
}

static char *
describe_cut (int n_cells, int n_spawns)
{
  if (n_cells > 0 && n_spawns > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d spawn and claimed ground are cut off",
                                         "%d spawns and claimed ground are cut off", n_spawns),
                            n_spawns);
  if (n_spawns > 0)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d spawn is cut off", "%d spawns are cut off", n_spawns),
      n_spawns);
  if (n_cells > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d claimed cell is cut off",
                                         "%d claimed cells are cut off", n_cells),
                            n_cells);
  return NULL;
}

/* The border stays a border. Returns how many claimed cells have no place within the new one. */
static int
resize_field (FarmixLevel *level, PbArea area)
{
  PbGrid grid = farmix_field_as_grid (level->field);
  g_auto (PbGrid) inner = pb_grid_crop (&grid, farmix_field_inner (level->field));
  g_auto (PbGrid) old = pb_grid_resize (
    &inner, (PbArea){ area.col, area.row, area.cols - 2, area.rows - 2 });

  g_free (level->field);
  level->field = farmix_field_new_around (&inner);
  return pb_grid_count (&old, 0, NULL) - pb_grid_count (&inner, 0, NULL);
}

static char *
resize (gpointer body, PbArea area)
{
  FarmixLevel *level = body;
  PbArea old = farmix_field_area (level->field);
  int n_cells = resize_field (level, area);
  int n_spawns = 0;

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (guint i = level->spawns[kind]->len; i > 0; i--)
      {
        PbCell *spawn = &g_array_index (level->spawns[kind], PbCell, i - 1);
        PbArea room = kind == FARMIX_WOLF || kind == FARMIX_SHEEP
                        ? farmix_field_inner (level->field)
                        : farmix_field_area (level->field);
        PbArea footprint;

        *spawn = resize_spawn (*spawn, old, area);
        footprint = farmix_level_get_footprint (level, kind, *spawn);
        if (!pb_area_contains (room, *spawn)
            || !pb_area_contains (room, (PbCell){ footprint.col + footprint.cols - 1,
                                                  footprint.row + footprint.rows - 1 }))
          {
            g_array_remove_index (level->spawns[kind], i - 1);
            n_spawns++;
          }
      }
  return describe_cut (n_cells, n_spawns);
}

const PbEditor farmix_editor = {
  .first_step = N_ ("Pick an animal or claimed ground in the palette and click on the field. Then "
                    "press F5 to play."),
  .palette = palette,
  .tools = (const PbTool *const[]){ &brush_tool, &pb_line_tool, &pb_rectangle_tool, &pb_fill_tool,
                                    &eraser_tool, &pb_select_tool, NULL },
  .eraser = &eraser_tool,
  .commands = (const PbCommand[]){ { N_ ("Unpin"), farmix_unpin_items }, { NULL } },
  .cells = &(const PbCellAccess){ .layers = layers, .get = get_stack, .set = set_stack },
  .first_entry = FARMIX_ENTRY_CLAIMED,
  .min_side = FARMIX_MIN_SIDE,
  .max_side = FARMIX_MAX_SIDE,

  .get_area = farmix_level_get_board,
  .pick = pick,
  .count = count,
  .describe_count = describe_count,

  .item_at = pb_cells_item_at,
  .piece_at = piece_at,
  .item_cells = farmix_item_cells,
  .describe_items = farmix_describe_items,
  .remove = farmix_remove_items,
  .move = farmix_move_items,
  .copy = farmix_copy_items,
  .paste = farmix_paste_items,

  .flip = flip,
  .resize = resize,
  .fixes = { .fix = farmix_fix },
};
