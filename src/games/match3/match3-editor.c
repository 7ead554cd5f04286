/* The table that says how match-3 is edited. The rows above the board, from -1 up, are its queues.
 */

#include "match3-rules.h"
#include "pb-cell-tools.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define RANDOM_ENTRY MATCH3_N_COLORS

static int
tile_to_entry (Match3Tile tile)
{
  return tile != MATCH3_EMPTY ? (int) tile - 1 : RANDOM_ENTRY;
}

static PbArea
get_area (gconstpointer body)
{
  const Match3Level *level = body;
  int n_slots = match3_level_count_slots (level);

  return (PbArea){ 0, -n_slots, level->board.cols, level->board.rows + n_slots };
}

static int
get_cell (gconstpointer body, PbCell cell)
{
  const Match3Level *level = body;
  const GByteArray *queue = level->queues[cell.col];
  guint place = -1 - cell.row;

  if (cell.row >= 0)
    return tile_to_entry (match3_board_get (&level->board, cell));
  return tile_to_entry (place < queue->len ? queue->data[place] : MATCH3_EMPTY);
}

static void
set_cell (gpointer body, PbCell cell, int entry)
{
  Match3Level *level = body;
  Match3Tile tile = (entry + 1) % MATCH3_N_TILES;
  GByteArray *queue = level->queues[cell.col];
  guint place = -1 - cell.row;

  if (cell.row >= 0)
    {
      match3_board_set (&level->board, cell, tile);
      return;
    }

  while (queue->len <= place)
    g_byte_array_append (queue, (guint8[]){ MATCH3_EMPTY }, 1);
  queue->data[place] = tile;
}

static int
pick (gconstpointer body, PbCell cell)
{
  return pb_area_contains (get_area (body), cell) ? get_cell (body, cell) : -1;
}

static int
count (gconstpointer body, int entry)
{
  const Match3Board *board = &((const Match3Level *) body)->board;
  int n_cells = 0;

  for (PbCell cell = { 0, 0 }; cell.row < board->rows; cell.row++)
    for (cell.col = 0; cell.col < board->cols; cell.col++)
      n_cells += get_cell (body, cell) == entry;
  return n_cells;
}

/* Moves tiles and queues by @transform onto a board of a new size. Returns how many tiles fall off.
 */
static int
transform_level (Match3Level *level, PbTransform transform, int cols, int rows)
{
  Match3Board old = level->board;
  GByteArray *old_queues[MATCH3_MAX_SIDE];
  int n_lost = 0;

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
        n_lost += (int) queue->len;
    }

  for (PbCell cell = { 0, 0 }; cell.row < old.rows; cell.row++)
    for (cell.col = 0; cell.col < old.cols; cell.col++)
      {
        PbCell moved = pb_transform_apply (transform, cell);

        if (pb_area_contains (match3_board_area (&level->board), moved))
          match3_board_set (&level->board, moved, match3_board_get (&old, cell));
        else
          n_lost += match3_board_get (&old, cell) != MATCH3_EMPTY;
      }
  return n_lost;
}

static void
flip (gpointer body, PbFlip axis)
{
  Match3Level *level = body;

  transform_level (level, pb_transform_flip (match3_board_area (&level->board), axis),
                   level->board.cols, level->board.rows);
}

static char *
resize (gpointer body, PbArea area)
{
  int n_lost = transform_level (body, (PbTransform){ .shift = { -area.col, -area.row } }, area.cols,
                                area.rows);

  if (n_lost == 0)
    return NULL;
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d painted tile is cut off",
                                       "%d painted tiles are cut off", n_lost),
                          n_lost);
}

/* A tile for @cell that makes no run: one of the level's colours if any will do, from @first on. */
static Match3Tile
choose_quiet_tile (const Match3Level *level, const Match3Board *board, PbCell cell, int first)
{
  Match3Tile tile = MATCH3_RED;

  for (int i = 0; i < level->n_colors; i++)
    if (!match3_board_completes_run (board, cell, level->colors[(first + i) % level->n_colors]))
      return level->colors[(first + i) % level->n_colors];

  /* A cell has four neighbours, so they cannot rule out six colours. */
  while (match3_board_completes_run (board, cell, tile))
    tile++;
  return tile;
}

static char *
unhalt (gpointer body, const PbState *base)
{
  Match3Level *level = body;
  Match3Board board = ((const Match3State *) base)->board;
  int n_added = 0;

  if (base->reason != MATCH3_REASON_QUEUE_EMPTY)
    return NULL;

  for (PbCell cell = { 0, 0 }; cell.col < board.cols; cell.col++)
    for (cell.row = board.rows - 1; cell.row >= 0; cell.row--)
      if (match3_board_get (&board, cell) == MATCH3_EMPTY)
        {
          GByteArray *queue = level->queues[cell.col];
          Match3Tile tile = choose_quiet_tile (level, &board, cell, cell.col + (int) queue->len);

          if (queue->len == MATCH3_MAX_QUEUE)
            return NULL;
          match3_board_set (&board, cell, tile);
          g_byte_array_append (queue, (guint8[]){ tile }, 1);
          n_added++;
        }

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Extend the Queue by %d Tile",
                                       "Extend the Queues by %d Tiles", n_added),
                          n_added);
}

static char *
fix (gpointer body, const PbProblem *problem)
{
  Match3Level *level = body;

  if (!g_str_equal (problem->code, "match3-initial-match")
      || !g_str_equal (problem->pointer, "/board"))
    return NULL;

  /* From the second cell on, since that is the middle of the first run. */
  for (guint i = 0; i < problem->cells->len; i++)
    {
      PbCell cell = g_array_index (problem->cells, PbCell, (i + 1) % problem->cells->len);

      if (match3_board_completes_run (&level->board, cell, match3_board_get (&level->board, cell)))
        match3_board_set (&level->board, cell,
                          choose_quiet_tile (level, &level->board, cell, cell.col + cell.row));
    }
  return g_strdup (_ ("Break Up the Matches"));
}

const PbEditor match3_editor = {
  .palette = match3_palette,
  .tools = (const PbTool *const[]){ &pb_brush_tool, &pb_line_tool, &pb_rectangle_tool,
                                    &pb_fill_tool, &pb_eraser_tool, &pb_select_tool, NULL },
  .eraser = &pb_eraser_tool,
  .cells = &(const PbCellAccess){ .blank = RANDOM_ENTRY, .get = get_cell, .set = set_cell },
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
  .copy = pb_cells_copy,
  .paste = pb_cells_paste,

  .flip = flip,
  .resize = resize,
  .fix = fix,
  .unhalt = unhalt,
};
